//! The figures that the status line needs besides a snapshot.

use skiffwick_core::goal::Goal;

/// What a stage's progress is measured against, which is not in a snapshot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Targets {
    /// `None` in a crossing.
    pub goal: Option<Goal>,
    pub par_seconds: Option<u32>,
    pub gate_points: u32,
    pub lanterns_for_bell: u32,
}
