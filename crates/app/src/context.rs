//! What all screens share.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use skiffwick_core::bots::BotKind;
use skiffwick_core::rng::Rng;
use skiffwick_core::tuning::Tuning;

use crate::config::{Abilities, AppConfig, Effect};
use crate::input::{Action, Button, Controls, Device, Input};
use crate::saves::{Saves, Settings};
use crate::storage::Storage;
use skiffwick_audio::{MenuSound, SoundCommand};
use skiffwick_render::theme::Accessibility;

pub struct Context {
    pub saves: Saves,
    pub controls: Controls,
    pub abilities: Abilities,
    pub tuning: Arc<Tuning>,
    pub(crate) bot: Option<BotKind>,
    pub(crate) records_runs: bool,
    pub(crate) is_muted: bool,
    pub(crate) effects: VecDeque<Effect>,
    /// Since 1970 in UTC.
    pub(crate) now: Duration,
    /// Set when the picture changes wholly, so that the new one fades in.
    pub(crate) wants_fade: bool,
    seed: u64,
}

impl Context {
    pub(crate) fn new(launch: &AppConfig, storage: Box<dyn Storage>) -> Self {
        Self {
            saves: Saves::open(storage),
            controls: Controls::new(if launch.abilities.touch {
                Device::Touch
            } else {
                Device::Keyboard
            }),
            abilities: launch.abilities,
            tuning: Arc::default(),
            bot: launch.bot,
            records_runs: launch.record,
            is_muted: launch.muted,
            effects: VecDeque::with_capacity(64),
            now: Duration::from_secs(launch.unix_time),
            wants_fade: false,
            seed: launch.seed,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings()
    }

    pub fn look(&self) -> Accessibility {
        self.settings().look
    }

    pub fn storage(&self) -> &dyn Storage {
        self.saves.storage()
    }

    /// Tells the player something in a banner over whatever is showing.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.saves.notices.push(message.into());
    }

    pub fn fresh_seed(&mut self) -> u64 {
        let next = Rng::stream(self.seed, 1).roll();
        std::mem::replace(&mut self.seed, next)
    }

    pub fn sound(&mut self, sound: MenuSound) {
        self.effects.push_back(Effect::Sound(SoundCommand::Menu(sound)));
    }

    pub(crate) fn send_volumes(&mut self) {
        let level = |volume: u8| if self.is_muted { 0 } else { volume.min(100) };
        let (music, effects) =
            (level(self.settings().music_volume), level(self.settings().effects_volume));
        self.effects.push_back(Effect::Sound(SoundCommand::Volumes { music, effects }));
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        let fullscreen = !self.settings().fullscreen;
        self.saves.change_settings(move |settings| settings.fullscreen = fullscreen);
        self.effects.push_back(Effect::Fullscreen(fullscreen));
    }

    /// Whether this input is a fresh press of a button that is bound to the action.
    pub fn is_press_of(&self, action: Action, input: &Input) -> bool {
        input.pressed.is_some_and(|button| self.settings().bindings.is_bound(action, button))
    }

    /// The name of the action's button on the device in use.
    pub fn prompt(&self, action: Action) -> impl fmt::Display + use<> {
        let bindings = &self.settings().bindings;
        let pad = bindings.pad_button(action).filter(|_| self.controls.device() == Device::Pad);
        let button =
            pad.map(Button::Pad).or(bindings.keys(action).first().copied().map(Button::Key));
        fmt::from_fn(move |out| button.map_or(Ok(()), |button| write!(out, "{button}")))
    }
}
