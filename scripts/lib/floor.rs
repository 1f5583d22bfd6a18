//! The floor of the benchmark: what it costs to start and end a Rust program.

fn main() {}
