//! Other judges' own comparisons, built in.

use super::compare::Difference;

#[derive(Clone, PartialEq, Debug)]
pub enum Stock {}

impl Stock {
    /// For a report's heading, such as `testlib's wcmp`.
    pub fn title(&self) -> String {
        match *self {}
    }

    /// `expected` has LF line ends. An error says what is wrong with it.
    pub fn difference(
        &self,
        _actual: &[u8],
        _expected: &[u8],
    ) -> Result<Option<Difference>, String> {
        match *self {}
    }
}
