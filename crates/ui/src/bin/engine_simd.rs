//! The bots' worker, for browsers with WebAssembly SIMD.

#[path = "engine/worker.rs"]
mod worker;

fn main() {
    #[cfg(target_arch = "wasm32")]
    let session = wallcraft_engine::Session::with_simd(worker::seed(), worker::clock);
    #[cfg(not(target_arch = "wasm32"))]
    let session = wallcraft_engine::Session::new(worker::seed(), worker::clock);
    worker::serve(session);
}
