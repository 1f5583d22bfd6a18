//! Which cases `--case` chooses.

use crate::base::text::{fits_pattern, some_of};
use crate::model::case::Case;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// A pattern with no slash fits a case in any group.
pub fn fits(wanted: &OsStr, name: &Path) -> bool {
    let pattern = wanted.as_bytes();
    if !pattern.contains(&b'*') && !pattern.contains(&b'?') {
        return name == wanted;
    }
    let last_part = name.file_name().unwrap_or_default();
    name == wanted
        || [name.as_os_str(), last_part].iter().any(|name| fits_pattern(pattern, name.as_bytes()))
}

/// The places of the cases that fit any of the names, in order. An error says what is not there.
pub fn choose(wanted: &[OsString], cases: &[&Case]) -> Result<Vec<usize>, String> {
    // A case is known by its name, and by its input's.
    let names = |case: &Case| {
        [case.name.clone().into(), Path::new(&case.name).with_file_name(case.input.name())]
    };
    let is_wanted = |case: &Case, wanted: &OsStr| names(case).iter().any(|name| fits(wanted, name));
    if let Some(missing) =
        wanted.iter().find(|wanted| !cases.iter().any(|case| is_wanted(case, wanted)))
    {
        let in_groups =
            cases.iter().filter(|case| names(case).iter().any(|name| name.ends_with(missing)));
        let likely: Vec<String> =
            in_groups.map(|case| case.name.to_string_lossy().into()).collect();
        let advice = if likely.is_empty() {
            String::new()
        } else {
            format!("; it has {}", some_of(&likely, 5))
        };
        return Err(format!("has no case {}{advice}", missing.to_string_lossy()));
    }
    let is_chosen = |&place: &usize| {
        wanted.is_empty() || wanted.iter().any(|wanted| is_wanted(cases[place], wanted))
    };
    Ok((0..cases.len()).filter(is_chosen).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::case::Data;

    #[test]
    fn each_name_adds_its_cases_and_must_have_one() {
        let cases = ["1", "sum1", "tree1", "big/sum2"]
            .map(|name| Case::new(name, Data::File(format!("{name}.in").into()), Vec::new()));
        let chosen = |names: &str| {
            let names: Vec<OsString> = names.split_whitespace().map(OsString::from).collect();
            choose(&names, &cases.iter().collect::<Vec<_>>())
        };
        assert_eq!(chosen(""), Ok(vec![0, 1, 2, 3]));
        assert_eq!(chosen("tree1 1.in 1"), Ok(vec![0, 2]));
        assert_eq!(chosen("sum*"), Ok(vec![1, 3]));
        assert_eq!(chosen("big/* ?"), Ok(vec![0, 3]));
        assert!(chosen("1 max*").is_err());
        assert!(chosen("sum2").unwrap_err().contains("big/sum2"));
    }
}
