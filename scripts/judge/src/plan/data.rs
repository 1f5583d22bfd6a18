//! Finds a run's cases: in the problem's own folder and suite, or where `--cases` points.

use super::case::{Case, Data};
use super::layout;
use super::listing::Listing;
use super::package::{self, Package};
use super::runs::Run;
use super::terms::{Interactor, Terms};
use crate::call::{Call, Script};
use crate::error::wrong_call;
use crate::ruling::score::Scoring;
use crate::text::some_of;
use crate::zip;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

const NAMES_IN_A_NOTE: usize = 5;
/// A file or a folder that is named so belongs to no problem in particular.
const COMMON_NAMES: [&str; 22] = [
    "", "in", "input", "i", "data", "test", "tests", "testdata", "case", "cases", "sample",
    "samples", "example", "secret", "subtask", "sub", "group", "hack", "extra", "big", "large",
    "small",
];

#[derive(Default)]
pub struct Found {
    pub cases: Vec<Case>,
    pub scoring: Option<Scoring>,
    /// The settings that came with the cases. Its own cases and scoring have been taken out.
    pub package: Package,
    /// What the problem's own suite says.
    pub suite: Terms,
    pub notes: Vec<String>,
    /// What to say if there are none.
    pub no_cases: String,
}

pub fn find(call: &Call, run: &Run) -> io::Result<Found> {
    let given = call.options.path("cases");
    let suite = own_suite(call, run.problem.name.as_deref())?;
    let mut found = Found { suite: suite.terms, ..Found::default() };
    if let (Some(_), Some(name)) = (&found.suite.interactor, &run.problem.name) {
        let lack = format!(
            "testcases/{name}.yml says that the problem is interactive; add problems/{name}/examples/interactor.cpp, \
            or .rs or .py, or give --interactor FILE; see docs/interactive.md"
        );
        found.suite.interactor = Some(Interactor::Missing(lack));
    }
    if call.script != Script::Check {
        return Ok(found);
    }
    // One of the workspace's own folders reads the same under `--cases` as without.
    let owner = given.map_or(run.problem.name.clone(), |path| owner_of(call, path));
    let is_own = owner.is_some();
    if run.format_arguments().is_empty() {
        found.cases = if owner == run.problem.name {
            suite.cases
        } else {
            own_suite(call, owner.as_deref())?.cases
        };
    }

    let mut folder = given.map_or_else(|| Ok(run.cases()), |path| open(call, path))?;
    let shown = given
        .unwrap_or_else(|| folder.strip_prefix(&call.root).unwrap_or(&folder))
        .display()
        .to_string();
    if given.is_some() && !run.format_arguments().is_empty() && folder.join(&run.format).is_dir() {
        folder.push(&run.format);
        found.notes.push(format!("only the subfolder {} of {shown} is run", run.format));
    }
    found.no_cases = format!("no cases: {shown} has no .in files");
    if !folder.exists() {
        return Ok(found);
    }
    // The suite beside the problem's own folder has been read above.
    let package = match given {
        _ if call.options.has("ignore-settings") => None,
        Some(_) if !is_own => package::open(&folder)?,
        _ => package::open_within(&folder)?,
    };
    let unused = match package {
        Some(package) => found.add_package(package),
        None => found.add_bare_folder(call, run, &folder)?,
    };
    let names: Vec<String> = unused.iter().map(|path| path.to_string_lossy().into()).collect();
    if found.cases.is_empty() && !names.is_empty() {
        found.no_cases += &format!(
            ", and these are in none of the layouts of docs/data.md: {}",
            some_of(&names, NAMES_IN_A_NOTE)
        );
    } else if !names.is_empty() && run.case.is_none() {
        found.notes.push(format!(
            "these files are in no case, and are not run: {}",
            some_of(&names, NAMES_IN_A_NOTE)
        ));
    }
    Ok(found)
}

/// NAME, if this is the folder testcases/NAME.
fn owner_of(call: &Call, folder: &Path) -> Option<String> {
    let folder = folder.canonicalize().ok().filter(|folder| folder.is_dir())?;
    let is_ours = folder.parent()? == call.root.join("testcases").canonicalize().ok()?;
    Some(folder.file_name()?.to_str()?.into()).filter(|_| is_ours)
}

/// That of testcases/NAME.yml, or an empty one.
pub fn own_suite(call: &Call, name: Option<&str>) -> io::Result<Package> {
    let testcases = call.root.join("testcases");
    let suite = match name.map(|name| (testcases.join(format!("{name}.yml")), testcases.join(name)))
    {
        Some((file, folder)) if file.is_file() => package::open_own_suite(&file, &folder),
        _ => Ok(Package::default()),
    };
    if !call.options.has("ignore-settings") {
        return suite;
    }
    // A problem may state its time limit nowhere else.
    let time = suite.ok().and_then(|suite| suite.terms.time);
    Ok(Package { terms: Terms { time, ..Terms::default() }, ..Package::default() })
}

