//! Writes out each mistake's programs, and what its section claims of them.

use crate::page::{links, read, read_page, Mistake, Repair};
use judge::exec::build_request::{BuildRequest, Role};
use judge::model::comparison::Source;
use judge::plan::examples::Examples;
use judge::plan::problem::Problem;
use std::fs;
use std::path::{Path, PathBuf};

/// The folder that holds one for each of a problem's mistakes.
pub fn folder_of(problem: &Problem, scratch: &Path) -> PathBuf {
    scratch.join("mistakes").join(problem.name.as_deref().unwrap_or(""))
}

fn right_program(mistake: &Mistake, problem: &Problem) -> Result<PathBuf, String> {
    let textbook = Examples::of(problem).find("textbook").map_err(|error| error.to_string())?;
    let named = mistake.program.as_ref().map(|path| problem.folder.join(path));
    named.or(textbook).ok_or_else(|| {
        String::from("add examples/textbook.cpp, or .rs or .py, or link to a `Program`")
    })
}

pub fn wrong_program(
    mistake: &Mistake,
    problem: &Problem,
    scratch: &Path,
) -> Result<BuildRequest, String> {
    let right = right_program(mistake, problem)?;
    let file = folder_of(problem, scratch)
        .join(&mistake.anchor)
        .join("wrong")
        .with_extension(right.extension().unwrap_or_default());
    Ok(BuildRequest::new(Role::Attempt, &Source::at(&file), scratch))
}

/// It also asks for the builds of the wrong programs.
pub fn unpack(problem: &Problem, scratch: &Path) -> Result<(), String> {
    for mistake in read_page(&problem.folder)? {
        let write_all = || {
            let (right, wrong) =
                (right_program(&mistake, problem)?, wrong_program(&mistake, problem, scratch)?);
            write(&wrong.source.path, &undo_repairs(&read(&right)?, &mistake.repairs)?)?;
            wrong.place().map_err(|error| error.to_string())?;
            write_claims(&mistake, problem, &folder_of(problem, scratch).join(&mistake.anchor))
        };
        write_all().map_err(|what| format!("mistakes.md#{}: {what}", mistake.anchor))?;
    }
    Ok(())
}

/// The diff's lines may be indented less than the program's.
fn undo_repairs(right_program: &str, repairs: &[Repair]) -> Result<String, String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines: Vec<String> = right_program.lines().map(String::from).collect();
    for Repair { wrong, right } in repairs {
        let fits = |&place: &usize| {
            lines[place..]
                .iter()
                .map(|line| line.trim())
                .take(right.len())
                .eq(right.iter().map(|line| line.trim()))
        };
        let place = match (0..lines.len()).filter(fits).collect::<Vec<_>>()[..] {
            [place] if !right.is_empty() => place,
            ref places => {
                return Err(format!(
                    "the program has these lines {} times, not once:\n{}",
                    places.len(),
                    right.join("\n")
                ))
            }
        };
        let margin =
            lines[place][..indent(&lines[place]).saturating_sub(indent(&right[0]))].to_string();
        lines
            .splice(place..place + right.len(), wrong.iter().map(|line| format!("{margin}{line}")));
    }
    Ok(lines_to_text(&lines))
}

/// tests/wrong-solutions.sh lists these files and what they mean.
fn write_claims(mistake: &Mistake, problem: &Problem, folder: &Path) -> Result<(), String> {
    let mut cases = Vec::new();
    for link in &mistake.case_links {
        cases.push(case_name(problem, link)?);
    }
    write(&folder.join("program"), mistake.program.as_deref().unwrap_or(""))?;
    write(&folder.join("cases"), &lines_to_text(&cases))?;
    write(&folder.join("verdicts"), &mistake.verdicts.join("|"))?;
    write(&folder.join("accepted-at"), &lines_to_text(&mistake.accepted_at))?;
    write(&folder.join("written-for"), &lines_to_text(&mistake.written_for))?;

    let is_wrong_answer = mistake.verdicts == ["WA"];
    if is_wrong_answer && !mistake.is_missed_by_stress {
        write(&folder.join("found-by-stress"), "")?;
    }
    let example = match &mistake.example {
        Some(example) => example,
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

/// The name that `check.sh --case` takes: `luogu/sample` for a link to `luogu/sample.in`.
fn case_name(problem: &Problem, link: &str) -> Result<String, String> {
    let name = problem.name.as_deref().unwrap_or("");
    match link
        .strip_prefix(&format!("../../testcases/{name}/"))
        .and_then(|file| file.strip_suffix(".in"))
    {
        Some(case) if problem.folder.join(link).is_file() => Ok(case.into()),
        _ => Err(format!("{link} is not a case of {name}")),
    }
}

/// If the editorial has a table of mistakes, it must list just these, and each must state its claims.
pub fn compare_with_editorial(package: &Path) -> Result<(), String> {
    let editorial = read(&package.join("README.md")).unwrap_or_default();
    let table = editorial.lines().skip_while(|line| !line.contains("| Caught by |"));
    let rows = table.skip(2).take_while(|line| line.starts_with('|'));
    let mut claimed: Vec<String> = rows.map(|row| links(row).join(" ")).collect();
    if claimed.is_empty() {
        return Ok(());
    }
    let mut tested = Vec::new();
    for Mistake { anchor, verdicts, case_links, example, .. } in read_page(package)? {
        if verdicts.is_empty() || case_links.is_empty() || verdicts == ["WA"] && example.is_none() {
            return Err(format!("mistakes.md#{anchor}: expected a `Verdict`, a link after `Caught by`, and for WA an example"));
        }
        tested.push(format!("mistakes.md#{anchor} {}", case_links[0]));
    }
    tested.sort();
    claimed.sort();
    if claimed != tested {
        return Err(format!(
            "the editorial's table links to\n{}\nbut should link to\n{}",
            claimed.join("\n"),
            tested.join("\n")
        ));
    }
    Ok(())
}

fn lines_to_text(lines: &[String]) -> String {
    lines.iter().map(|line| line.clone() + "\n").collect()
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, text))
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}
