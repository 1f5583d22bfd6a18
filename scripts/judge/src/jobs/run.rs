//! The job of run.sh: runs an attempt once, in the user's sight, with no expected answer.

mod input;

use crate::build::Order;
use crate::call::Call;
use crate::error::failure;
use crate::limits::{Bounds, LARGEST_FILE_BYTES};
use crate::plan::Plan;
use crate::process::{self, Launch, Outcome, Runner};
use crate::ruling::court::Court;
use crate::ruling::files::{prepare_folder, Traces};
use crate::ruling::referee::{Referee, Transcript};
use crate::ruling::verdict::{Ruling, Verdict};
use crate::text::{indented, printable};
use input::Input;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;

/// A person or a program may take any time over the next line, so then only CPU time is bounded.
const NO_HURRY_MS: u64 = u32::MAX as u64;

pub fn run_once(call: &Call) -> io::Result<bool> {
    let plan = Plan::of_call(call)?;
    let order = &plan.attempts[0];
    let attempt = order.built()?;
    for note in plan.notes.iter().chain(&order.notes()) {
        eprintln!("note: {}", printable(note.as_bytes()));
    }
    let is_typed = process::is_terminal(0);
    if is_typed {
        eprintln!("type the input; Ctrl-D ends it");
    }
    let reads_stdin = plan.rules.files.input.is_none() && plan.rules.interactor.is_none();
    let (runner, whole) =
        match (!is_typed || !reads_stdin).then(|| input::read(reads_stdin)).transpose()? {
            None => (call.start_runner()?, None),
            Some(Input::Whole(input)) => (call.start_runner()?, Some(input)),
            Some(Input::Flowing(start)) => {
                let (runner, pipe) = Runner::start_with_pipe(&call.scratch, &call.judge)?;
                input::feed(start, pipe);
                (runner, None)
            }
        };
    let court = Court::open(&plan, &runner, attempt)?;
    let referee = court.referee(&plan.rules);
    match (&plan.rules.interactor, whole) {
        (Some(_), Some(input)) => converse(&referee, order, &input),
        (_, input) => run(&referee, order, input.as_deref()),
    }
}

/// The input is the interactor's, and the dialogue is the output.
fn converse(referee: &Referee, order: &Order, input: &[u8]) -> io::Result<bool> {
    let judged = referee.judge(input, b"", Transcript::Always)?;
    io::stdout().write_all(indented(&judged.transcript.unwrap_or_default(), 0).as_bytes())?;
    eprint!("{}", indented(&judged.outcome.stderr, 0));
    let mut fault = Some(judged.ruling).filter(|ruling| ruling.verdict != Verdict::Accepted);
    if fault.is_none() {
        fault = referee.doubt(input, b"")?.map(|doubt| Verdict::Bad.because(doubt));
    }
    eprintln!("{}", last_line(order, &judged.outcome, fault.as_ref(), ""));
    Ok(fault.is_none())
}

/// With no `input`, the attempt reads it as it comes.
fn run(referee: &Referee, order: &Order, input: Option<&[u8]>) -> io::Result<bool> {
    let (runner, files) = (referee.court.runner, &referee.rules.files);
    let mut bounds = Bounds { file_bytes: LARGEST_FILE_BYTES, ..referee.bounds() };
    if input.is_none() {
        bounds.real_ms = NO_HURRY_MS;
    }
    let mut launch = Launch::new(referee.court.attempt.command(referee.limits), Some(bounds));
    launch.command.current_dir(runner.work());
    launch.shows_errors = true;
    if let Some(input) = input {
        launch.input = Some(runner.write("stdin", prepare_folder(runner, files, input)?)?);
    }
    // Unless someone is waiting for it, the output goes through a file. So a slow or closed pipe
    // is not taken for the attempt's fault.
    let is_live = input.is_none() || process::is_terminal(1);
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
    let (outcome, fault) = referee.fault_of(run, Vec::new(), input)?;
    let fault = fault.or_else(|| traces.missing_answer(files));
    let hint = match (&files.output, traces.likeliest_answer()) {
        (None, Some(file)) => format!("; it wrote the file {file}: see --files"),
        _ => traces.hint(files, false),
    };
    // An answer of 4 and a time of 1 ms must not read as 41 ms. Live output is not seen here.
    if is_line_open || is_live {
        eprintln!();
    }
    eprintln!("{}", last_line(order, &outcome, fault.as_ref(), &hint));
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

fn last_line(order: &Order, outcome: &Outcome, fault: Option<&Ruling>, hint: &str) -> String {
    let tenths = outcome.peak_kib * 10 / 1024;
    let usage = format!("{} ms, {}.{} MiB", outcome.cpu_time.as_millis(), tenths / 10, tenths % 10);
    match (fault, order.debug_advice()) {
        (None, _) => format!("{usage}{hint}"),
        (Some(ruling), Some(advice)) if ruling.verdict == Verdict::Crashed => {
            format!("{ruling} ({usage}){hint}; {advice}")
        }
        (Some(ruling), _) => format!("{ruling} ({usage}){hint}"),
    }
}
