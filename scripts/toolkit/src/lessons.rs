//! The table of a problem's lessons, for lessons.sh: what each idea buys, in states, time and memory.
//!
//! A problem's `examples/lessons.rs` describes its `Ladder` and calls `main`. A lesson prints its
//! count of states as the first word on standard error. The textbook solution and the submission
//! print only their answers, so the ladder has a function that counts for each of them.

use crate::chart::grouped;
use crate::timing::{in_turns, Timed};
use judge::base::limits::{Bounds, Limits, LESSON};
use judge::commands::call::Call;
use judge::commands::ladder;
use judge::exec::build_request::BuildRequest;
use judge::exec::outcome::{Ending, Outcome};
use judge::exec::program::Program;
use judge::exec::runner::Runner;
use std::io;
use std::time::Duration;

/// A program is timed this often on an input, or until its runs there add up to `TIME_FOR_A_CELL`.
const ROUNDS: usize = 51;
const TIME_FOR_A_CELL: Duration = Duration::from_secs(3);

/// Searches an input's text in this process, and returns the number of states.
pub type CountStates = fn(&str) -> usize;

/// The programs that lead up to a submission, and the inputs on which to compare them.
pub struct Ladder {
    /// The word for a state in the table's heading, such as `boards`.
    pub states_are_called: &'static str,
    pub inputs: Vec<Input>,
    /// The argument that every program gets, if the lessons do not use the default format.
    pub format: Option<&'static str>,
    /// `None` leaves the textbook solution out, for a ladder that does not start from it.
    pub textbook_states: Option<CountStates>,
    pub submission_states: CountStates,
}

pub struct Input {
    /// Heads the input's columns.
    pub name: &'static str,
    pub text: String,
    /// The known answer. White space at its end does not matter.
    pub answer: String,
}

/// Prints the table.
pub fn main(ladder: &Ladder) -> ! {
    judge::base::error::exit(table(ladder).map(|table| print!("{table}")).map(|()| true))
}

/// The states that a page's table shows for each input, as printed there, so that a test can keep
/// the page true. `label` is the row's first cell, such as `the submission`.
pub fn states_shown<'a>(page: &'a str, label: &str) -> Vec<&'a str> {
    let opening = format!("| {label} | ");
    let row = page.lines().find_map(|line| line.strip_prefix(opening.as_str()));
    row.map_or(Vec::new(), |cells| cells.split(" | ").step_by(3).collect())
}

enum Role {
    /// Shows what it costs to start any process.
    Empty,
    Textbook(CountStates),
    Lesson,
    Submission(CountStates),
}

struct Row {
    label: String,
    role: Role,
}

impl Row {
    fn new(ladder: &Ladder, build: &BuildRequest) -> Option<Row> {
        let (label, role) = match build.source.path.file_name()?.to_str()? {
            "floor.rs" => (String::from("an empty program"), Role::Empty),
            "textbook.rs" => {
                (String::from("the textbook solution"), Role::Textbook(ladder.textbook_states?))
            }
            "main.rs" => {
                (String::from("the submission"), Role::Submission(ladder.submission_states))
            }
            lesson => (format!("`{lesson}`"), Role::Lesson),
        };
        Some(Row { label, role })
    }

    /// A step of the ladder may run out of time or memory, but nothing may give a wrong answer.
    fn check(&self, input: &Input, outcome: &Outcome) -> io::Result<()> {
        let answer = String::from_utf8_lossy(&outcome.stdout);
        match (&self.role, outcome.ending) {
            (Role::Empty, _) => Ok(()),
            (Role::Textbook(_) | Role::Lesson, Ending::OverTime | Ending::OverMemory) => Ok(()),
            (_, Ending::Finished) if answer.trim_end() == input.answer.trim_end() => Ok(()),
            _ => Err(self.fault("does not give the known answer", input)),
        }
    }

    fn states(&self, input: &Input, outcome: &Outcome) -> io::Result<usize> {
        match self.role {
            Role::Empty => Ok(0),
            Role::Textbook(count) | Role::Submission(count) => Ok(count(&input.text)),
            Role::Lesson => {
                let first_word = outcome.stderr.split_whitespace().next().unwrap_or("");
                first_word.parse().map_err(|_| self.fault("prints no count of states", input))
            }
        }
    }

    fn fault(&self, what: &str, input: &Input) -> io::Error {
        let message = format!("{} {what} on the input {:?}", self.label, input.name);
        io::Error::new(io::ErrorKind::Other, message)
    }
}

/// The runs of one program on one input.
struct Runs {
    /// The first run, which has limits and so gives the peak memory.
    checked: Outcome,
    median: Duration,
}

