//! Random numbers for effects, kept apart from those of the rules.

use skiffwick_core::maze::Cell;

use super::time::mix;

/// A small seeded generator, so that the same tick or cell always looks the same.
#[derive(Clone, Copy, Debug)]
pub struct CosmeticRng(u32);

impl CosmeticRng {
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }

    pub fn of(cell: Cell) -> Self {
        Self(u32::from(cell.x) << 16 | u32::from(cell.y))
    }

    pub fn roll(&mut self) -> u32 {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        let scramble = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(GOLDEN_RATIO);
        self.0 = scramble(scramble(self.0.wrapping_add(GOLDEN_RATIO)));
        self.0 >> 8
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        mix(low, high, self.roll() as f32 / (1 << 24) as f32)
    }
}
