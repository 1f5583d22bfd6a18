//! cargo-compete's suite: a `.yml` with cases written inside it, and with more in folders.

use super::folder::{read_text, split_ending, split_path, Folder};
use super::settings::{number, Settings};
use super::{refusal, strays, Package};
use crate::document::Node;
use crate::plan::case::{natural_key, Case, Data};
use crate::plan::layout;
use crate::plan::listing::Listing;
use crate::plan::terms::{Comparison, Interactor, Terms};
use crate::ruling::compare::Leeway;
use crate::ruling::stock::Stock;
use std::collections::HashMap;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

pub fn is_suite(file: &Path) -> bool {
    let states_its_type = |line: &str| {
        let value = line.strip_prefix("type:").unwrap_or("").trim_start_matches([' ', '"', '\'']);
        ["Batch", "Interactive", "Unsubmittable"].iter().any(|kind| value.starts_with(kind))
    };
    read_text(file).unwrap_or_default().lines().any(states_its_type)
}

/// If `data` is given, that is the folder which the user has named, and all its cases are run.
pub fn read(file: &Path, data: Option<&Path>) -> io::Result<Package> {
    let mut package = Suite::read(file, data, Some(Comparison::Stock(Stock::ExactLines)))?;
    if let Some(data) = data {
        let listing = Listing::of(data, &[])?;
        let paired = layout::pair(&listing);
        if let Some(fault) = listing.fault {
            return Err(crate::error::wrong_call(fault));
        }
        package.terms = strays::terms(data, &paired.unused).or(&package.terms);
        package.cases.extend(paired.cases);
        package.unused = paired.unused;
    }
    Ok(package)
}

pub fn read_own(file: &Path, own_folder: &Path) -> io::Result<Package> {
    Suite::read(file, Some(own_folder), None)
}

struct Suite<'a> {
    folder: Folder,
    settings: Settings<'a>,
    /// What `match: Lines` means.
    lines: Option<Comparison>,
}

