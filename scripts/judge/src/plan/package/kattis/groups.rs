//! The cases of a Kattis package, in the folders under `data/`, with each folder's settings.

use super::validator::Validator;
use super::{Sort, FILE};
use crate::document::Node;
use crate::plan::package::folder::{split_ending, Folder};
use crate::plan::package::settings::{has_word, Settings};
use crate::plan::package::{refusal, Package};
use crate::plan::terms::Terms;
use std::io;

const KEYS: &str = "output_validator_flags output_validator_args args static_validation_score \
    on_reject grading grader_flags accept_score reject_score range \
    max_score score_aggregation require_pass \
    input_validator_flags input_validator_args static_validator_args input_visualizer_args \
    output_visualizer_args full_feedback hint description";
/// These folders test the package's own programs.
const NO_CASES: &str =
    "invalid_input invalid_inputs invalid_answer invalid_answers invalid_output \
    invalid_outputs valid_output valid_outputs bad fuzz testing_tool_test";
/// Files with these endings only explain a case.
const EXPLANATIONS: &str = "desc hint interaction statement download png jpg jpeg svg pdf gitkeep";

/// A folder under `data/`, or that itself.
pub struct Branch {
    /// Such as `secret/group1`.
    pub name: String,
    /// Its file of settings, which is empty if it has none.
    pub file: String,
    pub node: Node,
    /// In the order in which they are judged.
    pub members: Vec<Member>,
}

pub enum Member {
    Case(usize),
    Branch(Branch),
}

struct Reader<'a> {
    folder: &'a Folder,
    sort: &'a Sort,
    validator: &'a Validator,
    /// The files under `data/`, sorted.
    names: &'a [String],
    package: &'a mut Package,
}

/// Gives the package its cases, their validator and its unused files.
pub fn read(
    folder: &Folder,
    sort: &Sort,
    validator: &Validator,
    package: &mut Package,
) -> io::Result<Branch> {
    let names = folder.names("data/")?;
    package.terms = validator.terms(&[], FILE)?;
    let data =
        Reader { folder, sort, validator, names: &names, package }.branch("", &Terms::default())?;
    // If all cases agree, the heading can say what judges them.
    if let Some(first) = package.cases.first() {
        if package.cases.iter().all(|case| case.terms == first.terms) {
            package.terms = first.terms.or(&package.terms);
            package.cases.iter_mut().for_each(|case| case.terms = Terms::default());
        }
    }
    Ok(data)
}

impl Reader<'_> {
    fn has(&self, name: &str) -> bool {
        self.names.binary_search_by(|other| other.as_str().cmp(name)).is_ok()
    }

    /// `start` is a path from `data/`, empty or with a final slash.
    fn branch(&mut self, start: &str, inherited: &Terms) -> io::Result<Branch> {
        let name = start.trim_end_matches('/').into();
        let mut branch =
            Branch { name, file: String::new(), node: Node::Null, members: Vec::new() };
        for file in ["testdata.yaml", "test_group.yaml"] {
            if self.has(&format!("{start}{file}")) {
                if !branch.file.is_empty() {
                    return Err(refusal(
                        &branch.file,
                        &format!("{file} lies beside it; remove one"),
                    ));
                }
                branch.file = format!("data/{start}{file}");
                branch.node = self.folder.yaml(&branch.file)?;
            }
        }
        let terms = self.terms(Settings { file: &branch.file, node: &branch.node }, inherited)?;
        for (stem, is_folder) in self.members(start)? {
            branch.members.push(if is_folder {
                Member::Branch(self.branch(&format!("{stem}/"), &terms)?)
            } else {
                self.add_case(&stem, &terms)?;
                Member::Case(self.package.cases.len() - 1)
            });
        }
        Ok(branch)
    }

    /// The names of the cases and of the folders directly under `start`, and which are folders.
    fn members(&mut self, start: &str) -> io::Result<Vec<(String, bool)>> {
        let mut members: Vec<(String, bool)> = Vec::new();
        let mut place = self.names.partition_point(|name| name.as_str() < start);
        while let Some(name) = self.names.get(place).filter(|name| name.starts_with(start)) {
            if let Some((inner, _)) = name[start.len()..].split_once('/') {
                let path = format!("{start}{inner}");
                if inner.ends_with(".files") {
                    let what = "files that a case gives to the solution are not supported";
                    return Err(refusal(&format!("data/{path}"), what));
                }
                // `0` is the character after the slash.
                let beyond = format!("{path}0");
                let end = self.names.partition_point(|name| *name < beyond);
                if !start.is_empty() || has_word("sample secret", inner) {
                    members.push((path, true));
                } else if !has_word(NO_CASES, inner) {
                    for name in &self.names[place..end] {
                        self.package.unused.push(format!("data/{name}").into());
                    }
                }
                place = end;
                continue;
            } else if let Some(stem) = name.strip_suffix(".in") {
                members.push((stem.into(), false));
            } else if !self.has_a_use(name, &name[start.len()..]) {
                self.package.unused.push(format!("data/{name}").into());
            }
            place += 1;
        }
        members.sort_by_cached_key(|(name, _)| name.as_bytes().to_vec());
        Ok(members)
    }

    fn has_a_use(&self, path: &str, name: &str) -> bool {
        let (stem, ending) = split_ending(path);
        let belongs =
            ending == "ans" || ending == "yaml" || ending == "out" && !self.sort.is_legacy;
        belongs && self.has(&format!("{stem}.in"))
            || has_word("testdata.yaml test_group.yaml", name)
            || has_word(EXPLANATIONS, ending)
    }

    /// Where a group or a case differs from the whole problem.
    fn terms(&self, settings: Settings, inherited: &Terms) -> io::Result<Terms> {
        settings.allow(KEYS)?;
        if !settings.words("args")?.is_empty() {
            return Err(settings.unsupported("args", "arguments for the solution"));
        } else if settings.text("static_validation_score")?.is_some() {
            return Err(settings.unsupported("static_validation_score", "a static validator"));
        } else if settings.text("grading")?.unwrap_or("default") != "default" {
            return Err(settings.unsupported("grading", "a grader of the package's own"));
        }
        for key in ["output_validator_args", "output_validator_flags"] {
            if !settings.node.get(key).is_null() {
                return self.validator.terms(&settings.words(key)?, settings.file);
            }
        }
        Ok(inherited.clone())
    }

    fn add_case(&mut self, name: &str, terms: &Terms) -> io::Result<()> {
        let answer = format!("data/{name}.ans");
        let answer = self.has(&answer["data/".len()..]).then_some(answer.as_str());
        let mut case = self.folder.case(name, &format!("data/{name}.in"), answer)?;
        let file = format!("data/{name}.yaml");
        case.terms = if self.has(&file["data/".len()..]) {
            self.terms(Settings { file: &file, node: &self.folder.yaml(&file)? }, terms)?
        } else {
            terms.clone()
        };
        self.package.cases.push(case);
        Ok(())
    }
}
