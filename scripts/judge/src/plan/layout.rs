//! Pairs the files of a folder into cases.
//!
//! One rule covers every layout: an input and its answer have the same path, but for the words in
//! it that say which is which. So `sum.in1` goes with `sum.ou1`, `I.1` with `O.1`, and `in/a.txt`
//! with `out/a.txt`. A new layout is a new row in `MARKS`.

use super::listing::Listing;
use crate::base::text::natural_key;
use crate::model::case::{Case, Data};
use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Side {
    Input,
    Answer,
}

/// Where in a path a word counts.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// As a folder's whole name, or as a run of letters in a file's name.
    Anywhere,
    /// Only after the last dot, for a word that often means something else.
    Ending,
}

/// In any letter case. Of several in one path, the last decides.
const MARKS: &[(&str, Side, Place)] = &[
    ("in", Side::Input, Place::Anywhere),
    ("inp", Side::Input, Place::Anywhere),
    ("input", Side::Input, Place::Anywhere),
    ("inputs", Side::Input, Place::Anywhere),
    ("i", Side::Input, Place::Anywhere),
    ("out", Side::Answer, Place::Anywhere),
    ("ou", Side::Answer, Place::Anywhere),
    ("output", Side::Answer, Place::Anywhere),
    ("outputs", Side::Answer, Place::Anywhere),
    ("o", Side::Answer, Place::Anywhere),
    ("ans", Side::Answer, Place::Anywhere),
    ("answer", Side::Answer, Place::Anywhere),
    ("sol", Side::Answer, Place::Ending),
    ("a", Side::Answer, Place::Ending),
];
/// These say only that a file is data.
const NEUTRAL_ENDINGS: [&str; 2] = ["txt", "dat"];

pub struct Paired {
    /// In natural order. One that lacks its answer has no `answers`.
    pub cases: Vec<Case>,
    /// Paths from the folder, in natural order.
    pub unused: Vec<OsString>,
}

/// A file that may be half of a case.
struct Half<'a> {
    path: &'a OsStr,
    /// The path in small letters, with a star for each mark, and without the endings that say
    /// only what kind of file it is. The halves of a case share it.
    key: Vec<u8>,
    /// The marks as they are written, with what was left out of the key.
    marks: Vec<&'a [u8]>,
    /// `None` for a file such as Polygon's `01`, which is an input if nothing else is.
    side: Option<Side>,
    /// A file such as `a.in` or `in/a.txt` is meant for a case, with an answer or without.
    is_surely_input: bool,
}

pub fn pair(listing: &Listing) -> Paired {
    let mut unused: Vec<OsString> = Vec::new();
    let mut families: HashMap<Vec<u8>, Vec<Half>> = HashMap::new();
    for path in &listing.files {
        match Half::of(path) {
            Some(half) => families.entry(half.key.clone()).or_default().push(half),
            None => unused.push(path.clone()),
        }
    }
    let mut pairs: Vec<(&Half, Vec<&Half>)> = Vec::new();
    let mut lone_inputs: Vec<&Half> = Vec::new();
    for family in families.values() {
        let (inputs, answers, others) = sort_out(family);
        unused.extend(others.iter().map(|half| half.path.into()));
        for &input in &inputs {
            let is_own = |answer: &&Half| {
                inputs.iter().all(|other| input.distance(answer) <= other.distance(answer))
            };
            match answers.iter().copied().filter(is_own).collect::<Vec<_>>() {
                own if own.is_empty() => lone_inputs.push(input),
                own => pairs.push((input, own)),
            }
        }
    }
    // Beside `input1.txt` and its answer, `input2.txt` is a case that has lost its own.
    let mut shapes = HashSet::new();
    if !lone_inputs.is_empty() {
        shapes.extend(pairs.iter().map(|(input, _)| input.shape()));
    }
    for input in lone_inputs {
        if input.is_surely_input || shapes.contains(&input.shape()) {
            pairs.push((input, Vec::new()));
        } else {
            unused.push(input.path.into());
        }
    }

    let file = |half: &Half| Data::File(listing.folder.join(half.path));
    let mut cases = Vec::new();
    for (input, mut answers) in pairs {
        answers.sort_by_cached_key(|answer| natural_key(answer.path.as_bytes()));
        cases.push(Case::new(
            input.case_name(),
            file(input),
            answers.into_iter().map(file).collect(),
        ));
    }
    cases.sort_by_cached_key(|case| natural_key(case.name.as_bytes()));
    unused.sort_by_cached_key(|path| natural_key(path.as_bytes()));
    Paired { cases, unused }
}

