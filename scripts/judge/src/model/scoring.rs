//! How a package's scores add up. Each kind of package states its rules as a tree of groups.

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Scoring {
    /// Each comes after the groups that are its parts. The last is the whole.
    pub groups: Vec<Group>,
    /// What a partly right case earns is rounded down to a whole number.
    pub rounds_down: bool,
    /// There is no score unless the whole is accepted.
    pub needs_acceptance: bool,
    /// For a package that can be read in two ways: which of them this is, as in `if a subtask ...`.
    pub condition: &'static str,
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
    /// Of the parts that are left then, only the last counts.
    pub takes_last: bool,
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
    /// A case that earns the checker's own number, and is then accepted. With none, it earns this.
    Points(usize, f64),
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

/// When a group counts as accepted.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub enum Accepts {
    #[default]
    IfAllAre,
    IfOneIs,
    Always,
}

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

    /// That of one group alone, if a group has just these cases, which are sorted. Their places
    /// are then those in this list. What the group needs of other groups is not asked.
    pub fn of_part(&self, cases: &[usize]) -> Option<Scoring> {
        let has_just_these = |&group: &usize| {
            let mut own = self.cases_of(group);
            own.sort_unstable();
            own.dedup();
            own == cases
        };
        let group = (0..self.groups.len()).rfind(has_just_these)?;
        let mut part = Scoring { groups: Vec::new(), ..self.clone() };
        let whole = self.copy_group(group, cases, &mut part);
        part.groups[whole].name.clear();
        Some(part)
    }

    fn cases_of(&self, group: usize) -> Vec<usize> {
        let mut cases = Vec::new();
        for part in &self.groups[group].parts {
            match *part {
                Part::Case(case, _) | Part::Points(case, _) => cases.push(case),
                Part::Group(inner) => cases.append(&mut self.cases_of(inner)),
            }
        }
        cases
    }

    fn copy_group(&self, group: usize, cases: &[usize], into: &mut Scoring) -> usize {
        let mut copy =
            Group { needs: Vec::new(), capped_by: Vec::new(), ..self.groups[group].clone() };
        for part in &mut copy.parts {
            match part {
                Part::Case(case, _) | Part::Points(case, _) => {
                    *case = cases.partition_point(|other| other < case)
                }
                Part::Group(inner) => *inner = self.copy_group(*inner, cases, into),
            }
        }
        into.add(copy)
    }
}
