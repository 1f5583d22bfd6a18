//! Reads a problem's mistakes.md. docs/mistakes.md says how to write one.

use judge::commands::fingerprint::{anchor_of, PAGE};
use std::fs;
use std::path::Path;

const COLUMNS: [&str; 3] = ["input", "right answer", "wrong program"];
const FACTS: [&str; 6] =
    ["Verdict", "Caught by", "Accepted at", "Missed by `stress.sh`", "Program", "Written for"];

pub struct Mistake {
    pub anchor: String,
    /// The right program's path, from the package's folder, if it is not the textbook solution.
    pub program: Option<String>,
    pub repairs: Vec<Repair>,
    pub example: Option<Example>,
    pub verdicts: Vec<String>,
    /// Links to `.in` files.
    pub case_links: Vec<String>,
    pub accepted_at: Vec<String>,
    pub is_missed_by_stress: bool,
    /// Empty if the program reads every format.
    pub written_for: Vec<String>,
}

/// The two sides of a `diff` block, as lines.
pub struct Repair {
    pub wrong: Vec<String>,
    pub right: Vec<String>,
}

pub struct Example {
    pub input: String,
    pub answer: String,
    pub wrong_output: String,
}

pub fn read_page(package: &Path) -> Result<Vec<Mistake>, String> {
    let page = read(&package.join(PAGE))?;
    let mut mistakes: Vec<Mistake> = Vec::new();
    for section in format!("\n{}", page.trim_start_matches('\u{feff}')).split("\n## ").skip(1) {
        let heading = section.lines().next().unwrap_or_default();
        let anchor = anchor_of(heading);
        if anchor.is_empty() || mistakes.iter().any(|earlier| earlier.anchor == anchor) {
            return Err(format!("mistakes.md: `{heading}` must have words in it, and stand once"));
        }
        let mistake = parse_section(&anchor, section);
        mistakes.push(mistake.map_err(|what| format!("mistakes.md#{anchor}: {what}"))?);
    }
    if mistakes.is_empty() {
        return Err(String::from("mistakes.md has no section"));
    }
    Ok(mistakes)
}

fn parse_section(anchor: &str, section: &str) -> Result<Mistake, String> {
    let mut facts: [String; 6] = Default::default();
    let mut repairs: Vec<Repair> = Vec::new();
    let mut example: Option<Example> = None;

    let mut lines = section.lines();
    while let Some(line) = lines.next() {
        if let Some(language) = line.strip_prefix("```") {
            let block: Vec<&str> = lines.by_ref().take_while(|&line| line != "```").collect();
            match language {
                "diff" => repairs.push(parse_repair(&block)?),
                "text" if block.first().map_or(false, |line| line.starts_with(COLUMNS[0])) => {
                    example = Some(parse_example(&block)?)
                }
                _ => {}
            }
        } else if let Some(item) = line.strip_prefix("- ") {
            let (label, value): (&str, &str) = item.split_once(": ").unwrap_or((item, ""));
            if let Some(index) = FACTS.iter().position(|&known| known == label) {
                facts[index] = String::from(value);
            }
        }
    }

    let [verdict, caught_by, accepted_at, missed_by_stress, program, written_for] = facts;
    let case_links: Vec<String> = links(&caught_by);
    if repairs.is_empty() {
        return Err(String::from("expected a `diff` block"));
    }
    Ok(Mistake {
        anchor: String::from(anchor),
        program: links(&program).pop(),
        repairs,
        example,
        verdicts: verdict.split_terminator(" or ").map(String::from).collect(),
        case_links,
        accepted_at: code_spans(&accepted_at),
        is_missed_by_stress: !missed_by_stress.is_empty(),
        written_for: code_spans(&written_for),
    })
}

fn parse_repair(block: &[&str]) -> Result<Repair, String> {
    let mut repair = Repair { wrong: Vec::new(), right: Vec::new() };
    for line in block {
        let code = line.get(1..).unwrap_or_default().trim_end();
        match line.chars().next() {
            Some('-') => repair.wrong.push(String::from(code)),
            Some('+') => repair.right.push(String::from(code)),
            Some(' ') | None => {
                repair.wrong.push(String::from(code));
                repair.right.push(String::from(code));
            }
            _ => return Err(format!("`{line}` must begin with `-`, `+` or a space")),
        }
    }
    Ok(repair)
}

fn parse_example(block: &[&str]) -> Result<Example, String> {
    let headings = block.first().copied().unwrap_or_default();
    match COLUMNS.map(|heading| headings.find(heading)) {
        [Some(0), Some(second), Some(third)] if second < third => Ok(Example {
            input: column(&block[1..], 0, second).replace("\\r", "\r"),
            answer: column(&block[1..], second, third),
            wrong_output: column(&block[1..], third, usize::MAX),
        }),
        _ => Err(format!("the example's first line must have the headings {COLUMNS:?}")),
    }
}

/// The characters `from..to` of each row, as a text with no blank lines at its end.
fn column(rows: &[&str], from: usize, to: usize) -> String {
    let mut text = String::new();
    for row in rows {
        let cell: String = row.chars().take(to).skip(from).collect();
        text += cell.trim_end();
        text.push('\n');
    }
    format!("{}\n", text.trim_end())
}

/// The target of each `[text](target)`.
pub fn links(markdown: &str) -> Vec<String> {
    let after_texts = markdown.split("](").skip(1);
    after_texts.filter_map(|rest| rest.split_once(')')).map(|(target, _)| target.into()).collect()
}

/// What stands between each pair of backticks.
fn code_spans(markdown: &str) -> Vec<String> {
    markdown.split('`').skip(1).step_by(2).map(String::from).collect()
}

pub fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}
