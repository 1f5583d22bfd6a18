//! NOIP2002 string transform (字串变换): the fewest rewrites, up to ten, that turn A into B.
//!
//! State: a string. Move, or *step*: replace one occurrence of a rule's left side by its right
//! side. A *derivation* is a list of steps from A to B.
//!
//! The search is a two-way BFS (双向广搜). One side starts at A, and the other at B with the
//! rules reversed. The side with the smaller newest layer grows by a whole layer, so the first
//! string that both sides reach lies on a shortest derivation.
//!
//! A string can have a hundred successors, so five layers may hold billions. Five ideas prune
//! (剪枝) the steps and still keep one shortest derivation. Each has a section after the search.
//! *Debt* and *price* are our own words; together they are a heuristic (估价函数).
//!
//! 1. Order: steps can be sorted, so each side works through the text in one direction.
//! 2. Debts: wrong letters that a step leaves behind must be put right by later steps.
//! 3. Prices: a debt takes more than one step if its rule does not write what is needed.
//! 4. Letter counts: they limit how many steps a derivation can have.
//! 5. Direction: the order can run either way, and one way often meets far fewer strings.
//!
//! Three speed-ups follow them. They make each string cheaper, and the search is the same without.
//!
//! Cost: exponential at worst. Time is linear in the strings met, at about 25 bytes for each kept.
//! Verified: against searches that prune nothing, on random inputs, with each derivation replayed.

use std::collections::VecDeque;
use std::ops::Range;
use std::{array, mem};

pub const MAX_STEPS: u8 = 10;

fn main() {
    let problem = parse(&read_input()).unwrap_or_else(|message| fail(2, &message));
    match fewest_steps(&problem) {
        Ok(Some(steps)) => print(&format!("{steps}\n")),
        Ok(None) => print("NO ANSWER!\n"),
        Err(gave_up) => fail(3, gave_up),
    }
}

// ---- State ----

/// A string of bytes, as `std::string` is in C++.
pub type Text = Vec<u8>;

#[derive(Clone, PartialEq)]
pub struct Problem {
    pub start: Text,
    pub goal: Text,
    pub rules: Vec<Rule>,
}

#[derive(Clone, PartialEq)]
pub struct Rule {
    pub from: Text,
    pub to: Text,
}

impl Problem {
    /// From B to A, with each rule undone.
    fn turned_round(&self) -> Problem {
        let undo = |rule: &Rule| Rule { from: rule.to.clone(), to: rule.from.clone() };
        let rules = self.rules.iter().map(undo).collect();
        Problem { start: self.goal.clone(), goal: self.start.clone(), rules }
    }

    /// With every word spelled backwards.
    pub fn mirrored(&self) -> Problem {
        let mirror = |word: &[u8]| word.iter().rev().copied().collect();
        let rules =
            self.rules.iter().map(|rule| Rule { from: mirror(&rule.from), to: mirror(&rule.to) });
        Problem { start: mirror(&self.start), goal: mirror(&self.goal), rules: rules.collect() }
    }
}

/// The numbers of the two sides. They index the arrays that hold one thing for each side.
pub const A_SIDE: usize = 0;
pub const B_SIDE: usize = 1;

/// A string in eight bytes: node number `parent`, with rule number `rule` applied at byte `at`.
#[derive(Clone, Copy)]
pub struct Node {
    pub side: u8,
    pub parent: u32,
    pub rule: u8,
    pub at: u16,
}

/// A string that a step has just made. The search may have met it before.
#[derive(Clone, Copy)]
struct Child {
    node: Node,
    hash: u32,
}

/// The parent of A and of B.
pub const NO_NODE: u32 = u32::MAX;

/// Why the search stopped without an answer.
pub type GaveUp = &'static str;

// ---- Search ----

pub fn fewest_steps(problem: &Problem) -> Result<Option<u8>, GaveUp> {
    // The limit is ten, or less if the letter counts say so: see idea 4.
    let mut search = match most_steps(problem) {
        Some(limit) => Search::new(problem, limit),
        None => return Ok(None),
    };
    while !search.is_over() {
        search.advance()?;
    }
    Ok(search.meeting.map(|_| search.depth()))
}

/// One of the two breadth-first searches.
pub struct Side {
    /// The newest layer. Nodes are numbered as they are stored, so a layer is a range of numbers.
    pub frontier: Range<usize>,
    /// The steps from this side's first string to its frontier.
    pub depth: u8,
    /// Finds the steps that are worth making from a string: see idea 2.
    scanner: Scanner,
}

