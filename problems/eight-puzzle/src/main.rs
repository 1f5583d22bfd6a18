//! The 8-puzzle (八数码): the fewest slides that turn one 3 × 3 board into another.
//!
//! State: a board. Move: the blank goes down, left, right or up.
//!
//! Half of all boards cannot reach the goal, and counting inversions tells which. For the rest,
//! one breadth-first search starts at the board and another at the goal. The side whose newest
//! layer is smaller grows by a whole layer, until the sides share a board. That board lies on a
//! shortest solution, as docs/bidirectional-search.md proves.
//!
//! The first three sections are the whole search: the state, both sides, and one side. The next
//! three are only for speed: work shared between puzzles, a board as one number, and a table of
//! all boards. The judges' formats and the reading of input come last.
//!
//! Cost: about 20,000 boards for the hardest puzzle alone; at most 181,440 on a goal's side.
//! Verified: on every board for two goals, against a one-way search and the counts in the OEIS.

/// The judge's format: `steps`, `luogu`, `moves` or `pairs`. A first argument overrides it.
const FORMAT: &str = "steps";

fn main() {
    let name = std::env::args_os().nth(1).unwrap_or_else(|| FORMAT.into());
    let format = match Format::named(&name.to_string_lossy()) {
        Ok(format) => format,
        Err(message) => fail(2, &message),
    };
    // `run` reads the puzzles, and prints the `Search::solution` of each.
    if let Err(message) = run(format, &read_input(), print) {
        fail(2, &message);
    }
}

// ---- State ----

/// Nine cells in reading order; 0 is the blank.
pub type Cells = [u8; 9];

pub struct Puzzle {
    pub start: Cells,
    pub goal: Cells,
}

/// The nine cells packed into one number. How they are packed can wait, as the search asks only
/// three things of a board:
/// - `inversions()` counts its inversions.
/// - `after(step)` is the board after a move.
/// - `successors(arrival)` lists the legal moves in alphabetical order, each with the board that it
///   leads to. It leaves out the move that would undo `arrival`.
#[derive(Clone, Copy, PartialEq)]
pub struct Board(u32);

/// Where the blank goes: an index into `LETTERS`.
pub type Move = u8;

pub const LETTERS: [char; 4] = ['d', 'l', 'r', 'u'];
/// Stands in for the move that led to a board, where there was none.
const NO_MOVE: Move = 4;

/// `LETTERS` read backwards is u, r, l, d: the opposite of each move.
fn opposite(step: Move) -> Move {
    3 - step
}

// ---- Both sides: the two-way search ----

/// An inversion is a pair of tiles that stand the other way round in the goal. A move changes
/// their count by 0 or 2, so an odd count can never fall to the goal's 0.
fn is_solvable(board: Board) -> bool {
    board.inversions() % 2 == 0
}

/// The two sides at work on one solvable puzzle. Each `Side` is a breadth-first search: its
/// `frontier` is its newest layer, `grow` adds a layer, and its `marks` say what it has reached.
pub struct Search<'a> {
    pub start: &'a mut Side,
    pub goal: &'a mut Side,
    /// How many puzzles still need this goal, counting this one: 1 for a puzzle alone. The goal's
    /// side is kept for all of them, while each has to grow a start's side of its own.
    pub puzzles_left: usize,
}

impl Search<'_> {
    /// The alphabetically first of the shortest solutions.
    pub fn solution(&mut self) -> Vec<Move> {
        loop {
            match self.meeting() {
                Some(meeting) => return self.moves_through(meeting),
                None => self.advance(),
            }
        }
    }

    /// The first board of the start's frontier that the goal's side has reached. The frontier is
    /// sorted by moves, so no other meeting has a first half that is earlier in the alphabet.
    pub fn meeting(&self) -> Option<Board> {
        let mut boards = self.start.frontier().iter().map(|&(board, _)| board);
        boards.find(|&board| self.goal.marks.get(board) != UNREACHED)
    }

    /// Grows the side that is cheaper to grow. A layer on the goal's side is paid for once, and a
    /// layer on the start's side once for each puzzle that is left.
    pub fn advance(&mut self) {
        if self.start.frontier().len() * self.puzzles_left <= self.goal.frontier().len() {
            self.start.grow();
        } else {
            self.goal.grow();
        }
    }

    /// Joins the two halves of the solution.
    pub fn moves_through(&self, meeting: Board) -> Vec<Move> {
        let mut moves = self.start.moves_from_root(meeting);
        self.goal.push_moves_to_root(meeting, &mut moves);
        moves
    }
}

