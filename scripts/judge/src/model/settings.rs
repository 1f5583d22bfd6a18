//! What one source says of the rules: the options, a manifest, a package, or one of its cases.

use super::comparison::{Checker, Comparison};
use super::rules::Files;
use crate::base::limits::Limits;
use std::time::Duration;

/// Each is `None` where the source is silent.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Settings {
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
    pub output_mib: Option<u64>,
    pub files: Option<Files>,
    /// Whether the attempt is built and run with `ONLINE_JUDGE`.
    pub online_judge: Option<bool>,
    pub comparison: Option<Stated<Comparison>>,
    pub interactor: Option<Stated<Checker>>,
}

/// An error stands for what the source asks for and cannot give. The run is refused with that
/// message, unless a source that comes first replaces it.
pub type Stated<T> = Result<T, String>;

impl Settings {
    pub fn of_limits(limits: Limits) -> Settings {
        Settings {
            time: Some(limits.time),
            memory_mib: Some(limits.memory_mib),
            ..Settings::default()
        }
    }

    /// Whether a checker or an interactor judges, or should and is missing.
    pub fn names_a_program(&self) -> bool {
        self.interactor.is_some()
            || matches!(self.comparison, Some(Ok(Comparison::Checker(_)) | Err(_)))
    }

    /// These settings, and the other's where these are silent.
    pub fn or(&self, other: &Settings) -> Settings {
        Settings {
            time: self.time.or(other.time),
            memory_mib: self.memory_mib.or(other.memory_mib),
            output_mib: self.output_mib.or(other.output_mib),
            files: self.files.as_ref().or(other.files.as_ref()).cloned(),
            online_judge: self.online_judge.or(other.online_judge),
            comparison: self.comparison.as_ref().or(other.comparison.as_ref()).cloned(),
            interactor: self.interactor.as_ref().or(other.interactor.as_ref()).cloned(),
        }
    }
}
