//! Accounts for each file that lies with the data and is not used.
//!
//! The lists here are of what is harmless. Whatever they lack blocks a pass.

#[cfg(test)]
mod tests;

use super::layout::{self, Paired};
use super::listing::{is_built_program, Listing};
use crate::base::text::{has_word, some_of, split_ending, split_path};
use crate::base::zip;
use crate::model::case::{Case, Data};
use crate::model::rules::Unknown;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

pub const NAMES_IN_A_LINE: usize = 5;
/// So much of a file is looked at.
const START_BYTES: u64 = 256 << 10;

/// Why a file cannot change a verdict.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Harmless {
    Statement,
    Picture,
    /// Such as a solution or a generator.
    Source,
    BuiltProgram,
    /// What editors, build tools and systems leave, and all that is hidden.
    Litter,
    /// Its package's format gives it another purpose, or does not look there.
    PackagesOwn,
}

/// What a file may be that is not known to be harmless.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Suspect {
    Settings,
    /// It lies above the data, and has none of its cases.
    SettingsOfOtherCases,
    Checker,
    /// It is the input of a whole case.
    Case,
    HalfACase,
    Archive,
    /// With what looks like settings or a checker in it.
    ArchiveWithRules,
    /// It seems meant for a problem, and lies beside that problem's folder of cases, or in its own folder.
    Misplaced,
    Unknown,
}

pub type Account = Result<Harmless, Suspect>;

pub struct OtherFile {
    /// From the folder that the user has named.
    pub path: String,
    pub account: Account,
}

impl OtherFile {
    pub fn may_state_rules(&self) -> bool {
        self.account.err().map_or(false, |suspect| suspect.may_state() != Unknown::default())
    }
}

const STATEMENT_ENDINGS: &str = "md markdown pdf doc docx wps odt rtf ppt pptx tex sty cls bib typ html htm css desc hint interaction";
/// For a `.txt` file, or one with no ending.
const STATEMENT_NAMES: &str =
    "readme license licence notes note todo solution editorial statement 题面 题目 题解 说明";
const PICTURE_ENDINGS: &str = "png jpg jpeg gif svg bmp webp eps fig";
const SOURCE_ENDINGS: &str = "c cc cpp cxx c++ py java rs pas go kt js rb hs cs pl sh";
/// No judge runs these.
const OTHER_SOURCE_ENDINGS: &str = "h hpp bat cmd ps1";
const BUILT_ENDINGS: &str = "exe o obj class pyc pdb ilk gch";
const LITTER_ENDINGS: &str =
    "bak orig swp log aux cbp dev layout depend sln vcxproj iml code-workspace";
const LITTER_NAMES: &str =
    "makefile makefile.win cmakelists.txt compile_commands.json compile_flags.txt \
    cargo.toml cargo.lock rustfmt.toml";
const LITTER_FOLDERS: &str = "target __pycache__ cmake-build-debug cmake-build-release";
const SETTINGS_ENDINGS: &str = "yaml yml json toml xml ini conf cfg properties cdf timelimit";
const ARCHIVE_ENDINGS: &str = "zip kpp rar 7z tar gz tgz bz2 xz zst";
/// Parts of a program's name that say that it judges.
const JUDGING_NAMES: &str =
    "check chk spj judge jury interact manager scorer compar verif output_valid testing_tool 交互 评测 校验";
/// Parts of a source that say so.
const JUDGING_CALLS: [&str; 4] =
    ["registerTestlibCmd", "registerInteraction", "registerLemonChecker", "user_out"];
/// In small letters, and with nothing between their words.
const TELLING_KEYS: &str = "time memory limits timelimit memorylimit timelimitms memorylimitmb \
    checker checkertype interactor validation validatorflags problemformatversion";

