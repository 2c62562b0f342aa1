//! The window's events on a desktop. On X11 macroquad is heeded only for closing the window.

use std::collections::VecDeque;

use skiffwick_app::input::{InputEvent, InputSource};
use skiffwick_desktop::Session;
#[cfg(target_os = "linux")]
use skiffwick_desktop::input::{X11Input, X11Window};

use crate::input::Input;

/// The events from whichever source is best, in order.
pub struct Events {
    macroquad: Input,
    #[cfg(target_os = "linux")]
    x11: Option<X11Input>,
    queue: VecDeque<InputEvent>,
}

impl Events {
    /// Call it once the window is open.
    pub fn subscribe() -> Self {
        Self {
            macroquad: Input::subscribe(),
            #[cfg(target_os = "linux")]
            x11: None,
            queue: VecDeque::new(),
        }
    }

    #[cfg(target_os = "linux")]
    pub fn listen_to_x11(&mut self, window: X11Window, session: &mut Session) {
        self.x11 = X11Input::open(window, &std::env::var("XMODIFIERS").unwrap_or_default());
        if let Some(x11) = &self.x11 {
            session.place_old_keys(x11.first_layout());
        }
    }

    /// Call it once in every frame.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn collect(&mut self, session: &Session) {
        self.macroquad.collect();
        let events = std::iter::from_fn(|| self.macroquad.next_event());
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            x11.collect(&mut self.queue, session.takes_text());
            return self.queue.extend(events.filter(|&event| event == InputEvent::Close));
        }
        self.queue.extend(events);
    }

    /// Whether the player has closed the window.
    pub fn is_closed(&self) -> bool {
        self.macroquad.is_closed()
    }
}

impl InputSource for Events {
    fn next_event(&mut self) -> Option<InputEvent> {
        self.queue.pop_front()
    }
}
