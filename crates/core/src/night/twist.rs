//! What sets one date's daily run apart.

use crate::named::named_enum;
use crate::tuning::{Tuning, scale};

named_enum! {
    /// A rule that holds for a whole run.
    pub enum Twist {
        /// One boat to start with, and spare ones for a third of the points.
        LastBoat = "last-boat",
        /// It starts with both charms of a pairing.
        Heirlooms = "heirlooms",
        /// No bells, and a candle for every block.
        SilentBells = "silent-bells",
        /// Boats and hunters are all faster.
        SpringTide = "spring-tide",
        /// Both canals have harsh weather, and so the better rewards.
        FoulWeather = "foul-weather",
        /// Half as many hunters again, all slower.
        Shoals = "shoals",
        /// A new flame shows you almost at once, and lanterns pay double.
        ShortWick = "short-wick",
    }
}

impl Twist {
    pub(super) fn adjust(self, tuning: &mut Tuning) {
        match self {
            Self::Heirlooms | Self::FoulWeather => {}
            Self::LastBoat => {
                tuning.starting_boats = 1;
                scale(&mut tuning.spare_boat_every, 33);
            }
            Self::SilentBells => {
                (tuning.bell_capacity, tuning.candle_capacity, tuning.candle_blocks) = (0, 4, 1);
            }
            Self::SpringTide => scale(&mut tuning.skiff_speed, 118),
            Self::Shoals => {
                scale(&mut tuning.hunter_count, 150);
                scale(&mut tuning.hunter_pace, 80);
                scale(&mut tuning.roused_slowest, 85);
                scale(&mut tuning.roused_fastest, 85);
            }
            Self::ShortWick => {
                scale(&mut tuning.fresh_light, 35);
                scale(&mut tuning.lantern_points, 200);
            }
        }
    }
}
