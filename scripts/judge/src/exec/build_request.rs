//! What is to be built. The shell does the building, in lib/build.sh.
//!
//! Each program has a folder of its own. `place` puts a copy of the source and the file `request`
//! there. The shell leaves the result and the compiler's messages in `out/`, and a code in `status`.

use super::language::{self, Language};
use crate::base::fields::Fields;
use crate::base::text::checksum;
use crate::model::comparison::Source;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// For a helper, and for an attempt whose judge names none.
pub const USUAL_CPP_STANDARDS: [&str; 3] = ["17", "20", "23"];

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
pub struct BuildRequest {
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
    /// Empty if the judge names none.
    pub rust_edition: String,
    scratch: PathBuf,
}

impl BuildRequest {
    /// Its folder, in `scratch`, follows from what is asked for. So each step finds the same build.
    pub fn new(role: Role, source: &Source, scratch: &Path) -> BuildRequest {
        BuildRequest {
            role,
            source: source.clone(),
            arguments: Vec::new(),
            debug: false,
            online_judge: true,
            cpp_standards: USUAL_CPP_STANDARDS.map(String::from).into(),
            missing_headers: Vec::new(),
            rust_edition: String::new(),
            scratch: scratch.into(),
        }
    }

    pub fn work(&self) -> PathBuf {
        let BuildRequest { role, source, debug, online_judge, .. } = self;
        let compilers = (&self.cpp_standards, &self.missing_headers, &self.rust_edition);
        let text = format!("{role:?}{source:?}{debug}{online_judge}{compilers:?}");
        self.scratch.join(format!("build-{:x}", checksum(text.as_bytes())))
    }

    pub fn language(&self) -> Option<&'static Language> {
        language::of(&self.source.path)
    }

    /// Makes the folder, unless an equal request has. An executable needs none, and a file that can
    /// be neither built nor run is reported by `built`.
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
        fields.add("source", self.as_seen_from_work(&path));
        fields.add("copy", &copy);
        fields.add(
            "main",
            if is_built_in_place { self.as_seen_from_work(&path) } else { copy.into() },
        );
        for other in &self.source.others {
            fields.add("other", self.as_seen_from_work(&Source::at(other).absolute()?));
        }
        fields.flag("debug", self.debug);
        fields.flag("online-judge", self.online_judge);
        fields.add("standards", self.cpp_standards.join(" "));
        fields.add("edition", &self.rust_edition);
        fs::write(work.join("request"), fields.0)
    }

    /// A zip is unpacked into each call's own scratch folder. From the build's folder, a program
    /// in it has the same path in every call, and so its build is found again.
    fn as_seen_from_work(&self, path: &Path) -> PathBuf {
        let scratch = self.scratch.canonicalize().unwrap_or_else(|_| self.scratch.clone());
        match path.strip_prefix(scratch) {
            Ok(inside) => Path::new("..").join(inside),
            Err(_) => path.into(),
        }
    }

    /// What the build has left in this file of `out/`.
    pub fn left(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.work().join("out").join(name)).unwrap_or_default())
            .into()
    }

    /// Those of the build, such as which C++ standard it needs.
    pub fn notes(&self) -> Vec<String> {
        self.left("notes").lines().map(String::from).collect()
    }
}