// ---- One side: a breadth-first search ----

/// What a side remembers of a board: `UNREACHED`, or the number of its layer modulo 3. That is
/// enough to find the way back to the root. A neighbour of a board in layer k is in layer k - 1 or
/// k + 1, and those two have different marks.
type Mark = u8;

const UNREACHED: Mark = 3;

/// A search from one *root*, which is the start or the goal. Layer k is the boards k moves from the
/// root, and the *frontier* is the newest layer.
pub struct Side {
    /// Every board reached, layer after layer, with the move that first led to it.
    pub reached: Vec<(Board, Move)>,
    /// Where in `reached` the frontier begins.
    frontier_begins: usize,
    /// A table with a `Mark` for every board.
    marks: Marks,
}

impl Side {
    pub fn new(root: Board) -> Side {
        let reached = Vec::with_capacity(13_000); // Enough for a puzzle alone.
        let mut side = Side { reached, frontier_begins: 0, marks: Marks::new() };
        side.restart(root);
        side
    }

    /// Forgets the last search. Only its own boards are unmarked, so a short one is quickly undone.
    fn restart(&mut self, root: Board) {
        for (board, _) in self.reached.drain(..) {
            self.marks.set(board, UNREACHED);
        }
        self.marks.set(root, 0);
        self.reached.push((root, NO_MOVE));
        self.frontier_begins = 0;
    }

    pub fn frontier(&self) -> &[(Board, Move)] {
        &self.reached[self.frontier_begins..]
    }

    /// Adds a layer. Parents are taken in order, and so are each one's moves. Every layer is thus
    /// sorted alphabetically by the moves from the root.
    pub fn grow(&mut self) {
        let (first_parent, _) = self.frontier()[0];
        let mark = (self.marks.get(first_parent) + 1) % 3;
        let parents = self.frontier_begins..self.reached.len();
        self.frontier_begins = parents.end;
        for position in parents {
            let (parent, arrival) = self.reached[position];
            for (child, step) in parent.successors(arrival) {
                if self.marks.get(child) == UNREACHED {
                    self.marks.set(child, mark);
                    self.reached.push((child, step));
                }
            }
        }
    }

    /// The moves that first led from the root to `board`. A parent stands before its children in
    /// `reached`, so one pass from the back meets every board of the path.
    fn moves_from_root(&self, mut board: Board) -> Vec<Move> {
        let mut moves = Vec::with_capacity(32); // No solution is longer.
        for &(reached, arrival) in self.reached[1..].iter().rev() {
            if reached == board {
                moves.push(arrival);
                board = board.after(opposite(arrival));
            }
        }
        moves.reverse();
        moves
    }

    /// Appends the way from `board` to the root: each time, the first move to the layer before.
    fn push_moves_to_root(&self, mut board: Board, moves: &mut Vec<Move>) {
        let (root, _) = self.reached[0];
        let mut mark = self.marks.get(board);
        let mut step = NO_MOVE;
        while board != root {
            mark = (mark + 2) % 3; // One less, modulo 3.
            let nearer = board.successors(step).find(|&(next, _)| self.marks.get(next) == mark);
            (board, step) = nearer.expect("every board but the root has a parent");
            moves.push(step);
        }
    }
}

// ---- Many puzzles ----

/// Puzzles are read ahead, to count `puzzles_left`, but only this many, to save memory. More would
/// hardly help: the widest layer has about this many boards, so with a full batch waiting,
/// `Search::advance` already picks the goal's side.
const BATCH: usize = 25_000;

/// Answers every puzzle that comes before the first fault in the input, then reports that fault.
pub fn run(format: Format, bytes: &[u8], mut emit: impl FnMut(&str)) -> Result<(), String> {
    let mut solver = Solver::default();
    let mut batch = Vec::new();
    let outcome = each_puzzle(format, bytes, |puzzle| {
        batch.push(puzzle);
        if batch.len() == BATCH {
            emit(&solver.answers(format, &mut batch));
        }
    });
    emit(&solver.answers(format, &mut batch));
    outcome
}

/// What is kept between puzzles. `Board::new` renames the tiles so that the goal reads in order.
/// Two goals then differ only in the cell of the blank, and that cell indexes the arrays here.
#[derive(Default)]
struct Solver {
    start_side: Option<Side>,
    goal_sides: [Option<Side>; 9],
    puzzles_left: [usize; 9],
    answered: usize,
}

