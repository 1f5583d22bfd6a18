//! The rules by which one case is judged.

use super::comparison::{Checker, Comparison};
use crate::base::limits::Limits;

#[derive(Clone)]
pub struct Rules {
    pub limits: Allowances,
    pub output_mib: u64,
    pub files: Files,
    /// As at NOIP, global arrays count in full, touched or not.
    pub counts_declared_memory: bool,
    /// `None` if no output is judged.
    pub comparison: Option<Comparison>,
    pub interactor: Option<Checker>,
    /// What the user has stated as a checker's points for a right output.
    pub full_marks: Option<f64>,
    pub unknown: Unknown,
}

impl Rules {
    pub fn checker(&self) -> Option<&Checker> {
        match &self.comparison {
            Some(Comparison::Checker(checker)) => Some(checker),
            _ => None,
        }
    }

    pub fn has_judging_program(&self) -> bool {
        self.interactor.is_some() || self.checker().is_some()
    }
}

/// The rules that only stand in for the judge's own. To fail by one of them is no verdict.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Unknown {
    pub time: bool,
    pub memory: bool,
    /// What decides whether an output is right, and how the attempt reads and writes.
    pub comparison: bool,
}

#[derive(Clone)]
pub struct Allowances {
    pub usual: Limits,
    /// For the languages whose limits differ from those, by their names.
    pub others: Vec<(&'static str, Limits)>,
}

impl Allowances {
    pub fn of(&self, language: Option<&str>) -> Limits {
        let own = self.others.iter().find(|(name, _)| Some(*name) == language);
        own.map_or(self.usual, |(_, limits)| *limits)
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
