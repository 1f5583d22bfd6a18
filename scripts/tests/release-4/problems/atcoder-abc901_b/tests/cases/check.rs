//! Lets `cargo test` run this problem's cases.

#![cfg(test)]

use std::process::Command;

#[test]
fn all_cases_pass() {
    let folder = env!("CARGO_MANIFEST_DIR");
    let check = format!("{folder}/../../scripts/check.sh");
    let run = Command::new("bash").args([&check, folder]).output().expect("bash is needed");
    print!("{}{}", String::from_utf8_lossy(&run.stderr), String::from_utf8_lossy(&run.stdout));
    assert!(run.status.success(), "check.sh has failed; its report is above");
}
