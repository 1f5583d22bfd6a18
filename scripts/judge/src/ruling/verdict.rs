//! What the judge can say of a run.

use super::score::Mark;
use crate::text::printable;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    OverTime,
    OverMemory,
    Crashed,
    /// The case, the checker or the machine is at fault, not the attempt.
    Bad,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::OverTime => "TLE",
            Verdict::OverMemory => "MLE",
            Verdict::Crashed => "RE",
            Verdict::Bad => "BAD",
        }
    }

    pub fn because(self, reason: impl Into<String>) -> Ruling {
        let mark = Mark { share: if self == Verdict::Accepted { 1.0 } else { 0.0 }, points: None };
        Ruling { verdict: self, reason: reason.into(), evidence: String::new(), mark }
    }
}

pub struct Ruling {
    pub verdict: Verdict,
    pub reason: String,
    /// Whole lines that back the reason up.
    pub evidence: String,
    pub mark: Mark,
}

impl fmt::Display for Ruling {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.verdict.label(), printable(self.reason.as_bytes()))
    }
}
