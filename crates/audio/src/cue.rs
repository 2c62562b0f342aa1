//! Which effect each event and menu action plays, and at what pitch.

use serde::{Deserialize, Serialize};
use skiffwick_core::event::Event;

use super::effect::EffectName;

/// The lanterns' rising scale starts again after this many notes.
const SCALE_LENGTH: u8 = 6;

/// A sound effect and its pitch. Make one from an [`Event`] or a [`MenuSound`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cue {
    pub(crate) effect: EffectName,
    pub(crate) pitch: Pitch,
}

/// How far an effect is transposed, in steps of the pentatonic scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pitch {
    Fixed(u8),
    /// The next note of the lanterns' rising scale, which begins on this step.
    NextInScale(u8),
    /// Not transposed, and the lanterns' scale starts again.
    RestartScale,
}

impl Pitch {
    /// `scale_position` is how far the lanterns' scale has got.
    pub fn resolve(self, scale_position: &mut u8) -> u8 {
        match self {
            Self::Fixed(degree) => degree,
            Self::NextInScale(first) => {
                let next = (*scale_position + 1) % SCALE_LENGTH;
                std::mem::replace(scale_position, next).saturating_add(first)
            }
            Self::RestartScale => {
                *scale_position = 0;
                0
            }
        }
    }
}

/// Feedback in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
    /// Something that cannot be done.
    Refuse,
    /// A stamp is awarded.
    Stamp,
    Feat,
}

impl Cue {
    /// `None` for an event that comes many at a time, with another that has their sound.
    pub fn of(event: Event) -> Option<Self> {
        let effect = EffectName(match event {
            Event::SetOff => "set-off",
            Event::LanternLit { .. } => "lantern",
            Event::StreakRose { .. } => "streak-rose",
            Event::StreakEnded { .. } => "streak-ended",
            Event::HunterShooed { .. } => "shooed",
            Event::LanternGathered { .. } => "gathered",
            Event::Seen { .. } => "seen",
            Event::Hidden { .. } => "hidden",
            Event::BlockWoke { .. } => "block-woke",
            Event::GateOpened => "gate-opened",
            Event::BellTaken { .. } => "bell-taken",
            Event::BellRung { .. } => "bell-rung",
            Event::NoBell => "no-bell",
            Event::Bumped { .. } => "bumped",
            Event::CulvertCrossed => "culvert",
            Event::HunterEmerged { .. } => "emerged",
            Event::HunterRoused => "roused",
            Event::HunterSettled => "settled",
            Event::NearMiss { .. } => "near-miss",
            Event::Shaded { .. } => "shaded",
            Event::Unshaded { .. } => "unshaded",
            Event::ShadeRanOut { .. } => "shade-ran-out",
            Event::CandleEarned { .. } => "candle-earned",
            Event::CandleSet { .. } => "candle-set",
            Event::CandleOut { .. } => "candle-out",
            Event::HunterDazed { .. } => "dazed",
            Event::PikeCoiled => "pike-coiled",
            Event::PikeCharged => "pike-charged",
            Event::EelTookWake => "eel-took-wake",
            Event::HeronSwooped => "heron-swooped",
            Event::HeronLanded { .. } => "heron-landed",
            Event::FlotsamSurfaced { .. } => "flotsam-surfaced",
            Event::FlotsamCaught { .. } => "flotsam-caught",
            Event::FlotsamSank { .. } => "flotsam-sank",
            Event::SpareBoat => "spare-boat",
            Event::Capsized { .. } => "capsized",
            Event::Won => "won",
            Event::Lost => "lost",
            Event::LogStruck { .. } => "log-struck",
            Event::WhirlpoolCaught { .. } => "whirlpool",
            Event::Countdown { .. } => "countdown",
            Event::CatfishWoke { .. } => "catfish-woke",
            Event::MothFed { .. } => "moth-snuffed",
            Event::MothScattered { .. } => "moth-scattered",
            Event::SwanStruck { .. } => "swan-struck",
            Event::RatRan => "rat-ran",
            Event::LeverThrown { .. } => "lever",
            Event::TideTurning => "tide-warning",
            Event::TideEbbed => "tide-ebbed",
            Event::TideFlooded => "tide-flooded",
            Event::BeamCaught => "beam-caught",
            Event::CoverEntered => "cover-entered",
            Event::ShadeRefilled { .. } => "shade-refilled",
            Event::FuseLit { .. } => "fuse-lit",
            Event::FlameRan => "string-lantern",
            Event::BargeSetOff => "barge-set-off",
            Event::BargeStalled => "barge-stalled",
            Event::DucklingJoined { .. } => "duckling-joined",
            Event::DucklingLost { .. } => "duckling-lost",
            Event::DucklingHome { .. } => "duckling-home",
            Event::KeyTaken { .. } => "key-taken",
            Event::VigilKept => "vigil-kept",
            Event::VigilBroken => "vigil-broken",
            Event::MarkDone { .. } => "mark-done",
            Event::PhaseBegan { .. } => "phase-began",
            Event::QuayRammed { .. } => "post-rammed",
            Event::QueenNetted => "queen-netted",
            Event::WheelTurned => "wheel-turned",
            Event::ThunderWarned => "thunder-warning",
            Event::LightningStruck => "thunder",
            Event::FlameTaken { .. } => "flame-taken",
            Event::SleeperStirred => "sleeper-stirred",
            Event::SleeperWoke => "sleeper-woke",
            Event::Frozen { .. } => "frozen",
            Event::Knocked { .. } => "knocked",
            Event::CharmWorked { .. } => "charm",
            Event::PairingWorked { .. } => "pairing",
            Event::RainedOut { .. } => "rained-out",
            Event::StarFell { .. } => "star-fell",
            Event::LanternSnuffed { .. } | Event::CellClosed { .. } | Event::CellOpened { .. } => {
                return None;
            }
        });
        let pitch = match event {
            Event::LanternLit { streak, .. } => Pitch::NextInScale(streak.saturating_sub(1)),
            Event::SetOff | Event::StreakRose { .. } | Event::StreakEnded { .. } => {
                Pitch::RestartScale
            }
            Event::HunterShooed { chain, .. } => Pitch::Fixed(chain.saturating_sub(1)),
            Event::LanternGathered { count, .. } => Pitch::Fixed(count / 2),
            Event::CharmWorked { charm, .. } => Pitch::Fixed(charm as u8 % SCALE_LENGTH),
            _ => Pitch::Fixed(0),
        };
        Some(Self { effect, pitch })
    }
}

impl From<MenuSound> for Cue {
    fn from(sound: MenuSound) -> Self {
        let effect = EffectName(match sound {
            MenuSound::Move => "menu-move",
            MenuSound::Confirm => "menu-confirm",
            MenuSound::Back => "menu-back",
            MenuSound::Refuse => "menu-refuse",
            MenuSound::Stamp => "stamp",
            MenuSound::Feat => "feat",
        });
        Self { effect, pitch: Pitch::Fixed(0) }
    }
}
