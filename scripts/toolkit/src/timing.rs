//! Times several things in turn, so that a busy spell of the machine slows them alike.

use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

/// Does its work once, and says how long that took.
pub type Timed<'a> = Box<dyn Fn() -> io::Result<Duration> + 'a>;

/// The median time of each. One that has used up its `budget` stops after the fewest `rounds`.
pub fn in_turns(
    all: &[Timed],
    rounds: RangeInclusive<usize>,
    budget: Duration,
) -> io::Result<Vec<Duration>> {
    let mut times: Vec<Vec<Duration>> = vec![Vec::new(); all.len()];
    for round in 0..*rounds.end() {
        for (timed, times) in all.iter().zip(&mut times) {
            if round < *rounds.start() || times.iter().sum::<Duration>() < budget {
                times.push(timed()?);
            }
        }
    }
    Ok(times.iter().map(|times| median(times)).collect())
}

/// Zero if there are none.
pub fn median(times: &[Duration]) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted.get(sorted.len() / 2).copied().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;

    #[test]
    fn each_gets_its_median_and_a_slow_one_stops_early() {
        let turns = RefCell::new(String::new());
        let timed = |name: char, times: [u64; 5]| -> Timed {
            let turns = &turns;
            Box::new(move || {
                let done = turns.borrow().matches(name).count();
                turns.borrow_mut().push(name);
                Ok(Duration::from_secs(times[done]))
            })
        };
        let all = [timed('a', [9, 1, 4, 2, 7]), timed('b', [90, 20, 30, 1, 1])];
        let medians = in_turns(&all, 3..=5, Duration::from_secs(100)).unwrap();
        assert_eq!(medians, [4, 30].map(Duration::from_secs));
        assert_eq!(*turns.borrow(), "abababaa");
    }
}
