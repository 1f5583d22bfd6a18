//! Box pusher (推箱子): the fewest steps to push the box onto the button and leave by a door.
//!
//! State: the box's cell and the direction of its last push. The player is then right behind the
//! box, so there are four states to a cell, not one for every pair of cells.
//! Move: walk to a side of the box by a shortest way, and push once.
//!
//! Moves differ in cost, so the search is A*: it takes states in the order of steps made plus a
//! heuristic (估价函数), an estimate of the steps left. Ours is the pushes that the box still
//! needs, plus the shortest walk out from the button. It is never too high, and no move lowers it
//! by more than the move costs. So the sums never fall, and the first way out to leave the queue
//! is a shortest one. lessons/2-a-star.rs is the same A*, with a pair (player, box) as its state.
//!
//! The rest is about not searching for the walks. Most stay in the *ring*, the eight cells round
//! the box, and a look at those cells measures them. A walk that must leave the ring is a *detour*,
//! and needs a breadth-first search. That search is put off until nothing else in the queue could
//! be shorter, and is skipped if the walls show that it would fail or gain nothing.
//!
//! Cost: O(n log n) for n cells, and O(n) for each detour that is searched.
//! Verified: against a plain BFS on every 3 × 4 map with one door, and on random and winding maps.

use std::array;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let mut answers = String::new();
    let outcome = each_map(&read_input(), |map| answers += &answer(map));
    print(&answers);
    outcome.unwrap_or_else(|message| fail(2, &message));
}

pub fn answer(map: &Map) -> String {
    match Search::new(map).fewest_steps() {
        Some(steps) => format!("{steps}\n"),
        None => String::from("No Way!\n"),
    }
}

// ---- State ----

/// An index into the map, in reading order. The map is stored with a border of walls round it, so
/// no step needs a test for the edge.
pub type Cell = usize;

/// 0 to 3: up, right, down, left. It also names the side of the box that lies that way.
pub type Direction = usize;

/// The distance to what cannot be reached. Every real distance is less: a shortest solution never
/// repeats a pair (player, box), and the largest map has fewer pairs than this.
pub const FAR: u32 = u32::MAX;

pub struct Map {
    /// The cells in a row, with the two of the border.
    pub width: usize,
    /// Doors are not floor: a walk can only end there.
    pub floor: Vec<bool>,
    pub doors: Vec<Cell>,
    pub player: Cell,
    pub box_start: Cell,
    pub button: Cell,
}

/// The box's cell, and the direction of the push that put it there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub cell: Cell,
    pub last: Direction,
}

// ---- Search ----

/// The shortest detour goes round one wall at a corner of the box, in six steps. The push after it
/// is one more.
const LEAST_DETOUR_COST: u32 = 6 + 1;

/// What waits in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    /// Walk to the box, and make the first push.
    Start,
    /// Walk out by a door, which ends the search.
    Leave,
    /// Try each push from this state.
    Expand(State),
    /// Search for the detour that lets the player push in this direction. Until then its length is
    /// unknown, so it waits in the queue as if it were the shortest possible.
    Detour(State, Direction),
}

/// A task in the queue. Entries are compared part by part, so of equal totals, the task that is
/// nearest to the end comes first. A struct with a derived order would make the heap slower.
type Entry = (Total, Estimate, Task);
/// The steps made plus the estimate: f = g + h.
type Total = u32;
/// A lower bound on the steps left: h.
type Estimate = u32;

pub struct Search<'a> {
    /// `steps[cell][last]` is the fewest steps found so far to that state.
    pub steps: Vec<[u32; 4]>,
    /// The heuristic for a box on each cell. It is `FAR` where the map can no longer be solved.
    pub estimate: Vec<Estimate>,
    /// With the box on the button, the steps from each of its sides into the nearest door.
    pub steps_out: [Option<u32>; 4],
    /// `Reverse` makes the heap hand out the least entry first.
    queue: BinaryHeap<Reverse<Entry>>,
    map: &'a Map,
    walk: Walk<'a>,
    /// `None` until the first detour, because many searches end without one.
    walls: Option<Walls>,
}

