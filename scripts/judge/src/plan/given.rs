//! Reads the options and a manifest's settings that bear on the rules.

use super::manifest;
use super::note::Note;
use super::problem::{manifest_path, Problem};
use super::request::Options;
use super::values::{ValueKind, FACTOR, POINTS, TOLERANCE, TRUTH};
use crate::base::error::wrong_call;
use crate::base::text::has_word;
use crate::model::comparison::Leeway;
use crate::model::rules::Files;
use crate::model::style::Style;
use crate::ruling::styles::{self, STYLES};
use std::io;

#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub problem: &'a Problem,
    pub options: &'a Options,
}

impl Given<'_> {
    /// The judge's table comes before the problem's own.
    pub fn setting<T>(&self, key: &str, kind: &ValueKind<T>) -> io::Result<Option<T>> {
        self.problem.tables().get(key).map(|text| kind.read(&self.place(key), text)).transpose()
    }

    /// A language's own limit, such as `python-time-limit-ms`, or else the usual one.
    pub fn limit<T>(
        &self,
        language: &str,
        key: &str,
        kind: &ValueKind<T>,
    ) -> io::Result<Option<T>> {
        let own_key = format!("{language}-{key}");
        match self.problem.tables().first_of(&[&own_key, key]) {
            Some(text) => kind.read(&self.place(&own_key), text).map(Some),
            None => self.setting(key, kind),
        }
    }

    pub fn place(&self, key: &str) -> String {
        format!("{key} in {}", manifest_path(self.problem.name.as_deref().unwrap_or("")))
    }

    pub fn time_factor(&self) -> io::Result<f64> {
        Ok(self.options.value("time-factor", &FACTOR)?.unwrap_or(1.0))
    }

    /// Whether an option asks for words to be compared. That takes the place of the problem's checker.
    pub fn options_compare_words(&self) -> bool {
        self.options.has("tolerance") || self.options.has("ignore-case")
    }

    /// Each part of it from its option, or else from its setting. `None` if there is neither.
    pub fn leeway(&self) -> io::Result<Option<Leeway>> {
        let leeway = Leeway {
            tolerance: self
                .options
                .value("tolerance", &TOLERANCE)?
                .or(self.setting("tolerance", &TOLERANCE)?),
            ignore_case: self.options.has("ignore-case")
                || self.setting("ignore-case", &TRUTH)? == Some(true),
        };
        Ok((leeway != Leeway::default()).then_some(leeway))
    }

    /// Whether NOIP's rules for memory, `ONLINE_JUDGE` and C++14 hold. One name for both files brings
    /// them. `uses_our_files` says that no package has replaced those of the manifest.
    pub fn has_noip_rules(&self, uses_our_files: bool) -> io::Result<bool> {
        let is_one_name = |files: &str| !files.contains(',');
        let option = self.options.text("files");
        if option.as_deref().map_or(false, is_one_name) {
            return Ok(true);
        }
        let in_manifest =
            self.problem.tables().get("files").filter(|_| option.is_none() && uses_our_files);
        Ok(self
            .setting("noip-rules", &TRUTH)?
            .unwrap_or_else(|| in_manifest.map_or(false, is_one_name)))
    }

    pub fn full_marks(&self) -> io::Result<Option<f64>> {
        Ok(self.options.value("full-marks", &POINTS)?.or(self.setting("full-marks", &POINTS)?))
    }

    /// The one that the options give.
    pub fn given_style(&self) -> io::Result<Option<&'static Style>> {
        let mut given = Vec::new();
        given.extend(self.options.has("kattis-checker").then_some(&styles::KATTIS));
        for text in self.options.all("checker-style") {
            given.push(style("--checker-style", &text.to_string_lossy())?);
        }
        given.dedup();
        match given[..] {
            [first, second, ..] => Err(wrong_call(format!(
                "a checker has one style, not {} and {}",
                first.name, second.name
            ))),
            _ => Ok(given.pop()),
        }
    }

    pub fn style_in_manifest(&self) -> io::Result<Option<&'static Style>> {
        self.problem
            .tables()
            .get("checker-style")
            .map(|text| style(&self.place("checker-style"), text))
            .transpose()
    }

    /// Those that the judge offers, its default first.
    pub fn cpp_standards(&self) -> io::Result<Vec<String>> {
        self.list(
            "cpp-standard",
            &ValueKind {
                wanted: "two digits, such as 98, or a list such as [14, 17]",
                parse: |text| {
                    (text.len() == 2 && text.bytes().all(|byte| byte.is_ascii_digit()))
                        .then(|| text.into())
                },
            },
        )
    }

    pub fn rust_edition(&self) -> io::Result<Option<String>> {
        self.setting(
            "rust-edition",
            &ValueKind {
                wanted: "2015, 2018, 2021 or 2024",
                parse: |text| has_word("2015 2018 2021 2024", text).then(|| text.into()),
            },
        )
    }

    pub fn missing_headers(&self) -> io::Result<Vec<String>> {
        self.list(
            "missing-headers",
            &ValueKind {
                wanted: "a list such as [\"bits/stdc++.h\"]",
                parse: |text| text.split('/').all(Files::is_plain_name).then(|| text.into()),
            },
        )
    }

    fn list(&self, key: &str, kind: &ValueKind<String>) -> io::Result<Vec<String>> {
        self.problem
            .tables()
            .words(key)
            .iter()
            .map(|text| kind.read(&self.place(key), text))
            .collect()
    }

    /// Users may keep keys of their own in a manifest. One that looks meant for us is refused.
    pub fn notes_on_unread_keys(&self) -> io::Result<Vec<Note>> {
        let mut notes = Vec::new();
        for key in self.problem.manifest.unread_keys() {
            let note = Note::UsersOwnKey(self.place(&key));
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

fn style(place: &str, text: &str) -> io::Result<&'static Style> {
    let names: Vec<&str> = STYLES.iter().map(|style| style.name).collect();
    styles::by_name(text).ok_or_else(|| {
        wrong_call(format!("{place} must be one of {}, not '{text}'", names.join(", ")))
    })
}
