//! Plays an interactive case, and says who is to blame.

use super::attempt::{Attempt, Judged};
use super::checker::{CheckerCall, ACTUAL_FILE};
use super::compare::same_answer;
use super::probe::JUNK;
use crate::base::limits::Bounds;
use crate::exec::dialogue::Dialogue;
use crate::exec::launch::Launch;
use crate::exec::outcome::Measured;
use crate::model::comparison::Comparison;
use crate::model::style::{Argument, Interaction};
use crate::model::verdict::{Mark, Ruling, Verdict};
use std::{fs, io};

/// In the runner's folder. It is apart from the attempt's, which must not see the input.
const FOLDER: &str = "interactor";
/// So many lines of junk are more than a test of a few queries reads.
const JUNK_LINES: usize = 10_000;

pub fn play(attempt: &Attempt, interactor: &CheckerCall, is_recorded: bool) -> io::Result<Judged> {
    let runner = attempt.runner;
    runner.clear_work()?;
    let mut command = attempt.program.command(attempt.limits);
    command.current_dir(runner.work());
    let exchange = runner.converse(&Dialogue {
        attempt: Launch::new(command, Some(attempt.bounds())),
        interactor: prepare(attempt, interactor)?,
        accepting_codes: interaction(interactor).accepting_codes.into(),
        is_recorded,
    })?;
    let endings = Endings {
        interactor_ended_first: exchange.interactor_ended_first,
        attempt_was_waiting: exchange.attempt.stopped
            && exchange.attempt.cpu_time <= attempt.limits.time,
        has_unread_input: exchange.has_unread_input,
    };
    let said = ruling_of(interactor, exchange.interactor);
    let (outcome, fault) = attempt.fault_of(exchange.attempt, Vec::new(), None)?;
    let transcript = is_recorded.then_some(exchange.transcript);
    Ok(Judged { outcome, ruling: blame(fault, said, endings), transcript })
}

/// Its ruling on an attempt that only prints junk.
pub fn play_junk(attempt: &Attempt, interactor: &CheckerCall) -> io::Result<Ruling> {
    let runner = attempt.runner;
    let run = runner.launch(&Launch {
        input: Some(runner.write("stdin", &JUNK.repeat(JUNK_LINES))?),
        output: Some(runner.path("stdout")),
        ..prepare(attempt, interactor)?
    })?;
    Ok(ruling_of(interactor, run))
}

/// What it has written for a checker in the last dialogue. `None` if its style has no such file.
pub fn result(interactor: &CheckerCall) -> io::Result<Option<Vec<u8>>> {
    let has_file = interaction(interactor).arguments.contains(&Argument::Actual);
    has_file.then(|| fs::read(interactor.helpers.runner.path(FOLDER).join(ACTUAL_FILE))).transpose()
}

pub fn interaction(interactor: &CheckerCall) -> Interaction {
    interactor.reading.style.interaction.expect("the plan gives an interactor only such a style")
}

/// Gives the interactor a new folder with the case in it.
fn prepare(attempt: &Attempt, interactor: &CheckerCall) -> io::Result<Launch> {
    let folder = attempt.runner.path(FOLDER);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder)?;
    let command = interactor.command(interaction(interactor).arguments, &folder, b"")?;
    Ok(Launch::new(
        command,
        Some(Bounds::of_interactor(interactor.helpers.limits, attempt.bounds())),
    ))
}

fn ruling_of(interactor: &CheckerCall, run: Measured) -> Ruling {
    let run = run.outcome(Some(interactor.helpers.limits), Vec::new());
    interactor.rule_on(&interactor.hear(&interactor.helpers.runner.path(FOLDER), &run))
}

// ---- The decisions

#[derive(Clone, Copy)]
struct Endings {
    interactor_ended_first: bool,
    /// It was stopped, though it had CPU time left.
    attempt_was_waiting: bool,
    has_unread_input: bool,
}

