//! Box pusher (推箱子): the fewest steps to push the box onto the button and leave by a door.
//!
//! State: the box's cell and the direction of its last push, which puts the player right behind
//! it. Move: walk to a side of the box, and push once. Between pushes only the length of the walk
//! matters, so there are four states to a cell, not one for every pair of cells.
//!
//! Moves differ in cost, so the search is A*: it takes states in the order of steps made plus an
//! estimate of the steps left. The estimate is the pushes that the box still needs, plus the
//! shortest walk out from the button. It is never too high, and a move lowers it by no more than
//! the move costs. So a state is first taken by its shortest way, and so is the way out.
//!
//! Most walks just round a corner of the box. One that must go round a wall, a *detour*, needs a
//! breadth-first search, which is put off until nothing else could be shorter.
//!
//! Cost: O(n log n) for n cells, and O(n) for each detour that is searched.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Write};
use std::{array, process};

/// The most rows, and the most columns.
const MAX_SIDE: usize = 256;

fn main() {
    let mut output = String::new();
    let outcome = input::read().and_then(|bytes| run(&bytes, &mut output));
    print(&output);
    outcome.unwrap_or_else(|message| fail(2, &message));
}

/// Answers every case that comes before the first fault in the input, then reports that fault.
pub fn run(bytes: &[u8], output: &mut String) -> Result<(), String> {
    each_map(bytes, |map| match Search::new(map).fewest_steps() {
        Some(steps) => output.push_str(&format!("{steps}\n")),
        None => output.push_str("No Way!\n"),
    })
}

// ---------------------------------------------------------------- Types

/// An index into the map, in reading order. A border of walls saves all tests for the edge.
pub type Cell = usize;

/// 0 to 3: up, right, down, left. It also names the side of the box that lies that way.
pub type Direction = usize;

pub fn opposite(direction: Direction) -> Direction {
    (direction + 2) % 4
}

/// The distance to what cannot be reached.
pub const FAR: u32 = u32::MAX;

pub struct Map {
    pub width: usize,
    /// Doors are not floor: the search ends beside one.
    pub floor: Vec<bool>,
    pub doors: Vec<Cell>,
    pub player: Cell,
    pub box_start: Cell,
    pub button: Cell,
}

impl Map {
    fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        [cell - self.width, cell + 1, cell + self.width, cell - 1]
    }

    pub fn next(&self, cell: Cell, direction: Direction) -> Cell {
        self.neighbours(cell)[direction]
    }

    /// Where the player stands to push a box on `cell` in this direction.
    pub fn behind(&self, cell: Cell, direction: Direction) -> Cell {
        self.next(cell, opposite(direction))
    }

    /// The eight cells round `cell`, clockwise from the top. Side `d` is at index `2 * d`.
    fn ring(&self, cell: Cell) -> [Cell; 8] {
        let (above, below) = (cell - self.width, cell + self.width);
        [above, above + 1, cell + 1, below + 1, below, below - 1, cell - 1, above - 1]
    }
}

// ---------------------------------------------------------------- Parsing

pub fn each_map(bytes: &[u8], mut handle: impl FnMut(&Map)) -> Result<(), String> {
    let mut lines = input::Lines::new(bytes);
    let first = lines.next_line()?.ok_or("the input is empty; expected a line `ROWS COLUMNS`")?;
    let mut header = Some(first);
    while let Some(line) = header {
        match size(line).map_err(|what| lines.error(&what))? {
            Some((rows, columns)) => handle(&read_map(&mut lines, rows, columns)?),
            None => break,
        }
        header = lines.next_line()?;
    }
    Ok(())
}

/// The rows and columns, or `None` for the closing `0 0`.
fn size(header: &str) -> Result<Option<(usize, usize)>, String> {
    let mut numbers = header.split_whitespace().map(str::parse::<usize>);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(0)), Some(Ok(0)), _) => Ok(None),
        (Some(Ok(rows @ 1..=MAX_SIDE)), Some(Ok(columns @ 1..=MAX_SIDE)), None) => {
            Ok(Some((rows, columns)))
        }
        _ => Err(format!("expected `0 0`, or `ROWS COLUMNS` from 1 to the limit of {MAX_SIDE}")),
    }
}

