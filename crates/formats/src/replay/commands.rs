//! The commands of every tick of a stage, run-length encoded.

use serde::{Deserialize, Serialize};
use skiffwick_core::command::{Command, Commands};
use skiffwick_core::limits::MAX_REPLAY_TICKS;
use skiffwick_core::maze::Direction;

use crate::bounded;

pub const MAX_STRETCHES: usize = MAX_REPLAY_TICKS as usize;

/// Changes of command in about ten minutes of brisk play. Reserved so that ticks do not allocate.
const USUAL_STRETCHES: usize = 4096;
const DIRECTIONS: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

/// Ticks on which the commands stayed the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    pub ticks: u32,
    pub codes: [u16; 4],
}

/// The commands of one stage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CommandLog(
    #[serde(deserialize_with = "bounded::list::<_, _, MAX_STRETCHES>")] pub Vec<Stretch>,
);

impl CommandLog {
    pub fn with_room() -> Self {
        Self(Vec::with_capacity(USUAL_STRETCHES))
    }

    pub fn push(&mut self, commands: Commands) {
        let codes = commands.map(encode);
        match self.0.last_mut() {
            Some(last) if last.codes == codes => last.ticks += 1,
            _ => self.0.push(Stretch { ticks: 1, codes }),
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

    /// No fewer than it takes in a file.
    pub fn most_bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    /// Empty stretches would take memory without counting towards the limit on ticks.
    pub fn is_valid(&self) -> bool {
        self.0.iter().all(|stretch| stretch.ticks > 0)
    }

    /// The commands of each tick.
    pub fn iter(&self) -> impl Iterator<Item = Commands> {
        self.0.iter().flat_map(|it| std::iter::repeat_n(it.codes.map(decode), it.ticks as usize))
    }
}

/// From the least significant digit: the bell in base two, three directions in base five, and then
/// the shade and the candle in base two.
fn encode(command: Command) -> u16 {
    let Command { pressed, held, fallback, action, shade, candle } = command;
    let digit =
        |way| DIRECTIONS.iter().position(|&it| Some(it) == way).map_or(0, |it| it as u16 + 1);
    u16::from(action)
        + 2 * digit(held)
        + 10 * digit(fallback)
        + 50 * digit(pressed)
        + 250 * u16::from(shade)
        + 500 * u16::from(candle)
}

fn decode(code: u16) -> Command {
    let digit =
        |place: u16| (code / place % 5).checked_sub(1).map(|it| DIRECTIONS[usize::from(it)]);
    let bit = |place: u16| code / place % 2 == 1;
    Command {
        pressed: digit(50),
        fallback: digit(10),
        held: digit(2),
        action: bit(1),
        shade: bit(250),
        candle: bit(500),
    }
}
