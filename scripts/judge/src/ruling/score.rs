//! Adds up a package's scores.

/// How a case has gone.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Mark {
    /// From 0 to 1. It is 1 for AC, and 0 for a case that was not run.
    pub share: f64,
    /// The checker's own number, if it gave one.
    pub points: Option<f64>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Scoring {}

pub struct Scoreboard {
    /// Such as `subtask 2: 0 of 40, as it needs subtask 1`.
    pub subtasks: Vec<String>,
    /// Such as `60`, and `100`.
    pub total: String,
    pub out_of: String,
    pub is_full: bool,
}

impl Scoring {
    /// `marks` has one for each of the package's cases, in their order.
    pub fn add_up(&self, _marks: &[Mark]) -> Scoreboard {
        Scoreboard {
            subtasks: Vec::new(),
            total: String::new(),
            out_of: String::new(),
            is_full: true,
        }
    }
}
