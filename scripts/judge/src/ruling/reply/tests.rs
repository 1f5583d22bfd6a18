use super::*;
use crate::ruling::styles::*;
use FullMarks::{AtLeast, Exactly, Ignored, OfGroup, Unknown};

fn reading(style: &'static Style, cases_full_marks: FullMarks) -> Reading {
    Reading {
        role: "checker",
        style,
        is_style_stated: true,
        users_full_marks: None,
        cases_full_marks,
    }
}

fn says(exit_code: i32, stderr: &str) -> Reply {
    Reply { exit_code, stderr: stderr.into(), ..Reply::default() }
}

fn prints(exit_code: i32, stdout: &str) -> Reply {
    Reply { exit_code, stdout: stdout.into(), ..Reply::default() }
}

fn writes(exit_code: i32, score: &str) -> Reply {
    Reply { exit_code, score_file: Some(score.into()), ..Reply::default() }
}

/// The verdict, and the percent of the case's worth that it earns.
fn ruled(reading: Reading, reply: &Reply) -> String {
    let Ruling { verdict, mark, .. } = reading.ruling(reply);
    format!("{} {}", verdict.label(), (mark.share * 100.0).round())
}

#[track_caller]
fn hold(reading: Reading, rows: &[(Reply, &str)]) {
    for (place, (reply, wanted)) in rows.iter().enumerate() {
        assert_eq!(ruled(reading, reply), *wanted, "{:?}, row {place}", reading.style);
    }
}

#[test]
fn each_style_has_its_exit_codes() {
    let initials = |style| -> String {
        let verdict = |code| ruled(reading(style, Unknown), &says(code, "")).remove(0);
        [0, 1, 2, 3, 4, 7, 8, 42, 43].into_iter().map(verdict).collect()
    };
    assert_eq!(initials(&TESTLIB), "AWWBWWWBB");
    assert_eq!([initials(&HUSTOJ), initials(&QDUOJ)], ["AWWWWWWWW"; 2]);
    assert_eq!([initials(&KATTIS), initials(&KATTIS_AT_HYDRO)], ["BBBBBBBAW"; 2]);
    assert_eq!([initials(&LEMON), initials(&CMS), initials(&SYZOJ)], ["BBBBBBBBB"; 3]);
}

#[test]
fn an_exception_is_the_checkers_fault_in_any_style() {
    for style in STYLES {
        for reply in
            [says(1, "Traceback (most recent call last)"), says(101, "thread 'main' panicked at")]
        {
            assert_eq!(ruled(reading(style, Unknown), &reply), "BAD 0", "{style:?}");
        }
    }
}

#[test]
fn the_first_words_count() {
    for style in [&TESTLIB, &HUSTOJ] {
        hold(
            reading(style, Exactly(10.0)),
            &[
                (says(0, "wrong answer on line 1"), "WA 0"),
                (prints(0, "Wrong Output Format"), "WA 0"),
                (prints(0, "WA: the plan is wrong"), "WA 0"),
                (says(0, "Incorrect."), "WA 0"),
                (says(0, "was it right? yes"), "AC 100"),
                (says(0, "ok the word is\nwrong answer"), "AC 100"),
                (says(0, "FAIL the jury is wrong"), "BAD 0"),
                (says(0, "partially correct (5)"), "WA 50"),
                (says(0, "points 4"), "WA 40"),
                (says(1, "points 10"), "WA 0"),
            ],
        );
    }
    hold(reading(&TESTLIB, Exactly(100.0)), &[(says(50, "partially correct (50)"), "WA 50")]);
}

#[test]
fn points_pass_only_at_full_marks_that_are_stated() {
    let points = |text: &str| says(7, &format!("points {text}"));
    hold(
        reading(&TESTLIB, Unknown),
        &[
            (points("1"), "BAD 0"),
            (points("100"), "BAD 0"),
            (points("0"), "WA 0"),
            (points("x"), "BAD 0"),
        ],
    );
    hold(
        reading(&TESTLIB, Exactly(10.0)),
        &[
            (points("10"), "AC 100"),
            (points("1"), "WA 10"),
            (points("11"), "BAD 0"),
            (points("-1"), "BAD 0"),
        ],
    );
    hold(
        reading(&TESTLIB, AtLeast(10.0)),
        &[(points("11"), "AC 100"), (points("9"), "WA 90"), (points("-1"), "WA 0")],
    );
    for left_to_others in [OfGroup, Ignored] {
        hold(
            reading(&KATTIS, left_to_others),
            &[(writes(42, "0"), "AC 100"), (writes(43, "9"), "WA 0")],
        );
    }
    let users = |style| Reading { users_full_marks: Some(5.0), ..reading(style, Exactly(50.0)) };
    hold(users(&TESTLIB), &[(points("5"), "AC 100"), (points("1"), "WA 20")]);
    hold(users(&CMS), &[(prints(0, "5"), "AC 100"), (prints(0, "1"), "WA 20")]);
    assert_eq!(reading(&TESTLIB, Unknown).ruling(&points("3.5")).mark.points, Some(3.5));
}

