//! Each layer of the crate imports only from those before it, and from the module that owns the name.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first.
const LAYERS: &[&str] = &[
    "chance",
    "grid",
    "error",
    "parse",
    "json",
    "versioned",
    "game",
    "sea_battle",
    "tic_tac_toe",
    "referee",
    "ai",
    "coach",
    "online",
    "store",
    "table",
    "text",
    "api",
    "web",
];

/// What is wrong with the imports of a file, whose `path` is relative to `src`.
fn faults(path: &Path, source: &str) -> Vec<String> {
    let module = module_path(path);
    let rank = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    let layer = module[0].as_str();
    if rank(layer).is_none() {
        return vec![format!("{layer} has no place among the layers")];
    }
    let fault = |name: String| match rank(&name) {
        None => Some(format!("{name} comes through the crate root")),
        used if used > rank(layer) => Some(format!("{layer} may not use {name}")),
        _ => None,
    };
    names_from_root(source, module.len()).into_iter().filter_map(fault).collect()
}

fn module_path(path: &Path) -> Vec<String> {
    let path = path.with_extension("");
    path.iter().map(|part| part.to_string_lossy().into_owned()).filter(|part| part != "mod").collect()
}

/// The first name of each path that starts at the crate root: after `crate::`, or after as many `super::` as
/// the file is deep.
fn names_from_root(source: &str, depth: usize) -> Vec<String> {
    let code: Vec<&str> = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n");
    // Inline tests close a file, and lie one module deeper.
    let (outer, tests) = code.split_once("mod tests {").unwrap_or((&code, ""));
    let mut names = Vec::new();
    for (code, depth) in [(outer, depth), (tests, depth + 1)] {
        for root in ["crate::", &"super::".repeat(depth)] {
            names.extend(code.split(root).skip(1).flat_map(first_names));
        }
    }
    names
}

/// The name that a path starts with, or that of each path in a `{…}` group.
fn first_names(path: &str) -> Vec<String> {
    let name = |path: &str| {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || "_*".contains(c)).collect()
    };
    let Some(group) = path.strip_prefix('{') else { return vec![name(path)] };
    let mut names: Vec<String> = vec![name(group)];
    let mut nesting = 0;
    for (at, sign) in group.char_indices() {
        match sign {
            '{' => nesting += 1,
            '}' if nesting == 0 => break,
            '}' => nesting -= 1,
            ',' if nesting == 0 => names.push(name(&group[at + 1..])),
            _ => {}
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

#[test]
fn every_import_points_to_a_lower_layer() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in rust_files(&src) {
        let path = file.strip_prefix(&src).unwrap();
        if path != Path::new("lib.rs") && path != Path::new("main.rs") {
            let faults = faults(path, &fs::read_to_string(&file).unwrap());
            found.extend(faults.iter().map(|fault| format!("src/{}: {fault}", path.display())));
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (path, source, expected) in [
        ("error.rs", "use crate::sea_battle::Ship;", "error may not use sea_battle"),
        ("game.rs", "use crate::{\n grid::{Cell, Cells},\n referee::Board,\n};", "game may not use referee"),
        ("game.rs", "use super::referee::Board;", "game may not use referee"),
        ("online/mod.rs", "fn save() { crate::store::save() }", "online may not use store"),
        ("text/sea.rs", "use super::super::web::dom;", "text may not use web"),
        ("ai/odds.rs", "use crate::Cell;", "Cell comes through the crate root"),
        ("ai/odds.rs", "use crate::*;", "* comes through the crate root"),
        ("extra.rs", "", "extra has no place among the layers"),
    ] {
        assert_eq!(faults(Path::new(path), source), [expected]);
    }
}
