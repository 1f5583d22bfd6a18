//! The first lines of a report: what is judged, and by which rules.

use super::call::Call;
use crate::base::limits::Limits;
use crate::base::text::printable;
use crate::exec::build_request::BuildRequest;
use crate::exec::language::Language;
use crate::model::comparison::{Comparison, Leeway};
use crate::model::rules::{Files, Rules};
use crate::plan::problem::attempt_path;
use crate::plan::Plan;

/// With the notes before it.
pub fn of_check(call: &Call, plan: &Plan) -> String {
    let mut text: String = plan.notes.iter().map(|note| format!("note: {note}\n")).collect();
    text += &printable(heading(call, plan).as_bytes());
    let problem = &plan.target.problem;
    let is_rust = plan.attempts[0].language().map_or(false, |language| language.name == "rust");
    if let (Some(judge), false, true) =
        (&problem.judge, problem.tables().holds("takes-rust"), is_rust)
    {
        text += &format!("\nnote: {judge} takes no Rust");
    }
    text
}

fn heading(call: &Call, plan: &Plan) -> String {
    let problem = &plan.target.problem;
    let mut title =
        problem.name.clone().or_else(|| call.options().text("cases")).unwrap_or_default();
    if let Some(judge) = &problem.judge {
        title = format!("{judge}: {title}");
    }
    for format in plan.target.format_arguments() {
        title += &format!(", format {format}");
    }
    let attempt = problem.judge.as_deref().map(attempt_path);
    if let Some(attempt) = attempt.filter(|file| problem.folder.join(file).is_file()) {
        if call.is_of_started_attempt(&plan.target) {
            title += &format!(", your {attempt}");
        } else if call.options().solutions.is_empty() {
            title += &format!(", our solution, as your {attempt} is not started");
        }
    }
    format!(
        "{title}  (limits: {}{}{})",
        limits_in_words(plan),
        plan.origin,
        other_rules_in_words(plan)
    )
}

/// Those that the attempts get. Where cases differ, it gives the range.
pub fn limits_in_words(plan: &Plan) -> String {
    let debug = plan.attempts[0].debug;
    let mut all_rules: Vec<&Rules> = plan.cases.iter().map(|(_, rules)| &**rules).collect();
    all_rules.extend(all_rules.is_empty().then_some(&*plan.rules));
    let of = |language: Option<&Language>| {
        let limits =
            all_rules.iter().map(|rules| rules.limits.of(language.map(|language| language.name)));
        let limits: Vec<Limits> =
            limits.map(|limits| if debug { limits.loosened() } else { limits }).collect();
        let (time, memory) = (
            range(&limits, |one| one.time.as_millis() as u64),
            range(&limits, |one| one.memory_mib),
        );
        format!("{time} ms, {memory} MiB")
    };
    let usual = of(None);
    let mut parts = Vec::new();
    for language in plan.attempts.iter().map(BuildRequest::language) {
        let (place, part) = match (of(language), language) {
            (own, Some(language)) if own != usual => {
                (parts.len(), format!("{own} for {}", language.title))
            }
            _ => (0, usual.clone()),
        };
        if !parts.contains(&part) {
            parts.insert(place, part);
        }
    }
    parts.join("; ") + if debug { ", loosened for debugging" } else { "" }
}

fn range(limits: &[Limits], figure: fn(&Limits) -> u64) -> String {
    let (least, most) = (
        limits.iter().map(figure).min().unwrap_or(0),
        limits.iter().map(figure).max().unwrap_or(0),
    );
    if least == most {
        least.to_string()
    } else {
        format!("{least} to {most}")
    }
}

/// Those that are not the default, each with a semicolon before it.
pub fn other_rules_in_words(plan: &Plan) -> String {
    let rules = plan.cases.first().map_or(&plan.rules, |(_, rules)| rules);
    let mut words = String::new();
    if rules.files != Files::default() {
        let input = rules.files.input.as_deref().unwrap_or("standard input");
        words +=
            &format!("; {input} to {}", rules.files.output.as_deref().unwrap_or("standard output"));
    }
    if rules.counts_declared_memory {
        words += "; NOIP's rules";
    }
    if let Some(interactor) = &rules.interactor {
        words += &format!("; interactor {}", interactor.source.file_name());
    }
    let mut comparisons: Vec<String> = Vec::new();
    let all_rules = plan.cases.iter().map(|(_, rules)| rules).chain([rules]);
    let mut last = None;
    for comparison in all_rules.filter_map(|rules| rules.comparison.as_ref()) {
        if last.replace(comparison) != Some(comparison) {
            comparisons.extend(
                Some(comparison_in_words(comparison)).filter(|title| !comparisons.contains(title)),
            );
        }
    }
    if comparisons != [comparison_in_words(&Comparison::Lines)] {
        words += &format!("; {}", comparisons.join(" or "));
    }
    words
}

fn comparison_in_words(comparison: &Comparison) -> String {
    match comparison {
        Comparison::Lines => String::from("lines"),
        Comparison::Words(Leeway { tolerance, ignore_case }) => {
            let tolerance =
                tolerance.map_or(String::new(), |tolerance| format!(", tolerance {tolerance:e}"));
            format!("words{tolerance}{}", if *ignore_case { ", any letter case" } else { "" })
        }
        Comparison::Stock(stock) => stock.title(),
        Comparison::Checker(checker) => format!("checker {}", checker.source.file_name()),
    }
}
