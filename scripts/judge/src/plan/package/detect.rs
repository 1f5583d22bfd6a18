//! Finds the settings that describe a folder: in it, below it or above it.

use super::folder::{leaves, Folder};
use super::kind::{own_folder, Candidate, Kind};
use super::{hydro, kattis, luogu, polygon, refusal, suite, unsupported, uoj, Package};
use crate::base::error::wrong_call;
use crate::base::limits::MOST_LEVELS_ABOVE;
use crate::base::text::{natural_key, one_line, split_path};
use crate::model::case::{Case, Data};
use crate::plan::listing::Listing;
use crate::plan::note::Note;
use crate::plan::other_files::{
    account_for, account_for_all, is_in_litter_folder, start_of, states_a_rule, Harmless,
    OtherFile, Suspect,
};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Of two that take a file for their own, the first is right.
const KINDS: &[Kind] = &[
    luogu::KIND,
    hydro::KIND,
    kattis::KIND,
    polygon::KIND,
    uoj::KIND,
    suite::KIND,
    unsupported::SYZOJ,
    unsupported::LEMON,
];
/// A folder whose name begins so is a part of the data in the folder above it.
const PARTS_OF_DATA: [&str; 7] = ["data", "test", "case", "sample", "secret", "sub", "group"];

pub struct Search {
    pub looks_above: bool,
    /// Folders that are no part of the data.
    pub left_out: Vec<PathBuf>,
}

pub enum Opened {
    /// With the files that it does not use.
    Package(Box<Package>, Vec<OtherFile>),
    /// The path of settings that lie above the named folder, and have none of its cases.
    OfOtherCases(String),
}

/// A file of settings.
struct Recognised {
    kind: &'static Kind,
    file: PathBuf,
    /// The folder that it describes.
    scope: PathBuf,
}

impl Recognised {
    fn of(kind: &'static Kind, file: PathBuf) -> Recognised {
        Recognised { kind, scope: (kind.describes)(&file), file }
    }

    /// `files` are paths from the folder. The outermost comes first.
    fn among(folder: &Path, files: &[OsString], is_above: bool) -> Vec<Recognised> {
        let mut found = Vec::new();
        for file in files {
            let path = file.to_string_lossy();
            let candidate = Candidate { name: split_path(&path).1, is_above, path: (folder, file) };
            let kind = KINDS.iter().find(|kind| (kind.is_its_settings)(&candidate));
            if let (Some(kind), false) = (kind, kind.is_some() && is_in_litter_folder(&path)) {
                found.push(Recognised::of(kind, folder.join(file)));
            }
        }
        found.sort_by_cached_key(|one| {
            let path = format!("{} {}", one.scope.iter().count(), one.file.display());
            natural_key(path.as_bytes())
        });
        found
    }

    /// No path of the package may lead out of this.
    fn root(&self) -> &Path {
        if self.file.starts_with(&self.scope) {
            &self.scope
        } else {
            self.file.parent().unwrap_or(&self.scope)
        }
    }
}

/// `path` is a suite's `.yml`, or the folder of the listing. A folder with no settings gives `None`.
pub fn open(path: &Path, listing: &Listing, search: &Search) -> io::Result<Option<Opened>> {
    if path.is_file() {
        let folder = own_folder(&env::current_dir()?.join(path)).canonicalize()?;
        let settings =
            Recognised::of(&suite::KIND, folder.join(path.file_name().unwrap_or_default()));
        return read(&settings, &settings.scope, None, search).map(Some);
    }
    let named = &listing.folder;
    let within = Recognised::among(named, &listing.files, false);
    if let Some(other) = within.iter().find(|other| !other.scope.starts_with(&within[0].scope)) {
        return Err(several(named, &within[0].file, &other.file));
    }
    // The folder may be a link, with a suite beside the link.
    let as_given = own_folder(&env::current_dir()?.join(path))
        .canonicalize()?
        .join(path.file_name().unwrap_or_default());
    let look_above = || {
        [&as_given, named]
            .into_iter()
            .filter(|_| search.looks_above)
            .find_map(|folder| above(folder))
    };
    match within.into_iter().next().or_else(look_above) {
        Some(settings) => read(&settings, named, Some(listing), search).map(Some),
        None => unsupported::refuse_graders(named, &listing.files).map(|()| None),
    }
}