pub struct Search {
    pub sides: [Side; 2],
    /// Every string that either side has kept. It serves as both queues and both `seen` maps.
    pub store: Store,
    /// Two nodes, one from each side, that are the same string.
    pub meeting: Option<[Node; 2]>,
    /// The most steps that a derivation may have.
    limit: u8,
}

impl Search {
    pub fn new(problem: &Problem, limit: u8) -> Search {
        // B's side sees every word in a mirror, so that both work left to right: see idea 1.
        let store = Store::new([problem.clone(), problem.turned_round().mirrored()]);
        // A is node 0, and B is node 1.
        let sides = [A_SIDE, B_SIDE].map(|side| Side {
            frontier: side..side + 1,
            depth: 0,
            scanner: Scanner::new(&store.views[side]),
        });
        let meeting = (problem.start == problem.goal).then(|| [store.nodes[0], store.nodes[1]]);
        Search { sides, store, meeting, limit }
    }

    /// Adds a layer to the smaller side.
    pub fn advance(&mut self) -> Result<(), GaveUp> {
        // Once, this may swap the whole search for a narrower one: see idea 5.
        self.choose_direction()?;
        self.grow(self.smaller_side())
    }

    /// Replaces a side's frontier by its next layer, or stops when it meets the other side.
    pub fn grow(&mut self, side: usize) -> Result<(), GaveUp> {
        let first_new = self.store.nodes.len();
        let is_last_layer = self.depth() + 1 == self.limit;
        let mut children = Children::of(side, self.sides[side].frontier.clone());
        // `next_child` calls `expand` on each string of the frontier, and hands out what that makes.
        while let Some(child) = self.next_child(&mut children) {
            match self.store.find(child) {
                // A new string. Nothing will grow from the last layer or meet it, so it is dropped.
                None if is_last_layer => {}
                None => self.store.add(child)?,
                Some(number) => {
                    let known = &mut self.store.nodes[number];
                    if known.side != child.node.side {
                        self.meeting = Some([child.node, *known]);
                        break;
                    }
                    // Made twice in this layer: the step further left allows more steps after it.
                    if number >= first_new && child.node.at < known.at {
                        *known = child.node;
                    }
                }
            }
        }
        self.sides[side].frontier = first_new..self.store.nodes.len();
        self.sides[side].depth += 1;
        Ok(())
    }

    /// The two depths together. If the sides have met, this is the answer.
    pub fn depth(&self) -> u8 {
        self.sides[A_SIDE].depth + self.sides[B_SIDE].depth
    }

    /// An empty frontier, like the limit, proves that there is no derivation.
    pub fn is_over(&self) -> bool {
        self.meeting.is_some() || self.depth() == self.limit || self.size() == 0
    }

    /// How wide the search is. A product of the frontiers depends little on which side grew more.
    fn size(&self) -> u64 {
        self.sides[A_SIDE].frontier.len() as u64 * self.sides[B_SIDE].frontier.len() as u64
    }

    pub fn smaller_side(&self) -> usize {
        if self.sides[A_SIDE].frontier.len() <= self.sides[B_SIDE].frontier.len() {
            A_SIDE
        } else {
            B_SIDE
        }
    }
}

// ---- Idea 1: order ----
//
// Two steps in a row that do not overlap can be swapped. So some shortest derivation is *ordered*:
// no step lies wholly to the left of the step before it. Only such steps are made. With the rule
// `a b`, once `aaaa` has become `aaba`, only its last letter is tried.
//
// Run backwards from B, an ordered derivation goes from right to left. B's side spells every word
// backwards, so in its mirror the same derivation goes from left to right.

impl Search {
    /// Adds to `children` the strings that one step makes of node number `parent`.
    fn expand(&mut self, parent: usize, children: &mut Children) {
        let Children { side, ready, text, spare, .. } = children;
        let Side { depth, scanner, .. } = &mut self.sides[*side];
        self.store.spell(self.store.nodes[parent], text, spare);
        // Where the step that made the parent began. The next step must end beyond that.
        let last_at = usize::from(self.store.nodes[parent].at);
        for &(rule, at) in scanner.scan(text, last_at, self.limit - *depth) {
            let node = Node { side: *side as u8, parent: parent as u32, rule, at };
            self.store.apply(node, text, spare);
            // Out of the mirror, so that a string has the same hash on both sides.
            if *side == B_SIDE {
                spare.reverse();
            }
            ready.push_back(Child { node, hash: hash(spare) });
        }
    }
}

