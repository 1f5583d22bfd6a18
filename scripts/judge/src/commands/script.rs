//! The scripts, and what each needs of a plan.

use crate::plan::request::Options;
use crate::plan::Needs;
use std::ffi::OsStr;

/// The script that the user has called.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Script {
    Check,
    Export,
    Run,
    Stress,
    Bench,
    Explain,
    Lessons,
    Mistakes,
}

const SCRIPTS: [(&str, Script); 8] = [
    ("check", Script::Check),
    ("export", Script::Export),
    ("run", Script::Run),
    ("stress", Script::Stress),
    ("bench", Script::Bench),
    ("explain", Script::Explain),
    ("lessons", Script::Lessons),
    ("mistakes", Script::Mistakes),
];

impl Script {
    pub fn named(name: &OsStr) -> Option<Script> {
        SCRIPTS.iter().find(|(other, _)| name == *other).map(|(_, script)| *script)
    }

    pub fn file_name(self) -> String {
        format!(
            "{}.sh",
            SCRIPTS.iter().find(|(_, script)| *script == self).map_or("", |(name, _)| name)
        )
    }

    pub fn needs(self, options: &Options) -> Needs {
        let compares = Needs { comparison: true, ..Needs::default() };
        match self {
            Script::Check | Script::Mistakes => {
                Needs { cases: true, several_attempts: true, ..compares }
            }
            Script::Stress => Needs { package: true, textbook: true, generator: true, ..compares },
            Script::Bench => Needs { textbook: true, main: true, ..compares },
            Script::Run => Needs { cases: options.has("case"), package: true, ..Needs::default() },
            Script::Export | Script::Explain | Script::Lessons => Needs::default(),
        }
    }
}
