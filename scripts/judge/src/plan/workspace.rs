//! What a name on the command line means: a problem, one of its judges, or a contest.

use super::manifest::Manifest;
use super::names::{self, Match};
use super::problem::{manifest_path, manifest_text, names_in, read_manifest};
use crate::base::error::wrong_call;
use std::io;
use std::path::{Path, PathBuf};

pub enum Named {
    One(Match),
    /// `several` is the error for a command that takes one problem.
    Contest {
        problems: Vec<String>,
        several: String,
    },
}

/// The folders under `problems/` that have a manifest.
pub struct Workspace {
    root: PathBuf,
    pub problems: Vec<String>,
}

impl Workspace {
    pub fn open(root: &Path) -> Workspace {
        let mut problems = names_in(&root.join("problems"));
        problems.retain(|name| root.join(manifest_path(name)).exists());
        Workspace { root: root.into(), problems }
    }

    /// What the words on a command line name. Two words may make one name, as in `POJ 1077`.
    pub fn named(&self, words: &[PathBuf]) -> io::Result<Vec<Named>> {
        let judges = |part: &str| self.judges_that_may_contain(part);
        let mut named = Vec::new();
        let mut at: usize = 0;
        while at < words.len() {
            let word: String = words[at].to_string_lossy().into();
            let joined = words.get(at + 1).and_then(|next| {
                names::find_two_words(&word, &next.to_string_lossy(), &self.problems, &judges)
            });
            at += if joined.is_some() { 2 } else { 1 };
            named.push(match joined {
                Some(found) => Named::One(found),
                None => self.named_by(&words[at - 1], &judges)?,
            });
        }
        Ok(named)
    }

    fn named_by(&self, word: &Path, judges: names::Judges) -> io::Result<Named> {
        if let Some(problem) = self.problem_at(word) {
            return Ok(Named::One(Match { problem, judge: None }));
        }
        let name = word.to_string_lossy();
        match names::find(&name, &self.problems, judges) {
            Ok(Some(found)) => return Ok(Named::One(found)),
            Ok(None) => {}
            Err(several) => {
                let problems = names::contest(&name, &self.problems);
                return if problems.is_empty() {
                    Err(wrong_call(several))
                } else {
                    Ok(Named::Contest { problems, several })
                };
            }
        }
        // The judge may be in a manifest that cannot be read.
        for problem in self.problems.iter().filter(|_| !word.is_file()) {
            read_manifest(&self.root, problem)?;
        }
        let advice =
            format!("there are: {}, and the ids of check.sh --list", self.problems.join(" "));
        Err(wrong_name(word, format!("no problem or judge matches '{name}'; {advice}")))
    }

    /// The problem in whose folder this folder lies. A word with no slash is a name, not a folder.
    fn problem_at(&self, folder: &Path) -> Option<String> {
        let text: String = folder.to_string_lossy().into();
        if !text.contains('/') && text != "." && text != ".." {
            return None;
        }
        let folder = folder.canonicalize().ok().filter(|path| path.is_dir())?;
        let holds_it = |name: &&String| {
            let own = self.root.join("problems").join(name).canonicalize();
            own.map_or(false, |own| folder.starts_with(own))
        };
        self.problems.iter().find(holds_it).cloned()
    }

    /// Parsing every manifest of a large workspace is slow, so most are ruled out by their text.
    /// A broken one is passed over here, so that it does not stop work on the others.
    pub fn judges_that_may_contain(&self, part: &str) -> Vec<Match> {
        let mut judges: Vec<Match> = Vec::new();
        for problem in &self.problems {
            let text = manifest_text(&self.root, problem).unwrap_or_default();
            if !names::may_hold_id(&text, part) {
                continue;
            }
            for id in Manifest::parse(&text).unwrap_or_default().judge_ids() {
                judges.push(Match { problem: problem.clone(), judge: Some(id) });
            }
        }
        judges
    }
}

/// A file's name gets a hint in place of the message.
pub fn wrong_name(word: &Path, message: String) -> io::Error {
    if !word.is_file() {
        return wrong_call(message);
    }
    wrong_call(format!(
        "'{}' is a file, not a problem: an attempt goes after --solution, and an input after <",
        word.display()
    ))
}
