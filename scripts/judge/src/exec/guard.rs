//! A small process that starts every program, on behalf of a larger one.
//!
//! On Linux a child's peak memory starts at its parent's, and a fork's cost grows with the parent.
//! The guard also has a session of its own. So it outlives a `kill -9` of the script's whole process
//! group, and can still stop the program.

use super::dialogue::{self, Dialogue, Exchange};
use super::launch::Launch;
use super::outcome::Measured;
use super::watch::{self, Signs};
use super::wire::Message;
use crate::base::error::failure;
use crate::base::system;
use std::io;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::os::unix::process::parent_id;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};

// A request begins with one of the first two, and a reply with one of the others.
const RUN: u64 = 0;
const CONVERSE: u64 = 1;
const DONE: u64 = 2;
const FAILED: u64 = 3;

pub struct Guard {
    child: Child,
    socket: UnixStream,
}

impl Guard {
    /// `judge` is this crate's program, which calls `serve`.
    pub fn start(judge: &Path, stdin: Stdio) -> io::Result<Guard> {
        system::catch_signals();
        system::end_with(parent_id() as i32);
        let (socket, theirs) = UnixStream::pair()?;
        let mut command = Command::new(judge);
        command.arg("guard").stdin(stdin);
        system::hand_over(&mut command, theirs);
        let child = command.spawn()?;
        system::forward_signals_to(child.id());
        Ok(Guard { child, socket })
    }

    pub(super) fn take_stdin(&mut self) -> ChildStdin {
        self.child.stdin.take().expect("the pipe was asked for")
    }

    pub fn run(&mut self, launch: &Launch) -> io::Result<Measured> {
        let mut request = Message::default();
        request.put_number(RUN);
        request.put_launch(launch);
        Ok(self.ask(&request)?.take_measured())
    }

    pub(super) fn converse(&mut self, dialogue: &Dialogue) -> io::Result<Exchange> {
        let mut request = Message::default();
        request.put_number(CONVERSE);
        request.put_dialogue(dialogue);
        Ok(self.ask(&request)?.take_exchange())
    }

    fn ask(&mut self, request: &Message) -> io::Result<Message> {
        system::heed_signal()?;
        request.send(&mut self.socket)?;
        let mut reply = Message::receive(&mut self.socket)?;
        system::heed_signal()?;
        match reply.take_number() {
            DONE => Ok(reply),
            _ => Err(failure(reply.take_text())),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        system::forward_signals_to(0);
        self.socket.shutdown(Shutdown::Both).ok();
        self.child.wait().ok();
    }
}

/// The guard's side: answers requests until there are no more.
pub fn serve() -> io::Result<()> {
    system::catch_signals();
    system::adopt_orphans();
    let parent = parent_id();
    let mut socket = system::take_over()?;
    while let Ok(request) = Message::receive(&mut socket) {
        let reply = answer(request, parent).unwrap_or_else(|error| {
            let mut reply = Message::default();
            reply.put_number(FAILED);
            reply.put_word(error.to_string().as_ref());
            reply
        });
        if reply.send(&mut socket).is_err() {
            break;
        }
    }
    Ok(())
}

fn answer(mut request: Message, parent: u32) -> io::Result<Message> {
    let mut reply = Message::default();
    reply.put_number(DONE);
    if request.take_number() == CONVERSE {
        reply.put_exchange(&dialogue::hold(request.take_dialogue(), parent)?);
    } else {
        let program = watch::start(request.take_launch(), parent)?;
        let mut run = program.wait(&Signs::default(), &Signs::default())?;
        watch::charge_orphans(&mut run);
        reply.put_measured(&run);
    }
    Ok(reply)
}
