//! The steps of building the site that the relay's build script and Trunk share.

mod stamp;

use std::error::Error;
use std::path::Path;

pub use stamp::{files, stamp};
use wasm_bindgen_cli_support::Bindgen;

/// Turns rustc's output into `NAME.js` and `NAME_bg.wasm` in `folder`.
///
/// # Errors
/// If `wasm` was compiled with another version of wasm-bindgen, or a file cannot be read or written.
pub fn bind(wasm: &Path, name: &str, folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?.omit_default_module_path(false);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
