//! Disturbs a problem's files as people do. A wrong attempt never passes while what condemns it is
//! still there, and a right one is never blamed.

use crate::folder::{taking_mib, Folder};
use judge::base::random::Random;
use judge::base::text::{split_ending, split_path};

const SEEDS: usize = 120;
/// For each arm of `kind`, what a wrong attempt can fail by there.
const KINDS: &[&[Fault]] = &[&[Fault::Case], ANY, ANY, ANY, ANY, ANY, ANY, &[Fault::Case]];
const ANY: &[Fault] = &[Fault::Case, Fault::Limit, Fault::Checker];

/// What the wrong attempt fails by.
#[derive(Clone, Copy, PartialEq, Debug)]
enum Fault {
    Case,
    Limit,
    Checker,
}

#[derive(Clone, Debug)]
struct File {
    path: String,
    text: String,
    /// The wrong attempt fails by it.
    condemns: bool,
}

struct Problem {
    fault: Fault,
    files: Vec<File>,
    /// The folder that `--cases` names, with a final slash.
    named: String,
}

/// A right output is the input twice. The answer files have it once.
const TESTLIB_CHECKER: &str = "#!/bin/sh\n# registerTestlibCmd\nread n <\"$1\"\n\
    [ \"$(cat \"$2\")\" = \"$n $n\" ] && echo ok fine >&2 && exit 0\necho wrong answer here >&2; exit 1";
const KATTIS_CHECKER: &str =
    "#!/bin/sh\n# argv[2]\nread n <\"$1\"\n[ \"$(cat)\" = \"$n $n\" ] && exit 42; exit 43";

/// Its input's and its answer's path, with `#` for the number, its settings, and its checker.
fn kind(
    number: usize,
    fault: Fault,
) -> ([&'static str; 2], Option<(&'static str, String)>, &'static str) {
    let checked =
        |yes: &str, no: &str| String::from(if fault == Fault::Checker { yes } else { no });
    let settings = |file, text| Some((file, text));
    match number {
        0 => (["subtask#/#.in", "subtask#/#.out"], None, ""),
        1 => (["subtask#/#.in", "subtask#/#.out"], settings("config.yaml", checked("checker_type: testlib\nchecker: chk.cc", "memory: 16m")), "chk.cc"),
        2 => (["#.in", "#.out"], settings("config.yml", "1.in:\n  memoryLimit: 16384".into()), "checker.cpp"),
        3 => (["data/secret/group#/#.in", "data/secret/group#/#.ans"], settings("problem.yaml", checked("validation: custom", "limits:\n  memory: 16")), "output_validators/v.c"),
        4 => (["data/secret/#.in", "data/secret/#.ans"], settings("problem.yaml", "problem_format_version: 2025-09\nlimits:\n  memory: 16".into()), "output_validator/v.c"),
        5 => (["input#.txt", "output#.txt"], settings("problem.conf", format!("use_builtin_judger on\nn_tests 3\nmemory_limit 16\n{}", checked("", "use_builtin_checker wcmp"))), "chk.cpp"),
        6 => {
            let xml = format!(
                "<problem><judging><testset name='tests'><time-limit>9000</time-limit>\n<memory-limit>16777216</memory-limit>
                <test-count>3</test-count><input-path-pattern>tests/%02d</input-path-pattern>
                <answer-path-pattern>tests/%02d.a</answer-path-pattern></testset></judging><assets>{}</assets></problem>",
                checked("<checker><source path='check.cpp'/></checker>", "<checker name='std::wcmp.cpp'/>")
            );
            (["tests/0#", "tests/0#.a"], settings("problem.xml", xml), "check.cpp")
        }
        _ => (["a/in/#.txt", "a/out/#.txt"], settings("a.yml", "type: Batch\nmatch: Lines\nextend: [{type: Text, path: a, in: /in/*.txt, out: /out/*.txt}]".into()), ""),
    }
}

impl Problem {
    fn new(number: usize, random: &mut Random) -> Problem {
        let fault = random.pick(KINDS[number]);
        let (halves, settings, checker) = kind(number, fault);
        let mut files = Vec::new();
        let mut add = |path: &str, text: &str, condemns| {
            files.push(File { path: format!("p/{path}"), text: text.into(), condemns })
        };
        for (half, case) in halves.iter().flat_map(|half| ["1", "2", "3"].map(|case| (half, case)))
        {
            // Luogu's limit is the first case's own.
            let condemns =
                fault == Fault::Case && case == "3" || fault == Fault::Limit && case == "1";
            add(&half.replace('#', case), &format!("{case}\n"), condemns);
        }
        if let Some((path, text)) = settings {
            add(path, &text, fault != Fault::Case);
        }
        if fault == Fault::Checker {
            add(
                checker,
                if checker.ends_with("v.c") { KATTIS_CHECKER } else { TESTLIB_CHECKER },
                true,
            );
        }
        Problem { fault, files, named: String::from("p/") }
    }

