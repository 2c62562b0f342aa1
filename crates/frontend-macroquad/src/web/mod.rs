//! The program in a browser. The scripts in this crate's `web/` folder are its other half.

mod files;
mod page;
mod speaker;
mod storage;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use macroquad::miniquad;
use macroquad::window::next_frame;
use skiffwick_app::input::{InputEvent, InputSource};
use skiffwick_app::{Abilities, App, AppConfig, BACKUP_EXTENSION, Effect, Opening};
use skiffwick_render::Size;

use crate::gpu::GpuRenderer;
use crate::input::Input;
use crate::window;
use speaker::Speaker;
use storage::BrowserStorage;

pub fn run() {
    // The style sheet sizes the canvas, so the size asked for here counts for nothing.
    let mut configuration = window::configuration("Skiffwick", Size::new(1, 1), false);
    // Frames come only when asked for, so that a still picture costs no battery.
    configuration.miniquad_conf.platform.blocking_event_loop = true;
    macroquad::Window::from_config(configuration, async {
        match GpuRenderer::new() {
            Ok(renderer) => play(renderer).await,
            Err(cause) => page::give_up(&format!("WebGL would not start ({cause})")),
        }
    });
}

async fn play(mut renderer: GpuRenderer) {
    let mut session = WebSession::begin();
    let mut input = Input::subscribe();
    loop {
        input.collect();
        session.update(&mut input);
        session.app.present(window::size(), &mut renderer);
        if !session.is_asleep {
            miniquad::window::schedule_update();
        }
        next_frame().await;
    }
}

/// Since 1970 in UTC.
fn date() -> Duration {
    Duration::from_secs_f64(miniquad::date::now())
}

/// The app, joined to the browser's clock, speaker and storage.
struct WebSession {
    app: App,
    speaker: Speaker,
    last_frame: Duration,
    /// No frame has been asked for: the next comes with the next event.
    is_asleep: bool,
}

impl WebSession {
    fn begin() -> Self {
        let now = date();
        let config = AppConfig::new(Opening::Title, now.as_micros() as u64, now.as_secs());
        // The browser owns the window, and the page has its own button for full screen.
        let abilities = Abilities {
            fullscreen: false,
            resize: false,
            quit: false,
            touch: page::is_touch_screen(),
        };
        let app = App::new(AppConfig { abilities, ..config }, Box::new(BrowserStorage));
        Self { app, speaker: Speaker::default(), last_frame: page::frame_time(), is_asleep: false }
    }

    fn update(&mut self, input: &mut dyn InputSource) {
        let now = page::frame_time();
        let mut elapsed = now.saturating_sub(mem::replace(&mut self.last_frame, now));
        if self.is_asleep {
            // That time passed before the waking event, and must not count against what it starts.
            self.app.update(&mut VecDeque::new(), mem::take(&mut elapsed));
        }
        self.app.set_date(date().saturating_sub(elapsed));
        self.app.update(input, elapsed);
        files::open_any(&mut self.app);
        if page::is_closing() {
            self.app.update(&mut VecDeque::from([InputEvent::Close]), Duration::ZERO);
        } else if page::is_hidden() {
            // A browser may discard a hidden tab with no further event.
            self.app.update(&mut VecDeque::from([InputEvent::FocusLost]), Duration::ZERO);
        } else if page::take_storage_change() {
            self.app.update(&mut VecDeque::from([InputEvent::FocusGained]), Duration::ZERO);
        }

        self.speaker.catch_up();
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::Sound(command) => self.speaker.send(command),
                Effect::Backup { stem, bytes } => {
                    page::download(&format!("{stem}.{BACKUP_EXTENSION}"), &bytes)
                }
                // The others are for abilities that a page lacks.
                _ => {}
            }
        }
        let words = self.app.notice().map(str::to_owned).or_else(|| self.app.summary());
        page::describe(self.app.screen_name(), &words.unwrap_or_default());
        self.is_asleep = self.app.is_still() && self.app.notice().is_none() && !page::is_in_use();
    }
}