fn read_map(lines: &mut input::Lines, rows: usize, columns: usize) -> Result<Map, String> {
    let width = columns + 2;
    let mut floor = vec![false; (rows + 2) * width];
    let mut doors = Vec::new();
    let mut pieces = [('@', None), ('x', None), ('b', None)];
    for row in 0..rows {
        let too_few = || format!("the map ends after {row} of its {rows} rows");
        let line = lines.next_line()?.ok_or_else(too_few)?;
        check_row(line, columns).map_err(|what| lines.error(&what))?;
        for (cell, symbol) in ((row + 1) * width + 1..).zip(line.chars()) {
            floor[cell] = symbol != '#' && symbol != 'd';
            if symbol == 'd' {
                doors.push(cell);
            } else if let Some((_, place)) = pieces.iter_mut().find(|piece| piece.0 == symbol) {
                if place.replace(cell).is_some() {
                    return Err(lines.error(&format!("a second {symbol:?}; expected one")));
                }
            }
        }
    }
    let missing = |symbol: char| lines.error(&format!("the map has no {symbol:?}; expected one"));
    let [player, box_start, button] =
        pieces.map(|(symbol, place)| place.ok_or_else(|| missing(symbol)));
    if doors.is_empty() {
        return Err(missing('d'));
    }
    Ok(Map { width, floor, doors, player: player?, box_start: box_start?, button: button? })
}

fn check_row(line: &str, columns: usize) -> Result<(), String> {
    // A pasted page may have a no-break or full-width space for a space.
    let allowed = |symbol: &char| matches!(symbol, ' '..='~' | '\u{a0}' | '\u{3000}');
    match (line.chars().find(|symbol| !allowed(symbol)), line.chars().count()) {
        (Some(symbol), _) => Err(format!("found {symbol:?}; expected printable ASCII")),
        (None, width) if width != columns => {
            Err(format!("the row has width {width}; expected {columns}"))
        }
        _ => Ok(()),
    }
}

// ---------------------------------------------------------------- Distances

/// The fewest pushes from each cell to the button if the player could reach every side of the box,
/// found by pulling the box away from the button. From a `FAR` cell the box can never get there.
pub fn pushes_to_button(map: &Map) -> Vec<u32> {
    let mut pushes = vec![FAR; map.floor.len()];
    let mut queue: Vec<Cell> = Vec::with_capacity(map.floor.len());
    pushes[map.button] = 0;
    queue.push(map.button);
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        done += 1;
        for direction in 0..4 {
            let pulled = map.next(cell, direction);
            if pushes[pulled] == FAR && map.floor[pulled] && map.floor[map.next(pulled, direction)]
            {
                pushes[pulled] = pushes[cell] + 1;
                queue.push(pulled);
            }
        }
    }
    pushes
}

/// A breadth-first search for the player while the box stands still. It goes only as far as it is
/// asked, and keeps its buffers from one walk to the next.
pub struct Walk<'a> {
    map: &'a Map,
    /// The floor that this walk has not yet entered.
    fresh: Vec<bool>,
    steps: Vec<u32>,
    queue: Vec<Cell>,
    done: usize,
}