impl<'a> Search<'a> {
    pub fn new(map: &'a Map) -> Search<'a> {
        // A walk is as long in either direction, so one search from the doors serves every side.
        let mut walk = Walk::new(map);
        walk.begin(&map.doors, map.button);
        let steps_out = map.neighbours(map.button).map(|side| walk.steps_to(side));
        let least_out = steps_out.iter().flatten().copied().min().unwrap_or(FAR);
        let mut estimate = pushes_to_button(map);
        for pushes in &mut estimate {
            // The sum stops at `FAR`, and so is `FAR` if either part is.
            *pushes = pushes.saturating_add(least_out);
        }
        let steps = vec![[FAR; 4]; map.floor.len()];
        let queue = BinaryHeap::from([Reverse((0, 0, Task::Start))]);
        Search { steps, estimate, steps_out, queue, map, walk, walls: None }
    }

    fn fewest_steps(&mut self) -> Option<u32> {
        loop {
            if let (total, Task::Leave) = self.do_next_task()? {
                return Some(total);
            }
        }
    }

    /// Takes the first task from the queue and does it. Returns its total and the task, or `None`
    /// if the queue is empty.
    pub fn do_next_task(&mut self) -> Option<(Total, Task)> {
        let Reverse((total, estimate, task)) = self.queue.pop()?;
        match task {
            Task::Start => self.start(),
            Task::Leave => {}
            // Skip an outdated entry: a shorter way to its state was found after it was queued.
            Task::Expand(state) if self.steps_to(state) < total - estimate => {}
            Task::Expand(state) => self.expand(state),
            Task::Detour(state, direction) => self.detour(state, direction),
        }
        Some((total, task))
    }

    /// At first the player may be anywhere, so these walks always need a search.
    fn start(&mut self) {
        self.walk.begin(&[self.map.player], self.map.box_start);
        for direction in 0..4 {
            if self.can_push(self.map.box_start, direction) {
                self.walk_and_push(self.map.box_start, direction, 0);
            }
        }
    }

    /// Queues every move from `state`: the walk out, and a push in each direction.
    fn expand(&mut self, state: State) {
        let (cell, steps) = (state.cell, self.steps_to(state));
        // The side of the box on which the player stands.
        let side = opposite(state.last);
        if cell == self.map.button {
            if let Some(out) = self.steps_out[side] {
                self.enqueue(steps + out, 0, Task::Leave);
            }
        }
        for direction in 0..4 {
            if !self.can_push(cell, direction) {
                continue;
            }
            if let Some(walked) = steps_in_ring(self.map, cell, side, opposite(direction)) {
                self.push(cell, direction, steps + walked);
            } else {
                let estimate = self.estimate[self.map.next(cell, direction)];
                self.enqueue(steps + LEAST_DETOUR_COST, estimate, Task::Detour(state, direction));
            }
        }
    }

    fn detour(&mut self, state: State, direction: Direction) {
        let (map, cell, steps) = (self.map, state.cell, self.steps_to(state));
        // While this task waited, another route may have made the same push, at a cost that not
        // even the shortest detour would beat.
        if steps + LEAST_DETOUR_COST >= self.steps[map.next(cell, direction)][direction] {
            return;
        }
        let walls = self.walls.get_or_insert_with(|| Walls::new(map));
        if walls.allow_detour(map, state, direction) {
            self.walk.begin(&[map.behind(cell, state.last)], cell);
            self.walk_and_push(cell, direction, steps);
        }
    }

    /// Whether the box could still reach the button after this push, and has floor behind it.
    fn can_push(&self, cell: Cell, direction: Direction) -> bool {
        self.estimate[self.map.next(cell, direction)] != FAR
            && self.map.floor[self.map.behind(cell, direction)]
    }

    /// Takes the walk that has been begun to the cell behind the box, if it gets there, and pushes.
    fn walk_and_push(&mut self, cell: Cell, direction: Direction, steps: u32) {
        if let Some(walked) = self.walk.steps_to(self.map.behind(cell, direction)) {
            self.push(cell, direction, steps + walked);
        }
    }

    /// The player has come behind the box in `steps`, and pushes it once.
    fn push(&mut self, cell: Cell, direction: Direction, steps: u32) {
        let state = State { cell: self.map.next(cell, direction), last: direction };
        if steps + 1 < self.steps_to(state) {
            self.steps[state.cell][state.last] = steps + 1;
            self.enqueue(steps + 1, self.estimate[state.cell], Task::Expand(state));
        }
    }

    fn enqueue(&mut self, steps: u32, estimate: Estimate, task: Task) {
        self.queue.push(Reverse((steps + estimate, estimate, task)));
    }

    fn steps_to(&self, state: State) -> u32 {
        self.steps[state.cell][state.last]
    }
}

/// The fewest pushes from each cell to the button, if the player could jump to any side of the box.
/// A cell with `FAR` is *dead*: from there the box can never get to the button.
///
/// This is a breadth-first search that plays backwards, pulling the box away from the button.
/// A pull needs two cells of floor in a line: one for the box, and the next for the player.
pub fn pushes_to_button(map: &Map) -> Vec<u32> {
    let mut pushes = vec![FAR; map.floor.len()];
    let mut queue = Vec::with_capacity(map.floor.len());
    pushes[map.button] = 0;
    queue.push(map.button);
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        done += 1;
        for direction in 0..4 {
            let to = map.next(cell, direction);
            if pushes[to] == FAR && map.floor[to] && map.floor[map.next(to, direction)] {
                pushes[to] = pushes[cell] + 1;
                queue.push(to);
            }
        }
    }
    pushes
}

