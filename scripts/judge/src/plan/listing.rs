//! Lists the files in a folder of cases, through links too.

use crate::error::wrong_call;
use crate::limits::{DEEPEST_FOLDER, MOST_FILES};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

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
    /// It does not enter the subfolders named in `left_out`.
    pub fn of(folder: &Path, left_out: &[String]) -> io::Result<Listing> {
        let mut listing = Listing { folder: folder.into(), files: Vec::new(), fault: None };
        listing.enter(OsStr::new(""), left_out, &mut Vec::new())?;
        Ok(listing)
    }

    /// `start` is empty, or ends in a slash. `above` has the device and the inode of each folder
    /// on the way here, by which a link that leads in a circle is known.
    fn enter(
        &mut self,
        start: &OsStr,
        left_out: &[String],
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
            } else if !left_out.iter().any(|other| path == other.as_str()) {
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
        if !is_clutter(&name) {
            entries.push((name, kind.is_dir() || kind.is_symlink() && entry.path().is_dir()));
        }
    }
    Ok(((metadata.dev(), metadata.ino()), entries))
}

pub fn is_clutter(name: &OsStr) -> bool {
    let name = name.as_bytes();
    name.starts_with(b"._")
        || name.ends_with(b":Zone.Identifier")
        || CLUTTER.iter().any(|clutter| clutter.as_bytes().eq_ignore_ascii_case(name))
}
