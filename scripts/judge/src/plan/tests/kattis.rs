use super::{cases, full_marks, made, said, scored, Made};
use crate::model::case::FullMarks::{AtLeast, Exactly, Ignored, OfGroup, Unknown};
use crate::plan::note::Note;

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
        "sample/1 secret/a/10 secret/a/9 secret/b? secret/b/1 (data/secret/b/2.ans) (data/more/1.in)"
    );
    assert!(package.package.scorings.is_empty() && package.package.settings.time.is_none());
    let samples = made("data/sample/1.in data/sample/1.ans", &[("problem.yaml", "type: scoring")]);
    assert!(
        samples.open().package.scorings.is_empty() && samples.open().notes == [Note::OnlySamples]
    );
}

#[test]
fn an_authors_files_outside_the_groups_block_no_pass() {
    let others = "submissions.json data/edge_case1 data/make.m testdata.yaml data/secret/make.m data/task.yaml";
    assert_eq!(
        cases(&kattis("", others, &[]).open()),
        "sample/1 secret/a/10 secret/a/9 secret/b/1 (data/task.yaml) (data/secret/make.m)"
    );
    kattis("", "", &[("testdata.yaml", "output_validator_flags: x")])
        .is_refused("only under data/");
}

#[test]
fn the_time_limit_has_three_places() {
    let files = [(".timelimit", "3\n"), ("domjudge-problem.ini", "name = 'A'\ntimelimit='2.5'\n")];
    let time = |problem, files| {
        kattis(problem, "", files).open().package.settings.time.unwrap().as_millis()
    };
    assert_eq!(time("limits: {time_limit: 1.5}", &files), 1500);
    assert_eq!(time("", &files), 2500);
    assert_eq!(time("", &files[..1]), 3000);
}

#[test]
fn the_validator_is_found() {
    let own = "output_validators/v/v.cc output_validators/v/v.h";
    for (problem, files, wanted) in [
        ("validator_flags: case_sensitive", "", "Kattis's comparison (letter case counts)"),
        (
            "validation: custom\nvalidator_flags: x\nlimits: {memory: 64, output: 2}",
            own,
            "64MiB out:2MiB v.cc:kattisx",
        ),
        ("validation: custom interactive", own, "with v.cc:kattis"),
        (CURRENT, "output_validator/main.py output_validator/util.py", "main.py:kattis"),
        ("", own, "unknown"),
        ("validation: custom", "", "unknown"),
        ("validation: custom", "output_validators/a.cc output_validators/b.cc", "unknown"),
        ("type: interactive", "output_validator/v.c output_validator/build", "with none"),
    ] {
        assert_eq!(said(&kattis(problem, files, &[]).open()), wanted, "{problem} {files}");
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
        "sample/1 secret/a/10[v.c:kattisx] secret/a/9[v.c:kattisy] secret/b/1[v.c:kattisx]"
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
        ("data/secret/testdata.yaml", "grader_flags: always_accept"),
        ("data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min"),
        ("data/secret/b/testdata.yaml", "accept_score: 70"),
    ];
    let package = kattis("type: scoring", "", &files).open();
    assert_eq!(
        scored(&package, "-+-+"),
        "sample: 0 of 1; secret/a: 0 of 30; secret/b: 70 of 70; 70/100"
    );
    assert_eq!(scored(&kattis("type: scoring", "", &files).at("data/secret/a"), "++"), "30/30");
}

#[test]
fn each_legacy_flag_has_its_effect() {
    let total = |root: &str, a: &str, marks| {
        let files = [
            ("data/testdata.yaml", root),
            ("data/secret/testdata.yaml", "grader_flags: sum"),
            ("data/secret/a/testdata.yaml", a),
        ];
        scored(&kattis("type: scoring", "", &files).open(), marks)
            .rsplit("; ")
            .next()
            .unwrap()
            .to_string()
    };
    for (root, a, marks, wanted) in [
        ("", "", "++++", "4/4"),
        ("", "", "+++-", "none"),
        ("grader_flags: always_accept", "", "++-+", "2/4"),
        ("grader_flags: always_accept\non_reject: continue", "reject_score: 0.5", "++-+", "3.5/4"),
        ("grader_flags: always_accept first_error", "", "++-+", "none"),
        ("grader_flags: ignore_sample", "", "-+++", "none"),
        ("grader_flags: ignore_sample\non_reject: continue", "", "-+++", "3/3"),
        ("", "grader_flags: accept_if_any_accepted avg", "++-+", "2.5/3"),
        ("", "grader_flags: accept_if_any_accepted max", "+-++", "none"),
        ("", "grader_flags: accept_if_any_accepted max\non_reject: continue", "+-++", "3/3"),
        ("", "grader_flags: always_accept accept_if_any_accepted", "+--+", "2/4"),
    ] {
        assert_eq!(total(root, a, marks), wanted, "{root} {a}");
    }
}

