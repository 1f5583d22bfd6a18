//! UOJ's `problem.conf`: words in pairs, a key and then its value.

use super::folder::Folder;
use super::kind::{own_folder, Kind};
use super::section::{self, number, seconds, unknown_key, wrong_value, Unit};
use super::{refusal, Package};
use crate::base::limits::{HYDRO_AND_UOJ, MOST_FILES};
use crate::base::text::has_word;
use crate::model::case::Case;
use crate::model::comparison::{Checker, Comparison, Stock};
use crate::model::scoring::{Group, Part, Rule, Scoring};
use crate::model::settings::{Settings, Stated};
use crate::ruling::styles;
use std::collections::HashMap;
use std::io;
use std::time::Duration;

const FILE: &str = "problem.conf";
const KEYS: &str = "use_builtin_judger use_builtin_checker n_tests n_ex_tests n_subtasks \
    input_pre input_suf output_pre output_suf interaction_mode with_implementer submit_answer \
    n_sample_tests validate_input_before_test show_in show_out show_res";
/// A case's or a subtask's number may follow these.
const NUMBERED_KEYS: &str = "time_limit memory_limit point_score output_limit \
    subtask_end subtask_score subtask_type subtask_dependence";
/// These may stand before a limit, which is then not the solution's.
const OTHER_PROGRAMS: &str = "checker interactor validator standard judger";
/// What failing an extra test costs.
const PENALTY: f64 = 3.0;

struct Conf(HashMap<String, String>);

pub const KIND: Kind =
    Kind { is_its_settings: |file| file.name == FILE, describes: own_folder, read };

fn read(folder: &Folder, _: &str) -> io::Result<Package> {
    let conf = Conf::parse(&folder.text(FILE)?)?;
    for (key, what) in
        [("with_implementer", "a grader"), ("submit_answer", "an output-only problem")]
    {
        if conf.is_on(key)? {
            return Err(refusal(FILE, &format!("`{key}` asks for {what}, which is not supported")));
        }
    }
    if !conf.is_on("use_builtin_judger")? {
        let what = "it lacks `use_builtin_judger on`, and a judge of its own is not supported";
        return Err(refusal(FILE, what));
    }
    folder.set_aside("download/ require/");
    let mut settings = conf.limits("")?;
    if conf.is_on("interaction_mode")? {
        settings.interactor = Some(program(folder, "interactor", "interactor.cpp")?);
    } else {
        settings.comparison = Some(comparison(folder, &conf)?);
    }
    let (count, mut cases) = (conf.count("n_tests", 10)?, Vec::new());
    for number in 1..=count {
        cases.push(conf.case(folder, "", number)?);
    }
    for number in 1..=conf.count("n_ex_tests", 0)? {
        cases.push(conf.case(folder, "ex_", number)?);
    }
    let scoring = conf.scoring(count, cases.len())?;
    Ok(Package {
        title: format!("UOJ's {FILE}"),
        testlib: settings.names_a_program().then_some(&styles::TESTLIB_AT_UOJ),
        settings,
        defaults: Settings::of_limits(HYDRO_AND_UOJ),
        cases,
        scorings: vec![scoring],
        ..Package::default()
    })
}

fn program(folder: &Folder, role: &str, name: &str) -> io::Result<Stated<Checker>> {
    Ok(match folder.program(name)? {
        Some(source) => {
            Ok(Checker { source, style: Some(&styles::TESTLIB_AT_UOJ), arguments: Vec::new() })
        }
        None => Err(format!("{FILE} needs {name}, which is missing; give --{role} FILE")),
    })
}

fn comparison(folder: &Folder, conf: &Conf) -> io::Result<Stated<Comparison>> {
    let stock = match conf.text("use_builtin_checker") {
        None => return Ok(program(folder, "checker", "chk.cpp")?.map(Comparison::Checker)),
        Some("bcmp") => Stock::Bytes,
        Some(name) => {
            Stock::of_testlib(name).ok_or_else(|| wrong_value(FILE, "use_builtin_checker", name))?
        }
    };
    Ok(Ok(Comparison::Stock(stock)))
}

fn is_known(key: &str) -> bool {
    let stem = key.trim_end_matches(|symbol: char| matches!(symbol, '0'..='9' | '_' | '-'));
    let (program, limit) = stem.split_once('_').unwrap_or_default();
    has_word(NUMBERED_KEYS, stem)
        || has_word(KEYS, key)
        || has_word(OTHER_PROGRAMS, program) && limit.ends_with("_limit")
}

