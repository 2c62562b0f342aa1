//! `skiffwick-lite`: the game in a plain framebuffer, for machines with no GPU.

#![windows_subsystem = "windows"]

mod input;
mod keys;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::ops::ControlFlow;
use std::process::ExitCode;

use skiffwick_desktop::{Failure, Program, WindowRequest};

use crate::input::Input;
use crate::window::Window;

/// minifb can neither fill the screen nor change its window's size, and does not wait for the display.
const PROGRAM: Program =
    Program { name: "skiffwick-lite", fullscreen: false, resize: false, vsync: false };

fn main() -> ExitCode {
    let input_method = std::env::var("XMODIFIERS").unwrap_or_default();
    // minifb crashes if this names an input method that is not running, as it may over SSH.
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "Xlib reads it only from the environment")]
    // SAFETY: no other thread has started yet.
    unsafe {
        std::env::remove_var("XMODIFIERS");
    }
    let mut session = match skiffwick_desktop::start(PROGRAM) {
        ControlFlow::Continue(session) => session,
        ControlFlow::Break(status) => return status,
    };
    let mut window = match Window::open(session.window().size) {
        Ok(window) => window,
        Err(cause) => return Failure::no_display(cause).report(),
    };
    let mut input = Input::listen(&mut window.minifb, &input_method, &mut session);
    loop {
        window.update();
        input.collect(&mut window.minifb, &session);
        session.update(&mut input);
        let mut requests = std::iter::from_fn(|| session.next_request());
        if requests.any(|request| matches!(request, WindowRequest::Close)) || !window.is_open() {
            return session.finish();
        }
        session.present(window.size(), &mut window);
        session.pace();
    }
}
