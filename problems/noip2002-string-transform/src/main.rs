//! NOIP2002 string transform (字串变换): the fewest rewrites, up to ten, that turn A into B.
//!
//! State: a string. Move: replace one occurrence of a rule's left side by its right side.
//!
//! One breadth-first search starts at A, another at B with the rules turned round, and the one
//! with the smaller frontier grows by a whole layer. If layers 0..=a and 0..=b share no string,
//! the answer exceeds a + b, so the first contact in the next layer is a shortest derivation.
//!
//! A string can have a hundred successors, so five layers may hold billions. Four ideas cut the
//! moves and still keep one shortest derivation. Each is argued where it is coded:
//!
//! 1. `balance`: letter counts limit how many steps a derivation can have.
//! 2. `moves`: steps can be put in order, so each side works through the text one way.
//! 3. `debts`: text that a step leaves behind must be put right later, at a known least cost.
//! 4. `search`: that order can run either way, and one way is often far narrower.
//!
//! Cost: exponential at worst. Time is linear in the strings met, at about 25 bytes for each kept.

use std::io::{self, Write};
use std::process;

pub const MAX_STEPS: u8 = 10;
const MAX_RULES: usize = 16;
const MAX_WORD_BYTES: usize = 200;

fn main() {
    let problem =
        input::read().and_then(|bytes| parse(&bytes)).unwrap_or_else(|message| fail(2, &message));
    match solve(&problem) {
        Ok(Some(derivation)) => print(&format!("{}\n", derivation.len())),
        Ok(None) => print("NO ANSWER!\n"),
        Err(store::Full) => fail(3, store::GAVE_UP),
    }
}

/// A shortest derivation of the goal, if one has at most `MAX_STEPS` steps.
pub fn solve(problem: &Problem) -> Result<Option<Vec<Step>>, store::Full> {
    let limit = match balance::most_steps(problem) {
        Some(limit) => limit,
        None => return Ok(None),
    };
    let mut search = search::Search::new(problem, limit, moves::Reading::LeftToRight);
    while !search.is_over() {
        search.advance()?;
    }
    Ok(search.derivation())
}

// ---------------------------------------------------------------- Types

pub struct Problem {
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
    pub rules: Vec<Rule>,
}

#[derive(Clone)]
pub struct Rule {
    pub from: Vec<u8>,
    pub to: Vec<u8>,
}

/// Rule number `rule`, applied to the occurrence that begins at byte `at`.
#[derive(Clone, Copy)]
pub struct Step {
    pub rule: u8,
    pub at: u16,
}

/// A side of the search. `side as usize` indexes the arrays that hold one thing for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Start,
    Goal,
}

impl Rule {
    /// Writes to `result` what `text` becomes when the left side at `at` is replaced.
    pub fn apply(&self, text: &[u8], at: usize, result: &mut Vec<u8>) {
        result.clear();
        result.extend_from_slice(&text[..at]);
        result.extend_from_slice(&self.to);
        result.extend_from_slice(&text[at + self.from.len()..]);
    }

    fn turned_round(&self) -> Rule {
        Rule { from: self.to.clone(), to: self.from.clone() }
    }
}

// ---------------------------------------------------------------- Parsing

pub fn parse(bytes: &[u8]) -> Result<Problem, String> {
    let mut lines = input::Lines::new(bytes);
    let first = lines.next_line()?.ok_or("the input is empty; expected a line `A B`")?;
    let (start, goal) = two_words(first, "A B").map_err(|what| lines.error(&what))?;
    let mut rules = Vec::new();
    while let Some(line) = lines.next_line()? {
        let (from, to) = two_words(line, "FROM TO").map_err(|what| lines.error(&what))?;
        if rules.len() == MAX_RULES {
            return Err(lines.error(&format!("too many rules; the limit is {MAX_RULES}")));
        }
        rules.push(Rule { from, to });
    }
    Ok(Problem { start, goal, rules })
}

fn two_words(line: &str, shape: &str) -> Result<(Vec<u8>, Vec<u8>), String> {
    let mut words = line.split_whitespace();
    match (words.next(), words.next(), words.count()) {
        (Some(a), Some(b), 0) if a.len().max(b.len()) <= MAX_WORD_BYTES => Ok((a.into(), b.into())),
        (_, Some(_), 0) => Err(format!("a word is too long; the limit is {MAX_WORD_BYTES} bytes")),
        (_, Some(_), more) => Err(format!("found {} words; expected two, `{shape}`", 2 + more)),
        (_, None, _) => Err(format!("found one word; expected two, `{shape}`")),
    }
}

