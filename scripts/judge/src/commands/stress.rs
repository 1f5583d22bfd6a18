//! The engine of stress.sh: compares a solution with a plain one, and shrinks what fails.

pub mod inputs;
pub mod options;

mod report;
mod save;
mod shrink;
mod tally;

use super::call::Call;
use crate::base::error::failure;
use crate::base::limits::{
    self, FEW_WORDS, LOOK_AT_MOST, LOOK_FOR, MOST_UNASKED, MOST_WITH_ONE_ANSWER, OUTPUT_MIB,
    POLISH_FOR, SHRINK_FOR,
};
use crate::base::text::{checksum, excerpt};
use crate::exec::build_request::BuildRequest;
use crate::exec::outcome::Ending;
use crate::exec::program::Program;
use crate::model::verdict::{Ruling, Verdict};
use crate::ruling::attempt::{Attempt, Judged};
use crate::ruling::crash::{self, fault_of_run};
use crate::ruling::judge::{Doubt, Judge, Test, Transcript};
use crate::ruling::validator::{self, Opinion};
use inputs::{Functions, Inputs};
use options::StressOptions;
use report::Report;
use shrink::Answer;
use std::collections::HashMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};
use tally::Failure;
use tally::Tally;

const REPORT_EVERY: Duration = Duration::from_secs(2);

/// The inputs come from a problem's own `functions`, or else from the plan's generator.
pub fn test(call: &Call, functions: Option<&dyn Functions>) -> io::Result<bool> {
    let plan = call.plan(&call.target()?)?;
    let options = StressOptions::of(call, &plan)?;
    let inputs = match functions {
        Some(functions) => {
            functions.prepare(&plan.promises);
            Inputs::Functions(functions, &plan.target.format)
        }
        None => {
            Inputs::Program(plan.generator.as_ref().expect("stress.sh's plan has one").built()?)
        }
    };
    let oracle = plan.textbook.as_ref().map(BuildRequest::built).transpose()?;
    let validator = plan.validator.as_ref().map(BuildRequest::built).transpose()?;
    let program = plan.attempts[0].built()?;
    let runner = call.start_runner()?;
    let judge = &plan.judge(&runner, program)?;
    let report = Report::new(call, &plan, &options);
    report.begin()?;
    Session {
        judge,
        attempt: judge.attempt(&plan.rules),
        validator,
        promises: &plan.promises,
        oracle,
        inputs,
        report,
        seed: options.seed,
        runs: options.runs,
    }
    .run()
}

enum Trial {
    Passed {
        /// A checksum of the right one.
        answer: u64,
        /// Why the checker's word cannot be taken yet.
        doubt: Option<String>,
    },
    /// Too hard for the plain solution.
    Skipped,
    Illegal(String),
    /// The validator or the checker.
    HelperFailed(String),
    OracleFailed(String),
    Failed(Box<Failure>),
}

struct Session<'a> {
    judge: &'a Judge<'a>,
    attempt: Attempt<'a>,
    validator: Option<Program>,
    promises: &'a [String],
    /// An interactive problem needs none.
    oracle: Option<Program>,
    inputs: Inputs<'a>,
    report: Report<'a>,
    seed: u64,
    runs: u64,
}

