//! Traces the city submission for explain.sh.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod submission;

use submission::{City, UNREACHED};
use toolkit::explain::{self, columns, counted, Explanation, Refusal};
use toolkit::grid::{Grid, Point, Window};
use toolkit::svg::{Picture, Position, INNER, MARGIN};

/// The characters of the judge's largest map.
const MOST_SHOWN: Point = (59, 79);
const MOST_RUNS: usize = 240;
/// The rows of `.` that the submission puts above and below the map.
const BORDER_ROWS: usize = 2;

fn main() {
    explain::deliver(explain(&submission::read_input()));
}

pub fn explain(bytes: &[u8]) -> Result<Explanation, Refusal> {
    let city = submission::parse(bytes)?;
    let distance = submission::distances(&city);
    let headings = submission::route(&city, &distance)?;
    let bordered: Vec<&[u8]> = city.map.chunks(city.width).collect();
    let rows = bordered[BORDER_ROWS..bordered.len() - BORDER_ROWS].iter();
    let map = Grid(rows.map(|row| row[..city.width - 1].to_vec()).collect());
    let route = route_points(&map, &headings);
    // An odd centre keeps the window's corners on intersections.
    let window = Window::around(&map, (route[0].0 + 1, route[0].1 + 1), MOST_SHOWN);

    let mut shown = Explanation::new(&format!(
        "Navigating the City: {}",
        counted(headings.len() as u64, "block")
    ));
    window.notice(&map).iter().for_each(|notice| shown.say(notice));
    let mut marked = map.clone();
    route[1..route.len() - 1].iter().for_each(|&point| marked[point] = b'*');
    let all_directions = submission::directions(&headings);
    let runs: Vec<&str> = all_directions.split_inclusive('\n').collect();
    let directions = runs[..runs.len().min(MOST_RUNS)].concat();
    shown.text +=
        &(columns(&[window.crop(&marked).text(), directions.clone()], window.columns.len() + 4)
            + "\n");

    draw(&mut shown.picture, &city, &map, &window, &distance, &route);
    let one_line: Vec<String> = directions.lines().map(|run| run.replace(' ', "\u{a0}")).collect();
    shown.picture.note(&format!("Directions: {}", one_line.join(", ")));
    if runs.len() > MOST_RUNS {
        shown.say(&format!(
            "Cut down: these are the first {MOST_RUNS} of {} directions.",
            runs.len()
        ));
    }
    let reached = distance.iter().filter(|&&blocks| blocks != UNREACHED).count();
    shown.print(&format!(
        "* marks the route. The search reached {reached} intersections before it stopped."
    ));
    Ok(shown)
}

/// Every character of the map on the route, from S to E.
fn route_points(map: &Grid, headings: &[char]) -> Vec<Point> {
    let mut points: Vec<Point> = map.find(b'S').into_iter().collect();
    for direction in headings.iter().filter_map(|&heading| "NESW".find(heading)) {
        let from = points[points.len() - 1];
        points.extend((1..=2).filter_map(|steps| map.step(from, direction, steps)));
    }
    points
}

fn draw(
    picture: &mut Picture,
    city: &City,
    map: &Grid,
    window: &Window,
    distance: &[u32],
    route: &[Point],
) {
    let block = (INNER / (window.columns.len().max(window.rows.len()) / 2 + 1) as f64).min(80.0);
    let numbered = block >= 40.0;
    picture.note(&format!(
        "The search spreads from S in waves. {} Thick line: the route.",
        if numbered { "Numbers: blocks from S." } else { "The shade fades with distance." }
    ));
    let top = picture.y;
    let centre = |point: Point| {
        let half_blocks = |index: usize| block / 2.0 * (index + 1) as f64;
        window
            .locate(point)
            .map(|(row, column)| (MARGIN + half_blocks(column), top + half_blocks(row)))
    };
    let in_view: Vec<(Point, Position)> =
        map.points().filter_map(|point| Some((point, centre(point)?))).collect();
    let blocks_to = |(row, column): Point| {
        Some(distance[(row + BORDER_ROWS) * city.width + column])
            .filter(|&blocks| blocks != UNREACHED)
    };
    let farthest = in_view.iter().filter_map(|&(point, _)| blocks_to(point)).max().unwrap_or(0) + 1;

    for &(point, (x, y)) in in_view.iter().filter(|(point, _)| b"+SE".contains(&map[*point])) {
        let (corner, square) = ((x - block / 2.0, y - block / 2.0), (block - 1.0, block - 1.0));
        picture.rectangle(corner, square, "pale");
        if let Some(blocks) = blocks_to(point) {
            picture.shaded(
                corner,
                square,
                "blue",
                0.5 - 0.42 * f64::from(blocks) / f64::from(farthest),
            );
            if numbered {
                picture.text((corner.0 + 3.0, corner.1 + 12.0), "small", &blocks.to_string());
            }
        }
    }
    for &(point, (x, y)) in &in_view {
        match map[point] {
            b'-' => picture.line(&[(x - block / 2.0, y), (x + block / 2.0, y)], "thin"),
            b'|' => picture.line(&[(x, y - block / 2.0), (x, y + block / 2.0)], "thin"),
            _ => {}
        }
    }
    picture.path(
        &route.iter().step_by(2).map(|&point| centre(point)).collect::<Vec<Option<Position>>>(),
        "route",
    );
    for (end, letter) in [(route[0], "S"), (route[route.len() - 1], "E")] {
        centre(end).into_iter().for_each(|position| picture.badge(position, 9.0, "ink", letter));
    }
    picture.y = top + block * (window.rows.len() / 2 + 1) as f64 + 12.0;
}