// ---- Idea 2: debts ----
//
// In an ordered derivation, the text before a step can change only when a later left side reaches
// back into it. So that text can be cut into pieces: a prefix of the goal, and then prefixes
// of left sides. Each piece *waits* for the rest of its word.
//
//     goal  xy        rules  abc y,  de c,  f e        text  x | ab | d | f
//
// A left side that has begun is a *debt*: its step is still to be made. Here the step at `f` comes
// with two more, for `de` and `abc`. It is not made unless three steps are left.

/// Finds the steps that one side can afford, by a dynamic program (DP) over a text.
/// lessons/3-prices.rs fills the same table, in its function `owed`.
///
/// A piece has a *price* of 1 to 3 steps, which depends on its rule and on the piece before it: see
/// idea 3. So each position has a row of numbers, one for each rule. In the example, a rule's price
/// is 1 if it writes what the cut waits for, and 3 if not:
///
/// ```text
///     at   the cut before it   waits for   owed by abc   by de   by f
///     0                        xy               3          3      3
///     1    x                   y               [1]         3      3     abc writes the y: 0 + 1
///     2    x | a               bc               4          4      4     no rule writes the b: 1 + 3
///     3    x | ab              c                4         [2]     4     de writes the c: 1 + 1
///     4    x | ab | d          e                5          5     [3]    f writes the e: 2 + 1
/// ```
///
/// Only the numbers in brackets get used, since only those left sides begin there in `xabdf`. The
/// last of them is in the text in full, so it is a step, and needs three steps to be left.
struct Scanner {
    goal: Word,
    /// One for each rule.
    left_sides: Vec<Word>,
    /// For each letter, the numbers of the rules whose left side begins with it.
    rules_by_letter: Vec<Vec<u8>>,
    /// The table: `rows[at]` is about `text[..at]`. It ends at the longest text that has a cut.
    rows: Vec<Row>,
    /// What `scan` found: the number of a rule, and where its left side begins.
    found_steps: Vec<(u8, u16)>,
    /// What the previous scan was given. Only `rewind` needs these.
    previous_text: Text,
    previous_steps_left: u8,
}

/// The goal or a left side. A piece is a prefix of one of these.
struct Word {
    letters: Text,
    /// `prices[n][rule]` is the price of that rule's left side, right after `n` of these letters.
    prices: Vec<PerRule>,
}

struct Row {
    /// `owed[rule]` is the least that a cut owes if that rule's left side begins here. That rule's
    /// own price is included.
    owed: PerRule,
    /// Where the longest piece that ends here begins. Only `rewind` needs this.
    piece_at: usize,
}

/// A number of steps for each rule. Sixteen bytes are added or compared in one instruction.
type PerRule = [u8; MAX_RULES];

impl Scanner {
    fn new(problem: &Problem) -> Scanner {
        let price_list = PriceList::new(&problem.rules);
        let word = |letters: &Text| Word {
            letters: letters.clone(),
            prices: (0..letters.len()).map(|n| price_list.prices(&letters[n..])).collect(),
        };
        let goal = word(&problem.goal);
        let left_sides = problem.rules.iter().map(|rule| word(&rule.from)).collect();
        let mut rules_by_letter = vec![Vec::new(); 256];
        for (number, rule) in problem.rules.iter().enumerate() {
            rules_by_letter[usize::from(rule.from[0])].push(number as u8);
        }
        // Row 0 is the same for every text: nothing is owed yet, and the whole goal is wanted.
        let rows = vec![Row { owed: goal.prices[0], piece_at: 0 }];
        let (found_steps, previous_text) = (Vec::new(), Text::new());
        Scanner {
            goal,
            left_sides,
            rules_by_letter,
            rows,
            found_steps,
            previous_text,
            previous_steps_left: 0,
        }
    }

