//! Users' files: what an editor adds is taken off, and what a terminal would hide is spelled out.

use std::borrow::Cow;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;

const LONGEST_LINE: usize = 200;
const LONGEST_EXCERPT: usize = 100_000;

/// Without a byte-order mark or a final Ctrl-Z, and with LF for each line end. An input keeps its
/// CRLF, because a judge hands that to the attempt as it is.
pub fn cleaned(saved: &[u8], keep_crlf: bool) -> Cow<'_, [u8]> {
    let text = saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(saved);
    let text = match text.iter().rposition(|byte| !byte.is_ascii_whitespace()) {
        Some(last) if text[last] == 0x1a => &text[..last],
        _ => text,
    };
    if !text.contains(&b'\r') {
        return Cow::Borrowed(text);
    }
    // From the end, so that it is known whether an LF follows. Indices, as in ruling/difference.rs.
    let mut copy = text.to_vec();
    let (bytes, mut read, mut written, mut before_lf) =
        (&mut copy[..], text.len(), text.len(), false);
    while read > 0 {
        read -= 1;
        let is_cr = text[read] == b'\r';
        before_lf = text[read] == b'\n' || is_cr && before_lf;
        if !(is_cr && before_lf) || keep_crlf {
            written -= 1;
            bytes[written] = if is_cr && !before_lf { b'\n' } else { text[read] };
        }
    }
    Cow::Owned(copy.split_off(written))
}

fn is_hidden(symbol: char) -> bool {
    let has_no_width =
        matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}');
    !matches!(symbol, ' ' | '\t') && (symbol.is_control() || symbol.is_whitespace() || has_no_width)
}

