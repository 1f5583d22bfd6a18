//! What scripts/new.sh calls, with the workspace's root and then the user's words.

mod address;
mod companion;
mod draft;
mod http;
mod inbox;
mod listen;
mod name;
mod ports;
mod quoting;
mod request;
mod store;
mod texts;

use draft::Draft;
use judge::error::{self, wrong_call};
use judge::problem::Workspace;
use judge::process;
use request::Request;
use std::env;
use std::io::{self, Write};
use std::path::Path;

fn main() {
    // A signal then ends the program between two problems, and not in the middle of one.
    process::catch_signals();
    error::exit(run())
}

fn run() -> io::Result<bool> {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let root = env::args_os().nth(1);
    let root = root.ok_or_else(|| wrong_call(String::from("only new.sh calls this program")))?;
    let request = Request::parse(&words[2..])?;
    if request.listens {
        return listen::for_one_click(root.as_ref(), &request);
    }
    make_by_name(root.as_ref(), &request)?;
    Ok(true)
}

/// If one of the names is refused, nothing is made.
fn make_by_name(root: &Path, request: &Request) -> io::Result<()> {
    let mut names: Vec<String> = Vec::new();
    for typed in &request.names {
        let name = name::of_package(typed)?;
        if let Some(reason) = name::why_taken(root, &name, &names) {
            return Err(wrong_call(format!("'{name}' is taken: {reason}")));
        }
        names.push(name);
    }
    let draft = request.apply_to(Draft::default());
    let mut notes = String::new();
    for (typed, name) in request.names.iter().zip(&names) {
        let meant_before = name::meaning(&Workspace::open(root), typed);
        store::add(root, name, &draft)?;
        writeln!(
            io::stdout(),
            "Made problems/{name}/, testcases/{name}/ and testcases/{name}.yml."
        )?;
        notes += &name::note_on_change(root, typed, meant_before);
    }
    let name = &names[0];
    write!(
        io::stdout(),
        "Next:
  1. Paste the samples into testcases/{name}.yml, or use testcases/{name}/sample.in and sample.out.
  2. Write problems/{name}/src/main.rs, and run scripts/check.sh {name}.
     Or check a file in any language: scripts/check.sh {name} --solution mine.cpp
{notes}"
    )
}
