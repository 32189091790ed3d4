//! What `reversi::run` may not do to the process of a caller, who may have threads.

use std::fs;
use std::path::Path;

const FORBIDDEN: [&str; 5] = ["set_var", "remove_var", "setenv", "putenv", "setlocale"];

fn offences(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| offences(&entry.unwrap().path())).collect();
    }
    // The program's own entry point knows that there is no other thread.
    if path.ends_with("src/main.rs") {
        return Vec::new();
    }
    let source = fs::read_to_string(path).unwrap();
    let words = source.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
    words.filter(|word| FORBIDDEN.contains(word)).map(|word| format!("{}: {word}", path.display())).collect()
}

#[test]
fn the_library_does_not_change_the_environment_or_the_locale() {
    assert_eq!(offences(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), [""; 0]);
}
