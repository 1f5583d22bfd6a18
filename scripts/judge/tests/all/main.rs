//! Tests of the whole crate: its layers, and its program on small programs and data.

mod disturbed;
mod folder;
mod layers;
mod verdicts;
