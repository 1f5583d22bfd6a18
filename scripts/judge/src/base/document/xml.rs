//! Reads XML as Polygon writes it: elements, attributes and text, with no document type.
//!
//! An element is a map. The key `@NAME` holds an attribute, `#text` all the text that stands
//! directly inside it, and any other key the list of its children that have that name.

use super::{Cursor, Node, END};
use crate::base::text::one_line;

impl Node {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.get(&format!("@{name}")).text()
    }

    pub fn inner_text(&self) -> &str {
        self.get("#text").text().unwrap_or("")
    }

    /// Every element at a path such as `tests/test`.
    pub fn elements(&self, path: &str) -> Vec<&Node> {
        let mut found = vec![self];
        for name in path.split('/') {
            found = found.iter().flat_map(|parent| parent.get(name).items()).collect();
        }
        found
    }

    pub fn element(&self, path: &str) -> Option<&Node> {
        self.elements(path).first().copied()
    }
}

/// Gives the outermost element. An error says where the text is at fault, as in `line 3: ...`.
pub fn parse(text: &str) -> Result<Node, String> {
    let mut cursor = Cursor::new(text)?;
    skip_remarks(&mut cursor)?;
    let (_, root) = element(&mut cursor)?;
    skip_remarks(&mut cursor)?;
    if cursor.peek(0) != END {
        return Err(cursor.fault("something follows the outermost element"));
    }
    Ok(root)
}

/// With its name.
fn element(cursor: &mut Cursor) -> Result<(String, Node), String> {
    if cursor.sees("<!") {
        return Err(cursor.fault("a declaration such as `<!DOCTYPE` is not supported"));
    }
    cursor.descend()?;
    expect(cursor, "<")?;
    let (tag, mut entries) = (name(cursor)?, Vec::new());
    while !cursor.takes("/>") {
        if cursor.takes(">") {
            entries.append(&mut content(cursor, &tag)?);
            break;
        }
        let key = name(cursor)?;
        expect(cursor, "=")?;
        skip_blanks(cursor);
        let quote = if cursor.sees("'") { "'" } else { "\"" };
        expect(cursor, quote)?;
        let value = until(cursor, quote)?;
        entries.push((format!("@{key}"), Node::Text(unescaped(cursor, &value)?)));
        skip_blanks(cursor);
    }
    cursor.depth -= 1;
    Ok((tag, Node::Map(entries)))
}

/// Reads up to the element's closing tag, and that too. It gives the entries of its text and its children.
fn content(cursor: &mut Cursor, tag: &str) -> Result<Vec<(String, Node)>, String> {
    let (mut text, mut entries) = (String::new(), Vec::new());
    while !cursor.takes("</") {
        if cursor.takes("<![CDATA[") {
            text += &until(cursor, "]]>")?;
        } else if cursor.takes("<!--") {
            until(cursor, "-->")?;
        } else if cursor.sees("<") {
            let (name, child) = element(cursor)?;
            match entries.iter_mut().find(|(other, _)| *other == name) {
                Some((_, Node::List(namesakes))) => namesakes.push(child),
                _ => entries.push((name, Node::List(vec![child]))),
            }
        } else {
            let piece = until(cursor, "<")?;
            cursor.at -= 1;
            text += &unescaped(cursor, &piece)?;
        }
    }
    if name(cursor)? != tag {
        return Err(cursor.fault(&format!("`</{}>` is expected", one_line(tag))));
    }
    expect(cursor, ">")?;
    entries.push((String::from("#text"), Node::Text(text)));
    Ok(entries)
}

fn skip_blanks(cursor: &mut Cursor) {
    while cursor.peek(0).is_ascii_whitespace() {
        cursor.at += 1;
    }
}

fn skip_remarks(cursor: &mut Cursor) -> Result<(), String> {
    loop {
        skip_blanks(cursor);
        if cursor.takes("<?") {
            until(cursor, "?>")?;
        } else if cursor.takes("<!--") {
            until(cursor, "-->")?;
        } else {
            return Ok(());
        }
    }
}

fn expect(cursor: &mut Cursor, sign: &str) -> Result<(), String> {
    if !cursor.takes(sign) {
        return Err(cursor.fault(&format!("`{sign}` is expected")));
    }
    Ok(())
}

