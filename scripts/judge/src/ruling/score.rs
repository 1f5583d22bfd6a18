//! Adds up a package's scores. Each kind of package states its rules as a tree of groups.

/// How a case has gone.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Mark {
    /// From 0 to 1. It is 1 for AC, and 0 for a case that was not run.
    pub share: f64,
    /// The checker's own number, if it gave one.
    pub points: Option<f64>,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Scoring {
    /// Each comes after the groups that are its parts. The last is the whole problem.
    pub groups: Vec<Group>,
    /// What a partly right case earns is rounded down to a whole number.
    pub rounds_down: bool,
    /// A checker's own number is the case's score, and the case counts as accepted.
    pub takes_points: bool,
}

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Group {
    /// Such as `subtask 2`. A group with none gets no line in the report.
    pub name: String,
    pub parts: Vec<Part>,
    pub rule: Rule,
    /// It scores nothing unless every case of these groups is AC, and of those that they need.
    pub needs: Vec<usize>,
    /// It gets no greater share than the worst case of these groups has.
    pub capped_by: Vec<usize>,
    /// The parts after the first that is not accepted do not count.
    pub stops_early: bool,
    pub accepts: Accepts,
    /// What a case of it earns that is not accepted.
    pub consolation: f64,
    /// Its full marks, where they do not follow from its parts.
    pub out_of: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Part {
    /// Its place among the package's cases, and what it is worth.
    Case(usize, f64),
    /// Its place in `Scoring::groups`.
    Group(usize),
}

/// How a group's score follows from those of its parts.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub enum Rule {
    #[default]
    Sum,
    Mean,
    Min,
    Max,
    /// The first number if every case is AC, or else the second.
    Either(f64, f64),
}

/// When a group counts as accepted, for the `stops_early` of the group above it.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub enum Accepts {
    #[default]
    IfAllAre,
    IfOneIs,
    Always,
}

pub struct Scoreboard {
    /// Such as `subtask 2: 0 of 40, as it needs subtask 1`.
    pub subtasks: Vec<String>,
    /// Such as `60`, and `100`.
    pub total: String,
    pub out_of: String,
    pub is_full: bool,
}

/// How a part has gone.
#[derive(Clone, Copy, Default)]
struct Outcome {
    score: f64,
    out_of: f64,
    is_accepted: bool,
}

/// Sums of fractions are this far off at most.
const ROUNDING: f64 = 1e-7;

impl Scoring {
    /// Gives the group's place.
    pub fn add(&mut self, group: Group) -> usize {
        self.groups.push(group);
        self.groups.len() - 1
    }

    /// Adds the whole problem, as the sum of the groups so far.
    pub fn add_total(&mut self) {
        let parts = (0..self.groups.len()).map(Part::Group).collect();
        self.add(Group { parts, ..Group::default() });
    }

