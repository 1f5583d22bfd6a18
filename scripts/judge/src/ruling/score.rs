//! Adds up a package's scores, and says whether they make a pass.

#[cfg(test)]
mod tests;

use crate::model::case::FullMarks;
use crate::model::scoring::{Accepts, Group, Part, Rule, Scoring};
use crate::model::verdict::{Mark, Ruling, Verdict};
use std::fmt;

pub const ASK_FOR_FULL_MARKS: &str = "nothing says what full marks are, so give --full-marks N";
/// Sums of fractions are this far off at most.
const ROUNDING: f64 = 1e-7;

pub struct Scoreboard {
    /// Such as `subtask 2: 0 of 40, as it needs subtask 1`.
    pub subtasks: Vec<String>,
    /// `None` if its judge gives a rejected attempt no score.
    pub total: Option<Points>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Points {
    pub score: f64,
    pub out_of: Option<f64>,
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.out_of {
            Some(out_of) => write!(formatter, "{} of {}", rounded(self.score), rounded(out_of)),
            None => formatter.write_str(&rounded(self.score)),
        }
    }
}

/// For a run in which no case has failed: why it is no pass all the same, if it is none.
pub fn shortfall(verdicts: &[Verdict], totals: &[Option<Points>]) -> Option<Ruling> {
    if verdicts.iter().any(|verdict| *verdict != Verdict::Accepted) {
        return None;
    }
    totals.iter().find_map(|total| match *total {
        Some(Points { score, out_of: Some(out_of) }) if score >= out_of - ROUNDING => None,
        Some(Points { out_of: None, .. }) => {
            Some(Verdict::Bad.because(format!("every case is accepted, but {ASK_FOR_FULL_MARKS}")))
        }
        _ => Some(
            Verdict::WrongAnswer
                .because("every case is accepted, but less than full marks is no pass"),
        ),
    })
}

/// How a part has gone.
#[derive(Clone, Copy, Default)]
struct Outcome {
    points: Points,
    is_accepted: bool,
}

impl Scoring {
    /// Each list has an item for each of the package's cases, in their order.
    pub fn add_up(&self, marks: &[Mark], full_marks: &[FullMarks]) -> Scoreboard {
        let worst = self.worst_shares(marks);
        let (mut outcomes, mut subtasks) = (Vec::new(), Vec::new());
        for (place, group) in self.groups.iter().enumerate() {
            let mut parts = Vec::new();
            for part in &group.parts {
                parts.push(match *part {
                    Part::Case(case, worth) => self.of_case(marks[case], worth, group.consolation),
                    Part::Points(case, usual) => {
                        of_points(marks[case], usual, group.consolation, full_marks[case])
                    }
                    Part::Group(other) => outcomes[other],
                });
            }
            let Outcome { mut points, mut is_accepted } =
                of_group(group, &parts, worst[place] >= 1.0);
            let mut why = String::new();
            for &other in &group.capped_by {
                let cap = self.part_of(points.out_of.unwrap_or_default(), worst[other]);
                if cap < points.score {
                    points.score = cap;
                    why = format!(", as it depends on {}", self.groups[other].name);
                }
            }
            if let Some(&other) = group.needs.iter().find(|&&other| worst[other] < 1.0) {
                (points.score, is_accepted) = (0.0, false);
                why = format!(", as it needs {}", self.groups[other].name);
            }
            // A group such as the samples has no score to tell of.
            if !group.name.is_empty() && (points.out_of != Some(0.0) || points.score != 0.0) {
                subtasks.push(format!("{}: {points}{why}", group.name));
            }
            outcomes.push(Outcome { points, is_accepted });
        }
        match outcomes.pop() {
            Some(whole) if whole.is_accepted || !self.needs_acceptance => {
                Scoreboard { subtasks, total: Some(whole.points) }
            }
            _ => Scoreboard { subtasks, total: None },
        }
    }

    /// For each group, the least share of a case in it, or in a group that it depends on.
    fn worst_shares(&self, marks: &[Mark]) -> Vec<f64> {
        let mut worst = vec![1.0; self.groups.len()];
        // A group may need a later one, so one round is not always enough.
        loop {
            let before = worst.clone();
            for (place, group) in self.groups.iter().enumerate() {
                for part in &group.parts {
                    let share = match *part {
                        Part::Case(case, _) | Part::Points(case, _) => marks[case].share,
                        Part::Group(other) => worst[other],
                    };
                    worst[place] = share.min(worst[place]);
                }
                for &other in group.needs.iter().chain(&group.capped_by) {
                    worst[place] = worst[place].min(worst[other]);
                }
            }
            if worst == before {
                return worst;
            }
        }
    }

    fn of_case(&self, mark: Mark, worth: f64, consolation: f64) -> Outcome {
        let is_accepted = mark.share > 0.0;
        let score = if is_accepted { self.part_of(worth, mark.share) } else { consolation };
        Outcome { points: Points { score, out_of: Some(worth) }, is_accepted }
    }

    fn part_of(&self, worth: f64, share: f64) -> f64 {
        if self.rounds_down && share < 1.0 {
            (worth * share + ROUNDING).floor()
        } else {
            worth * share
        }
    }
}

fn of_points(mark: Mark, usual: f64, consolation: f64, full_marks: FullMarks) -> Outcome {
    let earned = mark.points.or((mark.share > 0.0).then_some(usual));
    let points = Points { score: earned.unwrap_or(consolation), out_of: full_marks.points() };
    Outcome { points, is_accepted: earned.is_some() }
}

/// `is_right` says that every case of it is AC.
fn of_group(group: &Group, parts: &[Outcome], is_right: bool) -> Outcome {
    let first_failure =
        parts.iter().position(|part| !part.is_accepted).filter(|_| group.stops_early);
    let counted =
        |end: usize| &parts[if group.takes_last { end.saturating_sub(1) } else { 0 }..end];
    let judged = counted(first_failure.map_or(parts.len(), |failure| failure + 1));
    let scores: Vec<f64> = judged.iter().map(|part| part.points.score).collect();
    let full_scores: Option<Vec<f64>> =
        counted(parts.len()).iter().map(|part| part.points.out_of).collect();
    let out_of = group.out_of.or_else(|| Some(group.rule.apply(&full_scores?, true)));
    Outcome {
        points: Points { score: group.rule.apply(&scores, is_right), out_of },
        is_accepted: match group.accepts {
            Accepts::IfAllAre => judged.iter().all(|part| part.is_accepted),
            Accepts::IfOneIs => judged.iter().any(|part| part.is_accepted),
            Accepts::Always => true,
        },
    }
}

impl Rule {
    fn apply(self, scores: &[f64], is_right: bool) -> f64 {
        let first = scores.first().copied().unwrap_or(0.0);
        let (mut sum, mut least, mut most) = (0.0, first, first);
        for &score in scores {
            (sum, least, most) = (sum + score, least.min(score), most.max(score));
        }
        match self {
            Rule::Sum => sum,
            Rule::Mean => sum / scores.len().max(1) as f64,
            Rule::Min => least,
            Rule::Max => most,
            Rule::Either(if_right, _) if is_right => if_right,
            Rule::Either(_, otherwise) => otherwise,
        }
    }
}

/// With four decimals at most. It is rounded down, so that nearly full marks do not look full.
pub fn rounded(score: f64) -> String {
    (((score + ROUNDING) * 1e4).floor() / 1e4).to_string()
}
