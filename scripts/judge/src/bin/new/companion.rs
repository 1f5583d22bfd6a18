//! Reads what Competitive Companion sends: one problem, in JSON.

use crate::draft::{Draft, Sample};
use crate::quoting::one_plain_line;
use judge::base::document::{yaml, Node};
use judge::model::rules::Files;
use judge::plan::values::{FILES, MIB, MILLISECONDS};
use judge::ruling::difference::finite;

/// An empty program takes about half of this. A page may have meant GiB.
const LEAST_MEMORY_MIB: u64 = 4;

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
    // The extension works the limits out in floating point, so 2010 may come as 2009.9999999999998.
    let whole = |key: &str| Some(finite(task.get(key).text()?.as_bytes())?.round().to_string());
    match whole("timeLimit").as_deref().and_then(MILLISECONDS.parse) {
        Some(time) => draft.limits.time = time,
        None => notes.push(String::from("the page gave no usable time limit")),
    }
    match whole("memoryLimit").as_deref().and_then(MIB.parse) {
        Some(mib) if mib >= LEAST_MEMORY_MIB => draft.limits.memory_mib = mib,
        Some(mib) => notes.push(format!("the page gave a memory limit of {mib} MiB, which is too small for any program; look it up")),
        None => notes.push(String::from("the page gave no usable memory limit")),
    }
    if replace_no_break_spaces(&mut draft.samples) {
        notes.push(String::from(
            "a sample had `&nbsp;` or a no-break space in it, which is now a space",
        ));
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

/// They come from the page's HTML. It returns whether there were any.
fn replace_no_break_spaces(samples: &mut [Sample]) -> bool {
    let mut has_any = false;
    for text in samples.iter_mut().flat_map(|sample| [&mut sample.input, &mut sample.output]) {
        let plain = text.replace("&nbsp;", " ").replace('\u{a0}', " ");
        has_any |= plain != *text;
        *text = plain;
    }
    has_any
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

#[cfg(test)]
mod tests {
    use super::*;

    fn message(fields: &str) -> Message {
        read(format!(r#"{{"name": "A", "url": "", {fields}}}"#).as_bytes()).unwrap()
    }

    #[test]
    fn a_limit_is_rounded_and_one_that_cannot_be_meant_is_told() {
        let sound = message(r#""timeLimit": 2009.9999999999998, "memoryLimit": 4"#);
        assert_eq!(
            (sound.draft.limits.to_string().as_str(), sound.notes.len()),
            ("2010 ms, 4 MiB", 0)
        );
        let odd = message(r#""timeLimit": 0.2, "memoryLimit": 2"#);
        assert_eq!((odd.draft.limits, odd.notes.len()), (Draft::default().limits, 2));
    }

    #[test]
    fn a_no_break_space_becomes_a_space_and_is_told() {
        let page = message(
            r#""timeLimit": 1, "memoryLimit": 9, "tests": [{"input": "1&nbsp;2", "output": "3\u00a04"}]"#,
        );
        let Sample { input, output } = &page.draft.samples[0];
        assert_eq!((input.as_str(), output.as_str(), page.notes.len()), ("1 2", "3 4", 1));
    }
}
