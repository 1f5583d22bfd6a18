//! `checker INPUT ACTUAL EXPECTED` for the format `moves`; exits 0 to accept and 1 to reject.
//!
//! Any solution as short as the expected one is right, so each line is replayed on its board.

use std::{env, fs, process};

const GOAL: &[u8] = b"123456780";

fn main() {
    let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let files: Result<Vec<String>, _> = env::args_os().skip(1).map(read).collect();
    let (exit_code, message) = match files.as_deref() {
        Ok([input, actual, expected]) => match check(input, actual, expected) {
            Ok(()) => return,
            Err(fault) => (1, fault),
        },
        Ok(_) => (2, String::from("usage: checker INPUT ACTUAL EXPECTED")),
        Err(error) => (2, format!("cannot read a file: {error}")),
    };
    eprintln!("{message}");
    process::exit(exit_code);
}

pub fn check(input: &str, actual: &str, expected: &str) -> Result<(), String> {
    let cells: Vec<u8> =
        input.replace(['x', 'X'], "0").bytes().filter(u8::is_ascii_digit).collect();
    if cells.is_empty() || cells.len() % GOAL.len() != 0 {
        return Err(String::from("the input is not a list of boards"));
    }
    let (mut answers, mut references) =
        (lines(actual), lines(expected.trim_start_matches('\u{feff}')));
    for (number, board) in (1..).zip(cells.chunks(GOAL.len())) {
        // A solved board's line is blank, and blank lines at the end may be missing.
        let (answer, reference) = (answers.next().unwrap_or(""), references.next().unwrap_or(""));
        check_board(board, answer, reference).map_err(|fault| format!("line {number}: {fault}"))?;
    }
    if answers.any(|line| !line.is_empty()) {
        return Err(String::from("there are more lines than boards"));
    }
    Ok(())
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.trim_end_matches([' ', '\t', '\r']))
}

fn check_board(board: &[u8], answer: &str, reference: &str) -> Result<(), String> {
    match (answer == "unsolvable", reference == "unsolvable") {
        (true, true) => Ok(()),
        (false, true) => Err(String::from("expected `unsolvable`")),
        (true, false) => Err(format!("the board can be solved in {} moves", reference.len())),
        _ if replay(board, answer)? != GOAL => Err(String::from("the moves do not reach the goal")),
        _ if answer.len() == reference.len() => Ok(()),
        _ => Err(format!("{} moves; expected {}", answer.len(), reference.len())),
    }
}

/// The board, as nine digits, after the blank has made the moves.
pub fn replay(board: &[u8], moves: &str) -> Result<Vec<u8>, String> {
    let mut board = board.to_vec();
    let mut blank = board.iter().position(|&cell| cell == b'0').ok_or("the board has no blank")?;
    for (number, letter) in (1..).zip(moves.chars()) {
        let target = match letter {
            'd' if blank < 6 => blank + 3,
            'l' if blank % 3 > 0 => blank - 1,
            'r' if blank % 3 < 2 => blank + 1,
            'u' if blank > 2 => blank - 3,
            _ => return Err(format!("move {number}, {letter:?}, is not a legal move")),
        };
        board.swap(blank, target);
        blank = target;
    }
    Ok(board)
}
