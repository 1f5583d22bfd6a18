//! A program that is ready to run, and how it is started.

use super::build_failure::{Failure, Status};
use super::build_request::{BuildRequest, Role};
use super::image;
use super::language::{Built, Language};
use crate::base::limits::Limits;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// No judge minds a leak. An abort gets a stack trace, which has the user's line in it. Without
/// llvm-symbolizer, clang's sanitizers can name that line only through addr2line.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:quarantine_size_mb=64:\
         allow_addr2line=1",
    ),
    ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:allow_addr2line=1"),
];

/// The user's file, and the copy of it that a crash report names.
#[derive(Clone)]
pub struct Names {
    pub source: String,
    pub copy: String,
}

#[derive(Clone)]
pub struct Program {
    /// `None` for an executable. That runs where it lies, as it may need its neighbours.
    pub language: Option<&'static Language>,
    pub arguments: Vec<String>,
    pub names: Option<Names>,
    pub sanitized: bool,
    /// What it takes as it is loaded, if it is a native program.
    pub declared_bytes: Option<u64>,
    source: PathBuf,
    out: PathBuf,
    role: Role,
    debug: bool,
    online_judge: bool,
}

impl BuildRequest {
    /// The program, once the shell has had its turn.
    pub fn built(&self) -> Result<Program, Failure> {
        match Status::of(self) {
            Status::Built => Ok(Program::of(self)),
            status => Err(Failure::of(self, status)),
        }
    }
}

impl Program {
    fn of(request: &BuildRequest) -> Program {
        let (language, work) = (request.language(), request.work());
        let source = request.source.absolute().unwrap_or_default();
        let out = work.join("out");
        let mut image = Vec::new();
        if request.role == Role::Attempt {
            image = fs::read(if language.is_some() { out.join("program") } else { source.clone() })
                .unwrap_or_default();
        }
        Program {
            language,
            arguments: request.arguments.clone(),
            names: fs::read_to_string(work.join("copy")).ok().map(|copy| Names {
                source: source.file_name().unwrap_or_default().to_string_lossy().into(),
                copy,
            }),
            sanitized: language.map_or(true, |language| language.has_sanitizers)
                && image::has_sanitizers(&image),
            declared_bytes: image::declared_bytes(&image),
            source,
            out,
            role: request.role,
            debug: request.debug,
            online_judge: request.online_judge,
        }
    }

    /// Such a build gets looser limits.
    pub fn is_slowed(&self) -> bool {
        self.debug || self.sanitized
    }

    pub fn command(&self, limits: Limits) -> Command {
        let mut command = match (self.language, &self.names) {
            (Some(language), Some(names)) => {
                let home: Option<&Path> =
                    self.source.parent().filter(|_| self.role != Role::Attempt);
                (language.start)(&Built { out: &self.out, copy: &names.copy, home }, limits)
            }
            _ => Command::new(&self.source),
        };
        command.args(&self.arguments);
        if self.online_judge {
            command.env("ONLINE_JUDGE", "1");
        } else {
            command.env_remove("ONLINE_JUDGE");
        }
        // A Rust panic deep in std names the user's line only in a backtrace, which is slow to make.
        command.env("RUST_BACKTRACE", if self.debug { "1" } else { "0" });
        if self.sanitized {
            for (name, ours) in SANITIZER_OPTIONS {
                command.env(name, format!("{ours}:{}", env::var(name).unwrap_or_default()));
            }
        }
        command
    }
}
