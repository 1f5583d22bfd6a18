//! Writes a new problem's files: all of them or none, and never over anything.

use crate::draft::Draft;
use crate::texts::Texts;
use judge::base::error::failure;
use judge::plan::problem::code_checksum;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn add(root: &Path, name: &str, draft: &Draft) -> io::Result<()> {
    let texts = Texts::of(root, name, draft)?;
    let mut made = Made(Vec::new());
    made.problem(root, name, &texts).map_err(|error| {
        // A folder without a manifest would break the whole workspace for cargo.
        made.remove();
        failure(format!("could not make the files of {name}: {error}"))
    })
}

/// A file to write a solution in, for a problem that is there already. It returns whether the file is new.
pub fn add_attempt(root: &Path, file: &str, draft: &Draft) -> io::Result<bool> {
    let (path, mut made) = (root.join(file), Made(Vec::new()));
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    let code = Texts::of(root, "", draft)?.main;
    let checksum = code_checksum(code.as_bytes());
    let main = format!("// While the code has the checksum {checksum}, it is not started.\n{code}");
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    made.file(path, &main).map_err(|error| {
        made.remove();
        failure(format!("could not make {file}: {error}"))
    })?;
    Ok(true)
}

/// The files and folders so far.
struct Made(Vec<PathBuf>);

impl Made {
    fn problem(&mut self, root: &Path, name: &str, texts: &Texts) -> io::Result<()> {
        let (problems, testcases) = (root.join("problems"), root.join("testcases"));
        fs::create_dir_all(&problems)?;
        fs::create_dir_all(&testcases)?;
        self.folder(testcases.join(name))?;
        // Git keeps no empty folder, and cargo-compete needs this one.
        self.file(testcases.join(name).join(".gitkeep"), "")?;
        self.file(testcases.join(format!("{name}.yml")), &texts.suite)?;
        let package = problems.join(name);
        self.folder(package.clone())?;
        self.folder(package.join("src"))?;
        self.file(package.join("src/main.rs"), &texts.main)?;
        self.folder(package.join("tests"))?;
        self.folder(package.join("tests/cases"))?;
        self.file(package.join("tests/cases/check.rs"), &texts.test)?;
        self.file(package.join("Cargo.toml"), &texts.manifest)
    }

    fn folder(&mut self, path: PathBuf) -> io::Result<()> {
        fs::create_dir(&path)?;
        self.0.push(path);
        Ok(())
    }

    fn file(&mut self, path: PathBuf, text: &str) -> io::Result<()> {
        let mut file = File::options().write(true).create_new(true).open(&path)?;
        self.0.push(path);
        file.write_all(text.as_bytes())
    }

    fn remove(&self) {
        for path in self.0.iter().rev() {
            fs::remove_file(path).or_else(|_| fs::remove_dir(path)).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge::plan::problem::names_in;
    use std::os::unix::fs::symlink;
    use std::{env, process};

    #[test]
    fn a_failure_halfway_removes_only_what_was_made() {
        let root = env::temp_dir().join(format!("new-problem-{}", process::id()));
        fs::create_dir_all(root.join("problems/sum")).unwrap();
        symlink(concat!(env!("CARGO_MANIFEST_DIR"), "/.."), root.join("scripts")).unwrap();
        let error = add(&root, "sum", &Draft::default()).unwrap_err();
        let left = ["problems", "testcases"].map(|folder| names_in(&root.join(folder)).join(" "));
        fs::remove_dir_all(&root).unwrap();
        assert!(error.to_string().starts_with("could not make"));
        assert_eq!(left, ["sum", ""]);
    }
}
