//! Small packages in temporary folders, and what is read from them.

mod hydro;
mod kattis;
mod others;
mod places;

use super::{open, Package};
use crate::error::is_wrong_call;
use crate::plan::terms::{Comparison, Interactor, Terms};
use crate::ruling::score::Mark;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

struct Made(PathBuf);

/// `empty` has the names of files whose text does not matter, with spaces between them.
fn made(empty: &str, files: &[(&str, &str)]) -> Made {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!("package-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
    let made = Made(std::env::temp_dir().join(name));
    for (name, text) in empty.split_whitespace().map(|name| (name, "")).chain(files.to_vec()) {
        let path = made.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    made
}

impl Made {
    fn at(&self, path: &str) -> Option<Package> {
        open(&self.0.join(path)).unwrap()
    }

    fn open(&self) -> Package {
        self.at("").unwrap()
    }

    #[track_caller]
    fn is_refused_at(&self, path: &str, words: &str) {
        let error = open(&self.0.join(path)).err().expect(words);
        assert!(is_wrong_call(&error) && error.to_string().contains(words), "{words}: {error}");
    }

    #[track_caller]
    fn is_refused(&self, words: &str) {
        self.is_refused_at("", words);
    }

    fn link(&self, name: &str, target: impl AsRef<Path>) {
        std::os::unix::fs::symlink(target, self.0.join(name)).unwrap();
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Whatever the terms state, in a few words.
fn said(terms: &Terms) -> String {
    let file = |path: &Path| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut words = Vec::new();
    words.extend(terms.time.map(|time| format!("{}ms", time.as_millis())));
    words.extend(terms.memory_mib.map(|mib| format!("{mib}MiB")));
    if let Some(files) = &terms.files {
        words.extend(
            [&files.input, &files.output].map(|name| name.as_deref().unwrap_or("-").into()),
        );
    }
    let program = |checker: &crate::plan::terms::Checker| {
        assert!(checker.source.is_from_data);
        let (name, style) = (file(&checker.source.path), checker.style.unwrap());
        format!("{name}:{style:?}{}", checker.arguments.concat())
    };
    words.extend(terms.comparison.as_ref().map(|comparison| match comparison {
        Comparison::Lines => String::from("lines"),
        Comparison::Words(_) => String::from("words"),
        Comparison::Stock(stock) => stock.title(),
        Comparison::Checker(checker) => program(checker),
        Comparison::Unknown(_) => String::from("unknown"),
    }));
    words.extend(terms.interactor.as_ref().map(|interactor| match interactor {
        Interactor::Program(interactor) => format!("with {}", program(interactor)),
        Interactor::Missing(_) => String::from("with none"),
    }));
    words.join(" ")
}

/// Each case with its own terms, `!` for a fault and `?` for no answer, and then the unused files.
fn cases(package: &Package) -> String {
    let mut words = Vec::new();
    for case in &package.cases {
        let flaw = match (&case.fault, case.answers.len()) {
            (Some(_), _) => "!",
            (None, 0) => "?",
            _ => "",
        };
        let terms = format!("[{}]", said(&case.terms)).replace("[]", "");
        words.push(format!("{}{flaw}{terms}", case.name.to_string_lossy()));
    }
    words.extend(package.unused.iter().map(|name| format!("({})", name.to_string_lossy())));
    words.join(" ")
}

/// `marks` has `+` for AC, `-` for a failure and `h` for half of the points.
fn scored(package: &Package, marks: &str) -> String {
    let mark = |sign| Mark { share: "-h+".find(sign).unwrap() as f64 / 2.0, points: None };
    assert_eq!(marks.len(), package.cases.len());
    let board =
        package.scoring.as_ref().unwrap().add_up(&marks.chars().map(mark).collect::<Vec<_>>());
    [board.subtasks, vec![format!("{}/{}", board.total, board.out_of)]].concat().join("; ")
}
