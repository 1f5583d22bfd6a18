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
//! Verified: on random maps, by driving its directions and measuring them with another search.

use std::collections::VecDeque;

fn main() {
    match solve(&read_input()) {
        Ok(directions) => print(&directions),
        Err(message) => fail(2, &message),
    }
}

pub fn solve(input: &[u8]) -> Result<String, String> {
    let city = parse(input)?;
    Ok(directions(&route(&city, &distances(&city))?))
}

// ---- State ----

/// The index of a character in the map.
pub type Place = usize;

/// An index into `LETTERS`.
type Heading = usize;

const LETTERS: [char; 4] = ['N', 'E', 'S', 'W'];

fn opposite(heading: Heading) -> Heading {
    (heading + 2) % 4
}

pub struct City {
    /// The characters in reading order. Two rows of `.` above and below, and a `.` after each row,
    /// mean that no step needs a test for the edge.
    pub map: Vec<u8>,
    pub width: usize,
    start: Place,
    end: Place,
}

impl City {
    /// The next character to the north, east, south or west.
    fn step(&self, place: Place, heading: Heading) -> Place {
        [place - self.width, place + 1, place + self.width, place - 1][heading]
    }

    /// The intersection one block away, if a street leads to one.
    fn neighbour(&self, place: Place, heading: Heading) -> Option<Place> {
        let street = self.step(place, heading);
        if self.map[street] == b'.' {
            return None;
        }
        let next = self.step(street, heading);
        if self.map[next] == b'.' {
            return None;
        }
        Some(next)
    }
}

// ---- Search ----

pub const UNREACHED: u32 = u32::MAX;

/// The blocks from S to each intersection that the search reaches.
pub fn distances(city: &City) -> Vec<u32> {
    let mut distance = vec![UNREACHED; city.map.len()];
    distance[city.start] = 0;
    let mut queue = VecDeque::from([city.start]);
    while let Some(place) = queue.pop_front() {
        // Every intersection that is nearer than E has its distance by now.
        if place == city.end {
            break;
        }
        for heading in 0..4 {
            if let Some(next) = city.neighbour(place, heading) {
                if distance[next] == UNREACHED {
                    distance[next] = distance[place] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    distance
}

/// The heading of each block from S to E, as a letter.
pub fn route(city: &City, distance: &[u32]) -> Result<Vec<char>, String> {
    if distance[city.end] == UNREACHED {
        return Err("no route leads from S to E; expected streets that join them".into());
    }
    let mut letters = Vec::new();
    let mut place = city.end;
    while place != city.start {
        let (previous, heading) = block_back(city, distance, place);
        // We walk from E to S, and the driver goes the other way.
        letters.push(LETTERS[opposite(heading)]);
        place = previous;
    }
    letters.reverse();
    Ok(letters)
}

/// A neighbour that is one block nearer to S, and the heading to it. If there are several, it is
/// the first in the order north, east, south, west.
fn block_back(city: &City, distance: &[u32], place: Place) -> (Place, Heading) {
    for heading in 0..4 {
        if let Some(next) = city.neighbour(place, heading) {
            if distance[next] == distance[place] - 1 {
                return (next, heading);
            }
        }
    }
    unreachable!("the search came here from a neighbour")
}

// ---- Output ----

/// A line for each run of blocks with the same heading.
pub fn directions(mut route: &[char]) -> String {
    let mut text = String::new();
    while let Some(&heading) = route.first() {
        let blocks = route.iter().take_while(|&&next| next == heading).count();
        text.extend([heading, ' ']);
        text += &blocks.to_string();
        text.push('\n');
        route = &route[blocks..];
    }
    text
}

// ---- Parsing ----

/// The most rows, and the most columns, of intersections.
const MAX_SIDE: usize = 1000;
/// The symbols that may stand at a position, by whether its row and its column are odd.
const SYMBOLS: [[&str; 2]; 2] = [["+SE.", "-."], ["|.", "."]];

pub fn parse(bytes: &[u8]) -> Result<City, String> {
    let mut lines = Lines::new(bytes);
    let header = lines.next_line()?.ok_or("the input is empty; expected a line `ROWS COLUMNS`")?;
    let (rows, columns) = size(header).map_err(|what| lines.error(&what))?;
    let (height, width) = (2 * rows - 1, 2 * columns);
    let mut map = vec![b'.'; (height + 4) * width];
    let mut ends = [('S', None), ('E', None)];
    let legal = SYMBOLS.map(|pair| pair.map(byte_set));
    for y in 0..height {
        let too_few = || format!("the map ends after {y} of its {height} rows");
        let line = lines.next_line()?.ok_or_else(too_few)?;
        check_row(line, y, width - 1, &legal).map_err(|what| lines.error(&what))?;
        let row_begins = (y + 2) * width;
        map[row_begins..][..line.len()].copy_from_slice(line.as_bytes());
        for (symbol, place) in &mut ends {
            for (x, _) in line.match_indices(*symbol) {
                if place.replace(row_begins + x).is_some() {
                    let what = format!("a second {symbol:?} in column {}; expected one", x + 1);
                    return Err(lines.error(&what));
                }
            }
        }
    }
    if lines.next_line()?.is_some() {
        return Err(lines.error(&format!("expected the input to end after {height} rows")));
    }
    let [start, end] =
        ends.map(|(symbol, place)| place.ok_or(format!("the map has no {symbol:?}; expected one")));
    Ok(City { map, width, start: start?, end: end? })
}

fn size(header: &str) -> Result<(usize, usize), String> {
    let mut numbers = header.split_whitespace().map(|word| word.parse::<usize>().unwrap_or(0));
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(rows @ 1..=MAX_SIDE), Some(columns @ 1..=MAX_SIDE), None) => Ok((rows, columns)),
        _ => Err(format!("expected `ROWS COLUMNS`, each from 1 to the limit of {MAX_SIDE}")),
    }
}

/// Whether each byte is in the set. Every character of the map is tested, so it must be quick.
type ByteSet = [bool; 256];

fn byte_set(symbols: &str) -> ByteSet {
    let mut set = [false; 256];
    symbols.bytes().for_each(|symbol| set[usize::from(symbol)] = true);
    set
}

fn check_row(line: &str, y: usize, length: usize, legal: &[[ByteSet; 2]; 2]) -> Result<(), String> {
    let is_legal = |x: usize, symbol: u8| legal[y % 2][x % 2][usize::from(symbol)];
    if let Some(x) = line.bytes().enumerate().position(|(x, symbol)| !is_legal(x, symbol)) {
        let (symbol, expected) = (line[x..].chars().next().unwrap_or('?'), SYMBOLS[y % 2][x % 2]);
        return Err(format!("found {symbol:?} in column {}; expected one of `{expected}`", x + 1));
    }
    if line.len() != length {
        return Err(format!("the row has width {}; expected {length}", line.len()));
    }
    Ok(())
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
