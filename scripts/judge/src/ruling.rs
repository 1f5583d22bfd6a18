//! Rules on a run. Every script gets its verdicts from the `Referee`.

pub mod checker;
pub mod compare;
pub mod court;
pub mod crash;
pub mod files;
pub mod helper;
pub mod interactor;
pub mod probe;
pub mod referee;
pub mod score;
pub mod stock;
pub mod style;
pub mod validator;
pub mod verdict;
