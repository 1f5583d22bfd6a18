//! The settings in a problem's Cargo.toml: its own, and a table for each of its judges.

use crate::base::document::{toml, Node};
use crate::base::text::has_word;
use crate::exec::language::LANGUAGES;

/// These state a rule. They may stand in a judge's table, and in the problem's own for every judge.
const RULE_KEYS: &str =
    "checker checker-style cpp-standard files full-marks ignore-case memory-limit-mib \
    missing-headers noip-rules promises rust-edition time-limit-ms tolerance";
/// So may these.
const OTHER_JUDGE_KEYS: &str = "address format limits-confirmed name remark takes-rust";
/// These may stand only in the problem's own table, as may `judges-FORMAT`.
const PROBLEM_KEYS: &str = "formats judges sample template-checksum";

/// Keys and values. A list's items are joined by spaces.
type Table = Vec<(String, String)>;

#[derive(Clone, Default)]
pub struct Manifest {
    own: Table,
    judges: Vec<(String, Table)>,
    /// A key that states a rule and stands outside our tables, with all its parts.
    misplaced: Option<String>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Manifest, String> {
        let tree = toml::parse(text)?;
        let metadata = tree.get("package").get("metadata");
        let mut manifest = Manifest { misplaced: misplaced_key(&tree, ""), ..Manifest::default() };
        flatten(metadata.get("judge"), "", &mut manifest.own);
        for (id, node) in metadata.get("judges").entries() {
            let mut table = Table::new();
            flatten(node, "", &mut table);
            manifest.judges.push((id.clone(), table));
        }
        Ok(manifest)
    }

    pub fn judge_ids(&self) -> Vec<String> {
        self.judges.iter().map(|(id, _)| id.clone()).collect()
    }

    pub fn tables(&self, judge: Option<&str>) -> Tables<'_> {
        let table = self.judges.iter().find(|(id, _)| Some(id.as_str()) == judge);
        Tables { tables: [table.map_or(&[], |(_, table)| table), &self.own] }
    }

    /// What any table gives this key.
    pub fn every_value(&self, key: &str) -> Vec<&str> {
        let tables = self.judges.iter().map(|(_, table)| table).chain([&self.own]);
        tables.filter_map(|table| look_up(table, key)).collect()
    }

    /// A misspelt key in a judge's table is refused, and so is one of ours in another table.
    pub fn check_keys(&self) -> Result<(), String> {
        if let Some(key) = &self.misplaced {
            return Err(format!("{key} is not read there; move it under [package.metadata.judge]"));
        }
        for (id, table) in &self.judges {
            // A table inside a judge's is the user's own business, and gets only a note.
            let is_wrong = |key: &String| !is_judge_key(key) && !key.contains('.');
            if let Some((key, _)) = table.iter().find(|(key, _)| is_wrong(key)) {
                return Err(format!("{id}/{key} is no setting of a judge; see docs/settings.md"));
            }
        }
        Ok(())
    }

    /// The other keys that nothing reads. Users may have stored their own, so these get a note.
    pub fn unread_keys(&self) -> Vec<String> {
        let mut unread: Vec<String> = self.own.iter().map(|(key, _)| key.clone()).collect();
        unread.retain(|key| {
            !is_judge_key(key) && !has_word(PROBLEM_KEYS, key) && !key.starts_with("judges-")
        });
        for (id, table) in &self.judges {
            let keys = table.iter().map(|(key, _)| key).filter(|key| !is_judge_key(key));
            unread.extend(keys.map(|key| format!("{id}/{key}")));
        }
        unread
    }
}

/// A key of an inner table gets that table's name and a dot before it.
fn flatten(node: &Node, start: &str, table: &mut Table) {
    for (key, value) in node.entries() {
        if let Node::Map(_) = value {
            flatten(value, &format!("{start}{key}."), table);
        } else {
            let words: Vec<&str> =
                value.items().iter().chain([value]).filter_map(Node::text).collect();
            table.push((format!("{start}{key}"), words.join(" ").replace(['\r', '\n'], " ")));
        }
    }
}

fn misplaced_key(node: &Node, start: &str) -> Option<String> {
    if start == "package.metadata.judge." || start == "package.metadata.judges." {
        return None;
    }
    let in_list = node.items().iter().find_map(|item| misplaced_key(item, start));
    in_list.or_else(|| {
        node.entries().iter().find_map(|(key, value)| match value {
            Node::Text(_) | Node::List(_) if is_rule_key(key) => Some(format!("{start}{key}")),
            _ => misplaced_key(value, &format!("{start}{key}.")),
        })
    })
}

fn is_judge_key(key: &str) -> bool {
    is_rule_key(key) || has_word(OTHER_JUDGE_KEYS, key)
}

fn is_rule_key(key: &str) -> bool {
    let is_languages_limit =
        |name: &str| matches!(key.strip_prefix(name), Some("-time-limit-ms" | "-memory-limit-mib"));
    has_word(RULE_KEYS, key) || LANGUAGES.iter().any(|language| is_languages_limit(language.name))
}

