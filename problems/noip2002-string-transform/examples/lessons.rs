//! The table of lessons/README.md, for lessons.sh.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;
#[allow(dead_code)]
#[path = "textbook.rs"]
mod textbook;

use submission::Search;
use toolkit::lessons::{Input, Ladder};

fn main() {
    toolkit::lessons::main(&ladder())
}

/// The first input is easy for every program. The second is the hard case that costs the textbook
/// solution least, and the third is one that it cannot finish.
pub fn ladder() -> Ladder {
    Ladder {
        states_are_called: "strings",
        inputs: vec![
            input(
                "Easy",
                include_str!("../../../testcases/noip2002-string-transform/two-way-pays.in"),
                include_str!("../../../testcases/noip2002-string-transform/two-way-pays.out"),
            ),
            input(
                "Swaps",
                include_str!("../hard-cases/adjacent-swaps.in"),
                include_str!("../hard-cases/adjacent-swaps.out"),
            ),
            input(
                "Inverses",
                include_str!("../hard-cases/mixed-inverses-3.in"),
                include_str!("../hard-cases/mixed-inverses-3.out"),
            ),
        ],
        format: None,
        textbook_states: Some(textbook_states),
        submission_states,
    }
}

fn input(name: &'static str, text: &str, answer: &str) -> Input {
    Input { name, text: text.into(), answer: answer.into() }
}

fn textbook_states(input: &str) -> usize {
    let (mut forward, mut backward) = textbook::sides(input);
    textbook::fewest_steps(&mut forward, &mut backward);
    forward.seen.len() + backward.seen.len()
}

fn submission_states(input: &str) -> usize {
    let problem = submission::parse(input.as_bytes()).expect("the input is valid");
    let limit = submission::most_steps(&problem).expect("the letter counts allow a search");
    let mut search = Search::new(&problem, limit);
    while !search.is_over() {
        search.advance().expect("the search fits in memory");
    }
    search.store.nodes.len()
}
