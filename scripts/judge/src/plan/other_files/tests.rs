use super::*;

#[track_caller]
fn hold(wanted: Account, paths: &str, start: &str) {
    for path in paths.split_whitespace() {
        assert_eq!(account_for(path, start.as_bytes()), wanted, "{path}");
    }
}

#[test]
fn what_is_harmless_is_listed() {
    hold(
        Ok(Harmless::Statement),
        "README readme.txt a/Problem.PDF 题面.txt 1.desc checker.md",
        "Time: 1 s",
    );
    hold(Ok(Harmless::Picture), "1.png", "");
    hold(
        Ok(Harmless::Source),
        "std.cpp a/p1001.py validator.cpp testlib.h check.bat",
        "int main(int argc, char **argv)",
    );
    hold(Ok(Harmless::Source), "gen.cpp make_data.py", "atoi(argv[2])");
    hold(Ok(Harmless::Source), "mk.cpp", "srand(atoi(argv[1]))");
    hold(Ok(Harmless::Source), "std.cpp", "if (argc > 1) freopen(argv[1], mode, stdin);");
    hold(Ok(Harmless::Source), "duipai", "#!/bin/sh");
    hold(Ok(Harmless::BuiltProgram), "a.out sum 1", "\x7fELF");
    hold(Ok(Harmless::BuiltProgram), "std.exe Main.class", "");
    hold(Ok(Harmless::Litter), ".vscode/tasks.json a/.idea/1.in target/a.zip a.dSYM/b .gitignore 1.in~ 3.in.bak Makefile Cargo.toml", "");
}

#[test]
fn anything_else_is_suspect() {
    hold(
        Err(Suspect::Settings),
        "config.yaml.txt task.yaml CONFIG.YML ../a.json .timelimit.txt",
        "",
    );
    hold(Err(Suspect::Settings), "limits.txt info 1.cnf", "name = a\nTime_Limit = 1");
    hold(
        Err(Suspect::Checker),
        "perm_checker.cpp SPJ.cc chk.cpp.txt interactor.py spj.exe sum_e.exe jury.py 交互器.cpp Output_Validators/v/v.c",
        "",
    );
    hold(Err(Suspect::Checker), "checker", "\x7fELF");
    for source in [
        "registerTestlibCmd(argc, argv);",
        "open(sys.argv[3])",
        "_, given, out, answer = sys.argv",
        "secret = read(sys.argv[1])",
        "FILE *o = fopen(v[2], \"r\");",
    ] {
        hold(Err(Suspect::Checker), "x.cpp", source);
    }
    hold(Err(Suspect::Archive), "more.zip a.RAR a.tar.gz", "");
    hold(Err(Suspect::HalfACase), "3.out a.out 3.inn out/d.txt solution1.txt first.dat", "7");
    hold(Err(Suspect::Unknown), "first.res tags a1/b.txt", "7");
}

#[test]
fn only_what_may_state_a_rule_makes_it_unknown_and_only_what_holds_no_case_may_be_ignored() {
    let marked = |has: fn(Suspect) -> bool| -> String {
        Suspect::ALL.into_iter().map(|suspect| if has(suspect) { '+' } else { '-' }).collect()
    };
    assert_eq!(marked(|suspect| suspect.may_state().time), "++----+--");
    assert_eq!(marked(|suspect| suspect.may_state().memory), "++----+--");
    assert_eq!(marked(|suspect| suspect.may_state().comparison), "+++---+--");
    assert_eq!(marked(Suspect::may_be_ignored), "+++-----+");
}
