//! The user's words: names, attempts and options. What the options mean is decided in plan/.

use super::Script::{self, Bench, Check, Explain, Export, Run, Stress};
use crate::error::wrong_call;
use crate::language;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

struct Row {
    /// Without its dashes.
    name: &'static str,
    takes_value: bool,
    scripts: &'static [Script],
    /// A command that a report offers, such as that to rerun a case, has it too.
    is_repeated: bool,
}

const CHECKING: &[Script] = &[Check, Export];
const COMPARING: &[Script] = &[Check, Export, Stress];
const RUNNING: &[Script] = &[Check, Export, Stress, Run];

const fn valued(name: &'static str, scripts: &'static [Script]) -> Row {
    Row { name, takes_value: true, scripts, is_repeated: true }
}

const fn switch(name: &'static str, scripts: &'static [Script]) -> Row {
    Row { name, takes_value: false, scripts, is_repeated: true }
}

const fn once(row: Row) -> Row {
    Row { is_repeated: false, ..row }
}

const OPTIONS: &[Row] = &[
    // What is run.
    once(valued("solution", RUNNING)),
    once(valued("format", &[Check, Export, Stress, Run, Explain])),
    valued("cases", CHECKING),
    once(valued("case", CHECKING)),
    switch("trust", CHECKING),
    switch("ignore-settings", CHECKING),
    // By which rules.
    valued("time-limit", RUNNING),
    valued("memory-limit", RUNNING),
    valued("time-factor", RUNNING),
    valued("files", RUNNING),
    switch("debug", RUNNING),
    valued("interactor", RUNNING),
    valued("checker-style", RUNNING),
    valued("checker", COMPARING),
    valued("kattis-checker", COMPARING),
    valued("tolerance", COMPARING),
    switch("ignore-case", COMPARING),
    // Those of one command.
    once(switch("list", &[Check])),
    once(switch("fail-fast", CHECKING)),
    once(switch("verbose", CHECKING)),
    valued("generator", &[Stress]),
    valued("brute", &[Stress]),
    valued("validator", &[Stress]),
    once(valued("seed", &[Stress])),
    once(valued("runs", &[Stress])),
    once(valued("save", &[Stress])),
    once(valued("svg", &[Explain])),
    once(switch("runner", &[Bench])),
];

#[derive(Default)]
pub struct Options {
    /// Of problems and judges.
    pub names: Vec<PathBuf>,
    pub solutions: Vec<PathBuf>,
    given: Vec<(&'static Row, OsString)>,
}

impl Options {
    pub fn parse(script: Script, words: &[OsString]) -> io::Result<Options> {
        let mut options = Options::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            if !word.is_empty() && !word.as_bytes().starts_with(b"-") {
                let is_solution =
                    !options.solutions.is_empty() && looks_like_solution(word.as_ref());
                let list = if is_solution { &mut options.solutions } else { &mut options.names };
                list.push(word.into());
                continue;
            }
            let typed = word.to_string_lossy();
            let is_it = |row: &&Row| {
                typed.strip_prefix("--") == Some(row.name) && row.scripts.contains(&script)
            };
            let row = OPTIONS
                .iter()
                .find(is_it)
                .ok_or_else(|| wrong_call(format!("unknown option '{typed}'; see --help")))?;
            let mut value = OsString::new();
            if row.takes_value {
                let next = words
                    .next()
                    .filter(|next| !next.is_empty() && !next.as_bytes().starts_with(b"--"));
                value = next
                    .ok_or_else(|| wrong_call(format!("{typed} needs a value; see --help")))?
                    .clone();
            }
            match row.name {
                "solution" => options.solutions.push(value.into()),
                _ => options.given.push((row, value)),
            }
        }
        Ok(options)
    }

    /// The value of each time that it was given.
    pub fn all(&self, name: &str) -> Vec<&OsStr> {
        assert!(OPTIONS.iter().any(|row| row.name == name), "--{name} has no row");
        self.given
            .iter()
            .filter(|(row, _)| row.name == name)
            .map(|(_, value)| value.as_os_str())
            .collect()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.all(name).is_empty()
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.all(name).pop().map(Path::new)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.all(name).pop().map(|value| value.to_string_lossy().into())
    }

    /// As they were typed.
    pub fn to_repeat(&self, but_for: &[&str]) -> Vec<OsString> {
        let mut words = Vec::new();
        for (row, value) in
            self.given.iter().filter(|(row, _)| row.is_repeated && !but_for.contains(&row.name))
        {
            words.push(format!("--{}", row.name).into());
            words.extend(row.takes_value.then(|| value.clone()));
        }
        words
    }
}

/// `--solution class/*` leaves more attempts behind the first. They differ from a problem's name in
/// having a dot or a slash, and from its folder in having no manifest.
fn looks_like_solution(word: &Path) -> bool {
    let text = word.to_string_lossy();
    if word.join("Cargo.toml").is_file() || matches!(&*text, "." | ".." | "./" | "../") {
        return false;
    }
    let is_ending = |part: &str| part.chars().take_while(char::is_ascii_alphabetic).count() >= 2;
    text.contains('/')
        || text.split('.').skip(1).any(is_ending)
        || text.contains('.') && (language::of(word).is_some() || word.is_file())
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn options(line: &str) -> io::Result<Options> {
        Options::parse(Check, &line.split_whitespace().map(OsString::from).collect::<Vec<_>>())
    }

    #[test]
    fn words_are_names_attempts_or_options() {
        let given = options(
            "a.cpp --solution x.c poj-1.5 y.py --debug class/z --files a --case 1 --files b",
        )
        .unwrap();
        assert_eq!(given.names, ["a.cpp", "poj-1.5"].map(PathBuf::from));
        assert_eq!(given.solutions, ["x.c", "y.py", "class/z"].map(PathBuf::from));
        assert_eq!(given.text("files").unwrap(), "b");
        assert_eq!(given.to_repeat(&[]), ["--debug", "--files", "a", "--files", "b"]);
    }

    #[test]
    fn an_option_of_another_script_or_with_no_value_is_refused() {
        for line in ["--tolerence 1", "--seed 1", "-x", "--files", "--case --verbose"] {
            assert!(options(line).is_err(), "{line}");
        }
    }
}
