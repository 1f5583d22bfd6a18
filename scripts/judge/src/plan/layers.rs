//! Decides the rules of a case, from all that has a say in them.
//!
//! An option comes first. The manifest is next, then the case, its package and the problem's suite,
//! and the defaults are last. For limits and files a package comes before the manifest, since they
//! belong to its data. Only a judge that is named for the problem's own cases comes before it.

#[cfg(test)]
mod tests;

use super::data::Found;
use super::examples::Examples;
use super::given::Given;
use super::other_files::is_named_as_interactor;
use super::target::Target;
use super::values::{FILES, MIB, MILLISECONDS};
use crate::base::error::wrong_call;
use crate::base::limits::{self, Limits};
use crate::exec::language::LANGUAGES;
use crate::model::comparison::{Checker, Comparison, Leeway, Source, Stock};
use crate::model::rules::{Allowances, Rules, Unknown};
use crate::model::settings::Settings;
use crate::model::style::{Argument, Style};
use crate::ruling::styles;
use std::io;
use std::time::Duration;

pub struct Layers<'a> {
    given: Given<'a>,
    options: Settings,
    manifest: Settings,
    /// The manifest's limits for each language, in the order of `LANGUAGES`.
    manifests_limits: Vec<Settings>,
    package: Settings,
    suite: Settings,
    defaults: Settings,
    rates: Vec<(&'static str, f64, f64)>,
    /// What the defaults, and the want of a checker, only stand in for.
    unknown: Unknown,
    time_factor: f64,
    full_marks: Option<f64>,
    style: Option<&'static Style>,
    /// For a program whose style nothing else states.
    packages_testlib: Option<&'static Style>,
    /// If not, no checker is needed, and the user may play the interactor.
    judges_output: bool,
}

