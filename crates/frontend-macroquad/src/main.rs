//! `skiffwick`: the game drawn by the GPU, on the desktop or in a browser.

#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod gpu;
#[cfg(not(target_arch = "wasm32"))]
mod input;
#[cfg(not(target_arch = "wasm32"))]
mod keys;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    desktop::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    web::run();
}
