//! Usage: problemtools CHECK_SH FOLDER SEED
//!
//! Makes a small scored package in Kattis's legacy format from the seed. Then it judges the
//! package's submissions with problemtools and with check.sh, and fails if any score differs.

use judge::base::random::Random;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

/// The first is right. An input has a word for each, which that submission prints.
const SUBMISSIONS: [&str; 4] =
    ["accepted/s0.c", "wrong_answer/s1.c", "wrong_answer/s2.c", "wrong_answer/s3.c"];
/// The right answer to each case, which is also its full marks under the scoring validator.
const FULL_POINTS: usize = 10_000;
/// problemtools rounds a total to a whole number, so the scores here are in the thousands.
const ROUNDING: f64 = 0.501;

const SUBMISSION: &str = r#"#include <stdio.h>
int main(void) {
    char word[20];
    for (int place = 0; place <= PLACE; place++) if (scanf("%19s", word) != 1) return 2;
    puts(word);
    return word[0] == 'c';
}
"#;

/// A number is its own score.
const VALIDATOR: &str = r#"#include <stdio.h>
int main(int count, char **arguments) {
    char path[4096];
    int points;
    if (count < 4 || scanf("%d", &points) != 1) return 43;
    snprintf(path, sizeof path, "%s/score.txt", arguments[3]);
    fprintf(fopen(path, "w"), "%d\n", points);
    return 42;
}
"#;

// ---- The package

struct Maker {
    random: Random,
    validator_scores: bool,
    case_count: usize,
}

/// What a group hands down to those below it.
#[derive(Clone, Copy)]
struct Inherited {
    rule: &'static str,
    accept_score: usize,
}

fn write(file: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    fs::write(file, text)
}

fn combined(rule: &str, scores: &[f64]) -> f64 {
    let sum: f64 = scores.iter().sum();
    match rule {
        "avg" => sum / scores.len() as f64,
        "min" => scores.iter().copied().fold(f64::MAX, f64::min),
        "max" => scores.iter().copied().fold(f64::MIN, f64::max),
        _ => sum,
    }
}

impl Maker {
    fn package(&mut self, folder: &Path) -> io::Result<()> {
        let mut problem = String::from("name: Seeded\ntype: scoring\n");
        if self.validator_scores {
            problem += "validation: custom score\n";
            write(&folder.join("output_validators/points/points.c"), VALIDATOR)?;
        }
        write(&folder.join("problem.yaml"), &problem)?;
        for (place, name) in SUBMISSIONS.iter().enumerate() {
            let source = SUBMISSION.replace("PLACE", &place.to_string());
            write(&folder.join("submissions").join(name), &source)?;
        }
        self.group(&folder.join("data"), 0, Inherited { rule: "sum", accept_score: 1 })?;
        Ok(())
    }

    /// Gives the right submission's score.
    fn group(&mut self, folder: &Path, depth: usize, mut keys: Inherited) -> io::Result<f64> {
        let mut settings = String::new();
        let ignores_sample = depth == 0 && self.random.percent(50);
        // `ignore_sample` is for the top alone, so the groups under it state flags of their own.
        if depth <= 1 || self.random.percent(60) {
            keys.rule = self.random.pick(&["", "sum", "avg", "min", "max"]);
            let verdicts = self.random.pick(&["", "worst_error", "first_error", "always_accept"]);
            let any = self.random.pick(&["", "accept_if_any_accepted"]);
            let sample = if ignores_sample { "ignore_sample" } else { "" };
            settings += &format!("grader_flags: '{} {verdicts} {any} {sample}'\n", keys.rule);
        }
        if self.random.percent(60) {
            settings += &format!("on_reject: {}\n", self.random.pick(&["break", "continue"]));
        }
        if self.random.percent(50) {
            keys.accept_score = self.random.between(2, 30) * 1000;
            settings += &format!("accept_score: {}\n", keys.accept_score);
        }
        if self.random.percent(20) {
            settings += &format!("reject_score: {}\n", self.random.pick(&["0", "500"]));
        }

        let mut scores = self.members(folder, depth, keys)?;
        if ignores_sample {
            scores.remove(0);
        }
        let score = combined(keys.rule, &scores);
        let has_range = self.validator_scores || self.random.percent(50);
        let top = if has_range { score.to_string() } else { String::from("+inf") };
        write(&folder.join("testdata.yaml"), &format!("{settings}range: 0 {top}\n"))?;
        Ok(score)
    }

