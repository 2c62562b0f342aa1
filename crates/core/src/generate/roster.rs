//! The hunters of a night, which grow in number, speed and cunning.

use crate::district::HunterKind::{self, Carp, Crab, Eel, Heron, Otter, Pike};
use crate::district::HunterSpec;
use crate::limits::MAX_HUNTERS;
use crate::tuning::Tuning;

/// The first night has three, and every second night after it adds the next.
const ARRIVALS: [HunterKind; 14] =
    [Carp, Carp, Pike, Eel, Crab, Otter, Heron, Carp, Pike, Otter, Eel, Carp, Crab, Otter];
const USUAL_LANTERNS: usize = 150;
const SPEED_A_NIGHT: u32 = 1;
/// Just under the skiff's, so that a straight chase can always be won.
const TOP_SPEED: u32 = 96;
const CUNNING_A_NIGHT: u32 = 4;
const TOP_CUNNING: u32 = 90;

/// A district much smaller or larger than usual has fewer or more.
pub fn hunters(night: u32, lanterns: usize) -> Vec<HunterSpec> {
    let (tuning, nights_before) = (Tuning::default(), night.clamp(1, 100) - 1);
    let kinds = &ARRIVALS[..ARRIVALS.len().min(3 + nights_before.div_ceil(2) as usize)];
    let count = match lanterns {
        few if few < USUAL_LANTERNS / 2 => kinds.len().div_ceil(2),
        many => kinds.len() * (many / USUAL_LANTERNS).max(1),
    };
    let spec = |(place, &kind): (u32, &HunterKind)| {
        let usual = match kind {
            Carp => tuning.carp_slowest + place * 7 % (tuning.carp_fastest - tuning.carp_slowest),
            Heron => return kind.into(),
            _ => kind.usual_speed(&tuning),
        };
        let speed = (usual + nights_before * SPEED_A_NIGHT).min(TOP_SPEED);
        let cunning = (tuning.otter_cunning + nights_before * CUNNING_A_NIGHT).min(TOP_CUNNING);
        HunterSpec {
            kind,
            speed: Some(speed as u8),
            cunning: (kind == Otter).then_some(cunning as u8),
        }
    };
    (0..).zip(kinds.iter().cycle().take(count.min(MAX_HUNTERS))).map(spec).collect()
}
