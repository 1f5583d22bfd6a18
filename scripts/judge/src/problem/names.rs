//! Finds the problem or the judge that a name, or a part of one, stands for.

#[derive(Clone, PartialEq, Debug)]
pub struct Target {
    pub problem: String,
    pub judge: Option<String>,
}

/// Lists at least the judges whose id, made `bare`, contains this text.
pub type Judges<'a> = &'a dyn Fn(&str) -> Vec<Target>;

/// A package's name must begin with a letter, so new.sh puts this before one such as `1900A`.
pub const PREFIX_OF_NUMBERS: &str = "p-";

/// In small letters, and without what parts its words: `POJ 1077` becomes `poj1077`.
fn bare(name: &str) -> String {
    dashed(name).to_ascii_lowercase().replace([' ', '-'], "")
}

/// With a dash for each underscore, and a space for each character that no name has.
fn dashed(name: &str) -> String {
    let plain = |symbol: char| match symbol {
        '_' | '-' => '-',
        _ if symbol.is_alphanumeric() || symbol == '.' => symbol,
        _ => ' ',
    };
    name.chars().map(plain).collect()
}

/// A quick test of a manifest's text, which may say yes in error but never no: does some line have
/// the characters of `part` in their order, in either case?
pub fn may_hold_id(manifest: &str, part: &str) -> bool {
    let mut wanted = part.as_bytes();
    let text = manifest.as_bytes();
    // Indices, because this runs without optimisation on every manifest.
    let mut at: usize = 0;
    while at < text.len() && !wanted.is_empty() {
        match text[at] {
            // An escape could spell anything.
            b'\\' => return true,
            b'\n' => wanted = part.as_bytes(),
            byte if byte | 0x20 == wanted[0] | 0x20 => wanted = &wanted[1..],
            _ => {}
        }
        at += 1;
    }
    wanted.is_empty()
}

/// The first of the tests below that anything passes decides. If several pass it, that is an error.
pub fn find(name: &str, problems: &[String], judges: Judges) -> Result<Option<Target>, String> {
    let problems: Vec<Target> =
        problems.iter().map(|problem| Target { problem: problem.clone(), judge: None }).collect();
    let word = dashed(name);
    let lower = word.to_ascii_lowercase();
    let bare_name = bare(name);
    let numbered = format!("{PREFIX_OF_NUMBERS}{}", name.to_ascii_lowercase());
    let is_numbered = name.starts_with(|symbol: char| symbol.is_ascii_digit());
    let words = |target: &Target| format!("-{}-", target.problem.replace('_', "-"));
    let id = |target: &Target| bare(target.judge.as_deref().unwrap_or(""));

    let has_word = |target: &Target| words(target).contains(&format!("-{lower}-"));
    // new.sh makes `luogu-p1115` of the id `P1115`, which is also a part of `luogu-p11150`.
    let is_like_an_id = name.contains(|symbol: char| symbol.is_ascii_digit());

    let early: [&dyn Fn(&Target) -> bool; 6] = [
        &|target| target.problem == name,
        &|target| is_numbered && target.problem == numbered,
        &|target| words(target).contains(&format!("-{word}-")),
        &|target| !word.is_empty() && words(target).contains(&word),
        &|target| words(target) == format!("-{lower}-"),
        &|target| is_like_an_id && has_word(target),
    ];
    if let Some(target) = only_match(name, "problems", &problems, &early)? {
        return Ok(Some(target));
    }
    if bare_name.is_empty() {
        return Ok(None);
    }
    let of_judges: [&dyn Fn(&Target) -> bool; 2] =
        [&|target| id(target) == bare_name, &|target| id(target).contains(&bare_name)];
    if let Some(target) = only_match(name, "judges", &judges(&bare_name), &of_judges)? {
        return Ok(Some(target));
    }
    only_match(name, "problems", &problems, &[&has_word, &|target| words(target).contains(&lower)])
}

fn only_match(
    name: &str,
    kind: &str,
    candidates: &[Target],
    tests: &[&dyn Fn(&Target) -> bool],
) -> Result<Option<Target>, String> {
    for test in tests {
        let matches: Vec<&Target> = candidates.iter().filter(|target| test(target)).collect();
        match matches[..] {
            [] => {}
            [only] => return Ok(Some(only.clone())),
            _ => {
                let titles: Vec<String> = matches.into_iter().map(title).collect();
                return Err(format!("'{name}' matches several {kind}: {}", titles.join(", ")));
            }
        }
    }
    Ok(None)
}

