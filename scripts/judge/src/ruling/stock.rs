//! Other judges' own comparisons, built in.

mod kattis;
mod testlib;

pub use kattis::Flags;

use super::compare::{next_word, shown, Difference};

#[derive(Clone, PartialEq, Debug)]
pub enum Stock {
    /// One of testlib's stock checkers. `Stock::of_testlib` knows their names.
    Testlib(&'static str),
    /// Kattis's default output validator.
    Kattis(Flags),
    /// cargo-compete's `Exact`, and UOJ's `bcmp`.
    Bytes,
    /// Only the kind of line end is free: Hydro's `strict`, and cargo-compete's `Lines`.
    ExactLines,
    /// cargo-compete's `Float`. It goes word by word within each line.
    Float { absolute: f64, relative: f64 },
}

impl Stock {
    /// For a name such as `wcmp`.
    pub fn of_testlib(name: &str) -> Option<Stock> {
        testlib::NAMES.split(' ').find(|known| *known == name).map(Stock::Testlib)
    }

    /// For a report's heading, such as `testlib's wcmp`.
    pub fn title(&self) -> String {
        match self {
            Stock::Testlib(name) => format!("testlib's {name}"),
            Stock::Kattis(flags) => flags.title(),
            Stock::Bytes => String::from("exact bytes"),
            Stock::ExactLines => String::from("exact lines"),
            Stock::Float { absolute, relative } => {
                format!("cargo-compete's Float (absolute {absolute:e}, relative {relative:e})")
            }
        }
    }

    /// `expected` has LF line ends. An error says what is wrong with it.
    pub fn difference(&self, actual: &[u8], expected: &[u8]) -> Result<Option<Difference>, String> {
        Ok(match *self {
            Stock::Testlib(name) => return testlib::difference(name, actual, expected),
            _ if actual == expected => None,
            Stock::Kattis(flags) => flags.difference(actual, expected),
            Stock::Bytes => {
                by_lines(actual, expected, &|got, wanted| got == wanted).or_else(|| {
                    let evidence =
                        "every byte counts here, so a CR or the last line end does too\n";
                    Some((String::from("the output differs in its line ends"), evidence.into()))
                })
            }
            Stock::ExactLines => by_lines(actual, expected, &|got, wanted| got == wanted),
            Stock::Float { absolute, relative } => {
                let is_close = |got: &[u8], wanted: &[u8]| match (finite(got), finite(wanted)) {
                    (Some(got), Some(wanted)) => {
                        (got - wanted).abs() <= absolute.max(relative * got.abs())
                    }
                    _ => false,
                };
                by_lines(actual, expected, &|got, wanted| {
                    by_words(got, wanted, &is_close).is_none()
                })
            }
        })
    }
}

/// Whether a piece of the output may stand for the expected one, which comes second.
type Matches<'a> = &'a dyn Fn(&[u8], &[u8]) -> bool;

/// Without its line end, but with its other white space. Indices, as in compare.rs.
fn next_whole_line<'a>(text: &mut &'a [u8]) -> Option<&'a [u8]> {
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

fn by_lines(mut actual: &[u8], mut expected: &[u8], matches: Matches) -> Option<Difference> {
    let mut number = 0;
    loop {
        number += 1;
        match (next_whole_line(&mut actual), next_whole_line(&mut expected)) {
            (None, None) => return None,
            (Some(got), Some(wanted)) if matches(got, wanted) => {}
            (got, wanted) => return Some(difference_in_line(number, got, wanted)),
        }
    }
}

/// A difference in white space alone would not show, so it is named.
fn difference_in_line(number: usize, got: Option<&[u8]>, wanted: Option<&[u8]>) -> Difference {
    let (reason, mut evidence) = shown(&format!("line {number}"), got, wanted);
    if has_same_words(got.unwrap_or(b""), wanted.unwrap_or(b"")) {
        evidence += "  only the white space differs, and this comparison counts it\n";
    }
    (reason, evidence)
}

fn has_same_words(got: &[u8], wanted: &[u8]) -> bool {
    by_words(got, wanted, &|_, _| false).is_none()
}

/// Equal words always match.
fn by_words(mut actual: &[u8], mut expected: &[u8], matches: Matches) -> Option<Difference> {
    let mut number = 0;
    loop {
        number += 1;
        match (next_word(&mut actual), next_word(&mut expected)) {
            (None, None) => return None,
            (Some(got), Some(wanted)) if got == wanted || matches(got, wanted) => {}
            (got, wanted) => return Some(shown(&format!("word {number}"), got, wanted)),
        }
    }
}

