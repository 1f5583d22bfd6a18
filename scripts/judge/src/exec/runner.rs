//! Runs a program within bounds, and says how it ended. The bounds themselves are in base/limits.rs.

use super::dialogue::{Dialogue, Exchange};
use super::disk;
use super::guard::Guard;
use super::launch::{new_file, Launch};
use super::outcome::Measured;
use crate::base::limits::Bounds;
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ChildStdin, Command, Stdio};

/// Runs programs in a folder of its own, which it removes at the end.
pub struct Runner {
    folder: PathBuf,
    guard: RefCell<Guard>,
}

impl Runner {
    /// `judge` is this crate's program. From here on, Ctrl-C stops a run with an error, and so does
    /// the end of whoever started this process.
    pub fn start(scratch: &Path, judge: &Path) -> io::Result<Runner> {
        Runner::with_stdin(scratch, judge, Stdio::inherit())
    }

    /// A program that is given no input file then reads what is written to the pipe.
    pub fn start_with_pipe(scratch: &Path, judge: &Path) -> io::Result<(Runner, ChildStdin)> {
        let runner = Runner::with_stdin(scratch, judge, Stdio::piped())?;
        let pipe = runner.guard.borrow_mut().take_stdin();
        Ok((runner, pipe))
    }

    fn with_stdin(scratch: &Path, judge: &Path, stdin: Stdio) -> io::Result<Runner> {
        let folder = scratch.join(format!("runner.{}", process::id()));
        fs::create_dir_all(folder.join("work"))?;
        Ok(Runner { guard: RefCell::new(Guard::start(judge, stdin)?), folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> io::Result<PathBuf> {
        let path = self.path(name);
        new_file(&path)?.write_all(content)?;
        Ok(path)
    }

    /// Runs a program in the folder `work`, and keeps its output for `stdout`. It reads a copy of
    /// the input, so that it cannot harm the user's file.
    pub fn measure(
        &self,
        mut command: Command,
        input: &[u8],
        bounds: Option<Bounds>,
    ) -> io::Result<Measured> {
        command.current_dir(self.work());
        let (input, output) = (Some(self.copy_input(input)?), Some(self.path("stdout")));
        self.launch(&Launch { input, output, ..Launch::new(command, bounds) })
    }

    /// Writing over the last one is quicker than making a new file for each case.
    fn copy_input(&self, input: &[u8]) -> io::Result<PathBuf> {
        let path = self.path("stdin");
        let mut file = File::options().write(true).create(true).truncate(false).open(&path)?;
        file.write_all(input)?;
        file.set_len(input.len() as u64)?;
        Ok(path)
    }

    pub fn launch(&self, launch: &Launch) -> io::Result<Measured> {
        self.guard.borrow_mut().run(launch)
    }

    pub fn converse(&self, dialogue: &Dialogue) -> io::Result<Exchange> {
        self.guard.borrow_mut().converse(dialogue)
    }

    /// Of the last run.
    pub fn stdout(&self) -> io::Result<Vec<u8>> {
        fs::read(self.path("stdout"))
    }

    pub fn work(&self) -> PathBuf {
        self.path("work")
    }

    /// The names in the folder `work`, or `None` if a program has removed it.
    pub fn files_in_work(&self) -> Option<Vec<String>> {
        let entries = fs::read_dir(self.work()).ok()?;
        Some(entries.flatten().map(|entry| entry.file_name().to_string_lossy().into()).collect())
    }

    pub fn clear_work(&self) -> io::Result<()> {
        match self.files_in_work() {
            Some(names) if names.is_empty() => return Ok(()),
            Some(_) => fs::remove_dir_all(self.work())?,
            None => {}
        }
        fs::create_dir(self.work())
    }

    /// A program that meets a full disk loses its output in silence, so the disk is tried afterwards.
    pub fn disk_fault(&self) -> Option<String> {
        disk::is_full(&self.folder, "")
            .then(|| String::from("the disk is full, so output may be lost"))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}
