//! What judges an output in a Kattis package: its own output validator, or the default one.

use super::sort::Sort;
use super::sort::FILE;
use crate::base::text::{has_word, one_line, split_ending, split_path};
use crate::model::comparison::{Checker, Comparison, KattisFlags, Source, Stock};
use crate::model::settings::Settings;
use crate::plan::package::folder::Folder;
use crate::plan::package::refusal;
use crate::plan::package::section::Section;
use crate::ruling::styles;
use std::io;

pub struct Validator {
    program: Program,
    /// Those for the whole problem. A group's follow them.
    arguments: Vec<String>,
    is_interactive: bool,
    /// The lost `problem.yaml` may have said that letter case counts.
    is_bare: bool,
}

enum Program {
    Default,
    Own(Source),
    /// With the reason.
    Unusable(String),
}

impl Validator {
    pub fn find(folder: &Folder, problem: Section, sort: &Sort) -> io::Result<Validator> {
        let mut files = Vec::new();
        for start in ["output_validator/", "output_validators/"] {
            for name in folder.names(start)? {
                if !split_path(&name).1.starts_with('.') {
                    files.push(format!("{start}{name}"));
                }
            }
        }
        let is_asked_for = sort.has_validator || sort.is_interactive;
        let program = match files.first() {
            None if is_asked_for => {
                Program::Unusable(format!("{FILE} needs an output validator, which is missing"))
            }
            None => Program::Default,
            Some(file) if sort.is_legacy && !is_asked_for => {
                Program::Unusable(format!("{file} is there, but {FILE} lacks `validation: custom`"))
            }
            Some(_)
                if !problem.node.get("constants").is_null() && has_constants(folder, &files) =>
            {
                Program::Unusable(format!("the output validator uses the `constants` of {FILE}"))
            }
            Some(_) => own_program(folder, &files)?,
        };
        Ok(Validator {
            program,
            arguments: problem.words("validator_flags")?,
            is_interactive: sort.is_interactive,
            is_bare: sort.is_bare,
        })
    }

    /// `file` is where the further arguments stand.
    pub fn settings(&self, further: &[String], file: &str) -> io::Result<Settings> {
        let arguments = [&self.arguments, further].concat();
        let mut settings = Settings::default();
        match &self.program {
            Program::Default => {
                let mut flags = KattisFlags::parse(&arguments).map_err(|flag| {
                    refusal(
                        file,
                        &format!("the default validator's flag `{flag}` is not understood"),
                    )
                })?;
                flags.counts_case |= self.is_bare;
                settings.comparison = Some(Ok(Comparison::Stock(Stock::Kattis(flags))));
            }
            Program::Own(source) => {
                let (source, style) = (source.clone(), Some(&styles::KATTIS));
                let checker = Checker { source, style, arguments };
                if self.is_interactive {
                    settings.interactor = Some(Ok(checker));
                } else {
                    settings.comparison = Some(Ok(Comparison::Checker(checker)));
                }
            }
            Program::Unusable(reason) => {
                let role = if self.is_interactive { "interactor" } else { "checker" };
                let message =
                    format!("{}; give --{role} FILE --checker-style kattis", one_line(reason));
                if self.is_interactive {
                    settings.interactor = Some(Err(message));
                } else {
                    settings.comparison = Some(Err(message));
                }
            }
        }
        Ok(settings)
    }
}

fn has_constants(folder: &Folder, files: &[String]) -> bool {
    files.iter().any(|file| folder.text(file).map_or(false, |text| text.contains("{{")))
}

/// A program is one file, or the sources in one folder.
fn own_program(folder: &Folder, files: &[String]) -> io::Result<Program> {
    let (mut compiled, mut others) = (Vec::new(), Vec::new());
    for file in files {
        // A header must not lead out of the package either.
        folder.find(file)?;
        let name = split_path(file).1;
        if has_word("build run", name) {
            return Ok(Program::Unusable(format!("the script {file} is not supported")));
        } else if has_word("c cc cpp cxx c++ C", split_ending(name).1) {
            compiled.push(file.as_str());
        } else if has_word("py java rs", split_ending(name).1) {
            others.push(file.as_str());
        }
    }
    if let Some(&main) =
        others.iter().find(|file| has_word("main.py __main__.py", split_path(file).1))
    {
        others.retain(|file| *file == main || !file.starts_with(split_path(main).0));
    }
    let sources = [compiled.as_slice(), &others].concat();
    let (first, rest) = match sources.split_first() {
        Some(sources) => sources,
        None => {
            return Ok(Program::Unusable(format!(
                "{} is in no language that is known here",
                files[0]
            )))
        }
    };
    // Each file that lies directly in the legacy folder is a program by itself.
    let home = split_path(first).0;
    let is_apart = |other: &&&str| {
        !others.is_empty() || home == "output_validators/" || split_path(other).0 != home
    };
    if let Some(other) = rest.iter().find(is_apart) {
        return Ok(Program::Unusable(format!(
            "there are several output validators, {first} and {other}"
        )));
    }
    let others = rest.iter().map(|file| folder.root.join(file)).collect();
    Ok(Program::Own(Source { path: folder.root.join(first), others, is_from_data: true }))
}
