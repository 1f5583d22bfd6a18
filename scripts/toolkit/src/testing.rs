//! The checks that every submission's tests make: input handling, and the generator's promises.

use crate::random::Random;
use crate::stress::{self, Generate, Shrink};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Only there to turn a hang into a failure. A busy machine must never reach it.
const HANG: Duration = Duration::from_secs(600);

/// A built submission, and its arguments.
#[derive(Clone, Copy)]
pub struct Binary<'a>(pub &'a str, pub &'a [&'a str]);

#[derive(Debug, PartialEq)]
pub struct Reply {
    pub exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Binary<'_> {
    fn spawn(self) -> Child {
        let mut command = Command::new(self.0);
        command.args(self.1).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().expect("the submission starts")
    }

    pub fn run(self, input: impl AsRef<[u8]>) -> Reply {
        finish(self.spawn(), input.as_ref())
    }

    pub fn assert_answers(self, input: impl AsRef<[u8]>, answer: &str) {
        let expected = Reply { exit_code: Some(0), stdout: answer.into(), stderr: String::new() };
        assert_eq!(self.run(&input), expected, "on {:?}", beginning(input.as_ref()));
    }

    /// Exit code 2, `earlier` on standard output, and one line of error that begins with `message`.
    pub fn assert_refuses_after(self, input: impl AsRef<[u8]>, earlier: &str, message: &str) {
        let reply = self.run(&input);
        let context = format!("on {:?}: {reply:?}", beginning(input.as_ref()));
        assert_eq!((reply.exit_code, reply.stdout.as_str()), (Some(2), earlier), "{context}");
        assert!(reply.stderr.starts_with(&format!("error: {message}")), "{context}");
        assert_eq!(reply.stderr.lines().count(), 1, "{context}");
    }

    pub fn assert_refuses(self, input: impl AsRef<[u8]>, message: &str) {
        self.assert_refuses_after(input, "", message);
    }

    /// What all submissions promise, tried on a clean input and its answer.
    pub fn assert_common_contract(self, clean: &str, answer: &str) {
        for form in ordinary_forms(clean) {
            self.assert_answers(form, answer);
        }
        for empty in ["", " \n\t\r\n", "\u{feff}", "\x1a"] {
            self.assert_refuses(empty, "the input ");
        }
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        for text in [clean.to_string(), format!("\u{feff}{clean}")] {
            self.assert_refuses(utf16(&text, u16::to_le_bytes), "line 1: not UTF-8 text (UTF-16?)");
            self.assert_refuses(utf16(&text, u16::to_be_bytes), "line 1: not UTF-8 text (UTF-16?)");
        }
        self.assert_refuses(b"\r\n\r\r\n\ncaf\xe9", "line 5: not UTF-8");

        let mut padded = vec![b' '; (64 << 20) + 1];
        padded[..clean.len()].copy_from_slice(clean.as_bytes());
        self.assert_refuses(&padded, "the input is too large; the limit is 64 MiB");
        self.assert_answers(&padded[..64 << 20], answer);

        let mut unheard = self.spawn();
        drop(unheard.stdout.take());
        let reply = finish(unheard, clean.as_bytes());
        assert_eq!((reply.exit_code, reply.stderr.as_str()), (Some(0), ""), "with a closed pipe");
    }

    /// Damaged copies of generated inputs are answered or refused, and nothing else.
    pub fn assert_survives_edits(self, generate: Generate, format: &str) {
        let (mut answered, mut refused) = (0, 0);
        for run in 1..=300 {
            let mut random = Random::new(run);
            let mut bytes = generate(&mut random, 15, format).into_bytes();
            (0..random.between(1, 3)).for_each(|_| damage(&mut bytes, &mut random));
            let reply = self.run(&bytes);
            match reply.exit_code {
                Some(0) if reply.stderr.is_empty() => answered += 1,
                Some(2)
                    if reply.stderr.starts_with("error: ") && reply.stderr.lines().count() == 1 =>
                {
                    refused += 1
                }
                _ => panic!("on {:?}: {reply:?}", beginning(&bytes)),
            }
        }
        assert!(answered > 0 && refused > 0, "{answered} answered, {refused} refused");
    }
}

