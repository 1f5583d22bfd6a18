//! NOIP2002 string transform, the textbook way: a plain two-way breadth-first search.
//!
//! One side rewrites A, and the other rewrites B with the rules turned round. The side with the
//! shorter queue grows by a whole layer, until it makes a string that the other side has seen.
//! Assumes valid input, and runs out of time or memory where strings have many successors.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Read};

const MAX_STEPS: u32 = 10;

/// A left side and a right side.
pub type Rule<'a> = (&'a str, &'a str);

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    print!("{}", solve(&input));
}

pub fn solve(input: &str) -> String {
    let (mut forward, mut backward) = sides(input);
    match fewest_steps(&mut forward, &mut backward) {
        Some(steps) => format!("{steps}\n"),
        None => String::from("NO ANSWER!\n"),
    }
}

pub fn sides(input: &str) -> (Side<'_>, Side<'_>) {
    let words: Vec<&str> = input.split_whitespace().collect();
    let rules: Vec<Rule> = words[2..].chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let turned_round: Vec<Rule> = rules.iter().map(|&(from, to)| (to, from)).collect();
    (Side::new(words[0], rules), Side::new(words[1], turned_round))
}

fn fewest_steps(forward: &mut Side, backward: &mut Side) -> Option<u32> {
    if forward.queue == backward.queue {
        return Some(0);
    }
    // Each round adds one to the sum of the two depths.
    for _round in 0..MAX_STEPS {
        let forward_grows = forward.queue.len() <= backward.queue.len();
        let steps = if forward_grows { forward.grow(backward) } else { backward.grow(forward) };
        if steps.is_some() {
            return steps;
        }
    }
    None
}

pub struct Side<'a> {
    /// How far each string seen is from this side's root.
    pub steps: HashMap<String, u32>,
    /// Between rounds, exactly the newest layer.
    pub queue: VecDeque<String>,
    rules: Vec<Rule<'a>>,
}

impl<'a> Side<'a> {
    fn new(root: &str, rules: Vec<Rule<'a>>) -> Side<'a> {
        let root = String::from(root);
        Side { steps: HashMap::from([(root.clone(), 0)]), queue: VecDeque::from([root]), rules }
    }

    /// Adds a layer. Returns the length of the derivation if it meets the other side.
    pub fn grow(&mut self, other: &Side) -> Option<u32> {
        for _ in 0..self.queue.len() {
            let text = self.queue.pop_front()?;
            let steps = self.steps[&text] + 1;
            for next in self.successors(&text) {
                if let Some(other_steps) = other.steps.get(&next) {
                    return Some(steps + other_steps);
                }
                if !self.steps.contains_key(&next) {
                    self.steps.insert(next.clone(), steps);
                    self.queue.push_back(next);
                }
            }
        }
        None
    }

    fn successors(&self, text: &str) -> Vec<String> {
        let mut successors = Vec::new();
        for &(from, to) in &self.rules {
            // Every position is tried, because occurrences may overlap.
            for (at, _) in text.char_indices() {
                if let Some(rest) = text[at..].strip_prefix(from) {
                    successors.push([&text[..at], to, rest].concat());
                }
            }
        }
        successors
    }
}
