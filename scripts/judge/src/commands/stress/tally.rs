//! What a stress test has found so far.

use crate::ruling::attempt::Judged;
use std::collections::HashSet;

pub struct Failure {
    pub input: Vec<u8>,
    /// `None` if the input is too hard for the plain solution.
    pub expected: Option<Vec<u8>>,
    pub judged: Judged,
}

#[derive(Default)]
pub struct Tally {
    pub passed: u64,
    pub failed: u64,
    pub skipped: u64,
    pub unasked: u64,
    /// Checksums of the right answers, and of the inputs.
    pub answers: HashSet<u64>,
    pub distinct: HashSet<u64>,
    pub doubt: Option<String>,
}