    /// The steps on `text` that end beyond `last_at`, and that owe at most `steps_left`.
    #[inline(never)] // Compiled apart from `grow`, its loops keep their values in registers.
    fn scan(&mut self, text: &[u8], last_at: usize, steps_left: u8) -> &[(u8, u16)] {
        self.found_steps.clear();
        // This keeps the rows of the previous text that still hold, and drops the rest. To begin at
        // 0, with row 0 alone, would find the same steps: see speed-up 2.
        let mut at = self.rewind(text, last_at, steps_left);
        if at == 0 {
            // The first piece is a prefix of the goal, and is free.
            self.goal.match_and_add_pieces(text, 0, 0, &mut self.rows);
        }
        // Each new piece may add rows. Past the last one the text has no cut, so no step is found.
        while at < self.rows.len() && at < text.len() {
            for &rule in &self.rules_by_letter[usize::from(text[at])] {
                let owed = self.rows[at].owed[usize::from(rule)];
                // `owed` includes the step itself.
                if owed <= steps_left {
                    let from = &self.left_sides[usize::from(rule)];
                    let is_whole = from.match_and_add_pieces(text, at, owed, &mut self.rows);
                    if is_whole && at + from.letters.len() > last_at {
                        self.found_steps.push((rule, at as u16));
                    }
                }
            }
            at += 1;
        }
        &self.found_steps
    }
}

impl Word {
    /// Matches this word against `text[at..]`. Each prefix that matches, short of the whole, is
    /// a piece, and updates the row where it ends. A cut that ends in that piece owes `owed`.
    /// Returns whether the whole word matches.
    #[inline(always)]
    fn match_and_add_pieces(&self, text: &[u8], at: usize, owed: u8, rows: &mut Vec<Row>) -> bool {
        let mut end = at;
        // `prices[1..]` is one shorter than `letters`, so the loop stops before the last letter.
        for (letter, prices) in self.letters.iter().zip(&self.prices[1..]) {
            if text.get(end) != Some(letter) {
                return false;
            }
            end += 1;
            let mut through_piece = *prices;
            through_piece.iter_mut().for_each(|price| *price += owed);
            match rows.get_mut(end) {
                Some(row) => {
                    for (least, &new) in row.owed.iter_mut().zip(&through_piece) {
                        *least = new.min(*least);
                    }
                }
                None => rows.push(Row { owed: through_piece, piece_at: at }),
            }
        }
        text.get(end) == self.letters.last()
    }
}

// ---- Idea 3: prices ----
//
// A piece waits for the rest of its word, and whatever the next piece's rule writes must supply
// it. If the rule writes something else, further steps must fix that. The *price* of a debt counts
// those steps too. Say that `ab` waits for `c`, and `de` begins after it:
//
//     rules                 price
//     de c                  1       the rule writes what is wanted
//     de g,  g c            2       one more step can make it so
//     de g,  g h,  h c      3       anything else takes at least three
//
// Looking further ahead gains little. The text that follows is unknown, so almost anything seems
// possible in two more steps.

struct PriceList<'a> {
    rules: &'a [Rule],
    /// For each rule, its `written_in_two_steps`.
    in_two_steps: Vec<Vec<Text>>,
}

