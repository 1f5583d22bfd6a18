//! What is to be run, and by which rules.
//!
//! A manifest, a bare folder and each kind of package are ways to make a `Plan`, and an option changes
//! it last. What uses the plan never asks where it came from. A plan is whole, or there is none.

pub mod case;
pub mod data;
pub mod layout;
pub mod listing;
pub mod package;
pub mod rules;
pub mod runs;
pub mod settings;
pub mod terms;

use crate::build::{Order, Role};
use crate::call::{Call, Script};
use crate::error::wrong_call;
use crate::problem::roles::Examples;
use crate::ruling::score::Scoring;
use crate::text::command_line;
use case::Case;
use rules::{Layers, Rules};
use runs::Run;
use settings::Settings;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use terms::{Comparison, Source};

/// NOIP compiles as C++14. A later standard gets a note.
const CONTESTS_CPP_STANDARDS: [&str; 4] = ["14", "17", "20", "23"];

pub struct Plan {
    pub run: Run,
    /// Those of a case that has none of its own, and of an input that is no case.
    pub rules: Rc<Rules>,
    /// All of them, also under `--case`.
    pub cases: Vec<(Case, Rc<Rules>)>,
    /// What to say if there are none.
    pub no_cases: String,
    pub scoring: Option<Scoring>,
    pub attempts: Vec<Order>,
    pub validator: Option<Order>,
    /// What the chosen judge's statement rules out.
    pub promises: Vec<String>,
    /// A case that the validator rejects is left out. Otherwise it is run, and the objection is
    /// told if it fails.
    pub leaves_out: bool,
    /// For a run that names no judge: each judge that asks less, with its promises.
    pub narrower_judges: Vec<(String, Vec<String>)>,
    /// For stress.sh and bench.sh.
    pub textbook: Option<Order>,
    pub generator: Option<Order>,
    /// Where the limits and the other rules are from, for the heading.
    pub origin: String,
    pub notes: Vec<String>,
    scratch: PathBuf,
}

impl Plan {
    /// That of the run which the call names.
    pub fn of_call(call: &Call) -> io::Result<Plan> {
        Plan::new(call, Run::named(call)?)
    }

    pub fn new(call: &Call, run: Run) -> io::Result<Plan> {
        let examples = Examples::of(&run.problem);
        examples.check()?;
        let settings = Settings { problem: &run.problem, options: &call.options };
        let mut notes = settings.notes_on_unread_keys()?;
        let data = data::find(call, &run)?;
        let layers = Layers::new(call.script, settings, &run, &examples, &data)?;
        let rules = Rc::new(layers.rules(&Default::default())?);
        let origin = layers.origin(&data);
        let mut cases = Vec::new();
        for mut case in data.cases {
            let own = if case.terms == Default::default() {
                rules.clone()
            } else {
                Rc::new(layers.rules(&case.terms)?)
            };
            if case.answers.is_empty() && own.interactor.is_none() && case.fault.is_none() {
                case.fault = Some(case.lack_of_answer());
            }
            cases.push((case, own));
        }
        notes.extend(data.notes);

        let mut plan = Plan {
            attempts: attempts(call, &run, settings, &rules)?,
            promises: run
                .problem
                .judge
                .as_ref()
                .map_or(Vec::new(), |_| run.problem.settings().words("promises")),
            // The user's own data may be the judge's, whatever its statement says.
            leaves_out: run.problem.judge.is_some() && !call.options.has("cases"),
            rules,
            cases,
            no_cases: data.no_cases,
            scoring: data.scoring,
            validator: None,
            narrower_judges: Vec::new(),
            textbook: None,
            generator: None,
            origin,
            notes,
            scratch: call.scratch.clone(),
            run: run.clone(),
        };
        plan.add_validator(call, &examples)?;
        plan.add_tools(call, &examples)?;
        Ok(plan)
    }

    fn add_validator(&mut self, call: &Call, examples: &Examples) -> io::Result<()> {
        let problem = &self.run.problem;
        let validator = self.given_or_own(call, "validator", examples.find("validator")?)?;
        if let (None, Some(judge), false) = (&validator, &problem.judge, self.promises.is_empty()) {
            return Err(examples.missing("validator", &format!("to test the promises of {judge}")));
        }
        let is_one_attempt_on_own_cases =
            call.options.solutions.len() == 1 && !call.options.has("cases");
        if problem.judge.is_none() && validator.is_some() && is_one_attempt_on_own_cases {
            for id in problem.judges_of(&self.run.format) {
                let promises = problem.manifest.settings(Some(&id)).words("promises");
                self.narrower_judges.extend((!promises.is_empty()).then_some((id, promises)));
            }
        }
        let is_needed = match call.script {
            Script::Check => problem.judge.is_some() || !self.narrower_judges.is_empty(),
            script => script == Script::Stress,
        };
        self.validator = validator.filter(|_| is_needed);
        Ok(())
    }

