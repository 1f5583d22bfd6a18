//! Runs an attempt on one input, and rules on it.

use super::checker::Hearing;
use super::compare::{difference_of_lines, difference_of_words, near_miss, same_answer};
use super::court::Court;
use super::crash::{self, fault_of_run};
use super::files::{prepare_folder, Traces};
use super::helper::Helpers;
use super::verdict::{Ruling, Verdict};
use super::{interactor, probe};
use crate::build::Program;
use crate::limits::{Bounds, Limits};
use crate::plan::rules::Rules;
use crate::plan::terms::{Checker, Comparison, Style};
use crate::process::{self, Ending, Measured, Outcome};
use crate::text::cleaned;
use std::io;

#[derive(Clone, Copy)]
pub struct Referee<'a> {
    pub court: &'a Court<'a>,
    pub rules: &'a Rules,
    /// The attempt's.
    pub limits: Limits,
    /// What the case is worth, if a package says.
    pub full_points: Option<f64>,
}

/// How much of a dialogue is worth having.
#[derive(Clone, Copy, PartialEq)]
pub enum Transcript {
    Never,
    OfFailure,
    Always,
}

pub struct Judged {
    pub outcome: Outcome,
    pub ruling: Ruling,
    /// Of an interactive case, if it was asked for.
    pub transcript: Option<String>,
}

