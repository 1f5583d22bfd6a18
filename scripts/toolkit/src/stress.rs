//! Lets a problem's `examples/stress.rs` give stress.sh its inputs, and shrink them.

use crate::random::Random;
use judge::commands::call::Call;
use judge::commands::stress;
use judge::commands::stress::inputs::Functions;
use std::cell::RefCell;

/// Makes an input that is legal at the judge, given a size from 0 to 100 and the format's name.
pub type Generate = fn(&mut Random, usize, &str) -> String;
/// Lists legal inputs that are simpler than the given one in that format, the boldest first.
pub type Shrink = fn(&str, &str) -> Vec<String>;

thread_local! {
    static PROMISES: RefCell<Vec<String>> = RefCell::default();
}

pub fn main(generate: Generate, shrink: Shrink) -> ! {
    let functions = Pair { generate, shrink };
    judge::base::error::exit(
        Call::of_this_tool().and_then(|call| stress::test(&call, Some(&functions))),
    )
}

/// Input number `run` of a seed. The first few hundred grow slowly; then all sizes are mixed.
pub fn input(generate: Generate, format: &str, seed: u64, run: u64) -> String {
    let mut random = Random::new(Random::new(seed).next_u64() ^ run);
    let size = random.pick(&[10, 15, 20, 25, 50, 100]).min(run / 3);
    generate(&mut random, size as usize, format)
}

/// Whether the chosen judge lists this among its `promises`. Inputs that break a promise are
/// dropped anyway, so a generator need only ask about those that it would never keep by chance.
pub fn is_promised(promise: &str) -> bool {
    PROMISES.with(|promises| promises.borrow().iter().any(|listed| listed == promise))
}

struct Pair {
    generate: Generate,
    shrink: Shrink,
}

impl Functions for Pair {
    fn prepare(&self, promises: &[String]) {
        PROMISES.with(|known| known.replace(promises.into()));
    }

    fn generate(&self, seed: u64, number: u64, format: &str) -> String {
        input(self.generate, format, seed, number)
    }

    fn shrink(&self, input: &str, format: &str) -> Vec<String> {
        (self.shrink)(input, format)
    }
}
