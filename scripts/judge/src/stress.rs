//! The engine of stress.sh: compares a solution with a plain one, and shrinks what fails.

mod report;
mod request;
mod shrink;
mod source;

use crate::build::Program;
use crate::call::Call;
use crate::error::failure;
use crate::limits::{
    self, FEW_WORDS, LOOK_AT_MOST, LOOK_FOR, MOST_UNASKED, OUTPUT_LIMIT_BYTES, POLISH_FOR,
    SHRINK_FOR,
};
use crate::plan::terms::Comparison;
use crate::plan::Plan;
use crate::process::Ending;
use crate::ruling::court::Court;
use crate::ruling::crash::{self, fault_of_run};
use crate::ruling::referee::{Judged, Referee, Transcript};
use crate::ruling::validator::Opinion;
use crate::ruling::verdict::{Ruling, Verdict};
use crate::text::excerpt;
use report::Report;
use shrink::Answer;
use source::Source;
use std::collections::hash_map::DefaultHasher;
use std::collections::{HashMap, HashSet};
use std::hash::Hasher;
use std::io::{self, Write};
use std::time::{Duration, Instant};

pub use request::Request;
pub use source::Functions;

const REPORT_EVERY: Duration = Duration::from_secs(2);

/// The inputs come from a problem's own `functions`, or else from the plan's generator.
pub fn test(call: &Call, functions: Option<&dyn Functions>) -> io::Result<bool> {
    let plan = Plan::of_call(call)?;
    let request = Request::of(call, &plan)?;
    let source = match functions {
        Some(functions) => {
            functions.prepare(&plan.promises);
            Source::Functions(functions, &plan.run.format)
        }
        None => {
            Source::Program(plan.generator.as_ref().expect("stress.sh's plan has one").built()?)
        }
    };
    let oracle = plan.textbook.as_ref().map(|order| order.built()).transpose()?;
    let attempt = plan.attempts[0].built()?;
    let runner = call.start_runner()?;
    let court = Court::open(&plan, &runner, attempt)?;
    let report = Report::new(call, &plan, &request);
    report.begin()?;
    let referee = court.referee(&plan.rules);
    Session {
        referee,
        promises: &plan.promises,
        oracle,
        source,
        report,
        seed: request.seed,
        runs: request.runs,
    }
    .run()
}

fn fingerprint(input: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(input);
    hasher.finish()
}

struct Failure {
    input: Vec<u8>,
    expected: Vec<u8>,
    judged: Judged,
}

enum Trial {
    Passed {
        answer_is_empty: bool,
        /// Why the checker's word cannot be taken yet.
        doubt: Option<&'static str>,
    },
    /// Too hard for the plain solution.
    Skipped,
    Illegal(String),
    ValidatorFailed(String),
    OracleFailed(String),
    Failed(Box<Failure>),
}

struct Session<'a> {
    referee: Referee<'a>,
    promises: &'a [String],
    /// An interactive problem needs none.
    oracle: Option<Program>,
    source: Source<'a>,
    report: Report<'a>,
    seed: u64,
    runs: u64,
}

#[derive(Default)]
struct Tally {
    passed: u64,
    failed: u64,
    skipped: u64,
    unasked: u64,
    empty_answers: u64,
    distinct: HashSet<u64>,
    doubt: Option<&'static str>,
}

