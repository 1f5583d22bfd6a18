//! Reads JSON, and the part of YAML that real settings use. The rest is refused by name.

use super::{Cursor, Node, END};

/// A full-width colon, or a no-break space from a web page, looks right and makes no key.
pub const HOW_A_KEY_ENDS: &str =
    "a key ends with an ASCII colon and a plain space, not full-width or no-break ones";

/// An error says where the text is at fault, as in `line 3: ...`. An empty text gives `Null`.
pub fn parse(text: &str) -> Result<Node, String> {
    let mut reader = Reader { cursor: Cursor::new(text)?, line_start: 0 };
    reader.skip_blanks();
    if reader.sees_marker("---") {
        reader.cursor.at += 3;
    }
    let node = reader.block(0)?;
    reader.skip_blanks();
    if reader.sees_marker("...") {
        reader.cursor.at += 3;
        reader.skip_blanks();
    }
    if reader.sees_marker("---") {
        return Err(reader.cursor.fault("a second document is not supported"));
    } else if reader.cursor.peek(0) != END {
        return Err(reader.cursor.fault("this does not fit what stands above; check its indent"));
    }
    Ok(node)
}

struct Reader {
    cursor: Cursor,
    line_start: usize,
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | END)
}

fn is_flow_sign(byte: u8) -> bool {
    matches!(byte, b',' | b'[' | b']' | b'{' | b'}')
}

// ---- Lines and indents

impl Reader {
    fn column(&self) -> usize {
        self.cursor.at - self.line_start
    }

    fn next_line(&mut self) {
        self.cursor.at += 1;
        self.line_start = self.cursor.at;
    }

    fn skip_spaces(&mut self) {
        while matches!(self.cursor.peek(0), b' ' | b'\t') {
            self.cursor.at += 1;
        }
    }

    fn skip_to_line_end(&mut self) {
        while !matches!(self.cursor.peek(0), b'\n' | END) {
            self.cursor.at += 1;
        }
    }

    /// Skips spaces and a comment, and tells whether the line ends there.
    fn is_line_done(&mut self) -> bool {
        self.skip_spaces();
        let Cursor { text, at, .. } = &self.cursor;
        if self.cursor.peek(0) == b'#' && (*at == 0 || is_blank(text[at - 1])) {
            self.skip_to_line_end();
        }
        matches!(self.cursor.peek(0), b'\n' | END)
    }

    fn skip_blanks(&mut self) {
        while self.is_line_done() && self.cursor.peek(0) != END {
            self.next_line();
        }
    }

    fn sees_marker(&self, marker: &str) -> bool {
        self.column() == 0 && self.cursor.sees(marker) && is_blank(self.cursor.peek(3))
    }

    fn sees_dash(&self) -> bool {
        self.cursor.peek(0) == b'-' && is_blank(self.cursor.peek(1))
    }

    /// Goes to what comes next, and tells whether that is indented at least so far.
    fn goes_on_at(&mut self, indent: usize) -> bool {
        self.skip_blanks();
        let is_over = self.cursor.peek(0) == END
            || self.column() == 0 && (self.sees_marker("---") || self.sees_marker("..."));
        !is_over && self.column() >= indent
    }

    fn refuse_tabs(&self) -> Result<(), String> {
        if self.cursor.text[self.line_start..self.cursor.at].contains(&b'\t') {
            return Err(self.cursor.fault("YAML is indented with spaces, not with a tab"));
        }
        Ok(())
    }
}

// ---- Lists and maps

impl Reader {
    /// Whatever comes next, if that is indented at least so far.
    fn block(&mut self, indent: usize) -> Result<Node, String> {
        if !self.goes_on_at(indent) {
            return Ok(Node::Null);
        } else if self.sees_dash() {
            return self.list();
        }
        let (start, line_start) = (self.cursor.at, self.line_start);
        let is_map = self.key()?.is_some();
        (self.cursor.at, self.line_start) = (start, line_start);
        if is_map {
            self.map()
        } else {
            self.value(indent)
        }
    }

    fn list(&mut self) -> Result<Node, String> {
        self.cursor.descend()?;
        let (indent, mut items) = (self.column(), Vec::new());
        while self.goes_on_at(indent) && self.column() == indent && self.sees_dash() {
            self.refuse_tabs()?;
            self.cursor.at += 1;
            items.push(self.block(indent + 1)?);
        }
        self.cursor.depth -= 1;
        Ok(Node::List(items))
    }

