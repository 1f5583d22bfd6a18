//! The `problem.yaml` of Kattis and DOMjudge, in the legacy format and in the current one.

mod groups;
mod scores;
mod sort;
mod validator;

use super::folder::Folder;
use super::kind::{own_folder, Candidate, Kind};
use super::section::{self, number, seconds, unknown_key, wrong_value, Section};
use super::{refusal, Package};
use crate::base::limits::{DEFAULT, KATTIS, KATTIS_OUTPUT_MIB, MOST_LEVELS_ABOVE};
use crate::base::text::has_word;
use crate::model::rules::Unknown;
use crate::model::settings::Settings;
use crate::plan::note::Note;
use sort::{Sort, FILE};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;
use validator::Validator;

const INI: &str = "domjudge-problem.ini";
const KEYS: &str = "problem_format_version type limits validation validator_flags scoring grading \
    constants name uuid version author credits source source_url license rights_owner keywords \
    embargo_until languages libraries allow_file_writing";
/// All but the first four serve to work the time limit out, or bound other things than a run.
const LIMITS: &str = "time_limit time_resolution memory output time_multiplier time_safety_margin \
    time_multipliers code compilation_time compilation_memory validation_time \
    validation_memory validation_output validation_passes";

/// What a package has beside its data and its output validator.
const OTHER_PURPOSES: &str = "submissions/ problem_statement/ statement/ attachments/ solution/ generators/ \
    input_validators/ input_format_validators/ answer_validators/ input_visualizer/ output_visualizer/ graders/ \
    include/ static_validator/ output_validator/ output_validators/ submissions.json";
/// Any of these shows that a folder is a package's root.
const SIGNS_OF_ROOT: [&str; 5] = [FILE, INI, ".timelimit", "output_validator", "output_validators"];

pub const KIND: Kind = Kind { is_its_settings, describes, read };

fn is_its_settings(file: &Candidate) -> bool {
    matches!(file.name, FILE | INI | ".timelimit" | "testdata.yaml" | "test_group.yaml")
}

/// A group's file belongs to the package above it. If that has only its data left, that is the root.
fn describes(file: &Path) -> PathBuf {
    let folder = own_folder(file);
    if SIGNS_OF_ROOT.iter().any(|name| file.ends_with(name)) {
        return folder;
    }
    let mut above = folder.ancestors().take(MOST_LEVELS_ABOVE);
    let data = above
        .find(|above| above.ends_with("secret") || above.ends_with("sample"))
        .map_or(folder.clone(), own_folder);
    let is_in_root = data.ends_with("data")
        && SIGNS_OF_ROOT.iter().any(|name| data.with_file_name(name).exists());
    if is_in_root {
        own_folder(&data)
    } else {
        data
    }
}

fn read(folder: &Folder, first_file: &str) -> io::Result<Package> {
    let node = folder.yaml(FILE)?;
    let problem = Section { file: FILE, node: &node };
    problem.allow(KEYS)?;
    let ini = Ini::read(folder)?;
    let mut sort = Sort { is_bare: !folder.has(FILE) && !folder.has(INI), ..sort::read(problem)? };
    sort.has_validator |= ini.names_validator;
    sort.is_interactive |= ini.is_interactive;
    for (start, what) in [("include/", "a grader"), ("static_validator/", "a static validator")] {
        if folder.names(start)?.iter().any(|name| !name.ends_with(".gitkeep")) {
            return Err(refusal(start, &format!("{what} is not supported")));
        }
    }
    folder.set_aside(OTHER_PURPOSES);
    // Authors leave one here, and its scores cannot pass a wrong case.
    if !sort.is_bare && folder.text("testdata.yaml")?.contains("output_validator") {
        return Err(refusal(
            "testdata.yaml",
            "Kattis reads such a file only under data/; move it there",
        ));
    }
    let files: Vec<&str> =
        [FILE, INI, ".timelimit"].into_iter().filter(|file| folder.has(file)).collect();
    let least_time = problem.at("limits").time("time_resolution", seconds)?;
    let mut package = Package {
        title: match files[..] {
            [] => format!("Kattis's {first_file}, with no {FILE}"),
            [FILE] => format!("Kattis's {FILE}"),
            _ => format!("DOMjudge's {}", files.join(", ")),
        },
        defaults: match sort.is_bare {
            true => Settings::of_limits(DEFAULT),
            false => Settings {
                time: least_time.or(Some(KATTIS.time)),
                output_mib: Some(KATTIS_OUTPUT_MIB),
                ..Settings::of_limits(KATTIS)
            },
        },
        unknown: Unknown { time: true, memory: sort.is_bare, comparison: false },
        data: String::from(if folder.has("data") || !sort.is_bare { "data/" } else { "" }),
        ..Package::default()
    };
    let validator = Validator::find(folder, problem, &sort)?;
    let data = groups::read(folder, &sort, &validator, &mut package)?;
    package.settings = limits(folder, problem, ini.time)?.or(&package.settings);
    if package.cases.iter().all(|case| case.name.to_string_lossy().starts_with("sample/")) {
        package.notes.push(Note::OnlySamples);
    } else if sort.is_scored {
        package.scorings.push(scores::read(&data, &sort, &mut package.cases)?);
    }
    Ok(package)
}

/// The three places for the time are in DOMjudge's order.
fn limits(folder: &Folder, problem: Section, time_in_ini: String) -> io::Result<Settings> {
    let limits = problem.at("limits");
    limits.allow(LIMITS)?;
    let mut time = limits.time("time_limit", seconds)?;
    for (file, text) in [(INI, time_in_ini), (".timelimit", folder.text(".timelimit")?)] {
        if time.is_none() && !text.trim().is_empty() {
            let limit = section::limit(&text, seconds);
            let limit = limit.ok_or_else(|| wrong_value(file, "timelimit", text.trim()))?;
            time = Some(Duration::from_millis(limit));
        }
    }
    Ok(Settings {
        time,
        memory_mib: limits.limit("memory", number)?,
        output_mib: limits.limit("output", number)?,
        ..Settings::default()
    })
}

/// What `domjudge-problem.ini` says.
#[derive(Default)]
struct Ini {
    /// Empty if there is none.
    time: String,
    names_validator: bool,
    is_interactive: bool,
}

impl Ini {
    fn read(folder: &Folder) -> io::Result<Ini> {
        const HARMLESS: &str =
            "name short-name probid externalid color points allow_submit allow_judge";
        let mut ini = Ini::default();
        for line in folder.text(INI)?.lines() {
            let (key, value) = line.split_once('=').unwrap_or((line, ""));
            let value = value.split(';').next().unwrap_or("");
            let (key, value) = (key.trim(), value.trim().trim_matches(['"', '\''].as_slice()));
            match key {
                "timelimit" => ini.time = value.into(),
                "special_run" | "special_compare" if value.is_empty() => {}
                // An export includes the program under that name.
                "special_run" | "special_compare"
                    if folder.has(&format!("output_validators/{value}")) =>
                {
                    ini.names_validator = true;
                    ini.is_interactive |= key == "special_run";
                }
                "special_run" | "special_compare" => {
                    return Err(refusal(
                        INI,
                        &format!("`{key}` names a program on DOMjudge's server"),
                    ));
                }
                _ if key.is_empty() || key.starts_with([';', '#']) || has_word(HARMLESS, key) => {}
                _ => return Err(unknown_key(INI, key)),
            }
        }
        Ok(ini)
    }
}
