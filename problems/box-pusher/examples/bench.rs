//! The box pusher's workloads for bench.sh.

#[path = "support/push_oracle.rs"]
pub mod push_oracle;
#[allow(dead_code)]
#[path = "stress.rs"]
pub mod stress;

use stress::{maze_with_loops, scattered, text, with_pieces};
use toolkit::bench::{Case, Target, Workload};
use toolkit::grid::{Grid, Point};
use toolkit::random::Random;

fn main() {
    let many = |walls: usize| {
        let mut random = Random::new(1);
        text(&(0..1000).map(|_| square(&mut random, 20, walls)).collect::<Vec<Grid>>())
    };
    let large = |name: &'static str, map: Grid, expected: String| Workload {
        name,
        argument: None,
        cases: vec![Case { input: text(&[map]), expected: Some(expected) }],
        targets: vec![Target::Seconds(0.5), Target::Mib(32.0)],
    };
    let checked =
        |name: &'static str, map: Grid| large(name, map.clone(), push_oracle::answer(&map));
    toolkit::bench::main(vec![
        Workload::single("box-open", many(0), vec![Target::Speedup(50.0)]),
        Workload::single("box-walls", many(20), vec![Target::Speedup(25.0)]),
        checked("box-large", square(&mut Random::new(1), 200, 20)),
        checked("box-maze", maze(&mut Random::new(1), 256)),
        large("box-ring", ring(256), "No Way!\n".into()),
    ])
}

/// Scattered walls, with the pieces off the border.
pub fn square(random: &mut Random, side: usize, percent_walls: usize) -> Grid {
    let ground = scattered(random, side, side, percent_walls);
    let is_inner = |&(row, column): &Point| row.min(column) > 0 && row.max(column) < side - 1;
    let inner = ground.points().filter(is_inner).collect();
    with_pieces(random, ground, inner)
}

/// A maze to be crossed from corner to corner.
pub fn maze(random: &mut Random, side: usize) -> Grid {
    let mut map = maze_with_loops(random, side, side);
    for point in
        map.points().filter(|&(row, column)| row.max(column) < 6 || row.min(column) >= side - 6)
    {
        map[point] = b'.';
    }
    (map[(0, 0)], map[(2, 2)], map[(side - 3, side - 3)], map[(0, 4)]) = (b'@', b'x', b'b', b'd');
    map
}

/// One winding ring of small rooms, so that turning the box back at any doorway takes a walk round
/// the whole map. The door is behind the button in a dead end, where the box itself bars the way:
/// there is no answer, and the search must try everything.
pub fn ring(side: usize) -> Grid {
    let lanes = (side - 4) / 3;
    let is_floor = |(row, column): Point| {
        let lane = row / 3;
        let (at_left, at_right) = ((2..6).contains(&column), column >= side - 4);
        match (row % 3, column) {
            _ if row >= 3 * lanes - 1 => false,
            (_, 0) => true,
            (part, 1) => part == 1 && (lane == 0 || lane == lanes - 1),
            (0, _) => column % 3 != 0 || at_left || at_right,
            (1, _) => true,
            _ => [at_right, at_left][lane % 2],
        }
    };
    let mut map = Grid::filled(side, side, |point| if is_floor(point) { b'.' } else { b'#' });
    (map[(1, 2)], map[(1, 3)]) = (b'@', b'x');
    (3 * lanes - 1..).zip(b".b.d").for_each(|(row, &symbol)| map[(row, 10)] = symbol);
    map
}
