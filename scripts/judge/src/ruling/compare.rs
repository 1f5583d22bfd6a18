//! Compares an output with the expected one, and shows where they first differ.

use crate::text::{named, printable};

/// The reason in a line, and the evidence in several.
pub type Difference = (String, String);

const END: &str = "(end of output)";
/// Of a long line, this many bytes are shown on each side of the difference.
const CONTEXT: usize = 50;
/// Numbers as close as this may be meant to be compared with a tolerance.
const NEAR: f64 = 1e-3;

/// White space at line ends and blank lines at the end are ignored.
pub fn same_answer(actual: &[u8], expected: &[u8]) -> bool {
    difference_of_lines(actual, expected).is_none()
}

// The scripts build the toolkit without optimisation, so that a first check is quick. Loops over
// bytes therefore use indices, which are ten times as fast as iterators there.

fn trimmed(text: &[u8]) -> &[u8] {
    let mut end = text.len();
    while end > 0 && matches!(text[end - 1], b' ' | b'\t' | b'\r' | b'\n') {
        end -= 1;
    }
    text.split_at(end).0
}

pub fn next_line<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (mut end, length) = (0, text.len());
    while end < length && (end == 0 || text[end - 1] != b'\n') {
        end += 1;
    }
    let line;
    (line, *text) = text.split_at(end);
    (end > 0).then_some(trimmed(line))
}

pub fn next_word<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (mut start, length) = (0, text.len());
    while start < length && matches!(text[start], b' ' | b'\t'..=b'\r') {
        start += 1;
    }
    let mut end = start;
    while end < length && !matches!(text[end], b' ' | b'\t'..=b'\r') {
        end += 1;
    }
    let word = &text[start..end];
    *text = text.split_at(end).1;
    (start < end).then_some(word)
}

pub fn difference_of_lines(actual: &[u8], expected: &[u8]) -> Option<Difference> {
    let (mut actual, mut expected) = (trimmed(actual), trimmed(expected));
    if actual == expected {
        return None;
    }
    for number in 1.. {
        match (next_line(&mut actual), next_line(&mut expected)) {
            (None, None) => break,
            (got, wanted) if got == wanted => {}
            (got, wanted) => return Some(shown(&format!("line {number}"), got, wanted)),
        }
    }
    None
}

/// How far a word may differ from the expected one.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Leeway {
    /// For numbers, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// For the letters A to Z.
    pub ignore_case: bool,
}

impl Leeway {
    fn allows(self, got: &[u8], wanted: &[u8]) -> bool {
        got == wanted
            || self.ignore_case && got.eq_ignore_ascii_case(wanted)
            || self.tolerance.map_or(false, |tolerance| is_close(got, wanted, tolerance))
    }
}

pub fn difference_of_words(
    mut actual: &[u8],
    mut expected: &[u8],
    leeway: Leeway,
) -> Option<Difference> {
    for number in 1.. {
        match (next_word(&mut actual), next_word(&mut expected)) {
            (None, None) => break,
            (Some(got), Some(wanted)) if leeway.allows(got, wanted) => {}
            (got, wanted) => {
                let place: String = match leeway.tolerance {
                    Some(tolerance) => format!("word {number} (tolerance {tolerance:e})"),
                    None => format!("word {number}"),
                };
                return Some(shown(&place, got, wanted));
            }
        }
    }
    None
}

/// The option that would accept this output, if only close numbers or letter case keep it from that.
pub fn near_miss(mut actual: &[u8], mut expected: &[u8]) -> Option<&'static str> {
    let (mut has_close_numbers, mut has_other_case) = (false, false);
    loop {
        match (next_word(&mut actual), next_word(&mut expected)) {
            (None, None) => break,
            (Some(got), Some(wanted)) if got == wanted => {}
            (Some(got), Some(wanted)) if got.eq_ignore_ascii_case(wanted) => has_other_case = true,
            // Two whole numbers that differ are simply different.
            (Some(got), Some(wanted))
                if (got.contains(&b'.') || wanted.contains(&b'.'))
                    && is_close(got, wanted, NEAR) =>
            {
                has_close_numbers = true
            }
            _ => return None,
        }
    }
    match (has_close_numbers, has_other_case) {
        (false, false) => None,
        (true, false) => Some("the numbers are close; if the statement allows an error, give it, as in --tolerance 1e-6"),
        (false, true) => Some("only the letter case differs; if the statement allows that, give --ignore-case"),
        (true, true) => Some("the numbers are close, and the letter case differs; see --tolerance and --ignore-case"),
    }
}

