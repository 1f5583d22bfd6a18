//! Waits for a program, keeps its standard error, and stops it if it runs away.

use super::head_and_tail::HeadAndTail;
use super::launch::Launch;
use super::outcome::Measured;
use super::process_list::{self, Member};
use crate::base::limits::{Bounds, MOST_SLOWDOWN};
use crate::base::system;
use std::io::{self, Read, Write};
use std::os::unix::io::AsRawFd;
use std::os::unix::process::parent_id;
use std::process::ChildStderr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
const ANY_CHILD: i32 = -1;

/// What the two sides of a dialogue know of each other.
#[derive(Default)]
pub struct Signs {
    is_working: AtomicBool,
    pub has_ended: AtomicBool,
    pub must_stop: AtomicBool,
}

pub struct Running {
    pub pid: i32,
    parent: u32,
    bounds: Option<Bounds>,
    errors: Errors,
}

/// The program is stopped if `parent`, which has started this process, dies.
pub fn start(launch: Launch, parent: u32) -> io::Result<Running> {
    let (bounds, is_shown) = (launch.bounds, launch.shows_errors);
    let mut child = launch.spawn()?;
    Ok(Running {
        pid: child.id() as i32,
        parent,
        bounds,
        errors: Errors::new(child.stderr.take(), is_shown),
    })
}

impl Running {
    /// Waits for the program, then kills what it has left behind. It is not charged for waiting
    /// while its partner works.
    pub fn wait(mut self, own: &Signs, partner: &Signs) -> io::Result<Measured> {
        let pid = self.pid;
        let began = Instant::now();
        let mut account = Account::default();
        let mut stopped = false;
        let ended = loop {
            if let Some(ended) = system::reap(pid, false)? {
                break ended;
            }
            if let (Some(bounds), false) = (self.bounds, stopped) {
                let elapsed = began.elapsed() - self.errors.time_showing;
                if elapsed > account.elapsed + process_list::INTERVAL {
                    account.enter(
                        elapsed,
                        process_list::members(pid),
                        partner.is_working.load(SeqCst),
                    );
                    own.is_working.store(account.is_working, SeqCst);
                    stopped = account.passes(bounds);
                }
            }
            stopped |= system::caught_signal() != 0 || parent_id() != self.parent;
            if stopped || own.must_stop.load(SeqCst) {
                system::kill_process(pid);
            }
            self.errors.read_or_pause();
        };
        own.has_ended.store(true, SeqCst);
        own.is_working.store(false, SeqCst);
        system::kill_process(-pid);
        // Some, such as `timeout`, move to a process group of their own.
        for member in account.members.iter().filter(|member| system::session_of(member.pid) == pid)
        {
            system::kill_process(member.pid);
        }
        let stderr = self.errors.finish();
        system::heed_signal()?;

        // The system leaves out the children that it has not waited for.
        let mut peak_kib = ended.peak_kib.max(account.largest_kib);
        if stopped {
            peak_kib = peak_kib.max(account.resident_kib());
        }
        let mut run =
            Measured { status: ended.status, stopped, cpu_time: ended.cpu_time, peak_kib, stderr };
        charge_children(&mut run, -pid);
        run.cpu_time = run.cpu_time.max(account.most_cpu_time);
        Ok(run)
    }
}

/// Kills and counts what has left the program's process group, and was not waited for.
pub fn charge_orphans(run: &mut Measured) {
    while let Ok(ended) = system::reap(ANY_CHILD, false) {
        match ended {
            Some(ended) => charge(run, &ended),
            None => {
                process_list::children().into_iter().for_each(system::kill_process);
                thread::sleep(Duration::from_millis(1));
            }
        }
    }
}

/// They have been killed already.
fn charge_children(run: &mut Measured, group: i32) {
    while let Ok(Some(ended)) = system::reap(group, true) {
        charge(run, &ended);
    }
}

fn charge(run: &mut Measured, child: &system::Ended) {
    run.cpu_time += child.cpu_time;
    run.peak_kib = run.peak_kib.max(child.peak_kib);
}

/// What a program has used so far, from a look at it every so often.
#[derive(Default)]
struct Account {
    /// The real time of the last look.
    elapsed: Duration,
    /// The part of that in which none of its processes wanted a processor.
    idle: Duration,
    members: Vec<Member>,
    /// It wants a processor, or has had one since the look before.
    is_working: bool,
    most_cpu_time: Duration,
    /// Of any one process.
    largest_kib: u64,
}

