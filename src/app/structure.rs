//! A test of the source itself: imports run one way, between folders and between the files of one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The application's folders. Each may import only from those before it, and from the engine.
const LAYERS: [&str; 10] =
    ["cancel", "session", "trainer", "coach", "settings", "store", "text", "ui", "terminal", "cli"];

/// A module's path, such as `["ui", "screens", "menu"]`.
type Module = Vec<String>;

/// Every file but the tests, with its module.
pub fn source_files() -> Vec<(Module, String)> {
    let mut files = Vec::new();
    collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"), &[], &mut files);
    files
}

fn collect(folder: &Path, parent: &[String], files: &mut Vec<(Module, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        if name != "mod" {
            module.push(name.to_owned());
        }
        if name.ends_with("tests") || name == "structure" {
            continue;
        } else if path.is_dir() {
            collect(&path, &module, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            files.push((module, text.split("#[cfg(test)]").next().unwrap().to_owned()));
        }
    }
}

/// The paths in a `use`, with one level of braces spread out.
fn paths(import: &str) -> Vec<String> {
    match import.split_once('{') {
        Some((prefix, list)) => {
            list.split(',').map(|item| prefix.to_owned() + item.trim()).collect()
        }
        None => vec![import.to_owned()],
    }
}

/// The file that a path from a module leads into, if it is one of ours.
fn resolve(from: &Module, path: &str, modules: &BTreeSet<&Module>) -> Option<Module> {
    let mut target = from.clone();
    for part in path.split("::").map(|part| part.trim_matches(['}', ' ', '\n'])) {
        match part {
            "crate" => target.clear(),
            "super" => drop(target.pop()),
            _ if modules.contains(&[target.clone(), vec![part.to_owned()]].concat()) => {
                target.push(part.to_owned());
            }
            _ => break,
        }
    }
    (target != *from && !target.is_empty()).then_some(target)
}

fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let files = source_files();
    let modules = files.iter().map(|(module, _)| module).collect();
    let mut imports = BTreeMap::new();
    for (module, text) in &files {
        let mut targets = BTreeSet::new();
        for start in ["\nuse ", "\npub use ", "\npub(crate) use ", "\npub(super) use "] {
            for rest in text.split(start).skip(1) {
                let paths = paths(rest.split(';').next().unwrap());
                targets.extend(paths.iter().filter_map(|path| resolve(module, path, &modules)));
            }
        }
        imports.insert(module.clone(), targets);
    }
    imports
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 200);
    // Files that import nothing that is left, or that nothing imports, are on no circle.
    loop {
        let before = left.clone();
        left.retain(|module, targets| {
            targets.iter().any(|target| before.contains_key(target))
                && before.values().any(|others| others.contains(module))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_folder_of_the_application_imports_only_from_those_below_it() {
    let layer = |module: &Module| LAYERS.iter().position(|&name| name == module[0]);
    for (module, targets) in imports() {
        for target in targets {
            assert!(layer(&target) <= layer(&module), "{module:?} imports {target:?}");
        }
    }
}
