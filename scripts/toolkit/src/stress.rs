//! The engine of stress.sh: compares a solution with the textbook one, and shrinks what fails.

use crate::explain::printable;
use crate::judge::{self, optional_setting, setting, Judge};
use crate::process::{Ending, Limits};
use crate::random::Random;
use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Makes an input that is legal at the judge, given a size from 0 to 100 and the format's name.
pub type Generate = fn(&mut Random, usize, &str) -> String;
/// Lists legal inputs that are simpler than the given one in that format, the boldest first.
pub type Shrink = fn(&str, &str) -> Vec<String>;

const ORACLE_LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 512 };
/// Shrinking is quick unless each try waits for a time-out.
const SHRINK_FOR: Duration = Duration::from_secs(20);
const REPORT_EVERY: Duration = Duration::from_secs(2);

pub fn main(generate: Generate, shrink: Shrink) -> ! {
    judge::exit(Session::from_settings().and_then(|session| session.run(generate, shrink)))
}

/// Input number `run` of a seed. The first few hundred grow slowly; then all sizes are mixed.
pub fn input(generate: Generate, format: &str, seed: u64, run: u64) -> String {
    let mut random = Random::new(Random::new(seed).next_u64() ^ run);
    let size = random.pick(&[10, 15, 20, 25, 50, 100]).min(run / 3);
    generate(&mut random, size as usize, format)
}

struct Failure {
    input: String,
    expected: Vec<u8>,
    actual: Vec<u8>,
    stderr: String,
    verdict: String,
}

enum Trial {
    Passed,
    Skipped,
    Failed(Failure),
}

struct Session {
    judge: Judge,
    format: String,
    solution_argument: Option<String>,
    textbook_argument: Option<String>,
    checker: Option<PathBuf>,
}

impl Session {
    fn from_settings() -> io::Result<Session> {
        Ok(Session {
            judge: Judge::from_settings()?,
            format: setting("STRESS_FORMAT"),
            solution_argument: optional_setting("STRESS_SOLUTION_ARGUMENT"),
            textbook_argument: optional_setting("STRESS_TEXTBOOK_ARGUMENT"),
            checker: optional_setting("STRESS_CHECKER").map(PathBuf::from),
        })
    }

    fn run(&self, generate: Generate, shrink: Shrink) -> io::Result<bool> {
        let (seed, runs): (u64, u64) = (setting("STRESS_SEED"), setting("STRESS_RUNS"));
        let (mut passed, mut failed, mut skipped) = (0, 0, 0);
        let (mut out, mut reported) = (io::stdout(), Instant::now());
        for run in 1..=runs {
            match self.trial(input(generate, &self.format, seed, run))? {
                Trial::Passed => passed += 1,
                Trial::Skipped => skipped += 1,
                Trial::Failed(failure) => {
                    failed = 1;
                    eprintln!("input {run} fails ({}); shrinking it", failure.verdict);
                    let original = failure.input.clone();
                    report(&self.shrunk(failure, shrink)?, &original, run, &mut out)?;
                    break;
                }
            }
            if reported.elapsed() > REPORT_EVERY {
                eprintln!("{run} of {runs} inputs, {skipped} skipped");
                reported = Instant::now();
            }
        }
        if passed + failed == 0 {
            eprintln!("error: every input was too hard for the textbook solution");
        } else if failed == 0 && optional_setting("STRESS_SAVE").is_some() {
            writeln!(out, "nothing failed, so nothing is saved")?;
        }
        writeln!(out, "{passed} passed, {failed} failed, {skipped} skipped")?;
        Ok(passed > 0 && failed == 0)
    }

