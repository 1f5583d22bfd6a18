//! Reads what Competitive Companion sends: one problem, in JSON.

use crate::draft::{Draft, Sample};
use crate::quoting::one_plain_line;
use judge::document::{yaml, Node};
use judge::plan::settings::{FILES, MIB, MILLISECONDS};
use judge::plan::terms::Files;

/// A contest comes as several messages of one batch.
pub struct Message {
    pub batch_id: String,
    pub batch_size: usize,
    pub draft: Draft,
    /// What could not be used, and what stands in its place.
    pub notes: Vec<String>,
}

pub fn read(body: &[u8]) -> Result<Message, String> {
    let text = std::str::from_utf8(body).map_err(|_| "it is not text in UTF-8")?;
    let task = yaml::parse(text).map_err(|fault| format!("it is not JSON: {fault}"))?;
    let line = |key: &str| task.get(key).text().map(one_plain_line);
    let needed =
        |key: &str| line(key).ok_or_else(|| format!("it has no `{key}`, so it is no problem"));
    let mut draft = Draft {
        title: needed("name")?,
        address: needed("url")?,
        group: line("group").unwrap_or_default(),
        is_interactive: task.get("interactive").text() == Some("true"),
        samples: task.get("tests").items().iter().map(sample).collect::<Result<_, _>>()?,
        ..Draft::default()
    };
    let mut notes = Vec::new();
    match task.get("timeLimit").text().and_then(MILLISECONDS.parse) {
        Some(time) => draft.limits.time = time,
        None => notes.push(String::from("the page gave no usable time limit")),
    }
    match task.get("memoryLimit").text().and_then(MIB.parse) {
        Some(mib) => draft.limits.memory_mib = mib,
        None => notes.push(String::from("the page gave no usable memory limit")),
    }
    match files(&task) {
        _ if draft.is_interactive => {}
        Some(files) => draft.files = files,
        None => notes.push(String::from(
            "the page's file names cannot be used, so main.rs has standard input and output",
        )),
    }
    let batch = task.get("batch");
    Ok(Message {
        batch_id: batch.get("id").text().unwrap_or("").into(),
        batch_size: batch.get("size").text().and_then(|size| size.parse().ok()).unwrap_or(1),
        draft,
        notes,
    })
}

fn sample(test: &Node) -> Result<Sample, String> {
    match (test.get("input").text(), test.get("output").text()) {
        (Some(input), Some(output)) => Ok(Sample { input: input.into(), output: output.into() }),
        _ => Err(String::from("one of its `tests` lacks `input` or `output`")),
    }
}

/// `None` if the manifest could not hold them. At Hacker Cup, the input's name is a pattern.
fn files(task: &Node) -> Option<Files> {
    let name = |stream: &Node| match stream.get("type").text() {
        None | Some("stdin" | "stdout") => Some(String::new()),
        Some("file") => stream.get("fileName").text().map(String::from),
        Some(_) => None,
    };
    match (name(task.get("input"))?, name(task.get("output"))?) {
        (input, output) if input.is_empty() && output.is_empty() => Some(Files::default()),
        (input, output) => (FILES.parse)(&format!("{input},{output}")),
    }
}
