//! Luogu's `config.yml`, which gives limits and a score to each case by its file's name.

use super::folder::Folder;
use super::kind::{own_folder, Candidate, Kind};
use super::section::{number, unknown_key, Section};
use super::{unsupported, Package};
use crate::base::document::{yaml, Node};
use crate::base::text::has_word;
use crate::model::case::{Case, FullMarks};
use crate::model::comparison::{Checker, Comparison};
use crate::model::scoring::{Group, Part, Rule, Scoring};
use crate::model::settings::Settings;
use crate::ruling::styles;
use std::collections::HashMap;
use std::io;

const KEYS: &str = "timeLimit memoryLimit score subtaskId isPretest";

pub const KIND: Kind = Kind { is_its_settings, describes: own_folder, read };

/// Hydro uses the same names. Luogu's top keys are file names, and none of Hydro's has a dot or a digit.
fn is_its_settings(file: &Candidate) -> bool {
    let is_file = |key: &str| key.contains(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
    let has_its_keys = |value: &Node| value.entries().iter().any(|(key, _)| has_word(KEYS, key));
    let describes_a_file =
        |(key, value): &(String, Node)| is_file(key) && (value.is_null() || has_its_keys(value));
    matches!(file.name, "config.yml" | "config.yaml")
        && match yaml::parse(&file.text()) {
            Ok(node) => node.entries().iter().any(describes_a_file),
            Err(_) => file.text().contains("timeLimit"),
        }
}

/// What the settings say of a case's score.
#[derive(Clone, Copy, Default)]
struct Worth {
    subtask: u64,
    score: Option<f64>,
}

fn read(folder: &Folder, file: &str) -> io::Result<Package> {
    let mut package = Package { title: format!("Luogu's {file}"), ..Package::default() };
    let node = &folder.yaml(file)?;
    package.cases = folder.paired("")?;
    let worths = describe_cases(Section { file, node }, &mut package.cases)?;
    add_scorings(&mut package, &worths);

    unsupported::refuse_graders(&folder.root, &folder.unused("")?)?;
    let checker = folder.program("checker.cpp")?.map(|source| Checker {
        source,
        style: Some(&styles::TESTLIB_AT_LUOGU),
        arguments: Vec::new(),
    });
    if folder.find("interactive_lib.cpp")?.is_some() {
        let lack = || {
            String::from("interactive_lib.cpp says that the problem is interactive, and checker.cpp is missing; give --interactor FILE")
        };
        package.settings.interactor = Some(checker.ok_or_else(lack));
    } else {
        package.settings.comparison = checker.map(|checker| Ok(Comparison::Checker(checker)));
    }
    package.testlib = package.settings.names_a_program().then_some(&styles::TESTLIB_AT_LUOGU);
    Ok(package)
}

/// Gives each case its limits. A name that no case has becomes a case with a fault.
fn describe_cases(config: Section, cases: &mut Vec<Case>) -> io::Result<Vec<Worth>> {
    let mut places = HashMap::new();
    for (place, case) in cases.iter().enumerate() {
        places.insert(case.input.name(), place);
        for answer in &case.answers {
            places.insert(answer.name(), place);
        }
    }
    let mut worths = vec![Worth::default(); cases.len()];
    for (name, node) in config.node.entries() {
        if node.text().is_some() {
            return Err(unknown_key(config.file, name));
        }
        let section = config.inner(node);
        section.allow(KEYS)?;
        let place = places.get(name).copied().unwrap_or(cases.len());
        if place == cases.len() {
            cases.push(Case::unusable(
                name,
                format!("{} lists {name}, which is in no case", config.file),
            ));
            worths.push(Worth::default());
        }
        let time = section.time("timeLimit", number)?;
        let memory_mib =
            section.limit("memoryLimit", |kib| Some((number(kib)? / 1024.0).ceil()))?;
        cases[place].settings =
            Settings { time, memory_mib, ..Settings::default() }.or(&cases[place].settings);
        let worth = &mut worths[place];
        worth.score = section.number("score")?.or(worth.score);
        worth.subtask = section.number("subtaskId")?.map_or(worth.subtask, |id| id as u64);
    }
    Ok(worths)
}

/// Only the site knows whether a subtask scores the sum of its cases or the worst of them. With no
/// subtasks, and no more than 100 in all, it is the sum.
fn add_scorings(package: &mut Package, worths: &[Worth]) {
    let (mut total, mut unstated, mut ids) = (0.0, 0, Vec::new());
    for worth in worths {
        total += worth.score.unwrap_or(0.0);
        unstated += usize::from(worth.score.is_none());
        if let Err(place) = ids.binary_search(&worth.subtask) {
            ids.insert(place, worth.subtask);
        }
    }
    let mut scoring = Scoring::default();
    for id in &ids {
        let name = if ids.len() > 1 { format!("subtask {id}") } else { String::new() };
        scoring.add(Group { name, ..Group::default() });
    }
    let mut left = f64::max(100.0 - total, 0.0);
    for (place, worth) in worths.iter().enumerate() {
        let score = worth.score.unwrap_or_else(|| {
            let share = (left / unstated as f64).floor();
            (left, unstated) = (left - share, unstated - 1);
            share
        });
        package.cases[place].full_marks = FullMarks::of_worth(score);
        scoring.groups[ids.partition_point(|&id| id < worth.subtask)]
            .parts
            .push(Part::Case(place, score));
    }
    let mut readings = vec![(Rule::Sum, "if a subtask scores the sum of its cases")];
    if ids.len() > 1 || total > 100.0 {
        readings.push((Rule::Min, "if a subtask scores its worst case"));
    }
    for (rule, condition) in readings {
        let mut reading = Scoring { condition, ..scoring.clone() };
        reading.groups.iter_mut().for_each(|group| group.rule = rule);
        reading.add_total();
        package.scorings.push(reading);
    }
}
