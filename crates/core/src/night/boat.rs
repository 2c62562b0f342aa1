//! The boats that a long night can be rowed in.

use crate::named::named_enum;
use crate::tuning::{Tuning, scale};

named_enum! {
    /// How the player's boat handles.
    #[derive(Default)]
    pub enum Boat {
        #[default]
        Skiff = "skiff",
        /// Slow, with a deep shade that costs no speed.
        Punt = "punt",
        /// Fast, but its shade is small and slow.
        Wherry = "wherry",
        /// Small, and leaves no wake, but currents toss it and it carries one bell.
        Coracle = "coracle",
        /// Heavy, and seen from far off. Currents do not move it, and it takes on a bell each night.
        Tub = "tub",
    }
}

impl Boat {
    /// The stamps of the voyage that open it.
    pub const fn stamps_needed(self) -> usize {
        match self {
            Self::Skiff => 0,
            Self::Punt => 8,
            Self::Wherry => 20,
            Self::Coracle => 40,
            Self::Tub => 64,
        }
    }

    pub(super) fn adjust(self, tuning: &mut Tuning) {
        match self {
            Self::Skiff => {}
            Self::Punt => {
                (tuning.rowing_speed, tuning.shade_speed) = (94, 94);
                scale(&mut tuning.shade_time, 175);
            }
            Self::Wherry => {
                (tuning.rowing_speed, tuning.shade_speed) = (112, 78);
                scale(&mut tuning.shade_time, 55);
            }
            Self::Coracle => {
                (tuning.touch_distance, tuning.wake_time, tuning.bell_capacity) = (6000, 1, 1);
                (tuning.with_current, tuning.against_current) = (175, 45);
            }
            Self::Tub => {
                (tuning.rowing_speed, tuning.shade_speed) = (96, 80);
                (tuning.with_current, tuning.against_current) = (100, 100);
                (tuning.bell_capacity, tuning.opening_bells) = (4, 1);
                scale(&mut tuning.alert_range, 130);
            }
        }
    }
}
