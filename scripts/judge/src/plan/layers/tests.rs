use crate::model::comparison::{Comparison, Leeway};
use crate::model::rules::{Files, Rules, Unknown};
use crate::plan::tests::{made, Made};

const MANIFEST: &str = "[package.metadata.judge]\n\
    time-limit-ms = 1000\nmemory-limit-mib = 32\nfiles = 'sum.in'\ntolerance = 0.5\n\
    [package.metadata.judges.slow]\n\
    time-limit-ms = 2000\npython-time-limit-ms = 8000\nignore-case = true\nc-time-limit-ms = ''\n\
    [package.metadata.judges.two]\nfiles = 'sum.in,sum.out'\n\
    [package.metadata.judges.stated]\nfiles = ''\nnoip-rules = true\n\
    [package.metadata.judges.denied]\nnoip-rules = false\n\
    [package.metadata.judges.broken]\nignore-case = 'yes'";

fn workspace(files: &[(&str, &str)]) -> Made {
    made(
        "testcases/sum/1.in testcases/sum/1.out 1.in 1.out a.c",
        &[&[("problems/sum/Cargo.toml", MANIFEST)], files].concat(),
    )
}

fn limits(rules: &Rules) -> String {
    let others =
        rules.limits.others.iter().map(|(language, limits)| format!("; {language} {limits}"));
    format!("{}{}", rules.limits.usual, others.collect::<String>())
}

fn words(tolerance: f64, ignore_case: bool) -> Option<Comparison> {
    Some(Comparison::Words(Leeway { tolerance: Some(tolerance), ignore_case }))
}

#[test]
fn an_option_comes_before_a_judge_and_a_judge_before_its_problem() {
    let made = workspace(&[]);
    for (line, wanted) in [
        ("sum", ("1000 ms, 32 MiB", "sum", words(0.5, false))),
        (
            "slow --time-factor 1.5",
            ("3000 ms, 32 MiB; python 12000 ms, 32 MiB", "sum", words(0.5, true)),
        ),
        (
            "slow --time-limit 7 --time-factor .01 --files a --tolerance 1e-6",
            ("1 ms, 32 MiB", "a", words(1e-6, true)),
        ),
    ] {
        let rules = made.plan(line).rules;
        assert_eq!(
            (&*limits(&rules), &rules.files, &rules.comparison),
            (wanted.0, &Files::named(wanted.1), &wanted.2),
            "{line}"
        );
    }
}

#[test]
fn a_packages_limits_hold_unless_a_judge_or_an_option_states_others() {
    let made = workspace(&[("testcases/sum/config.yaml", "memory: 7m")]);
    let lines = ["two", "sum", "two --cases @testcases/sum", "sum --memory-limit 9"];
    assert_eq!(lines.map(|line| made.plan(line).rules.limits.usual.memory_mib), [32, 7, 7, 9]);
}

#[test]
fn a_languages_factors_hold_unless_an_option_states_the_limit() {
    let config = "time: 100ms\nmemory: 10m\ntime_limit_rate: {py.py3: 3, py: 4, cc.cc98: 5, cc: 6}\nmemory_limit_rate: {java: 2.55}";
    let made = made("1.in 1.out", &[("config.yaml", config)]);
    let of = |options: &str| limits(&made.plan(&format!("--cases @ {options}")).rules);
    assert_eq!(of(""), "100 ms, 10 MiB; python 300 ms, 10 MiB; java 100 ms, 26 MiB");
    assert_eq!(of("--time-limit 50"), "50 ms, 10 MiB; java 50 ms, 26 MiB");
    assert_eq!(of("--memory-limit 20 --time-factor 2"), "200 ms, 20 MiB; python 600 ms, 20 MiB");
}

#[test]
fn only_one_name_for_both_files_or_the_setting_brings_noips_rules() {
    let made = workspace(&[
        ("hydro/config.yaml", "filename: a"),
        ("plain/config.yaml", "time: 1s"),
        ("plain/1.in", ""),
        ("plain/1.out", ""),
        ("hydro/1.in", ""),
        ("hydro/1.out", ""),
    ]);
    for (line, wanted) in [
        ("sum", "counted 14"),
        ("two", "defined 17"),
        ("stated", "counted 14"),
        ("denied", "defined 17"),
        ("denied --files a", "counted 14"),
        ("sum --files input.txt,output.txt", "defined 17"),
        ("sum --cases @hydro", " 17"),
        ("two --cases @plain", " 17"),
    ] {
        let plan = made.plan(line);
        let counted = if plan.rules.counts_declared_memory { "counted" } else { "" };
        let defined = if plan.attempts[0].online_judge { "defined" } else { "" };
        assert_eq!(
            format!(
                "{counted}{defined} {}",
                plan.attempts[0].cpp_standards.join(" ").replace(" 20 23", "")
            ),
            wanted,
            "{line}"
        );
    }
}

