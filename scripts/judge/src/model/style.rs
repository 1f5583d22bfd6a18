//! What a style of checker is. The styles themselves are the rows of ruling/styles.rs.

use std::fmt;

/// How a checker or an interactor is called, and how it gives its ruling.
pub struct Style {
    pub name: &'static str,
    pub arguments: &'static [Argument],
    /// The output comes on its standard input.
    pub reads_stdin: bool,
    /// `None` if the style has no interactors.
    pub interaction: Option<Interaction>,
    pub read: fn(&Reply) -> Finding,
    pub scale: Scale,
    /// The exit codes that mean something in no other style.
    pub own_codes: &'static [i32],
    /// How it accepts, for a message about a reply that does not. It completes "it accepts".
    pub accepts: &'static str,
}

impl PartialEq for Style {
    fn eq(&self, other: &Style) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Style {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

#[derive(Clone, Copy)]
pub struct Interaction {
    pub arguments: &'static [Argument],
    /// If it ends first with any other exit code, the attempt is stopped.
    pub accepting_codes: &'static [u8],
    /// It leaves the last word to a checker, if it writes to the file `Actual`.
    pub leaves_result: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Input,
    /// The attempt's output. An interactor may write to this file.
    Actual,
    Expected,
    FullMarks,
    ScoreFile,
    MessageFile,
    /// The one that holds those two files.
    Folder,
    /// `/dev/stdin`.
    Stdin,
}

/// What a checker's points are out of, unless the user has said.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Fixed(f64),
    /// 1 up to 1, and 100 above.
    OneOrHundred,
    /// What the package says of the case.
    OfCase,
    /// The same, or else this number. The checker is told which.
    Told(f64),
}

/// All that a checker has left behind, if it has ended by itself.
#[derive(Clone, Default)]
pub struct Reply {
    pub exit_code: i32,
    /// Its beginning.
    pub stdout: String,
    pub stderr: String,
    /// The texts of these files, for those that it has written.
    pub message_file: Option<String>,
    pub score_file: Option<String>,
    pub multiplier_file: Option<String>,
}

/// What a checker has said.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Finding {
    Accepted,
    Rejected,
    /// It has neither accepted nor rejected, which its judge takes for a rejection.
    NotAccepted,
    /// Only full marks accept.
    Scored(Score),
    /// Rejected, whatever the score.
    Partial(Score),
    Failed,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Score {
    /// On the style's scale.
    Points(f64),
    /// Out of the case's full marks, whatever the style's scale is.
    OfCase(f64),
    /// From 0 to 1.
    Share(f64),
}
