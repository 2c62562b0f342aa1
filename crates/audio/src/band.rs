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
const MENU_TUNE: &str = "title";

/// A place in a tune.
#[derive(Clone, Copy, Debug)]
struct Place {
    tune: &'static str,
    /// The next one to play, counting the lead-in.
    eighth: u32,
    seconds_to_next: f32,
}

#[derive(Debug, Default)]
pub struct Band {
    playing: Option<Place>,
    /// Where a pause stopped it. The menus' tune leaves this be: a pause leads to the settings.
    bookmark: Option<Place>,
    lit_percent: u8,
    is_seen: bool,
    drum_eighths_left: u32,
}

impl Band {
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn follow(&mut self, mood: Mood, bus: &mut Bus) {
        let mut starts_afresh = false;
        if let Mood::District { lit_percent, seen, .. } = mood {
            starts_afresh = lit_percent == 0 && self.lit_percent > 0;
            (self.lit_percent, self.is_seen) = (lit_percent, seen);
            if seen {
                self.drum_eighths_left = DRUM_LINGERS;
            }
        }
        let wanted = tune_name(mood);
        if wanted == self.playing.map(|place| place.tune) && !starts_afresh {
            return;
        }
        bus.damp_all();
        let left = self.playing.take();
        let Some(tune) = wanted else {
            self.bookmark = left.filter(|place| place.tune != MENU_TUNE).or(self.bookmark);
            return;
        };
        let resumed = self
            .bookmark
            .take_if(|_| tune != MENU_TUNE)
            .filter(|place| place.tune == tune && left.is_none() && !starts_afresh);
        self.playing = resumed.or(Some(Place { tune, eighth: 0, seconds_to_next: 0.0 }));
    }

    pub fn advance(&mut self, seconds: f32, bus: &mut Bus) {
        let Some(place) = &mut self.playing else { return };
        place.seconds_to_next -= seconds;
        if place.seconds_to_next > 0.0 {
            return;
        }
        let (tune, eighth) = (&SCORES.tunes[place.tune], place.eighth);
        place.eighth = eighth.wrapping_add(1);
        place.seconds_to_next += tune.eighth;
        match eighth.checked_sub(tune.lead_in) {
            Some(eighth) => self.play(tune, eighth, bus),
            None if eighth == 0 => Cue::named("opening").play(bus),
            None => {}
        }
        self.drum_eighths_left = self.drum_eighths_left.saturating_sub(u32::from(!self.is_seen));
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
        Mood::Title => MENU_TUNE,
        Mood::District { ward: Ward::Chandlers, .. } => "chandlers",
        Mood::District { ward: Ward::Marsh, .. } => "marsh",
        Mood::District { ward: Ward::Mills, .. } => "mills",
        Mood::District { ward: Ward::Harbour, .. } => "harbour",
        Mood::Crossing => "crossing",
        Mood::Interlude => "interlude",
        Mood::Festival => "festival",
    })
}
