//! A program that is about to be started, with its streams and its bounds.

use crate::base::limits::Bounds;
use crate::base::system;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub struct Launch {
    pub command: Command,
    /// With none the program starts without a fork, which keeps that out of its CPU time. Its peak
    /// memory is then not reliable, and it must be known to end.
    pub bounds: Option<Bounds>,
    /// With no file, the stream is that of this process.
    pub input: Option<PathBuf>,
    pub output: Option<PathBuf>,
    /// Standard error is always kept. This also shows it, as it comes.
    pub shows_errors: bool,
}

impl Launch {
    pub fn new(command: Command, bounds: Option<Bounds>) -> Launch {
        Launch { command, bounds, input: None, output: None, shows_errors: false }
    }

    /// This uses the command up, which closes this process's copies of its pipes.
    pub(super) fn spawn(self) -> io::Result<Child> {
        let mut command = self.command;
        if let Some(input) = self.input {
            command.stdin(File::open(input)?);
        }
        if let Some(output) = self.output {
            command.stdout(new_file(&output)?);
        }
        if let Some(bounds) = self.bounds {
            system::confine(&mut command, bounds);
        }
        command.stderr(Stdio::piped()).spawn().map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot start {:?}: {error}", command.get_program()),
            )
        })
    }
}

pub fn new_file(path: &Path) -> io::Result<File> {
    // Truncating a file makes some file systems flush it, which costs more than a whole run.
    fs::remove_file(path).ok();
    File::create(path)
}