impl<'a> Walk<'a> {
    pub fn new(map: &'a Map) -> Walk<'a> {
        let cells = map.floor.len();
        Walk {
            map,
            fresh: Vec::new(),
            steps: vec![0; cells],
            queue: Vec::with_capacity(cells),
            done: 0,
        }
    }

    pub fn begin(&mut self, sources: &[Cell], box_cell: Cell) {
        self.fresh.clone_from(&self.map.floor);
        self.fresh[box_cell] = false;
        self.queue.clear();
        self.done = 0;
        for &cell in sources {
            (self.fresh[cell], self.steps[cell]) = (false, 0);
            self.queue.push(cell);
        }
    }

    /// The steps from the nearest source to `target`, which is not the box's cell.
    pub fn steps_to(&mut self, target: Cell) -> Option<u32> {
        let (fresh, steps) = (&mut self.fresh[..], &mut self.steps[..]);
        while fresh[target] {
            let cell = *self.queue.get(self.done)?;
            let one_more = steps[cell] + 1;
            self.done += 1;
            for next in self.map.neighbours(cell) {
                if fresh[next] {
                    (fresh[next], steps[next]) = (false, one_more);
                    self.queue.push(next);
                }
            }
        }
        self.map.floor[target].then_some(steps[target])
    }
}

/// The steps from one side of the box to another within the ring of cells round it.
/// If the ring allows a walk, no walk is shorter.
fn steps_in_ring(map: &Map, cell: Cell, from: Direction, to: Direction) -> Option<u32> {
    let ring = map.ring(cell);
    let arc = |first: Direction, last: Direction| {
        let length = 2 * ((last + 4 - first) % 4);
        (0..=length).all(|step| map.floor[ring[(2 * first + step) % 8]]).then_some(length as u32)
    };
    arc(from, to).into_iter().chain(arc(to, from)).min()
}

/// Tells, without a search, whether any walk leads round an obstacle. Cells that are not floor and
/// touch, even at a corner, are one wall. Two cells of the ring round the obstacle are cut off from
/// each other exactly when one wall meets both arcs between them, and so closes a loop.
struct Walls {
    /// For each cell, its wall's number; `FAR` for floor.
    numbers: Vec<u32>,
}

impl Walls {
    fn new(map: &Map) -> Walls {
        let mut numbers = vec![FAR; map.floor.len()];
        let mut stack: Vec<Cell> = Vec::new();
        for first in (0..numbers.len()).filter(|&cell| !map.floor[cell]) {
            stack.push(first);
            while let Some(cell) = stack.pop() {
                if map.floor.get(cell) == Some(&false) && numbers[cell] == FAR {
                    numbers[cell] = first as u32;
                    // Stepping off one edge lands on the other, which is the same outer wall.
                    for offset in [1, map.width - 1, map.width, map.width + 1] {
                        stack.extend([cell + offset, cell.wrapping_sub(offset)]);
                    }
                }
            }
        }
        Walls { numbers }
    }

    /// Whether a walk joins `ring[from]` and `ring[to]`.
    fn allow_walk(&self, ring: &[Cell], from: usize, to: usize) -> bool {
        let (low, high) = (from.min(to), from.max(to));
        let meets_one_arc =
            |wall: u32| ring[low..high].iter().any(|&cell| self.numbers[cell] == wall);
        let mut other_arc = ring[..low].iter().chain(&ring[high..]).map(|&cell| self.numbers[cell]);
        !other_arc.any(|wall| wall != FAR && meets_one_arc(wall))
    }

    /// Pushing the box on to `cell` and straight back only gets the player to its other side. A
    /// walk before the push does that as fast, unless the way there leaves by a flank whose
    /// corner behind is blocked. The ring here goes round both the box and the player:
    ///
    /// ```text
    ///     8 9 0 1
    ///     7 @ x 2      5 and 9 are the flanks, 6 and 8 the corners behind
    ///     6 5 4 3
    /// ```
    fn allow_turning_back(&self, map: &Map, cell: Cell, last: Direction) -> bool {
        let (round_box, round_player) = (map.ring(cell), map.ring(map.behind(cell, last)));
        let ring: [Cell; 10] = array::from_fn(|index| match index {
            0..=4 => round_box[(2 * last + 6 + index) % 8],
            _ => round_player[(2 * last + 5 + index) % 8],
        });
        [(5, 6), (9, 8)].iter().any(|&(flank, corner)| {
            map.floor[ring[flank]] && !map.floor[ring[corner]] && self.allow_walk(&ring, flank, 2)
        })
    }
}

// ---------------------------------------------------------------- Search

/// Leaving the ring and coming back to another side takes six steps at least; then comes the push.
const LEAST_DETOUR_COST: u64 = 6 + 1;

/// The box's cell, and the direction of the push that put it there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    cell: Cell,
    last: Direction,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    Leave,
    Expand(State),
    /// Search for the walk that allows a push in this direction.
    Detour(State, Direction),
}

pub struct Search<'a> {
    /// `[cell][last]`: the fewest steps known to a state.
    pub steps: Vec<[u64; 4]>,
    /// From each side of the button, through a door.
    pub steps_out: [Option<u32>; 4],
    pub pushes_left: Vec<u32>,
    least_out: u64,
    map: &'a Map,
    walk: Walk<'a>,
    /// Numbered when a detour first needs them.
    walls: Option<Walls>,
    /// By the least total that a task could lead to, and among equals by the pushes left.
    tasks: BinaryHeap<Reverse<(u64, u32, Task)>>,
}

