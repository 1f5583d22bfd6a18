//! Checkers, interactors and packages from end to end: no pass without evidence, and each judge's own ruling.

use crate::folder::{taking_mib, Folder};

/// A whole answer is the input twice. The answer file has it once, so it is no whole output.
const HALF: &str = "cat";
const WHOLE: &str = "read n; echo $n $n";
const SPINNING: &str = "while :; do :; done";

/// Shell code that sets `$points` to the second figure for a whole output, the first for half, or 0.
fn grading(output: &str, half: u32, whole: u32) -> String {
    format!("read n <\"$1\"; case $(cat {output}) in \"$n $n\") points={whole} ;; \"$n\") points={half} ;; *) points=0 ;; esac")
}

fn two_cases(start: &str) -> Folder {
    let folder = Folder::new();
    folder.case(&format!("{start}1"), "1", "1").case(&format!("{start}2"), "2", "2");
    folder
}

// ---- Checkers

/// Each wants the output to be the input, and never reads the answer.
const STYLES: [(&str, &str); 7] = [
    ("testlib", r#"cmp "$1" "$2""#),
    ("hustoj", r#"cmp "$1" "$3""#),
    (
        "lemon",
        r#"if cmp -s "$1" "$2"; then echo "$4" >"$5"; else echo 0 >"$5"; echo unlike >"$6"; fi; exit 0"#,
    ),
    ("kattis", r#"cmp -s "$1" - && exit 42; echo unlike >"$3"judgemessage.txt; exit 43"#),
    ("cms", r#"cmp -s "$1" "$3" && echo 1.0 || echo 0.0"#),
    ("syzoj", "cmp -s input user_out && echo 100 || echo 0"),
    ("qduoj", r#"[ $# -eq 2 ] && cmp "$1" "$2""#),
];

#[test]
fn each_style_is_called_its_own_way_and_none_is_taken_for_testlibs() {
    for (style, code) in STYLES {
        let folder = Folder::new();
        folder.case("data/1", "7", "7").program("v.c", code);
        let words = format!("--cases data --checker v.c --checker-style {style}");
        folder.check("cat", &words).is("AC", "checker v.c");
        folder
            .check("echo 8", &words)
            .is("WA", if code.contains("unlike") { "unlike" } else { "" });
        if ["hustoj", "lemon", "cms", "syzoj"].contains(&style) {
            folder
                .check("echo 8", "--cases data --checker v.c")
                .is("refused", &format!("give --checker-style {style}"));
        }
    }
}

#[test]
fn a_checker_that_rejects_only_in_words_of_its_own_is_not_believed() {
    let folder = two_cases("data/");
    let words = "--cases data --checker v.c";
    for (right, wrong, quoted) in
        [("", "答案错误", "答案错误"), ("3/3", "2/3", "2/3"), ("OK\\nOK", "OK\\nWA", "WA")]
    {
        let code = format!(
            r#"grep -q -e - "$2" && exit 1; grep -q 9 "$2" && printf '{wrong}' || printf '{right}'"#
        );
        folder.program("v.c", &code);
        folder.check("echo 9", words).is("refused", quoted);
        folder.check("echo 77", words).is("AC AC", "");
        folder.check("echo 9", &format!("{words} --checker-style testlib")).is("AC AC", "");
    }
    folder
        .program("v.c", r#"grep -q -e - "$2" && exit 1; echo ok $(cat "$2")"#)
        .check("echo 9", words)
        .is("AC AC", "");
}

#[test]
fn a_checker_must_reject_junk_on_some_case() {
    let folder = two_cases("data/");
    let with = |code: &str, more: &str| {
        folder.program("v.c", code).check("cat", &format!("--cases data --checker v.c {more}"))
    };
    with("true", "").is("BAD", "junk");
    with(r#"[ -s "$2" ]"#, "--checker-style testlib").is("BAD", "junk");
    with(r#"grep -q 1 "$1" || cmp "$1" "$2""#, "--case 1").is("AC", "");
    with(r#"cmp -s "$1" "$2" || kill -SEGV $$"#, "").is("AC AC", "");
    with(r#"grep -q ' ' "$2" && kill -SEGV $$; true"#, "--checker-style testlib").is("BAD", "junk");
    with(r#"grep -q -x [0-9] "$2" || echo Wrong; [ $# -lt 6 ] || echo 0 >"$5""#, "")
        .is("refused", "style lemon");
}

#[test]
fn a_checker_that_never_ends_is_run_once() {
    let folder = two_cases("data/");
    folder.program(
        "v.c",
        &format!("echo >>'{}/runs'; exec {}", folder.0.display(), taking_mib(1100)),
    );
    folder.check("echo 8", "--cases data --checker v.c").is("BAD", "the checker failed");
    assert_eq!(std::fs::read_to_string(folder.0.join("runs")).unwrap(), "\n");
}

#[test]
fn a_pass_does_not_rest_on_a_guess_at_the_order_of_the_files() {
    // An answer is YES and a number that the input lists. Each checker compares the word, and verifies the number.
    let verify = r#"read wanted _ <"$jury"; read got number <"$ours"; [ "$got" = "$wanted" ] && grep -q -w -e "$number" "$1""#;
    let folder = Folder::new();
    folder
        .program("testlib.c", &format!("ours=$2 jury=$3; {verify}"))
        .program("hustoj.c", &format!("ours=$3 jury=$2; {verify}"));
    for (answer, output, checker, wanted) in [
        ("YES 3", "YES 5", "testlib", "AC"),
        ("YES 3", "YES 4", "testlib", "WA"),
        ("YES 3", "YES 4", "hustoj", "refused"),
        ("YES 0", "YES 5", "testlib", "AC"),
        ("YES 0", "YES 5", "hustoj", "refused"),
    ] {
        folder
            .case("data/1", "3 5", answer)
            .check(&format!("echo {output}"), &format!("--cases data --checker {checker}.c"))
            .is(wanted, "");
    }
    let printing =
        r#"grep -q -x . "$2" && grep -q -x . "$3" || exit 1; cmp -s "$2" "$3" && echo 1 || echo 0"#;
    folder
        .case("data/1", "7", "7")
        .program("v.c", printing)
        .check("echo 8", "--cases data --checker v.c")
        .is("refused", "style cms");
}

#[test]
fn the_answer_file_does_not_say_what_full_marks_are() {
    let folder = two_cases("data/");
    folder.program("data/lemon.c", &format!("{}; echo $points >\"$5\"", grading("\"$2\"", 20, 50)));
    folder.program(
        "points.c",
        &format!("{}; echo points $points >&2; exit 7", grading("\"$2\"", 4, 10)),
    );
    let testlib = "--cases data --checker points.c --checker-style testlib";
    folder.check(HALF, testlib).is("BAD BAD", "--full-marks");
    folder.check(HALF, &format!("{testlib} --full-marks 10")).is("WA WA", "4 out of 10");
    folder.check(WHOLE, &format!("{testlib} --full-marks 10")).is("AC AC", "");
    folder
        .check(WHOLE, "--cases data --checker data/lemon.c --checker-style lemon")
        .is("WA WA", "--full-marks");

    folder.file("data/config.yaml", "checker_type: lemon\nchecker: lemon.c");
    folder.check(HALF, "--cases data").is("refused", "--trust");
    folder.check(HALF, "--cases data --trust").is("WA WA", "score: 40 of 100");
    folder.check(WHOLE, "--cases data --trust").is("AC AC", "score: 100 of 100");
}

// ---- Interactors

const ASKING: &str =
    r#"cat "$1"; read answer; [ "${answer#-}" = "$answer" ] || exit 1; echo "$answer" >"$2""#;
const REPLYING: &str = "read n; echo $n";

#[test]
fn an_interactors_result_is_read_or_blocks_the_pass() {
    let folder = Folder::new();
    folder.file("data/1.in", "4\n").program("i.c", ASKING).program("v.c", r#"cmp "$1" "$2""#);
    let words = "--cases data --interactor i.c";
    folder.check(REPLYING, words).is("BAD", "--checker");
    folder.check(REPLYING, &format!("{words} --checker v.c")).is("AC", "");
    folder.check("read n; echo 5", &format!("{words} --checker v.c")).is("WA", "");
    folder.file("data/1.ans", "4\n").check(REPLYING, words).is("AC", "");
    folder.check("read n; echo 5", words).is("BAD", "--checker");
    folder.program("i.c", r#"cat "$1"; read answer; echo "$answer" >"$2""#);
    folder.check("read n; echo 5", words).is("WA", "expected: 4");
    folder.program("i.c", "true").check("true", words).is("BAD", "junk");
}

#[test]
fn hydro_drops_the_result_and_uoj_has_none() {
    let folder = Folder::new();
    folder
        .file("hydro/1.in", "4\n")
        .file("hydro/config.yaml", "type: interactive\ninteractor: i.c");
    folder
        .program("hydro/i.c", &format!("{ASKING}; echo ok fine >&2"))
        .check(REPLYING, "--cases hydro --trust")
        .is("AC", "");
    folder
        .file("uoj/input1.txt", "4\n")
        .file("uoj/problem.conf", "use_builtin_judger on interaction_mode on n_tests 1");
    folder.program(
        "uoj/interactor.cpp",
        r#"cat "$1"; read got <"$2"; [ "$got" = 4 ] && echo ok >&2 || echo wrong >&2"#,
    );
    folder.check(REPLYING, "--cases uoj --trust").is("AC", "score: 100");
    folder.check("read n; echo 5", "--cases uoj --trust").is("WA", "score: 0");
}

#[test]
fn an_attempt_that_reads_no_replies_is_told_so() {
    let folder = Folder::new();
    folder
        .file("data/1.in", "4\n")
        .program("i.c", "while read word; do [ \"$word\" = ask ] || exit 1; echo no; done");
    folder
        .check("echo ask; sleep 99", "--cases data --interactor i.c --time-limit 100 --case 1")
        .is("TLE", "does not read");
}

// ---- Kattis

fn scored_by_validator(problem: &str) -> Folder {
    let folder = Folder::new();
    folder.case("p/data/sample/1", "1", "1").case("p/data/secret/a/1", "2", "2").case(
        "p/data/secret/b/1",
        "3",
        "3",
    );
    let validator = format!(
        "{}; [ $points != 0 ] || exit 43; echo $points >\"$3/score.txt\"; exit 42",
        grading("-", 20, 50)
    );
    folder.program("p/output_validators/v.c", &validator).file("p/problem.yaml", problem);
    folder
}

#[test]
fn legacy_points_are_out_of_the_range_that_is_stated() {
    let folder = scored_by_validator("type: scoring\nvalidation: custom score");
    folder.check(HALF, "--cases p --trust").is("BAD BAD BAD", "score: 60\n");
    folder.check(WHOLE, "--cases p --trust --full-marks 50").is("AC AC AC", "score: 150 of 150");
    folder.file("p/data/testdata.yaml", "range: 0 100\ngrader_flags: ignore_sample");
    folder.check(HALF, "--cases p --trust").is("AC AC AC WA", "score: 40 of 100");
    folder.check(WHOLE, "--cases p --trust").is("AC AC AC", "score: 100 of 100");
    folder.check(HALF, "--cases p/data/secret/b --trust").is("AC BAD", "--full-marks");
    folder.file("p/data/secret/b/testdata.yaml", "range: 0 50\ngrader_flags: min");
    folder.check(HALF, "--cases p/data/secret/b --trust").is("WA", "score: 20 of 50");
    folder.check(HALF, "--cases p --case secret/b/1 --trust").is("WA", "20 out of 50");
    let rejected = folder.check("read n; [ $n = 1 ] || echo $n $n", "--cases p --trust");
    rejected.is("WA AC AC", "no score");
    assert!(!rejected.text.contains("score:"));
}

#[test]
fn a_samples_points_are_ignored_in_the_current_format() {
    let folder = scored_by_validator("problem_format_version: 2025-09\ntype: scoring");
    folder
        .check("read n; [ $n = 1 ] && echo $n || echo $n $n", "--cases p --trust")
        .is("AC AC AC", "score: 100 of 100");
}

#[test]
fn a_limit_holds_if_it_is_stated_and_gives_no_verdict_if_not() {
    let folder = Folder::new();
    folder
        .case("p/data/secret/1", "1", "1")
        .file("p/problem.yaml", "limits: {output: 1, time_resolution: 0.05}");
    folder.check(SPINNING, "--cases p").is("BAD", "--time-limit");
    folder.check(SPINNING, "--cases p --time-limit 50").is("TLE", "");
    folder
        .check("cat; yes '' | head -c 2000000", "--cases p --time-limit 9000")
        .is("WA", "1 MiB of output");

    folder.case("q/1", "1", "1").file("q/conf.yaml", "memory limit: 512 MiB");
    folder
        .check(&format!("{}; cat", taking_mib(270)), "--cases q --time-limit 9000")
        .is("BAD BAD", "conf.yaml");
}

// ---- Other kinds

#[test]
fn polygons_points_are_out_of_the_tests_own_or_of_100() {
    let folder = Folder::new();
    let xml = |judging: &str| {
        format!(
            "<problem><judging {judging}><testset name='tests'><time-limit>9000</time-limit><memory-limit>99999999</memory-limit>
            <test-count>1</test-count><input-path-pattern>%d.in</input-path-pattern><answer-path-pattern>%d.ans</answer-path-pattern>
            <tests><test points='50'/></tests></testset></judging><assets><checker><source path='v.c'/></checker></assets></problem>"
        )
    };
    folder.case("p/1", "1", "1").program(
        "p/v.c",
        &format!("{}; echo points $points >&2; exit 7", grading("\"$2\"", 30, 50)),
    );
    folder
        .file("p/problem.xml", &xml(""))
        .check(HALF, "--cases p --trust")
        .is("WA", "score: 30 of 50");
    folder.file("p/problem.xml", &xml("treat-points-from-checker-as-percent='true'"));
    folder.check(HALF, "--cases p --trust").is("WA", "score: 15 of 50");
}

#[test]
fn luogu_gets_both_scores_where_they_differ() {
    let folder = two_cases("p/");
    folder.case("p/3", "3", "3").file(
        "p/config.yml",
        "1.in: {score: 40}\n2.in: {score: 60, subtaskId: 1}\n3.in: {score: 60, subtaskId: 1}",
    );
    let report = folder.check("sed s/3/0/", "--cases p");
    report.is("AC AC WA", "score: 100 of 160, if a subtask scores the sum");
    report.is("AC AC WA", "score: 40 of 100, if a subtask scores its worst");
    folder.file("p/config.yml", "1.in: {subtaskId: 1}\n2.in: {subtaskId: 2}");
    folder.check("sed s/3/0/", "--cases p").is("AC AC WA", "score: 66 of 100\n");
}

// ---- What is left out

#[test]
fn the_cases_run_and_what_is_left_out_blocks_the_pass() {
    for file in ["config.yaml.txt", "task.yaml", "3.out", "more.zip", "perm_checker.cpp"] {
        two_cases("p/")
            .file(&format!("p/{file}"), "")
            .check("cat", "--cases p")
            .is("AC AC BAD", file);
    }
    let kattis = two_cases("p/data/sample/");
    kattis
        .case("p/data/group1/1", "3", "3")
        .file("p/problem.yaml", "")
        .check("cat", "--cases p")
        .is("AC AC BAD", "data/group1/1.in");
}

#[test]
fn no_option_drops_a_case_unasked() {
    let folder = two_cases("p/sum");
    folder.case("p/max1", "3", "4");
    folder.check("cat sum.in >sum.out", "--cases p --files sum").is("WA AC AC", "NOIP");
    folder.check("cat", "--cases p --case max1 --case sum1").is("WA AC", "");
    folder.check("cat", "--cases p --case sum* --tolerance 0.1").is("AC AC", "tolerance 1e-1");
    folder.check("cat", "--cases p --cases p").is("refused", "twice");
}

// ---- A case's files

#[test]
fn a_case_that_cannot_be_trusted_is_bad() {
    let folder = two_cases("data/");
    folder.file("data/1.out", "1 \r\n").file("data/2.out", "3\n").file("data/3.in", "");
    folder.check("cat", "--cases data").is("AC BAD BAD", "2.out differ");
    std::fs::write(folder.0.join("data/3.ans"), b"\xff\xfe1\0").unwrap();
    folder.check("cat", "--cases data --case 3").is("BAD", "UTF-16");
}

#[test]
fn the_answer_is_taken_only_from_where_the_judge_takes_it() {
    let folder = Folder::new();
    folder.case("data/1", "1", "1");
    let with_files = |code| folder.check(code, "--cases data --files sum");
    with_files("cat sum.in >sum.out").is("AC", "");
    with_files("cat sum.in").is("WA", "must write sum.out");
    with_files("cat >sum.out").is("WA", "");
    folder.check("cat >sum.out", "--cases data").is("WA", "--files sum");
    folder.case("data/1", "1", "");
    with_files("true").is("WA", "no sum.out");
}

#[test]
fn a_crash_is_one_whatever_was_printed() {
    let folder = Folder::new();
    folder.case("data/1", "1", "1");
    for (ending, reason) in
        [("exit 3", "exit status 3"), ("kill -FPE $$", "SIGFPE"), ("kill -SEGV $$", "SIGSEGV")]
    {
        folder.check(&format!("cat; {ending}"), "--cases data").is("RE", reason);
    }
}
