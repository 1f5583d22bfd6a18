use crate::stress::{generate, puzzles, shrink};
use crate::submission::{self, Format};
use toolkit::testing::{assert_shrinks_legally, inputs};

fn legal_answer(input: &str, format: &str) -> String {
    let mut output = String::new();
    submission::run(Format::named(format).unwrap(), input.as_bytes(), |text| output += text)
        .unwrap();
    let promises_a_solution = format == "luogu" || format == "pairs";
    assert!(!(promises_a_solution && output.contains("-1")), "{input}");
    assert!((1..=200).contains(&puzzles(input, format).len()));
    output
}

#[test]
fn they_are_legal_mixed_and_reach_the_bounds() {
    let answers = |format| {
        inputs(generate, format, 1, 1000)
            .iter()
            .map(|input| legal_answer(input, format))
            .collect::<String>()
    };
    let steps = answers("steps");
    assert!((100..500).contains(&steps.matches("-1").count()));
    assert!(["0", "31"].iter().all(|answer| steps.lines().any(|line| line == *answer)));
    assert!(answers("moves").contains("unsolvable") && answers("pairs").contains("Case 200:"));
    assert!(answers("luogu").contains("25"));
}

/// These are the boards on which a Cantor rank with a wrong factorial collides.
#[test]
fn many_boards_begin_with_six_falling_cells() {
    let inputs = inputs(generate, "luogu", 1, 3000);
    let falls = |input: &&String| input.as_bytes()[..6].windows(2).all(|pair| pair[0] > pair[1]);
    let count = inputs.iter().filter(falls).count();
    assert!(count > 15, "{count}");
}

#[test]
fn shrinking_keeps_them_legal() {
    for format in ["steps", "luogu", "moves", "pairs"] {
        assert_shrinks_legally(generate, shrink, format, |input| drop(legal_answer(input, format)));
    }
}

fn is_valid(arguments: &str, input: &str) -> bool {
    let arguments: Vec<String> = arguments.split_whitespace().map(String::from).collect();
    crate::validator::validate(&arguments, input).is_ok()
}

#[test]
fn the_validator_tells_a_kept_promise_from_a_broken_one() {
    let pairs = |count: usize| format!("{count}\n{}", "12345678X\n".repeat(2 * count));
    for (arguments, kept, broken) in [
        ("", "123456780 123456780", "123456788"),
        ("", "1,2,3,4,5,6,7,8,x", "12345678"),
        ("luogu", "123456780", "123456780 123456780"),
        ("pairs", &pairs(1), "2\n12345678X\n12345678X"),
        ("pairs at-most-200-pairs", &pairs(200), &pairs(201)),
        ("pairs solvable", "1\n21345678X\n2134567X8", "1\n21345678X\n12345678X"),
        ("pairs packed-with-capital-x", &pairs(1), "1\n12345678x\n12345678x"),
        ("luogu solvable", "283104765", "123456780"),
        ("luogu nine-digits", "283104765", "283 104 765"),
        ("moves one-board", "123456780", "123456780 123456780"),
        ("three-lines", "1 2 3\n4 5 6\n7 8 0", "1 2 3\n4 5 6\n7 8 x"),
        ("spaced-with-x", "1 2 3 4 5 6 7 8 x", "1 2 3 4 5 6 7 8 0"),
    ] {
        assert!(is_valid(arguments, kept) && !is_valid(arguments, broken), "{arguments}: {kept}");
    }
    assert!(!is_valid("misspelled", "123456780"));
}
