//! The table of lessons/README.md, for lessons.sh.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use submission::{Board, Format, Puzzle, Search, Side};
use toolkit::lessons::{Input, Ladder};

fn main() {
    toolkit::lessons::main(&ladder())
}

/// The first board is at the median distance from Luogu's goal, and the second at the greatest.
/// IDA*'s work varies widely among the boards at one distance, so each of the two is the board on
/// which that work is the median. The test case is as far out as the second, and shows the spread.
pub fn ladder() -> Ladder {
    Ladder {
        states_are_called: "boards",
        inputs: vec![
            input("22 moves", "720316548\n", "22"),
            input("30 moves", "547608123\n", "30"),
            input(
                "`hardest`",
                include_str!("../../../testcases/eight-puzzle/luogu/hardest.in"),
                include_str!("../../../testcases/eight-puzzle/luogu/hardest.out"),
            ),
        ],
        format: Some("luogu"),
        textbook_states: None,
        submission_states,
    }
}

fn input(name: &'static str, text: &str, answer: &str) -> Input {
    Input { name, text: text.into(), answer: answer.into() }
}

fn submission_states(input: &str) -> usize {
    let mut visited = 0;
    let count = |puzzle: Puzzle| {
        let mut start = Side::new(Board::new(&puzzle.start, &puzzle.goal));
        let mut goal = Side::new(Board::new(&puzzle.goal, &puzzle.goal));
        Search { start: &mut start, goal: &mut goal, puzzles_left: 1 }.solution();
        visited = start.reached.len() + goal.reached.len();
    };
    submission::each_puzzle(Format::Luogu, input.as_bytes(), count).expect("the board is valid");
    visited
}
