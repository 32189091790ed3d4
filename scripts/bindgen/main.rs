//! `bindgen MODULE FOLDER NAME` writes `NAME_bg.wasm`, the script that loads it, and that script's types.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder, name] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true).omit_default_module_path(false);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
