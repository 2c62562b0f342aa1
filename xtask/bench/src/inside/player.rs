//! The real app and the software renderer, with scripted input and a clock that never waits.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use skiffwick_app::input::{InputEvent, Key};
use skiffwick_app::storage::MemoryStorage;
use skiffwick_app::{App, AppConfig, Opening};
use skiffwick_core::bots::BotKind;
use skiffwick_render::{Frame, Images, Renderer, Size, SoftwareRenderer};

use super::allocations;
use super::quads::Quads;
use crate::samples::time;

pub const HD: Size = Size::new(1280, 720);
/// Rounded up, so that each is a whole tick.
const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(60));

/// What one frame took, from reading the input to the finished picture.
#[derive(Clone, Copy)]
pub struct Cost {
    pub milliseconds: f64,
    pub allocations: usize,
    /// Whether it showed something that was not in the image cache.
    pub has_rasterised: bool,
}

#[derive(Default)]
pub struct Monitor {
    pub software: SoftwareRenderer,
    /// If set, it takes the software renderer's place.
    pub quads: Option<Quads>,
    has_rasterised: bool,
}

impl Renderer for Monitor {
    fn present(&mut self, frame: &Frame, images: &Images) {
        self.has_rasterised = images.fresh().next().is_some();
        match &mut self.quads {
            Some(quads) => quads.present(frame, images),
            None => self.software.present(frame, images),
        }
    }
}

pub struct Player {
    pub app: App,
    pub size: Size,
    pub monitor: Monitor,
    pub input: VecDeque<InputEvent>,
}

impl Player {
    /// Whenever there is a skiff, the careful bot rows it.
    pub fn new(opening: Opening, storage: MemoryStorage) -> Self {
        let launch = AppConfig { bot: Some(BotKind::Careful), ..AppConfig::new(opening, 1, 0) };
        let app = App::new(launch, Box::new(storage));
        Self { app, size: HD, monitor: Monitor::default(), input: VecDeque::with_capacity(16) }
    }

    pub fn of(opening: Opening) -> Self {
        Self::new(opening, MemoryStorage::default())
    }

    pub fn press(&mut self, key: Key) {
        self.input.extend([InputEvent::KeyDown(key), InputEvent::KeyUp(key)]);
    }

    /// Presses the widget with this label, and gives the time until the screen is first drawn.
    pub fn go_to(&mut self, screen: &str, label: &str) -> Result<f64> {
        self.frame();
        let index =
            self.app.widgets().iter().position(|it| it.role.is_interactive() && it.label == label);
        self.input
            .push_back(InputEvent::PressWidget(index.with_context(|| format!("no {label:?}"))?));
        let cost = self.frame();
        ensure!(
            self.app.screen_name() == screen,
            "{label} led to {}, not {screen}",
            self.app.screen_name()
        );
        Ok(cost.milliseconds)
    }

    /// A tick with no picture.
    pub fn tick(&mut self) {
        self.app.update(&mut self.input, TICK);
        while self.app.next_effect().is_some() {}
    }

    pub fn frame(&mut self) -> Cost {
        let mut milliseconds = 0.0;
        let allocations = allocations(|| {
            milliseconds = time(|| {
                self.tick();
                self.app.present(self.size, &mut self.monitor);
            });
        });
        Cost { milliseconds, allocations, has_rasterised: self.monitor.has_rasterised }
    }

    /// Frames for as long as the stage lasts, up to `most`.
    pub fn play(&mut self, most: usize) -> Vec<Cost> {
        let frames = std::iter::from_fn(|| {
            let cost = self.frame();
            (self.app.screen_name() == "play").then_some(cost)
        });
        frames.take(most).collect()
    }
}

pub fn timings(costs: &[Cost]) -> crate::samples::Samples {
    costs.iter().map(|cost| cost.milliseconds).collect()
}