    fn map(&mut self) -> Result<Node, String> {
        self.cursor.descend()?;
        let (indent, mut entries) = (self.column(), Vec::new());
        while self.goes_on_at(indent) && self.column() == indent {
            self.refuse_tabs()?;
            let key = match self.key()? {
                Some(key) => key,
                None => return Err(self.key_fault("`KEY: VALUE` is expected")),
            };
            let value = if !self.is_line_done() {
                self.value(indent + 1)?
            } else if self.goes_on_at(indent) && self.sees_dash() {
                self.list()?
            } else {
                self.block(indent + 1)?
            };
            entries.push((key, value));
        }
        self.close_map(entries)
    }

    fn key_fault(&self, what: &str) -> String {
        self.cursor.fault(&format!("{what} ({HOW_A_KEY_ENDS})"))
    }

    fn close_map(&mut self, entries: Vec<(String, Node)>) -> Result<Node, String> {
        let mut keys = Vec::new();
        for (key, _) in &entries {
            keys.push(key.as_bytes().to_vec());
        }
        keys.sort_unstable();
        for place in 1..keys.len() {
            if keys[place - 1] == keys[place] {
                let key = crate::base::text::one_line(&String::from_utf8_lossy(&keys[place]));
                return Err(self.cursor.fault(&format!("the key `{key}` has come twice")));
            }
        }
        self.cursor.depth -= 1;
        Ok(Node::Map(entries))
    }

    /// Reads a key with its colon, if one comes next.
    fn key(&mut self) -> Result<Option<String>, String> {
        let key = match self.cursor.peek(0) {
            b'[' | b'{' | b'|' | b'>' => return Ok(None),
            b'"' | b'\'' => self.quoted()?,
            _ => self.plain(false)?,
        };
        self.skip_spaces();
        Ok((self.cursor.takes(":") && is_blank(self.cursor.peek(0))).then_some(key))
    }

    /// What may follow a key on its line. Further lines of it are indented at least so far.
    fn value(&mut self, indent: usize) -> Result<Node, String> {
        let node = match self.cursor.peek(0) {
            b'|' | b'>' => return self.block_text(indent),
            b'[' | b'{' | b'"' | b'\'' => self.flow()?,
            _ => return self.plain_lines(indent),
        };
        if !self.is_line_done() {
            return Err(self.cursor.fault("something follows the value on its line"));
        }
        Ok(node)
    }

    /// A value as JSON writes it, perhaps without quotes.
    fn flow(&mut self) -> Result<Node, String> {
        match self.cursor.peek(0) {
            b'[' => {
                self.cursor.descend()?;
                self.cursor.at += 1;
                let mut items = Vec::new();
                while self.has_item("]", items.is_empty())? {
                    items.push(self.flow()?);
                }
                self.cursor.depth -= 1;
                Ok(Node::List(items))
            }
            b'{' => {
                self.cursor.descend()?;
                self.cursor.at += 1;
                let mut entries = Vec::new();
                while self.has_item("}", entries.is_empty())? {
                    entries.push(self.flow_entry()?);
                }
                self.close_map(entries)
            }
            b'"' | b'\'' => Ok(Node::Text(self.quoted()?)),
            _ => self.plain_in_flow(),
        }
    }

    /// Steps over the comma before the next item, or over the closing bracket.
    fn has_item(&mut self, bracket: &str, is_first: bool) -> Result<bool, String> {
        self.skip_blanks();
        let may_go_on = is_first || self.cursor.takes(",");
        self.skip_blanks();
        if self.cursor.takes(bracket) {
            Ok(false)
        } else if may_go_on && self.cursor.peek(0) != END {
            Ok(true)
        } else {
            Err(self.cursor.fault(&format!("`,` or `{bracket}` is expected")))
        }
    }

    fn flow_entry(&mut self) -> Result<(String, Node), String> {
        let is_quoted = matches!(self.cursor.peek(0), b'"' | b'\'');
        let key = if is_quoted { self.quoted()? } else { self.plain(true)? };
        self.skip_blanks();
        if !self.cursor.takes(":") {
            return Err(self.key_fault("`KEY: VALUE` is expected"));
        }
        self.skip_blanks();
        let is_empty = matches!(self.cursor.peek(0), b',' | b'}');
        Ok((key, if is_empty { Node::Null } else { self.flow()? }))
    }
}

