//! Where settings are looked for, what may not be reached, and what else lies with the data.

use super::{cases, made, said, scored};
use crate::plan::note::Note;

const LIMIT: &str = "time: 200ms";
const SUITE: &str =
    "type: Batch\ntimelimit: 200ms\nmatch: Lines\ncases: [{name: inline, in: a, out: b}]";

#[test]
fn a_package_may_be_wrapped_or_named_by_its_data() {
    let files =
        [("a/b/problem.yaml", "title: '[A]'\npid: P1"), ("a/b/testdata/config.yaml", LIMIT)];
    let export = made("a/b/testdata/1.in a/b/testdata/1.out a/b/additional_file/a.zip", &files);
    let above = made("p/data/1.in p/data/1.out p/std.cpp", &[("p/config.yml", LIMIT)]);
    for package in [
        export.at(""),
        export.at("a/b"),
        export.at("a/b/testdata"),
        above.at("p"),
        above.at("p/data"),
    ] {
        assert_eq!((&*said(&package), &*cases(&package)), ("200ms Hydro's comparison", "1"));
    }
    assert_eq!(export.at("a/b").package.title, "Hydro's testdata/config.yaml");
}

#[test]
fn a_group_keeps_the_settings_above_it_in_every_kind() {
    let polygon = "<problem><judging><testset name='tests'><time-limit>200</time-limit><memory-limit>9000000</memory-limit>
        <test-count>1</test-count><input-path-pattern>p/g/%d.in</input-path-pattern>
        <answer-path-pattern>p/g/%d.ans</answer-path-pattern></testset></judging><assets><checker name='std::wcmp.cpp'/></assets></problem>";
    let uoj = "use_builtin_judger on use_builtin_checker wcmp time_limit 0.2 n_tests 1 input_pre p/g/ input_suf in output_pre p/g/ output_suf ans";
    for settings in [
        ("config.yaml", LIMIT),
        ("config.yml", "1.in: {timeLimit: 200}"),
        (".timelimit", "0.2"),
        ("problem.xml", polygon),
        ("problem.conf", uoj),
        ("p.yml", SUITE),
    ] {
        let plan = made("p/g/1.in p/g/1.ans", &[settings]).plan("--cases @p/g");
        let times: Vec<u128> =
            plan.cases.iter().map(|(_, rules)| rules.limits.usual.time.as_millis()).collect();
        assert_eq!((times, plan.obstacles), (vec![200], vec![]), "{}", settings.0);
    }
}

#[test]
fn a_part_has_its_own_cases_and_score_and_still_the_whole_packages_doubts() {
    let config = "time: 200ms\nsubtasks:\n- {score: 30, cases: [{input: a/1.in, output: a/1.out}, {input: a/2.in, output: a/2.out}]}\n\
        - {cases: [{input: b/1.in, output: b/1.out}, {input: c/1.in, output: c/1.out}]}";
    let files = "a/1.in a/1.out a/2.out a/3.in a/3.out b/1.in b/1.out c/1.in c/1.out mine/1.in mine/1.out mine/2.out spj.cpp";
    let made = made(files, &[("config.yaml", config)]);
    assert_eq!(cases(&made.at("a")), "a/1 a/2! (3.in) (../spj.cpp)");
    assert_eq!(scored(&made.at("a"), "++"), "30/30");
    assert_eq!(
        (scored(&made.at("b"), "+"), made.at("b").notes),
        (String::new(), vec![Note::PartHasNoScore])
    );
    let own = made.at("mine");
    assert_eq!((&*cases(&own), &*said(&own)), ("1 (../config.yaml) (2.out)", ""));
}

#[test]
fn settings_of_something_else_are_left_alone() {
    let files = "data/1.in data/1.out mine/1.in mine/1.out";
    let above =
        made(files, &[("config.yml", "theme: dark"), ("other.yml", SUITE), ("a.json", "{}")]);
    assert_eq!((&*cases(&above.at("data")), &*said(&above.at("data"))), ("1", ""));
    assert_eq!(cases(&made(files, &[(".github/config.yml", LIMIT)]).open()), "data/1 mine/1");
    let unknown = made(files, &[("conf.yaml", "{name: a, time limit: 5}")]);
    assert_eq!([cases(&unknown.at("data")), cases(&unknown.at("mine"))], ["1 (../conf.yaml)", "1"]);
    let renamed = made(files, &[("Problem.conf.txt", "n_tests 1")]);
    assert_eq!(cases(&renamed.at("data")), "1 (../Problem.conf.txt)");
}