impl Account {
    fn enter(&mut self, elapsed: Duration, members: Vec<Member>, partner_is_working: bool) {
        let is_busy = members.iter().any(|member| member.is_busy);
        if !is_busy && !partner_is_working {
            self.idle += elapsed - self.elapsed;
        }
        self.elapsed = elapsed;
        let cpu_time: Duration = members.iter().map(|member| member.cpu_time).sum();
        self.is_working = is_busy || cpu_time > self.most_cpu_time;
        self.most_cpu_time = self.most_cpu_time.max(cpu_time);
        self.largest_kib =
            members.iter().fold(self.largest_kib, |most, member| most.max(member.resident_kib));
        self.members = members;
    }

    fn resident_kib(&self) -> u64 {
        self.members.iter().map(|member| member.resident_kib).sum()
    }

    /// On a busy machine most of the real time goes in waiting for a processor. That is not the
    /// program's doing, so it is charged only for computing and for being idle.
    fn passes(&self, bounds: Bounds) -> bool {
        let allowed = Duration::from_millis(bounds.real_ms);
        let charged = self.elapsed.min(self.most_cpu_time + self.idle);
        charged > allowed
            || self.most_cpu_time > Duration::from_millis(bounds.cpu_ms)
            || self.elapsed / MOST_SLOWDOWN > allowed
            || self.resident_kib() > bounds.resident_mib * 1024
    }
}

/// Standard error goes through a pipe, so that any amount of it is allowed and little is stored.
struct Errors {
    pipe: Option<ChildStderr>,
    is_shown: bool,
    text: HeadAndTail,
    last_read: Instant,
    /// A slow reader, such as a pager, holds the program up through no fault of its own.
    time_showing: Duration,
}

impl Errors {
    fn new(pipe: Option<ChildStderr>, is_shown: bool) -> Errors {
        Errors {
            pipe,
            is_shown,
            text: HeadAndTail::default(),
            last_read: Instant::now(),
            time_showing: Duration::ZERO,
        }
    }

    /// The pipe closes as the child ends, which ends the pause at just the right moment.
    fn read_or_pause(&mut self) {
        if self.pipe.is_some() {
            self.read(TICK);
            self.last_read = Instant::now();
        } else {
            thread::sleep((self.last_read.elapsed() / 4).clamp(Duration::from_micros(10), TICK));
        }
    }

    fn read(&mut self, patience: Duration) {
        let pipe: &mut ChildStderr = match &mut self.pipe {
            Some(pipe) => pipe,
            None => return,
        };
        if !system::becomes_readable(pipe.as_raw_fd(), patience) {
            return;
        }
        let mut buffer: [u8; 64 << 10] = [0; 64 << 10];
        let count = pipe.read(&mut buffer).unwrap_or(0);
        if count == 0 {
            self.pipe = None;
        }
        if self.is_shown {
            let began = Instant::now();
            io::stderr().write_all(&buffer[..count]).ok();
            self.time_showing += began.elapsed();
        }
        self.text.add(&buffer[..count]);
    }

    fn finish(mut self) -> String {
        // One read empties a pipe.
        self.read(Duration::ZERO);
        self.text.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::limits::Limits;

    /// The second after which a program with a limit of 1 s and 64 MiB is stopped.
    fn stopped_after(is_busy: bool, cpu_ms_a_second: u64, mib_a_second: u64) -> u64 {
        let bounds = Bounds::of(Limits { time: Duration::from_secs(1), memory_mib: 64 });
        let mut account = Account::default();
        let passes = |&second: &u64| {
            let cpu_time = Duration::from_millis(cpu_ms_a_second * second);
            let resident_kib = mib_a_second * second * 1024;
            let member = Member { pid: 1, is_busy, is_dead: false, cpu_time, resident_kib };
            account.enter(Duration::from_secs(second), vec![member], false);
            account.passes(bounds)
        };
        (1..1000).find(passes).unwrap()
    }

    #[test]
    fn waiting_for_a_processor_is_not_charged() {
        assert_eq!(stopped_after(true, 1000, 0), 3);
        assert_eq!(stopped_after(true, 100, 0), 21);
        assert_eq!(stopped_after(false, 0, 0), 3);
        assert_eq!(stopped_after(true, 0, 0), 61);
    }

    #[test]
    fn a_short_limit_is_not_followed_by_a_whole_second() {
        let bounds = Bounds::of(Limits { time: Duration::from_millis(100), memory_mib: 64 });
        let passes = |ms| {
            let time = Duration::from_millis(ms);
            Account { elapsed: time, most_cpu_time: time, ..Account::default() }.passes(bounds)
        };
        assert_eq!([150, 250].map(passes), [false, true]);
    }

    #[test]
    fn touched_memory_is_bounded() {
        assert_eq!(stopped_after(true, 0, 100), 4);
    }
}
