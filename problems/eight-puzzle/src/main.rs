//! The 8-puzzle (八数码): the fewest slides that turn one 3 × 3 board into another.
//!
//! State: a board. Move: the blank goes down, left, right or up.
//!
//! Half of all boards cannot reach the goal, and counting inversions tells which. For the rest,
//! one breadth-first search starts at the board, another at the goal, and the one with the smaller
//! frontier grows by a whole layer. If layers 0..=a and 0..=b share no board, the answer exceeds
//! a + b, so any contact in the next layer lies on a shortest solution.
//!
//! The goal's side is kept from puzzle to puzzle, and grows more readily the more puzzles are to
//! come. One puzzle gets a balanced two-way search; thousands get a table to look the answer up in.
//!
//! Cost: about 20,000 boards for the hardest puzzle alone; at most 181,440 on a goal's side.

use std::io::{self, Write};
use std::{env, process};

/// The judge's format: one of `FORMATS`. A first command-line argument overrides it.
const FORMAT: &str = "steps";

fn main() {
    let name = env::args_os().nth(1).unwrap_or_else(|| FORMAT.into());
    let mut output = String::new();
    let outcome = Format::named(&name.to_string_lossy())
        .and_then(|format| run(format, &input::read()?, &mut output));
    print(&output);
    outcome.unwrap_or_else(|message| fail(2, &message));
}

/// Answers every puzzle that comes before the first fault in the input, then reports that fault.
pub fn run(format: Format, bytes: &[u8], output: &mut String) -> Result<(), String> {
    let mut puzzles = Vec::new();
    let outcome = parse(format, bytes, &mut puzzles);
    let mut solver = Solver::new(&puzzles);
    for (case, puzzle) in (1..).zip(&puzzles) {
        write_answer(format, case, solver.solve(puzzle), output);
    }
    outcome
}

// ---------------------------------------------------------------- Types

#[derive(Clone, Copy, PartialEq)]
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

const FORMATS: [(&str, Format); 4] = [
    ("steps", Format::Steps),
    ("luogu", Format::Luogu),
    ("moves", Format::Moves),
    ("pairs", Format::Pairs),
];

/// Nine cells in reading order; 0 is the blank.
pub type Cells = [u8; 9];
pub const USUAL_GOAL: Cells = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const LUOGU_GOAL: Cells = [1, 2, 3, 8, 0, 4, 7, 6, 5];

pub struct Puzzle {
    pub start: Cells,
    pub goal: Cells,
}

/// Where the blank goes. The order is alphabetical, and opposite moves mirror each other in it.
#[derive(Clone, Copy)]
pub enum Move {
    Down,
    Left,
    Right,
    Up,
}

const MOVES: [Move; 4] = [Move::Down, Move::Left, Move::Right, Move::Up];

impl Move {
    pub fn letter(self) -> char {
        ['d', 'l', 'r', 'u'][self as usize]
    }

    fn opposite(self) -> Move {
        MOVES[3 - self as usize]
    }
}

/// A set of moves, a bit for each.
#[derive(Clone, Copy)]
struct MoveSet(u8);

impl MoveSet {
    /// The moves that keep a blank in this cell on the board. Bits from the left: u, r, l, d.
    fn legal(blank: u8) -> MoveSet {
        let sets = [0b0101, 0b0111, 0b0011, 0b1101, 0b1111, 0b1011, 0b1100, 0b1110, 0b1010];
        MoveSet(sets[usize::from(blank)])
    }

    fn without(self, other: MoveSet) -> MoveSet {
        MoveSet(self.0 & !other.0)
    }
}

impl Iterator for MoveSet {
    type Item = Move;

