//! What screens ask of the synthesiser.

use serde::{Deserialize, Serialize};
use skiffwick_core::district::Ward;

pub use skiffwick_assets::sound_bank::Tension;

use super::cue::{Cue, MenuSound};

/// A message from the game to the [`Mixer`](crate::Mixer).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SoundCommand {
    /// Something happened in play.
    Event(Cue),
    Menu(MenuSound),
    /// Sent whenever it changes.
    Music(Music),
    /// Each from 0 to 100. Muting sends both as 0.
    Volumes {
        music: u8,
        effects: u8,
    },
}

impl SoundCommand {
    /// No command is longer than this once it is serialised.
    pub const MAX_BYTES: usize = 64;

    /// Serialises it with postcard, for a mixer that shares no memory with the game.
    pub fn to_bytes(self) -> Vec<u8> {
        postcard::to_vec(&self).expect("a command has nothing that postcard cannot write")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// Which music should be playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Music {
    /// Paused, or after a lost run.
    #[default]
    Silence,
    Title,
    District {
        #[serde(with = "WardDef")]
        ward: Ward,
        lit_percent: u8,
        tension: Tension,
    },
    Crossing,
    Interlude,
    Festival,
    /// The last district of a ward. A change of phase or tension does not restart its tune.
    SetPiece {
        #[serde(with = "WardDef")]
        ward: Ward,
        /// From 0 to 2.
        phase: u8,
        tension: Tension,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ward")]
enum WardDef {
    Chandlers,
    Marsh,
    Mills,
    Harbour,
    Cisterns,
    Gardens,
}
