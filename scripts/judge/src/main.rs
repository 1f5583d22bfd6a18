//! The program that the scripts call. commands/dispatch.rs lists what it does.

fn main() {
    judge::commands::dispatch::main()
}
