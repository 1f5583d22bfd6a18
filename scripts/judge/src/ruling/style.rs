//! The styles of checker: how each is called, and how its reply is read.

use super::helper::{exit_code, printed_by, KATTIS_ACCEPTED};
use crate::language::tells_of_uncaught_error;
use crate::plan::terms::Style;
use crate::process::Outcome;
use Argument::{Actual, Expected, Folder, FullScore, Input, MessageFile, ScoreFile};

pub const KATTIS_WRONG: i32 = 43;
pub const TESTLIB_POINTS: i32 = 7;

#[derive(Clone, Copy)]
pub enum Argument {
    Input,
    Actual,
    Expected,
    FullScore,
    ScoreFile,
    MessageFile,
    /// The one that holds those two files.
    Folder,
}

pub struct Row {
    pub style: Style,
    pub name: &'static str,
    pub arguments: &'static [Argument],
    /// The output comes on its standard input.
    pub reads_stdin: bool,
    read: fn(i32, &Reply) -> Finding,
}

pub const STYLES: &[Row] = &[
    Row {
        style: Style::Testlib,
        name: "testlib",
        arguments: &[Input, Actual, Expected],
        reads_stdin: false,
        read: read_testlib,
    },
    Row {
        style: Style::Hustoj,
        name: "hustoj",
        arguments: &[Input, Expected, Actual],
        reads_stdin: false,
        read: read_exit_code,
    },
    Row {
        style: Style::Lemon,
        name: "lemon",
        arguments: &[Input, Actual, Expected, FullScore, ScoreFile, MessageFile],
        reads_stdin: false,
        read: |code, reply| {
            reply.score.filter(|_| code == 0).map_or(Finding::Failed, Finding::Points)
        },
    },
    Row {
        style: Style::Kattis,
        name: "kattis",
        arguments: &[Input, Expected, Folder],
        reads_stdin: true,
        read: read_kattis,
    },
    Row {
        style: Style::Cms,
        name: "cms",
        arguments: &[Input, Expected, Actual],
        reads_stdin: false,
        read: |code, reply| read_printed_score(code, reply, 1.0),
    },
    Row {
        style: Style::Syzoj,
        name: "syzoj",
        arguments: &[],
        reads_stdin: false,
        read: |code, reply| read_printed_score(code, reply, 100.0),
    },
    Row {
        style: Style::Qduoj,
        name: "qduoj",
        arguments: &[Input, Actual],
        reads_stdin: false,
        read: read_exit_code,
    },
];

/// All that a checker has left behind.
pub struct Reply {
    pub run: Outcome,
    pub message_file: String,
    pub score: Option<f64>,
    /// Kattis's `score_multiplier.txt`.
    pub multiplier: Option<f64>,
}

/// What a checker has said.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Finding {
    Accepted,
    Rejected,
    /// From 0 to 1.
    Share(f64),
    /// It has not said out of how many.
    Points(f64),
    /// The same, from testlib's `_pc`.
    Partial(f64),
    Failed,
}

impl Style {
    pub fn row(self) -> &'static Row {
        STYLES.iter().find(|row| row.style == self).expect("each style has a row")
    }

    pub fn named(name: &str) -> Option<Style> {
        STYLES.iter().find(|row| row.name.eq_ignore_ascii_case(name)).map(|row| row.style)
    }

    pub fn read(self, reply: &Reply) -> Finding {
        match exit_code(&reply.run) {
            // An exception exits with 1, as a rejection does.
            Some(code) if !tells_of_uncaught_error(&reply.run.stderr) => {
                (self.row().read)(code, reply)
            }
            _ => Finding::Failed,
        }
    }
}

fn read_testlib(code: i32, reply: &Reply) -> Finding {
    match (code, in_words(reply)) {
        // `_pc(n)` exits with n.
        (_, Some(partial @ Finding::Partial(_))) => partial,
        (0, said) => said.unwrap_or(Finding::Accepted),
        (TESTLIB_POINTS, said) => said.unwrap_or(Finding::Rejected),
        (1 | 2 | 4 | 8, _) => Finding::Rejected,
        _ => Finding::Failed,
    }
}

fn read_exit_code(code: i32, reply: &Reply) -> Finding {
    match code {
        0 => in_words(reply).unwrap_or(Finding::Accepted),
        _ => Finding::Rejected,
    }
}

fn read_kattis(code: i32, reply: &Reply) -> Finding {
    match (code, reply.multiplier, reply.score) {
        (KATTIS_ACCEPTED, Some(share), _) => share_of(share, 1.0),
        (KATTIS_ACCEPTED, None, Some(points)) => Finding::Points(points),
        (KATTIS_ACCEPTED, None, None) => Finding::Accepted,
        (KATTIS_WRONG, ..) => Finding::Rejected,
        _ => Finding::Failed,
    }
}

