//! Runs an attempt under one case's rules, and says what was wrong with the run itself.

use super::crash::{self, fault_within};
use super::files::{prepare_folder, Traces};
use super::helper::Helpers;
use crate::base::limits::{Bounds, Limits};
use crate::base::system::most_stack_mib;
use crate::exec::outcome::{Ending, Measured, Outcome};
use crate::exec::program::Program;
use crate::exec::runner::Runner;
use crate::model::rules::Rules;
use crate::model::verdict::{Ruling, Verdict};
use std::io;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub runner: &'a Runner,
    pub program: &'a Program,
    pub rules: &'a Rules,
    /// For its language and its build.
    pub limits: Limits,
}

pub struct Judged {
    pub outcome: Outcome,
    pub ruling: Ruling,
    /// Of an interactive case, if it was asked for.
    pub transcript: Option<String>,
}

impl<'a> Attempt<'a> {
    pub fn new(runner: &'a Runner, program: &'a Program, rules: &'a Rules) -> Attempt<'a> {
        let limits = rules.limits.of(program.language.map(|language| language.name));
        Attempt {
            runner,
            program,
            rules,
            limits: if program.is_slowed() { limits.loosened() } else { limits },
        }
    }

    pub fn helpers(&self) -> Helpers<'a> {
        Helpers::new(self.runner, self.limits)
    }

    /// Its limits, with what its language's runtime takes for itself.
    fn measured_limits(&self) -> Limits {
        let runtime_mib = self.program.language.map_or(0, |language| language.runtime_mib);
        Limits { memory_mib: self.limits.memory_mib + runtime_mib, ..self.limits }
    }

    /// Its bounds, with no more stack than the system allows.
    pub fn bounds(&self) -> Bounds {
        let stack_mib = self.limits.memory_mib.min(most_stack_mib());
        Bounds {
            stack_mib,
            file_bytes: (self.rules.output_mib << 20) + 1,
            ..Bounds::of(self.measured_limits())
        }
    }

    /// Runs it on an input. It gives a ruling if something is wrong, whatever the output is, and
    /// what to add to the reason for any failure.
    pub fn run(
        &self,
        input: &[u8],
        expected: &[u8],
    ) -> io::Result<(Outcome, Option<Ruling>, String)> {
        let (runner, files) = (self.runner, &self.rules.files);
        let run = self.start(input, self.bounds())?;
        let printed = runner.stdout()?;
        let traces = Traces::of_last_run(runner, files);
        let hint = traces.hint(files, !printed.is_empty());
        let missing = traces.missing_answer(files);
        let answer =
            if files.output.is_some() { traces.answer.unwrap_or_default() } else { printed };

        // This must come before the next run, which frees the room that this one has taken.
        let is_exact = run.status.success() && missing.is_none() && answer == expected;
        let disk_fault = if is_exact { None } else { runner.disk_fault() };
        let (outcome, fault) = self.fault_of(run, answer, Some(input))?;
        Ok((
            outcome,
            disk_fault.map(|reason| Verdict::Bad.because(reason)).or(fault).or(missing),
            hint,
        ))
    }

    fn start(&self, input: &[u8], bounds: Bounds) -> io::Result<Measured> {
        let stdin = prepare_folder(self.runner, &self.rules.files, input)?;
        self.runner.measure(self.program.command(self.limits), stdin, Some(bounds))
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
        let fault = self
            .too_much_declared()
            .or(crash)
            .or_else(|| fault_within(&outcome, self.limits, self.rules.output_mib));
        Ok((outcome, fault))
    }

    fn too_much_declared(&self) -> Option<Ruling> {
        let mib = self.program.declared_bytes.filter(|_| self.rules.counts_declared_memory)? >> 20;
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
        let (attempt, bounds) = (self.program, self.bounds());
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
    pub fn run_trusted(
        &self,
        program: &Program,
        input: &[u8],
        limits: Option<Limits>,
    ) -> io::Result<(Outcome, String)> {
        let (runner, files) = (self.runner, &self.rules.files);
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
}
