//! Finds a target's cases: in the problem's own folder and suite, or where `--cases` points.

use super::layout::{self, Paired};
use super::listing::Listing;
use super::misplaced;
use super::note::Note;
use super::other_files::{account_for_all, is_editors_copy, OtherFile, Suspect};
use super::package::detect::{self, Opened, Search};
use super::package::{suite, Package};
use super::request::Request;
use super::target::Target;
use crate::base::error::wrong_call;
use crate::base::zip;
use crate::model::case::Case;
use crate::model::rules::Unknown;
use crate::model::settings::Settings;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Default)]
pub struct Found {
    pub cases: Vec<Case>,
    /// The settings that came with the cases. Its own cases have been taken out.
    pub package: Package,
    /// What the problem's own suite says.
    pub suite: Settings,
    /// The files with the data that nothing uses.
    pub others: Vec<OtherFile>,
    pub notes: Vec<Note>,
    /// Where the cases were looked for, as the user would write it.
    pub place: String,
}

/// Only what the problem's own suite says of the rules.
pub fn without_cases(request: &Request, target: &Target) -> io::Result<Found> {
    let mut suite = own_suite(request, target.problem.name.as_deref())?;
    if let (Some(_), Some(name)) = (&suite.settings.interactor, &target.problem.name) {
        suite.settings.interactor = Some(Err(format!(
            "testcases/{name}.yml says that the problem is interactive; add problems/{name}/examples/interactor.cpp, \
            or .rs or .py, or give --interactor FILE; see docs/interactive.md"
        )));
    }
    Ok(Found { suite: suite.settings, cases: suite.cases, ..Found::default() })
}

/// The rules of the problem's cases, without them. Where each has its own limits, the widest hold.
pub fn with_package(request: &Request, target: &Target) -> io::Result<Found> {
    let mut found = with_cases(request, target)?;
    let (mut times, mut memories) = (Some(Duration::ZERO), Some(0));
    for Case { settings, .. } in &found.cases {
        times = times.zip(settings.time).map(|(most, own)| most.max(own));
        memories = memories.zip(settings.memory_mib).map(|(most, own)| most.max(own));
    }
    if !found.cases.is_empty() {
        let widest = Settings { time: times, memory_mib: memories, ..Settings::default() };
        found.package.settings = widest.or(&found.package.settings);
    }
    found
        .others
        .retain(|other| other.may_state_rules() || other.account == Err(Suspect::Misplaced));
    found.notes.clear();
    Ok(found)
}

pub fn with_cases(request: &Request, target: &Target) -> io::Result<Found> {
    let given = request.options.path("cases");
    let mut found = without_cases(request, target)?;
    // One of the workspace's own folders reads the same under `--cases` as without.
    let owner = given.map_or(target.problem.name.clone(), |path| owner_of(request, path));
    let is_default_format = target.format_arguments().is_empty();
    if !is_default_format {
        found.cases.clear();
    } else if owner != target.problem.name {
        let suite = own_suite(request, owner.as_deref())?;
        (found.cases, found.suite) = (suite.cases, suite.settings.or(&found.suite));
    }

    let mut path = given.map_or_else(|| Ok(target.cases()), |path| open(request, path))?;
    found.place = given
        .unwrap_or_else(|| path.strip_prefix(&request.root).unwrap_or(&path))
        .display()
        .to_string();
    if given.is_some() && !is_default_format && path.join(&target.format).is_dir() {
        path.push(&target.format);
        found.notes.push(Note::OnlyFormat(target.format.clone()));
    }
    let beside = match &owner {
        Some(name) => misplaced::find(&request.root, name, given.is_none().then_some(target))?,
        None => Vec::new(),
    };
    if !path.exists() {
        return Ok(Found { others: beside, ..found });
    }
    let search = Search {
        // The suite beside the problem's own folder has been read above.
        looks_above: owner.is_none() && given.map_or(false, Path::is_dir),
        left_out: found.other_formats(request, target, &path)?,
    };
    found.add(&path, &search, request.options.has("ignore-settings"))?;
    found.others.extend(beside);
    Ok(found)
}

