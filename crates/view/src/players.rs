//! How many players can be drawn.

/// Each has boat sprites, a wake and, in a split screen, a camera.
pub const MAX_PLAYERS: usize = 4;

/// A player's index in a table of [`MAX_PLAYERS`]. A damaged replay may hold any number.
pub fn player_index(player: u8) -> usize {
    usize::from(player) % MAX_PLAYERS
}
