//! Luogu, UOJ, Polygon and cargo-compete.

use super::{cases, full_marks, made, said, scored, Made};
use crate::model::case::FullMarks::{Exactly, OfGroup, Unknown};
use crate::plan::data::Found;
use crate::plan::package::suite::read_own;

const THREE: &str = "1.in 1.out 2.in 2.out 3.in 3.out";

#[test]
fn luogu_describes_each_case() {
    let config = "1.in: {timeLimit: 500, memoryLimit: 131072, score: 20}\n2.out: {timeLimit: 9}";
    let package = made(THREE, &[("config.yml", config)]).open();
    assert_eq!(cases(&package), "1[500ms 128MiB] 2[9ms] 3");
    assert_eq!(scored(&package, "++-"), "60/100");

    let config =
        "1.in: {score: 40}\n2.in: {score: 60, subtaskId: 1}\n3.in: {score: 60, subtaskId: 1}";
    let bundled = made(THREE, &[("config.yml", config)]).open();
    assert_eq!(scored(&bundled, "++-"), "subtask 0: 40 of 40; subtask 1: 60 of 120; 100/160 OR subtask 0: 40 of 40; subtask 1: 0 of 60; 40/100");
    assert_eq!(cases(&made("1.in 1.out", &[("config.yml", config)]).open()), "1 2.in! 3.in!");
    made(THREE, &[("config.yml", "1.in: {score: 1, timelimit: 1}")]).is_refused("`timelimit`");
}

#[test]
fn luogu_knows_its_programs_by_name() {
    let config = ("config.yml", "1.in: {score: 100}");
    let settings = |files| said(&made(files, &[config]).open());
    assert_eq!(settings("1.in 1.out checker.cpp"), "checker.cpp:Luogu's testlib");
    assert_eq!(
        settings("1.in checker.cpp interactive_lib.cpp"),
        "with checker.cpp:Luogu's testlib"
    );
    made(THREE, &[config, ("interactive_lib.cpp", "int main() {}")]).is_refused("grader");
}

fn uoj(more: &str) -> Made {
    let conf = format!("use_builtin_judger on n_tests 3\ninput_pre a input_suf in output_pre a output_suf out\n{more}");
    let files = "a1.in a1.out a2.in a2.out a3.in a3.out ex_a1.in ex_a1.out chk.cpp";
    made(files, &[("problem.conf", &conf)])
}

#[test]
fn uoj_has_limits_and_extra_tests() {
    let package =
        uoj("n_ex_tests 1 time_limit 0.5 output_limit 2 memory_limit_2 64 checker_time_limit 9")
            .open();
    assert_eq!(said(&package), "500ms out:2MiB chk.cpp:UOJ's testlib");
    assert_eq!(cases(&package), "a1 a2[64MiB] a3 ex_a1");
    assert_eq!(scored(&package, "++++"), "100/100");
    assert_eq!(scored(&package, "++--"), "66/100");
    assert_eq!(scored(&package, "+++-"), "extra tests: -3 of 0; 97/100");
    assert_eq!(said(&uoj("use_builtin_checker ncmp").open()), "testlib's ncmp");
    uoj("memeory_limit 1").is_refused("`memeory_limit`");
    uoj("with_implementer on").is_refused("grader");
    uoj("use_builtin_judger off").is_refused("a judge of its own");
    uoj("input_pre ../a").is_refused("leads out");
}

#[test]
fn uoj_has_two_kinds_of_subtask() {
    let subtasks = "n_subtasks 3 subtask_end_1 1 subtask_end_2 2 subtask_score_1 34 \
        subtask_type_1 min subtask_dependence_2 1 \
        subtask_type_3 min subtask_dependence_3 many subtask_dependence_3_1 1";
    assert_eq!(
        scored(&uoj(subtasks).open(), "h++"),
        "subtask 1: 17 of 34; subtask 2: 0 of 33, as it needs subtask 1; \
         subtask 3: 16 of 33, as it depends on subtask 1; 33/100"
    );
    let two =
        |keys: &str| scored(&uoj(&format!("n_subtasks 2 subtask_end_1 1 {keys}")).open(), "++h");
    assert!(
        two("subtask_type min").ends_with("; 50/100")
            && two("subtask_type_2 min").ends_with("; 75/100")
    );
    uoj("n_subtasks 2 subtask_end_1 1 subtask_dependence_1 1").is_refused("`subtask_dependence_1`");
    uoj("n_subtasks 2 subtask_end_1 4").is_refused("`subtask_end_1`");
    uoj("n_subtasks 2").is_refused("`subtask_end_1`");
    uoj("n_subtasks 1 subtask_end_1 2").is_refused("`subtask_end_1`");
}

fn polygon(files: &str, judging: &str, testset: &str, assets: &str) -> Made {
    let xml = format!(
        "<problem><judging {judging}><testset name='tests'><time-limit>1500</time-limit>
        <memory-limit>67108864</memory-limit><test-count>3</test-count>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern>{testset}</testset></judging>
        <assets>{assets}</assets></problem>"
    );
    made(files, &[("problem.xml", &xml)])
}

