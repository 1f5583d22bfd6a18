//! Tries a checker before its word is taken.
//!
//! Called in the wrong style, a checker can accept anything. HUSTOJ's then checks the expected answer
//! in place of the output, and Lemon's, CMS's and SYZOJ's exit with 0 whatever they have found.

use super::checker::Hearing;
use super::compare::same_answer;
use super::helper::{exit_code, printed_by};
use super::style::{in_words, Finding, Reply};
use super::verdict::Verdict;
use crate::error::wrong_call;
use crate::plan::terms::Style;
use std::io;

/// Numbers, because a checker that reads with `scanf` may take letters for the end of the file.
pub const JUNK: &[u8] = b"-918273645 192837465 -546372819\n";
const WILD_NUMBERS: [&[u8]; 2] = [b"918273645", b"-918273645"];

fn verdict(hearing: &Hearing, style: Style, actual: &[u8]) -> io::Result<Verdict> {
    Ok(Hearing { style, ..*hearing }.rule(actual)?.verdict)
}

fn accepts(hearing: &Hearing, style: Style, actual: &[u8]) -> io::Result<bool> {
    Ok(verdict(hearing, style, actual)? == Verdict::Accepted)
}

fn refusal(finding: &str, style: &str) -> io::Error {
    wrong_call(format!(
        "called in testlib's style, the checker {finding}: give --checker-style {style}"
    ))
}

/// Whether it rejects junk or an empty output on this case. If no style was given and it behaves as
/// another judge's, the run is refused.
pub fn rejects_junk(hearing: &Hearing) -> io::Result<bool> {
    let mut verdicts = Vec::new();
    for (junk, what) in [(JUNK, "junk"), (b"", "an empty output")] {
        if same_answer(junk, hearing.expected) {
            continue;
        }
        verdicts.push(verdict(hearing, hearing.style, junk)?);
        if hearing.checker.style.is_none() {
            if let Some(style) = other_style(hearing, junk)? {
                let finding = format!("exits with 0 on {what}, and it behaves as another judge's");
                return Err(refusal(&finding, style.row().name));
            }
        }
    }
    if verdicts.contains(&Verdict::WrongAnswer) {
        return Ok(true);
    }
    // One that crashes on these passes neither. It must not pass what only looks like an answer.
    let damaged = with_last_word(hearing.expected, WILD_NUMBERS[0]);
    Ok(!verdicts.contains(&Verdict::Accepted) && !accepts(hearing, hearing.style, &damaged)?)
}

/// The style in which it tells this junk from the expected answer, if testlib's is not that.
fn other_style(hearing: &Hearing, junk: &[u8]) -> io::Result<Option<Style>> {
    let reply = hearing.call(junk)?;
    if exit_code(&reply.run) != Some(0) {
        return Ok(None);
    }
    // Only a Lemon checker writes a score. Its words may reject junk and still miss other faults.
    if verdict(hearing, Style::Lemon, junk)? == Verdict::WrongAnswer {
        return Ok(Some(Style::Lemon));
    }
    if Style::Testlib.read(&reply) == Finding::Accepted {
        for style in [Style::Cms, Style::Syzoj, Style::Hustoj] {
            if !accepts(hearing, style, junk)? && accepts(hearing, style, hearing.expected)? {
                return Ok(Some(style));
            }
        }
    }
    Ok(None)
}

/// For a checker with no style given, which has ruled on an output other than the expected one.
/// It refuses the run if the ruling rests on the guess. It returns whether the style is now sure.
pub fn confirm_style(
    hearing: &Hearing,
    actual: &[u8],
    reply: &Reply,
    ruled: Verdict,
) -> io::Result<bool> {
    let swapped = Hearing { style: Style::Hustoj, ..*hearing };
    let swapped_reply = swapped.call(actual)?;
    let swapped_accepts = swapped.rule_on(&swapped_reply)?.verdict == Verdict::Accepted;
    let unsure = || {
        refusal(
            "rules otherwise than with the output and the answer swapped, as HUSTOJ has them",
            "hustoj, or testlib",
        )
    };
    if ruled != Verdict::Accepted {
        // HUSTOJ's would have rejected the expected answer, if that is no whole output.
        let is_unsure = swapped_accepts && !accepts(hearing, Style::Testlib, hearing.expected)?;
        return if is_unsure { Err(unsure()) } else { Ok(false) };
    }
    refuse_printed_score(hearing, reply)?;
    let blames_the_jury = in_words(&swapped_reply) == Some(Finding::Failed);
    if blames_the_jury || heeds_testlibs_order(hearing)? {
        Ok(true)
    } else if swapped_accepts {
        Ok(false)
    } else {
        Err(unsure())
    }
}

/// Whether the file that it examines is plainly the second.
fn heeds_testlibs_order(hearing: &Hearing) -> io::Result<bool> {
    // It has just accepted an output. If it rejects the expected answer in that place, the place
    // is the output's.
    if !accepts(hearing, Style::Testlib, hearing.expected)? {
        return Ok(true);
    }
    // Both signs, since a checker may only ask which of two numbers is the larger.
    for number in WILD_NUMBERS {
        let damaged = with_last_word(hearing.expected, number);
        if accepts(hearing, Style::Testlib, &damaged)?
            || !accepts(hearing, Style::Hustoj, &damaged)?
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A checker may reject junk by its exit code, and still give a wrong answer its score in print.
fn refuse_printed_score(hearing: &Hearing, reply: &Reply) -> io::Result<()> {
    let score = |reply: &Reply| printed_by(&reply.run).trim().parse::<f64>().ok();
    if score(reply).is_some() && score(reply) != score(&hearing.call(hearing.expected)?) {
        return Err(refusal("prints what looks like a score", "cms or syzoj, or testlib"));
    }
    Ok(())
}

fn with_last_word(text: &[u8], word: &[u8]) -> Vec<u8> {
    let end = text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1);
    let start = text[..end].iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space + 1);
    [&text[..start], word, &text[end..]].concat()
}