fn files_in(folder: &Path) -> Vec<OsString> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_type().map_or(false, |kind| !kind.is_dir()))
        .map(|entry| entry.file_name())
        .collect()
}

/// The nearest that describes this folder.
fn above(named: &Path) -> Option<Recognised> {
    named.ancestors().skip(1).take(MOST_LEVELS_ABOVE).find_map(|folder| {
        Recognised::among(folder, &files_in(folder), true)
            .into_iter()
            .find(|settings| named.starts_with(&settings.scope))
    })
}

/// For a folder such as `data`: the files above it that state a rule, in a form that is not known.
pub fn unread_settings_above(named: &Path) -> Vec<OtherFile> {
    let is_part = |folder: &&Path| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        PARTS_OF_DATA.iter().any(|start| name.starts_with(start))
    };
    let mut others = Vec::new();
    for folder in
        named.ancestors().take(MOST_LEVELS_ABOVE).take_while(is_part).filter_map(Path::parent)
    {
        let files = files_in(folder);
        let others_settings = Recognised::among(folder, &files, true);
        for name in &files {
            let (file, path) = (folder.join(name), relative(named, &folder.join(name)));
            if others_settings.iter().all(|other| other.file != file)
                && (has_settings_name(folder, name) || may_state_a_rule(&file, &path))
            {
                others.push(OtherFile { path, account: Err(Suspect::Settings) });
            }
        }
    }
    others
}

/// Whether it would be a package's settings in small letters, and without an added `.txt`.
pub fn has_settings_name(folder: &Path, file: &OsStr) -> bool {
    let name = file.to_string_lossy().to_lowercase();
    let candidate = Candidate {
        name: split_path(&name).1.trim_end_matches(".txt"),
        is_above: true,
        path: (folder, file),
    };
    KINDS.iter().any(|kind| (kind.is_its_settings)(&candidate))
}

fn may_state_a_rule(file: &Path, path: &str) -> bool {
    let may_be_a_case = path.contains(|symbol: char| symbol.is_ascii_digit());
    let may_be_settings = match account_for(path, b"") {
        Err(Suspect::Unknown | Suspect::HalfACase) => !may_be_a_case,
        account => account == Err(Suspect::Settings),
    };
    may_be_settings
        && (path.contains("timelimit") || states_a_rule(&String::from_utf8_lossy(&start_of(file))))
}

/// The way from a folder to a file, such as `../config.yaml`.
fn relative(folder: &Path, file: &Path) -> String {
    let up = folder.ancestors().position(|above| file.starts_with(above)).unwrap_or(0);
    let rest =
        folder.ancestors().nth(up).and_then(|above| file.strip_prefix(above).ok()).unwrap_or(file);
    format!("{}{}", "../".repeat(up), rest.display())
}

fn several(named: &Path, first: &Path, other: &Path) -> io::Error {
    let (first, other) = (one_line(&relative(named, first)), one_line(&relative(named, other)));
    wrong_call(format!(
        "the data holds the settings of several problems or judges, {first} and {other}; name one problem with --cases, or remove one file"
    ))
}

