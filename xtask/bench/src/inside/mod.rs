//! The game's crates, run inside this process with no window.

mod features;
mod frames;
mod nights;
mod player;
#[path = "../../../../crates/frontend-macroquad/src/gpu/quad.rs"]
mod quad;
mod quads;
mod scaling;
mod simulation;

use std::alloc::System;
use std::hint::black_box;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

pub use features::features;
pub use frames::{frames, hour, worst_frames};
pub use nights::nights;
pub use scaling::scaling;
pub use simulation::{replays, simulation};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// How many times `work` asks for memory.
fn allocations<T>(work: impl FnOnce() -> T) -> usize {
    let region = Region::new(ALLOCATOR);
    black_box(work());
    region.change().allocations + region.change().reallocations
}