    /// `marks` has one for each of the package's cases, in their order.
    pub fn add_up(&self, marks: &[Mark]) -> Scoreboard {
        let worst = self.worst_shares(marks);
        let (mut outcomes, mut subtasks) = (Vec::new(), Vec::new());
        for (place, group) in self.groups.iter().enumerate() {
            let mut outcome = self.of_group(group, marks, &outcomes, worst[place] >= 1.0);
            let mut why = String::new();
            for &other in &group.capped_by {
                let cap = self.part_of(outcome.out_of, worst[other]);
                if cap < outcome.score {
                    outcome.score = cap;
                    why = format!(", as it depends on {}", self.groups[other].name);
                }
            }
            if let Some(&other) = group.needs.iter().find(|&&other| worst[other] < 1.0) {
                (outcome.score, outcome.is_accepted) = (0.0, false);
                why = format!(", as it needs {}", self.groups[other].name);
            }
            // A group such as the samples has no score to tell of.
            if !group.name.is_empty() && (outcome.out_of != 0.0 || outcome.score != 0.0) {
                let (score, out_of) = (shown(outcome.score), shown(outcome.out_of));
                subtasks.push(format!("{}: {score} of {out_of}{why}", group.name));
            }
            outcomes.push(outcome);
        }
        let Outcome { score, out_of, .. } = outcomes.pop().unwrap_or_default();
        let is_full = score >= out_of - ROUNDING;
        Scoreboard { subtasks, total: shown(score), out_of: shown(out_of), is_full }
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
                        Part::Case(case, _) => marks[case].share,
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

    fn of_group(&self, group: &Group, marks: &[Mark], done: &[Outcome], is_right: bool) -> Outcome {
        let (mut scores, mut full_scores, mut accepted) = (Vec::new(), Vec::new(), 0);
        for part in &group.parts {
            let outcome = match *part {
                Part::Case(case, worth) => self.of_case(marks[case], worth, group.consolation),
                Part::Group(other) => done[other],
            };
            full_scores.push(outcome.out_of);
            if !group.stops_early || accepted == scores.len() {
                scores.push(outcome.score);
                accepted += usize::from(outcome.is_accepted);
            }
        }
        Outcome {
            score: group.rule.apply(&scores, is_right),
            out_of: group.out_of.unwrap_or_else(|| group.rule.apply(&full_scores, true)),
            is_accepted: match group.accepts {
                Accepts::IfAllAre => accepted == scores.len(),
                Accepts::IfOneIs => accepted > 0,
                Accepts::Always => true,
            },
        }
    }

    fn of_case(&self, mark: Mark, worth: f64, consolation: f64) -> Outcome {
        match mark.points {
            Some(points) if self.takes_points => {
                let out_of = if mark.share > 0.0 { points / mark.share } else { worth };
                Outcome { score: points, out_of, is_accepted: true }
            }
            _ if mark.share > 0.0 => {
                Outcome { score: self.part_of(worth, mark.share), out_of: worth, is_accepted: true }
            }
            _ => Outcome { score: consolation, out_of: worth, is_accepted: false },
        }
    }

    fn part_of(&self, worth: f64, share: f64) -> f64 {
        if self.rounds_down && share < 1.0 {
            (worth * share + ROUNDING).floor()
        } else {
            worth * share
        }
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
fn shown(score: f64) -> String {
    (((score + ROUNDING) * 1e4).floor() / 1e4).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn group(name: &str, rule: Rule, cases: &[usize], worth: f64) -> Group {
        let parts = cases.iter().map(|&case| Part::Case(case, worth)).collect();
        Group { name: name.into(), rule, parts, ..Group::default() }
    }

    fn board(mut scoring: Scoring, shares: &[f64]) -> String {
        scoring.add_total();
        let marks: Vec<Mark> = shares.iter().map(|&share| Mark { share, points: None }).collect();
        let board = scoring.add_up(&marks);
        assert_eq!(board.is_full, board.total == board.out_of);
        format!("{} = {}/{}", board.subtasks.join("; "), board.total, board.out_of)
    }

    fn of(groups: Vec<Group>) -> Scoring {
        Scoring { groups, ..Scoring::default() }
    }

    #[test]
    fn each_rule_combines_its_parts() {
        for (rule, wanted) in [
            (Rule::Sum, " = 12.5/20"),
            (Rule::Mean, " = 6.25/10"),
            (Rule::Min, " = 2.5/10"),
            (Rule::Max, " = 10/10"),
            (Rule::Either(7.0, 0.0), " = 0/7"),
        ] {
            assert_eq!(board(of(vec![group("", rule, &[0, 1], 10.0)]), &[1.0, 0.25]), wanted);
        }
    }

    #[test]
    fn fractions_neither_spoil_nor_fake_full_marks() {
        let sevenths = of(vec![group("", Rule::Sum, &[0; 7], 100.0 / 7.0)]);
        assert_eq!(board(sevenths.clone(), &[1.0]), " = 100/100");
        assert_eq!(board(sevenths, &[0.9999999]), " = 99.9999/100");
        let whole = Scoring { rounds_down: true, ..of(vec![group("", Rule::Sum, &[0, 1], 100.0)]) };
        assert_eq!(board(whole, &[0.29, 0.019]), " = 30/200");
    }

    #[test]
    fn a_dependency_carries_on_in_any_order() {
        let needing = |name, case, needs| Group { needs, ..group(name, Rule::Min, &[case], 10.0) };
        let capped = Group { capped_by: vec![0], ..group("d", Rule::Min, &[0], 10.0) };
        let groups = vec![
            needing("a", 0, vec![1]),
            needing("b", 0, vec![2]),
            needing("c", 1, vec![]),
            capped,
        ];
        assert_eq!(
            board(of(groups), &[1.0, 0.5]),
            "a: 0 of 10, as it needs b; b: 0 of 10, as it needs c; c: 5 of 10; \
             d: 5 of 10, as it depends on a = 10/40"
        );
    }

    #[test]
    fn a_group_may_stop_at_its_first_failure() {
        let stopping = Group { stops_early: true, ..group("", Rule::Sum, &[0, 1, 2], 1.0) };
        assert_eq!(board(of(vec![stopping]), &[1.0, 0.0, 1.0]), " = 1/3");
    }

    #[test]
    fn a_checkers_own_points_may_be_the_score() {
        let scoring = Scoring { takes_points: true, ..of(vec![group("", Rule::Sum, &[0], 1.0)]) };
        let board = scoring.add_up(&[Mark { share: 0.5, points: Some(20.0) }]);
        assert_eq!((&*board.total, &*board.out_of, board.is_full), ("20", "40", false));
    }
}
