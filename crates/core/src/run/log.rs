//! What it takes to play a stage again exactly: its start and its commands.

use serde::{Deserialize, Serialize};

use crate::bounded;
use crate::command::{Command, Commands};
use crate::geometry::TICKS_PER_SECOND;
use crate::limits::MAX_REPLAY_TICKS;

/// A checksum is kept this often, so that a failed check can say roughly when play diverged.
pub const TICKS_BETWEEN_CHECKSUMS: u32 = 10 * TICKS_PER_SECOND;

pub const MAX_CHECKSUMS: usize = (MAX_REPLAY_TICKS / TICKS_BETWEEN_CHECKSUMS) as usize;
const MAX_STRETCHES: usize = MAX_REPLAY_TICKS as usize;

/// Changes of command in about ten minutes of brisk play. Reserved so that ticks do not allocate.
const USUAL_STRETCHES: usize = 4096;

/// Ticks on which the commands stayed the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stretch {
    ticks: u32,
    commands: [u8; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommandLog(
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_STRETCHES>")] Vec<Stretch>,
);

impl CommandLog {
    pub fn with_room() -> Self {
        Self(Vec::with_capacity(USUAL_STRETCHES))
    }

    pub fn push(&mut self, commands: Commands) {
        let commands = commands.map(Command::to_byte);
        match self.0.last_mut() {
            Some(last) if last.commands == commands => last.ticks += 1,
            _ => self.0.push(Stretch { ticks: 1, commands }),
        }
    }

    pub fn pop(&mut self) {
        if let Some(last) = self.0.last_mut() {
            last.ticks -= 1;
        }
        self.0.pop_if(|last| last.ticks == 0);
    }

    pub fn ticks(&self) -> u64 {
        self.0.iter().map(|stretch| u64::from(stretch.ticks)).sum()
    }

    /// Empty stretches would take memory without counting towards the limit on ticks.
    pub fn is_sound(&self) -> bool {
        self.0.iter().all(|stretch| stretch.ticks > 0)
    }

    /// The commands of each tick.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Commands> {
        let each_tick = |it: &Stretch| {
            std::iter::repeat_n(it.commands.map(Command::from_byte), it.ticks as usize)
        };
        self.0.iter().flat_map(each_tick)
    }

    pub fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }
}
