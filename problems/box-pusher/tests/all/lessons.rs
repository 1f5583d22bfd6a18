//! The lessons against the textbook solution, and against the figures on their page.

#[allow(dead_code)]
#[path = "../../lessons/2-a-star.rs"]
mod a_star;
#[allow(dead_code)]
#[path = "../../lessons/1-dijkstra.rs"]
mod dijkstra;
#[allow(dead_code)]
#[path = "../../examples/lessons.rs"]
mod table;

use crate::bench::stress;
use crate::ground_truth::cluttered_map;
use crate::textbook;
use toolkit::chart::grouped;
use toolkit::lessons::states_shown;
use toolkit::random::Random;
use toolkit::testing::inputs;

type Solve = fn(&str, &mut usize) -> String;
const LESSONS: [(&str, Solve); 2] =
    [("`1-dijkstra.rs`", dijkstra::solve), ("`2-a-star.rs`", a_star::solve)];
const PAGE: &str = include_str!("../../lessons/README.md");

fn assert_both_agree(input: &str) {
    let expected = textbook::solve(input);
    for (label, solve) in LESSONS {
        assert_eq!(solve(input, &mut 0), expected, "{label} on\n{input}");
    }
}

#[test]
fn generated_maps() {
    inputs(stress::generate, "", 5, 2000).iter().for_each(|input| assert_both_agree(input));
}

#[test]
fn cluttered_maps_with_several_doors() {
    let mut random = Random::new(6);
    for _ in 0..10_000 {
        assert_both_agree(&stress::text(&[cluttered_map(&mut random)]));
    }
}

#[test]
fn the_traced_map_takes_the_states_that_the_page_draws() {
    let rows = ["@...", ".x.d", "##b."];
    assert!(rows.iter().all(|row| PAGE.contains(&format!("\n{row} "))));
    // Dijkstra takes A, B, C and D. A* never queues C.
    for ((label, solve), states) in LESSONS.into_iter().zip([4, 3]) {
        let mut taken = 0;
        assert_eq!(solve(&format!("3 4\n{}", rows.join("\n")), &mut taken), "6\n", "{label}");
        assert_eq!(taken, states, "{label}");
    }
}

#[test]
fn the_page_has_the_counts_that_they_print() {
    let ladder = table::ladder();
    for (column, input) in ladder.inputs.iter().enumerate() {
        let shown = |label: &str| states_shown(PAGE, label)[column];
        for (label, solve) in LESSONS {
            let mut taken = 0;
            assert_eq!(solve(&input.text, &mut taken), input.answer, "{label}");
            assert_eq!(shown(label), grouped(taken), "{label}");
        }
        assert_eq!(shown("the submission"), grouped((ladder.submission_states)(&input.text)));
        // The textbook solution's table for the maze would not fit in memory.
        if input.name != "Maze" {
            let states = ladder.textbook_states.unwrap()(&input.text);
            assert_eq!(shown("the textbook solution"), grouped(states));
        }
    }
}

#[test]
fn each_check_has_the_counts_with_its_idea_and_without() {
    let room = include_str!("../../lessons/open-room.in");
    let mut counts = vec![table::ladder().textbook_states.unwrap()(room)];
    for (_, solve) in LESSONS {
        let mut taken = 0;
        let answer = solve(room, &mut taken);
        assert!(PAGE.contains(&format!("The answer is {}.", answer.trim())), "{answer}");
        counts.push(taken);
    }
    // Without its idea, a lesson is the program before it.
    for lesson in 1..=2 {
        let section =
            PAGE.split("\n## ").find(|text| text.starts_with(&format!("{lesson}. "))).unwrap();
        let row = format!("| {} | {} |\n", grouped(counts[lesson]), grouped(counts[lesson - 1]));
        assert!(section.contains("lessons/open-room.in") && section.contains(&row), "{row}");
    }
}
