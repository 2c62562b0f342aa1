//! Arithmetic on eight pixels at once.
//!
//! Everything here is inlined into the caller, which is compiled once for each instruction set.

use fearless_simd::{prelude::*, u8x32, u16x16, u32x8};

use crate::image::LANES;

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

    /// Dividing by 256 and rounding up is within one level of dividing by 255, and is exact for
    /// the factors 0 and 255.
    #[inline(always)]
    pub fn apply(self, pixels: Pixels<S>) -> Pixels<S> {
        let channels = Self::of_channels(pixels);
        let low = channels.red_and_blue * self.red_and_blue + 255;
        let high = channels.alpha_and_green * self.alpha_and_green + 255;
        (low >> 8 | high & 0xff00).bitcast()
    }
}

/// Premultiplied blending. A pixel that has colour but no alpha hides nothing, and so adds light.
#[inline(always)]
pub fn lay_over<S: Simd>(simd: S, above: Pixels<S>, below: &mut [u32; LANES]) {
    let showing = Factors::uniform(!above >> 24).apply(Pixels::from_slice(simd, below));
    let sum = showing.bitcast::<u8x32<S>>().saturating_add(above.bitcast::<u8x32<S>>());
    sum.bitcast::<Pixels<S>>().store_slice(below);
}

/// Clears all but the first `count` pixels.
#[inline(always)]
pub fn first<S: Simd>(simd: S, count: usize, pixels: Pixels<S>) -> Pixels<S> {
    const KEEP_THEN_CLEAR: [[u32; LANES]; 2] = [[u32::MAX; LANES], [0; LANES]];
    pixels & Pixels::from_slice(simd, &KEEP_THEN_CLEAR.as_flattened()[LANES - count..][..LANES])
}
