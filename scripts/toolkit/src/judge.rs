//! What `stress` and `bench` share: settings from their script, and a verdict on an answer.

use crate::process::{self, Ending, Limits, Outcome, Runner, OUTPUT_LIMIT_BYTES};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

/// A value that the calling script put in the environment; `None` if it is empty.
pub fn optional_setting(name: &str) -> Option<String> {
    let value = env::var(name).unwrap_or_else(|_| {
        eprintln!("error: {name} is not set; run this tool through its script in scripts/");
        std::process::exit(2)
    });
    (!value.is_empty()).then_some(value)
}

pub fn setting<T: std::str::FromStr>(name: &str) -> T {
    let value = optional_setting(name).and_then(|text| text.parse().ok());
    value.unwrap_or_else(|| panic!("the script passes a valid {name}"))
}

/// Ends a tool: 0 if its check passed, 1 if not, and as a shell would after a signal.
pub fn exit(result: io::Result<bool>) -> ! {
    std::process::exit(match result {
        Ok(passed) => i32::from(!passed),
        Err(_) if process::caught_signal() != 0 => 128 + process::caught_signal(),
        Err(error) => {
            eprintln!("error: {error}");
            1
        }
    })
}

pub fn command(program: &Path, argument: Option<&str>) -> Command {
    let mut command = Command::new(program);
    command.args(argument);
    command
}

pub struct Judge {
    pub runner: Runner,
    pub limits: Limits,
    pub solution: PathBuf,
    pub textbook: PathBuf,
}

impl Judge {
    pub fn from_settings() -> io::Result<Judge> {
        Ok(Judge {
            runner: Runner::new(&setting::<PathBuf>("TOOL_TARGET"))?,
            limits: Limits {
                time: Duration::from_millis(setting("TOOL_TIME_LIMIT_MS")),
                memory_mib: setting("TOOL_MEMORY_LIMIT_MIB"),
            },
            solution: setting("TOOL_SOLUTION"),
            textbook: setting("TOOL_TEXTBOOK"),
        })
    }

    /// Why a judge would fail this run, if it would.
    pub fn fault(
        &self,
        input: &Path,
        outcome: &Outcome,
        expected: &[u8],
        checker: Option<&Path>,
    ) -> io::Result<Option<String>> {
        Ok(match (outcome.ending, checker) {
            _ if outcome.stdout.len() as u64 >= OUTPUT_LIMIT_BYTES => {
                Some("WA: too much output".into())
            }
            (Ending::OverTime, _) => Some(format!("TLE: over {} ms", self.limits.time.as_millis())),
            (Ending::OverMemory, _) => Some(format!("MLE: over {} MiB", self.limits.memory_mib)),
            (Ending::Crashed(status), _) => Some(format!("RE: {status}")),
            (Ending::Finished, None) => {
                (!same_answer(&outcome.stdout, expected)).then(|| "WA: the output differs".into())
            }
            (Ending::Finished, Some(checker)) => {
                let mut check = Command::new(checker);
                check.arg(input).arg(self.runner.write("actual", &outcome.stdout)?);
                check.arg(self.runner.write("expected", expected)?);
                let ruling = self.runner.run(check, input, None)?;
                (ruling.ending != Ending::Finished).then(|| format!("WA: {}", ruling.stderr.trim()))
            }
        })
    }
}

/// The comparison of check.sh: white space at line ends and blank lines at the end are ignored.
pub fn same_answer(actual: &[u8], expected: &[u8]) -> bool {
    fn trimmed(text: &[u8]) -> &[u8] {
        &text[..text.iter().rposition(|byte| !b" \t\r\n".contains(byte)).map_or(0, |last| last + 1)]
    }
    let lines = |text| trimmed(text).split(|&byte| byte == b'\n').map(trimmed);
    lines(actual).eq(lines(expected))
}

#[cfg(test)]
mod tests {
    use super::same_answer;

    #[test]
    fn only_trailing_white_space_is_ignored() {
        assert!(same_answer(b"1 \r\n\n2\t\n\n", b"1\n\n2"));
        for wrong in ["", " 1\n\n2", "1\n2", "\n1\n\n2", "1\n\n2\n3", "1\n\n2\0", "1\r\r2"] {
            assert!(!same_answer(wrong.as_bytes(), b"1\n\n2"), "{wrong:?}");
        }
    }
}
