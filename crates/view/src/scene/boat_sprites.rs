//! Each player's boat and lamplighter.

use skiffwick_core::maze::Direction;

use skiffwick_core::night::Boat;

use super::sprite::SpriteSpec;
use crate::players::{MAX_PLAYERS, player_index};

/// The sprites that tell one player from another, by shape as well as by colour.
#[derive(Clone, Copy)]
pub struct BoatSprites {
    pub hull: SpriteSpec,
    pub tipping: SpriteSpec,
    pub keel: SpriteSpec,
    pub hat: SpriteSpec,
    /// In the order of [`Direction::ALL`].
    heads: [SpriteSpec; 4],
}

macro_rules! boat {
    ($number:literal) => {
        BoatSprites {
            hull: SpriteSpec::new(concat!("skiff/hull-", $number), 1.4, 16),
            tipping: SpriteSpec::new(concat!("skiff/tipping-", $number), 1.4, 32),
            keel: SpriteSpec::new(concat!("skiff/keel-", $number), 1.4, 16),
            hat: SpriteSpec::new(concat!("skiff/hat-", $number), 0.8, 32),
            heads: [
                SpriteSpec::new(concat!("skiff/head-", $number, "-right"), 0.9, 1),
                SpriteSpec::new(concat!("skiff/head-", $number, "-down"), 0.9, 1),
                SpriteSpec::new(concat!("skiff/head-", $number, "-left"), 0.9, 1),
                SpriteSpec::new(concat!("skiff/head-", $number, "-up"), 0.9, 1),
            ],
        }
    };
}

static BOATS: [BoatSprites; MAX_PLAYERS] = [boat!(1), boat!(2), boat!(3), boat!(4)];

impl BoatSprites {
    pub fn of(player: u8) -> Self {
        BOATS[player_index(player)]
    }

    /// The same lamplighter, in one of the long night's boats.
    pub fn in_boat(self, boat: Boat) -> Self {
        let [hull, tipping, keel] = match boat {
            Boat::Skiff => return self,
            Boat::Punt => ["boat/punt", "boat/punt-tipping", "boat/punt-keel"],
            Boat::Wherry => ["boat/wherry", "boat/wherry-tipping", "boat/wherry-keel"],
            Boat::Coracle => ["boat/coracle", "boat/coracle-tipping", "boat/coracle-keel"],
            Boat::Tub => ["boat/tub", "boat/tub-tipping", "boat/tub-keel"],
        };
        Self {
            hull: SpriteSpec { name: hull, ..self.hull },
            tipping: SpriteSpec { name: tipping, ..self.tipping },
            keel: SpriteSpec { name: keel, ..self.keel },
            ..self
        }
    }

    pub fn head(&self, looking: Direction) -> SpriteSpec {
        self.heads[looking as usize]
    }

    pub fn all(self) -> impl Iterator<Item = SpriteSpec> {
        [self.hull, self.tipping, self.keel, self.hat].into_iter().chain(self.heads)
    }
}
