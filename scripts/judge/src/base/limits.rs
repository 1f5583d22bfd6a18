//! Every limit and default of the scripts. A judge's own limits are in its problem's manifest, and
//! plan/layers.rs chooses among those and the options.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

// ---- An attempt

/// For a run that names no problem.
pub const DEFAULT: Limits = Limits { time: Duration::from_secs(1), memory_mib: 256 };
/// Where no package states another. An expected answer may never be larger.
pub const OUTPUT_MIB: u64 = 64;
/// Of a longer standard error or dialogue than twice this, so much is kept from each end.
pub const HEAD_AND_TAIL_BYTES: usize = 128 << 10;
/// The most that an option or a setting may give as milliseconds or as MiB.
pub const LARGEST_LIMIT: u64 = 9_999_999;
pub const LARGEST_TIME_FACTOR: f64 = 10_000.0;

impl Limits {
    /// For `--debug` and sanitizers, which make a program slower and larger.
    pub fn loosened(self) -> Limits {
        Limits { time: self.time * 10, memory_mib: self.memory_mib * 3 + 256 }
    }

    pub fn at_least(self, other: Limits) -> Limits {
        Limits {
            time: self.time.max(other.time),
            memory_mib: self.memory_mib.max(other.memory_mib),
        }
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ms, {} MiB", self.time.as_millis(), self.memory_mib)
    }
}

// ---- Stopping a runaway

/// A program is stopped when it has touched this much more memory than its limit.
const MEMORY_HEADROOM_MIB: u64 = 256;
/// It is stopped at twice its time limit, but with no less and no more to spare than these.
const LEAST_TIME_HEADROOM_MS: u64 = 50;
const MOST_TIME_HEADROOM_MS: u64 = 1000;
/// Waiting for a processor or a disk is not charged, up to this many times the bound on real time.
pub const MOST_SLOWDOWN: u32 = 30;
/// To see whether a crash was a full stack, the program is run again with this much more.
pub const TRIAL_STACK_MIB: u64 = 1024;
/// For a file that is no answer to be judged: a compiler's output, or that of run.sh.
pub const LARGEST_FILE_BYTES: u64 = 2 << 30;

/// Where a program is stopped. These lie beyond the limits, which are judged after the run.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub cpu_ms: u64,
    /// Time spent computing, sleeping or blocked.
    pub real_ms: u64,
    /// Memory that is touched. What is only reserved has no bound.
    pub resident_mib: u64,
    pub stack_mib: u64,
    pub file_bytes: u64,
}

impl Bounds {
    pub fn of(limits: Limits) -> Bounds {
        let ms = limits.time.as_millis() as u64;
        Bounds {
            cpu_ms: ms + ms.clamp(LEAST_TIME_HEADROOM_MS, MOST_TIME_HEADROOM_MS),
            real_ms: (2 * ms).max(1000),
            resident_mib: limits.memory_mib + MEMORY_HEADROOM_MIB,
            stack_mib: limits.memory_mib,
            file_bytes: (OUTPUT_MIB << 20) + 1,
        }
    }
}

// ---- The other programs

/// For a checker, an interactor, a validator or a generator. Each also gets whatever the attempt gets.
pub const HELPER: Limits = Limits { time: Duration::from_secs(5), memory_mib: 1024 };
/// For the plain solution of stress.sh, which also gets whatever the attempt gets.
pub const ORACLE: Limits = Limits { time: Duration::from_secs(1), memory_mib: 512 };

/// The environment variable `COMPILE_SECONDS` replaces this.
pub const COMPILE_SECONDS: u64 = 60;

impl Bounds {
    /// An interactor waits for the attempt, so it must outlast it.
    pub fn of_interactor(limits: Limits, attempts: Bounds) -> Bounds {
        let bounds = Bounds::of(limits);
        Bounds { real_ms: bounds.real_ms + attempts.real_ms, ..bounds }
    }

    pub fn of_compiler(seconds: u64) -> Bounds {
        Bounds {
            cpu_ms: (seconds + 1) * 1000,
            real_ms: seconds * 1000,
            resident_mib: 4096,
            stack_mib: 64,
            file_bytes: LARGEST_FILE_BYTES,
        }
    }
}

// ---- Data

/// For a program's source.
pub const LARGEST_SOURCE_BYTES: u64 = 64 << 20;
/// For a case, and for the standard input of run.sh.
pub const LARGEST_INPUT_BYTES: u64 = 1 << 30;
pub const UNPACKED_ZIP_MIB: u64 = 4096;
/// In a zip or a folder of cases.
pub const MOST_FILES: usize = 200_000;
pub const DEEPEST_FOLDER: usize = 32;

// ---- stress.sh

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_RUNS: u64 = 3000;
/// Shrinking is quick unless each try waits for a time-out.
pub const SHRINK_FOR: Duration = Duration::from_secs(20);
/// Once an input has this few words, lowering its numbers is not worth a long wait.
pub const FEW_WORDS: usize = 16;
pub const POLISH_FOR: Duration = Duration::from_secs(5);
/// The search for a shorter input among a generator program's ends at either of these.
pub const LOOK_FOR: Duration = Duration::from_secs(3);
pub const LOOK_AT_MOST: u64 = 500;
/// This many inputs in a row that the chosen judge never asks mean that none will come.
pub const MOST_UNASKED: u64 = 300;
/// If this many inputs all have one answer, they test nothing.
pub const MOST_WITH_ONE_ANSWER: u64 = 20;

// ---- bench.sh and lessons.sh

/// The submission gets room to pass its judge's limits, so that the table can say by how much.
pub const BENCH_ROOM: Limits = Limits { time: Duration::from_secs(120), memory_mib: 1024 };
/// What the textbook solution may use on a single input. In a set it gets the judge's limits.
pub const TEXTBOOK_CAP: Limits = Limits { time: Duration::from_secs(5), memory_mib: 1024 };
/// In a set, the textbook solution is tried on the inputs in order until it has used this much.
pub const TEXTBOOK_TIME_PER_SET: Duration = Duration::from_secs(30);
/// Far above a judge's, so that the lessons' table can show how slow a slow method is.
pub const LESSON: Limits = Limits { time: Duration::from_secs(10), memory_mib: 1024 };

// ---- Files of settings

/// For a text in YAML, JSON, TOML or XML.
pub const LARGEST_DOCUMENT_MIB: usize = 16;
/// Of its lists, maps or elements, this many may lie one inside the other.
pub const DEEPEST_NESTING: usize = 64;
/// For a Kattis package that states none. Kattis works the time out from the jury's solutions, and
/// never gives less than this.
pub const KATTIS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 2048 };
pub const KATTIS_OUTPUT_MIB: u64 = 8;
/// Where the settings state none, at Hydro and at UOJ.
pub const HYDRO_AND_UOJ: Limits = Limits { time: Duration::from_secs(1), memory_mib: 256 };
/// A package's settings are looked for this many folders above the one that is named.
pub const MOST_LEVELS_ABOVE: usize = 6;
