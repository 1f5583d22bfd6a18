//! BZOJ 1687, Navigating the City (城市交通): driving directions for the shortest route.
//!
//! State: an intersection. Move: one block along a street, which is two characters of the map.
//!
//! ```text
//!     +-+-E        2-3-4
//!     |.|..        |.|..        N 2
//!     +.+-+        1.4-+        E 2
//!     |...|        |...|
//!     S-+.+        0-1.+
//! ```
//!
//! A breadth-first search from S numbers the intersections by distance. Every numbered one but S
//! has a neighbour whose number is one less, so walking down the numbers from E retraces a
//! shortest route. Blocks in the same direction are then merged into runs.
//!
//! Cost: time and memory linear in the size of the map.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::process;

/// The most rows, and the most columns, of intersections.
const MAX_SIDE: usize = 1000;

fn main() {
    match input::read().and_then(|bytes| run(&bytes)) {
        Ok(directions) => print(&directions),
        Err(message) => fail(2, &message),
    }
}

pub fn run(bytes: &[u8]) -> Result<String, String> {
    let city = parse(bytes)?;
    let runs = route(&city, &distances(&city))?;
    Ok(directions(&runs))
}

// ---------------------------------------------------------------- Types

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

/// Where routes tie, this order decides which way the walk back from E goes.
const HEADINGS: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

impl Heading {
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    fn opposite(self) -> Heading {
        HEADINGS[(self as usize + 2) % 4]
    }
}

/// A straight stretch of the route.
pub struct Run {
    pub heading: Heading,
    pub blocks: u32,
}

/// Intersections are numbered in reading order.
pub struct City<'a> {
    pub map: Vec<&'a [u8]>,
    pub columns: usize,
    pub start: usize,
    pub end: usize,
    /// For each intersection, a bit for each heading in which a street leads to another.
    streets: Vec<u8>,
}

impl City<'_> {
    pub fn neighbour(&self, place: usize, heading: Heading) -> Option<usize> {
        (self.streets[place] >> heading as u8 & 1 == 1).then(|| match heading {
            Heading::North => place - self.columns,
            Heading::East => place + 1,
            Heading::South => place + self.columns,
            Heading::West => place - 1,
        })
    }
}

// ---------------------------------------------------------------- Parsing

pub fn parse(bytes: &[u8]) -> Result<City<'_>, String> {
    let mut lines = input::Lines::new(bytes);
    let header = lines.next_line()?.ok_or("the input is empty; expected a line `ROWS COLUMNS`")?;
    let (rows, columns) = size(header).map_err(|what| lines.error(&what))?;
    let (height, width) = (2 * rows - 1, 2 * columns - 1);
    let mut map: Vec<&[u8]> = Vec::with_capacity(height);
    let mut ends = [('S', None), ('E', None)];
    for y in 0..height {
        let too_few = || format!("the map ends after {y} of its {height} rows");
        let line = lines.next_line()?.ok_or_else(too_few)?;
        check_row(line, y, width).map_err(|what| lines.error(&what))?;
        for (symbol, place) in &mut ends {
            for (x, _) in line.match_indices(*symbol) {
                if place.replace(y / 2 * columns + x / 2).is_some() {
                    let what = format!("a second {symbol:?} in column {}; expected one", x + 1);
                    return Err(lines.error(&what));
                }
            }
        }
        map.push(line.as_bytes());
    }
    if lines.next_line()?.is_some() {
        return Err(
            lines.error(&format!("expected the input to end after {height} rows of the map"))
        );
    }
    let [start, end] =
        ends.map(|(symbol, place)| place.ok_or(format!("the map has no {symbol:?}; expected one")));
    Ok(City { streets: streets(&map, rows, columns), map, columns, start: start?, end: end? })
}

