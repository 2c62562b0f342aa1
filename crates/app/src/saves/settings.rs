//! The player's settings.

use serde::{Deserialize, Serialize};
use skiffwick_render::Size;
use skiffwick_render::theme::Accessibility;
use skiffwick_ui::input::Bindings;

use super::stored::SaveFile;

pub const SLOWEST_SPEED: u8 = 50;

/// The contents of `settings.json`.
///
/// Numbers may have been edited by hand, so they are read through methods that keep them in range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub music_volume: u8,
    pub effects_volume: u8,
    pub window: [u16; 2],
    pub fullscreen: bool,
    pub game_speed: u8,
    pub unlimited_boats: bool,
    pub look: Accessibility,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 70,
            effects_volume: 80,
            window: [1280, 720],
            fullscreen: false,
            game_speed: 100,
            unlimited_boats: false,
            look: Accessibility::default(),
            bindings: Bindings::default(),
        }
    }
}

impl SaveFile for Settings {
    const FILE_NAME: &str = "settings.json";
    const VERSION: u32 = 1;
}

impl Settings {
    pub fn window_size(&self) -> Size {
        let [width, height] = self.window.map(|side| i32::from(side).clamp(200, 7680));
        Size::new(width, height)
    }

    pub fn speed_percent(&self) -> u32 {
        self.game_speed.clamp(SLOWEST_SPEED, 100).into()
    }
}
