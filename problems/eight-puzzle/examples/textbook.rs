//! The 8-puzzle, the textbook way: a two-way breadth-first search that keeps whole paths.
//!
//! The side with the smaller layer grows, until the two layers share a board. Each board holds
//! the alphabetically first moves from the start to it, or from it to the goal.
//! Assumes valid input.

use std::collections::HashMap;
use std::env;
use std::io::{self, Read};

/// `steps`, `luogu`, `moves` or `pairs`. A first command-line argument overrides it.
const FORMAT: &str = "steps";

/// Nine digits in reading order; `0` is the blank.
type Board = [u8; 9];
type Layer = HashMap<Board, String>;

/// A move's letter, the opposite move's letter, and the blank's change in row and column.
const MOVES: [(char, char, isize, isize); 4] =
    [('d', 'u', 1, 0), ('l', 'r', 0, -1), ('r', 'l', 0, 1), ('u', 'd', -1, 0)];

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    print!("{}", solve(env::args().nth(1).as_deref().unwrap_or(FORMAT), &input));
}

pub fn solve(format: &str, input: &str) -> String {
    let after_count = input.trim_start().trim_start_matches(char::is_numeric);
    let text = if format == "pairs" { after_count } else { input }.replace(['x', 'X'], "0");
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).collect();
    let boards: Vec<Board> =
        digits.chunks(9).map(|nine| std::array::from_fn(|i| nine[i])).collect();
    let usual_goal = if format == "luogu" { *b"123804765" } else { *b"123456780" };

    let mut output = String::new();
    for (case, puzzle) in (1..).zip(boards.chunks(if format == "moves" { 1 } else { 2 })) {
        let solution = shortest(puzzle[0], *puzzle.get(1).unwrap_or(&usual_goal));
        let count = solution.as_ref().map_or(-1, |moves| moves.len() as i32);
        let moves = solution.unwrap_or_else(|| String::from("unsolvable"));
        output += &match format {
            "moves" => format!("{moves}\n"),
            "pairs" => format!("Case {case}: {count}\n{moves}\n"),
            _ => format!("{count}\n"),
        };
    }
    output
}

/// No move changes whether the tiles have an odd number of inversions.
fn parity(board: Board) -> usize {
    let smaller_after =
        |at: usize| board[at..].iter().filter(|&&tile| b'0' < tile && tile < board[at]).count();
    (0..9).map(smaller_after).sum::<usize>() % 2
}

fn shortest(start: Board, goal: Board) -> Option<String> {
    if parity(start) != parity(goal) {
        return None;
    }
    let (mut forward, mut backward) = (Side::new(start, true), Side::new(goal, false));
    loop {
        let join =
            |(board, head): (&Board, &String)| Some(head.clone() + backward.layer.get(board)?);
        if let Some(moves) = forward.layer.iter().filter_map(join).min() {
            return Some(moves);
        }
        if forward.layer.len() <= backward.layer.len() {
            forward.grow();
        } else {
            backward.grow();
        }
    }
}

struct Side {
    layer: Layer,
    /// A move leads to the next layer or to this one, so older layers can be forgotten.
    layer_before: Layer,
    is_forward: bool,
}

impl Side {
    fn new(root: Board, is_forward: bool) -> Side {
        Side { layer: Layer::from([(root, String::new())]), layer_before: Layer::new(), is_forward }
    }

    fn grow(&mut self) {
        let mut next_layer = Layer::new();
        for (board, path) in &self.layer {
            let blank = board.iter().position(|&tile| tile == b'0').expect("a board has a blank");
            for (letter, opposite, down, right) in MOVES {
                let (row, column) = (blank as isize / 3 + down, blank as isize % 3 + right);
                if !(0..3).contains(&row) || !(0..3).contains(&column) {
                    continue;
                }
                let mut next = *board;
                next.swap(blank, (row * 3 + column) as usize);
                if !self.layer_before.contains_key(&next) {
                    let longer = if self.is_forward {
                        format!("{path}{letter}")
                    } else {
                        format!("{opposite}{path}")
                    };
                    let best = next_layer.entry(next).or_insert_with(|| longer.clone());
                    *best = longer.min(best.clone());
                }
            }
        }
        self.layer_before = std::mem::replace(&mut self.layer, next_layer);
    }
}
