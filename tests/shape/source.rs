//! The files of `src`, read just well enough to tell which uses which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module or an item, from the crate's root: `wimp::menu::Item`.
type RustPath = Vec<String>;

pub struct Source {
    /// From `src`.
    pub path: String,
    /// Without comments, strings, unit tests or imports.
    code: String,
    /// By the name that each goes under here.
    imports: Vec<(String, RustPath)>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').filter(|word| !word.is_empty())
}

/// Spells out `a::{b, c::{d as e}}` as `a::b` and `a::c::d`, each with the name that it goes under.
fn expand(tree: &str) -> Vec<(String, RustPath)> {
    let (mut found, mut prefixes) = (Vec::new(), vec![RustPath::new()]);
    for piece in tree.split_inclusive(['{', ',', '}']) {
        let (steps, alias) = piece.split_once(" as ").unwrap_or((piece, ""));
        let mut path = prefixes.last().cloned().unwrap_or_default();
        path.extend(words(steps).filter(|&step| step != "self").map(String::from));
        if piece.ends_with('{') {
            prefixes.push(path);
        } else if let (Some(_), Some(last)) = (words(steps).next(), path.last()) {
            found.push((words(alias).next().unwrap_or(last).to_owned(), path));
        }
        prefixes.truncate(prefixes.len() - usize::from(piece.ends_with('}')));
    }
    found
}

impl Source {
    pub fn new(path: &str, text: &str) -> Source {
        let text = text.split("#[cfg(test)]\nmod tests").next().unwrap_or_default();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let text = lines.join("\n").replace("\\\\", "").replace("\\\"", "").replace("'\"'", "");
        let text: String = text.split('"').step_by(2).collect();
        let mut source = Source { path: path.into(), code: String::new(), imports: Vec::new() };
        for statement in text.split_inclusive(';') {
            let is_import = |(before, _): &(&str, &str)| before.is_empty() || before.ends_with(['\n', ' ']);
            let (code, tree) = statement.split_once("use ").filter(is_import).unwrap_or((statement, ""));
            source.code += code;
            source.imports.extend(expand(tree));
        }
        source
    }

    pub fn all() -> Vec<Source> {
        let root = Path::new("src");
        let (mut waiting, mut found) = (vec![root.to_owned()], Vec::new());
        while let Some(path) = waiting.pop() {
            let name = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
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

    fn module(&self) -> RustPath {
        self.path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').map(String::from).collect()
    }

    fn is_index(&self) -> bool {
        self.path.ends_with("/mod.rs")
    }

    /// `None` for a path into another crate.
    fn absolute(&self, path: &[String]) -> Option<RustPath> {
        let (here, climbs) = (self.module(), path.iter().take_while(|&step| step == "super").count());
        match path.first()?.as_str() {
            "crate" => Some(path[1..].to_vec()),
            "super" => Some([&here[..here.len().saturating_sub(climbs)], &path[climbs..]].concat()),
            child if self.code.contains(&format!("mod {child};")) => Some([&here, path].concat()),
            _ => None,
        }
    }

    /// What it uses of this crate. Passing a name on, as a `mod.rs` does, is no use of it.
    pub fn paths(&self) -> Vec<RustPath> {
        let used: BTreeSet<&str> = words(&self.code).collect();
        let imported =
            self.imports.iter().filter(|(name, _)| !self.is_index() || used.contains(name.as_str()));
        let runs = self.code.split(|symbol: char| !symbol.is_alphanumeric() && !"_:".contains(symbol));
        let inline = runs.filter(|run| run.contains("::")).map(|run| words(run).map(String::from).collect());
        let paths = imported.map(|(_, path)| path.clone()).chain(inline);
        paths.filter_map(|path: RustPath| self.absolute(&path)).filter(|path| !path.is_empty()).collect()
    }

    /// Whether it imports or calls on `name` of the standard library, as opposed to having a variable so named.
    pub fn uses_std(&self, name: &str) -> bool {
        let mut from_std = self.imports.iter().filter(|(_, path)| path[0] == "std");
        from_std.any(|(_, path)| path.iter().any(|step| step == name))
            || [format!("std::{name}"), format!("io::{name}")].iter().any(|call| self.code.contains(call))
    }

    /// The imported types that it gives methods to.
    pub fn foreign_impls(&self) -> impl Iterator<Item = &str> {
        let headers = self.code.split("\nimpl").skip(1).filter_map(|rest| rest.split('{').next());
        let inherent = headers.filter(|header| !words(header).any(|word| word == "for"));
        let names = inherent.filter_map(|header| {
            let named =
                header.strip_prefix('<').map_or(Some(header), |rest| Some(rest.split_once("> ")?.1))?;
            named.split('<').next().map(str::trim)
        });
        names.filter(|name| {
            name.contains("::") || self.imports.iter().any(|import| import.0 == *name && import.1.len() > 1)
        })
    }

    pub fn has_word(&self, word: &str) -> bool {
        words(&self.code).any(|used| used == word) || self.imports.iter().any(|(name, _)| name == word)
    }
}

/// For each file, the files that define what it uses.
pub fn dependencies(sources: &[Source]) -> BTreeMap<&str, BTreeSet<&str>> {
    let modules: BTreeMap<RustPath, &Source> = sources.iter().map(|file| (file.module(), file)).collect();
    let defining = |mut path: RustPath| loop {
        let depth = (1..=path.len()).rev().find(|&depth| modules.contains_key(&path[..depth]))?;
        let file = modules[&path[..depth]];
        let mut imports = file.imports.iter().filter(|(_, target)| file.is_index() && target.len() > 1);
        let passed_on = imports.find(|(name, _)| Some(name) == path.get(depth));
        match passed_on {
            Some((_, target)) => path = [&file.absolute(target)?, &path[depth + 1..]].concat(),
            None => return Some(file.path.as_str()),
        }
    };
    let used = |file: &Source| file.paths().into_iter().filter_map(defining).collect();
    sources.iter().map(|file| (file.path.as_str(), used(file))).collect()
}
