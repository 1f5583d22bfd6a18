//! What a report says of a package's scores.

use super::cases::Cases;
use crate::model::case::FullMarks;
use crate::model::verdict::{Mark, Ruling, Verdict};
use crate::ruling::score::{rounded, shortfall, Points, Scoreboard};

#[derive(Default)]
pub struct Scores {
    /// Whole lines, for the report on one attempt.
    pub lines: String,
    /// For a class's table.
    pub cell: String,
    /// What a cell with two scores means.
    pub legend: Option<String>,
    pub shortfall: Option<Ruling>,
}

pub fn of(Cases { plan, results, .. }: &Cases) -> Scores {
    let mut scores = Scores::default();
    if plan.scorings.is_empty() {
        return scores;
    }
    let mut marks = vec![Mark::default(); plan.cases.len()];
    for result in results {
        marks[result.place] = result.mark;
    }
    let full_marks: Vec<FullMarks> = plan.cases.iter().map(|(case, _)| case.full_marks).collect();
    let boards: Vec<Scoreboard> =
        plan.scorings.iter().map(|scoring| scoring.add_up(&marks, &full_marks)).collect();
    let totals: Vec<Option<Points>> = boards.iter().map(|board| board.total).collect();
    let verdicts: Vec<Verdict> = results.iter().map(|result| result.verdict).collect();
    scores.shortfall = shortfall(&verdicts, &totals);

    let do_agree = totals.iter().all(|total| *total == totals[0]);
    let mut cells = Vec::new();
    for (board, scoring) in
        boards.iter().zip(&plan.scorings).take(if do_agree { 1 } else { boards.len() })
    {
        let total = match board.total {
            Some(total) => total,
            None => {
                scores.lines += "note: its judge rejects this attempt, and so gives it no score\n";
                continue;
            }
        };
        for subtask in &board.subtasks {
            scores.lines += &format!("  {subtask}\n");
        }
        let condition = if do_agree { String::new() } else { format!(", {}", scoring.condition) };
        scores.lines += &format!("score: {total}{condition}\n");
        cells.push(rounded(total.score));
    }
    scores.cell = cells.join("|");
    let conditions: Vec<&str> = plan.scorings.iter().map(|scoring| scoring.condition).collect();
    scores.legend = (!do_agree).then(|| {
        format!("of two scores, the first holds {}", conditions.join(", and the second "))
    });
    scores
}
