//! The `problem.yaml` of Kattis and DOMjudge, in the legacy format and in the current one.

mod groups;
mod scores;
mod validator;

use super::folder::Folder;
use super::settings::{
    self, has_word, number, seconds, terms_of, unknown_key, wrong_value, Settings,
};
use super::{refusal, Package};
use crate::limits::KATTIS;
use crate::plan::terms::Terms;
use std::io;
use std::time::Duration;
use validator::Validator;

const FILE: &str = "problem.yaml";
const INI: &str = "domjudge-problem.ini";
const KEYS: &str = "problem_format_version type limits validation validator_flags scoring grading \
    constants name uuid version author credits source source_url license rights_owner keywords \
    embargo_until languages libraries allow_file_writing";
/// All but the first two serve to work the time limit out, or bound other things than a run.
const LIMITS: &str = "time_limit memory time_multiplier time_safety_margin time_multipliers \
    time_resolution output code compilation_time compilation_memory validation_time \
    validation_memory validation_output validation_passes";

/// What sort of problem it is.
#[derive(Default)]
pub struct Sort {
    is_legacy: bool,
    is_scored: bool,
    is_interactive: bool,
    /// The legacy format's `validation: custom`, and its `score`.
    has_validator: bool,
    validator_scores: bool,
}

pub fn read(folder: &Folder) -> io::Result<Package> {
    let node = folder.yaml(FILE)?;
    let problem = Settings { file: FILE, node: &node };
    problem.allow(KEYS)?;
    let sort = sort(problem)?;
    for (start, what) in [("include/", "a grader"), ("static_validator/", "a static validator")] {
        if folder.names(start)?.iter().any(|name| !name.ends_with(".gitkeep")) {
            return Err(refusal(start, &format!("{what} is not supported")));
        }
    }
    let mut files = Vec::new();
    for file in [FILE, INI, ".timelimit"] {
        files.extend(folder.has(file).then_some(file));
    }
    let owner = if files == [FILE] { "Kattis" } else { "DOMjudge" };
    let mut package = Package {
        title: format!("{owner}'s {}", files.join(", ")),
        defaults: terms_of(KATTIS),
        ..Package::default()
    };
    let validator = Validator::find(folder, problem, &sort)?;
    let data = groups::read(folder, &sort, &validator, &mut package)?;
    package.terms = limits(folder, problem)?.or(&package.terms);
    if package.cases.iter().all(|case| case.name.to_string_lossy().starts_with("sample/")) {
        package.notes.push(String::from("the package has only samples, and no data/secret"));
    } else if sort.is_scored {
        package.scoring = Some(scores::read(&data, &sort, &mut package.cases)?);
    }
    Ok(package)
}

fn sort(problem: Settings) -> io::Result<Sort> {
    let is_legacy = match problem.text("problem_format_version")? {
        None | Some("legacy" | "legacy-icpc") => true,
        Some("2023-07-draft" | "2023-07" | "2025-09-draft" | "2025-09") => false,
        Some(_) => return Err(problem.wrong_value("problem_format_version")),
    };
    let mut sort = Sort { is_legacy, ..Sort::default() };
    for key in ["type", "validation"] {
        for word in problem.words(key)? {
            match word.as_str() {
                "pass-fail" | "default" => {}
                "scoring" => sort.is_scored = true,
                "interactive" => sort.is_interactive = true,
                "custom" => sort.has_validator = true,
                "score" => sort.validator_scores = true,
                "multi-pass" => return Err(problem.unsupported(key, "a multi-pass problem")),
                "submit-answer" => return Err(problem.unsupported(key, "an output-only problem")),
                _ => return Err(wrong_value(FILE, key, &word)),
            }
        }
    }
    for scoring in [problem.at("scoring"), problem.at("grading")] {
        scoring.allow("objective show_test_data_groups")?;
        if scoring.text("objective")?.unwrap_or("max") != "max" {
            return Err(scoring.unsupported("objective", "the least score"));
        }
    }
    Ok(sort)
}

/// The three places for the time are in DOMjudge's order.
fn limits(folder: &Folder, problem: Settings) -> io::Result<Terms> {
    let limits = problem.at("limits");
    limits.allow(LIMITS)?;
    let mut time = limits.time("time_limit", seconds)?;
    for (file, text) in [(INI, time_in_ini(folder)?), (".timelimit", folder.text(".timelimit")?)] {
        if time.is_none() && !text.trim().is_empty() {
            let limit = settings::limit(&text, seconds);
            let limit = limit.ok_or_else(|| wrong_value(file, "timelimit", text.trim()))?;
            time = Some(Duration::from_millis(limit));
        }
    }
    Ok(Terms { time, memory_mib: limits.limit("memory", number)?, ..Terms::default() })
}

/// Empty if there is none.
fn time_in_ini(folder: &Folder) -> io::Result<String> {
    const HARMLESS: &str =
        "name short-name probid externalid color points allow_submit allow_judge";
    let mut time = String::new();
    for line in folder.text(INI)?.lines() {
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        let value = value.split(';').next().unwrap_or("");
        let (key, value) = (key.trim(), value.trim().trim_matches(['"', '\''].as_slice()));
        match key {
            "timelimit" => time = value.into(),
            "special_run" | "special_compare" if value.is_empty() => {}
            "special_run" | "special_compare" => {
                return Err(refusal(INI, &format!("`{key}` names a program on DOMjudge's server")));
            }
            _ if key.is_empty() || key.starts_with([';', '#']) || has_word(HARMLESS, key) => {}
            _ => return Err(unknown_key(INI, key)),
        }
    }
    Ok(time)
}
