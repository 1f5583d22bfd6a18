//! What is to be built, and what came of it. The shell does the building, in lib/build.sh.
//!
//! Each program has a folder of its own. `Order::place` puts a copy of the source and the file `order`
//! there. The shell leaves the result and the compiler's messages in `out/`, and a code in `status`.

mod failure;
mod program;

use crate::error::wrong_call;
use crate::fields::Fields;
use crate::language::{self, Language};
use crate::limits::LARGEST_SOURCE_BYTES;
use crate::plan::terms::Source;
use crate::text::is_utf16;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub use failure::{Failure, Status};
pub use program::Program;

/// For a helper, and for an attempt whose judge names none.
pub const USUAL_CPP_STANDARDS: [&str; 3] = ["17", "20", "23"];
/// Under WSL every file on a Windows drive has the executable bit, and sh would try to run these.
/// The last ones are in no language at all, but a class hands them in too.
const OTHER_ENDINGS: &str =
    "class jar kt scala cs vb bas go pas pp dpr swift hs ml d nim zig js ts rb \
    pl php lua r jl ipynb sb3 h hpp txt md doc docx pdf png jpg zip rar 7z bak in ans";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Role {
    /// It is built from a copy, so that it can lean on no other file.
    Attempt,
    /// Such as a checker. It is built where it lies, with what is beside it.
    Helper,
    /// A helper in Rust that uses scripts/toolkit.
    Tool,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Order {
    pub role: Role,
    pub source: Source,
    /// What it is called with.
    pub arguments: Vec<String>,
    pub debug: bool,
    /// It is built and run with `ONLINE_JUDGE` defined.
    pub online_judge: bool,
    /// To be tried, the judge's default first.
    pub cpp_standards: Vec<String>,
    /// Those that the judge lacks.
    pub missing_headers: Vec<String>,
    /// The folder of the build, or the one that it lies in if `is_named` is not set.
    folder: PathBuf,
    is_named: bool,
}

impl Order {
    /// Its folder, in `scratch`, follows from what is ordered. So each job finds the same build.
    pub fn new(role: Role, source: &Source, scratch: &Path) -> Order {
        Order {
            role,
            source: source.clone(),
            arguments: Vec::new(),
            debug: false,
            online_judge: true,
            cpp_standards: USUAL_CPP_STANDARDS.map(String::from).into(),
            missing_headers: Vec::new(),
            folder: scratch.into(),
            is_named: false,
        }
    }

    /// For a script that builds a file by itself, in a folder of its choice.
    pub fn in_folder(role: Role, file: &Path, work: &Path) -> Order {
        Order { is_named: true, ..Order::new(role, &Source::at(file), work) }
    }

    pub fn work(&self) -> PathBuf {
        if self.is_named {
            return self.folder.clone();
        }
        let Order { role, source, debug, online_judge, cpp_standards, missing_headers, .. } = self;
        let text =
            format!("{role:?}{source:?}{debug}{online_judge}{cpp_standards:?}{missing_headers:?}");
        // FNV-1a, which unlike std's hash is the same under every compiler.
        let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        self.folder.join(format!("build-{hash:x}"))
    }

    pub fn language(&self) -> Option<&'static Language> {
        language::of(&self.source.path)
    }

    /// Makes the folder, unless an equal order has. An executable needs none, and a file that can
    /// be neither built nor run is reported by `fetch`.
    pub fn place(&self) -> io::Result<()> {
        let work = self.work();
        let language = match self.language() {
            Some(language) if self.source.fault().is_none() && !work.exists() => language,
            _ => return Ok(()),
        };
        let path = self.source.absolute()?;
        let mut name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // A compiler would take such a name for an option.
        if name.starts_with(['-', '@']) {
            name.insert(0, '_');
        }
        let (copy, text) = (language.copy)(name, fs::read(&path)?);
        fs::create_dir_all(work.join("out"))?;
        fs::write(work.join(&copy), text)?;
        fs::write(work.join("copy"), &copy)?;
        for header in &self.missing_headers {
            let stand_in = work.join("missing").join(header);
            fs::create_dir_all(stand_in.parent().unwrap_or(&work))?;
            fs::write(stand_in, format!("#error \"this judge has no <{header}>\"\n"))?;
        }

        // rustc takes no path that is not UTF-8, so such a helper is built from its copy too.
        let is_built_in_place = self.role != Role::Attempt && path.to_str().is_some();
        let mut fields = Fields::default();
        fields.add("role", format!("{:?}", self.role).to_lowercase());
        fields.add("language", language.name);
        fields.add("source", &path);
        fields.add("copy", &copy);
        fields.add("main", if is_built_in_place { &path } else { Path::new(&copy) });
        for other in &self.source.others {
            fields.add("other", Source::at(other).absolute()?);
        }
        fields.flag("debug", self.debug);
        fields.flag("online-judge", self.online_judge);
        fields.add("standards", self.cpp_standards.join(" "));
        fs::write(work.join("order"), fields.0)
    }

    /// The program, once the shell has had its turn.
    pub fn fetch(&self) -> Result<Program, Failure> {
        match Status::of(self) {
            Status::Built => Ok(Program::of(self)),
            status => Err(Failure::of(self, status)),
        }
    }

    /// For a program without which the command cannot go on.
    pub fn built(&self) -> io::Result<Program> {
        self.fetch().map_err(Failure::into_error)
    }

    /// What the build has left in this file of `out/`.
    fn left(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.work().join("out").join(name)).unwrap_or_default())
            .into()
    }

    /// Those of the build, such as which C++ standard it needs.
    pub fn notes(&self) -> Vec<String> {
        self.left("notes").lines().map(String::from).collect()
    }
}

