//! An oracle for maps too large for the textbook solution: Dijkstra's algorithm over the player's
//! and the box's places after each push, with a plain search for every walk and no pruning.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use toolkit::grid::{Grid, Point};

pub fn answer(map: &Grid) -> String {
    let find = |piece: u8| map.find(piece).expect("the map has every piece");
    let doors: Vec<Point> = map.points().filter(|&point| map[point] == b'd').collect();
    let mut queue = BinaryHeap::from([Reverse((0, find(b'@'), find(b'x')))]);
    let mut settled: HashSet<(Point, Point)> = HashSet::new();
    while let Some(Reverse((steps, player, box_at))) = queue.pop() {
        if map[player] == b'd' {
            return format!("{steps}\n");
        }
        if !settled.insert((player, box_at)) {
            continue;
        }
        for direction in 0..4 {
            let floor = |turn: usize| {
                map.step(box_at, (direction + turn) % 4, 1)
                    .filter(|&point| !b"#d".contains(&map[point]))
            };
            if let (Some(target), Some(stand)) = (floor(0), floor(2)) {
                let walked = walk(map, player, box_at, &[stand]);
                queue.extend(
                    walked.map(|(walked, _)| Reverse((steps + walked + 1, box_at, target))),
                );
            }
        }
        if map[box_at] == b'b' {
            let walked = walk(map, player, box_at, &doors);
            queue.extend(walked.map(|(walked, door)| Reverse((steps + walked, door, box_at))));
        }
    }
    String::from("No Way!\n")
}

/// The steps to the nearest of `targets`, and which one that is.
fn walk(map: &Grid, from: Point, box_at: Point, targets: &[Point]) -> Option<(u64, Point)> {
    let index = |(row, column): Point| row * map.columns() + column;
    let mut seen = vec![false; map.rows() * map.columns()];
    seen[index(box_at)] = true;
    let mut queue = VecDeque::from([(0, from)]);
    while let Some((steps, here)) = queue.pop_front() {
        if targets.contains(&here) {
            return Some((steps, here));
        }
        if !b"#d".contains(&map[here]) && !std::mem::replace(&mut seen[index(here)], true) {
            queue.extend(
                (0..4).filter_map(|direction| Some((steps + 1, map.step(here, direction, 1)?))),
            );
        }
    }
    None
}
