//! Where the inputs come from: a problem's own Rust functions, or any program.

use crate::base::error::failure;
use crate::base::text::cleaned;
use crate::exec::program::Program;
use crate::ruling::crash::{fault_of_run, standard_error};
use crate::ruling::helper::Helpers;
use std::io;

/// A program's SIZE rises from 0 to 100 over the runs, and starts again after this many.
const RUNS_PER_RISE: u64 = 1000;
/// Each `--seed` owns this many of a program's seeds.
const SEEDS_PER_SEED: u64 = 1_000_000;

/// What a problem's stress.rs offers.
pub trait Functions {
    /// It is called first, with the promises of the chosen judge.
    fn prepare(&self, promises: &[String]);
    fn generate(&self, seed: u64, number: u64, format: &str) -> String;
    fn shrink(&self, input: &str, format: &str) -> Vec<String>;
}

pub enum Inputs<'a> {
    /// With the format.
    Functions(&'a dyn Functions, &'a str),
    Program(Program),
}

pub fn size(run: u64, runs: u64) -> u64 {
    let rise = runs.clamp(2, RUNS_PER_RISE);
    (run - 1) % rise * 100 / (rise - 1)
}

impl Inputs<'_> {
    /// Only a program takes the size: functions derive theirs from the number.
    pub fn input(
        &self,
        helpers: Helpers,
        seed: u64,
        number: u64,
        size: u64,
    ) -> io::Result<Vec<u8>> {
        let program = match self {
            Inputs::Program(program) => program,
            Inputs::Functions(functions, format) => {
                return Ok(functions.generate(seed, number, format).into_bytes())
            }
        };
        // 1, 2, 3 … for the default seed, and always within an `int`.
        let seed = seed.wrapping_sub(1).wrapping_mul(SEEDS_PER_SEED).wrapping_add(number);
        let seed = seed % i32::MAX as u64;
        let mut command = program.command(helpers.limits);
        command.arg(seed.to_string()).env("SIZE", size.to_string());
        let run = helpers.run(command, b"")?;
        let fault = match fault_of_run(&run, helpers.limits) {
            Some(fault) => fault.reason,
            None if !run.stdout.is_empty() => return Ok(cleaned(&run.stdout, true).into_owned()),
            None => match helpers.runner.files_in_work().unwrap_or_default().first() {
                Some(file) => format!("it wrote the file {file}, but must print the input"),
                None => return Ok(Vec::new()),
            },
        };
        let stderr = standard_error(&run.stderr, 10, 4);
        Err(failure(format!(
            "the generator failed with seed {seed} and SIZE={size}: {fault}\n{stderr}"
        )))
    }
}
