//! The engine of bench.sh: checks answers, and times the submission, the textbook and the floor.

use crate::timing::{in_turns, median, Timed};
use judge::base::limits::{Limits, BENCH_ROOM, TEXTBOOK_CAP, TEXTBOOK_TIME_PER_SET};
use judge::commands::call::Call;
use judge::commands::ladder::floor;
use judge::exec::outcome::{Ending, Outcome};
use judge::exec::program::Program;
use judge::model::verdict::Verdict;
use judge::ruling::attempt::Attempt;
use judge::ruling::crash::fault_of_run;
use judge::ruling::judge::{Judge, Test};
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// On a single input, each program is timed for this long, within these numbers of rounds.
const TIME_PER_INPUT: Duration = Duration::from_secs(1);
const ROUNDS: std::ops::RangeInclusive<usize> = 5..=301;

pub enum Target {
    /// At most this many times the floor.
    Floors(f64),
    /// At least this many times as fast as the textbook solution.
    Speedup(f64),
    Seconds(f64),
    Mib(f64),
    /// At least this percentage of a set's inputs within the judge's limits.
    PercentInLimits(f64),
}

pub struct Case {
    pub input: String,
    /// From an independent source. Without it, the textbook solution's answer is the reference.
    pub expected: Option<String>,
}

pub struct Workload {
    pub name: &'static str,
    /// For a format other than the default.
    pub argument: Option<&'static str>,
    /// One case is timed in many rounds; each case of a set is timed once.
    pub cases: Vec<Case>,
    pub targets: Vec<Target>,
}

impl Workload {
    pub fn single(name: &'static str, input: String, targets: Vec<Target>) -> Workload {
        Workload { name, argument: None, cases: vec![Case { input, expected: None }], targets }
    }
}

/// Prints a table row for each workload. Only a wrong answer fails: timings are noisy.
pub fn main(workloads: fn() -> Vec<Workload>) -> ! {
    judge::base::error::exit(print_rows(workloads))
}

fn print_rows(workloads: fn() -> Vec<Workload>) -> io::Result<bool> {
    let call = Call::of_this_tool()?;
    let target = call.target()?;
    let runner = call.start_runner()?;
    let mut all_right = true;
    for workload in &workloads() {
        eprintln!("measuring {}", workload.name);
        let in_format = target
            .in_each_format()
            .into_iter()
            .find(|other| workload.argument == Some(&other.format));
        let plan = call.plan(in_format.as_ref().unwrap_or(&target))?;
        let with_argument = |mut program: Program| {
            program.arguments = workload.argument.into_iter().map(String::from).collect();
            program
        };
        let judge = &plan.judge(&runner, with_argument(plan.attempts[0].built()?))?;
        let bench = Bench {
            judge,
            attempt: judge.attempt(&plan.rules),
            workload,
            textbook: plan
                .textbook
                .as_ref()
                .map(|build| build.built().map(with_argument))
                .transpose()?,
            floor: floor(&call.request).built()?,
        };
        let figures = bench.measure()?;
        writeln!(io::stdout(), "{}", figures.row(workload))?;
        all_right &= figures.wrong == 0;
    }
    Ok(all_right)
}

#[derive(Default)]
struct Figures {
    /// CPU times: one for each input.
    submission: Vec<Duration>,
    floor: Vec<Duration>,
    textbook: Vec<Duration>,
    peak_mib: f64,
    in_limits: usize,
    textbook_tried: usize,
    checked: usize,
    wrong: usize,
}

struct Bench<'a> {
    judge: &'a Judge<'a>,
    attempt: Attempt<'a>,
    workload: &'a Workload,
    textbook: Option<Program>,
    floor: Program,
}

