//! The steps that the scripts ask of the program, named by its first argument.

use super::call::Call;
use super::{check, compile, prepare, run, stress, targets};
use crate::base::error::{exit, wrong_call};
use crate::exec::build_request::{BuildRequest, Role};
use crate::exec::guard;
use crate::model::comparison::Source;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;

pub fn main() -> ! {
    let step = env::args_os().nth(1).unwrap_or_default();
    let arguments: Vec<OsString> = env::args_os().skip(2).collect();
    exit(take_step(&step.to_string_lossy(), &arguments))
}

fn take_step(step: &str, arguments: &[OsString]) -> io::Result<bool> {
    match (step, arguments) {
        // These get the script's call, with the user's words.
        ("plan", _) => prepare::write_plans(&Call::parse(arguments)?)?,
        ("cases", _) => check::judge_attempt(&Call::parse(arguments)?)?,
        ("run", _) => return run::run_once(&Call::parse(arguments)?),
        ("stress", _) => return stress::test(&Call::parse(arguments)?, None),

        // These serve a build.
        ("request", [role, file, scratch]) => build(role, file, scratch).place()?,
        ("built", [role, file, scratch]) => print_built(&build(role, file, scratch))?,
        ("compile", [script, compiler, rest @ ..]) => {
            return compile::compile(script, compiler, rest)
        }

        ("not-started", [root]) => targets::print_not_started(root.as_ref())?,
        ("guard", []) => guard::serve()?,
        _ => return Err(wrong_call(String::from("only the scripts call this program"))),
    }
    Ok(true)
}

fn build(role: &OsStr, file: &OsStr, scratch: &OsStr) -> BuildRequest {
    let role = if role == "tool" { Role::Tool } else { Role::Attempt };
    BuildRequest::new(role, &Source::at(file.as_ref()), scratch.as_ref())
}

/// The path of a native program.
fn print_built(build: &BuildRequest) -> io::Result<()> {
    build.built()?;
    io::stdout().write_all(build.work().join("out/program").as_os_str().as_bytes())
}
