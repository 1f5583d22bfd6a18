//! What is particular to Java: a file must bear its public class's name, and a class is started.

use crate::base::limits::Limits;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The JVM takes no larger stack.
const MOST_STACK_MIB: u64 = 1024;

/// javac takes no byte-order mark, and no comment in another encoding.
pub fn copy(_: String, text: Vec<u8>) -> (String, Vec<u8>) {
    let text = String::from_utf8_lossy(&text);
    let text = text.trim_start_matches('\u{feff}');
    let words = words_of(text);
    let classes = top_classes(&words);
    let name = classes.iter().find(|class| class.is_public).map_or("Main", |class| class.name);
    (format!("{name}.java"), text.into())
}

pub fn start(out: &Path, copy: &str, is_helper: bool, limits: Limits) -> Command {
    let text = fs::read_to_string(out.join(copy)).unwrap_or_default();
    let mut command = Command::new("java");
    // One collector thread keeps the CPU time down, and a small young generation leaves room for
    // one array that nearly fills the heap.
    command.args(["-XX:+UseSerialGC", "-XX:NewRatio=8", "-XX:-UsePerfData"]);
    // From JDK 19 on, the standard streams have an encoding of their own.
    command.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]);
    command.arg(format!("-Xmx{}m", limits.memory_mib));
    command.arg(format!("-Xss{}m", limits.memory_mib.min(MOST_STACK_MIB)));
    // A validator may object by `assert`. Judges leave that off for an attempt.
    command.args(is_helper.then_some("-enableassertions"));
    command.arg("-cp").arg(out.join("classes")).arg(main_class(&text));
    command
}

/// The class with a `main`, and of several the public one, with its package.
fn main_class(text: &str) -> String {
    let words = words_of(text);
    let classes = top_classes(&words);
    let best = classes
        .iter()
        .rev()
        .max_by_key(|class| (class.has_main, class.is_public, class.name == "Main"));
    let name = best.map_or("Main", |class| class.name);
    match words.split_first() {
        Some((&"package", rest)) => {
            let package: String = rest.iter().copied().take_while(|&word| word != ";").collect();
            format!("{package}.{name}")
        }
        _ => name.into(),
    }
}

struct Class<'a> {
    name: &'a str,
    is_public: bool,
    has_main: bool,
}

fn top_classes<'a>(words: &[&'a str]) -> Vec<Class<'a>> {
    let mut classes: Vec<Class> = Vec::new();
    let (mut depth, mut is_public) = (0, false);
    for pair in words.windows(2) {
        match (depth, pair[0], pair[1], classes.last_mut()) {
            (_, "{", ..) => depth += 1,
            (_, "}", ..) => depth -= 1,
            (0, "public", ..) => is_public = true,
            (0, "class" | "interface" | "enum" | "record", name, _) => {
                classes.push(Class {
                    name,
                    is_public: std::mem::take(&mut is_public),
                    has_main: false,
                });
            }
            (1, "void", "main", Some(class)) => class.has_main = true,
            _ => {}
        }
    }
    classes
}

/// The names and the signs of a source, without its comments and its quoted text.
fn words_of(mut text: &str) -> Vec<&str> {
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_' || symbol == '$';
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((start, end)) = pairs.into_iter().find(|(start, _)| text.starts_with(start)) {
            text = after(&text[start.len()..], end, first != '/');
            continue;
        }
        let length = match is_in_name(first) {
            true => text.find(|symbol| !is_in_name(symbol)).unwrap_or(text.len()),
            false => first.len_utf8(),
        };
        words.extend((!first.is_whitespace()).then_some(&text[..length]));
        text = &text[length..];
    }
    words
}

/// What follows the first `end`.
fn after<'a>(text: &'a str, end: &str, has_escapes: bool) -> &'a str {
    let mut symbols = text.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        if let Some(rest) = text[at..].strip_prefix(end) {
            return rest;
        } else if symbol == '\\' && has_escapes {
            symbols.next();
        }
    }
    ""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_and_the_class_are_found_by_the_source() {
        let main = "public static void main(String[] a) { }";
        for (source, file, class) in [
            (format!("public final class Sum {{ {main} }}"), "Sum.java", "Sum"),
            (format!("class Pair {{ public class In {{}} }} class A {{ {main} }}"), "Main.java", "A"),
            (format!("// public class X\npackage a.b; public class P {{ char c = '{{'; }} class Q {{ {main} }}"), "P.java", "a.b.Q"),
            (format!("\u{feff}class T {{ String s = \"\\\"}}\"; {main} }} /* }} */ public class U {{ {main} }}"), "U.java", "U"),
        ] {
            let (name, text) = copy(String::new(), source.into());
            assert_eq!((&name[..], &main_class(std::str::from_utf8(&text).unwrap())[..]), (file, class));
        }
    }
}
