//! The job of check.sh: judges one attempt on a run's cases. check/results.sh reads what it sends.

use super::{advice, detail};
use crate::build::{Failure, Order, Status};
use crate::call::Call;
use crate::error::{self, is_wrong_call, wrong_call};
use crate::fields::Fields;
use crate::plan::case::{Case, Data};
use crate::plan::rules::Rules;
use crate::plan::Plan;
use crate::process::caught_signal;
use crate::ruling::court::Court;
use crate::ruling::referee::{Referee, Transcript};
use crate::ruling::score::Mark;
use crate::ruling::validator::Opinion;
use crate::ruling::verdict::Verdict;
use crate::text::{cleaned, indented, printable, printable_name, some_of};
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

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

/// The places in the plan of the cases that the call asks for.
pub fn chosen(call: &Call, plan: &Plan) -> io::Result<Vec<usize>> {
    let places = 0..plan.cases.len();
    let wanted = match &plan.run.case {
        Some(wanted) => Path::new(wanted),
        None => return Ok(places.collect()),
    };
    // A case is known by its name, and by its input's.
    let names = |place: usize| {
        let case = &plan.cases[place].0;
        [case.name.clone().into(), Path::new(&case.name).with_file_name(case.input.name())]
    };
    let found: Vec<usize> =
        places.clone().filter(|&place| names(place).iter().any(|name| name == wanted)).collect();
    if !found.is_empty() {
        return Ok(found);
    }
    let in_groups = places.filter(|&place| names(place).iter().any(|name| name.ends_with(wanted)));
    let likely: Vec<String> =
        in_groups.map(|place| plan.cases[place].0.name.to_string_lossy().into()).collect();
    let cases = plan.run.cases();
    let folder = call
        .options
        .path("cases")
        .unwrap_or_else(|| cases.strip_prefix(&call.root).unwrap_or(&cases));
    let advice =
        if likely.is_empty() { String::new() } else { format!("; it has {}", some_of(&likely, 5)) };
    Err(wrong_call(format!(
        "--case: {} has no case {}{advice}",
        folder.display(),
        wanted.display()
    )))
}

fn judge(call: &Call) -> io::Result<()> {
    let plan = Plan::of_call(call)?;
    let order = &plan.attempts[call.attempt];
    if plan.cases.is_empty() {
        return send_fault("BAD", &plan.no_cases, "");
    }
    let attempt = match order.fetch() {
        Ok(attempt) => attempt,
        Err(failure) => return send_failed_build(call, &plan, failure),
    };
    for note in order.notes() {
        send_text("build-note", &note)?;
    }
    let runner = call.start_runner()?;
    let court = Court::open(&plan, &runner, attempt)?;
    if court.attempt.sanitized && !order.debug {
        send_text(
            "build-note",
            &format!(
                "for its sanitizers, the limits are loosened to {}",
                court.limits(&plan.rules)
            ),
        )?;
    }
    let session = Session {
        call,
        plan: &plan,
        order,
        court: &court,
        verdicts: Vec::new(),
        left_out: Vec::new(),
    };
    session.judge_all(&chosen(call, &plan)?)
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
        let rerun = plan.command(call, call.typed.as_ref(), None, &[]);
        send_fault("CE", &failure.reason, &format!("{}rerun: {rerun}", failure.detail))
    } else if failure.status == Status::CannotTry && plan.attempts.len() == 1 {
        Err(failure.into_error())
    } else {
        send_fault("BAD", &failure.reason, "")
    }
}

pub struct Session<'a> {
    pub call: &'a Call,
    pub plan: &'a Plan,
    pub order: &'a Order,
    pub court: &'a Court<'a>,
    /// For each case that has been judged: its place in the plan, and how it went.
    pub verdicts: Vec<(usize, Verdict, Mark)>,
    /// Each as its name and the reason.
    left_out: Vec<String>,
}

