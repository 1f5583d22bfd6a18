//! Whether a file is a program that can be built or run.

use super::language;
use crate::base::error::wrong_call;
use crate::base::limits::LARGEST_SOURCE_BYTES;
use crate::base::text::is_utf16;
use crate::model::comparison::Source;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// Under WSL every file on a Windows drive has the executable bit, and sh would try to run these.
/// The last ones are in no language at all, but a class hands them in too.
const OTHER_ENDINGS: &str =
    "class jar kt scala cs vb bas go pas pp dpr swift hs ml d nim zig js ts rb \
    pl php lua r jl ipynb sb3 h hpp txt md doc docx pdf png jpg zip rar 7z bak in ans";

impl Source {
    /// A file that an option names. It must be a program.
    pub fn of_option(option: &str, path: &Path) -> io::Result<Source> {
        let source = Source::at(path);
        match source.fault() {
            Some(fault) => Err(wrong_call(format!("--{option}: '{}' {fault}", path.display()))),
            None => Ok(source),
        }
    }

    pub fn absolute(&self) -> io::Result<PathBuf> {
        Ok(if self.path.is_absolute() {
            self.path.clone()
        } else {
            std::env::current_dir()?.join(&self.path)
        })
    }

    /// Why it can be neither built nor run, if that is so.
    pub fn fault(&self) -> Option<String> {
        let mut start = [0; 2];
        let metadata = match fs::metadata(&self.path) {
            Ok(metadata) if metadata.is_dir() => {
                return Some(String::from("is a folder, not a readable file"))
            }
            Ok(metadata)
                if metadata.is_file()
                    && File::open(&self.path)
                        .and_then(|mut file| file.read(&mut start))
                        .is_ok() =>
            {
                metadata
            }
            _ => return Some(String::from("is not a readable file")),
        };
        let is_executable = metadata.permissions().mode() & 0o111 != 0;
        let ending = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_in_another_language = OTHER_ENDINGS.split(' ').any(|other| other == ending)
            && !(is_executable && start == *b"#!");
        let endings = language::usual_endings;
        match language::of(&self.path) {
            Some(_) if is_utf16(&start) => Some(String::from("is UTF-16; save it as UTF-8")),
            Some(_) if metadata.len() > LARGEST_SOURCE_BYTES => {
                Some(format!("is over {} MiB", LARGEST_SOURCE_BYTES >> 20))
            }
            Some(_) => None,
            None if is_in_another_language => Some(format!(
                "is not {}: its language is not supported, except through a wrapper script",
                endings()
            )),
            None if !is_executable => Some(format!("is not {}, and is not executable", endings())),
            None => None,
        }
    }
}
