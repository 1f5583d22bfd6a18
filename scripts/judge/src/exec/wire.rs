//! What goes between a process and its guard. Each `put` has a `take` that mirrors it.

use super::dialogue::{Dialogue, Exchange};
use super::launch::Launch;
use super::outcome::Measured;
use crate::base::limits::Bounds;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

#[derive(Default)]
pub struct Message {
    bytes: Vec<u8>,
    taken: usize,
}

impl Message {
    pub fn send(&self, socket: &mut dyn Write) -> io::Result<()> {
        socket.write_all(&[&self.bytes.len().to_ne_bytes()[..], &self.bytes].concat())
    }

    pub fn receive(socket: &mut dyn Read) -> io::Result<Message> {
        let mut length = [0; 8];
        socket.read_exact(&mut length)?;
        let mut bytes = vec![0; usize::from_ne_bytes(length)];
        socket.read_exact(&mut bytes)?;
        Ok(Message { bytes, taken: 0 })
    }

    pub fn put_number(&mut self, number: u64) {
        self.bytes.extend_from_slice(&number.to_ne_bytes());
    }

    pub fn take_number(&mut self) -> u64 {
        let mut number = [0; 8];
        number.copy_from_slice(self.take(8));
        u64::from_ne_bytes(number)
    }

    fn take(&mut self, length: usize) -> &[u8] {
        self.taken += length;
        &self.bytes[self.taken - length..self.taken]
    }

    pub fn put_word(&mut self, word: &OsStr) {
        self.put_number(word.len() as u64);
        self.bytes.extend_from_slice(word.as_bytes());
    }

    fn take_word(&mut self) -> OsString {
        let length = self.take_number() as usize;
        OsStr::from_bytes(self.take(length)).into()
    }

    pub fn take_text(&mut self) -> String {
        self.take_word().into_string().unwrap_or_default()
    }

    fn put_optional(&mut self, word: Option<&OsStr>) {
        self.put_number(word.is_some().into());
        self.put_word(word.unwrap_or_default());
    }

    fn take_optional(&mut self) -> Option<OsString> {
        let is_there = self.take_number() == 1;
        is_there.then_some(self.take_word())
    }

    fn put_command(&mut self, command: &Command) {
        self.put_word(command.get_program());
        self.put_number(command.get_args().len() as u64);
        for argument in command.get_args() {
            self.put_word(argument);
        }
        self.put_number(command.get_envs().len() as u64);
        for (name, value) in command.get_envs() {
            self.put_word(name);
            self.put_optional(value);
        }
        self.put_optional(command.get_current_dir().map(Path::as_os_str));
    }

    fn take_command(&mut self) -> Command {
        let mut command = Command::new(self.take_word());
        for _ in 0..self.take_number() {
            command.arg(self.take_word());
        }
        for _ in 0..self.take_number() {
            match (self.take_word(), self.take_optional()) {
                (name, Some(value)) => command.env(name, value),
                (name, None) => command.env_remove(name),
            };
        }
        if let Some(folder) = self.take_optional() {
            command.current_dir(folder);
        }
        command
    }

    pub fn put_launch(&mut self, launch: &Launch) {
        self.put_command(&launch.command);
        self.put_number(launch.bounds.is_some().into());
        if let Some(Bounds { cpu_ms, real_ms, resident_mib, stack_mib, file_bytes }) = launch.bounds
        {
            for number in [cpu_ms, real_ms, resident_mib, stack_mib, file_bytes] {
                self.put_number(number);
            }
        }
        self.put_optional(launch.input.as_deref().map(Path::as_os_str));
        self.put_optional(launch.output.as_deref().map(Path::as_os_str));
        self.put_number(launch.shows_errors.into());
    }

    pub fn take_launch(&mut self) -> Launch {
        Launch {
            command: self.take_command(),
            bounds: (self.take_number() == 1).then(|| Bounds {
                cpu_ms: self.take_number(),
                real_ms: self.take_number(),
                resident_mib: self.take_number(),
                stack_mib: self.take_number(),
                file_bytes: self.take_number(),
            }),
            input: self.take_optional().map(PathBuf::from),
            output: self.take_optional().map(PathBuf::from),
            shows_errors: self.take_number() == 1,
        }
    }

    pub fn put_measured(&mut self, run: &Measured) {
        self.put_number(run.status.into_raw() as u64);
        self.put_number(run.stopped.into());
        self.put_number(run.cpu_time.as_micros() as u64);
        self.put_number(run.peak_kib);
        self.put_word(run.stderr.as_ref());
    }

    pub fn take_measured(&mut self) -> Measured {
        Measured {
            status: ExitStatus::from_raw(self.take_number() as i32),
            stopped: self.take_number() == 1,
            cpu_time: Duration::from_micros(self.take_number()),
            peak_kib: self.take_number(),
            stderr: self.take_text(),
        }
    }

    pub fn put_dialogue(&mut self, dialogue: &Dialogue) {
        self.put_launch(&dialogue.attempt);
        self.put_launch(&dialogue.interactor);
        self.put_word(OsStr::from_bytes(&dialogue.accepting_codes));
        self.put_number(dialogue.is_recorded.into());
    }

    pub fn take_dialogue(&mut self) -> Dialogue {
        Dialogue {
            attempt: self.take_launch(),
            interactor: self.take_launch(),
            accepting_codes: self.take_word().as_bytes().into(),
            is_recorded: self.take_number() == 1,
        }
    }

    pub fn put_exchange(&mut self, exchange: &Exchange) {
        self.put_measured(&exchange.attempt);
        self.put_measured(&exchange.interactor);
        self.put_number(exchange.interactor_ended_first.into());
        self.put_number(exchange.has_unread_input.into());
        self.put_word(exchange.transcript.as_ref());
    }

    pub fn take_exchange(&mut self) -> Exchange {
        Exchange {
            attempt: self.take_measured(),
            interactor: self.take_measured(),
            interactor_ended_first: self.take_number() == 1,
            has_unread_input: self.take_number() == 1,
            transcript: self.take_text(),
        }
    }
}