/// The folder or the suite that `--cases` stands for. A zip is unpacked once for all of a call's jobs.
fn open(call: &Call, path: &Path) -> io::Result<PathBuf> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_suite = (ending == "yml" || ending == "yaml") && !call.options.has("ignore-settings");
    if path.is_dir() || path.is_file() && is_suite {
        return Ok(path.into());
    } else if !path.is_file() || ending != "zip" && ending != "kpp" {
        return Err(wrong_call(format!(
            "--cases: '{}' is not a folder, a .zip, a .kpp or a suite's .yml",
            path.display()
        )));
    }
    let folder = call.scratch.join("unzipped");
    if !folder.exists() {
        zip::unpack(path, &folder).map_err(|error| {
            wrong_call(format!("--cases: cannot unpack '{}': {error}", path.display()))
        })?;
    }
    Ok(folder)
}

impl Found {
    /// Returns the files that are not used.
    fn add_package(&mut self, mut package: Package) -> Vec<OsString> {
        // The scoring counts the package's cases from the first.
        package.cases.append(&mut self.cases);
        self.cases = std::mem::take(&mut package.cases);
        self.scoring = package.scoring.take();
        self.notes.append(&mut package.notes);
        self.package = package;
        std::mem::take(&mut self.package.unused)
    }

    fn add_bare_folder(
        &mut self,
        call: &Call,
        run: &Run,
        folder: &Path,
    ) -> io::Result<Vec<OsString>> {
        let formats = &run.problem.formats[1..];
        // Our own formats are well known, but a user's might be taken for groups.
        let are_listed = run.problem.settings().get("formats").is_some();
        if call.options.has("cases") || !are_listed && !call.options.solutions.is_empty() {
            for format in formats.iter().filter(|format| folder.join(format).is_dir()) {
                self.notes
                    .push(format!("the subfolder {format} is a format, and is left to --format"));
            }
        }
        let mut listing = Listing::of(folder, formats)?;
        listing.files.retain(|path| !is_packages_own_test(folder, path.as_ref()));
        let mut paired = layout::pair(&listing);
        if let (Some(name), true) = (call.options.text("files"), call.options.has("cases")) {
            self.notes.extend(keep_one_problem(&mut paired.cases, name.trim_end_matches(".in")));
        }
        self.cases.append(&mut paired.cases);
        if let Some(fault) = listing.fault {
            let mut unreadable = Case::new(".", Data::Text(String::new()), Vec::new());
            unreadable.fault = Some(format!("some cases may be missing: {fault}"));
            self.cases.push(unreadable);
        }
        if !call.options.has("ignore-settings") {
            self.package.terms = package::terms_of_bare_folder(folder, &paired.unused);
        }
        Ok(paired.unused)
    }
}

/// A Kattis package tests its validators with these. Anywhere else, a folder of such a name is the
/// user's group of cases.
fn is_packages_own_test(folder: &Path, path: &Path) -> bool {
    let is_one = |above: &Path| {
        let name = above.file_name().unwrap_or_default();
        ["invalid_input", "invalid_inputs", "invalid_output", "valid_output"]
            .iter()
            .any(|own| name == *own)
            && ["sample", "secret"]
                .iter()
                .any(|data| folder.join(above).with_file_name(data).is_dir())
    };
    path.to_string_lossy().contains("valid_") && path.ancestors().any(is_one)
}

/// A contest's archive has `sum1.in` beside `tree1.in`, or `sum/` beside `tree/`. If some cases
/// bear this name, those that bear another in the same place are dropped. Returns a note on that.
fn keep_one_problem(cases: &mut Vec<Case>, name: &str) -> Option<String> {
    let name = title(name);
    let titles =
        |case: &Case| case.name.to_string_lossy().split('/').map(title).collect::<Vec<_>>();
    let depth = cases
        .iter()
        .filter_map(|case| titles(case).iter().position(|title| *title == name))
        .min()?;
    let mut others: Vec<String> = Vec::new();
    cases.retain(|case| {
        let titles = titles(case);
        let other = titles
            .get(depth)
            .filter(|title| !titles.contains(&name) && !COMMON_NAMES.contains(&title.as_str()));
        others.extend(other.filter(|title| !others.contains(title)).cloned());
        other.is_none()
    });
    let note = format!(
        "--files names the problem {name}, so the cases of {} are not run",
        some_of(&others, NAMES_IN_A_NOTE)
    );
    (!others.is_empty()).then_some(note)
}

/// `sum` for each of `SUM1`, `ex_sum2`, `sum_big` and `sum.in3`.
fn title(name: &str) -> String {
    let name = name.to_lowercase();
    name.trim_start_matches("ex_").chars().take_while(|symbol| symbol.is_alphabetic()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(names: &str) -> String {
        let case = |name| Case::new(name, Data::Text(String::new()), Vec::new());
        let mut cases: Vec<Case> = names.split(' ').map(case).collect();
        keep_one_problem(&mut cases, "sum");
        cases.iter().map(|case| case.name.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn only_another_problems_cases_are_dropped() {
        assert_eq!(kept("SUM1 ex_sum2 tree1 sample 3 big1"), "SUM1 ex_sum2 sample 3 big1");
        assert_eq!(kept("day1/sum/1 day1/sum/chain day1/tree/1"), "day1/sum/1 day1/sum/chain");
        assert_eq!(kept("chain1 star1"), "chain1 star1");
    }
}
