//! The problems of a workspace: their names, formats, cases and programs.

use super::{made, Made};
use crate::exec::build_request::BuildRequest;
use crate::plan::note::Note;
use crate::plan::problem::code_checksum;
use crate::plan::workspace::{Named, Workspace};
use crate::plan::{formats, Needs, Plan};
use std::path::PathBuf;

const LIMITS: &str = "[package.metadata.judge]\ntime-limit-ms = 9\nmemory-limit-mib = 9\n";
const MAIN: &str = "// A note.\npub const FORMAT: &str = \"one\";\nfn main() {}\n";
const CHECK: Needs = Needs {
    cases: true,
    package: false,
    comparison: true,
    textbook: false,
    generator: false,
    several_attempts: true,
    main: false,
};
const STRESS: Needs = Needs {
    cases: false,
    package: true,
    comparison: true,
    textbook: true,
    generator: true,
    several_attempts: false,
    main: false,
};

/// The problem `p`. Each of `examples` is a file's name there.
fn problem(settings: &str, examples: &str, files: &[(&str, &str)]) -> Made {
    let mut empty = String::from(
        "a.c b.c testcases/p/1.in testcases/p/1.out testcases/p/two/2.in testcases/p/two/2.out",
    );
    for file in examples.split_whitespace() {
        empty += &format!(" problems/p/examples/{file}");
    }
    made(&empty, &[&[("problems/p/Cargo.toml", &*format!("{LIMITS}{settings}"))], files].concat())
}

fn case_names(plan: &Plan) -> String {
    let names = plan.chosen.iter().map(|&place| plan.cases[place].0.name.to_string_lossy());
    names.collect::<Vec<_>>().join(" ")
}

/// Each program that is built, with its arguments, or `refused`.
fn programs(made: &Made, needs: Needs, line: &str) -> String {
    let name =
        |build: &BuildRequest| format!("{}{}", build.source.file_name(), build.arguments.concat());
    match made.try_for(needs, line) {
        Ok(plan) => plan.builds().iter().map(name).collect::<Vec<_>>().join(" "),
        Err(_) => String::from("refused"),
    }
}

#[test]
fn a_name_is_a_problem_a_folder_a_judge_or_a_contest() {
    let judge = "[package.metadata.judges.poj-1077]";
    let made = made(
        "problems/atcoder-abc1_a/Cargo.toml problems/atcoder-abc1_b/Cargo.toml problems/eight/src/main.rs problems/none/a",
        &[("problems/eight/Cargo.toml", judge)],
    );
    let named = |words: &str| {
        let words: Vec<PathBuf> = words
            .split(' ')
            .map(|word| word.strip_prefix('@').map_or(word.into(), |path| made.0.join(path)))
            .collect();
        let in_words = |named: Named| match named {
            Named::One(found) => found.problem + &found.judge.unwrap_or_default(),
            Named::Contest { problems, .. } => problems.join("+"),
        };
        let named = Workspace::open(&made.0).named(&words);
        named.map_or("refused".into(), |named| {
            named.into_iter().map(in_words).collect::<Vec<_>>().join(" ")
        })
    };
    for (words, wanted) in [
        ("eig abc1_b", "eight atcoder-abc1_b"),
        ("abc1_a POJ 1077 abc1_b", "atcoder-abc1_a eightpoj-1077 atcoder-abc1_b"),
        ("@problems/eight/src", "eight"),
        ("abc1", "atcoder-abc1_a+atcoder-abc1_b"),
        ("atcoder", "refused"),
        ("none", "refused"),
        ("src", "refused"),
        ("@problems", "refused"),
    ] {
        assert_eq!(named(words), wanted, "{words}");
    }
}

#[test]
fn a_subfolder_is_a_group_unless_something_shows_it_to_be_a_format() {
    let main = [("problems/p/src/main.rs", MAIN)];
    for (made, wanted) in [
        (problem("", "", &[]), "1 two/2"),
        (problem("formats = ['one']", "", &main), "1 two/2"),
        (problem("formats = ['two']", "", &[]), "1"),
        (problem("", "", &main), "1"),
        (problem("", "checker-two.c", &[]), "1"),
        (problem("judges-two = 'A'", "", &[]), "1"),
        (problem("[package.metadata.judges.j]\nformat = 'two'", "", &[]), "1"),
    ] {
        assert_eq!(case_names(&made.plan("p")), wanted);
    }
    for group in ["subtask1", "3", "sample"] {
        let files = ["in", "out"].map(|ending| format!("testcases/p/{group}/3.{ending}"));
        let made = problem("", "", &[main[0], (&files[0], ""), (&files[1], "")]);
        assert_eq!(case_names(&made.plan("p")), format!("1 {group}/3"));
    }
    assert_eq!(formats::with_constant(MAIN, "two").unwrap(), MAIN.replace("one", "two"));
    assert_eq!(formats::with_constant("const FORMAT: &str = \"\";", "two"), None);
}

