//! Input and output through files, as at NOIP: the attempt reads `NAME.in` and writes `NAME.out`.

use crate::base::system::backdate;
use crate::base::text::printable;
use crate::exec::runner::Runner;
use crate::model::rules::Files;
use crate::model::verdict::{Ruling, Verdict};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Leaves nothing in the folder of the next run but the input file, if there is one. It returns
/// what the program then gets on its standard input.
pub fn prepare_folder<'a>(runner: &Runner, files: &Files, input: &'a [u8]) -> io::Result<&'a [u8]> {
    runner.clear_work()?;
    match &files.input {
        Some(name) => backdate(&runner.write(&format!("work/{name}"), input)?),
        None => return Ok(input),
    }
    Ok(b"")
}

/// What a run has left in its folder.
#[derive(Default)]
pub struct Traces {
    /// The content of the output file.
    pub answer: Option<Vec<u8>>,
    /// The files that it was not meant to write.
    pub other_files: Vec<String>,
    pub input_is_unread: bool,
}

impl Traces {
    pub fn of_last_run(runner: &Runner, files: &Files) -> Traces {
        let mut other_files = runner.files_in_work().unwrap_or_default();
        other_files.retain(|file| {
            Some(file) != files.input.as_ref() && Some(file) != files.output.as_ref()
        });
        other_files.sort_unstable();
        let path = |name: &Option<String>| {
            Some(runner.work().join(name.as_ref()?)).filter(|path| path.is_file())
        };
        Traces {
            answer: path(&files.output).and_then(|path| fs::read(path).ok()),
            other_files: other_files.iter().map(|name| printable(name.as_bytes())).collect(),
            input_is_unread: path(&files.input)
                .map_or(false, |path| is_unread(&path).unwrap_or(false)),
        }
    }

    /// For a run that has ended well: the ruling, if it has left no output file where it must.
    pub fn missing_answer(&self, files: &Files) -> Option<Ruling> {
        let name = files.output.as_ref().filter(|_| self.answer.is_none())?;
        Some(Verdict::WrongAnswer.because(format!("it wrote no {name}")))
    }

    /// Of the files that it was not meant to write.
    pub fn likeliest_answer(&self) -> Option<&String> {
        self.other_files.iter().find(|file| file.ends_with(".out")).or(self.other_files.first())
    }

    /// What to add to the reason for a failure: where the answer may have gone, and whether the
    /// input was read.
    pub fn hint(&self, files: &Files, printed: bool) -> String {
        let mut hint = match (&files.output, self.likeliest_answer()) {
            _ if self.answer.is_some() => String::new(),
            (Some(output), _) if printed => format!("; it printed to standard output, but must write {output}"),
            (Some(_), Some(file)) => format!("; its file {file} has the wrong name"),
            (None, Some(file)) if !printed => format!(
                "; it printed nothing, and wrote the file {file}: remove freopen, or use --files {}",
                file.strip_suffix(".out").map_or_else(|| format!("INPUT,{file}"), String::from)
            ),
            _ => String::new(),
        };
        if let (Some(input), true) = (&files.input, self.input_is_unread) {
            hint += &format!("; it never read {input}, and standard input is empty");
        }
        hint
    }
}

/// Goes by the time of access. Some disks do not keep that, so the file counts as unread only if
/// a read made now does show.
fn is_unread(path: &Path) -> io::Result<bool> {
    let file = fs::metadata(path)?;
    let backdated = file.modified()?;
    if file.accessed()? != backdated {
        return Ok(false);
    }
    File::open(path)?.read_exact(&mut [0])?;
    Ok(fs::metadata(path)?.accessed()? != backdated)
}

#[cfg(test)]
mod tests {
    use super::{Files, Traces};

    #[test]
    fn a_hint_fits_what_the_run_left() {
        let stray = Traces { other_files: vec!["sum.out".into()], ..Traces::default() };
        assert!(stray.hint(&Files::default(), false).ends_with("use --files sum"));
        assert_eq!(stray.hint(&Files::default(), true), "");
        assert_eq!(stray.hint(&Files::named("a"), false), "; its file sum.out has the wrong name");
        assert!(stray.hint(&Files::named("a"), true).contains("printed to standard output"));
        let deaf = Traces { answer: Some(Vec::new()), input_is_unread: true, ..stray };
        assert_eq!(
            deaf.hint(&Files::named("a"), true),
            "; it never read a.in, and standard input is empty"
        );
    }
}
