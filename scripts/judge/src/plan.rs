//! What is to be run, and by which rules.
//!
//! A manifest, a bare folder and each kind of package are ways to make a `Plan`, and an option changes
//! it last. What uses the plan never asks where it came from, and the plan never asks who wants it.

pub mod data;
pub mod examples;
pub mod formats;
pub mod manifest;
pub mod names;
pub mod note;
pub mod package;
pub mod problem;
pub mod request;
pub mod target;
pub mod values;
pub mod workspace;

use crate::base::error::wrong_call;
use crate::exec::build_request::{BuildRequest, Role};
use crate::exec::program::Program;
use crate::exec::runner::Runner;
use crate::model::case::{Case, FullMarks};
use crate::model::comparison::Source;
use crate::model::rules::Rules;
use crate::model::scoring::Scoring;
use crate::model::settings::Settings;
use crate::ruling::judge::Judge;
use examples::Examples;
use given::Given;
use layers::Layers;
use note::Note;
use other_files::Suspect;
use package::Package;
use request::Request;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use target::Target;

mod accounts;
mod case_files;
mod choice;
mod given;
mod layers;
mod layout;
mod listing;
mod misplaced;
mod other_files;
#[cfg(test)]
mod tests;

/// An entrant cannot choose another.
const NOIPS_CPP_STANDARD: &str = "14";

/// What a command needs of a plan, beyond an attempt and its limits.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub cases: bool,
    /// The settings that lie with the problem's cases, for an input that is none of them.
    pub package: bool,
    /// What says whether an output is right.
    pub comparison: bool,
    pub textbook: bool,
    /// With the validator, if there is one.
    pub generator: bool,
    pub several_attempts: bool,
    /// The problem's main.rs, even where the user has started an attempt for the judge.
    pub main: bool,
}

pub struct Plan {
    pub target: Target,
    /// Those of a case that has none of its own, and of an input that is no case.
    pub rules: Rc<Rules>,
    /// All of them, also under `--case`.
    pub cases: Vec<(Case, Rc<Rules>)>,
    /// The places of those that are to be run.
    pub chosen: Vec<usize>,
    /// Where they were looked for.
    pub place: String,
    /// Why there can be no pass, whatever the verdicts are.
    pub obstacles: Vec<String>,
    /// Usually none or one. Each must give full marks.
    pub scorings: Vec<Scoring>,
    pub attempts: Vec<BuildRequest>,
    pub validator: Option<BuildRequest>,
    /// What the chosen judge's statement rules out.
    pub promises: Vec<String>,
    /// A case that the validator rejects is left out. Otherwise it is run, and the objection is
    /// told if it fails.
    pub leaves_out: bool,
    /// For a target that names no judge: each judge that asks less, with its promises.
    pub narrower_judges: Vec<(String, Vec<String>)>,
    pub textbook: Option<BuildRequest>,
    pub generator: Option<BuildRequest>,
    /// Where the limits and the other rules are from, for the heading.
    pub origin: String,
    pub has_package: bool,
    pub notes: Vec<Note>,
    scratch: PathBuf,
}

impl Plan {
    pub fn new(request: &Request, target: &Target, needs: Needs) -> io::Result<Plan> {
        let examples = Examples::of(&target.problem);
        examples.check()?;
        let given = Given { problem: &target.problem, options: &request.options };
        let mut notes = given.notes_on_unread_keys()?;
        let mut data = if needs.cases {
            data::with_cases(request, target)?
        } else if needs.package && target.problem.name.is_some() {
            data::with_package(request, target)?
        } else {
            data::without_cases(request, target)?
        };
        accounts::excuse_files(&mut data, request, target);
        let layers = Layers::new(needs.comparison, given, target, &examples, &data)?;
        let rules = Rc::new(layers.rules(&Settings::default())?);
        data.others.retain(|other| {
            other.account != Err(Suspect::Checker) || !layers.replaces(&other.path)
        });
        notes.append(&mut data.notes);
        notes.extend(accounts::notes_on(&data.others).into_iter().filter(|_| target.is_whole()));

        let has_package = !data.package.title.is_empty();
        let has_judge = target.problem.judge.is_some();
        let mut plan = Plan {
            target: target.clone(),
            attempts: attempts(request, target, needs, &rules, &data.package)?,
            rules,
            cases: Vec::new(),
            chosen: Vec::new(),
            obstacles: accounts::obstacles(&data.others, &data.place, has_package),
            scorings: if target.is_whole() { data.package.scorings.clone() } else { Vec::new() },
            validator: None,
            promises: if has_judge {
                target.problem.tables().words("promises")
            } else {
                Vec::new()
            },
            // The user's own data may be the judge's, whatever its statement says.
            leaves_out: has_judge && !request.options.has("cases"),
            narrower_judges: Vec::new(),
            textbook: None,
            generator: None,
            origin: layers.origin(&data),
            has_package,
            place: data.place,
            notes,
            scratch: request.scratch.clone(),
        };
        if needs.cases {
            plan.add_cases(data.cases, &layers)?;
        }
        plan.add_validator(request, &examples, needs)?;
        plan.add_tools(request, &examples, needs)?;
        Ok(plan)
    }

