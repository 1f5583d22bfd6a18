//! What a package may say that cannot be honoured. Each is refused by name, and never passed over.

use super::{cases, made};
use crate::plan::note::Note;

const DATA: &str = "1.in 1.out input1.txt output1.txt";
const KATTIS_DATA: &str = "data/secret/a/1.in data/secret/a/1.ans";
const POLYGON: &str = "<problem><judging><testset name='tests'><time-limit>200</time-limit>\
    <memory-limit>9000000</memory-limit><test-count>1</test-count><input-path-pattern>tests/%d</input-path-pattern>\
    <answer-path-pattern>tests/%d.a</answer-path-pattern></testset></judging>\
    <assets><checker name='std::wcmp.cpp'/></assets></problem>";

#[test]
fn a_value_that_is_not_understood_stops_the_run() {
    let uoj = "use_builtin_judger on use_builtin_checker wcmp n_tests 1";
    for (file, text, words) in [
        ("config.yaml", "type: objective", "objective"),
        ("config.yaml", "checker_type: other", "other"),
        ("config.yaml", "time: [1]", "time"),
        ("config.yaml", "subtasks: 3", "subtasks"),
        ("config.yaml", "judge_extra_files: [/a]", "leads out"),
        ("problem.yaml", "title: A\nlimits: {memory: 64}", "limits"),
        ("config.yml", "1.in: {score: 1}\ntime: 1s", "time"),
        ("config.ini", "1\n1.in|1.out", "1.in|1.out"),
        ("problem.conf", &format!("{uoj} interaction_mode yes"), "yes"),
        ("problem.conf", &format!("{uoj} n_subtasks many"), "many"),
        ("problem.conf", &format!("{uoj} n_subtasks 1 subtask_type_1 sum"), "sum"),
        ("a.yml", "type: Unsubmittable", "Unsubmittable"),
        ("a.yml", "type: Batch\nmatch: Fuzzy", "Fuzzy"),
        ("a.yml", "type: Batch\ntimelimit: 2days", "2days"),
        ("a.yml", "type: Batch\nextend: [{in: a, out: b}]", "cases:"),
        ("a.yml", "type: Batch\nextend: [{type: Other}]", "Other"),
        ("a.yml", "type: Batch\nextend: [{type: Text, path: ., in: '**', out: a}]", "**"),
    ] {
        made(DATA, &[(file, text)]).is_refused(words);
    }
}

#[test]
fn so_does_one_of_kattis() {
    let (legacy, current) = ("type: scoring", "type: scoring\nproblem_format_version: 2025-09");
    for (problem, file, text, words) in [
        ("problem_format_version: 2099-01", "a.md", "", "2099-01"),
        ("type: submit-answer", "a.md", "", "output-only"),
        ("validation: other", "a.md", "", "other"),
        ("", "domjudge-problem.ini", "memlimit = 1", "memlimit"),
        ("", "data/testdata.yaml", "static_validation_score: 1", "static validator"),
        (legacy, "data/testdata.yaml", "on_reject: stop", "stop"),
        (legacy, "data/testdata.yaml", "grader_flags: median", "median"),
        (current, "data/secret/test_group.yaml", "score_aggregation: max", "max"),
    ] {
        made(KATTIS_DATA, &[("problem.yaml", problem), (file, text)]).is_refused(words);
    }
    made(&format!("{KATTIS_DATA} problem.yaml data/testdata.yaml data/test_group.yaml"), &[])
        .is_refused("remove one");
    for (source, is_usable) in [("{{n}}", false), ("n", true)] {
        let files = [
            ("problem.yaml", "validation: custom\nconstants: {n: 1}"),
            ("output_validators/v.c", source),
        ];
        assert_eq!(made(KATTIS_DATA, &files).try_plan("--cases @ --trust").is_ok(), is_usable);
    }
}

#[test]
fn so_does_one_of_polygon() {
    let grader = "<files><resources><file><assets><asset name='solution'/></assets></file></resources></files><assets>";
    for (old, new, words) in [
        ("<judging>", "<judging treat-points-from-checker-as-percent='yes'>", "yes"),
        ("<judging>", "<judging speed='2'>", "speed"),
        ("<assets>", grader, "grader"),
        ("<checker ", "<checker type='other' ", "other"),
        (">1<", ">many<", "many"),
        ("%d<", "%s<", "%s"),
        ("</testset>", "<tests><test/><test/></tests></testset>", "test-count"),
        ("</testset>", "<groups><group points-policy='best'/></groups></testset>", "best"),
    ] {
        made("tests/1 tests/1.a", &[("problem.xml", &POLYGON.replace(old, new))]).is_refused(words);
    }
}

#[test]
fn what_a_format_does_not_judge_by_blocks_no_pass() {
    let pretests = "<testset name='pre'><test-count>1</test-count><input-path-pattern>pre/%d</input-path-pattern></testset></judging>";
    let polygon = made(
        "tests/1 tests/1.a pre/1 pre/1.a",
        &[("problem.xml", &POLYGON.replace("</judging>", pretests))],
    )
    .open();
    assert_eq!((&*cases(&polygon), polygon.notes), ("1", vec![Note::OtherTestset("pre".into())]));

    let bare = |files: &str| {
        cases(&made(&format!("invalid_input/1.in invalid_input/1.out {files}"), &[]).open())
    };
    assert_eq!([bare("secret/1.in secret/1.ans"), bare("")], ["secret/1", "invalid_input/1"]);

    for (config, blocks) in [("checker_type: testlib\nchecker: chk.cc", false), ("", true)] {
        let hydro = made("1.in 1.out chk.cc", &[("config.yaml", config), ("old_spj.cpp", "")]);
        assert_eq!(!hydro.plan("--cases @ --trust").obstacles.is_empty(), blocks);
    }
}

#[test]
fn a_style_that_no_program_would_have_is_refused() {
    let made = made("data/1.in data/1.out talk.py check.py", &[]);
    let line = "--cases @data --interactor @talk.py --checker-style cms";
    assert!(made.try_plan(line).is_err());
    assert!(made.try_plan(&format!("{line} --checker @check.py")).is_ok());
}
