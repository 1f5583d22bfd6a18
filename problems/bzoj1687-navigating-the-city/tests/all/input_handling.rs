use crate::stress;
use toolkit::testing::Binary;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_bzoj1687-navigating-the-city"), &[]);

#[test]
fn ordinary_files_and_common_refusals() {
    BINARY.assert_common_contract("2 2\nS-+\n..|\n+.E\n", "E 1\nS 1\n");
}

#[test]
fn the_header_is_two_numbers_within_the_limit() {
    for header in
        ["1", "1 2 3", "N E", "0 2", "-1 2", "1001 2", "1 1001", "99999999999999999999 1", "S-E"]
    {
        let message = "line 1: expected `ROWS COLUMNS`, each from 1 to the limit of 1000";
        BINARY.assert_refuses(format!("{header}\nS-E\n"), message);
    }
}

#[test]
fn there_is_one_start_and_one_end() {
    BINARY.assert_refuses("1 2\n+-E", "the map has no 'S'");
    BINARY.assert_refuses("1 2\nS-+", "the map has no 'E'");
    BINARY.assert_refuses("1 3\nS-E-S", "line 2: a second 'S' in column 5");
    BINARY.assert_refuses("2 2\nS-E\n...\nE.+", "line 4: a second 'E' in column 1");
}

#[test]
fn the_map_has_the_stated_shape() {
    BINARY.assert_refuses("1 3\nS-E", "line 2: the row has width 3; expected 5");
    BINARY.assert_refuses("1 2\nS-E-+", "line 2: the row has width 5; expected 3");
    BINARY.assert_refuses("2 2\nS-E\n...", "the map ends after 2 of its 3 rows");
    BINARY.assert_refuses("1 2\nS-E\n...", "line 3: expected the input to end");
}

#[test]
fn a_bad_symbol_is_located() {
    BINARY.assert_refuses("1 2\nS=E", "line 2: found '=' in column 2; expected one of `-.`");
    BINARY.assert_refuses("1 2\nS—E", "line 2: found '—' in column 2");
    BINARY.assert_refuses("1 2\nS|E", "line 2: found '|' in column 2");
    BINARY.assert_refuses("1 2\nSE+", "line 2: found 'E' in column 2");
    BINARY.assert_refuses("1 3\nS---E", "line 2: found '-' in column 3; expected one of `+SE.`");
    BINARY.assert_refuses(
        "2 2\nS-+\n..-\n+.E",
        "line 3: found '-' in column 3; expected one of `|.`",
    );
    BINARY
        .assert_refuses("2 2\nS-+\n.+|\n+.E", "line 3: found '+' in column 2; expected one of `.`");
}

#[test]
fn a_map_without_a_route_is_refused() {
    BINARY.assert_refuses("1 2\nS.E", "no route leads from S to E");
    BINARY.assert_refuses("1 3\nS-.-E", "no route leads from S to E");
}

#[test]
fn damaged_input_is_answered_or_refused() {
    BINARY.assert_survives_edits(stress::generate, "");
}