impl Suite<'_> {
    /// The cases in the folder `left_out` are left to the caller.
    fn read(
        file: &Path,
        left_out: Option<&Path>,
        lines: Option<Comparison>,
    ) -> io::Result<Package> {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        // The user has named this file, so it may be a link to anywhere.
        let text = if file.exists() { read_text(file) } else { Ok(String::new()) };
        let node = text.and_then(|text| crate::document::yaml::parse(&text));
        let node = node.map_err(|fault| refusal(&name, &fault))?;
        let settings = Settings { file: &name, node: &node };
        let mut package =
            Package { title: format!("cargo-compete's {name}"), ..Package::default() };
        if node.is_null() {
            return Ok(package);
        }
        let suite = Suite { folder: Folder::new(file.parent().unwrap_or(file))?, settings, lines };
        settings.allow("type timelimit match cases extend")?;
        package.terms = suite.terms(settings)?;
        match settings.text("type")? {
            None | Some("Batch") => {}
            Some("Interactive") => {
                let lack =
                    format!("{name} says that the problem is interactive; give --interactor FILE");
                package.terms.interactor = Some(Interactor::Missing(lack));
            }
            Some(_) => return Err(settings.wrong_value("type")),
        }
        for (place, node) in settings.list("cases")?.iter().enumerate() {
            package.cases.push(suite.written_case(settings.inner(node), place + 1)?);
        }
        suite.extend(&mut package, left_out)?;
        if left_out.is_none() {
            package.unused = suite.folder.unused(&format!("{}/", split_ending(&name).0))?;
        }
        Ok(package)
    }

    /// Of the whole suite, a case or a folder.
    fn terms(&self, settings: Settings) -> io::Result<Terms> {
        let time = settings.time("timelimit", milliseconds)?;
        let matching = settings.at("match");
        let comparison = match (matching.node.text(), matching.node.entries()) {
            _ if matching.node.is_null() => None,
            (Some("Lines"), _) if std::ptr::eq(settings.node, self.settings.node) => {
                self.lines.clone()
            }
            (Some("Lines"), _) => self.lines.clone().or_else(|| self.replaces_others()),
            (Some("Exact"), _) => Some(Comparison::Stock(Stock::Bytes)),
            (Some("SplitWhitespace"), _) => {
                Some(Comparison::Words(Leeway { tolerance: None, ignore_case: false }))
            }
            (_, [(kind, _)]) if kind == "Float" => {
                let errors = matching.at("Float");
                errors.allow("absolute_error relative_error")?;
                let absolute = errors.number("absolute_error")?.unwrap_or(0.0);
                let relative = errors.number("relative_error")?.unwrap_or(0.0);
                Some(Comparison::Stock(Stock::Float { absolute, relative }))
            }
            (_, [(kind, _)]) if kind == "Checker" => Some(Comparison::Unknown(format!(
                "{}: the shell command under `Checker` is not run; give --checker FILE",
                settings.file
            ))),
            _ => return Err(settings.wrong_value("match")),
        };
        Ok(Terms { time, comparison, ..Terms::default() })
    }

    /// A case's `Lines` does say something if the whole suite asks for another match.
    fn replaces_others(&self) -> Option<Comparison> {
        let whole = self.settings.node.get("match");
        (!whole.is_null() && whole.text() != Some("Lines")).then_some(Comparison::Lines)
    }

    fn written_case(&self, settings: Settings, position: usize) -> io::Result<Case> {
        settings.allow("name in out timelimit match")?;
        let name = settings.text("name")?.map_or_else(|| format!("sample{position}"), String::from);
        let input = settings.text("in")?.ok_or_else(|| settings.wrong_value("in"))?;
        let mut case = Case::new(name, Data::Text(input.into()), Vec::new());
        case.answers.extend(settings.text("out")?.map(|answer| Data::Text(answer.into())));
        case.terms = self.terms(settings)?;
        Ok(case)
    }

    fn extend(&self, package: &mut Package, left_out: Option<&Path>) -> io::Result<()> {
        let mut of_left_out = Terms::default();
        for node in self.settings.list("extend")? {
            let source = self.settings.inner(node);
            if source.text("type")? == Some("SystemTestCases") {
                return Err(source.unsupported("SystemTestCases", "a download"));
            } else if source.text("type")? != Some("Text") {
                return Err(source.wrong_value("type"));
            }
            source.allow("type path in out timelimit match")?;
            let path = source.text("path")?.ok_or_else(|| source.wrong_value("path"))?;
            let path = path.trim_start_matches("./").trim_end_matches('/');
            let name = left_out.and_then(Path::file_name).unwrap_or_default();
            if left_out.is_some() && Path::new(path).starts_with(name) {
                of_left_out = self.terms(source)?;
            } else {
                package.cases.append(&mut self.cases_in(source, &format!("{path}/"))?);
            }
        }
        // The caller's cases have no terms of their own, so theirs become the whole suite's.
        if of_left_out != Terms::default() {
            for case in &mut package.cases {
                case.terms = case.terms.or(&package.terms);
            }
            package.terms = of_left_out.or(&package.terms);
        }
        Ok(())
    }

    /// An input and its answer have the same name, but for the ending.
    fn cases_in(&self, source: Settings, start: &str) -> io::Result<Vec<Case>> {
        let (inputs, outputs) = (pattern(source, "in")?, pattern(source, "out")?);
        let (names, terms) = (self.folder.names(start)?, self.terms(source)?);
        let stem = |name: &str| split_ending(split_path(name).1).0.to_string();
        let mut answers = HashMap::new();
        for (place, name) in names.iter().enumerate() {
            if fits(outputs, name) && answers.insert(stem(name), place).is_some() {
                return Err(refusal(
                    source.file,
                    &format!("two answers are named `{}`", stem(name)),
                ));
            }
        }
        let mut cases = Vec::new();
        for name in names.iter().filter(|name| fits(inputs, name)) {
            let answer = answers.get(&stem(name)).map(|&place| format!("{start}{}", names[place]));
            let case =
                self.folder.case(&stem(name), &format!("{start}{name}"), answer.as_deref())?;
            cases.push(Case { terms: terms.clone(), ..case });
        }
        cases.sort_by_cached_key(|case| natural_key(case.name.as_bytes()));
        Ok(cases)
    }
}

/// Such as `2s 500ms`.
fn milliseconds(text: &str) -> Option<f64> {
    let (mut total, mut rest) = (0.0, text.trim());
    while !rest.is_empty() {
        let (amount, after) = rest.split_at(rest.find(char::is_alphabetic)?);
        rest = after.trim_start_matches(char::is_alphabetic);
        total += number(amount)?
            * match &after[..after.len() - rest.len()] {
                "ms" | "msec" => 1.0,
                "s" | "sec" | "secs" | "second" | "seconds" => 1e3,
                "m" | "min" | "minute" | "minutes" => 6e4,
                _ => return None,
            };
    }
    Some(total)
}

/// Each part of it may hold one star.
fn pattern<'a>(source: Settings<'a>, key: &str) -> io::Result<&'a str> {
    let is_plain =
        |part: &str| part.matches('*').count() < 2 && !part.contains(['?', '[', '{', '!']);
    match source.node.get(key) {
        Node::Text(pattern) if pattern.split('/').all(is_plain) => Ok(pattern),
        _ => Err(source.wrong_value(key)),
    }
}

/// As in `.gitignore`, a pattern with no slash fits a file in any folder.
fn fits(pattern: &str, path: &str) -> bool {
    let mut parts = if pattern.contains('/') { path } else { split_path(path).1 }.split('/');
    for wanted in pattern.trim_start_matches('/').split('/') {
        let part = parts.next().unwrap_or("");
        let is_alike = match wanted.split_once('*') {
            Some((start, end)) => {
                part.strip_prefix(start).map_or(false, |rest| rest.ends_with(end))
            }
            None => part == wanted,
        };
        if !is_alike || part.is_empty() {
            return false;
        }
    }
    parts.next().is_none()
}
