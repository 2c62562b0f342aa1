//! The program in a browser. The scripts in this crate's `web/` folder are its other half.

mod files;
mod input;
mod keys;
mod pads;
mod page;
mod speaker;
mod storage;
mod view;
mod words;

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use macroquad::miniquad;
use macroquad::window::next_frame;
use skiffwick_app::input::InputEvent;
use skiffwick_app::{
    Abilities, App, AppConfig, BACKUP_EXTENSION, Effect, Language, Opening, REPLAY_EXTENSION,
    Translator, text,
};
use skiffwick_render::Size;

use crate::gpu::GpuRenderer;
use crate::window;
use input::PageInput;
use keys::BoundKeys;
use speaker::Speaker;
use storage::BrowserStorage;
use view::View;

pub fn run() {
    // The style sheet sizes the canvas, so the size asked for here counts for nothing.
    let mut configuration = window::configuration("Skiffwick", Size::new(1, 1), false);
    // Frames come only when asked for, so that a still picture costs no battery.
    configuration.miniquad_conf.platform.blocking_event_loop = true;
    let language = Language::best_for(page::languages());
    words::follow(&Translator::new(language));
    macroquad::Window::from_config(configuration, async move {
        match GpuRenderer::new() {
            Ok(renderer) => play(renderer, language).await,
            Err(cause) => page::give_up(&words::translate(&text!(
                "page-graphics-failed",
                cause = cause.to_string()
            ))),
        }
    });
}

async fn play(mut renderer: GpuRenderer, system_language: Language) {
    let mut session = WebSession::begin(system_language);
    loop {
        session.update();
        session.present(&mut renderer);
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

/// The app, joined to the browser's input, clock, speaker and storage.
struct WebSession {
    app: App,
    input: PageInput,
    bound_keys: BoundKeys,
    view: View,
    speaker: Speaker,
    pixel_ratio: f32,
    last_frame: Duration,
    /// No frame has been asked for: the next comes with the next event.
    is_asleep: bool,
}

impl WebSession {
    fn begin(system_language: Language) -> Self {
        let now = date();
        let config = AppConfig::new(Opening::Title, now.as_micros() as u64, now.as_secs());
        // The browser owns the window, and the page has its own button for full screen.
        let abilities = Abilities {
            fullscreen: false,
            resize: false,
            quit: false,
            touch: page::is_touch_screen(),
        };
        let config =
            AppConfig { abilities, system_language, utc_offset: page::utc_offset, ..config };
        let mut app = App::new(config, Box::new(BrowserStorage));
        // The page has always named keys by their place.
        app.place_old_keys(Vec::new());
        Self {
            app,
            input: PageInput::default(),
            bound_keys: BoundKeys::default(),
            view: View::default(),
            speaker: Speaker::default(),
            pixel_ratio: 0.0,
            last_frame: page::frame_time(),
            is_asleep: false,
        }
    }

    fn update(&mut self) {
        let ratio = page::pixel_ratio();
        if mem::replace(&mut self.pixel_ratio, ratio) != ratio {
            self.app.set_pixel_ratio(ratio);
        }
        let now = page::frame_time();
        let mut elapsed = now.saturating_sub(mem::replace(&mut self.last_frame, now));
        if self.is_asleep {
            // That time passed before the waking event, and must not count against what it starts.
            self.app.update(&mut VecDeque::new(), mem::take(&mut elapsed));
        }
        self.app.set_date(date().saturating_sub(elapsed));
        self.app.update(self.input.collect(), elapsed);
        files::open_any(&mut self.app);
        match page::copy_outcome().as_deref() {
            None => {}
            Some("") => self.app.notify(text!("result-copied")),
            Some(cause) => self.app.notify(text!("result-not-copied", cause = cause)),
        }
        if page::take_storage_change() {
            self.app.update(&mut VecDeque::from([InputEvent::FocusGained]), Duration::ZERO);
        }

        self.speaker.catch_up();
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::Sound(command) => self.speaker.send(command),
                Effect::Backup { stem, bytes } => {
                    page::download(&format!("{stem}.{BACKUP_EXTENSION}"), &bytes)
                }
                Effect::Share { stem, bytes } => {
                    page::download(&format!("{stem}.{REPLAY_EXTENSION}"), &bytes)
                }
                Effect::Copy(line) => page::copy(&line),
                // The others are for abilities that a page lacks.
                _ => {}
            }
        }
    }

    fn present(&mut self, renderer: &mut GpuRenderer) {
        self.app.present(window::size(), renderer);
        words::follow(self.app.translator());
        self.bound_keys.follow(&self.app.settings().bindings);
        self.view.follow(&self.app);
        self.is_asleep = self.app.is_still() && self.app.notice().is_none() && !page::is_in_use();
    }
}
