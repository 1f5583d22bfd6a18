//! What a problem's own examples and tests import. No submission uses it.

pub mod bench;
pub mod chart;
pub mod explain;
pub mod grid;
pub mod lessons;
pub mod stress;
pub mod svg;
pub mod testing;
pub mod timing;

mod prose;

pub use judge::base::random;