#[test]
fn a_legacy_validators_points_are_out_of_a_range_or_of_nothing() {
    let with = |files: &[(&str, &str)]| {
        kattis("type: scoring\nvalidation: custom score", "output_validators/v.c", files)
    };
    assert!(scored(&with(&[]).open(), "1234").ends_with("; 100"));
    assert_eq!(full_marks(&with(&[]).open()), [Unknown; 4]);
    let root = ("data/testdata.yaml", "range: 0 100\ngrader_flags: ignore_sample");
    let summed = with(&[root]);
    assert!(scored(&summed.open(), "9123").ends_with("; 60/100"));
    assert_eq!(full_marks(&summed.open()), [OfGroup; 4]);
    let groups = [
        root,
        ("data/secret/a/testdata.yaml", "range: 0 30\ngrader_flags: min"),
        ("data/secret/b/testdata.yaml", "range: 0 70"),
    ];
    assert_eq!(
        full_marks(&with(&groups).open()),
        [OfGroup, AtLeast(30.0), AtLeast(30.0), AtLeast(70.0)]
    );
    assert_eq!(scored(&with(&groups).at("data/secret/a"), "32"), "20/30");

    // Without the whole score, a case's share of it is not known, unless the user says.
    let of_first =
        |options: &str| summed.plan(&format!("--cases @ --trust {options}")).cases[1].0.full_marks;
    assert_eq!(
        ["", "--case secret/a/10", "--full-marks 5"].map(of_first),
        [OfGroup, Unknown, Exactly(5.0)]
    );
}

#[test]
fn a_limit_that_is_not_stated_is_the_least_that_it_can_be() {
    let rules = |problem: &str| kattis(problem, "", &[]).plan("--cases @").rules;
    let time =
        |problem| (rules(problem).limits.usual.time.as_millis(), rules(problem).unknown.time);
    assert_eq!(
        ["", "limits: {time_resolution: 0.5}", "limits: {time_limit: 3}"].map(time),
        [(1000, true), (500, true), (3000, false)]
    );
    assert_eq!(
        (rules("").limits.usual.memory_mib, rules("").unknown.memory, rules("").output_mib),
        (2048, false, 8)
    );
}

#[test]
fn data_without_its_problem_yaml_is_judged() {
    let flags = [("a/data/secret/a/testdata.yaml", "output_validator_flags: float_tolerance 1")];
    let made = made(&DATA.replace("data/", "a/data/"), &flags);
    for path in ["", "a", "a/data"] {
        let plan = made.plan(&format!("--cases @{path}"));
        assert_eq!(
            (plan.cases.len(), plan.obstacles.len(), plan.rules.unknown.memory),
            (4, 0, true),
            "{path}"
        );
    }
    assert!(cases(&made.at("a/data/secret/a"))
        .starts_with("secret/a/10[Kattis's comparison (letter case counts, absolute 1e0"));
    assert_eq!(
        cases(&super::made("1.in 1.out group/2.in group/2.ans .timelimit", &[]).open()),
        "1 group/2"
    );
}

#[test]
fn domjudges_export_includes_the_program_that_it_names() {
    let of =
        |ini| said(&kattis("", "output_validators/x/v.c", &[("domjudge-problem.ini", ini)]).open());
    assert_eq!(
        [of("special_compare='x'"), of("special_run='x'")],
        ["v.c:kattis", "with v.c:kattis"]
    );
}

#[test]
fn only_what_may_change_a_verdict_blocks_outside_the_data() {
    let harmless = "submissions/accepted/check.py generators/1.in generators/1.ans manual/1.in TODO.now data/secret/gen.py";
    assert!(!cases(&kattis("", harmless, &[]).open()).contains('('));
    let suspect = kattis("", "secret/5.in secret/5.ans limits.json more.zip old/checker.cc", &[]);
    assert!(
        cases(&suspect.open()).ends_with("(secret/5.in) (limits.json) (more.zip) (old/checker.cc)")
    );
}

#[test]
fn current_scores_have_dependencies() {
    let problem = format!("{CURRENT}type: scoring");
    assert_eq!(scored(&kattis(&problem, "", &[]).open(), "-+h-"), "50/100");
    assert_eq!(full_marks(&kattis(&problem, "", &[]).open())[..2], [Ignored, Exactly(100.0 / 3.0)]);
    let files = [
        ("data/secret/a/test_group.yaml", "max_score: 30\nscore_aggregation: sum"),
        ("data/secret/b/test_group.yaml", "max_score: 70\nrequire_pass: sample"),
    ];
    assert_eq!(
        scored(&kattis(&problem, "", &files).open(), "-+-+"),
        "secret/a: 15 of 30; secret/b: 0 of 70, as it needs sample; 15/100"
    );
    for (rule, wanted) in [("min", "15"), ("pass-fail", "0"), ("sum", "22.5")] {
        let group = format!("max_score: 30\nscore_aggregation: {rule}");
        let package = kattis(&problem, "", &[(files[0].0, &group), files[1]]).open();
        assert!(
            scored(&package, "++h+").starts_with(&format!("secret/a: {wanted} of 30")),
            "{rule}"
        );
    }
    kattis(&problem, "", &files[1..]).is_refused("both groups and cases");
    kattis("type: scoring", "", &files).is_refused("current format");
    kattis(&problem, "data/secret/a/test_group.yaml", &files[1..]).is_refused("`max_score`");
}