/// What becomes of a case before the attempt sees it.
pub enum Prepared {
    Ready { input: Vec<u8>, expected: Vec<u8> },
    LeftOut(String),
    Unusable(String),
}

impl Session<'_> {
    fn judge_all(mut self, places: &[usize]) -> io::Result<()> {
        if let Some(doubt) = self.doubt(places)? {
            return send_fault("BAD", doubt, "");
        }
        let fails_fast = self.call.options.has("fail-fast");
        for &place in places {
            let (case, rules) = &self.plan.cases[place];
            let promises =
                Some(&self.plan.promises[..]).filter(|_| self.plan.run.problem.judge.is_some());
            let mut fields = Fields::default();
            match self.prepare(case, rules, promises, self.plan.leaves_out)? {
                Prepared::LeftOut(reason) => {
                    self.left_out.push(format!("{}: {reason}", case.name.to_string_lossy()));
                    fields.add("left-out", "").send()?;
                    continue;
                }
                _ if fails_fast
                    && self.verdicts.last().map_or(false, |last| last.1 != Verdict::Accepted) =>
                {
                    fields.add("skipped", "").send()?;
                    continue;
                }
                Prepared::Unusable(reason) => {
                    self.verdicts.push((place, Verdict::Bad, Mark::default()));
                    fields
                        .add("verdict", Verdict::Bad.label())
                        .add("reason", printable(reason.as_bytes()));
                }
                Prepared::Ready { input, expected } => {
                    self.judge(place, &input, &expected, &mut fields)?
                }
            }
            fields.add_bytes("group", &printable_name(case.group()));
            fields.add_bytes("case", &printable_name(case.name.as_bytes())).send()?;
        }
        self.sum_up(places.len())
    }

    pub fn failures(&self) -> usize {
        self.verdicts.iter().filter(|(_, verdict, _)| *verdict != Verdict::Accepted).count()
    }

    fn referee<'b>(&'b self, case: &Case, rules: &'b Rules) -> Referee<'b> {
        Referee { full_points: case.full_points, ..self.court.referee(rules) }
    }

    /// Why the checker's word cannot be taken, if it rejects junk on none of the run's cases.
    fn doubt(&self, first: &[usize]) -> io::Result<Option<&'static str>> {
        let mut doubt = None;
        let others = (0..self.plan.cases.len()).filter(|_| first.len() < self.plan.cases.len());
        for (case, rules) in
            first.iter().copied().chain(others).map(|place| &self.plan.cases[place])
        {
            if let Some(Ok((input, expected))) = rules.has_judging_program().then(|| case.read()) {
                doubt = self.referee(case, rules).doubt(&cleaned(&input, true), &expected)?;
                if doubt.is_none() {
                    break;
                }
            }
        }
        Ok(doubt)
    }

    /// With `promises`, the input gets the line ends that they allow. With `leaves_out` as well, an
    /// input that breaks them is left out.
    pub fn prepare(
        &self,
        case: &Case,
        rules: &Rules,
        promises: Option<&[String]>,
        leaves_out: bool,
    ) -> io::Result<Prepared> {
        let (saved, expected) = match case.read() {
            Ok(files) => files,
            Err(reason) => return Ok(Prepared::Unusable(reason)),
        };
        let mut input = cleaned(&saved, true).into_owned();
        let has_crlf = input.contains(&b'\r');
        if let Some(promises) = promises.filter(|_| leaves_out || has_crlf) {
            let mut opinion = self.court.validate(rules, &input, promises)?;
            if has_crlf && opinion != Opinion::Legal {
                let with_lf = cleaned(&saved, false).into_owned();
                opinion = self.court.validate(rules, &with_lf, promises)?;
                input = if opinion == Opinion::Legal { with_lf } else { input };
            }
            match opinion {
                Opinion::Illegal(reason) if leaves_out => return Ok(Prepared::LeftOut(reason)),
                Opinion::Failed(reason) => {
                    return Ok(Prepared::Unusable(format!("{}: {reason}", case.input.name())))
                }
                _ => {}
            }
        }
        Ok(Prepared::Ready { input, expected })
    }

    fn judge(
        &mut self,
        place: usize,
        input: &[u8],
        expected: &[u8],
        fields: &mut Fields,
    ) -> io::Result<()> {
        let (case, rules) = &self.plan.cases[place];
        let is_one_case = self.plan.run.case.is_some();
        let transcript = match is_one_case {
            true => Transcript::Always,
            false if rules.interactor.is_some() && self.has_room_in_report() => {
                Transcript::OfFailure
            }
            false => Transcript::Never,
        };
        let judged = self.referee(case, rules).judge(input, expected, transcript)?;
        let verdict = judged.ruling.verdict;
        fields.add("verdict", verdict.label());
        fields.add("ms", judged.outcome.cpu_time.as_millis().to_string());
        fields.add("kib", judged.outcome.peak_kib.to_string());

        let mut text = String::new();
        if verdict != Verdict::Accepted {
            fields.add("reason", printable(judged.ruling.reason.as_bytes()));
            if let (true, false) = (self.plan.run.problem.judge.is_some(), self.plan.leaves_out) {
                if let Opinion::Illegal(reason) =
                    self.court.validate(rules, input, &self.plan.promises)?
                {
                    text += &format!("the validator rejects this input: {reason}\n");
                }
            }
            text += &detail::of_input(input, self.whereabouts(case), is_one_case);
        }
        text += &detail::of_run(&judged, is_one_case);
        if verdict != Verdict::Accepted {
            let more: [OsString; 2] = ["--case".into(), case.name.clone()];
            text += &format!(
                "rerun: {}\n",
                self.plan.command(self.call, self.call.typed.as_ref(), None, &more)
            );
        }
        fields.add("detail", indented(&text, DETAIL_INDENT));
        self.verdicts.push((place, verdict, judged.ruling.mark));
        Ok(())
    }

    fn has_room_in_report(&self) -> bool {
        self.plan.attempts.len() == 1 && self.failures() < MOST_IN_FULL
    }

    /// Where the user finds a case's input.
    fn whereabouts(&self, case: &Case) -> Option<String> {
        match (&case.input, self.call.options.path("cases")) {
            (Data::Text(_), _) => None,
            (Data::File(path), given) => {
                Some(match (path.strip_prefix(self.call.scratch.join("unzipped")), given) {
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

    fn sum_up(&self, count: usize) -> io::Result<()> {
        if let (Some(judge), Some(first)) = (&self.plan.run.problem.judge, self.left_out.first()) {
            if self.plan.run.case.is_some() {
                return Err(wrong_call(format!("--case: {judge} never asks {first}")));
            } else if self.verdicts.is_empty() {
                send_fault("BAD", &format!("no cases: {judge} asks none of them ({first})"), "")?;
            }
            send_text(
                "note",
                &format!(
                    "left out {} of {count} cases, which {judge} never asks, such as {first}",
                    self.left_out.len()
                ),
            )?;
        }
        if let (Some(scoring), None) = (&self.plan.scoring, &self.plan.run.case) {
            let mut marks = vec![Mark::default(); self.plan.cases.len()];
            for &(place, _, mark) in &self.verdicts {
                marks[place] = mark;
            }
            let board = scoring.add_up(&marks);
            if !board.is_full && self.failures() == 0 {
                send_fault(
                    "WA",
                    "every case is accepted, but less than full marks is no pass",
                    "",
                )?;
            }
            for line in &board.subtasks {
                send_text("subtask", line)?;
            }
            Fields::default().add("score", &board.total).add("out-of", &board.out_of).send()?;
        }
        if self.plan.attempts.len() == 1 {
            Fields::default().add("advice", indented(&advice::after(self)?, 0)).send()?;
        }
        Ok(())
    }
}
