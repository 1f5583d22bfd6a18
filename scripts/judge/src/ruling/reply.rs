//! Turns the reply of a checker or an interactor into a ruling.
//!
//! Full marks are stated, and never inferred: by the user, by the style, or by the package.

#[cfg(test)]
mod tests;

use super::helper::{gist, message_in};
use super::score::ASK_FOR_FULL_MARKS;
use super::styles::STYLES;
use crate::base::text::excerpt;
use crate::exec::language::tells_of_uncaught_error;
use crate::model::case::FullMarks;
use crate::model::style::{Finding, Reply, Scale, Score, Style};
use crate::model::verdict::{Mark, Ruling, Verdict};

/// A case that is not AC never has a share of 1, since the groups that need it go by that.
const ALMOST_ALL: f64 = 1.0 - f64::EPSILON;

/// All that it takes to understand a reply.
#[derive(Clone, Copy)]
pub struct Reading {
    /// `checker` or `interactor`.
    pub role: &'static str,
    pub style: &'static Style,
    pub is_style_stated: bool,
    /// From `--full-marks`, or its setting.
    pub users_full_marks: Option<f64>,
    pub cases_full_marks: FullMarks,
}

impl Reading {
    /// What a style that is told its full marks is told.
    pub fn told_full_marks(&self) -> f64 {
        self.full_marks_for(Score::Points(0.0)).points().unwrap_or_default()
    }

    pub fn ruling(&self, reply: &Reply) -> Ruling {
        let message = format!(
            "{}\n{}",
            reply.message_file.as_deref().unwrap_or(""),
            message_in(&reply.stderr, &reply.stdout)
        );
        let (role, message) = (self.role, message.trim());
        let says = format!("the {role} says: {}", gist(message));
        let mut ruling = match (self.style.read)(reply) {
            // An exception exits with 1, as a rejection does.
            _ if tells_of_uncaught_error(&reply.stderr) => self.failure(reply, message),
            Finding::Failed => self.failure(reply, message),
            Finding::Accepted => Verdict::Accepted.because(says),
            Finding::Rejected => Verdict::WrongAnswer.because(says),
            Finding::NotAccepted => Verdict::WrongAnswer
                .because(format!("{says} (at this judge it accepts {})", self.style.accepts)),
            Finding::Scored(score) => self.scored(says, score),
            Finding::Partial(score) => {
                let scored = self.scored(says.clone(), score);
                let share = if scored.verdict == Verdict::Bad { 0.0 } else { scored.mark.share };
                let mark = Mark { share: share.min(ALMOST_ALL), points: None };
                Ruling {
                    mark,
                    ..Verdict::WrongAnswer
                        .because(format!("{says} (partial points are not a pass)"))
                }
            }
        };
        if message.contains('\n') {
            ruling.evidence =
                format!("the {role}'s message:\n{}", excerpt(message.as_bytes(), 6, 2));
        }
        ruling
    }

    fn full_marks_for(&self, score: Score) -> FullMarks {
        match (score, self.users_full_marks, self.style.scale) {
            _ if self.cases_full_marks == FullMarks::Ignored => FullMarks::Ignored,
            (Score::Share(_), ..) => FullMarks::Exactly(1.0),
            (Score::OfCase(_), ..) | (_, None, Scale::OfCase) => self.cases_full_marks,
            (_, Some(full), _) | (_, None, Scale::Fixed(full)) => FullMarks::Exactly(full),
            (Score::Points(points), None, Scale::OneOrHundred) => {
                FullMarks::Exactly(if points > 1.0 { 100.0 } else { 1.0 })
            }
            (_, None, Scale::Told(usual)) => {
                FullMarks::Exactly(self.cases_full_marks.points().unwrap_or(usual))
            }
        }
    }

    /// Only full marks are a pass.
    fn scored(&self, says: String, score: Score) -> Ruling {
        let (Score::Points(points) | Score::OfCase(points) | Score::Share(points)) = score;
        let mut ruling = match self.full_marks_for(score) {
            FullMarks::Ignored | FullMarks::OfGroup => Verdict::Accepted.because(says),
            FullMarks::Unknown if points <= 0.0 => Verdict::WrongAnswer.because(format!("{says} (a score of {points})")),
            FullMarks::Unknown => Verdict::Bad.because(format!("{says} (a score of {points}); {ASK_FOR_FULL_MARKS}")),
            FullMarks::Exactly(full) if !(0.0..=full).contains(&points) => Verdict::Bad.because(format!(
                "{says} (a score of {points}, which is not from 0 to {full}); if full marks are other than that, give --full-marks N"
            )),
            FullMarks::Exactly(full) | FullMarks::AtLeast(full) if points >= full => Verdict::Accepted.because(says),
            FullMarks::Exactly(full) | FullMarks::AtLeast(full) => {
                let mut reason = format!("{says} (a score of {points} out of {full})");
                let is_stated = self.users_full_marks.or(self.cases_full_marks.points()).is_some();
                if matches!(self.style.scale, Scale::Told(_)) && !is_stated && points > 0.0 {
                    reason += "; if it has full marks of its own written in, give --full-marks N";
                }
                let mark = Mark { share: (points / full).max(0.0), points: None };
                Ruling { mark, ..Verdict::WrongAnswer.because(reason) }
            }
        };
        ruling.mark.points = Some(points);
        ruling
    }

    fn failure(&self, reply: &Reply, message: &str) -> Ruling {
        let Reading { role, style, .. } = *self;
        let mut reason =
            format!("the {role} failed (exit status {}): {}", reply.exit_code, gist(message));
        let is_own_code = |other: &&&Style| other.own_codes.contains(&reply.exit_code);
        match STYLES.iter().find(is_own_code) {
            _ if tells_of_uncaught_error(&reply.stderr) => {}
            Some(other) if other.own_codes != style.own_codes => {
                reason += &format!("; is it meant for --checker-style {}?", other.name)
            }
            _ if self.is_style_stated => {
                reason += &format!("; in its style it accepts {}", style.accepts)
            }
            _ => {
                reason += &format!("; if it is not in {}'s style, give --checker-style", style.name)
            }
        }
        Verdict::Bad.because(reason)
    }
}
