//! Arithmetic on eight pixels at once.
//!
//! Everything here is inlined into the caller, which is compiled once for each instruction set.

use fearless_simd::{prelude::*, u8x32, u16x16, u32x8};

pub const LANES: usize = 8;

/// Eight `0xAARRGGBB` pixels.
pub type Pixels<S> = u32x8<S>;

/// A fraction of 255 for each channel of eight pixels. Channels are multiplied in two halves, so
/// that each product has the sixteen bits that it needs.
#[derive(Clone, Copy)]
pub struct Factors<S: Simd> {
    red_and_blue: u16x16<S>,
    alpha_and_green: u16x16<S>,
}

impl<S: Simd> Factors<S> {
    #[inline(always)]
    pub fn of_channels(pixels: Pixels<S>) -> Self {
        let halves: u16x16<S> = pixels.bitcast();
        Self { red_and_blue: halves & 0xff, alpha_and_green: halves >> 8 }
    }

    /// One fraction for all four channels of each pixel.
    #[inline(always)]
    pub fn uniform(fractions: u32x8<S>) -> Self {
        let twice = (fractions | fractions << 16).bitcast();
        Self { red_and_blue: twice, alpha_and_green: twice }
    }

    #[inline(always)]
    pub fn apply(self, pixels: Pixels<S>) -> Pixels<S> {
        let channels = Self::of_channels(pixels);
        let low = multiply(channels.red_and_blue, self.red_and_blue);
        let high = multiply(channels.alpha_and_green, self.alpha_and_green);
        (low | high << 8).bitcast()
    }
}

/// Premultiplied blending. A pixel that has colour but no alpha hides nothing, and so adds light.
#[inline(always)]
pub fn over<S: Simd>(above: Pixels<S>, below: Pixels<S>) -> Pixels<S> {
    let showing: u8x32<S> = Factors::uniform(!above >> 24).apply(below).bitcast();
    showing.saturating_add(above.bitcast::<u8x32<S>>()).bitcast()
}

/// Clears all but the first `count` pixels.
#[inline(always)]
pub fn first<S: Simd>(simd: S, count: usize, pixels: Pixels<S>) -> Pixels<S> {
    const KEEP_THEN_CLEAR: [[u32; LANES]; 2] = [[u32::MAX; LANES], [0; LANES]];
    pixels & load(simd, KEEP_THEN_CLEAR.as_flattened(), LANES - count)
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32], at: usize) -> Pixels<S> {
    Pixels::from_slice(simd, &pixels[at..at + LANES])
}

/// Multiplies fractions of 255, rounding to the nearest, without dividing.
#[inline(always)]
fn multiply<S: Simd>(first: u16x16<S>, second: u16x16<S>) -> u16x16<S> {
    let product = first * second + 128;
    (product + (product >> 8)) >> 8
}
