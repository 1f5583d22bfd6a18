//! Runs a checker, a validator or a generator, and reads what it said.

use crate::base::limits::{self, Bounds, Limits};
use crate::base::text::one_line;
use crate::exec::language::find_report;
use crate::exec::outcome::{Ending, Outcome};
use crate::exec::runner::Runner;
use std::io;
use std::process::Command;

#[derive(Clone, Copy)]
pub struct Helpers<'a> {
    pub runner: &'a Runner,
    pub limits: Limits,
}

impl Helpers<'_> {
    pub fn new(runner: &Runner, attempts_limits: Limits) -> Helpers<'_> {
        Helpers { runner, limits: limits::HELPER.at_least(attempts_limits) }
    }

    /// In an empty folder.
    pub fn run(self, command: Command, stdin: &[u8]) -> io::Result<Outcome> {
        self.runner.clear_work()?;
        self.run_among_files(command, stdin)
    }

    pub fn run_among_files(self, command: Command, stdin: &[u8]) -> io::Result<Outcome> {
        let run = self.runner.measure(command, stdin, Some(Bounds::of(self.limits)))?;
        Ok(run.outcome(Some(self.limits), self.runner.stdout()?))
    }
}

/// `None` if it did not end by itself, within its limits.
pub fn exit_code(run: &Outcome) -> Option<i32> {
    match run.ending {
        Ending::Finished => Some(0),
        Ending::Crashed(status) => status.code(),
        Ending::OverTime | Ending::OverMemory => None,
    }
}

/// The beginning of its standard output.
pub fn printed_by(run: &Outcome) -> String {
    String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(4096)]).into_owned()
}

pub fn message_in(stderr: &str, stdout: &str) -> String {
    format!("{}\n{stdout}", stderr.trim()).trim().into()
}

/// The line of a message that says most.
pub fn gist(message: &str) -> String {
    let mut lines = message.lines();
    let is_last = find_report(message).map_or(false, |report| report.style.names_fault_last);
    let line = if is_last { lines.next_back() } else { lines.next() };
    line.map_or_else(|| String::from("(no message)"), one_line)
}