#[test]
fn no_settings_are_passed_over() {
    let two = [("a/config.yaml", LIMIT), ("b/config.yaml", LIMIT)];
    made("", &two).is_refused("a/config.yaml and b/config.yaml");
    made("1.in 1.out config.yaml", &two[..1]).is_refused("config.yaml and a/config.yaml");
    made("1.in 1.out config.yaml problem.conf", &[]).is_refused("config.yaml and problem.conf");
    assert_eq!(cases(&made("2.in 2.out a/1.in a/1.out", &two[..1]).open()), "1 (2.in)");
    made("1.in 1.out data.yml", &[]).is_refused("SYZOJ");
    made("1.in 1.out grader.cpp", &[]).is_refused("grader.cpp");
    let lemon = made("day1.cdf data/a/1.in data/a/1.out", &[]);
    lemon.is_refused("day1.cdf: Lemon");
    lemon.is_refused_at("data/a", "day1.cdf: Lemon");
}

#[test]
fn a_link_may_not_leave_the_package() {
    let outside = made("1.in 1.ans v.cc p/config.yaml p/1.in p/1.out", &[]);
    for (link, target) in
        [("data/secret/2.in", "1.in"), ("data/sample", "p"), ("output_validators/v.cc", "v.cc")]
    {
        let files = "data/secret/1.in data/secret/1.ans output_validators/v.h";
        let made = made(files, &[("problem.yaml", "validation: custom")]);
        made.link("data/secret/3.in", "1.in");
        assert_eq!(cases(&made.open()), "secret/1 secret/3?");
        made.link(link, outside.0.join(target));
        made.is_refused("leads out");
    }
    let unlisted = made("1.in config.yaml", &[]);
    unlisted.link("1.out", outside.0.join("1.ans"));
    unlisted.is_refused("1.out: this path or link leads out");
    let wrapper = made("readme.md", &[]);
    wrapper.link("inner", outside.0.join("p"));
    wrapper.is_refused("leads out");
}

#[test]
fn the_users_words_excuse_only_what_they_settle() {
    let made =
        made("sum1.in sum1.out sum2.out tree1.in tree1.out checker.cpp a.c task.yaml odd.res", &[]);
    let blocking = |options: &str| {
        let obstacles = made.plan(&format!("--cases @ {options}")).obstacles.concat();
        ["task.yaml", "checker.cpp", "sum2.out", "odd.res"]
            .map(|file| if obstacles.contains(file) { "+" } else { "-" })
            .concat()
    };
    for (options, wanted) in [
        ("", "++++"),
        ("--files sum", "++++"),
        ("--ignore-settings", "--+-"),
        ("--checker @a.c", "+-++"),
        ("--solution @checker.cpp", "+-++"),
        ("--case tree1", "++--"),
        ("--case sum*", "+++-"),
    ] {
        assert_eq!(blocking(options), wanted, "{options}");
    }
    assert_eq!(made.plan("--cases @ --files sum").chosen, [0, 1]);
}

#[test]
fn a_working_folder_needs_no_option() {
    let files = "a.in a.ans main.cpp brute.py README.md .vscode/launch.json .history/1.in target/debug/x.d .old/2.in .old/2.out";
    let plan = made(files, &[("a.out", "\x7fELF"), ("main", "\x7fELF")]).plan("--cases @");
    let answers: Vec<usize> = plan.cases.iter().map(|(case, _)| case.answers.len()).collect();
    assert_eq!((answers, plan.obstacles, plan.notes.len()), (vec![1, 1], vec![], 2));
}

