//! One step of a hunter's routine, with its timer.

use serde::Serialize;

/// A step, and the ticks between which it lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Timed<Step> {
    pub step: Step,
    pub since: u32,
    pub until: u32,
}

impl<Step> Timed<Step> {
    pub fn begin(&mut self, step: Step, now: u32, ticks: u32) {
        *self = Self { step, since: now, until: now + ticks };
    }
}
