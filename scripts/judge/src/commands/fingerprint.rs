//! Names the classic mistake that fails the same cases as an attempt does.
//!
//! scripts/mistakes.sh stores how each mistake of a problem's page fares on each case. The file has
//! a table for each variant of the problem: a line with its name and the mistakes' anchors, and then
//! a line for each case, with tabs between the cells and an empty line at the end.

#[cfg(test)]
mod tests;

use crate::base::text::{checksum, cleaned};
use crate::model::verdict::Verdict;
use crate::plan::problem::Problem;
use crate::plan::target::Target;
use crate::ruling::attempt::Judged;
use std::fs;

pub const PAGE: &str = "mistakes.md";
pub const FILE: &str = "fingerprints.tsv";
/// Of the cases that either fails, both must fail this share, and in the same way.
const LEAST_LIKENESS: f64 = 0.6;
/// Many faults fail more than this share of the cases. Then the wrong outputs must be the same too.
const MOST_CASES: f64 = 0.7;
/// Of a longer output, only so much tells it from others.
const OUTPUT_BYTES: usize = 4096;

/// How a program has fared on one case.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Trace {
    Passed,
    /// With a checksum of its words.
    Wrong(u16),
    Crashed,
    /// TLE or MLE.
    Slow,
    /// It is too near a limit to tell, or the case could not be judged.
    Unsure,
}

impl Trace {
    pub fn of(Judged { outcome, ruling, .. }: &Judged) -> Trace {
        match ruling.verdict {
            Verdict::Accepted => Trace::Passed,
            Verdict::WrongAnswer => {
                let start = String::from_utf8_lossy(
                    &outcome.stdout[..outcome.stdout.len().min(OUTPUT_BYTES)],
                );
                Trace::Wrong(
                    (checksum(start.split_whitespace().collect::<Vec<_>>().join(" ").as_bytes())
                        % 65521) as u16,
                )
            }
            Verdict::Crashed => Trace::Crashed,
            Verdict::OverTime | Verdict::OverMemory => Trace::Slow,
            Verdict::Bad => Trace::Unsure,
        }
    }

    pub fn cell(self) -> String {
        match self {
            Trace::Passed => ".".into(),
            Trace::Wrong(sum) => format!("{sum:04x}"),
            Trace::Crashed => "crash".into(),
            Trace::Slow => "slow".into(),
            Trace::Unsure => "?".into(),
        }
    }

    fn read(cell: &str) -> Trace {
        let known = [Trace::Passed, Trace::Crashed, Trace::Slow]
            .into_iter()
            .find(|trace| trace.cell() == cell);
        known
            .or_else(|| u16::from_str_radix(cell, 16).ok().map(Trace::Wrong))
            .unwrap_or(Trace::Unsure)
    }
}

/// Each case's name, and how a program has fared on it.
pub type Fingerprint = Vec<(String, Trace)>;

// ---- The stored tables

/// The judges of a format fail the same cases, unless they differ in their checker.
pub fn variant_of(target: &Target) -> String {
    let checker = target.problem.tables().get("checker");
    checker.map_or(target.format.clone(), |checker| format!("{}, checker {checker}", target.format))
}

/// A target for each variant of this one's problem.
pub fn variants(target: &Target) -> Vec<Target> {
    let problem = Problem { judge: None, ..target.problem.clone() };
    let mut variants = Target { problem, ..target.clone() }.in_each_format();
    for id in target.problem.manifest.judge_ids() {
        let at_judge = target.at_judge(&id);
        if variants.iter().all(|other| variant_of(other) != variant_of(&at_judge)) {
            variants.push(at_judge);
        }
    }
    variants
}

/// Each mistake's anchor and its fingerprint, from the file's text.
pub fn stored(text: &str, variant: &str) -> Vec<(String, Fingerprint)> {
    let mut lines = text.lines().map(|line| line.split('\t').collect::<Vec<&str>>());
    let anchors = lines.find(|cells| cells[0] == format!("[{variant}]")).unwrap_or_default();
    let mut mistakes: Vec<(String, Fingerprint)> =
        anchors.iter().skip(1).map(|&anchor| (anchor.into(), Vec::new())).collect();
    for cells in lines.take_while(|cells| cells.len() > 1) {
        for ((_, fingerprint), cell) in mistakes.iter_mut().zip(&cells[1..]) {
            fingerprint.push((cells[0].into(), Trace::read(cell)));
        }
    }
    mistakes
}

// ---- The likeness

/// Over the cases that both have been run on.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Overlap {
    cases: usize,
    failed_by_attempt: usize,
    failed_by_either: usize,
    /// Both are too slow, or both are wrong. A bad index may or may not crash, so that is the same.
    failed_alike: usize,
    same_outputs: usize,
}

