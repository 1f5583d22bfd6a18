//! Finds the settings that describe a folder: in it, beside it, above it or below it.

use super::folder::{leaves, read_text, split_ending, split_path, Folder};
use super::settings::has_word;
use super::{hydro, kattis, luogu, polygon, refusal, strays, suite, uoj, Package};
use crate::error::wrong_call;
use crate::limits::MOST_LEVELS_ABOVE;
use crate::plan::case::{natural_key, Data};
use crate::plan::layout;
use crate::plan::listing::Listing;
use crate::text::one_line;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{fs, io};

type Reader = fn(&Folder, &str) -> io::Result<Package>;

/// The files that mark each kind's root. Of those in a row, the first that is there is read.
const KINDS: [(&str, Reader); 5] = [
    ("config.yaml config.yml config.ini", read_config),
    ("problem.yaml domjudge-problem.ini", read_problem_yaml),
    ("problem.conf", uoj::read),
    ("problem.xml", polygon::read),
    ("data.yml", |_, file| Err(refusal(file, "SYZOJ's settings are not supported"))),
];
/// These mean something only under a Kattis package's `problem.yaml`.
const GROUP_FILES: &str = "testdata.yaml test_group.yaml";
const DATA_FOLDERS: &str = "data testdata tests";

pub fn read(path: &Path) -> io::Result<Option<Package>> {
    if path.is_file() {
        return suite::read(path, None).map(Some);
    }
    let folder = Folder::new(path)?;
    if let Some(package) = read_root(&folder)? {
        return Ok(Some(package));
    }
    // The folder may be a link, so its name as given comes first.
    for named in [path, &folder.root] {
        let mut file = named.components().as_path().as_os_str().to_os_string();
        file.push(".yml");
        if suite::is_suite(file.as_ref()) {
            return suite::read(file.as_ref(), Some(named)).map(Some);
        }
    }
    match read_above(&folder.root)? {
        Some(package) => Ok(Some(package)),
        None => read_below(&folder),
    }
}

pub fn read_within(path: &Path) -> io::Result<Option<Package>> {
    let folder = Folder::new(path)?;
    match read_root(&folder)? {
        Some(package) => Ok(Some(package)),
        None => read_below(&folder),
    }
}

/// Hydro and Luogu use the same names.
fn read_config(folder: &Folder, file: &str) -> io::Result<Package> {
    if file.ends_with(".ini") {
        return hydro::read(folder, file, &hydro::ini::read(folder, file)?);
    }
    let node = folder.yaml(file)?;
    if luogu::is_its(&node) {
        luogu::read(folder, file, &node)
    } else {
        hydro::read(folder, file, &node)
    }
}

/// Hydro's export has a file of this name too, with only a title and tags in it.
fn read_problem_yaml(folder: &Folder, _: &str) -> io::Result<Package> {
    if !is_hydro_export(&folder.root) {
        return kattis::read(folder);
    }
    let mut files = KINDS[0].0.split(' ').map(|name| format!("testdata/{name}"));
    let file = files.find(|file| folder.has(file));
    read_config(folder, file.as_deref().unwrap_or("testdata/config.yaml"))
}

fn is_hydro_export(root: &Path) -> bool {
    !root.join("data").exists() && has_key(&root.join("problem.yaml"), "title pid owner")
}

/// It does not parse the file, which may be none of ours, or no valid YAML.
fn has_key(file: &Path, keys: &str) -> bool {
    let is_key =
        |line: &str| line.split_once(':').map_or(false, |(key, _)| has_word(keys, key.trim()));
    read_text(file).unwrap_or_default().lines().any(is_key)
}

/// The file that makes this folder a package's root, for each kind that it is one of.
fn marks(root: &Path) -> Vec<(&'static str, Reader)> {
    let mut marks = Vec::new();
    for (files, reader) in KINDS {
        if let Some(file) = files.split(' ').find(|file| root.join(file).is_file()) {
            let says_nothing = match file {
                "problem.yaml" => is_hydro_export(root) && !root.join("testdata").is_dir(),
                "data.yml" => suite::is_suite(&root.join(file)),
                _ => false,
            };
            if !says_nothing {
                marks.push((file, reader));
            }
        }
    }
    marks
}

fn read_root(folder: &Folder) -> io::Result<Option<Package>> {
    let package = match marks(&folder.root)[..] {
        [] => return Ok(None),
        [(file, reader)] => reader(folder, file)?,
        [(file, _), (other, _), ..] => {
            let what = format!("{other} lies beside it, and is another judge's; remove one");
            return Err(refusal(file, &what));
        }
    };
    if let Some(file) = settings_among(&folder.root, &package.unused).first() {
        return Err(refusal(file, &format!("it would be ignored beside {}", package.title)));
    }
    Ok(Some(package))
}

