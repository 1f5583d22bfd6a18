//! What is judged: one format of one problem, perhaps at one of its judges.

use super::problem::Problem;
use super::request::Options;
use crate::base::error::wrong_call;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Target {
    pub problem: Problem,
    pub format: String,
    /// The names and patterns of `--case`, without a format before them. With none, all cases are run.
    pub case_names: Vec<OsString>,
}

impl Target {
    /// `format` comes before what the options say.
    pub fn new(problem: Problem, options: &Options, format: Option<&str>) -> io::Result<Target> {
        let (mut case_names, mut formats) = (Vec::new(), Vec::new());
        for name in options.all("case") {
            // It may be `FORMAT/NAME`.
            let split = |format: &String| {
                Some((
                    format.clone(),
                    name.as_bytes().strip_prefix(format!("{format}/").as_bytes())?,
                ))
            };
            let (format, name) = match problem.formats.iter().find_map(split) {
                Some((format, rest)) => (Some(format), OsStr::from_bytes(rest)),
                None => (options.text("format"), name),
            };
            case_names.push(name.into());
            formats.push(format);
        }
        if formats.iter().any(|format| *format != formats[0]) {
            return Err(wrong_call(String::from(
                "--case: the cases of one check must be in one format",
            )));
        }
        let asked = formats.pop().unwrap_or_else(|| options.text("format"));
        let format = problem.choose_format(format.or(asked.as_deref()))?;
        Ok(Target { problem, format, case_names })
    }

    pub fn is_whole(&self) -> bool {
        self.case_names.is_empty()
    }

    pub fn at_judge(&self, id: &str) -> Target {
        let problem = Problem { judge: Some(id.into()), ..self.problem.clone() };
        Target { format: problem.format_of(id).into(), problem, case_names: Vec::new() }
    }

    pub fn in_each_format(&self) -> Vec<Target> {
        let problem = Problem { judge: None, ..self.problem.clone() };
        let target = |format: &String| match *format == self.format {
            true => self.clone(),
            false => {
                Target { problem: problem.clone(), format: format.clone(), case_names: Vec::new() }
            }
        };
        self.problem.formats.iter().map(target).collect()
    }

    /// What the problem's own programs must be told. For the default format that is nothing.
    pub fn format_arguments(&self) -> Vec<String> {
        self.problem
            .formats
            .iter()
            .skip(1)
            .filter(|format| **format == self.format)
            .cloned()
            .collect()
    }

    /// The folder of the problem's own cases in this format.
    pub fn cases(&self) -> PathBuf {
        self.format_arguments()
            .iter()
            .fold(self.problem.cases.clone(), |folder, format| folder.join(format))
    }
}
