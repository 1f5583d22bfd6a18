use crate::stress;
use toolkit::testing::Binary;

const BINARY: Binary = Binary(env!("CARGO_BIN_EXE_noip2002-string-transform"), &[]);

#[test]
fn ordinary_files_and_common_refusals() {
    BINARY.assert_common_contract("abcd xyz\nabc xu\nud y\ny yz\n", "3\n");
}

#[test]
fn words_may_hold_any_character() {
    BINARY.assert_answers("字串 变换\n字 变\n串 换\n", "2\n");
    // These two characters share their first two bytes.
    BINARY.assert_answers("一 丁\n七 丁\n", "NO ANSWER!\n");
}

#[test]
fn a_line_needs_two_words() {
    BINARY.assert_refuses("abc\n", "line 1: found one word; expected two, `A B`");
    BINARY.assert_refuses("a b\n\nabc -> xu\n", "line 3: found 3 words; expected two, `FROM TO`");
    BINARY.assert_refuses("a a\r\nb\r\n", "line 2: found one word");
}

#[test]
fn limits_are_named() {
    BINARY.assert_answers(format!("a b\n{}", "a b\n".repeat(16)), "1\n");
    BINARY.assert_refuses(
        format!("a b\n{}", "a b\n".repeat(17)),
        "line 18: too many rules; the limit is 16",
    );
    BINARY.assert_refuses(
        format!("a {}", "b".repeat(201)),
        "line 1: a word is too long; the limit is 200 bytes",
    );
    BINARY.assert_refuses(format!("a b\n{} b", "字".repeat(67)), "line 2: a word is too long");
}

#[test]
fn a_search_that_outgrows_its_memory_gives_up() {
    let reply = BINARY.run(include_str!("../../slow-inputs/gives-up.in"));
    assert_eq!((reply.exit_code, reply.stdout.as_str()), (Some(3), ""));
    assert_eq!(reply.stderr, "error: gave up: the search would need more than 512 MiB\n");
}

#[test]
fn damaged_input_is_answered_or_refused() {
    BINARY.assert_survives_edits(stress::generate, "");
}
