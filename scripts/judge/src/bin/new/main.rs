//! What scripts/new.sh calls, with the workspace's root and then the user's words.

mod address;
mod attempt;
mod change;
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
use judge::base::error::{self, wrong_call};
use judge::base::system::catch_signals;
use judge::plan::workspace::Workspace;
use request::Request;
use std::env;
use std::io::{self, Write};
use std::path::Path;

fn main() {
    // A signal then ends the program between two problems, and not in the middle of one.
    catch_signals();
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

/// If one of the names is refused, nothing is made or changed.
fn make_by_name(root: &Path, request: &Request) -> io::Result<()> {
    let (mut names, mut changed, mut judges) = (Vec::new(), Vec::new(), Vec::new());
    let mut typed_names = Vec::new();
    for typed in &request.names {
        let existing = [Some(typed.clone()), name::of_package(typed).ok()]
            .into_iter()
            .flatten()
            .find(|name| Workspace::open(root).problems.contains(name));
        if let (Some(name), true) = (existing, request.only_compares()) {
            changed.push(name);
        } else if let Some(judge) = attempt::judge_with_id(root, typed) {
            judges.push(judge);
        } else {
            let name = name::of_package(typed)?;
            if let Some(reason) = name::why_taken(root, &name, &names) {
                return Err(wrong_call(format!("'{name}' is taken: {reason}")));
            }
            names.push(name);
            typed_names.push(typed);
        }
    }
    for name in changed {
        write!(io::stdout(), "{}", change::leeway(root, &name, request.leeway)?)?;
    }
    for judge in judges {
        write!(io::stdout(), "{}", attempt::start(root, &judge, &Draft::default())?)?;
        writeln!(
            io::stdout(),
            "If you mean another site's problem, put that site before its name."
        )?;
    }
    let draft = request.apply_to(Draft::default());
    let mut notes = String::new();
    for (typed, name) in typed_names.iter().zip(&names) {
        let meant_before = name::meaning(&Workspace::open(root), typed);
        store::add(root, name, &draft)?;
        writeln!(
            io::stdout(),
            "Made problems/{name}/, testcases/{name}/ and testcases/{name}.yml."
        )?;
        notes += &name::note_on_change(root, typed, meant_before);
    }
    names.first().map_or(Ok(()), |name| write!(io::stdout(), "{}{notes}", next_steps(name)))
}

fn next_steps(name: &str) -> String {
    format!(
        "Next:
  1. Paste the samples into testcases/{name}.yml, or use testcases/{name}/sample.in and sample.out.
  2. Write problems/{name}/src/main.rs, and run scripts/check.sh {name}.
     Or check a file in any language: scripts/check.sh {name} --solution mine.cpp
"
    )
}
