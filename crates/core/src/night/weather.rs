//! The kinds of weather, and the numbers that each changes.

use crate::named::named_enum;
use crate::tuning::{Tuning, scale};

named_enum! {
    /// What the sky does for one night.
    #[derive(Default)]
    pub enum Weather {
        #[default]
        Clear = "clear",
        /// Banks of fog drift over the town.
        Mist = "mist",
        /// Hunters that have seen nothing barely move.
        Snow = "snow",
        /// They light lanterns where they fall, and draw hunters there.
        ShootingStars = "shooting-stars",
        /// Puts out lanterns near the skiff, and washes away its wake.
        Rain = "rain",
        /// Lightning shows everything, after a warning.
        Thunder = "thunder",
        /// New flames show a skiff sooner, and from further off.
        FullMoon = "full-moon",
        /// Speeds a skiff that rows east, and slows one that rows west.
        Gale = "gale",
        /// Lanterns give back no shade, and bells carry twice as far.
        Frost = "frost",
        /// Swarms drift over the town, and show a skiff even on dark water.
        Fireflies = "fireflies",
    }
}

impl Weather {
    /// Harsh weather has the better rewards.
    pub const fn is_harsh(self) -> bool {
        !matches!(self, Self::Clear | Self::Mist | Self::Snow | Self::ShootingStars)
    }

    /// Set pieces have rules of their own for lightning, and for which lanterns burn.
    pub(super) const fn suits_a_set_piece(self) -> bool {
        !matches!(self, Self::ShootingStars | Self::Rain | Self::Thunder)
    }

    pub(super) fn adjust(self, tuning: &mut Tuning) {
        match self {
            Self::Snow => scale(&mut tuning.drowsy_pace, 45),
            Self::Rain => scale(&mut tuning.wake_time, 25),
            Self::FullMoon => {
                scale(&mut tuning.fresh_light, 45);
                scale(&mut tuning.alert_range, 135);
            }
            Self::Frost => {
                tuning.shade_refill = 0;
                scale(&mut tuning.bell_reach, 200);
            }
            _ => {}
        }
    }
}
