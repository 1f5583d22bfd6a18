//! The two kinds of error that end a tool. They differ in their exit code.

use super::system;
use crate::base::text::indented;
use std::error::Error;
use std::fmt;
use std::io::{self, Write};

const NO_SPACE: i32 = 28;

#[derive(Debug)]
struct WrongCall(String);

impl fmt::Display for WrongCall {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Error for WrongCall {}

/// The user must change an option or a setting. The tool exits with 2.
pub fn wrong_call(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::Other, WrongCall(message))
}

pub fn is_wrong_call(error: &io::Error) -> bool {
    error.get_ref().map_or(false, |cause| cause.is::<WrongCall>())
}

/// The work could not be done. The tool exits with 1.
pub fn failure(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::Other, message.trim_end())
}

/// 1, or 2 for a wrong call, or as a shell would have it after a signal. It prints the message.
pub fn report(error: &io::Error) -> i32 {
    if system::caught_signal() != 0 {
        return 128 + system::caught_signal();
    } else if error.kind() == io::ErrorKind::BrokenPipe {
        return 141;
    }
    let message = match error.raw_os_error() {
        Some(NO_SPACE) => format!("the disk is full: {error}"),
        _ => error.to_string(),
    };
    // Standard error may be a file on the disk that is full, and `eprintln!` would panic.
    write!(io::stderr(), "error: {}", indented(&message, 0)).ok();
    1 + i32::from(is_wrong_call(error))
}

/// Ends a tool, with 0 if its check has passed.
pub fn exit(result: io::Result<bool>) -> ! {
    std::process::exit(match result {
        Ok(passed) => i32::from(!passed),
        Err(error) => report(&error),
    })
}
