//! Guesses at the lists in an input, and drops items from them.

use super::line::count_in;
use super::line::Line;
use std::ops::Range;

/// A line of counts has at most this many words.
pub const LONGEST_HEADING: usize = 4;
/// With no count to go by, cases are looked for only up to this many lines.
const LONGEST_GUESSED_CASE: usize = 12;

/// Item `i` of a list may be a line, a word in each of some lines, and a letter in each of others,
/// all at once: a grid's row and column, or a tree's weight and edge.
#[derive(Clone, Default, PartialEq)]
pub struct List {
    pub count: usize,
    /// The line and the word that give the count.
    announced_at: Option<(usize, usize)>,
    /// One fewer than the count, for a tree's edges; the first item then has no line.
    pub rows: Range<usize>,
    /// Lines whose last words are the items, as many as the count or one fewer.
    word_lines: Vec<usize>,
    /// Lines whose last word's letters are the items.
    letter_lines: Vec<usize>,
}

/// What else changes when items are dropped, so that the input may stay legal.
#[derive(Clone, Copy, PartialEq)]
pub enum Repair {
    /// The numbers in later lines are taken for places in the list, as in queries, and move with it.
    Places,
    Nothing,
    /// The values in the list become 1, 2, 3 … in the same order, as a permutation's or a tree's must.
    Ranks,
}

/// A line's words, without the gaps that a space at its end leaves.
fn length(line: &Line) -> usize {
    line.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1)
}

fn letters(line: &Line) -> usize {
    line[..length(line)].last().map_or(0, |word| word.chars().count())
}

pub fn places(lines: &[Line]) -> Vec<(usize, usize)> {
    let of_line = |at: usize| (0..length(&lines[at])).map(move |word| (at, word));
    (0..lines.len()).flat_map(of_line).collect()
}

/// The lists that this word may be the count of, the likeliest first.
pub fn counted_by(lines: &[Line], at: usize, word: usize, own_line_only: bool) -> Vec<List> {
    let count = match lines[at].get(word).and_then(|word| count_in(word)) {
        Some(count) if count > 0 => count,
        _ => return Vec::new(),
    };
    let bare = List { count, announced_at: Some((at, word)), ..List::default() };
    let neighbours: Vec<usize> =
        lines[at].iter().take(LONGEST_HEADING).filter_map(|w| count_in(w)).collect();

    let mut across: Vec<List> = Vec::new();
    if length(&lines[at]) - word - 1 == count {
        across.push(List { word_lines: vec![at], ..bare.clone() });
    } else if length(&lines[at]) > word + 1 && letters(&lines[at]) == count {
        across.push(List { letter_lines: vec![at], ..bare.clone() });
    }
    if own_line_only || length(&lines[at]) > LONGEST_HEADING {
        return across;
    }
    let later = |fits: &dyn Fn(&Line) -> bool| -> Vec<Vec<usize>> {
        let all: Vec<usize> = (at + 1..lines.len()).filter(|&line| fits(&lines[line])).collect();
        let run =
            all.iter().enumerate().take_while(|&(index, &line)| line == all[0] + index).count();
        let sizes = [&[run][..], &neighbours, &[1, all.len()]].concat();
        sizes
            .iter()
            .filter_map(|&size| all.get(..size))
            .filter(|some| !some.is_empty())
            .map(Vec::from)
            .collect()
    };
    for word_lines in later(&|line| length(line) == count) {
        across.push(List { word_lines, ..bare.clone() });
    }
    for word_lines in later(&|line| count > 2 && (count - 1..=count).contains(&length(line))) {
        across.push(List { word_lines, ..bare.clone() });
    }
    for letter_lines in later(&|line| length(line) == 1 && letters(line) == count) {
        across.push(List { letter_lines, ..bare.clone() });
    }

    // The rows come at once, after a line or two, after another list, or last.
    let mut down: Vec<Range<usize>> = Vec::new();
    for rows in [count, count - 1] {
        let skips = [&[0, 1, 2], &neighbours[..word.min(neighbours.len())]].concat();
        let starts = skips.iter().map(|skip| skip.saturating_add(at + 1));
        for start in starts.chain(lines.len().checked_sub(rows)) {
            if rows > 0 && start > at && start.saturating_add(rows) <= lines.len() {
                down.push(start..start + rows);
            }
        }
    }

    let mut guesses = across.clone();
    for list in [bare].iter().chain(&across) {
        guesses.extend(down.iter().map(|rows| List { rows: rows.clone(), ..list.clone() }));
    }
    (0..guesses.len())
        .filter(|&i| !guesses[..i].contains(&guesses[i]))
        .map(|i| guesses[i].clone())
        .collect()
}

