//! A Hydro package's cases, as its settings list them or as their names group them, and their scores.

use super::limits;
use crate::base::text::{natural_key, split_ending};
use crate::model::case::{Case, Data, FullMarks};
use crate::model::scoring::{Group, Part, Rule, Scoring};
use crate::model::settings::Settings;
use crate::plan::package::folder::{leaves, Folder};
use crate::plan::package::refusal;
use crate::plan::package::section::Section;
use std::collections::HashMap;
use std::io;

#[derive(Default)]
struct Subtask {
    id: String,
    rule: Rule,
    /// Hydro takes 0 for none.
    score: f64,
    needs: Vec<String>,
    settings: Settings,
    /// Places among the package's cases, and what each states as its score.
    cases: Vec<usize>,
    scores: Vec<f64>,
}

struct Reader<'a> {
    folder: &'a Folder,
    data: &'a str,
    is_interactive: bool,
    cases: Vec<Case>,
    /// By name. A case that several subtasks list is run once.
    places: HashMap<String, usize>,
}

/// `data` is the folder of the cases, empty or with a final slash.
pub fn read(
    folder: &Folder,
    config: Section,
    data: &str,
    is_interactive: bool,
) -> io::Result<(Vec<Case>, Scoring)> {
    let mut reader =
        Reader { folder, data, is_interactive, cases: Vec::new(), places: HashMap::new() };
    let mut subtasks = Vec::new();
    if config.list("cases")?.is_empty() {
        for (place, node) in config.list("subtasks")?.iter().enumerate() {
            subtasks.push(reader.subtask(config.inner(node), place + 1)?);
        }
    } else {
        subtasks.push(Subtask { id: String::from("1"), ..Subtask::default() });
        reader.add_cases(config, &mut subtasks[0])?;
    }
    let mut cases = reader.cases;
    if cases.is_empty() {
        cases = folder.paired(data)?;
        group_by_name(&mut cases, &mut subtasks);
    }
    if let Some(empty) = subtasks.iter().find(|subtask| subtask.cases.is_empty()) {
        return Err(refusal(config.file, &format!("subtask {} has no cases", empty.id)));
    }
    // The order decides which subtasks get the odd points.
    subtasks.sort_by_cached_key(|subtask| natural_key(subtask.id.as_bytes()));
    let scoring = scoring(&subtasks, &mut cases);
    Ok((cases, scoring))
}

impl Reader<'_> {
    fn subtask(&mut self, section: Section, position: usize) -> io::Result<Subtask> {
        section.allow("id score type if time memory cases")?;
        let mut subtask = Subtask {
            id: section.number("id")?.unwrap_or(position as f64).to_string(),
            rule: match section.text("type")? {
                None | Some("min") => Rule::Min,
                Some("max") => Rule::Max,
                Some("sum") => Rule::Sum,
                Some(_) => return Err(section.wrong_value("type")),
            },
            score: section.number("score")?.unwrap_or(0.0),
            needs: section.words("if")?,
            settings: limits::of(section)?,
            ..Subtask::default()
        };
        self.add_cases(section, &mut subtask)?;
        Ok(subtask)
    }

    fn add_cases(&mut self, section: Section, subtask: &mut Subtask) -> io::Result<()> {
        for node in section.list("cases")? {
            let listed = section.inner(node);
            listed.allow("input output time memory score id")?;
            let mut case = self.case(listed)?;
            case.settings = limits::of(listed)?.or(&subtask.settings);
            let name = case.name.to_string_lossy().into_owned();
            let mut place = *self.places.entry(name).or_insert(self.cases.len());
            if self.cases.get(place) != Some(&case) {
                place = self.cases.len();
                self.cases.push(case);
            }
            subtask.cases.push(place);
            subtask.scores.push(listed.number("score")?.unwrap_or(0.0));
        }
        Ok(())
    }

    /// A file that is not named is an empty one.
    fn case(&self, listed: Section) -> io::Result<Case> {
        let file = |key| match listed.text(key)? {
            None | Some("" | "/dev/null") => Ok(None),
            Some(name) if name.starts_with('/') => Err(leaves(name.as_ref())),
            Some(name) => Ok(Some(format!("{}{name}", self.data))),
        };
        let (input, answer) = (file("input")?, file("output")?);
        let named =
            input.as_ref().or(answer.as_ref()).ok_or_else(|| listed.wrong_value("input"))?;
        let name = split_ending(&named[self.data.len()..]).0;
        let mut case = self.folder.case(name, named, answer.as_deref())?;
        if input.is_none() {
            case.input = Data::Text(String::new());
        } else if answer.is_none() && !self.is_interactive {
            case.answers.push(Data::Text(String::new()));
        }
        Ok(case)
    }
}

