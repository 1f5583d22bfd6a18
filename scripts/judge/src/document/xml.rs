//! Reads XML as Polygon writes it: elements, attributes and text, with no document type.

use super::{Cursor, END};

#[derive(Default, PartialEq, Debug)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    /// All the text that stands directly inside it.
    pub text: String,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Every element at a path such as `tests/test`.
    pub fn all(&self, path: &str) -> Vec<&Element> {
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let mut found = Vec::new();
        for child in &self.children {
            if child.name == first {
                found.append(&mut if rest.is_empty() { vec![child] } else { child.all(rest) });
            }
        }
        found
    }

    pub fn first(&self, path: &str) -> Option<&Element> {
        self.all(path).first().copied()
    }
}

/// Gives the outermost element. An error says where the text is at fault, as in `line 3: ...`.
pub fn parse(text: &str) -> Result<Element, String> {
    let mut cursor = Cursor::new(text)?;
    skip_remarks(&mut cursor)?;
    let root = element(&mut cursor)?;
    skip_remarks(&mut cursor)?;
    if cursor.peek(0) != END {
        return Err(cursor.fault("something follows the outermost element"));
    }
    Ok(root)
}

fn element(cursor: &mut Cursor) -> Result<Element, String> {
    if cursor.sees("<!") {
        return Err(cursor.fault("a declaration such as `<!DOCTYPE` is not supported"));
    }
    cursor.descend()?;
    expect(cursor, "<")?;
    let mut element = Element { name: name(cursor)?, ..Element::default() };
    while !cursor.takes("/>") {
        if cursor.takes(">") {
            read_content(cursor, &mut element)?;
            break;
        }
        let key = name(cursor)?;
        expect(cursor, "=")?;
        skip_blanks(cursor);
        let quote = if cursor.sees("'") { "'" } else { "\"" };
        expect(cursor, quote)?;
        let value = until(cursor, quote)?;
        element.attributes.push((key, unescaped(cursor, &value)?));
        skip_blanks(cursor);
    }
    cursor.depth -= 1;
    Ok(element)
}

/// Reads up to the element's closing tag, and that too.
fn read_content(cursor: &mut Cursor, parent: &mut Element) -> Result<(), String> {
    while !cursor.takes("</") {
        if cursor.takes("<![CDATA[") {
            parent.text += &until(cursor, "]]>")?;
        } else if cursor.takes("<!--") {
            until(cursor, "-->")?;
        } else if cursor.sees("<") {
            parent.children.push(element(cursor)?);
        } else {
            let text = until(cursor, "<")?;
            cursor.at -= 1;
            parent.text += &unescaped(cursor, &text)?;
        }
    }
    if name(cursor)? != parent.name {
        let name = crate::text::one_line(&parent.name);
        return Err(cursor.fault(&format!("`</{name}>` is expected")));
    }
    expect(cursor, ">")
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
    use crate::limits::DEEPEST_NESTING;
    use crate::random::Random;

    #[test]
    fn elements_are_found_by_their_path() {
        let text = "\u{feff}<?xml version='1.0'?>\r\n<!-- c --><a><b><c n = '1&#x41;&#66;'/><!-- <c/> --></b>\
            <b><c>&lt;<![CDATA[<&>]]></c ></b></a>\n";
        let root = parse(text).unwrap();
        assert_eq!(root.first("b/c").unwrap().attribute("n"), Some("1AB"));
        assert_eq!(root.all("b/c")[1].text, "<<&>");
        assert!(root.first("c").is_none());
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

    fn any_element(random: &mut Random, depth: usize) -> Element {
        Element {
            name: random.pick(&["a", "time-limit", "字"]).into(),
            attributes: (0..random.below(3))
                .map(|key| (format!("k{key}"), any_text(random)))
                .collect(),
            children: (0..random.below(depth)).map(|_| any_element(random, depth - 1)).collect(),
            text: any_text(random),
        }
    }

    fn written(element: &Element) -> String {
        let safe =
            |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&#34;");
        let mut text = format!("<{}", element.name);
        for (key, value) in &element.attributes {
            text += &format!(" {key}=\"{}\"", safe(value));
        }
        let children: String = element.children.iter().map(written).collect();
        format!("{text}>{children}{}</{}>", safe(&element.text), element.name)
    }

    #[test]
    fn what_is_written_is_read_back_and_no_part_of_it_is() {
        for seed in 0..2000 {
            let mut random = Random::new(seed);
            let element = any_element(&mut random, 4);
            let text = written(&element);
            assert_eq!(parse(&text), Ok(element), "seed {seed}");
            let start: String = text.chars().take(random.below(text.chars().count())).collect();
            assert!(parse(&start).unwrap_err().starts_with("line "), "seed {seed}");
        }
    }
}
