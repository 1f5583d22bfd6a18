//! The lessons against searches that prune nothing, and against what their page says of them.

#[allow(dead_code)]
#[path = "../../lessons/2-debts.rs"]
mod debts;
#[allow(dead_code)]
#[path = "../../lessons/1-ordered-steps.rs"]
mod ordered;
#[allow(dead_code)]
#[path = "../../lessons/3-prices.rs"]
mod prices;
#[allow(dead_code)]
#[path = "../../examples/lessons.rs"]
mod table;

use crate::ground_truth::{long_walk_with_inverse_rules, one_way, textbook_steps};
use crate::{stress, textbook};
use std::collections::VecDeque;
use std::{fs, mem};
use toolkit::chart::grouped;
use toolkit::lessons::{states_shown, CountStates};
use toolkit::random::Random;
use toolkit::testing::inputs;

const PAGE: &str = include_str!("../../lessons/README.md");

/// The answer, and the number of strings stored.
fn run_ordered(input: &str) -> (Option<usize>, usize) {
    let (mut forward, mut backward) = ordered::sides(input);
    let steps = ordered::fewest_steps(&mut forward, &mut backward);
    (steps.map(|steps| steps as usize), forward.seen.len() + backward.seen.len())
}

fn run_debts(input: &str) -> (Option<usize>, usize) {
    let (mut forward, mut backward) = debts::sides(input);
    let steps = debts::fewest_steps(&mut forward, &mut backward);
    (steps.map(|steps| steps as usize), forward.seen.len() + backward.seen.len())
}

fn run_prices(input: &str) -> (Option<usize>, usize) {
    let (mut forward, mut backward) = prices::sides(input);
    let steps = prices::fewest_steps(&mut forward, &mut backward);
    (steps.map(|steps| steps as usize), forward.seen.len() + backward.seen.len())
}

fn assert_all_find(input: &str, expected: Option<usize>) {
    assert_eq!(run_ordered(input).0, expected, "lesson 1: {input}");
    assert_eq!(run_debts(input).0, expected, "lesson 2: {input}");
    assert_eq!(run_prices(input).0, expected, "lesson 3: {input}");
}

#[test]
fn random_inputs_agree_with_a_one_way_search() {
    let mut by_answer = [0; 12];
    for input in inputs(stress::generate, "", 4, 8000) {
        let words: Vec<String> = input.split_whitespace().map(String::from).collect();
        if let Some(expected) = one_way(&words) {
            by_answer[expected.unwrap_or(11)] += 1;
            assert_all_find(&input, expected);
        }
    }
    assert!(by_answer.iter().all(|&count| count >= 20), "{by_answer:?}");
}

#[test]
fn long_derivations_with_inverse_rules_agree_with_the_textbook() {
    let mut random = Random::new(5);
    for _ in 0..1000 {
        let input = long_walk_with_inverse_rules(&mut random);
        assert_all_find(&input, textbook_steps(&input));
    }
}

/// Ten steps, of which the first has the other nine as its debt.
#[test]
fn a_debt_may_take_every_step_that_is_left() {
    assert_all_find("aaaaaaaaab c\nb c\nac c", Some(10));
    assert_all_find("c aaaaaaaaab\nc b\nc ac", Some(10));
    let (forward, _) = debts::sides("aaaaaaaaab c\nb c\nac c");
    assert_eq!(forward.debts(b"aaaaaaaaab")[9], 9);
}

/// Random inputs almost never show this. Keeping the first step instead finds no answer here.
#[test]
fn of_two_steps_to_one_string_the_left_one_is_kept() {
    let input = "abbbbba aa\nba b\nb a\nba ba\n";
    assert_eq!(textbook_steps(input), Some(10));
    assert_all_find(input, Some(10));
}

#[test]
fn the_order_loses_no_string_of_any_layer() {
    let mut random = Random::new(6);
    for _ in 0..300 {
        let input = long_walk_with_inverse_rules(&mut random);
        let (mut plain, _) = textbook::sides(&input);
        let (mut in_order, _) = ordered::sides(&input);
        // No rule writes a `z`, so the layers meet nothing and are never cut short.
        let (plain_other, _) = textbook::sides("z z");
        let (other, _) = ordered::sides("z z");
        for _ in 0..4 {
            plain.grow(&plain_other);
            in_order.grow(&other);
            assert_eq!(in_order.queue.len(), plain.queue.len(), "{input}");
        }
    }
}

