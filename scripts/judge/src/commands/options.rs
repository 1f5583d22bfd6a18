//! The user's words: names, attempts and options. What the options mean is decided in plan/.

use super::script::Script::{self, Bench, Check, Explain, Export, Mistakes, Run, Stress};
use crate::base::error::wrong_call;
use crate::exec::language;
use crate::plan::request::Options;
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
enum Value {
    None,
    /// If it is given twice, the last holds, unless its reader asks for all.
    Text,
    /// It names a file or a folder. To drop one in silence could drop what fails an attempt.
    Path,
}

struct Row {
    /// Without its dashes.
    name: &'static str,
    value: Value,
    scripts: &'static [Script],
    /// A command that a report offers, such as that to rerun a case, has it too.
    is_repeated: bool,
}

const CHECKING: &[Script] = &[Check, Export];
const COMPARING: &[Script] = &[Check, Export, Stress];
const RUNNING: &[Script] = &[Check, Export, Stress, Run];

const fn row(name: &'static str, value: Value, scripts: &'static [Script]) -> Row {
    Row { name, value, scripts, is_repeated: true }
}

const fn unrepeated(name: &'static str, value: Value, scripts: &'static [Script]) -> Row {
    Row { name, value, scripts, is_repeated: false }
}

const OPTIONS: &[Row] = &[
    // What is run.
    unrepeated("solution", Value::Text, RUNNING),
    unrepeated("format", Value::Path, &[Check, Export, Stress, Run, Explain]),
    row("cases", Value::Path, CHECKING),
    unrepeated("case", Value::Text, &[Check, Export, Run]),
    row("trust", Value::None, RUNNING),
    row("ignore-settings", Value::None, RUNNING),
    // By which rules.
    row("time-limit", Value::Text, RUNNING),
    row("memory-limit", Value::Text, RUNNING),
    row("time-factor", Value::Text, RUNNING),
    row("files", Value::Path, RUNNING),
    row("debug", Value::None, RUNNING),
    row("interactor", Value::Path, RUNNING),
    row("checker-style", Value::Text, RUNNING),
    row("full-marks", Value::Text, RUNNING),
    row("checker", Value::Path, COMPARING),
    row("kattis-checker", Value::Path, COMPARING),
    row("tolerance", Value::Text, COMPARING),
    row("ignore-case", Value::None, COMPARING),
    // Those of one command.
    unrepeated("list", Value::None, &[Check]),
    unrepeated("fail-fast", Value::None, CHECKING),
    unrepeated("verbose", Value::None, CHECKING),
    row("generator", Value::Path, &[Stress]),
    row("brute", Value::Path, &[Stress]),
    row("validator", Value::Path, &[Stress]),
    unrepeated("seed", Value::Text, &[Stress]),
    unrepeated("runs", Value::Text, &[Stress]),
    unrepeated("save", Value::Path, &[Stress]),
    unrepeated("svg", Value::Path, &[Explain]),
    unrepeated("runner", Value::None, &[Bench]),
    unrepeated("check", Value::None, &[Mistakes]),
];

fn row_of(name: &str, script: Script) -> Option<&'static Row> {
    OPTIONS.iter().find(|row| row.name == name && row.scripts.contains(&script))
}

pub fn parse(script: Script, words: &[OsString]) -> io::Result<Options> {
    let mut options = Options::default();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        if !word.is_empty() && !word.as_bytes().starts_with(b"-") {
            let is_solution = !options.solutions.is_empty() && looks_like_solution(word.as_ref());
            let list = if is_solution { &mut options.solutions } else { &mut options.names };
            list.push(word.into());
            continue;
        }
        let typed = word.to_string_lossy();
        let row = typed.strip_prefix("--").and_then(|name| row_of(name, script));
        let row = row.ok_or_else(|| wrong_call(format!("unknown option '{typed}'; see --help")))?;
        let mut value = OsString::new();
        if row.value != Value::None {
            let next =
                words.next().filter(|next| !next.is_empty() && !next.as_bytes().starts_with(b"--"));
            value = next
                .ok_or_else(|| wrong_call(format!("{typed} needs a value; see --help")))?
                .clone();
        }
        if row.value == Value::Path && options.has(row.name) {
            return Err(wrong_call(format!(
                "{typed} is given twice; run the command once for each"
            )));
        }
        match row.name {
            "solution" => options.solutions.push(value.into()),
            name => options.given.push((name, value)),
        }
    }
    Ok(options)
}

/// Those that this script takes too, as they were typed.
pub fn to_repeat(options: &Options, script: Script) -> Vec<OsString> {
    let mut words = Vec::new();
    for (name, value) in &options.given {
        if let Some(row) = row_of(name, script).filter(|row| row.is_repeated) {
            words.push(format!("--{name}").into());
            words.extend((row.value != Value::None).then(|| value.clone()));
        }
    }
    words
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
mod tests {
    use super::*;
    use std::path::PathBuf;

    fn options(line: &str) -> io::Result<Options> {
        parse(Check, &line.split_whitespace().map(OsString::from).collect::<Vec<_>>())
    }

    #[test]
    fn words_are_names_attempts_or_options() {
        let given = options("a.cpp --solution x.c poj-1.5 y.py --debug class/z --cases a --case 1 --case 2 --time-limit 3 --time-limit 4").unwrap();
        assert_eq!(given.names, ["a.cpp", "poj-1.5"].map(PathBuf::from));
        assert_eq!(given.solutions, ["x.c", "y.py", "class/z"].map(PathBuf::from));
        assert_eq!(given.all("case"), ["1", "2"]);
        assert_eq!(given.text("time-limit").unwrap(), "4");
        assert_eq!(to_repeat(&given, Check)[..3], ["--debug", "--cases", "a"]);
        assert_eq!(to_repeat(&given, Stress)[..2], ["--debug", "--time-limit"]);
    }

    #[test]
    fn an_option_of_another_script_or_with_no_value_is_refused() {
        for line in ["--tolerence 1", "--seed 1", "-x", "--files", "--case --verbose"] {
            assert!(options(line).is_err(), "{line}");
        }
    }

    #[test]
    fn no_file_or_folder_is_dropped_for_a_second_one() {
        for name in ["cases", "checker", "interactor", "files", "format"] {
            assert!(options(&format!("--{name} a --{name} b")).is_err(), "{name}");
        }
    }
}
