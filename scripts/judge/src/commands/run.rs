//! The step of run.sh: runs an attempt once, in the user's sight, with no expected answer.

mod input;

use super::call::Call;
use crate::base::error::{failure, wrong_call};
use crate::base::limits::{Bounds, LARGEST_FILE_BYTES};
use crate::base::system::is_terminal;
use crate::base::text::{cleaned, indented, printable};
use crate::exec::build_request::BuildRequest;
use crate::exec::launch::Launch;
use crate::exec::outcome::Outcome;
use crate::exec::runner::Runner;
use crate::model::case::Case;
use crate::model::rules::Rules;
use crate::model::verdict::{Ruling, Verdict};
use crate::plan::Plan;
use crate::ruling::attempt::Attempt;
use crate::ruling::files::{prepare_folder, Traces};
use crate::ruling::judge::{Judge, Test, Transcript};
use input::Input;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::rc::Rc;

/// A person or a program may take any time over the next line, so then only CPU time is bounded.
const NO_HURRY_MS: u64 = u32::MAX as u64;

/// The one that `--case` names, with its rules.
pub fn stored_case(plan: &Plan) -> io::Result<Option<&(Case, Rc<Rules>)>> {
    match plan.chosen[..] {
        [] => Ok(None),
        [place] => Ok(Some(&plan.cases[place])),
        _ => Err(wrong_call(format!(
            "--case: this command runs one case, not {}",
            plan.chosen.len()
        ))),
    }
}

pub fn run_once(call: &Call) -> io::Result<bool> {
    let plan = call.plan(&call.target()?)?;
    let build = &plan.attempts[0];
    let program = build.built()?;
    for note in plan.notes.iter().map(ToString::to_string).chain(build.notes()) {
        eprintln!("note: {}", printable(note.as_bytes()));
    }
    let stored = stored_case(&plan)?;
    let rules = stored.map_or(&plan.rules, |(_, rules)| rules);
    let (runner, input) = match stored {
        Some((case, _)) => (
            call.start_runner()?,
            Some(cleaned(&case.read_input().map_err(failure)?, true).into_owned()),
        ),
        None => start_on_standard_input(call, rules)?,
    };
    let judge = plan.judge(&runner, program)?;
    match (&rules.interactor, input) {
        (Some(_), Some(input)) => converse(&judge, build, Test::new(rules, &input, b"")),
        (_, input) => run(&judge.attempt(rules), build, input.as_deref()),
    }
}

/// It gives the input too, unless the attempt is to read that as it comes.
fn start_on_standard_input(call: &Call, rules: &Rules) -> io::Result<(Runner, Option<Vec<u8>>)> {
    let is_typed = is_terminal(0);
    if is_typed {
        eprintln!("type the input; Ctrl-D ends it");
    }
    let reads_stdin = rules.files.input.is_none() && rules.interactor.is_none();
    Ok(match (!is_typed || !reads_stdin).then(|| input::read(reads_stdin)).transpose()? {
        None => (call.start_runner()?, None),
        Some(Input::Whole(input)) => (call.start_runner()?, Some(input)),
        Some(Input::Flowing(start)) => {
            let (runner, pipe) = Runner::start_with_pipe(&call.request.scratch, &call.judge)?;
            input::feed(start, pipe);
            (runner, None)
        }
    })
}

/// The input is the interactor's, and the dialogue is the output.
fn converse(judge: &Judge, build: &BuildRequest, test: Test) -> io::Result<bool> {
    let judged = judge.judge(test, Transcript::Always)?;
    io::stdout().write_all(indented(&judged.transcript.unwrap_or_default(), 0).as_bytes())?;
    eprint!("{}", indented(&judged.outcome.stderr, 0));
    let mut fault = Some(judged.ruling).filter(|ruling| ruling.verdict != Verdict::Accepted);
    if fault.is_none() {
        fault = judge.doubt(test)?.map(|doubt| Verdict::Bad.because(doubt.reason()));
    }
    eprintln!("{}", last_line(build, &judged.outcome, fault.as_ref(), ""));
    Ok(fault.is_none())
}

/// With no `input`, the attempt reads it as it comes.
fn run(attempt: &Attempt, build: &BuildRequest, input: Option<&[u8]>) -> io::Result<bool> {
    let (runner, files) = (attempt.runner, &attempt.rules.files);
    let mut bounds = Bounds { file_bytes: LARGEST_FILE_BYTES, ..attempt.bounds() };
    if input.is_none() {
        bounds.real_ms = NO_HURRY_MS;
    }
    let mut launch = Launch::new(attempt.program.command(attempt.limits), Some(bounds));
    launch.command.current_dir(runner.work());
    launch.shows_errors = true;
    if let Some(input) = input {
        launch.input = Some(runner.write("stdin", prepare_folder(runner, files, input)?)?);
    }
    // Unless someone is waiting for it, the output goes through a file. So a slow or closed pipe
    // is not taken for the attempt's fault.
    let is_live = input.is_none() || is_terminal(1);
    let output = runner.write("output", b"")?;
    launch.output = Some(output.clone()).filter(|_| !is_live);
    let run = runner.launch(&launch)?;
    if let Some(reason) = runner.disk_fault() {
        return Err(failure(reason));
    }

    let traces = Traces::of_last_run(runner, files);
    let answer = runner.write("answer", traces.answer.as_deref().unwrap_or_default())?;
    let mut is_line_open = !run.stderr.is_empty() && !run.stderr.ends_with('\n');
    for file in [&output, &answer] {
        is_line_open |= print_file(file)?;
    }
    let (outcome, fault) = attempt.fault_of(run, Vec::new(), input)?;
    let fault = fault.or_else(|| traces.missing_answer(files));
    let hint = match (&files.output, traces.likeliest_answer()) {
        (None, Some(file)) => format!("; it wrote the file {file}: see --files"),
        _ => traces.hint(files, false),
    };
    // An answer of 4 and a time of 1 ms must not read as 41 ms. Live output is not seen here.
    if is_line_open || is_live {
        eprintln!();
    }
    eprintln!("{}", last_line(build, &outcome, fault.as_ref(), &hint));
    Ok(fault.is_none())
}

/// Returns whether the file's last line lacks its end.
fn print_file(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let length = io::copy(&mut file, &mut io::stdout())?;
    io::stdout().flush()?;
    let mut last = [b'\n'];
    file.read_at(&mut last, length.saturating_sub(1))?;
    Ok(last != *b"\n")
}

fn last_line(
    build: &BuildRequest,
    outcome: &Outcome,
    fault: Option<&Ruling>,
    hint: &str,
) -> String {
    let tenths = outcome.peak_kib * 10 / 1024;
    let usage = format!("{} ms, {}.{} MiB", outcome.cpu_time.as_millis(), tenths / 10, tenths % 10);
    match (fault, build.debug_advice()) {
        (None, _) => format!("{usage}{hint}"),
        (Some(ruling), Some(advice)) if ruling.verdict == Verdict::Crashed => {
            format!("{ruling} ({usage}){hint}; {advice}")
        }
        (Some(ruling), _) => format!("{ruling} ({usage}){hint}"),
    }
}