    /// Takes out the alphabetically first move.
    fn next(&mut self) -> Option<Move> {
        let first = *MOVES.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// The eight tiles in reading order, three bits each from the low end. A sideways move keeps the
/// order, and a vertical one rotates three tiles:
///
/// ```text
///     a b c        a _ c
///     d _ e   up   d b e      a [b c d] e f g h  becomes  a [c d b] e f g h
///     f g h        f g h
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct Order(u32);

impl Order {
    fn tile(self, position: u32) -> u32 {
        self.0 >> (3 * position) & 7
    }

    /// Pairs of tiles that stand the other way round in the goal. Rotating three tiles changes the
    /// count by 0 or 2, so an odd count can never fall to the goal's 0.
    pub fn inversions(self) -> usize {
        let larger_before =
            |at: u32| (0..at).filter(|&other| self.tile(other) > self.tile(at)).count();
        (0..8).map(larger_before).sum()
    }

    /// Rotates the three tiles from position `first` by `places` towards the front.
    fn rotated(self, first: u8, places: u8) -> Order {
        let three = self.0 >> (3 * first) & 0o777;
        let rotated = (three << 9 | three) >> (3 * places) & 0o777;
        Order(self.0 ^ (three ^ rotated) << (3 * first))
    }

    /// The place of the first six tiles among all 20,160 such sequences. That tells solvable orders
    /// apart, because an even count of inversions settles the last two tiles.
    fn rank(self) -> u16 {
        // Hex digit t counts the unused tiles below t. Using a tile lowers all digits above it.
        let mut unused_below: u32 = 0x7654_3210;
        let mut rank = 0;
        for position in 0..6 {
            let digit = 4 * self.tile(position);
            rank = rank * (8 - position) + (unused_below >> digit & 15);
            unused_below -= 0x1111_1110 << digit;
        }
        rank as u16
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Board {
    pub order: Order,
    rank: u16,
    blank: u8,
}

const SOLVABLE_BOARDS: usize = 20_160 * 9;

impl Board {
    /// Names each tile by its position among the goal's tiles. Moves do not care about names, so
    /// all goals with the blank in the same cell become one goal, and share one search.
    pub fn new(cells: &Cells, goal: &Cells) -> Board {
        let mut names = [0_u32; 9];
        for (name, &tile) in (0..).zip(goal.iter().filter(|&&tile| tile != 0)) {
            names[usize::from(tile)] = name;
        }
        let tiles = cells.iter().rev().filter(|&&tile| tile != 0);
        let order = Order(tiles.fold(0, |bits, &tile| bits << 3 | names[usize::from(tile)]));
        Board { order, rank: order.rank(), blank: blank_cell(cells) as u8 }
    }

    fn after(self, step: Move) -> Board {
        let (order, blank) = match step {
            Move::Left => return Board { blank: self.blank - 1, ..self },
            Move::Right => return Board { blank: self.blank + 1, ..self },
            Move::Down => (self.order.rotated(self.blank, 2), self.blank + 3),
            Move::Up => (self.order.rotated(self.blank - 3, 1), self.blank - 3),
        };
        Board { order, rank: order.rank(), blank }
    }

    /// A different number below `SOLVABLE_BOARDS` for each solvable board.
    fn index(self) -> usize {
        usize::from(self.rank) * 9 + usize::from(self.blank)
    }
}

pub fn blank_cell(cells: &Cells) -> usize {
    cells.iter().take_while(|&&tile| tile != 0).count()
}

// ---------------------------------------------------------------- Parsing

impl Format {
    pub fn named(name: &str) -> Result<Format, String> {
        let known = FORMATS.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
        let names = FORMATS.map(|entry| entry.0);
        known
            .ok_or_else(|| format!("unknown format {name:?}; expected one of {}", names.join(", ")))
    }
}

pub fn parse(format: Format, bytes: &[u8], puzzles: &mut Vec<Puzzle>) -> Result<(), String> {
    let mut reader = BoardReader { lines: input::Lines::new(bytes), rest_of_line: "".chars() };
    match format {
        Format::Steps | Format::Luogu => {
            let start = reader.required("a board")?;
            let goal = match format {
                Format::Steps => reader.optional()?.unwrap_or(USUAL_GOAL),
                _ => LUOGU_GOAL,
            };
            reader.end("this format takes one puzzle")?;
            puzzles.push(Puzzle { start, goal });
        }
        Format::Moves => {
            puzzles.push(Puzzle { start: reader.required("a board")?, goal: USUAL_GOAL });
            while let Some(start) = reader.optional()? {
                puzzles.push(Puzzle { start, goal: USUAL_GOAL });
            }
        }
        Format::Pairs => {
            let count = reader.count()?;
            for _ in 0..count {
                let (start, goal) =
                    (reader.required("a start board")?, reader.required("a goal board")?);
                puzzles.push(Puzzle { start, goal });
            }
            reader.end(&format!("the count of pairs is {count}"))?;
        }
    }
    Ok(())
}

struct BoardReader<'a> {
    lines: input::Lines<'a>,
    rest_of_line: std::str::Chars<'a>,
}

impl BoardReader<'_> {
    fn count(&mut self) -> Result<u32, String> {
        let line =
            self.lines.next_line()?.ok_or("the input is empty; expected the number of pairs")?;
        line.parse()
            .map_err(|_| self.lines.error("expected the number of pairs, alone on its line"))
    }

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

    fn optional(&mut self) -> Result<Option<Cells>, String> {
        let mut cells: Cells = [0; 9];
        let mut seen = [false; 9];
        for (filled, cell) in cells.iter_mut().enumerate() {
            let fault = match self.symbol()? {
                None if filled == 0 => return Ok(None),
                None => format!("the board ends after {filled} of its 9 cells"),
                Some(symbol @ ('0'..='8' | 'x' | 'X')) => {
                    *cell = symbol.to_digit(10).unwrap_or(0) as u8;
                    if !std::mem::replace(&mut seen[usize::from(*cell)], true) {
                        continue;
                    }
                    format!("{symbol:?} repeats a cell; expected 1 to 8 once each, and one blank")
                }
                Some(symbol) => {
                    format!("found {symbol:?}; expected 1 to 8, or 0 or x for the blank")
                }
            };
            return Err(self.lines.error(&fault));
        }
        Ok(Some(cells))
    }

    fn required(&mut self, what: &str) -> Result<Cells, String> {
        self.optional()?.ok_or_else(|| format!("the input ends too soon; expected {what}"))
    }

    fn end(&mut self, why: &str) -> Result<(), String> {
        match self.symbol()? {
            Some(symbol) => {
                Err(self.lines.error(&format!("found {symbol:?}; expected no more, as {why}")))
            }
            None => Ok(()),
        }
    }
}

// ---------------------------------------------------------------- Search

/// What a side knows of a board, in one byte. Bits 0 to 3 are every move back to the layer
/// before; bits 4 and 5 are the first move that came here.
#[derive(Clone, Copy, PartialEq)]
struct Record(u8);

impl Record {
    const ROOT: Record = Record(0);
    /// Not zero: a fresh page of zeros that is read and then written faults twice.
    const UNREACHED: Record = Record(1 << 6);

    fn ways_back(self) -> MoveSet {
        MoveSet(self.0 & 15)
    }

    fn arrival(self) -> Move {
        MOVES[usize::from(self.0 >> 4 & 3)]
    }
}

/// One of the two breadth-first searches.
pub struct Side {
    /// Every board reached, layer after layer; the frontier begins at `frontier_begins`.
    pub boards: Vec<Board>,
    frontier_begins: usize,
    records: Vec<Record>,
}

impl Side {
    pub fn new(root: Board) -> Side {
        let mut side = Side {
            boards: Vec::with_capacity(SOLVABLE_BOARDS),
            frontier_begins: 0,
            records: vec![Record::UNREACHED; SOLVABLE_BOARDS],
        };
        side.restart(root);
        side
    }

    fn restart(&mut self, root: Board) {
        for board in self.boards.drain(..) {
            self.records[board.index()] = Record::UNREACHED;
        }
        self.boards.push(root);
        self.records[root.index()] = Record::ROOT;
        self.frontier_begins = 0;
    }

    pub fn frontier(&self) -> &[Board] {
        &self.boards[self.frontier_begins..]
    }

    fn record(&self, board: Board) -> Record {
        self.records[board.index()]
    }

    /// Adds a layer. Each move changes the blank's colour on a chessboard, so no move stays within
    /// a layer: those that do not lead back lead to the new one.
    pub fn grow(&mut self) {
        let parents = self.frontier_begins..self.boards.len();
        self.frontier_begins = parents.end;
        for position in parents {
            let parent = self.boards[position];
            for step in MoveSet::legal(parent.blank).without(self.record(parent).ways_back()) {
                let child = parent.after(step);
                let record = &mut self.records[child.index()];
                if *record == Record::UNREACHED {
                    *record = Record((step as u8) << 4);
                    self.boards.push(child);
                }
                record.0 |= 1 << step.opposite() as u8;
            }
        }
    }
}

/// The two sides at work on one puzzle.
pub struct Search<'a> {
    pub start: &'a mut Side,
    pub goal: &'a mut Side,
}

impl Search<'_> {
    /// Grows the smaller frontier. A layer of the goal's side serves all `puzzles_left`, this
    /// one included, so the start's frontier counts that many times.
    pub fn advance(&mut self, puzzles_left: usize) {
        if self.start.frontier().len().saturating_mul(puzzles_left) <= self.goal.frontier().len() {
            self.start.grow();
        } else {
            self.goal.grow();
        }
    }

