//! What judges an output in a Kattis package: its own output validator, or the default one.

use super::{Sort, FILE};
use crate::plan::package::folder::{split_ending, split_path, Folder};
use crate::plan::package::refusal;
use crate::plan::package::settings::{has_word, Settings};
use crate::plan::terms::{Checker, Comparison, Interactor, Scale, Source, Style, Terms};
use crate::ruling::stock::{Flags, Stock};
use crate::text::one_line;
use std::io;

pub struct Validator {
    program: Program,
    /// Those for the whole problem. A group's follow them.
    arguments: Vec<String>,
    is_interactive: bool,
    scale: Scale,
}

enum Program {
    Default,
    Own(Source),
    /// With the reason.
    Unusable(String),
}

impl Validator {
    pub fn find(folder: &Folder, problem: Settings, sort: &Sort) -> io::Result<Validator> {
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
            scale: if sort.is_legacy { Scale::Expected } else { Scale::Points },
        })
    }

    /// `file` is where the further arguments stand.
    pub fn terms(&self, further: &[String], file: &str) -> io::Result<Terms> {
        let arguments = [&self.arguments, further].concat();
        let mut terms = Terms::default();
        match &self.program {
            Program::Default => {
                let flags = Flags::parse(&arguments).map_err(|flag| {
                    refusal(
                        file,
                        &format!("the default validator's flag `{flag}` is not understood"),
                    )
                })?;
                terms.comparison = Some(Comparison::Stock(Stock::Kattis(flags)));
            }
            Program::Own(source) => {
                let (source, style) = (source.clone(), Some(Style::Kattis));
                let checker = Checker { source, style, arguments, scale: self.scale };
                if self.is_interactive {
                    terms.interactor = Some(Interactor::Program(checker));
                } else {
                    terms.comparison = Some(Comparison::Checker(checker));
                }
            }
            Program::Unusable(reason) => {
                let role = if self.is_interactive { "interactor" } else { "checker" };
                let message =
                    format!("{}; give --{role} FILE --checker-style kattis", one_line(reason));
                if self.is_interactive {
                    terms.interactor = Some(Interactor::Missing(message));
                } else {
                    terms.comparison = Some(Comparison::Unknown(message));
                }
            }
        }
        Ok(terms)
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
