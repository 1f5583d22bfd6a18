//! All that is known of a problem before its files are made.

use judge::base::limits::{self, Limits};
use judge::model::comparison::Leeway;
use judge::model::rules::Files;
use judge::ruling::difference::finite;

pub struct Draft {
    /// This and the next two are each one line, and empty if they are not known.
    pub title: String,
    pub address: String,
    /// The judge, and perhaps the contest.
    pub group: String,
    pub limits: Limits,
    pub files: Files,
    /// The user has given one name for both files, which brings NOIP's rules.
    pub has_noip_rules: bool,
    pub leeway: Leeway,
    pub is_interactive: bool,
    pub samples: Vec<Sample>,
}

pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Draft {
    /// Whether a sample's answer holds a number with a point or an exponent.
    pub fn has_real_answers(&self) -> bool {
        let is_real =
            |word: &str| word.contains(['.', 'e', 'E']) && finite(word.as_bytes()).is_some();
        self.samples.iter().any(|sample| sample.output.split_whitespace().any(is_real))
    }
}

impl Default for Draft {
    fn default() -> Draft {
        Draft {
            title: String::new(),
            address: String::new(),
            group: String::new(),
            limits: limits::DEFAULT,
            files: Files::default(),
            has_noip_rules: false,
            leeway: Leeway::default(),
            is_interactive: false,
            samples: Vec::new(),
        }
    }
}
