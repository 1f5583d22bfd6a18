//! Reads a published problem's own settings.

mod detect;
mod folder;
mod hydro;
mod kattis;
mod luogu;
mod polygon;
mod settings;
mod strays;
mod suite;
#[cfg(test)]
mod tests;
mod uoj;

use super::case::Case;
use super::terms::{Interactor, Terms};
use crate::error::wrong_call;
use crate::ruling::score::Scoring;
use crate::text::one_line;
use std::collections::HashSet;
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
pub fn open(path: &Path) -> io::Result<Option<Package>> {
    detect::read(path)?.map(finished).transpose()
}

/// The same, but settings outside the folder do not count.
pub fn open_within(folder: &Path) -> io::Result<Option<Package>> {
    detect::read_within(folder)?.map(finished).transpose()
}

fn finished(mut package: Package) -> io::Result<Package> {
    let is_refused_later = matches!(package.terms.interactor, Some(Interactor::Missing(_)));
    let has_answers = package.cases.iter().any(|case| !case.answers.is_empty());
    if package.cases.is_empty() && !is_refused_later {
        return Err(refusal(&package.title, "no cases were found for it"));
    } else if !has_answers && package.terms.interactor.is_none() {
        return Err(wrong_call(format!(
            "{}: the package has no answers; get a full one, or write them with a right solution",
            package.title
        )));
    }
    make_names_unique(&mut package.cases);
    Ok(package)
}

/// For a folder with no settings: a `Comparison::Unknown` or an `Interactor::Missing` if a program
/// lies there that looks meant to judge.
pub fn terms_of_bare_folder(folder: &Path, unused: &[OsString]) -> Terms {
    strays::terms(folder, unused)
}

/// The workspace's own `testcases/NAME.yml`. The files in `own_folder` are found by the layouts, so
/// they are not among its cases. `match: Lines` says nothing here.
pub fn open_own_suite(suite: &Path, own_folder: &Path) -> io::Result<Package> {
    let mut package = suite::read_own(suite, own_folder)?;
    make_names_unique(&mut package.cases);
    Ok(package)
}

/// For what a file says that cannot be honoured.
fn refusal(file: &str, what: &str) -> io::Error {
    let (file, what) = (one_line(file), one_line(what));
    wrong_call(format!("{file}: {what}; --ignore-settings judges the bare files"))
}

/// Settings may list a file twice, or two that differ only in their endings.
fn make_names_unique(cases: &mut [Case]) {
    let mut names = HashSet::new();
    for (place, case) in cases.iter_mut().enumerate() {
        while !names.insert(case.name.clone()) {
            case.name.push(format!("~{}", place + 1));
        }
    }
}