fn title(target: &Target) -> String {
    match &target.judge {
        Some(judge) => format!("{judge} of {}", target.problem),
        None => target.problem.clone(),
    }
}

/// What two words name together: a problem in full, as `box pusher` does, or a judge by the first
/// word of its id and a part of the rest, as `Luogu 1379` does.
pub fn find_two_words(
    first: &str,
    second: &str,
    problems: &[String],
    judges: Judges,
) -> Option<Target> {
    let (start, part): (String, String) = (bare(first), bare(second));
    let is_problem = |word: &str| problems.iter().any(|problem| problem == word);
    if start.is_empty() || part.is_empty() || is_problem(first) && is_problem(second) {
        return None;
    }
    let whole = format!("{start}{part}");
    if let Some(problem) = problems.iter().find(|problem| bare(problem) == whole) {
        return Some(Target { problem: problem.clone(), judge: None });
    }
    let id = |target: &Target| dashed(target.judge.as_deref().unwrap_or(""));
    let is_part = |target: &Target| match id(target).split_once('-') {
        Some((site, rest)) => bare(site) == start && bare(rest).contains(&part),
        None => false,
    };
    let is_whole = |target: &Target| bare(&id(target)) == whole;
    only_match(&whole, "judges", &judges(&part), &[&is_whole, &is_part]).ok().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROBLEMS: [&str; 7] =
        ["amazed-cat", "big", "big-maze", "maze", "p-1900a", "p-1900a1", "two_parts"];
    const JUDGES: [&str; 5] = ["poj-1077", "poj-10770", "Club_cat-B", "luogu-p1379", "cf-1900a2"];

    fn judges(part: &str) -> Vec<Target> {
        let ids = JUDGES.into_iter().filter(|id| may_hold_id(&format!("x\n[judges.{id}]"), part));
        ids.map(|id| Target { problem: "maze".into(), judge: Some(id.into()) }).collect()
    }

    fn shown(found: Option<Target>) -> String {
        found.map_or(String::new(), |target| target.judge.unwrap_or(target.problem))
    }

    #[test]
    fn a_problem_comes_before_a_judge_and_a_whole_name_before_a_part() {
        for (name, meant) in [
            ("maze", "maze"),
            ("MAZE", "maze"),
            ("mazed", "amazed-cat"),
            ("two-parts", "two_parts"),
            ("cat", "amazed-cat"),
            ("CAT", "Club_cat-B"),
            ("AMAZ", "amazed-cat"),
            ("POJ 1077", "poj-1077"),
            ("0770", "poj-10770"),
            ("1900A", "p-1900a"),
            ("aze", "'aze' matches several problems: amazed-cat, big-maze, maze"),
            ("1077", "'1077' matches several judges: poj-1077 of maze, poj-10770 of maze"),
            ("nothing", ""),
            ("?", ""),
            ("", ""),
        ] {
            let found = find(name, &PROBLEMS.map(String::from), &judges);
            assert_eq!(found.map_or_else(|error| error, shown), meant, "{name}");
        }
    }

    #[test]
    fn an_id_in_capitals_finds_the_problem_that_is_named_after_it() {
        let problems = ["cf-1954g", "cf-954g", "luogu-p1379", "spoj-test", "spoj-tests"];
        for (name, meant) in [("954G", 1), ("P1379", 2), ("TEST", 3)] {
            let found = find(name, &problems.map(String::from), &judges);
            assert_eq!(found, Ok(Some(Target { problem: problems[meant].into(), judge: None })));
        }
    }

    #[test]
    fn two_words_are_joined_only_where_they_make_one_name() {
        for (first, second, meant) in [
            ("POJ", "1077", "poj-1077"),
            ("Luogu", "1379", "luogu-p1379"),
            ("two", "parts", "two_parts"),
            ("big", "maze", ""),
            ("poj", "107", ""),
            ("1077", "1379", ""),
        ] {
            let found = find_two_words(first, second, &PROBLEMS.map(String::from), &judges);
            assert_eq!(shown(found), meant, "{first} {second}");
        }
    }
}
