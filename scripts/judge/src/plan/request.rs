//! What the user has asked for: the workspace, and the words of the command.

use super::values::ValueKind;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

pub struct Request {
    pub root: PathBuf,
    pub scratch: PathBuf,
    pub options: Options,
}

#[derive(Default)]
pub struct Options {
    /// Of problems and judges.
    pub names: Vec<PathBuf>,
    pub solutions: Vec<PathBuf>,
    /// Each option's name without its dashes, and its value. That of a switch is empty.
    pub given: Vec<(&'static str, OsString)>,
}

impl Options {
    /// The value of each time that it was given.
    pub fn all(&self, name: &str) -> Vec<&OsStr> {
        self.given
            .iter()
            .filter(|(other, _)| *other == name)
            .map(|(_, value)| value.as_os_str())
            .collect()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.all(name).is_empty()
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.all(name).pop().map(Path::new)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.all(name).pop().map(|value| value.to_string_lossy().into())
    }

    pub fn value<T>(&self, name: &str, kind: &ValueKind<T>) -> io::Result<Option<T>> {
        self.text(name).map(|text| kind.read(&format!("--{name}"), &text)).transpose()
    }
}