// ---------------------------------------------------------------- Search

/// Idea 1. Give each letter a weight. A rule changes a string's weight by the same amount wherever
/// it applies, so the rules of a derivation must add up to the difference between B and A.
/// That holds for any weights; scattered ones just rule out more totals.
pub mod balance {
    use super::{store, Problem, MAX_STEPS};

    /// The most steps that a derivation could have; `None` proves that there is no derivation.
    pub fn most_steps(problem: &Problem) -> Option<u8> {
        let changes: Vec<i64> =
            problem.rules.iter().map(|rule| weight(&rule.to) - weight(&rule.from)).collect();
        most_uses(&changes, weight(&problem.goal) - weight(&problem.start), MAX_STEPS)
    }

    fn weight(text: &[u8]) -> i64 {
        text.iter().map(|&letter| i64::from(store::hash(&[letter]))).sum()
    }

    /// The most items, up to `allowed` and with repeats, that add up to `total`.
    fn most_uses(changes: &[i64], total: i64, allowed: u8) -> Option<u8> {
        let (change, others) = match changes.split_first() {
            Some(split) if allowed > 0 => split,
            _ => return (total == 0).then_some(0),
        };
        let with = |uses: u8| most_uses(others, total - change * i64::from(uses), allowed - uses);
        (0..=allowed).filter_map(|uses| Some(uses + with(uses)?)).max()
    }
}

/// Idea 2. Two steps in a row that do not touch can be swapped. So some shortest derivation is
/// *ordered*: no step lies wholly behind the step before it. Only such derivations are tried.
/// Run backwards, the same derivation is ordered the other way, so the sides read opposite ways.
pub mod moves {
    use super::debts::Scanner;
    use super::{Rule, Step};

    #[derive(Clone, Copy, PartialEq)]
    pub enum Reading {
        LeftToRight,
        RightToLeft,
    }

    impl Reading {
        pub fn opposite(self) -> Reading {
            match self {
                Reading::LeftToRight => Reading::RightToLeft,
                Reading::RightToLeft => Reading::LeftToRight,
            }
        }

        /// The letters in the order in which they are read.
        fn view(self, text: &[u8]) -> Vec<u8> {
            match self {
                Reading::LeftToRight => text.to_vec(),
                Reading::RightToLeft => text.iter().rev().copied().collect(),
            }
        }

        /// Where a part of a text begins in the view, given where it begins in the text; and back.
        fn position(self, at: usize, part_length: usize, text_length: usize) -> usize {
            match self {
                Reading::LeftToRight => at,
                Reading::RightToLeft => text_length - at - part_length,
            }
        }
    }

    /// Lists one side's moves. It shows `debts` every text in the order of reading.
    pub struct MoveFinder {
        pub reading: Reading,
        rules: Vec<Rule>,
        scanner: Scanner,
    }

    impl MoveFinder {
        pub fn new(rules: &[Rule], target: &[u8], reading: Reading) -> MoveFinder {
            let view =
                |rule: &Rule| Rule { from: reading.view(&rule.from), to: reading.view(&rule.to) };
            let rules: Vec<Rule> = rules.iter().map(view).collect();
            MoveFinder { reading, scanner: Scanner::new(&rules, &reading.view(target)), rules }
        }

        /// How many letters lie behind `step` in the text that it made.
        pub fn behind(&self, step: Step, text_length: usize) -> usize {
            let written = self.rules[usize::from(step.rule)].to.len();
            self.reading.position(step.at.into(), written, text_length)
        }

        /// Calls `found` with each step that keeps the order after `last` and fits the budget.
        pub fn each_move(
            &mut self,
            text: &[u8],
            last: Option<Step>,
            budget: u8,
            mut found: impl FnMut(Step),
        ) {
            let behind = last.map_or(0, |step| self.behind(step, text.len()));
            let (rules, reading) = (&self.rules, self.reading);
            self.scanner.scan(reading.view(text), behind, budget, |rule, end| {
                let length = rules[usize::from(rule)].from.len();
                found(Step { rule, at: reading.position(end - length, length, text.len()) as u16 });
            });
        }
    }
}

