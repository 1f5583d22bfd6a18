//! Reads a TOML file into a flat list of keys and values, for the settings in a manifest.

/// A key with all its parts, and its value as text. An array's items are joined by spaces, and a
/// table has an entry of its own, with no value.
pub type Entry = (Vec<String>, Option<String>);

const DEEPEST_KEY: usize = 64;

type Parsed<T> = Result<T, &'static str>;

pub fn entries(text: &str) -> Result<Vec<Entry>, String> {
    let mut reader = Reader {
        rest: text.trim_start_matches('\u{feff}'),
        entries: Vec::new(),
        lists: Vec::new(),
    };
    match reader.document() {
        Ok(()) => Ok(reader.entries),
        Err(fault) => {
            let line = 1 + text[..text.len() - reader.rest.len()].matches('\n').count();
            Err(format!("line {line}: {fault}"))
        }
    }
}

struct Reader<'a> {
    rest: &'a str,
    entries: Vec<Entry>,
    /// For each `[[list]]` so far: its key, and the part that stands for the item in other keys.
    lists: Vec<(Vec<String>, String)>,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, start: &str) -> bool {
        let found = self.rest.starts_with(start);
        self.rest = &self.rest[if found { start.len() } else { 0 }..];
        found
    }

    fn take_while(&mut self, keeps: fn(char) -> bool) -> &'a str {
        let end = self.rest.char_indices().find(|&(_, symbol)| !keeps(symbol));
        let (taken, rest) = self.rest.split_at(end.map_or(self.rest.len(), |(at, _)| at));
        self.rest = rest;
        taken
    }

    /// Passes white space and comments, then takes the text if it comes next.
    fn next_is(&mut self, start: &str) -> bool {
        self.take_while(char::is_whitespace);
        while self.eat("#") {
            self.take_while(|symbol| symbol != '\n');
            self.take_while(char::is_whitespace);
        }
        self.eat(start)
    }

    fn document(&mut self) -> Parsed<()> {
        let mut table: Vec<String> = Vec::new();
        while self.next_is("") && !self.rest.is_empty() {
            if !self.eat("[") {
                self.pair(&table)?;
                continue;
            }
            let is_list = self.eat("[");
            let name = self.key(&[])?;
            table = self.within_lists(&name);
            if !self.eat(if is_list { "]]" } else { "]" }) {
                return Err("expected ] after the table's name");
            }
            if is_list {
                self.lists.push((table.clone(), format!("[{}]", self.entries.len())));
                table.push(format!("[{}]", self.entries.len()));
            }
            self.entries.push((table.clone(), None));
        }
        Ok(())
    }

    /// After `[[x]]`, a table `[x.y]` belongs to the last item of that list.
    fn within_lists(&self, name: &[String]) -> Vec<String> {
        let mut table: Vec<String> = Vec::new();
        for part in name {
            let item = self.lists.iter().rev().find(|(list, _)| *list == table);
            table.extend(item.map(|(_, item)| item.clone()));
            table.push(part.clone());
        }
        table
    }

    fn key(&mut self, table: &[String]) -> Parsed<Vec<String>> {
        let mut key = table.to_vec();
        loop {
            self.next_is("");
            key.push(match self.string()? {
                Some(quoted) => quoted,
                None => {
                    match self.take_while(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_') {
                        "" => return Err("expected a key"),
                        bare => bare.into(),
                    }
                }
            });
            if !self.next_is(".") {
                return Ok(key);
            }
        }
    }

    fn pair(&mut self, table: &[String]) -> Parsed<()> {
        let key = self.key(table)?;
        if !self.eat("=") {
            return Err("expected = after the key");
        } else if self.entries.iter().any(|entry| entry.0 == key) {
            return Err("the key is given twice");
        }
        let value = self.value(&key)?;
        self.entries.push((key, value));
        Ok(())
    }

    fn value(&mut self, key: &[String]) -> Parsed<Option<String>> {
        self.take_while(|symbol| symbol == ' ' || symbol == '\t');
        if key.len() > DEEPEST_KEY {
            Err("the values are nested more than 64 deep")
        } else if self.eat("{") {
            while !self.next_is("}") {
                self.pair(key)?;
                self.next_is(",");
            }
            Ok(None)
        } else if self.eat("[") {
            let mut items: Vec<String> = Vec::new();
            while !self.next_is("]") {
                let item_key = [key, &[format!("[{}]", items.len())]].concat();
                items.push(self.value(&item_key)?.unwrap_or_default());
                self.next_is(",");
            }
            Ok(Some(items.join(" ")))
        } else if let Some(text) = self.string()? {
            Ok(Some(text))
        } else {
            let bare = self.take_while(|symbol| !",]}#\n".contains(symbol)).trim().replace('_', "");
            let in_radix =
                |(prefix, radix)| u64::from_str_radix(bare.strip_prefix(prefix)?, radix).ok();
            match [("0x", 16), ("0o", 8), ("0b", 2)].into_iter().find_map(in_radix) {
                _ if bare.is_empty() => Err("expected a value"),
                Some(number) => Ok(Some(number.to_string())),
                None => Ok(Some(bare.trim_start_matches('+').into())),
            }
        }
    }

    fn string(&mut self) -> Parsed<Option<String>> {
        let quote = match ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.eat(quote)) {
            Some(quote) => quote,
            None => return Ok(None),
        };
        let (mut text, is_long) = (String::new(), quote.len() == 3);
        if is_long && !self.eat("\n") {
            self.eat("\r\n");
        }
        // A long string may end in one or two quotes of its own.
        while !self.rest.starts_with(quote) || is_long && self.rest[1..].starts_with(quote) {
            match self.symbol()? {
                '\n' if !is_long => return Err("the string on the line before is not closed"),
                '\\' if quote.starts_with('"') => text.extend(self.escape()?),
                symbol => text.push(symbol),
            }
        }
        self.eat(quote);
        Ok(Some(text))
    }

    fn symbol(&mut self) -> Parsed<char> {
        let symbol = self.rest.chars().next().ok_or("a string is not closed")?;
        self.rest = &self.rest[symbol.len_utf8()..];
        Ok(symbol)
    }

    fn escape(&mut self) -> Parsed<Option<char>> {
        let digits = match self.symbol()? {
            'x' => 2,
            'u' => 4,
            'U' => 8,
            space if space.is_whitespace() => {
                self.take_while(char::is_whitespace);
                return Ok(None);
            }
            letter => {
                let index = "btnfre\"\\".find(letter).ok_or("an unknown escape in a string")?;
                return Ok("\x08\t\n\x0c\r\x1b\"\\".chars().nth(index));
            }
        };
        let code = self.rest.get(..digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let symbol = code.and_then(char::from_u32).ok_or("a wrong escape in a string")?;
        self.rest = &self.rest[digits..];
        Ok(Some(symbol))
    }
}

#[cfg(test)]
mod tests {
    use super::entries;

    fn value(text: &str) -> Option<String> {
        entries(text).unwrap().into_iter().find(|entry| entry.0 == ["a", "b", "c"])?.1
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
        assert!(entries(&format!("a = {}", "[".repeat(100_000))).unwrap_err().contains("nested"));
    }

    #[test]
    fn a_fault_is_given_its_line() {
        for text in ["[a", "c 1", "c =\nd = 1", "a = 2", "c = 'x", "c = [1", "c = {", "c = \"\\q\""]
        {
            let fault = entries(&format!("a = 1\n{text}")).unwrap_err();
            assert!(fault.starts_with("line 2: "), "{text}: {fault}");
        }
    }
}
