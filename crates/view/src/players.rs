//! How many players can be drawn.

pub use skiffwick_core::limits::MAX_PLAYERS;

/// A player's index in a table of [`MAX_PLAYERS`]. A damaged replay may hold any number.
pub fn player_index(player: u8) -> usize {
    usize::from(player) % MAX_PLAYERS
}