#[test]
fn a_format_has_its_own_cases_checker_and_argument() {
    let suite = ("testcases/p.yml", "cases: [{in: a, out: b}]");
    let judges =
        "[package.metadata.judges.j]\nformat = 'two'\n[package.metadata.judges.k]\nchecker = 'any'";
    let made = problem(judges, "checker-two.c checker-any.py", &[suite]);
    for (line, cases, built) in [
        ("p", "sample1 1", "main.rs"),
        ("p --format two", "2", "checker-two.c main.rstwo"),
        ("p --case two/2", "2", "checker-two.c main.rstwo"),
        ("j --solution @a.c", "2", "checker-two.c a.c"),
        ("k", "sample1 1", "checker-any.py main.rs"),
        ("j --cases @testcases/p", "2", "checker-two.c main.rstwo"),
        ("--cases @testcases/p --solution @a.c --solution @b.c", "sample1 1 two/2", "a.c b.c"),
    ] {
        assert_eq!(
            (&*case_names(&made.try_for(CHECK, line).unwrap()), &*programs(&made, CHECK, line)),
            (cases, built),
            "{line}"
        );
    }
    for line in
        ["p --format three", "j --format default", "p --case 1 --case two/2", "p --cases @a.c"]
    {
        assert_eq!(programs(&made, CHECK, line), "refused", "{line}");
    }
    let target = made.plan("p --case 1").target;
    let formats =
        target.in_each_format().into_iter().map(|target| (target.is_whole(), target.format));
    assert_eq!(formats.collect::<Vec<_>>(), [(false, "default".into()), (true, "two".into())]);
    assert_eq!(target.at_judge("j").format, "two");
    assert_eq!(made.plan("j --cases @testcases/p").notes, [Note::OnlyFormat("two".into())]);
}

#[test]
fn each_role_has_one_file_and_no_look_alike() {
    for (examples, wanted) in [
        (
            "checker-default.c checker-default.o checker-default.h my_check.py",
            "checker-default.c main.rs",
        ),
        (
            "kattis-checker-default.c interactor.py",
            "kattis-checker-default.c interactor.py main.rs",
        ),
        ("mine.cpp check_all.rs textbook.c validator.c", "main.rs"),
        ("checker-default.c checker-default.py", "refused"),
        ("checker-default.txt", "refused"),
        ("checker-other.c", "refused"),
        ("spj.cpp", "refused"),
        ("checker.rs", "refused"),
    ] {
        assert_eq!(programs(&problem("", examples, &[]), CHECK, "p"), wanted, "{examples}");
    }
    let with_module =
        problem("", "checker.rs", &[("problems/p/examples/stress.rs", "mod checker;")]);
    assert_eq!(programs(&with_module, CHECK, "p"), "main.rs");
    assert_eq!(programs(&problem("checker = 'any'", "", &[]), CHECK, "p"), "refused");
    let styled = problem("checker-style = 'cms'", "checker-default.c", &[]).plan("p");
    assert_eq!(styled.rules.checker().unwrap().style.unwrap().name, "cms");
}

#[test]
fn a_stress_test_has_a_plain_solution_and_one_maker_of_inputs() {
    for (examples, options, wanted) in [
        ("textbook.c generator.py validator.c", "", "main.rs validator.c textbook.c generator.py"),
        ("textbook.c stress.rs generator.rs", "--format two", "main.rstwo textbook.ctwo stress.rs"),
        ("textbook.c stress.rs", "--brute @a.c --generator @b.c", "main.rs a.c b.c"),
        ("interactor.c generator.py", "", "interactor.c main.rs generator.py"),
        ("interactor.c generator.py", "--brute @a.c", "refused"),
        ("textbook.c stress.rs generator.py", "", "refused"),
        ("textbook.c", "", "refused"),
        ("generator.py", "", "refused"),
        ("textbook.c generator.py", "--solution @a.c --solution @b.c", "refused"),
    ] {
        assert_eq!(
            programs(&problem("", examples, &[]), STRESS, &format!("p {options}")),
            wanted,
            "{examples} {options}"
        );
    }
}