impl Source {
    pub fn at(path: &Path) -> Source {
        Source { path: path.into(), ..Source::default() }
    }

    /// A file that an option names. It must be a program.
    pub fn of_option(option: &str, path: &Path) -> io::Result<Source> {
        let source = Source::at(path);
        match source.fault() {
            Some(fault) => Err(wrong_call(format!("--{option}: '{}' {fault}", path.display()))),
            None => Ok(source),
        }
    }

    fn absolute(&self) -> io::Result<PathBuf> {
        Ok(if self.path.is_absolute() {
            self.path.clone()
        } else {
            std::env::current_dir()?.join(&self.path)
        })
    }

    /// Why it can be neither built nor run, if that is so.
    pub fn fault(&self) -> Option<String> {
        let mut start = [0; 2];
        let metadata = match fs::metadata(&self.path) {
            Ok(metadata) if metadata.is_dir() => {
                return Some(String::from("is a folder, not a readable file"))
            }
            Ok(metadata)
                if metadata.is_file()
                    && File::open(&self.path)
                        .and_then(|mut file| file.read(&mut start))
                        .is_ok() =>
            {
                metadata
            }
            _ => return Some(String::from("is not a readable file")),
        };
        let is_executable = metadata.permissions().mode() & 0o111 != 0;
        let ending = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_in_another_language = OTHER_ENDINGS.split(' ').any(|other| other == ending)
            && !(is_executable && start == *b"#!");
        let endings = language::usual_endings;
        match language::of(&self.path) {
            Some(_) if is_utf16(&start) => Some(String::from("is UTF-16; save it as UTF-8")),
            Some(_) if metadata.len() > LARGEST_SOURCE_BYTES => {
                Some(format!("is over {} MiB", LARGEST_SOURCE_BYTES >> 20))
            }
            Some(_) => None,
            None if is_in_another_language => Some(format!(
                "is not {}: its language is not supported, except through a wrapper script",
                endings()
            )),
            None if !is_executable => Some(format!("is not {}, and is not executable", endings())),
            None => None,
        }
    }
}
