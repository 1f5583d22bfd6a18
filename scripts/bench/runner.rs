//! The rows of bench.sh that time check.sh itself, in real time, against what it replaces.
//! Its arguments are the workspace's root, a folder to work in, and an empty program.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use toolkit::timing::{in_turns, Timed};

const ROUNDS: usize = 7;
/// These come first, fill the caches, and are not counted.
const WARMING_ROUNDS: usize = 2;
const CASES: usize = 500;

const RUST_ATTEMPT: &str = r#"fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let mut all: Vec<i64> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
    all.sort();
    for one in all {
        print!("{} ", one);
    }
}
"#;
const CPP_ATTEMPT: &str = r#"#include <bits/stdc++.h>
int main() {
  std::vector<int> all;
  for (int one; std::cin >> one;) all.push_back(one);
  std::sort(all.begin(), all.end());
  for (int one : all) std::cout << one << " ";
}
"#;
const BASH_LOOP: &str = r#"for input in "$1"/*.in; do "$0" <"$input" >output && cmp -s output "${input%.in}.out" || exit; done"#;

struct Bench {
    root: PathBuf,
    folder: PathBuf,
    floor: PathBuf,
}

fn main() -> io::Result<()> {
    let path = |position| PathBuf::from(std::env::args_os().nth(position).unwrap_or_default());
    let bench = Bench { root: path(1), folder: path(2), floor: path(3) };
    bench.add_case("one-case/1", "3 1 2\n", "1 2 3\n")?;
    bench.one_case()?;
    bench.many_cases()?;
    bench.rust_edit()?;
    bench.cpp_edit()
}

impl Bench {
    fn one_case(&self) -> io::Result<()> {
        if !self.root.join("problems/eight-puzzle").is_dir() {
            eprintln!("skipping check-one-case: it needs the 8-puzzle");
            return Ok(());
        }
        let ours = || self.check(["P1379", "--case", "sample"].map(OsStr::new).as_slice());
        let theirs = || self.compile_rust(&self.root.join("scripts/lib/floor.rs"));
        compare(
            "check-one-case",
            Box::new(ours),
            Box::new(theirs),
            "rustc -O on an empty program",
            80,
        )
    }

    fn many_cases(&self) -> io::Result<()> {
        for number in 1..=CASES {
            self.add_case(&format!("many-cases/{number}"), &format!("{number}\n"), "")?;
        }
        let ours = || self.check_file(&self.floor, "many-cases");
        let theirs = || {
            self.time(
                Command::new("bash").args(["-c", BASH_LOOP]).arg(&self.floor).arg("many-cases"),
            )
        };
        compare(
            &format!("check-{CASES}-cases"),
            Box::new(ours),
            Box::new(theirs),
            "a bash loop",
            100,
        )
    }

    fn rust_edit(&self) -> io::Result<()> {
        let file = self.attempt("rs", RUST_ATTEMPT)?;
        let theirs = || {
            let input = fs::File::open(self.folder.join("one-case/1.in"))?;
            Ok(self.compile_rust(&file)?
                + self.time(Command::new(self.folder.join("plain")).stdin(input))?)
        };
        compare(
            "check-rust-edit",
            Box::new(|| self.edit_and_check(&file)),
            Box::new(theirs),
            "rustc -O and a run",
            160,
        )
    }

    fn cpp_edit(&self) -> io::Result<()> {
        let file = self.attempt("cpp", CPP_ATTEMPT)?;
        let theirs = || self.time(compiler("CXX", "c++").args(["-O2", "-o", "plain"]).arg(&file));
        if theirs().is_err() {
            eprintln!("skipping check-after-edit: it needs a C++ compiler with bits/stdc++.h");
            return Ok(());
        }
        compare(
            "check-after-edit",
            Box::new(|| self.edit_and_check(&file)),
            Box::new(theirs),
            "c++ -O2",
            40,
        )
    }

    fn add_case(&self, name: &str, input: &str, answer: &str) -> io::Result<()> {
        let stem = self.folder.join(name);
        fs::create_dir_all(stem.parent().unwrap_or(&self.folder))?;
        fs::write(stem.with_extension("in"), input)?;
        fs::write(stem.with_extension("out"), answer)
    }

    /// It has a fixed path, so that the cache keeps one build of it.
    fn attempt(&self, ending: &str, source: &str) -> io::Result<PathBuf> {
        let file = self.root.join("target/bench-attempt").with_extension(ending);
        fs::write(&file, source).map(|()| file)
    }

    fn edit_and_check(&self, file: &Path) -> io::Result<Duration> {
        writeln!(
            fs::File::options().append(true).open(file)?,
            "// edited at {:?}",
            Instant::now()
        )?;
        self.check_file(file, "one-case")
    }

    fn check_file(&self, file: &Path, cases: &str) -> io::Result<Duration> {
        self.check(&["--solution".as_ref(), file.as_ref(), "--cases".as_ref(), cases.as_ref()])
    }

    fn check(&self, words: &[&OsStr]) -> io::Result<Duration> {
        self.time(Command::new(self.root.join("scripts/check.sh")).args(words))
    }

    fn compile_rust(&self, file: &Path) -> io::Result<Duration> {
        self.time(
            compiler("RUSTC", "rustc").args(["--edition", "2021", "-O", "-o", "plain"]).arg(file),
        )
    }

    fn time(&self, command: &mut Command) -> io::Result<Duration> {
        let began = Instant::now();
        match command
            .current_dir(&self.folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()?
            .success()
        {
            true => Ok(began.elapsed()),
            false => Err(io::Error::new(io::ErrorKind::Other, format!("{command:?} has failed"))),
        }
    }
}

fn compiler(variable: &str, usual: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or_else(|| OsString::from(usual)))
}

fn compare(
    name: &str,
    ours: Timed,
    theirs: Timed,
    what: &str,
    most_percent: u128,
) -> io::Result<()> {
    eprintln!("measuring {name}");
    let both = [ours, theirs];
    in_turns(&both, WARMING_ROUNDS..=WARMING_ROUNDS, Duration::ZERO)?;
    let medians = in_turns(&both, ROUNDS..=ROUNDS, Duration::ZERO)?;
    let (our_ms, their_ms) = (medians[0].as_millis(), medians[1].as_millis());
    let percent = 100 * our_ms / their_ms;
    let verdict = if percent <= most_percent { "met" } else { "MISSED" };
    let notes = format!("{percent}% of the {their_ms} ms of {what}; ≤ {most_percent}%: {verdict}");
    writeln!(
        io::stdout(),
        "| {name:<18} | {our_ms:>5} ms | {:7} | {:8} | {:21} | {notes} |",
        "",
        "",
        ""
    )
}
