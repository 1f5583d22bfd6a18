//! What a plan says beside its verdicts.
//!
//! Each kind of note is something that cannot change a verdict, for the reason above it. What could
//! change one is a `Suspect` in other_files.rs, or a refusal. So no note has a text of its own.

use super::other_files::{Harmless, NAMES_IN_A_LINE};
use crate::base::text::{printable, some_of};
use std::fmt;

#[derive(Clone, PartialEq, Debug)]
pub enum Note {
    /// It is unlike any key that states a rule. The text says where it stands.
    UsersOwnKey(String),
    /// The user has chosen this format, and the data has a subfolder for it.
    OnlyFormat(String),
    /// The user has not chosen this format.
    OtherFormat(String),
    /// Its judge would run no more either.
    OnlySamples,
    /// Polygon's judges run only the testset `tests`.
    OtherTestset(String),
    /// Each case must be AC all the same.
    PartHasNoScore,
    LeftOut(Harmless, Vec<String>),
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match self {
            Note::UsersOwnKey(place) => {
                format!("nothing reads the setting {place}; docs/settings.md lists the settings")
            }
            Note::OnlyFormat(format) => format!("only the subfolder {format} is run"),
            Note::OtherFormat(format) => {
                format!("the subfolder {format} is a format, and is left to --format")
            }
            Note::OnlySamples => String::from("the package has only samples, and no data/secret"),
            Note::OtherTestset(name) => {
                format!("the testset `{name}` is not run; a judge uses `tests`")
            }
            Note::PartHasNoScore => {
                String::from("this part of the package has no score of its own")
            }
            Note::LeftOut(kind, files) => {
                let what = if *kind == Harmless::Source {
                    "solutions or generators"
                } else {
                    "statements or notes"
                };
                format!("left out as {what}: {}", some_of(files, NAMES_IN_A_LINE))
            }
        };
        formatter.write_str(&printable(text.as_bytes()))
    }
}
