//! Traces the box-pusher submission for explain.sh.

#[path = "support/moves.rs"]
mod moves;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use moves::Move;
use submission::{Cell, Map, Search, FAR};
use toolkit::explain::{self, counted, side_by_side, Explanation, Refusal, MOST_CASES};
use toolkit::grid::{Grid, Point, Window};
use toolkit::svg::{Picture, Position, INNER, MARGIN};

const MOST_SIDE: usize = 36;
const MOST_MOVES: usize = 600;
const MOST_RUNS: usize = 12;
const MOVES_PER_LINE: usize = 75;

fn main() {
    explain::deliver(
        submission::input::read().map_err(Refusal::from).and_then(|bytes| explain(&bytes)),
    );
}

pub fn explain(bytes: &[u8]) -> Result<Explanation, Refusal> {
    let (mut first_few, mut count) = (Vec::new(), 0);
    submission::each_map(bytes, |map| {
        count += 1;
        first_few.extend((count <= MOST_CASES).then(|| explain_map(map)));
    })?;
    Ok(Explanation::of_cases(first_few, count))
}

/// The map without its border, and the part of it that is shown.
struct View<'a> {
    map: &'a Map,
    ground: Grid,
    window: Window,
}

impl View<'_> {
    fn new(map: &Map) -> View<'_> {
        let (rows, columns) = (map.floor.len() / map.width - 2, map.width - 2);
        let mut ground =
            Grid::filled(rows, columns, |at| if map.floor[cell(map, at)] { b'.' } else { b'#' });
        map.doors.iter().for_each(|&door| ground[point(map, door)] = b'd');
        ground[point(map, map.button)] = b'b';
        let window = Window::around(&ground, point(map, map.box_start), (MOST_SIDE, MOST_SIDE));
        View { map, ground, window }
    }

    fn text(&self, caption: &str, mut grid: Grid, pieces: Option<(Cell, Cell)>) -> String {
        if let Some((player, box_cell)) = pieces {
            grid[point(self.map, player)] = b'@';
            grid[point(self.map, box_cell)] = if box_cell == self.map.button { b'X' } else { b'x' };
        }
        format!("{caption}\n{}", self.window.crop(&grid).text())
    }
}

fn cell(map: &Map, (row, column): Point) -> Cell {
    (row + 1) * map.width + column + 1
}

fn point(map: &Map, cell: Cell) -> Point {
    (cell / map.width - 1, cell % map.width - 1)
}

fn explain_map(map: &Map) -> Explanation {
    let (view, mut search) = (View::new(map), Search::new(map));
    let total = search.fewest_steps();
    let moves =
        total.map_or(Vec::new(), |total| moves::first_moves(map, &search, total, MOST_MOVES));
    // The player's and the box's cells, at first and after each move.
    let mut states = vec![(map.player, map.box_start)];
    for (index, step) in moves.iter().enumerate() {
        let (player, box_cell) = states[index];
        let box_after = if step.is_push { map.next(box_cell, step.direction) } else { box_cell };
        states.push((map.next(player, step.direction), box_after));
    }

    let answer = total.map_or("No Way!".into(), |total| counted(total, "step"));
    let mut shown = Explanation::new(&format!("Box pusher: {answer}"));
    view.window.notice(&view.ground).iter().for_each(|notice| shown.say(notice));
    let mut dead = view.ground.clone();
    for at in view
        .ground
        .points()
        .filter(|&at| view.ground[at] == b'.' && search.pushes_left[cell(map, at)] == FAR)
    {
        dead[at] = b'!';
    }
    shown.text += &side_by_side(&[
        view.text("map", view.ground.clone(), Some(states[0])),
        view.text("dead cells", dead, None),
    ]);
    shown.print("From a dead cell, marked !, no pushes can bring the box to the button.");
    draw(&mut shown.picture, &view, &search.pushes_left, &states);
    match total {
        Some(total) => show_moves(&mut shown, &view, &moves, &states, total),
        None => shown.say(why_none(map, &search)),
    }
    shown
}

fn why_none(map: &Map, search: &Search) -> &'static str {
    if search.pushes_left[map.box_start] == FAR {
        "The button is out of reach: the box starts on a dead cell."
    } else if search.steps[map.button] == [u64::MAX; 4] {
        "The button is out of reach: the player cannot get to the sides of the box that it takes."
    } else if search.steps_out == [None; 4] {
        "The door is out of reach: no walk leads to it from any side of the button."
    } else {
        "The door is out of reach: the box gets to the button, but then it always bars the way."
    }
}

