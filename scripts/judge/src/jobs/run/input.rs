//! The standard input of run.sh.

use crate::error::wrong_call;
use crate::limits::LARGEST_INPUT_BYTES;
use crate::text::{cleaned, is_utf16};
use std::io::{self, Read, Write};
use std::process::ChildStdin;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A pipe that is silent for this long may lead to a program that waits for the attempt's answer.
const PATIENCE: Duration = Duration::from_millis(100);

pub enum Input {
    Whole(Vec<u8>),
    /// What has come so far, and the rest as it comes.
    Flowing(Vec<u8>, Receiver<Vec<u8>>),
}

/// Reads it to its end, unless it `may_flow` and pauses first.
pub fn read(may_flow: bool) -> io::Result<Input> {
    let (sender, pieces) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(count @ 1..) = io::stdin().read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    let mut saved = Vec::new();
    loop {
        match pieces.recv_timeout(PATIENCE) {
            Ok(piece) => saved.extend_from_slice(&piece),
            Err(RecvTimeoutError::Timeout) if may_flow => return Ok(Input::Flowing(saved, pieces)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(Input::Whole(cleaned(&saved, true).into_owned()))
            }
        }
        if saved.len() as u64 > LARGEST_INPUT_BYTES {
            return Err(wrong_call(format!("the input is over {} MiB", LARGEST_INPUT_BYTES >> 20)));
        } else if is_utf16(&saved) {
            return Err(wrong_call(String::from("the input is UTF-16; save it as UTF-8")));
        }
    }
}

/// Passes each piece on as it comes, cleaned as a whole input is.
pub fn feed(start: Vec<u8>, pieces: Receiver<Vec<u8>>, mut pipe: ChildStdin) {
    thread::spawn(move || -> io::Result<()> {
        let mut held = Vec::new();
        for piece in std::iter::once(start).chain(pieces) {
            held.extend_from_slice(&piece);
            // Only the next piece can tell whether a last CR is half of a CRLF.
            let ready = held.len() - usize::from(held.ends_with(b"\r"));
            pipe.write_all(&cleaned(&held[..ready], true))?;
            held.drain(..ready);
        }
        pipe.write_all(&cleaned(&held, true))
    });
}
