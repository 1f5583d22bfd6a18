//! The submission against searches that prune nothing.

use crate::bench::stress::{self, text};
use crate::bench::{self, push_oracle};
use crate::{submission, textbook};
use toolkit::grid::Grid;
use toolkit::random::Random;
use toolkit::testing::inputs;

fn answer(input: &str) -> String {
    let mut output = String::new();
    submission::each_map(input.as_bytes(), |map| output += &submission::answer(map)).unwrap();
    output
}

fn assert_agrees(input: &str) {
    assert_eq!(answer(input), textbook::solve(input), "{input}");
}

/// Tries every map with each of `pieces` once and `ground` elsewhere. Returns how many there were.
fn try_every_map(
    cells: &mut Vec<u8>,
    (rows, columns): (usize, usize),
    pieces: &[u8],
    ground: &[u8],
) -> usize {
    let cells_left = rows * columns - cells.len();
    if cells_left == 0 {
        if !cells.contains(&b'd') {
            return 0;
        }
        let map = Grid(cells.chunks(columns).map(<[u8]>::to_vec).collect());
        assert_agrees(&format!("{rows} {columns}\n{}", map.text()));
        return 1;
    }
    let mut count = 0;
    for &symbol in pieces.iter().chain(if cells_left > pieces.len() { ground } else { &[] }) {
        let pieces_left: Vec<u8> =
            pieces.iter().copied().filter(|&piece| piece != symbol).collect();
        cells.push(symbol);
        count += try_every_map(cells, (rows, columns), &pieces_left, ground);
        cells.pop();
    }
    count
}

#[test]
fn every_3_by_4_map_with_one_door() {
    assert_eq!(try_every_map(&mut Vec::new(), (3, 4), b"@xbd", b".#"), 12 * 11 * 10 * 9 * 256);
}

#[test]
fn every_3_by_3_map_with_any_doors() {
    assert_eq!(try_every_map(&mut Vec::new(), (3, 3), b"@xb", b".#d"), 9 * 8 * 7 * (729 - 64));
}

/// The editorial's map: a push, a detour of six steps, three pushes back, and six steps out.
#[test]
fn a_push_may_serve_only_to_open_a_side_passage() {
    assert_eq!(answer("3 6\n##...d\n##.#.#\nb@x..#\n"), format!("{}\n", 1 + 6 + 3 + 6));
}

#[test]
fn generated_maps() {
    inputs(stress::generate, "", 1, 3000).iter().for_each(|input| assert_agrees(input));
}

/// Walls at this density make the most detours and cut-off sides. Some of them become doors.
pub fn cluttered_map(random: &mut Random) -> Grid {
    let (side, walls) = (random.between(5, 9), random.between(10, 30));
    let mut map = bench::square(random, side, walls);
    for wall in map.points() {
        if map[wall] == b'#' && random.percent(5) {
            map[wall] = b'd';
        }
    }
    map
}

#[test]
fn cluttered_maps_with_several_doors() {
    let mut random = Random::new(2);
    for _ in 0..30_000 {
        assert_agrees(&text(&[cluttered_map(&mut random)]));
    }
}

#[test]
fn mazes_and_rings_and_the_benchmarks_oracle() {
    let mut random = Random::new(3);
    for side in 16..32 {
        let mut open_ring = bench::ring(side);
        open_ring[(0, 0)] = b'd';
        for map in [
            bench::maze(&mut random, side),
            bench::square(&mut random, side, 20),
            bench::ring(side),
            open_ring,
        ] {
            let input = text(std::slice::from_ref(&map));
            assert_agrees(&input);
            assert_eq!(push_oracle::answer(&map), answer(&input), "{input}");
        }
    }
}

#[test]
fn the_largest_map() {
    let mut map = Grid::filled(256, 256, |_| b'.');
    (map[(1, 0)], map[(1, 1)], map[(255, 255)], map[(0, 0)]) = (b'@', b'x', b'b', b'd');
    // Push right to the edge, round the corner, push down, and walk from above the button.
    assert_eq!(answer(&text(&[map])), format!("{}\n", 254 + 2 + 254 + (254 + 255)));
}
