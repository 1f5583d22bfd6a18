//! Which names a new problem may have, and what its name hides.

use judge::base::error::wrong_call;
use judge::plan::names::{Match, PREFIX_OF_NUMBERS};
use judge::plan::problem::names_in;
use judge::plan::workspace::{Named, Workspace};
use std::io;
use std::path::Path;

const LONGEST_NAME: usize = 64;
/// With a dash for each underscore, since Rust does not tell the two apart.
const RESERVED: &str =
    "alloc build core crate deps examples incremental proc-macro self std super \
    test scripts-judge scripts-new toolkit";

/// The name that the package gets.
pub fn of_package(typed: &str) -> io::Result<String> {
    let mut name = typed.to_ascii_lowercase();
    if name.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        name.insert_str(0, PREFIX_OF_NUMBERS);
    }
    let is_valid = name.starts_with(|symbol: char| symbol.is_ascii_alphabetic())
        && name.chars().all(is_allowed)
        && name.len() <= LONGEST_NAME;
    if !is_valid {
        return Err(wrong_call(format!(
            "'{name}' is not a valid name: use up to {LONGEST_NAME} letters, digits, - and _, and begin with a letter or a digit"
        )));
    } else if RESERVED.split(' ').any(|reserved| are_alike(reserved, &name)) {
        return Err(wrong_call(format!("'{name}' is reserved by Rust, cargo or this workspace")));
    }
    Ok(name)
}

pub fn is_allowed(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '-' || symbol == '_'
}

fn are_alike(first: &str, second: &str) -> bool {
    first.replace('_', "-") == second.replace('_', "-")
}

/// `planned` are the problems that are about to be made.
pub fn why_taken(root: &Path, name: &str, planned: &[String]) -> Option<String> {
    for path in
        [format!("problems/{name}"), format!("testcases/{name}"), format!("testcases/{name}.yml")]
    {
        if root.join(&path).symlink_metadata().is_ok() {
            return Some(format!("{path} exists"));
        }
    }
    if planned.iter().any(|other| other == name) {
        return Some(String::from("it is given twice"));
    }
    let problems = names_in(&root.join("problems"));
    let other = problems.iter().chain(planned).find(|other| are_alike(other, name))?;
    Some(format!("to Rust it is the same as {other}"))
}

/// What the other scripts take this word for.
pub fn meaning(workspace: &Workspace, word: &str) -> Option<Match> {
    match workspace.named(&[word.into()]).ok()?.pop()? {
        Named::One(found) => Some(found),
        Named::Contest { .. } => None,
    }
}

/// A line if the word has just come to fit the new problem, and has meant something else before.
pub fn note_on_change(root: &Path, word: &str, meant_before: Option<Match>) -> String {
    let before = match meant_before {
        Some(before) => before,
        None => return String::new(),
    };
    if meaning(&Workspace::open(root), word).as_ref() == Some(&before) {
        return String::new();
    }
    let hidden = match before.judge {
        Some(judge) => format!("{judge}, a judge of {}", before.problem),
        None => before.problem,
    };
    format!("note: '{word}' now fits the new problem, and no longer means {hidden}\n")
}
