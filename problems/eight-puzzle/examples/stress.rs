//! Makes and shrinks 8-puzzle inputs for stress.sh.
//!
//! Each format is spelled as its judges spell it. Luogu P1379 and HDU 3567 ask only solvable
//! puzzles, so `luogu` and `pairs` get no others. A judge's promises narrow the inputs further.

#[allow(dead_code)]
#[path = "checker-moves.rs"]
mod checker;
#[allow(dead_code)]
#[path = "textbook.rs"]
mod textbook;

use toolkit::random::Random;
use toolkit::stress::is_promised;

/// A start and a goal, each as nine digits.
pub type Puzzle = (Vec<u8>, Vec<u8>);

pub const USUAL_GOAL: &[u8] = b"123456780";
/// The two boards that are 31 moves from the usual goal.
pub const FARTHEST: [&[u8]; 2] = [b"867254301", b"647850321"];
const JUDGE_PAIRS: usize = 200;

fn main() {
    toolkit::stress::main(generate, shrink)
}

pub fn generate(random: &mut Random, size: usize, format: &str) -> String {
    let (count, size) = match format {
        "steps" | "luogu" => (1, size),
        _ if is_promised("one-board") => (1, size),
        _ if size == 100 && random.percent(5) => (JUDGE_PAIRS, 15),
        _ => (random.sized(size, 1, 3), size),
    };
    text(&(0..count).map(|_| puzzle(random, size, format)).collect::<Vec<Puzzle>>(), format)
}

fn fixed_goal(format: &str) -> Vec<u8> {
    if format == "luogu" { b"123804765" } else { USUAL_GOAL }.to_vec()
}

fn puzzle(random: &mut Random, size: usize, format: &str) -> Puzzle {
    let mut goal = fixed_goal(format);
    if format == "pairs" {
        random.shuffle(&mut goal);
    }
    let moves = if size == 100 { random.between(200, 201) } else { random.sized(size, 0, 60) };
    let mut start = scrambled(random, &goal, moves);
    if size >= 25 && random.percent(40) {
        let (board, moves) = (with_a_sorted_end(random, &goal), random.pick(&[0, 0, 1, 2, 4]));
        start = scrambled(random, &board, moves);
    }
    if format == "steps" || format == "moves" {
        match random.below(100) {
            0..=24 if !is_promised("solvable") => start = with_two_tiles_swapped(&start),
            25..=29 if size == 100 => start = random.pick(&FARTHEST).to_vec(),
            _ => {}
        }
    }
    (start, goal)
}

/// The board after a random walk that never steps straight back.
pub fn scrambled(random: &mut Random, board: &[u8], moves: usize) -> Vec<u8> {
    let (mut before, mut board) = (Vec::new(), board.to_vec());
    for _ in 0..moves {
        let next = ["d", "l", "r", "u"].iter().flat_map(|step| checker::replay(&board, step));
        let next = random.pick(&next.filter(|next| *next != before).collect::<Vec<Vec<u8>>>());
        before = std::mem::replace(&mut board, next);
    }
    board
}

/// A solvable board whose first or last cells are sorted. A Cantor rank carries at such a board, as
/// a count does at 999. So it is here that one wrong factorial gives two boards the same rank.
fn with_a_sorted_end(random: &mut Random, goal: &[u8]) -> Vec<u8> {
    loop {
        let mut board = goal.to_vec();
        random.shuffle(&mut board);
        let count = random.between(4, 8);
        let end = if random.percent(50) { &mut board[..count] } else { &mut board[9 - count..] };
        // Some programs count the blank as 0, and some as 9.
        let blank = random.pick(b"09");
        end.sort_by_key(|&tile| if tile == b'0' { blank } else { tile });
        if random.percent(50) {
            end.reverse();
        }
        if inversions(&board) % 2 == inversions(goal) % 2 {
            return board;
        }
    }
}

fn inversions(board: &[u8]) -> usize {
    let tiles: Vec<u8> = board.iter().copied().filter(|&tile| tile != b'0').collect();
    (0..tiles.len()).map(|at| tiles[..at].iter().filter(|&&tile| tile > tiles[at]).count()).sum()
}

/// One swap turns a solvable board into an unsolvable one.
fn with_two_tiles_swapped(board: &[u8]) -> Vec<u8> {
    board
        .iter()
        .map(|&tile| match tile {
            b'7' => b'8',
            b'8' => b'7',
            other => other,
        })
        .collect()
}

pub fn text(puzzles: &[Puzzle], format: &str) -> String {
    let plain = |board: &[u8]| String::from_utf8_lossy(board).into_owned() + "\n";
    let spaced = |cells: &[u8]| {
        cells.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<String>>().join(" ")
            + "\n"
    };
    let lines = puzzles.iter().map(|(start, goal)| match format {
        "steps" if !is_promised("spaced-with-x") => start.chunks(3).map(spaced).collect(),
        "steps" | "moves" => spaced(start).replace('0', "x"),
        "pairs" => (plain(start) + &plain(goal)).replace('0', "X"),
        _ => plain(start),
    });
    let count = (format == "pairs").then(|| format!("{}\n", puzzles.len()));
    count.into_iter().chain(lines).collect()
}

pub fn puzzles(input: &str, format: &str) -> Vec<Puzzle> {
    let lines: String = input.lines().skip(usize::from(format == "pairs")).collect();
    let digits = lines.replace(['x', 'X'], "0").replace(' ', "").into_bytes();
    match format {
        "pairs" => digits.chunks(18).map(|pair| (pair[..9].to_vec(), pair[9..].to_vec())).collect(),
        _ => digits.chunks(9).map(|start| (start.to_vec(), fixed_goal(format))).collect(),
    }
}

/// Fewer puzzles; or, of the last few, one with a board nearer its goal.
pub fn shrink(input: &str, format: &str) -> Vec<String> {
    let puzzles = puzzles(input, format);
    let replaced =
        |index: usize, new: &[Puzzle]| [&puzzles[..index], new, &puzzles[index + 1..]].concat();
    let mut simpler: Vec<Vec<Puzzle>> = Vec::new();
    if puzzles.len() > 1 {
        let (first, second) = puzzles.split_at(puzzles.len() / 2);
        simpler.extend([first.to_vec(), second.to_vec()]);
        simpler.extend((0..puzzles.len()).map(|index| replaced(index, &[])));
    }
    for (index, puzzle) in puzzles.iter().enumerate().rev().take(3) {
        simpler.extend(
            nearer(puzzle).into_iter().map(|start| replaced(index, &[(start, puzzle.1.clone())])),
        );
    }
    simpler
        .iter()
        .filter(|simpler| **simpler != puzzles)
        .map(|puzzles| text(puzzles, format))
        .collect()
}

/// The boards along the solution, from the goal back; or the plainest unsolvable board.
fn nearer(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let answer = textbook::solve("pairs", &text(std::slice::from_ref(puzzle), "pairs"));
    match answer.lines().nth(1).unwrap_or("") {
        "unsolvable" => vec![with_two_tiles_swapped(&puzzle.1)],
        moves => (1..=moves.len())
            .rev()
            .flat_map(|made| checker::replay(&puzzle.0, &moves[..made]))
            .collect(),
    }
}
