//! Says which of the files that are not used block a pass, and which get a note.

use super::choice;
use super::data::Found;
use super::note::Note;
use super::other_files::{Account, Harmless, OtherFile, Suspect};
use super::request::Request;
use super::target::Target;
use crate::base::text::{split_ending, split_path};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// Sets aside the files that the user's words, or the package's, have dealt with.
pub fn excuse_files(data: &mut Found, request: &Request, target: &Target) {
    let options = &request.options;
    let programs = options.solutions.iter().map(PathBuf::as_path).chain(
        ["checker", "kattis-checker", "interactor"]
            .iter()
            .filter_map(|option| options.path(option)),
    );
    let named: Vec<&OsStr> = programs.filter_map(Path::file_name).collect();
    let package_names_what_judges = data.package.names_what_judges();
    data.others.retain(|other @ OtherFile { path, account }| match *account {
        Ok(_) | Err(Suspect::Checker | Suspect::Misplaced)
            if named.iter().any(|name| *name == split_path(path).1) =>
        {
            false
        }
        Ok(_) => true,
        Err(suspect) if suspect.may_be_ignored() && options.has("ignore-settings") => false,
        Err(Suspect::Checker) => !package_names_what_judges,
        Err(_) if other.may_state_rules() => true,
        // It can only be a case, so it matters if it is one that is asked for.
        Err(_) => {
            target.is_whole()
                || target
                    .case_names
                    .iter()
                    .any(|wanted| choice::fits(wanted, split_ending(path).0.as_ref()))
        }
    });
}

fn paths_with(account: Account, others: &[OtherFile]) -> Vec<String> {
    others.iter().filter(|other| other.account == account).map(|other| other.path.clone()).collect()
}

pub fn obstacles(others: &[OtherFile], place: &str, has_package: bool) -> Vec<String> {
    let of_each = Suspect::ALL.map(|suspect| (suspect, paths_with(Err(suspect), others)));
    of_each
        .iter()
        .filter(|(_, paths)| !paths.is_empty())
        .map(|(suspect, paths)| suspect.reason(paths, place, has_package))
        .collect()
}

/// Nobody would take the other harmless kinds for data.
pub fn notes_on(others: &[OtherFile]) -> Vec<Note> {
    let of_each =
        [Harmless::Statement, Harmless::Source].map(|kind| (kind, paths_with(Ok(kind), others)));
    of_each
        .into_iter()
        .filter(|(_, paths)| !paths.is_empty())
        .map(|(kind, paths)| Note::LeftOut(kind, paths))
        .collect()
}
