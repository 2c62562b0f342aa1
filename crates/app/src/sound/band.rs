//! Plays the tune that the mood calls for, with as many layers as it calls for.

use skiffwick_assets::scores::{SCORES, Tune};
use skiffwick_core::district::Ward;

use super::Mood;
use super::bus::Bus;
use super::cues::Cue;
use super::voice::Strike;

/// Notes off the two beats of a bar are this much softer, which gives the boat its sway.
const OFF_BEAT: f32 = 0.78;
const EIGHTHS_A_BEAT: u32 = 3;
/// The drum plays on for this many eighths, so that a brief glimpse is still heard.
const DRUM_LINGERS: u32 = 2;

#[derive(Debug, Default)]
pub struct Band {
    /// Kept through a silence, so that the tune goes on from the same place.
    tune: Option<&'static Tune>,
    is_playing: bool,
    lit_percent: u8,
    is_seen: bool,
    drum_eighths_left: u32,
    /// The next one to play, counting the lead-in.
    eighth: u32,
    seconds_to_next: f32,
}

impl Band {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn follow(&mut self, mood: Mood, bus: &mut Bus) {
        let tune = tune_name(mood).map(|name| &SCORES.tunes[name]);
        let is_new = tune.is_some_and(|tune| !self.tune.is_some_and(|old| std::ptr::eq(old, tune)));
        if is_new || tune.is_none() {
            bus.release_all();
        }
        if is_new {
            *self = Self { tune, ..Self::default() };
        }
        self.is_playing = tune.is_some();
        if let Mood::District { lit_percent, seen, .. } = mood {
            (self.lit_percent, self.is_seen) = (lit_percent, seen);
            if seen {
                self.drum_eighths_left = DRUM_LINGERS;
            }
        }
    }

    pub fn advance(&mut self, seconds: f32, bus: &mut Bus) {
        let Some(tune) = self.tune.filter(|_| self.is_playing) else { return };
        self.seconds_to_next -= seconds;
        if self.seconds_to_next > 0.0 {
            return;
        }
        match self.eighth.checked_sub(tune.lead_in) {
            Some(eighth) => self.play(tune, eighth, bus),
            None if self.eighth == 0 => Cue::named("opening").play(bus),
            None => {}
        }
        self.drum_eighths_left = self.drum_eighths_left.saturating_sub(u32::from(!self.is_seen));
        self.eighth = self.eighth.wrapping_add(1);
        self.seconds_to_next += tune.eighth;
    }

    fn play(&self, tune: &Tune, eighth: u32, bus: &mut Bus) {
        let stress = if eighth.is_multiple_of(EIGHTHS_A_BEAT) { 1.0 } else { OFF_BEAT };
        for layer in &tune.layers {
            if self.lit_percent < layer.from_lit
                || (layer.while_seen && self.drum_eighths_left == 0)
            {
                continue;
            }
            let (part, instrument) =
                (&SCORES.parts[layer.part.as_str()].0, &SCORES.instruments[layer.on.as_str()]);
            for note in part.notes.iter().filter(|note| note.start == eighth % part.length) {
                let (pitch, length) = (note.pitch + layer.shift, note.length as f32 * tune.eighth);
                bus.strike(Strike {
                    instrument,
                    pitch,
                    gain: layer.gain * stress,
                    pan: layer.pan,
                    delay: 0.0,
                    length,
                });
            }
        }
    }
}

fn tune_name(mood: Mood) -> Option<&'static str> {
    Some(match mood {
        Mood::Silence => return None,
        Mood::Title => "title",
        Mood::District { ward: Ward::Chandlers, .. } => "chandlers",
        Mood::District { ward: Ward::Marsh, .. } => "marsh",
        Mood::District { ward: Ward::Mills, .. } => "mills",
        Mood::District { ward: Ward::Harbour, .. } => "harbour",
        Mood::Crossing => "crossing",
        Mood::Interlude => "interlude",
        Mood::Festival => "festival",
    })
}
