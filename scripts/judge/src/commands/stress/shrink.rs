//! Shrinks a failing input, with the problem's own shrinker or with none.
//!
//! With none, the input is read as lines of words. Any number in it may be the count of some of
//! the lines, words or letters after it. Each such guess is tried by dropping items together with
//! their count, and the validator says whether the guess was right.

mod line;
mod lists;
#[cfg(test)]
mod tests;

use line::{count_in, Line};
use lists::{List, Repair};
use std::io;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Answer {
    Illegal,
    Passes,
    Fails,
}

/// Tries an input. The last one that fails is the result, and an error ends the search.
pub type Ask<'a> = &'a mut dyn FnMut(&[u8]) -> io::Result<Answer>;

/// Takes the first simpler input that still fails, until there is none.
pub fn by_function(
    input: Vec<u8>,
    simpler: &dyn Fn(&str) -> Vec<String>,
    ask: Ask,
) -> io::Result<()> {
    let mut candidates = simpler(&String::from_utf8_lossy(&input)).into_iter();
    while let Some(candidate) = candidates.next() {
        if ask(candidate.as_bytes())? == Answer::Fails {
            candidates = simpler(&candidate).into_iter();
        }
    }
    Ok(())
}

pub fn by_structure(input: &[u8], ask: Ask) -> io::Result<()> {
    let text = String::from_utf8_lossy(input).into_owned();
    let lines: Vec<Line> = text.lines().map(Line::of).collect();
    let mut shrinker = Shrinker { lines, text, ask };
    loop {
        let before = shrinker.text.clone();
        shrinker.drop_cases()?;
        shrinker.drop_counted_items()?;
        // Dropping is by far the cheapest way to shrink, so all of it comes first.
        if shrinker.text == before {
            shrinker.drop_uncounted_items()?;
            shrinker.simplify_words()?;
        }
        if shrinker.text == before {
            return Ok(());
        }
    }
}

fn text_of(lines: &[Line]) -> String {
    let mut text = String::new();
    for line in lines {
        line.write(&mut text);
    }
    text
}

/// Finding where a case ends takes a try, which a long list cannot afford for each of its lines. So
/// if the first few cases are equally long, and many more follow, those are taken to be so too.
fn common_length(cases: &[&[Line]], rest: &[Line]) -> Option<usize> {
    const FEW: usize = 6;
    const MANY: usize = 50;
    let length = cases.first()?.len();
    let are_alike = cases.len() == FEW && cases.iter().all(|case| case.len() == length);
    (are_alike && rest.len() > MANY * length).then_some(length)
}

struct Shrinker<'a> {
    /// The smallest input that is known to fail.
    lines: Vec<Line>,
    text: String,
    ask: Ask<'a>,
}