#[test]
fn ignoring_letter_case_keeps_the_suites_tolerance() {
    let suite =
        "type: Batch\ntimelimit: 1s\nmatch: {Float: {absolute_error: 0.1, relative_error: 0.1}}";
    let manifest = "package.metadata.judge.memory-limit-mib = 9";
    let made = made("", &[("problems/sum/Cargo.toml", manifest), ("testcases/sum.yml", suite)]);
    assert_eq!(made.plan("sum --ignore-case").rules.comparison, words(0.1, true));
    assert_eq!(made.plan("sum --tolerance 0.2").rules.comparison, words(0.2, false));
}

#[test]
fn a_kept_tolerance_passes_no_checker_over() {
    let cases = [("a/1.in", ""), ("a/1.out", ""), ("a/spj.cpp", "")];
    let unnamed = workspace(&cases);
    for line in ["sum --cases @a", "--cases @a --ignore-case"] {
        assert!(unnamed.plan(line).obstacles.concat().contains("spj.cpp"), "{line}");
    }
    let named = workspace(
        &[&cases[..], &[("a/config.yaml", "checker_type: testlib\nchecker: spj.cpp")]].concat(),
    );
    assert!(named.plan("sum --cases @a --trust").rules.checker().is_some());
    let strict = workspace(&[cases[0], cases[1], ("a/config.yaml", "checker_type: strict")]);
    assert!(matches!(strict.plan("sum --cases @a").rules.comparison, Some(Comparison::Stock(_))));
    assert_eq!(named.plan("--cases @a --tolerance 0.1").rules.comparison, words(0.1, false));
}

#[test]
fn a_checker_in_the_place_of_a_packages_is_heard_as_its_judge_would() {
    let uoj = "use_builtin_judger on n_tests 1";
    for (settings, options, wanted) in [
        (("config.yaml", "checker_type: testlib\nchecker: lost.cc"), "", Some("Hydro's testlib")),
        (
            ("config.yaml", "checker_type: testlib\nchecker: lost.cc"),
            "--checker-style cms",
            Some("cms"),
        ),
        (("config.yaml", "time: 1s"), "", None),
        (("config.yml", "input1.txt: {score: 100}"), "", Some("Luogu's testlib")),
        (("problem.conf", uoj), "", Some("UOJ's testlib")),
    ] {
        let made = made("input1.txt output1.txt checker.cpp", &[settings]);
        let plan = made.plan(&format!("--cases @ --checker @checker.cpp {options}"));
        assert_eq!(
            plan.rules.checker().unwrap().style.map(|style| style.name),
            wanted,
            "{settings:?}"
        );
    }
}

#[test]
fn a_named_program_stands_only_for_those_of_its_role() {
    let made = made("a.c d/1.in d/1.out d/check.py d/interactor.py", &[]);
    for (option, wanted) in [("checker", "interactor.py"), ("interactor", "check.py")] {
        let obstacles = made.plan(&format!("--cases @d --{option} @a.c")).obstacles.concat();
        assert!(obstacles.contains(&format!(": {wanted};")), "{obstacles}");
    }
}

#[test]
fn a_problems_folder_of_cases_keeps_its_suites_time_limit() {
    let made = workspace(&[("testcases/sum.yml", "timelimit: 300ms")]);
    assert_eq!(limits(&made.plan("--cases @testcases/sum").rules), "300 ms, 256 MiB");
}

#[test]
fn a_rule_is_unknown_until_something_states_it() {
    let made = made("1.in 1.out task.yaml a.c", &[]);
    let unknown = |options: &str| made.plan(&format!("--cases @ {options}")).rules.unknown;
    let all = Unknown { time: true, memory: true, comparison: true };
    assert_eq!(unknown(""), all);
    assert_eq!(unknown("--time-limit 5"), Unknown { time: false, ..all });
    assert_eq!(
        unknown("--memory-limit 5 --checker @a.c"),
        Unknown { time: true, ..Unknown::default() }
    );
    assert_eq!(unknown("--ignore-settings"), Unknown::default());
}

#[test]
fn a_value_that_cannot_be_read_or_would_not_be_used_is_refused() {
    let made = workspace(&[]);
    for line in [
        "sum --time-limit 1s",
        "sum --memory-limit 0",
        "sum --time-factor 0",
        "sum --time-factor nan",
        "sum --time-factor 10000",
        "sum --files a/b",
        "sum --files a,../b",
        "sum --files a,a",
        "sum --tolerance -1",
        "sum --tolerance inf",
        "sum --checker @a.c --checker-style cena",
        "sum --checker @a.c --full-marks 0",
        "sum --checker @a.c --ignore-case",
        "sum --kattis-checker @a.c --checker-style lemon",
        "sum --checker-style hustoj",
        "sum --full-marks 10",
        "sum --interactor @a.c",
        "stated --interactor @a.c --kattis-checker @a.c",
        "broken",
    ] {
        assert!(made.try_plan(line).is_err(), "{line}");
    }
    let rules = made
        .plan("stated --interactor @a.c --checker @a.c --checker-style lemon --full-marks 5")
        .rules;
    let styles = [rules.interactor.as_ref(), rules.checker()]
        .map(|program| program.unwrap().style.unwrap().name);
    assert_eq!((styles, rules.full_marks), (["testlib", "lemon"], Some(5.0)));
}
