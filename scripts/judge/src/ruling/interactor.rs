//! Rules on an interactive case.
//!
//! The interactor is called as `interactor INPUT RESULT ANSWER`, as testlib's is, or as
//! `interactor INPUT ANSWER FOLDER/`, as Kattis's is. Blame goes in the order of Kattis's problemtools.

use super::checker::{reply_in, Hearing};
use super::compare::same_answer;
use super::helper::KATTIS_ACCEPTED;
use super::probe::JUNK;
use super::referee::{Judged, Referee, Transcript};
use super::style::TESTLIB_POINTS;
use super::verdict::{Ruling, Verdict};
use crate::limits::Bounds;
use crate::plan::terms::{Checker, Comparison, Style};
use crate::process::{Dialogue, Launch, Measured};
use crate::text::cleaned;
use std::{fs, io};

/// In the runner's folder. It is apart from the attempt's, which must not see the input.
const FOLDER: &str = "interactor";
const RESULT: &str = "interactor/result";
/// So many lines of junk are more than a test of a few queries reads.
const JUNK_LINES: usize = 10_000;

pub fn judge(
    referee: &Referee,
    interactor: &Checker,
    input: &[u8],
    saved: &[u8],
    wanted: Transcript,
) -> io::Result<Judged> {
    let expected = cleaned(saved, false);
    let hearing = referee.hearing(interactor, input, &expected);
    let mut first = play(referee, &hearing, wanted == Transcript::Always)?;
    if wanted != Transcript::OfFailure || first.ruling.verdict == Verdict::Accepted {
        return Ok(first);
    }
    // Recording slows a dialogue down, so only one that has failed is played again for that.
    let second = play(referee, &hearing, true)?;
    if second.ruling.verdict == first.ruling.verdict {
        return Ok(second);
    }
    first.ruling.evidence += "no dialogue is shown, since a second run ended otherwise\n";
    Ok(first)
}

fn play(referee: &Referee, hearing: &Hearing, is_recorded: bool) -> io::Result<Judged> {
    let runner = referee.court.runner;
    runner.clear_work()?;
    let mut command = referee.court.attempt.command(referee.limits);
    command.current_dir(runner.work());
    let codes: &[i32] =
        if hearing.style == Style::Kattis { &[KATTIS_ACCEPTED] } else { &[0, TESTLIB_POINTS] };
    let exchange = runner.converse(&Dialogue {
        attempt: Launch::new(command, Some(referee.bounds())),
        interactor: prepare(referee, hearing)?,
        accepting_codes: codes.iter().map(|&code| code as u8).collect(),
        is_recorded,
    })?;

    let was_waiting = exchange.attempt.stopped && exchange.attempt.cpu_time <= referee.limits.time;
    let said = ruling_of(referee, hearing, exchange.interactor)?;
    let (outcome, fault) = referee.fault_of(exchange.attempt, Vec::new(), None)?;
    let ruling = match (said.verdict, fault) {
        (Verdict::Bad | Verdict::WrongAnswer, _)
            if exchange.interactor_ended_first && said.mark.share == 0.0 =>
        {
            said
        }
        (_, Some(mut fault)) => {
            if was_waiting && fault.verdict == Verdict::OverTime {
                fault.reason +=
                    "; each side was waiting for the other: flush the output after each line";
            }
            fault
        }
        (Verdict::Accepted, None) => rule_on_result(referee, hearing)?.unwrap_or(said),
        (_, None) => said,
    };
    Ok(Judged { outcome, ruling, transcript: is_recorded.then_some(exchange.transcript) })
}

/// Gives the interactor a new folder with the case in it.
fn prepare(referee: &Referee, hearing: &Hearing) -> io::Result<Launch> {
    let runner = referee.court.runner;
    let folder = runner.path(FOLDER).join("");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder)?;
    let input = runner.write("interactor/input", hearing.input)?;
    let answer = runner.write("interactor/answer", hearing.expected)?;
    let mut command = hearing.program.command(hearing.helpers.limits);
    match hearing.style {
        Style::Kattis => command.args([&input, &answer, &folder]),
        _ => command.args([input, runner.write(RESULT, b"")?, answer]),
    };
    command.args(&hearing.checker.arguments).current_dir(folder);
    Ok(Launch::new(command, Some(Bounds::of_interactor(hearing.helpers.limits, referee.bounds()))))
}

fn ruling_of(referee: &Referee, hearing: &Hearing, run: Measured) -> io::Result<Ruling> {
    let run = run.outcome(Some(hearing.helpers.limits), Vec::new());
    // There is no expected output to show what full marks are, so only a package can say.
    hearing.ruling("interactor", &reply_in(&referee.court.runner.path(FOLDER), run), &|| Ok(None))
}

/// A testlib interactor that accepts may leave the last word to a checker, by writing a result.
fn rule_on_result(referee: &Referee, hearing: &Hearing) -> io::Result<Option<Ruling>> {
    if hearing.style == Style::Kattis {
        return Ok(None);
    }
    let result = fs::read(referee.court.runner.path(RESULT))?;
    let is_named =
        matches!(referee.rules.comparison, Comparison::Checker(_) | Comparison::Stock(_));
    let has_both = !same_answer(&result, b"") && !same_answer(hearing.expected, b"");
    if !(is_named || has_both && referee.rules.heeds_interactors_result) {
        return Ok(None);
    }
    let ruling = referee.compare(hearing.input, &result, hearing.expected)?;
    if is_named || ruling.verdict == Verdict::Accepted || referee.court.interactor_only_relays.get()
    {
        return Ok(Some(ruling));
    }
    let reason =
        "the interactor accepts, and has written a result that is not the expected answer; \
        give the --checker that reads it, or cases with no answers";
    Ok(Some(Ruling { evidence: ruling.evidence, ..Verdict::Bad.because(reason) }))
}

/// Whether an attempt that only prints junk would fail this case.
pub fn rejects_junk(
    referee: &Referee,
    interactor: &Checker,
    input: &[u8],
    saved: &[u8],
) -> io::Result<bool> {
    let runner = referee.court.runner;
    let expected = cleaned(saved, false);
    let hearing = referee.hearing(interactor, input, &expected);
    let run = runner.launch(&Launch {
        input: Some(runner.write("stdin", &JUNK.repeat(JUNK_LINES))?),
        output: Some(runner.path("stdout")),
        ..prepare(referee, &hearing)?
    })?;
    if ruling_of(referee, &hearing, run)?.verdict != Verdict::Accepted {
        return Ok(true);
    }
    referee.court.interactor_only_relays.set(true);
    Ok(rule_on_result(referee, &hearing)?
        .map_or(false, |ruling| ruling.verdict != Verdict::Accepted))
}