/// Whether a key that nothing reads may be meant to change a verdict: it has a word of such a key
/// in it, as `timelimit` has, or nearly so, as `tolerence` has.
pub fn looks_like_a_rule(key: &str) -> bool {
    const RULE_WORDS: [&str; 17] = [
        "limit",
        "time",
        "memory",
        "checker",
        "spj",
        "style",
        "standard",
        "file",
        "format",
        "ignore",
        "promise",
        "tolerance",
        "precision",
        "interact",
        "header",
        "marks",
        "noip",
    ];
    let key = key.to_lowercase();
    let is_near =
        |word: &str, known: &str| known.len() > 4 && edits_between(word, known) <= known.len() / 4;
    let words: Vec<&str> = key.split(|symbol: char| !symbol.is_alphabetic()).collect();
    RULE_WORDS
        .iter()
        .any(|known| words.iter().any(|word| word.starts_with(known) || is_near(word, known)))
        || words.contains(&"eps")
}

/// The fewest letters to add, drop or change.
fn edits_between(first: &str, second: &str) -> usize {
    let mut row: Vec<usize> = (0..=second.len()).collect();
    for (done, letter) in first.bytes().enumerate() {
        let mut next = vec![done + 1];
        for (at, other) in second.bytes().enumerate() {
            next.push(
                (row[at] + usize::from(letter != other)).min(row[at + 1] + 1).min(next[at] + 1),
            );
        }
        row = next;
    }
    row[second.len()]
}

fn look_up<'a>(table: &'a [(String, String)], key: &str) -> Option<&'a str> {
    table.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
}

/// A judge's table laid over the problem's own.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    tables: [&'a [(String, String)]; 2],
}

impl<'a> Tables<'a> {
    /// An empty value counts as none, so a judge can switch off what the problem has set.
    pub fn get(self, key: &str) -> Option<&'a str> {
        self.first_of(&[key])
    }

    /// In each table, the earlier key comes first.
    pub fn first_of(self, keys: &[&str]) -> Option<&'a str> {
        let in_table = |table| keys.iter().find_map(|key| look_up(table, key));
        self.tables.into_iter().find_map(in_table).filter(|value| !value.is_empty())
    }

    pub fn words(self, key: &str) -> Vec<String> {
        self.get(key).unwrap_or("").split_whitespace().map(String::from).collect()
    }

    /// For a key that is true unless it is said to be false.
    pub fn holds(self, key: &str) -> bool {
        self.get(key) != Some("false")
    }
}

#[cfg(test)]
mod tests {
    use super::{looks_like_a_rule, Manifest};

    const TEXT: &str = "[package.metadata.judge]\nfiles = 'a'\ntolerance = 1\ntolerence = 2\n\
        judges-loud = ''\npython-time-limit-ms = 5\npascal-time-limit-ms = 5\n\
        [package.metadata.judge.poj]\nname = 'P'\n\
        [package.metadata.judges.one]\nfiles = 'b'\ntolerance = ''\n";

    #[test]
    fn a_judge_comes_before_its_problem() {
        let manifest = Manifest::parse(TEXT).unwrap();
        let values = |judge| ["files", "tolerance"].map(|key| manifest.tables(judge).get(key));
        assert_eq!(values(None), [Some("a"), Some("1")]);
        assert_eq!(values(Some("one")), [Some("b"), None]);
    }

    #[test]
    fn a_misspelt_rule_differs_from_a_key_of_the_users_own() {
        for key in
            ["tolerence", "timelimit", "time_limit_ms", "Checker", "cheker", "poj.memory-limit-mib"]
        {
            assert!(looks_like_a_rule(key), "{key}");
        }
        for key in ["author", "source", "tags", "difficulty", "title", "solved"] {
            assert!(!looks_like_a_rule(key), "{key}");
        }
    }

    #[test]
    fn a_rule_in_another_table_is_refused() {
        let checked = |text| Manifest::parse(text).unwrap().check_keys();
        for text in [
            "[package.metadata.cargo-compete.bin]\ntolerance = 1e-6",
            "[[example]]\nfiles = 'a'",
            "c-time-limit-ms = 1",
        ] {
            assert!(checked(text).is_err(), "{text}");
        }
        assert_eq!(checked("[package]\nname = 'files'\n[package.metadata.cargo-compete.bin]\nfiles = { problem = '' }"), Ok(()));
    }

    #[test]
    fn keys_that_nothing_reads_are_found() {
        let manifest = Manifest::parse(TEXT).unwrap();
        assert_eq!(manifest.unread_keys(), ["tolerence", "pascal-time-limit-ms", "poj.name"]);
        assert_eq!(manifest.check_keys(), Ok(()));
        let misspelt = Manifest::parse(&format!("{TEXT}sample = 'x'")).unwrap();
        assert!(misspelt.check_keys().unwrap_err().starts_with("one/sample is no setting"));
    }
}
