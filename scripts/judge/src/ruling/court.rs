//! What lasts from case to case while one attempt is judged.

use super::helper::Helpers;
use super::referee::Referee;
use super::validator::{self, Opinion};
use crate::build::Program;
use crate::limits::Limits;
use crate::plan::rules::Rules;
use crate::plan::terms::Source;
use crate::plan::Plan;
use crate::process::Runner;
use std::cell::Cell;
use std::io;

pub struct Court<'a> {
    pub runner: &'a Runner,
    pub attempt: Program,
    /// The checkers and the interactors.
    programs: Vec<(&'a Source, Program)>,
    validator: Option<Program>,
    /// The checker or the interactor has been seen to reject junk.
    pub(super) has_rejected_junk: Cell<bool>,
    /// A checker with no style given has shown that it is in testlib's.
    pub(super) style_is_sure: Cell<bool>,
    /// The interactor accepts junk, so it only passes the attempt's answers on.
    pub(super) interactor_only_relays: Cell<bool>,
}

impl<'a> Court<'a> {
    /// Fails if a checker, an interactor or the validator has not been built.
    pub fn open(plan: &'a Plan, runner: &'a Runner, attempt: Program) -> io::Result<Court<'a>> {
        let mut programs = Vec::new();
        for source in plan.judging_programs() {
            programs.push((source, plan.helper(source).built()?));
        }
        Ok(Court {
            runner,
            attempt,
            programs,
            validator: plan.validator.as_ref().map(|order| order.built()).transpose()?,
            has_rejected_junk: Cell::new(false),
            style_is_sure: Cell::new(false),
            interactor_only_relays: Cell::new(false),
        })
    }

    /// For a case with these rules.
    pub fn referee<'b>(&'b self, rules: &'b Rules) -> Referee<'b> {
        Referee { court: self, rules, limits: self.limits(rules), full_points: None }
    }

    /// Those of this attempt, for its language and its build.
    pub fn limits(&self, rules: &Rules) -> Limits {
        let limits = rules.limits.of(self.attempt.language);
        if self.attempt.is_slowed() {
            limits.loosened()
        } else {
            limits
        }
    }

    pub(super) fn program(&self, source: &Source) -> &Program {
        let found = self.programs.iter().find(|(other, _)| *other == source);
        &found.expect("the plan lists every program").1
    }

    pub fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    /// With no validator, every input is legal.
    pub fn validate(
        &self,
        rules: &Rules,
        input: &[u8],
        promises: &[String],
    ) -> io::Result<Opinion> {
        match &self.validator {
            Some(program) => validator::ask(
                program,
                Helpers::new(self.runner, self.limits(rules)),
                input,
                promises,
            ),
            None => Ok(Opinion::Legal),
        }
    }
}
