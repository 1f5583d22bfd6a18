//! The string transform's workloads for bench.sh.

#[allow(dead_code)]
#[path = "stress.rs"]
mod stress;
#[allow(dead_code)]
#[path = "textbook.rs"]
mod textbook;

use std::fs;
use std::path::Path;
use stress::{text, word, JUDGE_LETTERS, JUDGE_RULES};
use toolkit::bench::{Case, Target, Workload};
use toolkit::random::Random;

/// Like the heaviest cases that judges use: short, overlapping rules, and no answer to stop at.
const JUDGE_LIKE: &str = "aaaabaaa bbbbbbbb\naa ba\nab bb\nba aab\naaa bba\nbab aab\naa abb\n";

fn main() {
    toolkit::bench::main(workloads)
}

fn workloads() -> Vec<Workload> {
    let mixed = (1..=1000).map(|seed| mixed(&mut Random::new(seed)));
    let mixed = mixed.map(|input| Case { expected: answer_if_narrow(&input), input });
    let set = |name: &'static str, cases: Vec<Case>, percent: f64| Workload {
        name,
        argument: None,
        cases,
        targets: vec![Target::PercentInLimits(percent)],
    };
    vec![
        Workload::single("string-judge-like", JUDGE_LIKE.into(), vec![Target::Floors(2.0)]),
        set("string-hard", stored_cases(Path::new("hard-cases")), 100.0),
        set("string-mixed", mixed.collect(), 99.0),
    ]
}

/// An anagram for a target, and rules of mixed lengths, half the time with their inverses.
fn mixed(random: &mut Random) -> String {
    let alphabet = random.pick(&["ab", "abc"]);
    let side = |random: &mut Random| {
        let longest = random.pick(&[1, 1, 2, 4, 10, 20]);
        let length = random.between(1, longest);
        word(random, alphabet, length)
    };
    let mut rules: Vec<String> = (0..2 * JUDGE_RULES).map(|_| side(random)).collect();
    if random.percent(50) {
        for index in 0..JUDGE_RULES {
            rules[JUDGE_RULES + index] = rules[index ^ 1].clone();
        }
    }
    let start = word(random, alphabet, JUDGE_LETTERS);
    let mut goal: Vec<char> = start.chars().collect();
    random.shuffle(&mut goal);
    text(&[vec![start, goal.into_iter().collect()], rules].concat())
}

/// The textbook search's answer, if its frontiers stay small. Giving up by size is far quicker than
/// waiting for a time-out on each of the many inputs that are beyond it.
fn answer_if_narrow(input: &str) -> Option<String> {
    let (mut forward, mut backward) = textbook::sides(input);
    let mut steps = (forward.queue == backward.queue).then_some(0);
    for _ in 0..10 {
        if forward.queue.len() > backward.queue.len() {
            std::mem::swap(&mut forward, &mut backward);
        }
        if steps.is_none() && forward.queue.len() > 2000 {
            return None;
        }
        steps = steps.or_else(|| forward.grow(&backward));
    }
    Some(steps.map_or("NO ANSWER!".into(), |steps| steps.to_string()))
}

fn stored_cases(folder: &Path) -> Vec<Case> {
    let entries = fs::read_dir(folder).expect("bench.sh runs this in the problem's folder");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension() == Some("in".as_ref()));
    paths.sort();
    let read =
        |path: &Path| fs::read_to_string(path).expect("each case has an input and an output");
    paths
        .iter()
        .map(|path| Case { input: read(path), expected: Some(read(&path.with_extension("out"))) })
        .collect()
}
