//! Luogu P1379 by BFS, with a table in place of lesson 1's map. A board's place in the table is its
//! Cantor rank (康托展开). It is right: mistakes.md puts `wrong-factorial` into it.
//!
//! Assumes valid input.

use std::collections::VecDeque;
use std::io::{self, Read};

/// Nine digits in reading order, as characters; `0` is the blank.
type Board = [u8; 9];
const GOAL: Board = *b"123804765";

const FACTORIAL: [usize; 10] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880];

fn main() {
    let mut start = [0; 9];
    io::stdin().read_exact(&mut start).expect("the input is nine digits");
    println!("{}", fewest_moves(start));
}

/// How many boards come before this one in dictionary order.
fn rank(board: Board) -> usize {
    let mut rank = 0;
    for cell in 0..9 {
        let smaller_after = board[cell + 1..].iter().filter(|&&tile| tile < board[cell]).count();
        rank += smaller_after * FACTORIAL[8 - cell];
    }
    rank
}

/// The fewest moves, or -1.
fn fewest_moves(start: Board) -> i32 {
    // The spare room lets a rank that is a little too high give a wrong answer, as it does in C++.
    let mut is_seen = vec![false; 400_000];
    let mut queue = VecDeque::from([(start, 0)]);
    is_seen[rank(start)] = true;
    while let Some((board, moves)) = queue.pop_front() {
        if board == GOAL {
            return moves;
        }
        let blank = board.iter().position(|&tile| tile == b'0').expect("a board has a blank");
        for cell in (0..9).filter(|&cell| are_neighbours(blank, cell)) {
            let mut next = board;
            next.swap(blank, cell);
            if !is_seen[rank(next)] {
                is_seen[rank(next)] = true;
                queue.push_back((next, moves + 1));
            }
        }
    }
    -1
}

fn are_neighbours(one: usize, other: usize) -> bool {
    (one / 3).abs_diff(other / 3) + (one % 3).abs_diff(other % 3) == 1
}
