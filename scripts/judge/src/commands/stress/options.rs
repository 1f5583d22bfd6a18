//! The options that only stress.sh has.

use crate::base::error::wrong_call;
use crate::base::limits::{DEFAULT_RUNS, DEFAULT_SEED};
use crate::commands::call::Call;
use crate::plan::values::ValueKind;
use crate::plan::Plan;
use std::path::PathBuf;
use std::{fs, io};

const SEED: ValueKind<u64> =
    ValueKind { wanted: "a whole number of up to 19 digits", parse: |text| text.parse().ok() };
const RUNS: ValueKind<u64> = ValueKind {
    wanted: "a whole number above 0",
    parse: |text| text.parse().ok().filter(|&runs| runs > 0),
};
const CASE_NAME: ValueKind<String> = ValueKind {
    wanted: "a name of letters, digits, - and _",
    parse: |text| {
        let name = text.strip_suffix(".in").unwrap_or(text);
        let is_plain =
            name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_".contains(symbol));
        (is_plain && name.starts_with(|symbol: char| symbol.is_ascii_alphanumeric()))
            .then(|| name.into())
    },
};

pub struct StressOptions {
    pub seed: u64,
    pub runs: u64,
    /// The path of the new case, without its ending.
    pub save: Option<PathBuf>,
}

impl StressOptions {
    pub fn of(call: &Call, plan: &Plan) -> io::Result<StressOptions> {
        Ok(StressOptions {
            seed: call.options().value("seed", &SEED)?.unwrap_or(DEFAULT_SEED),
            runs: call.options().value("runs", &RUNS)?.unwrap_or(DEFAULT_RUNS),
            save: call
                .options()
                .value("save", &CASE_NAME)?
                .map(|name| free_path(call, plan, &name))
                .transpose()?,
        })
    }
}

fn free_path(call: &Call, plan: &Plan, name: &str) -> io::Result<PathBuf> {
    if plan.target.problem.name.is_none() {
        return Err(wrong_call(String::from(
            "--save needs a problem; without one, copy the case from the folder that is kept",
        )));
    }
    let folder = plan.target.cases();
    for path in fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        if path.is_file() && path.file_stem().map_or(false, |stem| stem.eq_ignore_ascii_case(name))
        {
            let shown = path.strip_prefix(&call.request.root).unwrap_or(&path).display();
            return Err(wrong_call(format!("--save: {shown} exists; choose another name")));
        }
    }
    Ok(folder.join(name))
}