/// Idea 3. In an ordered derivation, the text behind a step can change only when a later left
/// side reaches back into it. So that text is a beginning of the target, followed by beginnings
/// of left sides, each waiting for its end:
///
/// ```text
///     target xy     rules abc y, de c, f e     text  x | ab | d | f
///                                                                 ^ a step here owes three
/// ```
///
/// Each beginning is a debt of one step, and of more if that step's output does not continue the
/// word that waits before it. A move whose cheapest debts exceed the steps left is never made.
mod debts {
    use super::prices::{PerRule, PriceList};
    use super::{Rule, MAX_RULES};
    use std::array;

    /// One letter of the target or of a left side. A word's places are numbered in a row.
    struct Place {
        letter: u8,
        after: After,
        prices: PerRule,
    }

    #[derive(Clone, Copy)]
    enum After {
        NextPlace,
        RuleMatches(u8),
        TargetEnds,
    }

    /// One way to read the text so far: the place awaited next, and the steps owed.
    #[derive(Clone, Copy)]
    struct Waiting {
        place: u16,
        owed: u8,
    }

    pub struct Scanner {
        places: Vec<Place>,
        /// Where each rule's left side begins in `places`. The target begins at 0.
        first_places: Vec<u16>,
        /// Before letter `i` of the text, the ways are `waiting[bounds[i]..bounds[i + 1]]`.
        waiting: Vec<Waiting>,
        bounds: Vec<usize>,
        last_text: Vec<u8>,
        last_budget: u8,
    }

    impl Scanner {
        pub fn new(rules: &[Rule], target: &[u8]) -> Scanner {
            let price_list = PriceList::new(rules);
            let mut places = Vec::new();
            let mut add_word = |word: &[u8], at_end: After| -> u16 {
                places.extend((0..word.len()).map(|at| Place {
                    letter: word[at],
                    after: if at + 1 < word.len() { After::NextPlace } else { at_end },
                    prices: price_list.to_supply(&word[at..]),
                }));
                (places.len() - word.len()) as u16
            };
            let waiting = vec![Waiting { place: add_word(target, After::TargetEnds), owed: 0 }];
            let first_places = (0..)
                .zip(rules)
                .map(|(n, rule)| add_word(&rule.from, After::RuleMatches(n)))
                .collect();
            let (bounds, last_text) = (vec![0, 1], Vec::new());
            Scanner { places, first_places, waiting, bounds, last_text, last_budget: 0 }
        }

        /// Calls `found(rule, end)` for each affordable left side that ends beyond `behind`.
        pub fn scan(
            &mut self,
            text: Vec<u8>,
            behind: usize,
            budget: u8,
            mut found: impl FnMut(u8, usize),
        ) {
            let resume_at = self.rewind(&text[..behind], budget);
            for (at, &letter) in text.iter().enumerate().skip(resume_at) {
                let ways = self.bounds[at]..self.bounds[at + 1];
                if ways.is_empty() {
                    break;
                }
                let mut report = |matched: Option<u8>| match matched {
                    Some(rule) if at >= behind => found(rule, at + 1),
                    _ => {}
                };
                // A waiting word either takes this letter or lets a left side begin here.
                let mut owed: PerRule = [u8::MAX; MAX_RULES];
                for index in ways {
                    let way = self.waiting[index];
                    let prices = &self.places[usize::from(way.place)].prices;
                    owed = array::from_fn(|rule| owed[rule].min(way.owed + prices[rule]));
                    report(self.offer(letter, way));
                }
                for rule in (0..self.first_places.len()).filter(|&rule| owed[rule] <= budget) {
                    let place = self.first_places[rule];
                    report(self.offer(letter, Waiting { place, owed: owed[rule] }));
                }
                self.bounds.push(self.waiting.len());
            }
            (self.last_text, self.last_budget) = (text, budget);
        }

        /// Moves `way` on if it awaits `letter`. Returns the rule whose left side that completes.
        #[inline(always)]
        fn offer(&mut self, letter: u8, way: Waiting) -> Option<u8> {
            let place = &self.places[usize::from(way.place)];
            if place.letter == letter {
                match place.after {
                    After::NextPlace => self.waiting.push(Waiting { place: way.place + 1, ..way }),
                    After::RuleMatches(rule) => return Some(rule),
                    // Whatever a step wrote after the whole target would be left over.
                    After::TargetEnds => {}
                }
            }
            None
        }

