//! What screens ask of the synthesiser.

use skiffwick_core::district::Ward;
use skiffwick_core::event::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCommand {
    /// Something happened in play.
    Event(Event),
    Menu(MenuSound),
    /// Sent whenever it changes.
    Music(Mood),
    /// Each from 0 to 100. Muting sends both as 0.
    Volumes {
        music: u8,
        effects: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
    /// Something that cannot be done.
    Refuse,
    Stamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// Paused, or after a lost run.
    #[default]
    Silence,
    Title,
    District {
        ward: Ward,
        lit_percent: u8,
        seen: bool,
    },
    Crossing,
    Interlude,
    Festival,
}