/// For a package's data folder, or for one group's.
fn read_above(data: &Path) -> io::Result<Option<Package>> {
    let mut child = data;
    for _ in 0..MOST_LEVELS_ABOVE {
        let (root, name) = match (child.parent(), child.file_name()) {
            (Some(root), Some(name)) => (root, name.to_string_lossy()),
            _ => break,
        };
        child = root;
        if name == "data" {
            refuse_lemon(root)?;
        }
        // Any folder may have a `config.yaml` that has nothing to do with this data.
        let describes = |(file, _): &(&str, Reader)| {
            let path = root.join(file);
            let is_named = || read_text(&path).unwrap_or_default().contains(&format!("{name}/"));
            is_settings(&path, file) && (has_word(DATA_FOLDERS, &name) || is_named())
        };
        if marks(root).iter().any(describes) {
            let package = read_root(&Folder::new(root)?)?;
            return Ok(package.and_then(|package| part_of(package, root, data)));
        }
    }
    Ok(None)
}

/// Only the cases that lie in `data`, if any do.
fn part_of(mut package: Package, root: &Path, data: &Path) -> Option<Package> {
    let (count, start) = (package.cases.len(), data.join(""));
    let is_inside =
        |path: &Path| path.as_os_str().as_bytes().starts_with(start.as_os_str().as_bytes());
    // A missing input lies nowhere, and must not go unnoticed.
    package.cases.retain(|case| !matches!(&case.input, Data::File(path) if !is_inside(path)));
    package.unused.retain(|file| is_inside(&root.join(file)));
    if package.cases.len() < count && package.scoring.take().is_some() {
        package.notes.push(String::from("this is a part of the package, so there is no score"));
    }
    let is_described = package.cases.iter().any(|case| matches!(case.input, Data::File(_)));
    is_described.then_some(package)
}

fn refuse_lemon(contest: &Path) -> io::Result<()> {
    for entry in fs::read_dir(contest).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".cdf") {
            return Err(lemon_refusal(&name));
        }
    }
    Ok(())
}

fn lemon_refusal(file: &str) -> io::Error {
    refusal(file, "Lemon's settings are not supported")
}

/// For a folder that wraps one package, as a zip often does.
fn read_below(folder: &Folder) -> io::Result<Option<Package>> {
    let mut listing = Listing::of(&folder.root, &[])?;
    let found = settings_among(&folder.root, &listing.files);
    let first = match found.first() {
        Some(first) => first,
        None => return strays::refuse_graders(&folder.root, &listing.files).map(|()| None),
    };
    let (start, name) = split_path(first);
    if name.ends_with(".cdf") {
        return Err(lemon_refusal(first));
    } else if has_word(GROUP_FILES, name) {
        return Err(refusal(first, "the `problem.yaml` that it belongs to is missing"));
    }
    let is_suite = suite::is_suite(&folder.root.join(first));
    let inside = if is_suite { format!("{}/", split_ending(first).0) } else { start.into() };
    if let Some(other) = found[1..].iter().find(|other| is_suite || !other.starts_with(&inside)) {
        let (first, other) = (one_line(first), one_line(other));
        return Err(wrong_call(format!(
            "the data holds several problems, with {first} and {other}; name one of them with --cases"
        )));
    }
    listing
        .files
        .retain(|file| !file.as_bytes().starts_with(inside.as_bytes()) && file != &**first);
    let outside = layout::pair(&listing);
    if !outside.cases.is_empty() {
        let what = "it describes only some of these cases; name its own with --cases";
        return Err(refusal(first, what));
    }
    let root = folder.find(start)?.ok_or_else(|| leaves(start.as_ref()))?;
    let mut package = match read_root(&Folder::new(&root)?)? {
        Some(package) => package,
        None if is_suite => suite::read(&root.join(name), None)?,
        None => return Err(refusal(first, "it is not understood")),
    };
    package.unused.extend(outside.unused);
    Ok(Some(package))
}

/// The files that are some judge's settings. A folder's come before those of its subfolders.
fn settings_among(root: &Path, files: &[OsString]) -> Vec<String> {
    let mut found = Vec::new();
    for file in files {
        // Most are cases, and are told by their last letters: `.yml`, `.xml`, `.ini`, `.conf`, `.cdf`.
        if matches!(file.as_bytes(), [.., b'm', b'l'] | [.., b'n', b'i'] | [.., b'f']) {
            let path = file.to_string_lossy();
            if is_settings(&root.join(file), split_path(&path).1) {
                found.push(path.into_owned());
            }
        }
    }
    found.sort_by_cached_key(|path| natural_key(path.as_bytes()));
    found
}

fn is_settings(path: &Path, name: &str) -> bool {
    match name {
        "config.yaml" | "config.yml" => {
            has_key(path, "time memory subtasks cases checker checker_type interactor filename")
                || has_key(path, luogu::KEYS)
                || read_text(path).map_or(false, |text| text.contains("timeLimit"))
        }
        "config.ini" => read_text(path).map_or(false, |text| text.contains('|')),
        _ => {
            KINDS.iter().any(|(files, _)| has_word(files, name))
                || has_word(GROUP_FILES, name)
                || name.ends_with(".cdf")
                || name.ends_with(".yml") && suite::is_suite(path)
        }
    }
}
