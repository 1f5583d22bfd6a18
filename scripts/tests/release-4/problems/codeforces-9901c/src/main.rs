// C. Hidden Number
// https://codeforces.com/contest/9901/problem/C

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::str::FromStr;

/// Your solution goes here. Until then, the answer is the input.
fn solve(input: &mut Input, output: &mut impl Write) -> io::Result<()> {
    let (mut low, mut high) = (1, 16);
    while low < high {
        let middle = (low + high) / 2;
        writeln!(output, "? {middle}")?;
        output.flush()?;
        let reply: String = input.read();
        if reply == "YES" {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    writeln!(output, "! {low}")
}

fn main() -> io::Result<()> {
    let mut input = Input::new(BufReader::new(io::stdin()));
    let mut output = BufWriter::new(io::stdout());
    solve(&mut input, &mut output)?;
    output.flush()
}

/// Reads words, numbers and lines. It does not wait for the end of the input.
struct Input {
    source: Box<dyn BufRead>,
    /// The lines that have arrived last.
    text: String,
    /// How many of their bytes have been read.
    used: usize,
}

// Few solutions need all of these.
#[allow(dead_code)]
impl Input {
    fn new(source: impl BufRead + 'static) -> Input {
        Input { source: Box::new(source), text: String::new(), used: 0 }
    }

    /// The next word, as a number, a `String` or a `char`.
    #[track_caller]
    fn read<T: FromStr>(&mut self) -> T {
        self.try_read().expect("the input has ended")
    }

    /// The same, or `None` at the end of the input.
    #[track_caller]
    fn try_read<T: FromStr>(&mut self) -> Option<T> {
        let word = self.word()?;
        match word.parse() {
            Ok(value) => Some(value),
            Err(_) => panic!("cannot read {:?} as {}", word, std::any::type_name::<T>()),
        }
    }

    #[track_caller]
    fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::new();
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// The rest of this line if it has more words, or else the whole next line.
    fn line(&mut self) -> Option<String> {
        if self.used == self.text.len() {
            self.load()?;
        }
        let is_whole = self.used == 0 || self.text[..self.used].ends_with('\n');
        let line = self.text[self.used..].split_inclusive('\n').next()?;
        self.used += line.len();
        match line.trim() {
            _ if is_whole => Some(line.trim_end_matches(&['\r', '\n'][..]).to_string()),
            "" => self.line(),
            words => Some(words.to_string()),
        }
    }

    fn word(&mut self) -> Option<&str> {
        while self.skip(|byte| byte.is_ascii_whitespace()) == self.text.len() {
            self.load()?;
        }
        let start = self.used;
        let end = self.skip(|byte| !byte.is_ascii_whitespace());
        Some(&self.text[start..end])
    }

    /// Steps over such bytes, and returns the place after them.
    fn skip(&mut self, is_such: impl Fn(u8) -> bool) -> usize {
        let rest = &self.text.as_bytes()[self.used..];
        self.used += rest.iter().take_while(|&&byte| is_such(byte)).count();
        self.used
    }

    /// Takes what has arrived, up to the end of a line. Gives `None` at the end of the input.
    fn load(&mut self) -> Option<()> {
        let mut bytes = self.source.fill_buf().expect("cannot read the input").to_vec();
        self.source.consume(bytes.len());
        if *bytes.last()? != b'\n' {
            self.source.read_until(b'\n', &mut bytes).expect("cannot read the input");
        }
        self.text = String::from_utf8(bytes).unwrap_or_else(|_| panic!("the input is not UTF-8"));
        self.used = 0;
        Some(())
    }
}
