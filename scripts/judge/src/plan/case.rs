//! A test case, as a folder or a package has it.

use super::terms::Terms;
use crate::limits::{LARGEST_INPUT_BYTES, OUTPUT_LIMIT_BYTES};
use crate::ruling::compare::same_answer;
use crate::text::{cleaned, is_utf16};
use std::ffi::OsString;
use std::fs;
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
    pub terms: Terms,
    /// What it is worth, where a checker may give points. A Lemon checker is told this.
    pub full_points: Option<f64>,
    /// Why it cannot be used, if that is so.
    pub fault: Option<String>,
}

impl Case {
    pub fn new(name: impl Into<OsString>, input: Data, answers: Vec<Data>) -> Case {
        let terms = Terms::default();
        Case { name: name.into(), input, answers, terms, full_points: None, fault: None }
    }

    /// Empty for a case outside any group.
    pub fn group(&self) -> &[u8] {
        let name = self.name.as_bytes();
        &name[..name.iter().rposition(|&byte| byte == b'/').unwrap_or(0)]
    }

    pub fn lack_of_answer(&self) -> String {
        match &self.input {
            Data::File(_) => format!(
                "{} has no answer, such as a .out or .ans file of the same name",
                self.input.name()
            ),
            Data::Text(_) => format!("the case {} has no answer", self.name.to_string_lossy()),
        }
    }

    /// The input and the expected answer as they were saved, or why the case cannot be used.
    pub fn read(&self) -> Result<(Vec<u8>, Vec<u8>), String> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let input = self.input.read(LARGEST_INPUT_BYTES, "the input limit")?;
        let read_answer = |answer: &Data| answer.read(OUTPUT_LIMIT_BYTES, "the output limit");
        let (first, others) = match self.answers.split_first() {
            Some(answers) => answers,
            None => return Ok((input, Vec::new())),
        };
        let expected = read_answer(first)?;
        for other in others {
            if !same_answer(&cleaned(&read_answer(other)?, false), &cleaned(&expected, false)) {
                return Err(format!(
                    "{} and {} differ, and one may be a program's own output; keep the right one",
                    first.name(),
                    other.name()
                ));
            }
        }
        Ok((input, expected))
    }
}

impl Data {
    pub fn name(&self) -> String {
        match self {
            Data::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Data::Text(_) => String::from("the text"),
        }
    }

    fn read(&self, most_bytes: u64, limit: &str) -> Result<Vec<u8>, String> {
        let path = match self {
            Data::File(path) => path,
            Data::Text(text) => return Ok(text.clone().into_bytes()),
        };
        let unreadable = |error| format!("{} is not a readable file: {error}", self.name());
        let file = fs::metadata(path).map_err(unreadable)?;
        if !file.is_file() {
            return Err(format!("{} is not a readable file", self.name()));
        } else if file.len() >= most_bytes {
            return Err(format!("{} is over {limit} of {} MiB", self.name(), most_bytes >> 20));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        if is_utf16(&bytes) {
            return Err(format!("{} is UTF-16; save it as UTF-8", self.name()));
        }
        Ok(bytes)
    }
}

/// Sorts 1, 2, 10, and keeps a folder's cases together, before those of its subfolders.
pub fn natural_key(name: &[u8]) -> Vec<u8> {
    // These sort before any byte of a name.
    const FILE_FOLLOWS: u8 = 0;
    const FOLDER_FOLLOWS: u8 = 1;
    let parts: Vec<&[u8]> = name.split(|&byte| byte == b'/').collect();
    let mut key = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        key.push(if index + 1 == parts.len() { FILE_FOLLOWS } else { FOLDER_FOLLOWS });
        push_with_sortable_numbers(&mut key, part);
    }
    // The name itself parts `1` from `01`.
    key.push(0);
    key.extend_from_slice(name);
    key
}

/// Puts each number's length before its digits, so that a shorter number sorts first.
fn push_with_sortable_numbers(key: &mut Vec<u8>, mut text: &[u8]) {
    while let Some(&first) = text.first() {
        let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits == 0 {
            key.push(first);
        } else {
            let zeros = text.iter().take_while(|&&byte| byte == b'0').count();
            // The `0` keeps a number in the place of a digit among other characters.
            key.extend([b'0', (digits - zeros) as u8]);
            key.extend_from_slice(&text[zeros..digits]);
        }
        text = &text[digits.max(1)..];
    }
}
