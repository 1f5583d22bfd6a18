//! The scores of a Kattis package. The legacy format and the current one share no rule.

use super::groups::{Branch, Member};
use super::sort::Sort;
use crate::base::text::one_line;
use crate::model::case::{Case, FullMarks};
use crate::model::scoring::{Accepts, Group, Part, Rule, Scoring};
use crate::plan::package::refusal;
use crate::plan::package::section::{number, wrong_value, Section};
use std::io;

const LEGACY_KEYS: [&str; 5] =
    ["on_reject", "grader_flags", "accept_score", "reject_score", "range"];
const CURRENT_KEYS: [&str; 3] = ["max_score", "score_aggregation", "require_pass"];

pub fn read(data: &Branch, sort: &Sort, cases: &mut [Case]) -> io::Result<Scoring> {
    // Drafts of the current format still had the legacy keys.
    let is_legacy = sort.is_legacy || data.file_with(&LEGACY_KEYS).is_some();
    let mut reader = Reader {
        scoring: Scoring::default(),
        cases,
        names: Vec::new(),
        validator_scores: sort.validator_scores,
    };
    if !is_legacy {
        reader.current(data)?;
    } else if let Some(file) = data.file_with(&CURRENT_KEYS) {
        return Err(refusal(file, "it gives scores in the current format, among legacy settings"));
    } else {
        reader.scoring.needs_acceptance = true;
        reader.legacy(data, &[], FullMarks::Unknown)?;
    }
    Ok(reader.scoring)
}

impl Branch {
    fn section(&self) -> Section<'_> {
        Section { file: &self.file, node: &self.node }
    }

    fn branches(&self) -> Vec<&Branch> {
        let mut branches = Vec::new();
        for member in &self.members {
            if let Member::Branch(branch) = member {
                branches.push(branch);
            }
        }
        branches
    }

    fn file_with(&self, keys: &[&str]) -> Option<&str> {
        if keys.iter().any(|key| !self.node.get(key).is_null()) {
            return Some(&self.file);
        }
        self.branches().into_iter().find_map(|branch| branch.file_with(keys))
    }

    /// With those in its subfolders.
    fn cases(&self) -> Vec<usize> {
        let mut cases = Vec::new();
        for member in &self.members {
            match member {
                Member::Case(place) => cases.push(*place),
                Member::Branch(branch) => cases.append(&mut branch.cases()),
            }
        }
        cases
    }

    /// `data` and `secret` get no line, as theirs is the whole score.
    fn title(&self) -> String {
        one_line(if self.name == "secret" { "" } else { &self.name })
    }
}

struct Reader<'a> {
    scoring: Scoring,
    cases: &'a mut [Case],
    /// Of the groups so far, as `require_pass` has them.
    names: Vec<String>,
    /// In the legacy format, the validator gives each case its score.
    validator_scores: bool,
}

