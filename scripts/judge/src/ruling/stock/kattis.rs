//! Kattis's default output validator. It compares words, in any letter case unless told otherwise.

use super::{by_words, difference_in_line, finite, next_whole_line};
use crate::ruling::compare::{next_word, Difference};

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Flags {
    counts_case: bool,
    counts_space: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Flags {
    /// An error is the word that is not understood.
    pub fn parse(words: &[String]) -> Result<Flags, String> {
        let (mut flags, mut words) = (Flags::default(), words.iter());
        while let Some(word) = words.next() {
            let mut tolerance = || match words.next().and_then(|next| finite(next.as_bytes())) {
                Some(number) if number >= 0.0 => Ok(Some(number)),
                _ => Err(word.clone()),
            };
            match word.as_str() {
                "case_sensitive" => flags.counts_case = true,
                "space_change_sensitive" => flags.counts_space = true,
                "float_absolute_tolerance" => flags.absolute = tolerance()?,
                "float_relative_tolerance" => flags.relative = tolerance()?,
                "float_tolerance" => {
                    flags.absolute = tolerance()?;
                    flags.relative = flags.absolute;
                }
                _ => return Err(word.clone()),
            }
        }
        Ok(flags)
    }

    pub(super) fn title(&self) -> String {
        let case = if self.counts_case { "letter case counts" } else { "any letter case" };
        let mut title = format!("Kattis's comparison ({case}");
        if self.counts_space {
            title += ", white space counts";
        }
        if let Some(absolute) = self.absolute {
            title += &format!(", absolute {absolute:e}");
        }
        if let Some(relative) = self.relative {
            title += &format!(", relative {relative:e}");
        }
        title + ")"
    }

    pub(super) fn difference(&self, actual: &[u8], expected: &[u8]) -> Option<Difference> {
        match by_words(actual, expected, &|got, wanted| self.allow(got, wanted)) {
            None if self.counts_space => difference_of_space(actual, expected),
            difference => difference,
        }
    }

    fn allow(&self, got: &[u8], wanted: &[u8]) -> bool {
        if self.absolute.is_some() || self.relative.is_some() {
            if let Some(wanted) = finite(wanted) {
                let relative = self.relative.unwrap_or(0.0) * wanted.abs();
                let most = relative.max(self.absolute.unwrap_or(0.0));
                return finite(got).map_or(false, |got| (got - wanted).abs() <= most);
            }
        }
        !self.counts_case && got.eq_ignore_ascii_case(wanted)
    }
}

/// For two texts whose words match.
fn difference_of_space(actual: &[u8], expected: &[u8]) -> Option<Difference> {
    let (mut got, mut wanted, mut line) = (actual, expected, 0);
    while !got.is_empty() || !wanted.is_empty() {
        let (space, due) = (next_space(&mut got), next_space(&mut wanted));
        for (byte, due) in space.iter().zip(due) {
            if byte != due {
                break;
            }
            line += usize::from(*byte == b'\n');
        }
        if space != due {
            return Some(difference_in_line(
                line + 1,
                line_of(actual, line),
                line_of(expected, line),
            ));
        }
    }
    None
}

/// Steps over the next word too.
fn next_space<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let all = *text;
    let word = next_word(text).map_or(0, <[u8]>::len);
    &all[..all.len() - text.len() - word]
}

fn line_of(mut text: &[u8], skipped: usize) -> Option<&[u8]> {
    for _ in 0..skipped {
        next_whole_line(&mut text);
    }
    next_whole_line(&mut text)
}
