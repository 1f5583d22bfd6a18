//! A test case, as a folder or a package has it.

use super::settings::Settings;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

#[derive(Clone, PartialEq, Debug)]
pub enum Data {
    File(PathBuf),
    /// Written inside a file of settings.
    Text(String),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Case {
    /// Such as `subtask1/3`. What stands before the last slash is its group.
    pub name: OsString,
    pub input: Data,
    /// Several must agree. Only an interactive problem needs none.
    pub answers: Vec<Data>,
    /// Where it differs from the other cases.
    pub settings: Settings,
    pub full_marks: FullMarks,
    /// Why it cannot be used, if that is so.
    pub fault: Option<String>,
}

/// What a package says of the points that a checker gives a right output.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum FullMarks {
    Unknown,
    Exactly(f64),
    AtLeast(f64),
    /// It says that only of a group, so the score of the whole run decides.
    OfGroup,
    /// The points change nothing, as on a sample.
    Ignored,
}

impl FullMarks {
    /// For a case that is worth so much. One that is worth nothing has no scale.
    pub fn of_worth(worth: f64) -> FullMarks {
        if worth > 0.0 {
            FullMarks::Exactly(worth)
        } else {
            FullMarks::Unknown
        }
    }

    pub fn points(self) -> Option<f64> {
        match self {
            FullMarks::Exactly(points) | FullMarks::AtLeast(points) => Some(points),
            _ => None,
        }
    }
}

impl Case {
    pub fn new(name: impl Into<OsString>, input: Data, answers: Vec<Data>) -> Case {
        let (settings, full_marks) = (Settings::default(), FullMarks::Unknown);
        Case { name: name.into(), input, answers, settings, full_marks, fault: None }
    }

    /// One that is listed, and has no files.
    pub fn unusable(name: impl Into<OsString>, fault: String) -> Case {
        Case { fault: Some(fault), ..Case::new(name, Data::Text(String::new()), Vec::new()) }
    }

    /// Empty for a case outside any group.
    pub fn group(&self) -> &[u8] {
        let name = self.name.as_bytes();
        &name[..name.iter().rposition(|&byte| byte == b'/').unwrap_or(0)]
    }
}

impl Data {
    pub fn name(&self) -> String {
        match self {
            Data::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Data::Text(_) => String::from("the text"),
        }
    }
}