/// A case whose name Hydro would pass over, such as `sample`, is run and is worth nothing.
fn group_by_name(cases: &mut [Case], subtasks: &mut Vec<Subtask>) {
    let mut groups = Vec::new();
    for case in cases.iter() {
        groups.push(subtask_of(&case.name.to_string_lossy()));
    }
    if groups.iter().all(Option::is_none) {
        groups.fill(Some((1, Rule::Sum)));
    }
    let mut places = places_by_id(subtasks);
    for (place, group) in groups.into_iter().enumerate() {
        if let Some((id, rule)) = group {
            let home = *places.entry(id.to_string()).or_insert(subtasks.len());
            if home == subtasks.len() {
                subtasks.push(Subtask { id: id.to_string(), rule, ..Subtask::default() });
            }
            cases[place].settings = subtasks[home].settings.clone();
            subtasks[home].cases.push(place);
            subtasks[home].scores.push(0.0);
        }
    }
}

/// `a2-3` is in subtask 2. Any other name with a number at one of its ends is in subtask 1.
fn subtask_of(name: &str) -> Option<(u64, Rule)> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let name = name.strip_suffix(".in").unwrap_or(name);
    let before_number = name.trim_end_matches(is_digit);
    if name.contains('/') {
        return None;
    } else if before_number == name {
        return name.starts_with(is_digit).then_some((1, Rule::Sum));
    }
    let start = before_number.strip_suffix(['-', '_']).unwrap_or("");
    match start[start.trim_end_matches(is_digit).len()..].parse() {
        Ok(id) => Some((id, Rule::Min)),
        Err(_) => Some((1, Rule::Sum)),
    }
}

fn places_by_id(subtasks: &[Subtask]) -> HashMap<String, usize> {
    let mut places = HashMap::new();
    for (place, subtask) in subtasks.iter().enumerate() {
        places.insert(subtask.id.clone(), place);
    }
    places
}

fn scoring(subtasks: &[Subtask], cases: &mut [Case]) -> Scoring {
    let mut scoring = Scoring { rounds_down: true, ..Scoring::default() };
    let stated: Vec<f64> = subtasks.iter().map(|subtask| subtask.score).collect();
    let places = places_by_id(subtasks);
    for (subtask, score) in subtasks.iter().zip(share_out(100.0, &stated)) {
        let mut group = Group { rule: subtask.rule, ..Group::default() };
        if subtasks.len() > 1 {
            group.name = format!("subtask {}", subtask.id);
        }
        for id in &subtask.needs {
            group.needs.extend(places.get(id));
        }
        let shares = share_out(score, &subtask.scores);
        for (index, &case) in subtask.cases.iter().enumerate() {
            let own = subtask.scores[index];
            let worth = match subtask.rule {
                Rule::Sum => shares[index],
                _ if own == 0.0 => score,
                Rule::Min => own.min(score),
                _ => own,
            };
            cases[case].full_marks = FullMarks::of_worth(worth);
            group.parts.push(Part::Case(case, worth));
        }
        scoring.add(group);
    }
    scoring.add_total();
    scoring
}

/// Those that state 0 share what is left of the total, and the last of them get the odd points.
fn share_out(total: f64, stated: &[f64]) -> Vec<f64> {
    let (mut left, mut count) = (total, 0.0);
    for &score in stated {
        left -= score;
        count += if score == 0.0 { 1.0 } else { 0.0 };
    }
    let mut scores = stated.to_vec();
    for score in &mut scores {
        if *score == 0.0 {
            *score = (left.max(0.0) / count).floor();
            (left, count) = (left - *score, count - 1.0);
        }
    }
    scores
}