        /// Siblings begin alike, so this keeps the last scan as far as it holds, and says how far.
        fn rewind(&mut self, prefix: &[u8], budget: u8) -> usize {
            let alike = prefix.iter().zip(&self.last_text).take_while(|(a, b)| a == b).count();
            let kept =
                if budget == self.last_budget { alike.min(self.bounds.len() - 2) } else { 0 };
            self.bounds.truncate(kept + 2);
            self.waiting.truncate(self.bounds[kept + 1]);
            kept
        }
    }
}

/// What one debt costs, at least, when a word waits for the letters `wanted`: one step if the
/// rule's output begins that way, two if one more step can make it so, and otherwise three.
mod prices {
    use super::{Rule, MAX_RULES};
    use std::array;

    /// A number of steps for each rule. Sixteen bytes are added or compared in one instruction.
    pub type PerRule = [u8; MAX_RULES];

    pub struct PriceList<'a> {
        rules: &'a [Rule],
        sequels: Vec<Sequels>,
    }

    impl<'a> PriceList<'a> {
        pub fn new(rules: &'a [Rule]) -> PriceList<'a> {
            PriceList {
                rules,
                sequels: rules.iter().map(|rule| Sequels::new(rule, rules)).collect(),
            }
        }

        pub fn to_supply(&self, wanted: &[u8]) -> PerRule {
            array::from_fn(|index| match self.rules.get(index) {
                Some(rule) if agree(&rule.to, wanted) => 1,
                Some(_) if self.sequels[index].any_agrees(wanted) => 2,
                _ => 3,
            })
        }
    }

    /// What a rule's output can become in one more step, whatever letters follow it.
    /// Sorted, and none begins another, so only two can agree with a word: its neighbours.
    struct Sequels(Vec<Vec<u8>>);

    impl Sequels {
        fn new(first: &Rule, rules: &[Rule]) -> Sequels {
            let mut sequels = Vec::new();
            for (before, rest) in (0..first.to.len()).map(|at| first.to.split_at(at)) {
                for second in rules.iter().filter(|rule| agree(rest, &rule.from)) {
                    let after = rest.get(second.from.len()..);
                    let sequel = [before, &second.to, after.unwrap_or(&[])].concat();
                    let undoes_first = after.is_some() && sequel == first.from;
                    // A shortest derivation never undoes a step.
                    if !undoes_first {
                        sequels.push(sequel);
                    }
                }
            }
            sequels.sort_unstable();
            sequels.dedup_by(|later, earlier| later.starts_with(earlier));
            Sequels(sequels)
        }

        fn any_agrees(&self, wanted: &[u8]) -> bool {
            let next = self.0.partition_point(|sequel| sequel.as_slice() < wanted);
            self.0[next.saturating_sub(1)..].iter().take(2).any(|sequel| agree(sequel, wanted))
        }
    }

    /// Whether one is a beginning of the other.
    fn agree(a: &[u8], b: &[u8]) -> bool {
        a.iter().zip(b).all(|(x, y)| x == y)
    }
}

/// The strings that either side has met, in a hash table. A string is kept as one step from its
/// parent, in eight bytes, and spelled out on demand. A hash only says where to look.
pub mod store {
    use super::{Problem, Rule, Side, Step};
    use std::{array, mem};

    /// The table's last doubling holds 96 MiB of nodes and 128 + 256 MiB of slots at once.
    const MAX_SLOTS: usize = 1 << 25;
    pub const GAVE_UP: &str = "gave up: the search would need more than 512 MiB";
    const NO_NODE: u32 = u32::MAX;

    #[derive(Debug)]
    pub struct Full;

    /// The step's fields stand here singly, because a nested `Step` would be padded.
    #[derive(Clone, Copy)]
    pub struct Node {
        pub side: Side,
        parent: u32,
        rule: u8,
        at: u16,
    }

    impl Node {
        pub fn new(side: Side, parent: u32, step: Step) -> Node {
            Node { side, parent, rule: step.rule, at: step.at }
        }

        /// The step that made this string, unless it is A or B.
        pub fn step(self) -> Option<Step> {
            (self.parent != NO_NODE).then_some(Step { rule: self.rule, at: self.at })
        }
    }

