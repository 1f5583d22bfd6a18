//! Tries a checker before its word is taken.
//!
//! Called in the wrong style, a checker can accept anything. HUSTOJ's then checks the expected answer
//! in place of the output, and Lemon's, CMS's and SYZOJ's exit with 0 whatever they have found.

use super::checker::CheckerCall;
use super::compare::same_answer;
use super::helper::message_in;
use super::styles::{in_words, HUSTOJ, STYLES};
use crate::base::error::wrong_call;
use crate::base::text::one_line;
use crate::model::style::{Argument, Finding, Reply, Style};
use crate::model::verdict::{Ruling, Verdict};
use std::io;

/// Numbers, because a checker that reads with `scanf` may take letters for the end of the file.
pub const JUNK: &[u8] = b"-918273645 192837465 -546372819\n";
const WILD_NUMBERS: [&[u8]; 2] = [b"918273645", b"-918273645"];

fn accepts(checker: &CheckerCall, actual: &[u8]) -> io::Result<bool> {
    Ok(checker.rule(actual)?.verdict == Verdict::Accepted)
}

/// A score of nothing turns an output down, whatever the case's verdict then is.
pub fn turns_down(ruling: &Ruling) -> bool {
    ruling.verdict == Verdict::WrongAnswer
        || ruling.mark.points.map_or(false, |points| points <= 0.0)
}

fn refusal(finding: &str, style: &str) -> io::Error {
    wrong_call(format!(
        "called in testlib's style, the checker {finding}: give --checker-style {style}"
    ))
}

/// Whether it rejects junk on this case. If no style was given and it behaves as another judge's,
/// the run is refused.
pub fn rejects_junk(checker: &CheckerCall) -> io::Result<bool> {
    let ruling = checker.rule(JUNK)?;
    for (junk, what) in [(JUNK, "junk"), (b"", "an empty output")] {
        if !checker.reading.is_style_stated && !same_answer(junk, checker.expected) {
            if let Some(style) = other_style(checker, junk)? {
                let finding = format!("exits with 0 on {what}, and it behaves as another judge's");
                return Err(refusal(&finding, style.name));
            }
        }
    }
    if ruling.verdict != Verdict::Bad {
        return Ok(turns_down(&ruling));
    }
    // One that crashes on junk does not pass it. Nor must it pass what only looks like an answer.
    Ok(!accepts(checker, &with_last_word(checker.expected, WILD_NUMBERS[0]))?)
}

/// The style in which it tells this junk from the expected answer, if testlib's is not that.
fn other_style(checker: &CheckerCall, junk: &[u8]) -> io::Result<Option<&'static Style>> {
    let heard = checker.call(junk)?;
    if !matches!(heard, Ok(Reply { exit_code: 0, .. })) {
        return Ok(None);
    }
    let is_junk_accepted = checker.rule_on(&heard).verdict == Verdict::Accepted;
    let mut fitting = None;
    for &style in STYLES.iter().filter(|style| **style != checker.reading.style) {
        let other = checker.in_style(style);
        // Its words may reject junk, and still miss the faults that only its score tells of.
        let may_write_score = style.arguments.contains(&Argument::ScoreFile);
        if may_write_score && other.rule(junk)?.verdict == Verdict::WrongAnswer {
            return Ok(Some(style));
        }
        if is_junk_accepted
            && fitting.is_none()
            && !accepts(&other, junk)?
            && accepts(&other, checker.expected)?
        {
            fitting = Some(style);
        }
    }
    Ok(fitting)
}

/// For a checker with no style given, which has ruled on an output other than the expected one.
/// It refuses the run if the ruling rests on the guess. It returns whether the style is now sure.
pub fn confirm_style(checker: &CheckerCall, actual: &[u8], reply: &Reply) -> io::Result<bool> {
    let swapped = checker.in_style(&HUSTOJ);
    let swapped_reply = swapped.call(actual)?;
    let swapped_accepts = swapped.rule_on(&swapped_reply).verdict == Verdict::Accepted;
    let unsure = || {
        refusal(
            "rules otherwise than with the output and the answer swapped, as HUSTOJ has them",
            "hustoj, or testlib",
        )
    };
    if checker.reading.ruling(reply).verdict != Verdict::Accepted {
        // HUSTOJ's would have rejected the expected answer, if that is no whole output.
        let is_unsure = swapped_accepts && !accepts(checker, checker.expected)?;
        return if is_unsure { Err(unsure()) } else { Ok(false) };
    }
    refuse_printed_score(checker, reply)?;
    let blames_the_jury =
        swapped_reply.map_or(false, |reply| in_words(&reply) == Some(Finding::Failed));
    if blames_the_jury || heeds_testlibs_order(checker, &swapped)? {
        Ok(true)
    } else if swapped_accepts {
        Ok(false)
    } else {
        Err(unsure())
    }
}

/// Whether the file that it examines is plainly the second.
fn heeds_testlibs_order(checker: &CheckerCall, swapped: &CheckerCall) -> io::Result<bool> {
    // It has just accepted an output. If it rejects the expected answer in that place, the place
    // is the output's.
    if !accepts(checker, checker.expected)? {
        return Ok(!checker.has_overrun());
    }
    // Both signs, since a checker may only ask which of two numbers is the larger.
    for number in WILD_NUMBERS {
        let damaged = with_last_word(checker.expected, number);
        if accepts(checker, &damaged)? || !accepts(swapped, &damaged)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A checker may reject junk by its exit code, and still give a wrong answer its score in print.
fn refuse_printed_score(checker: &CheckerCall, reply: &Reply) -> io::Result<()> {
    let score = |reply: &Reply| reply.stdout.trim().parse::<f64>().ok();
    if score(reply).is_some()
        && score(reply) != checker.call(checker.expected)?.ok().and_then(|reply| score(&reply))
    {
        return Err(refusal("prints what looks like a score", "cms or syzoj, or testlib"));
    }
    Ok(())
}

/// A checker may reject in words of its own, and forget its exit code. `reply` has accepted an output
/// other than the expected one.
pub fn refuse_other_words(checker: &CheckerCall, reply: &Reply) -> io::Result<()> {
    let said = message_in(&reply.stderr, &reply.stdout);
    let is_understood = said.to_lowercase().starts_with("ok") || in_words(reply).is_some();
    if said.is_empty() || is_understood && !said.contains('\n') {
        return Ok(());
    }
    let usual = match checker.call(checker.expected)? {
        Ok(usual) if usual.exit_code == 0 => message_in(&usual.stderr, &usual.stdout),
        _ => return Ok(()),
    };
    match said.lines().find(|line| usual.lines().all(|other| other != *line)) {
        Some(line) => Err(wrong_call(format!(
            "the checker exits with 0, but says \"{}\", which it does not say of the expected answer; \
            if that is a rejection, let it exit with 1, and if not, give --checker-style testlib",
            one_line(line)
        ))),
        None => Ok(()),
    }
}

fn with_last_word(text: &[u8], word: &[u8]) -> Vec<u8> {
    let end = text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1);
    let start = text[..end].iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1);
    [&text[..start], word, &text[end..]].concat()
}
