//! Rules on an attempt, case by case. Every command gets its verdicts from the `Judge`.

use super::attempt::{Attempt, Judged};
use super::checker::CheckerCall;
use super::compare::{difference_of_lines, difference_of_words, near_miss, same_answer};
use super::interactor::{self, ResultUse};
use super::probe;
use super::reply::Reading;
use super::styles::TESTLIB;
use crate::base::text::cleaned;
use crate::exec::program::Program;
use crate::exec::runner::Runner;
use crate::model::case::FullMarks;
use crate::model::comparison::{Checker, Comparison, Source};
use crate::model::rules::{Rules, Unknown};
use crate::model::verdict::{Ruling, Verdict};
use std::cell::{Cell, RefCell};
use std::io;

pub struct Judge<'a> {
    pub runner: &'a Runner,
    pub program: Program,
    /// The checkers and the interactors.
    helpers: Vec<(Source, Program)>,
    /// The checker or the interactor has been seen to reject junk.
    has_rejected_junk: Cell<bool>,
    /// A checker with no style given has shown that it is in testlib's.
    style_is_sure: Cell<bool>,
    /// The interactor accepts junk, so it only passes the attempt's answers on.
    interactor_only_relays: Cell<bool>,
}

/// One input, and all that it is judged by.
#[derive(Clone, Copy)]
pub struct Test<'a> {
    pub rules: &'a Rules,
    pub input: &'a [u8],
    /// As its file has it.
    pub expected: &'a [u8],
    pub full_marks: FullMarks,
}