impl Found {
    /// Their folders, which are left to `--format`.
    fn other_formats(
        &mut self,
        request: &Request,
        target: &Target,
        path: &Path,
    ) -> io::Result<Vec<PathBuf>> {
        // A suite's folder has its name.
        let folder = if path.is_file() { path.with_extension("") } else { path.into() };
        // Our own formats are well known, but a user's might be taken for groups.
        let are_listed = target.problem.tables().get("formats").is_some();
        let is_told =
            request.options.has("cases") || !are_listed && !request.options.solutions.is_empty();
        let mut folders = Vec::new();
        for format in
            target.problem.formats[1..].iter().filter(|format| folder.join(format).is_dir())
        {
            self.notes.extend(is_told.then(|| Note::OtherFormat(format.clone())));
            folders.push(folder.canonicalize()?.join(format));
        }
        Ok(folders)
    }

    fn add(&mut self, path: &Path, search: &Search, ignores_settings: bool) -> io::Result<()> {
        let named = if path.is_file() { path.into() } else { path.canonicalize()? };
        let mut listing = Listing::of(&named, &search.left_out)?;
        let opened = if ignores_settings { None } else { detect::open(path, &listing, search)? };
        match opened {
            Some(Opened::Package(mut package, others)) => {
                // The scoring counts the package's cases from the first.
                package.cases.append(&mut self.cases);
                self.cases = std::mem::take(&mut package.cases);
                self.notes.append(&mut package.notes);
                (self.package, self.others) = (*package, others);
                return Ok(());
            }
            Some(Opened::OfOtherCases(path)) => {
                self.others.push(OtherFile { path, account: Err(Suspect::SettingsOfOtherCases) })
            }
            None if search.looks_above && !ignores_settings => {
                self.others = detect::unread_settings_above(&named)
            }
            None => {}
        }
        listing.files.retain(|file| !is_packages_own_test(&named, file.as_ref()));
        self.add_bare_folder(listing);
        Ok(())
    }

    fn add_bare_folder(&mut self, listing: Listing) {
        let Paired { mut cases, unused } = layout::pair(&listing);
        cases.retain(|case| !is_editors_copy(case));
        self.cases.append(&mut cases);
        self.others.append(&mut account_for_all(&listing.folder, unused));
        if let Some(fault) = listing.fault {
            self.cases.push(Case::unusable(".", format!("some cases may be missing: {fault}")));
        }
    }

    /// The rules that the package leaves open, or that a file which is not read may state.
    pub fn unknown(&self) -> Unknown {
        let mut unknown = self.package.unknown;
        for more in
            self.others.iter().filter_map(|other| other.account.err()).map(Suspect::may_state)
        {
            unknown.time |= more.time;
            unknown.memory |= more.memory;
            unknown.comparison |= more.comparison;
        }
        unknown
    }
}

/// NAME, if this is the folder testcases/NAME.
pub fn owner_of(request: &Request, folder: &Path) -> Option<String> {
    let folder = folder.canonicalize().ok().filter(|folder| folder.is_dir())?;
    let is_ours = folder.parent()? == request.root.join("testcases").canonicalize().ok()?;
    Some(folder.file_name()?.to_str()?.into()).filter(|_| is_ours)
}

/// That of testcases/NAME.yml, or an empty one.
pub fn own_suite(request: &Request, name: Option<&str>) -> io::Result<Package> {
    let testcases = request.root.join("testcases");
    let suite = match name.map(|name| (testcases.join(format!("{name}.yml")), testcases.join(name)))
    {
        Some((file, folder)) if file.is_file() => suite::read_own(&file, &folder),
        _ => Ok(Package::default()),
    };
    if !request.options.has("ignore-settings") {
        return suite;
    }
    // A problem may state its time limit nowhere else.
    let time = suite.ok().and_then(|suite| suite.settings.time);
    Ok(Package { settings: Settings { time, ..Settings::default() }, ..Package::default() })
}

/// The folder or the suite that `--cases` stands for. A zip is unpacked once for all of a call's steps.
fn open(request: &Request, path: &Path) -> io::Result<PathBuf> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_suite = (ending == "yml" || ending == "yaml") && !request.options.has("ignore-settings");
    if path.is_dir() || path.is_file() && is_suite {
        return Ok(path.into());
    } else if !path.is_file() || ending != "zip" && ending != "kpp" {
        return Err(wrong_call(format!(
            "--cases: '{}' is not a folder, a .zip, a .kpp or a suite's .yml",
            path.display()
        )));
    }
    let folder = request.scratch.join("unzipped");
    if !folder.exists() {
        zip::unpack(path, &folder).map_err(|error| {
            wrong_call(format!("--cases: cannot unpack '{}': {error}", path.display()))
        })?;
    }
    Ok(folder)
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
