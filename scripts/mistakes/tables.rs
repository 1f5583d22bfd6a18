//! Runs each wrong program on each case, to write the fingerprints or to see that they still hold.
//!
//! A case on which a program comes near the time limit is stored as unsure. The others are checked
//! with ten times the room on the safe side, so that a slow or busy machine changes nothing.

use crate::page::{read_page, Mistake};
use crate::unpack::wrong_program;
use judge::base::error::failure;
use judge::base::limits::Limits;
use judge::base::text::{cleaned, printable};
use judge::commands::call::Call;
use judge::commands::fingerprint::{
    closest, stored, variant_of, variants, Fingerprint, Trace, FILE,
};
use judge::exec::runner::Runner;
use judge::model::rules::{Allowances, Rules};
use judge::plan::target::Target;
use judge::plan::Plan;
use judge::ruling::judge::{Judge, Test, Transcript};
use std::collections::BTreeMap;
use std::os::unix::ffi::OsStrExt;
use std::{fs, io};

const MARGIN: f64 = 10.0;
const HEADING: &str = "# How each mistake of mistakes.md fares on each case. scripts/mistakes.sh writes this file.\n\n";

/// One variant of a problem: its cases, and what judges an output there.
struct Variant {
    name: String,
    format: String,
    plan: Plan,
}

impl Variant {
    fn all(call: &Call, target: &Target) -> io::Result<Vec<Variant>> {
        let variant = |target: &Target| {
            Ok(Variant {
                name: variant_of(target),
                format: target.format.clone(),
                plan: call.plan(target)?,
            })
        };
        variants(target).iter().map(variant).collect()
    }

    fn mistakes(&self) -> io::Result<Vec<Mistake>> {
        let mut mistakes = read_page(&self.plan.target.problem.folder).map_err(failure)?;
        mistakes.retain(|mistake| {
            mistake.written_for.is_empty() || mistake.written_for.contains(&self.format)
        });
        Ok(mistakes)
    }

    fn case_names(&self) -> Vec<String> {
        self.plan.cases.iter().map(|(case, _)| printable(case.name.as_bytes())).collect()
    }

    fn judge<'a>(
        &self,
        call: &Call,
        runner: &'a Runner,
        mistake: &Mistake,
    ) -> io::Result<Judge<'a>> {
        let target = &self.plan.target;
        let mut program = wrong_program(mistake, &target.problem, &call.request.scratch)
            .map_err(failure)?
            .built()?;
        program.arguments = target.format_arguments();
        self.plan.judge(runner, program)
    }

    /// With the time limit multiplied by `factor`. It also gives the share of the real limit that was used.
    fn run(&self, judge: &Judge, place: usize, factor: f64) -> io::Result<(Trace, f64)> {
        let (case, rules) = &self.plan.cases[place];
        let (input, expected) = case.read().map_err(failure)?;
        let limits = judge.attempt(rules).limits;
        let usual = Limits { time: limits.time.mul_f64(factor), ..limits };
        let rules =
            &Rules { limits: Allowances { usual, others: Vec::new() }, ..Rules::clone(rules) };
        let test = Test {
            rules,
            input: &cleaned(&input, true),
            expected: &expected,
            full_marks: case.full_marks,
        };
        let judged = judge.judge(test, Transcript::Never)?;
        Ok((Trace::of(&judged), judged.outcome.cpu_time.as_secs_f64() / limits.time.as_secs_f64()))
    }
}

pub fn write(call: &Call, target: &Target) -> io::Result<()> {
    let (runner, mut text) = (call.start_runner()?, String::from(HEADING));
    for variant in Variant::all(call, target)? {
        let (mut heading, mut rows) = (format!("[{}]", variant.name), variant.case_names());
        for mistake in variant.mistakes()? {
            let judge = variant.judge(call, &runner, &mistake)?;
            heading += &format!("\t{}", mistake.anchor);
            for (place, row) in rows.iter_mut().enumerate() {
                let trace = match variant.run(&judge, place, 1.0)? {
                    (Trace::Slow, _) => Trace::Slow,
                    (_, used) if used >= 1.0 / MARGIN => Trace::Unsure,
                    (trace, _) => trace,
                };
                *row += &format!("\t{}", trace.cell());
            }
        }
        text += &format!("{heading}\n{}\n\n", rows.join("\n"));
    }
    let draft = call.request.scratch.join(FILE);
    fs::write(&draft, format!("{}\n", text.trim_end()))?;
    fs::rename(draft, target.problem.folder.join(FILE))
}

/// The mistakes whose own wrong program would get no name, or another's, in every variant.
pub fn never_named(target: &Target) -> Vec<String> {
    let text = fs::read_to_string(target.problem.folder.join(FILE)).unwrap_or_default();
    let mut is_named: BTreeMap<String, bool> = BTreeMap::new();
    for variant in variants(target) {
        let table = stored(&text, &variant_of(&variant));
        for (anchor, fingerprint) in &table {
            *is_named.entry(anchor.clone()).or_default() |=
                closest(fingerprint, &table).iter().any(|(named, _)| named == anchor);
        }
    }
    is_named.into_iter().filter(|(_, is_named)| !is_named).map(|(anchor, _)| anchor).collect()
}

/// What no longer holds.
pub fn faults(call: &Call, target: &Target) -> io::Result<Vec<String>> {
    let text = fs::read_to_string(target.problem.folder.join(FILE)).unwrap_or_default();
    let (runner, mut faults) = (call.start_runner()?, Vec::new());
    for variant in Variant::all(call, target)? {
        let (table, mistakes, names) =
            (stored(&text, &variant.name), variant.mistakes()?, variant.case_names());
        let has_its_cases = |(_, fingerprint): &(String, Fingerprint)| {
            fingerprint.iter().map(|(name, _)| name).eq(&names)
        };
        let has_its_mistakes = table
            .iter()
            .map(|(anchor, _)| anchor)
            .eq(mistakes.iter().map(|mistake| &mistake.anchor));
        if !names.is_empty() && (!has_its_mistakes || !table.iter().all(has_its_cases)) {
            faults.push(format!("[{}] has other cases or mistakes now", variant.name));
            continue;
        }
        for (mistake, (anchor, fingerprint)) in mistakes.iter().zip(&table) {
            let judge = variant.judge(call, &runner, mistake)?;
            for (place, (name, trace)) in fingerprint.iter().enumerate() {
                let holds = match trace {
                    Trace::Unsure => true,
                    Trace::Slow => variant.run(&judge, place, 0.5 / MARGIN)?.0 == Trace::Slow,
                    _ => variant.run(&judge, place, MARGIN)?.0 == *trace,
                };
                faults.extend(
                    (!holds)
                        .then(|| format!("[{}] {anchor} fares otherwise on {name}", variant.name)),
                );
            }
        }
    }
    Ok(faults)
}
