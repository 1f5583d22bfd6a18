//! What stress.sh prints and keeps.

use super::options::StressOptions;
use super::save::{self, with_ending};
use super::tally::Failure;
use super::tally::Tally;
use crate::base::text::{excerpt, printable};
use crate::commands::call::Call;
use crate::commands::detail::dialogue;
use crate::commands::heading::{limits_in_words, other_rules_in_words};
use crate::model::verdict::Verdict;
use crate::plan::Plan;
use crate::ruling::attempt::Judged;
use crate::ruling::crash::standard_error;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const MOST_LINES: usize = 60;

pub struct Report<'a> {
    call: &'a Call,
    plan: &'a Plan,
    options: &'a StressOptions,
}

impl<'a> Report<'a> {
    pub fn new(call: &'a Call, plan: &'a Plan, options: &'a StressOptions) -> Report<'a> {
        Report { call, plan, options }
    }

    pub fn oracle_name(&self) -> String {
        self.call.options().text("brute").unwrap_or_else(|| String::from("the textbook solution"))
    }

    pub fn begin(&self) -> io::Result<()> {
        for note in
            self.plan.notes.iter().map(ToString::to_string).chain(self.plan.attempts[0].notes())
        {
            writeln!(io::stdout(), "note: {}", printable(note.as_bytes()))?;
        }
        if self.plan.target.problem.name.is_none() || self.plan.has_package {
            writeln!(
                io::stdout(),
                "limits: {}{}",
                limits_in_words(self.plan),
                printable(other_rules_in_words(self.plan).as_bytes())
            )?;
        }
        Ok(())
    }

    pub fn obstacle(&self) -> Option<String> {
        self.plan.obstacles.first().map(|obstacle| printable(obstacle.as_bytes()))
    }

    /// `runs` is the number with which the same call finds the failure again.
    pub fn failure(&self, failure: &Failure, original: &[u8], runs: u64) -> io::Result<()> {
        let Failure { input, expected, judged: Judged { outcome, ruling, transcript } } = failure;
        let is_interactive = self.plan.rules.interactor.is_some();
        let mut out = io::stdout();
        writeln!(out, "{ruling}")?;
        let mut parts = vec![("input", input)];
        if let (Some(expected), false) = (expected, is_interactive) {
            parts.extend([("expected", expected), ("got", &outcome.stdout)]);
        }
        for (title, text) in parts {
            let nothing = if text.is_empty() { " nothing" } else { "" };
            write!(out, "{title}:{nothing}\n{}", excerpt(text, MOST_LINES, 4))?;
        }
        if let Some(said) = transcript {
            write!(out, "{}", dialogue(said, false))?;
        }
        // In two answers of a short line each, the difference is plain to see.
        let is_plain =
            |text: &[u8]| text.len() < 40 && !text[..text.len().max(1) - 1].contains(&b'\n');
        if !expected.as_deref().map_or(true, is_plain)
            || !is_plain(&outcome.stdout)
            || ruling.evidence.lines().count() > 3
        {
            write!(out, "{}", ruling.evidence)?;
        }
        write!(out, "{}", standard_error(&outcome.stderr, 20, 4))?;
        let build = &self.plan.attempts[0];
        write!(out, "{}", build.warnings())?;
        if let (Some(advice), false) =
            (build.debug_advice(), matches!(ruling.verdict, Verdict::OverMemory | Verdict::Bad))
        {
            writeln!(out, "note: {advice}")?;
        }
        let more = ["--seed", &self.options.seed.to_string(), "--runs", &runs.to_string()]
            .map(OsString::from);
        writeln!(out, "repeat: {}", self.call.again(&self.plan.target, &more))?;

        let name = self.plan.target.problem.name.as_deref().unwrap_or("found");
        let folder = unused_folder(&self.call.request.root.join("target/stress").join(name))?;
        fs::write(folder.join("smallest.in"), input)?;
        if let Some(expected) = expected {
            fs::write(folder.join("smallest.out"), expected)?;
        }
        fs::write(
            folder.join("got.log"),
            transcript.as_ref().map_or(&outcome.stdout[..], String::as_bytes),
        )?;
        fs::write(folder.join("before-shrinking.orig"), original)?;
        writeln!(out, "kept in: {}", folder.display())?;
        match (&self.options.save, expected) {
            (None, _) => {}
            _ if ruling.verdict == Verdict::Bad => {
                writeln!(out, "the attempt is not at fault, so nothing is saved")?
            }
            (_, None) => writeln!(
                out,
                "{} is too slow to give the answer, so nothing is saved",
                self.oracle_name()
            )?,
            (Some(stem), Some(expected)) => {
                save::add_case(self.call, &self.plan.target, stem, input, expected)?;
                writeln!(out, "saved: {}.in and .out", stem.display())?;
            }
        }
        Ok(())
    }

    pub fn tally(&self, tally: &Tally, from_program: bool) -> io::Result<()> {
        let Tally { passed, failed, skipped, unasked, .. } = *tally;
        let (mut out, distinct, tried) =
            (io::stdout(), tally.distinct.len() as u64, passed + skipped);
        if unasked > 0 {
            writeln!(out, "note: left out {unasked} generated inputs that this judge never asks")?;
        }
        if from_program && failed == 0 && 2 * distinct <= tried {
            writeln!(
                out,
                "note: the generator made only {distinct} distinct input{} in {tried} runs; \
             seed it from its argument, not from the time",
                if distinct == 1 { "" } else { "s" }
            )?;
        }
        if skipped > 0 {
            writeln!(
                out,
                "note: on a skipped input, {} ran out of time or memory; make the inputs smaller, \
                or raise --time-limit or --memory-limit",
                self.oracle_name()
            )?;
        }
        if passed + failed == 0 {
            eprintln!("error: every input was too hard for {}", self.oracle_name());
        } else if failed == 0 && self.options.save.is_some() {
            writeln!(out, "nothing failed, so nothing is saved")?;
        }
        writeln!(out, "{passed} passed, {failed} failed, {skipped} skipped")
    }
}

/// Makes `STEM-1`, or the next number that is free, so that earlier finds stay.
fn unused_folder(stem: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(stem.parent().unwrap_or(stem))?;
    let mut number: u64 = 1;
    loop {
        let folder = with_ending(stem, &format!("-{number}"));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|()| folder),
        }
    }
}