impl Shrinker<'_> {
    /// Only an input that is shorter, or as long and earlier in the alphabet, is tried. So it ends.
    fn offer(&mut self, lines: Vec<Line>) -> io::Result<Answer> {
        let text = text_of(&lines);
        if (text.len(), &text) >= (self.text.len(), &self.text) {
            return Ok(Answer::Illegal);
        }
        let answer = (self.ask)(text.as_bytes())?;
        if answer == Answer::Fails {
            (self.lines, self.text) = (lines, text);
        }
        Ok(answer)
    }

    /// Of `count` items, drops halves, then quarters, and so on. `keeping` makes the input that has
    /// only the listed ones.
    fn minimise(
        &mut self,
        count: usize,
        keeping: &dyn Fn(&[usize]) -> Vec<Line>,
    ) -> io::Result<()> {
        let (mut kept, mut chunk): (Vec<usize>, usize) = ((0..count).collect(), count);
        while chunk > 0 && !kept.is_empty() {
            let mut end = kept.len();
            while end > 0 {
                let start = end.saturating_sub(chunk);
                let fewer = [&kept[..start], &kept[end..]].concat();
                if self.offer(keeping(&fewer))? == Answer::Fails {
                    kept = fewer;
                }
                end = start;
            }
            chunk = if chunk == 1 { 0 } else { (chunk.min(kept.len().max(1)) + 1) / 2 };
        }
        Ok(())
    }

    /// Shrinks a list that may not be one. If none of a few single items can be dropped legally, the
    /// guess is given up. The answer is the best that any try got.
    fn shorten(&mut self, list: &List) -> io::Result<Answer> {
        let (lines, before, count) = (self.lines.clone(), self.text.clone(), list.count);
        let mut answer = Answer::Illegal;
        for repair in [Repair::Places, Repair::Nothing, Repair::Ranks] {
            let keeping = |kept: &[usize]| list.keeping(&lines, kept, repair);
            for probe in [count - 1, 0, count / 2, count / 3] {
                let others: Vec<usize> = (0..count).filter(|&item| item != probe).collect();
                if self.offer(keeping(&others))? != Answer::Illegal {
                    answer = Answer::Passes;
                    self.minimise(count, &keeping)?;
                    break;
                }
            }
            if self.text != before {
                return Ok(Answer::Fails);
            }
        }
        Ok(answer)
    }

    fn drop_counted_items(&mut self) -> io::Result<()> {
        // The numbers in a list's rows are data, so they are not taken for counts of later lines.
        let (mut at, mut data): (usize, Range<usize>) = (0, 0..0);
        while at < self.lines.len() {
            // Each count of a line has its turn before any has a second: wrong guesses are costly.
            let mut shrank = false;
            for word in 0..lists::LONGEST_HEADING {
                for list in lists::counted_by(&self.lines, at, word, data.contains(&at)) {
                    match self.shorten(&list)? {
                        Answer::Fails => {
                            shrank = true;
                            break;
                        }
                        Answer::Passes if !list.rows.is_empty() => data = list.rows,
                        _ => {}
                    }
                }
            }
            at += usize::from(!shrank);
        }
        Ok(())
    }

    fn drop_uncounted_items(&mut self) -> io::Result<()> {
        let mut index: usize = 0;
        while let Some(list) = lists::uncounted(&self.lines, index) {
            if list.count > 0 {
                self.shorten(&list)?;
            }
            index += 1;
        }
        Ok(())
    }

    /// For a file of several cases: after their number, up to a closing line, or up to its end.
    fn drop_cases(&mut self) -> io::Result<()> {
        let lines = self.lines.clone();
        let is_number = |line: &Line| line.len() == 1 && count_in(&line[0]).is_some();
        let is_closing = |line: &Line| line.iter().all(|word| word == "0" || word == "-1");
        let closing = usize::from(lines.last().map_or(false, is_closing));
        for (head, tail) in [(1, 0), (0, closing)] {
            if lines.len() < head + tail + 2 || head == 1 && !is_number(&lines[0]) {
                continue;
            }
            let body = &lines[head..lines.len() - tail];
            let file_of = |cases: &[&[Line]]| -> Vec<Line> {
                let number = [Line::of(&cases.len().to_string())];
                [&number[..head], &cases.concat(), &lines[lines.len() - tail..]].concat()
            };
            // A case is the first stretch of lines that is legal by itself.
            let (mut cases, mut rest, before) = (Vec::new(), body, self.text.clone());
            'cases: while !rest.is_empty() {
                if let Some(length) = common_length(&cases, rest) {
                    cases.extend(rest.chunks(length));
                    rest = &[];
                    break;
                }
                for length in lists::likely_lengths(rest) {
                    match self.offer(file_of(&[&rest[..length]]))? {
                        Answer::Illegal => continue,
                        Answer::Fails => return Ok(()),
                        Answer::Passes => cases.push(&rest[..length]),
                    }
                    rest = &rest[length..];
                    continue 'cases;
                }
                break;
            }
            if !cases.is_empty() && (head == 0 || count_in(&lines[0][0]) == Some(cases.len())) {
                cases.extend((!rest.is_empty()).then_some(rest));
                self.minimise(cases.len(), &|kept| {
                    file_of(&kept.iter().map(|&case| cases[case]).collect::<Vec<&[Line]>>())
                })?;
                if head == 1 || self.text != before {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Lowers each number and shortens each other word: with all its copies, and then alone.
    fn simplify_words(&mut self) -> io::Result<()> {
        for (at, word) in lists::places(&self.lines) {
            let copies: Vec<(usize, usize)> = (lists::places(&self.lines).into_iter())
                .filter(|&(line, index)| self.lines[line][index] == self.lines[at][word])
                .collect();
            if copies.len() > 1 && copies[0] == (at, word) {
                self.simplify(&copies)?;
            }
            self.simplify(&[(at, word)])?;
        }
        Ok(())
    }

    fn simplify(&mut self, places: &[(usize, usize)]) -> io::Result<()> {
        let lines = self.lines.clone();
        let word = &lines[places[0].0][places[0].1];
        let with = |simpler: String| {
            let mut lines = lines.clone();
            places.iter().for_each(|&(line, index)| lines[line][index] = simpler.clone());
            lines
        };
        let (sign, digits) = word.split_at(usize::from(word.starts_with('-')));
        let mut high: u64 = match digits.parse() {
            Ok(number) if number == 0 || !digits.starts_with('0') => number,
            _ => {
                let letters: Vec<char> = word.chars().collect();
                let keeping = |kept: &[usize]| with(kept.iter().map(|&at| letters[at]).collect());
                return self.minimise(letters.len(), &keeping);
            }
        };
        // The smallest values are the likeliest; beyond them, search by halving.
        let mut low: u64 = 0;
        while low < high {
            let next = if low < 3 { low } else { low + (high - low) / 2 };
            match self.offer(with(format!("{}{next}", if next == 0 { "" } else { sign })))? {
                Answer::Fails => high = next,
                Answer::Passes | Answer::Illegal => low = next + 1,
            }
        }
        Ok(())
    }
}