impl Conf {
    fn parse(text: &str) -> io::Result<Conf> {
        let (mut words, mut values) = (text.split_whitespace(), HashMap::new());
        while let Some(key) = words.next() {
            if !is_known(key) {
                return Err(unknown_key(FILE, key));
            }
            let value =
                words.next().ok_or_else(|| refusal(FILE, &format!("`{key}` has no value")))?;
            values.insert(key.into(), value.into());
        }
        Ok(Conf(values))
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    fn is_on(&self, key: &str) -> io::Result<bool> {
        match self.text(key) {
            None | Some("off") => Ok(false),
            Some("on") => Ok(true),
            Some(other) => Err(wrong_value(FILE, key, other)),
        }
    }

    fn count(&self, key: &str, default: usize) -> io::Result<usize> {
        match self.text(key) {
            None => Ok(default),
            Some(text) => match text.parse() {
                Ok(count) if count <= MOST_FILES => Ok(count),
                _ => Err(wrong_value(FILE, key, text)),
            },
        }
    }

    /// The key without the number gives the value for all.
    fn score(&self, key: &str, number: usize, default: usize) -> io::Result<f64> {
        Ok(self.count(&format!("{key}_{number}"), self.count(key, default)?)? as f64)
    }

    fn limit(&self, key: &str, unit: Unit) -> io::Result<Option<u64>> {
        let read = |text| section::limit(text, unit).ok_or_else(|| wrong_value(FILE, key, text));
        self.text(key).map(read).transpose()
    }

    fn limits(&self, suffix: &str) -> io::Result<Settings> {
        let time = self.limit(&format!("time_limit{suffix}"), seconds)?.map(Duration::from_millis);
        let memory_mib = self.limit(&format!("memory_limit{suffix}"), number)?;
        let output_mib = self.limit(&format!("output_limit{suffix}"), number)?;
        Ok(Settings { time, memory_mib, output_mib, ..Settings::default() })
    }

    /// `prefix` is `ex_` for an extra test, whose number in a key is negative.
    fn case(&self, folder: &Folder, prefix: &str, number: usize) -> io::Result<Case> {
        let name = format!("{prefix}{}{number}", self.text("input_pre").unwrap_or("input"));
        let input = format!("{name}.{}", self.text("input_suf").unwrap_or("txt"));
        let stem = format!("{prefix}{}{number}", self.text("output_pre").unwrap_or("output"));
        let answer = format!("{stem}.{}", self.text("output_suf").unwrap_or("txt"));
        let has_answer = !self.is_on("interaction_mode")? || folder.has(&answer);
        let mut case = folder.case(&name, &input, has_answer.then_some(&answer))?;
        case.settings =
            self.limits(&format!("_{}{number}", if prefix.is_empty() { "" } else { "-" }))?;
        Ok(case)
    }

    /// The extra tests follow the first `count` cases.
    fn scoring(&self, count: usize, with_extra: usize) -> io::Result<Scoring> {
        let mut scoring = Scoring { rounds_down: true, ..Scoring::default() };
        let (subtasks, mut total) = (self.count("n_subtasks", 0)?, 0.0);
        if subtasks == 0 {
            let mut parts = Vec::new();
            for place in 0..count {
                let worth = self.score("point_score", place + 1, 100 / count)?;
                parts.push(Part::Case(place, worth));
                total += worth;
            }
            scoring.add(Group { parts, ..Group::default() });
        }
        let mut start = 0;
        for number in 1..=subtasks {
            let key = format!("subtask_end_{number}");
            let end = self.count(&key, if number == subtasks { count } else { 0 })?;
            if end <= start || end > count || number == subtasks && end < count {
                return Err(refusal(FILE, &format!("`{key}` does not fit the {count} tests")));
            }
            let worth = self.score("subtask_score", number, 100 / subtasks)?;
            let parts = (start..end).map(|place| Part::Case(place, worth)).collect();
            scoring.add(Group { parts, ..self.subtask(number, worth)? });
            (start, total) = (end, total + worth);
        }
        // Passing every test is worth 100, though three tests have 33 points each.
        let parts = (0..count).map(|place| Part::Case(place, 0.0)).collect();
        let all = scoring.add(Group {
            parts,
            rule: Rule::Either(100.0 - total, 0.0),
            ..Group::default()
        });
        scoring.add(Group {
            name: String::from("extra tests"),
            parts: (count..with_extra).map(|place| Part::Case(place, 0.0)).collect(),
            rule: Rule::Either(0.0, -PENALTY),
            needs: vec![all],
            ..Group::default()
        });
        scoring.add_total();
        Ok(scoring)
    }

    /// Without its cases.
    fn subtask(&self, number: usize, worth: f64) -> io::Result<Group> {
        let key = format!("subtask_dependence_{number}");
        let mut others = Vec::new();
        let is_many = self.text(&key) == Some("many");
        while is_many || others.is_empty() && self.text(&key) != Some("none") {
            let key = if is_many { format!("{key}_{}", others.len() + 1) } else { key.clone() };
            match self.count(&key, 0)? {
                0 => break,
                other if other < number => others.push(other - 1),
                other => return Err(wrong_value(FILE, &key, &other.to_string())),
            }
        }
        let group = Group { name: format!("subtask {number}"), ..Group::default() };
        let key = format!("subtask_type_{number}");
        // Unlike a number, this word is not read from the key for all subtasks.
        match self.text(&key) {
            None | Some("packed") => {
                Ok(Group { rule: Rule::Either(worth, 0.0), needs: others, ..group })
            }
            Some("min") => Ok(Group { rule: Rule::Min, capped_by: others, ..group }),
            Some(other) => Err(wrong_value(FILE, &key, other)),
        }
    }
}
