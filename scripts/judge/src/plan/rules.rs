//! Decides the rules of a case, from all that has a say in them.
//!
//! An option comes first. The manifest is next, then the case, its package and the problem's suite,
//! and the defaults are last. Only for limits and files does a package under `--cases` come before
//! the manifest, since they belong to its data.

use super::data::Found;
use super::runs::Run;
use super::settings::{Settings, FILES, MIB, MILLISECONDS};
use super::terms::{Checker, Comparison, Files, Interactor, Source, Style, Terms};
use crate::call::Script;
use crate::error::wrong_call;
use crate::language::{Language, LANGUAGES};
use crate::limits::{self, Limits};
use crate::problem::roles::Examples;
use std::io;
use std::time::Duration;

pub struct Rules {
    pub limits: Allowances,
    pub files: Files,
    /// As at NOIP, global arrays count in full, touched or not.
    pub counts_declared_memory: bool,
    pub comparison: Comparison,
    pub interactor: Option<Checker>,
    /// With no checker, what a testlib interactor writes to its result file is compared with the
    /// expected answer. A package says by its checker whether that is so.
    pub heeds_interactors_result: bool,
}

impl Rules {
    pub fn has_judging_program(&self) -> bool {
        self.interactor.is_some() || matches!(self.comparison, Comparison::Checker(_))
    }
}

pub struct Allowances {
    pub usual: Limits,
    /// For the languages whose limits differ from those.
    pub others: Vec<(&'static Language, Limits)>,
}

impl Allowances {
    pub fn of(&self, language: Option<&Language>) -> Limits {
        let is_it = |(other, _): &&(&Language, Limits)| {
            language.map(|language| language.name) == Some(other.name)
        };
        self.others.iter().find(is_it).map_or(self.usual, |(_, limits)| *limits)
    }
}

pub struct Layers<'a> {
    settings: Settings<'a>,
    options: Terms,
    manifest: Terms,
    /// The manifest's limits for each language, in the order of `LANGUAGES`.
    manifests_limits: Vec<Terms>,
    package: Terms,
    suite: Terms,
    defaults: Terms,
    rates: Vec<(&'static str, f64, f64)>,
    time_factor: f64,
    style: Option<Style>,
    /// run.sh does not. It needs no checker, and its user may play the interactor.
    judges_output: bool,
}

impl<'a> Layers<'a> {
    pub fn new(
        script: Script,
        settings: Settings<'a>,
        run: &Run,
        examples: &Examples,
        data: &Found,
    ) -> io::Result<Layers<'a>> {
        let mut manifests_limits = Vec::new();
        for language in LANGUAGES {
            manifests_limits.push(Terms {
                time: settings.limit(language.name, "time-limit-ms", &MILLISECONDS)?,
                memory_mib: settings.limit(language.name, "memory-limit-mib", &MIB)?,
                ..Terms::default()
            });
        }
        // A problem must state its limits.
        let mut defaults = data.package.defaults.clone();
        if run.problem.name.is_none() {
            let Limits { time, memory_mib } = limits::DEFAULT;
            defaults = defaults.or(&Terms {
                time: Some(time),
                memory_mib: Some(memory_mib),
                ..Terms::default()
            });
        }
        Ok(Layers {
            manifest: terms_of_manifest(settings, run, examples)?,
            options: terms_of_options(settings)?,
            manifests_limits,
            package: data.package.terms.clone(),
            suite: data.suite.clone(),
            defaults,
            rates: data.package.rates.clone(),
            time_factor: settings.time_factor()?,
            style: settings.given_style()?,
            judges_output: script != Script::Run,
            settings,
        })
    }

    /// `case` is what one case says of itself.
    pub fn rules(&self, case: &Terms) -> io::Result<Rules> {
        let data = case.or(&self.package);
        let ours = self.options.or(&self.manifest);
        let Terms { comparison, interactor, .. } = ours.or(&data).or(&self.suite);
        let mut comparison = match comparison {
            _ if !self.judges_output => Comparison::Lines,
            Some(Comparison::Unknown(refusal)) => return Err(wrong_call(refusal)),
            comparison => comparison.unwrap_or(Comparison::Lines),
        };
        let mut interactor = match interactor {
            Some(Interactor::Missing(refusal)) if self.judges_output => {
                return Err(wrong_call(refusal))
            }
            Some(Interactor::Program(program)) => Some(program),
            _ => None,
        };
        self.settle_programs(&mut comparison, &mut interactor)?;

        let files = self.stack(&self.manifest, &data).files;
        if let (Some(_), Some(_)) = (&files, &interactor) {
            return Err(wrong_call(String::from(
                "an interactive problem uses standard input and output, so it goes with no --files",
            )));
        }
        Ok(Rules {
            limits: self.allowances(&data)?,
            counts_declared_memory: files.is_some() && files == ours.files,
            files: files.unwrap_or_default(),
            comparison,
            heeds_interactors_result: ours.interactor.is_some(),
            interactor,
        })
    }