// ---- Texts

fn unquoted(text: String) -> Node {
    match text.as_str() {
        "~" | "null" | "Null" | "NULL" => Node::Null,
        _ => Node::Text(text),
    }
}

/// What stands for so many line ends in a text that is folded.
fn fold(line_ends: usize) -> String {
    if line_ends == 1 {
        String::from(" ")
    } else {
        "\n".repeat(line_ends - 1)
    }
}

impl Reader {
    /// A text without quotes, as far as it goes on this line.
    fn plain(&mut self, is_in_flow: bool) -> Result<String, String> {
        let refused = match self.cursor.peek(0) {
            b'&' | b'*' => "an anchor (`&` or `*`) is not supported; write the value out",
            b'!' => "a tag (`!`) is not supported",
            b'-' | b'?' | b':' if is_blank(self.cursor.peek(1)) => "a value is expected",
            b'%' | b'@' | b'`' | b'#' | b'|' | b'>' | END => "a value is expected",
            first if is_flow_sign(first) => "a value is expected",
            _ => return Ok(self.rest_of_plain(is_in_flow)),
        };
        Err(self.cursor.fault(refused))
    }

    fn rest_of_plain(&mut self, is_in_flow: bool) -> String {
        let (start, mut end) = (self.cursor.at, self.cursor.at);
        loop {
            match self.cursor.peek(0) {
                b'\n' | END => break,
                b'#' if end < self.cursor.at => break,
                b':' if is_blank(self.cursor.peek(1)) => break,
                b':' if is_in_flow && is_flow_sign(self.cursor.peek(1)) => break,
                b' ' | b'\t' => {}
                byte if is_in_flow && is_flow_sign(byte) => break,
                _ => end = self.cursor.at + 1,
            }
            self.cursor.at += 1;
        }
        self.cursor.at = end;
        self.cursor.since(start)
    }

    /// PyYAML wraps a long list in the middle of an item.
    fn plain_in_flow(&mut self) -> Result<Node, String> {
        let mut text = self.plain(true)?;
        loop {
            let end = self.cursor.at;
            let gap = self.cursor.take_while(|byte| byte.is_ascii_whitespace());
            let next = self.cursor.peek(0);
            if !gap.contains('\n') || is_flow_sign(next) || matches!(next, b'#' | b':' | END) {
                self.cursor.at = end;
                return Ok(unquoted(text));
            }
            text += &fold(gap.matches('\n').count());
            text += &self.rest_of_plain(true);
        }
    }

    fn plain_lines(&mut self, indent: usize) -> Result<Node, String> {
        let mut text = self.plain(false)?;
        loop {
            let end = self.cursor.at;
            if !self.is_line_done() {
                let what = "`: ` stands inside a value; check the indent and the key above";
                return Err(self.key_fault(what));
            } else if !self.goes_on_at(indent) {
                return Ok(unquoted(text));
            }
            let gap = self.cursor.since(end);
            if gap.contains('#') {
                return Err(self.cursor.fault("a value goes on after a comment"));
            }
            text += &fold(gap.matches('\n').count());
            text += &self.rest_of_plain(false);
        }
    }

    fn quoted(&mut self) -> Result<String, String> {
        let (start, quote) = (self.cursor.at, self.cursor.peek(0));
        self.cursor.at += 1;
        // Spaces before a line's end are dropped, but not those up to `kept`.
        let (mut text, mut kept) = (Vec::new(), 0);
        loop {
            let byte = self.cursor.peek(0);
            if byte == END {
                self.cursor.at = start;
                return Err(self.cursor.fault("a quote is not closed"));
            } else if byte == b'\n' {
                text.truncate(kept);
                text.extend_from_slice(fold(self.skip_line_ends()).as_bytes());
            } else if byte == b'\\' && quote == b'"' {
                self.cursor.at += 1;
                text.extend_from_slice(self.escaped()?.as_bytes());
            } else if byte == b'\'' && quote == byte && self.cursor.takes("''") {
                text.push(byte);
            } else if byte == quote {
                self.cursor.at += 1;
                return Ok(String::from_utf8_lossy(&text).into_owned());
            } else {
                text.push(byte);
                self.cursor.at += 1;
            }
            if byte != b' ' && byte != b'\t' {
                kept = text.len();
            }
        }
    }