fn show_moves(
    shown: &mut Explanation,
    view: &View,
    moves: &[Move],
    states: &[(Cell, Cell)],
    total: u64,
) {
    shown.print("Moves (left, up, right, down; capitals push):");
    shown.picture.note("Moves (capitals push):");
    for line in moves.chunks(MOVES_PER_LINE) {
        let letters: String = line.iter().map(|step| step.letter()).collect();
        shown.text += &format!("  {letters}\n");
        shown.picture.text((MARGIN, shown.picture.y + 8.0), "mono", &letters);
        shown.picture.y += 18.0;
    }
    shown.text.push('\n');
    if (moves.len() as u64) < total {
        shown.say(&format!("Cut down: these are the first {} of {total} moves.", moves.len()));
    }

    let ends_run = |&index: &usize| {
        moves[index].is_push
            && moves.get(index + 1).map(|next| next.letter()) != Some(moves[index].letter())
    };
    let run_ends: Vec<usize> = (0..moves.len()).filter(ends_run).map(|index| index + 1).collect();
    let after =
        |&made: &usize| view.text(&format!("step {made}"), view.ground.clone(), Some(states[made]));
    shown.print("After each run of pushes (X is the box on the button):");
    shown.text +=
        &side_by_side(&run_ends.iter().take(MOST_RUNS).map(after).collect::<Vec<String>>());
    if run_ends.len() > MOST_RUNS {
        shown.print(&format!("Cut down: these are the first {MOST_RUNS} runs."));
    }
}

fn draw(picture: &mut Picture, view: &View, pushes_left: &[u32], states: &[(Cell, Cell)]) {
    let View { map, ground, window } = view;
    let size = (INNER / window.columns.len().max(window.rows.len()) as f64).min(60.0);
    let numbered = size >= 30.0;
    picture.note(&format!(
        "{}: the fewest pushes to the button, b. \u{d7}: a dead cell, from which the box never gets \
         there. Thick line: the box, x. Dotted line: the player, @, who leaves by the door, d.",
        if numbered { "Numbers" } else { "Fading shade" }
    ));
    let top = picture.y;
    let corner = |at: Point| {
        window
            .locate(at)
            .map(|(row, column)| (MARGIN + size * column as f64, top + size * row as f64))
    };
    let centre =
        |cell: Cell| corner(point(map, cell)).map(|(x, y)| (x + size * 0.6, y + size * 0.62));
    let farthest =
        pushes_left.iter().filter(|&&pushes| pushes != FAR).max().map_or(1, |most| most + 1);

    for (at, (x, y)) in ground.points().filter_map(|at| Some((at, corner(at)?))) {
        let (square, pushes) = ((size - 1.0, size - 1.0), pushes_left[cell(map, at)]);
        picture.rectangle((x, y), square, if ground[at] == b'#' { "faint" } else { "pale" });
        if pushes != FAR {
            picture.shaded(
                (x, y),
                square,
                "blue",
                0.45 - 0.35 * f64::from(pushes) / f64::from(farthest),
            );
        }
        let label = if pushes == FAR { "\u{d7}".into() } else { pushes.to_string() };
        if ground[at] == b'.' && (numbered || pushes == FAR) {
            picture.text((x + 3.0, y + 11.0), "small", &label);
        }
    }
    let trail = |piece: fn(&(Cell, Cell)) -> Cell| {
        states.iter().map(piece).map(centre).collect::<Vec<Option<Position>>>()
    };
    picture.path(&trail(|state| state.1), "route");
    picture.path(&trail(|state| state.0), "dotted");
    let pieces =
        [(map.player, "ink", "@"), (map.box_start, "orange", "x"), (map.button, "blue", "b")];
    for (cell, colour, letter) in
        pieces.into_iter().chain(map.doors.iter().map(|&door| (door, "ink", "d")))
    {
        if let Some(position) = centre(cell) {
            picture.badge(position, (size * 0.38).min(10.0), colour, letter);
        }
    }
    picture.y = top + size * window.rows.len() as f64 + 12.0;
}
