//! The system calls that std lacks, on 64-bit Linux and macOS.
//!
//! std cannot limit a child, read its CPU time or catch Ctrl-C, so a few functions of the C library
//! that std already links are declared here. This is the project's only `unsafe`.

use crate::base::limits::Bounds;
use std::ffi::CString;
use std::fs::File;
use std::os::raw::{c_char, c_int, c_long, c_short, c_ulong, c_void};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::io::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;
use std::{io, thread};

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

/// `struct pollfd`.
#[repr(C)]
struct Watch {
    descriptor: c_int,
    wanted: c_short,
    happened: c_short,
}

extern "C" {
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn pipe(ends: *mut [c_int; 2]) -> c_int;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn memmem(text: *const u8, length: usize, part: *const u8, its_length: usize) -> *const c_void;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    fn isatty(descriptor: c_int) -> c_int;
    fn setsid() -> c_int;
    fn getsid(pid: c_int) -> c_int;
    fn getpagesize() -> c_int;
    fn getrlimit(resource: c_int, soft_and_hard: *mut [u64; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [u64; 2]) -> c_int;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn poll(watches: *mut Watch, count: c_ulong, milliseconds: c_int) -> c_int;
    fn utime(path: *const c_char, accessed_and_modified: *const [c_long; 2]) -> c_int;
}

const WNOHANG: c_int = 1;
const POLLIN: c_short = 1;
const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
/// Where the guard finds its socket. It is above any descriptor that is open as it starts.
const SOCKET: c_int = 99;

// ---- Signals

static CAUGHT_SIGNAL: AtomicI32 = AtomicI32::new(0);
static GUARD: AtomicI32 = AtomicI32::new(0);

extern "C" fn note_signal(signal: c_int) {
    CAUGHT_SIGNAL.store(signal, Ordering::Relaxed);
    let guard: i32 = GUARD.load(Ordering::Relaxed);
    if guard != 0 {
        // SAFETY: `kill` may be called from a handler.
        unsafe { kill(guard, signal) };
    }
}

pub fn catch_signals() {
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: the handler neither allocates nor locks.
        unsafe { signal(number, note_signal) };
    }
}

/// Names the process, or 0 for none, that is told of each caught signal.
pub fn forward_signals_to(pid: u32) {
    GUARD.store(pid as i32, Ordering::Relaxed);
}

/// The signal that interrupted a run, or 0.
pub fn caught_signal() -> i32 {
    CAUGHT_SIGNAL.load(Ordering::Relaxed)
}

/// Fails once a signal has been caught.
pub fn heed_signal() -> io::Result<()> {
    match caught_signal() {
        0 => Ok(()),
        _ => Err(io::ErrorKind::Interrupted.into()),
    }
}

/// Ends this process when its parent or this script has gone. After `kill -9`, a script cannot see
/// to that itself.
pub fn end_with(script: i32) {
    let parent: u32 = parent_id();
    thread::spawn(move || {
        while parent_id() == parent && session_of(script) != -1 {
            thread::sleep(Duration::from_millis(100));
        }
        // This lets a run under way be stopped first, and its folder be removed.
        note_signal(SIGHUP);
        thread::sleep(Duration::from_secs(2));
        process::exit(128 + SIGHUP);
    });
}

// ---- The guard

/// The command will start in a session of its own, and can `take_over` the socket.
pub fn hand_over(command: &mut Command, socket: UnixStream) {
    let set_up = move || {
        // SAFETY: plain system calls.
        unsafe {
            setsid();
            dup2(socket.as_raw_fd(), SOCKET);
        }
        Ok(())
    };
    // SAFETY: `set_up` neither allocates nor locks, so it may run between fork and exec.
    unsafe { command.pre_exec(set_up) };
}

/// The copy that it returns is not passed on to the programs that this process starts.
pub fn take_over() -> io::Result<UnixStream> {
    // SAFETY: `hand_over` has put the socket there, and nothing else here owns it.
    unsafe { UnixStream::from_raw_fd(SOCKET) }.try_clone()
}

/// From now on, a process whose parent ends without waiting for it becomes a child of this one.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: a plain system call.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }
}

