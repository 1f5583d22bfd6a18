//! cargo-compete's suite: a `.yml` with cases written inside it, and with more in folders.

use super::folder::{read_text, Folder};
use super::kind::{Candidate, Kind};
use super::section::{number, Section};
use super::{refusal, Package};
use crate::base::document::{yaml, Node};
use crate::base::text::{fits_pattern, natural_key, split_ending, split_path};
use crate::model::case::{Case, Data};
use crate::model::comparison::{Comparison, Leeway, Stock};
use crate::model::settings::Settings;
use std::collections::HashMap;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

pub(super) const KIND: Kind =
    Kind { is_its_settings, describes: |file| file.with_extension(""), read };

fn is_its_settings(file: &Candidate) -> bool {
    let states_its_type = |line: &str| {
        let value = line.strip_prefix("type:").unwrap_or("").trim_start_matches([' ', '"', '\'']);
        ["Batch", "Interactive", "Unsubmittable"].iter().any(|kind| value.starts_with(kind))
    };
    file.name.ends_with(".yml") && file.text().lines().any(states_its_type)
}

/// All the cases in the folder of the suite's name are run, also those that it does not list.
fn read(folder: &Folder, file: &str) -> io::Result<Package> {
    let mut package = Suite::read(folder, file, None, Some(Comparison::Stock(Stock::ExactLines)))?;
    package.cases.append(&mut folder.paired(&format!("{}/", split_ending(file).0))?);
    Ok(package)
}

/// The workspace's own `testcases/NAME.yml`. The files in `own_folder` are found by the layouts, so
/// they are not among its cases. `match: Lines` says nothing here.
pub fn read_own(file: &Path, own_folder: &Path) -> io::Result<Package> {
    let folder = Folder::new(file.parent().unwrap_or(file), &[])?;
    let mut package = Suite::read(
        &folder,
        &file.file_name().unwrap_or_default().to_string_lossy(),
        Some(own_folder),
        None,
    )?;
    package.make_names_unique();
    Ok(package)
}

struct Suite<'a> {
    folder: &'a Folder,
    section: Section<'a>,
    /// What `match: Lines` means.
    lines: Option<Comparison>,
}

