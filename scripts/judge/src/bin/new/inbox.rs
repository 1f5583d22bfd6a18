//! Receives the extension's messages, and turns everything else away.

use crate::companion::{self, Message};
use crate::http::{self, Connection, Refusal};
use judge::base::system::caught_signal;
use judge::base::text::one_line;
use std::io::{self, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(100);

/// A message, and the connection that waits for an answer to it.
type Letter = (Message, Connection);

pub struct Inbox(Receiver<Letter>);

impl Inbox {
    pub fn open(listeners: Vec<TcpListener>) -> Inbox {
        let (sender, receiver) = mpsc::channel();
        for listener in listeners {
            let sender = sender.clone();
            thread::spawn(move || accept_all(&listener, &sender));
        }
        Inbox(receiver)
    }

    /// It fails only after a signal.
    pub fn wait(&self) -> io::Result<Letter> {
        while caught_signal() == 0 {
            if let Ok(letter) = self.0.recv_timeout(PAUSE) {
                return Ok(letter);
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }
}

/// Each client gets a thread, so that a silent one holds up no other.
fn accept_all(listener: &TcpListener, sender: &Sender<Letter>) {
    for stream in listener.incoming() {
        let sender = sender.clone();
        let serving =
            stream.and_then(|stream| thread::Builder::new().spawn(move || serve(stream, &sender)));
        if serving.is_err() {
            // There are too many clients, until some of them time out.
            thread::sleep(PAUSE);
        }
    }
}

fn serve(stream: TcpStream, sender: &Sender<Letter>) {
    let mut connection = Connection::new(stream);
    let read = |body: Vec<u8>| {
        companion::read(&body).map_err(|reason| Refusal { status: http::BAD_REQUEST, reason })
    };
    match connection.receive().map(|body| body.and_then(read)) {
        None => {}
        Some(Ok(message)) => {
            sender.send((message, connection)).ok();
        }
        Some(Err(Refusal { status, reason })) => {
            writeln!(io::stderr(), "note: a request was turned away: {}", one_line(&reason)).ok();
            connection.answer(status);
            connection.discard_the_rest();
        }
    }
}
