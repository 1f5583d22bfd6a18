//! Readies a plan's cases for an attempt, and keeps how each has gone.

use crate::base::text::cleaned;
use crate::commands::fingerprint::Trace;
use crate::exec::program::Program;
use crate::model::case::Case;
use crate::model::rules::Rules;
use crate::model::verdict::{Mark, Verdict};
use crate::plan::Plan;
use crate::ruling::judge::{Doubt, Judge, Test};
use crate::ruling::validator::{self, Opinion};
use std::io;

pub struct Cases<'a> {
    pub plan: &'a Plan,
    pub judge: &'a Judge<'a>,
    pub validator: Option<Program>,
    pub results: Vec<CaseResult>,
}

pub struct CaseResult {
    /// In the plan.
    pub place: usize,
    pub verdict: Verdict,
    pub mark: Mark,
    pub trace: Trace,
}

/// What becomes of a case before the attempt sees it.
pub enum Prepared {
    Ready { input: Vec<u8>, expected: Vec<u8> },
    LeftOut(String),
    Unusable(String),
}

impl Cases<'_> {
    pub fn failures(&self) -> usize {
        self.results.iter().filter(|result| result.verdict != Verdict::Accepted).count()
    }

    pub fn has(&self, verdicts: &[Verdict]) -> bool {
        self.results.iter().any(|result| verdicts.contains(&result.verdict))
    }

    /// Why the checker's word cannot be taken, if it rejects junk on none of the cases.
    pub fn doubt(&self) -> io::Result<Option<Doubt>> {
        let Plan { cases, chosen, .. } = self.plan;
        let mut doubt = None;
        let others = (0..cases.len()).filter(|place| chosen.binary_search(place).is_err());
        for (case, rules) in chosen.iter().copied().chain(others).map(|place| &cases[place]) {
            if let Some(Ok((input, expected))) = rules.has_judging_program().then(|| case.read()) {
                doubt = self.judge.doubt(Test {
                    rules,
                    input: &cleaned(&input, true),
                    expected: &expected,
                    full_marks: case.full_marks,
                })?;
                if !matches!(doubt, Some(Doubt::AcceptsJunk(_))) {
                    break;
                }
            }
        }
        Ok(doubt)
    }

    pub fn validate(
        &self,
        rules: &Rules,
        input: &[u8],
        promises: &[String],
    ) -> io::Result<Opinion> {
        validator::ask(
            self.validator.as_ref(),
            self.judge.attempt(rules).helpers(),
            input,
            promises,
        )
    }

    /// With `promises`, the input gets the line ends that they allow. With `leaves_out` as well, an
    /// input that breaks them is left out.
    pub fn prepare(
        &self,
        case: &Case,
        rules: &Rules,
        promises: Option<&[String]>,
        leaves_out: bool,
    ) -> io::Result<Prepared> {
        let (saved, expected) = match case.read() {
            Ok(files) => files,
            Err(reason) => return Ok(Prepared::Unusable(reason)),
        };
        let mut input = cleaned(&saved, true).into_owned();
        let has_crlf = input.contains(&b'\r');
        if let Some(promises) = promises.filter(|_| leaves_out || has_crlf) {
            let mut opinion = self.validate(rules, &input, promises)?;
            if has_crlf && opinion != Opinion::Legal {
                let with_lf = cleaned(&saved, false).into_owned();
                opinion = self.validate(rules, &with_lf, promises)?;
                input = if opinion == Opinion::Legal { with_lf } else { input };
            }
            match opinion {
                Opinion::Illegal(reason) if leaves_out => return Ok(Prepared::LeftOut(reason)),
                Opinion::Failed(reason) => {
                    return Ok(Prepared::Unusable(format!("{}: {reason}", case.input.name())))
                }
                _ => {}
            }
        }
        Ok(Prepared::Ready { input, expected })
    }
}
