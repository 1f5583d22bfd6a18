//! An oracle for every board at once: a plain breadth-first search from the goal.

use std::collections::HashSet;

/// Each solvable board, as nine digits, with the alphabetically first of its shortest solutions.
pub fn all_solutions(goal: &[u8]) -> Vec<(Vec<u8>, String)> {
    let mut solutions = vec![(goal.to_vec(), String::new())];
    let mut seen = HashSet::from([goal.to_vec()]);
    let mut layer = 0..1;
    while !layer.is_empty() {
        // A move's letter, and where the blank was before it. Taking the letters in order over a
        // whole layer gives each new board its alphabetically first move.
        for (letter, rows, columns) in [('d', -1, 0), ('l', 0, 1), ('r', 0, -1), ('u', 1, 0)] {
            for index in layer.clone() {
                let mut board = solutions[index].0.clone();
                let blank =
                    board.iter().position(|&cell| cell == b'0').expect("a board has a blank");
                let (row, column) = (blank as isize / 3 + rows, blank as isize % 3 + columns);
                if (0..3).contains(&row) && (0..3).contains(&column) {
                    board.swap(blank, (row * 3 + column) as usize);
                    if seen.insert(board.clone()) {
                        solutions.push((board, format!("{letter}{}", solutions[index].1)));
                    }
                }
            }
        }
        layer = layer.end..solutions.len();
    }
    solutions
}
