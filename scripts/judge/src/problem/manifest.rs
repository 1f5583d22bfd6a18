//! The settings in a problem's Cargo.toml: its own, and a table for each of its judges.

use super::toml;
use crate::language::LANGUAGES;

/// These may stand in a judge's table. In the problem's own, they hold for every judge.
const JUDGE_KEYS: [&str; 16] = [
    "address",
    "checker",
    "checker-style",
    "cpp-standard",
    "files",
    "format",
    "ignore-case",
    "limits-confirmed",
    "memory-limit-mib",
    "missing-headers",
    "name",
    "promises",
    "remark",
    "takes-rust",
    "time-limit-ms",
    "tolerance",
];
/// These may stand only in the problem's own table, as may `judges-FORMAT`.
const PROBLEM_KEYS: [&str; 3] = ["formats", "judges", "sample"];

/// Keys and values. A list's items are joined by spaces.
type Table = Vec<(String, String)>;

#[derive(Clone, Default)]
pub struct Manifest {
    own: Table,
    judges: Vec<(String, Table)>,
}

impl Manifest {
    pub fn parse(text: &str) -> Result<Manifest, String> {
        let mut manifest = Manifest::default();
        for (key, value) in toml::entries(text)? {
            let parts: Vec<&str> = key.iter().map(String::as_str).collect();
            let (table, name) = match &parts[..] {
                ["package", "metadata", "judge", name @ ..] => (&mut manifest.own, name),
                ["package", "metadata", "judges", id, name @ ..] => (manifest.table_of(id), name),
                _ => continue,
            };
            if let (Some(value), false) = (value, name.is_empty()) {
                table.push((name.join("."), value.replace(['\r', '\n'], " ")));
            }
        }
        Ok(manifest)
    }

    fn table_of(&mut self, id: &str) -> &mut Table {
        let known = self.judges.iter().position(|(other, _)| other == id);
        let at = known.unwrap_or(self.judges.len());
        if known.is_none() {
            self.judges.push((id.into(), Table::new()));
        }
        &mut self.judges[at].1
    }

    pub fn judge_ids(&self) -> Vec<String> {
        self.judges.iter().map(|(id, _)| id.clone()).collect()
    }

    pub fn settings(&self, judge: Option<&str>) -> Settings<'_> {
        let table = self.judges.iter().find(|(id, _)| Some(id.as_str()) == judge);
        Settings { tables: [table.map_or(&[], |(_, table)| table), &self.own] }
    }

    /// What any table gives this key.
    pub fn every_value(&self, key: &str) -> Vec<&str> {
        let tables = self.judges.iter().map(|(_, table)| table).chain([&self.own]);
        tables.filter_map(|table| look_up(table, key)).collect()
    }

    /// A misspelt key in a judge's table is refused.
    pub fn check_judges(&self) -> Result<(), String> {
        for (id, table) in &self.judges {
            // A table inside a judge's is the user's own business, and gets only a note.
            let is_wrong = |key: &String| !is_judge_key(key) && !key.contains('.');
            if let Some((key, _)) = table.iter().find(|(key, _)| is_wrong(key)) {
                return Err(format!(
                    "{id}/{key} is no setting of a judge; see docs/adding-a-problem.md"
                ));
            }
        }
        Ok(())
    }

    /// The other keys that nothing reads. Users may have stored their own, so these get a note.
    pub fn unread_keys(&self) -> Vec<String> {
        let mut unread: Vec<String> = self.own.iter().map(|(key, _)| key.clone()).collect();
        unread.retain(|key| {
            !is_judge_key(key) && !PROBLEM_KEYS.contains(&&key[..]) && !key.starts_with("judges-")
        });
        for (id, table) in &self.judges {
            let keys = table.iter().map(|(key, _)| key).filter(|key| !is_judge_key(key));
            unread.extend(keys.map(|key| format!("{id}/{key}")));
        }
        unread
    }
}

fn is_judge_key(key: &str) -> bool {
    let is_languages_limit =
        |name: &str| matches!(key.strip_prefix(name), Some("-time-limit-ms" | "-memory-limit-mib"));
    JUDGE_KEYS.contains(&key) || LANGUAGES.iter().any(|language| is_languages_limit(language.name))
}

/// Whether a key that nothing reads may be meant to change a verdict: it has a word of such a key
/// in it, as `timelimit` has, or nearly so, as `tolerence` has.
pub fn looks_like_a_rule(key: &str) -> bool {
    const RULE_WORDS: [&str; 15] = [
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
pub struct Settings<'a> {
    tables: [&'a [(String, String)]; 2],
}

impl<'a> Settings<'a> {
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
        let values = |judge| ["files", "tolerance"].map(|key| manifest.settings(judge).get(key));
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
    fn keys_that_nothing_reads_are_found() {
        let manifest = Manifest::parse(TEXT).unwrap();
        assert_eq!(manifest.unread_keys(), ["tolerence", "pascal-time-limit-ms", "poj.name"]);
        assert_eq!(manifest.check_judges(), Ok(()));
        let misspelt = Manifest::parse(&format!("{TEXT}sample = 'x'")).unwrap();
        assert!(misspelt.check_judges().unwrap_err().starts_with("one/sample is no setting"));
    }
}
