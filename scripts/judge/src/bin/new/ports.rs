//! Takes a port that only this computer can reach.

use judge::base::error::wrong_call;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};

/// The extension sends each problem to all of these. Editors' plug-ins may hold some.
pub const EXTENSIONS_PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
/// The system's choice for IPv4 may be taken for IPv6, so it is asked more than once.
const ANY_PORT: [u16; 5] = [0; 5];

pub fn open(asked: Option<u16>) -> io::Result<Vec<TcpListener>> {
    match asked {
        None => first_free(&EXTENSIONS_PORTS).map_err(|error| {
            wrong_call(format!(
                "none of the extension's ports is free: {error}. Add one under Custom ports in its options, and give it with --port"
            ))
        }),
        Some(0) => first_free(&ANY_PORT),
        Some(port) => listen_on(port).map_err(|error| wrong_call(format!("cannot listen on port {port}: {error}"))),
    }
}

fn first_free(ports: &[u16]) -> io::Result<Vec<TcpListener>> {
    let mut listeners = listen_on(ports[0]);
    for &port in &ports[1..] {
        listeners = listeners.or_else(|_| listen_on(port));
    }
    listeners
}

/// A browser may take `localhost` for either address, so the port must be free at both.
fn listen_on(port: u16) -> io::Result<Vec<TcpListener>> {
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, first.local_addr()?.port())) {
        Ok(second) => Ok(vec![first, second]),
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => Err(error),
        // This computer has no IPv6.
        Err(_) => Ok(vec![first]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_taken_port_is_passed_over_and_only_loopback_is_used() {
        let held = open(Some(0)).unwrap();
        let taken = held[0].local_addr().unwrap().port();
        assert!(first_free(&[taken]).is_err());
        for listener in first_free(&[taken, 0, 0, taken]).unwrap() {
            let address = listener.local_addr().unwrap();
            assert!(address.ip().is_loopback() && address.port() != taken);
        }
    }
}