// ---- Walking ----

pub fn opposite(direction: Direction) -> Direction {
    (direction + 2) % 4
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

    /// The ten cells round the box and the player, clockwise. After a push to the right:
    ///
    /// ```text
    ///     8 9 0 1
    ///     7 @ x 2
    ///     6 5 4 3
    /// ```
    fn ring_round_both(&self, State { cell, last }: State) -> [Cell; 10] {
        // Five cells of a ring, from one side of its centre to the opposite side.
        let half_ring = |centre: Cell, side: Direction| -> [Cell; 5] {
            let ring = self.ring(centre);
            array::from_fn(|index| ring[(2 * side + index) % 8])
        };
        let players_left = (last + 3) % 4;
        let front = half_ring(cell, players_left);
        let back = half_ring(self.behind(cell, last), opposite(players_left));
        array::from_fn(|index| if index < 5 { front[index] } else { back[index - 5] })
    }
}

/// The steps from one side of the box to another within the ring, or `None` if both ways round are
/// blocked. A walk that leaves the ring takes at least six steps, and one within it at most six, so
/// this is a shortest walk.
fn steps_in_ring(map: &Map, cell: Cell, from: Direction, to: Direction) -> Option<u32> {
    let ring = map.ring(cell);
    // The steps clockwise from side `first` to side `last`, if that way is all floor.
    let arc = |first: Direction, last: Direction| {
        let length = 2 * ((last + 4 - first) % 4);
        (0..=length).all(|step| map.floor[ring[(2 * first + step) % 8]]).then_some(length as u32)
    };
    // Anticlockwise from `from` to `to` is the same way as clockwise from `to` to `from`.
    arc(from, to).into_iter().chain(arc(to, from)).min()
}

/// A breadth-first search for the player while the box stands still. `begin` sets it up, and each
/// call of `steps_to` carries it on just until the target is reached. One `Walk` serves for all
/// walks, so that its memory is allocated once.
pub struct Walk<'a> {
    map: &'a Map,
    /// The floor that this walk has not yet entered.
    fresh: Vec<bool>,
    /// The steps to each cell that this walk has entered. Other cells hold leftovers.
    steps: Vec<u32>,
    /// The cells entered, in order. The first `done` of them have had their neighbours tried.
    queue: Vec<Cell>,
    done: usize,
}