impl Solver {
    fn solve(&mut self, puzzle: &Puzzle) -> Option<Vec<Move>> {
        let goal_blank = blank_cell(&puzzle.goal);
        let puzzles_left = self.puzzles_left[goal_blank];
        self.puzzles_left[goal_blank] -= 1;

        let board = Board::new(&puzzle.start, &puzzle.goal);
        if !is_solvable(board) {
            return None;
        }

        let new_goal_side = || Side::new(Board::new(&puzzle.goal, &puzzle.goal));
        let goal = self.goal_sides[goal_blank].get_or_insert_with(new_goal_side);
        let start = self.start_side.get_or_insert_with(|| Side::new(board));
        start.restart(board);
        Some(Search { start, goal, puzzles_left }.solution())
    }

    /// The output for the puzzles of `batch`, which is left empty.
    fn answers(&mut self, format: Format, batch: &mut Vec<Puzzle>) -> String {
        for puzzle in batch.iter() {
            self.puzzles_left[blank_cell(&puzzle.goal)] += 1;
        }
        let mut text = String::new();
        for puzzle in batch.drain(..) {
            self.answered += 1;
            write_answer(format, self.answered, self.solve(&puzzle), &mut text);
        }
        text
    }
}

pub fn blank_cell(cells: &Cells) -> usize {
    cells.iter().take_while(|&&tile| tile != 0).count()
}

// ---- A board as one number ----
//
// The eight tiles are named 0 to 7, so each takes three bits, or one octal digit. They are listed
// in reading order with the blank left out, and the first is the lowest digit. Above those eight
// digits stands the blank's cell, from 0 to 8.

const TILE_BITS: u32 = 3;
const BLANK_SHIFT: u32 = 8 * TILE_BITS;

/// A set of moves has one bit for each: move m is `1 << m`.
const D: u8 = 1;
const L: u8 = 2;
const R: u8 = 4;
const U: u8 = 8;

/// The moves that keep the blank on the board, for each cell that it may be in.
#[rustfmt::skip]
const LEGAL_MOVES: [u8; 9] = [
    D | R,      D | L | R,      D | L,
    D | R | U,  D | L | R | U,  D | L | U,
    R | U,      L | R | U,      L | U,
];

impl Board {
    /// Names each tile by its position among the goal's tiles. For the goal 123804765, tile 1 is
    /// named 0, tile 8 is named 3, and tile 5 is named 7. Names make no difference to the moves.
    pub fn new(cells: &Cells, goal: &Cells) -> Board {
        let mut names = [0; 9];
        for (name, &tile) in (0..).zip(goal.iter().filter(|&&tile| tile != 0)) {
            names[usize::from(tile)] = name;
        }
        let mut bits = blank_cell(cells) as u32;
        for &tile in cells.iter().rev().filter(|&&tile| tile != 0) {
            bits = bits << TILE_BITS | names[usize::from(tile)];
        }
        Board(bits)
    }

    fn blank(self) -> u32 {
        self.0 >> BLANK_SHIFT
    }

    /// The name of the tile at a position in the list, from 0 to 7.
    fn tile(self, position: u32) -> u32 {
        self.0 >> (TILE_BITS * position) & 0o7
    }

    /// The pairs of tiles in which the larger name comes first.
    pub fn inversions(self) -> usize {
        let mut count = 0;
        for later in 0..8 {
            for earlier in 0..later {
                if self.tile(earlier) > self.tile(later) {
                    count += 1;
                }
            }
        }
        count
    }

    /// A sideways move keeps the list of tiles as it is. A vertical move rotates three of them:
    ///
    /// ```text
    ///     a b c        a _ c
    ///     d _ e   up   d b e      a [b c d] e f g h  becomes  a [c d b] e f g h
    ///     f g h        f g h
    /// ```
    ///
    /// All four moves share one calculation, with no branch: a sideways move rotates by 0 places.
    fn after(self, step: Move) -> Board {
        // For d, l, r and u: the change in the blank's cell, and the places to rotate by.
        let (change, places) = [(3, 2), (-1, 0), (1, 0), (-3, 1)][usize::from(step)];
        let blank = (self.blank() as i32 + change) as u32;
        // The three tiles begin at the earlier of the blank's two cells.
        let shift = TILE_BITS * blank.min(self.blank());
        let three = self.0 >> shift & 0o777;
        // Written twice, as b c d b c d, they hold each rotation as three digits in a row.
        let twice = three << (3 * TILE_BITS) | three;
        let rotated = twice >> (TILE_BITS * places) & 0o777;
        let tiles = (self.0 & !(0o777 << shift) | rotated << shift) & 0o7777_7777;
        Board(blank << BLANK_SHIFT | tiles)
    }

