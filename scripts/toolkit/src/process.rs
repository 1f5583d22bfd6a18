//! Runs a program under limits and measures it, on 64-bit Linux and macOS.
//!
//! std cannot limit a child, read its CPU time or catch Ctrl-C, so five functions of the C library
//! that std already links are declared here. This is the project's only `unsafe`.

use std::os::raw::{c_int, c_long};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

/// `struct timeval`. On macOS the microseconds are an int followed by padding.
#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: c_long,
    microseconds: c_int,
}

/// `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Usage {
    user: TimeValue,
    system: TimeValue,
    peak_memory: c_long,
    others: [c_long; 13],
}

impl Usage {
    fn peak_kib(&self) -> u64 {
        self.peak_memory as u64 / if cfg!(target_os = "macos") { 1024 } else { 1 }
    }
}

extern "C" {
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn setpgid(pid: c_int, group: c_int) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [u64; 2]) -> c_int;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
}

const WNOHANG: c_int = 1;
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIGXCPU: c_int = 24;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_DATA: c_int = 2;
const RLIMIT_CORE: c_int = 4;

/// As in scripts/lib/run.sh.
pub const OUTPUT_LIMIT_BYTES: u64 = 64 << 20;
const MEMORY_HEADROOM_MIB: u64 = 1024;

static CAUGHT_SIGNAL: AtomicI32 = AtomicI32::new(0);

extern "C" fn note_signal(signal: c_int) {
    CAUGHT_SIGNAL.store(signal, Ordering::Relaxed);
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ending {
    Finished,
    OverTime,
    OverMemory,
    Crashed(ExitStatus),
}

pub struct Outcome {
    pub ending: Ending,
    pub cpu_time: Duration,
    pub peak_kib: u64,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

/// Runs programs in a folder of its own, which it removes at the end.
pub struct Runner {
    folder: PathBuf,
}

impl Runner {
    /// From here on, Ctrl-C makes `run` stop its program and fail with `ErrorKind::Interrupted`.
    pub fn new(parent: &Path) -> io::Result<Runner> {
        for number in [SIGHUP, SIGINT, SIGTERM] {
            // SAFETY: the handler only stores to an atomic.
            unsafe { signal(number, note_signal) };
        }
        let folder = parent.join(format!("scratch.{}", process::id()));
        fs::create_dir_all(folder.join("work"))?;
        Ok(Runner { folder })
    }

    pub fn write(&self, name: &str, content: &[u8]) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        // Truncating a file makes some file systems flush it, which costs more than a whole run.
        fs::remove_file(&path).ok();
        fs::write(&path, content).map(|()| path)
    }

    /// With no limits the program starts without a fork, which keeps this process out of its CPU
    /// time. The peak memory is then not reliable, and the program must be known to end.
    pub fn run(
        &self,
        mut command: Command,
        input: &Path,
        limits: Option<Limits>,
    ) -> io::Result<Outcome> {
        let (stdout, stderr) = (self.write("stdout", b"")?, self.write("stderr", b"")?);
        let open = |path: &Path| fs::OpenOptions::new().write(true).open(path);
        command.stdin(fs::File::open(input)?).stdout(open(&stdout)?).stderr(open(&stderr)?);
        if let Some(limits) = limits {
            confine(command.current_dir(self.folder.join("work")), limits);
        }
        let patience =
            limits.map_or(Duration::MAX, |limits| (limits.time * 2).max(Duration::from_secs(1)));
        let child = command.spawn().map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot start {:?}: {error}", command.get_program()),
            )
        })?;
        let (status, usage, stopped) = wait(child.id() as c_int, patience)?;

        let seconds =
            |time: &TimeValue| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
        let cpu_time = seconds(&usage.user) + seconds(&usage.system);
        let peak_kib = usage.peak_kib();
        let stderr = String::from_utf8_lossy(&fs::read(stderr)?).into_owned();
        let refused_memory = ["memory allocation of", "bad_alloc", "MemoryError"];
        let ending = match limits {
            Some(limits) if peak_kib > limits.memory_mib * 1024 => Ending::OverMemory,
            _ if !status.success() && refused_memory.iter().any(|sign| stderr.contains(sign)) => {
                Ending::OverMemory
            }
            Some(limits)
                if stopped || cpu_time > limits.time || status.signal() == Some(SIGXCPU) =>
            {
                Ending::OverTime
            }
            _ if !status.success() => Ending::Crashed(status),
            _ => Ending::Finished,
        };
        Ok(Outcome { ending, cpu_time, peak_kib, stdout: fs::read(stdout)?, stderr })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

/// Runs a program on this process's input, and returns its peak memory.
pub fn peak_kib(command: &mut Command) -> io::Result<u64> {
    let child = command.stdout(Stdio::null()).spawn()?.id();
    Ok(wait(child as c_int, Duration::MAX)?.1.peak_kib())
}

/// The signal that interrupted a run, or 0.
pub fn caught_signal() -> i32 {
    CAUGHT_SIGNAL.load(Ordering::Relaxed)
}

/// Gives the program a process group of its own, and limits that stop a runaway.
fn confine(command: &mut Command, limits: Limits) {
    let seconds = limits.time.as_secs_f64().ceil() as u64;
    let memory = (limits.memory_mib + MEMORY_HEADROOM_MIB) << 20;
    let set_up = move || {
        // SAFETY: plain system calls on values that outlive them. A limit that the system refuses
        // is no loss to the verdict, which rests on what is measured.
        unsafe {
            setpgid(0, 0);
            setrlimit(RLIMIT_CPU, &[seconds, seconds + 1]);
            setrlimit(RLIMIT_FSIZE, &[OUTPUT_LIMIT_BYTES; 2]);
            setrlimit(RLIMIT_DATA, &[memory; 2]);
            setrlimit(RLIMIT_CORE, &[0; 2]);
        }
        Ok(())
    };
    // SAFETY: `set_up` neither allocates nor locks, so it may run between fork and exec.
    unsafe { command.pre_exec(set_up) };
}

/// Waits for the child, then kills what it left behind. Says whether patience ran out.
fn wait(pid: c_int, patience: Duration) -> io::Result<(ExitStatus, Usage, bool)> {
    let (began, mut status, mut usage, mut stopped) = (Instant::now(), 0, Usage::default(), false);
    // SAFETY: the pointers are to live values of the right layout, and `pid` is our own child.
    unsafe {
        loop {
            match wait4(pid, &mut status, WNOHANG, &mut usage) {
                0 if began.elapsed() > patience || caught_signal() != 0 => {
                    stopped = true;
                    kill(pid, SIGKILL);
                }
                0 => {}
                -1 => return Err(io::Error::last_os_error()),
                _ => break,
            }
            thread::sleep(
                (began.elapsed() / 8).clamp(Duration::from_micros(50), Duration::from_millis(20)),
            );
        }
        kill(-pid, SIGKILL);
    }
    match caught_signal() {
        0 => Ok((ExitStatus::from_raw(status), usage, stopped)),
        _ => Err(io::ErrorKind::Interrupted.into()),
    }
}