impl Suite<'_> {
    /// The cases in the folder `left_out` are left to the caller.
    fn read(
        folder: &Folder,
        name: &str,
        left_out: Option<&Path>,
        lines: Option<Comparison>,
    ) -> io::Result<Package> {
        // The user has named this file, so it may be a link to anywhere.
        let text = read_text(&folder.root.join(name));
        folder.find(name).ok();
        let node = text.and_then(|text| yaml::parse(&text));
        let node = node.map_err(|fault| refusal(name, &fault))?;
        let section = Section { file: name, node: &node };
        let mut package =
            Package { title: format!("cargo-compete's {name}"), ..Package::default() };
        if node.is_null() {
            return Ok(package);
        }
        let suite = Suite { folder, section, lines };
        section.allow("type timelimit match cases extend")?;
        package.settings = suite.settings(section)?;
        match section.text("type")? {
            None | Some("Batch") => {}
            Some("Interactive") => {
                let lack =
                    format!("{name} says that the problem is interactive; give --interactor FILE");
                package.settings.interactor = Some(Err(lack));
            }
            Some(_) => return Err(section.wrong_value("type")),
        }
        for (place, node) in section.list("cases")?.iter().enumerate() {
            package.cases.push(suite.written_case(section.inner(node), place + 1)?);
        }
        suite.extend(&mut package, left_out)?;
        Ok(package)
    }

    /// Of the whole suite, a case or a folder.
    fn settings(&self, section: Section) -> io::Result<Settings> {
        let time = section.time("timelimit", milliseconds)?;
        let matching = section.at("match");
        let comparison = match (matching.node.text(), matching.node.entries()) {
            _ if matching.node.is_null() => None,
            (Some("Lines"), _) if std::ptr::eq(section.node, self.section.node) => {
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
            (_, [(kind, _)]) if kind == "Checker" => {
                let lack = format!(
                    "{}: the shell command under `Checker` is not run; give --checker FILE",
                    section.file
                );
                return Ok(Settings { time, comparison: Some(Err(lack)), ..Settings::default() });
            }
            _ => return Err(section.wrong_value("match")),
        };
        Ok(Settings { time, comparison: comparison.map(Ok), ..Settings::default() })
    }

    /// A case's `Lines` does say something if the whole suite asks for another match.
    fn replaces_others(&self) -> Option<Comparison> {
        let whole = self.section.node.get("match");
        (!whole.is_null() && whole.text() != Some("Lines")).then_some(Comparison::Lines)
    }

    fn written_case(&self, section: Section, position: usize) -> io::Result<Case> {
        section.allow("name in out timelimit match")?;
        let name = section.text("name")?.map_or_else(|| format!("sample{position}"), String::from);
        let input = section.text("in")?.ok_or_else(|| section.wrong_value("in"))?;
        let mut case = Case::new(name, Data::Text(input.into()), Vec::new());
        case.answers.extend(section.text("out")?.map(|answer| Data::Text(answer.into())));
        case.settings = self.settings(section)?;
        Ok(case)
    }

    fn extend(&self, package: &mut Package, left_out: Option<&Path>) -> io::Result<()> {
        let mut of_left_out = Settings::default();
        for node in self.section.list("extend")? {
            let source = self.section.inner(node);
            if source.text("type")? == Some("SystemTestCases") {
                return Err(source.unsupported("SystemTestCases", "a download"));
            } else if source.text("type")?.is_none() {
                let what = "an item of `extend` has no `type`; samples go under a line `cases:`";
                return Err(refusal(source.file, what));
            } else if source.text("type")? != Some("Text") {
                return Err(source.wrong_value("type"));
            }
            source.allow("type path in out timelimit match")?;
            let path = source.text("path")?.ok_or_else(|| source.wrong_value("path"))?;
            let path = path.trim_start_matches("./").trim_end_matches('/');
            let name = left_out.and_then(Path::file_name).unwrap_or_default();
            if left_out.is_some() && Path::new(path).starts_with(name) {
                of_left_out = self.settings(source)?;
            } else {
                package.cases.append(&mut self.cases_in(source, &format!("{path}/"))?);
            }
        }
        // The caller's cases have no settings of their own, so theirs become the whole suite's.
        if of_left_out != Settings::default() {
            for case in &mut package.cases {
                case.settings = case.settings.or(&package.settings);
            }
            package.settings = of_left_out.or(&package.settings);
        }
        Ok(())
    }

    /// An input and its answer have the same name, but for the ending.
    fn cases_in(&self, source: Section, start: &str) -> io::Result<Vec<Case>> {
        let (inputs, outputs) = (pattern(source, "in")?, pattern(source, "out")?);
        let (names, settings) = (self.folder.names(start)?, self.settings(source)?);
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
            cases.push(Case { settings: settings.clone(), ..case });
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
                "ns" | "nsec" | "nanos" => 1e-6,
                "us" | "usec" => 1e-3,
                "ms" | "msec" | "millis" => 1.0,
                "s" | "sec" | "secs" | "second" | "seconds" => 1e3,
                "m" | "min" | "mins" | "minute" | "minutes" => 6e4,
                "h" | "hr" | "hrs" | "hour" | "hours" => 3.6e6,
                _ => return None,
            };
    }
    Some(total)
}

/// Of the signs of a glob, only `*` and `?` are understood.
fn pattern<'a>(source: Section<'a>, key: &str) -> io::Result<&'a str> {
    match source.node.get(key) {
        Node::Text(pattern) if !pattern.contains(['[', '{', '!']) && !pattern.contains("**") => {
            Ok(pattern)
        }
        _ => Err(source.wrong_value(key)),
    }
}

/// As in `.gitignore`, a pattern with no slash fits a file in any folder.
fn fits(pattern: &str, path: &str) -> bool {
    let mut parts = if pattern.contains('/') { path } else { split_path(path).1 }.split('/');
    for wanted in pattern.trim_start_matches('/').split('/') {
        let part = parts.next().unwrap_or("");
        if part.is_empty() || !fits_pattern(wanted.as_bytes(), part.as_bytes()) {
            return false;
        }
    }
    parts.next().is_none()
}
