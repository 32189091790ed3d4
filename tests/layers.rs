//! Holds the source to the rules of `docs/architecture.md`. Each rule is also shown a file that breaks it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Lowest first. Each may use those before it, and `ONLY` narrows that for some.
const LAYERS: &[&str] = &[
    "rules",
    "messages",
    "wimp",
    "storage",
    "preferences",
    "record",
    "engine",
    "analysis",
    "play",
    "training",
    "board",
    "desktop",
    "apps",
    "host",
    "cli",
    "web",
];
const ONLY: &[(&str, &[&str])] = &[("messages", &[]), ("wimp", &["messages"])];
/// These know nothing of pixels. `wimp` lies below them only so that `preferences` can hold its scale.
const WITHOUT_WIMP: &[&str] = &["storage", "record", "engine", "analysis", "play"];
/// These two join the programs to a host.
const FRONT_DOORS: &[&str] = &["cli", "web"];
const MACHINE: &[&str] =
    &["fs", "process", "env", "net", "os", "stdin", "stdout", "stderr", "println", "eprintln"];
/// The engine alone, below the host, may use these.
const ENGINE_ONLY: &[&str] = &["thread", "Instant", "SystemTime", "unsafe"];

/// A file, by its path from `src`.
struct Source {
    path: String,
    /// Without comments, strings or unit tests.
    code: String,
}

impl Source {
    fn new(path: &str, text: &str) -> Source {
        let text = text
            .split("#[cfg(test)]\nmod tests")
            .next()
            .unwrap_or_default()
            .replace("\\\"", "")
            .replace("'\"'", "");
        let uncommented: Vec<&str> =
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        Source { path: path.into(), code: uncommented.join("\n").split('"').step_by(2).collect() }
    }

    fn layer(&self) -> &str {
        self.path.split('/').next().unwrap_or_default()
    }

    /// The start of each path that it names from the crate's root, whether by `crate::` or by `super::`.
    fn paths(&self) -> Vec<Vec<&str>> {
        let here: Vec<&str> = self.path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
        let runs = self.code.split(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol));
        let resolved = runs.filter_map(|run| {
            let steps: Vec<&str> = run.split("::").collect();
            let climbs = steps.iter().take_while(|&&step| step == "super").count();
            match steps[0] {
                "crate" => Some(steps[1..].to_vec()),
                "super" => Some([&here[..here.len().saturating_sub(climbs)], &steps[climbs..]].concat()),
                _ => None,
            }
        });
        resolved.filter(|path| !path.is_empty()).collect()
    }

    /// Whether it imports or calls on `name`, as opposed to having a variable of that name.
    fn uses(&self, name: &str) -> bool {
        let words = |text: &str| {
            text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').any(|word| word == name)
        };
        let imports =
            self.code.split("use std::").skip(1).filter_map(|rest| rest.split(';').next()).any(words);
        let calls =
            [format!("std::{name}"), format!("io::{name}")].iter().any(|call| self.code.contains(call));
        imports
            || calls
            || (["Instant", "SystemTime", "unsafe", "println", "eprintln"].contains(&name)
                && words(&self.code))
    }
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut waiting, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = waiting.pop() {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        match fs::read_dir(&path) {
            Ok(folder) => waiting.extend(folder.map(|entry| entry.unwrap().path())),
            Err(_) if name.contains('/') => {
                found.push(Source::new(&name, &fs::read_to_string(path).unwrap()))
            }
            Err(_) => {}
        }
    }
    found
}

/// Checks that no file breaks `rule`, and that each of `bad` would.
fn hold(rule: fn(&Source) -> Option<String>, bad: &[(&str, &str)]) {
    let broken: BTreeMap<_, _> =
        sources().into_iter().filter_map(|source| Some((rule(&source)?, source.path))).collect();
    assert!(broken.is_empty(), "{broken:#?}");
    for (path, text) in bad {
        assert!(rule(&Source::new(path, text)).is_some(), "{path} got away with {text}");
    }
}

fn rank(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|&known| known == layer)
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let rule = |source: &Source| {
        let layer = source.layer();
        let Some(own) = rank(layer) else { return Some(format!("{layer} is not listed")) };
        let only = ONLY.iter().find(|only| only.0 == layer);
        let is_below = |used| {
            rank(used).is_some_and(|rank| rank < own)
                && only.is_none_or(|only| only.1.contains(&used))
                && !(used == "wimp" && WITHOUT_WIMP.contains(&layer))
        };
        source.paths().iter().find(|path| path[0] != layer && !is_below(path[0])).map(|path| path.join("::"))
    };
    let bad = [
        ("desktop/mod.rs", "use crate::apps::filer::Filer;"),
        ("play/session/undo.rs", "fn f() { super::super::super::wimp::draw() }"),
        ("wimp/menu.rs", "use crate::rules::Side;"),
        ("rules/game.rs", "use crate::{play, wimp};"),
        ("extra/mod.rs", ""),
    ];
    hold(rule, &bad);
}

#[test]
fn only_the_list_of_programs_and_the_front_doors_name_a_program() {
    let rule = |source: &Source| {
        let own: Vec<&str> = source.path.split('/').take(2).collect();
        let is_free = source.path == "apps/mod.rs" || FRONT_DOORS.contains(&source.layer());
        let is_foreign = |path: &&Vec<&str>| path[0] == "apps" && !path.starts_with(&own);
        source.paths().iter().find(is_foreign).filter(|_| !is_free).map(|path| path.join("::"))
    };
    let bad = [
        ("apps/filer/view.rs", "use crate::apps::reversi::ICON;"),
        ("apps/filer/mod.rs", "use super::{help, reversi};"),
        ("host/native.rs", "use crate::apps::all;"),
        ("apps/loose.rs", "use super::filer::Filer;"),
    ];
    hold(rule, &bad);
}

#[test]
fn all_below_the_host_is_a_value_with_no_disc_clock_thread_or_unsafe_code() {
    let rule = |source: &Source| {
        let engines = ENGINE_ONLY.iter().filter(|_| source.layer() != "engine");
        let used = MACHINE.iter().chain(engines).find(|name| source.uses(name));
        used.filter(|_| rank(source.layer()) < rank("host")).map(|name| name.to_string())
    };
    let bad = [
        ("record/text.rs", "use std::{fs, io};"),
        ("play/question.rs", "use std::thread;"),
        ("apps/help/mod.rs", "fn f() { std::thread::spawn(g); }"),
        ("engine/solver.rs", "fn f() { std::fs::read(p); }"),
        ("desktop/mod.rs", "use web_time::Instant;"),
        ("wimp/canvas.rs", "fn f() { unsafe { g() } }"),
    ];
    hold(rule, &bad);
}
