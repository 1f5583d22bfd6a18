//! What stress.sh prints and keeps.

use super::{Failure, Request, Tally};
use crate::call::Call;
use crate::jobs::{dialogue, limits_in_words};
use crate::plan::Plan;
use crate::ruling::crash::standard_error;
use crate::ruling::referee::Judged;
use crate::ruling::verdict::Verdict;
use crate::text::{excerpt, printable};
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const MOST_LINES: usize = 60;

pub struct Report<'a> {
    call: &'a Call,
    plan: &'a Plan,
    request: &'a Request,
}

impl<'a> Report<'a> {
    pub fn new(call: &'a Call, plan: &'a Plan, request: &'a Request) -> Report<'a> {
        Report { call, plan, request }
    }

    pub fn oracle_name(&self) -> String {
        self.call.options.text("brute").unwrap_or_else(|| String::from("the textbook solution"))
    }

    pub fn begin(&self) -> io::Result<()> {
        for note in self.plan.notes.iter().chain(&self.plan.attempts[0].notes()) {
            writeln!(io::stdout(), "note: {}", printable(note.as_bytes()))?;
        }
        if self.plan.run.problem.name.is_none() {
            writeln!(io::stdout(), "limits: {}", limits_in_words(self.plan))?;
        }
        Ok(())
    }

    /// `runs` is the number with which the same call finds the failure again.
    pub(super) fn failure(&self, failure: &Failure, original: &[u8], runs: u64) -> io::Result<()> {
        let Failure { input, expected, judged: Judged { outcome, ruling, transcript } } = failure;
        let is_interactive = self.plan.rules.interactor.is_some();
        let mut out = io::stdout();
        writeln!(out, "{ruling}")?;
        let parts = [("input", input), ("expected", expected), ("got", &outcome.stdout)];
        for (title, text) in &parts[..if is_interactive { 1 } else { parts.len() }] {
            let nothing = if text.is_empty() { " nothing" } else { "" };
            write!(out, "{title}:{nothing}\n{}", excerpt(text, MOST_LINES, 4))?;
        }
        if let Some(said) = transcript {
            write!(out, "{}", dialogue(said, false))?;
        }
        // In two answers of a short line each, the difference is plain to see.
        let is_plain =
            |text: &[u8]| text.len() < 40 && !text[..text.len().max(1) - 1].contains(&b'\n');
        if !is_plain(expected) || !is_plain(&outcome.stdout) || ruling.evidence.lines().count() > 3
        {
            write!(out, "{}", ruling.evidence)?;
        }
        write!(out, "{}", standard_error(&outcome.stderr, 20, 4))?;
        let order = &self.plan.attempts[0];
        write!(out, "{}", order.warnings())?;
        if let (Some(advice), false) =
            (order.debug_advice(), matches!(ruling.verdict, Verdict::OverMemory | Verdict::Bad))
        {
            writeln!(out, "note: {advice}")?;
        }
        let more = ["--seed", &self.request.seed.to_string(), "--runs", &runs.to_string()]
            .map(OsString::from);
        writeln!(
            out,
            "repeat: {}",
            self.plan.command(self.call, self.call.typed.as_ref(), None, &more)
        )?;

        let name = self.plan.run.problem.name.as_deref().unwrap_or("found");
        let folder = unused_folder(&self.call.root.join("target/stress").join(name))?;
        fs::write(folder.join("smallest.in"), input)?;
        fs::write(folder.join("smallest.out"), expected)?;
        fs::write(
            folder.join("got.txt"),
            transcript.as_ref().map_or(&outcome.stdout[..], String::as_bytes),
        )?;
        fs::write(folder.join("before-shrinking.txt"), original)?;
        writeln!(out, "kept in: {}", folder.display())?;
        if let Some(stem) = &self.request.save {
            fs::create_dir_all(self.plan.run.cases())?;
            save(&with_ending(stem, ".out"), expected)?;
            save(&with_ending(stem, ".in"), input)?;
            writeln!(out, "saved: {}.in and .out", stem.display())?;
        }
        Ok(())
    }

    pub(super) fn tally(&self, tally: &Tally, from_program: bool) -> io::Result<()> {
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
        if passed + failed == 0 {
            eprintln!("error: every input was too hard for {}", self.oracle_name());
        } else if failed == 0 && self.request.save.is_some() {
            writeln!(out, "nothing failed, so nothing is saved")?;
        }
        writeln!(out, "{passed} passed, {failed} failed, {skipped} skipped")
    }
}

fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = OsString::from(stem);
    path.push(ending);
    path.into()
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

fn save(path: &Path, content: &[u8]) -> io::Result<()> {
    let file = fs::OpenOptions::new().write(true).create_new(true).open(path);
    file.and_then(|mut file| file.write_all(content)).map_err(|error| {
        io::Error::new(error.kind(), format!("cannot save {}: {error}", path.display()))
    })
}