impl<'a> PriceList<'a> {
    fn new(rules: &'a [Rule]) -> PriceList<'a> {
        let in_two_steps = rules.iter().map(|rule| written_in_two_steps(rule, rules)).collect();
        PriceList { rules, in_two_steps }
    }

    /// Each rule's price, if its left side begins where a piece waits for the letters `wanted`.
    fn prices(&self, wanted: &[u8]) -> PerRule {
        let mut prices = [3; MAX_RULES];
        for (number, rule) in self.rules.iter().enumerate() {
            if agree(&rule.to, wanted) {
                prices[number] = 1;
            } else if any_agrees(&self.in_two_steps[number], wanted) {
                prices[number] = 2;
            }
        }
        prices
    }
}

/// What the right side of `first` can become in one more step, whatever letters follow it. The
/// right side `gh` becomes `ch` by a rule `g c`, and `gz` by a rule `hi z`, as `i` may follow.
fn written_in_two_steps(first: &Rule, rules: &[Rule]) -> Vec<Text> {
    let mut texts = Vec::new();
    for (before, rest) in (0..first.to.len()).map(|at| first.to.split_at(at)) {
        for second in rules.iter().filter(|rule| agree(rest, &rule.from)) {
            let after = rest.get(second.from.len()..);
            let text = [before, &second.to, after.unwrap_or(&[])].concat();
            let undoes_first = after.is_some() && text == first.from;
            // A shortest derivation never undoes a step.
            if !undoes_first {
                texts.push(text);
            }
        }
    }
    // Whatever agrees with `chz` agrees with `ch` too, so the longer of the two can go.
    texts.sort_unstable();
    texts.dedup_by(|later, earlier| later.starts_with(earlier));
    texts
}

/// A binary search. The texts are sorted, and none is a prefix of another. So only two can agree
/// with `wanted`: those on either side of where it would stand in the list.
fn any_agrees(texts: &[Text], wanted: &[u8]) -> bool {
    let next = texts.partition_point(|text| text.as_slice() < wanted);
    texts[next.saturating_sub(1)..].iter().take(2).any(|text| agree(text, wanted))
}

/// Whether one is a prefix of the other.
fn agree(a: &[u8], b: &[u8]) -> bool {
    a.iter().zip(b).all(|(x, y)| x == y)
}

// ---- Idea 4: letter counts ----
//
// Give each letter a weight. A rule changes a string's weight by the same amount wherever it
// applies, so the changes of a derivation's steps must add up to B's weight less A's. With only
// the rule `a bb`, getting from `aa` to `bbbb` takes exactly two steps, and `bbb` is out of reach.
//
// That holds for any weights. Hashes are used, since they seldom add up by coincidence.

/// The most steps that a derivation could have; `None` proves that there is no derivation.
pub fn most_steps(problem: &Problem) -> Option<u8> {
    let weight =
        |text: &[u8]| -> i64 { text.iter().map(|&letter| i64::from(hash(&[letter]))).sum() };
    let changes: Vec<i64> =
        problem.rules.iter().map(|rule| weight(&rule.to) - weight(&rule.from)).collect();
    most_uses(&changes, weight(&problem.goal) - weight(&problem.start), MAX_STEPS)
}

/// The most `changes` that add up to `total`. Each may be used again, up to `allowed` uses in all.
fn most_uses(changes: &[i64], total: i64, allowed: u8) -> Option<u8> {
    let (change, others) = match changes.split_first() {
        Some(split) if allowed > 0 => split,
        _ => return (total == 0).then_some(0),
    };
    let with = |uses: u8| most_uses(others, total - change * i64::from(uses), allowed - uses);
    (0..=allowed).filter_map(|uses| Some(uses + with(uses)?)).max()
}

// ---- Idea 5: direction ----
//
// Right to left is as good an order as left to right, but it meets other debts. Spelling every
// word backwards gives a problem with the same answer, in which the search runs that other way.

/// The directions are compared when the two depths add up to this. That is deep enough to tell
/// them apart, and the layers that are searched twice cost little beside the four still to come.
const TRIAL_DEPTH: u8 = 6;
/// Up to this `size`, about 300 strings in each frontier, a search is too narrow to need a trial.
const TRIAL_SIZE: u64 = 100_000;

impl Search {
    /// Searches the mirrored problem just as deep, and goes on with that search if it is narrower.
    fn choose_direction(&mut self) -> Result<(), GaveUp> {
        if self.depth() == TRIAL_DEPTH && self.size() > TRIAL_SIZE {
            let mut other = Search::new(&self.store.views[A_SIDE].mirrored(), self.limit);
            while other.depth() < self.depth() && other.size() <= self.size() {
                other.grow(other.smaller_side())?;
            }
            if other.size() < self.size() {
                *self = other;
            }
        }
        Ok(())
    }
}

// ---- Speed-up 1: steps are stored, not strings ----
//
// A string may have hundreds of letters, and a `Node` has eight bytes. When the letters are needed,
// the node's steps are made again, from A or from B.

/// The table's last doubling holds 96 MiB of nodes and 128 + 256 MiB of slots at once.
const MAX_SLOTS: usize = 1 << 25;

/// The strings that either side has met, in one hash table with linear probing. A hash only says
/// where to look: strings are spelled out and compared in full.
pub struct Store {
    /// In the order of discovery, from A at 0 and B at 1.
    pub nodes: Vec<Node>,
    /// The problem as each side sees it.
    pub views: [Problem; 2],
    slots: Vec<Slot>,
    /// Room for `same_string`, kept so that it allocates nothing.
    buffers: [Text; 3],
    /// Means nothing; writing it keeps the compiler from dropping `prefetch`.
    prefetched: u32,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    node: u32,
}

const EMPTY: Slot = Slot { hash: 0, node: NO_NODE };

impl Store {
    fn new(views: [Problem; 2]) -> Store {
        let hashes = [hash(&views[A_SIDE].start), hash(&views[A_SIDE].goal)];
        let (slots, buffers) = (vec![EMPTY; 64], Default::default());
        let mut store = Store { nodes: Vec::new(), views, slots, buffers, prefetched: 0 };
        for side in [A_SIDE, B_SIDE] {
            store.place(Slot { hash: hashes[side], node: side as u32 });
            store.nodes.push(Node { side: side as u8, parent: NO_NODE, rule: 0, at: 0 });
        }
        store
    }

