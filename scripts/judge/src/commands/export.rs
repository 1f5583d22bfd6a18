//! Makes the file that export.sh then checks and prints.

use super::call::Call;
use super::judges;
use crate::base::error::{failure, wrong_call};
use crate::base::fields::Fields;
use crate::base::text::indented;
use crate::plan::target::Target;
use crate::plan::{formats, Needs, Plan};
use std::path::PathBuf;
use std::{fs, io};

pub fn prepare(call: &Call, target: &Target, fields: &mut Fields) -> io::Result<()> {
    match (&call.options().solutions[..], target.problem.started_attempt()) {
        ([], Some(attempt)) => fields.add("exported", attempt),
        ([], None) => {
            let copy = write_copy(call, target)?;
            fields.add("exported", &copy).flag("is-a-copy", true)
        }
        ([solution], _) => fields.add("exported", solution),
        _ => return Err(wrong_call(String::from("this command takes one --solution"))),
    };
    if target.problem.name.is_some() {
        fields.add(
            "where-to-submit",
            indented(&judges::where_to_submit(&target.problem, &target.format), 0),
        );
    }
    fields.add("if-refused", advice_if_refused(call, target));
    Ok(())
}

/// Only a checker can accept an answer that is right and is not the sample's.
fn advice_if_refused(call: &Call, target: &Target) -> String {
    let needs = Needs { comparison: true, ..Needs::default() };
    let has_checker = || {
        Plan::new(&call.request, target, needs)
            .map_or(true, |plan| plan.rules.has_judging_program())
    };
    let name = match &target.problem.name {
        Some(name) if call.is_of_main(target) && !has_checker() => name,
        _ => return String::new(),
    };
    format!(
        "note: if the verdict is WA and the problem has several right answers, the program may be right. Then \
        problems/{name}/src/main.rs can be submitted as it is. To check it here, add a checker as \
        problems/{name}/examples/checker-{}.cpp, or .rs or .py; see docs/data.md#checkers\n",
        target.format
    )
}

/// The copy has a fixed path, so that its build is kept.
fn write_copy(call: &Call, target: &Target) -> io::Result<PathBuf> {
    let mut name = target.problem.name.clone().unwrap_or_default();
    let main = format!("problems/{name}/src/main.rs");
    let mut source = fs::read(call.request.root.join(&main))
        .map_err(|error| failure(format!("{main}: {error}")))?;
    for format in target.format_arguments() {
        let missing =
            || failure(format!("{main} needs a line like: const FORMAT: &str = \"default\";"));
        source = formats::with_constant(&String::from_utf8_lossy(&source), &format)
            .ok_or_else(missing)?
            .into_bytes();
        name += &format!("-{format}");
    }
    let folder = call.request.root.join("target/export");
    let (draft, copy) = (call.request.scratch.join("main.rs"), folder.join(format!("{name}.rs")));
    fs::create_dir_all(folder)?;
    fs::write(&draft, source)?;
    fs::rename(draft, &copy)?;
    Ok(copy)
}
