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
            Ward::Harbour => HARBOUR,
            Ward::Cisterns => CISTERNS,
            Ward::Gardens => GARDENS,
        };
        let palette = if high_contrast { WardPalette::HIGH_CONTRAST } else { style.palette };
        Self { palette, high_contrast, ..style }
    }

    pub fn buildings(&self, footprint: Footprint) -> &'static [&'static str] {
        self.buildings[footprint as usize]
    }
}

/// Tiled lanes, round water lit amber.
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

/// Thatch and willows, round water lit brass yellow.
const MARSH: WardStyle = WardStyle {
    folder: "marsh",
    palette: WardPalette {
        dark_water: Colour::hex(0x082c34),
        lit_water: Colour::hex(0x9c7c10),
        lit_shallows: Colour::hex(0x3c3c14),
        moonlight: Colour::hex(0x5878b8),
        dark_kerb: Colour::hex(0x88acc8),
        lit_kerb: Colour::hex(0xfff0a8),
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

/// Brick and sails, round water lit ember red.
const MILLS: WardStyle = WardStyle {
    folder: "mills",
    palette: WardPalette {
        dark_water: Colour::hex(0x0c2842),
        lit_water: Colour::hex(0xc45430),
        lit_shallows: Colour::hex(0x582024),
        moonlight: Colour::hex(0x6874b8),
        dark_kerb: Colour::hex(0x909cd4),
        lit_kerb: Colour::hex(0xffc4a8),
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

/// Slate and painted fronts, round water lit pale straw.
const HARBOUR: WardStyle = WardStyle {
    folder: "harbour",
    palette: WardPalette {
        dark_water: Colour::hex(0x08284c),
        lit_water: Colour::hex(0x9c8058),
        lit_shallows: Colour::hex(0x383c50),
        moonlight: Colour::hex(0x607098),
        dark_kerb: Colour::hex(0x84a0c8),
        lit_kerb: Colour::hex(0xfff0d8),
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

/// Green-black vaults, round water lit glow-worm green.
const CISTERNS: WardStyle = WardStyle {
    folder: "cisterns",
    palette: WardPalette {
        dark_water: Colour::hex(0x082a3c),
        lit_water: Colour::hex(0x709038),
        lit_shallows: Colour::hex(0x203c28),
        moonlight: Colour::hex(0x608c90),
        dark_kerb: Colour::hex(0x98c8d8),
        lit_kerb: Colour::hex(0xe0ecc0),
        land: Colour::hex(0x587c70),
    },
    high_contrast: false,
    gardens: &["mushrooms", "dripstones", "grating", "mushrooms", "broken-column"],
    garden_percent: 36,
    lily_percent: 0,
    buildings: [
        &["pillar", "cave", "pump", "cellar"],
        &["arcade", "pipeworks", "warren"],
        &["stairs", "standpipe", "well-shaft"],
        &["moon-well", "beam-engine", "undercroft", "mushroom-farm"],
    ],
};

/// Snow and clipped yews, round water lit rose.
const GARDENS: WardStyle = WardStyle {
    folder: "gardens",
    palette: WardPalette {
        dark_water: Colour::hex(0x04132a),
        lit_water: Colour::hex(0xb45c6c),
        lit_shallows: Colour::hex(0x442850),
        moonlight: Colour::hex(0x6078b4),
        dark_kerb: Colour::hex(0x90b0e8),
        lit_kerb: Colour::hex(0xe8c4d0),
        land: Colour::hex(0x80789c),
    },
    high_contrast: false,
    gardens: &["yews", "statue", "peacock", "yews", "frost-tree"],
    garden_percent: 44,
    lily_percent: 0,
    buildings: [
        &["kiosk", "lodge", "ice-house", "dovecote"],
        &["orangery", "colonnade", "gallery"],
        &["belvedere", "yew-walk", "terraces"],
        &["palace", "parterre", "rotunda", "palm-house"],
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