    #[derive(Clone, Copy)]
    struct Slot {
        hash: u32,
        node: u32,
    }

    pub struct Store {
        /// In the order of discovery, from A at 0 and B at 1.
        pub nodes: Vec<Node>,
        pub rules: [Vec<Rule>; 2],
        roots: [Vec<u8>; 2],
        slots: Vec<Slot>,
        /// Means nothing; writing it keeps the compiler from dropping `prefetch`.
        prefetched: u32,
    }

    impl Store {
        pub fn new(problem: &Problem) -> Store {
            let mut store = Store {
                nodes: Vec::new(),
                rules: [
                    problem.rules.clone(),
                    problem.rules.iter().map(Rule::turned_round).collect(),
                ],
                roots: [problem.start.clone(), problem.goal.clone()],
                slots: vec![Slot { hash: 0, node: NO_NODE }; 64],
                prefetched: 0,
            };
            for side in [Side::Start, Side::Goal] {
                store.place(Slot { hash: hash(&store.roots[side as usize]), node: side as u32 });
                store.nodes.push(Node { side, parent: NO_NODE, rule: 0, at: 0 });
            }
            store
        }

        pub fn apply(&self, side: Side, step: Step, text: &[u8], result: &mut Vec<u8>) {
            self.rules[side as usize][usize::from(step.rule)].apply(text, step.at.into(), result);
        }

        /// Replays a node's steps into `text`. The two buffers take turns, so nothing is allocated.
        pub fn spell(&self, node: Node, text: &mut Vec<u8>, spare: &mut Vec<u8>) {
            match node.step() {
                None => text.clone_from(&self.roots[node.side as usize]),
                Some(step) => {
                    self.spell(self.nodes[node.parent as usize], spare, text);
                    self.apply(node.side, step, spare, text);
                }
            }
        }

        /// The steps that lead from `node` back to its root, the latest first.
        pub fn trail(&self, mut node: Node) -> Vec<Step> {
            let mut steps = Vec::new();
            while let Some(step) = node.step() {
                steps.push(step);
                node = self.nodes[node.parent as usize];
            }
            steps
        }

        /// The index of the stored node that spells the same string as `node`.
        pub fn find(&self, node: Node, hash: u32, buffers: &mut [Vec<u8>; 3]) -> Option<usize> {
            let [sought, stored, spare] = buffers;
            (hash as usize..)
                .map(|index| self.slot(index))
                .take_while(|slot| slot.node != NO_NODE)
                .filter(|slot| slot.hash == hash)
                .map(|slot| slot.node as usize)
                .find(|&index| {
                    self.spell(node, sought, spare);
                    self.spell(self.nodes[index], stored, spare);
                    sought == stored
                })
        }

        pub fn add(&mut self, node: Node, hash: u32) -> Result<(), Full> {
            if self.nodes.len() == self.slots.len() / 4 * 3 {
                if self.slots.len() == MAX_SLOTS {
                    return Err(Full);
                }
                let doubled = vec![Slot { hash: 0, node: NO_NODE }; self.slots.len() * 2];
                let old = mem::replace(&mut self.slots, doubled);
                old.into_iter()
                    .filter(|slot| slot.node != NO_NODE)
                    .for_each(|slot| self.place(slot));
            }
            self.place(Slot { hash, node: self.nodes.len() as u32 });
            self.nodes.push(node);
            Ok(())
        }

        /// Reads a slot into the cache. Many such reads in a row wait for memory together.
        pub fn prefetch(&mut self, hash: u32) {
            self.prefetched ^= self.slot(hash as usize).node;
        }

        fn slot(&self, index: usize) -> Slot {
            self.slots[index & (self.slots.len() - 1)]
        }

        fn place(&mut self, slot: Slot) {
            let mut index = slot.hash as usize;
            while self.slot(index).node != NO_NODE {
                index += 1;
            }
            index &= self.slots.len() - 1;
            self.slots[index] = slot;
        }
    }

