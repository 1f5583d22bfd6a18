//! The table of lessons/README.md, for lessons.sh.

#![allow(clippy::duplicate_mod)]

#[allow(dead_code)]
#[path = "bench.rs"]
mod bench;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;
#[allow(dead_code)]
#[path = "textbook.rs"]
mod textbook;

use bench::{push_oracle, stress};
use std::collections::BTreeSet;
use submission::{Map, Search, Task};
use toolkit::grid::Grid;
use toolkit::lessons::{Input, Ladder};
use toolkit::random::Random;

const PERCENT_WALLS: usize = 20;

fn main() {
    toolkit::lessons::main(&ladder())
}

/// The maps are of the benchmark's kinds, at sizes that set the steps of the ladder apart.
pub fn ladder() -> Ladder {
    Ladder {
        states_are_called: "states",
        inputs: vec![
            input("Small", &squares(100, 20)),
            input("Large", &squares(10, 50)),
            input("Maze", &[bench::maze(&mut Random::new(1), 140)]),
        ],
        format: None,
        textbook_states: Some(textbook_states),
        submission_states,
    }
}

fn squares(count: usize, side: usize) -> Vec<Grid> {
    let mut random = Random::new(1);
    (0..count).map(|_| bench::square(&mut random, side, PERCENT_WALLS)).collect()
}

fn input(name: &'static str, maps: &[Grid]) -> Input {
    Input { name, text: stress::text(maps), answer: maps.iter().map(push_oracle::answer).collect() }
}

fn textbook_states(input: &str) -> usize {
    let mut taken = 0;
    for grid in stress::maps(input) {
        let map = textbook::Map { cells: grid.0.concat(), columns: grid.columns() };
        textbook::fewest_steps(&map, &mut taken);
    }
    taken
}

/// Counts as the lessons do: the start, and each state once however often it leaves the queue.
fn submission_states(input: &str) -> usize {
    let mut total = 0;
    let count = |map: &Map| {
        let mut search = Search::new(map);
        let mut taken = BTreeSet::new();
        while let Some((_, task)) = search.do_next_task() {
            match task {
                Task::Start | Task::Expand(_) => taken.insert(task),
                Task::Detour(..) => continue,
                Task::Leave => break,
            };
        }
        total += taken.len();
    };
    submission::each_map(input.as_bytes(), count).expect("the maps are valid");
    total
}
