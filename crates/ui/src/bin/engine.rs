//! The bots' worker, for browsers without WebAssembly SIMD.

#[path = "engine/worker.rs"]
mod worker;

fn main() {
    worker::serve(wallcraft_engine::Session::new(worker::seed(), worker::clock));
}
