//! Calls a checker on one case, and turns what it says into a ruling.

use super::crash::fault_of_run;
use super::helper::{exit_code, gist, message_of, Helpers, KATTIS_ACCEPTED};
use super::score::Mark;
use super::style::{first_number, Argument, Finding, Reply, KATTIS_WRONG};
use super::verdict::{Ruling, Verdict};
use crate::build::Program;
use crate::plan::terms::{Checker, Scale, Style};
use crate::process::Outcome;
use crate::text::excerpt;
use std::path::Path;
use std::{fs, io};

/// What a Lemon checker is told that a case is worth, if no package says.
const USUAL_FULL_SCORE: f64 = 100.0;
/// Kattis fixes these names. A Lemon checker is told to use them too.
const MESSAGE_FILE: &str = "judgemessage.txt";
const SCORE_FILE: &str = "score.txt";

/// A checker, or an interactor, with one case before it.
#[derive(Clone, Copy)]
pub struct Hearing<'a> {
    pub helpers: Helpers<'a>,
    pub program: &'a Program,
    pub checker: &'a Checker,
    pub style: Style,
    pub input: &'a [u8],
    pub expected: &'a [u8],
    pub full_points: Option<f64>,
}

/// Reads what a checker or an interactor has left in its folder.
pub fn reply_in(folder: &Path, run: Outcome) -> Reply {
    let read = |name: &str| {
        String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
    };
    Reply {
        run,
        message_file: read(MESSAGE_FILE),
        score: first_number(&read(SCORE_FILE)),
        multiplier: first_number(&read("score_multiplier.txt")),
    }
}

