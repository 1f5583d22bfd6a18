use crate::bench::stress;
use toolkit::testing::Binary;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_box-pusher"), &[]);

#[test]
fn ordinary_files_and_common_refusals() {
    BINARY.assert_common_contract("2 5\nd@x.b\n#####\n1 4\n@xbd\n0 0\n", "5\nNo Way!\n");
    BINARY.assert_common_contract("1 4\nd@xb\n", "3\n");
}

#[test]
fn a_space_inside_a_row_is_floor() {
    for space in [' ', '\u{a0}', '\u{3000}'] {
        BINARY.assert_answers(format!("1 5\nd@x{space}b\n"), "5\n");
    }
}

#[test]
fn whatever_follows_the_terminator_is_ignored() {
    BINARY.assert_answers(b"1 4\nd@xb\n0 0\n1 4\nd@xb\n\xff junk", "3\n");
    BINARY.assert_answers("0 0 the end", "");
}

#[test]
fn a_header_is_two_numbers_within_the_limit() {
    for header in [
        "1",
        "1 4 4",
        "one four",
        "-1 4",
        "0 4",
        "257 4",
        "4 257",
        "99999999999999999999 1",
        "d@xb",
    ] {
        let message = "line 1: expected `0 0`, or `ROWS COLUMNS` from 1 to the limit of 256";
        BINARY.assert_refuses(format!("{header}\nd@xb\n"), message);
    }
}

#[test]
fn each_piece_is_there_once() {
    for piece in ['@', 'x', 'b', 'd'] {
        let message = format!("line 2: the map has no {piece:?}");
        BINARY.assert_refuses("1 4\nd@xb\n".replace(piece, "."), &message);
    }
    for piece in ['@', 'x', 'b'] {
        BINARY.assert_refuses(
            format!("2 4\nd@xb\n...{piece}\n"),
            &format!("line 3: a second {piece:?}"),
        );
    }
}

#[test]
fn rows_have_the_stated_shape() {
    BINARY.assert_refuses("1 5\nd@xb\n", "line 2: the row has width 4; expected 5");
    BINARY.assert_refuses("1 3\nd@xb\n", "line 2: the row has width 4; expected 3");
    BINARY.assert_refuses("2 4\nd@xb\n", "the map ends after 1 of its 2 rows");
    BINARY.assert_refuses("1 5\nd@x墙b\n", "line 2: found '墙'; expected printable ASCII");
    BINARY.assert_refuses("1 5\nd@x\tb\n", "line 2: found '\\t'");
}

#[test]
fn earlier_answers_are_printed_and_their_pieces_forgotten() {
    BINARY.assert_refuses_after("1 4\nd@xb\n1 4\nd@x.\n", "3\n", "line 4: the map has no 'b'");
}

#[test]
fn damaged_input_is_answered_or_refused() {
    BINARY.assert_survives_edits(stress::generate, "");
}
