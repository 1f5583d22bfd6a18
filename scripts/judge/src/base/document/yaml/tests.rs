use super::parse;
use crate::base::document::Node;
use crate::base::limits::{DEEPEST_NESTING, LARGEST_DOCUMENT_MIB};
use crate::base::random::Random;

fn json_text(text: &str) -> String {
    let escaped = |unit: u16| match unit {
        0x20..=0x7e if unit != 0x22 && unit != 0x5c => (unit as u8 as char).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escaped).collect::<String>())
}

fn json(node: &Node) -> String {
    let entry = |(key, value): &(String, Node)| format!("{}:{}", json_text(key), json(value));
    match node {
        Node::Null => String::from("null"),
        Node::Text(text) => json_text(text),
        Node::List(items) => format!("[{}]", items.iter().map(json).collect::<Vec<_>>().join(",")),
        Node::Map(map) => {
            format!("{{{}}}", map.iter().map(entry).collect::<Vec<_>>().join(",\n\t"))
        }
    }
}

#[test]
fn what_real_files_use_is_read() {
    for (yaml, same) in [
        ("", "null"),
        ("a: |\n  1\n# c\nb: |\n  2\n\n###", r#"{"a":"1\n","b":"2\n"}"#),
        ("\u{feff}--- # c\r\na: 01 # c\r\nb: x#y\r\n...\r\n", r#"{"a":"01","b":"x#y"}"#),
        (
            "a:\n- b: 1\n  c:\n  - ~\n-\n- - 2\nd:",
            r#"{"a":[{"b":1,"c":[null]},null,[2]],"d":null}"#,
        ),
        (
            "range: -1 0\nurl: http://x\n'k': 'it''s'",
            r#"{"range":"-1 0","url":"http://x","k":"it's"}"#,
        ),
        ("a: [one two\n  three, 4,\n  5]", r#"{"a":["one two three",4,5]}"#),
        ("a: {b: [1, '#', ], c: }", r##"{"a":{"b":["1","#"],"c":null}}"##),
        (
            "a: |\n\n  1 \n   # 2\n\nb: |-\n 3\nc: |+\n 4\n\n",
            r#"{"a":"\n1 \n # 2\n","b":3,"c":"4\n\n"}"#,
        ),
        ("- a: |2\n     1\n    2\n  b: |\n  c: 3", r#"[{"a":" 1\n2\n","b":"","c":3}]"#),
        (
            "a: >-\n  1\n  2\n\n  3\nb: 4\n  5\nc: '6 \n  7'",
            r#"{"a":"1 2\n3","b":"4 5","c":"6 7"}"#,
        ),
        (r#""\ud83d\ude00 \ud83d\u5b57\/\x41""#, "'😀 \u{fffd}字/A'"),
    ] {
        assert_eq!(parse(yaml), Ok(parse(same).unwrap()), "{yaml}");
    }
    assert_eq!(
        parse(r#"["null", "a\n\t\\"]"#).map(|node| json(&node)).unwrap(),
        r#"["null","a\u000a\u0009\u005c"]"#
    );
}

#[test]
fn the_rest_is_refused_by_name() {
    for (yaml, words) in [
        ("a: 1\nb: &x 2", "line 2: an anchor"),
        ("a: [*x]", "an anchor"),
        ("a: |\n  ###\n#.#\n", "line 3: YAML takes this line for a comment"),
        ("a: !!str 1", "a tag"),
        ("a: 1\na: 2", "`a` has come twice"),
        ("a:\n\tb: 1", "a tab"),
        ("a: 1\n  b: 2", "line 2: `: ` stands inside a value"),
        ("a:\n    b: 1\n  c: 2", "line 3: this does not fit"),
        ("a: 1\ntime:2s", "line 2: `KEY: VALUE`"),
        ("a: 1\ntime：2s", "full-width"),
        ("{time：2s}", "full-width"),
        ("time:\u{a0}2s\na: 1", "no-break"),
        ("a: 1\n---\nb: 2", "a second document"),
        ("a: \"1\nb: 2", "line 1: a quote"),
        ("[1, 2", "`,` or `]`"),
        ("{} x", "follows the value"),
        (r#""\q""#, "escape"),
        ("a\0", "not text"),
    ] {
        let error = parse(yaml).unwrap_err();
        assert!(error.contains(words), "{yaml}: {error}");
    }
}

#[test]
fn size_and_nesting_are_limited() {
    assert!(parse(&"- ".repeat(DEEPEST_NESTING)).is_ok());
    for opening in ["- ", "[", "{a: "] {
        assert!(parse(&opening.repeat(DEEPEST_NESTING + 1)).unwrap_err().contains("nested"));
    }
    assert!(parse(&"#".repeat((LARGEST_DOCUMENT_MIB << 20) + 1)).unwrap_err().contains("MiB"));
}

const PIECES: [&str; 24] = [
    "a", "01", "字", "😀", " ", "  ", "\n", "\t", "- ", ": ", ":", "#", "'", "\"", "\\", "[", "]",
    "{", "}", ",", "|", ">", "\\u", "---",
];

fn any_text(random: &mut Random, most: usize) -> String {
    (0..random.below(most)).map(|_| random.pick(&PIECES)).collect()
}

fn any_node(random: &mut Random, depth: usize) -> Node {
    let count = random.below(4);
    match random.below(if depth == 0 { 2 } else { 6 }) {
        0 => Node::Null,
        1 => Node::Text(any_text(random, 6)),
        2 | 3 => Node::List((0..count).map(|_| any_node(random, depth - 1)).collect()),
        _ => Node::Map(
            (0..count).map(|key| (format!("k{key}"), any_node(random, depth - 1))).collect(),
        ),
    }
}

/// What follows a key or a dash whose column is `indent`, in one of the ways to write it.
fn yaml(node: &Node, indent: usize, random: &mut Random) -> String {
    let inner = indent + random.between(1, 3);
    let mut written = String::from(random.pick(&["\n", " # c\n", "\n\n#c\n"]));
    match node {
        Node::Text(text) if text.starts_with('a') && text.ends_with('\n') => {
            written = String::from(" |+\n");
            text.lines().for_each(|line| written += &format!("{:inner$}{line}\n", ""));
        }
        Node::Text(text) if !text.contains('\n') => {
            written = format!(" '{}'{written}", text.replace('\'', "''"));
        }
        Node::List(items) if !items.is_empty() => {
            for item in items {
                written += &format!("{:inner$}-{}", "", yaml(item, inner, random));
            }
        }
        Node::Map(entries) if !entries.is_empty() => {
            for (key, value) in entries {
                written += &format!("{:inner$}{key}:{}", "", yaml(value, inner, random));
            }
        }
        _ => written = format!(" {}{written}", json(node)),
    }
    written
}

#[test]
fn what_is_written_is_read_back() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let node = any_node(&mut random, 4);
        assert_eq!(parse(&json(&node)).as_ref(), Ok(&node), "seed {seed}");
        let text = format!("top:{}", yaml(&node, 0, &mut random));
        assert_eq!(parse(&text).unwrap().get("top"), &node, "seed {seed}:\n{text}");
    }
}

#[test]
fn any_text_is_read_or_refused_with_its_line() {
    for seed in 0..20_000 {
        match parse(&any_text(&mut Random::new(seed), 12)) {
            Ok(node) => assert_eq!(parse(&json(&node)), Ok(node), "seed {seed}"),
            Err(error) => assert!(error.starts_with("line "), "seed {seed}"),
        }
    }
}
