//! Each layer imports only those below it, and no files import each other in a circle.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// From the bottom.
const LAYERS: [&str; 6] = ["base", "model", "exec", "ruling", "plan", "commands"];

/// Each file's module, such as `plan::data`, and its code without comments and tests.
fn add_modules(folder: &Path, start: &str, modules: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() && name != "bin" && name != "tests" {
            add_modules(&path, &format!("{start}{name}::"), modules);
        } else if path.is_file() && !["lib", "main", "tests"].contains(&name) {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            modules.insert(
                format!("{start}{name}"),
                code.filter(|line| !line.trim().starts_with("//")).collect(),
            );
        }
    }
}

/// The paths in some code. `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let (mut paths, mut starts, mut path) = (Vec::new(), vec![String::new()], String::new());
    for symbol in code.chars() {
        if symbol.is_alphanumeric() || "_:".contains(symbol) {
            path.push(symbol);
            continue;
        }
        let whole = format!("{}{path}", starts.last().unwrap());
        if symbol == '{' && path.ends_with("::") {
            starts.push(whole);
        } else if !path.is_empty() && whole.contains("::") {
            paths.push(whole);
        }
        if symbol == '}' && starts.len() > 1 {
            starts.pop();
        }
        path.clear();
    }
    paths
}

fn imports() -> BTreeMap<String, Vec<String>> {
    let mut modules = BTreeMap::new();
    add_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut modules);
    let file_of = |module: &str, path: &str| {
        let mut parts: Vec<&str> = module.split("::").collect();
        for part in path.split("::") {
            match part {
                "crate" => parts.clear(),
                "super" => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        let is_own = !path.starts_with("crate::") && !path.starts_with("super::");
        let file = (1..=parts.len())
            .rev()
            .map(|length| parts[..length].join("::"))
            .find(|name| modules.contains_key(name))?;
        (file != module && (!is_own || file.len() > module.len())).then_some(file)
    };
    let of = |(module, code): (&String, &String)| {
        (module.clone(), paths(code).iter().filter_map(|path| file_of(module, path)).collect())
    };
    modules.iter().map(of).collect()
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let layer = |module: &str| {
        LAYERS.iter().position(|layer| module.split("::").next() == Some(layer)).expect(module)
    };
    let imports = imports();
    assert!(imports["plan"].contains(&String::from("ruling::judge")), "the imports are not found");
    for (module, others) in &imports {
        for other in others {
            assert!(layer(other) <= layer(module), "{module} imports {other}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    // What is in no circle can be taken away, from one end or from the other.
    let mut left = imports();
    loop {
        let is_imported = |module: &String| left.values().any(|others| others.contains(module));
        let is_at_an_end = |module: &&String| {
            !is_imported(module) || left[*module].iter().all(|other| !left.contains_key(other))
        };
        match left.keys().find(is_at_an_end).cloned() {
            Some(module) => left.remove(&module),
            None => break,
        };
    }
    assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
}
