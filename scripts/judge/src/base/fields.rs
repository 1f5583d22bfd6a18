//! The one form in which anything goes to the shell: a key and its value, each ended by NUL.
//!
//! The shell reads a plan in lib/plan.sh, a request in lib/build.sh, and results in check/results.sh.
//! Each of those says what its keys mean.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;

#[derive(Default)]
pub struct Fields(pub Vec<u8>);

impl Fields {
    pub fn add(&mut self, key: &str, value: impl AsRef<OsStr>) -> &mut Fields {
        self.add_bytes(key, value.as_ref().as_bytes())
    }

    pub fn add_bytes(&mut self, key: &str, value: &[u8]) -> &mut Fields {
        for part in [key.as_bytes(), b"\0", value, b"\0"] {
            self.0.extend_from_slice(part);
        }
        self
    }

    pub fn flag(&mut self, key: &str, is_set: bool) -> &mut Fields {
        self.add(key, if is_set { "1" } else { "" })
    }

    pub fn send(&mut self) -> io::Result<()> {
        io::stdout().write_all(&self.0)?;
        io::stdout().flush()
    }
}
