//! Which formats a problem has. A subfolder of its cases is either a format or a group of cases.

use super::manifest::Manifest;

/// The one format of a problem whose main.rs names none.
pub const UNNAMED: &str = "default";
const BEGINNINGS_OF_GROUPS: [&str; 5] = ["subtask", "Subtask", "sample", "secret", "group"];

pub struct Evidence<'a> {
    pub manifest: &'a Manifest,
    /// The text of src/main.rs.
    pub main: &'a str,
    pub subfolders: &'a [String],
    /// The names of the files in examples/.
    pub examples: &'a [String],
    /// From `--format`.
    pub asked: Option<&'a str>,
}

/// The default format, then the others. Unless the manifest lists them, they are the subfolders
/// that anything shows to be formats.
pub fn of(evidence: &Evidence) -> Vec<String> {
    let constant = constant_in(evidence.main);
    let default = constant.unwrap_or(UNNAMED);
    let mut formats: Vec<String> = evidence.manifest.tables(None).words("formats");
    if formats.is_empty() {
        formats = evidence.subfolders.to_vec();
        formats.retain(|name| {
            is_named_as_format(name, evidence) || constant.is_some() && !looks_like_group(name)
        });
    }
    formats.retain(|name| name != default);
    formats.insert(0, default.into());
    formats
}

/// The value in a line such as `const FORMAT: &str = "steps";`.
fn constant_in(main: &str) -> Option<&str> {
    main.lines().find_map(|line| {
        let line = line.strip_prefix("pub ").unwrap_or(line);
        let (name, _) = line.strip_prefix("const FORMAT: &str = \"")?.split_once("\";")?;
        Some(name).filter(|name| !name.is_empty())
    })
}

/// The source with another value for that constant, if it has one.
pub fn with_constant(main: &str, format: &str) -> Option<String> {
    let old = format!("const FORMAT: &str = \"{}\";", constant_in(main)?);
    let change = |line: &str| match constant_in(line) {
        Some(_) => line.replacen(&old, &format!("const FORMAT: &str = {format:?};"), 1),
        None => line.into(),
    };
    Some(main.split_inclusive('\n').map(change).collect())
}

fn is_named_as_format(name: &str, evidence: &Evidence) -> bool {
    let checker = format!("checker-{name}.");
    evidence.asked == Some(name)
        || evidence.examples.iter().any(|file| file.starts_with(&checker))
        || !evidence.manifest.every_value(&format!("judges-{name}")).is_empty()
        || evidence.manifest.every_value("format").contains(&name)
}

fn looks_like_group(name: &str) -> bool {
    name == "in"
        || name == "out"
        || name.starts_with(|symbol: char| symbol.is_ascii_digit())
        || BEGINNINGS_OF_GROUPS.iter().any(|beginning| name.starts_with(beginning))
}
