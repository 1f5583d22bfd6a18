use super::*;

fn group(name: &str, rule: Rule, cases: &[usize], worth: f64) -> Group {
    let parts = cases.iter().map(|&case| Part::Case(case, worth)).collect();
    Group { name: name.into(), rule, parts, ..Group::default() }
}

fn of(groups: Vec<Group>) -> Scoring {
    let mut scoring = Scoring { groups, ..Scoring::default() };
    scoring.add_total();
    scoring
}

fn shown(board: Scoreboard) -> String {
    [board.subtasks, vec![board.total.map_or("none".into(), |total| total.to_string())]]
        .concat()
        .join("; ")
}

fn board(scoring: &Scoring, shares: &[f64]) -> String {
    let marks: Vec<Mark> = shares.iter().map(|&share| Mark { share, points: None }).collect();
    shown(scoring.add_up(&marks, &[]))
}

#[test]
fn each_rule_combines_its_parts() {
    for (rule, wanted) in [
        (Rule::Sum, "12.5 of 20"),
        (Rule::Mean, "6.25 of 10"),
        (Rule::Min, "2.5 of 10"),
        (Rule::Max, "10 of 10"),
        (Rule::Either(7.0, 0.0), "0 of 7"),
    ] {
        assert_eq!(board(&of(vec![group("", rule, &[0, 1], 10.0)]), &[1.0, 0.25]), wanted);
    }
}

#[test]
fn fractions_neither_spoil_nor_fake_full_marks() {
    let sevenths = of(vec![group("", Rule::Sum, &[0; 7], 100.0 / 7.0)]);
    assert_eq!(board(&sevenths, &[1.0]), "100 of 100");
    assert_eq!(board(&sevenths, &[0.9999999]), "99.9999 of 100");
    let whole = Scoring { rounds_down: true, ..of(vec![group("", Rule::Sum, &[0, 1, 2], 100.5)]) };
    assert_eq!(board(&whole, &[0.29, 0.019, 1.0]), "130.5 of 301.5");
}

#[test]
fn a_dependency_carries_on_in_any_order() {
    let needing = |name, case, needs| Group { needs, ..group(name, Rule::Min, &[case], 10.0) };
    let capped = |name, case| Group { capped_by: vec![0], ..group(name, Rule::Min, &[case], 10.0) };
    let groups = vec![
        needing("a", 0, vec![1]),
        needing("b", 0, vec![2]),
        needing("c", 1, vec![]),
        capped("d", 0),
        capped("e", 1),
    ];
    assert_eq!(
        board(&of(groups), &[1.0, 0.5]),
        "a: 0 of 10, as it needs b; b: 0 of 10, as it needs c; c: 5 of 10; \
         d: 5 of 10, as it depends on a; e: 5 of 10; 15 of 50"
    );
}

#[test]
fn a_group_may_stop_at_its_first_failure_and_may_count_only_its_last_part() {
    let three = Group { consolation: 0.25, ..group("", Rule::Sum, &[0, 1, 2], 1.0) };
    let score = |stops_early, takes_last| {
        board(&of(vec![Group { stops_early, takes_last, ..three.clone() }]), &[1.0, 0.0, 1.0])
    };
    assert_eq!([score(false, false), score(true, false)], ["2.25 of 3", "1.25 of 3"]);
    assert_eq!([score(false, true), score(true, true)], ["1 of 1", "0.25 of 1"]);
}

#[test]
fn a_whole_that_is_not_accepted_may_have_no_score() {
    let score = |accepts, shares: [f64; 2]| {
        let groups = vec![Group { accepts, ..group("", Rule::Sum, &[0, 1], 1.0) }];
        board(&Scoring { needs_acceptance: true, ..of(groups) }, &shares)
    };
    let each = |accepts| [[1.0, 1.0], [1.0, 0.0], [0.0, 0.0]].map(|shares| score(accepts, shares));
    assert_eq!(each(Accepts::IfAllAre), ["2 of 2", "none", "none"]);
    assert_eq!(each(Accepts::IfOneIs), ["2 of 2", "1 of 2", "none"]);
    assert_eq!(each(Accepts::Always), ["2 of 2", "1 of 2", "0 of 2"]);
}

#[test]
fn a_checkers_own_points_are_out_of_what_is_stated_or_of_nothing() {
    let score = |out_of, marks: [Mark; 2], full_marks| {
        let parts = vec![Part::Points(0, 1.0), Part::Points(1, 1.0)];
        shown(
            of(vec![Group { parts, out_of, stops_early: true, ..Group::default() }])
                .add_up(&marks, &[full_marks; 2]),
        )
    };
    let points = |points| Mark { share: 0.0, points: Some(points) };
    assert_eq!(score(None, [points(0.0), points(50.0)], FullMarks::Unknown), "50");
    assert_eq!(score(None, [points(5.0), points(20.0)], FullMarks::Exactly(20.0)), "25 of 40");
    assert_eq!(
        score(Some(70.0), [Mark { share: 1.0, points: None }, points(20.0)], FullMarks::OfGroup),
        "21 of 70"
    );
    assert_eq!(score(Some(70.0), [Mark::default(), points(20.0)], FullMarks::OfGroup), "0 of 70");
}

#[test]
fn a_part_keeps_its_own_groups_score() {
    let needing = Group { needs: vec![0], ..group("b", Rule::Min, &[3, 2], 70.0) };
    let scoring = of(vec![group("a", Rule::Min, &[0, 1], 30.0), needing]);
    assert_eq!(board(&scoring.of_part(&[2, 3]).unwrap(), &[1.0, 0.5]), "35 of 70");
    assert_eq!(scoring.of_part(&[1, 2]), None);
}

#[test]
fn accepted_cases_are_a_pass_only_with_full_marks() {
    let points = |score, out_of| Some(Points { score, out_of });
    let (full, less) = (points(100.0 - 1e-9, Some(100.0)), points(99.9, Some(100.0)));
    let verdict = |verdicts: &[Verdict], totals: &[_]| {
        shortfall(verdicts, totals).map(|ruling| ruling.verdict)
    };
    let accepted = [Verdict::Accepted; 2];
    assert_eq!(verdict(&accepted, &[full]), None);
    assert_eq!(verdict(&accepted, &[full, less]), Some(Verdict::WrongAnswer));
    assert_eq!(verdict(&accepted, &[None]), Some(Verdict::WrongAnswer));
    assert_eq!(verdict(&accepted, &[points(100.0, None)]), Some(Verdict::Bad));
    // The case itself has failed the run.
    assert_eq!(verdict(&[Verdict::Accepted, Verdict::Crashed], &[less]), None);
}