fn number(word: &[u8]) -> Option<f64> {
    let value: f64 = std::str::from_utf8(word).ok()?.parse().ok()?;
    // Digits that overflow are not an infinity.
    (value.is_finite() || !word.iter().any(u8::is_ascii_digit)).then_some(value)
}

fn is_close(got: &[u8], wanted: &[u8], tolerance: f64) -> bool {
    match (number(got), number(wanted)) {
        (Some(got), Some(wanted)) if got.is_finite() && wanted.is_finite() => {
            // The epsilon keeps a decimal that is off by exactly the tolerance from failing.
            (got - wanted).abs() <= tolerance * wanted.abs().max(1.0) + f64::EPSILON * wanted.abs()
        }
        (Some(got), Some(wanted)) => got == wanted || got.is_nan() && wanted.is_nan(),
        _ => false,
    }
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
    fn only_trailing_white_space_is_ignored() {
        assert!(same_answer(b"1 \r\n\n2\t\n\n", b"1\n\n2"));
        for wrong in
            ["", " 1\n\n2", "1\n2", "\n1\n\n2", "1\n\n2\n3", "1\n\n2\0", "1\r\r2", "1\n\n02"]
        {
            assert!(!same_answer(wrong.as_bytes(), b"1\n\n2"), "{wrong:?}");
        }
    }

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
            let evidence = difference_of_lines(got, wanted.as_bytes()).unwrap().1;
            assert!(evidence.contains(words), "{evidence}");
        }
    }

    #[test]
    fn a_long_line_is_shown_where_it_differs() {
        let line = |middle| format!("{0}{middle}{0}", "字".repeat(9999));
        let evidence =
            difference_of_lines(line("got").as_bytes(), line("due").as_bytes()).unwrap().1;
        assert!(
            evidence.len() < 400 && evidence.contains("字got字") && evidence.contains("字due字")
        );
        assert!(!evidence.contains('\u{fffd}'), "{evidence}");
    }

    #[test]
    fn numbers_are_compared_absolutely_or_relatively() {
        let matches = |got: &str, wanted: &str| {
            let leeway = Leeway { tolerance: Some(1e-6), ignore_case: false };
            difference_of_words(got.as_bytes(), wanted.as_bytes(), leeway).is_none()
        };
        let alike = [
            ("0.100001", "0.1"),
            ("-0", "0.000001"),
            ("1000000.9", "1e6"),
            ("-1000000.9", "-1e6"),
            ("yes\n\n 1.0", "yes 1\n"),
            ("-NAN", "nan"),
            ("+Infinity", "INF"),
        ];
        let unlike = [
            ("0.100002", "0.1"),
            ("1000001.1", "1e6"),
            ("-1000001.1", "-1e6"),
            ("nan", "1"),
            ("1", "nan"),
            ("inf", "1e308"),
            ("1e999", "inf"),
            ("-inf", "inf"),
            ("1x", "1"),
            ("YES", "yes"),
            ("1", "1 2"),
            ("1 2", "1"),
        ];
        alike.iter().for_each(|(got, wanted)| assert!(matches(got, wanted), "{got} {wanted}"));
        unlike.iter().for_each(|(got, wanted)| assert!(!matches(got, wanted), "{got} {wanted}"));
    }

    #[test]
    fn a_near_miss_names_its_option() {
        let advice = |got: &str, wanted: &str| near_miss(got.as_bytes(), wanted.as_bytes());
        assert!(advice("a 0.3333", "a 0.333333").unwrap().ends_with("--tolerance 1e-6"));
        assert!(advice("Yes 1", "YES 1").unwrap().ends_with("--ignore-case"));
        for (got, wanted) in
            [("1000001", "1000000"), ("0.3", "0.4"), ("Yes 2", "YES 1"), ("1  2", "1 2")]
        {
            assert_eq!(advice(got, wanted), None, "{got}");
        }
    }

    #[test]
    fn letter_case_can_be_ignored_with_or_without_a_tolerance() {
        let matches = |got: &str, tolerance| {
            let leeway = Leeway { tolerance, ignore_case: true };
            difference_of_words(got.as_bytes(), b"YES\n1.0\n", leeway).is_none()
        };
        assert!(matches("yEs  1.0", None) && matches("Yes 1.05", Some(0.1)));
        assert!(!matches("yes 1.00", None) && !matches("no 1.0", Some(0.1)));
        assert!(!matches("yes", None) && !matches("yes 1.0 yes", None));
    }
}