/// Whether its name has a word for an input or an answer in it, a number, or the ending of data.
pub fn may_be_half_a_case(path: &OsStr) -> bool {
    let name = path.as_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
    Half::of(path).is_some() || has_number(name) || name.to_ascii_lowercase().ends_with(b".dat")
}

type Halves<'a> = Vec<&'a Half<'a>>;

/// Of the files that share a key: the inputs, the answers, and those that are neither.
fn sort_out<'a>(family: &'a [Half<'a>]) -> (Halves<'a>, Halves<'a>, Halves<'a>) {
    let of_side = |side| family.iter().filter(|half| half.side == side).collect::<Halves>();
    let (inputs, answers, unmarked) =
        (of_side(Some(Side::Input)), of_side(Some(Side::Answer)), of_side(None));
    if !inputs.is_empty() {
        (inputs, answers, unmarked)
    } else if !unmarked.is_empty() {
        (unmarked, answers, Vec::new())
    } else {
        (Vec::new(), Vec::new(), answers)
    }
}

fn side_of(word: &[u8], place: Place) -> Option<Side> {
    let fits = |(mark, _, wanted): &&(&str, Side, Place)| {
        mark.len() == word.len()
            && mark.as_bytes().eq_ignore_ascii_case(word)
            && (*wanted == Place::Anywhere || *wanted == place)
    };
    MARKS.iter().find(fits).map(|&(_, side, _)| side)
}

fn split_ending(name: &[u8]) -> Option<(&[u8], &[u8])> {
    let dot = name.iter().rposition(|&byte| byte == b'.')?;
    Some((&name[..dot], &name[dot + 1..]))
}

fn says_only_the_kind(ending: &[u8]) -> bool {
    side_of(ending, Place::Ending).is_some()
        || NEUTRAL_ENDINGS.iter().any(|neutral| neutral.as_bytes().eq_ignore_ascii_case(ending))
}

/// Splits a name into its runs of letters and what lies between them.
fn runs(mut name: &[u8]) -> Vec<&[u8]> {
    let mut runs = Vec::new();
    while let Some(first) = name.first() {
        let is_alike = |byte: &&u8| byte.is_ascii_alphabetic() == first.is_ascii_alphabetic();
        let (run, rest) = name.split_at(name.iter().take_while(is_alike).count());
        runs.push(run);
        name = rest;
    }
    runs
}