fn beginning(input: &[u8]) -> String {
    String::from_utf8_lossy(&input[..input.len().min(300)]).into_owned()
}

fn finish(mut child: Child, input: &[u8]) -> Reply {
    fn drain(pipe: Option<impl Read>) -> String {
        let mut text = String::new();
        if let Some(mut pipe) = pipe {
            pipe.read_to_string(&mut text).expect("the output is text");
        }
        text
    }
    let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    thread::scope(|scope| {
        // A submission may refuse before it has read everything, so a failed write is no fault.
        scope.spawn(|| stdin.map(|mut pipe| pipe.write_all(input)));
        let readers = [scope.spawn(|| drain(stdout)), scope.spawn(|| drain(stderr))];
        let began = Instant::now();
        while child.try_wait().expect("the child is ours").is_none() && began.elapsed() < HANG {
            thread::sleep(Duration::from_micros(200));
        }
        child.kill().ok();
        let [stdout, stderr] = readers.map(|reader| reader.join().expect("reading succeeds"));
        Reply { exit_code: child.wait().expect("the child is ours").code(), stdout, stderr }
    })
}

/// The same text as editors, Windows and web pages hand it over.
fn ordinary_forms(clean: &str) -> Vec<String> {
    let around_lines =
        |pad: &str| clean.lines().map(|line| format!("{pad}{line}{pad}\n")).collect::<String>();
    let mut forms = vec![
        clean.into(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        format!("{clean}\x1a"),
        format!("{}\x1a", clean.trim_end()),
        format!("\n\n{}", clean.replace('\n', "\n \n\n")),
        format!("\u{feff}{}\x1a\r\n", around_lines(" \u{a0}").replace('\n', "\r\n\r\n")),
    ];
    for space in ["  ", "\t", "\u{a0}", "\u{3000}"] {
        forms.extend([around_lines(space), clean.replace(' ', space)]);
    }
    forms
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len() + 1);
    let end = bytes.len().min(at + random.between(1, 4));
    let junk: [&[u8]; 12] = [
        b" ",
        b"\n",
        b"\r",
        b"0",
        b"9",
        b"-1",
        b"99999999999999999999",
        b"\0",
        b"\xff",
        b"x",
        b"#",
        "é".as_bytes(),
    ];
    let (range, replacement) = match random.below(5) {
        0 => (at..end, Vec::new()),
        1 => (at..bytes.len(), Vec::new()),
        2 => (at..at, bytes[at..end].to_vec()),
        3 => (at..at, random.pick(&junk).to_vec()),
        _ => (at..bytes.len().min(at + 1), random.pick(&junk).to_vec()),
    };
    bytes.splice(range, replacement);
}

/// The first inputs that stress.sh would try with this seed.
pub fn inputs(generate: Generate, format: &str, seed: u64, count: u64) -> Vec<String> {
    (1..=count).map(|run| stress::input(generate, format, seed, run)).collect()
}

/// Follows random chains of shrinking steps: every input on the way is legal, and each chain ends.
pub fn assert_shrinks_legally(
    generate: Generate,
    shrink: Shrink,
    format: &str,
    assert_legal: impl Fn(&str),
) {
    let (mut random, mut steps) = (Random::new(1), 0);
    for mut input in inputs(generate, format, 1, 120).into_iter().step_by(4) {
        for step in 0.. {
            assert!(step < 2000, "shrinking goes round in circles at {input}");
            assert_legal(&input);
            let simpler = shrink(&input, format);
            if simpler.is_empty() {
                break;
            }
            input = random.pick(&simpler);
            steps += 1;
        }
    }
    assert!(steps > 30, "the shrinker offers next to nothing");
}
