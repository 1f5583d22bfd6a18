//! What knows nothing of judging: errors, text, limits, system calls, and the readers of formats.

pub mod document;
pub mod error;
pub mod fields;
pub mod limits;
pub mod random;
pub mod system;
pub mod text;
pub mod zip;
