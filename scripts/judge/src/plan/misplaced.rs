//! Finds what seems meant for a problem, and lies where nothing reads it.

use super::layout;
use super::listing::Listing;
use super::other_files::{
    account_for, is_in_litter_folder, start_of, Harmless, OtherFile, Suspect,
};
use super::package::detect::has_settings_name;
use super::problem::names_in;
use super::target::Target;
use crate::base::text::split_ending;
use crate::model::case::Data;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::{fs, io};

/// For the problem `name`, and for the judges of `target`, if one is given. The paths are from the
/// workspace's root.
pub fn find(root: &Path, name: &str, target: Option<&Target>) -> io::Result<Vec<OtherFile>> {
    let mut paths = beside_its_cases(root, name);
    let in_folder = in_its_folder(&root.join("problems").join(name))?;
    paths.extend(in_folder.iter().map(|path| format!("problems/{name}/{path}")));
    if let Some(target) = target {
        paths.append(&mut named_for_a_judge(root, target));
    }
    paths.sort_unstable();
    paths.dedup();
    Ok(paths.into_iter().map(|path| OtherFile { path, account: Err(Suspect::Misplaced) }).collect())
}

/// What is named for a judge of the target's format, such as Luogu's `P1379_2.in`, and lies beside
/// the problem's cases or with those of another format.
fn named_for_a_judge(root: &Path, target: &Target) -> Vec<String> {
    let ids = target.problem.judges_of(&target.format);
    if ids.is_empty() {
        return Vec::new();
    }
    // A number alone may as well be a case's.
    let short_ids = ids.iter().filter_map(|id| Some(id.split_once('-')?.1));
    let mut words: Vec<&str> = short_ids.filter(|id| id.starts_with(char::is_alphabetic)).collect();
    words.extend(ids.iter().map(String::as_str));
    let is_named = |file: &str| {
        let file = file.to_lowercase();
        let mut rests = words.iter().filter_map(|word| file.strip_prefix(&word.to_lowercase()));
        rests.any(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let (own, mut paths) = (target.cases(), Vec::new());
    for folder in [&root.join("testcases"), &target.problem.cases] {
        if *folder == own {
            continue;
        }
        for file in names_in(folder).into_iter().filter(|file| is_named(file)) {
            let path = folder.join(&file);
            let is_read = path == own || root.join("problems").join(split_ending(&file).0).exists();
            if !is_read && account_for(&file, b"").is_err() {
                paths.push(path.strip_prefix(root).unwrap_or(&path).display().to_string());
            }
        }
    }
    paths
}

/// What begins with its name or its id, such as `P1001.zip` for `luogu-p1001`, and is no problem's
/// folder or suite.
fn beside_its_cases(root: &Path, name: &str) -> Vec<String> {
    let testcases = root.join("testcases");
    // Where letter case does not count, a name in capitals is the same file.
    let identity = |file: &str| fs::metadata(testcases.join(file)).map(|facts| facts.ino()).ok();
    let is_ours =
        |file: &str| [identity(name), identity(&format!("{name}.yml"))].contains(&identity(file));
    let is_anothers = |stem: &str| {
        !stem.eq_ignore_ascii_case(name)
            && (identity(&format!("{stem}.yml")).is_some()
                || root.join("problems").join(stem).exists())
    };
    let id = name
        .split_once('-')
        .map(|(_, id)| id)
        .filter(|id| id.contains(|symbol: char| symbol.is_ascii_digit()));
    let mut paths = Vec::new();
    for entry in fs::read_dir(&testcases).into_iter().flatten().flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        let begins_with = |word: &str| {
            file.get(..word.len()).map_or(false, |start| start.eq_ignore_ascii_case(word))
        };
        if (begins_with(name) || id.map_or(false, begins_with))
            && !is_ours(&file)
            && !is_anothers(split_ending(&file).0)
            && account_for(&file, b"").is_err()
        {
            paths.push(format!("testcases/{file}"));
        }
    }
    paths
}

/// A whole case, an archive, a package's settings, or a checker at the top. The folder's other
/// files are the user's business.
fn in_its_folder(folder: &Path) -> io::Result<Vec<String>> {
    let listing = Listing::of(folder, &[folder.join("hard-cases"), folder.join("target")])?;
    let paired = layout::pair(&listing);
    let mut paths = Vec::new();
    for case in paired.cases.iter().filter(|case| !case.answers.is_empty()) {
        if let Data::File(input) = &case.input {
            paths.push(input.strip_prefix(folder).unwrap_or(input).to_string_lossy().into_owned());
        }
    }
    for file in &paired.unused {
        let path = file.to_string_lossy().into_owned();
        let is_at_top = !path.contains('/');
        let is_meant = match account_for(&path, b"") {
            Ok(Harmless::Source) if is_at_top => {
                account_for(&path, &start_of(&folder.join(file))).is_err()
            }
            Err(Suspect::Checker) => is_at_top,
            Err(Suspect::Archive) => true,
            Err(_) => has_settings_name(folder, file),
            Ok(_) => false,
        };
        paths.extend(is_meant.then_some(path));
    }
    paths.retain(|path| !is_in_litter_folder(path));
    Ok(paths)
}
