//! Languages, builds, and running a program within bounds.

pub mod build_failure;
pub mod build_request;
pub mod dialogue;
pub mod disk;
pub mod guard;
pub mod language;
pub mod launch;
pub mod outcome;
pub mod program;
pub mod runner;
pub mod source;

mod head_and_tail;
mod image;
mod process_list;
mod watch;
mod wire;
