//! The program on a desktop: its start, its loop and its end.

mod events;
mod watch;

use std::cell::Cell;
use std::ops::ControlFlow;
use std::panic;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

use macroquad::miniquad;
use macroquad::window::next_frame;
use skiffwick_desktop::{Failure, Program, Session, WindowRequest};
use skiffwick_render::{Frame, Images, Renderer};

use crate::gpu::GpuRenderer;
use crate::window;
use events::Events;
use watch::EventWatch;

const PROGRAM: Program = Program { name: "skiffwick", fullscreen: true, resize: true, vsync: true };
/// When the display sets the pace there is no rest, and a second drawing would cost a frame.
const SHORTEST_REST: Duration = Duration::from_millis(2);

pub fn run() -> ExitCode {
    let session = match skiffwick_desktop::start(PROGRAM) {
        ControlFlow::Continue(session) => session,
        ControlFlow::Break(status) => return status,
    };
    // A panic is macroquad's only way to say that it cannot open a window.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().and_then(|message| message.lines().next());
        Failure::no_display(cause.unwrap_or("OpenGL would not start")).exit();
    }));

    let plan = session.window();
    let configuration = window::configuration(skiffwick_desktop::TITLE, plan.size, plan.fullscreen);
    let status = Rc::new(Cell::new(ExitCode::SUCCESS));
    let outcome = status.clone();
    macroquad::Window::from_config(configuration, async move {
        panic::set_hook(usual_hook);
        outcome.set(match GpuRenderer::new() {
            Ok(renderer) => play(session, renderer).await,
            Err(cause) => Failure::no_display(cause).report(),
        });
    });
    status.get()
}

/// `next_frame` shows what was drawn and then fetches events: macroquad does neither alone.
async fn play(mut session: Session, mut renderer: GpuRenderer) -> ExitCode {
    let mut input = Events::subscribe();
    let mut shown = Frame::default();
    let watch = EventWatch::open();
    #[cfg(target_os = "linux")]
    if let Some(window) = watch.window() {
        input.listen_to_x11(window, &mut session);
    }
    loop {
        input.collect(&session);
        session.update(&mut input);
        if obey(&mut session, &mut shown).is_break() || input.is_closed() {
            return session.finish();
        }
        let mut changes =
            ChangesOnly { renderer: &mut renderer, shown: &mut shown, has_drawn: false };
        session.present(window::size(), &mut changes);
        let is_new = changes.has_drawn;
        if is_new {
            next_frame().await;
        }

        let before_rest = Instant::now();
        session.pace();
        // Events that came during the rest would be a frame late, and with a still picture would
        // never be fetched at all. Drawing the same frame again brings them in.
        let has_rested = before_rest.elapsed() > SHORTEST_REST;
        if watch.has_events().map_or(!is_new, |has_events| has_events && (has_rested || !is_new)) {
            // The next frame would make macroquad forget a request to close.
            input.collect(&session);
            session.present(window::size(), &mut renderer);
            next_frame().await;
        }
    }
}

/// Passes on only those frames that differ from the last.
struct ChangesOnly<'a> {
    renderer: &'a mut GpuRenderer,
    shown: &'a mut Frame,
    has_drawn: bool,
}

impl Renderer for ChangesOnly<'_> {
    fn present(&mut self, frame: &Frame, images: &Images) {
        if frame != self.shown {
            self.renderer.present(frame, images);
            self.shown.copy_from(frame);
            self.has_drawn = true;
        }
    }
}

fn obey(session: &mut Session, shown: &mut Frame) -> ControlFlow<()> {
    while let Some(request) = session.next_request() {
        // miniquad acts only between frames, so even a still picture has to be drawn again.
        *shown = Frame::default();
        match request {
            WindowRequest::Fullscreen(is_on) => miniquad::window::set_fullscreen(is_on),
            WindowRequest::Resize(size) => {
                miniquad::window::set_window_size(size.width as u32, size.height as u32)
            }
            WindowRequest::Close => return ControlFlow::Break(()),
        }
    }
    ControlFlow::Continue(())
}
