//! A temporary folder, and the program's check in it, without the scripts.
//!
//! Every program here is a shell script, whatever its name, so that nothing has to be compiled.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};

const JUDGE: &str = env!("CARGO_BIN_EXE_scripts-judge");

pub struct Folder(pub PathBuf);

#[derive(Default, Debug)]
pub struct Report {
    /// Of the cases and of the faults of the run, or `refused`, with spaces between them.
    pub verdicts: String,
    pub text: String,
}

impl Report {
    pub fn has_passed(&self) -> bool {
        self.verdicts.split(' ').all(|verdict| verdict == "AC")
    }

    #[track_caller]
    pub fn is(&self, verdicts: &str, words: &str) {
        assert!(
            self.verdicts == verdicts && self.text.contains(words),
            "not {verdicts}, {words}: {self:#?}"
        );
    }
}

impl Folder {
    pub fn new() -> Folder {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("check-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        Folder(std::env::temp_dir().join(name))
    }

    pub fn file(&self, path: &str, text: &str) -> &Folder {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    pub fn program(&self, path: &str, code: &str) -> &Folder {
        self.file(path, &format!("#!/bin/sh\n{code}\n"))
    }

    /// `STEM.in` and `STEM.ans`.
    pub fn case(&self, stem: &str, input: &str, answer: &str) -> &Folder {
        self.file(&format!("{stem}.in"), &format!("{input}\n"))
            .file(&format!("{stem}.ans"), &format!("{answer}\n"))
    }

    /// Checks an attempt that is this shell code.
    pub fn check(&self, code: &str, words: &str) -> Report {
        self.program("attempt.c", code);
        fs::remove_dir_all(self.0.join("scratch")).ok();
        fs::create_dir(self.0.join("scratch")).unwrap();
        let planned = self.step("plan", words);
        if !planned.status.success() {
            assert_eq!(planned.status.code(), Some(2), "{planned:?}");
            return Report {
                verdicts: "refused".into(),
                text: String::from_utf8_lossy(&planned.stderr).into(),
            };
        }
        self.build_all();
        let plan = fs::read(self.0.join("scratch/plans/000001")).unwrap();
        let Output { stdout, stderr, .. } = self.step("cases", words);
        let text = String::from_utf8_lossy(&[plan, stdout, stderr].concat()).into_owned();
        let fields: Vec<&str> = text.split('\0').collect();
        let mut verdicts = Vec::new();
        for pair in fields.chunks_exact(2) {
            match pair[0] {
                "verdict" => verdicts.push(pair[1]),
                "exit" => verdicts = vec!["refused"],
                _ => {}
            }
        }
        assert!(fields.contains(&"end") || verdicts == ["refused"], "{text}");
        Report { verdicts: verdicts.join(" "), text: fields.join(" ") }
    }

    fn step(&self, step: &str, words: &str) -> Output {
        let mut command = Command::new(JUDGE);
        command.current_dir(&self.0).arg(step).arg(&self.0).arg(self.0.join("scratch"));
        command.args([JUDGE, "check.sh", "check", "", "0", "--solution", "attempt.c"]);
        command.args(words.split_whitespace()).output().unwrap()
    }

    /// In the shell's place.
    fn build_all(&self) {
        for work in fs::read_dir(self.0.join("scratch")).unwrap().map(|entry| entry.unwrap().path())
        {
            if let Ok(copy) = fs::read_to_string(work.join("copy")) {
                // The judge has written it. A file that this process has written may still be open
                // in another test's child, and could not be run.
                fs::rename(work.join(copy), work.join("out/program")).unwrap();
                fs::set_permissions(work.join("out/program"), fs::Permissions::from_mode(0o755))
                    .unwrap();
                fs::write(work.join("status"), "0").unwrap();
            }
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

/// Shell code that takes so many MiB for a moment.
pub fn taking_mib(mib: u32) -> String {
    format!("dd if=/dev/zero of=/dev/null bs={} count=1 2>/dev/null", mib << 20)
}