    fn successors(self, arrival: Move) -> impl Iterator<Item = (Board, Move)> {
        // U undoes move 0, R undoes move 1, and so on. `NO_MOVE` shifts the bit out altogether.
        let undoing = U >> arrival;
        let mut moves_left = LEGAL_MOVES[self.blank() as usize] & !undoing;
        // The iterator hands out the lowest move that is left, and takes it from the set.
        std::iter::from_fn(move || {
            if moves_left == 0 {
                return None;
            }
            let step = moves_left.trailing_zeros() as Move;
            moves_left -= 1 << step;
            Some((self.after(step), step))
        })
    }
}

// ---- A table of all boards ----

const SOLVABLE_BOARDS: usize = 181_440;

/// Two bits for each solvable board, four boards to a byte: 45 KB. The size matters, because much
/// of one puzzle's time goes on touching each page of memory for the first time.
struct Marks(Vec<u8>);

impl Marks {
    /// Every board begins as `UNREACHED`, which is `0b11`.
    fn new() -> Marks {
        Marks(vec![0b11_11_11_11; SOLVABLE_BOARDS / 4])
    }

    fn get(&self, board: Board) -> Mark {
        let index = index(board);
        self.0[index / 4] >> (index % 4 * 2) & 0b11
    }

    fn set(&mut self, board: Board, mark: Mark) {
        let index = index(board);
        let bits_to_flip = self.get(board) ^ mark;
        self.0[index / 4] ^= bits_to_flip << (index % 4 * 2);
    }
}

/// A different number below `SOLVABLE_BOARDS` for each solvable board.
///
/// The *rank* of a list of tiles is its place among all 8! lists in sorted order. The lists of rank
/// 2k and 2k + 1 differ by a swap of the last two tiles, which makes or removes one inversion. So
/// just one of the two is solvable, and half the rank is enough to tell solvable lists apart.
///
/// A rank is a sum with one term for each tile. Two look-ups give it, each the terms of four tiles.
fn index(board: Board) -> usize {
    let front_four = board.0 as usize & 0o7777;
    let back_four = board.0 as usize >> (4 * TILE_BITS) & 0o7777;
    let rank = RANK_PARTS[front_four].as_front + RANK_PARTS[back_four].as_back;
    usize::from(rank) / 2 * 9 + board.blank() as usize
}

/// What four tiles add to the rank if they are the first four of the list, and if the last four.
#[derive(Clone, Copy)]
struct RankPart {
    as_front: u16,
    as_back: u16,
}

/// The `RankPart` of any four octal digits. The compiler fills this in, so it costs a run no time.
static RANK_PARTS: [RankPart; 4096] = {
    let mut parts = [RankPart { as_front: 0, as_back: 0 }; 4096];
    let mut four = 0;
    while four < 4096 {
        parts[four as usize] = rank_part(four & 7, four >> 3 & 7, four >> 6 & 7, four >> 9);
        four += 1;
    }
    parts
};

/// By the Cantor expansion (康托展开), each tile adds (smaller tiles after it) × (tiles after it)!
/// to the rank. So 2 0 3 1 4 5 7 6 has the rank 2 × 7! + 1 × 5! + 1 × 1!.
const fn rank_part(a: i32, b: i32, c: i32, d: i32) -> RankPart {
    // A front tile need not see the back four. Exactly t tiles are smaller than the tile named t,
    // and those of them that are not before it are after it.
    let as_front = a * 5040
        + (b - less(a, b)) * 720
        + (c - less(a, c) - less(b, c)) * 120
        + (d - less(a, d) - less(b, d) - less(c, d)) * 24;
    let as_back: i32 =
        (less(b, a) + less(c, a) + less(d, a)) * 6 + (less(c, b) + less(d, b)) * 2 + less(d, c);
    RankPart { as_front: as_front as u16, as_back: as_back as u16 }
}

/// 1 if `one` is the smaller, and otherwise 0.
const fn less(one: i32, other: i32) -> i32 {
    (one < other) as i32
}

// ---- The judges' formats ----

#[derive(Clone, Copy)]
pub enum Format {
    /// A board and an optional goal; print the number of moves.
    Steps,
    /// A board, for the goal 123804765; print the number of moves.
    Luogu,
    /// Boards to the end of the input; print the moves.
    Moves,
    /// A count, then that many starts and goals; print the number of moves and the moves.
    Pairs,
}