fn read_printed_score(code: i32, reply: &Reply, full: f64) -> Finding {
    match first_number(&printed_by(&reply.run)) {
        Some(score) if code == 0 => share_of(score, full),
        _ => Finding::Failed,
    }
}

fn share_of(score: f64, full: f64) -> Finding {
    if (0.0..=full).contains(&score) {
        Finding::Share(score / full)
    } else {
        Finding::Failed
    }
}

/// Some judges go by a checker's first words, so their checkers exit with 0 in any case.
pub fn in_words(reply: &Reply) -> Option<Finding> {
    first_words(&reply.run.stderr).or_else(|| first_words(&printed_by(&reply.run)))
}

fn first_words(message: &str) -> Option<Finding> {
    let line = message.trim_start().lines().next()?;
    let lowered = line.trim_end().to_ascii_lowercase();
    if let Some(rest) = lowered.strip_prefix("points ") {
        Some(first_number(rest).map_or(Finding::Rejected, Finding::Points))
    } else if let Some(rest) = lowered.strip_prefix("partially correct") {
        Some(Finding::Partial(first_number(&rest.replace(['(', ')'], " ")).unwrap_or(0.0)))
    } else if line.starts_with("FAIL ") {
        Some(Finding::Failed)
    } else {
        let rejects = lowered == "wa"
            || lowered.starts_with("wrong answer")
            || lowered.starts_with("wrong output format");
        rejects.then_some(Finding::Rejected)
    }
}

pub fn first_number(text: &str) -> Option<f64> {
    text.split_whitespace().next()?.parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::Finding::*;
    use super::*;
    use crate::process::Measured;
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;
    use std::time::Duration;

    fn finding(style: Style, raw_status: i32, words: &str, score: Option<f64>) -> Finding {
        let (status, cpu_time) = (ExitStatus::from_raw(raw_status), Duration::ZERO);
        let run = Measured { status, stopped: false, cpu_time, peak_kib: 1, stderr: words.into() };
        style.read(&Reply {
            run: run.outcome(None, words.into()),
            message_file: "".into(),
            score,
            multiplier: None,
        })
    }

    #[test]
    fn each_style_has_its_exit_codes() {
        let initials = |style| {
            [0, 1, 2, 3, 4, 7, 8, 42, 43]
                .map(|code| format!("{:?}", finding(style, code << 8, "", None)).remove(0))
        };
        assert_eq!(String::from_iter(initials(Style::Testlib)), "ARRFRRRFF");
        assert_eq!(String::from_iter(initials(Style::Hustoj)), "ARRRRRRRR");
        assert_eq!(String::from_iter(initials(Style::Kattis)), "FFFFFFFAR");
    }

    #[test]
    fn a_crash_is_the_checkers_fault_in_any_style() {
        for row in STYLES {
            assert_eq!(finding(row.style, 11, "1", Some(100.0)), Failed);
            assert_eq!(
                finding(row.style, 1 << 8, "Traceback (most recent call last)", Some(100.0)),
                Failed
            );
            assert_eq!(finding(row.style, 101 << 8, "thread 'main' panicked at", None), Failed);
        }
    }

    #[test]
    fn the_first_words_count() {
        for (code, words, wanted) in [
            (0, "wrong answer on line 1", Rejected),
            (0, "Wrong Answer", Rejected),
            (0, "wrong output format Expected integer", Rejected),
            (0, "ok the word is\nwrong answer", Accepted),
            (0, "FAIL the jury is wrong", Failed),
            (0, "partially correct (0)", Partial(0.0)),
            (50, "partially correct (50)", Partial(50.0)),
            (0, "points 0.5", Points(0.5)),
            (7, "points 1 well done", Points(1.0)),
            (1, "points 1", Rejected),
        ] {
            assert_eq!(finding(Style::Testlib, code << 8, words, None), wanted, "{words}");
        }
    }

    #[test]
    fn a_score_is_read_on_its_styles_scale() {
        assert_eq!(
            [Some(99.0), None].map(|score| finding(Style::Lemon, 0, "", score)),
            [Points(99.0), Failed]
        );
        assert_eq!(
            ["1", "100", "WA"].map(|words| finding(Style::Cms, 0, words, None)),
            [Share(1.0), Failed, Failed]
        );
        assert_eq!(
            ["1", "100", "-1"].map(|words| finding(Style::Syzoj, 0, words, None)),
            [Share(0.01), Share(1.0), Failed]
        );
    }
}