impl Bench<'_> {
    fn measure(&self) -> io::Result<Figures> {
        let (cases, mut figures) = (&self.workload.cases, Figures::default());
        let (mut textbook_time, mut reported) = (Duration::ZERO, Instant::now());
        for (number, case) in (1..).zip(cases) {
            let input = case.input.as_bytes();
            let mut textbook = None;
            if let (Some(program), true) = (&self.textbook, textbook_time < TEXTBOOK_TIME_PER_SET) {
                let cap = if cases.len() == 1 { TEXTBOOK_CAP } else { self.attempt.limits };
                let outcome = self.run(program, input, Some(cap))?;
                textbook_time += outcome.cpu_time;
                figures.textbook_tried += 1;
                textbook = (outcome.ending == Ending::Finished).then_some(outcome);
            }
            let expected = case.expected.as_deref().map(str::as_bytes);
            let expected = expected.or(textbook.as_ref().map(|outcome| &outcome.stdout[..]));
            let outcome = self.check(input, expected, &mut figures)?;
            if cases.len() == 1 && outcome.ending == Ending::Finished {
                self.time_in_rounds(input, textbook.is_some(), &mut figures)?;
            } else {
                figures.submission.push(outcome.cpu_time);
                figures.textbook.extend(textbook.map(|outcome| outcome.cpu_time));
                figures.floor.push(self.run(&self.floor, input, None)?.cpu_time);
            }
            if cases.len() > 1 && reported.elapsed() > Duration::from_secs(5) {
                eprintln!("  {number} of {} inputs", cases.len());
                reported = Instant::now();
            }
        }
        Ok(figures)
    }

    fn run(&self, program: &Program, input: &[u8], limits: Option<Limits>) -> io::Result<Outcome> {
        Ok(self.attempt.run_trusted(program, input, limits)?.0)
    }

    /// Runs the submission once, with room to pass the judge's limits, and checks its answer.
    fn check(
        &self,
        input: &[u8],
        expected: Option<&[u8]>,
        figures: &mut Figures,
    ) -> io::Result<Outcome> {
        let limits = self.attempt.limits;
        let outcome = self.run(self.attempt.program, input, Some(BENCH_ROOM))?;
        figures.peak_mib = figures.peak_mib.max(outcome.peak_kib as f64 / 1024.0);
        figures.in_limits += usize::from(
            outcome.ending == Ending::Finished
                && outcome.cpu_time <= limits.time
                && outcome.peak_kib <= limits.memory_mib * 1024,
        );
        figures.checked += usize::from(expected.is_some());
        let ruling = match (fault_of_run(&outcome, BENCH_ROOM), expected) {
            (None, Some(expected)) => Some(
                self.judge
                    .compare(Test::new(self.attempt.rules, input, expected), &outcome.stdout)?,
            ),
            (fault, _) => fault,
        };
        if let Some(ruling) = ruling.filter(|ruling| ruling.verdict != Verdict::Accepted) {
            eprintln!("{}: {ruling}", self.workload.name);
            figures.wrong += 1;
        }
        Ok(outcome)
    }

    fn time_in_rounds(
        &self,
        input: &[u8],
        with_textbook: bool,
        figures: &mut Figures,
    ) -> io::Result<()> {
        let programs = [self.attempt.program, &self.floor]
            .into_iter()
            .chain(self.textbook.iter().filter(|_| with_textbook));
        let timed: Vec<Timed> = programs
            .map(|program| Box::new(move || Ok(self.run(program, input, None)?.cpu_time)) as Timed)
            .collect();
        let medians = in_turns(&timed, ROUNDS, TIME_PER_INPUT)?;
        figures.submission.push(medians[0]);
        figures.floor.push(medians[1]);
        figures.textbook.extend(medians.get(2));
        Ok(())
    }
}

fn median_seconds(times: &[Duration]) -> f64 {
    median(times).as_secs_f64()
}

fn duration(seconds: f64) -> String {
    match seconds * 1000.0 {
        ms if ms < 10.0 => format!("{ms:.2} ms"),
        ms if ms < 1000.0 => format!("{ms:.0} ms"),
        _ => format!("{seconds:.2} s"),
    }
}

impl Figures {
    fn row(&self, workload: &Workload) -> String {
        let (time, count) = (median_seconds(&self.submission), workload.cases.len());
        let (floors, speedup) =
            (time / median_seconds(&self.floor), median_seconds(&self.textbook) / time);
        let mut notes: Vec<String> = Vec::new();
        let textbook = if count > 1 {
            let slowest = self.submission.iter().map(Duration::as_secs_f64).fold(0.0, f64::max);
            notes.push(format!(
                "{} of {count} in limits, slowest {}",
                self.in_limits,
                duration(slowest)
            ));
            format!("{} of {} in limits", self.textbook.len(), self.textbook_tried)
        } else if self.textbook.is_empty() {
            String::from("over the cap")
        } else {
            format!("{} ({speedup:.1} ×)", duration(median_seconds(&self.textbook)))
        };
        if self.wrong > 0 {
            notes.push(format!("{} WRONG", self.wrong));
        } else if self.checked < count {
            notes.push(format!("{} of {count} answers checked", self.checked));
        }
        let verdict = |target: &Target| {
            let (text, met) = match *target {
                Target::Floors(most) => (format!("≤ {most} × floor"), floors <= most),
                Target::Speedup(least) => (format!("≥ {least} × textbook"), speedup >= least),
                Target::Seconds(most) => (format!("≤ {most} s"), time <= most),
                Target::Mib(most) => (format!("≤ {most} MiB"), self.peak_mib <= most),
                Target::PercentInLimits(least) => (
                    format!("{least}% in limits"),
                    self.in_limits as f64 * 100.0 >= least * count as f64,
                ),
            };
            format!("{text}: {}", if met { "met" } else { "MISSED" })
        };
        notes.extend(workload.targets.iter().map(verdict));
        format!(
            "| {:<18} | {:>8} | {floors:>7.2} | {:>8.1} | {textbook:<21} | {} |",
            workload.name,
            duration(time),
            self.peak_mib,
            notes.join("; ")
        )
    }
}
