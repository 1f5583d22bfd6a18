//! Keeps a page's text from being taken for anything else: in TOML, in YAML or in a comment.

const LONGEST_LINE: usize = 500;

/// Whether a file may hold it as it is. YAML takes some of the others for line ends, and rustc
/// refuses those that turn the direction of writing.
fn is_plain(symbol: char) -> bool {
    let is_special = matches!(
        symbol,
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    );
    !symbol.is_control() && !is_special
}

/// For a title or an address, which is also shown on a terminal.
pub fn one_plain_line(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || !is_plain(symbol));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(LONGEST_LINE).collect::<String>().trim_end().into()
}

/// TOML and YAML both read this back as it was.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for symbol in text.chars() {
        match symbol {
            '"' | '\\' => quoted.extend(['\\', symbol]),
            '\n' => quoted += "\\n",
            '\r' => quoted += "\\r",
            _ if is_plain(symbol) => quoted.push(symbol),
            _ => quoted += &format!("\\u{:04X}", symbol as u32),
        }
    }
    quoted + "\""
}

/// What follows `in: ` or `out: ` in a suite, with its line end. It is a block of lines, which is
/// easy to read and to edit, wherever that can hold the text exactly.
pub fn sample_in_yaml(text: &str) -> String {
    let lines: Vec<&str> = text.split_terminator('\n').collect();
    let fits_a_block = text.ends_with('\n')
        && lines.last().map_or(false, |line| !line.trim().is_empty())
        && lines.iter().all(|line| line.chars().all(|symbol| is_plain(symbol) || symbol == '\t'));
    if !fits_a_block {
        return quoted(text) + "\n";
    }
    // Without the number, YAML takes the first line's spaces for the indent.
    let mut block = String::from(if text.starts_with([' ', '\t', '\n']) { "|2\n" } else { "|\n" });
    for line in lines {
        let indent = if line.is_empty() { "" } else { "      " };
        block += &format!("{indent}{line}\n");
    }
    block
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge::base::document::toml;
    use judge::base::document::{yaml, Node};

    /// Every text of up to four of these pieces.
    fn awkward_texts() -> Vec<String> {
        let pieces =
            ["", "\n", " ", "\t", "\r", "a: #", "\"\\", "\0\u{1a}\u{85}\u{2028}\u{feff}😀"];
        let mut texts = vec![String::new()];
        for _ in 0..4 {
            texts = texts
                .iter()
                .flat_map(|text| pieces.map(|piece| format!("{text}{piece}")))
                .collect();
        }
        texts
    }

    #[test]
    fn any_sample_is_read_back_as_it_was() {
        for text in awkward_texts() {
            let suite = format!("cases:\n  - in: {0}    out: {0}", sample_in_yaml(&text));
            let suite = yaml::parse(&suite).unwrap();
            let case = &suite.get("cases").items()[0];
            assert_eq!([case.get("in").text(), case.get("out").text()], [Some(text.as_str()); 2]);
        }
    }

    #[test]
    fn any_title_is_one_value_and_one_line() {
        for text in awkward_texts() {
            let tree = toml::parse(&format!("title = {}", quoted(&text))).unwrap();
            assert_eq!(tree.entries(), [("title".into(), Node::Text(text.clone()))]);
            assert!(one_plain_line(&text).chars().all(is_plain));
        }
    }
}
