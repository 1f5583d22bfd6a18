//! Says what was wrong with a run, whatever it printed: a limit, a sanitizer's finding, a panic or
//! a full stack.

use crate::base::limits::{Bounds, Limits, OUTPUT_MIB, TRIAL_STACK_MIB};
use crate::base::text::{excerpt, last_lines, one_line};
use crate::exec::language::{self, Report};
use crate::exec::outcome::{Ending, Measured, Outcome};
use crate::exec::program::Names;
use crate::model::verdict::{Ruling, Verdict};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

const SIGSEGV: i32 = 11;
/// Two runs of one program differ by less than this in their peak memory.
const NOISE_KIB: u64 = 4096;

// ---- From the limits and the exit status

/// Under the usual limit on output.
pub fn fault_of_run(outcome: &Outcome, limits: Limits) -> Option<Ruling> {
    fault_within(outcome, limits, OUTPUT_MIB)
}

pub fn fault_within(outcome: &Outcome, limits: Limits, output_mib: u64) -> Option<Ruling> {
    let Limits { time, memory_mib } = limits;
    Some(match outcome.ending {
        Ending::OverMemory if outcome.peak_kib > memory_mib * 1024 => {
            Verdict::OverMemory.because(format!("used more than {memory_mib} MiB"))
        }
        Ending::OverMemory => {
            Verdict::OverMemory.because("an allocation failed, as it asked for more than the limit")
        }
        _ if outcome.stdout.len() as u64 > output_mib << 20 => Verdict::WrongAnswer
            .because(format!("stopped after {output_mib} MiB of output, which is the limit")),
        Ending::OverTime if outcome.cpu_time > time => {
            Verdict::OverTime.because(format!("used more than {} ms of CPU time", time.as_millis()))
        }
        Ending::OverTime => Verdict::OverTime
            .because(format!("stopped after {} ms of real time", Bounds::of(limits).real_ms)),
        Ending::Crashed(status) => Verdict::Crashed.because(describe(status)),
        Ending::Finished => return None,
    })
}

fn describe(status: ExitStatus) -> String {
    let name: &str = match status.signal() {
        None => return format!("exit status {}", status.code().unwrap_or_default()),
        Some(4) => "SIGILL: an illegal instruction",
        Some(6) => "SIGABRT: it aborted",
        Some(8) => "SIGFPE: a division by zero",
        Some(9) => "SIGKILL",
        Some(SIGSEGV) => "SIGSEGV: a bad memory access",
        Some(25) => "SIGXFSZ: it wrote too large a file",
        Some(number) => return format!("killed by signal {number}"),
    };
    format!("killed by {name}")
}

// ---- From a report on standard error

/// The part of standard error that is worth showing, under a title; nothing if it is empty.
pub fn standard_error(stderr: &str, most_lines: usize, indent: usize) -> String {
    let shown = match language::find_report(stderr) {
        Some(report) if report.style.names_fault_last => last_lines(report.text, most_lines),
        Some(report) => report.text,
        None => stderr,
    };
    match shown {
        "" => String::new(),
        _ => format!("standard error:\n{}", excerpt(shown.as_bytes(), most_lines, indent)),
    }
}

/// The reason that a crashed program has given itself, with its line in the user's file.
pub fn reported_reason(run: &Measured, names: Option<&Names>, sanitized: bool) -> Option<String> {
    let report = language::find_report(&run.stderr);
    let place = report.zip(names).and_then(|(report, names)| place(report, names));
    let at = place.as_ref().map_or(String::new(), |place| format!(" at {place}"));
    if language::tells_of_full_stack(&run.stderr) {
        return Some(format!("stack overflow{at}"));
    }
    // Otherwise the words that look like a report may be the program's own prints.
    let is_trusted = sanitized || place.is_some() || language::tells_of_uncaught_error(&run.stderr);
    let report = report.filter(|_| is_trusted && !is_segfault(run))?;
    Some(format!("{}{at}", headline(report, run.status)))
}

