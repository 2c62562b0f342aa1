//! What makes each ward look like itself: its water, its night and its buildings.

use skiffwick_core::district::Ward;
use skiffwick_render::{Colour, Pixel};

use super::plots::Footprint;

/// The colours of a ward's water and night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WardPalette {
    pub dark_water: Colour,
    pub lit_water: Colour,
    /// What white looks like in the dark.
    pub moonlight: Colour,
    /// The land in a thumbnail.
    pub land: Colour,
}

impl WardPalette {
    const HIGH_CONTRAST: Self = Self::new(0x02080c, 0x02080c, 0xd8dce8, 0x9a9aa4);

    const fn new(dark_water: u32, lit_water: u32, moonlight: u32, land: u32) -> Self {
        Self {
            dark_water: Colour::hex(dark_water),
            lit_water: Colour::hex(lit_water),
            moonlight: Colour::hex(moonlight),
            land: Colour::hex(land),
        }
    }

    /// The art is drawn once, in lantern light. In the dark it keeps its luminance, and is
    /// desaturated and tinted.
    #[inline]
    pub fn by_moonlight(&self, lit: Pixel) -> Pixel {
        let [red, green, blue] = [lit.red, lit.green, lit.blue].map(u32::from);
        let grey = (77 * red + 150 * green + 29 * blue) >> 8;
        let dim = |channel: u32, moon: u8| (((3 * grey + channel) * u32::from(moon)) >> 10) as u8;
        Pixel {
            red: dim(red, self.moonlight.red),
            green: dim(green, self.moonlight.green),
            blue: dim(blue, self.moonlight.blue),
            alpha: lit.alpha,
        }
    }
}

/// A ward's title, colours and buildings.
///
/// Names are those of sprites in the ward's folder. Each building also has an `-awake` sprite, of
/// its lights alone.
#[derive(Clone, Copy)]
pub struct WardStyle {
    pub title: &'static str,
    pub folder: &'static str,
    pub palette: WardPalette,
    pub high_contrast: bool,
    /// Trees and yards, which take a small plot.
    pub gardens: &'static [&'static str],
    pub garden_percent: u32,
    /// The chance of lily pads by a bank.
    pub lily_percent: u32,
    /// In the order of [`Footprint`].
    buildings: [&'static [&'static str]; 4],
}

impl WardStyle {
    pub fn of(ward: Ward, high_contrast: bool) -> Self {
        let style = match ward {
            Ward::Chandlers => CHANDLERS,
            Ward::Marsh => MARSH,
            Ward::Mills => MILLS,
            Ward::Harbour => HARBOUR,
        };
        let palette = if high_contrast { WardPalette::HIGH_CONTRAST } else { style.palette };
        Self { palette, high_contrast, ..style }
    }

    pub fn buildings(&self, footprint: Footprint) -> &'static [&'static str] {
        self.buildings[footprint as usize]
    }
}

/// A ward's name in English.
pub fn ward_title(ward: Ward) -> &'static str {
    WardStyle::of(ward, false).title
}

const CHANDLERS: WardStyle = WardStyle {
    title: "Chandlers' Lanes",
    folder: "chandlers",
    palette: WardPalette::new(0x0e3640, 0x11424c, 0x8492c0, 0x9a6a54),
    high_contrast: false,
    gardens: &["lime-tree", "blossom", "well", "lime-tree", "lime-tree"],
    garden_percent: 30,
    lily_percent: 6,
    buildings: [
        &["cottage", "gable", "shop", "turret"],
        &["terrace", "inn", "dipping-shed"],
        &["hall", "neighbours", "garden-house"],
        &["courtyard", "market", "guildhall", "close"],
    ],
};

const MARSH: WardStyle = WardStyle {
    title: "Stilt Marsh",
    folder: "marsh",
    palette: WardPalette::new(0x0a2e36, 0x0d3a40, 0x8c9c94, 0x8a8a4a),
    high_contrast: false,
    gardens: &["willow", "alders", "willow", "ricks"],
    garden_percent: 45,
    lily_percent: 40,
    buildings: [
        &["hut", "round-hut", "fishers-hut", "smokehouse"],
        &["longhouse", "net-loft", "twin-huts"],
        &["boathouse", "lookout", "allotment"],
        &["hamlet", "grove", "moot-hall", "thatchers-yard"],
    ],
};

const MILLS: WardStyle = WardStyle {
    title: "The Millraces",
    folder: "mills",
    palette: WardPalette::new(0x103248, 0x124460, 0x9c8cb0, 0xa86048),
    high_contrast: false,
    gardens: &["poplars", "maple", "millstones"],
    garden_percent: 32,
    lily_percent: 0,
    buildings: [
        &["cottage", "windmill", "oast", "granary"],
        &["watermill", "weaving-shed", "bakery"],
        &["mill", "foundry", "croft"],
        &["great-windmill", "works", "farmstead", "sawmill"],
    ],
};

const HARBOUR: WardStyle = WardStyle {
    title: "Old Harbour",
    folder: "harbour",
    palette: WardPalette::new(0x0d2a4a, 0x0c3858, 0x7a8eac, 0x9aa2b0),
    high_contrast: false,
    gardens: &["cargo", "pine", "cargo", "pine", "anchor"],
    garden_percent: 28,
    lily_percent: 0,
    buildings: [
        &["cottage", "merchant", "cottage", "captain", "chapel"],
        &["fronts", "fish-market", "fronts", "wharf"],
        &["warehouse", "boatyard", "warehouse", "boatyard", "lighthouse"],
        &["custom-house", "square", "shipyard", "bonded-stores"],
    ],
};

/// A ward's name in English.
pub const fn ward_name(ward: Ward) -> &'static str {
    match ward {
        Ward::Chandlers => "Chandlers' Lanes",
        Ward::Marsh => "Stilt Marsh",
        Ward::Mills => "The Millraces",
        Ward::Harbour => "Old Harbour",
    }
}