impl Session<'_> {
    fn run(&self) -> io::Result<bool> {
        let (mut tally, mut reported, mut unasked_in_a_row) = (Tally::default(), Instant::now(), 0);
        for number in 1.. {
            let run = tally.passed + tally.skipped + 1;
            let size = source::size(run + unasked_in_a_row, self.runs);
            let input = self.source.input(self.referee.helpers(), self.seed, number, size)?;
            match self.trial(&input)? {
                Trial::Passed { answer_is_empty, doubt } => {
                    tally.passed += 1;
                    tally.doubt = doubt;
                    tally.empty_answers += u64::from(answer_is_empty);
                }
                Trial::Skipped => tally.skipped += 1,
                Trial::OracleFailed(message) => return Err(failure(message)),
                Trial::ValidatorFailed(reason) => {
                    return Err(failure(format!(
                        "BAD: {reason}\ninput:\n{}",
                        excerpt(&input, 20, 4)
                    )))
                }
                Trial::Illegal(reason) => {
                    (tally.unasked, unasked_in_a_row) = (tally.unasked + 1, unasked_in_a_row + 1);
                    self.excuse(&input, &reason, unasked_in_a_row)?;
                    continue;
                }
                Trial::Failed(found) => {
                    tally.failed = 1;
                    eprintln!("input {run} fails ({})", found.judged.ruling);
                    // A program's sizes depend on the number of runs.
                    let runs = if let Source::Program(_) = self.source { self.runs } else { run };
                    let smallest = self.with_dialogue(self.smallest(*found, number, size)?)?;
                    self.report.failure(&smallest, &input, runs)?;
                    break;
                }
            }
            unasked_in_a_row = 0;
            tally.distinct.insert(fingerprint(&input));
            if run == self.runs {
                break;
            } else if reported.elapsed() > REPORT_EVERY {
                eprintln!("{run} of {} inputs, {} skipped", self.runs, tally.skipped);
                reported = Instant::now();
            }
        }
        if tally.distinct.len() == 1
            && tally.distinct.contains(&fingerprint(b""))
            && tally.failed == 0
        {
            return Err(failure(String::from("the generator printed nothing in any run")));
        }
        if let (Some(doubt), 0) = (self.doubt(&tally), tally.failed) {
            writeln!(io::stdout(), "BAD: {doubt}")?;
            (tally.passed, tally.failed) = (0, 1);
        }
        self.report.tally(&tally, matches!(self.source, Source::Program(_)))?;
        io::stdout().flush()?;
        Ok(tally.passed > 0 && tally.failed == 0)
    }

    /// Why the passes say nothing of the attempt, if that is so.
    fn doubt(&self, tally: &Tally) -> Option<String> {
        let is_mute = tally.passed > 0
            && tally.empty_answers == tally.passed
            && !self.referee.rules.has_judging_program();
        let mute = || format!("{} printed nothing for any input", self.report.oracle_name());
        tally.doubt.map(String::from).or_else(|| is_mute.then(mute))
    }

    fn validate(&self, input: &[u8], promises: &[String]) -> io::Result<Opinion> {
        self.referee.court.validate(self.referee.rules, input, promises)
    }

    /// A generated input may break a promise of the chosen judge, but not the problem's own rules.
    fn excuse(&self, input: &[u8], reason: &str, in_a_row: u64) -> io::Result<()> {
        let fault = match self.validate(input, &[])? {
            Opinion::Failed(reason) => reason,
            Opinion::Illegal(reason) => format!("the generator made an input that the validator rejects: {reason}"),
            Opinion::Legal if in_a_row < MOST_UNASKED => return Ok(()),
            Opinion::Legal => format!("the generator made {in_a_row} inputs in a row that this judge never asks: {reason}"),
        };
        Err(failure(format!("{fault}\ninput:\n{}", excerpt(input, 20, 4))))
    }

    fn trial(&self, input: &[u8]) -> io::Result<Trial> {
        match self.validate(input, self.promises)? {
            Opinion::Illegal(reason) => return Ok(Trial::Illegal(reason)),
            Opinion::Failed(reason) => return Ok(Trial::ValidatorFailed(reason)),
            Opinion::Legal => {}
        }
        let expected = match self.ask_oracle(input)? {
            Ok(answer) => answer,
            Err(trial) => return Ok(trial),
        };
        let doubt = self.referee.doubt(input, &expected)?;
        let mut judged = self.referee.judge(input, &expected, Transcript::Never)?;
        match judged.ruling.verdict {
            Verdict::Accepted => {
                return Ok(Trial::Passed { answer_is_empty: expected.is_empty(), doubt })
            }
            Verdict::WrongAnswer => {
                judged.ruling = self.fault_of_checker(input, &expected)?.unwrap_or(judged.ruling)
            }
            _ => {}
        }
        Ok(Trial::Failed(Box::new(Failure { input: input.into(), expected, judged })))
    }

    /// The plain solution's answer, or else how the trial ends without one.
    fn ask_oracle(&self, input: &[u8]) -> io::Result<Result<Vec<u8>, Trial>> {
        let oracle = match &self.oracle {
            Some(oracle) => oracle,
            None => return Ok(Ok(Vec::new())),
        };
        let name = self.report.oracle_name();
        let limits = limits::ORACLE.at_least(self.referee.limits);
        let (run, hint) = self.referee.consult(oracle, input, Some(limits))?;
        let fault = match fault_of_run(&run, limits) {
            _ if !hint.is_empty() => format!("{name} gave no answer{hint}"),
            _ if matches!(run.ending, Ending::OverTime | Ending::OverMemory) => {
                return Ok(Err(Trial::Skipped))
            }
            _ if run.stdout.len() as u64 >= OUTPUT_LIMIT_BYTES => format!(
                "BAD: the answer of {name} is over the output limit of {} MiB, on:\n{}",
                OUTPUT_LIMIT_BYTES >> 20,
                excerpt(input, 20, 4)
            ),
            Some(fault) => format!(
                "{name} crashed ({}) on{}\n{}{}",
                fault.reason,
                if input.is_empty() {
                    " an empty input; the generator printed nothing"
                } else {
                    ":"
                },
                excerpt(input, 20, 4),
                crash::standard_error(&run.stderr, 10, 4)
            ),
            None => return Ok(Ok(run.stdout)),
        };
        Ok(Err(Trial::OracleFailed(fault)))
    }

    /// A rejection says nothing of the attempt if the checker rejects the trusted answer too.
    fn fault_of_checker(&self, input: &[u8], expected: &[u8]) -> io::Result<Option<Ruling>> {
        let rules = self.referee.rules;
        if !matches!((&rules.comparison, &rules.interactor), (Comparison::Checker(_), None)) {
            return Ok(None);
        }
        let ruling = self.referee.compare(input, expected, expected)?;
        let reason = format!(
            "the checker rejects the answer of {} too; {}",
            self.report.oracle_name(),
            ruling.reason
        );
        Ok((ruling.verdict != Verdict::Accepted).then(|| Verdict::Bad.because(reason)))
    }

    /// An interactive failure is played once more, to be recorded.
    fn with_dialogue(&self, mut failure: Failure) -> io::Result<Failure> {
        if self.referee.rules.interactor.is_some() {
            let again =
                self.referee.judge(&failure.input, &failure.expected, Transcript::Always)?;
            if again.ruling.verdict == failure.judged.ruling.verdict {
                failure.judged = again;
            }
        }
        Ok(failure)
    }

    /// The failure came from the generator's input of this number and size.
    fn smallest(&self, mut failure: Failure, number: u64, size: u64) -> io::Result<Failure> {
        if failure.judged.ruling.verdict == Verdict::Bad {
            return Ok(failure);
        }
        let (mut best, mut deadline) = (failure.input.clone(), Instant::now() + SHRINK_FOR);
        // An input that has failed once is not taken again, so a shrinker cannot go in circles.
        let mut known = HashMap::from([(fingerprint(&best), Answer::Passes)]);
        let mut ask = |candidate: &[u8]| -> io::Result<Answer> {
            let print = fingerprint(candidate);
            if Instant::now() > deadline {
                return Err(io::ErrorKind::WouldBlock.into());
            } else if let Some(&answer) = known.get(&print) {
                return Ok(answer);
            }
            let answer = match self.trial(candidate)? {
                Trial::Failed(smaller) if smaller.judged.ruling.verdict != Verdict::Bad => {
                    let words =
                        candidate.split(u8::is_ascii_whitespace).take(FEW_WORDS + 1).count();
                    if words <= FEW_WORDS && matches!(self.source, Source::Program(_)) {
                        deadline = deadline.min(Instant::now() + POLISH_FOR);
                    }
                    failure = *smaller;
                    known.insert(print, Answer::Passes);
                    return Ok(Answer::Fails);
                }
                // A mangled input can put a huge number where the validator expects a count.
                Trial::Illegal(_) | Trial::ValidatorFailed(_) => Answer::Illegal,
                _ => Answer::Passes,
            };
            known.insert(print, answer);
            Ok(answer)
        };
        let result = match &self.source {
            Source::Functions(functions, format) => {
                shrink::by_function(best, &|input| functions.shrink(input, format), &mut ask)
            }
            Source::Program(_) => self
                .look_for_shorter(&mut best, number, size, &mut ask)
                .and_then(|()| match self.referee.court.has_validator() {
                    true => shrink::by_structure(&best, &mut ask),
                    false => Ok(()),
                }),
        };
        match result {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                eprintln!("shrinking is out of time; a smaller input may fail too")
            }
            other => other?,
        }
        Ok(failure)
    }

    /// Tries further seeds, at sizes up to the one that failed.
    fn look_for_shorter(
        &self,
        best: &mut Vec<u8>,
        number: u64,
        size: u64,
        ask: shrink::Ask,
    ) -> io::Result<()> {
        // A validator lets the shrinker do better, so it gets most of the time.
        let most =
            if self.referee.court.has_validator() { LOOK_AT_MOST / 20 } else { LOOK_AT_MOST };
        let began = Instant::now();
        for extra in (1..=most).take_while(|_| began.elapsed() < LOOK_FOR) {
            let size = size * (extra % 8 + 1) / 8;
            // The failure that is in hand matters more than a fault of the generator.
            if let Ok(input) =
                self.source.input(self.referee.helpers(), self.seed, number + extra, size)
            {
                if input.len() < best.len() && ask(&input)? == Answer::Fails {
                    *best = input;
                }
            }
        }
        Ok(())
    }
}
