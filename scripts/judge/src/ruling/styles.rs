//! The styles of checker, a row each: how it is called, and how its reply is read.

use super::difference::finite;
use crate::model::style::Argument::{
    Actual, Expected, Folder, FullMarks, Input, MessageFile, ScoreFile, Stdin,
};
use crate::model::style::{Finding, Interaction, Reply, Scale, Score, Style};

/// Those that `--checker-style` takes.
pub const STYLES: &[&Style] = &[&TESTLIB, &HUSTOJ, &LEMON, &KATTIS, &CMS, &SYZOJ, &QDUOJ];

pub const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_WRONG: i32 = 43;
const TESTLIB_POINTS: i32 = 7;

const TESTLIBS_INTERACTION: Interaction = Interaction {
    arguments: &[Input, Actual, Expected],
    accepting_codes: &[0, TESTLIB_POINTS as u8],
    leaves_result: true,
};

/// Each judge has its own scale for testlib's points, so the style has none.
pub const TESTLIB: Style = Style {
    name: "testlib",
    arguments: &[Input, Actual, Expected],
    reads_stdin: false,
    interaction: Some(TESTLIBS_INTERACTION),
    read: read_testlib,
    scale: Scale::OfCase,
    own_codes: &[],
    accepts: "with exit code 0",
};

pub const HUSTOJ: Style = Style { arguments: &[Input, Expected, Actual], name: "hustoj", ..QDUOJ };

pub const QDUOJ: Style = Style {
    name: "qduoj",
    arguments: &[Input, Actual],
    interaction: None,
    read: |reply| match reply.exit_code {
        0 => in_words(reply).unwrap_or(Finding::Accepted),
        _ => Finding::Rejected,
    },
    ..TESTLIB
};

pub const LEMON: Style = Style {
    name: "lemon",
    arguments: &[Input, Actual, Expected, FullMarks, ScoreFile, MessageFile],
    reads_stdin: false,
    interaction: None,
    read: |reply| points_in(reply.score_file.as_deref().filter(|_| reply.exit_code == 0)),
    scale: Scale::Told(100.0),
    own_codes: &[],
    accepts: "by writing full marks to its score file",
};

pub const KATTIS: Style = Style {
    name: "kattis",
    arguments: &[Input, Expected, Folder],
    reads_stdin: true,
    interaction: Some(Interaction {
        arguments: &[Input, Expected, Folder],
        accepting_codes: &[KATTIS_ACCEPTED as u8],
        leaves_result: false,
    }),
    read: read_kattis,
    scale: Scale::OfCase,
    own_codes: &[KATTIS_ACCEPTED, KATTIS_WRONG],
    accepts: "with exit code 42",
};

pub const CMS: Style = Style {
    name: "cms",
    arguments: &[Input, Expected, Actual],
    reads_stdin: false,
    interaction: None,
    read: |reply| points_in((reply.exit_code == 0).then_some(&reply.stdout)),
    scale: Scale::Fixed(1.0),
    own_codes: &[],
    accepts: "by printing full marks",
};

pub const SYZOJ: Style = Style { name: "syzoj", arguments: &[], scale: Scale::Fixed(100.0), ..CMS };

// ---- As one judge has them. Only its packages ask for these.

pub const TESTLIB_AT_LUOGU: Style = Style {
    name: "Luogu's testlib",
    interaction: Some(Interaction { leaves_result: false, ..TESTLIBS_INTERACTION }),
    read: |reply| match read_testlib(reply) {
        Finding::Partial(_) => Finding::Rejected,
        finding => finding,
    },
    scale: Scale::Fixed(1.0),
    ..TESTLIB
};

pub const TESTLIB_AT_HYDRO: Style = Style {
    name: "Hydro's testlib",
    read: read_testlib_at_hydro,
    scale: Scale::OneOrHundred,
    accepts: "only if its standard error begins with `ok ` or `points `",
    ..TESTLIB_AT_LUOGU
};

pub const KATTIS_AT_HYDRO: Style = Style {
    name: "Hydro's kattis",
    read: |reply| match (reply.exit_code, reply.score_file.as_deref().and_then(first_number)) {
        (KATTIS_ACCEPTED, _) => Finding::Accepted,
        (KATTIS_WRONG, Some(points)) => Finding::Partial(Score::Points(points)),
        (KATTIS_WRONG, None) => Finding::Rejected,
        _ => Finding::Failed,
    },
    ..KATTIS
};

pub const TESTLIB_AT_UOJ: Style = Style {
    name: "UOJ's testlib",
    interaction: Some(Interaction {
        arguments: &[Input, Stdin, Expected],
        leaves_result: false,
        ..TESTLIBS_INTERACTION
    }),
    read: read_testlib_at_uoj,
    scale: Scale::Fixed(1.0),
    accepts: "only if its standard error begins with `ok` or `points`",
    ..TESTLIB
};

/// Under Polygon's `treat-points-from-checker-as-percent`.
pub const TESTLIB_IN_PERCENT: Style =
    Style { name: "testlib in percent", scale: Scale::Fixed(100.0), ..TESTLIB };

