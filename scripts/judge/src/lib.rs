//! What the scripts call: it plans a run, runs the programs, and rules on them.
//!
//! These are its layers, from the top. Each imports only those after it, and tests/all/layers.rs holds that.

pub mod commands;

pub mod plan;

pub mod ruling;

pub mod exec;

pub mod model;

pub mod base;
