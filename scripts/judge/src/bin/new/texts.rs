//! What a new problem's files say: scripts/template/, filled in from a draft.

use crate::address::site_and_id;
use crate::draft::Draft;
use crate::quoting::{one_plain_line, quoted, sample_in_yaml};
use judge::base::error::failure;
use judge::model::rules::Files;
use judge::plan::problem::code_checksum;
use std::path::Path;
use std::{fs, io};

/// It is a comment, since cargo-compete refuses a `cases:` with nothing under it.
const PLACE_FOR_SAMPLES: &str = "
# Paste the samples below, and take the `# ` off the lines from `cases:` on.
# Each line of a sample is indented by six spaces. Repeat `- in:` and `out:` for the next one.
# cases:
#   - in: |
#       1 2
#     out: |
#       3
";

/// What is known of a site's compilers, as a manifest says it.
const COMPILERS: [(&str, &str); 4] = [
    ("luogu", "cpp-standard = [14, 17, 20, 23]\nrust-edition = 2024"),
    ("vijos", "rust-edition = 2015"),
    ("poj", "cpp-standard = 98\nmissing-headers = [\"bits/stdc++.h\"]"),
    ("hdu", "cpp-standard = [17, 11]"),
];

pub struct Texts {
    pub manifest: String,
    pub main: String,
    pub test: String,
    pub suite: String,
}

impl Texts {
    pub fn of(root: &Path, name: &str, draft: &Draft) -> io::Result<Texts> {
        let template = |file: &str| {
            let path = format!("scripts/template/{file}");
            fs::read_to_string(root.join(&path))
                .map_err(|error| failure(format!("{path}: {error}")))
        };
        let main = heading(draft) + &filled(&template("main.rs")?, &streams(&draft.files));
        let values = [
            ("@NAME@", String::from(name)),
            ("@TITLE@", quoted(&draft.title)),
            ("@SETTINGS@", settings(draft, &main)),
            ("@MATCH@", matching(draft.leeway.tolerance)),
            ("@TIME@", draft.limits.time.as_millis().to_string()),
        ];
        let suite = if draft.is_interactive {
            filled(&template("interactive.yml.in")?, &values) + &dialogues(draft)
        } else {
            filled(&template("suite.yml.in")?, &values) + &cases(draft)
        };
        Ok(Texts {
            manifest: filled(&template("Cargo.toml.in")?, &values),
            main,
            test: template("cases.rs")?,
            suite,
        })
    }
}

/// In one pass, so that a mark inside a value stays as it is.
fn filled(template: &str, values: &[(&str, String)]) -> String {
    let mut text = String::new();
    let mut rest = template;
    loop {
        let marks = values.iter().filter_map(|(mark, value)| Some((rest.find(mark)?, mark, value)));
        match marks.min() {
            Some((start, mark, value)) => {
                text += &rest[..start];
                text += value;
                rest = &rest[start + mark.len()..];
            }
            None => return text + rest,
        }
    }
}

/// The value of a suite's `match`. cargo-compete takes no error of 0, but an absent one is that.
pub fn matching(tolerance: Option<f64>) -> String {
    let error =
        |tolerance: f64| if tolerance > 0.0 { format!("{tolerance:e}") } else { String::from("~") };
    tolerance.map(error).map_or(String::from("Lines"), |error| {
        format!("{{ Float: {{ absolute_error: {error}, relative_error: {error} }} }}")
    })
}

fn settings(draft: &Draft, main: &str) -> String {
    let mut lines = vec![format!("memory-limit-mib = {}", draft.limits.memory_mib)];
    if draft.files != Files::default() {
        lines.push(format!("files = {}", quoted(&files_setting(draft))));
    }
    lines.extend(draft.leeway.ignore_case.then(|| String::from("ignore-case = true")));
    lines.push(format!("judges = {}", quoted(&draft.group)));
    if !draft.address.is_empty() {
        lines.push(format!("address = {}", quoted(&draft.address)));
        let (site, _) = site_and_id(&draft.address, &draft.title);
        let known = COMPILERS.iter().find(|(name, _)| *name == site);
        lines.extend(known.map(|(_, settings)| settings.to_string()));
    }
    lines.push(String::from("# While main.rs has this checksum, the problem is not started."));
    lines.push(format!("template-checksum = {}", quoted(&code_checksum(main.as_bytes()))));
    lines.join("\n")
}

/// As `--files` takes it. Only one name for both brings NOIP's rules.
pub fn files_setting(Draft { files, has_noip_rules, .. }: &Draft) -> String {
    let input = files.input.as_deref().unwrap_or("");
    match input.strip_suffix(".in") {
        Some(stem) if *has_noip_rules => {
            if stem.ends_with(".in") {
                input.into()
            } else {
                stem.into()
            }
        }
        _ => format!("{input},{}", files.output.as_deref().unwrap_or("")),
    }
}

/// Plain comments, since clippy would read a doc comment as Markdown.
fn heading(draft: &Draft) -> String {
    let lines = [&draft.title, &draft.address].into_iter().filter(|line| !line.is_empty());
    let heading: String = lines.map(|line| format!("// {line}\n")).collect();
    if heading.is_empty() {
        heading
    } else {
        heading + "\n"
    }
}

/// What takes the place of the standard streams in main.rs.
fn streams(files: &Files) -> Vec<(&'static str, String)> {
    let input =
        files.input.iter().map(|name| ("io::stdin()", format!("std::fs::File::open({name:?})?")));
    let output = files
        .output
        .iter()
        .map(|name| ("io::stdout()", format!("std::fs::File::create({name:?})?")));
    input.chain(output).collect()
}

fn cases(draft: &Draft) -> String {
    let mut text =
        String::from(if draft.samples.is_empty() { PLACE_FOR_SAMPLES } else { "cases:\n" });
    for sample in &draft.samples {
        text += &format!("  - in: {}", sample_in_yaml(&sample.input));
        text += &format!("    out: {}", sample_in_yaml(&sample.output));
    }
    text
}

/// An interactive problem's samples show what the two sides say. An interactor's input is something
/// else, so they are only comments.
fn dialogues(draft: &Draft) -> String {
    let mut text = String::new();
    for sample in &draft.samples {
        for (side, lines) in [("reads", &sample.input), ("prints", &sample.output)] {
            text += &format!("\n# In a sample, the solution {side}:\n");
            text.extend(lines.lines().map(|line| format!("#   {}\n", one_plain_line(line))));
        }
    }
    text
}
