//! A judge that one of the problems has already. A new problem for it would hide that one's cases.

use crate::address::site_and_id;
use crate::{store, Draft};
use judge::plan::names::{is_id_of, Match};
use judge::plan::problem::{attempt_path, read_manifest};
use judge::plan::workspace::Workspace;
use std::io;
use std::path::Path;

/// The judge whose id this is.
pub fn judge_with_id(root: &Path, word: &str) -> Option<Match> {
    let mut judges = Workspace::open(root).judges_that_may_contain("").into_iter();
    judges.find(|found| is_id_of(found.judge.as_deref().unwrap_or(""), word))
}

/// The judge whose page has this site and id in its address.
pub fn judge_at(root: &Path, site: &str, id: &str) -> Option<Match> {
    let is_there = |found: &Match| {
        let manifest = read_manifest(root, &found.problem).unwrap_or_default();
        let (its_site, its_id) =
            site_and_id(manifest.tables(found.judge.as_deref()).get("address").unwrap_or(""), "");
        its_site == site
            && format!("-{id}").to_lowercase().ends_with(&format!("-{its_id}").to_lowercase())
    };
    let by_address = Workspace::open(root).judges_that_may_contain("").into_iter().find(is_there);
    // This site shows other judges' problems, under their own ids.
    by_address.or_else(|| {
        judge_with_id(root, &if site == "vjudge" { id.into() } else { format!("{site}-{id}") })
    })
}

/// Makes a file to write in, and returns what to tell the user.
pub fn start(root: &Path, Match { problem, judge }: &Match, draft: &Draft) -> io::Result<String> {
    let judge = judge.as_deref().unwrap_or("");
    let file = format!("problems/{problem}/{}", attempt_path(judge));
    let made = if store::add_attempt(root, &file, draft)? { "Made" } else { "You have" };
    Ok(format!(
        "{judge} is a judge of problems/{problem}/, with its own cases and limits. {made} {file} to write in.
Once you have changed that file, these commands use it:
  scripts/check.sh {judge}
  scripts/export.sh {judge} > submit.rs
"
    ))
}