/// By a file's path, and the beginning of what is in it.
pub fn account_for(path: &str, start: &[u8]) -> Account {
    let lowered = path.to_lowercase();
    let name = split_path(&lowered).1;
    // Windows hides a `.txt` that an editor has added.
    let (stem, ending) = split_ending(name.trim_end_matches(".txt"));
    let text = String::from_utf8_lossy(start);
    // Cena names the checker of `sum` `sum_e`.
    let is_named_as_judge = JUDGING_NAMES.split(' ').any(|part| stem.contains(part))
        || stem.ends_with("_e")
        || lowered.contains("output_validator");
    let is_script = text.starts_with("#!");
    if is_in_litter_folder(&lowered) || has_word(LITTER_NAMES, name) {
        Ok(Harmless::Litter)
    } else if has_word(SETTINGS_ENDINGS, ending) {
        Err(Suspect::Settings)
    } else if has_word(LITTER_ENDINGS, ending)
        || name.ends_with(['~', '#'])
        || name.starts_with(['.', '~'])
    {
        Ok(Harmless::Litter)
    } else if has_word(STATEMENT_ENDINGS, ending)
        || ending.is_empty() && has_word(STATEMENT_NAMES, stem)
        || name == "problem.txt"
    {
        Ok(Harmless::Statement)
    } else if has_word(PICTURE_ENDINGS, ending) {
        Ok(Harmless::Picture)
    } else if has_word(OTHER_SOURCE_ENDINGS, ending) {
        Ok(Harmless::Source)
    } else if has_word(SOURCE_ENDINGS, ending) || is_script {
        let may_judge = is_named_as_judge || reads_like_a_checker(stem, &text);
        if may_judge {
            Err(Suspect::Checker)
        } else {
            Ok(Harmless::Source)
        }
    } else if has_word(BUILT_ENDINGS, ending) || is_built_program(start) {
        if is_named_as_judge {
            Err(Suspect::Checker)
        } else {
            Ok(Harmless::BuiltProgram)
        }
    } else if has_word(ARCHIVE_ENDINGS, ending) || start.starts_with(b"PK") {
        Err(Suspect::Archive)
    } else if states_a_rule(&text) {
        Err(Suspect::Settings)
    } else if layout::may_be_half_a_case(path.as_ref()) {
        Err(Suspect::HalfACase)
    } else if is_named_as_judge {
        Err(Suspect::Checker)
    } else {
        Err(Suspect::Unknown)
    }
}

pub fn is_named_as_interactor(path: &str) -> bool {
    let name = split_path(path).1.to_lowercase();
    name.contains("interact") || name.contains("交互")
}

pub fn is_in_litter_folder(path: &str) -> bool {
    let is_litter = |folder: &str| {
        folder.starts_with('.') && folder != ".."
            || has_word(LITTER_FOLDERS, folder)
            || folder.to_lowercase().ends_with(".dsym")
    };
    split_path(path).0.split('/').any(is_litter)
}

/// A whole case is run wherever it lies, but not an input alone in such a folder.
pub fn is_editors_copy(case: &Case) -> bool {
    case.answers.is_empty() && is_in_litter_folder(&case.name.to_string_lossy())
}

/// A checker or an interactor is given files to open. A solution gets no arguments, and a generator only numbers.
fn reads_like_a_checker(stem: &str, text: &str) -> bool {
    let opens_an_argument = |line: &str| {
        (line.contains("open") || line.contains("stream"))
            && ["[2]", "[3]"].iter().any(|place| line.contains(place))
    };
    let is_generator = ["gen", "make", "rand", "data"].iter().any(|part| stem.contains(part));
    let takes_arguments = ["argv[2]", "argv[3]", "argv[1:", "args[2]", "\"$2\""]
        .iter()
        .any(|part| text.contains(part));
    // One argument alone may also be a seed, or a solution's own input.
    let takes_a_case = (text.contains("argv[1]") || text.contains("sys.argv"))
        && !text.contains("rand")
        && !text.contains("freopen");
    JUDGING_CALLS.iter().any(|call| text.contains(call))
        || !is_generator && (takes_arguments || takes_a_case || text.lines().any(opens_an_argument))
}

/// Whether a line, or an item in braces, begins with a key such as `time_limit`.
pub fn states_a_rule(text: &str) -> bool {
    text.split(['\n', '{', ',']).any(|line| {
        let key = line
            .split(|symbol: char| matches!(symbol, ':' | '=' | '>' | '0'..='9'))
            .next()
            .unwrap_or("");
        has_word(
            TELLING_KEYS,
            &key.replace(|symbol: char| !symbol.is_alphabetic(), "").to_lowercase(),
        )
    })
}

