//! The engine for browsers with WebAssembly SIMD.

fn main() {
    #[cfg(target_arch = "wasm32")]
    wallcraft_worker::serve(wallcraft_engine::Session::with_simd);
}
