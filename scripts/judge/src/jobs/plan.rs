//! The first job of every script. It refuses a wrong call before anything has run, and orders the
//! builds. For each run it leaves a file in `plans/`, with what the shell needs; see lib/plan.sh.

use super::export;
use crate::build::{Order, Role};
use crate::call::{Call, Script};
use crate::error::wrong_call;
use crate::fields::Fields;
use crate::limits::Limits;
use crate::plan::rules::Rules;
use crate::plan::runs::{floor, Run};
use crate::plan::terms::{Comparison, Source};
use crate::plan::{data, Plan};
use crate::problem::roles::Examples;
use crate::problem::summary;
use crate::stress;
use crate::text::{indented, printable, printable_name};
use std::os::unix::ffi::OsStrExt;
use std::{fs, io, thread};

pub fn write_plans(call: &Call) -> io::Result<()> {
    let mut runs = Run::all(call)?;
    if call.script == Script::Bench {
        floor(call).place()?;
        if call.options.names.is_empty() {
            runs.retain(|run| !call.options.has("runner") && has_benchmark(run));
        }
    }
    let mut plans = Vec::new();
    if call.options.has("list") {
        plans.push(Fields::default());
        let time_of = |run: &Run| {
            let time = data::own_suite(call, run.problem.name.as_deref())
                .ok()
                .and_then(|suite| suite.terms.time);
            time.map_or(String::new(), |time| time.as_millis().to_string())
        };
        plans[0].add("listing", indented(&summary::listing(&runs, &time_of), 0));
    } else {
        for run in &runs {
            let mut fields = fields_of(call, run)?;
            fields.flag("is-alone", are_of_one_problem(&runs));
            plans.push(fields);
        }
    }
    let folder = call.scratch.join("plans");
    fs::create_dir_all(&folder)?;
    for (number, mut fields) in (1..).zip(plans) {
        fields
            .add("processors", thread::available_parallelism().map_or(1, usize::from).to_string());
        fs::write(folder.join(format!("{number:06}")), fields.0)?;
    }
    Ok(())
}

/// Whether they are the formats of one problem.
fn are_of_one_problem(runs: &[Run]) -> bool {
    runs.iter()
        .skip(1)
        .all(|run| run.problem.name == runs[0].problem.name && run.format != runs[0].format)
}

fn has_benchmark(run: &Run) -> bool {
    let has_one = Examples::of(&run.problem).tool("bench.rs").is_some();
    if let (false, Some(name)) = (has_one, &run.problem.name) {
        eprintln!("skipping {name}: add problems/{name}/examples/bench.rs to measure it");
    }
    has_one
}

fn fields_of(call: &Call, run: &Run) -> io::Result<Fields> {
    let mut fields = Fields::default();
    fields.add("run", run.name());
    fields.add("folder", &run.problem.folder);
    fields.add("format", &run.format);
    let examples = Examples::of(&run.problem);
    let tool = |name: &str, purpose: &str| -> io::Result<Order> {
        let path =
            examples.tool(&format!("{name}.rs")).ok_or_else(|| examples.missing(name, purpose))?;
        Ok(Order::new(Role::Tool, &Source::at(&path), &call.scratch))
    };
    let mut orders = Vec::new();
    match call.script {
        Script::Check => {
            let plan = Plan::new(call, run.clone())?;
            add_report(&mut fields, call, &plan)?;
            orders = if plan.cases.is_empty() { Vec::new() } else { plan.orders() };
        }
        Script::Run => orders = Plan::new(call, run.clone())?.orders(),
        Script::Stress => {
            let plan = Plan::new(call, run.clone())?;
            stress::Request::of(call, &plan)?;
            orders = plan.orders();
        }
        Script::Bench => {
            orders.push(tool("bench", "which lists the workloads")?);
            // A workload may be in any format.
            for run in run.in_each_format() {
                orders.extend(Plan::new(call, run)?.orders());
            }
        }
        Script::Export => export::prepare(call, run, &mut fields)?,
        Script::Explain => {
            orders.push(tool("explain", "which traces the search")?);
            let sample = run
                .cases()
                .join(format!("{}.in", run.problem.settings().get("sample").unwrap_or("sample")));
            fields.add(
                "sample",
                if sample.is_file() { sample } else { run.cases().join("sample.in") },
            );
            fields.add("svg", call.options.path("svg").unwrap_or("".as_ref()));
        }
        Script::Lessons if !run.problem.folder.join("lessons").is_dir() => {
            return Err(wrong_call(format!(
                "{} has no lessons",
                run.problem.name.as_deref().unwrap_or("")
            )));
        }
        Script::Lessons => {
            orders.push(tool("lessons", "which lists the inputs")?);
            orders.extend(run.ladder(call));
        }
    }
    for order in &orders {
        order.place()?;
        if order.role == Role::Tool {
            fields.add("tool", &order.source.path).add("tool-work", order.work());
        }
    }
    Ok(fields)
}

