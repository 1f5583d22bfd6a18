//! A script's call: where it works, and the user's words, as lib/plan.sh hands them on.

pub mod options;

use crate::error::wrong_call;
use crate::process::Runner;
use options::Options;
use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, io};

/// The script that the user has called.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Script {
    Check,
    Export,
    Run,
    Stress,
    Bench,
    Explain,
    Lessons,
}

const SCRIPTS: [(&str, Script); 7] = [
    ("check", Script::Check),
    ("export", Script::Export),
    ("run", Script::Run),
    ("stress", Script::Stress),
    ("bench", Script::Bench),
    ("explain", Script::Explain),
    ("lessons", Script::Lessons),
];

pub struct Call {
    pub root: PathBuf,
    pub scratch: PathBuf,
    /// This crate's program.
    pub judge: PathBuf,
    /// The script's path, as the user has typed it.
    pub typed: OsString,
    pub script: Script,
    /// Which of the call's runs is meant, as its plan has named it. Empty while they are planned.
    pub run: String,
    /// Which of its attempts is meant, from 0.
    pub attempt: usize,
    pub options: Options,
}

impl Call {
    pub fn parse(arguments: &[OsString]) -> io::Result<Call> {
        let misuse = || wrong_call(String::from("only the scripts call this program"));
        match arguments {
            [root, scratch, judge, typed, script, run, attempt, words @ ..] => {
                let (_, script) =
                    *SCRIPTS.iter().find(|(name, _)| script == name).ok_or_else(misuse)?;
                Ok(Call {
                    root: root.into(),
                    scratch: scratch.into(),
                    judge: judge.into(),
                    typed: typed.clone(),
                    script,
                    run: run.to_string_lossy().into(),
                    attempt: attempt.to_string_lossy().parse().map_err(|_| misuse())?,
                    options: Options::parse(script, words)?,
                })
            }
            _ => Err(misuse()),
        }
    }

    /// For a problem's tool, which gets the same arguments as a job.
    pub fn of_this_tool() -> io::Result<Call> {
        Call::parse(&env::args_os().skip(1).collect::<Vec<_>>())
    }

    pub fn start_runner(&self) -> io::Result<Runner> {
        Runner::start(&self.scratch, &self.judge)
    }
}
