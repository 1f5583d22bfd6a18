use super::{cases, full_marks, made, said, scored, Made};
use crate::model::case::FullMarks::Exactly;

fn hydro(config: &str) -> Made {
    made("1.in 1.out 2.in 2.out 3.in 3.out std.cc", &[("config.yaml", config)])
}

#[test]
fn limits_files_and_programs_are_read() {
    for (config, wanted) in [
        ("", "Hydro's comparison"),
        ("time: 1.001S\nmemory: 1g\nfilename: a", "1001ms 1024MiB a.in a.out Hydro's comparison"),
        ("time: 200\nmemory: 1025KB\nchecker_type: strict", "200ms 2MiB exact lines"),
        ("checker_type: testlib\nchecker: wcmp", "testlib's wcmp"),
        ("checker_type: lemon\nchecker: {file: std.cc, lang: auto}", "std.cc:lemon"),
        ("checker_type: testlib\nchecker: absent.cc", "unknown"),
        ("checker: std.cc", "unknown"),
        ("type: interactive\ninteractor: std.cc", "with std.cc:Hydro's testlib"),
        ("type: interactive", "with none"),
    ] {
        assert_eq!(said(&hydro(config).open()), wanted, "{config}");
    }
    for (kind, style) in [
        ("hustoj", "hustoj"),
        ("qduoj", "qduoj"),
        ("syzoj", "syzoj"),
        ("kattis", "Hydro's kattis"),
        ("testlib", "Hydro's testlib"),
    ] {
        assert_eq!(
            said(&hydro(&format!("checker_type: {kind}\nchecker: std.cc")).open()),
            format!("std.cc:{style}")
        );
    }
    assert_eq!(cases(&made("1.in 1.out chk.cpp config.yml", &[]).open()), "1 (chk.cpp)");
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    for (config, words) in [
        ("cheker_type: testlib", "`cheker_type`"),
        ("subtasks:\n- n_cases: 3", "`n_cases`"),
        ("memory: 256MiB", "`256MiB` of `memory`"),
        ("time_limit_rate: {py.py3: 0}", "`py.py3`"),
        ("time_limit_rate: 2", "`KEY: VALUE`"),
        ("subtasks: [{type: mul}]", "`mul`"),
        ("time: 0", "`time`"),
        ("type: communication", "communication"),
        ("type: submit_answer", "output-only"),
        ("user_extra_files: [compile.sh]", "grader"),
        ("multi_pass: 2", "`multi_pass`"),
        ("filename: ../a", "no plain name"),
        ("checker_type: testlib\nchecker: ../std.cc", "leads out"),
        ("cases: [{input: /etc/passwd, output: 1.out}]", "leads out"),
        ("time: &a 1s", "config.yaml: line 1: an anchor"),
        ("subtasks: [{id: 7, score: 10}]", "subtask 7 has no cases"),
    ] {
        hydro(config).is_refused(words);
    }
    made("1.in config.yaml", &[]).is_refused("no answers");
}

#[test]
fn subtasks_have_limits_rules_and_dependencies() {
    let package = hydro(
        "subtasks:
- {score: 21, type: sum, time: 2s, cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out, time: 3s}]}
- {if: [1, 0], time: 2s, cases: [{input: 1.in, output: 1.out}]}
- {type: max, cases: [{input: 1.in, output: 1.out}, {input: 4.in, output: 4.out}]}",
    )
    .open();
    assert_eq!(cases(&package), "1[2000ms] 2[3000ms] 1~3 4! (3.in)");
    assert_eq!(
        scored(&package, "+h+-"),
        "subtask 1: 15 of 21; subtask 2: 0 of 39, as it needs subtask 1; subtask 3: 40 of 40; 55/100"
    );
}

#[test]
fn names_make_subtasks_where_none_are_listed() {
    assert_eq!(scored(&hydro("").open(), "-++"), "67/100");
    let files =
        "a1-1.in a1-1.out a1-2.in a1-2.out a2_1.in a2_1.ans sample.in sample.out config.yaml";
    let package = made(files, &[]).open();
    assert_eq!(scored(&package, "+-+-"), "subtask 1: 0 of 50; subtask 2: 50 of 50; 50/100");
}

#[test]
fn the_old_ini_is_read() {
    let ini = "2\r\n1.in|1.out|0.5|30|65536\r\n2.in|2.out|2|70\r\n";
    let package = made("1.in 1.out 2.in 2.out", &[("config.ini", ini)]).open();
    assert_eq!(cases(&package), "1[500ms 64MiB] 2[2000ms]");
    assert_eq!(scored(&package, "-+"), "70/100");
    assert_eq!(
        cases(&made("in/1.in in/1.out", &[("config.ini", "1\n1.in|1.out|1|50")]).open()),
        "1![1000ms] (in/1.in)"
    );
    made("1.in 1.out", &[("config.ini", "2\n1.in|1.out|1|50")]).is_refused("number of its cases");
}

#[test]
fn a_subtask_scores_its_worst_case_unless_it_says_otherwise() {
    let two = "cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]";
    let rest = "{cases: [{input: 3.in, output: 3.out, score: 9}]}";
    let with =
        |keys: &str| hydro(&format!("subtasks:\n- {{score: 41, {keys}{two}}}\n- {rest}")).open();
    for (keys, wanted) in [("", 0), ("type: min, ", 0), ("type: sum, ", 20), ("type: max, ", 41)] {
        assert!(
            scored(&with(keys), "+-+").starts_with(&format!("subtask 1: {wanted} of 41;")),
            "{keys}"
        );
    }
    assert_eq!(full_marks(&with("type: sum, ")), [Exactly(20.0), Exactly(21.0), Exactly(9.0)]);
}

#[test]
fn a_file_that_is_not_named_is_empty_and_the_data_may_lie_further_down() {
    let folder =
        hydro("cases: [{input: 1.in}, {output: 2.out}, {input: /dev/null, output: 3.out}]");
    let package = folder.open();
    assert!(package.cases.iter().all(|case| case.read() == Ok((vec![], vec![]))));
    assert_eq!(cases(&package), "1 2 3 (1.out) (2.in) (3.in)");
    let listed = [("config.yaml", "cases: [{input: 1.in, output: 1.out}]")];
    assert_eq!(cases(&made("data/1.in data/1.out testdata/x.md", &listed).open()), "1");
}
