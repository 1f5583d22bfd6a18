//! Reads a problem's mistakes.md for wrong-solutions.sh.
//!
//! ```text
//! mistakes unpack PACKAGE FOLDER   writes each mistake's files to FOLDER/ANCHOR
//! mistakes compare PACKAGE         fails unless the editorial's table lists just these mistakes
//! ```
//!
//! Each `## ` section of the page is one mistake, and its heading gives the anchor. Beside its
//! prose, it has:
//!
//! - One or more `diff` blocks. The `+` lines and the context must stand in the right program
//!   exactly once, indentation aside. The wrong program has the `-` lines in place of the `+` lines.
//! - At most one `text` block, the example, in three columns under the headings of `COLUMNS`. `\r`
//!   in the input is a carriage return. Unless the verdict is WA, the last column is the verdict.
//! - A list of facts, a line each, of which the first two are required:
//!
//! ```text
//! - Verdict: WA, or another, or several joined by " or "
//! - Caught by: a link to the case that the editorial names, then links to cases for other judges
//! - Accepted at: each `JUDGE` or `FORMAT` where the mistake does no harm
//! - Missed by `stress.sh`: the reason
//! - Program: a link to the right program, if it is not examples/textbook.rs
//! - Written for: each `FORMAT` that this program reads, if it does not read them all
//! ```

use std::borrow::Cow;
use std::path::Path;
use std::str::Lines;
use std::{env, fs, process};

const TEXTBOOK: &str = "examples/textbook.rs";
const COLUMNS: [&str; 3] = ["input", "right answer", "wrong program"];
const FACTS: [&str; 6] =
    ["Verdict", "Caught by", "Accepted at", "Missed by `stress.sh`", "Program", "Written for"];

struct Mistake {
    anchor: String,
    /// The right program's path, from the package's folder.
    program: String,
    repairs: Vec<Repair>,
    example: Option<Example>,
    verdicts: Vec<String>,
    /// Links to `.in` files. There is at least one.
    case_links: Vec<String>,
    accepted_at: Vec<String>,
    is_missed_by_stress: bool,
    /// Empty if the program reads every format.
    written_for: Vec<String>,
}

/// The two sides of a `diff` block, as lines without their indentation.
struct Repair {
    wrong: Vec<String>,
    right: Vec<String>,
}

struct Example {
    input: String,
    answer: String,
    wrong_output: String,
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let result: Result<(), String> = match arguments[..] {
        ["unpack", package, folder] => unpack(Path::new(package), Path::new(folder)),
        ["compare", package] => compare(Path::new(package)),
        _ => Err(String::from("expected `unpack PACKAGE FOLDER` or `compare PACKAGE`")),
    };
    if let Err(message) = result {
        eprintln!("error: {message}");
        process::exit(1);
    }
}

// ---- Unpacking ----

fn unpack(package: &Path, folder: &Path) -> Result<(), String> {
    for mistake in read_page(package)? {
        write_files(&mistake, package, &folder.join(&mistake.anchor))
            .map_err(|what| format!("mistakes.md#{}: {what}", mistake.anchor))?;
    }
    Ok(())
}

/// wrong-solutions.sh lists these files and what they mean.
fn write_files(mistake: &Mistake, package: &Path, folder: &Path) -> Result<(), String> {
    let right_program: String = read(&package.join(&mistake.program))?;
    if mistake.program != TEXTBOOK {
        write(&folder.join("right.rs"), &right_program)?;
    }
    write(&folder.join("wrong.rs"), &undo_repairs(&right_program, &mistake.repairs)?)?;

    let mut cases: Vec<String> = Vec::new();
    for link in &mistake.case_links {
        cases.push(case_name(package, link)?);
    }
    write(&folder.join("cases"), &lines_to_text(&cases))?;
    write(&folder.join("verdicts"), &mistake.verdicts.join("|"))?;
    write(&folder.join("accepted-at"), &lines_to_text(&mistake.accepted_at))?;
    write(&folder.join("written-for"), &lines_to_text(&mistake.written_for))?;

    let is_wrong_answer: bool = mistake.verdicts == ["WA"];
    if is_wrong_answer && !mistake.is_missed_by_stress {
        write(&folder.join("found-by-stress"), "")?;
    }
    let example: &Example = match &mistake.example {
        Some(example) => example,
        None if is_wrong_answer => return Err(String::from("a wrong answer needs an example")),
        None => return Ok(()),
    };
    write(&folder.join("example/example.in"), &example.input)?;
    write(&folder.join("example/example.out"), &example.answer)?;
    if is_wrong_answer {
        write(&folder.join("wrong-output"), &example.wrong_output)?;
    } else if example.wrong_output.trim_end() != mistake.verdicts.join(" or ") {
        return Err(String::from("the example's last column must be the verdict"));
    }
    Ok(())
}

fn undo_repairs(right_program: &str, repairs: &[Repair]) -> Result<String, String> {
    let mut lines: Vec<String> = right_program.lines().map(|line| line.trim().into()).collect();
    for Repair { wrong, right } in repairs {
        let places: Vec<usize> =
            (0..lines.len()).filter(|&place| lines[place..].starts_with(right)).collect();
        if places.len() != 1 {
            let count: usize = places.len();
            let text: String = right.join("\n");
            return Err(format!("the program has these lines {count} times, not once:\n{text}"));
        }
        lines.splice(places[0]..places[0] + right.len(), wrong.clone());
    }
    Ok(lines_to_text(&lines))
}

