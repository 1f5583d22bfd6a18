//! A published problem's own settings. Each kind of package is a file here, and a row in detect.rs.

pub mod detect;
pub mod suite;

use super::note::Note;
use crate::base::error::wrong_call;
use crate::base::text::one_line;
use crate::model::case::Case;
use crate::model::comparison::{Comparison, Stock};
use crate::model::rules::Unknown;
use crate::model::scoring::Scoring;
use crate::model::settings::Settings;
use crate::model::style::Style;
use std::collections::HashSet;
use std::io;

mod folder;
mod hydro;
mod kattis;
mod kind;
mod luogu;
mod polygon;
mod section;
mod unsupported;
mod uoj;

#[derive(Default)]
pub struct Package {
    /// What was read, for the heading, such as `Hydro's testdata/config.yaml`.
    pub title: String,
    /// What its files state, and what its kind fixes, such as Kattis's comparison.
    pub settings: Settings,
    /// The limits that its judge uses where the files state none.
    pub defaults: Settings,
    /// Which of those only stand in for the judge's.
    pub unknown: Unknown,
    /// A language's name, as in exec/language.rs, and what its time and its memory are multiplied by.
    pub rates: Vec<(&'static str, f64, f64)>,
    /// How its judge hears a testlib program, if it asks for one. That holds for the user's own too.
    pub testlib: Option<&'static Style>,
    /// In the order in which they are run.
    pub cases: Vec<Case>,
    /// Its folder of cases, with a final slash. Empty if they lie beside the settings.
    pub data: String,
    /// One for each way in which its scores can be read.
    pub scorings: Vec<Scoring>,
    pub notes: Vec<Note>,
}

impl Package {
    /// If so, any other checker among its files is not meant to.
    pub fn names_what_judges(&self) -> bool {
        self.settings.names_a_program()
            || matches!(self.settings.comparison, Some(Ok(Comparison::Stock(Stock::Testlib(_)))))
            || self.cases.iter().any(|case| case.settings.names_a_program())
    }

    /// Settings may list a file twice, or two that differ only in their endings.
    fn make_names_unique(&mut self) {
        let mut names = HashSet::new();
        for (place, case) in self.cases.iter_mut().enumerate() {
            while !names.insert(case.name.clone()) {
                case.name.push(format!("~{}", place + 1));
            }
        }
    }
}

/// For what a file says that cannot be honoured.
fn refusal(file: &str, what: &str) -> io::Error {
    let (file, what) = (one_line(file), one_line(what));
    wrong_call(format!("{file}: {what}; --ignore-settings judges the bare files"))
}
