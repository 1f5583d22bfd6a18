//! Lists the files in a folder of cases, through links too.

use crate::base::error::wrong_call;
use crate::base::limits::{DEEPEST_FOLDER, MOST_FILES};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// What macOS, Windows and git keep beside the files.
const CLUTTER: [&str; 5] = ["__MACOSX", ".DS_Store", ".git", "Thumbs.db", "desktop.ini"];

pub struct Listing {
    pub folder: PathBuf,
    /// Paths from the folder, in no order.
    pub files: Vec<OsString>,
    /// Why some may be missing, if that is so.
    pub fault: Option<String>,
}

impl Listing {
    /// It does not enter the folders in `left_out`.
    pub fn of(folder: &Path, left_out: &[PathBuf]) -> io::Result<Listing> {
        let mut listing = Listing { folder: folder.into(), files: Vec::new(), fault: None };
        listing.enter(OsStr::new(""), left_out, &mut Vec::new())?;
        Ok(listing)
    }

    /// `start` is empty, or ends in a slash. `above` has the device and the inode of each folder
    /// on the way here, by which a link that leads in a circle is known.
    fn enter(
        &mut self,
        start: &OsStr,
        left_out: &[PathBuf],
        above: &mut Vec<(u64, u64)>,
    ) -> io::Result<()> {
        let folder = self.folder.join(start);
        let (identity, entries) = match read_folder(&folder) {
            Ok((identity, _)) if above.contains(&identity) => return Ok(()),
            Ok(found) => found,
            Err(error) => {
                self.fault = Some(format!("{}: {error}", folder.display()));
                return Ok(());
            }
        };
        if above.len() == DEEPEST_FOLDER || self.files.len() + entries.len() > MOST_FILES {
            return Err(wrong_call(format!(
                "{} has too much in it; the limits are {MOST_FILES} files and {DEEPEST_FOLDER} levels of folders",
                self.folder.display()
            )));
        }
        above.push(identity);
        for (name, is_folder) in entries {
            let mut path = start.to_os_string();
            path.push(&name);
            if !is_folder {
                self.files.push(path);
            } else if !left_out.contains(&folder.join(&name)) {
                path.push("/");
                self.enter(&path, left_out, above)?;
            }
        }
        above.pop();
        Ok(())
    }
}

type Entry = (OsString, bool);

/// Its identity, and each name with whether that is a folder.
fn read_folder(folder: &Path) -> io::Result<((u64, u64), Vec<Entry>)> {
    let metadata = fs::metadata(folder)?;
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, kind) = (entry.file_name(), entry.file_type()?);
        // It would be taken for the answer to `a.in`.
        let is_compilers_output = name == "a.out" && starts_as_program(&entry.path());
        if !is_clutter(&name) && !is_compilers_output {
            entries.push((name, kind.is_dir() || kind.is_symlink() && entry.path().is_dir()));
        }
    }
    Ok(((metadata.dev(), metadata.ino()), entries))
}

fn starts_as_program(file: &Path) -> bool {
    let mut start = [0; 4];
    file.is_file()
        && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && is_built_program(&start)
}

/// By the first bytes of an executable for Linux or a Mac.
pub fn is_built_program(start: &[u8]) -> bool {
    matches!(
        start,
        [0x7f, b'E', b'L', b'F', ..] | [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..]
    )
}

fn is_clutter(name: &OsStr) -> bool {
    let name = name.as_bytes();
    name.starts_with(b"._")
        || name.ends_with(b":Zone.Identifier")
        || CLUTTER.iter().any(|clutter| clutter.as_bytes().eq_ignore_ascii_case(name))
}