pub fn start_of(file: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    // To open a named pipe would wait for ever.
    if file.is_file() {
        File::open(file).and_then(|file| file.take(START_BYTES).read_to_end(&mut start)).ok();
    }
    start
}

/// `files` are paths from the folder. Of those that make a whole case, only the input is named.
pub fn account_for_all(folder: &Path, files: Vec<OsString>) -> Vec<OtherFile> {
    let Paired { cases, mut unused } =
        layout::pair(&Listing { folder: PathBuf::new(), files, fault: None });
    let mut others = Vec::new();
    for case in cases {
        match case.input {
            Data::File(input) if case.answers.is_empty() => unused.push(input.into()),
            Data::File(input) => others.push(OtherFile {
                path: input.to_string_lossy().into(),
                account: Err(Suspect::Case),
            }),
            Data::Text(_) => {}
        }
    }
    for name in unused {
        let (file, path) = (folder.join(&name), name.to_string_lossy().into_owned());
        let start = if is_in_litter_folder(&path) { Vec::new() } else { start_of(&file) };
        let states_rules = |name: &String| {
            matches!(account_for(name, b""), Err(Suspect::Settings | Suspect::Checker))
        };
        let account = match account_for(&path, &start) {
            Err(Suspect::Archive)
                if zip::names(&file).unwrap_or_default().iter().any(states_rules) =>
            {
                Err(Suspect::ArchiveWithRules)
            }
            account => account,
        };
        others.push(OtherFile { path, account });
    }
    others
}

impl Suspect {
    pub const ALL: [Suspect; 9] = [
        Suspect::Settings,
        Suspect::SettingsOfOtherCases,
        Suspect::Checker,
        Suspect::Case,
        Suspect::HalfACase,
        Suspect::Archive,
        Suspect::ArchiveWithRules,
        Suspect::Misplaced,
        Suspect::Unknown,
    ];

    /// The rules that such a file may state.
    pub fn may_state(self) -> Unknown {
        match self {
            Suspect::Settings | Suspect::SettingsOfOtherCases | Suspect::ArchiveWithRules => {
                Unknown { time: true, memory: true, comparison: true }
            }
            Suspect::Checker => Unknown { comparison: true, ..Unknown::default() },
            _ => Unknown::default(),
        }
    }

    /// Whether `--ignore-settings` sets it aside. That drops no case.
    pub fn may_be_ignored(self) -> bool {
        matches!(
            self,
            Suspect::Settings | Suspect::SettingsOfOtherCases | Suspect::Checker | Suspect::Unknown
        )
    }

    /// Why these files block a pass, and the way out. With a package, `--ignore-settings` is none,
    /// since it would drop the package's rules too.
    pub fn reason(self, files: &[String], place: &str, has_package: bool) -> String {
        let why = match self {
            Suspect::Settings if has_package => "such a file may hold more settings, and is in no form that is read here; move it away",
            Suspect::Checker if has_package => "such a file may be a checker or an interactor, and nothing names it; give --checker FILE or --interactor FILE, or move it away if it is neither",
            Suspect::Unknown if has_package => "such a file is of no kind that is known here; move it away",
            Suspect::Settings => "such a file may hold settings, and is in no form that is read here; rename it, or give the rules as options and add --ignore-settings",
            Suspect::SettingsOfOtherCases => "these settings have none of the cases here; list the cases there, or give --ignore-settings if they are another problem's",
            Suspect::Misplaced => return format!(
                "not used: {}; the data is read from {place}/, and a checker from the problem's examples/checker-FORMAT.*; move it there, or away",
                some_of(files, NAMES_IN_A_LINE)
            ),
            Suspect::Checker => "such a file may be a checker or an interactor, and nothing names it; give --checker FILE or --interactor FILE, or --ignore-settings if it is neither",
            Suspect::Case => "such a file is a case that the settings leave out; list it there, or move it away",
            Suspect::HalfACase => "such a file may be half of a case; add the other half, as docs/data.md shows, or move it away",
            Suspect::Archive | Suspect::ArchiveWithRules => "such a file may hold more of the data; unpack it, and move it away",
            Suspect::Unknown => "such a file is of no kind that is known here; move it away, or give --ignore-settings",
        };
        format!("not used: {}; {why}", some_of(files, NAMES_IN_A_LINE))
    }
}
