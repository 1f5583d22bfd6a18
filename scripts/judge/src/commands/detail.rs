//! What a report shows of one case, below its verdict.

use crate::base::text::{excerpt, indented, is_cut, last_lines};
use crate::model::verdict::Verdict;
use crate::ruling::attempt::Judged;
use crate::ruling::crash::standard_error;

const INPUT_LINES: usize = 10;
const ERROR_LINES: usize = 6;
const DIALOGUE_LINES: usize = 12;
/// For a case that is run alone. Its standard error and its dialogue are then shown whole.
const MORE_LINES: usize = 60;

/// `whereabouts` says where all of it is.
pub fn of_input(input: &[u8], whereabouts: Option<String>, is_one_case: bool) -> String {
    let lines = if is_one_case { MORE_LINES } else { INPUT_LINES };
    let ends = if input.contains(&b'\r') { " (its lines end in CRLF)" } else { "" };
    let mut text = format!("input{ends}:\n{}", excerpt(input, lines, 2));
    if let (Some(place), true) = (whereabouts, is_cut(input, lines)) {
        text += &format!("the whole input is {place}\n");
    }
    text
}

pub fn of_run(Judged { outcome, ruling, transcript }: &Judged, is_one_case: bool) -> String {
    let has_failed = ruling.verdict != Verdict::Accepted;
    let mut text = transcript.as_ref().map_or(String::new(), |said| dialogue(said, is_one_case));
    if has_failed {
        text += &ruling.evidence;
    }
    // Only a wrong answer has its first difference to show what was printed.
    let was_cut_short = has_failed && ruling.verdict != Verdict::WrongAnswer;
    if is_one_case && was_cut_short && !outcome.stdout.is_empty() {
        text += &format!("output:\n{}", excerpt(&outcome.stdout, MORE_LINES, 2));
    }
    if is_one_case && !outcome.stderr.is_empty() {
        text += &format!("standard error:\n{}", indented(&outcome.stderr, 2));
    } else if has_failed {
        text += &standard_error(&outcome.stderr, ERROR_LINES, 2);
    }
    text
}

pub fn dialogue(said: &str, is_whole: bool) -> String {
    let end = last_lines(said, DIALOGUE_LINES);
    if said.is_empty() {
        String::from("dialogue: neither side has written anything\n")
    } else if is_whole {
        format!("dialogue:\n{}", indented(said, 2))
    } else {
        let title = if end.len() < said.len() { "the end of the dialogue" } else { "dialogue" };
        let lines: String = end.lines().map(|line| excerpt(line.as_bytes(), 1, 2)).collect();
        format!("{title}:\n{lines}")
    }
}
