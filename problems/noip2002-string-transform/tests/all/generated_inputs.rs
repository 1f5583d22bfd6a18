use crate::ground_truth::textbook_steps;
use crate::stress::{generate, shrink};
use toolkit::testing::{assert_shrinks_legally, inputs};

fn assert_legal(input: &str) {
    assert!((1..=7).contains(&input.lines().count()), "{input}");
    assert!(input.lines().all(|line| line.split(' ').count() == 2), "{input}");
    assert!(
        input
            .split([' ', '\n'])
            .take(2 * input.lines().count())
            .all(|word| (1..=20).contains(&word.len())),
        "{input}"
    );
}

#[test]
fn they_are_legal_and_reach_the_bounds() {
    let inputs = inputs(generate, "", 1, 3000);
    inputs.iter().for_each(|input| assert_legal(input));
    for position in 0..14 {
        assert!(
            inputs
                .iter()
                .any(|input| input.split_whitespace().nth(position).map(str::len) == Some(20)),
            "{position}"
        );
    }
}

#[test]
fn they_use_every_kind_of_character() {
    let all = inputs(generate, "", 1, 3000).concat();
    assert!("azAZ09()+".chars().all(|symbol| all.contains(symbol)));
}

/// A bound on the steps that are left, if it is slightly too high, shows only on these.
#[test]
fn many_need_exactly_ten_steps() {
    let inputs = inputs(generate, "", 1, 500);
    let tight = inputs.iter().filter(|input| textbook_steps(input) == Some(10)).count();
    assert!(tight > inputs.len() / 8, "{tight}");
}

#[test]
fn shrinking_keeps_them_legal() {
    assert_shrinks_legally(generate, shrink, "", assert_legal);
}

fn is_valid(arguments: &str, input: &str) -> bool {
    let arguments: Vec<String> = arguments.split_whitespace().map(String::from).collect();
    crate::validator::validate(&arguments, input).is_ok()
}

#[test]
fn the_validator_tells_a_kept_promise_from_a_broken_one() {
    for (promise, kept, broken) in [
        ("", "a b\n\nb c", "a b\nb -> c"),
        ("at-most-6-rules", &"a b\n".repeat(7), &"a b\n".repeat(8)),
        ("at-most-20-letters", &("a".repeat(20) + " b"), &("a".repeat(21) + " b")),
    ] {
        assert!(is_valid(promise, kept) && !is_valid(promise, broken), "{promise}");
    }
    assert!(!is_valid("misspelled", "a b"));
}
