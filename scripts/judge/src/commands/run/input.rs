//! The standard input of run.sh.

use crate::base::error::wrong_call;
use crate::base::limits::LARGEST_INPUT_BYTES;
use crate::base::system::becomes_readable;
use crate::base::text::{cleaned, is_utf16};
use std::io::{self, Read, Write};
use std::process::ChildStdin;
use std::thread;
use std::time::Duration;

/// A pipe that is silent for this long may lead to a program that waits for the attempt's answer.
const PATIENCE: Duration = Duration::from_millis(100);
const STDIN: i32 = 0;

pub enum Input {
    Whole(Vec<u8>),
    /// What has come so far.
    Flowing(Vec<u8>),
}

/// Reads it to its end, unless it `may_flow` and pauses first.
pub fn read(may_flow: bool) -> io::Result<Input> {
    let mut saved = Vec::new();
    while !may_flow || becomes_readable(STDIN, PATIENCE) {
        if !read_more(&mut saved)? {
            return Ok(Input::Whole(cleaned(&saved, true).into_owned()));
        } else if saved.len() as u64 > LARGEST_INPUT_BYTES {
            return Err(wrong_call(format!("the input is over {} MiB", LARGEST_INPUT_BYTES >> 20)));
        }
    }
    Ok(Input::Flowing(saved))
}

/// Returns whether there was more.
fn read_more(saved: &mut Vec<u8>) -> io::Result<bool> {
    // So large a read goes past std's own buffer, where `becomes_readable` could not see.
    let mut buffer = [0; 64 << 10];
    let count = io::stdin().read(&mut buffer)?;
    saved.extend_from_slice(&buffer[..count]);
    if is_utf16(saved) {
        return Err(wrong_call(String::from("the input is UTF-16; save it as UTF-8")));
    }
    Ok(count > 0)
}

/// Passes the rest on as it comes, cleaned as a whole input is. It ends early at an error.
pub fn feed(mut held: Vec<u8>, mut pipe: ChildStdin) {
    let mut pass_on = move || -> io::Result<()> {
        loop {
            // Only the next piece can tell whether a last CR is half of a CRLF.
            let ready = held.len() - usize::from(held.ends_with(b"\r"));
            pipe.write_all(&cleaned(&held[..ready], true))?;
            held.drain(..ready);
            if !read_more(&mut held)? {
                return pipe.write_all(&cleaned(&held, true));
            }
        }
    };
    thread::spawn(move || match pass_on() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => eprintln!("error: {error}"),
        _ => {}
    });
}
