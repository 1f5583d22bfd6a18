use crate::stress;
use toolkit::testing::Binary;

const PATH: &str = env!("CARGO_BIN_EXE_eight-puzzle");
const STEPS: Binary = Binary(PATH, &[]);
const LUOGU: Binary = Binary(PATH, &["luogu"]);
const MOVES: Binary = Binary(PATH, &["moves"]);
const PAIRS: Binary = Binary(PATH, &["pairs"]);

#[test]
fn ordinary_files_and_common_refusals() {
    STEPS.assert_common_contract("1 3 0\n4 2 5\n7 8 6\n", "4\n");
    LUOGU.assert_common_contract("283104765\n", "4\n");
    MOVES.assert_common_contract(
        "1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 8 x\n2 1 3 4 5 6 7 8 x\n",
        "r\n\nunsolvable\n",
    );
    PAIRS.assert_common_contract("1\n12X453786\n12345678X\n", "Case 1: 2\ndd\n");
}

#[test]
fn separators_and_the_blanks_spelling_mean_nothing() {
    for board in ["123456708", "1,2,3,\n4, 5, 6,\n7,x,8", "12\n3456 7\tX\n8", "123456708 12345678x"]
    {
        STEPS.assert_answers(board, "1\n");
    }
}

#[test]
fn an_unknown_format_gets_the_list() {
    let message = "unknown format \"Steps\"; expected one of steps, luogu, moves, pairs";
    Binary(PATH, &["Steps"]).assert_refuses("123456780", message);
    Binary(PATH, &["steps"]).assert_answers("123456780", "0\n");
}

#[test]
fn a_board_has_each_cell_once() {
    STEPS.assert_refuses("123\n456\n789", "line 3: found '9'; expected 1 to 8");
    STEPS.assert_refuses("123\n4５6\n780", "line 2: found '５'");
    STEPS.assert_refuses("123\n453\n780", "line 2: '3' repeats a cell");
    STEPS.assert_refuses("1234567x0", "line 1: '0' repeats a cell");
    STEPS.assert_refuses("123\n456\n78\n\n", "line 3: the board ends after 8 of its 9 cells");
    STEPS.assert_refuses("123456780\n1", "line 2: the board ends after 1 of its 9 cells");
    STEPS.assert_refuses(",,", "the input ends too soon; expected a board");
}

#[test]
fn the_format_is_never_guessed() {
    STEPS.assert_refuses("123456780\n".repeat(3), "line 3: found '1'; expected no more");
    LUOGU.assert_refuses("123456780\n".repeat(2), "line 2: found '1'; expected no more");
    PAIRS.assert_refuses("12X453786\n12345678X\n", "line 1: expected the number of pairs");
    PAIRS.assert_refuses("-1\n", "line 1: expected the number of pairs");
    PAIRS.assert_answers("0\n", "");
}

#[test]
fn earlier_answers_are_still_printed() {
    let (pair, answer) = ("12X453786\n12345678X\n", "Case 1: 2\ndd\n");
    MOVES.assert_refuses_after("1234567x8\n12345?", "r\n", "line 2: found '?'");
    MOVES.assert_refuses_after(b"1234567x8\n\xff", "r\n", "line 2: not UTF-8");
    PAIRS.assert_refuses_after(
        format!("4000000000\n{pair}"),
        answer,
        "the input ends too soon; expected a start",
    );
    PAIRS.assert_refuses_after(
        format!("2\n{pair}12345678X"),
        answer,
        "the input ends too soon; expected a goal",
    );
    PAIRS.assert_refuses_after(
        format!("1\n{pair}{pair}"),
        answer,
        "line 4: found '1'; expected no more",
    );
}

#[test]
fn damaged_input_is_answered_or_refused() {
    for (binary, format) in [(STEPS, "steps"), (LUOGU, "luogu"), (MOVES, "moves"), (PAIRS, "pairs")]
    {
        binary.assert_survives_edits(stress::generate, format);
    }
}
