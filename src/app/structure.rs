//! Tests of the source itself: imports run one way, and the rules touch nothing outside.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A crate's source, with its folders in order. Each may import only from those before it.
struct Tree {
    root: &'static str,
    layers: &'static [&'static str],
}

const ENGINE: Tree =
    Tree { root: "src", layers: &["game", "solver", "generate", "formats", "fit", "lib"] };
const APPLICATION: Tree = Tree {
    root: "src/app",
    layers: &[
        "cancel", "session", "room", "trainer", "coach", "history", "settings", "text", "ui",
        "system", "terminal", "ssh", "cli", "main",
    ],
};

/// The application's folders that hold rules. Like the engine, they are given time and seeds.
const RULES: [&str; 4] = ["session", "room", "trainer", "coach"];

const CLOCK_AND_ENTROPY: [&str; 5] =
    ["Instant::now", "Timestamp::now", "Zoned::now", "rand::random", "rand::rng("];
const OUTSIDE_WORLD: [&str; 7] =
    ["std::thread", "std::fs", "std::net", "std::env", "TimeZone::system", "crossterm", "ratatui"];

/// A module's path, such as `["ui", "screens", "menu"]`.
type Module = Vec<String>;

/// Every file of the application but the tests, with its module.
pub fn source_files() -> Vec<(Module, String)> {
    APPLICATION.files()
}

impl Tree {
    fn files(&self) -> Vec<(Module, String)> {
        let mut files = Vec::new();
        collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join(self.root), &[], &mut files);
        files
    }

    fn layer(&self, module: &Module) -> usize {
        let layer = self.layers.iter().position(|&name| name == module[0]);
        layer.unwrap_or_else(|| panic!("{module:?} is in no layer"))
    }
}

fn collect(folder: &Path, parent: &[String], files: &mut Vec<(Module, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        if name != "mod" {
            module.push(name.to_owned());
        }
        if name.ends_with("tests") || module == ["structure"] || module == ["app"] {
            continue;
        } else if path.is_dir() {
            collect(&path, &module, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            files.push((module, text.split("\nmod tests {").next().unwrap().to_owned()));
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

fn imports(tree: &Tree) -> BTreeMap<Module, BTreeSet<Module>> {
    let files = tree.files();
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

/// The files that are on a circle of imports.
fn on_circles(mut left: BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    // Files that import nothing that is left, or that nothing imports, are on no circle.
    loop {
        let before = left.clone();
        left.retain(|module, targets| {
            targets.iter().any(|target| before.contains_key(target))
                && before.values().any(|others| others.contains(module))
        });
        if left.len() == before.len() {
            return left.keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for tree in [ENGINE, APPLICATION] {
        let imports = imports(&tree);
        assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 200);
        assert_eq!(on_circles(imports), [""; 0]);
    }
}

#[test]
fn each_folder_imports_only_from_those_below_it() {
    for tree in [ENGINE, APPLICATION] {
        for (module, targets) in imports(&tree) {
            for target in targets {
                assert!(tree.layer(&target) <= tree.layer(&module), "{module:?} uses {target:?}");
            }
        }
    }
}

fn assert_free_of(words: &[&str], (module, text): &(Module, String)) {
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        assert!(!words.iter().any(|word| line.contains(word)), "{module:?}: {line}");
    }
}

#[test]
fn rules_have_no_terminal_file_thread_clock_or_entropy() {
    // Fitting the weights is a tool for developers, and no part of the rules.
    let engine = ENGINE.files().into_iter().filter(|(module, _)| module[0] != "fit");
    let rules = source_files().into_iter().filter(|(module, _)| RULES.contains(&&*module[0]));
    for file in engine.chain(rules) {
        assert_free_of(&CLOCK_AND_ENTROPY, &file);
        assert_free_of(&OUTSIDE_WORLD, &file);
    }
}

#[test]
fn screens_have_no_terminal_clock_or_entropy() {
    for file in source_files().iter().filter(|(module, _)| module[0] == "ui") {
        assert_free_of(&CLOCK_AND_ENTROPY, file);
        assert_free_of(&["stdout", "stdin", "crossterm::terminal"], file);
    }
}

#[test]
fn sql_is_in_one_folder() {
    let is_sql = |module: &Module| module.starts_with(&["history".into(), "sql".into()]);
    for file in source_files().iter().filter(|(module, _)| !is_sql(module)) {
        assert_free_of(&["rusqlite", "SELECT "], file);
    }
}