    fn disturb(&mut self, random: &mut Random) {
        let condemning: Vec<usize> =
            (0..self.files.len()).filter(|&place| self.files[place].condemns).collect();
        let place = if random.percent(70) && !condemning.is_empty() {
            random.pick(&condemning)
        } else {
            random.below(self.files.len())
        };
        let path = self.files[place].path.clone();
        let ((folder, name), stem) = (split_path(&path), split_ending(&path).0);
        let above = split_path(folder.trim_end_matches('/')).0;
        let is_case = |file: &File| file.text.len() == 2;
        let new_path = match random.below(10) {
            0 => format!("{folder}{}{name}", random.pick(&["my_", "new", "x"])),
            1 => format!("{stem}{}", random.pick(&["", ".dat", ".old"])),
            2 => format!("{folder}{}", name.to_uppercase()),
            3 => format!("{path}.txt"),
            4 => format!("{folder}more/{name}"),
            5 if !above.is_empty() => format!("{above}{name}"),
            6 => {
                self.files
                    .iter_mut()
                    .for_each(|file| file.path = file.path.replacen("p/", "p/wrapper/", 1));
                return;
            }
            7 => {
                // The file alone, or all of its folder.
                let start = if above.is_empty() || random.percent(50) { &path } else { folder };
                let (zipped, rest): (Vec<File>, Vec<File>) =
                    self.files.drain(..).partition(|file| file.path.starts_with(start));
                self.files = rest;
                let (path, condemns) = (
                    format!("{}.zip", start.trim_end_matches('/')),
                    zipped.iter().any(|file| file.condemns),
                );
                return self.files.push(File { path, text: zip_directory(&zipped), condemns });
            }
            8 if is_case(&self.files[place])
                && self.files.iter().filter(|file| is_case(file)).count() == 6 =>
            {
                self.files.remove(place);
                return;
            }
            _ => return,
        };
        if self
            .files
            .iter()
            .all(|file| file.path != new_path && !file.path.starts_with(&format!("{new_path}/")))
        {
            self.files[place].path = new_path;
        }
    }

    /// The folder of some case.
    fn name_a_subfolder(&mut self, random: &mut Random) {
        let cases: Vec<&File> = self.files.iter().filter(|file| file.text.len() == 2).collect();
        if !cases.is_empty() {
            self.named = split_path(&random.pick(&cases).path).0.into();
        }
    }

    /// A case counts in the named folder, and the rules count there or above it.
    fn is_still_condemned(&self) -> bool {
        let is_there = |file: &File| {
            let is_rule =
                self.fault != Fault::Case && file.text.len() > 2 && !file.path.ends_with(".zip");
            let folder = split_path(&file.path)
                .0
                .trim_end_matches("output_validator/")
                .trim_end_matches("output_validators/");
            file.path.starts_with(&self.named) || is_rule && self.named.starts_with(folder)
        };
        self.files.iter().filter(|file| file.condemns).all(is_there)
    }
}

/// The part of a zip that names its files. All of its bytes are ASCII, or NUL.
fn zip_directory(files: &[File]) -> String {
    let number = |number: usize| {
        format!("{}{}", char::from(number as u8 & 127), char::from((number >> 8) as u8))
    };
    let mut directory = String::new();
    for File { path, .. } in files {
        // Each entry has 256 bytes, with its comment.
        let room = 256 - 46 - path.len();
        let (extra, comment) = (room / 2, room - room / 2);
        let lengths = [path.len(), extra, comment].map(number).concat();
        directory += &format!(
            "PK\x01\x02{}{lengths}{}{path}{}",
            "\0".repeat(24),
            "\0".repeat(12),
            "\0".repeat(room)
        );
    }
    format!(
        "{directory}PK\x05\x06{}{}{}{}",
        "\0".repeat(6),
        number(files.len()),
        number(directory.len()),
        "\0".repeat(8)
    )
}

fn try_seed(seed: usize) {
    let mut random = Random::new(seed as u64);
    let mut problem = Problem::new(seed % KINDS.len(), &mut random);
    let is_disturbed = seed >= 2 * KINDS.len();
    if is_disturbed {
        for _ in 0..random.between(1, 2) {
            problem.disturb(&mut random);
        }
        if random.percent(25) {
            problem.name_a_subfolder(&mut random);
        }
    }
    let folder = Folder::new();
    for file in &problem.files {
        folder.file(&file.path, &file.text);
    }
    let (right, wrong) = match problem.fault {
        Fault::Case => ("cat", String::from("sed s/3/0/")),
        Fault::Limit => ("cat", format!("read n; [ $n != 1 ] || {}; echo $n", taking_mib(24))),
        Fault::Checker => ("read n; echo $n $n", String::from("cat")),
    };
    let words = format!("--cases {} --trust --time-factor 9", problem.named);
    let (right, wrong) = (folder.check(right, &words), folder.check(&wrong, &words));
    let paths: Vec<&String> = problem.files.iter().map(|file| &file.path).collect();
    let what = format!(
        "seed {seed}: {:?} in {} of {paths:?}\n{right:?}\n{wrong:?}",
        problem.fault, problem.named
    );
    if problem.is_still_condemned() {
        assert!(!wrong.has_passed(), "the wrong attempt passes; {what}");
        assert!(
            !["WA", "TLE", "MLE"].iter().any(|verdict| right.verdicts.contains(verdict)),
            "the right attempt is blamed; {what}"
        );
    }
    assert!(is_disturbed || right.has_passed(), "the right attempt fails; {what}");
}

#[test]
fn no_disturbance_makes_a_wrong_attempt_pass_or_a_right_one_wrong() {
    (0..SEEDS).for_each(try_seed);
}
