//! Changes how a problem that is there compares its answers, and nothing else of it.

use crate::texts::matching;
use judge::base::document::yaml;
use judge::base::error::failure;
use judge::model::comparison::Leeway;
use judge::plan::manifest::Manifest;
use judge::plan::problem::manifest_path;
use std::path::Path;
use std::{fs, io};

const OUR_TABLE: &str = "[package.metadata.judge]";

/// Returns what to tell the user.
pub fn leeway(root: &Path, name: &str, leeway: Leeway) -> io::Result<String> {
    let (manifest_file, suite_file) = (manifest_path(name), format!("testcases/{name}.yml"));
    let read = |file: &str| {
        fs::read_to_string(root.join(file)).map_err(|error| failure(format!("{file}: {error}")))
    };
    let by_hand = |key: &str| {
        failure(format!("{key} could not be set in {manifest_file}; see docs/settings.md"))
    };
    let (old_manifest, mut told) = (read(&manifest_file)?, String::new());
    let (mut manifest, mut suite) = (old_manifest.clone(), None);
    if let Some(tolerance) = leeway.tolerance {
        // There cargo-compete reads it too. One in the manifest would come before it.
        suite =
            read(&suite_file).ok().and_then(|text| with_match(&text, &matching(Some(tolerance))));
        let value = suite.is_none().then(|| format!("{tolerance:e}"));
        manifest = with_setting(&manifest, "tolerance", value.as_deref())
            .ok_or_else(|| by_hand("the tolerance"))?;
        told += &format!(
            "Set the tolerance {tolerance:e} in {}.\n",
            if suite.is_some() { &suite_file } else { &manifest_file }
        );
    }
    if leeway.ignore_case {
        manifest = with_setting(&manifest, "ignore-case", Some("true"))
            .ok_or_else(|| by_hand("ignore-case"))?;
        told += &format!("Set ignore-case in {manifest_file}.\n");
    }
    if let Some(suite) = suite {
        replace(&root.join(suite_file), &suite)?;
    }
    if manifest != old_manifest {
        replace(&root.join(manifest_file), &manifest)?;
    }
    Ok(told)
}

/// On a full disk the old text stays.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let file = file.canonicalize()?;
    let draft = file.with_file_name(format!(".new-{}", std::process::id()));
    fs::write(&draft, text).and_then(|()| fs::rename(&draft, file)).map_err(|error| {
        fs::remove_file(&draft).ok();
        error
    })
}

fn line_end(text: &str) -> &'static str {
    if text.contains("\r\n") {
        "\r\n"
    } else {
        "\n"
    }
}

/// `None` if the suite has no `match` of its own, or if that is a checker's.
fn with_match(suite: &str, value: &str) -> Option<String> {
    let old = yaml::parse(suite).ok()?;
    let mut lines: Vec<&str> = suite.split_inclusive('\n').collect();
    let first = lines.iter().position(|line| line.starts_with("match:"))?;
    let more = lines[first + 1..].iter().take_while(|line| line.starts_with(' ')).count();
    let line = format!("match: {value}{}", line_end(suite));
    lines.splice(first..=first + more, [line.as_str()]);
    let text = lines.concat();
    let new = yaml::parse(&text).ok()?;
    let is_rest_alike =
        old.entries().iter().all(|(key, value)| key == "match" || new.get(key) == value);
    (is_rest_alike && old.get("match").get("Checker").is_null()).then_some(text)
}

/// With no value, the key is taken out. `None` if the manifest is written in a way that hides it.
fn with_setting(manifest: &str, key: &str, value: Option<&str>) -> Option<String> {
    let (mut text, mut is_in_our_table) = (String::new(), false);
    for line in manifest.split_inclusive('\n') {
        let is_heading = line.trim_start().starts_with('[');
        is_in_our_table =
            if is_heading { line.trim_start().starts_with(OUR_TABLE) } else { is_in_our_table };
        if !is_in_our_table || line.split('=').next().map(str::trim) != Some(key) {
            text += line;
        }
        if let (Some(value), true) = (value, is_heading && is_in_our_table) {
            text += &format!("{key} = {value}{}", line_end(manifest));
        }
    }
    (Manifest::parse(&text).ok()?.tables(None).get(key) == value).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_suites_own_match_is_replaced() {
        let suite = |value: &str| {
            format!("type: Batch\r\nmatch:{value}\r\n# mine\r\ncases:\r\n  - match: Exact\r\n")
        };
        for old in [" Lines", "\r\n  Float:\r\n    relative_error: 1"] {
            assert_eq!(with_match(&suite(old), "New"), Some(suite(" New")));
        }
        assert_eq!(with_match(&suite(" { Checker: { cmd: a } }"), "New"), None);
        assert_eq!(with_match("type: Interactive\n", "New"), None);
    }

    #[test]
    fn only_our_tables_key_is_changed() {
        let manifest = |own: &str| {
            format!(
                "[package]\n{OUR_TABLE}\n{own}a = 1\n[package.metadata.judges.b]\ntolerance = 3\n"
            )
        };
        assert_eq!(
            with_setting(&manifest(""), "tolerance", Some("2")),
            Some(manifest("tolerance = 2\n"))
        );
        assert_eq!(with_setting(&manifest("tolerance=1\n"), "tolerance", None), Some(manifest("")));
        assert_eq!(
            with_setting("package.metadata.judge.tolerance = 1", "tolerance", Some("2")),
            None
        );
    }
}