const TESTS: &str = "tests/01 tests/01.a tests/02 tests/02.a tests/03 tests/03.a c.cpp i.cpp";
const STOCK: &str = "<checker name='std::rcmp4.cpp'/>";

#[test]
fn polygon_names_its_files_and_programs() {
    let package =
        polygon("tests/01 tests/01.a tests/02 tests/04", "input-file='a.txt'", "", STOCK).open();
    assert_eq!(said(&package), "1500ms 64MiB a.txt - testlib's rcmp4");
    assert_eq!(cases(&package), "01 02! 03! (tests/04)");
    assert!(package.package.scorings.is_empty());
    let own =
        "<checker><source path='c.cpp'/></checker><interactor><source path='i.cpp'/></interactor>";
    let in_percent = polygon(TESTS, "treat-points-from-checker-as-percent='true'", "", own);
    assert!(said(&in_percent.open()).contains("c.cpp:testlib in percent"));
    assert_eq!(
        said(&polygon(TESTS, "", "", own).open()),
        "1500ms 64MiB c.cpp:testlib with i.cpp:testlib"
    );
    polygon("tests/01", "", "", STOCK).is_refused("download the full one");
    polygon(TESTS, "output-file='../x'", "", STOCK).is_refused("no plain name");
    polygon(TESTS, "run-count='2'", "", STOCK).is_refused("`run-count`");
    polygon(TESTS, "", "", "<scorer/>").is_refused("`assets/scorer`");
}

#[test]
fn polygon_has_groups() {
    let testset = "<tests><test group='b' points='10.5'/><test group='b' points='20'/><test group='a' points='5'/></tests>
        <groups><group name='a' points-policy='complete-group'><dependencies><dependency group='b'/></dependencies></group>
        <group name='b' points-policy='each-test'/></groups>";
    assert_eq!(
        scored(&polygon(TESTS, "", testset, STOCK).open(), "+-+"),
        "group a: 0 of 5, as it needs group b; group b: 10.5 of 30.5; 10.5/35.5"
    );
    let whole = "<tests><test sample='true'/><test group='a'/><test group='a' points='5'/></tests>
        <groups><group name='a' points='40' points-policy='complete-group'/></groups>";
    let package = polygon(TESTS, "", whole, STOCK).open();
    assert_eq!(
        [scored(&package, "-++"), scored(&package, "+-+")],
        ["group a: 40 of 40; 40/40", "group a: 0 of 40; 0/40"]
    );
    assert_eq!(full_marks(&package), [OfGroup, Unknown, Exactly(5.0)]);
}

const SUITE: &str = "---\ntype: Batch\ntimelimit: 2s 500millis\nmatch: Lines
cases:\n  - in: |\n      1\n    out: |\n      2\n  - {name: mine, in: '', match: Exact}
extend:\n  - {type: Text, path: ./a, in: /in/*.txt, out: /out/*.txt}";

#[test]
fn a_suite_has_cases_inside_and_beside_it() {
    let made = made("a/in/x.txt a/out/x.txt a/1.in a/1.out", &[("a.yml", SUITE)]);
    let package = made.at("a.yml");
    assert_eq!(said(&package), "2500ms exact lines");
    assert_eq!(cases(&package), "sample1 mine?[exact bytes] x 1");
    assert_eq!(package.cases[0].read(), Ok((b"1\n".to_vec(), b"2\n".to_vec())));
    assert_eq!(cases(&made.open()), cases(&package));
    assert_eq!(cases(&made.at("a")), cases(&package));
}

#[test]
fn a_suite_may_ask_for_more_than_is_here() {
    let with = |text: &str| made("", &[("a.yml", &format!("cases: [{{in: a, out: b}}]\n{text}"))]);
    let settings = |text| said(&with(text).at("a.yml"));
    assert!(settings("match: {Float: {relative_error: 1e-6, absolute_error: ~}}").contains("1e-6"));
    assert_eq!(settings("match: {Checker: {cmd: x, shell: Bash}}"), "unknown");
    assert_eq!(settings("type: Interactive"), "with none");
    with("extend: [{type: SystemTestCases}]").is_refused_at("a.yml", "a download");
    with("extend: [{type: Text, path: .., in: a, out: b}]").is_refused_at("a.yml", "leads out");
    with("timelimit: 2").is_refused_at("a.yml", "`timelimit`");
}

#[test]
fn the_workspaces_own_suite_leaves_its_folder_out() {
    let own = |files, suite| {
        let made = made(files, &[("a.yml", suite)]);
        let mut package = read_own(&made.0.join("a.yml"), &made.0.join("a")).unwrap();
        let package =
            Found { cases: std::mem::take(&mut package.cases), package, ..Found::default() };
        format!("{}: {}", said(&package), cases(&package))
    };
    assert_eq!(own("a/in/x.txt a/out/x.txt", SUITE), "2500ms: sample1 mine?[exact bytes]");
    assert_eq!(own("", SUITE), "2500ms: sample1 mine?[exact bytes]");
    assert_eq!(own("", ""), ": ");
}
