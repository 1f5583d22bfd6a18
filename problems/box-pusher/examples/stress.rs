//! Makes and shrinks box-pusher inputs for stress.sh.

#[allow(dead_code)]
#[path = "textbook.rs"]
mod textbook;

use toolkit::grid::{Grid, Point};
use toolkit::random::Random;

const JUDGE_SIDE: usize = 20;
const PIECES: &[u8] = b"@xbd";
const TERMINATOR: &str = "0 0\n";

fn main() {
    toolkit::stress::main(generate, shrink)
}

pub fn generate(random: &mut Random, size: usize, _format: &str) -> String {
    // Small maps cost little, and a slightly wrong estimate shows on few of them.
    let most_maps = if size <= 25 { 12 } else { 4 };
    let count = if random.percent(50) { 1 } else { random.between(2, most_maps) };
    let maps: Vec<Grid> = (0..count).map(|_| map(random, size)).collect();
    if random.percent(5) {
        without_terminator(&text(&maps))
    } else {
        text(&maps)
    }
}

fn map(random: &mut Random, size: usize) -> Grid {
    if size >= 15 && random.percent(40) {
        return open_room(random);
    }
    let rows = random.sized(size, 1, JUDGE_SIDE);
    // The four pieces need four cells.
    let fewest_columns = if rows == 1 { 4 } else { 2 };
    let columns = random.sized(size, fewest_columns, JUDGE_SIDE);
    let ground = match random.below(4) {
        0 if rows > 2 => maze_with_loops(random, rows, columns),
        _ => {
            let walls = random.pick(&[0, 10, 20, 30]);
            scattered(random, rows, columns, walls)
        }
    };
    let points: Vec<Point> = ground.points().collect();
    let mut map = with_pieces(random, ground, points);
    if random.percent(50) {
        add_doors(random, &mut map);
    }
    if rows * columns <= 50 && random.percent(60) {
        map = made_longer(random, map);
    } else if rows * columns > 50 && random.percent(40) {
        move_door_beside_button(random, &mut map);
    }
    if random.percent(10) {
        vary_the_floor(random, &mut map);
    }
    if random.percent(50) {
        map.transposed()
    } else {
        map
    }
}

/// A small room in which the box can be pushed any way. Many routes then take nearly the same steps,
/// and a search that takes its states in a slightly wrong order ends on the second best.
fn open_room(random: &mut Random) -> Grid {
    let (rows, columns) = (random.between(4, 8), random.between(4, 8));
    let walls = random.pick(&[0, 0, 10]);
    let ground = scattered(random, rows, columns, walls);
    let points: Vec<Point> = ground.points().collect();
    let mut map = with_pieces(random, ground, points);
    let box_cell = map.find(b'x').expect("the map has a box");
    let inner = (random.between(1, rows - 2), random.between(1, columns - 2));
    (map[box_cell], map[inner]) = (map[inner], map[box_cell]);
    add_doors(random, &mut map);
    map
}

pub fn scattered(random: &mut Random, rows: usize, columns: usize, percent_walls: usize) -> Grid {
    Grid::filled(rows, columns, |_| if random.percent(percent_walls) { b'#' } else { b'.' })
}

pub fn maze_with_loops(random: &mut Random, rows: usize, columns: usize) -> Grid {
    let is_floor = |(row, column): Point| row % 2 == 0 && column % 2 == 0;
    let mut maze = Grid::filled(rows, columns, |point| {
        if is_floor(point) || random.percent(45) {
            b'.'
        } else {
            b'#'
        }
    });
    maze.carve_maze(random, |_| b'.');
    maze
}

/// Puts the four pieces on different ones of `points`.
pub fn with_pieces(random: &mut Random, mut map: Grid, mut points: Vec<Point>) -> Grid {
    random.shuffle(&mut points);
    points.iter().zip(PIECES).for_each(|(&point, &piece)| map[point] = piece);
    map
}

/// With one door, the lengths of all ways out are even, or all are odd. So an A* estimate that is
/// just 1 too high shows only with several.
fn add_doors(random: &mut Random, map: &mut Grid) {
    let points: Vec<Point> = map.points().collect();
    for _ in 0..random.between(1, 4) {
        let point = random.pick(&points);
        if !PIECES.contains(&map[point]) {
            map[point] = b'd';
        }
    }
}

