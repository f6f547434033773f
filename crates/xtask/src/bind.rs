//! Writes the JavaScript and the types through which the page calls its engine. As a library,
//! wasm-bindgen needs no installing, and `Cargo.lock` keeps its two halves at one version.

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        bail!("usage: bind ENGINE.wasm FOLDER");
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true);
    bindgen
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
