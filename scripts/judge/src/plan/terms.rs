//! What one source says of a run: the options, a manifest, a package, or one of its cases.

use crate::ruling::compare::Leeway;
use crate::ruling::stock::Stock;
use std::path::PathBuf;
use std::time::Duration;

/// Each is `None` where the source is silent.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Terms {
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
    pub files: Option<Files>,
    pub comparison: Option<Comparison>,
    pub interactor: Option<Interactor>,
}

impl Terms {
    /// These terms, and the other's where these are silent.
    pub fn or(&self, other: &Terms) -> Terms {
        Terms {
            time: self.time.or(other.time),
            memory_mib: self.memory_mib.or(other.memory_mib),
            files: self.files.clone().or_else(|| other.files.clone()),
            comparison: self.comparison.clone().or_else(|| other.comparison.clone()),
            interactor: self.interactor.clone().or_else(|| other.interactor.clone()),
        }
    }
}

/// The files that an attempt reads and writes. `None` is the standard stream.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Files {
    /// `NAME.in` and `NAME.out`.
    pub fn named(name: &str) -> Files {
        Files { input: Some(format!("{name}.in")), output: Some(format!("{name}.out")) }
    }

    /// Whether a file of this name would lie in the attempt's own folder.
    pub fn is_plain_name(name: &str) -> bool {
        !matches!(name, "" | "." | "..")
            && !name.contains(['/', '\\'])
            && !name.contains(char::is_control)
    }
}

/// What decides whether an output is right.
#[derive(Clone, PartialEq, Debug)]
pub enum Comparison {
    /// White space at line ends, and blank lines at the end, are ignored.
    Lines,
    Words(Leeway),
    /// A judge's own comparison, built in.
    Stock(Stock),
    Checker(Checker),
    /// The run is refused with this message, unless something that comes first replaces it.
    Unknown(String),
}

/// A checker's or an interactor's source, or an executable.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Source {
    pub path: PathBuf,
    /// Further C or C++ files of the same program.
    pub others: Vec<PathBuf>,
    /// It came with the data, so it is built and run only under `--trust`.
    pub is_from_data: bool,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Checker {
    pub source: Source,
    /// With none, testlib's is tried, and refused if the checker behaves otherwise.
    pub style: Option<Style>,
    /// These follow the style's own.
    pub arguments: Vec<String>,
    pub scale: Scale,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Interactor {
    /// It is called as testlib's is, or as Kattis's under that style. If the comparison is a
    /// checker or a stock one, that then rules on the file which the interactor has written.
    Program(Checker),
    /// The problem is interactive and has none. The run is refused with this message.
    Missing(String),
}

/// How a checker is called, and how it gives its ruling. ruling/style.rs has a row for each.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Style {
    Testlib,
    Hustoj,
    Lemon,
    Kattis,
    Cms,
    Syzoj,
    Qduoj,
}

/// What the number in testlib's `points X`, or in Kattis's `score.txt`, is out of.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub enum Scale {
    /// Out of what the checker gives the expected answer. If it gives that no number, it is out
    /// of the case's `full_points`.
    #[default]
    Expected,
    /// Out of 1, as at Luogu and UOJ.
    Fraction,
    /// Out of 1 up to 1, and out of 100 above, as at Hydro.
    FractionOrPercent,
    /// Out of the case's `full_points`.
    Points,
}