#[test]
fn a_copy_of_a_problems_cases_leaves_its_formats_to_the_option() {
    let manifest = "[package.metadata.judge]\nmemory-limit-mib = 9\nformats = ['default', 'loud']";
    let files = "copy/p/1.in copy/p/1.out copy/p/picked/2.in copy/p/picked/2.out copy/p/loud/3.in copy/p/loud/3.out";
    let made = made(files, &[("problems/p/Cargo.toml", manifest), ("copy/p.yml", SUITE)]);
    let names = |line| {
        let plan = made.plan(line);
        assert_eq!(plan.obstacles, [""; 0]);
        plan.cases.iter().map(|(case, _)| case.name.to_string_lossy()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        [names("p --cases @copy/p"), names("p --cases @copy/p.yml")],
        ["inline 1 picked/2"; 2]
    );
    assert_eq!(names("p --cases @copy/p --format loud"), "loud/3");
}

#[test]
fn what_seems_meant_for_a_problem_and_lies_elsewhere_blocks_a_pass() {
    let manifest = (
        "problems/p1/Cargo.toml",
        "package.metadata.judge = {memory-limit-mib = 9, time-limit-ms = 9}",
    );
    let read = "testcases/p1/1.in testcases/p1/1.out testcases/p1.yml testcases/p1.md testcases/p10.yml testcases/p10/1.in \
        problems/p1/my.in problems/p1/clippy.toml problems/p1/mine.cpp problems/p1/hard-cases/1.in problems/p1/hard-cases/1.out";
    let obstacles = |more: &str| {
        made(&format!("{read} {more}"), &[manifest, ("problems/p1/notes.yaml", "")])
            .plan("p1")
            .obstacles
            .concat()
    };
    assert_eq!(obstacles(""), "");
    for file in [
        "testcases/P1.zip",
        "testcases/p1.yaml",
        "testcases/p1_2.in",
        "problems/p1/spj.cpp",
        "problems/p1/data.zip",
        "problems/p1/data/problem.conf",
    ] {
        assert!(obstacles(file).contains(file), "{file}");
    }
    assert!(obstacles("problems/p1/my.out").contains("problems/p1/my.in"));
    assert!(
        obstacles("problems/p1/data/1.in problems/p1/data/1.ans").contains("problems/p1/data/1.in")
    );
    assert!(made("", &[manifest, ("problems/p1/a.py", "open(sys.argv[2])")])
        .plan("p1")
        .obstacles
        .concat()
        .contains("a.py"));
    let clicked = made("testcases/P7/1.in", &[("problems/luogu-p7/Cargo.toml", manifest.1)]);
    assert!(clicked.plan("P7").obstacles.concat().contains("testcases/P7"));
    assert!(made("problems/p1/examples/judge.cpp", &[manifest]).try_plan("p1").is_err());
}

#[test]
fn data_named_for_a_judge_is_run_in_its_format_or_blocks_a_pass() {
    let manifest = "[package.metadata.judge]\nmemory-limit-mib = 9\ntime-limit-ms = 9\nformats = ['default', 'loud']\n\
        [package.metadata.judges]\nluogu-p7 = { format = 'loud' }\npoj-8 = { format = 'loud' }";
    let obstacles = |file: &str, line| {
        let files = format!("testcases/q/loud/p7_1.in testcases/q/loud/p7_1.out testcases/{file}");
        made(&files, &[("problems/q/Cargo.toml", manifest)]).plan(line).obstacles.concat()
    };
    for file in ["q/P7_2.in", "q/P7.zip", "q/P7/1.in", "P7/1.in", "luogu-p7.zip"] {
        assert!(obstacles(file, "P7").contains("testcases/q/loud/"), "{file}");
    }
    for file in ["q/P70.in", "q/8.in", "q/P7.md"] {
        assert_eq!(obstacles(file, "q --format loud"), "", "{file}");
    }
}

#[test]
fn the_way_out_never_drops_a_packages_rules() {
    for file in ["scores.csv", "check.py", "task.json"] {
        let advice = |settings| {
            made(&format!("1.in 1.out {file}"), settings).plan("--cases @").obstacles.concat()
        };
        assert!(advice(&[]).contains("--ignore-settings"), "{file}");
        let with_package = advice(&[("config.yaml", LIMIT)]);
        assert!(with_package.contains(file) && !with_package.contains("--ignore-settings"));
    }
}
