//! The largest inputs that the game accepts.

use crate::geometry::TICKS_PER_SECOND;

/// Cells along either side of a maze.
pub const MAX_SIDE: u16 = 1024;
pub const MAX_CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;
pub const MAX_PLAYERS: usize = 4;
pub const MAX_HUNTERS: usize = 256;
/// Of each of these: lighthouses, fog banks, ferries, fuses and ducklings.
pub const MAX_WORKS: usize = 64;
pub const MAX_NAME_CHARS: usize = 60;
pub const MAX_HINT_CHARS: usize = 160;
/// Also applies to the contents of a compressed layer.
pub const MAX_MAZE_BYTES: usize = 16 << 20;
/// Also applies once decompressed.
pub const MAX_REPLAY_BYTES: usize = 64 << 20;
pub const MAX_REPLAY_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;
pub const MAX_REPLAY_STAGES: usize = 10_000;