pub fn by_name(name: &str) -> Option<&'static Style> {
    STYLES.iter().copied().find(|style| style.name.eq_ignore_ascii_case(name))
}

// ---- Reading a reply

fn read_testlib(reply: &Reply) -> Finding {
    match (reply.exit_code, in_words(reply)) {
        // `_pc(n)` exits with n.
        (_, Some(partial @ Finding::Partial(_))) => partial,
        (0, said) => said.unwrap_or(Finding::Accepted),
        (TESTLIB_POINTS, said) => said.unwrap_or(Finding::Rejected),
        (1 | 2 | 4 | 8, _) => Finding::Rejected,
        _ => Finding::Failed,
    }
}

/// Only the words on standard error count. A later line may begin with `score(N)` or `status(N)`,
/// and so may what follows `wrong answer`.
fn read_testlib_at_hydro(reply: &Reply) -> Finding {
    const ACCEPTED_STATUS: f64 = 1.0;
    let said = reply.stderr.as_str();
    let mut finding = match first_words(said) {
        _ if said.starts_with("ok ") => Finding::Accepted,
        Some(Finding::Scored(_)) if !said.starts_with("points ") => Finding::NotAccepted,
        Some(finding) => finding,
        None if reply.exit_code != 0 && said.trim().is_empty() => Finding::Failed,
        None => Finding::NotAccepted,
    };
    let openings = ["wrong answer ", "wrong output format "];
    let message = openings.iter().find_map(|opening| said.strip_prefix(opening)).unwrap_or(said);
    for mut rest in message.lines() {
        while let Some((name, number, after)) = hydros_operation(rest) {
            finding = match (name, finding) {
                ("score", Finding::Accepted) => Finding::Scored(Score::OfCase(number)),
                ("score", _) => Finding::Partial(Score::OfCase(number)),
                (_, Finding::Accepted) if number != ACCEPTED_STATUS => {
                    Finding::Partial(Score::Share(1.0))
                }
                (_, Finding::Scored(score)) if number != ACCEPTED_STATUS => Finding::Partial(score),
                _ => finding,
            };
            rest = after;
        }
    }
    finding
}

/// Its name, its number, and what follows it.
fn hydros_operation(text: &str) -> Option<(&str, f64, &str)> {
    let (name, rest) = text.trim_start().split_once('(')?;
    let (number, rest) = rest.split_once(')')?;
    matches!(name, "score" | "status").then_some((name, number.parse::<u32>().ok()?.into(), rest))
}

/// Only the first word on standard error counts, and points go to the nearest percent.
fn read_testlib_at_uoj(reply: &Reply) -> Finding {
    let (word, rest) = reply
        .stderr
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or((reply.stderr.trim(), ""));
    match (word, first_number(rest)) {
        ("ok", _) => Finding::Accepted,
        ("points", Some(points)) => {
            Finding::Scored(Score::Points((100.0 * points + 0.5).floor() / 100.0))
        }
        ("points" | "FAIL" | "", _) => Finding::Failed,
        ("wrong" | "partially", _) => Finding::Rejected,
        _ => Finding::NotAccepted,
    }
}

fn read_kattis(reply: &Reply) -> Finding {
    match (reply.exit_code, &reply.multiplier_file, &reply.score_file) {
        (KATTIS_ACCEPTED, Some(text), None) => {
            first_number(text).map_or(Finding::Failed, |share| Finding::Scored(Score::Share(share)))
        }
        (KATTIS_ACCEPTED, None, Some(text)) => points_in(Some(text)),
        (KATTIS_ACCEPTED, None, None) => Finding::Accepted,
        (KATTIS_WRONG, ..) => Finding::Rejected,
        _ => Finding::Failed,
    }
}

fn points_in(text: Option<&str>) -> Finding {
    text.and_then(first_number)
        .map_or(Finding::Failed, |points| Finding::Scored(Score::Points(points)))
}

/// Some judges go by a checker's first words, so their checkers exit with 0 in any case.
pub fn in_words(reply: &Reply) -> Option<Finding> {
    first_words(&reply.stderr).or_else(|| first_words(&reply.stdout))
}

fn first_words(message: &str) -> Option<Finding> {
    let line = message.trim_start().lines().next()?;
    let lowered = line.trim_end().to_ascii_lowercase();
    if let Some(rest) = lowered.strip_prefix("points ") {
        Some(points_in(Some(rest)))
    } else if let Some(rest) = lowered.strip_prefix("partially correct") {
        Some(Finding::Partial(Score::Points(
            first_number(&rest.replace(['(', ')'], " ")).unwrap_or(0.0),
        )))
    } else if line.starts_with("FAIL ") {
        Some(Finding::Failed)
    } else {
        let word = lowered.split(|symbol: char| !symbol.is_ascii_alphabetic()).next()?;
        matches!(word, "wa" | "wrong" | "incorrect").then_some(Finding::Rejected)
    }
}

fn first_number(text: &str) -> Option<f64> {
    finite(text.split_whitespace().next()?.as_bytes())
}
