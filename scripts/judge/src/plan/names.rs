//! Finds the problem or the judge that a name, or a part of one, stands for.

#[derive(Clone, PartialEq, Debug)]
pub struct Match {
    pub problem: String,
    pub judge: Option<String>,
}

/// Lists at least the judges whose id, made `bare`, contains this text.
pub type Judges<'a> = &'a dyn Fn(&str) -> Vec<Match>;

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

/// Whether the word is this judge's id, or all of it that follows the site, as `P1379` is.
pub fn is_id_of(judge: &str, word: &str) -> bool {
    let word = bare(word);
    let is_its_number =
        dashed(judge).split_once('-').map_or(false, |(_, number)| bare(number) == word);
    word.contains(|symbol: char| symbol.is_ascii_digit()) && (bare(judge) == word || is_its_number)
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
pub fn find(name: &str, problems: &[String], judges: Judges) -> Result<Option<Match>, String> {
    let problems: Vec<Match> =
        problems.iter().map(|problem| Match { problem: problem.clone(), judge: None }).collect();
    let word = dashed(name);
    let lower = word.to_ascii_lowercase();
    let bare_name = bare(name);
    let numbered = format!("{PREFIX_OF_NUMBERS}{}", name.to_ascii_lowercase());
    let is_numbered = name.starts_with(|symbol: char| symbol.is_ascii_digit());
    let words = |found: &Match| format!("-{}-", found.problem.replace('_', "-"));
    let id = |found: &Match| bare(found.judge.as_deref().unwrap_or(""));

    let has_word = |found: &Match| words(found).contains(&format!("-{lower}-"));
    // new.sh makes `luogu-p1115` of the id `P1115`, which is also a part of `luogu-p11150`.
    let is_like_an_id = name.contains(|symbol: char| symbol.is_ascii_digit());

    let with_its_id = if is_like_an_id { judges(&bare_name) } else { Vec::new() };
    if let Some(judge) =
        only_match(name, "judges", &with_its_id, &[&|found| id(found) == bare_name])?
    {
        return Ok(Some(judge));
    }
    let whole: [&dyn Fn(&Match) -> bool; 2] =
        [&|found| found.problem == name, &|found| is_numbered && found.problem == numbered];
    if let Some(problem) = only_match(name, "problems", &problems, &whole)? {
        return Ok(Some(problem));
    }
    // A judge's own number, such as `P1379`, never comes to mean another problem.
    let mut rivals: Vec<Match> = with_its_id
        .iter()
        .filter(|found| is_id_of(found.judge.as_deref().unwrap_or(""), name))
        .cloned()
        .collect();
    let is_own_name = |judge: &Match| words(judge).contains(&word);
    if !rivals.is_empty() && !rivals.iter().any(is_own_name) {
        let is_other = |problem: &&Match| {
            has_word(problem) && !rivals.iter().any(|judge| id(judge) == bare(&problem.problem))
        };
        rivals.append(&mut problems.iter().filter(is_other).cloned().collect());
        return only_match(name, "judges and problems", &rivals, &[&|_| true]);
    }

    let early: [&dyn Fn(&Match) -> bool; 4] = [
        &|found| words(found).contains(&format!("-{word}-")),
        &|found| !word.is_empty() && words(found).contains(&word),
        &|found| words(found) == format!("-{lower}-"),
        &|found| is_like_an_id && has_word(found),
    ];
    if let Some(found) = only_match(name, "problems", &problems, &early)? {
        return Ok(Some(found));
    }
    if bare_name.is_empty() {
        return Ok(None);
    }
    let of_judges: [&dyn Fn(&Match) -> bool; 2] =
        [&|found| id(found) == bare_name, &|found| id(found).contains(&bare_name)];
    if let Some(found) = only_match(name, "judges", &judges(&bare_name), &of_judges)? {
        return Ok(Some(found));
    }
    only_match(name, "problems", &problems, &[&has_word, &|found| words(found).contains(&lower)])
}

/// The problems whose names end in this id and a letter, as `atcoder-abc300_a` and
/// `codeforces-1900b2` do. None if they are of several sites.
pub fn contest(id: &str, problems: &[String]) -> Vec<String> {
    let id = format!("-{}", dashed(id).to_ascii_lowercase());
    let site_of = |problem: &str| {
        let name = format!("-{}", dashed(problem));
        let (site, index) = name.rsplit_once(&id)?;
        let is_apart = index.starts_with('-');
        let index = index.trim_start_matches('-');
        let letters = index.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let is_index = (1..=2).contains(&letters.len())
            && letters.bytes().all(|byte| byte.is_ascii_lowercase())
            || is_apart
                && letters.is_empty()
                && !problems.iter().any(|other| name.starts_with(&format!("-{other}-")));
        is_index.then(|| site.to_string())
    };
    let members: Vec<&String> =
        problems.iter().filter(|problem| site_of(problem).is_some()).collect();
    let is_one_site = members.iter().all(|member| site_of(member) == site_of(members[0]));
    let is_an_id = id.contains(|symbol: char| symbol.is_ascii_digit());
    members.into_iter().filter(|_| is_one_site && is_an_id).cloned().collect()
}

fn only_match(
    name: &str,
    kind: &str,
    candidates: &[Match],
    tests: &[&dyn Fn(&Match) -> bool],
) -> Result<Option<Match>, String> {
    for test in tests {
        let matches: Vec<&Match> = candidates.iter().filter(|found| test(found)).collect();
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

fn title(found: &Match) -> String {
    match &found.judge {
        Some(judge) => format!("{judge} of {}", found.problem),
        None => found.problem.clone(),
    }
}

/// What two words name together: a problem in full, as `box pusher` does, or a judge by the first
/// word of its id and a part of the rest, as `Luogu 1379` does.
pub fn find_two_words(
    first: &str,
    second: &str,
    problems: &[String],
    judges: Judges,
) -> Option<Match> {
    let (start, part): (String, String) = (bare(first), bare(second));
    let is_problem = |word: &str| problems.iter().any(|problem| problem == word);
    if start.is_empty() || part.is_empty() || is_problem(first) && is_problem(second) {
        return None;
    }
    let whole = format!("{start}{part}");
    if let Some(problem) = problems.iter().find(|problem| bare(problem) == whole) {
        return Some(Match { problem: problem.clone(), judge: None });
    }
    let id = |found: &Match| dashed(found.judge.as_deref().unwrap_or(""));
    let is_part = |found: &Match| match id(found).split_once('-') {
        Some((site, rest)) => bare(site) == start && bare(rest).contains(&part),
        None => false,
    };
    let is_whole = |found: &Match| bare(&id(found)) == whole;
    only_match(&whole, "judges", &judges(&part), &[&is_whole, &is_part]).ok().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROBLEMS: [&str; 7] =
        ["amazed-cat", "big", "big-maze", "maze", "p-1900a", "p-1900a1", "two_parts"];
    const JUDGES: [&str; 5] = ["poj-1077", "poj-10770", "Club_cat-B", "luogu-p1379", "cf-1900a2"];

    fn judges(part: &str) -> Vec<Match> {
        let ids = JUDGES.into_iter().filter(|id| may_hold_id(&format!("x\n[judges.{id}]"), part));
        ids.map(|id| Match { problem: "maze".into(), judge: Some(id.into()) }).collect()
    }

    fn shown(found: Option<Match>) -> String {
        found.map_or(String::new(), |found| found.judge.unwrap_or(found.problem))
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
            ("1077", "poj-1077"),
            ("107", "'107' matches several judges: poj-1077 of maze, poj-10770 of maze"),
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
        let problems = ["cf-1954g", "cf-954g", "luogu-p1115", "spoj-test", "spoj-tests"];
        for (name, meant) in [("954G", 1), ("P1115", 2), ("TEST", 3)] {
            let found = find(name, &problems.map(String::from), &judges);
            assert_eq!(found, Ok(Some(Match { problem: problems[meant].into(), judge: None })));
        }
    }

    #[test]
    fn a_judges_id_never_comes_to_mean_another_problem() {
        let meant = |name, problems: &[&str]| {
            let problems: Vec<String> = problems.iter().map(|&problem| problem.into()).collect();
            find(name, &problems, &judges).ok().map(shown)
        };
        for name in ["P1379", "p1379", "luogu-p1379"] {
            assert_eq!(
                meant(name, &["luogu-p1379", "luogu-p13790"]).as_deref(),
                Some("luogu-p1379")
            );
            assert!(find(name, &["luogu-p1379".into()], &judges).unwrap().unwrap().judge.is_some());
        }
        assert_eq!(meant("poj-1077", &["vjudge-poj-1077"]).as_deref(), Some("poj-1077"));
        assert_eq!(meant("P1379", &["school-p1379"]), None);
        assert_eq!(meant("1077", &["hdu-1077"]), None);
        assert_eq!(meant("hdu-1077", &["hdu-1077"]).as_deref(), Some("hdu-1077"));
        assert_eq!(meant("p1379", &["p1379"]).as_deref(), Some("p1379"));
    }

    #[test]
    fn a_contest_is_an_id_with_a_letter_after_it() {
        let problems = "atcoder-abc300_a atcoder-abc300_ex atcoder-abc3000_a cf-11900a cf-1900a cf-1900b2 cf-19001a \
            gym-7-1 gym-7-2 hdu-1000 hdu-1000-2 p-5a cf-5b sum-a sum-b";
        let problems: Vec<String> = problems.split(' ').map(String::from).collect();
        for (id, wanted) in [
            ("ABC300", "atcoder-abc300_a atcoder-abc300_ex"),
            ("1900", "cf-1900a cf-1900b2"),
            ("cf-1900", "cf-1900a cf-1900b2"),
            ("gym-7", "gym-7-1 gym-7-2"),
            ("190", ""),
            ("1000", ""),
            ("5", ""),
            ("sum", ""),
        ] {
            assert_eq!(contest(id, &problems).join(" "), wanted, "{id}");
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