    /// Mixes in eight bytes at a time, by multiplying with a large odd number.
    pub fn hash(text: &[u8]) -> u32 {
        let mix = |state: u64, word: u64| {
            (state.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let chunks = text.chunks_exact(8);
        let last = chunks.remainder().iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let words = chunks.map(|chunk| u64::from_le_bytes(array::from_fn(|index| chunk[index])));
        (mix(mix(words.fold(0, mix), last), 0) >> 32) as u32
    }
}

/// The two-way search, a layer at a time.
pub mod search {
    use super::moves::{MoveFinder, Reading};
    use super::store::{self, Full, Node, Store};
    use super::{Problem, Side, Step};
    use std::ops::Range;

    /// This many strings are expanded together, so that their look-ups can be prefetched.
    const BATCH: usize = 32;
    /// The readings are compared at this depth, if the two widths multiply to more than this size.
    const COMPARE_AT_DEPTH: u8 = 6;
    const COMPARE_ABOVE_SIZE: u64 = 100_000;

    /// A side's newest layer.
    pub struct Frontier {
        pub nodes: Range<usize>,
        pub depth: u8,
        pub finder: MoveFinder,
    }

    /// A string one step beyond the frontier.
    struct Child {
        parent: u32,
        step: Step,
        hash: u32,
        length: usize,
    }

    pub struct Search<'a> {
        pub frontiers: [Frontier; 2],
        pub store: Store,
        /// Once the sides meet: each side's trail from the meeting string back to its root.
        pub trails: Option<[Vec<Step>; 2]>,
        problem: &'a Problem,
        limit: u8,
    }

    impl<'a> Search<'a> {
        /// A search for a derivation of at most `limit` steps, whose start side uses `reading`.
        pub fn new(problem: &'a Problem, limit: u8, reading: Reading) -> Search<'a> {
            let store = Store::new(problem);
            let frontier = |side: usize, target: &[u8], reading: Reading| Frontier {
                nodes: side..side + 1,
                depth: 0,
                finder: MoveFinder::new(&store.rules[side], target, reading),
            };
            let frontiers = [
                frontier(0, &problem.goal, reading),
                frontier(1, &problem.start, reading.opposite()),
            ];
            let trails = (problem.start == problem.goal).then(Default::default);
            Search { frontiers, store, trails, problem, limit }
        }

        pub fn depth(&self) -> u8 {
            self.frontiers[0].depth + self.frontiers[1].depth
        }

        /// An empty frontier, like the limit, proves that there is no derivation.
        pub fn is_over(&self) -> bool {
            self.trails.is_some() || self.depth() == self.limit || self.size() == 0
        }

        /// Grows one layer. Idea 4: steps can be ordered from either end of the text, and the
        /// debts differ. So before the costly layers, try the other reading and keep the narrower.
        pub fn advance(&mut self) -> Result<(), Full> {
            if self.depth() == COMPARE_AT_DEPTH && self.size() > COMPARE_ABOVE_SIZE {
                let other_reading = self.frontiers[0].finder.reading.opposite();
                let mut other = Search::new(self.problem, self.limit, other_reading);
                while other.depth() < self.depth() && other.size() <= self.size() {
                    other.grow(other.smaller_side())?;
                }
                if other.size() < self.size() {
                    *self = other;
                }
            }
            self.grow(self.smaller_side())
        }

        /// A step of the goal's side, read backwards, is the same rule at the same position.
        pub fn derivation(&self) -> Option<Vec<Step>> {
            let [to_start, to_goal] = self.trails.as_ref()?;
            Some(to_start.iter().rev().chain(to_goal).copied().collect())
        }

        pub fn smaller_side(&self) -> Side {
            let [start, goal] = &self.frontiers;
            if start.nodes.len() <= goal.nodes.len() {
                Side::Start
            } else {
                Side::Goal
            }
        }

        fn size(&self) -> u64 {
            self.frontiers.iter().map(|frontier| frontier.nodes.len() as u64).product()
        }

        /// Replaces a side's frontier by its next layer, or stops at the first contact.
        pub fn grow(&mut self, side: Side) -> Result<(), Full> {
            let parents = self.frontiers[side as usize].nodes.clone();
            let first_new = self.store.nodes.len();
            let mut buffers: [Vec<u8>; 3] = Default::default();
            'layer: for first in parents.clone().step_by(BATCH) {
                let children = self.children(side, first..parents.end.min(first + BATCH));
                children.iter().for_each(|child| self.store.prefetch(child.hash));
                for child in &children {
                    self.visit(side, child, first_new, &mut buffers)?;
                    if self.trails.is_some() {
                        break 'layer;
                    }
                }
            }
            let frontier = &mut self.frontiers[side as usize];
            frontier.nodes = first_new..self.store.nodes.len();
            frontier.depth += 1;
            Ok(())
        }

        fn children(&mut self, side: Side, parents: Range<usize>) -> Vec<Child> {
            let (store, frontier) = (&self.store, &mut self.frontiers[side as usize]);
            let budget = self.limit - frontier.depth;
            let (mut children, mut text, mut next) = (Vec::new(), Vec::new(), Vec::new());
            for parent in parents {
                store.spell(store.nodes[parent], &mut text, &mut next);
                frontier.finder.each_move(&text, store.nodes[parent].step(), budget, |step| {
                    store.apply(side, step, &text, &mut next);
                    let (hash, length) = (store::hash(&next), next.len());
                    children.push(Child { parent: parent as u32, step, hash, length });
                });
            }
            children
        }

        /// Files a child as new, as known, or as the meeting. The new layer begins at `first_new`.
        fn visit(
            &mut self,
            side: Side,
            child: &Child,
            first_new: usize,
            buffers: &mut [Vec<u8>; 3],
        ) -> Result<(), Full> {
            let node = Node::new(side, child.parent, child.step);
            let index = match self.store.find(node, child.hash, buffers) {
                Some(index) => index,
                // Nothing will grow from the last layer, or meet it, so it is not kept.
                None if self.depth() + 1 == self.limit => return Ok(()),
                None => return self.store.add(node, child.hash),
            };
            let twin = self.store.nodes[index];
            if twin.side != side {
                let ends = if side == Side::Start { [node, twin] } else { [twin, node] };
                self.trails = Some(ends.map(|end| self.store.trail(end)));
            } else if index >= first_new {
                // Of two steps to one string, the one further back allows more moves after it.
                let finder = &self.frontiers[side as usize].finder;
                let behind = |node: Node| node.step().map(|step| finder.behind(step, child.length));
                if behind(node) < behind(twin) {
                    self.store.nodes[index] = node;
                }
            }
            Ok(())
        }
    }
}

// ---------------------------------------------------------------- Input and output

/// Lines of text, however an editor saved them or a browser pasted them.
pub mod input {
    use std::io::{self, Read};
    use std::str;

