//! Finds the judge and the problem's id in the address of its page.

use crate::name;
use judge::base::text::has_word;

/// Parts of a host's name that tell no judge from another.
const COMMON_LABELS: &str =
    "www m new old open acm ac oj judge onlinejudge com co edu net org github";
/// Parts of a path that tell no problem from another.
const COMMON_FOLDERS: &str =
    "acm archive arena challenges codingcompetitions competitions content \
    contest contests en exam exercise group gym no olympiads onlinejudge p practice problem \
    problem-sets problema probleme problems problems-old problemset problemsets round ru \
    services show task tasks view";
const PAGE_ENDINGS: [&str; 8] = [".php", ".jsp", ".asp", ".aspx", ".cgi", ".rb", ".do", ".action"];
/// The keys of a query that hold an id, the contest's first.
const ID_KEYS: &str = "cid contest_id space id pid cpid problem problem_id problemid num";
/// So does any other key with one of these in it, if the path has no id.
const PARTS_OF_ID_KEYS: [&str; 5] = ["id", "task", "prob", "no", "num"];
const MOST_PARTS: usize = 3;
/// Together they leave room in a name for a prefix and a number.
const LONGEST_SITE: usize = 20;
const LONGEST_ID: usize = 36;

/// Such as `luogu` and `P1115`. Neither is empty, and both have only characters that a name may have.
pub fn site_and_id(address: &str, title: &str) -> (String, String) {
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    let (host, rest) = address.split_at(address.find(['/', '?', '#']).unwrap_or(address.len()));
    let site = site(host);
    let mut parts = parts_of_id(rest);
    match site.as_str() {
        // A task's id has its contest in it, as in `abc300_a`.
        "atcoder" => parts = parts.pop().into_iter().collect(),
        "codeforces" => parts = vec![id_at_codeforces(&parts, title)],
        _ => parts = parts.split_off(parts.len().saturating_sub(MOST_PARTS)),
    }
    let id = [last_parts(&parts, LONGEST_ID), last_parts(&[plain(title)], LONGEST_ID)]
        .into_iter()
        .find(|id| !id.is_empty());
    (site, id.unwrap_or_else(|| String::from("problem")))
}

fn site(host: &str) -> String {
    let host = host.rsplit('@').next().unwrap_or(host).to_ascii_lowercase();
    let mut labels: Vec<String> =
        host.split(':').next().unwrap_or("").split('.').map(plain).collect();
    if labels.iter().any(|label| label == "codeforces") {
        // Its mirrors have the same problems.
        return String::from("codeforces");
    }
    if labels.len() > 1 && labels[labels.len() - 1].parse::<u8>().is_err() {
        labels.pop();
    }
    let mut telling = labels.clone();
    telling.retain(|label| !has_word(COMMON_LABELS, label));
    let site = last_parts(if telling.is_empty() { &labels } else { &telling }, LONGEST_SITE);
    if site.is_empty() {
        String::from("judge")
    } else {
        site
    }
}

/// `rest` is what follows the host.
fn parts_of_id(rest: &str) -> Vec<String> {
    let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let mut parts: Vec<&str> = path.split('/').collect();
    // As in `#problem/G`. Any other fragment is a place on the page.
    if fragment.contains('/') {
        parts.extend(fragment.split('/'));
    }
    parts.retain(|part| {
        !has_word(COMMON_FOLDERS, part) && !PAGE_ENDINGS.iter().any(|ending| part.ends_with(ending))
    });
    let pairs: Vec<(&str, &str)> =
        query.split('&').filter_map(|pair| pair.split_once('=')).collect();
    let has_digit = |text: &str| text.contains(|symbol: char| symbol.is_ascii_digit());
    let has_id_in_path = parts.iter().any(|part| has_digit(part));
    for wanted in ID_KEYS.split(' ') {
        let pair = pairs.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        parts.extend(pair.map(|(_, value)| value));
    }
    for (key, value) in pairs.iter().filter(|(_, value)| has_digit(value) && !has_id_in_path) {
        let key = key.to_ascii_lowercase();
        if !has_word(ID_KEYS, &key) && PARTS_OF_ID_KEYS.iter().any(|part| key.contains(part)) {
            parts.push(value);
        }
    }
    let parts =
        parts.iter().map(|part| plain(part.trim_end_matches(".html").trim_end_matches(".pdf")));
    parts.filter(|part| !part.is_empty()).collect()
}

/// Such as `954G`. A page with all of a contest's problems has their letters only in the titles.
fn id_at_codeforces(parts: &[String], title: &str) -> String {
    let is_number = |part: &str| part.parse::<u64>().is_ok();
    match (parts, title.split_once(". ")) {
        ([.., contest, letter], _) if is_number(contest) && !is_number(letter) => {
            format!("{contest}{letter}")
        }
        ([contest], Some((letter, _))) => format!("{contest}{}", plain(letter)),
        _ => parts.join("-"),
    }
}

/// With one dash for whatever a name may not have, such as `%20`.
fn plain(text: &str) -> String {
    let mut words = Vec::new();
    for (place, piece) in text.split('%').enumerate() {
        let piece = if place == 0 { piece } else { piece.get(2..).unwrap_or("") };
        words.extend(piece.split(|symbol| symbol == '-' || !name::is_allowed(symbol)));
    }
    words.retain(|word| !word.is_empty());
    words.join("-").trim_matches(&['-', '_'][..]).into()
}

/// As many as fit. The last ones tell the most.
fn last_parts(mut parts: &[String], longest: usize) -> String {
    while parts.len() > 1 && parts.join("-").len() > longest {
        parts = &parts[1..];
    }
    let text: String = parts.join("-").chars().take(longest).collect();
    text.trim_matches('-').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_the_judge_and_the_id() {
        for (address, name) in [
            ("https://www.luogu.com.cn/problem/P1115?contestId=7#submit", "luogu P1115"),
            ("https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en", "atcoder abc300_a"),
            ("https://codeforces.com/problemset/problem/954/G?locale=ru", "codeforces 954G"),
            ("https://m1.codeforces.com/contest/954/problem/G2", "codeforces 954G2"),
            ("https://codeforces.com/contest/954/problems", "codeforces 954C"),
            ("http://poj.org/problem?id=1000", "poj 1000"),
            ("http://acm.hdu.edu.cn/showproblem.php?pid=1000", "hdu 1000"),
            ("http://10.0.0.7:8080/problem.php?pid=3&cid=26", "10-0-0-7 26-3"),
            ("https://vjudge.net/contest/48#problem/P", "vjudge 48-P"),
            ("https://onlinejudge.org/external/1/100.pdf", "onlinejudge external-1-100"),
            ("https://school.cn/problem/%E6%97%A7/../", "school C-Sum"),
            ("https://acmp.ru/index.asp?main=task&id_task=7", "acmp 7"),
            ("https://school.cn/show.cgi?cid=5&taskNo=3&page=2", "school 5-3"),
            ("", "judge C-Sum"),
        ] {
            let (site, id) = site_and_id(address, "C. Sum");
            assert_eq!(format!("{site} {id}"), name);
        }
    }

    #[test]
    fn any_address_gives_a_valid_name() {
        let long = format!("{0}.cn/{0}", "9".repeat(99));
        for address in [&long, "://_._/_", "字.字/%字", "http://[::1]:1/%", "-.-.-/-", "codeforces"]
        {
            let (site, id) = site_and_id(address, "题");
            assert!(name::of_package(&format!("{site}-{id}-999")).is_ok(), "{address}");
        }
    }
}