impl<'a> Layers<'a> {
    pub fn new(
        judges_output: bool,
        given: Given<'a>,
        target: &Target,
        examples: &Examples,
        data: &Found,
    ) -> io::Result<Layers<'a>> {
        let mut manifests_limits = Vec::new();
        for language in LANGUAGES {
            manifests_limits.push(Settings {
                time: given.limit(language.name, "time-limit-ms", &MILLISECONDS)?,
                memory_mib: given.limit(language.name, "memory-limit-mib", &MIB)?,
                ..Settings::default()
            });
        }
        // A problem must state its limits.
        let mut defaults = data.package.defaults.clone();
        if target.problem.name.is_none() {
            defaults = defaults.or(&Settings::of_limits(limits::DEFAULT));
        }
        let mut manifest = settings_of_manifest(given, target, examples)?;
        // A tolerance that the problem has kept is no reason to judge a package otherwise than its judge.
        let has_own_comparison =
            data.package.settings.comparison.is_some() || data.package.names_what_judges();
        if has_own_comparison && !manifest.names_a_program() {
            manifest.comparison = None;
        }
        Ok(Layers {
            manifest,
            packages_testlib: data.package.testlib,
            options: settings_of_options(given)?,
            manifests_limits,
            package: data.package.settings.clone(),
            suite: data.suite.clone(),
            defaults,
            rates: data.package.rates.clone(),
            unknown: data.unknown(),
            full_marks: given.full_marks()?,
            time_factor: given.time_factor()?,
            style: given.given_style()?,
            judges_output,
            given,
        })
    }

    /// `case` is what one case says of itself.
    pub fn rules(&self, case: &Settings) -> io::Result<Rules> {
        let data = case.or(&self.package);
        let ours = self.options.or(&self.manifest);
        let Settings { comparison, interactor, .. } = ours.or(&data).or(&self.suite);
        let (mut comparison, mut interactor) = match self.judges_output {
            true => (
                Some(self.with_suites_tolerance(
                    comparison.unwrap_or(Ok(Comparison::Lines)).map_err(wrong_call)?,
                )),
                interactor.transpose().map_err(wrong_call)?,
            ),
            false => (None, interactor.and_then(Result::ok)),
        };
        let checker = match &mut comparison {
            Some(Comparison::Checker(checker)) => Some(checker),
            _ => None,
        };
        self.settle_programs(checker, interactor.as_mut())?;

        let Settings { files, output_mib, .. } = self.stack(&self.manifest, &data);
        if let (Some(_), Some(_)) = (&files, &interactor) {
            return Err(wrong_call(String::from(
                "an interactive problem uses standard input and output, so it goes with no --files",
            )));
        }
        let stated = ours.or(&data).or(&self.suite);
        Ok(Rules {
            limits: self.allowances(&data)?,
            output_mib: output_mib.unwrap_or(limits::OUTPUT_MIB),
            counts_declared_memory: self.given.has_noip_rules(files == ours.files)?,
            files: files.unwrap_or_default(),
            comparison,
            interactor,
            full_marks: self.full_marks,
            unknown: Unknown {
                time: self.unknown.time && stated.time.is_none(),
                memory: self.unknown.memory && stated.memory_mib.is_none(),
                comparison: self.unknown.comparison && !self.user_names_what_judges(),
            },
        })
    }

    /// A suite states a problem's tolerance, and `ignore-case` must not take that away.
    fn with_suites_tolerance(&self, comparison: Comparison) -> Comparison {
        match (comparison, &self.suite.comparison) {
            (
                Comparison::Words(leeway),
                Some(Ok(Comparison::Stock(Stock::Float { absolute, relative }))),
            ) => Comparison::Words(Leeway {
                tolerance: leeway.tolerance.or(Some(absolute.min(*relative))),
                ..leeway
            }),
            (comparison, _) => comparison,
        }
    }

    fn user_names_what_judges(&self) -> bool {
        self.options.names_a_program() || self.manifest.names_a_program()
    }

    /// Whether the user has named a program for the role that this file of the data seems to have.
    pub fn replaces(&self, path: &str) -> bool {
        let ours = self.options.or(&self.manifest);
        match is_named_as_interactor(path) {
            true => ours.interactor.is_some(),
            false => matches!(ours.comparison, Some(Ok(Comparison::Checker(_)))),
        }
    }

    /// For limits and files.
    fn stack(&self, manifest: &Settings, data: &Settings) -> Settings {
        let is_judges_word = self.given.problem.judge.is_some() && !self.given.options.has("cases");
        let (first, second) = if is_judges_word { (manifest, data) } else { (data, manifest) };
        self.options.or(first).or(second).or(&self.suite).or(&self.defaults)
    }

    fn allowances(&self, data: &Settings) -> io::Result<Allowances> {
        let usual = self.limits(&self.manifest, data, "")?;
        let mut others = Vec::new();
        for (language, manifest) in LANGUAGES.iter().zip(&self.manifests_limits) {
            let own = self.limits(manifest, data, language.name)?;
            others.extend((own != usual).then_some((language.name, own)));
        }
        Ok(Allowances { usual, others })
    }

    fn limits(&self, manifest: &Settings, data: &Settings, language: &str) -> io::Result<Limits> {
        let settings = self.stack(manifest, data);
        let missing = |option: &str, key: &str| {
            wrong_call(format!("give {option}, or {}", self.given.place(key)))
        };
        let time = settings.time.ok_or_else(|| missing("--time-limit", "time-limit-ms"))?;
        let mib =
            settings.memory_mib.ok_or_else(|| missing("--memory-limit", "memory-limit-mib"))?;
        let rates = self.rates.iter().find(|(name, ..)| *name == language);
        let time_rate =
            rates.filter(|_| self.options.time.is_none()).map_or(1.0, |(_, rate, _)| *rate);
        let memory_rate =
            rates.filter(|_| self.options.memory_mib.is_none()).map_or(1.0, |(.., rate)| *rate);
        let ms = (time.as_millis() as f64 * time_rate * self.time_factor).round().max(1.0);
        Ok(Limits {
            time: Duration::from_millis(ms as u64),
            memory_mib: (mib as f64 * memory_rate).ceil() as u64,
        })
    }

    /// Gives them the style of the option, and refuses what is not trusted or would not be used.
    fn settle_programs<'b>(
        &self,
        mut checker: Option<&'b mut Checker>,
        mut interactor: Option<&'b mut Checker>,
    ) -> io::Result<()> {
        let options = self.given.options;
        for option in ["checker-style", "full-marks"] {
            if checker.is_none() && interactor.is_none() && options.has(option) {
                return Err(wrong_call(format!("--{option} needs a checker; give --checker")));
            }
        }
        for (role, program) in [("interactor", &mut interactor), ("checker", &mut checker)] {
            if let Some(program) = program {
                if program.source.is_from_data && !options.has("trust") {
                    return Err(wrong_call(format!(
                        "this data needs its own {role}, {}. Read it, and give --trust to let it be built and run",
                        program.source.file_name()
                    )));
                }
                program.style = self.style.or(program.style).or(self.packages_testlib);
            }
        }
        if let Some(interactor) = interactor {
            let is_unused = |style: &&Style| style.interaction.is_none() && checker.is_none();
            if let Some(Style { name, .. }) = self.style.filter(is_unused) {
                return Err(wrong_call(format!(
                    "--checker-style {name} needs a checker; an interactor's style is testlib or kattis"
                )));
            }
            // A style with no interactors is meant for the checker beside it.
            interactor.style = interactor.style.map(|style| {
                if style.interaction.is_some() {
                    style
                } else {
                    &styles::TESTLIB
                }
            });
            let interaction = interactor.style.unwrap_or(&styles::TESTLIB).interaction;
            let writes_result = interaction
                .map_or(false, |interaction| interaction.arguments.contains(&Argument::Actual));
            if !writes_result && checker.map_or(false, |checker| !checker.source.is_from_data) {
                return Err(wrong_call(String::from(
                    "an interactor of this style has the last word, so it goes with no checker",
                )));
            }
        }
        Ok(())
    }

    /// What a report's heading adds to the limits.
    pub fn origin(&self, data: &Found) -> String {
        let stated = self.options.or(&self.manifest).or(&self.package).or(&self.suite);
        if !data.package.title.is_empty() {
            let every_case_has_time = data.cases.iter().all(|case| case.settings.time.is_some());
            let lack = if stated.time.is_some() || every_case_has_time {
                ""
            } else {
                ", which states no time limit"
            };
            format!("; read {}{lack}", data.package.title)
        } else if !self.given.problem.tables().holds("limits-confirmed") {
            String::from(", not confirmed")
        } else if stated.time.is_none() || stated.memory_mib.is_none() {
            let Limits { time, memory_mib } = limits::DEFAULT;
            format!(
                "; with no problem named, the defaults are {} s and {memory_mib} MiB",
                time.as_secs()
            )
        } else {
            String::new()
        }
    }
}