impl Hearing<'_> {
    pub fn call(&self, actual: &[u8]) -> io::Result<Reply> {
        let runner = self.helpers.runner;
        runner.clear_work()?;
        // A SYZOJ checker opens these names in its folder. The others are given their paths.
        let input = runner.write("work/input", self.input)?;
        let output = runner.write("work/user_out", actual)?;
        let answer = runner.write("work/answer", self.expected)?;
        runner.write("work/code", b"")?;
        let folder = runner.work().join("");
        let row = self.style.row();
        let mut command = self.program.command(self.helpers.limits);
        for argument in row.arguments {
            match argument {
                Argument::Input => command.arg(&input),
                Argument::Actual => command.arg(&output),
                Argument::Expected => command.arg(&answer),
                Argument::FullScore => command.arg(self.full_score().to_string()),
                Argument::ScoreFile => command.arg(folder.join(SCORE_FILE)),
                Argument::MessageFile => command.arg(folder.join(MESSAGE_FILE)),
                Argument::Folder => command.arg(&folder),
            };
        }
        command.args(&self.checker.arguments);
        let run =
            self.helpers.run_among_files(command, if row.reads_stdin { actual } else { b"" })?;
        Ok(reply_in(&folder, run))
    }

    fn full_score(&self) -> f64 {
        self.full_points.filter(|points| *points >= 1.0).map_or(USUAL_FULL_SCORE, f64::round)
    }

    pub fn rule(&self, actual: &[u8]) -> io::Result<Ruling> {
        self.rule_on(&self.call(actual)?)
    }

    pub fn rule_on(&self, reply: &Reply) -> io::Result<Ruling> {
        self.ruling("checker", reply, &|| self.points_of_expected())
    }

    /// Full marks are what the checker gives the expected answer.
    fn points_of_expected(&self) -> io::Result<Option<f64>> {
        let points = |hearing: &Hearing| -> io::Result<Option<f64>> {
            Ok(match hearing.style.read(&hearing.call(self.expected)?) {
                Finding::Points(points) | Finding::Partial(points) => Some(points),
                _ => None,
            })
        };
        let given = points(self)?;
        if self.style != Style::Lemon || given == Some(self.full_score()) {
            return Ok(given);
        }
        // Less than it was told to give is full only if the checker has its own score written in.
        // Otherwise the expected answer is no whole output.
        let told_more = Hearing { full_points: Some(self.full_score() * 100.0), ..*self };
        let is_its_own = given.map_or(false, |given| given > 0.0) && points(&told_more)? == given;
        Ok(if is_its_own { given } else { Some(self.full_score()) })
    }

    /// `role` is `checker` or `interactor`. `full` gives full marks, if nothing else says what they are.
    pub fn ruling(
        &self,
        role: &str,
        reply: &Reply,
        full: &dyn Fn() -> io::Result<Option<f64>>,
    ) -> io::Result<Ruling> {
        let message = format!("{}\n{}", reply.message_file, message_of(&reply.run));
        let message = message.trim();
        let says = format!("the {role} says: {}", gist(message));
        let finding = self.style.read(reply);
        let mut ruling = match finding {
            Finding::Accepted => Verdict::Accepted.because(says),
            Finding::Rejected => Verdict::WrongAnswer.because(says),
            Finding::Failed => Verdict::Bad.because(self.failure(role, reply, message)),
            Finding::Share(share) => scored(says, share, Some(1.0), None),
            Finding::Points(points) | Finding::Partial(points) => {
                let out_of = match self.checker.scale {
                    _ if self.style == Style::Lemon => full()?,
                    Scale::Expected => full()?.or(self.full_points),
                    Scale::FractionOrPercent if points > 1.0 => Some(100.0),
                    Scale::Fraction | Scale::FractionOrPercent => Some(1.0),
                    Scale::Points => self.full_points,
                };
                self.ruling_on_points(role, says, finding, points, out_of)
            }
        };
        if message.contains('\n') {
            ruling.evidence =
                format!("the {role}'s message:\n{}", excerpt(message.as_bytes(), 6, 2));
        }
        Ok(ruling)
    }

    fn ruling_on_points(
        &self,
        role: &str,
        says: String,
        finding: Finding,
        points: f64,
        out_of: Option<f64>,
    ) -> Ruling {
        let is_kattis = self.style == Style::Kattis;
        match (finding, self.checker.scale, out_of) {
            // These judges never accept it, and only Hydro gives it points.
            (Finding::Partial(_), Scale::Fraction | Scale::Points, _) => scored(says, 0.0, None, None),
            (Finding::Partial(_), Scale::FractionOrPercent, _) => {
                Ruling { verdict: Verdict::WrongAnswer, ..scored(says, points, out_of, None) }
            }
            // Kattis's checker has accepted the output, and may well give no points for any.
            (_, _, Some(full)) if is_kattis && points >= full => {
                Ruling { mark: Mark { share: 1.0, points: Some(points) }, ..Verdict::Accepted.because(says) }
            }
            (_, _, None) if is_kattis || role == "interactor" && points > 0.0 => Verdict::Bad.because(format!(
                "{says} (a score of {points}, and none for the expected answer, so full marks are not known)"
            )),
            _ => scored(says, points, out_of, Some(points)),
        }
    }

    fn failure(&self, role: &str, reply: &Reply, message: &str) -> String {
        let how = match fault_of_run(&reply.run, self.helpers.limits) {
            Some(fault) => fault.reason,
            None if matches!(self.style, Style::Lemon | Style::Cms | Style::Syzoj) => {
                String::from("it gave no score in its style's range")
            }
            None => String::from("exit status 0"),
        };
        let advice = match exit_code(&reply.run) {
            Some(KATTIS_ACCEPTED | KATTIS_WRONG) if self.style != Style::Kattis => {
                "; is it meant for --checker-style kattis?"
            }
            _ if self.checker.style.is_none() => {
                "; if it is not in testlib's style, give --checker-style"
            }
            _ => "",
        };
        format!("the {role} failed ({how}): {}{advice}", gist(message))
    }
}

/// Only full marks are a pass. `points` is the score again, if it is the checker's own number.
fn scored(says: String, score: f64, out_of: Option<f64>, points: Option<f64>) -> Ruling {
    match out_of.filter(|full| *full > 0.0) {
        Some(full) => {
            let verdict = if score >= full { Verdict::Accepted } else { Verdict::WrongAnswer };
            let mark = Mark { share: (score / full).clamp(0.0, 1.0), points };
            Ruling { mark, ..verdict.because(format!("{says} (a score of {score} out of {full})")) }
        }
        None => Verdict::WrongAnswer.because(format!("{says} (partial points are not a pass)")),
    }
}
