//! Plain data: what a plan is made of, and what can be said of a run.

pub mod case;
pub mod comparison;
pub mod rules;
pub mod scoring;
pub mod settings;
pub mod style;
pub mod verdict;
