//! The app, joined to the machine's clock, speaker and pads. A front end adds only the window.

use std::collections::VecDeque;
use std::process::ExitCode;
use std::thread;
use std::time::Instant;

use skiffwick_app::input::InputSource;
use skiffwick_app::{App, Effect};
use skiffwick_render::{Renderer, Size};

use crate::audio::Speaker;
use crate::files::Output;
use crate::pacing::Pacer;
use crate::pads::Pads;

pub const TITLE: &str = "Skiffwick";

/// The window that the front end should open.
#[derive(Clone, Copy, Debug)]
pub struct WindowPlan {
    pub size: Size,
    pub fullscreen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowRequest {
    Fullscreen(bool),
    Resize(Size),
    Close,
}

/// Each frame a front end calls [`update`](Self::update), obeys each
/// [`next_request`](Self::next_request), then calls [`present`](Self::present) and
/// [`pace`](Self::pace). It ends with [`finish`](Self::finish).
pub struct Session {
    app: App,
    window: WindowPlan,
    pads: Pads,
    speaker: Speaker,
    pacer: Pacer,
    /// `None` until the first, so that the time taken to open the window is not a stall.
    last_update: Option<Instant>,
    requests: VecDeque<WindowRequest>,
    record: Option<Output>,
    status: ExitCode,
}

impl Session {
    pub(crate) fn new(app: App, window: WindowPlan, record: Option<Output>, vsync: bool) -> Self {
        Self {
            app,
            window,
            pads: Pads::open(),
            speaker: Speaker::open(),
            pacer: Pacer::new(Instant::now(), vsync),
            last_update: None,
            requests: VecDeque::new(),
            record,
            status: ExitCode::SUCCESS,
        }
    }

    pub fn window(&self) -> WindowPlan {
        self.window
    }

    /// Takes the window's events and the pads', and moves the game on to the present.
    pub fn update(&mut self, window: &mut dyn InputSource) {
        let now = Instant::now();
        let elapsed = now - self.last_update.replace(now).unwrap_or(now);
        self.app.update(&mut self.pads.after(window), elapsed);
        while let Some(effect) = self.app.next_effect() {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Sound(command) => self.speaker.send(command),
            Effect::Fullscreen(is_on) => self.requests.push_back(WindowRequest::Fullscreen(is_on)),
            Effect::WindowSize(size) => self.requests.push_back(WindowRequest::Resize(size)),
            Effect::Quit => self.requests.push_back(WindowRequest::Close),
            Effect::Recorded(replay) => {
                // Play goes on, and the exit status tells of the failure.
                if let Some(Err(failure)) = self.record.as_ref().map(|file| file.write(&replay)) {
                    self.app.notify("The recording could not be written");
                    self.status = failure.report();
                }
            }
        }
    }

    pub fn next_request(&mut self) -> Option<WindowRequest> {
        self.requests.pop_front()
    }

    pub fn present(&mut self, size: Size, renderer: &mut dyn Renderer) {
        self.app.present(size, renderer);
    }

    /// Sleeps until the next frame is due.
    pub fn pace(&mut self) {
        thread::sleep(self.pacer.rest(Instant::now(), self.app.is_still()));
    }

    pub fn finish(self) -> ExitCode {
        self.status
    }
}
