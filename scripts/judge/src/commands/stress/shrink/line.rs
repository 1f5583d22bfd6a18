//! A line of an input, as words that can be dropped and changed.

use std::ops::{Deref, DerefMut};

const GAPS: [char; 2] = [' ', '\t'];

/// Every space or tab ends a word, even an empty one, so that a grid with spaces keeps its shape.
#[derive(Clone)]
pub struct Line {
    words: Vec<String>,
    /// The spaces and tabs in their order, since a strict validator tells them apart.
    gaps: Vec<char>,
}

impl Line {
    pub fn of(text: &str) -> Line {
        let gaps: Vec<char> = text.chars().filter(|symbol| GAPS.contains(symbol)).collect();
        Line { words: text.split(GAPS).map(String::from).collect(), gaps }
    }

    pub fn write(&self, text: &mut String) {
        for (index, word) in self.words.iter().enumerate() {
            if index > 0 {
                text.push(self.gaps[index - 1]);
            }
            text.push_str(word);
        }
        text.push('\n');
    }
}

impl Deref for Line {
    type Target = Vec<String>;

    fn deref(&self) -> &Vec<String> {
        &self.words
    }
}

impl DerefMut for Line {
    fn deref_mut(&mut self) -> &mut Vec<String> {
        &mut self.words
    }
}

pub fn count_in(word: &str) -> Option<usize> {
    word.parse().ok()
}
