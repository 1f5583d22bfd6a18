//! The layers of a two-way search, as a table and as a chart against a one-way search.

use crate::svg::{Picture, INNER, MARGIN};

const CHART_HEIGHT: f64 = 150.0;
const AXIS_WIDTH: f64 = 56.0;

/// The sizes of each side's layers, from its root outwards, and the order in which they grew.
pub struct Layers {
    pub sizes: [Vec<usize>; 2],
    /// The side that grew in each round: 0 for the start's, 1 for the goal's.
    pub turns: Vec<usize>,
}

impl Default for Layers {
    fn default() -> Layers {
        Layers { sizes: [vec![1], vec![1]], turns: Vec::new() }
    }
}

/// `12345` as `12,345`.
pub fn grouped(number: usize) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl Layers {
    pub fn record(&mut self, side: usize, size: usize) {
        self.sizes[side].push(size);
        self.turns.push(side);
    }

    pub fn total(&self) -> usize {
        self.sizes.iter().flatten().sum()
    }

    /// A line for each round, with the frontiers after it. `unfinished` stands in for the size of
    /// a last layer that was not built in full.
    pub fn table(&self, names: [&str; 2], unfinished: Option<&str>) -> String {
        let heads = names.map(|name| format!("{name} frontier"));
        let mut table = format!("round  grows  depths  {:>14}  {:>14}\n", heads[0], heads[1]);
        let mut depths = [0, 0];
        for (round, &side) in (1..).zip(&self.turns) {
            depths[side] += 1;
            let [start, goal] = [0, 1].map(|shown| match unfinished {
                Some(word) if round == self.turns.len() && shown == side => word.into(),
                _ => grouped(self.sizes[shown][depths[shown]]),
            });
            let depths = format!("{}+{}", depths[0], depths[1]);
            table +=
                &format!("{round:>5}  {:<5}  {depths:>6}  {start:>14}  {goal:>14}\n", names[side]);
        }
        table
    }

    /// Bars by distance from the start. The goal's layers count back from the last column.
    pub fn draw(&self, picture: &mut Picture, one_way: &[usize], names: [&str; 2]) {
        let labels =
            ["one-way search".into(), format!("from {}", names[0]), format!("from {}", names[1])];
        for (index, (class, label)) in ["grey", "blue", "hollow"].iter().zip(&labels).enumerate() {
            let x = MARGIN + AXIS_WIDTH + 150.0 * index as f64;
            picture.rectangle((x, picture.y), (12.0, 12.0), class);
            picture.text((x + 18.0, picture.y + 11.0), "", label);
        }
        let (left, base) = (MARGIN + AXIS_WIDTH, picture.y + 26.0 + CHART_HEIGHT);
        let (last, tallest) =
            (self.turns.len(), *self.sizes.iter().flatten().chain(one_way).max().unwrap_or(&1));
        let column = ((INNER - AXIS_WIDTH) / (last + 1) as f64).min(90.0);
        let mut bar = |distance: usize, third: f64, size: usize, class: &str| {
            let height = (CHART_HEIGHT * size as f64 / tallest as f64).max(1.5);
            let x = left + column * (distance as f64 + 0.08 + 0.28 * third);
            let width = column * if class == "grey" { 0.84 } else { 0.28 };
            if size > 0 {
                picture.rectangle((x, base - height), (width, height), class);
            }
        };
        one_way.iter().enumerate().for_each(|(depth, &size)| bar(depth, 0.0, size, "grey"));
        self.sizes[0].iter().enumerate().for_each(|(depth, &size)| bar(depth, 0.45, size, "blue"));
        self.sizes[1]
            .iter()
            .enumerate()
            .for_each(|(depth, &size)| bar(last - depth, 1.55, size, "hollow"));

        let right = left + column * (last + 1) as f64;
        picture.line(&[(left, base - CHART_HEIGHT), (left, base), (right, base)], "thin");
        picture.text((left - 6.0, base - CHART_HEIGHT + 8.0), "small faint end", &grouped(tallest));
        picture.text((left - 6.0, base), "small faint end", "0");
        picture.text((left - 6.0, base + 15.0), "small faint end", "depth");
        for distance in 0..=last {
            let x = left + column * (distance as f64 + 0.5);
            picture.text((x, base + 15.0), "small faint middle", &distance.to_string());
        }
        picture.y = base + 32.0;
    }
}

/// The three orders that docs/bidirectional-search.md compares.
#[derive(Clone, Copy)]
pub enum Order {
    OneWay,
    Alternating,
    SmallerFirst,
}

impl Order {
    /// Whether the start's side grows in this round, counted from 0, given the frontiers' sizes.
    pub fn start_grows(self, round: usize, start: usize, goal: usize) -> bool {
        match self {
            Order::OneWay => true,
            Order::Alternating => round % 2 == 0,
            Order::SmallerFirst => start <= goal,
        }
    }

    /// Prints a row of that table. `search` returns the distance found and the states visited.
    pub fn print_row(name: &str, search: impl Fn(Order) -> (usize, usize)) {
        let results = [Order::OneWay, Order::Alternating, Order::SmallerFirst].map(search);
        let distance = results[0].0;
        assert!(results.iter().all(|result| result.0 == distance), "the orders disagree on {name}");
        println!(
            "| {name} | {distance} | {} |",
            results.map(|result| grouped(result.1)).join(" | ")
        );
    }
}
