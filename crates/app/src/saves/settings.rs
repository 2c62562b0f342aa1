//! The player's settings.

use serde::Serialize;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_formats::saves::settings::{self as stored, Look, SettingsFile};
use skiffwick_formats::saves::{Salvaged, SaveFile};
use skiffwick_render::Size;
use skiffwick_render::theme::Accessibility;
use skiffwick_ui::input::{Bindings, Key};

use super::bindings::{bindings_from_file, bindings_to_file};
use super::old_keys;

pub const SLOWEST_SPEED: u8 = 50;
pub const LARGEST_TEXT: u8 = 150;

/// The settings in force.
///
/// Numbers may have been edited by hand, so they are read through methods that keep them in range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "SettingsFile")]
pub struct Settings {
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub window: [u16; 2],
    pub fullscreen: bool,
    pub game_speed: u8,
    pub unlimited_boats: bool,
    pub difficulty: Difficulty,
    /// A tag, which may be of a language that only a later release has.
    pub language: Option<String>,
    pub text_size: u8,
    pub accessibility: Accessibility,
    pub bindings: Bindings,
    /// The stored bindings, while their keys are still as 0.1.0 named them.
    pub(super) old_bindings: Option<stored::Bindings>,
}

impl Settings {
    pub fn window_size(&self) -> Size {
        let [width, height] = self.window.map(|side| i32::from(side).clamp(200, 7680));
        Size::new(width, height)
    }

    pub fn text_percent(&self) -> u8 {
        self.text_size.clamp(100, LARGEST_TEXT)
    }

    pub fn speed_percent(&self) -> u32 {
        self.game_speed.clamp(SLOWEST_SPEED, 100).into()
    }

    pub(super) fn place_old_keys(&mut self, layout: &[(Key, char)]) {
        if let Some(old) = self.take_old_bindings() {
            self.bindings = bindings_from_file(&old_keys::place(&old, layout));
        }
    }

    /// They no longer count once the player has changed a binding.
    fn take_old_bindings(&mut self) -> Option<stored::Bindings> {
        self.old_bindings.take().filter(|old| bindings_from_file(old) == self.bindings)
    }
}

impl Default for Settings {
    fn default() -> Self {
        SettingsFile::default().into()
    }
}

impl SaveFile for Settings {
    const FILE_NAME: &str = SettingsFile::FILE_NAME;
    const VERSION: u64 = SettingsFile::VERSION;

    fn from_saved(version: u64, saved: serde_json::Value) -> serde_json::Result<Salvaged<Self>> {
        Ok(SettingsFile::from_saved(version, saved)?.map(Self::from))
    }
}

impl From<SettingsFile> for Settings {
    fn from(file: SettingsFile) -> Self {
        let Look { high_contrast, reduced_motion } = file.look;
        Self {
            music_volume: file.music_volume,
            effects_volume: file.effects_volume,
            muted: file.muted,
            language: file.language,
            text_size: file.text_size,
            window: file.window,
            fullscreen: file.fullscreen,
            game_speed: file.game_speed,
            unlimited_boats: file.unlimited_boats,
            difficulty: file.difficulty.0,
            accessibility: Accessibility { high_contrast, reduced_motion },
            bindings: bindings_from_file(&file.bindings),
            old_bindings: file.bindings.keys_by_symbol.then_some(file.bindings),
        }
    }
}

impl From<Settings> for SettingsFile {
    fn from(mut settings: Settings) -> Self {
        let old_bindings = settings.take_old_bindings();
        let Accessibility { high_contrast, reduced_motion } = settings.accessibility;
        Self {
            music_volume: settings.music_volume,
            effects_volume: settings.effects_volume,
            muted: settings.muted,
            language: settings.language,
            text_size: settings.text_size,
            window: settings.window,
            fullscreen: settings.fullscreen,
            game_speed: settings.game_speed,
            unlimited_boats: settings.unlimited_boats,
            difficulty: settings.difficulty.into(),
            look: Look { high_contrast, reduced_motion },
            bindings: old_bindings.unwrap_or_else(|| bindings_to_file(&settings.bindings)),
        }
    }
}
