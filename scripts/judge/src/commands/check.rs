//! The step of check.sh: judges one attempt on a target's cases. check/results.sh reads what it sends.

mod advice;
mod cases;
mod scores;

use super::call::Call;
use super::detail;
use super::fingerprint::Trace;
use crate::base::error::{self, is_wrong_call, wrong_call};
use crate::base::fields::Fields;
use crate::base::system::caught_signal;
use crate::base::text::{indented, printable, printable_name};
use crate::exec::build_failure::{Failure, Status};
use crate::exec::build_request::BuildRequest;
use crate::model::case::{Case, Data};
use crate::model::verdict::{Mark, Verdict};
use crate::plan::Plan;
use crate::ruling::judge::{Test, Transcript};
use crate::ruling::validator::Opinion;
use cases::{CaseResult, Cases, Prepared};
use std::io;
use std::os::unix::ffi::OsStrExt;

/// The detail stands under the verdict's line in the report.
const DETAIL_INDENT: usize = 6;
/// The report shows no more failures than this in full.
const MOST_IN_FULL: usize = 3;

pub fn judge_attempt(call: &Call) -> io::Result<()> {
    match judge(call) {
        Ok(()) => Fields::default().add("end", "").send(),
        // A script that was started in the background ignores Ctrl-C, and learns of it only so.
        Err(error) if is_wrong_call(&error) || caught_signal() != 0 => {
            Fields::default().add("exit", error::report(&error).to_string()).send()
        }
        Err(error) => Err(error),
    }
}

fn judge(call: &Call) -> io::Result<()> {
    let plan = &call.plan(&call.target()?)?;
    let build = &plan.attempts[call.attempt];
    if plan.cases.is_empty() {
        return send_fault(
            "BAD",
            &format!("no cases: {} has no .in files", plan.place),
            &plan.obstacles.join("\n"),
        );
    }
    let program = match build.built() {
        Ok(program) => program,
        Err(failure) => return send_failed_build(call, plan, failure),
    };
    for note in build.notes() {
        send_text("build-note", &note)?;
    }
    let runner = call.start_runner()?;
    let judge = &plan.judge(&runner, program)?;
    if judge.program.sanitized && !build.debug {
        let limits = judge.attempt(&plan.rules).limits;
        send_text(
            "build-note",
            &format!("for its sanitizers, the limits are loosened to {limits}"),
        )?;
    }
    let validator = plan.validator.as_ref().map(BuildRequest::built).transpose()?;
    let cases = Cases { plan, judge, validator, results: Vec::new() };
    Check { call, plan, cases, left_out: Vec::new() }.judge_all()
}

fn send_text(key: &str, text: &str) -> io::Result<()> {
    Fields::default().add(key, printable(text.as_bytes())).send()
}

/// A failure that is no one case's.
fn send_fault(verdict: &str, reason: &str, detail: &str) -> io::Result<()> {
    let mut fields = Fields::default();
    fields.add("verdict", verdict).add("detail", indented(detail, DETAIL_INDENT));
    fields.add("fault", printable(reason.as_bytes())).send()
}

fn send_failed_build(call: &Call, plan: &Plan, failure: Failure) -> io::Result<()> {
    if failure.is_compile_error() {
        let rerun = call.again(&plan.target, &[]);
        send_text("score", "0")?;
        send_fault("CE", &failure.reason, &format!("{}rerun: {rerun}", failure.detail))
    } else if failure.status == Status::CannotTry && plan.attempts.len() == 1 {
        Err(failure.into())
    } else {
        send_fault("BAD", &failure.reason, "")
    }
}

struct Check<'a> {
    call: &'a Call,
    plan: &'a Plan,
    cases: Cases<'a>,
    /// Each as its name and the reason.
    left_out: Vec<String>,
}