    fn members(&mut self, folder: &Path, depth: usize, keys: Inherited) -> io::Result<Vec<f64>> {
        if depth == 0 {
            let sample = self.group(&folder.join("sample"), 1, keys)?;
            return Ok(vec![sample, self.group(&folder.join("secret"), 1, keys)?]);
        }
        let percent_groups = if folder.ends_with("sample") { 0 } else { [0, 80, 25, 0][depth] };
        let mut scores = Vec::new();
        for place in 0..self.random.between(2, 3) {
            let member = folder.join(format!("m{place}"));
            scores.push(match self.random.percent(percent_groups) {
                true => self.group(&member, depth + 1, keys)?,
                false => self.case(&member, keys)?,
            });
        }
        Ok(scores)
    }

    fn case(&mut self, stem: &Path, keys: Inherited) -> io::Result<f64> {
        let mut input = FULL_POINTS.to_string();
        for percent_failed in [8, 20, 45] {
            let fault = self.random.pick(&["wrong", "crash", "3000", "7000"]);
            let fails = self.random.percent(percent_failed);
            input += &format!(" {}", if fails { fault.into() } else { FULL_POINTS.to_string() });
        }
        // problemtools runs equal inputs only once.
        self.case_count += 1;
        write(&stem.with_extension("in"), &format!("{input} {}\n", self.case_count))?;
        write(&stem.with_extension("ans"), &format!("{FULL_POINTS}\n"))?;
        Ok(if self.validator_scores { FULL_POINTS } else { keys.accept_score } as f64)
    }
}

// ---- The two reports

fn number_after(text: &str, start: &str) -> Option<f64> {
    text.split_once(start)?.1.split([' ', ')', '\n']).next()?.parse().ok()
}

fn agree(ours: Option<f64>, theirs: Option<f64>) -> bool {
    ours.zip(theirs).map_or(ours == theirs, |(ours, theirs)| (ours - theirs).abs() < ROUNDING)
}

/// `report` is problemtools's. It gives a score only to what it accepts.
fn differences(report: &str, submission: &str, ours: &str, passes: bool) -> Vec<String> {
    let verdict_line =
        |name: &str| report.lines().find(|line| line.contains(&format!("{name} (C) ")));
    let total_of = |name: &str| number_after(verdict_line(name)?, " AC (");
    let (total, full_marks) = (total_of(submission), total_of(SUBMISSIONS[0]));
    let mut differences = Vec::new();
    if verdict_line(submission).is_none() || !agree(number_after(ours, "\nscore: "), total) {
        differences.push(String::from("the total"));
    }
    if passes && !agree(total, full_marks) || !passes && submission == SUBMISSIONS[0] {
        differences.push(String::from("the exit code"));
    }

    let row = |first: &str| {
        let line = report.lines().rfind(|line| line.split_whitespace().next() == Some(first));
        line.unwrap_or("").split_whitespace()
    };
    let file = submission.rsplit('/').next().unwrap_or("");
    // check.sh gives `secret` no line of its own.
    for (group, cell) in row("Submission").zip(row(file)).filter(|(group, _)| *group != "secret") {
        let name = if group == "sample" { group.into() } else { format!("secret/{group}") };
        let theirs = total.and(number_after(cell, "AC("));
        if theirs.is_some() && !agree(number_after(ours, &format!("  {name}: ")), theirs) {
            differences.push(format!("the group {group}"));
        }
    }
    differences
}

fn main() -> io::Result<ExitCode> {
    let words: Vec<String> = env::args().collect();
    let (check, folder) = (&words[1], Path::new(&words[2]));
    let mut random = Random::new(words[3].parse().expect("a seed"));
    Maker { validator_scores: random.percent(35), random, case_count: 0 }.package(folder)?;

    let arguments = ["-t", "10", "-p", "submissions"];
    let theirs = Command::new("verifyproblem").arg(folder).args(arguments).output()?;
    let theirs = String::from_utf8_lossy(&theirs.stdout);
    let mut status = ExitCode::SUCCESS;
    for submission in SUBMISSIONS {
        let mut command = Command::new(check);
        command.args(["--trust", "--time-limit", "10000", "--cases"]).arg(folder);
        let ours =
            command.arg("--solution").arg(folder.join("submissions").join(submission)).output()?;
        let report = String::from_utf8_lossy(&[ours.stdout, ours.stderr].concat()).into_owned();
        let differences = differences(&theirs, submission, &report, ours.status.success());
        if !differences.is_empty() {
            println!("{submission} differs in {}\n{report}\n{theirs}", differences.join(", "));
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