    fn add_tools(&mut self, call: &Call, examples: &Examples) -> io::Result<()> {
        if call.script == Script::Stress {
            self.generator = Some(self.generator(call, examples)?);
        }
        if self.rules.interactor.is_some() && call.options.has("brute") {
            return Err(wrong_call(String::from(
                "an interactor knows by itself what is right, so it goes with no --brute",
            )));
        } else if self.rules.interactor.is_none()
            && matches!(call.script, Script::Stress | Script::Bench)
        {
            self.textbook = self.given_or_own(call, "brute", examples.find("textbook")?)?;
            if self.textbook.is_none() {
                return Err(match self.run.problem.name {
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
    fn generator(&self, call: &Call, examples: &Examples) -> io::Result<Order> {
        if let Some(path) = call.options.path("generator") {
            return Ok(self.helper(&Source::of_option("generator", path)?));
        }
        let name = self.run.problem.name.as_deref().unwrap_or("NAME");
        match (examples.tool("stress.rs"), examples.find("generator")?) {
            // A generator.rs may be a module of stress.rs.
            (Some(_), Some(program)) if program.extension() != Some("rs".as_ref()) => Err(wrong_call(format!(
                "{} and stress.rs both make inputs; keep one, or choose it with --generator",
                program.strip_prefix(&call.root).unwrap_or(&program).display()
            ))),
            (Some(tool), _) => Ok(Order::new(Role::Tool, &Source::at(&tool), &self.scratch)),
            (None, Some(program)) => Ok(self.helper(&Source::at(&program))),
            (None, None) => Err(wrong_call(format!(
                "give --generator, or add problems/{name}/examples/stress.rs or generator.cpp; see docs/adding-a-problem.md"
            ))),
        }
    }

    /// The program that an option names, or else the problem's own, which is told the format.
    fn given_or_own(
        &self,
        call: &Call,
        option: &str,
        own: Option<PathBuf>,
    ) -> io::Result<Option<Order>> {
        if let Some(path) = call.options.path(option) {
            return Ok(Some(self.helper(&Source::of_option(option, path)?)));
        }
        Ok(own.map(|path| {
            let mut order = self.helper(&Source::at(&path));
            order.arguments = self.run.format_arguments();
            order
        }))
    }

    pub fn helper(&self, source: &Source) -> Order {
        Order::new(Role::Helper, source, &self.scratch)
    }

    /// The checkers and the interactors, each once.
    pub fn judging_programs(&self) -> Vec<&Source> {
        let mut sources: Vec<&Source> = Vec::new();
        for rules in self.cases.iter().map(|(_, rules)| rules).chain([&self.rules]) {
            let checker = match &rules.comparison {
                Comparison::Checker(checker) => Some(checker),
                _ => None,
            };
            for program in checker.into_iter().chain(&rules.interactor) {
                if !sources.contains(&&program.source) {
                    sources.push(&program.source);
                }
            }
        }
        sources
    }

    /// All that has to be built.
    pub fn orders(&self) -> Vec<Order> {
        let mut orders: Vec<Order> =
            self.judging_programs().into_iter().map(|source| self.helper(source)).collect();
        orders.extend(
            self.attempts
                .iter()
                .chain(&self.validator)
                .chain(&self.textbook)
                .chain(&self.generator)
                .cloned(),
        );
        orders
    }

    /// The call's command again, for this run and one attempt, with `more` at its end. `script` may
    /// be another, and `name` that of another judge.
    pub fn command(
        &self,
        call: &Call,
        script: &Path,
        name: Option<&str>,
        more: &[OsString],
    ) -> String {
        let problem = &self.run.problem;
        let judge = name.or(problem.judge.as_deref());
        let mut words: Vec<OsString> = vec![script.into()];
        words.extend(judge.or(problem.name.as_deref()).map(OsString::from));
        // A judge's id brings its format with it.
        if judge.is_none() && !self.run.format_arguments().is_empty() {
            words.extend(["--format".into(), self.run.format.clone().into()]);
        }
        if let Some(solution) = call.options.solutions.get(call.attempt) {
            words.extend(["--solution".into(), solution.into()]);
        }
        let is_same_script = script == Path::new(&call.typed);
        words.extend(call.options.to_repeat(if is_same_script {
            &[]
        } else {
            &["cases", "trust", "ignore-settings"]
        }));
        words.extend_from_slice(more);
        command_line(&words)
    }
}

fn attempts(call: &Call, run: &Run, settings: Settings, rules: &Rules) -> io::Result<Vec<Order>> {
    let uses_files = rules.files != Default::default();
    let mut standards = settings.cpp_standards()?;
    if standards.is_empty() && rules.counts_declared_memory {
        standards = CONTESTS_CPP_STANDARDS.map(String::from).into();
    }
    let missing_headers = settings.missing_headers()?;
    let order = |source: &Source| {
        let mut order = Order::new(Role::Attempt, source, &call.scratch);
        order.debug = call.options.has("debug");
        // Entries for NOIP put their `freopen` under `#ifndef ONLINE_JUDGE`.
        order.online_judge = !uses_files;
        order.missing_headers = missing_headers.clone();
        if !standards.is_empty() {
            order.cpp_standards = standards.clone();
        }
        order
    };
    match &call.options.solutions[..] {
        [] => {
            let mut own = order(&Source::at(&run.problem.folder.join("src/main.rs")));
            own.arguments = run.format_arguments();
            Ok(vec![own])
        }
        [solution] => Ok(vec![order(&Source::of_option("solution", solution)?)]),
        // In a table, a file that is no program gets a row.
        several if call.script == Script::Check => {
            Ok(several.iter().map(|path| order(&Source::at(path))).collect())
        }
        _ => Err(wrong_call(String::from("this command takes one --solution"))),
    }
}
