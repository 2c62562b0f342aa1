//! Where everything on the map is, as `map.json` describes it.

use std::sync::LazyLock;

use serde::Deserialize;
use skiffwick_core::district::Ward;
use skiffwick_render::Size;

use crate::cutscene::embedded::embedded;

/// One ward's part of the map, in layout units.
pub const PANEL: Size = Size::new(800, 720);
/// The whole strip, in layout units.
pub const MAP_SIZE: Size = Size::new(PANEL.width * WARDS as i32, PANEL.height);
pub const WARDS: usize = Ward::ALL.len();
pub const SLOTS: usize = 8;
pub const SET_PIECE: usize = SLOTS - 1;

pub static CHART: LazyLock<Chart> = embedded!("map.json");

/// The whole map.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    pub wards: [WardChart; WARDS],
    /// The lanterns from the last set piece out to sea, in the last panel.
    pub sea_way: Vec<Point>,
    /// The lamps of the waiting boats, in the last panel.
    pub fleet: Vec<Point>,
}

/// What is in one panel, measured from its top left corner.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WardChart {
    pub places: [Place; SLOTS],
    pub props: Vec<Props>,
}

/// A district, and the water that leads to it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub at: Point,
    /// The lanterns on the way from the place before. They may start in the panel before.
    pub way: Vec<Point>,
}

/// Every copy of one building, tree or landmark in a ward.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Props {
    pub sprite: String,
    pub size: (f32, f32),
    /// It has an `-awake` sprite, of its lights alone.
    #[serde(default)]
    pub wakes: bool,
    pub at: Vec<Point>,
}

/// A position in layout units.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Point(pub f32, pub f32);

impl Point {
    /// From a ward's panel to the whole map.
    pub fn in_ward(self, ward: usize) -> Self {
        Self(self.0 + ward as f32 * PANEL.width as f32, self.1)
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.0 - other.0).hypot(self.1 - other.1)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self(self.0 + (other.0 - self.0) * share, self.1 + (other.1 - self.1) * share)
    }
}

/// A place's centre on the whole map.
pub fn centre(ward: usize, slot: usize) -> Point {
    CHART.wards[ward].places[slot].at.in_ward(ward)
}

pub fn is_side_canal(slot: usize) -> bool {
    matches!(slot, 2 | 5)
}

/// The ward and slot from which the water leads to a place.
pub fn place_before(ward: usize, slot: usize) -> Option<(usize, usize)> {
    match slot.checked_sub(1) {
        None => Some((ward.checked_sub(1)?, SET_PIECE)),
        Some(last) => Some((ward, if is_side_canal(last) { last - 1 } else { last })),
    }
}
