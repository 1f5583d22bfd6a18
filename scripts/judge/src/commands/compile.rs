//! Runs a compiler within bounds, so that no file can hang a check or fill the memory. It exits
//! with a code of `exec::build_failure::Status`.

use crate::base::error::wrong_call;
use crate::base::limits::{Bounds, COMPILE_SECONDS, LARGEST_LIMIT};
use crate::base::system::end_with;
use crate::exec::build_failure::Status;
use crate::exec::guard::Guard;
use crate::exec::launch::Launch;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// `script` is the number of the script's process.
pub fn compile(script: &OsStr, compiler: &OsStr, arguments: &[OsString]) -> io::Result<bool> {
    if let Ok(script) = script.to_string_lossy().parse() {
        end_with(script);
    }
    let seconds = allowed_seconds()?;
    let bounds = Bounds::of_compiler(seconds);
    let mut command = Command::new(compiler);
    command.args(arguments);
    let run = Guard::start(&env::current_exe()?, Stdio::inherit())?
        .run(&Launch::new(command, Some(bounds)))?;

    if run.was_cut_short() || run.cpu_time.as_secs() >= seconds {
        if run.peak_kib > bounds.resident_mib * 1024 {
            eprintln!("error: the compiler was stopped at {} MiB of memory", bounds.resident_mib);
        } else {
            eprintln!("error: the compiler was stopped after {seconds} s; COMPILE_SECONDS sets that limit");
        }
        std::process::exit(Status::Stopped as i32);
    }
    io::stderr().write_all(run.stderr.as_bytes())?;
    Ok(run.status.success())
}

fn allowed_seconds() -> io::Result<u64> {
    let text = env::var("COMPILE_SECONDS").unwrap_or_default();
    match text.parse::<u64>() {
        _ if text.is_empty() => Ok(COMPILE_SECONDS),
        Ok(seconds) if (1..=LARGEST_LIMIT).contains(&seconds) => Ok(seconds),
        _ => Err(wrong_call(format!("COMPILE_SECONDS must be a whole number, not '{text}'"))),
    }
}