impl Session<'_> {
    fn run(&self) -> io::Result<bool> {
        let (mut tally, mut reported, mut unasked_in_a_row) = (Tally::default(), Instant::now(), 0);
        for number in 1.. {
            let run = tally.passed + tally.skipped + 1;
            let size = inputs::size(run + unasked_in_a_row, self.runs);
            let input = self.inputs.input(self.attempt.helpers(), self.seed, number, size)?;
            match self.trial(&input)? {
                Trial::Passed { answer, doubt } => {
                    tally.passed += 1;
                    tally.doubt = doubt;
                    tally.answers.insert(answer);
                }
                Trial::Skipped => tally.skipped += 1,
                Trial::OracleFailed(message) => return Err(failure(message)),
                Trial::HelperFailed(reason) => {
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
                    let runs = if let Inputs::Program(_) = self.inputs { self.runs } else { run };
                    let smallest = self.with_dialogue(self.smallest(*found, number, size)?)?;
                    self.report.failure(&smallest, &input, runs)?;
                    break;
                }
            }
            unasked_in_a_row = 0;
            tally.distinct.insert(checksum(&input));
            if run == self.runs {
                break;
            } else if reported.elapsed() > REPORT_EVERY {
                eprintln!("{run} of {} inputs, {} skipped", self.runs, tally.skipped);
                reported = Instant::now();
            }
        }
        if tally.distinct.len() == 1 && tally.distinct.contains(&checksum(b"")) && tally.failed == 0
        {
            return Err(failure(String::from("the generator printed nothing in any run")));
        }
        if let (Some(doubt), 0) =
            (self.report.obstacle().or_else(|| self.doubt(&tally)), tally.failed)
        {
            writeln!(io::stdout(), "BAD: {doubt}")?;
            (tally.passed, tally.failed) = (0, 1);
        }
        self.report.tally(&tally, matches!(self.inputs, Inputs::Program(_)))?;
        io::stdout().flush()?;
        Ok(tally.passed > 0 && tally.failed == 0)
    }

    /// Why the passes say nothing of the attempt, if that is so.
    fn doubt(&self, tally: &Tally) -> Option<String> {
        let name = self.report.oracle_name();
        let has_one_answer = tally.answers.len() == 1 && self.attempt.rules.interactor.is_none();
        if tally.passed > 0 && tally.skipped > tally.passed {
            Some(format!(
                "most inputs were too hard for {name}, so the attempt was not compared on them"
            ))
        } else if tally.doubt.is_some() {
            tally.doubt.clone()
        } else if has_one_answer && tally.answers.contains(&checksum(b"")) {
            Some(format!("{name} printed nothing for any input"))
        } else if has_one_answer && tally.passed >= MOST_WITH_ONE_ANSWER {
            Some(format!(
                "{name} gave one answer to all inputs; see that it reads its standard input, and \
                that the generator is seeded from its argument, and prints inputs whose answers differ"
            ))
        } else {
            None
        }
    }

    fn validate(&self, input: &[u8], promises: &[String]) -> io::Result<Opinion> {
        validator::ask(self.validator.as_ref(), self.attempt.helpers(), input, promises)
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
            Opinion::Failed(reason) => return Ok(Trial::HelperFailed(reason)),
            Opinion::Legal => {}
        }
        let expected = match self.ask_oracle(input)? {
            Ok(answer) => answer,
            Err(Trial::Skipped) => return self.trial_without_answer(input),
            Err(trial) => return Ok(trial),
        };
        let test = Test::new(self.attempt.rules, input, &expected);
        let doubt = match self.judge.doubt(test)? {
            Some(Doubt::Overruns(reason)) => return Ok(Trial::HelperFailed(reason)),
            doubt => doubt.map(|doubt| doubt.reason().into()),
        };
        let mut judged = self.judge.judge(test, Transcript::Never)?;
        match judged.ruling.verdict {
            Verdict::Accepted => return Ok(Trial::Passed { answer: checksum(&expected), doubt }),
            Verdict::WrongAnswer => {
                judged.ruling = self.fault_of_checker(test)?.unwrap_or(judged.ruling)
            }
            _ => {}
        }
        Ok(Trial::Failed(Box::new(Failure {
            input: input.into(),
            expected: Some(expected),
            judged,
        })))
    }

    /// A crash is wrong whatever the answer is. To be slow where the plain solution is, may not be.
    fn trial_without_answer(&self, input: &[u8]) -> io::Result<Trial> {
        Ok(match self.attempt.run(input, b"")? {
            (outcome, Some(ruling), _) if ruling.verdict == Verdict::Crashed => {
                let judged = Judged { outcome, ruling, transcript: None };
                Trial::Failed(Box::new(Failure { input: input.into(), expected: None, judged }))
            }
            _ => Trial::Skipped,
        })
    }

    /// The plain solution's answer, or else how the trial ends without one.
    fn ask_oracle(&self, input: &[u8]) -> io::Result<Result<Vec<u8>, Trial>> {
        let oracle = match &self.oracle {
            Some(oracle) => oracle,
            None => return Ok(Ok(Vec::new())),
        };
        let name = self.report.oracle_name();
        let limits = limits::ORACLE.at_least(self.attempt.limits);
        let (run, hint) = self.attempt.run_trusted(oracle, input, Some(limits))?;
        let fault = match fault_of_run(&run, limits) {
            _ if !hint.is_empty() => format!("{name} gave no answer{hint}"),
            _ if matches!(run.ending, Ending::OverTime | Ending::OverMemory) => {
                return Ok(Err(Trial::Skipped))
            }
            _ if run.stdout.len() as u64 >= OUTPUT_MIB << 20 => format!(
                "BAD: the answer of {name} is over the output limit of {} MiB, on:\n{}",
                OUTPUT_MIB,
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
    fn fault_of_checker(&self, test: Test) -> io::Result<Option<Ruling>> {
        if test.rules.checker().is_none() || test.rules.interactor.is_some() {
            return Ok(None);
        }
        let ruling = self.judge.compare(test, test.expected)?;
        let reason = format!(
            "the checker rejects the answer of {} too; {}",
            self.report.oracle_name(),
            ruling.reason
        );
        Ok((ruling.verdict != Verdict::Accepted).then(|| Verdict::Bad.because(reason)))
    }

    /// An interactive failure is played once more, to be recorded.
    fn with_dialogue(&self, mut failure: Failure) -> io::Result<Failure> {
        if self.attempt.rules.interactor.is_some() {
            let again = self
                .judge
                .judge(Test::new(self.attempt.rules, &failure.input, b""), Transcript::Always)?;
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
        let mut known = HashMap::from([(checksum(&best), Answer::Passes)]);
        let mut ask = |candidate: &[u8]| -> io::Result<Answer> {
            let sum = checksum(candidate);
            if Instant::now() > deadline {
                return Err(io::ErrorKind::WouldBlock.into());
            } else if let Some(&answer) = known.get(&sum) {
                return Ok(answer);
            }
            let answer = match self.trial(candidate)? {
                Trial::Failed(smaller) if smaller.judged.ruling.verdict != Verdict::Bad => {
                    let words =
                        candidate.split(u8::is_ascii_whitespace).take(FEW_WORDS + 1).count();
                    if words <= FEW_WORDS && matches!(self.inputs, Inputs::Program(_)) {
                        deadline = deadline.min(Instant::now() + POLISH_FOR);
                    }
                    failure = *smaller;
                    known.insert(sum, Answer::Passes);
                    return Ok(Answer::Fails);
                }
                // A mangled input can put a huge number where the validator expects a count.
                Trial::Illegal(_) | Trial::HelperFailed(_) => Answer::Illegal,
                _ => Answer::Passes,
            };
            known.insert(sum, answer);
            Ok(answer)
        };
        let result = match &self.inputs {
            Inputs::Functions(functions, format) => {
                shrink::by_function(best, &|input| functions.shrink(input, format), &mut ask)
            }
            Inputs::Program(_) => self
                .look_for_shorter(&mut best, number, size, &mut ask)
                .and_then(|()| match self.validator.is_some() {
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
        let most = if self.validator.is_some() { LOOK_AT_MOST / 20 } else { LOOK_AT_MOST };
        let began = Instant::now();
        for extra in (1..=most).take_while(|_| began.elapsed() < LOOK_FOR) {
            let size = size * (extra % 8 + 1) / 8;
            // The failure that is in hand matters more than a fault of the generator.
            if let Ok(input) =
                self.inputs.input(self.attempt.helpers(), self.seed, number + extra, size)
            {
                if input.len() < best.len() && ask(&input)? == Answer::Fails {
                    *best = input;
                }
            }
        }
        Ok(())
    }
}
