//! As much of the `wasm-bindgen` command as Trunk calls, on the same library as the real one.
//!
//! Trunk cannot download that command offline, and compiling it takes minutes, most of them for its test runner.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut wasm, mut name, mut folder) = (None, None, None);
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", "") => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--out-dir", value) => folder = Some(value.to_owned()),
            ("--out-name", value) => name = Some(value.to_owned()),
            ("--target", "web") | ("--no-typescript", "") => {}
            _ if argument.ends_with(".wasm") => wasm = Some(argument),
            _ => {
                return Err(
                    format!("{argument} needs the real command: cargo install wasm-bindgen-cli").into()
                );
            }
        }
    }
    let (Some(wasm), Some(name), Some(folder)) = (wasm, name, folder) else {
        return Err("usage: wasm-bindgen --target=web --out-dir=DIR --out-name=NAME FILE.wasm".into());
    };
    wallcraft_site::bind(wasm.as_ref(), &name, folder.as_ref())
}