impl<'a> Test<'a> {
    /// For an input that no package describes.
    pub fn new(rules: &'a Rules, input: &'a [u8], expected: &'a [u8]) -> Test<'a> {
        Test { rules, input, expected, full_marks: FullMarks::Unknown }
    }
}

/// How much of a dialogue is worth having.
#[derive(Clone, Copy, PartialEq)]
pub enum Transcript {
    Never,
    OfFailure,
    Always,
}

/// Why the word of a checker or an interactor cannot be taken.
pub enum Doubt {
    /// On another case it may reject some.
    AcceptsJunk(&'static str),
    /// It has overrun a limit on the expected answer.
    Overruns(String),
}

impl Doubt {
    pub fn reason(&self) -> &str {
        match self {
            Doubt::AcceptsJunk(reason) => reason,
            Doubt::Overruns(reason) => reason,
        }
    }
}

impl<'a> Judge<'a> {
    pub fn new(runner: &'a Runner, program: Program, helpers: Vec<(Source, Program)>) -> Judge<'a> {
        Judge {
            runner,
            program,
            helpers,
            has_rejected_junk: Cell::new(false),
            style_is_sure: Cell::new(false),
            interactor_only_relays: Cell::new(false),
        }
    }

    pub fn attempt<'b>(&'b self, rules: &'b Rules) -> Attempt<'b> {
        Attempt::new(self.runner, &self.program, rules)
    }

    pub fn judge(&self, test: Test, transcript: Transcript) -> io::Result<Judged> {
        let judged = match &test.rules.interactor {
            Some(interactor) => self.judge_dialogue(test, interactor, transcript)?,
            None => self.judge_output(test)?,
        };
        Ok(Judged { ruling: as_far_as_known(judged.ruling, test.rules.unknown), ..judged })
    }

    fn judge_output(&self, test: Test) -> io::Result<Judged> {
        let (outcome, fault, hint) = self.attempt(test.rules).run(test.input, test.expected)?;
        let mut ruling = fault.map_or_else(|| self.compare(test, &outcome.stdout), Ok)?;
        if !matches!(ruling.verdict, Verdict::Accepted | Verdict::Bad) {
            ruling.reason += &hint;
        }
        Ok(Judged { outcome, ruling, transcript: None })
    }

    pub fn compare(&self, test: Test, actual: &[u8]) -> io::Result<Ruling> {
        let comparison = test.rules.comparison.as_ref().expect("the command has asked for one");
        match comparison {
            Comparison::Checker(checker) => {
                self.with_call(test, checker, "checker", &|call| self.ask_checker(call, actual))
            }
            _ => Ok(compare_texts(comparison, actual, test.expected)),
        }
    }

    fn with_call<T>(
        &self,
        test: Test,
        checker: &Checker,
        role: &'static str,
        work: &dyn Fn(&CheckerCall) -> io::Result<T>,
    ) -> io::Result<T> {
        let built = self.helpers.iter().find(|(source, _)| *source == checker.source);
        work(&CheckerCall {
            helpers: self.attempt(test.rules).helpers(),
            program: &built.expect("the plan lists every program").1,
            arguments: &checker.arguments,
            reading: Reading {
                role,
                style: checker.style.unwrap_or(&TESTLIB),
                is_style_stated: checker.style.is_some(),
                users_full_marks: test.rules.full_marks,
                cases_full_marks: test.full_marks,
            },
            input: test.input,
            expected: &cleaned(test.expected, false),
            overrun: &RefCell::new(None),
        })
    }

    fn ask_checker(&self, checker: &CheckerCall, actual: &[u8]) -> io::Result<Ruling> {
        let heard = checker.call(actual)?;
        let mut ruling = checker.rule_on(&heard);
        let is_guess = !checker.reading.is_style_stated && !self.style_is_sure.get();
        if let Some((_, evidence)) = difference_of_lines(actual, checker.expected) {
            if let (Ok(reply), true) = (&heard, is_guess) {
                self.style_is_sure.set(probe::confirm_style(checker, actual, reply)?);
            }
            match (&heard, ruling.verdict) {
                (_, Verdict::WrongAnswer) => ruling.evidence += &evidence,
                (Ok(reply), Verdict::Accepted) if !checker.reading.is_style_stated => {
                    probe::refuse_other_words(checker, reply)?
                }
                _ => {}
            }
        }
        Ok(ruling)
    }

    // ---- Interactive cases

    fn judge_dialogue(
        &self,
        test: Test,
        interactor: &Checker,
        wanted: Transcript,
    ) -> io::Result<Judged> {
        let play = |is_recorded: bool| {
            self.with_call(test, interactor, "interactor", &|call| {
                let judged = interactor::play(&self.attempt(test.rules), call, is_recorded)?;
                Ok(Judged { ruling: self.with_result(test, call, judged.ruling)?, ..judged })
            })
        };
        let mut first = play(wanted == Transcript::Always)?;
        // A BAD may have waited for a limit, and its cause is not in the dialogue.
        if wanted != Transcript::OfFailure
            || matches!(first.ruling.verdict, Verdict::Accepted | Verdict::Bad)
        {
            return Ok(first);
        }
        // Recording slows a dialogue down, so only one that has failed is played again for that.
        let second = play(true)?;
        if second.ruling.verdict == first.ruling.verdict {
            return Ok(second);
        }
        first.ruling.evidence += "no dialogue is shown, since a second run ended otherwise\n";
        Ok(first)
    }

    /// An interactor that accepts may leave the last word to a checker, by writing a result.
    fn with_result(
        &self,
        test: Test,
        interactor: &CheckerCall,
        said: Ruling,
    ) -> io::Result<Ruling> {
        let (comparison, result) = match (&test.rules.comparison, interactor::result(interactor)?) {
            (Some(comparison), Some(result)) if said.verdict == Verdict::Accepted => {
                (comparison, result)
            }
            _ => return Ok(said),
        };
        let leaves_result = interactor::interaction(interactor).leaves_result;
        Ok(match interactor::use_of_result(comparison, leaves_result, &result, interactor.expected) {
            ResultUse::Nothing => said,
            ResultUse::Checked => self.compare(test, &result)?,
            ResultUse::Unread => Verdict::Bad.because(
                "the interactor has written a result, and nothing reads it; give the --checker that does",
            ),
            ResultUse::Compared => match self.compare(test, &result)? {
                ruling if ruling.verdict == Verdict::Accepted || self.interactor_only_relays.get() => ruling,
                Ruling { evidence, .. } => {
                    let reason = "the interactor accepts, and has written a result that is not the expected answer; \
                        give the --checker that reads it";
                    Ruling { evidence, ..Verdict::Bad.because(reason) }
                }
            },
        })
    }

    // ---- Before a program is believed

    /// Tries the checker or the interactor on junk for this case, unless it has rejected some already.
    pub fn doubt(&self, test: Test) -> io::Result<Option<Doubt>> {
        let doubt = match (&test.rules.interactor, test.rules.checker()) {
            _ if self.has_rejected_junk.get() => None,
            (Some(interactor), _) => self.with_call(test, interactor, "interactor", &|call| {
                self.doubt_interactor(test, call)
            })?,
            (None, Some(checker)) => self.with_call(test, checker, "checker", &doubt_checker)?,
            (None, None) => return Ok(None),
        };
        self.has_rejected_junk.set(doubt.is_none());
        Ok(doubt)
    }

    fn doubt_interactor(&self, test: Test, interactor: &CheckerCall) -> io::Result<Option<Doubt>> {
        let said = interactor::play_junk(&self.attempt(test.rules), interactor)?;
        if said.verdict != Verdict::Accepted || probe::turns_down(&said) {
            return Ok(None);
        }
        self.interactor_only_relays.set(true);
        // Where no output is judged, a result that is left for a checker is no ruling either way.
        if test.rules.comparison.is_none()
            && interactor::result(interactor)?.map_or(false, |result| !result.is_empty())
        {
            return Ok(None);
        }
        let reason = "the interactor accepts junk on every case, so it is no judge; does it need --checker, or --checker-style?";
        let is_accepted = self.with_result(test, interactor, said)?.verdict == Verdict::Accepted;
        Ok(is_accepted.then_some(Doubt::AcceptsJunk(reason)))
    }
}

fn doubt_checker(checker: &CheckerCall) -> io::Result<Option<Doubt>> {
    // A checker may well go in circles on junk alone. This tells it from one that never ends.
    let on_expected = checker.rule(checker.expected)?;
    if checker.has_overrun() {
        return Ok(Some(Doubt::Overruns(on_expected.reason)));
    }
    let reason = "the checker rejects junk on no case, so it is no checker; see --checker-style";
    Ok((!probe::rejects_junk(checker)?).then_some(Doubt::AcceptsJunk(reason)))
}

// ---- The decisions

/// For any comparison but a checker. `saved` is the expected answer as its file has it.
fn compare_texts(comparison: &Comparison, actual: &[u8], saved: &[u8]) -> Ruling {
    let expected = cleaned(saved, false);
    let difference = match comparison {
        Comparison::Words(leeway) => Ok(difference_of_words(actual, &expected, *leeway)),
        Comparison::Stock(stock) => stock.difference(actual, &expected),
        // A case may want the very bytes that cleaning takes off.
        _ => Ok(difference_of_lines(actual, &expected).filter(|_| !same_answer(actual, saved))),
    };
    let mut ruling = match difference {
        Ok(None) => return Verdict::Accepted.because(""),
        Ok(Some((reason, evidence))) => Ruling { evidence, ..Verdict::WrongAnswer.because(reason) },
        Err(fault) => return Verdict::Bad.because(fault),
    };
    if let Some((options, hint)) =
        (*comparison == Comparison::Lines).then(|| near_miss(actual, &expected)).flatten()
    {
        ruling.evidence += &format!("{hint} {options}\n");
        ruling.near_miss = Some(options);
    }
    ruling
}

/// To fail by a rule that only stands in for the judge's is not the attempt's fault.
fn as_far_as_known(ruling: Ruling, unknown: Unknown) -> Ruling {
    let but = match ruling.verdict {
        Verdict::OverTime if unknown.time => {
            "the judge's time limit is not known; give --time-limit MS"
        }
        Verdict::OverMemory if unknown.memory => {
            "the judge's memory limit is not known; give --memory-limit MIB"
        }
        Verdict::WrongAnswer | Verdict::Crashed if unknown.comparison => {
            "a file that is not read may allow that"
        }
        _ => return ruling,
    };
    Ruling { verdict: Verdict::Bad, reason: format!("{}, but {but}", ruling.reason), ..ruling }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::comparison::{Leeway, Stock};
    use Verdict::*;

    #[test]
    fn each_comparison_gives_its_verdict() {
        let words = Comparison::Words(Leeway { tolerance: None, ignore_case: true });
        let integers = Comparison::Stock(Stock::Testlib("ncmp"));
        for (comparison, actual, saved, wanted) in [
            (&Comparison::Lines, "a \n", "\u{feff}a\r\n", (Accepted, None)),
            (&Comparison::Lines, "a\x1a", "a\x1a", (Accepted, None)),
            (&Comparison::Lines, "b", "a", (WrongAnswer, None)),
            (&Comparison::Lines, "A", "a", (WrongAnswer, Some("--ignore-case"))),
            (&words, "A\n1.0", "a 1.0", (Accepted, None)),
            (&words, "1.0", "1.00", (WrongAnswer, None)),
            (&integers, "a", "a", (Bad, None)),
        ] {
            let ruling = compare_texts(comparison, actual.as_bytes(), saved.as_bytes());
            assert_eq!((ruling.verdict, ruling.near_miss), wanted, "{actual}");
        }
    }

    #[test]
    fn a_rule_that_is_not_known_fails_no_attempt() {
        let all = [Accepted, WrongAnswer, Crashed, OverTime, OverMemory];
        let under =
            |unknown| all.map(|verdict| as_far_as_known(verdict.because(""), unknown).verdict);
        let known = Unknown::default();
        assert_eq!(under(known), all);
        assert_eq!(
            under(Unknown { time: true, ..known }),
            [Accepted, WrongAnswer, Crashed, Bad, OverMemory]
        );
        assert_eq!(
            under(Unknown { memory: true, ..known }),
            [Accepted, WrongAnswer, Crashed, OverTime, Bad]
        );
        assert_eq!(
            under(Unknown { comparison: true, ..known }),
            [Accepted, Bad, Bad, OverTime, OverMemory]
        );
    }
}
