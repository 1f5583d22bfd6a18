//! Makes the file that export.sh then checks and prints.

use crate::call::Call;
use crate::error::{failure, wrong_call};
use crate::fields::Fields;
use crate::plan::runs::Run;
use crate::problem::{formats, summary};
use crate::text::indented;
use std::path::PathBuf;
use std::{fs, io};

pub fn prepare(call: &Call, run: &Run, fields: &mut Fields) -> io::Result<()> {
    match &call.options.solutions[..] {
        [] => {
            let copy = write_copy(call, run)?;
            fields.add("exported", &copy).flag("is-a-copy", true)
        }
        [solution] => fields.add("exported", solution),
        _ => return Err(wrong_call(String::from("this command takes one --solution"))),
    };
    if run.problem.name.is_some() {
        fields.add(
            "where-to-submit",
            indented(&summary::where_to_submit(&run.problem, &run.format), 0),
        );
    }
    Ok(())
}

/// The copy has a fixed path, so that its build is kept.
fn write_copy(call: &Call, run: &Run) -> io::Result<PathBuf> {
    let mut name = run.problem.name.clone().unwrap_or_default();
    let main = format!("problems/{name}/src/main.rs");
    let mut source =
        fs::read(call.root.join(&main)).map_err(|error| failure(format!("{main}: {error}")))?;
    for format in run.format_arguments() {
        let missing =
            || failure(format!("{main} needs a line like: const FORMAT: &str = \"default\";"));
        source = formats::with_constant(&String::from_utf8_lossy(&source), &format)
            .ok_or_else(missing)?
            .into_bytes();
        name += &format!("-{format}");
    }
    let folder = call.root.join("target/export");
    let (draft, copy) = (call.scratch.join("main.rs"), folder.join(format!("{name}.rs")));
    fs::create_dir_all(folder)?;
    fs::write(&draft, source)?;
    fs::rename(draft, &copy)?;
    Ok(copy)
}
