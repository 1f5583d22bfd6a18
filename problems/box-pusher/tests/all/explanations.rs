use crate::bench::{self, stress};
use crate::explain::explain;
use crate::textbook;
use toolkit::grid::Grid;
use toolkit::random::Random;
use toolkit::testing::inputs;

fn shown(map: &Grid) -> String {
    explain(stress::text(std::slice::from_ref(map)).as_bytes()).unwrap().text
}

fn moves_in(shown: &str) -> String {
    shown
        .split("capitals push):\n\n")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap()
        .split_whitespace()
        .collect()
}

/// Plays the moves by the rules, and says whether they end by leaving.
fn leaves(map: &Grid, moves: &str) -> bool {
    let (mut player, mut box_at) = (map.find(b'@').unwrap(), map.find(b'x').unwrap());
    for letter in moves.chars() {
        assert_ne!(map[player], b'd', "a move after leaving");
        let direction = "urdl".find(letter.to_ascii_lowercase()).unwrap();
        player = map.step(player, direction, 1).unwrap();
        assert_eq!(player == box_at, letter.is_uppercase());
        if player == box_at {
            box_at = map.step(box_at, direction, 1).unwrap();
        }
        assert!(map[player] != b'#' && !b"#d".contains(&map[box_at]));
    }
    map[player] == b'd' && map[box_at] == b'b'
}

#[test]
fn each_move_list_shown_replays_in_the_fewest_steps() {
    let mut replayed = 0;
    for map in inputs(stress::generate, "", 2, 1000).iter().flat_map(|input| stress::maps(input)) {
        match textbook::solve(&stress::text(std::slice::from_ref(&map))).trim().parse::<usize>() {
            Err(_) => assert!(shown(&map).contains("is out of reach")),
            Ok(steps) => {
                let moves = moves_in(&shown(&map));
                assert!(leaves(&map, &moves) && moves.len() == steps, "{}{moves}", map.text());
                replayed += 1;
            }
        }
    }
    assert!(replayed > 500, "{replayed}");
}

#[test]
fn no_way_names_what_is_out_of_reach() {
    for (row, what) in
        [("x.b@d", "button"), ("#.xb@d", "button"), ("@xb.#d", "door"), ("@xb.d", "door")]
    {
        assert!(
            shown(&Grid::from_lines([row])).contains(&format!("The {what} is out of reach")),
            "{row}"
        );
    }
}

#[test]
fn dead_cells_and_runs_of_pushes_are_drawn() {
    let shown = shown(&Grid::from_lines(["....", "@x.b", "d..."]));
    assert!(shown.contains("....         !!!!\n@x.b         !..b\nd...         d!!!"), "{shown}");
    assert!(shown.contains("step 2\n....\n..@X\nd..."), "{shown}");
}

/// The numbers on each line of the table that follows `heading`.
fn table(shown: &str, heading: &str) -> Vec<Vec<usize>> {
    let lines = shown.split(heading).nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let numbers = |line: &str| line.replace(',', "").split(' ').flat_map(str::parse).collect();
    lines.map(numbers).collect()
}

#[test]
fn the_searches_are_counted_and_drawn() {
    // A* takes the start, pushes right and leaves, in 5. With no estimate, four more states come
    // before that: a push up at 1, a push each way along the top at 4, and a second push right at 4.
    let open = shown(&Grid::from_lines(["......", "..xb..", "..@d.."]));
    assert_eq!(table(&open, "sum\n"), [[2, 4, 3, 2, 5]]);
    assert_eq!(table(&open, "with the start:\n\n")[..2], [[2], [6]]);
    assert!(open.contains("\n......        +ooo+.\n.+oo+.        .+ooo+\n"), "{open}");
    // The textbook takes the start, the push, and the step back.
    assert_eq!(table(&shown(&Grid::from_lines(["d@xb"])), "with the start:\n\n"), [[2], [2], [3]]);
}

/// Of the four states that the lessons' page draws, Dijkstra takes all, and A* all but one.
#[test]
fn the_lessons_traced_map_has_the_lessons_counts() {
    let shown = shown(&Grid::from_lines(["@...", ".x.d", "##b."]));
    assert_eq!(table(&shown, "with the start:\n\n")[..2], [[3], [4]]);
}

#[test]
fn sums_never_fall_or_pass_the_answer() {
    let mut tables = 0;
    for map in inputs(stress::generate, "", 4, 500).iter().flat_map(|input| stress::maps(input)) {
        if let Ok(answer) =
            textbook::solve(&stress::text(std::slice::from_ref(&map))).trim().parse()
        {
            let (shown, mut last_sum) = (shown(&map), 0);
            for row in table(&shown, "sum\n") {
                assert!(
                    row[2] + row[3] == row[4] && (last_sum..=answer).contains(&row[4]),
                    "{shown}"
                );
                last_sum = row[4];
            }
            let counts = table(&shown, "with the start:\n\n");
            assert!(counts[0] <= counts[1] && counts[1] <= counts[2], "{shown}");
            tables += 1;
        }
    }
    assert!(tables > 250, "{tables}");
}

#[test]
fn a_large_map_is_cut_down_and_says_so() {
    let map = bench::maze(&mut Random::new(1), 256);
    let shown = shown(&map);
    assert!(
        shown.contains("Cut down: rows 1 to 36 of 256") && shown.contains("the first 600 of"),
        "{shown}"
    );
    assert!(shown.contains("not run  the textbook BFS"), "{shown}");
    assert!(!leaves(&map, &moves_in(&shown)));
}
