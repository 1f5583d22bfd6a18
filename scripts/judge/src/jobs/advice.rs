//! What check.sh suggests when an attempt has been judged.

use super::cases::{Prepared, Session};
use crate::problem::roles::Examples;
use crate::ruling::verdict::Verdict::{
    self, Accepted, Bad, Crashed, OverMemory, OverTime, WrongAnswer,
};
use std::io;
use std::path::PathBuf;

/// Whole lines.
pub fn after(session: &Session) -> io::Result<String> {
    if has(session, &[WrongAnswer, OverTime, OverMemory, Crashed]) {
        after_failure(session)
    } else if has(session, &[Bad]) || session.verdicts.is_empty() {
        Ok(String::new())
    } else {
        after_pass(session)
    }
}

fn has(session: &Session, verdicts: &[Verdict]) -> bool {
    session.verdicts.iter().any(|(_, verdict, _)| verdicts.contains(verdict))
}

fn after_failure(session: &Session) -> io::Result<String> {
    let Session { call, plan, order, .. } = session;
    let mut text = order.warnings();
    // A bad index or an overflow can cause any of these, but hardly an MLE.
    if let (Some(advice), true) =
        (order.debug_advice(), has(session, &[WrongAnswer, OverTime, Crashed]))
    {
        text += &format!("note: {advice}\n");
    }
    let mut judges: Vec<&str> = Vec::new();
    for (id, promises) in &plan.narrower_judges {
        let is_partial = plan.run.case.is_some() || call.options.has("fail-fast");
        if !asks_any(session, promises, false)?
            && (is_partial || asks_any(session, promises, true)?)
        {
            judges.push(id);
        }
    }
    if let Some(first) = judges.first() {
        text += &format!(
            "note: the failed cases are never asked at {}; if that is your judge, name it:\n",
            judges.join(", ")
        );
        text += &format!("  {}\n", plan.command(call, call.typed.as_ref(), Some(first), &[]));
    }
    let problem = &plan.run.problem;
    let is_free_to_choose =
        problem.judge.is_none() && plan.run.case.is_none() && problem.formats.len() > 1;
    if is_free_to_choose
        && !call.options.solutions.is_empty()
        && session.failures() == plan.cases.len()
    {
        text += &format!(
            "note: every case failed in the format {}; name your judge (see --list), or give --format one of: {}\n",
            plan.run.format,
            problem.formats.join(", ")
        );
    }
    Ok(text)
}

/// Whether a judge with these promises may ask any of the cases that have passed, or that have failed.
fn asks_any(session: &Session, promises: &[String], has_passed: bool) -> io::Result<bool> {
    for (place, ..) in
        session.verdicts.iter().filter(|(_, verdict, _)| (*verdict == Accepted) == has_passed)
    {
        let (case, rules) = &session.plan.cases[*place];
        if !matches!(session.prepare(case, rules, Some(promises), true)?, Prepared::LeftOut(_)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Says what a pass has not shown.
fn after_pass(Session { call, plan, .. }: &Session) -> io::Result<String> {
    let mut text = String::new();
    if call.options.solutions.is_empty() || plan.run.case.is_some() {
        return Ok(text);
    }
    if let Some(address) = plan.run.problem.settings().get("address") {
        text += &format!("the judge's page: {address}\n");
    }
    let examples = Examples::of(&plan.run.problem);
    let has_generator =
        examples.tool("stress.rs").is_some() || examples.find("generator")?.is_some();
    if has_generator && (plan.rules.interactor.is_some() || examples.find("textbook")?.is_some()) {
        // The user may have called check.sh through a link.
        let (beside, ours) = (
            PathBuf::from(&call.typed).with_file_name("stress.sh"),
            call.root.join("scripts/stress.sh"),
        );
        let script =
            if beside.canonicalize().ok() == ours.canonicalize().ok() { beside } else { ours };
        let command = plan.command(call, &script, None, &[]);
        text += &format!("note: a pass shows only that these cases are right; try random inputs too: {command}\n");
    }
    Ok(text)
}
