use super::{cases, made, said, scored, Made};
use crate::ruling::score::Mark;

const DATA: &str = "data/sample/1.in data/sample/1.ans data/secret/a/10.in data/secret/a/10.ans \
    data/secret/a/9.in data/secret/a/9.ans data/secret/b/1.in data/secret/b/1.ans";
const CURRENT: &str = "problem_format_version: 2025-09\n";

fn kattis(problem: &str, empty: &str, files: &[(&str, &str)]) -> Made {
    made(&format!("{DATA} {empty}"), &[files, &[("problem.yaml", problem)]].concat())
}

#[test]
fn only_samples_and_secret_data_are_cases() {
    let others = "data/invalid_input/1.in data/secret/b/1.desc data/secret/b/2.ans data/more/1.in";
    let package = kattis("", &format!("{others} data/secret/b.in"), &[]).open();
    assert_eq!(
        cases(&package),
        "sample/1 secret/a/10 secret/a/9 secret/b? secret/b/1 (data/more/1.in) (data/secret/b/2.ans)"
    );
    assert!(package.scoring.is_none() && package.terms.time.is_none());
    let samples = made("data/sample/1.in data/sample/1.ans", &[("problem.yaml", "type: scoring")]);
    assert!(samples.open().scoring.is_none() && samples.open().notes[0].contains("only samples"));
}

#[test]
fn the_time_limit_has_three_places() {
    let files = [(".timelimit", "3\n"), ("domjudge-problem.ini", "name = 'A'\ntimelimit='2.5'\n")];
    let time = |problem, files| kattis(problem, "", files).open().terms.time.unwrap().as_millis();
    assert_eq!(time("limits: {time_limit: 1.5}", &files), 1500);
    assert_eq!(time("", &files), 2500);
    assert_eq!(time("", &files[..1]), 3000);
}

#[test]
fn the_validator_is_found() {
    let own = "output_validators/v/v.cc output_validators/v/v.h";
    for (problem, files, wanted) in [
        ("validator_flags: case_sensitive", "", "Kattis's comparison (letter case counts)"),
        ("validation: custom\nvalidator_flags: x\nlimits: {memory: 64}", own, "64MiB v.cc:Kattisx"),
        ("validation: custom interactive", own, "with v.cc:Kattis"),
        (CURRENT, "output_validator/main.py output_validator/util.py", "main.py:Kattis"),
        ("", own, "unknown"),
        ("validation: custom", "", "unknown"),
        ("validation: custom", "output_validators/a.cc output_validators/b.cc", "unknown"),
        ("type: interactive", "output_validator/v.c output_validator/build", "with none"),
    ] {
        assert_eq!(said(&kattis(problem, files, &[]).open().terms), wanted, "{problem} {files}");
    }
}

#[test]
fn a_group_or_a_case_may_have_its_own_arguments() {
    let files = [
        ("data/secret/test_group.yaml", "output_validator_args: [x]"),
        ("data/secret/a/9.yaml", "output_validator_args: [y]"),
    ];
    let package = kattis(CURRENT, "output_validator/v.c", &files).open();
    assert_eq!(
        cases(&package),
        "sample/1 secret/a/10[v.c:Kattisx] secret/a/9[v.c:Kattisy] secret/b/1[v.c:Kattisx]"
    );
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    for (problem, file, text, words) in [
        ("type: [scoring, multi-pass]", "x", "", "multi-pass"),
        ("limits: {time: 1}", "x", "", "`time`"),
        ("validator_flags: float_tolerence 1", "x", "", "`float_tolerence`"),
        ("scoring: {objective: min}", "x", "", "`objective`"),
        ("", "include/cpp/grader.cpp", "", "grader"),
        ("", "data/testdata.yaml", "grading: custom", "data/testdata.yaml: `grading`"),
        ("", "data/secret/a/9.yaml", "args: [1]", "`args`"),
        ("", "data/secret/a/9.files/x", "", "9.files"),
        ("", "domjudge-problem.ini", "special_compare=float", "`special_compare`"),
    ] {
        kattis(problem, "", &[(file, text)]).is_refused(words);
    }
}

#[test]
fn legacy_scores_are_inherited() {
    let files = [
        ("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"),
        ("data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min"),
        ("data/secret/b/testdata.yaml", "accept_score: 70"),
    ];
    let package = kattis("type: scoring", "", &files).open();
    assert_eq!(scored(&package, "-+-+"), "secret/a: 0 of 30; secret/b: 70 of 70; 70/100");
    // By default a group stops at its first failure.
    assert!(scored(&kattis("type: scoring", "", &[]).open(), "++-+").ends_with("; 2/4"));
}

#[test]
fn a_legacy_validators_points_are_out_of_the_range() {
    let problem = "type: scoring\nvalidation: custom score";
    let files = [("data/testdata.yaml", "range: 0 100")];
    let scoring = kattis(problem, "output_validators/v.c", &files).open().scoring.unwrap();
    let board = scoring.add_up(&[Mark { share: 1.0, points: Some(20.0) }; 4]);
    assert_eq!((&*board.total, board.is_full), ("80", false));
}

#[test]
fn current_scores_have_dependencies() {
    let problem = format!("{CURRENT}type: scoring");
    assert_eq!(scored(&kattis(&problem, "", &[]).open(), "-+h-"), "50/100");
    let files = [
        ("data/secret/a/test_group.yaml", "max_score: 30\nscore_aggregation: sum"),
        ("data/secret/b/test_group.yaml", "max_score: 70\nrequire_pass: sample"),
    ];
    assert_eq!(
        scored(&kattis(&problem, "", &files).open(), "-+-+"),
        "secret/a: 15 of 30; secret/b: 0 of 70, as it needs sample; 15/100"
    );
    kattis(&problem, "data/secret/a/test_group.yaml", &files[1..]).is_refused("`max_score`");
}