    fn add_cases(&mut self, cases: Vec<Case>, layers: &Layers) -> io::Result<()> {
        for mut case in cases {
            let is_usual = case.settings == Settings::default();
            let rules =
                if is_usual { self.rules.clone() } else { Rc::new(layers.rules(&case.settings)?) };
            if case.answers.is_empty() && rules.interactor.is_none() && case.fault.is_none() {
                case.fault = Some(case.lack_of_answer());
            }
            case.full_marks = match (case.full_marks, rules.full_marks) {
                (FullMarks::Unknown | FullMarks::OfGroup, Some(points)) => {
                    FullMarks::Exactly(points)
                }
                (FullMarks::OfGroup, None) if self.scorings.is_empty() => FullMarks::Unknown,
                (stated, _) => stated,
            };
            self.cases.push((case, rules));
        }
        let cases: Vec<&Case> = self.cases.iter().map(|(case, _)| case).collect();
        self.chosen = choice::choose(&self.target.case_names, &cases)
            .map_err(|lack| wrong_call(format!("--case: {} {lack}", self.place)))?;
        Ok(())
    }

    fn add_validator(
        &mut self,
        request: &Request,
        examples: &Examples,
        needs: Needs,
    ) -> io::Result<()> {
        let problem = &self.target.problem;
        let validator = self.given_or_own(request, "validator", examples.find("validator")?)?;
        if let (None, Some(judge), false) = (&validator, &problem.judge, self.promises.is_empty()) {
            return Err(examples.missing("validator", &format!("to test the promises of {judge}")));
        }
        let is_one_attempt_on_own_cases =
            request.options.solutions.len() == 1 && !request.options.has("cases");
        if problem.judge.is_none() && validator.is_some() && is_one_attempt_on_own_cases {
            for id in problem.judges_of(&self.target.format) {
                let promises = problem.manifest.tables(Some(&id)).words("promises");
                self.narrower_judges.extend((!promises.is_empty()).then_some((id, promises)));
            }
        }
        let has_promises = problem.judge.is_some() || !self.narrower_judges.is_empty();
        self.validator = validator
            .filter(|_| needs.generator || needs.cases && needs.comparison && has_promises);
        Ok(())
    }

    fn add_tools(
        &mut self,
        request: &Request,
        examples: &Examples,
        needs: Needs,
    ) -> io::Result<()> {
        if needs.generator {
            self.generator = Some(self.generator(request, examples)?);
        }
        if self.rules.interactor.is_some() && request.options.has("brute") {
            return Err(wrong_call(String::from(
                "an interactor knows by itself what is right, so it goes with no --brute",
            )));
        } else if self.rules.interactor.is_none() && needs.textbook {
            self.textbook = self.given_or_own(request, "brute", examples.find("textbook")?)?;
            if self.textbook.is_none() {
                return Err(match self.target.problem.name {
                    Some(_) => examples
                        .missing("textbook", "or textbook.cpp: a plain solution to compare with"),
                    None => wrong_call(String::from(
                        "name a problem, or give all of --solution, --generator and --brute",
                    )),
                });
            }
        }
        Ok(())
    }