impl<'a> Search<'a> {
    pub fn new(map: &'a Map) -> Search<'a> {
        let mut walk = Walk::new(map);
        walk.begin(&map.doors, map.button);
        let steps_out = array::from_fn(|side| walk.steps_to(map.next(map.button, side)));
        Search {
            steps: vec![[u64::MAX; 4]; map.floor.len()],
            steps_out,
            pushes_left: pushes_to_button(map),
            least_out: steps_out.iter().flatten().min().map_or(0, |&steps| steps.into()),
            map,
            walk,
            walls: None,
            tasks: BinaryHeap::new(),
        }
    }

    pub fn fewest_steps(&mut self) -> Option<u64> {
        let (player, cell) = (self.map.player, self.map.box_start);
        self.walk.begin(&[player], cell);
        for direction in 0..4 {
            if self.can_push(cell, direction) {
                self.walk_and_push(cell, direction, 0);
            }
        }
        while let Some(Reverse((total, _, task))) = self.tasks.pop() {
            match task {
                Task::Leave => return Some(total),
                // A shorter way to this state turned up after this task was queued.
                Task::Expand(state)
                    if total > self.least_total(state.cell, self.steps_to(state)) => {}
                Task::Expand(state) => self.expand(state),
                Task::Detour(state, direction) => self.detour(state, direction),
            }
        }
        None
    }

    fn expand(&mut self, state: State) {
        let (cell, steps, side) = (state.cell, self.steps_to(state), opposite(state.last));
        if let Some(out) = self.steps_out[side].filter(|_| cell == self.map.button) {
            self.tasks.push(Reverse((steps + u64::from(out), 0, Task::Leave)));
        }
        for direction in 0..4 {
            if !self.can_push(cell, direction) {
                continue;
            }
            match steps_in_ring(self.map, cell, side, opposite(direction)) {
                Some(walked) => self.push(cell, direction, steps + u64::from(walked)),
                None => {
                    let target = self.map.next(cell, direction);
                    self.queue(target, steps + LEAST_DETOUR_COST, Task::Detour(state, direction));
                }
            }
        }
    }

    fn detour(&mut self, state: State, direction: Direction) {
        let (map, cell, steps) = (self.map, state.cell, self.steps_to(state));
        if steps + LEAST_DETOUR_COST >= self.steps[map.next(cell, direction)][direction] {
            return;
        }
        let walls = self.walls.get_or_insert_with(|| Walls::new(map));
        let is_worth_a_search = if direction == opposite(state.last) {
            walls.allow_turning_back(map, cell, state.last)
        } else {
            walls.allow_walk(&map.ring(cell), 2 * opposite(state.last), 2 * opposite(direction))
        };
        if is_worth_a_search {
            self.walk.begin(&[map.behind(cell, state.last)], cell);
            self.walk_and_push(cell, direction, steps);
        }
    }

    fn can_push(&self, cell: Cell, direction: Direction) -> bool {
        self.pushes_left[self.map.next(cell, direction)] != FAR
            && self.map.floor[self.map.behind(cell, direction)]
    }

    fn walk_and_push(&mut self, cell: Cell, direction: Direction, steps: u64) {
        if let Some(walked) = self.walk.steps_to(self.map.behind(cell, direction)) {
            self.push(cell, direction, steps + u64::from(walked));
        }
    }

    fn push(&mut self, cell: Cell, direction: Direction, steps: u64) {
        let state = State { cell: self.map.next(cell, direction), last: direction };
        if steps + 1 < self.steps_to(state) {
            self.steps[state.cell][state.last] = steps + 1;
            self.queue(state.cell, steps + 1, Task::Expand(state));
        }
    }

    fn queue(&mut self, cell: Cell, steps: u64, task: Task) {
        self.tasks.push(Reverse((self.least_total(cell, steps), self.pushes_left[cell], task)));
    }

    /// Steps made, plus the estimate for a box on `cell`.
    fn least_total(&self, cell: Cell, steps: u64) -> u64 {
        steps + u64::from(self.pushes_left[cell]) + self.least_out
    }

    fn steps_to(&self, state: State) -> u64 {
        self.steps[state.cell][state.last]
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
