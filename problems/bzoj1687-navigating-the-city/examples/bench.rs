//! The city's workloads for bench.sh.

#[allow(dead_code)]
#[path = "stress.rs"]
mod stress;

use toolkit::bench::{Target, Workload};
use toolkit::random::Random;

fn main() {
    toolkit::bench::main(workloads)
}

fn workloads() -> Vec<Workload> {
    vec![
        Workload::single("city-full", corner_to_corner(30, 40), vec![Target::Floors(1.3)]),
        Workload::single("city-large", corner_to_corner(300, 400), vec![Target::Floors(15.0)]),
    ]
}

fn corner_to_corner(rows: usize, columns: usize) -> String {
    let mut map = stress::maze(&mut Random::new(1), rows, columns);
    (map[(0, 0)], map[(2 * rows - 2, 2 * columns - 2)]) = (b'S', b'E');
    stress::text(&map)
}
