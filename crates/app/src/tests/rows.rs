//! Places in the menus, from 0.

pub const VOYAGE: usize = 0;
pub const ENDLESS: usize = 1;
pub const DAILY: usize = 2;
pub const MORE_MODES: usize = 3;
pub const WORKSHOP: usize = 4;
pub const SETTINGS: usize = 6;

pub const PRACTICE: usize = 0;
pub const ECHO: usize = 1;
pub const CROSSING: usize = 2;
pub const ENDLESS_TOGETHER: usize = 4;
pub const SKIFF_AND_OTTER: usize = 5;
pub const OWN_DISTRICTS: usize = 6;
pub const REPLAYS: usize = 7;

pub const DIFFICULTY: usize = 2;
pub const GAME_SPEED: usize = 3;
pub const UNLIMITED_BOATS: usize = 4;
pub const BINDINGS: usize = 7;
pub const BACK_UP: usize = 8;

pub const END_THE_RUN: usize = 2;
