//! A package's files. No path, and no link, may lead out of it.

use super::refusal;
use crate::base::document::{yaml, Node};
use crate::base::error::wrong_call;
use crate::base::limits::LARGEST_DOCUMENT_MIB;
use crate::base::text::is_utf16;
use crate::model::case::{Case, Data};
use crate::model::comparison::Source;
use crate::plan::layout::{self, Paired};
use crate::plan::listing::Listing;
use crate::plan::other_files::is_editors_copy;
use std::cell::RefCell;
use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Folder {
    /// With no links in it. Every name here is a path from it.
    pub root: PathBuf,
    /// The files that have been asked for.
    used: RefCell<HashSet<OsString>>,
    /// The beginnings of the paths that the format has another purpose for.
    set_aside: RefCell<Vec<String>>,
    /// Folders that are no part of the data.
    left_out: Vec<PathBuf>,
    /// The folders that are known to lie inside.
    inside: RefCell<HashSet<OsString>>,
}

impl Folder {
    pub fn new(root: &Path, left_out: &[PathBuf]) -> io::Result<Folder> {
        let root = if root.as_os_str().is_empty() { Path::new(".") } else { root };
        Ok(Folder {
            root: root.canonicalize()?,
            used: RefCell::default(),
            set_aside: RefCell::default(),
            left_out: left_out.into(),
            inside: RefCell::default(),
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.root.join(name).exists()
    }

    /// For files and folders that the format has another purpose for. `starts` are the beginnings of
    /// their paths, with spaces between them.
    pub fn set_aside(&self, starts: &str) {
        self.set_aside.borrow_mut().extend(starts.split_whitespace().map(String::from));
    }

    pub fn has_used(&self, path: &Path) -> bool {
        path.strip_prefix(&self.root)
            .map_or(false, |name| self.used.borrow().contains(name.as_os_str()))
    }

    /// The file's whole path, if it is there. It then counts as used.
    pub fn find(&self, name: &str) -> io::Result<Option<PathBuf>> {
        let mut plain = String::new();
        for part in name.split('/') {
            if part == ".." || name.starts_with('/') {
                return Err(leaves(name.as_ref()));
            } else if !part.is_empty() && part != "." {
                plain += if plain.is_empty() { "" } else { "/" };
                plain += part;
            }
        }
        self.find_plain(plain.as_ref())
    }

    /// One look at the disk is enough for most files, which matters among thousands.
    fn find_plain(&self, name: &OsStr) -> io::Result<Option<PathBuf>> {
        let path = self.root.join(name);
        let is_link = match fs::symlink_metadata(&path) {
            Ok(file) => file.is_symlink(),
            Err(_) => return Ok(None),
        };
        let bytes = name.as_bytes();
        let folder = &bytes[..bytes.iter().rposition(|&byte| byte == b'/').unwrap_or(0)];
        if is_link || !self.inside.borrow().contains(OsStr::from_bytes(folder)) {
            match path.canonicalize() {
                Ok(real) if real.starts_with(&self.root) => {}
                Ok(_) => return Err(leaves(name)),
                Err(_) => return Ok(None),
            }
            if !is_link {
                self.inside.borrow_mut().insert(OsStr::from_bytes(folder).into());
            }
        }
        self.used.borrow_mut().insert(name.into());
        Ok(Some(path))
    }

    /// A file of settings. One that is absent is empty.
    pub fn text(&self, name: &str) -> io::Result<String> {
        match self.find(name)? {
            Some(path) => read_text(&path).map_err(|fault| refusal(name, &fault)),
            None => Ok(String::new()),
        }
    }

    pub fn yaml(&self, name: &str) -> io::Result<Node> {
        yaml::parse(&self.text(name)?).map_err(|fault| refusal(name, &fault))
    }

    pub fn program(&self, name: &str) -> io::Result<Option<Source>> {
        Ok(self.find(name)?.map(|path| Source { path, others: Vec::new(), is_from_data: true }))
    }

    /// A case that the settings list. If a file of it is absent, it has a fault.
    pub fn case(&self, name: &str, input: &str, answer: Option<&str>) -> io::Result<Case> {
        let lack = |file: &str| Some(format!("{file} is missing from the package"));
        let mut case = Case::new(name, Data::Text(String::new()), Vec::new());
        if let Some(answer) = answer {
            match self.find(answer)? {
                Some(path) => case.answers.push(Data::File(path)),
                None => case.fault = lack(answer),
            }
        }
        match self.find(input)? {
            Some(path) => case.input = Data::File(path),
            None => case.fault = lack(input),
        }
        Ok(case)
    }

    /// `start` is empty, or a folder's name with a final slash. The paths begin after it.
    pub fn listing(&self, start: &str) -> io::Result<Listing> {
        let folder = self.root.join(start);
        if !folder.is_dir() || self.find(start)?.is_none() {
            return Ok(Listing { folder, files: Vec::new(), fault: None });
        }
        let listing = Listing::of(&folder, &self.left_out)?;
        match &listing.fault {
            Some(fault) => Err(wrong_call(fault.clone())),
            None => Ok(listing),
        }
    }

    /// The files under `start`, as sorted paths from there.
    pub fn names(&self, start: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for file in &self.listing(start)?.files {
            names.push(file.to_string_lossy().into_owned());
        }
        names.sort_by_cached_key(|name| name.as_bytes().to_vec());
        Ok(names)
    }

    /// The cases under `start` that the settings do not list.
    pub fn paired(&self, start: &str) -> io::Result<Vec<Case>> {
        let files = self
            .unused(start)?
            .iter()
            .map(|file| OsStr::from_bytes(&file.as_bytes()[start.len()..]).into())
            .collect();
        let Paired { mut cases, .. } =
            layout::pair(&Listing { folder: self.root.join(start), files, fault: None });
        cases.retain(|case| !is_editors_copy(case));
        let root_length = self.root.join("").as_os_str().len();
        for case in &cases {
            for data in case.answers.iter().chain([&case.input]) {
                if let Data::File(path) = data {
                    self.find_plain(OsStr::from_bytes(
                        &path.as_os_str().as_bytes()[root_length..],
                    ))?;
                }
            }
        }
        Ok(cases)
    }

    /// The files under `start` that nothing has asked for, as paths from the root.
    pub fn unused(&self, start: &str) -> io::Result<Vec<OsString>> {
        let mut unused = Vec::new();
        for file in self.listing(start)?.files {
            let mut name = OsString::from(start);
            name.push(file);
            let is_set_aside = || {
                self.set_aside
                    .borrow()
                    .iter()
                    .any(|start| name.as_bytes().starts_with(start.as_bytes()))
            };
            if !self.used.borrow().contains(&name) && !is_set_aside() {
                unused.push(name);
            }
        }
        Ok(unused)
    }
}

pub fn leaves(name: &OsStr) -> io::Error {
    refusal(&name.to_string_lossy(), "this path or link leads out of the package")
}

/// What is not UTF-8 is mostly a comment or a title in GBK, so it is no fault.
pub fn read_text(path: &Path) -> Result<String, String> {
    let file = fs::metadata(path).map_err(|error| error.to_string())?;
    if !file.is_file() {
        return Err(String::from("it is not a file"));
    } else if file.len() > (LARGEST_DOCUMENT_MIB << 20) as u64 {
        return Err(format!("it is over the limit of {LARGEST_DOCUMENT_MIB} MiB"));
    }
    let bytes = fs::read(path).map_err(|error| error.to_string())?;
    if is_utf16(&bytes) {
        return Err(String::from("it is UTF-16; save it as UTF-8"));
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into())
}
