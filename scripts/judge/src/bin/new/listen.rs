//! `new.sh --listen`: makes the problems of one click, and says what became of each.

use crate::companion::Message;
use crate::draft::Draft;
use crate::inbox::Inbox;
use crate::ports::{self, EXTENSIONS_PORTS};
use crate::request::Request;
use crate::{address, http, name, store, texts};
use judge::plan::case::Data;
use judge::plan::package;
use judge::plan::terms::Files;
use judge::problem::{manifest_path, toml, Workspace};
use judge::process;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::os::unix::process::parent_id;
use std::path::Path;

pub fn for_one_click(root: &Path, request: &Request) -> io::Result<bool> {
    process::end_with(parent_id() as i32);
    let listeners = ports::open(request.port)?;
    invite(listeners[0].local_addr()?.port())?;
    let inbox = Inbox::open(listeners);
    let mut batches: HashMap<String, Vec<String>> = HashMap::new();
    loop {
        let (Message { batch_id, batch_size, draft, notes }, mut connection) = inbox.wait()?;
        let names = batches.entry(batch_id).or_default();
        if batch_size > 1 {
            write!(io::stdout(), "({} of {batch_size}) ", names.len() + 1)?;
        }
        let name = add_unless_present(root, &request.apply_to(draft), notes, names)?;
        names.push(name);
        connection.answer(http::OK);
        if names.len() >= batch_size {
            let name = &names[0];
            writeln!(
                io::stdout(),
                "Next: write problems/{name}/src/main.rs, and run
  scripts/check.sh {name}
  scripts/export.sh {name} > submit.rs"
            )?;
            return Ok(true);
        }
    }
}

fn invite(port: u16) -> io::Result<()> {
    let mut text = format!("Listening on port {port}, for this computer only, until a problem or a contest has come. Ctrl-C stops it.\n");
    if !EXTENSIONS_PORTS.contains(&port) {
        text += &format!("Add {port} under Custom ports in the extension's options.\n");
    }
    text += "Open a problem or a contest in your browser, and click the green plus of Competitive Companion.\n";
    io::stdout().write_all(text.as_bytes())
}

/// Returns the problem's name. If another problem has that, a number is added.
fn add_unless_present(
    root: &Path,
    draft: &Draft,
    notes: Vec<String>,
    of_its_contest: &[String],
) -> io::Result<String> {
    let (site, id) = address::site_and_id(&draft.address, &draft.title);
    // The first may be reserved, as `proc-macro` is.
    let usual = name::of_package(&format!("{site}-{id}"))
        .or_else(|_| name::of_package(&format!("{site}-p-{id}")))?;
    let (mut name, mut number) = (usual.clone(), 1);
    while name::why_taken(root, &name, &[]).is_some() {
        // An easy and a hard version may have the same sample.
        if !of_its_contest.contains(&name) && is_same_problem(root, &name, draft) {
            writeln!(io::stdout(), "problems/{name}/ is there already, and is left as it is.")?;
            return Ok(name);
        }
        number += 1;
        name = format!("{usual}-{number}");
    }
    let meant_before = name::meaning(&Workspace::open(root), &id);
    store::add(root, &name, draft)?;
    let mut text = format!(
        "Made problems/{name}/ and testcases/{name}.yml: {} ({})\n",
        draft.title,
        summary(draft)
    );
    for note in notes.into_iter().chain(what_is_missing(&name, draft)) {
        text += &format!("note: {note}\n");
    }
    text += &name::note_on_change(root, &id, meant_before);
    io::stdout().write_all(text.as_bytes())?;
    Ok(name)
}

/// The address cannot tell: a problem may have several, and a contest's page holds several problems.
/// In another language the title differs, but the sample does not.
fn is_same_problem(root: &Path, name: &str, draft: &Draft) -> bool {
    let manifest = fs::read_to_string(root.join(manifest_path(name))).unwrap_or_default();
    let has_its_title = toml::entries(&manifest).unwrap_or_default().iter().any(|(key, value)| {
        key == &["package", "description"] && value.as_ref() == Some(&draft.title)
    });
    let cases = root.join("testcases").join(name);
    let suite = package::open_own_suite(&cases.with_extension("yml"), &cases).unwrap_or_default();
    let has_its_sample =
        suite.cases.first().zip(draft.samples.first()).map_or(false, |(case, sample)| {
            case.input == Data::Text(sample.input.clone())
                && case.answers == [Data::Text(sample.output.clone())]
        });
    has_its_title || has_its_sample
}

fn summary(draft: &Draft) -> String {
    let mut parts = vec![match draft.samples.len() {
        _ if draft.is_interactive => String::from("interactive"),
        1 => String::from("1 sample"),
        count => format!("{count} samples"),
    }];
    parts.push(draft.limits.to_string());
    if draft.files != Files::default() {
        parts.push(format!("files {}", texts::files_setting(&draft.files)));
    }
    parts.join(", ")
}

fn what_is_missing(name: &str, draft: &Draft) -> Option<String> {
    if draft.is_interactive {
        Some(format!("to check it, add problems/{name}/examples/interactor.cpp, or .rs or .py; see docs/interactive.md"))
    } else {
        draft.samples.is_empty().then(|| format!("paste the samples into testcases/{name}.yml"))
    }
}