    fn trial(&self, input: String) -> io::Result<Trial> {
        let Judge { runner, limits, solution, textbook } = &self.judge;
        let path = runner.write("input", input.as_bytes())?;
        let textbook = judge::command(textbook, self.textbook_argument.as_deref());
        let oracle = runner.run(textbook, &path, Some(ORACLE_LIMITS))?;
        match oracle.ending {
            Ending::Finished => {}
            Ending::OverTime | Ending::OverMemory => return Ok(Trial::Skipped),
            Ending::Crashed(status) => {
                let message = format!(
                    "the textbook solution crashed ({status}) on:\n{input}{}",
                    oracle.stderr
                );
                return Err(io::Error::new(io::ErrorKind::Other, message));
            }
        }
        let solution = judge::command(solution, self.solution_argument.as_deref());
        let outcome = runner.run(solution, &path, Some(*limits))?;
        Ok(match self.judge.fault(&path, &outcome, &oracle.stdout, self.checker.as_deref())? {
            None => Trial::Passed,
            Some(verdict) => Trial::Failed(Failure {
                input,
                expected: oracle.stdout,
                actual: outcome.stdout,
                stderr: outcome.stderr,
                verdict,
            }),
        })
    }

    /// Takes the first simpler input that still fails, until there is none.
    fn shrunk(&self, mut failure: Failure, shrink: Shrink) -> io::Result<Failure> {
        let (began, mut tried) = (Instant::now(), HashSet::from([failure.input.clone()]));
        'simpler: loop {
            for candidate in shrink(&failure.input, &self.format) {
                if began.elapsed() > SHRINK_FOR {
                    eprintln!(
                        "shrinking stops after {} s; a smaller input may fail too",
                        SHRINK_FOR.as_secs()
                    );
                    return Ok(failure);
                }
                if tried.insert(candidate.clone()) {
                    if let Trial::Failed(smaller) = self.trial(candidate)? {
                        failure = smaller;
                        continue 'simpler;
                    }
                }
            }
            return Ok(failure);
        }
    }
}

fn report(failure: &Failure, original: &str, run: u64, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", failure.verdict)?;
    show(out, "input", failure.input.as_bytes())?;
    show(out, "expected", &failure.expected)?;
    show(out, "got", &failure.actual)?;
    if !failure.stderr.is_empty() {
        show(out, "standard error", failure.stderr.as_bytes())?;
    }
    writeln!(out, "repeat: {} --runs {run}", setting::<String>("STRESS_COMMAND"))?;

    let folder = unused_folder(&setting::<String>("STRESS_KEEP"))?;
    fs::write(folder.join("smallest.in"), &failure.input)?;
    fs::write(folder.join("smallest.out"), &failure.expected)?;
    fs::write(folder.join("got.txt"), &failure.actual)?;
    fs::write(folder.join("before-shrinking.txt"), original)?;
    writeln!(out, "kept in: {}", folder.display())?;
    if let Some(stem) = optional_setting("STRESS_SAVE") {
        save(&format!("{stem}.out"), &failure.expected)?;
        save(&format!("{stem}.in"), failure.input.as_bytes())?;
        writeln!(out, "saved: {stem}.in and .out")?;
    }
    Ok(())
}

/// Makes `STEM-1`, or the next number that is free, so that earlier finds stay.
fn unused_folder(stem: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(Path::new(stem).parent().unwrap_or(Path::new(".")))?;
    let mut number = 1;
    loop {
        let folder = PathBuf::from(format!("{stem}-{number}"));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            made => return made.map(|()| folder),
        }
    }
}

fn save(path: &str, content: &[u8]) -> io::Result<()> {
    let file = fs::OpenOptions::new().write(true).create_new(true).open(path);
    file.and_then(|mut file| file.write_all(content))
        .map_err(|error| io::Error::new(error.kind(), format!("cannot save {path}: {error}")))
}

fn show(out: &mut impl Write, title: &str, content: &[u8]) -> io::Result<()> {
    let (most_bytes, most_lines) = (5000, 60);
    let text = String::from_utf8_lossy(&content[..content.len().min(most_bytes)]);
    writeln!(out, "{title}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().take(most_lines) {
        writeln!(out, "    {}", printable(line))?;
    }
    if content.len() > most_bytes || text.lines().count() > most_lines {
        writeln!(out, "    ... (cut)")?;
    }
    Ok(())
}
