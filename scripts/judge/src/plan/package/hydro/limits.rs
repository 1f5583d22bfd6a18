//! Hydro's ways to write a limit.

use crate::model::settings::Settings;
use crate::plan::package::section::{number, Section};
use std::io;

/// Of the whole problem, a subtask or a case.
pub fn of(section: Section) -> io::Result<Settings> {
    let time = section.time("time", milliseconds)?;
    Ok(Settings { time, memory_mib: section.limit("memory", mib)?, ..Settings::default() })
}

/// So `1m` is a millisecond.
fn milliseconds(text: &str) -> Option<f64> {
    let units = [("ms", 1.0), ("m", 1.0), ("us", 1e-3), ("u", 1e-3), ("s", 1e3), ("", 1.0)];
    // The small addition keeps 1.001 s from becoming 1000 ms.
    Some((with_unit(text, &units)? + 1e-6).floor())
}

fn mib(text: &str) -> Option<f64> {
    let units = [("k", 1.0 / 1024.0), ("m", 1.0), ("g", 1024.0)];
    number(text).or_else(|| with_unit(text.trim_end_matches(['b', 'B']), &units)).map(f64::ceil)
}

fn with_unit(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    for (unit, factor) in units {
        if let Some(amount) = text.strip_suffix(unit) {
            return Some(number(amount)? * factor);
        }
    }
    None
}