/// `listing` is that of the named folder.
fn read(
    settings: &Recognised,
    named: &Path,
    listing: Option<&Listing>,
    search: &Search,
) -> io::Result<Opened> {
    let folder = Folder::new(settings.root(), &search.left_out)?;
    if listing.is_some() && settings.root().starts_with(named) && !folder.root.starts_with(named) {
        return Err(leaves(relative(named, settings.root()).as_ref()));
    }
    let file = relative(settings.root(), &settings.file);
    let mut package = (settings.kind.read)(&folder, &file)?;
    refuse_if_empty(&package)?;
    package.make_names_unique();
    let above = settings
        .root()
        .starts_with(named)
        .then_some("")
        .map_or_else(|| relative(named, settings.root()), String::from);
    if !above.is_empty() && settings.root() == settings.scope {
        package.title += &format!(" in {}", above.trim_end_matches('/'));
    }

    let scope = relative(settings.root(), &settings.scope);
    let unused = folder.unused(&if scope.is_empty() { scope } else { scope + "/" })?;
    if let Some(other) = Recognised::among(&folder.root, &unused, false).first() {
        return Err(several(named, &settings.file, &other.file));
    }
    let in_data: Vec<OsString> = unused
        .iter()
        .filter(|file| file.as_bytes().starts_with(package.data.as_bytes()))
        .cloned()
        .collect();
    unsupported::refuse_graders(&folder.root, &in_data)?;
    let mut others = account_for_all(&folder.root, unused);
    let has_only_groups = package.cases.iter().all(|case| case.name.as_bytes().contains(&b'/'));
    let is_apart_from_cases = |path: &str| match path.strip_prefix(&package.data) {
        Some(rest) => has_only_groups && !package.data.is_empty() && !rest.contains('/'),
        None => true,
    };
    for other in &mut others {
        let is_no_more =
            matches!(other.account, Ok(_) | Err(Suspect::HalfACase | Suspect::Unknown));
        if is_no_more && is_apart_from_cases(&other.path) {
            other.account = Ok(Harmless::PackagesOwn);
        }
        other.path = relative(named, &settings.root().join(&other.path));
    }

    if let Some(listing) = listing.filter(|_| settings.scope.starts_with(named)) {
        let is_outside = |file: &&OsString| {
            let path = named.join(file);
            !path.starts_with(&settings.scope) && !folder.has_used(&path)
        };
        let is_wrapped = settings.scope != named;
        others.append(&mut account_for_all(
            named,
            listing.files.iter().filter(|file| is_wrapped && is_outside(file)).cloned().collect(),
        ));
    } else if named.starts_with(&settings.scope) && settings.scope != named {
        if !keep_part(&mut package, named) {
            return Ok(Opened::OfOtherCases(relative(named, &settings.file)));
        }
        // The user has chosen among the cases, but not among the rules.
        others.retain(|other| !other.path.starts_with("../") || other.may_state_rules());
    }
    Ok(Opened::Package(Box::new(package), others))
}

fn refuse_if_empty(package: &Package) -> io::Result<()> {
    let is_refused_later = matches!(package.settings.interactor, Some(Err(_)));
    // A case with a fault says what it lacks.
    let lacks_answers = package.cases.iter().all(|case| case.answers.is_empty())
        && package.cases.iter().any(|case| case.fault.is_none());
    if package.cases.is_empty() && !is_refused_later {
        return Err(refusal(&package.title, "no cases were found for it"));
    } else if lacks_answers && package.settings.interactor.is_none() {
        return Err(wrong_call(format!(
            "{}: the package has no answers; get a full one, or write them with a right solution",
            package.title
        )));
    }
    Ok(())
}

/// Keeps the cases that lie in this folder, with their group's own score. It returns whether there are any.
fn keep_part(package: &mut Package, folder: &Path) -> bool {
    let start = folder.join("");
    let is_inside = |data: &Data| matches!(data, Data::File(path) if path.as_os_str().as_bytes().starts_with(start.as_os_str().as_bytes()));
    // One whose files are both missing lies nowhere, and must not go unnoticed.
    let belongs = |case: &Case| match (&case.input, case.answers.first()) {
        (Data::File(_), _) => is_inside(&case.input),
        (Data::Text(_), Some(answer)) => is_inside(answer),
        (Data::Text(_), None) => case.fault.is_some(),
    };
    let places: Vec<usize> =
        (0..package.cases.len()).filter(|&place| belongs(&package.cases[place])).collect();
    if places.len() < package.cases.len() && !package.scorings.is_empty() {
        package.scorings =
            package.scorings.iter().filter_map(|scoring| scoring.of_part(&places)).collect();
        package.notes.extend(package.scorings.is_empty().then_some(Note::PartHasNoScore));
    }
    package.cases.retain(belongs);
    package.cases.iter().any(|case| is_inside(&case.input))
}