impl Reader<'_> {
    fn case(&mut self, place: usize, worth: f64) -> Part {
        self.cases[place].full_marks = FullMarks::of_worth(worth);
        Part::Case(place, worth)
    }

    /// A key that a folder lacks comes from the nearest one above it. `reach` is what those say of the
    /// score that this group has with a right solution.
    fn legacy(
        &mut self,
        branch: &Branch,
        above: &[Section],
        reach: FullMarks,
    ) -> io::Result<usize> {
        let chain = [&[branch.section()], above].concat();
        let with =
            |key: &str| *chain.iter().find(|one| !one.node.get(key).is_null()).unwrap_or(&chain[0]);
        let mut group = Group { name: branch.title(), ..Group::default() };
        group.consolation = with("reject_score").number("reject_score")?.unwrap_or(0.0);
        group.stops_early = match with("on_reject").text("on_reject")? {
            None | Some("break") => true,
            Some("continue") => false,
            Some(_) => return Err(with("on_reject").wrong_value("on_reject")),
        };
        let ignores_sample = apply_grader_flags(with("grader_flags"), &mut group)?;
        group.takes_last = ignores_sample && above.is_empty();
        let worth = with("accept_score").number("accept_score")?.unwrap_or(1.0);

        let has_cases =
            |member: &&Member| !matches!(member, Member::Branch(inner) if inner.cases().is_empty());
        let members: Vec<&Member> = branch.members.iter().filter(has_cases).collect();
        // Only the range tells how many points the validator may give.
        let top = branch.section().words("range")?.get(1).and_then(|top| number(top));
        group.out_of = top.or(reach.points()).filter(|_| self.validator_scores);
        for (place, member) in members.iter().enumerate() {
            let is_last = place + 1 == members.len();
            let own_reach = match top.map_or(reach, FullMarks::AtLeast) {
                _ if group.takes_last && !is_last => FullMarks::OfGroup,
                FullMarks::AtLeast(_)
                    if group.rule != Rule::Min && members.len() > 1 && !group.takes_last =>
                {
                    FullMarks::OfGroup
                }
                whole => whole,
            };
            group.parts.push(match member {
                Member::Case(place) if self.validator_scores => {
                    self.cases[*place].full_marks = own_reach;
                    Part::Points(*place, worth)
                }
                Member::Case(place) => Part::Case(*place, worth),
                Member::Branch(inner) => Part::Group(self.legacy(inner, &chain, own_reach)?),
            });
        }
        Ok(self.scoring.add(group))
    }

    fn current(&mut self, data: &Branch) -> io::Result<()> {
        let branches = data.branches();
        let mut samples = Group { name: String::from("sample"), ..Group::default() };
        if let Some(sample) = branches.iter().find(|branch| branch.name == "sample") {
            for place in sample.cases() {
                self.cases[place].full_marks = FullMarks::Ignored;
                samples.parts.push(Part::Case(place, 0.0));
            }
        }
        self.names.push(samples.name.clone());
        self.scoring.add(samples);
        if let Some(secret) = branches.iter().find(|branch| branch.name == "secret") {
            let mut parts = Vec::new();
            for inner in secret.branches() {
                if !inner.file.is_empty() {
                    parts.push(Part::Group(self.current_group(inner, Vec::new())?));
                }
            }
            if !parts.is_empty() && parts.len() < secret.members.len() {
                return Err(refusal("data/secret", "it has both groups and cases outside them"));
            }
            self.current_group(secret, parts)?;
        }
        Ok(())
    }

    /// With no `parts`, its cases are its parts.
    fn current_group(&mut self, branch: &Branch, parts: Vec<Part>) -> io::Result<usize> {
        let (section, is_secret) = (branch.section(), branch.name == "secret");
        let most = match section.text("max_score")? {
            None if is_secret => 100.0,
            None | Some("unbounded") => {
                return Err(refusal(section.file, "a group with no `max_score` has no full marks"));
            }
            Some(text) => number(text).ok_or_else(|| section.wrong_value("max_score"))?,
        };
        let rule = match section.text("score_aggregation")? {
            None if is_secret => Rule::Sum,
            None | Some("pass-fail") => Rule::Either(most, 0.0),
            Some("sum") => Rule::Sum,
            Some("min") => Rule::Min,
            Some(_) => return Err(section.wrong_value("score_aggregation")),
        };
        let mut group = Group { name: branch.title(), parts, rule, ..Group::default() };
        if group.parts.is_empty() {
            let cases = branch.cases();
            let worth = if rule == Rule::Sum { most / cases.len() as f64 } else { most };
            for place in cases {
                group.parts.push(self.case(place, worth));
            }
        }
        for name in section.words("require_pass")? {
            let other = self.names.iter().position(|other| *other == name);
            group
                .needs
                .push(other.ok_or_else(|| wrong_value(section.file, "require_pass", &name))?);
        }
        self.names.push(branch.name.clone());
        Ok(self.scoring.add(group))
    }
}

/// Tells whether the samples are ignored.
fn apply_grader_flags(section: Section, group: &mut Group) -> io::Result<bool> {
    let (mut ignores_sample, mut needs_one) = (false, false);
    for flag in section.words("grader_flags")? {
        match flag.as_str() {
            "sum" => group.rule = Rule::Sum,
            "avg" => group.rule = Rule::Mean,
            "min" => group.rule = Rule::Min,
            "max" => group.rule = Rule::Max,
            "worst_error" | "no_errors" | "first_error" => group.accepts = Accepts::IfAllAre,
            "always_accept" => group.accepts = Accepts::Always,
            "accept_if_any_accepted" => needs_one = true,
            "ignore_sample" => ignores_sample = true,
            _ => return Err(wrong_value(section.file, "grader_flags", &flag)),
        }
    }
    if needs_one && group.accepts == Accepts::IfAllAre {
        group.accepts = Accepts::IfOneIs;
    }
    Ok(ignores_sample)
}
