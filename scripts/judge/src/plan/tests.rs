//! Small workspaces and packages in temporary folders, and the plans that are made of them.

mod hydro;
mod kattis;
mod others;
mod places;
mod problems;
mod refusals;

use super::data::{self, Found};
use super::problem::Problem;
use super::request::{Options, Request};
use super::target::Target;
use super::workspace::{Named, Workspace};
use super::{Needs, Plan};
use crate::base::error::is_wrong_call;
use crate::model::case::FullMarks;
use crate::model::comparison::{Checker, Comparison};
use crate::model::settings::Settings;
use crate::model::verdict::Mark;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

pub struct Made(PathBuf);

/// `empty` has the names of files whose text does not matter, with spaces between them.
pub fn made(empty: &str, files: &[(&str, &str)]) -> Made {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!("plan-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
    let made = Made(std::env::temp_dir().join(name));
    for (name, text) in empty.split_whitespace().map(|name| (name, "")).chain(files.to_vec()) {
        let path = made.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    made
}

impl Made {
    /// The line is a command's, with `@` for this folder.
    fn request(&self, line: &'static str) -> io::Result<(Request, Target)> {
        let mut options = Options::default();
        let mut parts = line.split("--");
        options.names.extend(parts.next().unwrap().split_whitespace().map(PathBuf::from));
        for part in parts {
            let (name, value) = part.trim().split_once(' ').unwrap_or((part.trim(), ""));
            let value = value.strip_prefix('@').map_or(value.into(), |path| self.0.join(path));
            match name {
                "solution" => options.solutions.push(value),
                _ => options.given.push((name, value.into())),
            }
        }
        let problem = match Workspace::open(&self.0).named(&options.names)?.pop() {
            Some(Named::One(found)) => {
                Problem::open(&self.0, &found, options.text("format").as_deref())?
            }
            _ => Problem::unnamed(),
        };
        let target = Target::new(problem, &options, None)?;
        Ok((Request { root: self.0.clone(), scratch: self.0.join("scratch"), options }, target))
    }

    pub fn try_plan(&self, line: &str) -> io::Result<Plan> {
        self.try_for(Needs { cases: true, comparison: true, ..Needs::default() }, line)
    }

    fn try_for(&self, needs: Needs, line: &str) -> io::Result<Plan> {
        let (request, target) = self.request(Box::leak(line.into()))?;
        Plan::new(&request, &target, needs)
    }

    #[track_caller]
    pub fn plan(&self, line: &str) -> Plan {
        self.try_plan(line).unwrap()
    }

    fn try_at(&self, path: &str) -> io::Result<Found> {
        let (request, target) = self.request(Box::leak(format!("--cases @{path}").into()))?;
        data::with_cases(&request, &target)
    }

    #[track_caller]
    fn at(&self, path: &str) -> Found {
        self.try_at(path).unwrap()
    }

    #[track_caller]
    fn open(&self) -> Found {
        self.at("")
    }

    #[track_caller]
    fn is_refused_at(&self, path: &str, words: &str) {
        let error = self.try_at(path).err().expect(words);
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

/// Whatever the package states, in a few words.
fn said(found: &Found) -> String {
    in_words(&found.package.settings)
}

fn in_words(settings: &Settings) -> String {
    let mut words = Vec::new();
    words.extend(settings.time.map(|time| format!("{}ms", time.as_millis())));
    words.extend(settings.memory_mib.map(|mib| format!("{mib}MiB")));
    words.extend(settings.output_mib.map(|mib| format!("out:{mib}MiB")));
    if let Some(files) = &settings.files {
        words.extend(
            [&files.input, &files.output].map(|name| name.as_deref().unwrap_or("-").into()),
        );
    }
    let program = |checker: &Checker| {
        assert!(checker.source.is_from_data);
        format!(
            "{}:{:?}{}",
            checker.source.file_name(),
            checker.style.unwrap(),
            checker.arguments.concat()
        )
    };
    words.extend(settings.comparison.as_ref().map(|comparison| match comparison {
        Ok(Comparison::Lines) => String::from("lines"),
        Ok(Comparison::Words(_)) => String::from("words"),
        Ok(Comparison::Stock(stock)) => stock.title(),
        Ok(Comparison::Checker(checker)) => program(checker),
        Err(_) => String::from("unknown"),
    }));
    words.extend(settings.interactor.as_ref().map(|interactor| match interactor {
        Ok(interactor) => format!("with {}", program(interactor)),
        Err(_) => String::from("with none"),
    }));
    words.join(" ")
}

/// Each case with its own settings, `!` for a fault and `?` for no answer, and then the suspect files.
fn cases(found: &Found) -> String {
    let mut words = Vec::new();
    for case in &found.cases {
        let flaw = match (&case.fault, case.answers.len()) {
            (Some(_), _) => "!",
            (None, 0) => "?",
            _ => "",
        };
        let settings = format!("[{}]", in_words(&case.settings)).replace("[]", "");
        words.push(format!("{}{flaw}{settings}", case.name.to_string_lossy()));
    }
    words.extend(
        found
            .others
            .iter()
            .filter(|other| other.account.is_err())
            .map(|other| format!("({})", other.path)),
    );
    words.join(" ")
}

fn full_marks(found: &Found) -> Vec<FullMarks> {
    found.cases.iter().map(|case| case.full_marks).collect()
}

/// `marks` has `+` for AC, `-` for a failure, `h` for half of the worth, and a digit for so many
/// tens of the checker's own points.
fn scored(found: &Found, marks: &str) -> String {
    let mark = |sign: char| match sign.to_digit(10) {
        Some(tens) => Mark { share: 0.0, points: Some(10.0 * f64::from(tens)) },
        None => Mark { share: "-h+".find(sign).unwrap() as f64 / 2.0, points: None },
    };
    assert_eq!(marks.len(), found.cases.len());
    let mut readings = Vec::new();
    for scoring in &found.package.scorings {
        let board =
            scoring.add_up(&marks.chars().map(mark).collect::<Vec<_>>(), &full_marks(found));
        let total =
            board.total.map_or("none".into(), |total| total.to_string().replace(" of ", "/"));
        readings.push([board.subtasks, vec![total]].concat().join("; "));
    }
    readings.join(" OR ")
}
