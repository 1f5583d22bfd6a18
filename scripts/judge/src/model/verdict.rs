//! What the judge can say of a run.

use crate::base::text::printable;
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
        Ruling {
            verdict: self,
            reason: reason.into(),
            evidence: String::new(),
            mark,
            near_miss: None,
        }
    }
}

pub struct Ruling {
    pub verdict: Verdict,
    pub reason: String,
    /// Whole lines that back the reason up.
    pub evidence: String,
    pub mark: Mark,
    /// The options that would accept a wrong answer, such as `--ignore-case`.
    pub near_miss: Option<&'static str>,
}

/// What a case has earned.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Mark {
    /// From 0 to 1. It is 1 for AC, and 0 for a case that was not run.
    pub share: f64,
    /// The checker's own number, if it gave one without rejecting.
    pub points: Option<f64>,
}

impl fmt::Display for Ruling {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.verdict.label(), printable(self.reason.as_bytes()))
    }
}