/// The cells of the page's table whose head ends in `head`, without their marks for code and bold.
fn table_under(head: &str) -> Vec<Vec<&'static str>> {
    let (_, rest) = PAGE.split_once(&format!("{head}\n")).unwrap();
    let rows = rest.lines().skip(1).take_while(|line| !line.is_empty());
    let plain = |cell: &'static str| cell.trim_matches([' ', '`', '*']);
    rows.map(|row| row.trim_matches('|').split('|').map(plain).collect()).collect()
}

#[test]
fn the_page_traces_the_debts_that_lesson_2_computes() {
    let input = "xabbdff xye\nabc y\nbde c\nf e\n";
    assert!(PAGE.contains(input));
    let shown: Vec<&str> = table_under("| `debts[at]` |").iter().map(|cells| cells[4]).collect();
    let (forward, _) = debts::sides(input);
    let computed: Vec<String> = forward.debts(b"xabbdff").iter().map(u32::to_string).collect();
    assert_eq!(shown, computed);
}

#[test]
fn the_page_has_the_prices_that_lesson_3_computes() {
    let rules = "de g\nf gh\ng c\ng de\nhi z\n";
    assert!(PAGE.contains(rules));
    let (side, _) = prices::sides(&format!("a b\n{rules}"));
    let rows = table_under("| Why | Price |");
    assert!(!rows.is_empty());
    for cells in rows {
        let first = &side.rules[rules.lines().position(|rule| rule == cells[0]).unwrap()];
        let price = prices::price(first, cells[1].as_bytes(), &side.rules);
        assert_eq!(price.to_string(), cells[3], "{cells:?}");
    }
}

#[test]
fn the_page_traces_what_lesson_3_owes() {
    let input = "xabbdff xye\nabc y\nbde g\ng c\nf e\n";
    assert!(PAGE.contains(input));
    let rows = table_under("| `abc` | `bde` | `g` | `f` |");
    let shown: Vec<Vec<u32>> = rows
        .iter()
        .map(|cells| cells[4..].iter().map(|cell| cell.parse().unwrap()).collect())
        .collect();
    let (forward, _) = prices::sides(input);
    let computed: Vec<Vec<u32>> =
        forward.owed(b"xabbdff").iter().map(|row| row[..forward.rules.len()].to_vec()).collect();
    assert_eq!(shown, computed);
}

#[test]
fn the_page_has_the_counts_that_they_print() {
    let ladder = table::ladder();
    let rows: [(&str, CountStates); 5] = [
        ("the textbook solution", ladder.textbook_states.unwrap()),
        ("`1-ordered-steps.rs`", |input| run_ordered(input).1),
        ("`2-debts.rs`", |input| run_debts(input).1),
        ("`3-prices.rs`", |input| run_prices(input).1),
        ("the submission", ladder.submission_states),
    ];
    for (label, count) in rows {
        let cells = states_shown(PAGE, label);
        assert_eq!(cells.len(), ladder.inputs.len(), "{label}");
        // A dash stands for a run that passed the table's limits.
        for (input, cell) in ladder.inputs.iter().zip(cells).filter(|(_, cell)| *cell != "–") {
            assert_eq!(cell, grouped(count(&input.text)), "{label} on {}", input.name);
        }
    }
}

/// The check that ends a lesson names `input`, and shows these counts.
fn assert_check(lesson: usize, input: &str, with: usize, without: usize) {
    let section =
        PAGE.split("\n## ").find(|text| text.starts_with(&format!("{lesson}. "))).unwrap();
    let row = format!("| {} | {} |\n", grouped(with), grouped(without));
    assert!(section.contains(input) && section.contains(&row), "{lesson}: {input}, {row}");
}

/// The order loses no string, so lesson 1 and the textbook solution expand the same ones. With no
/// answer to stop at, those are all that have left a queue.
#[test]
fn the_check_of_lesson_1_has_the_steps_made_with_the_order_and_without() {
    let input = include_str!("../../hard-cases/adjacent-swaps.in");
    let (mut forward, mut backward) = ordered::sides(input);
    assert_eq!(ordered::fewest_steps(&mut forward, &mut backward), None);
    let words: Vec<&str> = input.split_whitespace().skip(2).collect();
    let froms = words.chunks(2).map(|rule| rule[0].bytes().collect()).collect();
    let mirrored_tos = words.chunks(2).map(|rule| rule[1].bytes().rev().collect()).collect();
    let sides: [(_, Vec<Vec<u8>>); 2] = [(forward, froms), (backward, mirrored_tos)];

    let (mut with, mut without) = (0, 0);
    for (mut side, left_sides) in sides {
        for text in &side.queue {
            side.seen.remove(text);
        }
        for (text, (_, last_at)) in side.seen {
            for from in &left_sides {
                for at in (0..text.len()).filter(|&at| text[at..].starts_with(from)) {
                    with += usize::from(at + from.len() > last_at);
                    without += 1;
                }
            }
        }
    }
    assert_check(1, "hard-cases/adjacent-swaps.in", with, without);
}

/// About as many strings as a plain program stores within the judge's time and memory.
const FEW_STRINGS: usize = 300_000;

/// Whether a lesson ends before it has stored `FEW_STRINGS`. One layer may be a hundred times
/// that, so its strings are expanded one by one. The lessons share no type, hence a macro.
macro_rules! ends_with_few_strings {
    ($lesson:ident) => {
        |input: &&String| {
            let (mut forward, mut backward) = $lesson::sides(input);
            for _round in 0..10 {
                let (side, other) = if forward.queue.len() <= backward.queue.len() {
                    (&mut forward, &backward)
                } else {
                    (&mut backward, &forward)
                };
                let mut next_layer = VecDeque::new();
                for text in mem::take(&mut side.queue) {
                    side.queue.push_back(text);
                    if side.grow(other).is_some() {
                        return true;
                    }
                    if side.seen.len() + other.seen.len() >= FEW_STRINGS {
                        return false;
                    }
                    next_layer.append(&mut side.queue);
                }
                side.queue = next_layer;
            }
            true
        }
    };
}

#[test]
fn the_check_of_lesson_2_has_the_hard_cases_in_reach_with_the_debts_and_without() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/hard-cases")).unwrap();
    let cases: Vec<String> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension() == Some("in".as_ref()))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let with = cases.iter().filter(ends_with_few_strings!(debts)).count();
    let without = cases.iter().filter(ends_with_few_strings!(ordered)).count();
    let counted = format!(
        "Of the {} cases, those that need under {} strings",
        cases.len(),
        grouped(FEW_STRINGS)
    );
    assert_check(2, &counted, with, without);
}

const INVERSES: &str = include_str!("../../hard-cases/mixed-inverses-3.in");

/// The strings that lesson 3 stores for `INVERSES` if its tables are filled by another `price`.
fn strings_stored_with(price: fn(&prices::Rule, &[u8], &[prices::Rule]) -> u32) -> usize {
    let (mut forward, mut backward) = prices::sides(INVERSES);
    for side in [&mut forward, &mut backward] {
        let from_tables = side.rules.iter().map(|rule| &rule.from).zip(&mut side.from_prices);
        for (word, table) in from_tables.chain([(&side.goal, &mut side.goal_prices)]) {
            for (length, row) in table.iter_mut().enumerate() {
                for (number, rule) in side.rules.iter().enumerate() {
                    row[number] = price(rule, &word[length..], &side.rules);
                }
            }
        }
    }
    assert_eq!(prices::fewest_steps(&mut forward, &mut backward), None);
    forward.seen.len() + backward.seen.len()
}

#[test]
fn the_check_of_lesson_3_has_the_strings_stored_with_the_prices_and_without() {
    // Lesson 2 takes long on this input, and another test has already counted it for the table.
    let without = states_shown(PAGE, "`2-debts.rs`")[2].replace(',', "").parse().unwrap();
    assert_check(3, "hard-cases/mixed-inverses-3.in", run_prices(INVERSES).1, without);
}

#[test]
fn the_check_of_lesson_3_has_the_counts_of_two_slips() {
    let never_three =
        strings_stored_with(|first, wanted, rules| prices::price(first, wanted, rules).min(2));
    let undoing_allowed = strings_stored_with(|first, wanted, rules| {
        // No step writes an empty word, so none seems to undo this one.
        let without_from = prices::Rule { from: Vec::new(), to: first.to.clone() };
        prices::price(&without_from, wanted, rules)
    });
    let rows = table_under("| If you count | Then |");
    assert_eq!([rows[0][0], rows[1][0]], [grouped(never_three), grouped(undoing_allowed)]);
}
