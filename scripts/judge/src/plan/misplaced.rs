//! Finds what seems meant for a problem, and lies where nothing reads it.

use super::other_files::{account_for, account_for_all, OtherFile, Suspect};
use super::package::detect::{files_in, has_settings_name};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// The paths are from the workspace's root.
pub fn of_problem(root: &Path, name: &str) -> Vec<OtherFile> {
    let mut paths = beside_its_cases(root, name);
    paths.append(&mut in_its_folder(root, &format!("problems/{name}")));
    paths.sort();
    paths.into_iter().map(|path| OtherFile { path, account: Err(Suspect::Misplaced) }).collect()
}

/// What has its name, such as `NAME.zip`, and is not its folder or its suite.
fn beside_its_cases(root: &Path, name: &str) -> Vec<String> {
    let testcases = root.join("testcases");
    // Where letter case does not count, a name in capitals is the same file.
    let identity = |file: &str| fs::metadata(testcases.join(file)).map(|facts| facts.ino()).ok();
    let ours = [identity(name), identity(&format!("{name}.yml"))];
    let mut paths = Vec::new();
    for entry in fs::read_dir(&testcases).into_iter().flatten().flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        let has_its_name = file.split('.').next().unwrap_or("").eq_ignore_ascii_case(name);
        if has_its_name && !ours.contains(&identity(&file)) && account_for(&file, b"").is_err() {
            paths.push(format!("testcases/{file}"));
        }
    }
    paths
}

/// A whole case, a package's settings or a checker. The folder's other files are the user's business.
fn in_its_folder(root: &Path, place: &str) -> Vec<String> {
    let folder = root.join(place);
    let mut paths = Vec::new();
    for OtherFile { path, account } in account_for_all(&folder, files_in(&folder)) {
        if matches!(account, Err(Suspect::Case | Suspect::Checker))
            || has_settings_name(&folder, path.as_ref())
        {
            paths.push(format!("{place}/{path}"));
        }
    }
    paths
}