#[test]
fn a_style_may_have_its_own_scale() {
    hold(
        reading(&CMS, Exactly(30.0)),
        &[
            (prints(0, "1.0"), "AC 100"),
            (prints(0, "0.5"), "WA 50"),
            (prints(0, "100"), "BAD 0"),
            (prints(1, "1"), "BAD 0"),
        ],
    );
    hold(
        reading(&SYZOJ, Unknown),
        &[(prints(0, "100"), "AC 100"), (prints(0, "1"), "WA 1"), (prints(0, "-1"), "BAD 0")],
    );
    hold(
        reading(&TESTLIB_IN_PERCENT, Exactly(10.0)),
        &[(says(7, "points 100"), "AC 100"), (says(7, "points 10"), "WA 10")],
    );
    hold(
        reading(&TESTLIB_AT_LUOGU, Exactly(10.0)),
        &[
            (says(7, "points 1"), "AC 100"),
            (says(7, "points 0.3"), "WA 30"),
            (says(1, "partially correct (1)"), "WA 0"),
        ],
    );
}

#[test]
fn a_lemon_checker_is_held_to_what_it_is_told() {
    let (alone, in_package) = (reading(&LEMON, Unknown), reading(&LEMON, Exactly(50.0)));
    assert_eq!([alone.told_full_marks(), in_package.told_full_marks()], [100.0, 50.0]);
    hold(
        alone,
        &[(writes(0, "100"), "AC 100"), (writes(0, "10"), "WA 10"), (writes(1, "100"), "BAD 0")],
    );
    hold(
        in_package,
        &[(writes(0, "50"), "AC 100"), (writes(0, "20"), "WA 40"), (writes(0, "60"), "BAD 0")],
    );
    let offers_option =
        |reading: Reading, score| reading.ruling(&writes(0, score)).reason.contains("--full-marks");
    assert_eq!(
        [offers_option(alone, "10"), offers_option(alone, "0"), offers_option(in_package, "10")],
        [true, false, false]
    );
}

#[test]
fn a_kattis_checker_gives_points_or_a_share() {
    let share = |text: &str| Reply { multiplier_file: Some(text.into()), ..says(42, "") };
    let both = Reply { score_file: Some("8".into()), ..share("1") };
    hold(
        reading(&KATTIS, Exactly(8.0)),
        &[
            (writes(42, "8"), "AC 100"),
            (writes(42, "2"), "WA 25"),
            (writes(42, ""), "BAD 0"),
            (share("1"), "AC 100"),
            (share("0.5"), "WA 50"),
            (share("2"), "BAD 0"),
            (both, "BAD 0"),
        ],
    );
    hold(reading(&KATTIS, Ignored), &[(share("0.5"), "AC 100")]);
    hold(
        reading(&KATTIS_AT_HYDRO, Exactly(50.0)),
        &[(writes(42, "20"), "AC 100"), (writes(43, "20"), "WA 40")],
    );
}

#[test]
fn hydro_goes_by_standard_error_alone() {
    let hydro = reading(&TESTLIB_AT_HYDRO, Exactly(50.0));
    hold(
        hydro,
        &[
            (says(0, "ok fine"), "AC 100"),
            (says(0, "okay"), "WA 0"),
            (says(0, ""), "WA 0"),
            (prints(0, "ok fine"), "WA 0"),
            (says(1, ""), "BAD 0"),
            (says(1, "no"), "WA 0"),
            (says(7, "points 1"), "AC 100"),
            (says(7, "points 100"), "AC 100"),
            (says(7, "Points 1"), "WA 0"),
            (says(7, "points 0.4"), "WA 40"),
            (says(7, "points 40"), "WA 40"),
            (says(0, "partially correct (100)"), "WA 100"),
            (says(1, "wrong answer score(20) near"), "WA 40"),
            (says(1, "wrong answer status(2) score(10)"), "WA 20"),
            (says(0, "ok fine\nscore(10)"), "WA 20"),
            (says(0, "ok fine\nscore(50)"), "AC 100"),
            (says(0, "ok fine\nstatus(1)"), "AC 100"),
            (says(0, "ok fine\nstatus(2)"), "WA 100"),
            (says(7, "points 1 \nstatus(2)"), "WA 100"),
            (says(0, "ok cost(3)"), "AC 100"),
        ],
    );
    assert!(hydro.ruling(&says(0, "partially correct (100)")).mark.share < 1.0);
}

#[test]
fn uoj_goes_by_the_first_word_and_rounds_to_a_percent() {
    let uoj = reading(&TESTLIB_AT_UOJ, Unknown);
    hold(
        uoj,
        &[
            (says(0, "ok"), "AC 100"),
            (says(0, "fine"), "WA 0"),
            (says(1, "wrong answer"), "WA 0"),
            (says(0, ""), "BAD 0"),
            (says(0, "points 0.996"), "AC 100"),
        ],
    );
    assert_eq!(uoj.ruling(&says(0, "points 0.6666 of it")).mark.share, 0.67);
}

#[test]
fn another_styles_exit_code_is_named() {
    let offers_kattis = |style, code| {
        reading(style, Unknown).ruling(&says(code, "")).reason.contains("style kattis")
    };
    assert_eq!(
        [offers_kattis(&TESTLIB, 43), offers_kattis(&TESTLIB, 3), offers_kattis(&KATTIS, 0)],
        [true, false, false]
    );
}
