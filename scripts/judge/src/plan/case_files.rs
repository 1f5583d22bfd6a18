//! Reads a case from its files.

use crate::base::limits::{LARGEST_INPUT_BYTES, OUTPUT_MIB};
use crate::base::text::{cleaned, is_utf16};
use crate::model::case::{Case, Data};
use crate::ruling::compare::same_answer;
use std::fs;

impl Case {
    pub fn lack_of_answer(&self) -> String {
        match &self.input {
            Data::File(_) => format!(
                "{} has no answer, such as a .out or .ans file of the same name",
                self.input.name()
            ),
            Data::Text(_) => format!("the case {} has no answer", self.name.to_string_lossy()),
        }
    }

    pub fn read_input(&self) -> Result<Vec<u8>, String> {
        self.input.read(LARGEST_INPUT_BYTES, "the input limit")
    }

    /// The input and the expected answer as they were saved, or why the case cannot be used.
    pub fn read(&self) -> Result<(Vec<u8>, Vec<u8>), String> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let input = self.read_input()?;
        let read_answer = |answer: &Data| answer.read(OUTPUT_MIB << 20, "the output limit");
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
