//! What the scripts call: it plans a run, runs the programs, and rules on them.
//!
//! docs/development.md follows one check through these modules.

pub mod build;
pub mod call;
pub mod document;
pub mod error;
pub mod jobs;
pub mod language;
pub mod limits;
pub mod plan;
pub mod problem;
pub mod process;
pub mod random;
pub mod ruling;
pub mod stress;
pub mod text;

mod fields;
mod zip;
