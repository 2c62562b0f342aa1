//! What one player asks for during one tick.

use crate::limits::MAX_PLAYERS;
use crate::maze::Direction;
use crate::rng::Rng;

/// One for each player. Those of empty seats are ignored.
pub type Commands = [Command; MAX_PLAYERS];

/// One player's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// A direction that went down since the last tick, even if it is already up again.
    pub pressed: Option<Direction>,
    /// The most recently pressed direction that is still down.
    pub held: Option<Direction>,
    /// The one held from before that.
    pub fallback: Option<Direction>,
    /// Ring a bell.
    pub action: bool,
    /// The shade is held over the lamp.
    pub shade: bool,
    /// Set a candle adrift.
    pub candle: bool,
}

impl Command {
    pub const IDLE: Self = Self {
        pressed: None,
        held: None,
        fallback: None,
        action: false,
        shade: false,
        candle: false,
    };

    pub const fn tap(direction: Direction) -> Self {
        Self { pressed: Some(direction), ..Self::IDLE }
    }

    pub const fn hold(direction: Direction) -> Self {
        Self { held: Some(direction), ..Self::IDLE }
    }

    /// The commands of a game in which this is the only player.
    pub const fn solo(self) -> Commands {
        [self, Self::IDLE, Self::IDLE, Self::IDLE]
    }

    pub fn steers(self) -> bool {
        self.pressed.is_some() || self.held.is_some()
    }

    pub fn holds(self, direction: Direction) -> bool {
        [self.pressed, self.held, self.fallback].contains(&Some(direction))
    }

    /// Any command at all, for tests and fuzzers.
    pub fn random(rng: &mut Rng) -> Self {
        let mut direction = || Direction::ALL.get(rng.below(5) as usize).copied();
        let (pressed, held, fallback) = (direction(), direction(), direction());
        Self {
            pressed,
            held,
            fallback,
            action: rng.chance(50),
            shade: rng.chance(20),
            candle: rng.chance(5),
        }
    }

    /// Random commands for every player, each kept up for a few ticks, without end.
    pub fn mashing(seed: u64) -> impl Iterator<Item = Commands> {
        let mut rng = Rng::new(seed);
        let stretch = move || {
            let commands = std::array::from_fn(|_| Self::random(&mut rng));
            std::iter::repeat_n(commands, 1 + rng.below(30) as usize)
        };
        std::iter::repeat_with(stretch).flatten()
    }
}
