//! The languages that a program may be in.
//!
//! A language is one row here, and the function `build_NAME` in scripts/lib/languages/NAME.sh. The
//! words of every row's `Failures` are looked for in every run, because an executable may be in any
//! language. So choose words that no other program would print.

mod java;

use crate::base::limits::Limits;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

pub struct Language {
    /// It also begins the language's own settings, such as `python-time-limit-ms`.
    pub name: &'static str,
    pub title: &'static str,
    /// The usual one first. Other letter cases match too, if no row has the ending as it is.
    pub endings: &'static [&'static str],
    /// Given the name and the text of a source: those of the copy that is built.
    pub copy: fn(String, Vec<u8>) -> (String, Vec<u8>),
    pub start: fn(&Built, Limits) -> Command,
    /// What its runtime takes for itself. It gets that on top of the memory limit.
    pub runtime_mib: u64,
    /// `--debug` gives it sanitizers, and so may the user's flags.
    pub has_sanitizers: bool,
    pub build_hints: &'static [Hint],
    pub failures: Failures,
}

/// Words of a compiler, and what to tell the user who gets them.
pub struct Hint {
    pub words: &'static str,
    pub advice: &'static str,
    /// The cause is that an attempt is built alone.
    pub is_alone: bool,
}

const fn hint(words: &'static str, advice: &'static str) -> Hint {
    Hint { words, advice, is_alone: false }
}

const fn alone(words: &'static str, advice: &'static str) -> Hint {
    Hint { words, advice, is_alone: true }
}

/// What a language needs to know to start a program.
pub struct Built<'a> {
    /// The folder in which the build has left its result.
    pub out: &'a Path,
    /// The name of the copy that was built.
    pub copy: &'a str,
    /// Where a helper's source lies. An attempt may lean on no other file.
    pub home: Option<&'a Path>,
}

/// How a program says on standard error that it has failed.
pub struct Failures {
    /// In the first line of a crash report.
    crash: &'static [&'static str],
    /// Of a crash whose exit code a checker could also mean as a rejection.
    uncaught_error: &'static [&'static str],
    /// Whether a report is of a failed `assert`, which is a fair way for a validator to object.
    is_assertion: fn(&str) -> bool,
    /// What a report puts between a file's name and a line's number.
    pub before_line: &'static str,
    /// Its report ends with the innermost call and the fault. The others begin with them.
    pub names_fault_last: bool,
    full_stack: &'static [&'static str],
    failed_allocation: &'static [&'static str],
}

const NO_CRATES: &str = "the file is built alone, as it is submitted, so it can use no crate and no module in another file";
const C_HINTS: &[Hint] = &[
    hint("testlib.h: No such file", TESTLIB_HINT),
    hint("'testlib.h' file not found", TESTLIB_HINT),
    alone("No such file", NO_HEADERS),
    alone("file not found", NO_HEADERS),
    hint(
        "relocation truncated to fit",
        "the global arrays are too large: together they pass 2 GiB",
    ),
];
const NO_HEADERS: &str = "an attempt is built alone, as it is submitted, so it can include no file of yours; docs/running.md says how to add headers";
const TESTLIB_HINT: &str = "put testlib.h, from github.com/MikeMirzayanov/testlib, beside the file, or in a folder that CPLUS_INCLUDE_PATH names";
/// A panic with one of these is a bug. One with the program's own words is taken for an `assert!`.
const RUSTS_OWN_PANICS: [&str; 5] =
    ["out of bounds", "out of range", "::unwrap()", "attempt to ", "Error {"];

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "rust",
        title: "Rust",
        endings: &["rs"],
        copy: as_it_is,
        start: start_native,
        runtime_mib: 0,
        has_sanitizers: false,
        build_hints: &[
            alone("E0463", NO_CRATES),
            alone("E0583", NO_CRATES),
            alone("unlinked crate", NO_CRATES),
            alone("undeclared crate", NO_CRATES),
            alone("missing crate", NO_CRATES),
            alone("couldn't read", NO_CRATES),
        ],
        failures: Failures {
            crash: &["panicked at"],
            uncaught_error: &["panicked at"],
            is_assertion: |report| !RUSTS_OWN_PANICS.iter().any(|words| report.contains(words)),
            before_line: ":",
            names_fault_last: false,
            full_stack: &["overflowed its stack"],
            failed_allocation: &["memory allocation of"],
        },
    },
    Language {
        name: "cpp",
        title: "C++",
        endings: &["cpp", "cc", "cxx", "c++", "C"],
        copy: as_it_is,
        start: start_native,
        runtime_mib: 0,
        has_sanitizers: true,
        build_hints: C_HINTS,
        failures: Failures {
            // The first two come from libstdc++, and the others from libc++, old and new.
            crash: &[
                "Error: attempt to",
                "terminate called",
                "_LIBCPP_ASSERT",
                ": assertion ",
                "Hardening assertion",
            ],
            uncaught_error: &[],
            is_assertion: |_| false,
            before_line: ":",
            names_fault_last: false,
            full_stack: &[],
            failed_allocation: &["bad_alloc"],
        },
    },
    Language {
        name: "c",
        title: "C",
        endings: &["c"],
        copy: as_it_is,
        start: start_native,
        runtime_mib: 0,
        has_sanitizers: true,
        build_hints: C_HINTS,
        failures: Failures {
            // These come from `assert` and the sanitizers, which C++ has too.
            crash: &["Assertion", "runtime error: ", "ERROR: AddressSanitizer: "],
            uncaught_error: &[],
            is_assertion: |report| report.contains("Assertion"),
            before_line: ":",
            names_fault_last: false,
            full_stack: &["Sanitizer: stack-overflow"],
            failed_allocation: &["Sanitizer: out-of-memory", "Sanitizer: allocation-size-too-big"],
        },
    },
    Language {
        name: "python",
        title: "Python",
        endings: &["py"],
        // Under its own name, a file such as random.py would hide the library's module.
        copy: |_, text| (String::from("main.py"), text),
        start: start_python,
        runtime_mib: 0,
        has_sanitizers: false,
        build_hints: &[],
        failures: Failures {
            crash: &["Traceback (most recent call last)"],
            uncaught_error: &["Traceback (most recent call last)"],
            is_assertion: |report| report.contains("AssertionError"),
            before_line: "\", line ",
            names_fault_last: true,
            full_stack: &["RecursionError"],
            failed_allocation: &["MemoryError"],
        },
    },
    Language {
        name: "java",
        title: "Java",
        endings: &["java"],
        copy: java::copy,
        start: |build, limits| java::start(build.out, build.copy, build.home.is_some(), limits),
        runtime_mib: 128,
        has_sanitizers: false,
        build_hints: &[],
        failures: Failures {
            crash: &["Exception in thread \""],
            uncaught_error: &["Exception in thread \""],
            is_assertion: |report| report.contains("java.lang.AssertionError"),
            before_line: ":",
            names_fault_last: false,
            full_stack: &["java.lang.StackOverflowError"],
            failed_allocation: &["java.lang.OutOfMemoryError"],
        },
    },
];

