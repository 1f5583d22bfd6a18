//! What a file of settings holds, and the readers of its formats.

pub mod toml;
pub mod xml;
pub mod yaml;

use crate::base::limits::{DEEPEST_NESTING, LARGEST_DOCUMENT_MIB};

/// A value in YAML, JSON, TOML or XML. Numbers and truth values stay text, since `01` may be a case's name.
#[derive(Clone, Default, PartialEq, Debug)]
pub enum Node {
    #[default]
    Null,
    Text(String),
    List(Vec<Node>),
    /// In the order of the file. No key comes twice.
    Map(Vec<(String, Node)>),
}

impl Node {
    /// `Null` if this is no map, or lacks the key.
    pub fn get(&self, key: &str) -> &Node {
        for (name, value) in self.entries() {
            if name == key {
                return value;
            }
        }
        &Node::Null
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Node::Null)
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Node::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Empty if this is no list.
    pub fn items(&self) -> &[Node] {
        match self {
            Node::List(items) => items,
            _ => &[],
        }
    }

    /// Empty if this is no map.
    pub fn entries(&self) -> &[(String, Node)] {
        match self {
            Node::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The value of a key, which is added if it is new. `None` if this is a text or a list.
    fn entry(&mut self, key: &str) -> Option<&mut Node> {
        if self.is_null() {
            *self = Node::Map(Vec::new());
        }
        let entries = match self {
            Node::Map(entries) => entries,
            _ => return None,
        };
        let place = entries.iter().position(|(name, _)| name == key).unwrap_or(entries.len());
        if place == entries.len() {
            entries.push((key.into(), Node::Null));
        }
        Some(&mut entries[place].1)
    }
}

/// A place in a text that is being read.
struct Cursor {
    /// With LF for each line end, and without a byte-order mark.
    text: Vec<u8>,
    at: usize,
    /// How many lists, maps or elements are open.
    depth: usize,
}

/// What `Cursor::peek` gives after the last byte. No text may hold it.
const END: u8 = 0;

impl Cursor {
    fn new(text: &str) -> Result<Cursor, String> {
        if text.len() > LARGEST_DOCUMENT_MIB << 20 {
            return Err(format!("it is over the limit of {LARGEST_DOCUMENT_MIB} MiB"));
        } else if text.as_bytes().contains(&END) {
            return Err(String::from("it is not text in UTF-8"));
        }
        let text = crate::base::text::cleaned(text.as_bytes(), false).into_owned();
        Ok(Cursor { text, at: 0, depth: 0 })
    }

    fn peek(&self, ahead: usize) -> u8 {
        let text: &[u8] = &self.text;
        if self.at + ahead < text.len() {
            text[self.at + ahead]
        } else {
            END
        }
    }

    fn sees(&self, word: &str) -> bool {
        self.text[self.at..].starts_with(word.as_bytes())
    }

    /// Steps over the word, if that comes next.
    fn takes(&mut self, word: &str) -> bool {
        let is_next = self.sees(word);
        if is_next {
            self.at += word.len();
        }
        is_next
    }

    fn take_while(&mut self, keeps: fn(u8) -> bool) -> String {
        let start = self.at;
        while self.peek(0) != END && keeps(self.peek(0)) {
            self.at += 1;
        }
        self.since(start)
    }

    fn since(&self, start: usize) -> String {
        String::from_utf8_lossy(&self.text[start..self.at]).into_owned()
    }

    fn descend(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err(self.fault(&format!("more than {DEEPEST_NESTING} levels are nested")));
        }
        Ok(())
    }

    fn fault(&self, what: &str) -> String {
        let line = self.text[..self.at].split(|&byte| byte == b'\n').count();
        format!("line {line}: {what}")
    }
}