impl Overlap {
    fn of(attempt: &[(String, Trace)], mistake: &[(String, Trace)]) -> Overlap {
        let mut overlap = Overlap::default();
        for (name, ours) in attempt {
            let theirs = mistake
                .iter()
                .find(|(other, _)| other == name)
                .map_or(Trace::Unsure, |(_, trace)| *trace);
            let both = [*ours, theirs];
            if !both.contains(&Trace::Unsure) {
                overlap.cases += 1;
                overlap.failed_by_attempt += usize::from(*ours != Trace::Passed);
                overlap.failed_by_either += usize::from(both != [Trace::Passed; 2]);
                overlap.failed_alike += usize::from(
                    !both.contains(&Trace::Passed)
                        && (*ours == Trace::Slow) == (theirs == Trace::Slow),
                );
                overlap.same_outputs +=
                    usize::from(matches!(ours, Trace::Wrong(_)) && *ours == theirs);
            }
        }
        overlap
    }

    /// The Jaccard index of the failed cases, and then the share of the same outputs. `None` if
    /// they are not close.
    fn likeness(self) -> Option<(f64, f64)> {
        let share = |count: usize| count as f64 / self.failed_by_either as f64;
        let is_telling = self.failed_by_attempt as f64 <= MOST_CASES * self.cases as f64
            || share(self.same_outputs) >= LEAST_LIKENESS;
        (share(self.failed_alike) >= LEAST_LIKENESS && is_telling)
            .then(|| (share(self.failed_alike), share(self.same_outputs)))
    }
}

/// The anchors of the closest mistakes, if any is close.
pub fn closest<'a>(
    attempt: &[(String, Trace)],
    mistakes: &'a [(String, Fingerprint)],
) -> Vec<(&'a str, Overlap)> {
    let (mut closest, mut best) = (Vec::new(), None);
    for (anchor, fingerprint) in mistakes {
        let overlap = Overlap::of(attempt, fingerprint);
        let likeness = overlap.likeness();
        if likeness > best {
            (closest, best) = (Vec::new(), likeness);
        }
        if likeness.is_some() && likeness == best {
            closest.push((anchor.as_str(), overlap));
        }
    }
    closest
}

// ---- The page

pub struct Mistake {
    pub title: String,
    /// The first sentence of its section.
    pub explanation: String,
    pub link: String,
    overlap: Overlap,
}

impl Mistake {
    pub fn evidence(&self) -> String {
        let nearly =
            if self.overlap.failed_alike == self.overlap.failed_by_either { "" } else { "nearly " };
        format!("it fails {nearly}the same cases as the classic mistake \"{}\"", self.title)
    }

    pub fn in_words(&self) -> String {
        format!(
            "\"{}\" is a classic mistake that fails such cases. {} {}",
            self.title, self.explanation, self.link
        )
    }
}

/// As GitHub makes it of a heading.
pub fn anchor_of(heading: &str) -> String {
    let is_dropped = |symbol: char| !symbol.is_alphanumeric() && !" -_".contains(symbol);
    heading.trim().to_lowercase().replace(is_dropped, "").replace(' ', "-")
}

pub fn mistakes_like(target: &Target, attempt: &[(String, Trace)]) -> Vec<Mistake> {
    let name = target.problem.name.as_deref().unwrap_or("");
    let read = |file: &str| {
        let bytes = fs::read(target.problem.folder.join(file)).unwrap_or_default();
        String::from_utf8_lossy(&cleaned(&bytes, false)).into_owned()
    };
    let (stored, page) = (stored(&read(FILE), &variant_of(target)), format!("\n{}", read(PAGE)));
    let mut mistakes = Vec::new();
    for (anchor, overlap) in closest(attempt, &stored) {
        let mut sections =
            page.split("\n## ").skip(1).filter_map(|section| section.split_once('\n'));
        if let Some((title, text)) = sections.find(|(title, _)| anchor_of(title) == anchor) {
            let link = format!("problems/{name}/{PAGE}#{anchor}");
            mistakes.push(Mistake {
                title: title.trim().into(),
                explanation: first_sentence(text),
                link,
                overlap,
            });
        }
    }
    mistakes
}

fn first_sentence(text: &str) -> String {
    let is_prose = |line: &&str| !line.is_empty() && !line.starts_with("```");
    let paragraph = text.trim_start().lines().take_while(is_prose).collect::<Vec<_>>().join(" ");
    let ends =
        [". ", "。"].iter().filter_map(|end| Some(paragraph.find(end)? + end.trim_end().len()));
    paragraph[..ends.min().unwrap_or(paragraph.len())].into()
}
