//! Asks the user's validator whether an input is legal: `validator [FORMAT] [PROMISE...] < INPUT`.

use super::crash::fault_of_run;
use super::helper::{exit_code, gist, message_in, printed_by, Helpers};
use super::styles::KATTIS_ACCEPTED;
use crate::exec::language::{find_report, tells_of_uncaught_error};
use crate::exec::outcome::{Ending, Outcome};
use crate::exec::program::Program;
use std::io;

/// A shell exits with these when a command could not be run, or was killed.
const SHELLS_OWN_CODES: std::ops::Range<i32> = 126..160;

#[derive(PartialEq, Debug)]
pub enum Opinion {
    Legal,
    Illegal(String),
    /// The validator itself has failed, in these words.
    Failed(String),
}

/// `promises` are what a judge's statement rules out beyond the format. With no validator, every
/// input is legal.
pub fn ask(
    validator: Option<&Program>,
    helpers: Helpers,
    input: &[u8],
    promises: &[String],
) -> io::Result<Opinion> {
    let mut command = match validator {
        Some(validator) => validator.command(helpers.limits),
        None => return Ok(Opinion::Legal),
    };
    command.args(promises);
    let run = helpers.run(command, input)?;
    let message = gist(&message_in(&run.stderr, &printed_by(&run)));
    Ok(match fault_of_run(&run, helpers.limits) {
        Some(_) if exit_code(&run) == Some(KATTIS_ACCEPTED) => Opinion::Legal,
        Some(_) if is_objection(&run) => Opinion::Illegal(message),
        Some(fault) => {
            Opinion::Failed(format!("the validator failed ({}): {message}", fault.reason))
        }
        None => Opinion::Legal,
    })
}

/// It may object by its exit code or by a failed `assert`. Any other crash says nothing of the input.
fn is_objection(run: &Outcome) -> bool {
    let has_asserted = find_report(&run.stderr).map_or(false, |report| report.is_assertion());
    match exit_code(run) {
        Some(code)
            if !SHELLS_OWN_CODES.contains(&code) && !tells_of_uncaught_error(&run.stderr) =>
        {
            true
        }
        _ => has_asserted && matches!(run.ending, Ending::Crashed(_)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;

    #[test]
    fn only_an_exit_code_or_an_assertion_is_an_objection() {
        let python =
            |error| format!("Traceback (most recent call last):\n  File \"main.py\"\n{error}");
        for (raw_status, stderr, wanted) in [
            (1 << 8, "too long".into(), true),
            (255 << 8, "".into(), true),
            (6, "v: v.c:3: main: Assertion `n > 0' failed.".into(), true),
            (1 << 8, python("AssertionError"), true),
            (101 << 8, "thread 'main' panicked at v.rs:1:1:\nn is too large".into(), true),
            (11, "".into(), false),
            (6, "terminate called after throwing".into(), false),
            (127 << 8, "sh: grpe: not found".into(), false),
            (1 << 8, python("IndexError: list index out of range"), false),
            (101 << 8, "thread 'main' panicked at v.rs:1:1:\nindex out of bounds".into(), false),
        ] {
            let ending = Ending::Crashed(ExitStatus::from_raw(raw_status));
            let run = Outcome {
                ending,
                cpu_time: Default::default(),
                peak_kib: 1,
                stdout: vec![],
                stderr,
            };
            assert_eq!(is_objection(&run), wanted, "{}", run.stderr);
        }
    }
}
