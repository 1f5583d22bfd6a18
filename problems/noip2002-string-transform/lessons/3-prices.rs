//! Luogu P1032 by two-way BFS, with the steps kept in order and their debts priced.
//!
//! A piece waits for the rest of its word, and the rule that begins after it must write those
//! letters. If that rule writes something else, it takes more steps. Assumes valid input.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Read};

const MAX_STEPS: u32 = 10;
/// The judge allows no more.
const MAX_RULES: usize = 6;

/// A string of bytes, as `std::string` is in C++.
type Text = Vec<u8>;

/// A number of steps for each rule.
type PerRule = [u32; MAX_RULES];

pub struct Rule {
    pub from: Text,
    pub to: Text,
}

fn main() {
    let mut input: String = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let (mut forward, mut backward) = sides(&input);
    match fewest_steps(&mut forward, &mut backward) {
        Some(steps) => println!("{steps}"),
        None => println!("NO ANSWER!"),
    }
    eprintln!("{} strings stored", forward.seen.len() + backward.seen.len());
}

pub fn sides(input: &str) -> (Side, Side) {
    let mut words: Vec<Text> = Vec::new();
    for word in input.split_whitespace() {
        words.push(word.as_bytes().to_vec());
    }
    let mut forward: Side = Side::new(words[0].clone(), words[1].clone());
    let mut backward: Side = Side::new(mirror(&words[1]), mirror(&words[0]));
    for pair in words[2..].chunks(2) {
        forward.rules.push(Rule { from: pair[0].clone(), to: pair[1].clone() });
        backward.rules.push(Rule { from: mirror(&pair[1]), to: mirror(&pair[0]) });
    }
    forward.fill_prices();
    backward.fill_prices();
    (forward, backward)
}

/// `text` spelled backwards. B's side spells everything so, and can then work left to right too.
fn mirror(text: &[u8]) -> Text {
    let mut mirrored: Text = text.to_vec();
    mirrored.reverse();
    mirrored
}

pub fn fewest_steps(forward: &mut Side, backward: &mut Side) -> Option<u32> {
    if forward.queue[0] == mirror(&backward.queue[0]) {
        return Some(0);
    }
    // Each round adds one to the sum of the two depths.
    for _round in 0..MAX_STEPS {
        let forward_grows: bool = forward.queue.len() <= backward.queue.len();
        let steps: Option<u32> =
            if forward_grows { forward.grow(backward) } else { backward.grow(forward) };
        if steps.is_some() {
            return steps;
        }
    }
    None
}

pub struct Side {
    pub goal: Text,
    pub rules: Vec<Rule>,
    /// `goal_prices[n][rule]` is the price of that rule after the first `n` letters of the goal.
    pub goal_prices: Vec<PerRule>,
    /// `from_prices[waiting]` is the same table for the FROM of rule number `waiting`.
    pub from_prices: Vec<Vec<PerRule>>,
    /// Each string seen, with its steps from this side's root and where the last of them began.
    pub seen: HashMap<Text, (u32, usize)>,
    /// Between rounds, exactly the newest layer.
    pub queue: VecDeque<Text>,
}

impl Side {
    fn new(root: Text, goal: Text) -> Side {
        let mut side: Side = Side {
            goal,
            rules: Vec::new(),
            goal_prices: Vec::new(),
            from_prices: Vec::new(),
            seen: HashMap::new(),
            queue: VecDeque::new(),
        };
        side.seen.insert(root.clone(), (0, 0));
        side.queue.push_back(root);
        side
    }

    /// Adds a layer. Returns the steps from A to B if it meets the other side.
    pub fn grow(&mut self, other: &Side) -> Option<u32> {
        let layer_size: usize = self.queue.len();
        for _ in 0..layer_size {
            let text: Text = self.queue.pop_front().expect("the layer is in the queue");
            let (steps, last_at): (u32, usize) = self.seen[&text];
            for (next, at) in self.successors(&text, last_at, MAX_STEPS - steps) {
                if other.seen.contains_key(&mirror(&next)) {
                    return Some(steps + 1 + other.seen[&mirror(&next)].0);
                }
                if !self.seen.contains_key(&next) {
                    self.seen.insert(next.clone(), (steps + 1, at));
                    self.queue.push_back(next);
                } else if (steps + 1, at) < self.seen[&next] {
                    // Made twice in this layer: the step further left allows more steps after it.
                    self.seen.insert(next, (steps + 1, at));
                }
            }
        }
        None
    }