    /// A generator program, or a problem's stress.rs, which is a tool.
    fn generator(&self, request: &Request, examples: &Examples) -> io::Result<BuildRequest> {
        if let Some(path) = request.options.path("generator") {
            return Ok(self.helper(&Source::of_option("generator", path)?));
        }
        let name = self.target.problem.name.as_deref().unwrap_or("NAME");
        match (examples.tool("stress.rs"), examples.find("generator")?) {
            // A generator.rs may be a module of stress.rs.
            (Some(_), Some(program)) if program.extension() != Some("rs".as_ref()) => Err(wrong_call(format!(
                "{} and stress.rs both make inputs; keep one, or choose it with --generator",
                program.strip_prefix(&request.root).unwrap_or(&program).display()
            ))),
            (Some(tool), _) => Ok(BuildRequest::new(Role::Tool, &Source::at(&tool), &self.scratch)),
            (None, Some(program)) => Ok(self.helper(&Source::at(&program))),
            (None, None) => Err(wrong_call(format!(
                "give --generator, or add problems/{name}/examples/stress.rs or generator.cpp; see docs/settings.md"
            ))),
        }
    }

    /// The program that an option names, or else the problem's own, which is told the format.
    fn given_or_own(
        &self,
        request: &Request,
        option: &str,
        own: Option<PathBuf>,
    ) -> io::Result<Option<BuildRequest>> {
        if let Some(path) = request.options.path(option) {
            return Ok(Some(self.helper(&Source::of_option(option, path)?)));
        }
        Ok(own.map(|path| {
            let mut build = self.helper(&Source::at(&path));
            build.arguments = self.target.format_arguments();
            build
        }))
    }

    fn helper(&self, source: &Source) -> BuildRequest {
        BuildRequest::new(Role::Helper, source, &self.scratch)
    }

    /// The checkers and the interactors, each once.
    fn judging_programs(&self) -> Vec<&Source> {
        let mut sources: Vec<&Source> = Vec::new();
        for rules in self.cases.iter().map(|(_, rules)| rules).chain([&self.rules]) {
            for program in rules.checker().into_iter().chain(&rules.interactor) {
                if !sources.contains(&&program.source) {
                    sources.push(&program.source);
                }
            }
        }
        sources
    }

    /// All that has to be built.
    pub fn builds(&self) -> Vec<BuildRequest> {
        let mut builds: Vec<BuildRequest> =
            self.judging_programs().into_iter().map(|source| self.helper(source)).collect();
        builds.extend(
            self.attempts
                .iter()
                .chain(&self.validator)
                .chain(&self.textbook)
                .chain(&self.generator)
                .cloned(),
        );
        builds
    }

    /// It fails if a checker or an interactor has not been built.
    pub fn judge<'a>(&self, runner: &'a Runner, attempt: Program) -> io::Result<Judge<'a>> {
        let mut helpers = Vec::new();
        for source in self.judging_programs() {
            helpers.push((source.clone(), self.helper(source).built()?));
        }
        Ok(Judge::new(runner, attempt, helpers))
    }
}

fn attempts(
    request: &Request,
    target: &Target,
    needs: Needs,
    rules: &Rules,
    package: &Package,
) -> io::Result<Vec<BuildRequest>> {
    let given = Given { problem: &target.problem, options: &request.options };
    let has_noip_rules = rules.counts_declared_memory;
    let mut standards = given.cpp_standards()?;
    if standards.is_empty() && has_noip_rules {
        standards.push(NOIPS_CPP_STANDARD.into());
    }
    let missing_headers = given.missing_headers()?;
    let rust_edition = given.rust_edition()?.unwrap_or_default();
    let build = |source: &Source| {
        let mut build = BuildRequest::new(Role::Attempt, source, &request.scratch);
        build.debug = request.options.has("debug");
        // Entries for NOIP put their `freopen` under `#ifndef ONLINE_JUDGE`.
        build.online_judge = !has_noip_rules && package.settings.online_judge.unwrap_or(true);
        build.missing_headers = missing_headers.clone();
        build.rust_edition = rust_edition.clone();
        if !standards.is_empty() {
            build.cpp_standards = standards.clone();
        }
        build
    };
    match (&request.options.solutions[..], target.problem.started_attempt()) {
        ([], Some(attempt)) if !needs.main => Ok(vec![build(&Source::at(&attempt))]),
        ([], _) => {
            let mut own = build(&Source::at(&target.problem.folder.join("src/main.rs")));
            own.arguments = target.format_arguments();
            Ok(vec![own])
        }
        ([solution], _) => Ok(vec![build(&Source::of_option("solution", solution)?)]),
        // In a table, a file that is no program gets a row.
        (several, _) if needs.several_attempts => {
            Ok(several.iter().map(|path| build(&Source::at(path))).collect())
        }
        _ => Err(wrong_call(String::from("this command takes one --solution"))),
    }
}
