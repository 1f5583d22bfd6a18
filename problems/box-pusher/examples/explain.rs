//! Traces the box-pusher submission for explain.sh.

#[path = "support/moves.rs"]
mod moves;
#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;
#[allow(dead_code)]
#[path = "textbook.rs"]
mod textbook;

use moves::Move;
use std::collections::BTreeSet;
use submission::{Cell, Map, Search, State, Task, FAR};
use toolkit::chart::grouped;
use toolkit::explain::{self, counted, side_by_side, Explanation, Refusal, MOST_CASES};
use toolkit::grid::{Grid, Point, Window};
use toolkit::svg::{Picture, Position, INNER, MARGIN};

const MOST_SIDE: usize = 36;
const MOST_STATES: usize = 10;
const MOST_MOVES: usize = 600;
const MOST_RUNS: usize = 12;
const MOVES_PER_LINE: usize = 75;

fn main() {
    explain::deliver(explain(&submission::read_input()));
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

/// A finished search, and what it did.
struct Trace<'a> {
    search: Search<'a>,
    total: Option<u32>,
    /// The states after the start, in the order in which they left the queue, each with its steps
    /// plus estimate.
    taken: Vec<(State, u32)>,
}

impl Trace<'_> {
    fn of(mut search: Search) -> Trace {
        let (mut taken, mut seen, mut total) = (Vec::new(), BTreeSet::new(), None);
        while total.is_none() {
            match search.do_next_task() {
                Some((sum, Task::Expand(state))) if seen.insert(state) => taken.push((state, sum)),
                Some((sum, Task::Leave)) => total = Some(sum),
                Some(_) => {}
                None => break,
            }
        }
        Trace { search, total, taken }
    }

    /// The start counts as a state, as it does in the lessons and the textbook solution.
    fn states_taken(&self) -> usize {
        1 + self.taken.len()
    }

    /// The map with `o` where a state was taken, and `+` where states were only queued.
    fn reached(&self, view: &View) -> Grid {
        let mut grid = view.ground.clone();
        for at in view.ground.points() {
            if self.search.steps[cell(view.map, at)] != [FAR; 4] {
                grid[at] = b'+';
            }
        }
        grid[point(view.map, view.map.box_start)] = b'o';
        self.taken.iter().for_each(|(state, _)| grid[point(view.map, state.cell)] = b'o');
        grid
    }
}

fn explain_map(map: &Map) -> Explanation {
    let (view, trace) = (View::new(map), Trace::of(Search::new(map)));
    let (search, total, pushes_left) =
        (&trace.search, trace.total, submission::pushes_to_button(map));
    let moves =
        total.map_or(Vec::new(), |total| moves::first_moves(map, search, total, MOST_MOVES));
    // The player's and the box's cells, at first and after each move.
    let mut states = vec![(map.player, map.box_start)];
    for (index, step) in moves.iter().enumerate() {
        let (player, box_cell) = states[index];
        let box_after = if step.is_push { map.next(box_cell, step.direction) } else { box_cell };
        states.push((map.next(player, step.direction), box_after));
    }

    let answer = total.map_or("No Way!".into(), |total| counted(total.into(), "step"));
    let mut shown = Explanation::new(&format!("Box pusher: {answer}"));
    view.window.notice(&view.ground).iter().for_each(|notice| shown.say(notice));
    let mut dead = view.ground.clone();
    for at in view
        .ground
        .points()
        .filter(|&at| view.ground[at] == b'.' && pushes_left[cell(map, at)] == FAR)
    {
        dead[at] = b'!';
    }
    shown.text += &side_by_side(&[
        view.text("map", view.ground.clone(), Some(states[0])),
        view.text("dead cells", dead, None),
    ]);
    shown.print("From a dead cell, marked !, no pushes can bring the box to the button.");
    draw_route(&mut shown.picture, &view, &pushes_left, &states);
    if !trace.taken.is_empty() {
        show_queue(&mut shown, map, &trace);
        show_comparison(&mut shown, &view, &trace);
    }
    match total {
        Some(total) => show_moves(&mut shown, &view, &moves, &states, total),
        None => shown.say(why_none(map, search, &pushes_left)),
    }
    shown
}

fn why_none(map: &Map, search: &Search, pushes_left: &[u32]) -> &'static str {
    if pushes_left[map.box_start] == FAR {
        "The button is out of reach: the box starts on a dead cell."
    } else if search.steps_out == [None; 4] {
        "The door is out of reach: no walk leads to it from any side of the button."
    } else if search.steps[map.button] == [FAR; 4] {
        "The button is out of reach: the player cannot get to the sides of the box that it takes."
    } else {
        "The door is out of reach: the box gets to the button, but then it always bars the way."
    }
}

/// Lines that keep their columns, in both the terminal and the picture.
fn show_lines(shown: &mut Explanation, lines: impl Iterator<Item = String>) {
    for line in lines {
        shown.text += &format!("  {line}\n");
        shown.picture.text((MARGIN, shown.picture.y + 8.0), "mono", &line);
        shown.picture.y += 18.0;
    }
    shown.text.push('\n');
    shown.picture.y += 6.0;
}

