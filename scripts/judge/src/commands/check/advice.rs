//! What check.sh suggests when an attempt has been judged.

use super::cases::{CaseResult, Cases, Prepared};
use crate::base::text::{command_line, printable};
use crate::commands::call::Call;
use crate::commands::fingerprint::{self, Mistake, Trace};
use crate::commands::script::Script;
use crate::model::verdict::Ruling;
use crate::model::verdict::Verdict::{Accepted, Bad, Crashed, OverMemory, OverTime, WrongAnswer};
use crate::plan::examples::Examples;
use crate::plan::Plan;
use std::io;
use std::os::unix::ffi::OsStrExt;

/// A line with the command that makes a hint's options the problem's own, if it has such a hint.
pub fn to_keep(call: &Call, plan: &Plan, ruling: &Ruling) -> String {
    match (ruling.near_miss, &plan.target.problem.name) {
        (Some(options), Some(name)) => {
            let command = command_line(&[call.path_of("new.sh").into(), name.into()]);
            format!("to keep that for this problem: {command} {options}\n")
        }
        _ => String::new(),
    }
}

/// Those whose stored fingerprint is like the attempt's. It must have met all of the problem's cases.
pub fn classic_mistakes(call: &Call, cases: &Cases) -> Vec<Mistake> {
    let target = &cases.plan.target;
    let is_whole =
        target.is_whole() && !call.options().has("fail-fast") && !call.options().has("cases");
    if !is_whole || cases.failures() == 0 {
        return Vec::new();
    }
    let name = |result: &CaseResult| printable(cases.plan.cases[result.place].0.name.as_bytes());
    let traces: Vec<(String, Trace)> =
        cases.results.iter().map(|result| (name(result), result.trace)).collect();
    fingerprint::mistakes_like(target, &traces)
}

/// Whole lines.
pub fn after(call: &Call, cases: &Cases, mistakes: &[Mistake]) -> io::Result<String> {
    if cases.has(&[WrongAnswer, OverTime, OverMemory, Crashed]) {
        let mut text = after_failure(call, cases)?;
        for mistake in mistakes {
            text += &format!(
                "note: {}:\n  {}\n  {}\n",
                mistake.evidence(),
                mistake.explanation,
                mistake.link
            );
        }
        Ok(text)
    } else if cases.has(&[Bad]) || cases.results.is_empty() || !cases.plan.obstacles.is_empty() {
        Ok(String::new())
    } else {
        after_pass(call, cases.plan)
    }
}

fn after_failure(call: &Call, cases: &Cases) -> io::Result<String> {
    let Plan { target, narrower_judges, attempts, .. } = cases.plan;
    let mut text = attempts[0].warnings();
    // A bad index or an overflow can cause any of these, but hardly an MLE.
    if let (Some(advice), true) =
        (attempts[0].debug_advice(), cases.has(&[WrongAnswer, OverTime, Crashed]))
    {
        text += &format!("note: {advice}\n");
    }
    let is_partial = !target.is_whole() || call.options().has("fail-fast");
    let mut judges: Vec<&str> = Vec::new();
    for (id, promises) in narrower_judges {
        if !asks_any(cases, promises, false)? && (is_partial || asks_any(cases, promises, true)?) {
            judges.push(id);
        }
    }
    if let Some(first) = judges.first() {
        text += &format!(
            "note: the failed cases are never asked at {}; if that is your judge, name it:\n",
            judges.join(", ")
        );
        text += &format!("  {}\n", call.again(&target.at_judge(first), &[]));
    }
    let problem = &target.problem;
    let is_free_to_choose =
        problem.judge.is_none() && target.is_whole() && problem.formats.len() > 1;
    if is_free_to_choose
        && !call.options().solutions.is_empty()
        && cases.failures() == cases.plan.cases.len()
    {
        text += &format!(
            "note: every case failed in the format {}; name your judge (see --list), or give --format one of: {}\n",
            target.format,
            problem.formats.join(", ")
        );
    }
    Ok(text)
}

/// Whether a judge with these promises may ask any of the cases that have passed, or that have failed.
fn asks_any(cases: &Cases, promises: &[String], has_passed: bool) -> io::Result<bool> {
    for result in cases.results.iter().filter(|result| (result.verdict == Accepted) == has_passed) {
        let (case, rules) = &cases.plan.cases[result.place];
        if !matches!(cases.prepare(case, rules, Some(promises), true)?, Prepared::LeftOut(_)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Says what a pass has not shown.
fn after_pass(call: &Call, Plan { target, rules, .. }: &Plan) -> io::Result<String> {
    let mut text = String::new();
    if call.is_of_main(target) || !target.is_whole() {
        return Ok(text);
    }
    if let Some(address) = target.problem.tables().get("address") {
        text += &format!("the judge's page: {address}\n");
    }
    let examples = Examples::of(&target.problem);
    let has_generator =
        examples.tool("stress.rs").is_some() || examples.find("generator")?.is_some();
    if has_generator && (rules.interactor.is_some() || examples.find("textbook")?.is_some()) {
        let command = call.command(Script::Stress, target, &[]);
        text += &format!("note: a pass shows only that these cases are right; try random inputs too: {command}\n");
    }
    Ok(text)
}
