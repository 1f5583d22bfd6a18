//! The program that the scripts call. jobs.rs lists what it does.

fn main() {
    judge::jobs::main()
}
