//! Adds a case to a problem's own: one that the next check runs, or nothing.

use crate::base::error::failure;
use crate::commands::call::Call;
use crate::model::case::Data;
use crate::plan::data;
use crate::plan::target::Target;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn add_case(
    call: &Call,
    target: &Target,
    stem: &Path,
    input: &[u8],
    answer: &[u8],
) -> io::Result<()> {
    let (input_file, mut made) = (with_ending(stem, ".in"), Vec::new());
    let mut add = || -> io::Result<()> {
        fs::create_dir_all(target.cases())?;
        for (path, content) in [(with_ending(stem, ".out"), answer), (input_file.clone(), input)] {
            let mut file = File::options().write(true).create_new(true).open(&path)?;
            made.push(path);
            file.write_all(content)?;
        }
        confirm(call, target, &input_file.canonicalize()?)
    };
    add().map_err(|error| {
        for path in &made {
            fs::remove_file(path).ok();
        }
        failure(format!("nothing is saved as {}: {error}", input_file.display()))
    })
}

/// Settings that list the cases would leave it out, and another file may be taken for its answer too.
fn confirm(call: &Call, target: &Target, input_file: &Path) -> io::Result<()> {
    let is_it = |input: &Data| matches!(input, Data::File(path) if path.canonicalize().ok().as_deref() == Some(input_file));
    let found = data::with_cases(&call.request, target)?;
    match found.cases.iter().find(|case| is_it(&case.input)) {
        Some(case) if case.answers.len() == 1 => case.read().map(drop).map_err(failure),
        Some(_) => Err(failure(String::from("other files would be taken for a part of it; choose another name"))),
        None => Err(failure(String::from("the settings beside the cases would leave it out; copy it from the folder that is kept, and list it there"))),
    }
}

pub fn with_ending(stem: &Path, ending: &str) -> PathBuf {
    let mut path = OsString::from(stem);
    path.push(ending);
    path.into()
}