impl<'a> Half<'a> {
    fn of(path: &'a OsStr) -> Option<Half<'a>> {
        let mut half =
            Half { path, key: Vec::new(), marks: Vec::new(), side: None, is_surely_input: false };
        let mut parts: Vec<&[u8]> = path.as_bytes().split(|&byte| byte == b'/').collect();
        let file = parts.pop()?;
        for folder in &parts {
            half.add(folder);
            half.key.push(b'/');
        }
        let is_in_marked_folder =
            parts.last().map_or(false, |folder| side_of(folder, Place::Anywhere).is_some());

        let mut stem = file;
        let mut side_of_ending = None;
        // Two at most, as in `1.in.txt`. In `1.a.in` the `a` is a part of the name.
        while let Some((rest, ending)) =
            split_ending(stem).filter(|(_, ending)| says_only_the_kind(ending))
        {
            stem = rest;
            side_of_ending = side_of(ending, Place::Ending);
            if side_of_ending.is_some() {
                break;
            }
        }
        // Such as `input.tex`, beside `output.tex`.
        let is_document =
            stem == file && split_ending(file).map_or(false, |(_, ending)| !has_number(ending));
        if is_document && !is_in_marked_folder {
            return None;
        }
        // In `in/o.txt` the folder has said which it is.
        let side_of_folder = half.side.filter(|_| is_in_marked_folder);
        for run in runs(stem) {
            half.add(run);
        }
        half.side = side_of_ending.or(side_of_folder).or(half.side);
        half.marks.push(stem);
        half.is_surely_input =
            half.side == Some(Side::Input) && (is_in_marked_folder || side_of_ending.is_some());
        let is_numbered = stem.last().map_or(false, u8::is_ascii_digit);
        (half.side.is_some() || is_numbered).then_some(half)
    }

    fn add(&mut self, word: &'a [u8]) {
        match side_of(word, Place::Anywhere) {
            Some(side) => {
                self.side = Some(side);
                self.marks.push(word);
                self.key.push(b'*');
            }
            None => self.key.extend(word.to_ascii_lowercase()),
        }
    }

    /// Cases named `i` and `o`, or `A` and `a`, share a key. Each answer goes to the nearest input.
    fn distance(&self, other: &Half) -> usize {
        self.marks.iter().zip(&other.marks).filter(|(ours, theirs)| ours != theirs).count()
    }

    /// The path without its digits.
    fn shape(&self) -> String {
        self.path.to_string_lossy().replace(|symbol: char| symbol.is_ascii_digit(), "")
    }

    /// The path without an ending such as `.in`, and without a folder such as `in/`.
    fn case_name(&self) -> OsString {
        let mut parts: Vec<&[u8]> = self.path.as_bytes().split(|&byte| byte == b'/').collect();
        let file = parts.pop().unwrap_or_default();
        if parts
            .last()
            .map_or(false, |folder| side_of(folder, Place::Anywhere) == Some(Side::Input))
        {
            parts.pop();
        }
        let stem = split_ending(file)
            .filter(|(stem, ending)| !stem.is_empty() && says_only_the_kind(ending));
        parts.push(stem.map_or(file, |(stem, _)| stem));
        OsStr::from_bytes(&parts.join(&b'/')).into()
    }
}

fn has_number(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each case as `NAME=ANSWERS`, and then the unused files.
    fn paired(files: &str) -> String {
        let files = files.split(' ').map(OsString::from).collect();
        let Paired { cases, unused } = pair(&Listing { folder: "".into(), files, fault: None });
        let shown = |case: &Case| {
            let answers: Vec<String> = case.answers.iter().map(Data::name).collect();
            format!("{}={}", case.name.to_string_lossy(), answers.join("+"))
        };
        let unused = unused.iter().map(|path| format!("({})", path.to_string_lossy()));
        cases.iter().map(shown).chain(unused).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_published_layout_is_paired() {
        for (files, wanted) in [
            ("a.in a.out", "a=a.out"),
            ("SUM1.IN sum1.ANS", "SUM1=sum1.ANS"),
            ("01/SUM.INP 01/SUM.OUT", "01/SUM=SUM.OUT"),
            ("in/a.txt out/a.txt in/b.txt out/b.ans in/o.txt out/o.txt", "a=a.txt b=b.ans o=o.txt"),
            ("01 01.a", "01=01.a"),
            ("input1.txt output1.txt", "input1=output1.txt"),
            ("sum.in1 sum.ou1", "sum.in1=sum.ou1"),
            ("I.1 O.1", "I.1=O.1"),
            ("sum.in.1a sum.out.1a", "sum.in.1a=sum.out.1a"),
            ("input.1 output.1", "input.1=output.1"),
            ("a.in a.sol", "a=a.sol"),
            ("ex_input1.txt ex_output1.txt", "ex_input1=ex_output1.txt"),
            ("input1.in output1.out", "input1=output1.out"),
            ("input1.in input1.out", "input1=input1.out"),
            ("in.txt out.txt", "in=out.txt"),
            ("1.in.txt 1.out.txt", "1.in=1.out.txt"),
        ] {
            assert_eq!(paired(files), wanted, "{files}");
        }
    }

    #[test]
    fn names_that_look_like_marks_stay_apart() {
        assert_eq!(
            paired("i.in i.out o.in o.out A.in A.out a.in a.out"),
            "A=A.out a=a.out i=i.out o=o.out"
        );
        assert_eq!(paired("i.in i.out o.in"), "i=i.out o=");
        assert_eq!(paired("1.a.in 1.a.out 1.in 1.out"), "1=1.out 1.a=1.a.out");
    }

    #[test]
    fn each_file_is_in_a_case_or_is_named() {
        assert_eq!(paired("1.in 1.out 1.ans 1.txt 2.in 3.out"), "1=1.ans+1.out 2= (1.txt) (3.out)");
        assert_eq!(
            paired("input1.txt output1.txt input2.txt in5.txt"),
            "input1=output1.txt input2= (in5.txt)"
        );
        assert_eq!(paired("a.inp"), "a=");
        assert_eq!(paired("input.tex output.tex a a.out"), "(a) (a.out) (input.tex) (output.tex)");
    }
}
