//! Tells whether the disk is full.

use std::fs;
use std::path::Path;

/// A compiler removes what it could not finish, so the disk may have room again by now. Its
/// `messages` then still tell.
pub fn is_full(folder: &Path, messages: &str) -> bool {
    let path = folder.join("is-there-room");
    let written = fs::write(&path, vec![1; 64 << 10]);
    fs::remove_file(&path).ok();
    written.is_err() || messages.contains("No space left on device")
}
