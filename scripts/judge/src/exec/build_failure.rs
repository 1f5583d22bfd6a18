//! Says why a build has failed.

use super::build_request::{BuildRequest, Role};
use super::disk;
use crate::base::error::{failure, wrong_call};
use crate::base::text::excerpt;
use std::{fs, io};

const MESSAGE_LINES: usize = 40;
const WARNING_LINES: usize = 6;

/// How a build has ended. The numbers are the codes of lib/build.sh, and of commands/compile.rs.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Status {
    Built = 0,
    /// The file does not compile.
    Rejected = 1,
    /// The machine or the call is at fault, as when the compiler is missing.
    CannotTry = 2,
    /// The compiler was stopped, so no other flags are worth a try.
    Stopped = 3,
    /// The build read a file that a judge does not have.
    NotAlone = 4,
    /// The file is no program.
    Unusable = 5,
    DiskIsFull = 6,
}

impl Status {
    pub fn of(request: &BuildRequest) -> Status {
        let work = request.work();
        let code =
            fs::read_to_string(work.join("status")).ok().and_then(|text| text.trim().parse().ok());
        let known =
            [Status::Built, Status::Rejected, Status::CannotTry, Status::Stopped, Status::NotAlone];
        match known.into_iter().find(|status| code == Some(*status as i32)) {
            Some(Status::Built) => Status::Built,
            None if request.source.fault().is_some() => Status::Unusable,
            None if request.language().is_none() => Status::Built,
            _ if disk::is_full(&work, &request.left("log")) => Status::DiskIsFull,
            status => status.unwrap_or(Status::CannotTry),
        }
    }
}

pub struct Failure {
    pub status: Status,
    pub reason: String,
    /// Whole lines.
    pub detail: String,
}

impl Failure {
    pub fn of(request: &BuildRequest, status: Status) -> Failure {
        let file = request.source.path.display();
        let log = request.left("log");
        let reason = match status {
            Status::Unusable => format!("'{file}' {}", request.source.fault().unwrap_or_default()),
            Status::DiskIsFull => format!("the disk is full, so {file} could not be built"),
            Status::CannotTry if log.is_empty() => format!("{file} could not be built"),
            Status::CannotTry => log.trim().trim_start_matches("error: ").into(),
            _ => return Failure::of_compiler(request, status, &log),
        };
        Failure { status, reason, detail: String::new() }
    }

    fn of_compiler(request: &BuildRequest, status: Status, log: &str) -> Failure {
        let mut detail = excerpt(log.as_bytes(), MESSAGE_LINES, 2);
        let hints = request.language().map_or(&[][..], |language| language.build_hints);
        let hint = hints.iter().find(|hint| {
            log.contains(hint.words) && (request.role == Role::Attempt || !hint.is_alone)
        });
        if let Some(hint) = hint {
            detail += &format!("{}\n", hint.advice);
        }
        let tried = request.left("tried");
        if !tried.is_empty() && hint.is_none() {
            detail += &tried;
        }
        let is_alone = status == Status::NotAlone || hint.map_or(false, |hint| hint.is_alone);
        let how = if is_alone { " alone" } else { "" };
        Failure {
            status,
            reason: format!("{} does not compile{how}", request.source.path.display()),
            detail,
        }
    }

    /// Whether the file is at fault, and not the machine or the call.
    pub fn is_compile_error(&self) -> bool {
        matches!(self.status, Status::Rejected | Status::Stopped | Status::NotAlone)
    }
}

/// For a program without which the command cannot go on.
impl From<Failure> for io::Error {
    fn from(Failure { status, reason, detail }: Failure) -> io::Error {
        match status {
            Status::CannotTry | Status::Unusable => wrong_call(reason),
            _ => failure(format!("{reason}\n{detail}")),
        }
    }
}

impl BuildRequest {
    /// Those of the compiler, which may explain a failed run, under a title; nothing if it had none.
    pub fn warnings(&self) -> String {
        let log = self.left("log");
        let is_warning = |line: &&str| {
            (line.contains("warning")
                || line.contains("[-W")
                || line.trim_start().starts_with("--> "))
                && !line.contains("emitted")
        };
        // A missing `return` is the likeliest cause, so it comes first.
        let (mut lines, others): (Vec<&str>, Vec<&str>) =
            log.lines().filter(is_warning).partition(|line| line.contains("-Wreturn-type"));
        lines.extend(others);
        if lines.is_empty() {
            return String::new();
        }
        format!("the compiler warned:\n{}", excerpt(lines.join("\n").as_bytes(), WARNING_LINES, 2))
    }

    /// Unless `--debug` is on, or would add little in this language.
    pub fn debug_advice(&self) -> Option<&'static str> {
        let would_help = !self.debug && self.language()?.has_sanitizers;
        would_help
            .then_some("--debug looks for bad indices, overflows and the like, and names the line")
    }
}
