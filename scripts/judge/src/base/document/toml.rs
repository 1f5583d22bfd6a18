//! Reads TOML, for the settings in a manifest.

use super::{Cursor, Node, END};
use crate::base::limits::DEEPEST_NESTING;

/// An error says where the text is at fault, as in `line 3: ...`.
pub fn parse(text: &str) -> Result<Node, String> {
    let cursor = &mut Cursor::new(text)?;
    let (mut tree, mut table) = (Node::Map(Vec::new()), Vec::new());
    while next_is(cursor, "") && cursor.peek(0) != END {
        if !cursor.takes("[") {
            pair(cursor, &mut tree, &table)?;
            continue;
        }
        let is_list = cursor.takes("[");
        table = key(cursor)?;
        if !cursor.takes(if is_list { "]]" } else { "]" }) {
            return Err(cursor.fault("expected ] after the table's name"));
        }
        match place(&mut tree, &table) {
            Some(new @ Node::Null) if is_list => *new = Node::List(vec![Node::Map(Vec::new())]),
            Some(Node::List(items)) if is_list => items.push(Node::Map(Vec::new())),
            Some(new @ Node::Null) => *new = Node::Map(Vec::new()),
            Some(Node::Map(_)) if !is_list => {}
            _ => return Err(cursor.fault(GIVEN_TWICE)),
        }
    }
    Ok(tree)
}

const GIVEN_TWICE: &str = "the key is given twice";

/// Where a key's value belongs. After `[[x]]`, the key `x.y` is in the last item of that list.
fn place<'a>(mut node: &'a mut Node, key: &[String]) -> Option<&'a mut Node> {
    for part in key {
        node = match node {
            Node::List(items) => items.last_mut()?.entry(part)?,
            table => table.entry(part)?,
        };
    }
    Some(node)
}

/// Passes white space and comments, then takes the sign if it comes next.
fn next_is(cursor: &mut Cursor, sign: &str) -> bool {
    loop {
        cursor.take_while(|byte| byte.is_ascii_whitespace());
        if !cursor.takes("#") {
            return cursor.takes(sign);
        }
        cursor.take_while(|byte| byte != b'\n');
    }
}

fn key(cursor: &mut Cursor) -> Result<Vec<String>, String> {
    let mut parts = Vec::new();
    while parts.is_empty() || next_is(cursor, ".") {
        next_is(cursor, "");
        let bare =
            cursor.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_');
        if parts.len() == DEEPEST_NESTING {
            return Err(cursor.fault("the key is nested too deeply"));
        } else if bare.is_empty() {
            parts.push(string(cursor)?.ok_or_else(|| cursor.fault("expected a key"))?);
        } else {
            parts.push(bare);
        }
    }
    Ok(parts)
}

/// Reads `KEY = VALUE` into a table of the tree.
fn pair(cursor: &mut Cursor, tree: &mut Node, table: &[String]) -> Result<(), String> {
    let key = [table, &key(cursor)?].concat();
    if !cursor.takes("=") {
        return Err(cursor.fault("expected = after the key"));
    }
    match place(tree, &key) {
        Some(new @ Node::Null) => *new = value(cursor)?,
        _ => return Err(cursor.fault(GIVEN_TWICE)),
    }
    Ok(())
}

fn value(cursor: &mut Cursor) -> Result<Node, String> {
    cursor.take_while(|byte| byte == b' ' || byte == b'\t');
    let (mut node, bracket) = if cursor.takes("{") {
        (Node::Map(Vec::new()), "}")
    } else if cursor.takes("[") {
        (Node::List(Vec::new()), "]")
    } else {
        return Ok(Node::Text(string(cursor)?.map_or_else(|| bare_value(cursor), Ok)?));
    };
    cursor.descend()?;
    while !next_is(cursor, bracket) {
        match &mut node {
            Node::List(items) => items.push(value(cursor)?),
            table => pair(cursor, table, &[])?,
        }
        next_is(cursor, ",");
    }
    cursor.depth -= 1;
    Ok(node)
}