/// The name that `check.sh --case` takes: `luogu/sample` for a link to `luogu/sample.in`.
fn case_name(package: &Path, link: &str) -> Result<String, String> {
    let problem: Cow<str> = package.file_name().unwrap_or_default().to_string_lossy();
    let file: Option<&str> = link.strip_prefix(&format!("../../testcases/{problem}/"));
    match file.and_then(|file| file.strip_suffix(".in")) {
        Some(name) if package.join(link).is_file() => Ok(String::from(name)),
        _ => Err(format!("{link} is not a case of {problem}")),
    }
}

// ---- The editorial's table ----

fn compare(package: &Path) -> Result<(), String> {
    let mut tested: Vec<String> = Vec::new();
    for mistake in read_page(package)? {
        tested.push(format!("mistakes.md#{} {}", mistake.anchor, mistake.case_links[0]));
    }

    let editorial: String = read(&package.join("README.md"))?;
    let table = editorial.lines().skip_while(|line| !line.contains("| Caught by |"));
    let rows = table.skip(2).take_while(|line| line.starts_with('|'));
    let mut claimed: Vec<String> = rows.map(|row| links(row).join(" ")).collect();

    tested.sort();
    claimed.sort();
    if claimed != tested {
        let claimed: String = claimed.join("\n");
        let tested: String = tested.join("\n");
        return Err(format!("the table's rows link to\n{claimed}\nbut should link to\n{tested}"));
    }
    Ok(())
}

// ---- The page ----

fn read_page(package: &Path) -> Result<Vec<Mistake>, String> {
    let page: String = read(&package.join("mistakes.md"))?;
    let mut mistakes: Vec<Mistake> = Vec::new();
    for section in page.split("\n## ").skip(1) {
        let heading: &str = section.lines().next().unwrap_or_default();
        let anchor: String = heading.to_lowercase().replace(' ', "-");
        let is_plain: bool =
            anchor.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-');
        if !is_plain || mistakes.iter().any(|earlier| earlier.anchor == anchor) {
            return Err(format!("mistakes.md: `{heading}` must be plain words, and stand once"));
        }
        let mistake: Result<Mistake, String> = parse_section(&anchor, section);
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

    let mut lines: Lines = section.lines();
    while let Some(line) = lines.next() {
        if let Some(language) = line.strip_prefix("```") {
            let block: Vec<&str> = lines.by_ref().take_while(|&line| line != "```").collect();
            match language {
                "diff" => repairs.push(parse_repair(&block)?),
                "text" if example.is_none() => example = Some(parse_example(&block)?),
                _ => return Err(format!("this `{language}` block would not be tested")),
            }
        } else if let Some(item) = line.strip_prefix("- ") {
            let (label, value): (&str, &str) = item.split_once(": ").unwrap_or((item, ""));
            let index: Option<usize> = FACTS.iter().position(|&known| known == label);
            facts[index.ok_or(format!("`{label}` is none of {FACTS:?}"))?] = String::from(value);
        }
    }

    let [verdict, caught_by, accepted_at, missed_by_stress, program, written_for] = facts;
    let case_links: Vec<String> = links(&caught_by);
    if repairs.is_empty() || verdict.is_empty() || case_links.is_empty() {
        return Err(String::from("expected a diff, a `Verdict`, and a link after `Caught by`"));
    }
    Ok(Mistake {
        anchor: String::from(anchor),
        program: links(&program).pop().unwrap_or_else(|| String::from(TEXTBOOK)),
        repairs,
        example,
        verdicts: verdict.split(" or ").map(String::from).collect(),
        case_links,
        accepted_at: code_spans(&accepted_at),
        is_missed_by_stress: !missed_by_stress.is_empty(),
        written_for: code_spans(&written_for),
    })
}

fn parse_repair(block: &[&str]) -> Result<Repair, String> {
    let mut repair: Repair = Repair { wrong: Vec::new(), right: Vec::new() };
    for line in block {
        let code: &str = line.get(1..).unwrap_or_default().trim();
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
    let headings: &str = block.first().copied().unwrap_or_default();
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
    let mut text: String = String::new();
    for row in rows {
        let cell: String = row.chars().take(to).skip(from).collect();
        text += cell.trim_end();
        text.push('\n');
    }
    format!("{}\n", text.trim_end())
}

/// The target of each `[text](target)`.
fn links(markdown: &str) -> Vec<String> {
    let after_texts = markdown.split("](").skip(1);
    after_texts.filter_map(|rest| rest.split_once(')')).map(|(target, _)| target.into()).collect()
}

/// What stands between each pair of backticks.
fn code_spans(markdown: &str) -> Vec<String> {
    markdown.split('`').skip(1).step_by(2).map(String::from).collect()
}

// ---- Files ----

fn lines_to_text(lines: &[String]) -> String {
    lines.iter().map(|line| line.clone() + "\n").collect()
}

fn read(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