/// Reads a name, and the blanks after it.
fn name(cursor: &mut Cursor) -> Result<String, String> {
    let start = cursor.at;
    while matches!(cursor.peek(0), b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b':' | b'-' | b'.' | b'_' | 128..)
    {
        cursor.at += 1;
    }
    if cursor.at == start {
        return Err(cursor.fault("a name is expected"));
    }
    let name = cursor.since(start);
    skip_blanks(cursor);
    Ok(name)
}

/// Gives the text before the sign, and steps over both.
fn until(cursor: &mut Cursor, sign: &str) -> Result<String, String> {
    let (start, first) = (cursor.at, sign.as_bytes()[0]);
    while cursor.peek(0) != END && (cursor.peek(0) != first || !cursor.sees(sign)) {
        cursor.at += 1;
    }
    let text = cursor.since(start);
    expect(cursor, sign)?;
    Ok(text)
}

fn unescaped(cursor: &Cursor, mut text: &str) -> Result<String, String> {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once('&') {
        let (entity, rest) = after.split_once(';').unwrap_or_default();
        plain += before;
        plain.push(meaning(entity).ok_or_else(|| cursor.fault("an `&` begins no known entity"))?);
        text = rest;
    }
    Ok(plain + text)
}

fn meaning(entity: &str) -> Option<char> {
    match entity {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => char::from_u32(match entity.strip_prefix("#x") {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => entity.strip_prefix('#')?.parse().ok()?,
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::limits::DEEPEST_NESTING;
    use crate::base::random::Random;

    #[test]
    fn elements_are_found_by_their_path() {
        let text = "\u{feff}<?xml version='1.0'?>\r\n<!-- c --><a><b><c n = '1&#x41;&#66;'/><!-- <c/> --></b>\
            <b><c>&lt;<![CDATA[<&>]]></c ></b></a>\n";
        let root = parse(text).unwrap();
        assert_eq!(root.element("b/c").unwrap().attribute("n"), Some("1AB"));
        assert_eq!(root.elements("b/c")[1].inner_text(), "<<&>");
        assert!(root.element("c").is_none());
    }

    #[test]
    fn a_fault_is_named() {
        let deep = "<a>".repeat(DEEPEST_NESTING + 1);
        for (text, words) in [
            ("<!DOCTYPE a [<!ENTITY x 'y'>]><a/>", "DOCTYPE"),
            ("<a>\n<b></a>", "line 2: `</b>`"),
            ("<a>&x;</a>", "entity"),
            ("<a b=1/>", "`\"` is expected"),
            ("<a>", "`<` is expected"),
            ("<a/><a/>", "follows"),
            (&deep, "nested"),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.contains(words), "{text}: {error}");
        }
    }

    fn any_text(random: &mut Random) -> String {
        let pieces = ["a", "字", " ", "\n", "<", ">", "&", "\"", "'", "/", ";", "<!--", "]]>"];
        (0..random.below(5)).map(|_| random.pick(&pieces)).collect()
    }

    /// An element as it is written, and as it must be read.
    fn any_element(random: &mut Random, tag: &str, depth: usize) -> (String, Node) {
        let safe =
            |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&#34;");
        let (mut written, mut entries) = (format!("<{tag}"), Vec::new());
        for key in 0..random.below(3) {
            let value = any_text(random);
            written += &format!(" k{key}=\"{}\"", safe(&value));
            entries.push((format!("@k{key}"), Node::Text(value)));
        }
        written += ">";
        for name in ["time-limit", "字"] {
            let (texts, children): (Vec<String>, Vec<Node>) =
                (0..random.below(depth)).map(|_| any_element(random, name, depth - 1)).unzip();
            written += &texts.concat();
            entries.extend((!children.is_empty()).then(|| (name.into(), Node::List(children))));
        }
        let text = any_text(random);
        written += &format!("{}</{tag}>", safe(&text));
        entries.push((String::from("#text"), Node::Text(text)));
        (written, Node::Map(entries))
    }

    #[test]
    fn what_is_written_is_read_back_and_no_part_of_it_is() {
        for seed in 0..2000 {
            let mut random = Random::new(seed);
            let (text, element) = any_element(&mut random, "a", 3);
            assert_eq!(parse(&text), Ok(element), "seed {seed}");
            let start: String = text.chars().take(random.below(text.chars().count())).collect();
            assert!(parse(&start).unwrap_err().starts_with("line "), "seed {seed}");
        }
    }
}
