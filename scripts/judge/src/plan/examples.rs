//! Finds the files in a problem's examples/ that have a role: the textbook solution, the generator,
//! the validator, the interactor, the checkers and the tools.

use super::other_files::{account_for, start_of, Suspect};
use super::problem::{names_in, Problem};
use crate::base::error::wrong_call;
use crate::exec::language;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

const PLAIN_ROLES: [&str; 4] = ["textbook", "generator", "validator", "interactor"];
/// A file whose name begins so looks meant for a role.
const LOOK_ALIKES: [&str; 16] = [
    "checker",
    "Checker",
    "kattis-checker",
    "spj.",
    "chk.",
    "check.c",
    "interactor",
    "Interactor",
    "textbook.",
    "Textbook.",
    "generator.",
    "Generator.",
    "validator.",
    "validator-",
    "Validator.",
    "Validator-",
];
/// What a build or an editor leaves beside a source.
const LEFTOVERS: [&str; 7] = [".h", ".hpp", ".o", ".exe", ".bak", ".orig", "~"];

pub struct Examples<'a> {
    problem: &'a Problem,
    files: Vec<String>,
}

impl<'a> Examples<'a> {
    pub fn of(problem: &'a Problem) -> Examples<'a> {
        let folder = problem.folder.join("examples");
        let mut files = names_in(&folder);
        files.retain(|file| problem.name.is_some() && folder.join(file).is_file());
        files.retain(|file| !LEFTOVERS.iter().any(|ending| file.ends_with(ending)));
        Examples { problem, files }
    }

    fn path(&self, file: &str) -> PathBuf {
        self.problem.folder.join("examples").join(file)
    }

    fn shown(&self, file: &str) -> String {
        format!("problems/{}/examples/{file}", self.problem.name.as_deref().unwrap_or(""))
    }

    /// The file named `role`, in any language. A source comes before an executable.
    pub fn find(&self, role: &str) -> io::Result<Option<PathBuf>> {
        let with_dot = format!("{role}.");
        let named = self.files.iter().filter(|file| *file == role || file.starts_with(&with_dot));
        let (sources, others): (Vec<&String>, Vec<&String>) =
            named.partition(|file| language::of(file.as_ref()).is_some());
        if let [first, second, ..] = sources[..] {
            let first = self.shown(first);
            return Err(wrong_call(format!("{first} and {second} have the same role; keep one")));
        }
        let executable = || others.iter().map(|file| self.path(file)).rfind(|p| is_executable(p));
        Ok(sources.first().map(|file| self.path(file)).or_else(executable))
    }

    /// A tool uses the toolkit's library, so it can be in no other language than Rust.
    pub fn tool(&self, name: &str) -> Option<PathBuf> {
        self.files.iter().find(|file| *file == name).map(|file| self.path(file))
    }

    pub fn missing(&self, role: &str, purpose: &str) -> io::Error {
        let file = self.shown(&format!("{role}.rs"));
        wrong_call(format!("add {file}, {purpose}; docs/settings.md shows how"))
    }

    /// Refuses a file that looks meant for a role and would be passed over.
    pub fn check(&self) -> io::Result<()> {
        let mut roles: Vec<String> = PLAIN_ROLES.map(String::from).into();
        let formats = self.problem.formats.iter().map(String::as_str);
        for name in formats.chain(self.problem.manifest.every_value("checker")) {
            roles.extend([format!("checker-{name}"), format!("kattis-checker-{name}")]);
        }
        for file in &self.files {
            let stem: &str = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
            let has_role = roles.iter().any(|role| role == stem);
            let looks_meant = LOOK_ALIKES.iter().any(|start| file.starts_with(start))
                || self.seems_to_judge(file);
            if !looks_meant || has_role && self.find(stem)?.is_some() || self.is_module(file) {
                continue;
            }
            let fault = if has_role {
                format!("is not {}, and is not executable", language::usual_endings())
            } else {
                let checkers: String = self.problem.formats.join(", checker-");
                let names = format!("{}, checker-{checkers}", PLAIN_ROLES.join(", "));
                format!("has no role under that name; the names are: {names}")
            };
            return Err(wrong_call(format!("{} {fault}", self.shown(file))));
        }
        Ok(())
    }

    /// One in Rust may be any kind of tool, and one beside a checker may be its module.
    fn seems_to_judge(&self, file: &str) -> bool {
        let judges = |other: &String| other.contains("checker-") || other.starts_with("interactor");
        !file.ends_with(".rs")
            && !self.files.iter().any(judges)
            && account_for(file, &start_of(&self.path(file))) == Err(Suspect::Checker)
    }

    /// A Rust file may be a part of another.
    fn is_module(&self, file: &str) -> bool {
        let mentions = match file.strip_suffix(".rs") {
            Some(stem) => [format!("mod {stem};"), format!("\"{file}\"")],
            None => return false,
        };
        self.files.iter().filter(|other| other.ends_with(".rs")).any(|other| {
            let text = fs::read_to_string(self.path(other)).unwrap_or_default();
            mentions.iter().any(|mention| text.contains(mention))
        })
    }
}

fn is_executable(path: &Path) -> bool {
    fs::metadata(path).map_or(false, |file| file.permissions().mode() & 0o111 != 0)
}
