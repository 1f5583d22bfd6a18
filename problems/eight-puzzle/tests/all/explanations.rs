use crate::explain::explain;
use crate::stress::{generate, puzzles, text};
use crate::{checker, textbook};
use toolkit::testing::inputs;

/// The boards in a strip, as nine digits each.
fn boards(strip: &str) -> Vec<Vec<u8>> {
    let mut boards = Vec::new();
    for band in strip.split("\n\n").filter(|band| !band.trim().is_empty()) {
        let rows: Vec<Vec<u8>> = band
            .lines()
            .skip(1)
            .take(3)
            .map(|row| row.replace('.', "0").replace(' ', "").into_bytes())
            .collect();
        boards.extend(
            (0..rows[0].len())
                .step_by(3)
                .map(|at| rows.iter().flat_map(|row| row[at..at + 3].to_vec()).collect()),
        );
    }
    boards
}

#[test]
fn the_moves_and_boards_shown_replay() {
    for input in inputs(generate, "pairs", 1, 200) {
        let puzzle = &puzzles(&input, "pairs")[..1];
        let (input, (start, goal)) = (text(puzzle, "pairs"), &puzzle[0]);
        let shown = explain("pairs", input.as_bytes()).unwrap().text;
        let (moves, strip) =
            shown.split("Moves of the blank: ").nth(1).unwrap().split_once("\n\n").unwrap();
        let moves = moves.replace("none", "");
        assert_eq!(Some(moves.as_str()), textbook::solve("pairs", &input).lines().nth(1));
        let along: Vec<Vec<u8>> =
            (0..=moves.len()).map(|made| checker::replay(start, &moves[..made]).unwrap()).collect();
        assert_eq!(along.last(), Some(goal));
        assert_eq!(boards(strip), along);
        assert_eq!(strip.matches("^meet").count(), 1);
    }
}

#[test]
fn the_one_way_count_is_the_published_one() {
    // 1 + 2 + 4 + 8 + 16 boards lie within four moves of a board with its blank in a corner.
    let shown = explain("steps", b"130425786").unwrap().text.replace('\n', " ");
    assert!(shown.contains("same depth visits 31."), "{shown}");
}

#[test]
fn an_unsolvable_board_gets_its_inversions() {
    let shown = explain("steps", b"231456780 123804765").unwrap().text;
    assert!(shown.contains("Inversions: 2 in the start, 7 in the goal"), "{shown}");
}

#[test]
fn many_boards_are_cut_down() {
    let shown = explain("moves", "1234567x8\n".repeat(9).as_bytes()).unwrap();
    assert!(shown.text.contains("Case 5.") && shown.text.contains("the first 5 of 9 cases"));
    assert!(shown.picture.finish().contains("the first of 9 cases"));
}