/// Any symbol that is not a wall or a piece is floor.
fn vary_the_floor(random: &mut Random, map: &mut Grid) {
    let floors: Vec<u8> =
        (b'!'..=b'~').filter(|symbol| *symbol != b'#' && !PIECES.contains(symbol)).collect();
    for point in map.points() {
        if map[point] == b'.' {
            map[point] = random.pick(&floors);
        }
    }
}

/// A long last walk to the door hides an A* estimate that is too high, so this makes it short.
fn move_door_beside_button(random: &mut Random, map: &mut Grid) {
    let door: Point = map.find(b'd').expect("the map has a door");
    let button: Point = map.find(b'b').expect("the map has a button");
    if let Some(beside) = map.step(button, random.below(4), 1) {
        (map[door], map[beside]) = (map[beside], map[door]);
    }
}

/// Keeps the swaps of two cells that do not shorten the answer. Chance alone seldom makes a map
/// on which the box must be pushed back, or over the button.
fn made_longer(random: &mut Random, mut map: Grid) -> Grid {
    let steps = |map: &Grid| {
        textbook::solve(&text(std::slice::from_ref(map))).trim().parse::<u32>().unwrap_or(0)
    };
    let (points, mut best): (Vec<Point>, u32) = (map.points().collect(), steps(&map));
    for _ in 0..random.between(10, 150) {
        let (a, b, mut changed) = (random.pick(&points), random.pick(&points), map.clone());
        (changed[a], changed[b]) = (map[b], map[a]);
        let changed_steps = steps(&changed);
        if changed_steps >= best {
            (map, best) = (changed, changed_steps);
        }
    }
    map
}

pub fn text(maps: &[Grid]) -> String {
    let case = |map: &Grid| format!("{} {}\n{}", map.rows(), map.columns(), map.text());
    maps.iter().map(case).collect::<String>() + TERMINATOR
}

fn without_terminator(input: &str) -> String {
    input.strip_suffix(TERMINATOR).unwrap_or(input).to_string()
}

pub fn maps(input: &str) -> Vec<Grid> {
    let lines: Vec<&str> = input.lines().collect();
    let between_headers = lines.split(|line| line.contains(' '));
    between_headers
        .filter(|rows| !rows.is_empty())
        .map(|rows| Grid::from_lines(rows.to_vec()))
        .collect()
}

pub fn shrink(input: &str, _format: &str) -> Vec<String> {
    let maps = maps(input);
    let replaced =
        |index: usize, new: &[Grid]| text(&[&maps[..index], new, &maps[index + 1..]].concat());
    let mut simpler: Vec<String> = Vec::new();
    if maps.len() > 1 {
        simpler.extend((0..maps.len()).map(|index| replaced(index, &[])));
    }
    for (index, map) in maps.iter().enumerate() {
        simpler.extend(simpler_maps(map).into_iter().map(|map| replaced(index, &[map])));
    }
    if !input.ends_with("\n0 0\n") {
        // The missing line may be the cause of the failure. If it is not, it comes back.
        simpler = simpler.iter().map(|input| without_terminator(input)).collect();
        simpler.insert(0, text(&maps));
    }
    simpler
}

fn simpler_maps(map: &Grid) -> Vec<Grid> {
    let mut simpler: Vec<Grid> =
        [8, 4, 2, 1].iter().flat_map(|&count| map.without_bands(count, count)).collect();
    if map.rows() > map.columns() {
        simpler.push(map.transposed());
    }
    // A piece may be all that keeps a row or a column, so try the cuts with it one step aside.
    for from in PIECES.iter().filter_map(|&piece| map.find(piece)) {
        for to in (0..4).filter_map(|direction| map.step(from, direction, 1)) {
            let mut moved = map.clone();
            (moved[from], moved[to]) = (map[to], map[from]);
            let cuts = moved.without_bands(1, 1);
            simpler.extend(
                [from.0, map.rows() + from.1].iter().filter_map(|&cut| cuts.get(cut).cloned()),
            );
        }
    }
    for point in map.points().filter(|&point| !b".@xb".contains(&map[point])) {
        let mut cleared = map.clone();
        cleared[point] = b'.';
        simpler.push(cleared);
    }
    simpler.retain(|map| PIECES.iter().all(|&piece| map.find(piece).is_some()));
    simpler
}
