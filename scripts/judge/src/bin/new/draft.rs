//! All that is known of a problem before its files are made.

use judge::limits::{self, Limits};
use judge::plan::terms::Files;

pub struct Draft {
    /// This and the next two are each one line, and empty if they are not known.
    pub title: String,
    pub address: String,
    /// The judge, and perhaps the contest.
    pub group: String,
    pub limits: Limits,
    pub files: Files,
    pub tolerance: Option<f64>,
    pub is_interactive: bool,
    pub samples: Vec<Sample>,
}

pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Default for Draft {
    fn default() -> Draft {
        Draft {
            title: String::new(),
            address: String::new(),
            group: String::new(),
            limits: limits::DEFAULT,
            files: Files::default(),
            tolerance: None,
            is_interactive: false,
            samples: Vec::new(),
        }
    }
}