/// The line of the user's file that a report blames, as `mine.cpp:14`.
fn place(Report { text, style }: Report, names: &Names) -> Option<String> {
    let mut lines = Vec::new();
    for (at, _) in text.match_indices(&names.copy) {
        let is_whole_name = at == 0 || text[..at].ends_with(['/', ' ', '(', '\n']);
        let rest = text[at + names.copy.len()..].strip_prefix(style.before_line);
        lines.extend(rest.and_then(number_at_start).filter(|_| is_whole_name));
    }
    let innermost = if style.names_fault_last { lines.last() } else { lines.first() };
    Some(format!("{}:{}", names.source, innermost?))
}

fn number_at_start(text: &str) -> Option<&str> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).next().filter(|digits| !digits.is_empty())
}

/// What a report found, without its addresses.
fn headline(report: Report, status: ExitStatus) -> String {
    let mut lines = report.text.lines();
    let first = lines.next().unwrap_or("");
    let after = |sign: &str| first.split_once(sign).map(|(_, rest)| rest);
    let finding: String = if let Some(start) = first.strip_prefix("Error: ") {
        // libstdc++ wraps its message.
        let rest: String = lines.take_while(|line| !line.is_empty()).collect();
        format!("{start}{rest}")
    } else if let Some(finding) = after("AddressSanitizer: ") {
        finding.split(" on ").next().unwrap_or(finding).into()
    } else if let Some(finding) = after("runtime error: ").or_else(|| after("Error: ")) {
        finding.into()
    } else if first.contains("panicked at") && first.ends_with(':') {
        format!("{}, from a panic ({})", describe(status), lines.next().unwrap_or(""))
    } else if report.style.names_fault_last {
        format!("{}, from {}", describe(status), lines.next_back().unwrap_or(""))
    } else if let Some(finding) = after("' failed. ").or_else(|| after(" failed: ")) {
        // libc++, old and new.
        finding.into()
    } else if let Some(condition) = after("Assertion ") {
        format!("the assertion {condition}")
    } else {
        format!("{}, from {first}", describe(status))
    };
    one_line(finding.trim_end_matches('.'))
}

// ---- From running it again

pub type Rerun<'a> = &'a dyn Fn(Bounds) -> io::Result<Measured>;

fn is_segfault(run: &Measured) -> bool {
    run.status.signal() == Some(SIGSEGV)
}

