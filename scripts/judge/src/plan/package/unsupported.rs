//! What is recognised only to be refused by name.

use super::folder::read_text;
use super::kind::{own_folder, Kind};
use super::refusal;
use crate::base::text::{split_ending, split_path};
use std::ffi::OsString;
use std::io;
use std::path::Path;

pub const SYZOJ: Kind = Kind {
    is_its_settings: |file| file.name == "data.yml",
    describes: own_folder,
    read: |_, file| Err(refusal(file, "SYZOJ's settings are not supported")),
};

pub const LEMON: Kind = Kind {
    is_its_settings: |file| file.name.ends_with(".cdf"),
    describes: |file| file.with_file_name("data"),
    read: |_, file| Err(refusal(file, "Lemon's settings are not supported")),
};

/// `files` are paths from the folder. Luogu's `interactive_lib.cpp` is a grader unless it is empty.
pub fn refuse_graders(folder: &Path, files: &[OsString]) -> io::Result<()> {
    for file in files {
        let path = file.to_string_lossy();
        let is_grader = match split_ending(split_path(&path).1) {
            ("grader" | "implementer", "c" | "cc" | "cpp" | "py" | "java" | "pas") => true,
            ("interactive_lib", "cpp") => {
                read_text(&folder.join(file)).map_or(true, |text| !text.trim().is_empty())
            }
            _ => false,
        };
        if is_grader {
            return Err(refusal(&path, "a grader, built with the solution, is not supported"));
        }
    }
    Ok(())
}