pub fn printable(text: &[u8]) -> String {
    let mut shown = String::new();
    for symbol in String::from_utf8_lossy(text).chars() {
        if is_hidden(symbol) {
            shown += &format!("<U+{:04X}>", symbol as u32);
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// The first character of the text, in words.
pub fn named(text: &[u8]) -> String {
    let first = String::from_utf8_lossy(&text[..text.len().min(4)]).chars().next();
    match first {
        None => String::from("nothing"),
        Some(' ') => String::from("a space"),
        Some('\t') => String::from("a tab"),
        Some('\u{a0}') => String::from("U+00A0 (a no-break space)"),
        Some('\u{3000}') => String::from("U+3000 (a full-width space)"),
        Some('\u{feff}') => String::from("U+FEFF (a byte-order mark)"),
        Some('\u{fffd}') => format!("the byte 0x{:02X} (not UTF-8; GBK?)", text[0]),
        Some(symbol) if is_hidden(symbol) => format!("U+{:04X}", symbol as u32),
        Some(symbol) if symbol.is_ascii() => format!("'{symbol}'"),
        Some(symbol) => format!("'{symbol}' (U+{:04X})", symbol as u32),
    }
}

pub fn one_line(text: &str) -> String {
    match text.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => printable(&text.as_bytes()[..end]) + " ... (cut)",
        None => printable(text.as_bytes()),
    }
}

/// The first lines of a text of any size, indented.
pub fn excerpt(text: &[u8], most_lines: usize, indent: usize) -> String {
    let mut shown = String::new();
    for (number, line) in
        text[..text.len().min(LONGEST_EXCERPT)].split_inclusive(|&byte| byte == b'\n').enumerate()
    {
        if number == most_lines {
            return format!("{shown}{:indent$}... (cut)\n", "");
        }
        let start = String::from_utf8_lossy(&line[..line.len().min(5 * LONGEST_LINE)]);
        shown += &format!("{:indent$}{}\n", "", one_line(start.trim_end_matches(['\r', '\n'])));
    }
    shown
}

pub fn last_lines(text: &str, count: usize) -> &str {
    let line_ends = text.trim_end_matches('\n').rmatch_indices('\n');
    &text[line_ends.map(|(end, _)| end + 1).nth(count - 1).unwrap_or(0)..]
}

/// Whether an excerpt of so many lines leaves anything out.
pub fn is_cut(text: &[u8], most_lines: usize) -> bool {
    let mut lines = text[..text.len().min(LONGEST_EXCERPT)].split_inclusive(|&byte| byte == b'\n');
    lines.by_ref().take(most_lines).any(|line| line.len() > LONGEST_LINE) || lines.next().is_some()
}

/// All of a text, indented.
pub fn indented(text: &str, indent: usize) -> String {
    let mut shown = String::new();
    for line in text.lines() {
        shown += &format!("{:indent$}{}\n", "", printable(line.as_bytes()));
    }
    shown
}

/// A file's name keeps its bytes if it is not UTF-8, since the terminal may be in its encoding.
pub fn printable_name(name: &[u8]) -> Vec<u8> {
    match std::str::from_utf8(name) {
        Ok(_) => printable(name).into_bytes(),
        Err(_) => {
            name.iter().map(|&byte| if byte.is_ascii_control() { b'?' } else { byte }).collect()
        }
    }
}

/// A command that the user can paste into bash or zsh.
pub fn command_line(words: &[OsString]) -> String {
    words.iter().map(|word| quoted(word.as_bytes())).collect::<Vec<_>>().join(" ")
}

fn quoted(word: &[u8]) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "_-+./:@%,=".contains(symbol);
    match std::str::from_utf8(word) {
        Ok(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Ok(text) if !text.contains(is_hidden) => format!("'{}'", text.replace('\'', "'\\''")),
        _ => {
            let spell = |&byte: &u8| match char::from(byte) {
                symbol if symbol.is_ascii() && is_plain(symbol) => symbol.to_string(),
                _ => format!("\\{byte:03o}"),
            };
            format!("$'{}'", word.iter().map(spell).collect::<String>())
        }
    }
}

/// Such as `a, b, c and 4 more`.
pub fn some_of(names: &[String], most: usize) -> String {
    match names.len().checked_sub(most) {
        Some(more @ 1..) => format!("{} and {more} more", names[..most].join(", ")),
        _ => names.join(", "),
    }
}

pub fn is_utf16(saved: &[u8]) -> bool {
    matches!(saved, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// `words` has spaces between them.
pub fn has_word(words: &str, word: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

/// Whether a text fits a pattern, in which `*` stands for any bytes and `?` for one.
pub fn fits_pattern(pattern: &[u8], text: &[u8]) -> bool {
    // For each length: whether so much of the text fits the pattern so far.
    let mut fits = vec![false; text.len() + 1];
    fits[0] = true;
    for &sign in pattern {
        let before = fits.clone();
        fits[0] &= sign == b'*';
        for end in 1..=text.len() {
            fits[end] = match sign {
                b'*' => before[end] || fits[end - 1],
                _ => before[end - 1] && (sign == b'?' || sign == text[end - 1]),
            };
        }
    }
    fits[text.len()]
}

/// FNV-1a, which unlike std's hash is the same under every compiler.
pub fn checksum(bytes: &[u8]) -> u64 {
    let (mut hash, mut at) = (0xcbf2_9ce4_8422_2325_u64, 0);
    while at < bytes.len() {
        hash = (hash ^ bytes[at] as u64).wrapping_mul(0x100_0000_01b3);
        at += 1;
    }
    hash
}

/// A path's folder with its final slash, and the file's name.
pub fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// A path without its ending, and the ending without its dot.
pub fn split_ending(path: &str) -> (&str, &str) {
    match path.rsplit_once('.') {
        Some((stem, ending)) if !ending.contains('/') => (stem, ending),
        _ => (path, ""),
    }
}

/// Sorts 1, 2, 10, and keeps a folder's cases together, before those of its subfolders.
pub fn natural_key(name: &[u8]) -> Vec<u8> {
    // These sort before any byte of a name.
    const FILE_FOLLOWS: u8 = 0;
    const FOLDER_FOLLOWS: u8 = 1;
    let parts: Vec<&[u8]> = name.split(|&byte| byte == b'/').collect();
    let mut key = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        key.push(if index + 1 == parts.len() { FILE_FOLLOWS } else { FOLDER_FOLLOWS });
        push_with_sortable_numbers(&mut key, part);
    }
    // The name itself parts `1` from `01`.
    key.push(0);
    key.extend_from_slice(name);
    key
}

/// Puts each number's length before its digits, so that a shorter number sorts first.
fn push_with_sortable_numbers(key: &mut Vec<u8>, mut text: &[u8]) {
    while let Some(&first) = text.first() {
        let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits == 0 {
            key.push(first);
        } else {
            let zeros = text.iter().take_while(|&&byte| byte == b'0').count();
            // The `0` keeps a number in the place of a digit among other characters.
            key.extend([b'0', (digits - zeros) as u8]);
            key.extend_from_slice(&text[zeros..digits]);
        }
        text = &text[digits.max(1)..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saved_files_read_as_clean_ones() {
        for saved in ["1\n\n2\n", "\u{feff}1\r\r2\r", "1\r\n\r\r\n2\r\n\x1a\r\n", "1\r\n\n2\r\x1a"]
        {
            assert_eq!(&*cleaned(saved.as_bytes(), false), b"1\n\n2\n", "{saved:?}");
        }
        assert_eq!(&*cleaned(b"\xef\xbb\xbf1\r\n\x1a2\r3\x1a", true), b"1\r\n\x1a2\n3");
    }

    #[test]
    fn a_star_stands_for_anything_and_a_question_mark_for_one_byte() {
        let fits = |pattern: &str| fits_pattern(pattern.as_bytes(), b"big/sum12");
        assert!(["*", "big/sum12", "*sum*", "b*/*1?", "big/sum12*"].into_iter().all(fits));
        assert!(!["", "sum*", "big/sum?", "*1", "big/sum12?"].into_iter().any(fits));
    }

    #[test]
    fn an_excerpt_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(excerpt(b"a\x1b[2J\r\nb\nc", 2, 1), " a<U+001B>[2J\n b\n ... (cut)\n");
        assert_eq!(excerpt("字".repeat(999).as_bytes(), 1, 0), "字".repeat(200) + " ... (cut)\n");
    }
}