fn size(header: &str) -> Result<(usize, usize), String> {
    let mut numbers = header.split_whitespace().map(str::parse::<usize>);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(rows @ 1..=MAX_SIDE)), Some(Ok(columns @ 1..=MAX_SIDE)), None) => {
            Ok((rows, columns))
        }
        _ => Err(format!("expected `ROWS COLUMNS`, each from 1 to the limit of {MAX_SIDE}")),
    }
}

/// The symbols that may stand at a position, by whether its row and its column are odd.
const SYMBOLS: [[&str; 2]; 2] = [["+SE.", "-."], ["|.", "."]];

fn check_row(line: &str, y: usize, width: usize) -> Result<(), String> {
    let fits = |x: usize, symbol: u8| SYMBOLS[y % 2][x % 2].as_bytes().contains(&symbol);
    if let Some(x) = line.bytes().enumerate().position(|(x, symbol)| !fits(x, symbol)) {
        let (symbol, expected) = (line[x..].chars().next().unwrap_or('?'), SYMBOLS[y % 2][x % 2]);
        return Err(format!("found {symbol:?} in column {}; expected one of `{expected}`", x + 1));
    }
    if line.len() != width {
        return Err(format!("the row has width {}; expected {width}", line.len()));
    }
    Ok(())
}

/// A street counts only if there is an intersection at both of its ends.
fn streets(map: &[&[u8]], rows: usize, columns: usize) -> Vec<u8> {
    let mut streets = vec![0_u8; rows * columns];
    let drawn = |y: usize, x: usize| u8::from(map[y][x] != b'.');
    for row in 0..rows {
        for column in 0..columns {
            let (place, y, x) = (row * columns + column, 2 * row, 2 * column);
            if column > 0 {
                let street = drawn(y, x) & drawn(y, x - 1) & drawn(y, x - 2);
                streets[place] |= street << Heading::West as u8;
                streets[place - 1] |= street << Heading::East as u8;
            }
            if row > 0 {
                let street = drawn(y, x) & drawn(y - 1, x) & drawn(y - 2, x);
                streets[place] |= street << Heading::North as u8;
                streets[place - columns] |= street << Heading::South as u8;
            }
        }
    }
    streets
}

// ---------------------------------------------------------------- Search

pub const UNREACHED: u32 = u32::MAX;

/// Blocks from S. The search stops at E, when all nearer intersections have their number.
pub fn distances(city: &City) -> Vec<u32> {
    let mut distance = vec![UNREACHED; city.streets.len()];
    distance[city.start] = 0;
    let mut queue = VecDeque::from([city.start]);
    while let Some(place) = queue.pop_front().filter(|&place| place != city.end) {
        for next in HEADINGS.iter().filter_map(|&heading| city.neighbour(place, heading)) {
            if distance[next] == UNREACHED {
                distance[next] = distance[place] + 1;
                queue.push_back(next);
            }
        }
    }
    distance
}

/// Walks down the distances from E, and returns that walk turned round.
pub fn route(city: &City, distance: &[u32]) -> Result<Vec<Run>, String> {
    let mut runs: Vec<Run> = Vec::new();
    let mut place = city.end;
    while place != city.start {
        let (back, nearer) = HEADINGS
            .iter()
            .filter_map(|&heading| Some((heading, city.neighbour(place, heading)?)))
            .find(|&(_, next)| distance[next] == distance[place] - 1)
            .ok_or("no route leads from S to E; expected streets that join them")?;
        match runs.last_mut() {
            Some(run) if run.heading == back.opposite() => run.blocks += 1,
            _ => runs.push(Run { heading: back.opposite(), blocks: 1 }),
        }
        place = nearer;
    }
    runs.reverse();
    Ok(runs)
}

// ---------------------------------------------------------------- Output

pub fn directions(runs: &[Run]) -> String {
    let mut text = String::new();
    for run in runs {
        text.extend([run.heading.letter(), ' ']);
        text.push_str(&run.blocks.to_string());
        text.push('\n');
    }
    text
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