fn table(ladder: &Ladder) -> io::Result<String> {
    let call = Call::of_this_tool()?;
    let mut rows = Vec::new();
    for mut build in ladder::steps(&call.request, &call.target()?.problem) {
        build.arguments.extend(ladder.format.map(String::from));
        if let Some(row) = Row::new(ladder, &build) {
            rows.push((row, build.built()?));
        }
    }
    let runner = call.start_runner()?;
    let mut runs_by_input = Vec::new();
    for input in &ladder.inputs {
        runs_by_input.push(measure(&runner, &rows, input)?);
    }

    let mut text = String::from("| Program |");
    for input in &ladder.inputs {
        text += &format!(" {}: {} | ms | MiB |", input.name, ladder.states_are_called);
    }
    text += &format!("\n| --- |{}\n", " ---: |".repeat(3 * ladder.inputs.len()));
    for (position, (row, _)) in rows.iter().enumerate() {
        text += &format!("| {} |", row.label);
        for (input, runs) in ladder.inputs.iter().zip(&runs_by_input) {
            text += &format!(" {} |", cells(row, input, &runs[position])?);
        }
        text += "\n";
    }
    Ok(text)
}

fn measure(runner: &Runner, rows: &[(Row, Program)], input: &Input) -> io::Result<Vec<Runs>> {
    let run = |program: &Program, limits: Option<Limits>| -> io::Result<Outcome> {
        let run = runner.measure(
            program.command(LESSON),
            input.text.as_bytes(),
            limits.map(Bounds::of),
        )?;
        Ok(run.outcome(limits, runner.stdout()?))
    };
    let mut first_runs = Vec::new();
    let mut timed: Vec<Timed> = Vec::new();
    for (row, program) in rows {
        let checked = run(program, Some(LESSON))?;
        row.check(input, &checked)?;
        timed.push(match checked.ending {
            Ending::Finished => Box::new(|| Ok(run(program, None)?.cpu_time)),
            _ => Box::new(|| Ok(LESSON.time)),
        });
        first_runs.push(checked);
    }
    let medians = in_turns(&timed, 1..=ROUNDS, TIME_FOR_A_CELL)?;
    Ok(first_runs
        .into_iter()
        .zip(medians)
        .map(|(checked, median)| Runs { checked, median })
        .collect())
}

/// The states, the median time and the peak memory.
fn cells(row: &Row, input: &Input, runs: &Runs) -> io::Result<String> {
    if runs.checked.ending == Ending::OverMemory {
        return Ok(format!("– | – | over {}", grouped(LESSON.memory_mib as usize)));
    }
    if runs.checked.ending != Ending::Finished {
        return Ok(format!("– | over {} | –", grouped(LESSON.time.as_millis() as usize)));
    }
    let states = grouped(row.states(input, &runs.checked)?);
    let ms = runs.median.as_secs_f64() * 1000.0;
    let mib = runs.checked.peak_kib as f64 / 1024.0;
    // Runs differ by more than any further digit would show.
    let time = if ms < 10.0 { format!("{ms:.1}") } else { grouped(ms.round() as usize) };
    Ok(format!("{states} | {time} | {mib:.0}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(role: Role) -> Row {
        Row { label: String::from("`1-bfs.rs`"), role }
    }

    fn input() -> Input {
        Input { name: "Small", text: String::from("abc"), answer: String::from("7") }
    }

    fn runs(ending: Ending, stdout: &str, stderr: &str) -> Runs {
        let checked = Outcome {
            ending,
            cpu_time: Duration::ZERO,
            peak_kib: 3 * 1024,
            stdout: stdout.into(),
            stderr: stderr.into(),
        };
        Runs { checked, median: Duration::from_millis(4) }
    }

    #[test]
    fn only_a_step_may_pass_the_limits_and_nothing_may_be_wrong() {
        let accepts = |role, ending, stdout| {
            row(role).check(&input(), &runs(ending, stdout, "").checked).is_ok()
        };
        assert!(accepts(Role::Lesson, Ending::Finished, "7\n"));
        assert!(!accepts(Role::Lesson, Ending::Finished, "8\n"));
        assert!(accepts(Role::Lesson, Ending::OverTime, ""));
        assert!(!accepts(Role::Submission(str::len), Ending::OverTime, "7\n"));
    }

    #[test]
    fn cells_hold_the_count_and_the_median_or_the_limit_passed() {
        let shown =
            |role, ending, stderr| cells(&row(role), &input(), &runs(ending, "7\n", stderr)).ok();
        assert_eq!(shown(Role::Lesson, Ending::Finished, "1234 seen").unwrap(), "1,234 | 4.0 | 3");
        assert_eq!(shown(Role::Textbook(str::len), Ending::Finished, "").unwrap(), "3 | 4.0 | 3");
        assert_eq!(shown(Role::Lesson, Ending::OverTime, "").unwrap(), "– | over 10,000 | –");
        assert_eq!(shown(Role::Lesson, Ending::OverMemory, "").unwrap(), "– | – | over 1,024");
        assert_eq!(shown(Role::Lesson, Ending::Finished, "seen 1234"), None);
    }

    #[test]
    fn states_are_read_back_from_a_page() {
        let page = "| a | 1 | 0.5 | 2 | 9 | 0.5 | 2 |\n| b | 1,234 | 4.0 | 3 | – | – | over 1 |\n";
        assert_eq!(states_shown(page, "b"), ["1,234", "–"]);
        assert!(states_shown(page, "c").is_empty());
    }
}
