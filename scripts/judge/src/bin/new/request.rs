//! The user's words.

use crate::draft::Draft;
use judge::base::error::wrong_call;
use judge::model::comparison::Leeway;
use judge::model::rules::Files;
use judge::plan::values::{ValueKind, FILES, MIB, MILLISECONDS, TOLERANCE};
use std::io;
use std::time::Duration;

const PORT: ValueKind<u16> =
    ValueKind { wanted: "a number up to 65535", parse: |text| text.parse().ok() };

#[derive(Default)]
pub struct Request {
    /// As they were typed.
    pub names: Vec<String>,
    pub listens: bool,
    pub port: Option<u16>,
    time: Option<Duration>,
    memory_mib: Option<u64>,
    files: Option<Files>,
    has_noip_rules: bool,
    pub leeway: Leeway,
}

impl Request {
    pub fn parse(words: &[String]) -> io::Result<Request> {
        let mut request = Request::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            match word.as_str() {
                "--listen" => request.listens = true,
                "--port" => request.port = Some(value(word, words.next(), &PORT)?),
                "--time-limit" => request.time = Some(value(word, words.next(), &MILLISECONDS)?),
                "--memory-limit" => request.memory_mib = Some(value(word, words.next(), &MIB)?),
                "--files" => {
                    let text = words.next();
                    request.files = Some(value(word, text, &FILES)?);
                    request.has_noip_rules = text.map_or(false, |text| !text.contains(','));
                }
                "--ignore-case" => request.leeway.ignore_case = true,
                "--tolerance" => {
                    request.leeway.tolerance = Some(value(word, words.next(), &TOLERANCE)?)
                }
                _ if word.starts_with('-') => {
                    return Err(misuse(&format!("unknown option '{word}'")))
                }
                _ => request.names.push(word.clone()),
            }
        }
        match (request.listens, request.names.is_empty()) {
            (true, false) => Err(misuse("--listen takes no name, since the address gives it")),
            (false, true) => Err(misuse("give a name, or --listen")),
            (false, false) if request.port.is_some() => Err(misuse("--port goes with --listen")),
            _ => Ok(request),
        }
    }

    /// Whether it says nothing but how answers are compared. Only that can be changed afterwards.
    pub fn only_compares(&self) -> bool {
        self.leeway != Leeway::default()
            && self.time.is_none()
            && self.memory_mib.is_none()
            && self.files.is_none()
    }

    /// An option comes before what the draft says.
    pub fn apply_to(&self, mut draft: Draft) -> Draft {
        draft.limits.time = self.time.unwrap_or(draft.limits.time);
        draft.limits.memory_mib = self.memory_mib.unwrap_or(draft.limits.memory_mib);
        draft.leeway = self.leeway;
        // An interactor is reached only through the standard streams.
        if let (Some(files), false) = (&self.files, draft.is_interactive) {
            (draft.files, draft.has_noip_rules) = (files.clone(), self.has_noip_rules);
        }
        draft
    }
}

fn value<T>(option: &str, next: Option<&String>, kind: &ValueKind<T>) -> io::Result<T> {
    match next {
        Some(text) if !text.is_empty() && !text.starts_with("--") => kind.read(option, text),
        _ => Err(misuse(&format!("{option} needs a value"))),
    }
}

fn misuse(what: &str) -> io::Error {
    wrong_call(format!("{what}; see --help"))
}
