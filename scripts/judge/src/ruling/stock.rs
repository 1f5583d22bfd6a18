//! Other judges' own comparisons, built in.

mod kattis;
mod testlib;

use super::compare::difference_of_trimmed_lines;
use super::difference::{by_lines, by_words, Blanks, Difference};
use crate::model::comparison::Stock;

impl Stock {
    /// For a name such as `wcmp`.
    pub fn of_testlib(name: &str) -> Option<Stock> {
        testlib::NAMES.split(' ').find(|known| *known == name).map(Stock::Testlib)
    }

    /// For a report's heading, such as `testlib's wcmp`.
    pub fn title(&self) -> String {
        match self {
            Stock::Testlib(name) => format!("testlib's {name}"),
            Stock::Kattis(flags) => kattis::title(flags),
            Stock::Bytes => String::from("exact bytes"),
            Stock::ExactLines => String::from("exact lines"),
            Stock::HydroLines => String::from("Hydro's comparison"),
            Stock::Float { absolute, relative } if absolute == relative => {
                format!("tolerance {absolute:e}, line by line")
            }
            Stock::Float { absolute, relative } => {
                format!("tolerance {absolute:e} or relative {relative:e}, line by line")
            }
        }
    }

    /// `expected` has LF line ends. An error says what is wrong with it.
    pub fn difference(&self, actual: &[u8], expected: &[u8]) -> Result<Option<Difference>, String> {
        let exact_lines = || by_lines(actual, expected, &|got, wanted| got == wanted);
        Ok(match *self {
            Stock::Testlib(name) => testlib::difference(name, actual, expected)?,
            Stock::Float { absolute, relative } => {
                difference_of_floats(actual, expected, absolute, relative)
            }
            _ if actual == expected => None,
            Stock::Kattis(flags) => kattis::difference(&flags, actual, expected),
            Stock::Bytes => exact_lines().or_else(|| {
                let evidence = "every byte counts here, so a CR or the last line end does too\n";
                Some((String::from("the output differs in its line ends"), evidence.into()))
            }),
            Stock::ExactLines => exact_lines(),
            Stock::HydroLines => difference_of_trimmed_lines(
                without_empty_last_lines(actual),
                without_empty_last_lines(expected),
            ),
        })
    }
}

fn without_empty_last_lines(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1)]
}

/// The error is relative to the output, and NaN and the infinities match nothing.
fn difference_of_floats(
    actual: &[u8],
    expected: &[u8],
    absolute: f64,
    relative: f64,
) -> Option<Difference> {
    let number = |word: &[u8]| std::str::from_utf8(word).ok()?.parse::<f64>().ok();
    let is_close = |got: &[u8], wanted: &[u8]| match (number(got), number(wanted)) {
        (Some(got), Some(wanted)) => {
            (got - wanted).abs() <= absolute || ((got - wanted) / got).abs() <= relative
        }
        _ => got == wanted,
    };
    by_lines(actual, expected, &|got, wanted| match (got, wanted) {
        (Some(got), Some(wanted)) => by_words(got, wanted, Blanks::Usual, &is_close).is_none(),
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::comparison::KattisFlags;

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
        Stock::Kattis(KattisFlags::parse(&words).unwrap())
    }

    #[test]
    fn testlibs_checkers_rule_as_their_sources_do() {
        check(testlib("wcmp"), "a b\n", &["a\n\n b"], &["A b", "a b c"]);
        check(testlib("lcmp"), "a b\nc\n", &[" a  b \r\nc\n\n"], &["a\nb c", "a b\n\nc"]);
        check(testlib("fcmp"), "a b\n\n", &["a b", "a b\r\n \n"], &["a b \n", "a b\n\nc"]);
        check(testlib("ncmp"), "0 -5\n", &["0\n-5"], &["-0 -5", "0 -05", "0 -5 1", "0\x0c-5"]);
        check(testlib("ncmp"), "-9223372036854775808 9223372036854775807 90\n", &[], &["1 2 90"]);
        check(testlib("icmp"), "-2147483648\n", &["\u{feff}-2147483648"], &["-2147483648 1"]);
        check(testlib("hcmp"), "123456789012345678901234567890\n", &[], &["1"]);
        check(testlib("dcmp"), "1000\n", &["1000.0009"], &["1000.002"]);
        check(testlib("rcmp6"), "1000 0\n", &["1000.0009 -1e-6"], &["1000 2e-6"]);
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
            ("icmp", "-2147483649"),
            ("ncmp", "-"),
            ("ncmp", "-0"),
            ("ncmp", "1.5"),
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
        check(kattis(""), "Yes 1.0\n", &["yES\n1.0", "Yes\x0c1.0"], &["Yes 1", "Yes 1.0 0"]);
        check(kattis("case_sensitive"), "Yes\n", &[" Yes"], &["yes"]);
        check(kattis("space_change_sensitive"), "a b\n", &["A b\n"], &["a  b\n", "a b", " a b\n"]);
        check(kattis("float_absolute_tolerance 0.5"), "100 x", &["100.5 X"], &["101 x"]);
        check(kattis("float_relative_tolerance 0.5"), "100 0", &["150 0.0"], &["100 0.1"]);
        check(kattis("float_tolerance 0.5"), "100 0", &["150 0.5"], &["151 0", "inf 0"]);
        assert!(KattisFlags::parse(&["float_tolerance".into()]).is_err());
        assert!(KattisFlags::parse(&["float_tolerance".into(), "-1".into()]).is_err());
        let spaced = kattis("space_change_sensitive").difference(b"a\nb\nc  d\n", b"a\nb\nc d\n");
        let evidence = spaced.unwrap().unwrap().1;
        assert!(evidence.contains("line 3") && evidence.contains("c  d"), "{evidence}");
        assert!(KattisFlags::parse(&["ignore_case".into()]).is_err());
    }

    #[test]
    fn the_strict_ones_count_white_space() {
        check(Stock::Bytes, "a\n", &[], &["a", "a\r\n", "a \n"]);
        check(Stock::ExactLines, "a\n", &["a", "a\r\n"], &["a \n", "a\n\n"]);
        let float = Stock::Float { absolute: 0.0, relative: 0.5 };
        check(float, "1 x\n2\n", &["2  x \n2.0"], &["0.5 x\n2", "1 x 2", "1 X\n2"]);
        assert!(float.difference(b"NaN", b"NaN").unwrap().is_some());
        check(
            Stock::HydroLines,
            "a\nb\n",
            &["a \r\nb\t\n\n\r\n"],
            &["a\nb\n \n", "a\n\nb", " a\nb"],
        );
        let evidence = Stock::ExactLines.difference(b"a ", b"a").unwrap().unwrap().1;
        assert!(evidence.contains("only the white space"));
    }
}