/// Its reading end and its writing end. A program gets neither unless it is given it.
pub fn open_pipe() -> io::Result<(File, File)> {
    let mut ends: [c_int; 2] = [0; 2];
    // SAFETY: the pointer is to a live value of the right layout.
    if unsafe { pipe(&mut ends) } != 0 {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: both are open, and nothing else owns them.
    let [reader, writer] = ends.map(|end| unsafe { File::from_raw_fd(end) });
    Ok((reader.try_clone()?, writer.try_clone()?))
}

// ---- Starting and ending a child

fn soft_and_hard_limit(resource: c_int) -> [u64; 2] {
    let mut limits: [u64; 2] = [0; 2];
    // SAFETY: the pointer is to a live value of the right layout.
    unsafe { getrlimit(resource, &mut limits) };
    limits
}

/// The largest stack that the system allows. On a Mac that is about 64 MiB.
pub fn most_stack_mib() -> u64 {
    soft_and_hard_limit(RLIMIT_STACK)[1] >> 20
}

/// Gives the program as much of its bounds as the system allows. It also gets a session of its
/// own, by which the processes that it starts can be found.
pub fn confine(command: &mut Command, bounds: Bounds) {
    fn set(resource: c_int, wanted: u64) {
        let [_, hard] = soft_and_hard_limit(resource);
        // SAFETY: the pointer is to a live value of the right layout. A limit that the system
        // refuses is no loss to the verdict, which rests on what is measured.
        unsafe { setrlimit(resource, &[wanted.min(hard), hard]) };
    }
    let set_up = move || {
        // SAFETY: a plain system call.
        unsafe { setsid() };
        set(RLIMIT_CPU, (bounds.cpu_ms + 999) / 1000);
        set(RLIMIT_FSIZE, bounds.file_bytes);
        set(RLIMIT_STACK, bounds.stack_mib << 20);
        set(RLIMIT_CORE, 0);
        Ok(())
    };
    // SAFETY: `set_up` neither allocates nor locks, so it may run between fork and exec.
    unsafe { command.pre_exec(set_up) };
}

pub struct Ended {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    pub peak_kib: u64,
}

impl Ended {
    fn new(status: c_int, usage: Usage) -> Ended {
        let duration =
            |time: TimeValue| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
        let units_in_a_kib = if cfg!(target_os = "macos") { 1024 } else { 1 };
        Ended {
            status: ExitStatus::from_raw(status),
            cpu_time: duration(usage.user) + duration(usage.system),
            peak_kib: usage.peak_memory as u64 / units_in_a_kib,
        }
    }
}

/// Collects a child that has ended. -1 stands for any, and another negative number for any in that
/// process group. It fails if there is no such child.
pub fn reap(pid: i32, waits: bool) -> io::Result<Option<Ended>> {
    let mut status: c_int = 0;
    let mut usage: Usage = Usage::default();
    // SAFETY: the pointers are to live values of the right layout.
    match unsafe { wait4(pid, &mut status, if waits { 0 } else { WNOHANG }, &mut usage) } {
        0 => return Ok(None),
        -1 => return Err(io::Error::last_os_error()),
        _ => {}
    }
    Ok(Some(Ended::new(status, usage)))
}

/// A negative number stands for a process group.
pub fn kill_process(pid: i32) {
    // SAFETY: a plain system call.
    unsafe { kill(pid, SIGKILL) };
}

// ---- Looking at processes and files

pub fn session_of(pid: i32) -> i32 {
    // SAFETY: a plain system call.
    unsafe { getsid(pid) }
}

pub fn is_terminal(descriptor: RawFd) -> bool {
    // SAFETY: a plain system call.
    unsafe { isatty(descriptor) == 1 }
}

pub fn page_kib() -> u64 {
    // SAFETY: a plain system call.
    unsafe { getpagesize() as u64 / 1024 }
}

/// Whether a read would return at once, after waiting for that at most so long.
pub fn becomes_readable(descriptor: RawFd, patience: Duration) -> bool {
    let mut watch: Watch = Watch { descriptor, wanted: POLLIN, happened: 0 };
    // SAFETY: the pointer is to one live value of the right layout.
    unsafe { poll(&mut watch, 1, patience.as_millis() as c_int) > 0 }
}

/// The C library's search is quick even where this crate is not optimised.
pub fn contains(text: &[u8], part: &[u8]) -> bool {
    // SAFETY: each pointer comes with its own length.
    !unsafe { memmem(text.as_ptr(), text.len(), part.as_ptr(), part.len()) }.is_null()
}

/// Dates a file to 2001, so that the next read of it shows in its time of access.
pub fn backdate(path: &Path) {
    if let Ok(path) = CString::new(path.as_os_str().as_bytes()) {
        // SAFETY: the pointers are to live values of the right layout.
        unsafe { utime(path.as_ptr(), &[1_000_000_000; 2]) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_in_the_system_counts_as_the_programs_own_does() {
        let user = TimeValue { seconds: 1, microseconds: 2000 };
        let system = TimeValue { seconds: 0, microseconds: 30_000 };
        let ended = Ended::new(0, Usage { user, system, ..Usage::default() });
        assert_eq!(ended.cpu_time, Duration::from_millis(1032));
    }
}