    /// The first board of the start's frontier that the goal's side knows. Parents and moves are
    /// taken in order, so each layer is sorted by path, and the first board has the first path.
    pub fn meeting(&self) -> Option<Board> {
        self.start
            .frontier()
            .iter()
            .copied()
            .find(|&board| self.goal.record(board) != Record::UNREACHED)
    }

    /// The alphabetically first of the shortest solutions, joined at the meeting board.
    pub fn moves_through(&self, meeting: Board) -> Vec<Move> {
        let mut moves = Vec::with_capacity(32);
        let mut board = meeting;
        while board != self.start.boards[0] {
            let step = self.start.record(board).arrival();
            moves.push(step);
            board = board.after(step.opposite());
        }
        moves.reverse();
        board = meeting;
        while let Some(step) = self.goal.record(board).ways_back().next() {
            moves.push(step);
            board = board.after(step);
        }
        moves
    }
}

/// What is kept between puzzles. The arrays are indexed by the cell of the goal's blank.
#[derive(Default)]
struct Solver {
    start_side: Option<Side>,
    goal_sides: [Option<Side>; 9],
    puzzles_left: [usize; 9],
}

impl Solver {
    fn new(puzzles: &[Puzzle]) -> Solver {
        let mut solver = Solver::default();
        puzzles.iter().for_each(|puzzle| solver.puzzles_left[blank_cell(&puzzle.goal)] += 1);
        solver
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Option<Vec<Move>> {
        let blank = blank_cell(&puzzle.goal);
        self.puzzles_left[blank] -= 1;
        let start = Board::new(&puzzle.start, &puzzle.goal);
        if start.order.inversions() % 2 == 1 {
            return None;
        }
        let new_goal_side = || Side::new(Board::new(&puzzle.goal, &puzzle.goal));
        let mut search = Search {
            start: self.start_side.get_or_insert_with(|| Side::new(start)),
            goal: self.goal_sides[blank].get_or_insert_with(new_goal_side),
        };
        search.start.restart(start);
        loop {
            match search.meeting() {
                Some(meeting) => return Some(search.moves_through(meeting)),
                None => search.advance(self.puzzles_left[blank] + 1),
            }
        }
    }
}

// ---------------------------------------------------------------- Output

fn write_answer(format: Format, case: usize, solution: Option<Vec<Move>>, output: &mut String) {
    let count = solution.as_ref().map_or(-1, |moves| moves.len() as i32);
    match format {
        Format::Steps | Format::Luogu => return output.push_str(&format!("{count}\n")),
        Format::Pairs => output.push_str(&format!("Case {case}: {count}\n")),
        Format::Moves => {}
    }
    match solution {
        Some(moves) => output.extend(moves.iter().map(|step| step.letter())),
        None => output.push_str("unsolvable"),
    }
    output.push('\n');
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
