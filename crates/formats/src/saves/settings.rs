//! `settings.json`, version 2. Version 1 is the same without `muted`, `difficulty`, `language`,
//! `text_size`, `keys_by_symbol`, the last five actions and some keys.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use skiffwick_core::difficulty::Difficulty;

use super::file::SaveFile;
use super::salvage::{Salvaged, salvage};
use crate::id::Id;

/// The whole file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    pub music_volume: u8,
    pub effects_volume: u8,
    pub muted: bool,
    pub window: [u16; 2],
    pub fullscreen: bool,
    pub game_speed: u8,
    pub unlimited_boats: bool,
    pub difficulty: Id<Difficulty>,
    /// A tag, such as "pt-BR". Without one the game follows the system.
    pub language: Option<String>,
    /// In percent.
    pub text_size: u8,
    pub look: Look,
    pub bindings: Bindings,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self {
            music_volume: 70,
            effects_volume: 80,
            muted: false,
            window: [1280, 720],
            fullscreen: false,
            game_speed: 100,
            unlimited_boats: false,
            difficulty: Id(Difficulty::Usual),
            language: None,
            text_size: 100,
            look: Look::default(),
            bindings: Bindings::default(),
        }
    }
}

impl SettingsFile {
    /// Takes from `other` each setting that is still at its default here.
    pub fn merge(&mut self, other: &Self) {
        let default = Self::default();
        macro_rules! adopt {
            ($($($field:ident).+),*) => {$(
                if self.$($field).+ == default.$($field).+ {
                    self.$($field).+.clone_from(&other.$($field).+);
                }
            )*};
        }
        adopt!(music_volume, effects_volume, window, fullscreen, game_speed, unlimited_boats);
        adopt!(muted, language, text_size);
        // Bindings go as a whole, since two players' sets could give one key to two actions.
        adopt!(look.high_contrast, look.reduced_motion, difficulty, bindings);
    }
}

impl SaveFile for SettingsFile {
    const FILE_NAME: &str = "settings.json";
    const VERSION: u64 = 2;

    fn from_saved(version: u64, saved: Value) -> serde_json::Result<Salvaged<Self>> {
        let mut found = salvage::<Self>(saved)?;
        if version == 1 {
            let Bindings { keys, keys_by_symbol, .. } = &mut found.value.bindings;
            *keys_by_symbol = keys.values().flatten().any(|key| matches!(key, Key::Character(_)));
        }
        Ok(found)
    }
}

/// The accessibility options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

/// The bindings that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    #[serde(deserialize_with = "crate::saves::salvage::enum_keys")]
    pub keys: BTreeMap<Action, Vec<Key>>,
    #[serde(deserialize_with = "crate::saves::salvage::enum_keys")]
    pub pad: BTreeMap<Action, Option<PadButton>>,
    /// The keys are still as version 1 had them: on X11 by the layout's symbol, and not by place.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keys_by_symbol: bool,
}

/// Something that a button is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Action {
    Up, Down, Left, Right, Ring,
    SecondUp, SecondDown, SecondLeft, SecondRight, SecondRing,
    Confirm, Back, Pause, Rewind, Slower, Faster, ShowIntents, Mute, Fullscreen,
    Shade, Candle, SecondShade, SecondCandle, Retry,
}

/// A keyboard key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Key {
    Character(char), Function(u8), Keypad(u8), KeypadMark(char),
    Up, Down, Left, Right, Space, Enter, Escape, Backspace, Tab, Pause,
    Insert, Delete, Home, End, PageUp, PageDown,
    LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    CapsLock, NumLock, ScrollLock, PrintScreen, Menu,
}

/// A pad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum PadButton {
    Up, Down, Left, Right, South, East, West, North,
    LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select, Start,
}
