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
    toolkit::bench::main(workloads)
}

fn workloads() -> Vec<Workload> {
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
    vec![
        // The aims are 50 and 25 times the speed of the C++ program that the textbook solution is
        // modelled on. That program takes about 1.5 times as long as the textbook solution.
        Workload::single("box-open", many(0), vec![Target::Speedup(33.0)]),
        Workload::single("box-walls", many(20), vec![Target::Speedup(17.0)]),
        checked("box-large", square(&mut Random::new(1), 200, 20)),
        checked("box-maze", maze(&mut Random::new(1), 256)),
        Workload {
            targets: vec![Target::Seconds(1.0)],
            ..large("box-ring", ring(256), "No Way!\n".into())
        },
    ]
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

/// The slowest kind of map known: one winding ring of rooms, where turning the box back in any room
/// takes a walk round the whole map. The door is behind the button in a dead end, where the box
/// itself bars the way, so there is no answer and the search must try everything.
pub fn ring(side: usize) -> Grid {
    let room = Grid::from_lines(["#..", "...", "..#", "#..", "###"]);
    let lanes = (side - 4) / room.rows();
    let last_row = lanes * room.rows() - 2;
    let mut map = Grid::filled(side, side, |(row, column)| {
        let (lane, row_in_lane) = (row / room.rows(), row % room.rows());
        // Lanes run right and left in turn. Columns 0 and 1 close the ring.
        let along = if lane % 2 == 0 { column.saturating_sub(2) } else { side - 1 - column };
        match column {
            _ if row > last_row => b'#',
            0 => b'.',
            1 if row == 0 || row == last_row => b'.',
            1 => b'#',
            _ if along >= side - 6 || (along < 4 && row_in_lane < 4) => b'.',
            _ => room[(row_in_lane, along % room.columns())],
        }
    });
    (map[(1, 2)], map[(1, 3)]) = (b'@', b'x');
    (last_row + 1..).zip(b".b.d").for_each(|(row, &symbol)| map[(row, 3)] = symbol);
    map
}
