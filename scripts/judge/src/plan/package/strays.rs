//! Finds programs among the data that look meant to judge, though no setting names them.

use super::folder::{split_ending, split_path};
use super::refusal;
use super::settings::has_word;
use crate::plan::terms::{Comparison, Interactor, Terms};
use crate::text::one_line;
use std::ffi::OsString;
use std::io;
use std::path::Path;

/// The name without its ending, in small letters, if the file is a program or its source.
fn program_name(path: &str) -> Option<String> {
    let name = split_path(path).1.to_ascii_lowercase();
    let (stem, ending) = split_ending(&name);
    (ending.is_empty() || has_word("c cc cpp cxx py java rs pas exe", ending)).then(|| stem.into())
}

/// `files` are paths from the folder.
pub fn terms(folder: &Path, files: &[OsString]) -> Terms {
    let mut terms = Terms::default();
    for file in files.iter().rev() {
        let path = file.to_string_lossy();
        let name = program_name(&path).unwrap_or_default();
        let shown = one_line(&path);
        if has_word("interactor interactive_lib", &name) && folder.join(file).is_file() {
            terms.interactor = Some(Interactor::Missing(format!(
                "{shown} lies among the cases, so the problem looks interactive; give --interactor FILE, or --ignore-settings to judge the bare files"
            )));
        } else if has_word("chk check checker spj", &name)
            || name.starts_with("spj_")
            || !name.is_empty() && path.contains("output_validator")
        {
            terms.comparison = Some(Comparison::Unknown(format!(
                "{shown} looks like a checker, and no setting names it; give --checker FILE, or --ignore-settings to judge the bare files"
            )));
        }
    }
    terms
}

/// Luogu's `interactive_lib.cpp` is a grader unless it is empty.
pub fn refuse_graders(folder: &Path, files: &[OsString]) -> io::Result<()> {
    for file in files {
        let path = file.to_string_lossy();
        let is_grader = match program_name(&path).as_deref() {
            Some("grader" | "implementer") => true,
            Some("interactive_lib") => super::folder::read_text(&folder.join(file))
                .map_or(true, |text| !text.trim().is_empty()),
            _ => false,
        };
        if is_grader {
            return Err(refusal(&path, "a grader, built with the solution, is not supported"));
        }
    }
    Ok(())
}
