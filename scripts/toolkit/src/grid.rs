//! Rectangular maps of ASCII symbols, for generators, shrinkers and pictures.

use crate::random::Random;
use std::ops::{Index, IndexMut, Range};

/// A row and a column.
pub type Point = (usize, usize);

#[derive(Clone, PartialEq)]
pub struct Grid(pub Vec<Vec<u8>>);

// The library is built without optimisation, so that a first run is quick. `#[inline]` has these
// compiled with the tool that calls them, which is optimised.
impl Grid {
    pub fn filled(rows: usize, columns: usize, mut symbol: impl FnMut(Point) -> u8) -> Grid {
        Grid(
            (0..rows)
                .map(|row| (0..columns).map(|column| symbol((row, column))).collect())
                .collect(),
        )
    }

    pub fn from_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> Grid {
        Grid(lines.into_iter().map(Vec::from).collect())
    }

    #[inline]
    pub fn rows(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn columns(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }

    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let columns = self.columns();
        (0..self.rows()).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    #[inline]
    pub fn find(&self, symbol: u8) -> Option<Point> {
        self.points().find(|&point| self[point] == symbol)
    }

    /// The point `distance` steps up (0), right (1), down (2) or left (3), if it is on the grid.
    #[inline]
    pub fn step(&self, (row, column): Point, direction: usize, distance: usize) -> Option<Point> {
        let point = match direction {
            0 => (row.checked_sub(distance)?, column),
            1 => (row, column + distance),
            2 => (row + distance, column),
            _ => (row, column.checked_sub(distance)?),
        };
        (point.0 < self.rows() && point.1 < self.columns()).then_some(point)
    }

    #[inline]
    pub fn transposed(&self) -> Grid {
        Grid::filled(self.columns(), self.rows(), |(row, column)| self[(column, row)])
    }

    /// Every way to cut out `count` neighbouring rows, or columns, from a multiple of `stride`.
    #[inline]
    pub fn without_bands(&self, count: usize, stride: usize) -> Vec<Grid> {
        let without_rows = |grid: &Grid| -> Vec<Grid> {
            let firsts = (0..=grid.rows()).step_by(stride);
            let fitting =
                firsts.filter(|first| first + count <= grid.rows() && count < grid.rows());
            fitting
                .map(|first| Grid([&grid.0[..first], &grid.0[first + count..]].concat()))
                .collect()
        };
        let mut grids = without_rows(self);
        grids.extend(without_rows(&self.transposed()).iter().map(Grid::transposed));
        grids
    }

    #[inline]
    pub fn text(&self) -> String {
        self.0.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect()
    }

    /// Joins the points whose row and column are both even into one tree of long, winding paths.
    /// `open` gets each point that lies between two joined ones.
    pub fn carve_maze(&mut self, random: &mut Random, open: impl Fn(Point) -> u8) {
        let mut seen = Grid::filled(self.rows(), self.columns(), |point| u8::from(point == (0, 0)));
        let mut trail = vec![(0, 0)];
        while let Some(&here) = trail.last() {
            let near = (0..4).filter_map(|direction| self.step(here, direction, 2));
            let fresh: Vec<Point> = near.filter(|&point| seen[point] == 0).collect();
            if fresh.is_empty() {
                trail.pop();
                continue;
            }
            let next = random.pick(&fresh);
            let between = ((here.0 + next.0) / 2, (here.1 + next.1) / 2);
            (self[between], seen[next]) = (open(between), 1);
            trail.push(next);
        }
    }
}

impl Index<Point> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, (row, column): Point) -> &u8 {
        &self.0[row][column]
    }
}

impl IndexMut<Point> for Grid {
    #[inline]
    fn index_mut(&mut self, (row, column): Point) -> &mut u8 {
        &mut self.0[row][column]
    }
}

/// The part of a grid that a view shows.
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    /// At most `size` rows and columns of the grid, around `centre`.
    pub fn around(grid: &Grid, centre: Point, size: Point) -> Window {
        let span = |centre: usize, most: usize, all: usize| {
            let first = centre.saturating_sub(most / 2).min(all.saturating_sub(most));
            first..all.min(first + most)
        };
        Window {
            rows: span(centre.0, size.0, grid.rows()),
            columns: span(centre.1, size.1, grid.columns()),
        }
    }

    pub fn crop(&self, grid: &Grid) -> Grid {
        Grid(
            grid.0[self.rows.clone()]
                .iter()
                .map(|row| row[self.columns.clone()].to_vec())
                .collect(),
        )
    }

    /// Where a point of the grid lies in the window, if it does.
    pub fn locate(&self, (row, column): Point) -> Option<Point> {
        (self.rows.contains(&row) && self.columns.contains(&column))
            .then(|| (row - self.rows.start, column - self.columns.start))
    }

    /// A sentence that says what is shown, unless that is the whole grid.
    pub fn notice(&self, grid: &Grid) -> Option<String> {
        let Window { rows, columns } = self;
        (rows.len() < grid.rows() || columns.len() < grid.columns()).then(|| {
            format!(
                "Cut down: rows {} to {} of {}, and columns {} to {} of {}.",
                rows.start + 1,
                rows.end,
                grid.rows(),
                columns.start + 1,
                columns.end,
                grid.columns()
            )
        })
    }
}