fn settings_of_options(given: Given) -> io::Result<Settings> {
    let options = given.options;
    let style = given.style_in_manifest()?;
    let program = |option: &str| -> io::Result<Option<Checker>> {
        let source =
            options.path(option).map(|path| Source::of_option(option, path)).transpose()?;
        Ok(source.map(|source| Checker { source, style, ..Checker::default() }))
    };
    let checkers = options.all("checker").len() + options.all("kattis-checker").len();
    if checkers + usize::from(given.options_compare_words()) > 1 {
        return Err(wrong_call(String::from(
            "give only one of --tolerance, --checker and --kattis-checker; --ignore-case goes with no checker",
        )));
    }
    let checker = program("checker")?.or(program("kattis-checker")?).map(Comparison::Checker);
    let words = given.leeway()?.filter(|_| given.options_compare_words()).map(Comparison::Words);
    Ok(Settings {
        time: options.value("time-limit", &MILLISECONDS)?,
        memory_mib: options.value("memory-limit", &MIB)?,
        files: options.value("files", &FILES)?,
        comparison: checker.or(words).map(Ok),
        interactor: program("interactor")?.map(Ok),
        ..Settings::default()
    })
}

/// With the programs in the problem's examples/.
fn settings_of_manifest(
    given: Given,
    target: &Target,
    examples: &Examples,
) -> io::Result<Settings> {
    let style = given.style_in_manifest()?;
    let program = |role: &str, style: Option<&'static Style>| -> io::Result<Option<Checker>> {
        Ok(examples.find(role)?.map(|path| Checker {
            source: Source::at(&path),
            style,
            ..Checker::default()
        }))
    };
    let named = target.problem.tables().get("checker");
    let role = format!("checker-{}", named.unwrap_or(&target.format));
    let checker =
        program(&format!("kattis-{role}"), Some(&styles::KATTIS))?.or(program(&role, style)?);
    if checker.is_none() && named.is_some() {
        return Err(examples.missing(&role, "which the manifest names"));
    }
    Ok(Settings {
        time: given.setting("time-limit-ms", &MILLISECONDS)?,
        memory_mib: given.setting("memory-limit-mib", &MIB)?,
        files: given.setting("files", &FILES)?,
        comparison: checker
            .map(Comparison::Checker)
            .or(given.leeway()?.map(Comparison::Words))
            .map(Ok),
        interactor: program("interactor", style)?.map(Ok),
        ..Settings::default()
    })
}
