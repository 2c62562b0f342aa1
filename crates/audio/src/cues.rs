//! Which effect each event sounds, and how high.

use skiffwick_assets::scores::SCORES;
use skiffwick_core::event::Event;

use super::MenuSound;
use super::bus::Bus;
use super::voice::Strike;

/// Semitones above the keynote. None of them clashes with any chord of the song.
const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];
/// The run of lanterns starts again after this many notes, a step higher for each streak.
const RUN_LENGTH: u8 = 6;
const HIGHEST_DEGREE: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    effect: &'static str,
    /// Steps up the pentatonic scale from how it is written.
    degree: u8,
}

impl Cue {
    pub const fn named(effect: &'static str) -> Self {
        Self { effect, degree: 0 }
    }

    /// `run` is how far the run of lanterns has got.
    pub fn for_event(event: Event, run: &mut u8) -> Self {
        if matches!(event, Event::SetOff | Event::StreakRose { .. } | Event::StreakEnded { .. }) {
            *run = 0;
        }
        Self::named(match event {
            Event::LanternLit { streak, .. } => {
                let step = std::mem::replace(run, (*run + 1) % RUN_LENGTH);
                return Self {
                    effect: "lantern",
                    degree: step.saturating_add(streak.saturating_sub(1)),
                };
            }
            Event::HunterShooed { chain, .. } => {
                return Self { effect: "shooed", degree: chain.saturating_sub(1) };
            }
            Event::LanternGathered { count, .. } => {
                return Self { effect: "gathered", degree: count / 2 };
            }
            Event::SetOff => "set-off",
            Event::StreakRose { .. } => "streak-rose",
            Event::StreakEnded { .. } => "streak-ended",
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
            Event::HunterAlerted => "alerted",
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
        })
    }

    pub fn for_menu(sound: MenuSound) -> Self {
        Self::named(match sound {
            MenuSound::Move => "menu-move",
            MenuSound::Confirm => "menu-confirm",
            MenuSound::Back => "menu-back",
            MenuSound::Refuse => "menu-refuse",
            MenuSound::Stamp => "stamp",
        })
    }

    pub fn play(self, bus: &mut Bus) {
        let degree = usize::from(self.degree.min(HIGHEST_DEGREE));
        let shift = 12 * (degree / PENTATONIC.len()) as i32 + PENTATONIC[degree % PENTATONIC.len()];
        for figure in &SCORES.effects[self.effect] {
            let instrument = &SCORES.instruments[figure.on.as_str()];
            for note in &figure.notes.notes {
                let (delay, length) =
                    (note.start as f32 * figure.eighth, note.length as f32 * figure.eighth);
                bus.strike(Strike {
                    instrument,
                    pitch: note.pitch + shift,
                    gain: figure.gain,
                    pan: 0.0,
                    delay,
                    length,
                });
            }
        }
    }
}
