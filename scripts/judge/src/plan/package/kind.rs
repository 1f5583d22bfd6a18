//! What a kind of package must say of itself.

use super::folder::{read_text, Folder};
use super::Package;
use crate::base::text::has_word;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

pub struct Kind {
    /// It is asked of every file, so it should look at the name first.
    pub is_its_settings: fn(&Candidate) -> bool,
    /// The folder that such a file describes. `own_folder` is usual.
    pub describes: fn(&Path) -> PathBuf,
    /// It gets the package's root, and the file's path from there. Each file that it does not ask the
    /// folder for, and does not set aside, is accounted for afterwards.
    pub read: fn(&Folder, &str) -> io::Result<Package>,
}

pub fn own_folder(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).into()
}

/// A file that may be a package's settings.
pub struct Candidate<'a> {
    pub name: &'a str,
    /// It lies above the folder that the user has named, so it may have nothing to do with the data.
    pub is_above: bool,
    /// Its path is these two, joined.
    pub path: (&'a Path, &'a OsStr),
}

impl Candidate<'_> {
    pub fn file(&self) -> PathBuf {
        self.path.0.join(self.path.1)
    }

    /// Empty if it cannot be read.
    pub fn text(&self) -> String {
        read_text(&self.file()).unwrap_or_default()
    }

    /// Whether a line begins with one of these words. It does not parse the file, which may be none
    /// of ours, or be at fault.
    pub fn has_key(&self, keys: &str) -> bool {
        let is_in_key = |symbol: char| symbol.is_ascii_alphabetic() || symbol == '_';
        let begins_so = |line: &str| {
            line.trim_start_matches([' ', '{', '"'])
                .split(|symbol| !is_in_key(symbol))
                .next()
                .map_or(false, |key| has_word(keys, key))
        };
        self.text().lines().any(begins_so)
    }

    /// Hydro's export has a `problem.yaml` too, with only a title and tags in it.
    pub fn is_hydros_export(&self) -> bool {
        self.name == "problem.yaml"
            && !self.file().with_file_name("data").exists()
            && self.has_key("title pid owner")
    }
}