impl<'a> Walk<'a> {
    pub fn new(map: &'a Map) -> Walk<'a> {
        let (steps, queue) = (vec![0; map.floor.len()], Vec::with_capacity(map.floor.len()));
        Walk { map, fresh: Vec::new(), steps, queue, done: 0 }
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

/// Rules out detours without a search.
///
/// Cells that are not floor and that touch, even at a corner, count as one wall. For each cell this
/// holds the number of the wall that it belongs to, or `FAR` if it is floor.
struct Walls(Vec<u32>);

impl Walls {
    /// Floods each wall in turn. A wall's number is its first cell.
    fn new(map: &Map) -> Walls {
        let mut numbers = vec![FAR; map.floor.len()];
        let mut stack = Vec::new();
        for first in (0..numbers.len()).filter(|&cell| !map.floor[cell]) {
            stack.push(first);
            while let Some(cell) = stack.pop() {
                if map.floor.get(cell) == Some(&false) && numbers[cell] == FAR {
                    numbers[cell] = first as u32;
                    // The eight neighbours. A step off the left or right edge lands on the other
                    // edge, which does no harm: the whole border is one wall.
                    for offset in [1, map.width - 1, map.width, map.width + 1] {
                        stack.extend([cell + offset, cell.wrapping_sub(offset)]);
                    }
                }
            }
        }
        Walls(numbers)
    }

    /// Whether any walk joins `ring[from]` and `ring[to]`, on a ring of cells round an obstacle.
    ///
    /// The two cells cut the ring into two arcs. If the same wall has a cell in both arcs, then it
    /// forms a loop with the obstacle, and the loop separates the two cells. Nothing else can.
    fn allow_walk(&self, ring: &[Cell], from: usize, to: usize) -> bool {
        let (low, high) = (from.min(to), from.max(to));
        let meets_one_arc = |wall: u32| ring[low..high].iter().any(|&cell| self.0[cell] == wall);
        let mut other_arc = ring[..low].iter().chain(&ring[high..]).map(|&cell| self.0[cell]);
        !other_arc.any(|wall| wall != FAR && meets_one_arc(wall))
    }

    /// Whether a detour to push in `direction` is worth a search. If that push turns the box to the
    /// left or right, it is enough that the detour exists.
    ///
    /// Pushing the box straight back undoes the last push, and only leaves the player on the other
    /// side. Walking there instead of making the last push is no longer, unless that push let the
    /// player into a side passage. Such a passage begins at a *flank*, a cell beside the player,
    /// where the corner behind the flank is blocked. It must also lead to the far side of the box.
    /// For that test the ring goes round both the box and the player: see `ring_round_both`.
    /// The editorial, README.md, has the proof.
    fn allow_detour(&self, map: &Map, state: State, direction: Direction) -> bool {
        let player_side = opposite(state.last);
        if direction != player_side {
            return self.allow_walk(
                &map.ring(state.cell),
                2 * player_side,
                2 * opposite(direction),
            );
        }
        let ring = map.ring_round_both(state);
        // In that ring 5 and 9 are the flanks, 6 and 8 the corners behind them, and 2 the far side.
        [(5, 6), (9, 8)].iter().any(|&(flank, corner)| {
            map.floor[ring[flank]] && !map.floor[ring[corner]] && self.allow_walk(&ring, flank, 2)
        })
    }
}

// ---- Parsing ----

const MAX_SIDE: usize = 256;
const EXPECTED_SIZE: &str = "expected `0 0`, or `ROWS COLUMNS` from 1 to the limit of";

/// Hands over every map that comes before the first fault in the input, then reports that fault.
pub fn each_map(bytes: &[u8], mut handle: impl FnMut(&Map)) -> Result<(), String> {
    let mut lines = Lines::new(bytes);
    let first = lines.next_line()?.ok_or("the input is empty; expected a line `ROWS COLUMNS`")?;
    let mut header = Some(first);
    while let Some(line) = header {
        let (rows, columns) = match size(line) {
            Some((0, 0)) => break,
            Some(size @ (1..=MAX_SIDE, 1..=MAX_SIDE)) => size,
            _ => return Err(lines.error(&format!("{EXPECTED_SIZE} {MAX_SIDE}"))),
        };
        handle(&read_map(&mut lines, rows, columns)?);
        header = lines.next_line()?;
    }
    Ok(())
}

/// A line of two numbers. Anything may follow the closing `0 0`.
fn size(line: &str) -> Option<(usize, usize)> {
    // Every row of a map is tested too, and most can be ruled out by their first character.
    if !line.starts_with(|first: char| first.is_ascii_digit() || first == '+') {
        return None;
    }
    let mut words = line.split_whitespace();
    let size = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    (size == (0, 0) || words.next().is_none()).then_some(size)
}

fn read_map(lines: &mut Lines, rows: usize, columns: usize) -> Result<Map, String> {
    let width = columns + 2;
    let mut floor = vec![false; (rows + 2) * width];
    let (mut player, mut box_start, mut button, mut doors) = (None, None, None, Vec::new());
    for row in 0..rows {
        let line = lines.next_line()?.unwrap_or("");
        let refuse = |what: String| Err(lines.error(&what));
        // A row of spaces is skipped as blank, which leaves the map a row short. The next size line
        // must not be taken for that row, as it could be, since digits are floor.
        if line.is_empty() || size(line).is_some() {
            let advice = "write a row of spaces with dots";
            return refuse(format!("the map ends after {row} of its {rows} rows; {advice}"));
        }
        let found = line.chars().count();
        if found != columns {
            return refuse(format!("the row has width {found}; expected {columns}"));
        }
        for (cell, symbol) in ((row + 1) * width + 1..).zip(line.chars()) {
            floor[cell] = symbol != '#' && symbol != 'd';
            match symbol {
                '@' if player.is_none() => player = Some(cell),
                'x' if box_start.is_none() => box_start = Some(cell),
                'b' if button.is_none() => button = Some(cell),
                '@' | 'x' | 'b' => return refuse(format!("a second {symbol:?}; expected one")),
                'd' => doors.push(cell),
                // A pasted page may have a no-break or full-width space for a space.
                ' '..='~' | '\u{a0}' | '\u{3000}' => {}
                _ => return refuse(format!("found {symbol:?}; expected printable ASCII")),
            }
        }
    }
    let need = |symbol: char, cell: Option<Cell>| {
        cell.ok_or_else(|| lines.error(&format!("the map has no {symbol:?}; expected one")))
    };
    need('d', doors.first().copied())?;
    let (player, box_start) = (need('@', player)?, need('x', box_start)?);
    Ok(Map { width, floor, doors, player, box_start, button: need('b', button)? })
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
