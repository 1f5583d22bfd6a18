//! Compares, hears checkers and interactors, diagnoses a crash, and adds up scores.
//!
//! Each decision is a function of plain values, with a table for its test. judge.rs runs the
//! programs, and gathers those values.

pub mod attempt;
pub mod compare;
pub mod crash;
pub mod difference;
pub mod files;
pub mod helper;
pub mod judge;
pub mod score;
pub mod stock;
pub mod styles;
pub mod validator;

mod checker;
mod interactor;
mod probe;
mod reply;
