//! Hydro's older `config.ini`: a count, and then `INPUT|OUTPUT|SECONDS|SCORE|KIB` for each case.

use crate::base::document::Node;
use crate::plan::package::folder::Folder;
use crate::plan::package::refusal;
use std::io;

/// Gives the same settings as a `config.yaml` would hold them.
pub fn read(folder: &Folder, file: &str) -> io::Result<Node> {
    let text = folder.text(file)?;
    let (count, rest) = text.trim().split_once('\n').unwrap_or_default();
    let mut cases = Vec::new();
    for line in rest.lines() {
        let fields: Vec<&str> = line.trim().trim_end_matches('|').split('|').collect();
        if !matches!(fields.len(), 4 | 5) {
            return Err(refusal(file, &format!("the line `{line}` is not understood")));
        }
        let keys = [("input", ""), ("output", ""), ("time", "s"), ("score", ""), ("memory", "k")];
        let mut case = Vec::new();
        for ((key, unit), field) in keys.iter().zip(fields) {
            case.push((key.to_string(), Node::Text(format!("{field}{unit}"))));
        }
        cases.push(Node::Map(case));
    }
    if count.trim().parse() != Ok(cases.len()) {
        return Err(refusal(file, "its first line is not the number of its cases"));
    }
    Ok(Node::Map(vec![(String::from("cases"), Node::List(cases))]))
}
