//! Divides the quay into building lots.
//!
//! Lots are handed out in rounds, large ones first. The lots of one round lie on a fixed lattice and
//! cannot overlap, so whether one is built depends only on the rounds before it. That makes the
//! answer for a spot a pure function of a few cells round it, however large the maze is.

use skiffwick_core::maze::Tile;

use super::site::{Site, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footprint {
    Small,
    Wide,
    Tall,
    Large,
}

impl Footprint {
    pub const fn width(self) -> i32 {
        if matches!(self, Self::Wide | Self::Large) { 2 } else { 1 }
    }

    pub const fn height(self) -> i32 {
        if matches!(self, Self::Tall | Self::Large) { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot {
    pub top_left: Spot,
    pub footprint: Footprint,
}

impl Lot {
    /// The lot that covers this spot, if it is quay.
    pub fn at(site: &Site, spot: Spot) -> Option<Self> {
        let alone = Self { top_left: spot, footprint: Footprint::Small };
        (site.tile(spot) == Tile::Quay)
            .then(|| Self::given_in(&ROUNDS, site, spot).unwrap_or(alone))
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.top_left.block(self.footprint.width(), self.footprint.height())
    }

    fn given_in(rounds: &[Round], site: &Site, spot: Spot) -> Option<Self> {
        let in_maze = |spot| site.cell(spot).is_some();
        let suits = |other| {
            site.tile(other) == Tile::Quay
                && !site.is_by_gate(other)
                && in_maze(other) == in_maze(spot)
        };
        rounds.iter().enumerate().find_map(|(number, round)| {
            let lot = round.lot_over(spot);
            let is_free = |spot| Self::given_in(&rounds[..number], site, spot).is_none();
            let is_built = lot.top_left.rng(number as u64).chance(round.percent)
                && lot.spots().all(suits)
                && lot.spots().all(is_free);
            is_built.then_some(lot)
        })
    }
}

struct Round {
    footprint: Footprint,
    /// One corner of the round's lattice.
    through: Spot,
    percent: u32,
}

const ROUNDS: [Round; 8] = [
    Round { footprint: Footprint::Large, through: Spot::new(0, 0), percent: 11 },
    Round { footprint: Footprint::Large, through: Spot::new(1, 1), percent: 12 },
    Round { footprint: Footprint::Large, through: Spot::new(1, 0), percent: 13 },
    Round { footprint: Footprint::Large, through: Spot::new(0, 1), percent: 14 },
    Round { footprint: Footprint::Wide, through: Spot::new(0, 0), percent: 26 },
    Round { footprint: Footprint::Tall, through: Spot::new(0, 0), percent: 24 },
    Round { footprint: Footprint::Wide, through: Spot::new(1, 0), percent: 40 },
    Round { footprint: Footprint::Tall, through: Spot::new(0, 1), percent: 32 },
];

impl Round {
    fn lot_over(&self, spot: Spot) -> Lot {
        let right = (spot.x - self.through.x).rem_euclid(self.footprint.width());
        let down = (spot.y - self.through.y).rem_euclid(self.footprint.height());
        Lot { top_left: spot.offset(-right, -down), footprint: self.footprint }
    }
}
