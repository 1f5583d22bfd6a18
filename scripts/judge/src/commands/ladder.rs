//! The programs that bench.sh and lessons.sh compare.

use crate::exec::build_request::{BuildRequest, Role};
use crate::model::comparison::Source;
use crate::plan::problem::{names_in, Problem};
use crate::plan::request::Request;
use std::path::PathBuf;

/// An empty program, which shows what it costs to start any.
pub fn floor(request: &Request) -> BuildRequest {
    BuildRequest::new(
        Role::Attempt,
        &Source::at(&request.root.join("scripts/lib/floor.rs")),
        &request.scratch,
    )
}

/// An empty program, the textbook solution, the lessons and the submission.
pub fn steps(request: &Request, problem: &Problem) -> Vec<BuildRequest> {
    let folder = &problem.folder;
    let mut files = vec![folder.join("examples/textbook.rs")];
    let lessons =
        names_in(&folder.join("lessons")).into_iter().filter(|name| name.ends_with(".rs"));
    files.extend(lessons.map(|name| folder.join("lessons").join(name)));
    files.push(folder.join("src/main.rs"));
    let build =
        |file: &PathBuf| BuildRequest::new(Role::Attempt, &Source::at(file), &request.scratch);
    [floor(request)].into_iter().chain(files.iter().map(build)).collect()
}
