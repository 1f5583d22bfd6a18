//! Takes typed values from a map of settings, and refuses a key or a value that it does not know.

use super::refusal;
use crate::base::document::yaml::HOW_A_KEY_ENDS;
use crate::base::document::Node;
use crate::base::limits::LARGEST_LIMIT;
use crate::base::text::has_word;
use std::io;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Section<'a> {
    /// For messages.
    pub file: &'a str,
    pub node: &'a Node,
}

impl<'a> Section<'a> {
    /// `keys` has spaces between them. Each is either read, or known to change no verdict.
    pub fn allow(self, keys: &str) -> io::Result<()> {
        if matches!(self.node, Node::Text(_) | Node::List(_)) {
            let what = "`KEY: VALUE` is expected in place of a text or a list";
            return Err(refusal(self.file, &format!("{what} ({HOW_A_KEY_ENDS})")));
        }
        for (key, _) in self.node.entries() {
            if !has_word(keys, key) {
                return Err(unknown_key(self.file, key));
            }
        }
        Ok(())
    }

    pub fn inner(self, node: &'a Node) -> Section<'a> {
        Section { file: self.file, node }
    }

    pub fn at(self, key: &str) -> Section<'a> {
        self.inner(self.node.get(key))
    }

    pub fn text(self, key: &str) -> io::Result<Option<&'a str>> {
        match self.node.get(key) {
            Node::Null => Ok(None),
            Node::Text(text) => Ok(Some(text)),
            _ => Err(self.wrong_value(key)),
        }
    }

    pub fn number(self, key: &str) -> io::Result<Option<f64>> {
        match self.text(key)? {
            Some(text) => Ok(Some(number(text).ok_or_else(|| self.wrong_value(key))?)),
            None => Ok(None),
        }
    }

    pub fn list(self, key: &str) -> io::Result<&'a [Node]> {
        match self.node.get(key) {
            Node::Text(_) | Node::Map(_) => Err(self.wrong_value(key)),
            node => Ok(node.items()),
        }
    }

    /// The items of a list, or the words of a text.
    pub fn words(self, key: &str) -> io::Result<Vec<String>> {
        if let Node::Text(text) = self.node.get(key) {
            return Ok(text.split_whitespace().map(String::from).collect());
        }
        let mut words = Vec::new();
        for item in self.list(key)? {
            words.push(item.text().ok_or_else(|| self.wrong_value(key))?.into());
        }
        Ok(words)
    }

    /// A limit on time. `milliseconds` reads the package's way to write it.
    pub fn time(self, key: &str, milliseconds: Unit) -> io::Result<Option<Duration>> {
        Ok(self.limit(key, milliseconds)?.map(Duration::from_millis))
    }

    /// A limit as a whole number of milliseconds or MiB.
    pub fn limit(self, key: &str, unit: Unit) -> io::Result<Option<u64>> {
        match self.text(key)? {
            Some(text) => Ok(Some(limit(text, unit).ok_or_else(|| self.wrong_value(key))?)),
            None => Ok(None),
        }
    }

    pub fn wrong_value(self, key: &str) -> io::Error {
        match self.node.get(key) {
            Node::Null => refusal(self.file, &format!("`{key}` is missing")),
            Node::Text(text) => wrong_value(self.file, key, text),
            _ => refusal(self.file, &format!("the value of `{key}` is not understood")),
        }
    }

    /// `what` is such as `a grader`.
    pub fn unsupported(self, key: &str, what: &str) -> io::Error {
        refusal(self.file, &format!("`{key}` asks for {what}, which is not supported"))
    }
}

/// Turns a text into milliseconds or MiB.
pub type Unit = fn(&str) -> Option<f64>;

pub fn limit(text: &str, unit: Unit) -> Option<u64> {
    let limit = unit(text)?.round();
    (limit >= 1.0 && limit <= LARGEST_LIMIT as f64).then_some(limit as u64)
}

/// No limit or score is negative, or anywhere near the end of this range.
pub fn number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().parse().ok()?;
    (0.0..1e15).contains(&number).then_some(number)
}

pub fn seconds(text: &str) -> Option<f64> {
    Some(number(text)? * 1000.0)
}

pub fn unknown_key(file: &str, key: &str) -> io::Error {
    refusal(file, &format!("`{key}` is no setting that is known here"))
}

pub fn wrong_value(file: &str, key: &str, value: &str) -> io::Error {
    refusal(file, &format!("the value `{value}` of `{key}` is not understood"))
}