#[test]
fn an_input_that_is_no_case_has_the_packages_widest_limits_and_its_doubts() {
    let plan = |file, text| {
        let made =
            problem("", "textbook.c generator.c", &[(file, text), ("testcases/p/9.out", "")]);
        let plan = made.try_for(STRESS, "p").unwrap();
        (plan.rules.limits.usual.to_string(), plan.obstacles.len())
    };
    let luogu = "1.in: {timeLimit: 50, memoryLimit: 2048}\n2.in: {timeLimit: 70}";
    assert_eq!(plan("testcases/p/config.yml", luogu), ("70 ms, 9 MiB".into(), 0));
    assert_eq!(plan("testcases/p/config.yaml", "memory: 3m"), ("9 ms, 3 MiB".into(), 0));
    assert_eq!(plan("testcases/p/task.yaml", ""), ("9 ms, 9 MiB".into(), 1));
    assert_eq!(plan("problems/p/config.yaml", "time: 1s"), ("9 ms, 9 MiB".into(), 1));
}

#[test]
fn the_validator_runs_only_where_a_judge_has_promised_something() {
    let judges = "[package.metadata.judges.j]\npromises = ['small']\n[package.metadata.judges.k]\nformat = 'two'\npromises = ['odd']";
    let made = problem(judges, "validator.c", &[]);
    for (line, wanted) in [
        ("p", (false, false, 0)),
        ("p --solution @a.c", (true, false, 1)),
        ("p --solution @a.c --cases @testcases/p", (false, false, 0)),
        ("j --solution @a.c", (true, true, 0)),
        ("j --cases @testcases/p", (true, false, 0)),
    ] {
        let plan = made.plan(line);
        assert_eq!(
            (plan.validator.is_some(), plan.leaves_out, plan.narrower_judges.len()),
            wanted,
            "{line}"
        );
    }
    assert_eq!(made.plan("j").promises, ["small"]);
    assert_eq!(programs(&problem(judges, "", &[]), CHECK, "j"), "refused");
}

#[test]
fn a_manifest_says_how_to_build_and_has_no_misspelt_rule() {
    let plan = |settings| problem(settings, "", &[]).try_plan("p");
    let build =
        plan("cpp-standard = [98, 11]\nmissing-headers = ['a/b.h']").unwrap().attempts.remove(0);
    assert_eq!(
        (build.cpp_standards.join(" "), build.missing_headers.concat()),
        ("98 11".into(), "a/b.h".into())
    );
    for settings in [
        "cpp-standard = 2011",
        "cpp-standard = 'ab'",
        "missing-headers = ['../a']",
        "tolerence = 1",
    ] {
        assert!(plan(settings).is_err(), "{settings}");
    }
    assert!(matches!(plan("author = 'me'").unwrap().notes[..], [Note::UsersOwnKey(_)]));
    assert!(plan("limits-confirmed = false").unwrap().origin.contains("not confirmed"));
    assert_eq!(plan("").unwrap().origin, "");
}

#[test]
fn the_suite_states_what_the_manifest_does_not() {
    let plan = |suite: &str, examples| {
        let files = [
            ("problems/p/Cargo.toml", "package.metadata.judge.memory-limit-mib = 9"),
            ("testcases/p.yml", suite),
        ];
        problem("", examples, &files).try_plan("p")
    };
    let extend =
        "timelimit: 1m\ncases: [{in: a, out: b}]\nextend: [{type: Text, path: ./p, timelimit: 2h}]";
    let cases = plan(extend, "").unwrap().cases;
    let seconds = cases.iter().map(|(_, rules)| rules.limits.usual.time.as_secs());
    assert_eq!(seconds.collect::<Vec<_>>(), [60, 7200, 7200]);
    let mixed =
        plan("timelimit: 1s\nmatch: SplitWhitespace\ncases: [{in: a, out: b, match: Lines}]", "")
            .unwrap()
            .cases;
    assert_ne!(mixed[0].1.comparison, mixed[1].1.comparison);
    let interactive = "type: Interactive\ntimelimit: 1s";
    assert!(plan(interactive, "").is_err() && plan(interactive, "interactor.c").is_ok());
    assert!(plan("match: Lines", "").is_err());
}

#[test]
fn a_problem_is_started_once_its_code_differs_from_both_templates() {
    let settings = format!("template-checksum = '{}'", code_checksum(b"// Old.\nfn old() {}"));
    for (main, wanted) in
        [("// Mine.\nfn old(){\r\n}", false), ("fn new() {}", false), ("fn mine() {}", true)]
    {
        let files = [("problems/p/src/main.rs", main), ("scripts/template/main.rs", "fn new() {}")];
        let made = problem(&settings, "", &files);
        assert_eq!(made.plan("p").target.problem.is_started(&made.0), wanted, "{main}");
    }
}
