//! Holds the source to the rules of `docs/architecture.md`. Each rule is also shown files that break it.

mod source;

use std::collections::BTreeSet;

use source::Source;

/// Lowest first. Each may use those before it.
const LAYERS: &[&str] = &[
    "rules",
    "messages",
    "formats",
    "engine",
    "settings",
    "game/folder",
    "game/analysis",
    "game/play",
    "game/training",
    "game/commands",
    "game",
    "wimp",
    "desktop/board",
    "desktop/shell",
    "desktop/apps",
    "desktop",
    "host",
];
/// All that the toolkit may use, since it knows nothing of Reversi.
const BELOW_THE_TOOLKIT: &[&str] = &["messages", "settings"];
const MACHINE: &[&str] = &["fs", "process", "env", "net", "os", "stdin", "stdout", "stderr"];

fn layer(path: &str) -> Option<(usize, &'static str)> {
    LAYERS
        .iter()
        .copied()
        .enumerate()
        .find(|(_, layer)| format!("{}/", path.trim_end_matches(".rs")).starts_with(&format!("{layer}/")))
}

/// Checks that no file breaks `rule`, and that each of `bad` would.
fn hold(rule: fn(&Source) -> Option<String>, bad: &[(&str, &str)]) {
    let fault = |source: &Source| Some(format!("{}: {}", source.path, rule(source)?));
    let faults: BTreeSet<String> = Source::all().iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults:#?}");
    for (path, text) in bad {
        assert!(rule(&Source::new(path, text)).is_some(), "{path} got away with {text}");
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let rule = |source: &Source| {
        let Some((rank, own)) = layer(&source.path) else { return Some("in no layer".into()) };
        let is_allowed = |(used_rank, used)| {
            used == own || used_rank < rank && (own != "wimp" || BELOW_THE_TOOLKIT.contains(&used))
        };
        source.paths().iter().map(|path| path.join("/")).find(|path| !layer(path).is_some_and(is_allowed))
    };
    let bad = [
        ("desktop/shell/task.rs", "use crate::desktop::apps::filer::Filer;"),
        ("game/play/clock.rs", "fn f() { super::super::super::wimp::draw() }"),
        ("wimp/menu.rs", "use crate::rules::Side;"),
        ("rules/game.rs", "use crate::{rules::Side, wimp};"),
        ("extra/mod.rs", ""),
    ];
    hold(rule, &bad);
}

#[test]
fn no_program_names_another() {
    let rule = |source: &Source| {
        let own = source.path.strip_prefix("desktop/apps/")?.split_once('/')?.0;
        let is_foreign = |path: &Vec<String>| matches!(&path[..], [_, apps, program, _, ..] if apps == "apps" && program != own);
        source.paths().into_iter().find(is_foreign).map(|path| path.join("::"))
    };
    let bad = [
        ("desktop/apps/filer/view.rs", "use crate::desktop::apps::reversi::ICON;"),
        ("desktop/apps/filer/view.rs", "use super::super::{help::Page, reversi::ICON};"),
    ];
    hold(rule, &bad);
}

#[test]
fn all_below_the_host_is_a_value_with_no_disc_clock_thread_or_unsafe_code() {
    let rule = |source: &Source| {
        let (_, own) = layer(&source.path).filter(|(_, own)| *own != "host")?;
        let but_in_the_engine = |names: &'static [&str]| names.iter().filter(move |_| own != "engine");
        let modules =
            MACHINE.iter().chain(but_in_the_engine(&["thread"])).filter(|name| source.uses_std(name));
        let words =
            ["println", "eprintln"].iter().chain(but_in_the_engine(&["Instant", "SystemTime", "unsafe"]));
        modules.chain(words.filter(|word| source.has_word(word))).next().map(|name| name.to_string())
    };
    let bad = [
        ("formats/text.rs", "use std::{fs, io};"),
        ("game/play/question.rs", "use std::thread;"),
        ("desktop/apps/help/mod.rs", "fn f() { std::thread::spawn(g); }"),
        ("engine/solver.rs", "fn f() { std::fs::read(p); }"),
        ("desktop/shell/mod.rs", "use web_time::Instant;"),
        ("wimp/canvas.rs", "fn f() { unsafe { g() } }"),
    ];
    hold(rule, &bad);
}

#[test]
fn a_type_has_its_methods_in_its_own_file() {
    let rule = |source: &Source| source.foreign_impls().next().map(|name| format!("impl {name}"));
    let bad = [
        ("wimp/drag.rs", "use super::Wimp;\nimpl<P: Programs> Wimp<P> {}"),
        ("game/play/undo.rs", "struct Other;\nimpl super::Session {}"),
    ];
    hold(rule, &bad);
}

/// The groups of files in which each leads to all the others.
fn circles(sources: &[Source]) -> BTreeSet<Vec<&str>> {
    let uses = source::dependencies(sources);
    let mut reach = uses.clone();
    for reached in reach.values_mut() {
        let mut waiting = Vec::from_iter(reached.clone());
        while let Some(file) = waiting.pop() {
            waiting.extend(uses[file].iter().filter(|next| reached.insert(next)));
        }
    }
    let circle = |file| reach[file].iter().copied().filter(|other| reach[other].contains(file)).collect();
    reach.keys().map(circle).filter(|circle: &Vec<&str>| circle.len() > 1).collect()
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let sources = Source::all();
    let found: Vec<String> = circles(&sources).iter().map(|circle| circle.join(" ")).collect();
    assert!(found.is_empty(), "{found:#?}");
    let bad = [
        Source::new("wimp/mod.rs", "mod hen;\nmod egg;\npub use egg::Egg;\npub use hen::Hen;"),
        Source::new("wimp/hen.rs", "use super::Egg;\npub struct Hen(Egg);"),
        Source::new("wimp/egg.rs", "pub struct Egg(Box<crate::wimp::Hen>);"),
    ];
    assert_eq!(Vec::from_iter(circles(&bad)), [["wimp/egg.rs", "wimp/hen.rs"]]);
}