fn finite(word: &[u8]) -> Option<f64> {
    let number: f64 = std::str::from_utf8(word).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(stock: Stock, expected: &str, right: &[&str], wrong: &[&str]) {
        let difference = |actual: &str| stock.difference(actual.as_bytes(), expected.as_bytes());
        for actual in right.iter().chain([&expected]) {
            assert_eq!(difference(actual), Ok(None), "{stock:?} {actual:?}");
        }
        for actual in wrong.iter().chain(&["", "junk"]) {
            assert!(matches!(difference(actual), Ok(Some(_))), "{stock:?} {actual:?}");
        }
    }

    fn testlib(name: &str) -> Stock {
        Stock::of_testlib(name).unwrap()
    }

    fn kattis(flags: &str) -> Stock {
        let words: Vec<String> = flags.split_whitespace().map(String::from).collect();
        Stock::Kattis(Flags::parse(&words).unwrap())
    }

    #[test]
    fn testlibs_checkers_rule_as_their_sources_do() {
        check(testlib("wcmp"), "a b\n", &["a\n\n b"], &["A b", "a b c"]);
        check(testlib("lcmp"), "a b\nc\n", &[" a  b \r\nc\n\n"], &["a\nb c", "a b\n\nc"]);
        check(testlib("fcmp"), "a b\n\n", &["a b", "a b\r\n \n"], &["a b \n", "a b\n\nc"]);
        check(testlib("ncmp"), "0 -5\n", &["0\n-5"], &["-0 -5", "0 -05", "0 -5 1"]);
        check(testlib("uncmp"), "1 2 2\n", &["2 1 2"], &["1 1 2", "1 2"]);
        check(testlib("yesno"), "YES\n", &["yEs"], &["no", "yes yes"]);
        check(testlib("nyesno"), "YES no\n", &["yes NO"], &["yes"]);
        check(testlib("rcmp4"), "1000 0\n", &["1000.09 1e-4"], &["1000.2 0", "1000 nan"]);
        check(testlib("rcmp9"), "1\n", &["1.000000001"], &["1.00000001"]);
        check(testlib("acmp"), "1000\n", &["1000.000001"], &["1000.00001"]);
        check(testlib("rncmp"), "1000 1\n", &["1000.00001 1"], &["1000.0001 1"]);
        check(testlib("casencmp"), "Case 1: 2 3\n", &["Case 1:\n2 3"], &["Case 2: 2 3"]);
    }

    #[test]
    fn an_answer_that_a_checker_cannot_read_is_at_fault() {
        for (name, answer) in [
            ("ncmp", "1 x"),
            ("ncmp", "9223372036854775808"),
            ("icmp", "2147483648"),
            ("hcmp", "01"),
            ("hcmp", "1 2"),
            ("yesno", "maybe"),
            ("dcmp", ""),
            ("rcmp6", "nan"),
        ] {
            let error = testlib(name).difference(answer.as_bytes(), answer.as_bytes()).unwrap_err();
            assert!(error.contains(name), "{error}");
        }
    }

    #[test]
    fn kattis_follows_its_flags() {
        check(kattis(""), "Yes 1.0\n", &["yES\n1.0"], &["Yes 1", "Yes 1.0 0"]);
        check(kattis("case_sensitive"), "Yes\n", &[" Yes"], &["yes"]);
        check(kattis("space_change_sensitive"), "a b\n", &["A b\n"], &["a  b\n", "a b", " a b\n"]);
        check(kattis("float_absolute_tolerance 0.5"), "100 x", &["100.5 X"], &["101 x"]);
        check(kattis("float_relative_tolerance 0.5"), "100 0", &["150 0.0"], &["100 0.1"]);
        check(kattis("float_tolerance 0.5"), "100 0", &["150 0.5"], &["151 0", "inf 0"]);
        assert!(Flags::parse(&["float_tolerance".into()]).is_err());
        assert!(Flags::parse(&["ignore_case".into()]).is_err());
    }

    #[test]
    fn the_strict_ones_count_white_space() {
        check(Stock::Bytes, "a\n", &[], &["a", "a\r\n", "a \n"]);
        check(Stock::ExactLines, "a\n", &["a", "a\r\n"], &["a \n", "a\n\n"]);
        let float = Stock::Float { absolute: 0.0, relative: 0.5 };
        check(float, "1 x\n2\n", &["2  x \n2.0"], &["0.5 x\n2", "1 x 2", "1 X\n2"]);
        let evidence = Stock::ExactLines.difference(b"a ", b"a").unwrap().unwrap().1;
        assert!(evidence.contains("only the white space"));
    }
}
