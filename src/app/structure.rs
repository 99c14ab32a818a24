//! Tests of the source itself: imports run one way, and the rules touch nothing outside.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A crate's source, with its folders in order. Each may import only from those before it.
struct Tree {
    root: &'static str,
    layers: &'static [&'static str],
}

const ENGINE: Tree = Tree {
    root: "src",
    layers: &["game", "solver", "generate", "formats", "riddle", "fit", "lib"],
};
const APPLICATION: Tree = Tree {
    root: "src/app",
    layers: &[
        "cancel",
        "locking",
        "files",
        "failures",
        "workers",
        "proof",
        "session",
        "room",
        "club",
        "riddles",
        "coach",
        "trainer",
        "history",
        "club_store",
        "settings",
        "text",
        "ui",
        "system",
        "terminal",
        "ssh",
        "cli",
        "main",
    ],
};

/// The application's folders that hold rules. Like the engine, they are given time and seeds.
const RULES: [&str; 7] = ["proof", "session", "room", "club", "riddles", "trainer", "coach"];

const CLOCK_AND_ENTROPY: [&str; 5] =
    ["Instant::now", "Timestamp::now", "Zoned::now", "rand::random", "rand::rng("];
const OUTSIDE_WORLD: [&str; 6] =
    ["std::thread", "std::fs", "std::net", "std::env", "std::process", "TimeZone::system"];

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

/// Every path in a file that may lead to another: those in a `use`, and those that begin with
/// `crate` or `super` anywhere else.
fn paths_in(text: &str) -> Vec<String> {
    let code = Vec::from_iter(code_lines(text)).join("\n").replace("pub(in crate::", "");
    let code = format!("\n{code}");
    let mut found = Vec::new();
    for start in ["\nuse ", "\npub use ", "\npub(crate) use ", "\npub(super) use "] {
        for rest in code.split(start).skip(1) {
            found.extend(paths(rest.split(';').next().unwrap()));
        }
    }
    let words = code.split(|c: char| !c.is_alphanumeric() && !"_:$".contains(c));
    let is_whole_path = |word: &&str| {
        (word.starts_with("crate::") || word.starts_with("super::")) && !word.ends_with("::")
    };
    found.extend(words.filter(is_whole_path).map(str::to_owned));
    found
}

fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim_start().starts_with("//"))
}

fn imports(files: &[(Module, String)]) -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = files.iter().map(|(module, _)| module).collect();
    let mut imports = BTreeMap::new();
    for (module, text) in files {
        let targets =
            paths_in(text).into_iter().filter_map(|path| resolve(module, &path, &modules));
        imports.insert(module.clone(), targets.collect());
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
        let imports = imports(&tree.files());
        assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 200);
        assert_eq!(on_circles(imports), [""; 0]);
    }
}

#[test]
fn a_circle_is_found_even_if_one_side_has_no_use_line() {
    let files = [("a", "\nuse super::b::B;"), ("b", "struct B(super::a::A);")];
    let files = files.map(|(name, text)| (vec![name.to_owned()], text.to_owned()));
    assert_eq!(on_circles(imports(&files)), ["a", "b"]);
}

#[test]
fn each_folder_imports_only_from_those_listed_before_it() {
    for tree in [ENGINE, APPLICATION] {
        for (module, targets) in imports(&tree.files()) {
            for target in targets {
                assert!(tree.layer(&target) <= tree.layer(&module), "{module:?} uses {target:?}");
            }
        }
    }
}

fn assert_free_of(words: &[&str], (module, text): &(Module, String)) {
    for line in code_lines(text) {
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
        assert_free_of(&["crossterm", "ratatui", "files::", "failures::", "workers::"], &file);
    }
}

#[test]
fn screens_have_only_what_they_are_handed() {
    let own_means = [
        "stdout",
        "stdin",
        "crossterm::terminal",
        "data_folder",
        "config_file",
        "of_system",
        "History::new",
        "HistoryThread::start",
        "Workers::at_most",
        "tempfile",
    ];
    for file in source_files().iter().filter(|(module, _)| module[0] == "ui") {
        assert_free_of(&CLOCK_AND_ENTROPY, file);
        assert_free_of(&OUTSIDE_WORLD, file);
        assert_free_of(&own_means, file);
    }
}

/// Slow work takes a `Cancel`, which a screen is given only on a worker.
#[test]
fn screens_cannot_run_slow_work_on_the_loop() {
    let mut makers = files_with("Cancel::default");
    makers.retain(|name| name.starts_with("ui"));
    assert_eq!(makers, ["ui::framework::task"]);
}

#[test]
fn sentences_and_the_history_ask_for_no_zone_or_folder_of_their_own() {
    for file in source_files() {
        if ["text", "history"].contains(&&*file.0[0]) {
            assert_free_of(&["TimeZone::system", "data_folder"], &file);
        }
    }
}

/// The files in which some words stand, outside comments.
fn files_with(words: &str) -> Vec<String> {
    let has_them = |(_, text): &(Module, String)| code_lines(text).any(|line| line.contains(words));
    let mut names = Vec::from_iter(
        source_files().into_iter().filter(has_them).map(|(module, _)| module.join("::")),
    );
    names.sort();
    names
}

#[test]
fn there_is_one_loop_and_one_list_of_modes() {
    assert_eq!(files_with("app.handle("), ["terminal::event_loop"]);
    assert_eq!(files_with("[?1049h"), ["terminal::modes"]);
}

#[test]
fn only_the_playing_screen_holds_a_session() {
    let mut holders = [files_with("mut Session"), files_with("session: Session")].concat();
    holders.retain(|name| name.starts_with("ui::screens") || name.starts_with("ui::framework"));
    assert_eq!(holders, ["ui::screens::play::state"; 2]);
}

#[test]
fn a_screen_has_at_most_ten_methods() {
    let source = include_str!("ui/framework/screen.rs");
    let methods = source.split("pub trait Screen").nth(1).unwrap().matches("    fn ").count();
    assert!((1..=10).contains(&methods), "{methods}");
}

#[test]
fn only_the_session_and_the_history_know_what_a_verdict_is_made_of() {
    for file in source_files() {
        if !["session", "history"].contains(&&*file.0[0]) {
            assert_free_of(&["Standing::", ".standing", "ircumstances", "has_had_help"], &file);
        }
    }
}

#[test]
fn sql_is_in_one_folder_for_each_store() {
    let is_sql = |module: &Module| {
        module.starts_with(&["history".into(), "sql".into()]) || module[0] == "club_store"
    };
    for file in source_files().iter().filter(|(module, _)| !is_sql(module)) {
        assert_free_of(&["rusqlite", "SELECT "], file);
    }
}