fn as_it_is(name: String, text: Vec<u8>) -> (String, Vec<u8>) {
    (name, text)
}

fn start_native(build: &Built, _: Limits) -> Command {
    Command::new(build.out.join("program"))
}

fn start_python(build: &Built, _: Limits) -> Command {
    let interpreter = fs::read(build.out.join("interpreter")).unwrap_or_default();
    let mut command = Command::new(OsString::from_vec(interpreter));
    command.arg("-B").arg(build.out.join(build.copy));
    if let Some(home) = build.home {
        let mut modules = OsString::from(home);
        if let Some(more) = env::var_os("PYTHONPATH") {
            modules.push(":");
            modules.push(more);
        }
        command.env("PYTHONPATH", modules);
    }
    command
}

/// By the file's ending.
pub fn of(file: &Path) -> Option<&'static Language> {
    let ending = file.extension().and_then(OsStr::to_str)?;
    let with = |ending: &str| LANGUAGES.iter().find(|language| language.endings.contains(&ending));
    with(ending).or_else(|| with(&ending.to_ascii_lowercase()))
}

/// Such as `.rs, .cpp or .py`.
pub fn usual_endings() -> String {
    let mut endings: Vec<String> =
        LANGUAGES.iter().map(|language| format!(".{}", language.endings[0])).collect();
    let last = endings.pop().unwrap_or_default();
    format!("{} or {last}", endings.join(", "))
}

/// A crash report in a program's standard error.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    /// From the line on which it begins.
    pub text: &'a str,
    pub style: &'static Failures,
}

impl Report<'_> {
    pub fn is_assertion(self) -> bool {
        (self.style.is_assertion)(self.text)
    }
}

pub fn find_report(stderr: &str) -> Option<Report<'_>> {
    let (start, style) = first_sign(stderr, |failures| failures.crash)?;
    let line_start = stderr[..start].rfind('\n').map_or(0, |end| end + 1);
    Some(Report { text: &stderr[line_start..], style })
}

pub fn tells_of_uncaught_error(stderr: &str) -> bool {
    first_sign(stderr, |failures| failures.uncaught_error).is_some()
}

pub fn tells_of_full_stack(stderr: &str) -> bool {
    first_sign(stderr, |failures| failures.full_stack).is_some()
}

pub fn tells_of_failed_allocation(stderr: &str) -> bool {
    first_sign(stderr, |failures| failures.failed_allocation).is_some()
}

type Signs = fn(&Failures) -> &'static [&'static str];

fn first_sign(stderr: &str, signs: Signs) -> Option<(usize, &'static Failures)> {
    let mut found = Vec::new();
    for Language { failures, .. } in LANGUAGES {
        found.extend(
            signs(failures).iter().filter_map(|sign| stderr.find(sign)).map(|at| (at, failures)),
        );
    }
    found.into_iter().min_by_key(|&(at, _)| at)
}
