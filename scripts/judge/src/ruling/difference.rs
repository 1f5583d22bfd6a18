//! Finds where two texts first differ, word by word or line by line, and shows it.
//!
//! The scripts build the judge without optimisation, so that a first check is quick. Loops over
//! bytes therefore use indices, which are ten times as fast as iterators there.

use crate::base::text::{named, printable};

/// The reason in a line, and the evidence in several.
pub type Difference = (String, String);
/// Whether a piece of the output may stand for the expected one, which comes second.
pub type Matches<'a> = &'a dyn Fn(&[u8], &[u8]) -> bool;
/// The same for a line, which may be missing.
pub type LinesMatch<'a> = &'a dyn Fn(Option<&[u8]>, Option<&[u8]>) -> bool;

const END: &str = "(end of output)";
/// Of a long line, this many bytes are shown on each side of the difference.
const CONTEXT: usize = 50;

/// What parts two words.
#[derive(Clone, Copy)]
pub enum Blanks {
    /// Those of C's `isspace`.
    Usual,
    /// The same, but for a form feed and a vertical tab.
    Testlib,
}

pub fn next_word<'a>(text: &mut &'a [u8], blanks: Blanks) -> Option<&'a [u8]> {
    let (mut start, mut end, length) = (0, 0, text.len());
    while end < length {
        let is_blank = match text[end] {
            b' ' | b'\t' | b'\n' | b'\r' => true,
            0x0b | 0x0c => matches!(blanks, Blanks::Usual),
            _ => false,
        };
        if is_blank && start < end {
            break;
        }
        end += 1;
        if is_blank {
            start = end;
        }
    }
    let word = &text[start..end];
    *text = text.split_at(end).1;
    (start < end).then_some(word)
}

/// Without its line end, but with its other white space.
pub fn next_line<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (all, mut end, length) = (*text, 0, text.len());
    while end < length && all[end] != b'\n' {
        end += 1;
    }
    *text = &all[length.min(end + 1)..];
    while end > 0 && all[end - 1] == b'\r' {
        end -= 1;
    }
    (length > 0).then_some(&all[..end])
}

/// Without the white space at its end.
pub fn trimmed(text: &[u8]) -> &[u8] {
    let mut end = text.len();
    while end > 0 && matches!(text[end - 1], b' ' | b'\t' | b'\r' | b'\n') {
        end -= 1;
    }
    text.split_at(end).0
}

pub fn by_words(
    mut actual: &[u8],
    mut expected: &[u8],
    blanks: Blanks,
    matches: Matches,
) -> Option<Difference> {
    let mut number = 0;
    loop {
        number += 1;
        match (next_word(&mut actual, blanks), next_word(&mut expected, blanks)) {
            (None, None) => return None,
            (Some(got), Some(wanted)) if matches(got, wanted) => {}
            (got, wanted) => return Some(shown(&format!("word {number}"), got, wanted)),
        }
    }
}

pub fn by_lines(mut actual: &[u8], mut expected: &[u8], matches: LinesMatch) -> Option<Difference> {
    let mut number = 0;
    loop {
        number += 1;
        match (next_line(&mut actual), next_line(&mut expected)) {
            (None, None) => return None,
            (got, wanted) if matches(got, wanted) => {}
            (got, wanted) => return Some(in_line(number, got, wanted)),
        }
    }
}

/// A difference in white space alone would not show, so it is named.
pub fn in_line(number: usize, got: Option<&[u8]>, wanted: Option<&[u8]>) -> Difference {
    let (reason, mut evidence) = shown(&format!("line {number}"), got, wanted);
    if by_words(got.unwrap_or(b""), wanted.unwrap_or(b""), Blanks::Usual, &<[u8]>::eq).is_none() {
        evidence += "  only the white space differs, and this comparison counts it\n";
    }
    (reason, evidence)
}

pub fn finite(word: &[u8]) -> Option<f64> {
    let number: f64 = std::str::from_utf8(word).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}

pub fn shown(place: &str, got: Option<&[u8]>, wanted: Option<&[u8]>) -> Difference {
    let (left, right) = (got.unwrap_or(b""), wanted.unwrap_or(b""));
    let (mut same, shorter) = (0, left.len().min(right.len()));
    while same < shorter && left[same] == right[same] {
        same += 1;
    }
    // Never cut a UTF-8 character in two.
    let whole = |at: usize| {
        let continues = |text: &[u8], at: usize| text.get(at).map_or(false, |byte| byte >> 6 == 2);
        (at.saturating_sub(3)..=at).rev().find(|&at| !continues(left, at) && !continues(right, at))
    };
    let at = whole(same).unwrap_or(same);
    let from = whole(if at > 2 * CONTEXT { at - CONTEXT } else { 0 }).unwrap_or(at);
    let window = |text: Option<&[u8]>| match text {
        None => String::from(END),
        Some([]) => String::from("(an empty line)"),
        Some(text) => {
            let mut to = text.len().min(at + CONTEXT);
            while to < text.len().min(at + CONTEXT + 3) && text[to] >> 6 == 2 {
                to += 1;
            }
            let (before, after) =
                (if from > 0 { "... " } else { "" }, if to < text.len() { " ..." } else { "" });
            format!("{before}{}{after}", printable(&text[from..to]))
        }
    };
    let (got, wanted) = (window(got), window(wanted));
    let mut evidence =
        format!("first difference, {place}:\n  expected: {wanted}\n  got:      {got}\n");
    let is_plain = |text: &[u8]| text.get(at).map_or(true, |byte| (b' '..=b'~').contains(byte));
    if !is_plain(left) || !is_plain(right) {
        evidence +=
            &format!("  that is {} in place of {}\n", named(&left[at..]), named(&right[at..]));
    }
    (format!("the output differs in {place}"), evidence)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_are_named() {
        let pairs: [(&[u8], &str, &str); 6] = [
            ("1\u{a0}2".as_bytes(), "1 2", "U+00A0 (a no-break space) in place of a space"),
            ("NO！".as_bytes(), "NO!", "'！' (U+FF01) in place of '!'"),
            ("无解".as_bytes(), "旡解", "'无' (U+65E0) in place of '旡' (U+65E1)"),
            (b"\xce\xde", "无", "the byte 0xCE (not UTF-8; GBK?) in place of"),
            (b"1\t2", "1 2", "a tab in place of a space"),
            (b"1\0", "1", "U+0000 in place of nothing"),
        ];
        for (got, wanted, words) in pairs {
            let evidence = shown("", Some(got), Some(wanted.as_bytes())).1;
            assert!(evidence.contains(words), "{evidence}");
        }
    }

    #[test]
    fn a_long_line_is_shown_where_it_differs() {
        let line = |middle| format!("{0}{middle}{0}", "字".repeat(9999));
        let evidence = shown("", Some(line("got").as_bytes()), Some(line("due").as_bytes())).1;
        assert!(
            evidence.len() < 400 && evidence.contains("字got字") && evidence.contains("字due字")
        );
        assert!(!evidence.contains('\u{fffd}'), "{evidence}");
    }
}
