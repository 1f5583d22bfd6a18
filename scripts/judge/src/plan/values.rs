//! The kinds of value that an option or a setting may have.

use crate::base::error::wrong_call;
use crate::base::limits::{LARGEST_LIMIT, LARGEST_TIME_FACTOR};
use crate::model::rules::Files;
use std::io;
use std::time::Duration;

/// How to read one kind of value.
pub struct ValueKind<T> {
    /// Completes "it must be".
    pub wanted: &'static str,
    pub parse: fn(&str) -> Option<T>,
}

pub const MILLISECONDS: ValueKind<Duration> = ValueKind {
    wanted: "a whole number of milliseconds",
    parse: |text| whole_number(text).map(Duration::from_millis),
};
pub const MIB: ValueKind<u64> = ValueKind { wanted: "a whole number of MiB", parse: whole_number };
pub const FILES: ValueKind<Files> =
    ValueKind { wanted: "a name, or two with a comma between, with no folder", parse: files };
pub const TOLERANCE: ValueKind<f64> = ValueKind {
    wanted: "a number such as 1e-6",
    parse: |text| text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0),
};
pub const FACTOR: ValueKind<f64> = ValueKind {
    wanted: "a number above 0 and below 10000, such as 2.5",
    parse: |text| text.parse().ok().filter(|&factor| factor > 0.0 && factor < LARGEST_TIME_FACTOR),
};
pub const POINTS: ValueKind<f64> = ValueKind {
    wanted: "a number above 0",
    parse: |text| text.parse().ok().filter(|points: &f64| points.is_finite() && *points > 0.0),
};
pub const TRUTH: ValueKind<bool> =
    ValueKind { wanted: "true or false", parse: |text| text.parse().ok() };

impl<T> ValueKind<T> {
    /// `place` names the option or the setting.
    pub fn read(&self, place: &str, text: &str) -> io::Result<T> {
        (self.parse)(text)
            .ok_or_else(|| wrong_call(format!("{place} must be {}, not '{text}'", self.wanted)))
    }
}

fn whole_number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|number| (1..=LARGEST_LIMIT).contains(number))
}

/// `sum`, or `input.txt,output.txt`. Of two, one may be empty, for the standard stream.
fn files(text: &str) -> Option<Files> {
    let name = |name: &str| Some(name.trim().to_string()).filter(|name| !name.is_empty());
    let files = match text.split_once(',') {
        Some((input, output)) => Files { input: name(input), output: name(output) },
        None => Files::named(text.strip_suffix(".in").unwrap_or(text)),
    };
    let are_plain = files
        .input
        .iter()
        .chain(&files.output)
        .all(|name| Files::is_plain_name(name) && !name.contains(','));
    (are_plain && files.input != files.output).then_some(files)
}
