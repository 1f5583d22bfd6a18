//! The first step of every script. It refuses a wrong call before anything has run, and asks for the
//! builds. For each target it leaves a file in `plans/`, with what the shell needs; see lib/plan.sh.

use super::call::{key_of, Call};
use super::script::Script;
use super::stress::options::StressOptions;
use super::targets::{self, Selection};
use super::{export, fingerprint, heading, judges, ladder, run};
use crate::base::error::wrong_call;
use crate::base::fields::Fields;
use crate::base::text::{indented, printable_name};
use crate::exec::build_request::{BuildRequest, Role};
use crate::model::comparison::Source;
use crate::plan::examples::Examples;
use crate::plan::target::Target;
use crate::plan::Plan;
use std::os::unix::ffi::OsStrExt;
use std::{fs, io, thread};

pub fn write_plans(call: &Call) -> io::Result<()> {
    let options = call.options();
    let Selection { mut targets, not_started } = targets::select(call)?;
    if options.names.is_empty() && call.script == Script::Bench {
        targets.retain(|target| !options.has("runner") && has_benchmark(target));
    } else if options.names.is_empty() && call.script == Script::Mistakes {
        targets.retain(|target| target.problem.folder.join(fingerprint::PAGE).is_file());
    }
    let mut whole = Fields::default();
    whole.add("processors", thread::available_parallelism().map_or(1, usize::from).to_string());
    whole.add("not-started", not_started.join(", "));
    whole.flag("is-alone", not_started.is_empty() && are_of_one_problem(&targets));
    if options.has("list") {
        whole.add("listing", indented(&judges::listing(&call.request, &targets), 0));
        targets.clear();
    }
    let folder = call.request.scratch.join("plans");
    fs::create_dir_all(&folder)?;
    for (number, target) in (1..).zip(&targets) {
        fs::write(folder.join(format!("{number:06}")), fields_of(call, target)?.0)?;
    }
    fs::write(folder.join("whole"), whole.0)
}

/// Whether they are the formats of one problem.
fn are_of_one_problem(targets: &[Target]) -> bool {
    targets.iter().skip(1).all(|other| {
        other.problem.name == targets[0].problem.name && other.format != targets[0].format
    })
}

fn has_benchmark(target: &Target) -> bool {
    let has_one = Examples::of(&target.problem).tool("bench.rs").is_some();
    if let (false, Some(name)) = (has_one, &target.problem.name) {
        eprintln!("skipping {name}: add problems/{name}/examples/bench.rs to measure it");
    }
    has_one
}

fn fields_of(call: &Call, target: &Target) -> io::Result<Fields> {
    let (request, problem) = (&call.request, &target.problem);
    let name = problem.name.as_deref().unwrap_or("");
    let is_attempt = call.script == Script::Check && call.is_of_started_attempt(target);
    let mut fields = Fields::default();
    fields
        .add("target", key_of(target))
        .add("problem", problem.judge.as_deref().filter(|_| is_attempt).unwrap_or(name))
        .add("folder", &problem.folder)
        .add("format", &target.format);
    let examples = Examples::of(problem);
    let tool = |name: &str, purpose: &str| -> io::Result<BuildRequest> {
        let path =
            examples.tool(&format!("{name}.rs")).ok_or_else(|| examples.missing(name, purpose))?;
        Ok(BuildRequest::new(Role::Tool, &Source::at(&path), &request.scratch))
    };
    let mut builds = Vec::new();
    match call.script {
        Script::Check => {
            let plan = call.plan(target)?;
            add_report(&mut fields, call, &plan);
            builds = if plan.cases.is_empty() { Vec::new() } else { plan.builds() };
        }
        Script::Run => {
            let plan = call.plan(target)?;
            run::stored_case(&plan)?;
            builds = plan.builds();
        }
        Script::Stress => {
            let plan = call.plan(target)?;
            StressOptions::of(call, &plan)?;
            builds = plan.builds();
        }
        Script::Bench => {
            builds = vec![tool("bench", "which lists the workloads")?, ladder::floor(request)];
            // A workload may be in any format.
            for target in target.in_each_format() {
                builds.extend(call.plan(&target)?.builds());
            }
        }
        Script::Export => export::prepare(call, target, &mut fields)?,
        Script::Explain => {
            builds.push(tool("explain", "which traces the search")?);
            let sample = target
                .cases()
                .join(format!("{}.in", problem.tables().get("sample").unwrap_or("sample")));
            fields.add(
                "sample",
                if sample.is_file() { sample } else { target.cases().join("sample.in") },
            );
            fields.add("svg", call.options().path("svg").unwrap_or("".as_ref()));
        }
        Script::Lessons if !problem.folder.join("lessons").is_dir() => {
            return Err(wrong_call(format!("{name} has no lessons")));
        }
        Script::Lessons => {
            builds.push(tool("lessons", "which lists the inputs")?);
            builds.extend(ladder::steps(request, problem));
        }
        Script::Mistakes if !problem.folder.join(fingerprint::PAGE).is_file() => {
            return Err(wrong_call(format!(
                "add problems/{name}/{}; docs/mistakes.md shows how",
                fingerprint::PAGE
            )));
        }
        Script::Mistakes => {
            for target in fingerprint::variants(target) {
                builds.extend(
                    call.plan(&target)?
                        .builds()
                        .into_iter()
                        .filter(|build| build.role == Role::Helper),
                );
            }
        }
    }
    for build in &builds {
        build.place()?;
        if build.role == Role::Tool {
            fields.add("tool", &build.source.path);
        }
    }
    Ok(fields)
}

fn add_report(fields: &mut Fields, call: &Call, plan: &Plan) {
    fields.add("case-count", plan.chosen.len().to_string());
    fields.flag("has-scores", !plan.scorings.is_empty());
    for solution in &call.options().solutions {
        fields.add_bytes("solution", &printable_name(solution.as_os_str().as_bytes()));
    }
    fields.add("heading", heading::of_check(call, plan));
}
