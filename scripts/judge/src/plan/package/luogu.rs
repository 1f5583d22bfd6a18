//! Luogu's `config.yml`, which gives limits and a score to each case by its file's name.

use super::folder::{split_path, Folder};
use super::settings::{has_word, number, Settings};
use super::{strays, Package};
use crate::document::Node;
use crate::plan::case::{Case, Data};
use crate::plan::terms::{Checker, Comparison, Interactor, Scale, Style, Terms};
use crate::ruling::score::{Group, Part, Rule, Scoring};
use std::collections::HashMap;
use std::io;

pub const KEYS: &str = "timeLimit memoryLimit score subtaskId isPretest";

/// Its top keys are file names, and none of Hydro's has a dot or a digit.
pub fn is_its(node: &Node) -> bool {
    let is_file = |key: &str| key.contains(|symbol: char| symbol == '.' || symbol.is_ascii_digit());
    let has_its_keys = |value: &Node| value.entries().iter().any(|(key, _)| has_word(KEYS, key));
    node.entries()
        .iter()
        .any(|(key, value)| is_file(key) && (value.is_null() || has_its_keys(value)))
}

/// What the settings say of a case's score.
#[derive(Clone, Copy, Default)]
struct Worth {
    subtask: u64,
    score: Option<f64>,
}

pub fn read(folder: &Folder, file: &str, node: &Node) -> io::Result<Package> {
    let start = split_path(file).0;
    let mut package = Package { title: format!("Luogu's {file}"), ..Package::default() };
    package.cases = folder.paired(start)?;
    let worths = describe_cases(Settings { file, node }, &mut package.cases)?;
    add_scoring(&mut package, &worths);

    let unused = folder.unused(start)?;
    strays::refuse_graders(&folder.root, &unused)?;
    let is_interactive = folder.find(&format!("{start}interactive_lib.cpp"))?.is_some();
    let checker = folder.program(&format!("{start}checker.cpp"))?.map(|source| Checker {
        source,
        style: Some(Style::Testlib),
        arguments: Vec::new(),
        scale: Scale::Fraction,
    });
    match checker {
        Some(checker) if is_interactive => {
            package.terms.interactor = Some(Interactor::Program(checker));
        }
        Some(checker) => package.terms.comparison = Some(Comparison::Checker(checker)),
        None => {
            let lines = Terms { comparison: Some(Comparison::Lines), ..Terms::default() };
            package.terms = strays::terms(&folder.root, &unused).or(&lines);
        }
    }
    package.unused = folder.unused(start)?;
    Ok(package)
}

/// Gives each case its limits. A name that no case has becomes a case with a fault.
fn describe_cases(config: Settings, cases: &mut Vec<Case>) -> io::Result<Vec<Worth>> {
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
            return Err(super::settings::unknown_key(config.file, name));
        }
        let settings = config.inner(node);
        settings.allow(KEYS)?;
        let place = places.get(name).copied().unwrap_or(cases.len());
        if place == cases.len() {
            let mut case = Case::new(name, Data::Text(String::new()), Vec::new());
            case.fault = Some(format!("{} lists {name}, which is in no case", config.file));
            cases.push(case);
            worths.push(Worth::default());
        }
        let time = settings.time("timeLimit", number)?;
        let memory_mib =
            settings.limit("memoryLimit", |kib| Some((number(kib)? / 1024.0).ceil()))?;
        cases[place].terms = Terms { time, memory_mib, ..Terms::default() }.or(&cases[place].terms);
        let worth = &mut worths[place];
        worth.score = settings.number("score")?.or(worth.score);
        worth.subtask = settings.number("subtaskId")?.map_or(worth.subtask, |id| id as u64);
    }
    Ok(worths)
}

/// Only the site knows how a subtask is scored. If the scores add up to more than 100, and each
/// subtask's cases repeat one score, that is taken for the subtask's own.
fn add_scoring(package: &mut Package, worths: &[Worth]) {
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
    let (mut left, mut is_repeated) = (f64::max(100.0 - total, 0.0), true);
    for (place, worth) in worths.iter().enumerate() {
        let score = worth.score.unwrap_or_else(|| {
            let share = (left / unstated as f64).floor();
            (left, unstated) = (left - share, unstated - 1);
            share
        });
        package.cases[place].full_points = (score > 0.0).then_some(score);
        let parts = &mut scoring.groups[ids.partition_point(|&id| id < worth.subtask)].parts;
        is_repeated &= !matches!(parts.last(), Some(&Part::Case(_, other)) if other != score);
        parts.push(Part::Case(place, score));
    }
    let is_bundled = total > 100.0 && is_repeated;
    if is_bundled {
        scoring.groups.iter_mut().for_each(|group| group.rule = Rule::Min);
    }
    if is_bundled || ids.len() > 1 {
        let rule = if is_bundled { "its worst case" } else { "the sum of its cases" };
        package
            .notes
            .push(format!("only Luogu's site knows a subtask's rule; here it scores {rule}"));
    }
    scoring.add_total();
    package.scoring = Some(scoring);
}