impl<'a> Referee<'a> {
    pub fn helpers(&self) -> Helpers<'a> {
        Helpers::new(self.court.runner, self.limits)
    }

    /// The attempt's limits, with what its language's runtime takes for itself.
    pub fn measured_limits(&self) -> Limits {
        let runtime_mib = self.court.attempt.language.map_or(0, |language| language.runtime_mib);
        Limits { memory_mib: self.limits.memory_mib + runtime_mib, ..self.limits }
    }

    /// The attempt's bounds, with no more stack than the system allows.
    pub fn bounds(&self) -> Bounds {
        let stack_mib = self.limits.memory_mib.min(process::most_stack_mib());
        Bounds { stack_mib, ..Bounds::of(self.measured_limits()) }
    }

    /// `saved` is the expected answer as its file has it.
    pub fn judge(&self, input: &[u8], saved: &[u8], transcript: Transcript) -> io::Result<Judged> {
        if let Some(interactor) = &self.rules.interactor {
            return interactor::judge(self, interactor, input, saved, transcript);
        }
        let (runner, files) = (self.court.runner, &self.rules.files);
        let run = self.start(input, self.bounds())?;
        let printed = runner.stdout()?;
        let traces = Traces::of_last_run(runner, files);
        let hint = traces.hint(files, !printed.is_empty());
        let missing = traces.missing_answer(files);
        let answer =
            if files.output.is_some() { traces.answer.unwrap_or_default() } else { printed };

        // This must come before the next run, which frees the room that this one has taken.
        let is_exact = run.status.success() && missing.is_none() && answer == saved;
        let disk_fault = if is_exact { None } else { runner.disk_fault() };
        let (outcome, fault) = self.fault_of(run, answer, Some(input))?;
        let mut ruling =
            match disk_fault.map(|reason| Verdict::Bad.because(reason)).or(fault).or(missing) {
                Some(ruling) => ruling,
                None => self.compare(input, &outcome.stdout, saved)?,
            };
        if !matches!(ruling.verdict, Verdict::Accepted | Verdict::Bad) {
            ruling.reason += &hint;
        }
        Ok(Judged { outcome, ruling, transcript: None })
    }

    fn start(&self, input: &[u8], bounds: Bounds) -> io::Result<Measured> {
        let stdin = prepare_folder(self.court.runner, &self.rules.files, input)?;
        self.court.runner.measure(self.court.attempt.command(self.limits), stdin, Some(bounds))
    }

    /// What was wrong with a run, whatever it printed. Given the input, it may run the attempt again.
    pub fn fault_of(
        &self,
        run: Measured,
        output: Vec<u8>,
        input: Option<&[u8]>,
    ) -> io::Result<(Outcome, Option<Ruling>)> {
        let crash = self.diagnose(&run, input)?;
        let outcome = run.outcome(Some(self.measured_limits()), output);
        let fault =
            self.too_much_declared().or(crash).or_else(|| fault_of_run(&outcome, self.limits));
        Ok((outcome, fault))
    }

    fn too_much_declared(&self) -> Option<Ruling> {
        let mib =
            self.court.attempt.declared_bytes.filter(|_| self.rules.counts_declared_memory)? >> 20;
        let limit = self.limits.memory_mib;
        (mib >= limit).then(|| {
            Verdict::OverMemory.because(format!(
                "its global arrays take {mib} MiB of the {limit} allowed; NOIP counts them, used or not"
            ))
        })
    }

    /// For a crash: a ruling that says more than the exit status does, if there is one.
    fn diagnose(&self, run: &Measured, input: Option<&[u8]>) -> io::Result<Option<Ruling>> {
        if run.stopped || !matches!(run.ending(None), Ending::Crashed(_)) {
            return Ok(None);
        }
        let (attempt, bounds) = (&self.court.attempt, self.bounds());
        let mut reason = crash::reported_reason(run, attempt.names.as_ref(), attempt.sanitized);
        if let (None, Some(input)) = (&reason, input) {
            if crash::filled_its_stack(run, bounds, &|other| self.start(input, other))? {
                reason = Some(String::from(
                    "stack overflow: the recursion is too deep, or a local array too large",
                ));
            }
        }
        Ok(reason.map(|mut reason| {
            if reason.starts_with("stack overflow") && bounds.stack_mib < self.limits.memory_mib {
                let most = bounds.stack_mib;
                reason += &format!(
                    "; this system allows {most} MiB of stack, and a judge may allow more"
                );
            }
            Verdict::Crashed.because(reason)
        }))
    }

    /// Runs a program that is trusted for the answer. It may use the standard streams or the files.
    /// If it leaves no answer, the text says where that may have gone.
    pub fn consult(
        &self,
        program: &Program,
        input: &[u8],
        limits: Option<Limits>,
    ) -> io::Result<(Outcome, String)> {
        let (runner, files) = (self.court.runner, &self.rules.files);
        prepare_folder(runner, files, input)?;
        let command = program.command(limits.unwrap_or(self.limits));
        let run = runner.measure(command, input, limits.map(Bounds::of))?;
        // It is free to read standard input.
        let traces = Traces { input_is_unread: false, ..Traces::of_last_run(runner, files) };
        let hint = traces.hint(files, false);
        let answer = traces.answer.map_or_else(|| runner.stdout(), Ok)?;
        let hint = if answer.is_empty() { hint } else { String::new() };
        Ok((run.outcome(limits, answer), hint))
    }

    // ---- Whether an output is right

    pub fn compare(&self, input: &[u8], actual: &[u8], saved: &[u8]) -> io::Result<Ruling> {
        let expected = cleaned(saved, false);
        let difference = match &self.rules.comparison {
            // A case may want the very bytes that cleaning takes off.
            Comparison::Lines => {
                difference_of_lines(actual, &expected).filter(|_| !same_answer(actual, saved))
            }
            Comparison::Words(leeway) => difference_of_words(actual, &expected, *leeway),
            Comparison::Stock(stock) => match stock.difference(actual, &expected) {
                Ok(difference) => difference,
                Err(fault) => return Ok(Verdict::Bad.because(fault)),
            },
            Comparison::Checker(checker) => {
                return self.ask_checker(&self.hearing(checker, input, &expected), actual)
            }
            Comparison::Unknown(reason) => return Ok(Verdict::Bad.because(reason)),
        };
        let (reason, mut evidence) = match difference {
            Some(difference) => difference,
            None => return Ok(Verdict::Accepted.because("")),
        };
        if let (Comparison::Lines, Some(advice)) =
            (&self.rules.comparison, near_miss(actual, &expected))
        {
            evidence += &format!("{advice}\n");
        }
        Ok(Ruling { evidence, ..Verdict::WrongAnswer.because(reason) })
    }

    pub(super) fn hearing<'b>(
        &'b self,
        checker: &'b Checker,
        input: &'b [u8],
        expected: &'b [u8],
    ) -> Hearing<'b> {
        Hearing {
            helpers: self.helpers(),
            program: self.court.program(&checker.source),
            checker,
            style: checker.style.unwrap_or(Style::Testlib),
            input,
            expected,
            full_points: self.full_points,
        }
    }

    fn ask_checker(&self, hearing: &Hearing, actual: &[u8]) -> io::Result<Ruling> {
        let reply = hearing.call(actual)?;
        let mut ruling = hearing.rule_on(&reply)?;
        let is_guess = hearing.checker.style.is_none() && !self.court.style_is_sure.get();
        let difference = difference_of_lines(actual, hearing.expected);
        if is_guess && difference.is_some() {
            self.court.style_is_sure.set(probe::confirm_style(
                hearing,
                actual,
                &reply,
                ruling.verdict,
            )?);
        }
        if ruling.verdict == Verdict::WrongAnswer && hearing.style != Style::Kattis {
            ruling.evidence += &difference.unwrap_or_default().1;
        }
        Ok(ruling)
    }

    /// Tries the checker or the interactor on junk for this case, unless it has rejected some
    /// already. It returns why its word cannot be taken yet, if that is so.
    pub fn doubt(&self, input: &[u8], saved: &[u8]) -> io::Result<Option<&'static str>> {
        let (has_rejected, doubt) = match (&self.rules.interactor, &self.rules.comparison) {
            _ if self.court.has_rejected_junk.get() => return Ok(None),
            (Some(interactor), _) => (
                interactor::rejects_junk(self, interactor, input, saved)?,
                "the interactor accepts junk on every case, so it is no judge; does it need --checker, or --checker-style?",
            ),
            (None, Comparison::Checker(checker)) => (
                probe::rejects_junk(&self.hearing(checker, input, &cleaned(saved, false)))?,
                "the checker rejects neither junk nor an empty output on any case, so it is no checker; see --checker-style",
            ),
            (None, _) => return Ok(None),
        };
        self.court.has_rejected_junk.set(has_rejected);
        Ok((!has_rejected).then_some(doubt))
    }
}
