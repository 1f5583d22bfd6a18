//! Reads a published problem's own settings.

use super::case::Case;
use super::terms::Terms;
use crate::ruling::score::Scoring;
use std::ffi::OsString;
use std::io;
use std::path::Path;

#[derive(Default)]
pub struct Package {
    /// What was read, for the heading, such as `Hydro's testdata/config.yaml`.
    pub title: String,
    /// What its files state, and what its kind fixes, such as Kattis's comparison.
    pub terms: Terms,
    /// The limits that its judge uses where the files state none.
    pub defaults: Terms,
    /// A language's name, as in language.rs, and what its time and its memory are multiplied by.
    pub rates: Vec<(&'static str, f64, f64)>,
    /// In the order in which they are run.
    pub cases: Vec<Case>,
    /// The files among the data that no case and no setting uses.
    pub unused: Vec<OsString>,
    pub scoring: Option<Scoring>,
    /// None of these may be the only sign that a verdict is unsure.
    pub notes: Vec<String>,
}

/// `path` is a package's root, its data folder, an unpacked zip, or a suite's `.yml`. A folder with
/// no settings gives `None`.
pub fn open(_path: &Path) -> io::Result<Option<Package>> {
    Ok(None)
}

/// The same, but settings outside the folder do not count.
pub fn open_within(folder: &Path) -> io::Result<Option<Package>> {
    open(folder)
}

/// For a folder with no settings: a `Comparison::Unknown` or an `Interactor::Missing` if a program
/// lies there that looks meant to judge.
pub fn terms_of_bare_folder(_folder: &Path, _unused: &[OsString]) -> Terms {
    Terms::default()
}

/// The workspace's own `testcases/NAME.yml`. The files in `own_folder` are found by the layouts, so
/// they are not among its cases. `match: Lines` says nothing here.
pub fn open_own_suite(_suite: &Path, _own_folder: &Path) -> io::Result<Package> {
    Ok(Package::default())
}