impl Format {
    pub fn named(name: &str) -> Result<Format, String> {
        match name {
            "steps" => Ok(Format::Steps),
            "luogu" => Ok(Format::Luogu),
            "moves" => Ok(Format::Moves),
            "pairs" => Ok(Format::Pairs),
            _ => {
                Err(format!("unknown format {name:?}; expected one of steps, luogu, moves, pairs"))
            }
        }
    }
}

fn write_answer(format: Format, case: usize, solution: Option<Vec<Move>>, text: &mut String) {
    let count = solution.as_ref().map_or(-1, |moves| moves.len() as i32);
    match format {
        Format::Steps | Format::Luogu => return text.push_str(&format!("{count}\n")),
        Format::Pairs => text.push_str(&format!("Case {case}: {count}\n")),
        Format::Moves => {}
    }
    match solution {
        Some(moves) => text.extend(moves.iter().map(|&step| LETTERS[usize::from(step)])),
        None => text.push_str("unsolvable"),
    }
    text.push('\n');
}

// ---- Parsing ----

pub const USUAL_GOAL: Cells = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const LUOGU_GOAL: Cells = [1, 2, 3, 8, 0, 4, 7, 6, 5];

/// Hands each puzzle to `handle` as soon as it is read, and stops at the first fault.
pub fn each_puzzle(
    format: Format,
    bytes: &[u8],
    mut handle: impl FnMut(Puzzle),
) -> Result<(), String> {
    let mut reader = BoardReader { lines: Lines::new(bytes), rest_of_line: "".chars() };
    match format {
        Format::Steps | Format::Luogu => {
            let start = reader.required("a board")?;
            let goal = match format {
                Format::Steps => reader.optional()?.unwrap_or(USUAL_GOAL),
                _ => LUOGU_GOAL,
            };
            reader.end("this format takes one puzzle")?;
            handle(Puzzle { start, goal });
        }
        Format::Moves => {
            handle(Puzzle { start: reader.required("a board")?, goal: USUAL_GOAL });
            while let Some(start) = reader.optional()? {
                handle(Puzzle { start, goal: USUAL_GOAL });
            }
        }
        Format::Pairs => {
            let count = reader.count()?;
            for _ in 0..count {
                let start = reader.required("a start board")?;
                handle(Puzzle { start, goal: reader.required("a goal board")? });
            }
            reader.end(&format!("the count of pairs is {count}"))?;
        }
    }
    Ok(())
}

struct BoardReader<'a> {
    lines: Lines<'a>,
    rest_of_line: std::str::Chars<'a>,
}

impl BoardReader<'_> {
    fn count(&mut self) -> Result<u32, String> {
        let line =
            self.lines.next_line()?.ok_or("the input is empty; expected the number of pairs")?;
        line.parse()
            .map_err(|_| self.lines.error("expected the number of pairs, alone on its line"))
    }

    /// The next character that is neither white space nor a comma.
    fn symbol(&mut self) -> Result<Option<char>, String> {
        loop {
            if let Some(symbol) = self.rest_of_line.find(|&c| c != ',' && !c.is_whitespace()) {
                return Ok(Some(symbol));
            }
            match self.lines.next_line()? {
                Some(line) => self.rest_of_line = line.chars(),
                None => return Ok(None),
            }
        }
    }

    /// The next board, or `None` if the input ends before it begins.
    fn optional(&mut self) -> Result<Option<Cells>, String> {
        let mut cells = [0; 9];
        let mut seen = [false; 9];
        for (filled, cell) in cells.iter_mut().enumerate() {
            let fault = match self.symbol()? {
                None if filled == 0 => return Ok(None),
                None => format!("the board ends after {filled} of its 9 cells"),
                Some(symbol @ ('0'..='8' | 'x' | 'X')) => {
                    *cell = symbol.to_digit(10).unwrap_or(0) as u8;
                    if !seen[usize::from(*cell)] {
                        seen[usize::from(*cell)] = true;
                        continue;
                    }
                    format!("{symbol:?} repeats a cell; expected 1 to 8 once each, and one blank")
                }
                Some(other) => format!("found {other:?}; expected 1 to 8, or 0 or x for the blank"),
            };
            return Err(self.lines.error(&fault));
        }
        Ok(Some(cells))
    }

    fn required(&mut self, what: &str) -> Result<Cells, String> {
        self.optional()?.ok_or_else(|| format!("the input ends too soon; expected {what}"))
    }

    fn end(&mut self, why: &str) -> Result<(), String> {
        if let Some(more) = self.symbol()? {
            return Err(self.lines.error(&format!("found {more:?}; expected no more, as {why}")));
        }
        Ok(())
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
