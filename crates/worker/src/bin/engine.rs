//! The engine for browsers without WebAssembly SIMD.

fn main() {
    wallcraft_worker::serve(wallcraft_engine::Session::new);
}