    fn skip_line_ends(&mut self) -> usize {
        let mut count = 0;
        while self.cursor.peek(0) == b'\n' {
            self.next_line();
            self.skip_spaces();
            count += 1;
        }
        count
    }

    /// What follows a backslash.
    fn escaped(&mut self) -> Result<String, String> {
        const LETTERS: &str = "0abtnvfreN_LP \t\"/\\";
        const MEANINGS: &str = "\0\x07\x08\t\n\x0b\x0c\r\x1b\u{85}\u{a0}\u{2028}\u{2029} \t\"/\\";
        let symbol = match self.cursor.peek(0) {
            b'\n' => return Ok("\n".repeat(self.skip_line_ends() - 1)),
            b'x' => self.code(2).and_then(char::from_u32),
            b'u' => self.utf16(),
            b'U' => self.code(8).and_then(char::from_u32),
            letter => LETTERS.find(letter as char).and_then(|place| {
                self.cursor.at += 1;
                MEANINGS.chars().nth(place)
            }),
        };
        symbol.map(String::from).ok_or_else(|| self.cursor.fault("a `\\` begins no known escape"))
    }

    /// A letter, and then a number of so many hexadecimal digits.
    fn code(&mut self, digits: usize) -> Option<u32> {
        let mut code = 0;
        for place in 1..=digits {
            code = code * 16 + (self.cursor.peek(place) as char).to_digit(16)?;
        }
        self.cursor.at += 1 + digits;
        Some(code)
    }

    /// JSON writes a character above U+FFFF as two halves. A lone half becomes U+FFFD.
    fn utf16(&mut self) -> Option<char> {
        let first = self.code(4)?;
        let after_first = self.cursor.at;
        if (0xD800..0xDC00).contains(&first) && self.cursor.sees("\\u") {
            self.cursor.at += 1;
            if let Some(second @ 0xDC00..=0xDFFF) = self.code(4) {
                return char::from_u32(0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00));
            }
            self.cursor.at = after_first;
        }
        Some(char::from_u32(first).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    /// Such as `#..#`, from a map that was pasted without its indentation.
    fn sees_row_of_signs(&self) -> bool {
        self.cursor.peek(0) == b'#' && !matches!(self.cursor.peek(1), b' ' | b'\n' | END)
    }

    /// The lines under a `|`, or under a `>`, which folds them.
    fn block_text(&mut self, least_indent: usize) -> Result<Node, String> {
        let folds = self.cursor.peek(0) == b'>';
        let (mut indent, mut ending) = (None, None);
        loop {
            self.cursor.at += 1;
            match self.cursor.peek(0) {
                sign @ (b'+' | b'-') if ending.is_none() => ending = Some(sign),
                digit @ b'1'..=b'9' if indent.is_none() => {
                    indent = Some(least_indent.max(1) + (digit - b'1') as usize);
                }
                _ => break,
            }
        }
        if !self.is_line_done() {
            return Err(self.cursor.fault("the text after `|` or `>` begins on the next line"));
        }
        // The line end after the sign itself is no part of the text.
        let (mut text, mut line_ends, mut may_fold) = (String::new(), 0, false);
        while self.cursor.peek(0) == b'\n' {
            self.next_line();
            line_ends += 1;
            while self.cursor.peek(0) == b' ' && Some(self.column()) != indent {
                self.cursor.at += 1;
            }
            if matches!(self.cursor.peek(0), b'\n' | END) {
                continue;
            } else if self.column() < indent.unwrap_or_else(|| least_indent.max(1)) {
                if line_ends == 1 && self.sees_row_of_signs() {
                    return Err(self.cursor.fault("YAML takes this line for a comment; if it is a row of the text above, indent it as that is"));
                }
                break;
            }
            indent = Some(self.column());
            let is_prose = folds && !is_blank(self.cursor.peek(0));
            if may_fold && is_prose {
                text += &fold(line_ends);
            } else {
                text += &"\n".repeat(line_ends - usize::from(text.is_empty()));
            }
            let start = self.cursor.at;
            self.skip_to_line_end();
            text += &self.cursor.since(start);
            (line_ends, may_fold) = (0, is_prose);
        }
        let kept = match ending {
            Some(b'+') => line_ends.saturating_sub(usize::from(text.is_empty())),
            None if !text.is_empty() => line_ends.min(1),
            _ => 0,
        };
        Ok(Node::Text(text + &"\n".repeat(kept)))
    }
}

#[cfg(test)]
mod tests;
