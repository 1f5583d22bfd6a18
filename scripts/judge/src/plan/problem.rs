//! A problem of the workspace, perhaps at one of its judges.

use super::formats::{self, Evidence};
use super::manifest::{Manifest, Tables};
use super::names::Match;
use crate::base::error::wrong_call;
use crate::base::text::checksum;
use crate::ruling::difference::{next_line, next_word, Blanks};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn manifest_text(root: &Path, problem: &str) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(root.join(manifest_path(problem)))?).into())
}

pub fn read_manifest(root: &Path, problem: &str) -> io::Result<Manifest> {
    Manifest::parse(&manifest_text(root, problem)?)
        .map_err(|fault| wrong_call(format!("{}, {fault}", manifest_path(problem))))
}

pub fn manifest_path(problem: &str) -> String {
    format!("problems/{problem}/Cargo.toml")
}

/// From the problem's folder.
pub fn attempt_path(judge: &str) -> String {
    format!("attempts/{judge}.rs")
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

/// It leaves out the comments at the top and all white space, which git and rustfmt may change.
pub fn code_checksum(source: &[u8]) -> String {
    let mut rest = source;
    while rest.starts_with(b"//") {
        next_line(&mut rest);
    }
    let mut code = Vec::new();
    while let Some(word) = next_word(&mut rest, Blanks::Usual) {
        code.extend_from_slice(word);
    }
    format!("{:016x}", checksum(&code))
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
    pub fn open(root: &Path, found: &Match, asked_format: Option<&str>) -> io::Result<Problem> {
        let name = &found.problem;
        let manifest = read_manifest(root, name)?;
        manifest
            .check_keys()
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
        let judge = found.judge.clone();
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

    pub fn tables(&self) -> Tables<'_> {
        self.manifest.tables(self.judge.as_deref())
    }

    pub fn format_of(&self, judge: &str) -> &str {
        self.manifest.tables(Some(judge)).get("format").unwrap_or(&self.formats[0])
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

    /// Whether its main.rs is other than the template was when it was made, and than it is now.
    pub fn is_started(&self, root: &Path) -> bool {
        let checksum_of = |file: PathBuf| fs::read(file).ok().map(|text| code_checksum(&text));
        let own = checksum_of(self.folder.join("src/main.rs"));
        own.is_none()
            || own.as_deref() != self.tables().get("template-checksum")
                && own != checksum_of(root.join("scripts/template/main.rs"))
    }

    /// The file that new.sh has made for the chosen judge, once its code is no longer the one whose
    /// checksum stands at its top.
    pub fn started_attempt(&self) -> Option<PathBuf> {
        let file = self.folder.join(attempt_path(self.judge.as_deref()?));
        let text = fs::read(&file).ok()?;
        Some(file).filter(|_| !String::from_utf8_lossy(&text).contains(&code_checksum(&text)))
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
