//! Luogu P1379 by IDA*. Lesson 4 copies the board for each move. This program changes one board and
//! undoes the move, as is usual in C++. It is right: mistakes.md puts `move-half-undone` into it.
//!
//! Assumes valid input.

use std::io::{self, Read};

/// Nine digits in reading order, as characters; `0` is the blank.
type Board = [u8; 9];
const GOAL: Board = *b"123804765";

fn main() {
    let mut board = [0; 9];
    io::stdin().read_exact(&mut board).expect("the input is nine digits");
    let blank = cell_of(&board, b'0');
    let mut limit = estimate(&board);
    while !reaches_goal(&mut board, blank, blank, limit) {
        limit += 2;
    }
    println!("{limit}");
}

fn cell_of(board: &Board, tile: u8) -> usize {
    board.iter().position(|&other| other == tile).expect("a board has every tile")
}

fn distance(one: usize, other: usize) -> usize {
    (one / 3).abs_diff(other / 3) + (one % 3).abs_diff(other % 3)
}

/// The Manhattan distance.
fn estimate(board: &Board) -> usize {
    let tiles = (0..9).filter(|&cell| board[cell] != b'0');
    tiles.map(|cell| distance(cell, cell_of(&GOAL, board[cell]))).sum()
}

/// Whether `moves_left` moves are enough. The blank does not go straight back to `previous`.
fn reaches_goal(board: &mut Board, blank: usize, previous: usize, moves_left: usize) -> bool {
    if *board == GOAL {
        return true;
    }
    if estimate(board) > moves_left {
        return false;
    }
    for cell in (0..9).filter(|&cell| distance(blank, cell) == 1 && cell != previous) {
        let tile = board[cell];
        board[blank] = tile;
        board[cell] = b'0';
        if reaches_goal(board, cell, blank, moves_left - 1) {
            return true;
        }
        board[cell] = tile;
        board[blank] = b'0';
    }
    false
}
