//! Runs an attempt and an interactor, each reading what the other writes.
//!
//! This process keeps an end of each pipe. So neither program gets SIGPIPE, and the interactor does
//! not see the end of its input before the attempt has been collected. That makes it known who ended
//! first. The attempt sees the end of its own at once, since an interactor may close it on purpose.

use super::head_and_tail::HeadAndTail;
use super::launch::Launch;
use super::outcome::Measured;
use super::process_list;
use super::watch::{self, Signs};
use crate::base::system::{self, becomes_readable};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::io::AsRawFd;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub struct Dialogue {
    pub attempt: Launch,
    pub interactor: Launch,
    /// If the interactor ends first with any other exit code, the attempt is stopped.
    pub accepting_codes: Vec<u8>,
    /// Every line then passes through this process, which about doubles the real time.
    pub is_recorded: bool,
}

pub struct Exchange {
    pub attempt: Measured,
    pub interactor: Measured,
    /// It ended without having seen the end of the attempt's output.
    pub interactor_ended_first: bool,
    /// The attempt ended without having read all that it was told.
    pub has_unread_input: bool,
    /// Each line begins with the side that wrote it.
    pub transcript: String,
}

#[derive(Default)]
struct Transcript {
    text: HeadAndTail,
    /// The side whose last line has not ended.
    open: Option<&'static str>,
}

/// One direction.
struct Line {
    writer: File,
    reader: File,
    relay: Option<JoinHandle<()>>,
}

/// `parent` is the process at whose end both are stopped.
pub fn hold(dialogue: Dialogue, parent: u32) -> io::Result<Exchange> {
    let Dialogue { mut attempt, mut interactor, accepting_codes, is_recorded } = dialogue;
    let transcript = is_recorded.then(|| Arc::new(Mutex::new(Transcript::default())));
    let asked = Line::open("attempt:    ", transcript.clone())?;
    let told = Line::open("interactor: ", transcript.clone())?;
    attempt.command.stdin(told.reader.try_clone()?).stdout(asked.writer.try_clone()?);
    interactor.command.stdin(asked.reader.try_clone()?).stdout(told.writer.try_clone()?);
    let interactor = watch::start(interactor, parent)?;
    let interactors_pid = interactor.pid;
    drop(told.writer);
    let attempt = watch::start(attempt, parent).map_err(|error| {
        system::kill_process(interactors_pid);
        error
    })?;

    let (attempts, interactors) = (Signs::default(), Signs::default());
    let mut has_unread_input = false;
    let (attempt, interactor, interactor_ended_first) = thread::scope(|scope| {
        let other_side = scope.spawn(|| {
            let run = interactor.wait(&interactors, &attempts);
            let code = run.as_ref().ok().and_then(|run| run.status.code());
            if !code.map_or(false, |code| accepting_codes.contains(&(code as u8))) {
                attempts.must_stop.store(true, SeqCst);
            }
            drain(asked.reader);
            run
        });
        let run = attempt.wait(&attempts, &interactors);
        has_unread_input = becomes_readable(told.reader.as_raw_fd(), Duration::ZERO)
            && matches!((&told.reader).read(&mut [0]), Ok(1));
        drain(told.reader);
        if !run.as_ref().map_or(false, |run| run.status.success()) {
            let_it_finish(interactors_pid, &interactors);
        }
        let interactor_ended_first = interactors.has_ended.load(SeqCst);
        drop(asked.writer);
        (run, other_side.join().expect("waiting does not panic"), interactor_ended_first)
    });
    let (mut attempt, interactor) = (attempt?, interactor?);
    watch::charge_orphans(&mut attempt);
    for relay in [asked.relay, told.relay].into_iter().flatten() {
        relay.join().expect("a relay does not panic");
    }
    let text = transcript.map(|shared| std::mem::take(&mut shared.lock().expect("see above").text));
    let transcript = text.unwrap_or_default().finish();
    Ok(Exchange { attempt, interactor, interactor_ended_first, has_unread_input, transcript })
}

/// An interactor may tell the attempt that it has lost, and be slower to exit than the attempt is
/// to crash. So it may go on until it ends, or waits for more input.
fn let_it_finish(pid: i32, signs: &Signs) {
    let mut idle_looks = 0;
    while idle_looks < 2 && !signs.has_ended.load(SeqCst) {
        let members = process_list::members(pid);
        let is_waiting = members.iter().all(|member| !member.is_busy)
            && !members.iter().all(|member| member.is_dead);
        idle_looks = if is_waiting { idle_looks + 1 } else { 0 };
        thread::sleep(process_list::INTERVAL);
    }
}

/// Reads on for a program that has ended, so that the other never blocks on a full pipe.
fn drain(mut reader: File) {
    thread::spawn(move || io::copy(&mut reader, &mut io::sink()));
}

impl Line {
    fn open(side: &'static str, transcript: Option<Arc<Mutex<Transcript>>>) -> io::Result<Line> {
        let (mut heard, writer) = system::open_pipe()?;
        let transcript = match transcript {
            Some(transcript) => transcript,
            None => return Ok(Line { writer, reader: heard, relay: None }),
        };
        let (reader, mut passed_on) = system::open_pipe()?;
        let relay = thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(count @ 1..) = heard.read(&mut buffer) {
                transcript.lock().expect("a relay does not panic").add(side, &buffer[..count]);
                passed_on.write_all(&buffer[..count]).ok();
            }
        });
        Ok(Line { writer, reader, relay: Some(relay) })
    }
}

impl Transcript {
    fn add(&mut self, side: &'static str, said: &[u8]) {
        for line in said.split_inclusive(|&byte| byte == b'\n') {
            if self.open != Some(side) {
                self.text.add(if self.open.is_some() { b"\n" } else { b"" });
                self.text.add(side.as_bytes());
            }
            self.text.add(line);
            self.open = (!line.ends_with(b"\n")).then_some(side);
        }
    }
}
