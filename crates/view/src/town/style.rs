//! What makes each ward look like itself: its water, its night and its buildings.

use skiffwick_core::district::Ward;
use skiffwick_render::Colour;
use skiffwick_text::{Text, text};

use super::palette::WardPalette;
use super::plots::Footprint;

/// A ward's colours and buildings.
///
/// Names are those of sprites in the ward's folder. Each building also has an `-awake` sprite, of
/// its lights alone.
#[derive(Clone, Copy)]
pub struct WardStyle {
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
            Ward::Harbour | Ward::Cisterns | Ward::Gardens => HARBOUR,
        };
        let palette = if high_contrast { WardPalette::HIGH_CONTRAST } else { style.palette };
        Self { palette, high_contrast, ..style }
    }

    pub fn buildings(&self, footprint: Footprint) -> &'static [&'static str] {
        self.buildings[footprint as usize]
    }
}

const CHANDLERS: WardStyle = WardStyle {
    folder: "chandlers",
    palette: WardPalette {
        dark_water: Colour::hex(0x0a2c3c),
        lit_water: Colour::hex(0xb86814),
        lit_shallows: Colour::hex(0x582c1c),
        moonlight: Colour::hex(0x6878b0),
        dark_kerb: Colour::hex(0x909cd0),
        lit_kerb: Colour::hex(0xffd0a0),
        land: Colour::hex(0x7c6070),
    },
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
    folder: "marsh",
    palette: WardPalette {
        dark_water: Colour::hex(0x082c34),
        lit_water: Colour::hex(0x9c7414),
        lit_shallows: Colour::hex(0x3c3c1c),
        moonlight: Colour::hex(0x5878b8),
        dark_kerb: Colour::hex(0x88acc8),
        lit_kerb: Colour::hex(0xffe8b0),
        land: Colour::hex(0x5c7460),
    },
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
    folder: "mills",
    palette: WardPalette {
        dark_water: Colour::hex(0x0c2842),
        lit_water: Colour::hex(0xb86024),
        lit_shallows: Colour::hex(0x542624),
        moonlight: Colour::hex(0x6874b8),
        dark_kerb: Colour::hex(0x909cd4),
        lit_kerb: Colour::hex(0xffd0b0),
        land: Colour::hex(0x80607c),
    },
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
    folder: "harbour",
    palette: WardPalette {
        dark_water: Colour::hex(0x08284c),
        lit_water: Colour::hex(0xb07024),
        lit_shallows: Colour::hex(0x483838),
        moonlight: Colour::hex(0x607098),
        dark_kerb: Colour::hex(0x84a0c8),
        lit_kerb: Colour::hex(0xffdcb0),
        land: Colour::hex(0x68788e),
    },
    high_contrast: false,
    gardens: &["cargo", "pine", "cargo", "pine", "anchor"],
    garden_percent: 28,
    lily_percent: 0,
    buildings: [
        &["cottage", "merchant", "cottage", "captain", "chapel"],
        &["fronts", "fish-market", "fronts", "wharf"],
        &["warehouse", "cooperage", "warehouse", "cooperage", "belfry"],
        &["custom-house", "square", "ropewalk", "bonded-stores"],
    ],
};

pub fn ward_name(ward: Ward) -> Text {
    match ward {
        Ward::Chandlers => text!("ward-chandlers"),
        Ward::Marsh => text!("ward-marsh"),
        Ward::Mills => text!("ward-mills"),
        Ward::Harbour => text!("ward-harbour"),
        Ward::Cisterns => text!("ward-cisterns"),
        Ward::Gardens => text!("ward-gardens"),
    }
}
