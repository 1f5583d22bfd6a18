//! Which runs a call asks for. A run is one format of one problem, perhaps at one of its judges.

use super::terms::Source;
use crate::build::{Order, Role};
use crate::call::{Call, Script};
use crate::error::wrong_call;
use crate::problem::names::Target;
use crate::problem::{names_in, wrong_name, Problem, Workspace};
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Run {
    pub problem: Problem,
    pub format: String,
    /// From `--case`, without a format before it.
    pub case: Option<OsString>,
}

impl Run {
    /// A wrong name or a missing one is refused.
    pub fn all(call: &Call) -> io::Result<Vec<Run>> {
        let options = &call.options;
        let mut runs = Vec::new();
        for problem in problems(call)? {
            let run = Run::new(call, problem, None)?;
            let ids = run.problem.manifest.judge_ids();
            let is_of_any_judge = run.problem.judge.is_none();
            if is_of_any_judge && options.has("list") && !ids.is_empty() {
                for id in ids {
                    let format = run.problem.format_of(&id).into();
                    runs.push(Run {
                        problem: Problem { judge: Some(id), ..run.problem.clone() },
                        format,
                        case: None,
                    });
                }
            } else if is_of_any_judge
                && call.script == Script::Check
                && !needs_one_problem(call)
                && !options.has("format")
                && !options.has("list")
            {
                runs.extend(run.in_each_format());
            } else {
                runs.push(run);
            }
        }
        Ok(runs)
    }

    fn new(call: &Call, problem: Problem, format: Option<&str>) -> io::Result<Run> {
        let mut case = call.options.path("case").map(|case| case.as_os_str().as_bytes());
        let mut asked = call.options.text("format");
        // `--case` may be `FORMAT/NAME`.
        for format in &problem.formats {
            if let Some(rest) =
                case.and_then(|case| case.strip_prefix(format!("{format}/").as_bytes()))
            {
                (asked, case) = (Some(format.clone()), Some(rest));
                break;
            }
        }
        let format = problem.choose_format(format.or(asked.as_deref()))?;
        Ok(Run { problem, format, case: case.map(|case| OsStr::from_bytes(case).into()) })
    }

    pub fn in_each_format(&self) -> Vec<Run> {
        let problem = Problem { judge: None, ..self.problem.clone() };
        let run = |format: &String| match *format == self.format {
            true => self.clone(),
            false => Run { problem: problem.clone(), format: format.clone(), case: None },
        };
        self.problem.formats.iter().map(run).collect()
    }

    /// The shell hands this back, so that a later job need not look the names up again.
    pub fn name(&self) -> String {
        let Problem { name, judge, .. } = &self.problem;
        [name.as_deref().unwrap_or(""), &self.format, judge.as_deref().unwrap_or("")].join("/")
    }

    pub fn named(call: &Call) -> io::Result<Run> {
        let mut parts =
            call.run.splitn(3, '/').map(|part| Some(part).filter(|part| !part.is_empty()));
        let (name, format, judge) =
            (parts.next().flatten(), parts.next().flatten(), parts.next().flatten());
        let problem = match name {
            Some(name) => {
                let target = Target { problem: name.into(), judge: judge.map(String::from) };
                Problem::open(&call.root, &target, call.options.text("format").as_deref())?
            }
            None => Problem::unnamed(),
        };
        Run::new(call, problem, format)
    }

    /// What the problem's own programs must be told. For the default format that is nothing.
    pub fn format_arguments(&self) -> Vec<String> {
        self.problem
            .formats
            .iter()
            .skip(1)
            .filter(|format| **format == self.format)
            .cloned()
            .collect()
    }

    /// What lessons.sh compares: an empty program, the textbook solution, the lessons and the submission.
    pub fn ladder(&self, call: &Call) -> Vec<Order> {
        let folder = &self.problem.folder;
        let mut files = vec![folder.join("examples/textbook.rs")];
        let lessons =
            names_in(&folder.join("lessons")).into_iter().filter(|name| name.ends_with(".rs"));
        files.extend(lessons.map(|name| folder.join("lessons").join(name)));
        files.push(folder.join("src/main.rs"));
        let order = |file: &PathBuf| Order::new(Role::Attempt, &Source::at(file), &call.scratch);
        [floor(call)].into_iter().chain(files.iter().map(order)).collect()
    }

    /// The folder of the problem's own cases in this format.
    pub fn cases(&self) -> PathBuf {
        self.format_arguments()
            .iter()
            .fold(self.problem.cases.clone(), |folder, format| folder.join(format))
    }
}

/// An empty program, which shows what it costs to start any.
pub fn floor(call: &Call) -> Order {
    Order::in_folder(
        Role::Attempt,
        &call.root.join("scripts/lib/floor.rs"),
        &call.scratch.join("build-floor"),
    )
}

fn needs_one_problem(call: &Call) -> bool {
    let options = &call.options;
    match call.script {
        Script::Check => {
            !options.solutions.is_empty() || options.has("cases") || options.has("case")
        }
        script => script != Script::Bench,
    }
}

fn problems(call: &Call) -> io::Result<Vec<Problem>> {
    let options = &call.options;
    let workspace = Workspace::open(&call.root);
    let format = options.text("format");
    let open = |target: &Target| Problem::open(&call.root, target, format.as_deref());
    if !options.names.is_empty() {
        let targets = workspace.targets(&options.names);
        // Two words may be one name. If they are not, the last is the likelier mistake.
        if let ([_, .., last], false) = (&options.names[..], matches!(targets.as_deref(), Ok([_])))
        {
            if needs_one_problem(call) {
                return Err(wrong_name(
                    last,
                    format!("'{}' is one argument too many; see --help", last.display()),
                ));
            }
        }
        return targets?.iter().map(open).collect();
    }
    if needs_one_problem(call) {
        let (is_enough, instead) = match call.script {
            Script::Check | Script::Export => {
                (options.has("cases"), ", or give both --solution and --cases")
            }
            Script::Run => (true, ", or give --solution"),
            Script::Stress => {
                (options.has("generator"), ", or give all of --solution, --generator and --brute")
            }
            _ => (false, ""),
        };
        if is_enough && !options.solutions.is_empty() {
            return Ok(vec![Problem::unnamed()]);
        }
        return Err(wrong_call(format!(
            "name a problem ({}){instead}",
            workspace.problems.join(" ")
        )));
    }

    let mut problems = Vec::new();
    for name in &workspace.problems {
        problems.push(open(&Target { problem: name.clone(), judge: None })?);
    }
    problems.retain(|problem| format.as_ref().map_or(true, |format| problem.has_format(format)));
    match (problems.is_empty(), format) {
        (false, _) => Ok(problems),
        (true, None) => Err(wrong_call(String::from("found no problem"))),
        (true, Some(name)) => Err(wrong_call(format!("found no problem with the format {name}"))),
    }
}
