pub mod case;
pub mod layout;
pub mod listing;
pub mod package;
pub mod terms;