    /// Writes a node's string to `text`, given its parent's.
    fn apply(&self, node: Node, parent: &[u8], text: &mut Text) {
        let rule = &self.views[usize::from(node.side)].rules[usize::from(node.rule)];
        let (before, rest) = parent.split_at(node.at.into());
        text.clear();
        text.extend_from_slice(before);
        text.extend_from_slice(&rule.to);
        text.extend_from_slice(&rest[rule.from.len()..]);
    }

    /// Replays a node's steps into `text`. The two buffers take turns, so nothing is allocated.
    pub fn spell(&self, node: Node, text: &mut Text, spare: &mut Text) {
        if node.parent == NO_NODE {
            text.clone_from(&self.views[usize::from(node.side)].start);
        } else {
            self.spell(self.nodes[node.parent as usize], spare, text);
            self.apply(node, spare, text);
        }
    }

    /// The number of the stored node that is the same string as `child`, on either side.
    fn find(&mut self, child: Child) -> Option<usize> {
        let mut index = child.hash as usize;
        loop {
            let Slot { hash, node } = self.slot(index);
            if node == NO_NODE {
                return None;
            }
            if hash == child.hash && self.same_string(child.node, self.nodes[node as usize]) {
                return Some(node as usize);
            }
            index += 1;
        }
    }

    fn same_string(&mut self, one: Node, other: Node) -> bool {
        let [mut one_text, mut other_text, mut spare] = mem::take(&mut self.buffers);
        self.spell(one, &mut one_text, &mut spare);
        self.spell(other, &mut other_text, &mut spare);
        if one.side != other.side {
            other_text.reverse();
        }
        let is_same = one_text == other_text;
        self.buffers = [one_text, other_text, spare];
        is_same
    }

    fn add(&mut self, Child { node, hash }: Child) -> Result<(), GaveUp> {
        if self.nodes.len() == self.slots.len() / 4 * 3 {
            if self.slots.len() == MAX_SLOTS {
                return Err("gave up: the search would need more than 512 MiB");
            }
            let doubled = vec![EMPTY; self.slots.len() * 2];
            let old = mem::replace(&mut self.slots, doubled);
            old.into_iter().filter(|slot| slot.node != NO_NODE).for_each(|slot| self.place(slot));
        }
        self.place(Slot { hash, node: self.nodes.len() as u32 });
        self.nodes.push(node);
        Ok(())
    }

