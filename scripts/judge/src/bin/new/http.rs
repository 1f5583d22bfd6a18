//! As much of HTTP as it takes to receive one POST from a browser's extension.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

/// The suite that is made of it stays within the limit for a document.
const LARGEST_BODY_MIB: usize = 2;
const LARGEST_HEAD_BYTES: u64 = 64 << 10;
/// For a whole request, however slowly it comes.
const PATIENCE: Duration = Duration::from_secs(20);

pub const OK: &str = "200 OK";
pub const BAD_REQUEST: &str = "400 Bad Request";

pub struct Refusal {
    pub status: &'static str,
    pub reason: String,
}

fn refusal<T>(status: &'static str, reason: &str) -> Result<T, Refusal> {
    Err(Refusal { status, reason: reason.into() })
}

impl From<io::Error> for Refusal {
    fn from(_: io::Error) -> Refusal {
        Refusal { status: BAD_REQUEST, reason: String::from("it did not arrive whole") }
    }
}

pub struct Connection {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // With no time left, this is an error.
        self.stream
            .set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}

impl Connection {
    pub fn new(stream: TcpStream) -> Connection {
        Connection { stream, deadline: Instant::now() + PATIENCE }
    }

    /// `None` if nothing at all is sent. Browsers open spare connections.
    pub fn receive(&mut self) -> Option<Result<Vec<u8>, Refusal>> {
        let mut reader = BufReader::new(self);
        reader.fill_buf().ok().filter(|start| !start.is_empty())?;
        Some(body(&mut reader))
    }

    /// The extension waits for only half a second, so nobody may be there to read it.
    pub fn answer(&mut self, status: &str) {
        let answer = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        self.stream.write_all(answer.as_bytes()).ok();
        self.stream.shutdown(Shutdown::Write).ok();
    }

    /// Closing with a request unread would reset the connection, and the answer could be lost.
    pub fn discard_the_rest(mut self) {
        io::copy(&mut self, &mut io::sink()).ok();
    }
}

fn body(reader: &mut impl BufRead) -> Result<Vec<u8>, Refusal> {
    let head = head(reader)?;
    if !head.first().map_or(false, |line| line.starts_with("post ")) {
        return refusal("405 Method Not Allowed", "it is not a POST");
    }
    let values = |name| head.iter().filter_map(move |line| line.strip_prefix(name)).map(str::trim);
    if !values("origin:").all(is_an_extension) {
        return refusal("403 Forbidden", "it came from a web page, not from an extension");
    }
    match values("content-length:").next().and_then(|length| length.parse::<usize>().ok()) {
        None => refusal("411 Length Required", "it does not state its length"),
        Some(length) if length > LARGEST_BODY_MIB << 20 => refusal(
            "413 Content Too Large",
            &format!("it is over the limit of {LARGEST_BODY_MIB} MiB"),
        ),
        Some(length) => {
            let mut body = vec![0; length];
            reader.read_exact(&mut body)?;
            Ok(body)
        }
    }
}

/// The lines before the empty one, in small letters.
fn head(reader: &mut impl BufRead) -> Result<Vec<String>, Refusal> {
    let mut lines = Vec::new();
    for line in reader.take(LARGEST_HEAD_BYTES).split(b'\n') {
        match String::from_utf8_lossy(&line?).trim_end() {
            "" => return Ok(lines),
            line => lines.push(line.to_ascii_lowercase()),
        }
    }
    refusal(BAD_REQUEST, "its headers do not end")
}

/// Any page can send to this port, but the browser then gives the page's origin, or `null`. An
/// extension's is such as `chrome-extension://ID` or `moz-extension://ID`.
fn is_an_extension(origin: &str) -> bool {
    origin.split_once("://").map_or(false, |(scheme, _)| scheme.ends_with("-extension"))
}