fn show_queue(shown: &mut Explanation, map: &Map, Trace { search, taken, .. }: &Trace) {
    shown.say(&format!(
        "A* always takes the state with the least sum of steps made and estimate. The estimate is \
         the pushes to the button, plus {} for the shortest walk out. The first states taken after \
         the start:",
        search.estimate[map.button]
    ));
    let rows = taken.iter().take(MOST_STATES).map(|&(State { cell, last }, sum)| {
        let ((row, column), pushed) = (point(map, cell), ["up", "right", "down", "left"][last]);
        let (steps, estimate) = (search.steps[cell][last], search.estimate[cell]);
        format!(
            "{:>7}  {:>6}  {pushed:<9}  {steps:>5}  {estimate:>8}  {sum:>5}",
            row + 1,
            column + 1
        )
    });
    let head = String::from("box row  column  last push  steps  estimate    sum");
    show_lines(shown, [head].into_iter().chain(rows));
}

/// The same search with an estimate of 0, which is Dijkstra's algorithm, and the textbook's.
fn show_comparison(shown: &mut Explanation, view: &View, trace: &Trace) {
    let View { map, ground, window } = view;
    let mut search = Search::new(map);
    // Only the estimate knows of dead cells, so now the box goes on to any floor, as in lesson 1.
    search.estimate = map.floor.iter().map(|&is_floor| if is_floor { 0 } else { FAR }).collect();
    let blind = Trace::of(search);

    let mut by_textbook = String::from("not run");
    if ground.rows() * ground.columns() <= MOST_SIDE * MOST_SIDE {
        let (mut whole, mut taken) = (ground.clone(), 0);
        (whole[point(map, map.player)], whole[point(map, map.box_start)]) = (b'@', b'x');
        let plain = textbook::Map { cells: whole.0.concat(), columns: whole.columns() };
        textbook::fewest_steps(&plain, &mut taken);
        by_textbook = grouped(taken);
    }
    shown.say("States taken in all, with the start:");
    let counts = [
        (grouped(trace.states_taken()), "A*"),
        (grouped(blind.states_taken()), "the same search with no estimate (Dijkstra)"),
        (by_textbook, "the textbook BFS, over pairs (player, box)"),
    ];
    show_lines(shown, counts.iter().map(|(count, name)| format!("{count:>7}  {name}")));

    let panels = [("A*", trace.reached(view)), ("no estimate", blind.reached(view))];
    shown.say("The box's cells in each search. o: a state was taken there. +: it was only queued.");
    shown.text += &side_by_side(&panels.clone().map(|(name, grid)| view.text(name, grid, None)));

    let picture = &mut shown.picture;
    let (top, half) = (picture.y + 20.0, INNER / 2.0 + 10.0);
    let size = ((half - 20.0) / window.columns.len().max(window.rows.len()) as f64).min(36.0);
    for (left, (name, grid)) in [MARGIN, MARGIN + half].into_iter().zip(panels) {
        picture.text((left, top - 8.0), "bold", name);
        draw_reached(picture, view, &grid, (left, top), size);
    }
    picture.y = top + size * window.rows.len() as f64 + 12.0;
}

fn draw_reached(picture: &mut Picture, view: &View, grid: &Grid, (left, top): Position, size: f64) {
    let pieces = [(view.map.box_start, "ink", "x"), (view.map.button, "blue", "b")];
    for (at, (row, column)) in grid.points().filter_map(|at| Some((at, view.window.locate(at)?))) {
        let (corner, side) = ((left + size * column as f64, top + size * row as f64), size - 1.0);
        let (x, y) = (corner.0 + side / 2.0, corner.1 + side / 2.0);
        picture.rectangle(corner, (side, side), if grid[at] == b'#' { "faint" } else { "pale" });
        if grid[at] == b'o' {
            picture.shaded(corner, (side, side), "orange", 0.5);
        }
        if let Some((_, colour, letter)) = pieces.iter().find(|piece| piece.0 == cell(view.map, at))
        {
            picture.badge((x, y), (size * 0.38).clamp(6.0, 10.0), colour, letter);
        } else if !b"#.".contains(&grid[at]) {
            picture.text((x, y + 3.5), "small middle", &char::from(grid[at]).to_string());
        }
    }
}

fn show_moves(
    shown: &mut Explanation,
    view: &View,
    moves: &[Move],
    states: &[(Cell, Cell)],
    total: u32,
) {
    shown.print("Moves (left, up, right, down; capitals push):");
    shown.picture.note("Moves (capitals push):");
    let letters = |line: &[Move]| line.iter().map(|step| step.letter()).collect();
    show_lines(shown, moves.chunks(MOVES_PER_LINE).map(letters));
    if moves.len() < total as usize {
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

fn draw_route(picture: &mut Picture, view: &View, pushes_left: &[u32], states: &[(Cell, Cell)]) {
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