    /// Reads a slot into the processor's cache: see speed-up 3.
    fn prefetch(&mut self, hash: u32) {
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

/// Multiplicative (Fibonacci) hashing, eight bytes at a time.
fn hash(text: &[u8]) -> u32 {
    let mix =
        |state: u64, word: u64| (state.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let chunks = text.chunks_exact(8);
    let last = chunks.remainder().iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let words = chunks.map(|chunk| u64::from_le_bytes(array::from_fn(|index| chunk[index])));
    (mix(mix(words.fold(0, mix), last), 0) >> 32) as u32
}

// ---- Speed-up 2: scans share their rows ----
//
// Strings with the same parent begin alike, and are scanned one after another. A row depends only
// on the text before it, so the rows of the common prefix need not be filled again.

impl Scanner {
    /// Drops the last scan's rows that do not hold for `text`. Returns where the scan must begin.
    fn rewind(&mut self, text: &[u8], last_at: usize, steps_left: u8) -> usize {
        // Steps that end beyond `last_at` are to be listed, so the scan may not skip that part.
        let common =
            text[..last_at].iter().zip(&self.previous_text).take_while(|(a, b)| a == b).count();
        self.rows.truncate(if steps_left == self.previous_steps_left { common + 1 } else { 1 });
        text.clone_into(&mut self.previous_text);
        self.previous_steps_left = steps_left;
        // A piece that ends at the last row may go on in the new text, so it is matched again.
        self.rows[self.rows.len() - 1].piece_at
    }
}

// ---- Speed-up 3: look-ups are prefetched ----
//
// A large hash table does not fit the processor's cache, so each look-up waits for memory. Reads
// that follow one another directly wait at the same time. So children are made in batches, and the
// slots of a whole batch are read once before the search asks for any of them.

/// The parents in a batch.
const BATCH: usize = 32;

/// The strings one step beyond a frontier, for `next_child` to hand out one by one.
struct Children {
    side: usize,
    /// The part of the frontier that has not been expanded yet.
    parents: Range<usize>,
    /// Made, but not handed out yet.
    ready: VecDeque<Child>,
    /// Room for `expand`, kept so that it allocates nothing.
    text: Text,
    spare: Text,
}

impl Children {
    fn of(side: usize, parents: Range<usize>) -> Children {
        Children { side, parents, ready: VecDeque::new(), text: Text::new(), spare: Text::new() }
    }
}

impl Search {
    fn next_child(&mut self, children: &mut Children) -> Option<Child> {
        while children.ready.is_empty() && !children.parents.is_empty() {
            for parent in children.parents.clone().take(BATCH) {
                self.expand(parent, children);
                children.parents.start += 1;
            }
            children.ready.iter().for_each(|child| self.store.prefetch(child.hash));
        }
        children.ready.pop_front()
    }
}

// ---- Parsing ----

const MAX_RULES: usize = 16;
const MAX_WORD_BYTES: usize = 200;

pub fn parse(bytes: &[u8]) -> Result<Problem, String> {
    let mut lines = Lines::new(bytes);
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

fn two_words(line: &str, shape: &str) -> Result<(Text, Text), String> {
    let mut words = line.split_whitespace();
    match (words.next(), words.next(), words.count()) {
        (Some(a), Some(b), 0) if a.len().max(b.len()) <= MAX_WORD_BYTES => Ok((a.into(), b.into())),
        (_, Some(_), 0) => Err(format!("a word is too long; the limit is {MAX_WORD_BYTES} bytes")),
        (_, Some(_), more) => Err(format!("found {} words; expected two, `{shape}`", 2 + more)),
        (_, None, _) => Err(format!("found one word; expected two, `{shape}`")),
    }
}

// ---- Input: the same in every submission ----

use std::io::{self, Read, Write};

pub fn read_input() -> Vec<u8> {
    let mut bytes = Vec::new();
    match io::stdin().take((64 << 20) + 1).read_to_end(&mut bytes) {
        Ok(length) if length <= 64 << 20 => bytes,
        Ok(_) => fail(2, "the input is too large; the limit is 64 MiB"),
        Err(error) => fail(2, &format!("cannot read the input: {error}")),
    }
}

/// Lines of text, however an editor saved them or a browser pasted them.
#[derive(Clone)]
struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
}

impl<'a> Lines<'a> {
    /// Drops a byte-order mark from the front, and Ctrl-Z and blank lines from the end.
    fn new(bytes: &'a [u8]) -> Lines<'a> {
        let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
        let padding = text.iter().rev().take_while(|byte| b"\x1A \t\r\n".contains(byte)).count();
        Lines { rest: &text[..text.len() - padding], number: 0 }
    }

    /// The next line that is not blank, without the white space around it.
    fn next_line(&mut self) -> Result<Option<&'a str>, String> {
        loop {
            match self.next_raw_line()?.map(str::trim) {
                Some("") => {}
                line => return Ok(line),
            }
        }
    }

    fn next_raw_line(&mut self) -> Result<Option<&'a str>, String> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        let end = self.rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
        let (line, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or(rest);
        self.number += 1;
        let text = std::str::from_utf8(line).ok().filter(|_| !line.contains(&0));
        text.map(Some).ok_or_else(|| self.error("not UTF-8 text (UTF-16?); save it as UTF-8"))
    }

    /// Blames the line that was read last.
    fn error(&self, what: &str) -> String {
        format!("line {}: {what}", self.number)
    }
}

fn print(text: &str) {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => fail(1, &format!("cannot write the answer: {error}")),
        Ok(()) => {}
    }
}

fn fail(exit_code: i32, message: &str) -> ! {
    eprintln!("error: {message}");
    std::process::exit(exit_code)
}
