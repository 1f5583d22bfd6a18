//! The two kinds of error that end a tool. They differ in their exit code.

use std::error::Error;
use std::{fmt, io};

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
