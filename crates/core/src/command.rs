//! What one player asks for during one tick.

use crate::maze::Direction;

/// One for each player. A solo game ignores the second.
pub type Commands = [Command; 2];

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
}

impl Command {
    pub const IDLE: Self = Self { pressed: None, held: None, fallback: None, action: false };

    pub const fn tap(direction: Direction) -> Self {
        Self { pressed: Some(direction), ..Self::IDLE }
    }

    pub const fn hold(direction: Direction) -> Self {
        Self { held: Some(direction), ..Self::IDLE }
    }

    /// The commands of a game in which this is the only player.
    pub const fn solo(self) -> Commands {
        [self, Self::IDLE]
    }

    pub fn steers(self) -> bool {
        self.pressed.is_some() || self.held.is_some()
    }

    pub fn holds(self, direction: Direction) -> bool {
        [self.pressed, self.held, self.fallback].contains(&Some(direction))
    }

    /// Three digits in base five and the action: every command fits one byte.
    pub fn to_byte(self) -> u8 {
        let digit = |direction: Option<Direction>| direction.map_or(0, |way| way as u8 + 1);
        ((digit(self.pressed) * 5 + digit(self.fallback)) * 5 + digit(self.held)) * 2
            + u8::from(self.action)
    }

    pub fn from_byte(byte: u8) -> Self {
        let digit = |place: u8| {
            (byte / place % 5).checked_sub(1).map(|way| Direction::ALL[usize::from(way)])
        };
        Self { pressed: digit(50), fallback: digit(10), held: digit(2), action: byte % 2 == 1 }
    }
}
