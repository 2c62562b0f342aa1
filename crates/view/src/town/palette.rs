//! The colours of a ward, and how its daylight art is turned into night.

use skiffwick_render::{Colour, Pixel};

use super::quayside::Shoreline;

/// The colours of a ward's water and night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WardPalette {
    pub dark_water: Colour,
    pub lit_water: Colour,
    /// Lit water under a bank.
    pub lit_shallows: Colour,
    /// What white looks like on a roof.
    pub moonlight: Colour,
    /// What white looks like on a dark quayside. It is brighter, so that the maze can be read.
    pub dark_kerb: Colour,
    /// What white looks like on a lit quayside.
    pub lit_kerb: Colour,
    /// The land in a thumbnail.
    pub land: Colour,
}

impl WardPalette {
    pub const HIGH_CONTRAST: Self = Self {
        dark_water: Colour::hex(0x02080c),
        lit_water: Colour::hex(0xb87400),
        lit_shallows: Colour::hex(0x382000),
        moonlight: Colour::hex(0x8890a8),
        dark_kerb: Colour::WHITE,
        lit_kerb: Colour::WHITE,
        land: Colour::hex(0x6a6a74),
    };

    #[inline]
    pub fn in_the_dark(&self, land: Pixel, shoreline: Shoreline) -> Pixel {
        let Colour { red, green, blue, .. } = self.dark_water;
        let water = [red.into(), green.into(), blue.into()];
        over(shone_on(land, mix(self.moonlight, self.dark_kerb, shoreline.spill)), water)
    }

    /// The same as [`Self::in_the_dark`] inland, so that lanterns never light a roof.
    #[inline]
    pub fn by_lanterns(&self, land: Pixel, shoreline: Shoreline) -> Pixel {
        let water = mix(self.lit_shallows, self.lit_water, shoreline.depth);
        over(shone_on(land, mix(self.moonlight, self.lit_kerb, shoreline.spill)), water)
    }
}

#[inline]
fn mix(from: Colour, to: Colour, share: u8) -> [u32; 3] {
    let share = u32::from(share);
    let mix = |from: u8, to: u8| (u32::from(from) * (255 - share) + u32::from(to) * share) / 255;
    [mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)]
}

/// Night drains half of the art's colour, and tints the rest.
#[inline]
fn shone_on(art: Pixel, light: [u32; 3]) -> Pixel {
    let (red, green, blue) = (u32::from(art.red), u32::from(art.green), u32::from(art.blue));
    let grey = (77 * red + 150 * green + 29 * blue) >> 8;
    let dim = |channel: u32, light: u32| (((grey + channel) * light) >> 9) as u8;
    Pixel {
        red: dim(red, light[0]),
        green: dim(green, light[1]),
        blue: dim(blue, light[2]),
        alpha: art.alpha,
    }
}

#[inline]
fn over(land: Pixel, water: [u32; 3]) -> Pixel {
    let bare = u32::from(u8::MAX - land.alpha);
    let add = |land: u8, water: u32| land + (water * bare / 255) as u8;
    Pixel {
        red: add(land.red, water[0]),
        green: add(land.green, water[1]),
        blue: add(land.blue, water[2]),
        alpha: u8::MAX,
    }
}
