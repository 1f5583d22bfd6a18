//! What sort of problem a `problem.yaml` describes.

use crate::plan::package::section::{wrong_value, Section};
use std::io;

pub const FILE: &str = "problem.yaml";

#[derive(Default)]
pub struct Sort {
    pub is_legacy: bool,
    /// It has no `problem.yaml`, so what that says is not known.
    pub is_bare: bool,
    pub is_scored: bool,
    pub is_interactive: bool,
    /// The legacy format's `validation: custom`, and its `score`.
    pub has_validator: bool,
    pub validator_scores: bool,
}

pub fn read(problem: Section) -> io::Result<Sort> {
    let is_legacy = match problem.text("problem_format_version")? {
        None | Some("legacy" | "legacy-icpc") => true,
        Some("2023-07-draft" | "2023-07" | "2025-09-draft" | "2025-09") => false,
        Some(_) => return Err(problem.wrong_value("problem_format_version")),
    };
    let mut sort = Sort { is_legacy, ..Sort::default() };
    for key in ["type", "validation"] {
        for word in problem.words(key)? {
            match word.as_str() {
                "pass-fail" | "default" => {}
                "scoring" => sort.is_scored = true,
                "interactive" => sort.is_interactive = true,
                "custom" => sort.has_validator = true,
                "score" => sort.validator_scores = true,
                "multi-pass" => return Err(problem.unsupported(key, "a multi-pass problem")),
                "submit-answer" => return Err(problem.unsupported(key, "an output-only problem")),
                _ => return Err(wrong_value(FILE, key, &word)),
            }
        }
    }
    for scoring in [problem.at("scoring"), problem.at("grading")] {
        scoring.allow("objective show_test_data_groups")?;
        if scoring.text("objective")?.unwrap_or("max") != "max" {
            return Err(scoring.unsupported("objective", "the least score"));
        }
    }
    Ok(sort)
}
