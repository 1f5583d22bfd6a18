//! A script's call: where it works, and the user's words, as lib/plan.sh hands them on.

use super::options;
use super::script::Script;
use crate::base::error::wrong_call;
use crate::base::text::command_line;
use crate::exec::runner::Runner;
use crate::plan::names::Match;
use crate::plan::problem::Problem;
use crate::plan::request::{Options, Request};
use crate::plan::target::Target;
use crate::plan::Plan;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

pub struct Call {
    pub request: Request,
    /// This crate's program.
    pub judge: PathBuf,
    /// The script's path, as the user has typed it.
    pub typed: OsString,
    pub script: Script,
    /// Which of the call's targets is meant, as `key_of` has named it. Empty while they are planned.
    target: String,
    /// Which of its attempts is meant, from 0.
    pub attempt: usize,
}

/// The shell hands this back, so that a later step need not look the names up again.
pub fn key_of(target: &Target) -> String {
    let Problem { name, judge, .. } = &target.problem;
    [name.as_deref().unwrap_or(""), &target.format, judge.as_deref().unwrap_or("")].join("/")
}

impl Call {
    pub fn parse(arguments: &[OsString]) -> io::Result<Call> {
        let misuse = || wrong_call(String::from("only the scripts call this program"));
        match arguments {
            [root, scratch, judge, typed, script, target, attempt, words @ ..] => {
                let script = Script::named(script).ok_or_else(misuse)?;
                Ok(Call {
                    request: Request {
                        root: root.into(),
                        scratch: scratch.into(),
                        options: options::parse(script, words)?,
                    },
                    judge: judge.into(),
                    typed: typed.clone(),
                    script,
                    target: target.to_string_lossy().into(),
                    attempt: attempt.to_string_lossy().parse().map_err(|_| misuse())?,
                })
            }
            _ => Err(misuse()),
        }
    }

    /// For a problem's tool, which gets the same arguments as a step.
    pub fn of_this_tool() -> io::Result<Call> {
        Call::parse(&env::args_os().skip(1).collect::<Vec<_>>())
    }

    pub fn options(&self) -> &Options {
        &self.request.options
    }

    pub fn target(&self) -> io::Result<Target> {
        let mut parts =
            self.target.splitn(3, '/').map(|part| Some(part).filter(|part| !part.is_empty()));
        let (name, format, judge) =
            (parts.next().flatten(), parts.next().flatten(), parts.next().flatten());
        let problem = match name {
            Some(name) => {
                let found = Match { problem: name.into(), judge: judge.map(String::from) };
                Problem::open(&self.request.root, &found, self.options().text("format").as_deref())?
            }
            None => Problem::unnamed(),
        };
        Target::new(problem, self.options(), format)
    }

    pub fn plan(&self, target: &Target) -> io::Result<Plan> {
        Plan::new(&self.request, target, self.script.needs(self.options()))
    }

    /// Whether the file that new.sh has made for the target's judge stands in the place of main.rs.
    pub fn is_of_started_attempt(&self, target: &Target) -> bool {
        self.options().solutions.is_empty() && target.problem.started_attempt().is_some()
    }

    /// Whether the problem's own main.rs is meant, and no attempt of the user's.
    pub fn is_of_main(&self, target: &Target) -> bool {
        self.options().solutions.is_empty() && target.problem.started_attempt().is_none()
    }

    pub fn start_runner(&self) -> io::Result<Runner> {
        Runner::start(&self.request.scratch, &self.judge)
    }

    /// The call's command again, for this target and one attempt, with `more` at its end.
    pub fn again(&self, target: &Target, more: &[OsString]) -> String {
        self.command(self.script, target, more)
    }

    /// The same for any script, with the options that it takes too.
    pub fn command(&self, script: Script, target: &Target, more: &[OsString]) -> String {
        let mut words = vec![self.path_of(&script.file_name()).into()];
        match (&target.problem.judge, &self.options().names[..]) {
            (Some(judge), _) => words.push(judge.into()),
            // Its name alone may be a judge's id.
            (None, [folder]) if folder.to_string_lossy().contains('/') => words.push(folder.into()),
            (None, _) => words.extend(target.problem.name.as_ref().map(OsString::from)),
        }
        // A judge's id brings its format with it.
        if target.problem.judge.is_none() && !target.format_arguments().is_empty() {
            words.extend(["--format".into(), target.format.clone().into()]);
        }
        if let Some(solution) = self.options().solutions.get(self.attempt) {
            words.extend(["--solution".into(), solution.into()]);
        }
        words.extend(options::to_repeat(self.options(), script));
        words.extend_from_slice(more);
        command_line(&words)
    }

    /// That of a script, as the user would type it.
    pub fn path_of(&self, file_name: &str) -> PathBuf {
        if file_name == self.script.file_name() {
            return self.typed.clone().into();
        }
        // The user may have called this one through a link.
        let beside = Path::new(&self.typed).with_file_name(file_name);
        let ours = self.request.root.join("scripts").join(file_name);
        if beside.canonicalize().ok() == ours.canonicalize().ok() {
            beside
        } else {
            ours
        }
    }
}
