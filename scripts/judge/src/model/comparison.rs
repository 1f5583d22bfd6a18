//! What decides whether an output is right.

use super::style::Style;
use std::path::{Path, PathBuf};

#[derive(Clone, PartialEq, Debug)]
pub enum Comparison {
    /// The default. White space at line ends, and blank lines at the end, are ignored.
    Lines,
    Words(Leeway),
    /// A judge's own comparison, built in.
    Stock(Stock),
    Checker(Checker),
}

/// How far a word may differ from the expected one.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Leeway {
    /// For numbers, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// For the letters A to Z.
    pub ignore_case: bool,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Stock {
    /// One of testlib's stock checkers, by its name.
    Testlib(&'static str),
    /// Kattis's default output validator.
    Kattis(KattisFlags),
    /// cargo-compete's `Exact`, and UOJ's `bcmp`.
    Bytes,
    /// Only the kind of line end is free: Hydro's `strict`, and cargo-compete's `Lines`.
    ExactLines,
    /// Hydro's `default`. It is like ours, but a last line of spaces counts as a line.
    HydroLines,
    /// cargo-compete's `Float`. It goes word by word within each line.
    Float { absolute: f64, relative: f64 },
}

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct KattisFlags {
    pub counts_case: bool,
    pub counts_space: bool,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

/// A checker or an interactor.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Checker {
    pub source: Source,
    /// With none, testlib's is tried, and refused if the checker behaves otherwise.
    pub style: Option<&'static Style>,
    /// These follow the style's own.
    pub arguments: Vec<String>,
}

/// A program's source, or an executable.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Source {
    pub path: PathBuf,
    /// Further C or C++ files of the same program.
    pub others: Vec<PathBuf>,
    /// It came with the data, so it is built and run only under `--trust`.
    pub is_from_data: bool,
}

impl Source {
    pub fn at(path: &Path) -> Source {
        Source { path: path.into(), ..Source::default() }
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }
}