fn add_report(fields: &mut Fields, call: &Call, plan: &Plan) -> io::Result<()> {
    fields.add("case-count", super::cases::chosen(call, plan)?.len().to_string());
    fields.flag("has-scores", plan.scoring.is_some() && plan.run.case.is_none());
    for solution in &call.options.solutions {
        fields.add_bytes("solution", &printable_name(solution.as_os_str().as_bytes()));
    }
    let mut heading: String =
        plan.notes.iter().map(|note| format!("note: {}\n", printable(note.as_bytes()))).collect();
    heading += &printable(self::heading(call, plan).as_bytes());
    let problem = &plan.run.problem;
    let is_rust = plan.attempts[0].language().map_or(false, |language| language.name == "rust");
    if let (Some(judge), false, true) =
        (&problem.judge, problem.settings().holds("takes-rust"), is_rust)
    {
        heading += &format!("\nnote: {judge} takes no Rust");
    }
    fields.add("heading", heading);
    Ok(())
}

fn heading(call: &Call, plan: &Plan) -> String {
    let problem = &plan.run.problem;
    let mut title = problem.name.clone().or_else(|| call.options.text("cases")).unwrap_or_default();
    if let Some(judge) = &problem.judge {
        title = format!("{judge}: {title}");
    }
    for format in plan.run.format_arguments() {
        title += &format!(", format {format}");
    }
    format!(
        "{title}  (limits: {}{}{})",
        limits_in_words(plan),
        other_rules_in_words(plan),
        plan.origin
    )
}

/// Those that the attempts get. Where cases differ, it gives the range.
pub fn limits_in_words(plan: &Plan) -> String {
    let debug = plan.attempts[0].debug;
    let mut all_rules: Vec<&Rules> = plan.cases.iter().map(|(_, rules)| &**rules).collect();
    all_rules.extend(all_rules.is_empty().then_some(&*plan.rules));
    let of = |language| {
        let limits = all_rules.iter().map(|rules| rules.limits.of(language));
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
    for language in plan.attempts.iter().map(Order::language) {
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

/// Those that no option or manifest of the user's has named.
fn other_rules_in_words(plan: &Plan) -> String {
    let rules = plan.cases.first().map_or(&plan.rules, |(_, rules)| rules);
    let file_name = |source: &Source| {
        source.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    };
    let mut words = String::new();
    if !rules.counts_declared_memory && rules.files != Default::default() {
        let input = rules.files.input.as_deref().unwrap_or("standard input");
        words +=
            &format!("; {input} to {}", rules.files.output.as_deref().unwrap_or("standard output"));
    }
    if let Some(interactor) = &rules.interactor {
        words += &format!("; interactor {}", file_name(&interactor.source));
    }
    match &rules.comparison {
        Comparison::Stock(stock) => words += &format!("; {}", stock.title()),
        Comparison::Checker(checker) if checker.source.is_from_data => {
            words += &format!("; checker {}", file_name(&checker.source))
        }
        _ => {}
    }
    words
}
