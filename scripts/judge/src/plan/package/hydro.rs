//! Hydro's `config.yaml`: the limits, the file names, and what judges an output.

mod ini;
mod limits;
mod subtasks;

use super::folder::{leaves, Folder};
use super::kind::{own_folder, Candidate, Kind};
use super::section::Section;
use super::{refusal, Package};
use crate::base::document::Node;
use crate::base::limits::{HYDRO_AND_UOJ, LARGEST_TIME_FACTOR};
use crate::base::text::{one_line, split_path};
use crate::model::comparison::{Checker, Comparison, Source, Stock};
use crate::model::rules::Files;
use crate::model::settings::{Settings, Stated};
use crate::model::style::Style;
use crate::ruling::styles;
use std::io;

const KEYS: &str = "type time memory filename checker_type checker interactor subtasks cases \
    time_limit_rate memory_limit_rate user_extra_files multi_pass \
    judge_extra_files validator manager num_processes langs detail score subType target";

const EXPORT: &str = "problem.yaml";
/// These state no rule. Hydro takes `limits` from there too, so that is refused with the rest.
const KEYS_OF_EXPORT: &str =
    "pid owner title name tag tags content nSubmit nAccept difficulty hidden author source";

/// Our name for a language, and Hydro's for what we run it with. A rate is for one of those alone.
const LANGUAGES: [(&str, &[&str]); 5] = [
    ("rust", &["rs"]),
    ("c", &["c"]),
    ("cpp", &["cc.cc17o2", "cc.cc17"]),
    ("python", &["py.py3"]),
    ("java", &["java"]),
];
const CONFIGS: [&str; 3] = ["config.yaml", "config.yml", "config.ini"];

pub const KIND: Kind = Kind { is_its_settings, describes: own_folder, read };

/// Anything may have a `config.yaml`.
fn is_its_settings(file: &Candidate) -> bool {
    match file.name {
        "config.yaml" | "config.yml" => !file.is_above || file.has_key(KEYS),
        "config.ini" => file.text().contains('|'),
        _ => file.is_hydros_export(),
    }
}

struct Hydro<'a> {
    folder: &'a Folder,
    config: Section<'a>,
    /// Where the cases lie: empty, or with a final slash.
    data: String,
}

fn read(folder: &Folder, _: &str) -> io::Result<Package> {
    let places =
        ["", "testdata/"].iter().flat_map(|start| CONFIGS.map(|name| format!("{start}{name}")));
    let file =
        &places.into_iter().find(|file| folder.has(file)).unwrap_or_else(|| CONFIGS[0].into());
    let node =
        &if file.ends_with(".ini") { ini::read(folder, file)? } else { folder.yaml(file)? };
    if folder.has(EXPORT) {
        Section { file: EXPORT, node: &folder.yaml(EXPORT)? }.allow(KEYS_OF_EXPORT)?;
    }
    folder.set_aside("additional_file/ solution/ std/");
    let config = Section { file, node };
    config.allow(KEYS)?;
    let hydro = Hydro { folder, config, data: data_folder(folder, config)? };
    let is_interactive = hydro.is_interactive()?;
    // Its compilers do not define it, and solutions with files rely on that.
    let mut settings = Settings { online_judge: Some(false), ..limits::of(config)? };
    if let Some(name) = config.text("filename")?.filter(|name| !name.is_empty()) {
        if !Files::is_plain_name(name) {
            return Err(refusal(file, &format!("`filename` is `{name}`, which is no plain name")));
        }
        settings.files = (!is_interactive).then(|| Files::named(name));
    }
    if is_interactive {
        settings.interactor = Some(hydro.interactor()?);
    } else {
        settings.comparison = Some(hydro.comparison()?);
    }
    for name in config.words("judge_extra_files")? {
        hydro.program(&name)?;
    }
    hydro.program(hydro.program_name("validator")?)?;

    let (cases, scoring) = subtasks::read(folder, config, &hydro.data, is_interactive)?;
    let source = if folder.has(file) { file } else { "export, which has no config.yaml" };
    let has_testlib = is_interactive || config.text("checker_type")? == Some("testlib");
    Ok(Package {
        testlib: has_testlib.then_some(&styles::TESTLIB_AT_HYDRO),
        title: format!("Hydro's {source}"),
        settings,
        defaults: Settings::of_limits(HYDRO_AND_UOJ),
        rates: rates(config)?,
        cases,
        data: hydro.data,
        scorings: vec![scoring],
        ..Package::default()
    })
}

/// Hydro wants the cases beside the settings. Authors often keep them a folder further down.
fn data_folder(folder: &Folder, config: Section) -> io::Result<String> {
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
            return Err(leaves(name.as_ref()));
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

    fn interactor(&self) -> io::Result<Stated<Checker>> {
        let name = self.program_name("interactor")?;
        Ok(match self.program(name)? {
            Some(source) => Ok(checker(source, &styles::TESTLIB_AT_HYDRO)),
            None => Err(self.lack("interactor", name)),
        })
    }

    fn comparison(&self) -> io::Result<Stated<Comparison>> {
        let name = self.program_name("checker")?;
        let source = self.program(name)?;
        let style = match self.config.text("checker_type")? {
            None if !name.is_empty() => {
                return Ok(Err(format!(
                    "{} has a `checker` but no `checker_type`, so Hydro would not run it; add one, or give --checker FILE",
                    self.config.file
                )));
            }
            None | Some("default") => return Ok(Ok(Comparison::Stock(Stock::HydroLines))),
            Some("strict") => return Ok(Ok(Comparison::Stock(Stock::ExactLines))),
            Some("testlib") => match Stock::of_testlib(name) {
                Some(stock) => return Ok(Ok(Comparison::Stock(stock))),
                None => &styles::TESTLIB_AT_HYDRO,
            },
            Some("kattis") => &styles::KATTIS_AT_HYDRO,
            Some("hustoj") => &styles::HUSTOJ,
            Some("lemon") => &styles::LEMON,
            Some("syzoj") => &styles::SYZOJ,
            Some("qduoj") => &styles::QDUOJ,
            Some(_) => return Err(self.config.wrong_value("checker_type")),
        };
        Ok(source
            .map(|source| Comparison::Checker(checker(source, style)))
            .ok_or_else(|| self.lack("checker", name)))
    }
}

fn checker(source: Source, style: &'static Style) -> Checker {
    Checker { source, style: Some(style), arguments: Vec::new() }
}

fn rates(config: Section) -> io::Result<Vec<(&'static str, f64, f64)>> {
    let mut rates = Vec::new();
    for (ours, theirs) in LANGUAGES {
        let time = rate(config.at("time_limit_rate"), theirs)?;
        let memory = rate(config.at("memory_limit_rate"), theirs)?;
        if time != 1.0 || memory != 1.0 {
            rates.push((ours, time, memory));
        }
    }
    Ok(rates)
}

/// That of the first of these languages that has one.
fn rate(rates: Section, languages: &[&str]) -> io::Result<f64> {
    if rates.node.entries().is_empty() {
        rates.allow("")?;
    }
    for language in languages {
        match rates.number(language)? {
            Some(rate) if rate > 0.0 && rate <= LARGEST_TIME_FACTOR => return Ok(rate),
            Some(_) => return Err(rates.wrong_value(language)),
            None => {}
        }
    }
    Ok(1.0)
}
