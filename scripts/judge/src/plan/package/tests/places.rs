//! Where settings are looked for, and what may not be reached.

use super::{cases, made, said};
use crate::plan::package::{open_within, terms_of_bare_folder};

const LIMIT: &str = "time: 200ms";

#[test]
fn a_package_may_be_wrapped_or_named_by_its_data() {
    let files = [("a/b/problem.yaml", "title: [\npid: P1"), ("a/b/testdata/config.yaml", LIMIT)];
    let export = made("a/b/testdata/1.in a/b/testdata/1.out", &files);
    let above = made("p/data/1.in p/data/1.out p/std.cpp", &[("p/config.yml", LIMIT)]);
    for package in [
        export.at(""),
        export.at("a/b"),
        export.at("a/b/testdata"),
        above.at("p"),
        above.at("p/data"),
    ] {
        let package = package.unwrap();
        assert_eq!((&*said(&package.terms), &*cases(&package)), ("200ms lines", "1"));
    }
    assert!(open_within(&above.0.join("p/data")).unwrap().is_none());
    assert_eq!(export.open().title, "Hydro's testdata/config.yaml");
}

#[test]
fn a_groups_folder_gets_the_packages_terms() {
    let files =
        "data/sample/1.in data/sample/1.ans data/secret/g/1.in data/secret/g/1.ans data/bad/1.in";
    let made = made(files, &[("problem.yaml", "type: scoring\nlimits: {memory: 9}")]);
    let part = made.at("data/secret/g").unwrap();
    assert_eq!((&*cases(&part), part.terms.memory_mib), ("secret/g/1", Some(9)));
    assert!(part.scoring.is_none() && made.at("data").unwrap().scoring.is_some());
    assert!(made.at("data/bad").is_none());
}

#[test]
fn settings_of_something_else_are_left_alone() {
    let files = "1.in 1.out mine/1.in mine/1.out";
    assert!(made(files, &[("config.yaml", LIMIT)]).at("mine").is_none());
    assert!(made("data/1.in data/1.out", &[("config.yml", "theme: dark")]).at("data").is_none());
    assert!(made(files, &[("site/config.yml", "theme: dark")]).at("").is_none());
}

#[test]
fn no_settings_are_passed_over() {
    let two = [("a/config.yaml", LIMIT), ("b/config.yaml", LIMIT)];
    made("", &two).is_refused("several problems, with a/config.yaml and b/config.yaml");
    made("1.in 1.out", &two[..1]).is_refused("a/config.yaml: it describes only some");
    made("1.in 1.out config.yaml", &two[..1]).is_refused("a/config.yaml: it would be ignored");
    made("config.yaml problem.conf", &[]).is_refused("problem.conf lies beside it");
    made("1.in 1.out data.yml", &[]).is_refused("SYZOJ");
    made("1.in 1.out testdata.yaml", &[]).is_refused("`problem.yaml`");
    made("1.in 1.out grader.cpp", &[]).is_refused("grader.cpp");
    let lemon = made("day1.cdf data/a/1.in data/a/1.out", &[]);
    lemon.is_refused("day1.cdf: Lemon");
    lemon.is_refused_at("data/a", "day1.cdf: Lemon");
}

#[test]
fn a_link_may_not_leave_the_package() {
    let outside = made("1.in 1.ans v.cc", &[]);
    for (link, target) in
        [("data/secret/2.in", "1.in"), ("data/sample", ""), ("output_validators/v.cc", "v.cc")]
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
}

#[test]
fn a_program_among_bare_cases_is_noticed() {
    for (file, wanted) in [
        ("SPJ.cpp", "unknown"),
        ("a/chk.cc", "unknown"),
        ("interactor.py", "with none"),
        ("std.cpp", ""),
        ("checker.md", ""),
    ] {
        assert_eq!(
            said(&terms_of_bare_folder(&made(file, &[]).0, &[file.into()])),
            wanted,
            "{file}"
        );
    }
}
