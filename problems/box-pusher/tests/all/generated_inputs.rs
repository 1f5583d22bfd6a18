use crate::bench::stress::{generate, maps, shrink};
use crate::submission;
use toolkit::testing::{assert_shrinks_legally, inputs};

fn legal_answer(input: &str) -> String {
    let mut output = String::new();
    submission::each_map(input.as_bytes(), |map| output += &submission::answer(map)).unwrap();
    assert_eq!(maps(input).len(), output.lines().count(), "{input}");
    assert!(maps(input).iter().all(|map| map.rows().max(map.columns()) <= 20), "{input}");
    output
}

#[test]
fn they_are_legal_mixed_and_reach_the_bounds() {
    let inputs = inputs(generate, "", 1, 1000);
    let answers: String = inputs.iter().map(|input| legal_answer(input)).collect();
    let percent_unsolvable = 100 * answers.matches("No Way!").count() / answers.lines().count();
    assert!((20..70).contains(&percent_unsolvable), "{percent_unsolvable}");
    assert!(inputs.iter().any(|input| input.contains("20 20\n")));
}

#[test]
fn they_use_all_that_the_rules_allow() {
    let inputs = inputs(generate, "", 1, 1000);
    let texts: Vec<String> =
        inputs.iter().flat_map(|input| maps(input)).map(|map| map.text()).collect();
    let with_several_doors = texts.iter().filter(|text| text.matches('d').count() > 1).count();
    assert!((30..80).contains(&(100 * with_several_doors / texts.len())), "{with_several_doors}");
    assert!((b'!'..=b'~').all(|symbol| texts.iter().any(|text| text.contains(char::from(symbol)))));
    assert!(inputs.iter().any(|input| input.starts_with("2 2\n")));
    assert!(inputs.iter().any(|input| !input.ends_with("\n0 0\n")));
}

/// A program that waits for `0 0` fails only as long as that line is missing.
#[test]
fn shrinking_can_leave_the_terminator_out() {
    let simpler = shrink("1 5\nd@xb.\n", "");
    assert!(simpler.contains(&String::from("1 4\nd@xb\n")), "{simpler:?}");
}

#[test]
fn many_large_maps_have_the_door_beside_the_button() {
    let (mut large, mut beside) = (0, 0);
    for map in inputs(generate, "", 1, 600).iter().flat_map(|input| maps(input)) {
        if map.rows() * map.columns() > 100 {
            let button = map.find(b'b').unwrap();
            let mut neighbours = (0..4).filter_map(|direction| map.step(button, direction, 1));
            large += 1;
            beside += usize::from(neighbours.any(|point| map[point] == b'd'));
        }
    }
    assert!((20..60).contains(&(100 * beside / large)), "{beside} of {large}");
}

#[test]
fn shrinking_keeps_them_legal() {
    assert_shrinks_legally(generate, shrink, "", |input| drop(legal_answer(input)));
}
