//! What is on offer after a night: two canals, and three charms.

use super::charm::{Charm, Charms, Pairing};
use super::seed::RunSeed;
use super::twist::Twist;
use super::weather::Weather;
use crate::goal::SetPiece;
use crate::named::named_enum;
use crate::rng::Rng;

/// Every night whose number is a multiple of this is a set piece.
pub const NIGHTS_A_SET_PIECE: u32 = 5;

/// Where a night is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Generated { seed: u64 },
    SetPiece(SetPiece),
}

named_enum! {
    /// One of the two canals ahead.
    #[derive(Default)]
    pub enum Side {
        #[default]
        Left = "left",
        Right = "right",
    }
}

named_enum! {
    /// What winning a canal's district pays.
    pub enum Reward {
        Points = "points",
        /// As many as the boat can carry.
        Bells = "bells",
        SpareBoat = "spare-boat",
        /// Room for one more charm.
        Hook = "hook",
    }
}

/// A way to the next district.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Canal {
    pub side: Side,
    pub weather: Weather,
    /// `None` on the first night.
    pub reward: Option<Reward>,
}

/// The choices between two nights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The left one first. One has mild weather, and the other harsh weather and a better reward.
    pub canals: [Canal; 2],
    pub charms: [Charm; 3],
}

/// Each kind of draw has its own random numbers, so that no choice changes what another offers.
#[derive(Clone, Copy)]
enum Draw {
    Heirlooms,
    Charms,
    Canals,
    Places,
}

fn rng(seed: RunSeed, night: u32, draw: Draw) -> Rng {
    Rng::stream(seed.number().into(), u64::from(night) << 8 | draw as u64)
}

impl Offer {
    /// For the way to night number `next`. `may_add_hook` is false once the boat has room for no more.
    pub(super) fn new(
        seed: RunSeed,
        next: u32,
        twist: Option<Twist>,
        held: Charms,
        may_add_hook: bool,
    ) -> Self {
        let mut deck = Charm::ALL;
        rng(seed, next, Draw::Charms).shuffle(&mut deck);
        // The sort is stable, so those that are not yet held stay shuffled, at the top.
        deck.sort_by_key(|&charm| held.has(charm));
        Self {
            canals: canals(seed, next, twist, may_add_hook),
            charms: std::array::from_fn(|place| deck[place]),
        }
    }
}

fn canals(seed: RunSeed, next: u32, twist: Option<Twist>, may_add_hook: bool) -> [Canal; 2] {
    let mut rng = rng(seed, next, Draw::Canals);
    let (mut deck, harsh_side) = (Weather::ALL, Side::ALL[rng.below(2) as usize]);
    rng.shuffle(&mut deck);
    let is_set_piece = next.is_multiple_of(NIGHTS_A_SET_PIECE);
    let mut taken = None;
    Side::ALL.map(|side| {
        let is_harsh = side == harsh_side || twist == Some(Twist::FoulWeather);
        let weather = deck.into_iter().find(|&it| {
            it.is_harsh() == is_harsh
                && (it.suits_a_set_piece() || !is_set_piece)
                && Some(it) != taken
        });
        taken = weather;
        let reward = match (is_harsh, rng.chance(50)) {
            (true, true) if may_add_hook => Reward::Hook,
            (true, _) => Reward::SpareBoat,
            (false, true) if twist != Some(Twist::SilentBells) => Reward::Bells,
            (false, _) => Reward::Points,
        };
        Canal { side, weather: weather.unwrap_or_default(), reward: Some(reward) }
    })
}

/// The set pieces come two at a time, in the order of the voyage, and then round again.
pub fn place(seed: RunSeed, night: u32, side: Side) -> Place {
    if night.is_multiple_of(NIGHTS_A_SET_PIECE) {
        let turn = (night / NIGHTS_A_SET_PIECE).saturating_sub(1) as usize;
        let pairs = SetPiece::ALL.as_chunks::<2>().0;
        return Place::SetPiece(pairs[turn % pairs.len()][side as usize]);
    }
    let mut rng = rng(seed, night, Draw::Places);
    Place::Generated { seed: [rng.roll(), rng.roll()][side as usize] }
}

pub fn heirlooms(seed: RunSeed) -> Charms {
    let pairing = rng(seed, 1, Draw::Heirlooms).pick(&Pairing::ALL);
    pairing.into_iter().flat_map(|it| it.charms()).collect()
}
