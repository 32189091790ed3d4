//! Holds the imports to the layers of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and those that it may use. A layer names only ones that come before it here.
const LAYERS: [(&str, &[&str]); 9] = [
    ("rules", &[]),
    ("messages", &[]),
    ("record", &["rules", "messages"]),
    ("engine", &["rules", "messages", "record"]),
    ("play", &["rules", "messages", "record", "engine"]),
    ("wimp", &["messages"]),
    ("apps", &["rules", "messages", "record", "engine", "play", "wimp"]),
    ("host", &["rules", "messages", "record", "engine", "play", "wimp", "apps"]),
    ("cli", &["rules", "messages", "record", "engine", "play", "wimp", "apps", "host"]),
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![(path.to_owned(), fs::read_to_string(path).unwrap())],
    }
}

/// The first name after each path from the crate's root, whether by `crate::` or by enough `super::`s.
fn layers_named<'a>(path: &Path, source: &'a str) -> Vec<&'a str> {
    let depth =
        path.strip_prefix(source_folder()).unwrap().iter().count() - usize::from(path.ends_with("mod.rs"));
    let name = |rest: &'a str| rest.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap();
    let by_crate = source.split("crate::").skip(1).map(name);
    let climb = "super::".repeat(depth);
    let by_climbing =
        source.split(&climb).skip(1).map(name).filter(|name| LAYERS.iter().any(|layer| layer.0 == *name));
    by_crate.chain(by_climbing).collect()
}

#[test]
fn the_layers_have_no_cycle_and_are_all_the_folders_there_are() {
    for (index, (layer, uses)) in LAYERS.iter().enumerate() {
        assert!(uses.iter().all(|used| LAYERS[..index].iter().any(|lower| lower.0 == *used)), "{layer}");
    }
    let folders =
        fs::read_dir(source_folder()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len());
}

#[test]
fn each_layer_uses_only_those_below_it() {
    for (layer, uses) in LAYERS {
        for (path, source) in sources(&source_folder().join(layer)) {
            for named in layers_named(&path, &source) {
                assert!(named == layer || uses.contains(&named), "{} uses crate::{named}", path.display());
            }
        }
    }
}

#[test]
fn the_desktop_is_a_value_with_no_disc_clock_or_unsafe_code() {
    for layer in ["rules", "messages", "record", "play", "wimp", "apps"] {
        for (path, source) in sources(&source_folder().join(layer)) {
            for word in ["std::fs", "Instant", "SystemTime", "std::process", "unsafe {", "unsafe fn"] {
                assert!(!source.contains(word), "{} has {word}", path.display());
            }
        }
    }
}
