//! Polygon's `problem.xml`.

use super::folder::{split_path, Folder};
use super::settings::{self, has_word, number, unknown_key, wrong_value, Unit};
use super::{refusal, Package};
use crate::document::xml::{self, Element};
use crate::error::wrong_call;
use crate::limits::MOST_FILES;
use crate::plan::case::Case;
use crate::plan::terms::{Checker, Comparison, Files, Interactor, Style, Terms};
use crate::ruling::score::{Group, Part, Rule, Scoring};
use crate::ruling::stock::Stock;
use std::collections::HashMap;
use std::io;
use std::time::Duration;

const FILE: &str = "problem.xml";

pub fn read(folder: &Folder, _: &str) -> io::Result<Package> {
    let problem = xml::parse(&folder.text(FILE)?).map_err(|fault| refusal(FILE, &fault))?;
    let judging = child(&problem, "judging")?;
    refuse_unsupported(&problem, judging)?;
    let mut package = Package { title: format!("Polygon's {FILE}"), ..Package::default() };
    let testsets = judging.all("testset");
    let main = testsets.iter().find(|testset| testset.attribute("name") == Some("tests"));
    let testset = *main.ok_or_else(|| refusal(FILE, "it has no testset named `tests`"))?;
    allow(
        testset,
        "time-limit memory-limit test-count input-path-pattern answer-path-pattern tests groups",
    )?;

    let files =
        Files { input: file(judging, "input-file")?, output: file(judging, "output-file")? };
    let mib: Unit = |bytes| Some(number(bytes)? / 1_048_576.0);
    package.terms = Terms {
        time: Some(Duration::from_millis(limit(testset, "time-limit", number)?)),
        memory_mib: Some(limit(testset, "memory-limit", mib)?),
        files: (files != Files::default()).then_some(files),
        comparison: Some(comparison(folder, &problem)?),
        interactor: interactor(folder, &problem)?,
    };
    let is_interactive = package.terms.interactor.is_some();
    package.cases = cases(folder, testset, is_interactive)?;
    package.scoring = scoring(testset, &mut package.cases)?;
    for other in testsets.iter().filter(|other| other.attribute("name") != Some("tests")) {
        if other.first("test-count").map_or(false, |count| count.text.trim() != "0") {
            let name = crate::text::one_line(other.attribute("name").unwrap_or(""));
            package.notes.push(format!("the testset `{name}` is not run; a judge uses `tests`"));
        }
    }
    let data = split_path(text(testset, "input-path-pattern")?).0;
    if !data.is_empty() {
        package.unused = folder.unused(data)?;
    }
    Ok(package)
}

fn child<'a>(parent: &'a Element, path: &str) -> io::Result<&'a Element> {
    parent.first(path).ok_or_else(|| refusal(FILE, &format!("`{path}` is missing")))
}

fn text<'a>(parent: &'a Element, path: &str) -> io::Result<&'a str> {
    Ok(child(parent, path)?.text.trim())
}

fn limit(testset: &Element, name: &str, unit: Unit) -> io::Result<u64> {
    let text = text(testset, name)?;
    settings::limit(text, unit).ok_or_else(|| wrong_value(FILE, name, text))
}

fn allow(parent: &Element, names: &str) -> io::Result<()> {
    match parent.children.iter().find(|child| !has_word(names, &child.name)) {
        Some(other) => Err(unknown_key(FILE, &format!("{}/{}", parent.name, other.name))),
        None => Ok(()),
    }
}

fn refuse_unsupported(problem: &Element, judging: &Element) -> io::Result<()> {
    allow(judging, "testset")?;
    allow(child(problem, "assets")?, "checker interactor validator validators solutions programs")?;
    for (key, _) in &judging.attributes {
        if !has_word("cpu-name cpu-speed input-file output-file run-count", key) {
            return Err(unknown_key(FILE, key));
        }
    }
    if judging.attribute("run-count").unwrap_or("1") != "1" {
        return Err(refusal(FILE, "`run-count` asks for several runs, which is not supported"));
    }
    for asset in problem.all("files/resources/file/assets/asset") {
        if asset.attribute("name") == Some("solution") {
            return Err(refusal(FILE, "a grader, built with the solution, is not supported"));
        }
    }
    Ok(())
}

fn file(judging: &Element, key: &str) -> io::Result<Option<String>> {
    match judging.attribute(key) {
        None | Some("" | "stdin" | "stdout") => Ok(None),
        Some(name) if Files::is_plain_name(name) => Ok(Some(name.into())),
        Some(name) => Err(refusal(FILE, &format!("`{key}` is `{name}`, which is no plain name"))),
    }
}

/// The source in `files/` comes first, because `testlib.h` lies beside it.
fn program(folder: &Folder, asset: &Element) -> io::Result<Option<Checker>> {
    for name in ["source", "copy"] {
        if let Some(path) = asset.first(name).and_then(|file| file.attribute("path")) {
            if let Some(source) = folder.program(path)? {
                return Ok(Some(Checker {
                    source,
                    style: Some(Style::Testlib),
                    ..Checker::default()
                }));
            }
        }
    }
    Ok(None)
}

fn lack(role: &str) -> String {
    format!("the source of the {role} in {FILE} is missing; give --{role} FILE")
}