    const MAX_MIB: usize = 64;

    pub fn read() -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        match io::stdin().take((MAX_MIB << 20) as u64 + 1).read_to_end(&mut bytes) {
            Ok(length) if length <= MAX_MIB << 20 => Ok(bytes),
            Ok(_) => Err(format!("the input is too large; the limit is {MAX_MIB} MiB")),
            Err(error) => Err(format!("cannot read the input: {error}")),
        }
    }

    pub struct Lines<'a> {
        rest: &'a [u8],
        number: usize,
    }

    impl<'a> Lines<'a> {
        pub fn new(bytes: &'a [u8]) -> Lines<'a> {
            let (byte_order_mark, control_z) = (b"\xEF\xBB\xBF", b'\x1A');
            let rest = bytes.strip_prefix(byte_order_mark).unwrap_or(bytes);
            let last =
                rest.iter().rposition(|&byte| byte != control_z && !byte.is_ascii_whitespace());
            Lines { rest: &rest[..last.map_or(0, |index| index + 1)], number: 0 }
        }

        /// The next line that is not blank, without the white space around it.
        pub fn next_line(&mut self) -> Result<Option<&'a str>, String> {
            while !self.rest.is_empty() {
                let end = self.rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
                let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
                self.rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or(rest);
                self.number += 1;
                match str::from_utf8(line).ok().filter(|_| !line.contains(&0)).map(str::trim) {
                    Some("") => {}
                    Some(text) => return Ok(Some(text)),
                    None => return Err(self.error("not UTF-8 text (UTF-16?); save it as UTF-8")),
                }
            }
            Ok(None)
        }

        /// Blames the line that was read last.
        pub fn error(&self, what: &str) -> String {
            format!("line {}: {what}", self.number)
        }
    }
}

fn print(text: &str) {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => fail(1, &format!("cannot write the answer: {error}")),
        Ok(()) => {}
    }
}

fn fail(exit_code: i32, message: &str) -> ! {
    eprintln!("error: {message}");
    process::exit(exit_code)
}