/// In the order of Kattis's problemtools. `fault` is what was wrong with the attempt's own run.
fn blame(fault: Option<Ruling>, said: Ruling, endings: Endings) -> Ruling {
    let has_given_nothing = said.mark == Mark::default();
    match fault {
        _ if endings.interactor_ended_first && has_given_nothing => said,
        Some(mut fault) => {
            if endings.attempt_was_waiting && fault.verdict == Verdict::OverTime {
                fault.reason += match endings.has_unread_input {
                    true => "; it does not read the interactor's replies",
                    false => {
                        "; each side was waiting for the other: flush the output after each line"
                    }
                };
            }
            fault
        }
        None => said,
    }
}

/// What becomes of the result of an interactor that has accepted.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ResultUse {
    /// There is none, or its judge drops it.
    Nothing,
    /// A checker has the last word.
    Checked,
    /// It should be the expected answer.
    Compared,
    Unread,
}

pub fn use_of_result(
    comparison: &Comparison,
    leaves_result: bool,
    result: &[u8],
    expected: &[u8],
) -> ResultUse {
    match comparison {
        Comparison::Checker(_) | Comparison::Stock(_) => ResultUse::Checked,
        _ if !leaves_result || same_answer(result, b"") => ResultUse::Nothing,
        _ if same_answer(expected, b"") => ResultUse::Unread,
        _ => ResultUse::Compared,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Verdict::*;

    const LATE: Endings = Endings {
        interactor_ended_first: false,
        attempt_was_waiting: false,
        has_unread_input: false,
    };
    const FIRST: Endings = Endings { interactor_ended_first: true, ..LATE };

    #[test]
    fn only_a_rejection_that_comes_first_hides_the_attempts_own_fault() {
        for (fault, said, endings, wanted) in [
            (None, Accepted, FIRST, Accepted),
            (None, WrongAnswer, LATE, WrongAnswer),
            (Some(Crashed), WrongAnswer, FIRST, WrongAnswer),
            (Some(Crashed), WrongAnswer, LATE, Crashed),
            (Some(Crashed), Accepted, FIRST, Crashed),
            (Some(OverTime), Bad, FIRST, Bad),
            (Some(OverTime), Bad, LATE, OverTime),
            (Some(OverMemory), Accepted, LATE, OverMemory),
        ] {
            let ruling = blame(fault.map(|fault| fault.because("")), said.because(""), endings);
            assert_eq!(ruling.verdict, wanted, "{fault:?} {said:?}");
        }
        let partly =
            Ruling { mark: Mark { share: 0.5, points: Some(0.5) }, ..WrongAnswer.because("") };
        assert_eq!(blame(Some(Crashed.because("")), partly, FIRST).mark.share, 0.0);
    }

    #[test]
    fn a_wait_is_put_down_to_its_cause() {
        let hint = |fault: Verdict, attempt_was_waiting, has_unread_input| {
            let endings = Endings { attempt_was_waiting, has_unread_input, ..LATE };
            blame(Some(fault.because("")), WrongAnswer.because(""), endings).reason
        };
        assert!(hint(OverTime, true, false).contains("flush"));
        assert!(hint(OverTime, true, true).contains("read"));
        assert_eq!([hint(OverTime, false, true), hint(OverMemory, true, true)], ["", ""]);
    }

    #[test]
    fn a_result_is_read_by_something_or_is_known_to_be_unread() {
        let checker = Comparison::Checker(Default::default());
        for (comparison, leaves_result, result, expected, wanted) in [
            (&checker, false, "", "", ResultUse::Checked),
            (&Comparison::Lines, true, "\n", "7", ResultUse::Nothing),
            (&Comparison::Lines, false, "7", "7", ResultUse::Nothing),
            (&Comparison::Lines, true, "7", "8", ResultUse::Compared),
            (&Comparison::Lines, true, "7", "\n", ResultUse::Unread),
        ] {
            assert_eq!(
                use_of_result(comparison, leaves_result, result.as_bytes(), expected.as_bytes()),
                wanted
            );
        }
    }
}
