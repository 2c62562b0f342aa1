//! The app, joined to the machine's clock, speaker and pads. A front end adds only the window.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::process::ExitCode;
use std::rc::Rc;
use std::thread;
use std::time::{Instant, SystemTime};

use skiffwick_app::Effect;
use skiffwick_app::input::{InputSource, Key};
use skiffwick_render::{Renderer, Size};

use crate::audio::Speaker;
use crate::pacing::Pacer;
use crate::pads::Pads;
use crate::running::RunningApp;
use crate::shutdown::{self, Signals};

pub const TITLE: &str = "Skiffwick";

/// The window that the front end should open.
#[derive(Clone, Copy, Debug)]
pub struct WindowPlan {
    pub size: Size,
    pub fullscreen: bool,
}

/// Something that the front end should do to its window.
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
    running: Rc<RefCell<RunningApp>>,
    signals: Signals,
    window: WindowPlan,
    #[cfg(windows)]
    windows_input: crate::input::WindowsInput,
    pads: Pads,
    speaker: Speaker,
    pacer: Pacer,
    /// `None` until the first, so that the time taken to open the window is not a stall.
    last_update: Option<Instant>,
    requests: VecDeque<WindowRequest>,
}

impl Session {
    pub(crate) fn new(running: RunningApp, window: WindowPlan, vsync: bool) -> Self {
        let running = Rc::new(RefCell::new(running));
        if !cfg!(target_os = "linux") {
            running.borrow_mut().app.place_old_keys(Vec::new());
        }
        shutdown::save_on_exit(&running);
        Self {
            running,
            signals: Signals::catch(),
            window,
            #[cfg(windows)]
            windows_input: Default::default(),
            pads: Pads::open(),
            speaker: Speaker::open(),
            pacer: Pacer::new(Instant::now(), vsync),
            last_update: None,
            requests: VecDeque::new(),
        }
    }

    pub fn window(&self) -> WindowPlan {
        self.window
    }

    /// On X11, call it with the first layout's legends before the first update, so that keys bound
    /// in 0.1.0 stay the same keys.
    pub fn place_old_keys(&mut self, layout: Vec<(Key, char)>) {
        self.running.borrow_mut().app.place_old_keys(layout);
    }

    /// Whether a name is being typed.
    pub fn takes_text(&self) -> bool {
        self.running.borrow().app.takes_text()
    }

    /// Takes the window's events and the pads', and moves the game on to the present.
    pub fn update(&mut self, window: &mut dyn InputSource) {
        #[cfg(windows)]
        let window = self.windows_input.complete(window);
        let now = Instant::now();
        let elapsed = now - self.last_update.replace(now).unwrap_or(now);
        let running = &mut *self.running.borrow_mut();
        running
            .app
            .set_date(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(elapsed));
        running.app.update(&mut self.pads.after(window), elapsed);
        while let Some(effect) = running.next_effect() {
            match effect {
                Effect::Sound(command) => self.speaker.send(command),
                Effect::Fullscreen(is_on) => {
                    self.requests.push_back(WindowRequest::Fullscreen(is_on))
                }
                Effect::WindowSize(size) => self.requests.push_back(WindowRequest::Resize(size)),
                Effect::Quit => self.requests.push_back(WindowRequest::Close),
                Effect::Recorded(_)
                | Effect::Backup { .. }
                | Effect::Share { .. }
                | Effect::Copy(_) => {
                    unreachable!("the running app has carried these out")
                }
            }
        }
        self.requests.extend(self.signals.caught().map(|_| WindowRequest::Close));
    }

    pub fn next_request(&mut self) -> Option<WindowRequest> {
        self.requests.pop_front()
    }

    pub fn present(&mut self, size: Size, renderer: &mut dyn Renderer) {
        self.running.borrow_mut().app.present(size, renderer);
    }

    /// Sleeps until the next frame is due.
    pub fn pace(&mut self) {
        thread::sleep(self.pacer.rest(Instant::now(), self.running.borrow().app.is_still()));
    }

    /// Saves everything, and gives the exit status.
    pub fn finish(self) -> ExitCode {
        let status = self.running.borrow_mut().finish();
        self.signals.pass_on();
        status
    }
}
