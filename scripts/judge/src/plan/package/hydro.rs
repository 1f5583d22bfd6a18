//! Hydro's `config.yaml`: the limits, the file names, and what judges an output.

pub mod ini;
mod subtasks;

use super::folder::{split_path, Folder};
use super::settings::{number, terms_of, Settings};
use super::{refusal, strays, Package};
use crate::document::Node;
use crate::limits::{HYDRO_AND_UOJ, LARGEST_TIME_FACTOR};
use crate::plan::terms::{Checker, Comparison, Files, Interactor, Scale, Source, Style, Terms};
use crate::ruling::stock::Stock;
use crate::text::one_line;
use std::io;

const KEYS: &str = "type time memory filename checker_type checker interactor subtasks cases \
    time_limit_rate memory_limit_rate user_extra_files multi_pass \
    judge_extra_files validator manager num_processes langs detail score subType target";

/// Hydro's name for a language, which a version may follow after a dot, and ours.
const LANGUAGES: [(&str, &str); 5] =
    [("rs", "rust"), ("c", "c"), ("cc", "cpp"), ("py", "python"), ("java", "java")];

pub struct Hydro<'a> {
    folder: &'a Folder,
    config: Settings<'a>,
    /// Where the cases lie: empty, or with a final slash.
    data: String,
}

pub fn read(folder: &Folder, file: &str, node: &Node) -> io::Result<Package> {
    let config = Settings { file, node };
    config.allow(KEYS)?;
    let hydro = Hydro { folder, config, data: data_folder(folder, config)? };
    let is_interactive = hydro.is_interactive()?;
    let mut terms = limits(config)?;
    if let Some(name) = config.text("filename")?.filter(|name| !name.is_empty()) {
        if !Files::is_plain_name(name) {
            return Err(refusal(file, &format!("`filename` is `{name}`, which is no plain name")));
        }
        terms.files = (!is_interactive).then(|| Files::named(name));
    }
    if is_interactive {
        terms.interactor = Some(hydro.interactor()?);
    } else {
        terms.comparison = Some(hydro.comparison()?);
    }
    for name in config.words("judge_extra_files")? {
        hydro.program(&name)?;
    }
    hydro.program(hydro.program_name("validator")?)?;

    let (cases, scoring) = subtasks::read(&hydro, is_interactive)?;
    let mut unused = folder.unused(split_path(file).0)?;
    if matches!(terms.comparison, Some(Comparison::Lines | Comparison::Stock(Stock::ExactLines))) {
        terms = strays::terms(&folder.root, &unused).or(&terms);
    }
    unused.retain(|name| name.to_string_lossy().starts_with(&hydro.data));
    let source = if folder.has(file) { file } else { "export, which has no config.yaml" };
    Ok(Package {
        title: format!("Hydro's {source}"),
        terms,
        defaults: terms_of(HYDRO_AND_UOJ),
        rates: rates(config)?,
        cases,
        unused,
        scoring: Some(scoring),
        notes: Vec::new(),
    })
}

/// Hydro wants the cases beside the settings. Authors often keep them a folder further down.
fn data_folder(folder: &Folder, config: Settings) -> io::Result<String> {
    let beside = split_path(config.file).0;
    let subtask = config.list("subtasks")?.first().unwrap_or(&Node::Null);
    let case = config.list("cases")?.first().or_else(|| subtask.get("cases").items().first());
    let input = case.and_then(|case| case.get("input").text()).unwrap_or("");
    if input.is_empty() || !folder.has(&format!("{beside}{input}")) {
        for below in ["testdata/", "data/"] {
            if folder.has(&format!("{beside}{below}{input}")) {
                return Ok(format!("{beside}{below}"));
            }
        }
    }
    Ok(beside.into())
}