/// The lists that need no count, by number: all lines, all but the first, then each line's words.
pub fn uncounted(lines: &[Line], index: usize) -> Option<List> {
    let line = lines.get(index.saturating_sub(2))?;
    Some(match index {
        0 | 1 => List { count: lines.len() - index, rows: index..lines.len(), ..List::default() },
        _ => List { count: length(line), word_lines: vec![index - 2], ..List::default() },
    })
}

/// The numbers of lines that the first case may have, going by the numbers that it begins with.
pub fn likely_lengths(lines: &[Line]) -> Vec<usize> {
    let numbers: Vec<usize> = lines[0].iter().take(3).filter_map(|word| count_in(word)).collect();
    let mut lengths = vec![2, 1];
    let sum = numbers.iter().fold(0, |sum: usize, &number| sum.saturating_add(number));
    for extra in [1, 2, 0, 3] {
        lengths.extend(numbers.iter().chain(&[sum]).map(|number| number.saturating_add(extra)));
    }
    lengths.extend(3..=LONGEST_GUESSED_CASE);
    lengths.retain(|length| (1..=lines.len()).contains(length));
    lengths
}

impl List {
    /// The input with only these items, which are in order.
    pub fn keeping(&self, lines: &[Line], kept: &[usize], repair: Repair) -> Vec<Line> {
        let mut is_kept = vec![false; self.count];
        kept.iter().for_each(|&item| is_kept[item] = true);
        // A list that is one short lacks the first item.
        let keeps = |index: usize, of: usize| is_kept[self.count - of + index];
        let mut result: Vec<Line> = Vec::new();
        // The rows are ranked together, and each line of words by itself.
        let mut values: Vec<Vec<(usize, usize)>> = vec![Vec::new()];
        for (at, line) in lines.iter().enumerate() {
            if self.rows.contains(&at) && !keeps(at - self.rows.start, self.rows.len()) {
                continue;
            }
            let (mut line, end) = (line.clone(), length(line));
            if self.word_lines.binary_search(&at).is_ok() {
                let first = end.saturating_sub(self.count);
                let items: Vec<String> = line.drain(first..).take(end - first).collect();
                let is_item_kept = |&index: &usize| keeps(index, items.len());
                line.extend(
                    (0..items.len()).filter(is_item_kept).map(|index| items[index].clone()),
                );
                if self.rows.is_empty() {
                    values.push((first..line.len()).map(|word| (result.len(), word)).collect());
                }
                line.extend_from_slice(&lines[at][end..]);
            } else if self.letter_lines.binary_search(&at).is_ok() {
                let marked = line[end - 1].chars().zip(&is_kept);
                line[end - 1] =
                    marked.filter(|(_, &is_kept)| is_kept).map(|(letter, _)| letter).collect();
            } else if self.rows.contains(&at) {
                values[0].extend((0..end.min(2)).map(|word| (result.len(), word)));
            }
            result.push(line);
        }
        if let Some((at, word)) = self.announced_at {
            result[at][word] = kept.len().to_string();
        }
        match (repair, self.word_lines.last().or(self.letter_lines.last())) {
            (Repair::Ranks, _) => values.iter().for_each(|places| rank(&mut result, places)),
            (Repair::Places, Some(last)) if self.rows.is_empty() => {
                self.move_places(&mut result[last + 1..], kept)
            }
            _ => {}
        }
        result
    }

    fn move_places(&self, lines: &mut [Line], kept: &[usize]) {
        // A number alone in its line is more likely the count of the queries.
        for word in
            lines.iter_mut().filter(|line| length(line) > 1).flat_map(|line| line.iter_mut())
        {
            if let Some(place) = count_in(word).filter(|place| (1..=self.count).contains(place)) {
                *word = kept.partition_point(|&item| item < place).max(1).to_string();
            }
        }
    }
}

fn rank(lines: &mut [Line], places: &[(usize, usize)]) {
    let mut values: Vec<usize> =
        places.iter().filter_map(|&(line, word)| count_in(&lines[line][word])).collect();
    values.sort_unstable();
    values.dedup();
    for &(line, word) in places {
        if let Some(Ok(rank)) =
            count_in(&lines[line][word]).map(|value| values.binary_search(&value))
        {
            lines[line][word] = (rank + values[0].min(1)).to_string();
        }
    }
}
