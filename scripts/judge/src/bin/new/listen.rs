//! `new.sh --listen`: makes the problems of one click, and says what became of each.

use crate::companion::Message;
use crate::draft::Draft;
use crate::inbox::Inbox;
use crate::ports::{self, EXTENSIONS_PORTS};
use crate::request::Request;
use crate::{address, attempt, http, name, store, texts};
use judge::base::document::toml;
use judge::base::system::end_with;
use judge::model::case::Data;
use judge::model::rules::Files;
use judge::plan::package::suite;
use judge::plan::problem::manifest_path;
use judge::plan::workspace::Workspace;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::os::unix::process::parent_id;
use std::path::Path;

pub fn for_one_click(root: &Path, request: &Request) -> io::Result<bool> {
    end_with(parent_id() as i32);
    let listeners = ports::open(request.port)?;
    invite(listeners[0].local_addr()?.port())?;
    let inbox = Inbox::open(listeners);
    // For each contest: how many of its problems have come, and the names of those with a folder.
    let mut batches: HashMap<String, (usize, Vec<String>)> = HashMap::new();
    loop {
        let (Message { batch_id, batch_size, draft, notes }, mut connection) = inbox.wait()?;
        let (count, names) = batches.entry(batch_id).or_default();
        *count += 1;
        if batch_size > 1 {
            write!(io::stdout(), "({count} of {batch_size}) ")?;
        }
        let (site, id) = address::site_and_id(&draft.address, &draft.title);
        match attempt::judge_at(root, &site, &id) {
            Some(judge) => write!(io::stdout(), "{}", attempt::start(root, &judge, &draft)?)?,
            None => names.push(add_unless_present(root, request.apply_to(draft), notes, names)?),
        }
        connection.answer(http::OK);
        if *count >= batch_size {
            return names.first().map_or(Ok(()), |name| print_next_steps(name)).map(|()| true);
        }
    }
}

fn print_next_steps(name: &str) -> io::Result<()> {
    writeln!(
        io::stdout(),
        "Next: write problems/{name}/src/main.rs, and run
  scripts/check.sh {name}
  scripts/export.sh {name} > submit.rs"
    )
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
    mut draft: Draft,
    mut notes: Vec<String>,
    of_its_contest: &[String],
) -> io::Result<String> {
    let (site, id) = address::site_and_id(&draft.address, &draft.title);
    // The first may be reserved, as `proc-macro` is.
    let usual = name::of_package(&format!("{site}-{id}"))
        .or_else(|_| name::of_package(&format!("{site}-p-{id}")))?;
    let (mut name, mut number) = (usual.clone(), 1);
    while name::why_taken(root, &name, &[]).is_some() {
        // An easy and a hard version may have the same sample.
        if !of_its_contest.contains(&name) && is_same_problem(root, &name, &draft) {
            writeln!(io::stdout(), "problems/{name}/ is there already, and is left as it is.")?;
            return Ok(name);
        }
        number += 1;
        name = format!("{usual}-{number}");
    }
    // With a tolerance, 998243852 would pass for 998244352.
    if let (Some(tolerance), false) =
        (draft.leeway.tolerance, draft.has_real_answers() && !draft.is_interactive)
    {
        draft.leeway.tolerance = None;
        notes.push(format!(
            "no tolerance, as no sample's answer has a real number; to set it: scripts/new.sh {name} --tolerance {tolerance:e}"
        ));
    }
    let meant_before = name::meaning(&Workspace::open(root), &id);
    store::add(root, &name, &draft)?;
    let mut text = format!(
        "Made problems/{name}/ and testcases/{name}.yml: {} ({})\n",
        draft.title,
        summary(&draft)
    );
    for note in notes.into_iter().chain(what_is_missing(&name, &draft)) {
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
    let description =
        toml::parse(&manifest).unwrap_or_default().get("package").get("description").clone();
    let has_its_title = description.text() == Some(&draft.title);
    let cases = root.join("testcases").join(name);
    let suite = suite::read_own(&cases.with_extension("yml"), &cases).unwrap_or_default();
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
        parts.push(format!("files {}", texts::files_setting(draft)));
    }
    parts.extend(draft.leeway.tolerance.map(|tolerance| format!("tolerance {tolerance:e}")));
    parts.extend(draft.leeway.ignore_case.then(|| String::from("any letter case")));
    parts.join(", ")
}

fn what_is_missing(name: &str, draft: &Draft) -> Option<String> {
    if draft.is_interactive {
        Some(format!("to check it, add problems/{name}/examples/interactor.cpp, or .rs or .py; see docs/interactive.md"))
    } else {
        draft.samples.is_empty().then(|| format!("paste the samples into testcases/{name}.yml"))
    }
}