    /// The strings that one step in order can make of `text`, each with where its step begins.
    fn successors(&self, text: &[u8], last_at: usize, steps_left: u32) -> Vec<(Text, usize)> {
        let owed: Vec<PerRule> = self.owed(text);
        let mut successors: Vec<(Text, usize)> = Vec::new();
        for (number, rule) in self.rules.iter().enumerate() {
            // Every position is tried, because occurrences may overlap.
            for at in 0..text.len() {
                let end: usize = at + rule.from.len();
                let is_affordable: bool = owed[at][number] <= steps_left;
                if end > last_at && is_affordable && text[at..].starts_with(&rule.from) {
                    let next: Text = [&text[..at], &rule.to, &text[end..]].concat();
                    successors.push((next, at));
                }
            }
        }
        successors
    }

    /// If a rule's FROM begins at `at`, it takes at least `owed[at][rule]` steps to reach the goal.
    /// The step of that rule is one of them.
    pub fn owed(&self, text: &[u8]) -> Vec<PerRule> {
        // Where there is no cut, the number stays at more than any step can afford.
        let mut owed: Vec<PerRule> = vec![[MAX_STEPS + 1; MAX_RULES]; text.len() + 1];
        for (end, prices) in self.goal_prices.iter().enumerate() {
            if text.starts_with(&self.goal[..end]) {
                owed[end] = *prices;
            }
        }
        for at in 0..text.len() {
            for (waiting, rule) in self.rules.iter().enumerate() {
                // Only for speed: no cut that goes on from here could be afforded.
                if owed[at][waiting] > MAX_STEPS {
                    continue;
                }
                for length in 1..=longest_piece(&text[at..], &rule.from) {
                    let end: usize = at + length;
                    let prices: PerRule = self.from_prices[waiting][length];
                    for next in 0..MAX_RULES {
                        owed[end][next] = owed[end][next].min(owed[at][waiting] + prices[next]);
                    }
                }
            }
        }
        owed
    }

    /// Prices do not depend on the text, so they are worked out once, before the search.
    fn fill_prices(&mut self) {
        self.goal_prices = price_table(&self.goal, &self.rules);
        for rule in &self.rules {
            self.from_prices.push(price_table(&rule.from, &self.rules));
        }
    }
}

/// The length of the longest prefix of `word` with which `text` begins, short of the whole word.
fn longest_piece(text: &[u8], word: &[u8]) -> usize {
    let mut length: usize = 0;
    while length + 1 < word.len() && length < text.len() && text[length] == word[length] {
        length += 1;
    }
    length
}

/// Row `n` has each rule's price after the piece `word[..n]`, which waits for `word[n..]`.
fn price_table(word: &[u8], rules: &[Rule]) -> Vec<PerRule> {
    let mut table: Vec<PerRule> = vec![[0; MAX_RULES]; word.len()];
    for n in 0..word.len() {
        for (number, rule) in rules.iter().enumerate() {
            table[n][number] = price(rule, &word[n..], rules);
        }
    }
    table
}

/// A text begins with the FROM of `first`, and that step is made first. It then takes at least this
/// many steps in all until the text begins with `wanted`, whatever letters follow the FROM.
pub fn price(first: &Rule, wanted: &[u8], rules: &[Rule]) -> u32 {
    if agree(&first.to, wanted) {
        return 1;
    }
    for second in rules {
        for at in 0..first.to.len() {
            if !agree(&first.to[at..], &second.from) {
                continue;
            }
            // The second FROM may go on past the first TO, into letters that are not known.
            let end: usize = at + second.from.len();
            let is_inside: bool = end <= first.to.len();
            let rest: &[u8] = if is_inside { &first.to[end..] } else { &[] };
            let written: Text = [&first.to[..at], &second.to, rest].concat();
            // A shortest derivation never undoes a step.
            let undoes_first: bool = is_inside && written == first.from;
            if !undoes_first && agree(&written, wanted) {
                return 2;
            }
        }
    }
    3
}

/// Whether one is a prefix of the other.
fn agree(one: &[u8], other: &[u8]) -> bool {
    one.starts_with(other) || other.starts_with(one)
}