fn comparison(folder: &Folder, problem: &Element) -> io::Result<Comparison> {
    let asset = child(problem, "assets/checker")?;
    if let Some(other) = asset.attribute("type").filter(|kind| *kind != "testlib") {
        return Err(wrong_value(FILE, "checker type", other));
    }
    let name = asset.attribute("name").and_then(|name| name.strip_prefix("std::"));
    if let Some(stock) = Stock::of_testlib(name.unwrap_or("").trim_end_matches(".cpp")) {
        return Ok(Comparison::Stock(stock));
    }
    Ok(match program(folder, asset)? {
        Some(checker) => Comparison::Checker(checker),
        None => Comparison::Unknown(lack("checker")),
    })
}

fn interactor(folder: &Folder, problem: &Element) -> io::Result<Option<Interactor>> {
    let asset = match problem.first("assets/interactor") {
        Some(asset) => asset,
        None => return Ok(None),
    };
    Ok(Some(match program(folder, asset)? {
        Some(interactor) => Interactor::Program(interactor),
        None => Interactor::Missing(lack("interactor")),
    }))
}

fn cases(folder: &Folder, testset: &Element, is_interactive: bool) -> io::Result<Vec<Case>> {
    let stated = text(testset, "test-count")?;
    let count = match stated.parse() {
        Ok(count) if count <= MOST_FILES => count,
        _ => return Err(wrong_value(FILE, "test-count", stated)),
    };
    let inputs = Pattern::of(testset, "input-path-pattern")?;
    let answers = Pattern::of(testset, "answer-path-pattern")?;
    let mut cases = Vec::new();
    for number in 1..=count {
        let (input, answer) = (inputs.path(number), answers.path(number));
        let has_answer = !is_interactive || folder.has(&answer);
        cases.push(folder.case(split_path(&input).1, &input, has_answer.then_some(&answer))?);
    }
    let has_answers = cases.iter().any(|case| !case.answers.is_empty());
    if !has_answers && cases.iter().any(|case| case.fault.is_some()) {
        return Err(wrong_call(format!(
            "{FILE}: the package has no answers, as Polygon's standard ones have none; download the full one, such as NAME-7$linux.zip"
        )));
    }
    Ok(cases)
}

/// Such as `tests/%02d.a`.
struct Pattern<'a> {
    before: &'a str,
    width: usize,
    after: &'a str,
}

impl<'a> Pattern<'a> {
    fn of(testset: &'a Element, key: &str) -> io::Result<Pattern<'a>> {
        let pattern = text(testset, key)?;
        let (before, rest) = pattern.split_once('%').unwrap_or_default();
        match rest.split_once('d').map(|(width, after)| (width.as_bytes(), after)) {
            Some(([], after)) => Ok(Pattern { before, width: 0, after }),
            Some((&[b'0', digit @ b'1'..=b'9'], after)) => {
                Ok(Pattern { before, width: (digit - b'0').into(), after })
            }
            _ => Err(wrong_value(FILE, key, pattern)),
        }
    }

    fn path(&self, number: usize) -> String {
        let Pattern { before, width, after } = *self;
        format!("{before}{number:0width$}{after}")
    }
}

fn points(element: &Element) -> io::Result<Option<f64>> {
    let read = |text| number(text).ok_or_else(|| wrong_value(FILE, "points", text));
    element.attribute("points").map(read).transpose()
}

fn scoring(testset: &Element, cases: &mut [Case]) -> io::Result<Option<Scoring>> {
    let (groups, tests) = (testset.all("groups/group"), testset.all("tests/test"));
    if !tests.is_empty() && tests.len() != cases.len() {
        return Err(refusal(FILE, "`test-count` is not the number of its tests"));
    }
    let (mut scoring, mut places) = (Scoring::default(), HashMap::new());
    for group in &groups {
        let name = group.attribute("name").unwrap_or("");
        let title = format!("group {}", crate::text::one_line(name));
        places.insert(name.to_string(), scoring.add(Group { name: title, ..Group::default() }));
    }
    let ungrouped = scoring.add(Group::default());
    let mut sums = vec![0.0; groups.len() + 1];
    for (place, test) in tests.iter().enumerate() {
        let worth = points(test)?.unwrap_or(0.0);
        let home = *places.get(test.attribute("group").unwrap_or("")).unwrap_or(&ungrouped);
        scoring.groups[home].parts.push(Part::Case(place, worth));
        sums[home] += worth;
        cases[place].full_points = (worth > 0.0).then_some(worth);
    }
    for (place, group) in groups.iter().enumerate() {
        match group.attribute("points-policy") {
            None | Some("each-test") => {}
            Some("complete-group") => {
                sums[place] = points(group)?.unwrap_or(0.0).max(sums[place]);
                scoring.groups[place].rule = Rule::Either(sums[place], 0.0);
            }
            Some(other) => return Err(wrong_value(FILE, "points-policy", other)),
        }
        for dependency in group.all("dependencies/dependency") {
            let name = dependency.attribute("group").unwrap_or("");
            let other = places.get(name).ok_or_else(|| wrong_value(FILE, "dependency", name))?;
            scoring.groups[place].needs.push(*other);
        }
    }
    scoring.add_total();
    Ok(sums.iter().any(|&sum| sum > 0.0).then_some(scoring))
}
