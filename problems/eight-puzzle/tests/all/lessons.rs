//! The lessons against a one-way search, and against the table on their page.

#[allow(dead_code)]
#[path = "../../lessons/3-a-star.rs"]
mod a_star;
#[allow(dead_code)]
#[path = "../../lessons/1-bfs.rs"]
mod bfs;
#[allow(dead_code)]
#[path = "../../lessons/4-ida-star.rs"]
mod ida_star;
#[allow(dead_code)]
#[path = "../../examples/lessons.rs"]
mod table;
#[allow(dead_code)]
#[path = "../../lessons/2-two-way-bfs.rs"]
mod two_way;

use crate::one_way;
use toolkit::chart::grouped;
use toolkit::lessons::states_shown;
use toolkit::random::Random;

type Solve = fn([u8; 9]) -> (usize, usize);
const LESSONS: [Solve; 4] = [bfs::solve, two_way::solve, a_star::solve, ida_star::solve];
const FILES: [&str; 4] = ["1-bfs.rs", "2-two-way-bfs.rs", "3-a-star.rs", "4-ida-star.rs"];
const GOAL: [u8; 9] = *b"123804765";
const PAGE: &str = include_str!("../../lessons/README.md");

/// Most boards are about 22 moves out, so boards are drawn from each distance in turn.
#[test]
fn each_finds_the_fewest_moves_for_random_boards_at_every_distance() {
    let mut layers: Vec<Vec<[u8; 9]>> = vec![Vec::new(); 31];
    for (board, moves) in one_way::all_solutions(b"123804765") {
        layers[moves.len()].push(board.try_into().unwrap());
    }
    let mut random = Random::new(1);
    for (file, solve) in FILES.into_iter().zip(LESSONS) {
        // Plain BFS is slow, so it gets fewer boards.
        let boards_per_layer = if file == "1-bfs.rs" { 1 } else { 30 };
        for (distance, layer) in layers.iter().enumerate() {
            for _ in 0..boards_per_layer {
                let board = random.pick(layer);
                assert_eq!(solve(board).0, distance, "{file}: {}", String::from_utf8_lossy(&board));
            }
        }
    }
}

#[test]
fn the_page_has_the_counts_that_they_print() {
    let ladder = table::ladder();
    for (column, input) in ladder.inputs.iter().enumerate() {
        let board = input.text.trim().as_bytes().try_into().unwrap();
        for (file, solve) in FILES.into_iter().zip(LESSONS) {
            assert_eq!(states_shown(PAGE, &format!("`{file}`"))[column], grouped(solve(board).1));
        }
        let states = (ladder.submission_states)(&input.text);
        assert_eq!(states_shown(PAGE, "the submission")[column], grouped(states));
    }
}

/// The check that ends a lesson runs `board`, and shows these counts.
fn assert_check(lesson: usize, board: &[u8; 9], with: usize, without: usize) {
    let section =
        PAGE.split("\n## ").find(|text| text.starts_with(&format!("{lesson}. "))).unwrap();
    let command = format!("echo {} | scripts/run.sh P1379", String::from_utf8_lossy(board));
    let row = format!("| {} | {} |\n", grouped(with), grouped(without));
    assert!(section.contains(&command) && section.contains(&row), "{lesson}: {command}, {row}");
}

/// The cells to which the blank can go, in the lessons' order: up, left, right, down.
fn next_cells(blank: usize) -> impl Iterator<Item = usize> {
    (0..9usize)
        .filter(move |cell| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1)
}

fn blank_of(board: &[u8; 9]) -> usize {
    board.iter().position(|&tile| tile == b'0').unwrap()
}

/// Lesson 1 with no map of distances: the boards that it has queued when it takes out the goal.
fn queued_without_a_map(start: [u8; 9]) -> usize {
    let mut queue = vec![start];
    for taken in 0.. {
        let (board, blank) = (queue[taken], blank_of(&queue[taken]));
        if board == GOAL {
            break;
        }
        queue.extend(next_cells(blank).map(|cell| swapped(board, blank, cell)));
    }
    queue.len()
}

/// Lesson 4 with no estimate, so that it turns back only when no move is left.
fn visits_without_an_estimate(start: [u8; 9]) -> usize {
    fn reaches_goal(
        board: [u8; 9],
        came_from: usize,
        moves_left: usize,
        visits: &mut usize,
    ) -> bool {
        *visits += 1;
        let blank = blank_of(&board);
        let mut onward = next_cells(blank).filter(|&cell| moves_left > 0 && cell != came_from);
        board == GOAL
            || onward.any(|cell| {
                reaches_goal(swapped(board, blank, cell), blank, moves_left - 1, visits)
            })
    }
    let (mut limit, mut visits) = (0, 0);
    while !reaches_goal(start, blank_of(&start), limit, &mut visits) {
        limit += 2;
    }
    visits
}

fn swapped(mut board: [u8; 9], one: usize, other: usize) -> [u8; 9] {
    board.swap(one, other);
    board
}

#[test]
fn each_check_has_the_counts_with_its_idea_and_without() {
    let (near, far) = (*b"235106784", *b"452761083");
    assert_eq!((bfs::solve(near).0, bfs::solve(far).0), (12, 24));
    assert_check(1, &near, bfs::solve(near).1, queued_without_a_map(near));
    assert_check(2, &far, two_way::solve(far).1, bfs::solve(far).1);
    assert_check(3, &far, a_star::solve(far).1, bfs::solve(far).1);
    assert_check(4, &far, ida_star::solve(far).1, visits_without_an_estimate(far));
}

/// Each sequence of moves is a path of the blank, so they can be counted without a search.
#[test]
fn the_opening_board_has_too_many_sequences_of_moves() {
    let board = *b"547608123";
    let mut paths_to = [0u64; 9];
    paths_to[blank_of(&board)] = 1;
    for _ in 0..two_way::solve(board).0 {
        paths_to = std::array::from_fn(|cell| next_cells(cell).map(|from| paths_to[from]).sum());
    }
    let sequences = grouped(paths_to.iter().sum::<u64>() as usize);
    assert!(PAGE.contains(&format!("{sequences} sequences")), "{sequences}");
}
