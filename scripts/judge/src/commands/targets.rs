//! Which targets a call asks for.

use super::call::Call;
use super::script::Script;
use crate::base::error::wrong_call;
use crate::plan::data::owner_of;
use crate::plan::names::Match;
use crate::plan::problem::Problem;
use crate::plan::target::Target;
use crate::plan::workspace::{wrong_name, Named, Workspace};
use std::io::{self, Write};
use std::path::Path;

#[derive(Default)]
pub struct Selection {
    pub targets: Vec<Target>,
    /// The problems that a check of many passes over.
    pub not_started: Vec<String>,
}

/// A wrong name or a missing one is refused.
pub fn select(call: &Call) -> io::Result<Selection> {
    let options = call.options();
    let is_board = call.script == Script::Check && !needs_one_problem(call) && !options.has("list");
    let mut selection = Selection::default();
    for (problem, is_named) in problems(call)? {
        if is_board && !is_named && !problem.is_started(&call.request.root) {
            selection.not_started.extend(problem.name);
            continue;
        }
        let target = Target::new(problem, options, None)?;
        let ids = target.problem.manifest.judge_ids();
        if target.problem.judge.is_some() {
            selection.targets.push(target);
        } else if options.has("list") && !ids.is_empty() {
            selection.targets.extend(ids.iter().map(|id| target.at_judge(id)));
        } else if is_board && !options.has("format") {
            selection.targets.extend(target.in_each_format());
            let at_judges = ids.iter().map(|id| target.at_judge(id));
            selection.targets.extend(at_judges.filter(|target| call.is_of_started_attempt(target)));
        } else {
            selection.targets.push(target);
        }
    }
    Ok(selection)
}

/// A name on each line. A problem whose manifest is broken counts as started.
pub fn print_not_started(root: &Path) -> io::Result<()> {
    for name in Workspace::open(root).problems {
        let problem = Problem::open(root, &Match { problem: name.clone(), judge: None }, None);
        if problem.map_or(false, |problem| !problem.is_started(root)) {
            writeln!(io::stdout(), "{name}")?;
        }
    }
    Ok(())
}

fn needs_one_problem(call: &Call) -> bool {
    let options = call.options();
    match call.script {
        Script::Check => {
            !options.solutions.is_empty() || options.has("cases") || options.has("case")
        }
        Script::Bench | Script::Mistakes => false,
        _ => true,
    }
}

/// Each with whether it is named by itself, and not as one of a contest's or of all.
fn problems(call: &Call) -> io::Result<Vec<(Problem, bool)>> {
    let (root, options) = (&call.request.root, call.options());
    let (workspace, format) = (Workspace::open(root), options.text("format"));
    let open = |found: &Match| Problem::open(root, found, format.as_deref());
    let open_all = |names: &[String]| -> io::Result<Vec<(Problem, bool)>> {
        names
            .iter()
            .map(|name| Ok((open(&Match { problem: name.clone(), judge: None })?, false)))
            .collect()
    };
    if !options.names.is_empty() {
        let named = workspace.named(&options.names);
        // Two words may be one name. If they are not, the last is the likelier mistake.
        if let ([_, .., last], false) = (&options.names[..], matches!(named.as_deref(), Ok([_]))) {
            if needs_one_problem(call) {
                return Err(wrong_name(
                    last,
                    format!("'{}' is one argument too many; see --help", last.display()),
                ));
            }
        }
        let mut problems = Vec::new();
        for one in named? {
            match one {
                Named::One(found) => problems.push((open(&found)?, true)),
                Named::Contest { several, .. } if needs_one_problem(call) => {
                    return Err(wrong_call(several))
                }
                Named::Contest { problems: names, .. } => problems.append(&mut open_all(&names)?),
            }
        }
        return Ok(problems);
    } else if needs_one_problem(call) {
        return unnamed(call, &workspace).map(|problem| vec![(problem, true)]);
    }
    let mut problems = open_all(&workspace.problems)?;
    problems
        .retain(|(problem, _)| format.as_ref().map_or(true, |format| problem.has_format(format)));
    match (problems.is_empty(), &format) {
        (false, _) => Ok(problems),
        (true, None) => Err(wrong_call(String::from("found no problem"))),
        (true, Some(name)) => Err(wrong_call(format!("found no problem with the format {name}"))),
    }
}

/// For a call on the user's own files alone.
fn unnamed(call: &Call, workspace: &Workspace) -> io::Result<Problem> {
    let options = call.options();
    // A problem's own folder comes with all of the problem's rules.
    let owner = options.path("cases").and_then(|folder| owner_of(&call.request, folder));
    let owner = owner.filter(|name| workspace.problems.contains(name));
    if let (Some(problem), false) = (owner, options.solutions.is_empty()) {
        let found = Match { problem, judge: None };
        return Problem::open(&call.request.root, &found, options.text("format").as_deref());
    }
    let (is_enough, instead) = match call.script {
        Script::Check | Script::Export => {
            (options.has("cases"), ", or give both --solution and --cases")
        }
        Script::Run if options.has("case") => (false, " for --case"),
        Script::Run => (true, ", or give --solution"),
        Script::Stress => {
            (options.has("generator"), ", or give all of --solution, --generator and --brute")
        }
        _ => (false, ""),
    };
    if is_enough && !options.solutions.is_empty() {
        return Ok(Problem::unnamed());
    }
    Err(wrong_call(format!("name a problem ({}){instead}", workspace.problems.join(" "))))
}
