//! A problem's judges in words, for export.sh and `check.sh --list`.

use crate::plan::data;
use crate::plan::manifest::Tables;
use crate::plan::problem::{manifest_path, Problem};
use crate::plan::request::Request;
use crate::plan::target::Target;

/// The lines of export.sh: who takes this format, and at which address.
pub fn where_to_submit(problem: &Problem, format: &str) -> String {
    let mut with_rust: Vec<String> = Vec::new();
    let mut without_rust: Vec<String> = Vec::new();
    let mut addresses = String::new();
    for id in problem.judges_of(format) {
        let settings = problem.manifest.tables(Some(&id));
        let title = settings.get("name").unwrap_or(&id);
        if problem.judge.as_ref().map_or(true, |named| *named == id) {
            addresses += &address_line(title, settings);
        }
        if settings.holds("takes-rust") {
            with_rust.push(title.into());
        } else {
            without_rust.push(title.into());
        }
    }
    let mut judges = with_rust.join(", ");
    if !without_rust.is_empty() {
        let also = if judges.is_empty() { "" } else { "; also " };
        let verb = if without_rust.len() == 1 { "has" } else { "have" };
        judges += &format!("{also}{}, which {verb} no Rust", without_rust.join(" and "));
    } else if judges.is_empty() {
        let name = problem.name.as_deref().unwrap_or("");
        let key: String =
            if format == problem.formats[0] { "judges".into() } else { format!("judges-{format}") };
        let none = || format!("none is named in {}", manifest_path(name));
        judges = problem.tables().get(&key).map_or_else(none, String::from);
        addresses = address_line(name, problem.tables());
    }
    format!("{addresses}judges: {judges}")
}

fn address_line(title: &str, settings: Tables) -> String {
    match (settings.get("address"), settings.get("remark")) {
        (Some(address), Some(remark)) => format!("{title}: {address}  ({remark})\n"),
        (Some(text), None) | (None, Some(text)) => format!("{title}: {text}\n"),
        (None, None) => String::new(),
    }
}

/// The table of `check.sh --list`.
pub fn listing(request: &Request, targets: &[Target]) -> String {
    let line = |cells: [&str; 5]| {
        let [judge, problem, format, limits, others] = cells;
        format!("{judge:<15} {problem:<29} {format:<8} {limits:<19} {others}\n")
    };
    let mut text = line(["judge", "problem", "format", "limits", "promises; other settings"]);
    for Target { problem, format, .. } in targets {
        let suite = data::own_suite(request, problem.name.as_deref()).unwrap_or_default().settings;
        let settings = problem.tables();
        let doubt = if settings.holds("limits-confirmed") { "" } else { " ?" };
        let time = settings
            .get("time-limit-ms")
            .map(String::from)
            .or_else(|| Some(suite.time?.as_millis().to_string()))
            .unwrap_or_default();
        let limits =
            format!("{time} ms, {} MiB{doubt}", settings.get("memory-limit-mib").unwrap_or(""));
        let (judge, name) =
            (problem.judge.as_deref().unwrap_or("-"), problem.name.as_deref().unwrap_or(""));
        text += &line([judge, name, format, &limits, &other_settings(settings)]);
    }
    text + "A ? marks limits that could not be confirmed."
}

fn other_settings(settings: Tables) -> String {
    let mut parts: Vec<String> = settings.get("promises").map(String::from).into_iter().collect();
    for key in [
        "checker",
        "checker-style",
        "tolerance",
        "ignore-case",
        "full-marks",
        "files",
        "rust-edition",
    ] {
        parts.extend(settings.get(key).map(|value| format!("{key} {value}")));
    }
    let standards = settings.get("cpp-standard");
    parts.extend(standards.map(|list| format!("C++{}", list.replace(' ', " or "))));
    parts.extend(settings.words("missing-headers").iter().map(|header| format!("no {header}")));
    parts.extend((!settings.holds("takes-rust")).then(|| String::from("no Rust")));
    parts.join("; ")
}