impl Hydro<'_> {
    fn is_interactive(&self) -> io::Result<bool> {
        let config = self.config;
        if !config.words("user_extra_files")?.is_empty() {
            return Err(
                config.unsupported("user_extra_files", "a grader or other files of its own")
            );
        } else if config.number("multi_pass")?.unwrap_or(0.0) > 1.0 {
            return Err(config.unsupported("multi_pass", "several runs on each case"));
        }
        match config.text("type")?.unwrap_or("default") {
            "default" => Ok(false),
            "interactive" => Ok(true),
            "communication" => Err(config.unsupported("type", "a communication problem")),
            "submit_answer" => Err(config.unsupported("type", "an output-only problem")),
            _ => Err(config.wrong_value("type")),
        }
    }

    /// Empty if there is none.
    fn program_name(&self, key: &str) -> io::Result<&str> {
        let program = self.config.at(key);
        if let Node::Map(_) = program.node {
            program.allow("file lang")?;
            return Ok(program.text("file")?.unwrap_or(""));
        }
        Ok(self.config.text(key)?.unwrap_or(""))
    }

    fn program(&self, name: &str) -> io::Result<Option<Source>> {
        if name.is_empty() {
            return Ok(None);
        } else if name.starts_with('/') {
            return Err(super::folder::leaves(name.as_ref()));
        }
        match self.folder.program(&format!("{}{name}", self.data))? {
            None => self.folder.program(&format!("{}{name}", split_path(self.config.file).0)),
            source => Ok(source),
        }
    }

    fn lack(&self, key: &str, name: &str) -> String {
        let (file, name) = (self.config.file, one_line(name));
        format!("{file} needs the {key} `{name}`, which is not in the package; give --{key} FILE")
    }

    fn interactor(&self) -> io::Result<Interactor> {
        let name = self.program_name("interactor")?;
        Ok(match self.program(name)? {
            Some(source) => Interactor::Program(checker(source, Style::Testlib)),
            None => Interactor::Missing(self.lack("interactor", name)),
        })
    }

    fn comparison(&self) -> io::Result<Comparison> {
        let name = self.program_name("checker")?;
        let source = self.program(name)?;
        let style = match self.config.text("checker_type")? {
            None if !name.is_empty() => {
                return Ok(Comparison::Unknown(format!(
                    "{} has a `checker` but no `checker_type`, so Hydro would not run it; add one, or give --checker FILE",
                    self.config.file
                )));
            }
            None | Some("default") => return Ok(Comparison::Lines),
            Some("strict") => return Ok(Comparison::Stock(Stock::ExactLines)),
            Some("testlib") => Style::Testlib,
            Some("hustoj") => Style::Hustoj,
            Some("lemon") => Style::Lemon,
            Some("kattis") => Style::Kattis,
            Some("syzoj") => Style::Syzoj,
            Some("qduoj") => Style::Qduoj,
            Some(_) => return Err(self.config.wrong_value("checker_type")),
        };
        Ok(match (Stock::of_testlib(name), source) {
            (Some(stock), _) if style == Style::Testlib => Comparison::Stock(stock),
            (_, Some(source)) => Comparison::Checker(checker(source, style)),
            (_, None) => Comparison::Unknown(self.lack("checker", name)),
        })
    }
}

fn checker(source: Source, style: Style) -> Checker {
    let scale = match style {
        Style::Testlib => Scale::FractionOrPercent,
        Style::Lemon => Scale::Points,
        _ => Scale::Expected,
    };
    Checker { source, style: Some(style), arguments: Vec::new(), scale }
}

/// Of the whole problem, a subtask or a case.
fn limits(settings: Settings) -> io::Result<Terms> {
    let time = settings.time("time", milliseconds)?;
    Ok(Terms { time, memory_mib: settings.limit("memory", mib)?, ..Terms::default() })
}

/// So `1m` is a millisecond.
fn milliseconds(text: &str) -> Option<f64> {
    let units = [("ms", 1.0), ("m", 1.0), ("us", 1e-3), ("u", 1e-3), ("s", 1e3), ("", 1.0)];
    // The small addition keeps 1.001 s from becoming 1000 ms.
    Some((with_unit(text, &units)? + 1e-6).floor())
}

fn mib(text: &str) -> Option<f64> {
    let units = [("k", 1.0 / 1024.0), ("m", 1.0), ("g", 1024.0)];
    number(text).or_else(|| with_unit(text.trim_end_matches(['b', 'B']), &units)).map(f64::ceil)
}

fn with_unit(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    for (unit, factor) in units {
        if let Some(amount) = text.strip_suffix(unit) {
            return Some(number(amount)? * factor);
        }
    }
    None
}

fn rates(config: Settings) -> io::Result<Vec<(&'static str, f64, f64)>> {
    let mut rates = Vec::new();
    for (theirs, ours) in LANGUAGES {
        let time = rate(config.at("time_limit_rate"), theirs)?;
        let memory = rate(config.at("memory_limit_rate"), theirs)?;
        if time != 1.0 || memory != 1.0 {
            rates.push((ours, time, memory));
        }
    }
    Ok(rates)
}

/// Where the versions of a language differ, the strictest counts.
fn rate(rates: Settings, language: &str) -> io::Result<f64> {
    if rates.node.entries().is_empty() {
        rates.allow("")?;
    }
    let mut least: Option<f64> = None;
    for (key, value) in rates.node.entries() {
        if key.split('.').next() == Some(language) {
            match value.text().and_then(number) {
                Some(rate) if rate > 0.0 && rate <= LARGEST_TIME_FACTOR => {
                    least = Some(rate.min(least.unwrap_or(rate)));
                }
                _ => return Err(rates.wrong_value(key)),
            }
        }
    }
    Ok(least.unwrap_or(1.0))
}