/// A number, a truth value or a date. A whole number is given in decimal digits.
fn bare_value(cursor: &mut Cursor) -> Result<String, String> {
    let bare = cursor.take_while(|byte| !b",]}#\n".contains(&byte)).trim().replace('_', "");
    let in_radix = |(prefix, radix)| u64::from_str_radix(bare.strip_prefix(prefix)?, radix).ok();
    match [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find_map(in_radix) {
        _ if bare.is_empty() => Err(cursor.fault("expected a value")),
        Some(number) => Ok(number.to_string()),
        None => Ok(bare.trim_start_matches('+').into()),
    }
}

fn string(cursor: &mut Cursor) -> Result<Option<String>, String> {
    let quote = match ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| cursor.takes(quote)) {
        Some(quote) => quote,
        None => return Ok(None),
    };
    let (mut text, is_long, sign) = (Vec::new(), quote.len() == 3, quote.as_bytes()[0]);
    if is_long {
        cursor.takes("\n");
    }
    // A long string may end in one or two quotes of its own.
    while !cursor.sees(quote) || is_long && cursor.peek(3) == sign {
        let byte = cursor.peek(0);
        if byte == END || byte == b'\n' && !is_long {
            return Err(cursor.fault("a string is not closed"));
        }
        cursor.at += 1;
        if byte == b'\\' && sign == b'"' {
            let escaped =
                escape(cursor).ok_or_else(|| cursor.fault("a wrong escape in a string"))?;
            text.extend(escaped.bytes());
        } else {
            text.push(byte);
        }
    }
    cursor.takes(quote);
    Ok(Some(String::from_utf8_lossy(&text).into()))
}

/// What the characters after a backslash stand for.
fn escape(cursor: &mut Cursor) -> Option<String> {
    if !cursor.take_while(|byte| byte.is_ascii_whitespace()).is_empty() {
        return Some(String::new());
    }
    let (digits, start) = match cursor.peek(0) {
        b'x' => (2, cursor.at + 1),
        b'u' => (4, cursor.at + 1),
        b'U' => (8, cursor.at + 1),
        letter => {
            let place = "btnfre\"\\".find(char::from(letter))?;
            cursor.at += 1;
            return Some("\x08\t\n\x0c\r\x1b\"\\"[place..=place].into());
        }
    };
    cursor.at = cursor.text.len().min(start + digits);
    Some(char::from_u32(u32::from_str_radix(&cursor.since(start), 16).ok()?)?.into())
}

#[cfg(test)]
mod tests {
    use super::parse;

    fn value(text: &str) -> Option<String> {
        let tree = parse(text).unwrap();
        let value = tree.get("a").get("b").get("c");
        let words: Vec<&str> =
            value.items().iter().chain([value]).filter_map(|item| item.text()).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    #[test]
    fn a_key_has_many_spellings() {
        for text in [
            "\u{feff}[a.b]\r\nc=1_000\r\n",
            "[ a . 'b' ] # c = 2\n\"c\" = +1000 # no",
            "a.b.c = 0x3e8",
            "[[x]]\n[x.y]\nz = 1\n[[x]]\n[x.y]\nz = 1\n[[x.w]]\n[[x.w]]\n[a.b]\nc = 1000",
            "[a]\nb = { d = [1, { c = 2 }], c = 1000 }",
            "x = '''\n[a.b]\nc = 2'''\n[[y]]\nz = 1979-05-27 07:32:00\n[[y]]\nz = 1\n[a.b]\nc = 1000",
        ] {
            assert_eq!(value(text).as_deref(), Some("1000"), "{text}");
        }
        assert_eq!(value("[a]\n\"b.c\" = 1"), None);
    }

    #[test]
    fn so_has_a_string() {
        for text in [
            r#"'A, "B" #'"#,
            r#""\u0041, \"B\" #""#,
            "\"\"\"\nA, \\\n   \"B\" #\"\"\"",
            "['A,', # first\n '''\"B\"''', \"\"\"#\"\"\",]",
            "['A,', \"\"\"\"B\"\"\"\", '#']",
        ] {
            assert_eq!(value(&format!("a.b.c = {text}")).unwrap(), "A, \"B\" #", "{text}");
        }
    }

    #[test]
    fn each_escape_stands_for_its_character() {
        let text = r#"a.b.c = "\b\t\n\f\r\e\"\\""#;
        assert_eq!(value(text).unwrap().as_bytes(), [8, 9, 10, 12, 13, 27, 34, 92]);
    }

    #[test]
    fn deep_nesting_is_refused() {
        assert!(parse(&format!("a = {}", "[".repeat(100_000))).unwrap_err().contains("nested"));
    }

    #[test]
    fn a_fault_is_given_its_line() {
        for text in ["[a", "c 1", "c =\nd = 1", "a = 2", "c = 'x", "c = [1", "c = {", "c = \"\\q\""]
        {
            let fault = parse(&format!("a = 1\n{text}")).unwrap_err();
            assert!(fault.starts_with("line 2: "), "{text}: {fault}");
        }
    }
}
