//! Our own comparisons: by lines, and by words with some leeway.

use super::difference::{by_lines, by_words, trimmed, Blanks, Difference};
use crate::model::comparison::Leeway;
use std::cell::Cell;

/// Numbers as close as this may be meant to be compared with a tolerance.
const NEAR: f64 = 1e-3;

/// White space at line ends and blank lines at the end are ignored.
pub fn same_answer(actual: &[u8], expected: &[u8]) -> bool {
    difference_of_lines(actual, expected).is_none()
}

pub fn difference_of_lines(actual: &[u8], expected: &[u8]) -> Option<Difference> {
    difference_of_trimmed_lines(trimmed(actual), trimmed(expected))
}

/// Only the white space at each line's end is ignored.
pub fn difference_of_trimmed_lines(actual: &[u8], expected: &[u8]) -> Option<Difference> {
    if actual == expected {
        return None;
    }
    by_lines(actual, expected, &|got, wanted| got.map(trimmed) == wanted.map(trimmed))
}

pub fn difference_of_words(actual: &[u8], expected: &[u8], leeway: Leeway) -> Option<Difference> {
    by_words(actual, expected, Blanks::Usual, &|got, wanted| {
        got == wanted
            || leeway.ignore_case && got.eq_ignore_ascii_case(wanted)
            || leeway.tolerance.map_or(false, |tolerance| is_close(got, wanted, tolerance))
    })
}

/// If only close numbers or letter case keep an output from being accepted: the options that would
/// accept it, and a hint.
pub fn near_miss(actual: &[u8], expected: &[u8]) -> Option<(&'static str, &'static str)> {
    let (has_close_numbers, has_other_case) = (Cell::new(false), Cell::new(false));
    let is_near = |got: &[u8], wanted: &[u8]| {
        if got.eq_ignore_ascii_case(wanted) {
            has_other_case.set(has_other_case.get() || got != wanted);
            return true;
        }
        has_close_numbers.set(true);
        // Two whole numbers that differ are simply different.
        (got.contains(&b'.') || wanted.contains(&b'.')) && is_close(got, wanted, NEAR)
    };
    if by_words(actual, expected, Blanks::Usual, &is_near).is_some() {
        return None;
    }
    match (has_close_numbers.get(), has_other_case.get()) {
        (false, false) => None,
        (true, false) => Some(("--tolerance 1e-6", "the numbers are close; if the statement allows an error, give it, as in")),
        (false, true) => Some(("--ignore-case", "only the letter case differs; if the statement allows that, give")),
        (true, true) => Some(("--tolerance 1e-6 --ignore-case", "the numbers are close, and the letter case differs; if the statement allows that, give")),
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
        assert!(advice("a 0.3333", "a 0.333333").unwrap().0 == "--tolerance 1e-6");
        assert!(advice("Yes 1", "YES 1").unwrap().0 == "--ignore-case");
        assert!(advice("Yes 1", "YES 1.0001").unwrap().0 == "--tolerance 1e-6 --ignore-case");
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
