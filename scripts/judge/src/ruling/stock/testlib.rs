//! testlib's stock checkers. Each also rejects an output that goes on after the answer.

use crate::base::text::one_line;
use crate::ruling::difference::{
    by_lines, by_words, finite, next_word, shown, Blanks, Difference, Matches,
};

pub const NAMES: &str = "acmp caseicmp casencmp casewcmp dcmp fcmp hcmp icmp lcmp ncmp nyesno \
    rcmp rcmp4 rcmp6 rcmp9 rncmp uncmp wcmp yesno";

/// What a checker takes each word for.
#[derive(Clone, Copy)]
enum Word {
    Any,
    /// Between minus this, less one, and this. With `None` it has any length.
    Integer(Option<i64>),
    YesOrNo,
    Absolute(f64),
    AbsoluteOrRelative(f64),
}

pub fn difference(
    name: &str,
    actual: &[u8],
    expected: &[u8],
) -> Result<Option<Difference>, String> {
    let actual = actual.strip_prefix("\u{feff}".as_bytes()).unwrap_or(actual);
    let (word, reads_one) = match name {
        "fcmp" => return Ok(by_expected_lines(actual, expected, &|got, wanted| got == wanted)),
        "lcmp" => return Ok(by_expected_lines(actual, expected, &has_same_words)),
        "icmp" => (Word::Integer(Some(i32::MAX.into())), true),
        "hcmp" => (Word::Integer(None), true),
        "ncmp" | "uncmp" => (Word::Integer(Some(i64::MAX)), false),
        "yesno" => (Word::YesOrNo, true),
        "nyesno" => (Word::YesOrNo, false),
        "acmp" | "rcmp" => (Word::Absolute(1.5e-6), true),
        "rncmp" => (Word::Absolute(1.5e-5), false),
        "dcmp" => (Word::AbsoluteOrRelative(1e-6), true),
        "rcmp4" => (Word::AbsoluteOrRelative(1e-4), false),
        "rcmp6" => (Word::AbsoluteOrRelative(1e-6), false),
        "rcmp9" => (Word::AbsoluteOrRelative(1e-9), false),
        // testlib allows an integer only one spelling, so those with `Case 1:` compare words too.
        _ => (Word::Any, false),
    };
    let mut rest = expected;
    let expected =
        if reads_one { next_word(&mut rest, Blanks::Testlib).unwrap_or(b"") } else { expected };
    if reads_one && expected.is_empty() {
        return Err(format!("the expected answer is empty, which {name} cannot read"));
    } else if name == "hcmp" && next_word(&mut rest, Blanks::Testlib).is_some() {
        return Err(String::from("the expected answer has several words, and hcmp reads one"));
    } else if let Some(misfit) = word.first_misfit(expected) {
        let misfit = one_line(&String::from_utf8_lossy(misfit));
        return Err(format!("the expected answer has `{misfit}`, which {name} cannot read"));
    }
    Ok(match name {
        _ if actual == expected => None,
        "uncmp" => in_any_order(actual, expected),
        _ => by_words(actual, expected, Blanks::Testlib, &|got, wanted| {
            got == wanted || word.allows(got, wanted)
        }),
    })
}

impl Word {
    fn first_misfit(self, mut text: &[u8]) -> Option<&[u8]> {
        loop {
            let word = next_word(&mut text, Blanks::Testlib)?;
            let fits = match self {
                Word::Any => return None,
                Word::Integer(most) => is_integer(word, most),
                Word::YesOrNo => {
                    word.eq_ignore_ascii_case(b"yes") || word.eq_ignore_ascii_case(b"no")
                }
                Word::Absolute(_) | Word::AbsoluteOrRelative(_) => finite(word).is_some(),
            };
            if !fits {
                return Some(word);
            }
        }
    }

    /// For two words that differ.
    fn allows(self, got: &[u8], wanted: &[u8]) -> bool {
        let (tolerance, is_relative) = match self {
            Word::Any | Word::Integer(_) => return false,
            Word::YesOrNo => return got.eq_ignore_ascii_case(wanted),
            Word::Absolute(tolerance) => (tolerance, false),
            Word::AbsoluteOrRelative(tolerance) => (tolerance, true),
        };
        match (finite(got), finite(wanted)) {
            (Some(got), Some(wanted)) => {
                let scale = if is_relative { wanted.abs().max(1.0) } else { 1.0 };
                // testlib adds this much.
                (got - wanted).abs() <= (tolerance + 1e-15) * scale
            }
            _ => false,
        }
    }
}

fn is_integer(word: &[u8], most: Option<i64>) -> bool {
    let first = usize::from(word[0] == b'-');
    let (mut end, length) = (first, word.len());
    while end < length && word[end] >= b'0' && word[end] <= b'9' {
        end += 1;
    }
    if end == first || end < length || word[first] == b'0' && length > 1 {
        return false;
    }
    match most {
        Some(most) if length > 9 => {
            let number = String::from_utf8_lossy(word).parse();
            number.map_or(false, |number: i64| (-most - 1..=most).contains(&number))
        }
        _ => true,
    }
}

/// A line that is missing counts as empty, and blank lines may follow the last.
fn by_expected_lines(actual: &[u8], expected: &[u8], same: Matches) -> Option<Difference> {
    // An empty last line is taken for the end of the file.
    let has_empty_last_line = expected == b"\n" || expected.ends_with(b"\n\n");
    let expected = &expected[..expected.len() - usize::from(has_empty_last_line)];
    by_lines(actual, expected, &|got, wanted| match wanted {
        Some(wanted) => same(got.unwrap_or(b""), wanted),
        None => has_same_words(got.unwrap_or(b""), b""),
    })
}

fn has_same_words(got: &[u8], wanted: &[u8]) -> bool {
    by_words(got, wanted, Blanks::Testlib, &<[u8]>::eq).is_none()
}

fn in_any_order(actual: &[u8], expected: &[u8]) -> Option<Difference> {
    let (got, wanted) = (sorted_words(actual), sorted_words(expected));
    let place = (0..got.len().max(wanted.len())).find(|&at| got.get(at) != wanted.get(at))?;
    let name = format!("word {}, once both are sorted", place + 1);
    Some(shown(&name, got.get(place).map(Vec::as_slice), wanted.get(place).map(Vec::as_slice)))
}

fn sorted_words(mut text: &[u8]) -> Vec<Vec<u8>> {
    let mut words = Vec::new();
    while let Some(word) = next_word(&mut text, Blanks::Testlib) {
        words.push(word.to_vec());
    }
    words.sort_unstable();
    words
}
