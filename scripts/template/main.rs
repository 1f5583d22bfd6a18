//! The problem, its state and moves, why the method is right, and what it costs.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    io::stdout().write_all(solve(&input).as_bytes())
}

/// Your solution goes here. Until then, the answer is the input.
pub fn solve(input: &str) -> String {
    input.to_string()
}
