//! The inner loops: each blends one row of pixels into another.

use crate::Pixel;
use crate::colour::multiply;

/// An opacity from 0 to 255 that changes along a row, in fixed point.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub start: i32,
    pub step: i32,
}

impl Ramp {
    pub const ONE: i32 = 1 << 16;
}

pub fn fill(target: &mut [u32], colour: Pixel) {
    match colour.alpha {
        u8::MAX => target.fill(colour.pack()),
        _ => target.iter_mut().for_each(|to| *to = pixel_over(colour.pack(), *to)),
    }
}

pub fn over(target: &mut [u32], source: &[u32]) {
    target.iter_mut().zip(source).for_each(|(to, &from)| *to = pixel_over(from, *to));
}

pub fn tinted_over(target: &mut [u32], source: &[u32], tint: Pixel) {
    target
        .iter_mut()
        .zip(source)
        .for_each(|(to, &from)| *to = pixel_over(per_channel(from, tint.pack(), multiply), *to));
}

pub fn add(target: &mut [u32], source: &[u32], tint: Pixel) {
    for (to, &from) in target.iter_mut().zip(source) {
        *to = per_channel(per_channel(from, tint.pack(), multiply), *to, u8::saturating_add);
    }
}

pub fn fading_over(target: &mut [u32], source: &[u32], ramp: Ramp) {
    for ((to, &from), index) in target.iter_mut().zip(source).zip(0..) {
        let opacity = (ramp.start + ramp.step * index + Ramp::ONE / 2) / Ramp::ONE;
        *to = pixel_over(scale(from, opacity as u32), *to);
    }
}

#[inline(always)]
fn pixel_over(above: u32, below: u32) -> u32 {
    above.wrapping_add(scale(below, 255 - (above >> 24)))
}

/// Multiplies all four channels by a fraction of 255, two at a time.
#[inline(always)]
fn scale(pixel: u32, fraction: u32) -> u32 {
    const PAIR: u32 = 0x00ff_00ff;
    let pair = |channels: u32| {
        let products = (channels & PAIR).wrapping_mul(fraction).wrapping_add(0x0080_0080);
        (products.wrapping_add(products >> 8 & PAIR) >> 8) & PAIR
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

#[inline(always)]
fn per_channel(first: u32, second: u32, combine: impl Fn(u8, u8) -> u8) -> u32 {
    let (first, second) = (first.to_le_bytes(), second.to_le_bytes());
    u32::from_le_bytes(std::array::from_fn(|channel| combine(first[channel], second[channel])))
}
