//! Navigating the City, the textbook way: a breadth-first search over the map's characters.
//!
//! It numbers every character that is not `.` by its distance from S, walks down the numbers from
//! E, and merges the steps into runs. Assumes valid input.

use std::collections::VecDeque;
use std::io::{self, Read};

/// A row and a column of the map.
type Point = (usize, usize);

/// North, east, south and west on the way back, each with the letter for driving it forwards.
const WAYS_BACK: [(isize, isize, char); 4] = [(-1, 0, 'S'), (0, 1, 'W'), (1, 0, 'N'), (0, -1, 'E')];
const CHARACTERS_PER_BLOCK: usize = 2;

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    print!("{}", solve(&input));
}

pub fn solve(input: &str) -> String {
    let map: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (start, end) = (find(&map, b'S'), find(&map, b'E'));
    let distance = distances(&map, start);

    let mut runs: Vec<(char, usize)> = Vec::new();
    let mut here = end;
    while here != start {
        let nearer = distance[here.0][here.1].map(|steps| steps - 1);
        let (previous, letter) = neighbours(&map, here)
            .into_iter()
            .find(|&((row, column), _)| distance[row][column] == nearer)
            .expect("there is a route");
        match runs.last_mut() {
            Some(run) if run.0 == letter => run.1 += 1,
            _ => runs.push((letter, 1)),
        }
        here = previous;
    }

    let mut output = String::new();
    for &(letter, characters) in runs.iter().rev() {
        output += &format!("{letter} {}\n", characters / CHARACTERS_PER_BLOCK);
    }
    output
}

fn find(map: &[&[u8]], symbol: u8) -> Point {
    let in_row = |row: usize| Some((row, map[row].iter().position(|&found| found == symbol)?));
    (0..map.len()).find_map(in_row).expect("the map has S and E")
}

fn neighbours(map: &[&[u8]], (row, column): Point) -> Vec<(Point, char)> {
    let mut neighbours = Vec::new();
    for (down, right, letter) in WAYS_BACK {
        // A step off the top or the left wraps round to a huge index, which `get` refuses.
        let next = ((row as isize + down) as usize, (column as isize + right) as usize);
        if map.get(next.0).and_then(|line| line.get(next.1)).unwrap_or(&b'.') != &b'.' {
            neighbours.push((next, letter));
        }
    }
    neighbours
}

fn distances(map: &[&[u8]], start: Point) -> Vec<Vec<Option<u32>>> {
    let mut distance = vec![vec![None; map[0].len()]; map.len()];
    distance[start.0][start.1] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((here, steps)) = queue.pop_front() {
        for (next, _) in neighbours(map, here) {
            if distance[next.0][next.1].is_none() {
                distance[next.0][next.1] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    distance
}
