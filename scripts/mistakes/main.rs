//! What scripts/mistakes.sh calls, with a step and then the script's call.

mod page;
mod tables;
mod unpack;

use judge::base::error::{self, failure};
use judge::commands::call::Call;
use judge::commands::fingerprint::FILE;
use std::ffi::OsString;
use std::{env, io};

fn main() {
    error::exit(take_step())
}

fn take_step() -> io::Result<bool> {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let call = Call::parse(words.get(1..).unwrap_or_default())?;
    let target = call.target()?;
    let name = target.problem.name.as_deref().unwrap_or("");
    if words[0] == "unpack" {
        let unpacked = unpack::unpack(&target.problem, &call.request.scratch);
        unpacked.map_err(|fault| failure(format!("problems/{name}/{fault}")))?;
    } else if call.options().has("check") {
        let mut faults = tables::faults(&call, &target)?;
        if !faults.is_empty() {
            faults.push(format!("problems/{name}/{FILE} is stale; run scripts/mistakes.sh {name}"));
        }
        faults.extend(unpack::compare_with_editorial(&target.problem.folder).err());
        if !faults.is_empty() {
            return Err(failure(faults.join("\n")));
        }
        println!("problems/{name}/{FILE} holds");
    } else {
        tables::write(&call, &target)?;
        println!("wrote problems/{name}/{FILE}");
    }
    if words[0] != "unpack" {
        for anchor in tables::never_named(&target) {
            println!("note: check.sh will never name {anchor}: it fails no case, or most cases with no output to tell it by");
        }
    }
    Ok(true)
}
