//! The cases of a Kattis package, in the folders under `data/`, with each folder's settings.

use super::sort::Sort;
use super::sort::FILE;
use super::validator::Validator;
use crate::base::document::Node;
use crate::base::text::{has_word, split_ending};
use crate::model::settings::Settings;
use crate::plan::package::folder::Folder;
use crate::plan::package::section::Section;
use crate::plan::package::{refusal, Package};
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
const EXPLANATIONS: &str = "desc hint interaction statement download png jpg jpeg svg pdf";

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

/// Gives the package its cases and their validator.
pub fn read(
    folder: &Folder,
    sort: &Sort,
    validator: &Validator,
    package: &mut Package,
) -> io::Result<Branch> {
    let names = folder.names(&package.data)?;
    package.settings = validator.settings(&[], FILE)?;
    let data = Reader { folder, sort, validator, names: &names, package }
        .branch("", &Settings::default())?;
    // If all cases agree, the heading can say what judges them.
    if let Some(first) = package.cases.first() {
        if package.cases.iter().all(|case| case.settings == first.settings) {
            package.settings = first.settings.or(&package.settings);
            package.cases.iter_mut().for_each(|case| case.settings = Settings::default());
        }
    }
    Ok(data)
}

impl Reader<'_> {
    /// From the package's root.
    fn path(&self, name: &str) -> String {
        format!("{}{name}", self.package.data)
    }

    fn has(&self, name: &str) -> bool {
        self.names.binary_search_by(|other| other.as_str().cmp(name)).is_ok()
    }

    /// `start` is a path from `data/`, empty or with a final slash.
    fn branch(&mut self, start: &str, inherited: &Settings) -> io::Result<Branch> {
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
                branch.file = self.path(&format!("{start}{file}"));
                branch.node = self.folder.yaml(&branch.file)?;
            }
        }
        let settings =
            self.settings(Section { file: &branch.file, node: &branch.node }, inherited)?;
        for (stem, is_folder) in self.members(start)? {
            branch.members.push(if is_folder {
                Member::Branch(self.branch(&format!("{stem}/"), &settings)?)
            } else {
                self.add_case(&stem, &settings)?;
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
                    return Err(refusal(&self.path(&path), what));
                }
                // `0` is the character after the slash.
                let beyond = format!("{path}0");
                let end = self.names.partition_point(|name| *name < beyond);
                if start.is_empty() && has_word(NO_CASES, inner) {
                    self.folder.set_aside(&self.path(&format!("{inner}/")));
                } else if !start.is_empty() || has_word("sample secret", inner) || self.sort.is_bare
                {
                    members.push((path, true));
                }
                place = end;
                continue;
            } else if let Some(stem) = name.strip_suffix(".in") {
                members.push((stem.into(), false));
            } else if self.explains_a_case(name) {
                self.folder.find(&self.path(name))?;
            }
            place += 1;
        }
        members.sort_by_cached_key(|(name, _)| name.as_bytes().to_vec());
        Ok(members)
    }

    fn explains_a_case(&self, name: &str) -> bool {
        let (stem, ending) = split_ending(name);
        has_word(EXPLANATIONS, ending)
            || ending == "out" && !self.sort.is_legacy && self.has(&format!("{stem}.in"))
    }

    /// Where a group or a case differs from the whole problem.
    fn settings(&self, section: Section, inherited: &Settings) -> io::Result<Settings> {
        section.allow(KEYS)?;
        if !section.words("args")?.is_empty() {
            return Err(section.unsupported("args", "arguments for the solution"));
        } else if section.text("static_validation_score")?.is_some() {
            return Err(section.unsupported("static_validation_score", "a static validator"));
        } else if section.text("grading")?.unwrap_or("default") != "default" {
            return Err(section.unsupported("grading", "a grader of the package's own"));
        }
        for key in ["output_validator_args", "output_validator_flags"] {
            if !section.node.get(key).is_null() {
                return self.validator.settings(&section.words(key)?, section.file);
            }
        }
        Ok(inherited.clone())
    }

    fn add_case(&mut self, name: &str, settings: &Settings) -> io::Result<()> {
        let (mut answer, file) = (format!("{name}.ans"), format!("{name}.yaml"));
        // What has only a `.timelimit` in common with a package may be in any layout.
        if self.sort.is_bare && !self.has(&answer) {
            answer = format!("{name}.out");
        }
        let answer = self.has(&answer).then(|| self.path(&answer));
        let mut case =
            self.folder.case(name, &self.path(&format!("{name}.in")), answer.as_deref())?;
        case.settings = if self.has(&file) {
            let file = self.path(&file);
            self.settings(Section { file: &file, node: &self.folder.yaml(&file)? }, settings)?
        } else {
            settings.clone()
        };
        self.package.cases.push(case);
        Ok(())
    }
}
