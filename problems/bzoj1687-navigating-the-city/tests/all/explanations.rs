use crate::explain::explain;
use crate::ground_truth::drive;
use crate::stress::{self, generate};
use toolkit::grid::Grid;
use toolkit::random::Random;
use toolkit::testing::inputs;

#[test]
fn the_directions_shown_drive_along_the_route_drawn() {
    for input in inputs(generate, "", 3, 300) {
        let mut map = Grid::from_lines(input.lines().skip(1));
        let shown = explain(input.as_bytes()).unwrap().text;
        if shown.contains("Cut down") {
            continue;
        }
        let lines: Vec<&str> = shown.split("\n\n").nth(1).unwrap().lines().collect();
        let beside =
            lines.iter().map(|line| line[map.columns()..].trim()).filter(|run| !run.is_empty());
        let passed = drive(&map, &beside.collect::<Vec<&str>>().join("\n"));
        passed[1..passed.len() - 1].iter().for_each(|&point| map[point] = b'*');
        assert!(
            Grid::from_lines(lines[..map.rows()].iter().map(|line| &line[..map.columns()])) == map,
            "{shown}"
        );
    }
}

#[test]
fn a_large_map_is_cut_down_and_says_so() {
    let mut map = stress::maze(&mut Random::new(1), 200, 200);
    (map[(200, 200)], map[(0, 0)]) = (b'S', b'E');
    let shown = explain(stress::text(&map).as_bytes()).unwrap();
    for text in [shown.text, shown.picture.finish()] {
        assert!(
            text.contains("Cut down: rows 173 to 231 of 399") && text.contains("the first 240 of")
        );
    }
}
