//! Kattis's default output validator. It compares words, in any letter case unless told otherwise.

use crate::model::comparison::KattisFlags;
use crate::ruling::difference::{
    by_words, finite, in_line, next_line, next_word, Blanks, Difference,
};

impl KattisFlags {
    /// An error is the word that is not understood.
    pub fn parse(words: &[String]) -> Result<KattisFlags, String> {
        let (mut flags, mut words) = (KattisFlags::default(), words.iter());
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
}

pub fn title(flags: &KattisFlags) -> String {
    let case = if flags.counts_case { "letter case counts" } else { "any letter case" };
    let mut title = format!("Kattis's comparison ({case}");
    if flags.counts_space {
        title += ", white space counts";
    }
    if let Some(absolute) = flags.absolute {
        title += &format!(", absolute {absolute:e}");
    }
    if let Some(relative) = flags.relative {
        title += &format!(", relative {relative:e}");
    }
    title + ")"
}

pub fn difference(flags: &KattisFlags, actual: &[u8], expected: &[u8]) -> Option<Difference> {
    match by_words(actual, expected, Blanks::Usual, &|got, wanted| {
        got == wanted || allow(flags, got, wanted)
    }) {
        None if flags.counts_space => difference_of_space(actual, expected),
        difference => difference,
    }
}

fn allow(flags: &KattisFlags, got: &[u8], wanted: &[u8]) -> bool {
    if flags.absolute.is_some() || flags.relative.is_some() {
        if let Some(wanted) = finite(wanted) {
            let relative = flags.relative.unwrap_or(0.0) * wanted.abs();
            let most = relative.max(flags.absolute.unwrap_or(0.0));
            return finite(got).map_or(false, |got| (got - wanted).abs() <= most);
        }
    }
    !flags.counts_case && got.eq_ignore_ascii_case(wanted)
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
            return Some(in_line(line + 1, line_of(actual, line), line_of(expected, line)));
        }
    }
    None
}

/// Steps over the next word too.
fn next_space<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let all = *text;
    let word = next_word(text, Blanks::Usual).map_or(0, <[u8]>::len);
    &all[..all.len() - text.len() - word]
}

fn line_of(mut text: &[u8], skipped: usize) -> Option<&[u8]> {
    for _ in 0..skipped {
        next_line(&mut text);
    }
    next_line(&mut text)
}