/// A segmentation fault does not say what was touched. So see whether it moves with the stack.
pub fn filled_its_stack(run: &Measured, bounds: Bounds, rerun: Rerun) -> io::Result<bool> {
    if !is_segfault(run) {
        return Ok(false);
    }
    let halved = rerun(Bounds { stack_mib: (bounds.stack_mib + 1) / 2, ..bounds })?;
    if is_segfault(&halved) && halved.peak_kib + NOISE_KIB < run.peak_kib {
        return Ok(true);
    }
    // A wild access may crash only now and then, so a larger stack must help each time.
    for _ in 0..3 {
        let roomy = rerun(Bounds { stack_mib: bounds.stack_mib + TRIAL_STACK_MIB, ..bounds })?;
        let got_further =
            !is_segfault(&roomy) && !roomy.stopped || roomy.peak_kib > run.peak_kib + NOISE_KIB;
        if !got_further || !is_segfault(&rerun(bounds)?) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory_mib: 64 };

    fn run(raw_status: i32, cpu_ms: u64, peak_kib: u64, stderr: &str) -> Measured {
        let (status, cpu_time) = (ExitStatus::from_raw(raw_status), Duration::from_millis(cpu_ms));
        Measured { status, stopped: false, cpu_time, peak_kib, stderr: stderr.into() }
    }

    fn fault(run: Measured) -> String {
        let ruling = fault_of_run(&run.outcome(Some(LIMITS), Vec::new()), LIMITS);
        ruling.map_or(String::new(), |ruling| ruling.to_string())
    }

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        assert_eq!(fault(run(0, 1000, 65536, "bad_alloc")), "");
        assert_eq!(fault(run(0, 1001, 1, "")), "TLE: used more than 1000 ms of CPU time");
        assert_eq!(fault(run(SIGSEGV, 1001, 65537, "")), "MLE: used more than 64 MiB");
        assert!(fault(run(6, 1, 1, "std::bad_alloc")).starts_with("MLE: an allocation failed"));
        assert!(fault(run(6, 1, 1, "out-of-memory.cpp:3: Assertion")).starts_with("RE"));
        assert_eq!(fault(run(3 << 8, 1, 1, "")), "RE: exit status 3");
        let asleep = Measured { stopped: true, ..run(9, 1, 1, "") };
        assert_eq!(fault(asleep), "TLE: stopped after 2000 ms of real time");
    }

    #[test]
    fn so_may_the_limit_on_output() {
        let fault = |bytes| {
            fault_within(&run(0, 1, 1, "").outcome(Some(LIMITS), vec![b' '; bytes]), LIMITS, 1)
        };
        assert!(fault(1 << 20).is_none());
        assert_eq!(fault((1 << 20) + 1).unwrap().verdict, Verdict::WrongAnswer);
    }

    fn reason(source: &str, stderr: &str) -> Option<String> {
        let copy = if source.ends_with("py") { "main.py" } else { source };
        let names = Names { source: source.into(), copy: copy.into() };
        reported_reason(&run(1 << 8, 1, 1, stderr), Some(&names), source.ends_with("cpp"))
    }

    #[test]
    fn a_report_gives_the_reason_and_the_line() {
        let reports = [
            ("a.cpp", "7\na.cpp:3:9: runtime error: division by zero\n", "division by zero at a.cpp:3"),
            (
                "a.cpp",
                "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6\n #0 in main /x/a.cpp:4",
                "heap-buffer-overflow at a.cpp:4",
            ),
            (
                "a.cpp",
                "Error: attempt to subscript container \nwith index 1.\n\n #3 in main a.cpp:5",
                "attempt to subscript container with index 1 at a.cpp:5",
            ),
            (
                "a.cpp",
                "string:33: _LIBCPP_ASSERT 'p <= size()' failed. bad index\n #3 in main a.cpp:6",
                "bad index at a.cpp:6",
            ),
            (
                "a.cpp",
                "string:33: libc++ Hardening assertion p <= size() failed: bad index\n #3 a.cpp:6",
                "bad index at a.cpp:6",
            ),
            (
                "a.rs",
                "thread 'main' panicked at a.rs:2:5:\nno luck\n",
                "exit status 1, from a panic (no luck) at a.rs:2",
            ),
            (
                "a.cpp",
                "string.h:1: Assertion 'pos <= size()' failed.\n #3 in main a.cpp:7",
                "the assertion 'pos <= size()' failed at a.cpp:7",
            ),
            ("a.rs", "thread 'main' has overflowed its stack\n", "stack overflow"),
            (
                "a.py",
                "Traceback (most recent call last):\n  File \"/x/main.py\", line 9, in <module>\n  \
                 File \"/x/main.py\", line 2, in f\nEOFError: no more\n",
                "exit status 1, from EOFError: no more at a.py:2",
            ),
        ];
        for (source, stderr, wanted) in reports {
            assert_eq!(reason(source, stderr).as_deref(), Some(wanted));
        }
        assert_eq!(reason("a.rs", "my own Assertion\n"), None);
    }

    #[test]
    fn a_line_of_another_file_is_not_blamed() {
        let stderr = "a.cpp:1 was printed\ndata.cpp:8:1: runtime error: oops\n #1 in main a.cpp:20";
        assert_eq!(reason("a.cpp", stderr).unwrap(), "oops at a.cpp:20");
        assert_eq!(reason("ta.cpp", stderr).unwrap(), "oops");
    }

    #[test]
    fn only_a_crash_that_moves_with_the_stack_is_an_overflow() {
        let is_overflow = |program: fn(u64) -> Measured| {
            let bounds = Bounds::of(LIMITS);
            filled_its_stack(&program(64), bounds, &|bounds| Ok(program(bounds.stack_mib))).unwrap()
        };
        assert!(is_overflow(|stack| run(SIGSEGV, 1, stack * 1024, "")), "endless recursion");
        assert!(is_overflow(|stack| run(if stack < 200 { SIGSEGV } else { 0 }, 1, 1, "")));
        assert!(!is_overflow(|_| run(SIGSEGV, 1, 1, "")), "a bad index");
    }
}
