//! Plays tunes, adding layers as a district lights up and as its hunters wake.

use skiffwick_assets::sound_bank::{SOUND_BANK, Tension, Tune};
use skiffwick_core::district::Ward;

use super::bus::Bus;
use super::command::Music;
use super::effect::EffectName;
use super::voice::NoteOn;

/// Notes off the two beats of a bar are this much softer, which gives the 6/8 lilt.
const OFF_BEAT: f32 = 0.78;
const EIGHTHS_A_BEAT: u32 = 3;
/// Tension falls only after this many eighths, so that a brief chase is still heard.
const TENSION_LINGERS: u32 = 2;
/// The length of an eighth in the run for the gate, against its usual length.
const GATE_RUN_EIGHTH: f32 = 0.62;
const MENU_TUNE: &str = "title";

/// A position in a tune.
#[derive(Clone, Copy, Debug)]
struct Playhead {
    tune: &'static str,
    /// The next one to play, counting the lead-in.
    eighth: u32,
    seconds_to_next: f32,
}

/// Steps through the current tune, and starts its notes on a [`Bus`].
#[derive(Debug, Default)]
pub struct Sequencer {
    playing: Option<Playhead>,
    /// Where a pause stopped it. The menu tune keeps this, since settings open from a pause.
    paused_at: Option<Playhead>,
    lit_percent: u8,
    tension: Tension,
    /// What is being played, and for how many more eighths if `tension` is lower.
    heard: (Tension, u32),
}

impl Sequencer {
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn follow(&mut self, music: Music, bus: &mut Bus) {
        let mut restarts = false;
        if let Music::District { lit_percent, tension, .. } = music {
            restarts = lit_percent == 0 && self.lit_percent > 0;
            (self.lit_percent, self.tension) = (lit_percent, tension);
        } else if music != Music::Silence {
            self.tension = Tension::Calm;
        }
        if self.tension >= self.heard.0 {
            self.heard = (self.tension, TENSION_LINGERS);
        }
        let wanted = tune_name(music);
        if wanted == self.playing.map(|playhead| playhead.tune) && !restarts {
            return;
        }
        bus.stop_all();
        let previous = self.playing.take();
        let Some(tune) = wanted else {
            self.paused_at =
                previous.filter(|playhead| playhead.tune != MENU_TUNE).or(self.paused_at);
            return;
        };
        let resumed = self
            .paused_at
            .take_if(|_| tune != MENU_TUNE)
            .filter(|playhead| playhead.tune == tune && previous.is_none() && !restarts);
        self.playing = resumed.or(Some(Playhead { tune, eighth: 0, seconds_to_next: 0.0 }));
    }

    pub fn advance(&mut self, seconds: f32, bus: &mut Bus) {
        let Some(playhead) = &mut self.playing else { return };
        playhead.seconds_to_next -= seconds;
        if playhead.seconds_to_next > 0.0 {
            return;
        }
        let (tune, eighth) = (&SOUND_BANK.tunes[playhead.tune], playhead.eighth);
        playhead.eighth = eighth.wrapping_add(1);
        playhead.seconds_to_next +=
            tune.eighth * if self.tension == Tension::GateRun { GATE_RUN_EIGHTH } else { 1.0 };
        match eighth.checked_sub(tune.lead_in) {
            Some(eighth) => self.play(tune, eighth, bus),
            None if eighth == 0 => EffectName("opening").play(0, bus),
            None => {}
        }
        self.heard = match self.heard {
            (higher, left @ 2..) if higher > self.tension => (higher, left - 1),
            _ => (self.tension, TENSION_LINGERS),
        };
    }

    fn play(&self, tune: &Tune, eighth: u32, bus: &mut Bus) {
        let stress = if eighth.is_multiple_of(EIGHTHS_A_BEAT) { 1.0 } else { OFF_BEAT };
        for layer in &tune.layers {
            if self.lit_percent < layer.from_lit || self.heard.0 < layer.from_tension {
                continue;
            }
            let (part, instrument) = (
                &SOUND_BANK.parts[layer.part.as_str()].0,
                &SOUND_BANK.instruments[layer.on.as_str()],
            );
            for note in part.notes.iter().filter(|note| note.start == eighth % part.length) {
                let (pitch, length) = (note.pitch + layer.shift, note.length as f32 * tune.eighth);
                bus.note_on(NoteOn {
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

fn tune_name(music: Music) -> Option<&'static str> {
    Some(match music {
        Music::Silence => return None,
        Music::Title => MENU_TUNE,
        Music::District { ward: Ward::Chandlers, .. } => "chandlers",
        Music::District { ward: Ward::Marsh, .. } => "marsh",
        Music::District { ward: Ward::Mills, .. } => "mills",
        Music::District { ward: Ward::Harbour | Ward::Cisterns | Ward::Gardens, .. } => "harbour",
        Music::Crossing => "crossing",
        Music::Interlude => "interlude",
        Music::Festival => "festival",
    })
}
