//! What a name on the command line means: a problem, perhaps one of its judges, and a format.

pub mod formats;
pub mod manifest;
pub mod names;
pub mod roles;
pub mod summary;
pub mod toml;

use crate::error::wrong_call;
use formats::Evidence;
use manifest::{Manifest, Settings};
use names::Target;
use std::path::{Path, PathBuf};
use std::{fs, io};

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
    pub fn targets(&self, words: &[PathBuf]) -> io::Result<Vec<Target>> {
        let judges = |part: &str| self.judges_that_may_contain(part);
        let mut targets: Vec<Target> = Vec::new();
        let mut at: usize = 0;
        while at < words.len() {
            let word: String = words[at].to_string_lossy().into();
            let joined = words.get(at + 1).and_then(|next| {
                names::find_two_words(&word, &next.to_string_lossy(), &self.problems, &judges)
            });
            at += if joined.is_some() { 2 } else { 1 };
            targets.push(match joined {
                Some(target) => target,
                None => self.target(&words[at - 1], &judges)?,
            });
        }
        Ok(targets)
    }

    fn target(&self, word: &Path, judges: names::Judges) -> io::Result<Target> {
        if let Some(problem) = self.problem_at(word) {
            return Ok(Target { problem, judge: None });
        }
        let name = word.to_string_lossy();
        if let Some(target) = names::find(&name, &self.problems, judges).map_err(wrong_call)? {
            return Ok(target);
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
    fn judges_that_may_contain(&self, part: &str) -> Vec<Target> {
        let mut judges: Vec<Target> = Vec::new();
        for problem in &self.problems {
            let text = manifest_text(&self.root, problem).unwrap_or_default();
            if !names::may_hold_id(&text, part) {
                continue;
            }
            for id in Manifest::parse(&text).unwrap_or_default().judge_ids() {
                judges.push(Target { problem: problem.clone(), judge: Some(id) });
            }
        }
        judges
    }
}

fn manifest_text(root: &Path, problem: &str) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(root.join(manifest_path(problem)))?).into())
}

fn read_manifest(root: &Path, problem: &str) -> io::Result<Manifest> {
    Manifest::parse(&manifest_text(root, problem)?)
        .map_err(|fault| wrong_call(format!("{}, {fault}", manifest_path(problem))))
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

pub fn manifest_path(problem: &str) -> String {
    format!("problems/{problem}/Cargo.toml")
}

/// In order, and without the hidden ones.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort_unstable();
    names
}

#[derive(Clone)]
pub struct Problem {
    /// `None` for a run on the user's own files alone.
    pub name: Option<String>,
    pub judge: Option<String>,
    pub manifest: Manifest,
    /// The default one comes first.
    pub formats: Vec<String>,
    pub folder: PathBuf,
    /// The default format's cases. Each other format has a subfolder there.
    pub cases: PathBuf,
}

impl Problem {
    /// `asked_format` counts as evidence that a subfolder of the cases is a format.
    pub fn open(root: &Path, target: &Target, asked_format: Option<&str>) -> io::Result<Problem> {
        let name = &target.problem;
        let manifest = read_manifest(root, name)?;
        manifest
            .check_judges()
            .map_err(|fault| wrong_call(format!("{}: {fault}", manifest_path(name))))?;

        let folder = root.join("problems").join(name);
        let cases = root.join("testcases").join(name);
        let main = fs::read(folder.join("src/main.rs")).unwrap_or_default();
        let mut subfolders = names_in(&cases);
        subfolders.retain(|subfolder| cases.join(subfolder).is_dir());
        let formats = formats::of(&Evidence {
            manifest: &manifest,
            main: &String::from_utf8_lossy(&main),
            subfolders: &subfolders,
            examples: &names_in(&folder.join("examples")),
            asked: asked_format,
        });
        let judge = target.judge.clone();
        Ok(Problem { name: Some(name.into()), judge, manifest, formats, folder, cases })
    }

    pub fn unnamed() -> Problem {
        Problem {
            name: None,
            judge: None,
            manifest: Manifest::default(),
            formats: vec![formats::UNNAMED.into()],
            folder: PathBuf::new(),
            cases: PathBuf::new(),
        }
    }

    pub fn settings(&self) -> Settings<'_> {
        self.manifest.settings(self.judge.as_deref())
    }

    pub fn format_of(&self, judge: &str) -> &str {
        self.manifest.settings(Some(judge)).get("format").unwrap_or(&self.formats[0])
    }

    pub fn judges_of(&self, format: &str) -> Vec<String> {
        let mut ids = self.manifest.judge_ids();
        ids.retain(|id| self.format_of(id) == format);
        ids
    }

    /// The format that was asked for, or else the judge's, or else the default.
    pub fn choose_format(&self, asked: Option<&str>) -> io::Result<String> {
        let theirs = self.judge.as_deref().map(|judge| self.format_of(judge));
        let format = asked.or(theirs).unwrap_or(&self.formats[0]);
        if let (Some(judge), Some(theirs)) = (&self.judge, theirs) {
            if theirs != format {
                return Err(wrong_call(format!("{judge} uses the format {theirs}, not {format}")));
            }
        }
        if !self.has_format(format) {
            let name = self.name.as_deref().unwrap_or("a run with no problem");
            let formats = self.formats.join(" ");
            return Err(wrong_call(format!("{name} has no format '{format}'; it has: {formats}")));
        }
        Ok(format.into())
    }

    pub fn has_format(&self, format: &str) -> bool {
        self.formats.iter().any(|known| known == format)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_fixes_the_format() {
        let text = "[package.metadata.judges]\nplain = {}\nother = { format = 'b' }";
        let chosen = |judge: Option<&str>, asked| {
            let (manifest, formats) =
                (Manifest::parse(text).unwrap(), vec!["a".into(), "b".into()]);
            let problem =
                Problem { judge: judge.map(Into::into), manifest, formats, ..Problem::unnamed() };
            problem.choose_format(asked).unwrap_or_else(|error| error.to_string())
        };
        assert_eq!([chosen(None, None), chosen(None, Some("b"))], ["a", "b"]);
        assert_eq!([chosen(Some("other"), None), chosen(Some("other"), Some("b"))], ["b", "b"]);
        assert_eq!(chosen(Some("other"), Some("a")), "other uses the format b, not a");
        assert_eq!(chosen(Some("plain"), Some("b")), "plain uses the format a, not b");
        assert!(chosen(None, Some("c")).ends_with("has no format 'c'; it has: a b"));
    }
}
