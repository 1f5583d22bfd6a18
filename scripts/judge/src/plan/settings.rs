//! Reads the options and a manifest's settings that bear on the rules.

use super::terms::{Files, Style};
use crate::call::options::Options;
use crate::error::wrong_call;
use crate::limits::{LARGEST_LIMIT, LARGEST_TIME_FACTOR};
use crate::problem::{manifest, manifest_path, Problem};
use crate::ruling::compare::Leeway;
use crate::ruling::style::STYLES;
use std::io;
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub problem: &'a Problem,
    pub options: &'a Options,
}

/// How to read one kind of value.
pub struct Kind<T> {
    /// Completes "it must be".
    pub wanted: &'static str,
    pub parse: fn(&str) -> Option<T>,
}

pub const MILLISECONDS: Kind<Duration> = Kind {
    wanted: "a whole number of milliseconds",
    parse: |text| whole_number(text).map(Duration::from_millis),
};
pub const MIB: Kind<u64> = Kind { wanted: "a whole number of MiB", parse: whole_number };
pub const FILES: Kind<Files> =
    Kind { wanted: "a name, or two with a comma between, with no folder", parse: files };
pub const TOLERANCE: Kind<f64> = Kind {
    wanted: "a number such as 1e-6",
    parse: |text| text.parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0),
};
const FACTOR: Kind<f64> = Kind {
    wanted: "a number above 0 and below 10000, such as 2.5",
    parse: |text| text.parse().ok().filter(|&factor| factor > 0.0 && factor < LARGEST_TIME_FACTOR),
};
const TRUTH: Kind<bool> = Kind { wanted: "true or false", parse: |text| text.parse().ok() };

impl<T> Kind<T> {
    /// `place` names the option or the setting.
    pub fn read(&self, place: &str, text: &str) -> io::Result<T> {
        (self.parse)(text)
            .ok_or_else(|| wrong_call(format!("{place} must be {}, not '{text}'", self.wanted)))
    }
}

fn whole_number(text: &str) -> Option<u64> {
    text.parse().ok().filter(|number| (1..=LARGEST_LIMIT).contains(number))
}

/// `sum`, or `input.txt,output.txt`. Of two, one may be empty, for the standard stream.
fn files(text: &str) -> Option<Files> {
    let name = |name: &str| Some(name.trim().to_string()).filter(|name| !name.is_empty());
    let files = match text.split_once(',') {
        Some((input, output)) => Files { input: name(input), output: name(output) },
        None => Files::named(text.strip_suffix(".in").unwrap_or(text)),
    };
    let are_plain = files
        .input
        .iter()
        .chain(&files.output)
        .all(|name| Files::is_plain_name(name) && !name.contains(','));
    (are_plain && files.input != files.output).then_some(files)
}

impl Settings<'_> {
    pub fn option<T>(&self, name: &str, kind: &Kind<T>) -> io::Result<Option<T>> {
        self.options.text(name).map(|text| kind.read(&format!("--{name}"), &text)).transpose()
    }

    /// The judge's table comes before the problem's own.
    pub fn setting<T>(&self, key: &str, kind: &Kind<T>) -> io::Result<Option<T>> {
        self.problem.settings().get(key).map(|text| kind.read(&self.place(key), text)).transpose()
    }

    /// A language's own limit, such as `python-time-limit-ms`, or else the usual one.
    pub fn limit<T>(&self, language: &str, key: &str, kind: &Kind<T>) -> io::Result<Option<T>> {
        let own_key = format!("{language}-{key}");
        match self.problem.settings().first_of(&[&own_key, key]) {
            Some(text) => kind.read(&self.place(&own_key), text).map(Some),
            None => self.setting(key, kind),
        }
    }

    pub fn place(&self, key: &str) -> String {
        format!("{key} in {}", manifest_path(self.problem.name.as_deref().unwrap_or("")))
    }

    pub fn time_factor(&self) -> io::Result<f64> {
        Ok(self.option("time-factor", &FACTOR)?.unwrap_or(1.0))
    }

    /// Whether an option asks for words to be compared. That takes the place of the problem's checker.
    pub fn options_compare_words(&self) -> bool {
        self.options.has("tolerance") || self.options.has("ignore-case")
    }

    /// Each part of it from its option, or else from its setting. `None` if there is neither.
    pub fn leeway(&self) -> io::Result<Option<Leeway>> {
        let leeway = Leeway {
            tolerance: self
                .option("tolerance", &TOLERANCE)?
                .or(self.setting("tolerance", &TOLERANCE)?),
            ignore_case: self.options.has("ignore-case")
                || self.setting("ignore-case", &TRUTH)? == Some(true),
        };
        Ok((leeway != Leeway::default()).then_some(leeway))
    }

    /// The one that the options give.
    pub fn given_style(&self) -> io::Result<Option<Style>> {
        let mut styles = Vec::new();
        styles.extend(self.options.has("kattis-checker").then_some(Style::Kattis));
        for text in self.options.all("checker-style") {
            styles.push(style("--checker-style", &text.to_string_lossy())?);
        }
        styles.dedup();
        match styles[..] {
            [first, second, ..] => Err(wrong_call(format!(
                "a checker has one style, not {} and {}",
                first.row().name,
                second.row().name
            ))),
            _ => Ok(styles.pop()),
        }
    }

    pub fn style_in_manifest(&self) -> io::Result<Option<Style>> {
        self.problem
            .settings()
            .get("checker-style")
            .map(|text| style(&self.place("checker-style"), text))
            .transpose()
    }

    /// Those that the judge offers, its default first.
    pub fn cpp_standards(&self) -> io::Result<Vec<String>> {
        self.list(
            "cpp-standard",
            &Kind {
                wanted: "two digits, such as 98, or a list such as [14, 17]",
                parse: |text| {
                    (text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_digit()))
                        .then(|| text.into())
                },
            },
        )
    }

    pub fn missing_headers(&self) -> io::Result<Vec<String>> {
        self.list(
            "missing-headers",
            &Kind {
                wanted: "a list such as [\"bits/stdc++.h\"]",
                parse: |text| text.split('/').all(Files::is_plain_name).then(|| text.into()),
            },
        )
    }

    fn list(&self, key: &str, kind: &Kind<String>) -> io::Result<Vec<String>> {
        self.problem
            .settings()
            .words(key)
            .iter()
            .map(|text| kind.read(&self.place(key), text))
            .collect()
    }

    /// Users may keep keys of their own in a manifest. One that looks meant for us is refused.
    pub fn notes_on_unread_keys(&self) -> io::Result<Vec<String>> {
        let mut notes = Vec::new();
        for key in self.problem.manifest.unread_keys() {
            let note = format!(
                "nothing reads the setting {}; docs/adding-a-problem.md lists the settings",
                self.place(&key)
            );
            if manifest::looks_like_a_rule(&key) {
                return Err(wrong_call(format!(
                    "{note}. Spell it as there, or move it to a table of your own"
                )));
            }
            notes.push(note);
        }
        Ok(notes)
    }
}

fn style(place: &str, text: &str) -> io::Result<Style> {
    let names: Vec<&str> = STYLES.iter().map(|row| row.name).collect();
    Style::named(text).ok_or_else(|| {
        wrong_call(format!("{place} must be one of {}, not '{text}'", names.join(", ")))
    })
}
