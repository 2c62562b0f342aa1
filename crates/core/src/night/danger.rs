//! How the rules harden from night to night. The generator adds the hunters.

use crate::tuning::{Tuning, scale};

/// By then a drowsy hunter outswims any boat, and more would change nothing.
const HARDEST_NIGHT: u32 = 60;

pub fn adjust(night: u32, tuning: &mut Tuning) {
    let nights_before = night.clamp(1, HARDEST_NIGHT) - 1;
    // Gentle at first and then ever steeper, so that no set of charms keeps up for good.
    let rise = nights_before + nights_before * nights_before / 10;
    // Most of it comes with being seen, so that light stays what the night is about.
    scale(&mut tuning.roused_slowest, 92 + 2 * rise);
    scale(&mut tuning.roused_fastest, 92 + 2 * rise);
    scale(&mut tuning.alert_range, 100 + rise);
    scale(&mut tuning.hunter_pace, 90 + rise * 2 / 3);
    // Late in the night they shake off a daze sooner, and give less warning.
    let patience = 10_000 / (100 + rise);
    for ticks in [&mut tuning.daze_time, &mut tuning.charm_daze, &mut tuning.rouse_warning] {
        scale(ticks, patience);
    }
    // Canals pay in boats too.
    scale(&mut tuning.spare_boat_every, 200);
}
