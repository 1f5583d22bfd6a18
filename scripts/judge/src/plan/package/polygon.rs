//! Polygon's `problem.xml`.

use super::folder::Folder;
use super::kind::{own_folder, Kind};
use super::section::{self, number, unknown_key, wrong_value, Unit};
use super::{refusal, Package};
use crate::base::document::{xml, Node};
use crate::base::error::wrong_call;
use crate::base::limits::MOST_FILES;
use crate::base::text::{has_word, one_line, split_path};
use crate::model::case::{Case, FullMarks};
use crate::model::comparison::{Checker, Comparison, Stock};
use crate::model::rules::Files;
use crate::model::scoring::{Group, Part, Rule, Scoring};
use crate::model::settings::{Settings, Stated};
use crate::model::style::Style;
use crate::plan::note::Note;
use crate::ruling::styles;
use std::collections::HashMap;
use std::io;
use std::time::Duration;

const FILE: &str = "problem.xml";

/// What a package has beside its tests and the programs that judge.
const OTHER_PURPOSES: &str = "files/ solutions/ statements/ statement-sections/ scripts/ documents/ stresses/ check. doall. wipe.";
const AS_PERCENT: &str = "treat-points-from-checker-as-percent";

pub const KIND: Kind =
    Kind { is_its_settings: |file| file.name == FILE, describes: own_folder, read };

fn read(folder: &Folder, _: &str) -> io::Result<Package> {
    let problem = xml::parse(&folder.text(FILE)?).map_err(|fault| refusal(FILE, &fault))?;
    let judging = child(&problem, "judging")?;
    refuse_unsupported(&problem, judging)?;
    let mut package = Package { title: format!("Polygon's {FILE}"), ..Package::default() };
    let testsets = judging.elements("testset");
    let main = testsets.iter().find(|testset| testset.attribute("name") == Some("tests"));
    let testset = *main.ok_or_else(|| refusal(FILE, "it has no testset named `tests`"))?;
    allow(
        testset,
        "testset",
        "time-limit memory-limit test-count input-path-pattern answer-path-pattern tests groups",
    )?;

    let files =
        Files { input: file(judging, "input-file")?, output: file(judging, "output-file")? };
    let mib: Unit = |bytes| Some(number(bytes)? / 1_048_576.0);
    let style = match judging.attribute(AS_PERCENT) {
        None | Some("false") => &styles::TESTLIB,
        Some("true") => &styles::TESTLIB_IN_PERCENT,
        Some(other) => return Err(wrong_value(FILE, AS_PERCENT, other)),
    };
    package.settings = Settings {
        time: Some(Duration::from_millis(limit(testset, "time-limit", number)?)),
        memory_mib: Some(limit(testset, "memory-limit", mib)?),
        files: (files != Files::default()).then_some(files),
        comparison: Some(comparison(folder, &problem, style)?),
        interactor: problem
            .element("assets/interactor")
            .map(|asset| program(folder, asset, "interactor", style))
            .transpose()?,
        ..Settings::default()
    };
    package.testlib = package.settings.names_a_program().then_some(style);
    let is_interactive = package.settings.interactor.is_some();
    package.cases = cases(folder, testset, is_interactive)?;
    package.scorings.extend(scoring(testset, &mut package.cases)?);
    for other in testsets.iter().filter(|other| other.attribute("name") != Some("tests")) {
        if other.element("test-count").map_or(false, |count| count.inner_text().trim() != "0") {
            package.notes.push(Note::OtherTestset(other.attribute("name").unwrap_or("").into()));
            folder.set_aside(split_path(text(other, "input-path-pattern").unwrap_or("")).0);
        }
    }
    package.data = split_path(text(testset, "input-path-pattern")?).0.into();
    folder.set_aside(OTHER_PURPOSES);
    Ok(package)
}

fn child<'a>(parent: &'a Node, path: &str) -> io::Result<&'a Node> {
    parent.element(path).ok_or_else(|| refusal(FILE, &format!("`{path}` is missing")))
}

fn text<'a>(parent: &'a Node, path: &str) -> io::Result<&'a str> {
    Ok(child(parent, path)?.inner_text().trim())
}

fn limit(testset: &Node, name: &str, unit: Unit) -> io::Result<u64> {
    let text = text(testset, name)?;
    section::limit(text, unit).ok_or_else(|| wrong_value(FILE, name, text))
}

fn allow(parent: &Node, tag: &str, names: &str) -> io::Result<()> {
    let is_other =
        |(name, value): &&(String, Node)| matches!(value, Node::List(_)) && !has_word(names, name);
    match parent.entries().iter().find(is_other) {
        Some((other, _)) => Err(unknown_key(FILE, &format!("{tag}/{other}"))),
        None => Ok(()),
    }
}

