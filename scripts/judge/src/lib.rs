//! What the scripts call: it plans a run, runs the programs, and rules on them.

pub mod document;
pub mod error;
pub mod limits;
pub mod plan;
pub mod random;
pub mod ruling;
pub mod text;
