//! What each script needs of a plan, and its report and advice. dispatch.rs lists the steps.

pub mod call;
pub mod dispatch;
pub mod fingerprint;
pub mod ladder;
pub mod script;
pub mod stress;

mod check;
mod compile;
mod detail;
mod export;
mod heading;
mod judges;
mod options;
mod prepare;
mod run;
mod targets;
