//! The jobs that the scripts give the program, named by its first argument.

mod advice;
mod cases;
mod compile;
mod detail;
mod export;
mod plan;
mod run;

use crate::build::{Order, Role};
use crate::call::Call;
use crate::error::{exit, wrong_call};
use crate::{process, stress};
use std::ffi::OsString;
use std::path::Path;
use std::{env, io};

pub use detail::dialogue;
pub use plan::limits_in_words;

pub fn main() -> ! {
    let job = env::args_os().nth(1).unwrap_or_default();
    let arguments: Vec<OsString> = env::args_os().skip(2).collect();
    exit(do_job(&job.to_string_lossy(), &arguments))
}

fn do_job(job: &str, arguments: &[OsString]) -> io::Result<bool> {
    match (job, arguments) {
        // These get the script's call, with the user's words.
        ("plan", _) => plan::write_plans(&Call::parse(arguments)?).map(|()| true),
        ("cases", _) => cases::judge_attempt(&Call::parse(arguments)?).map(|()| true),
        ("run", _) => run::run_once(&Call::parse(arguments)?),
        ("stress", _) => stress::test(&Call::parse(arguments)?, None),

        // These serve a build.
        ("order", [role, file, work]) => order(role, file, work).place().map(|()| true),
        ("fetch", [role, file, work]) => order(role, file, work).built().map(|_| true),
        ("compile", [script, compiler, rest @ ..]) => compile::compile(script, compiler, rest),

        ("guard", []) => process::guard::serve().map(|()| true),
        _ => Err(wrong_call(String::from("only the scripts call this program"))),
    }
}

fn order(role: &OsString, file: &OsString, work: &OsString) -> Order {
    let role = if role == "tool" { Role::Tool } else { Role::Attempt };
    Order::in_folder(role, Path::new(file), Path::new(work))
}