impl Check<'_> {
    fn judge_all(mut self) -> io::Result<()> {
        let plan = self.plan;
        if let Some(doubt) = self.cases.doubt()? {
            return send_fault("BAD", doubt.reason(), "");
        }
        let fails_fast = self.call.options().has("fail-fast");
        let promises = Some(&plan.promises[..]).filter(|_| plan.target.problem.judge.is_some());
        for &place in &plan.chosen {
            let (case, rules) = &plan.cases[place];
            let mut fields = Fields::default();
            match self.cases.prepare(case, rules, promises, plan.leaves_out)? {
                Prepared::LeftOut(reason) => {
                    self.left_out.push(format!("{}: {reason}", case.name.to_string_lossy()));
                    fields.add("left-out", "").send()?;
                    continue;
                }
                _ if fails_fast
                    && self
                        .cases
                        .results
                        .last()
                        .map_or(false, |last| last.verdict != Verdict::Accepted) =>
                {
                    fields.add("skipped", "").send()?;
                    continue;
                }
                Prepared::Unusable(reason) => {
                    self.cases.results.push(CaseResult {
                        place,
                        verdict: Verdict::Bad,
                        mark: Mark::default(),
                        trace: Trace::Unsure,
                    });
                    fields
                        .add("verdict", Verdict::Bad.label())
                        .add("reason", printable(reason.as_bytes()));
                }
                Prepared::Ready { input, expected } => {
                    let test = Test {
                        rules,
                        input: &input,
                        expected: &expected,
                        full_marks: case.full_marks,
                    };
                    self.judge(place, test, &mut fields)?
                }
            }
            fields.add_bytes("group", &printable_name(case.group()));
            fields.add_bytes("case", &printable_name(case.name.as_bytes())).send()?;
        }
        self.sum_up()
    }

    fn judge(&mut self, place: usize, test: Test, fields: &mut Fields) -> io::Result<()> {
        let (plan, case) = (self.plan, &self.plan.cases[place].0);
        let is_one_case = !plan.target.is_whole() && plan.chosen.len() == 1;
        let transcript = match is_one_case {
            true => Transcript::Always,
            false if test.rules.interactor.is_some() && self.has_room_in_report() => {
                Transcript::OfFailure
            }
            false => Transcript::Never,
        };
        let judged = self.cases.judge.judge(test, transcript)?;
        let verdict = judged.ruling.verdict;
        fields.add("verdict", verdict.label());
        fields.add("ms", judged.outcome.cpu_time.as_millis().to_string());
        fields.add("kib", judged.outcome.peak_kib.to_string());

        let mut text = String::new();
        if verdict != Verdict::Accepted {
            fields.add("reason", printable(judged.ruling.reason.as_bytes()));
            if plan.target.problem.judge.is_some() && !plan.leaves_out {
                if let Opinion::Illegal(reason) =
                    self.cases.validate(test.rules, test.input, &plan.promises)?
                {
                    text += &format!("the validator rejects this input: {reason}\n");
                }
            }
            text += &detail::of_input(test.input, self.whereabouts(case), is_one_case);
        }
        text += &detail::of_run(&judged, is_one_case);
        if verdict != Verdict::Accepted {
            text += &advice::to_keep(self.call, plan, &judged.ruling);
            text += &format!(
                "rerun: {}\n",
                self.call.again(&plan.target, &["--case".into(), case.name.clone()])
            );
        }
        fields.add("detail", indented(&text, DETAIL_INDENT));
        self.cases.results.push(CaseResult {
            place,
            verdict,
            mark: judged.ruling.mark,
            trace: Trace::of(&judged),
        });
        Ok(())
    }

    fn has_room_in_report(&self) -> bool {
        self.plan.attempts.len() == 1 && self.cases.failures() < MOST_IN_FULL
    }

    /// Where the user finds a case's input.
    fn whereabouts(&self, case: &Case) -> Option<String> {
        match (&case.input, self.call.options().path("cases")) {
            (Data::Text(_), _) => None,
            (Data::File(path), given) => {
                Some(match (path.strip_prefix(self.call.request.scratch.join("unzipped")), given) {
                    (Ok(inside), Some(zip)) => {
                        format!("{}, in {}", inside.display(), zip.display())
                    }
                    _ => std::env::current_dir()
                        .ok()
                        .and_then(|here| path.strip_prefix(here).ok())
                        .unwrap_or(path)
                        .display()
                        .to_string(),
                })
            }
        }
    }

    fn sum_up(&self) -> io::Result<()> {
        let plan = self.plan;
        if let (Some(judge), Some(first)) = (&plan.target.problem.judge, self.left_out.first()) {
            if self.cases.results.is_empty() && !plan.target.is_whole() {
                return Err(wrong_call(format!("--case: {judge} never asks {first}")));
            } else if self.cases.results.is_empty() {
                send_fault("BAD", &format!("no cases: {judge} asks none of them ({first})"), "")?;
            }
            let (some, all) = (self.left_out.len(), plan.chosen.len());
            send_text(
                "note",
                &format!(
                    "left out {some} of {all} cases, which {judge} never asks, such as {first}"
                ),
            )?;
        }
        for obstacle in &plan.obstacles {
            send_fault("BAD", obstacle, "")?;
        }
        let scores = scores::of(&self.cases);
        if let Some(ruling) = scores.shortfall {
            send_fault(ruling.verdict.label(), &ruling.reason, "")?;
        }
        let mut fields = Fields::default();
        fields.add("score", scores.cell).add("score-lines", indented(&scores.lines, 0));
        let mistakes = advice::classic_mistakes(self.call, &self.cases);
        if plan.attempts.len() == 1 {
            fields.add("advice", indented(&advice::after(self.call, &self.cases, &mistakes)?, 0));
        } else {
            for mistake in &mistakes {
                fields.add("mistake", printable(mistake.title.as_bytes()));
                fields.add("note", printable(mistake.in_words().as_bytes()));
            }
            if let Some(legend) = scores.legend {
                fields.add("note", legend);
            }
        }
        fields.send()
    }
}