    /// For limits and files.
    fn stack(&self, manifest: &Terms, data: &Terms) -> Terms {
        let (first, second) =
            if self.settings.options.has("cases") { (data, manifest) } else { (manifest, data) };
        self.options.or(first).or(second).or(&self.suite).or(&self.defaults)
    }

    fn allowances(&self, data: &Terms) -> io::Result<Allowances> {
        let usual = self.limits(&self.manifest, data, "")?;
        let mut others = Vec::new();
        for (language, manifest) in LANGUAGES.iter().zip(&self.manifests_limits) {
            let own = self.limits(manifest, data, language.name)?;
            others.extend((own != usual).then_some((language, own)));
        }
        Ok(Allowances { usual, others })
    }

    fn limits(&self, manifest: &Terms, data: &Terms, language: &str) -> io::Result<Limits> {
        let terms = self.stack(manifest, data);
        let missing = |option: &str, key: &str| {
            wrong_call(format!("give {option}, or {}", self.settings.place(key)))
        };
        let time = terms.time.ok_or_else(|| missing("--time-limit", "time-limit-ms"))?;
        let mib = terms.memory_mib.ok_or_else(|| missing("--memory-limit", "memory-limit-mib"))?;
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

    /// Gives them the style of the option, and refuses one that is not trusted.
    fn settle_programs(
        &self,
        comparison: &mut Comparison,
        interactor: &mut Option<Checker>,
    ) -> io::Result<()> {
        let checker = match comparison {
            Comparison::Checker(checker) => Some(checker),
            _ => None,
        };
        if checker.is_none() && interactor.is_none() && self.style.is_some() {
            return Err(wrong_call(String::from(
                "--checker-style needs a checker; give --checker",
            )));
        }
        for (role, program) in [("interactor", interactor.as_mut()), ("checker", checker)] {
            if let Some(program) = program {
                if program.source.is_from_data && !self.settings.options.has("trust") {
                    return Err(wrong_call(format!(
                        "this data needs its own {role}, {}. Read it, and give --trust to let it be built and run",
                        program.source.path.file_name().unwrap_or_default().to_string_lossy()
                    )));
                }
                program.style = self.style.or(program.style);
            }
        }
        // Any other style is meant for the checker beside it.
        if let Some(interactor) = interactor {
            interactor.style =
                interactor
                    .style
                    .map(|style| if style == Style::Kattis { style } else { Style::Testlib });
        }
        Ok(())
    }

    /// What a report's heading adds to the limits.
    pub fn origin(&self, data: &Found) -> String {
        let stated = self.options.or(&self.manifest).or(&self.package).or(&self.suite);
        let every_case_has_time = data.cases.iter().all(|case| case.terms.time.is_some());
        if !data.package.title.is_empty() {
            let mut origin = format!("; read {}", data.package.title);
            if let (None, false, Some(time)) =
                (stated.time, every_case_has_time, self.defaults.time)
            {
                origin +=
                    &format!(", which states no time limit, so {} ms is used", time.as_millis());
            }
            origin
        } else if !self.settings.problem.settings().holds("limits-confirmed") {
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

fn terms_of_options(settings: Settings) -> io::Result<Terms> {
    let options = settings.options;
    let style = settings.style_in_manifest()?;
    let program = |option: &str| -> io::Result<Option<Checker>> {
        let source =
            options.path(option).map(|path| Source::of_option(option, path)).transpose()?;
        Ok(source.map(|source| Checker { source, style, ..Checker::default() }))
    };
    let checkers = options.all("checker").len() + options.all("kattis-checker").len();
    if checkers + usize::from(settings.options_compare_words()) > 1 {
        return Err(wrong_call(String::from(
            "give only one of --tolerance, --checker and --kattis-checker; --ignore-case goes with no checker",
        )));
    }
    let checker = program("checker")?.or(program("kattis-checker")?).map(Comparison::Checker);
    let words =
        settings.leeway()?.filter(|_| settings.options_compare_words()).map(Comparison::Words);
    Ok(Terms {
        time: settings.option("time-limit", &MILLISECONDS)?,
        memory_mib: settings.option("memory-limit", &MIB)?,
        files: settings.option("files", &FILES)?,
        comparison: checker.or(words),
        interactor: program("interactor")?.map(Interactor::Program),
    })
}

/// With the programs in the problem's examples/.
fn terms_of_manifest(settings: Settings, run: &Run, examples: &Examples) -> io::Result<Terms> {
    let style = settings.style_in_manifest()?;
    let program = |role: &str, style: Option<Style>| -> io::Result<Option<Checker>> {
        Ok(examples.find(role)?.map(|path| Checker {
            source: Source::at(&path),
            style,
            ..Checker::default()
        }))
    };
    let named = run.problem.settings().get("checker");
    let role = format!("checker-{}", named.unwrap_or(&run.format));
    let checker =
        program(&format!("kattis-{role}"), Some(Style::Kattis))?.or(program(&role, style)?);
    if checker.is_none() && named.is_some() {
        return Err(examples.missing(&role, "which the manifest names"));
    }
    Ok(Terms {
        time: settings.setting("time-limit-ms", &MILLISECONDS)?,
        memory_mib: settings.setting("memory-limit-mib", &MIB)?,
        files: settings.setting("files", &FILES)?,
        comparison: checker.map(Comparison::Checker).or(settings.leeway()?.map(Comparison::Words)),
        interactor: program("interactor", style)?.map(Interactor::Program),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::call::options::tests::options;
    use crate::problem::manifest::Manifest;
    use crate::problem::Problem;
    use crate::ruling::compare::Leeway;

    const MANIFEST: &str = "[package.metadata.judge]\n\
        time-limit-ms = 1000\nmemory-limit-mib = 32\nfiles = 'sum.in'\ntolerance = 0.5\n\
        [package.metadata.judges.slow]\n\
        time-limit-ms = 2000\npython-time-limit-ms = 8000\nignore-case = true\n\
        c-time-limit-ms = ''\n\
        [package.metadata.judges.broken]\nignore-case = 'yes'";

    fn rules_with(judge: &str, line: &str, case: Terms) -> io::Result<Rules> {
        let (name, manifest) = (Some("sum".into()), Manifest::parse(MANIFEST).unwrap());
        let problem = Problem { name, manifest, judge: Some(judge.into()), ..Problem::unnamed() };
        let run = Run { problem, format: "default".into(), case: None };
        let options = options(line)?;
        let settings = Settings { problem: &run.problem, options: &options };
        Layers::new(Script::Check, settings, &run, &Examples::of(&run.problem), &Found::default())?
            .rules(&case)
    }

    fn rules(judge: &str, line: &str) -> io::Result<Rules> {
        rules_with(judge, line, Terms::default())
    }

    fn limits(rules: &Rules) -> String {
        let others = rules
            .limits
            .others
            .iter()
            .map(|(language, limits)| format!("; {} {limits}", language.name));
        format!("{}{}", rules.limits.usual, others.collect::<String>())
    }

    fn words(tolerance: f64, ignore_case: bool) -> Comparison {
        Comparison::Words(Leeway { tolerance: Some(tolerance), ignore_case })
    }

    #[test]
    fn an_option_comes_before_a_judge_and_a_judge_before_its_problem() {
        let own = rules("", "").unwrap();
        assert_eq!(
            (limits(&own), own.files, own.comparison),
            ("1000 ms, 32 MiB".into(), Files::named("sum"), words(0.5, false))
        );
        let slow = rules("slow", "--time-factor 1.5").unwrap();
        assert_eq!(
            (limits(&slow), slow.comparison),
            ("3000 ms, 32 MiB; python 12000 ms, 32 MiB".into(), words(0.5, true))
        );
        let given =
            rules("slow", "--time-limit 7 --time-factor .01 --files a --tolerance 1e-6").unwrap();
        assert_eq!(
            (limits(&given), given.files, given.comparison),
            ("1 ms, 32 MiB".into(), Files::named("a"), words(1e-6, true))
        );
    }

    #[test]
    fn given_data_has_its_own_limits_and_the_problems_cases_have_the_manifests() {
        let of = |line| {
            limits(
                &rules_with("", line, Terms { memory_mib: Some(7), ..Terms::default() }).unwrap(),
            )
        };
        assert_eq!(
            ["", "--cases x", "--cases x --memory-limit 9"].map(of),
            ["1000 ms, 32 MiB", "1000 ms, 7 MiB", "1000 ms, 9 MiB"]
        );
    }

    #[test]
    fn a_value_that_cannot_be_read_is_refused() {
        for line in [
            "--time-limit 1s",
            "--memory-limit 0",
            "--time-factor 0",
            "--time-factor nan",
            "--files a/b",
            "--files a,../b",
            "--files a,a",
            "--tolerance -1",
            "--tolerance inf",
            "--checker-style cena",
        ] {
            assert!(rules("", line).is_err(), "{line}");
        }
        assert!(rules("broken", "").is_err());
    }
}
