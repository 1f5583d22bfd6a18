//! Calls a checker, or prepares an interactor's call, on one case.

use super::crash::fault_of_run;
use super::helper::{exit_code, gist, message_in, printed_by, Helpers};
use super::reply::Reading;
use crate::exec::outcome::{Ending, Outcome};
use crate::exec::program::Program;
use crate::model::style::{Argument, Reply, Style};
use crate::model::verdict::{Ruling, Verdict};
use std::cell::RefCell;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// Kattis fixes these names. A Lemon checker is told to use them too.
const MESSAGE_FILE: &str = "judgemessage.txt";
const SCORE_FILE: &str = "score.txt";
const MULTIPLIER_FILE: &str = "score_multiplier.txt";
/// A SYZOJ checker opens these names in its folder. The others are given their paths.
const INPUT_FILE: &str = "input";
const EXPECTED_FILE: &str = "answer";
pub const ACTUAL_FILE: &str = "user_out";

/// What a checker has said, or else why it has not ended by itself.
pub type Heard = Result<Reply, String>;

#[derive(Clone, Copy)]
pub struct CheckerCall<'a> {
    pub helpers: Helpers<'a>,
    pub program: &'a Program,
    /// These follow the style's own.
    pub arguments: &'a [String],
    pub reading: Reading,
    pub input: &'a [u8],
    pub expected: &'a [u8],
    /// How it has overrun a limit on this case. It is then not run again.
    pub overrun: &'a RefCell<Option<String>>,
}

impl<'a> CheckerCall<'a> {
    pub fn in_style(&self, style: &'static Style) -> CheckerCall<'a> {
        CheckerCall { reading: Reading { style, ..self.reading }, ..*self }
    }

    pub fn has_overrun(&self) -> bool {
        self.overrun.borrow().is_some()
    }

    pub fn call(&self, actual: &[u8]) -> io::Result<Heard> {
        if let Some(how) = &*self.overrun.borrow() {
            return Ok(Err(how.clone()));
        }
        let (runner, style) = (self.helpers.runner, self.reading.style);
        runner.clear_work()?;
        let command = self.command(style.arguments, &runner.work(), actual)?;
        let run =
            self.helpers.run_among_files(command, if style.reads_stdin { actual } else { b"" })?;
        let heard = self.hear(&runner.work(), &run);
        if matches!(run.ending, Ending::OverTime | Ending::OverMemory) {
            self.overrun.replace(heard.clone().err());
        }
        Ok(heard)
    }

    /// It puts the case's files into the folder, which is empty.
    pub fn command(
        &self,
        arguments: &[Argument],
        folder: &Path,
        actual: &[u8],
    ) -> io::Result<Command> {
        for (name, content) in [
            (INPUT_FILE, self.input),
            (EXPECTED_FILE, self.expected),
            (ACTUAL_FILE, actual),
            ("code", b""),
        ] {
            fs::write(folder.join(name), content)?;
        }
        let mut command = self.program.command(self.helpers.limits);
        for argument in arguments {
            match argument {
                Argument::Input => command.arg(folder.join(INPUT_FILE)),
                Argument::Actual => command.arg(folder.join(ACTUAL_FILE)),
                Argument::Expected => command.arg(folder.join(EXPECTED_FILE)),
                Argument::FullMarks => command.arg(self.reading.told_full_marks().to_string()),
                Argument::ScoreFile => command.arg(folder.join(SCORE_FILE)),
                Argument::MessageFile => command.arg(folder.join(MESSAGE_FILE)),
                Argument::Folder => command.arg(folder.join("")),
                Argument::Stdin => command.arg("/dev/stdin"),
            };
        }
        command.args(self.arguments).current_dir(folder);
        Ok(command)
    }

    /// Reads what a run has left in its folder.
    pub fn hear(&self, folder: &Path, run: &Outcome) -> Heard {
        let read = |name: &str| {
            Some(String::from_utf8_lossy(&fs::read(folder.join(name)).ok()?).into_owned())
        };
        match exit_code(run) {
            Some(exit_code) => Ok(Reply {
                exit_code,
                stdout: printed_by(run),
                stderr: run.stderr.clone(),
                message_file: read(MESSAGE_FILE),
                score_file: read(SCORE_FILE),
                multiplier_file: read(MULTIPLIER_FILE),
            }),
            None => {
                let how = fault_of_run(run, self.helpers.limits).map(|fault| fault.reason);
                let message = gist(&message_in(&run.stderr, &printed_by(run)));
                Err(format!(
                    "the {} failed ({}): {message}",
                    self.reading.role,
                    how.unwrap_or_default()
                ))
            }
        }
    }

    pub fn rule_on(&self, heard: &Heard) -> Ruling {
        match heard {
            Ok(reply) => self.reading.ruling(reply),
            Err(how) => Verdict::Bad.because(how),
        }
    }

    pub fn rule(&self, actual: &[u8]) -> io::Result<Ruling> {
        Ok(self.rule_on(&self.call(actual)?))
    }
}