fn refuse_unsupported(problem: &Node, judging: &Node) -> io::Result<()> {
    allow(judging, "judging", "testset")?;
    allow(
        child(problem, "assets")?,
        "assets",
        "checker interactor validator validators solutions programs",
    )?;
    for key in judging.entries().iter().filter_map(|(key, _)| key.strip_prefix('@')) {
        if !has_word("cpu-name cpu-speed input-file output-file run-count", key)
            && key != AS_PERCENT
        {
            return Err(unknown_key(FILE, key));
        }
    }
    if judging.attribute("run-count").unwrap_or("1") != "1" {
        return Err(refusal(FILE, "`run-count` asks for several runs, which is not supported"));
    }
    for asset in problem.elements("files/resources/file/assets/asset") {
        if asset.attribute("name") == Some("solution") {
            return Err(refusal(FILE, "a grader, built with the solution, is not supported"));
        }
    }
    Ok(())
}

fn file(judging: &Node, key: &str) -> io::Result<Option<String>> {
    match judging.attribute(key) {
        None | Some("" | "stdin" | "stdout") => Ok(None),
        Some(name) if Files::is_plain_name(name) => Ok(Some(name.into())),
        Some(name) => Err(refusal(FILE, &format!("`{key}` is `{name}`, which is no plain name"))),
    }
}

/// The source in `files/` comes first, because `testlib.h` lies beside it.
fn program(
    folder: &Folder,
    asset: &Node,
    role: &str,
    style: &'static Style,
) -> io::Result<Stated<Checker>> {
    for name in ["source", "copy"] {
        if let Some(path) = asset.element(name).and_then(|file| file.attribute("path")) {
            if let Some(source) = folder.program(path)? {
                return Ok(Ok(Checker { source, style: Some(style), arguments: Vec::new() }));
            }
        }
    }
    Ok(Err(format!("the source of the {role} in {FILE} is missing; give --{role} FILE")))
}

fn comparison(
    folder: &Folder,
    problem: &Node,
    style: &'static Style,
) -> io::Result<Stated<Comparison>> {
    let asset = child(problem, "assets/checker")?;
    if let Some(other) = asset.attribute("type").filter(|kind| *kind != "testlib") {
        return Err(wrong_value(FILE, "checker type", other));
    }
    let name = asset.attribute("name").and_then(|name| name.strip_prefix("std::"));
    Ok(match Stock::of_testlib(name.unwrap_or("").trim_end_matches(".cpp")) {
        Some(stock) => Ok(Comparison::Stock(stock)),
        None => program(folder, asset, "checker", style)?.map(Comparison::Checker),
    })
}

fn cases(folder: &Folder, testset: &Node, is_interactive: bool) -> io::Result<Vec<Case>> {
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
    fn of(testset: &'a Node, key: &str) -> io::Result<Pattern<'a>> {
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

fn points(element: &Node) -> io::Result<Option<f64>> {
    let read = |text| number(text).ok_or_else(|| wrong_value(FILE, "points", text));
    element.attribute("points").map(read).transpose()
}

fn scoring(testset: &Node, cases: &mut [Case]) -> io::Result<Option<Scoring>> {
    let (groups, tests) = (testset.elements("groups/group"), testset.elements("tests/test"));
    if !tests.is_empty() && tests.len() != cases.len() {
        return Err(refusal(FILE, "`test-count` is not the number of its tests"));
    }
    let (mut scoring, mut places) = (Scoring::default(), HashMap::new());
    for group in &groups {
        let name = group.attribute("name").unwrap_or("");
        let title = format!("group {}", one_line(name));
        places.insert(name.to_string(), scoring.add(Group { name: title, ..Group::default() }));
    }
    let ungrouped = scoring.add(Group::default());
    let mut sums = vec![0.0; groups.len() + 1];
    for (place, test) in tests.iter().enumerate() {
        let worth = points(test)?.unwrap_or(0.0);
        let home = *places.get(test.attribute("group").unwrap_or("")).unwrap_or(&ungrouped);
        scoring.groups[home].parts.push(Part::Case(place, worth));
        sums[home] += worth;
        cases[place].full_marks = match test.attribute("sample") {
            Some("true") if worth == 0.0 => FullMarks::OfGroup,
            _ => FullMarks::of_worth(worth),
        };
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
        for dependency in group.elements("dependencies/dependency") {
            let name = dependency.attribute("group").unwrap_or("");
            let other = places.get(name).ok_or_else(|| wrong_value(FILE, "dependency", name))?;
            scoring.groups[place].needs.push(*other);
        }
    }
    scoring.add_total();
    Ok(sums.iter().any(|&sum| sum > 0.0).then_some(scoring))
}
