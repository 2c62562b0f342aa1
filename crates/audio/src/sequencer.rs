//! Plays tunes, adding layers as a district lights up and as its hunters wake.

use skiffwick_assets::sound_bank::{SOUND_BANK, Score, Tension, Tune};
use skiffwick_core::district::Ward;

use super::bus::Bus;
use super::command::Music;
use super::effect::EffectName;
use super::score::Moment;
use super::voice::NoteOn;

/// Notes off the beats of a bar are this much softer, so that its metre is heard.
const OFF_BEAT: f32 = 0.78;
/// Tension falls only after this many eighths, so that a brief chase is still heard.
const TENSION_LINGERS: u32 = 2;
/// Each phase of a set piece shortens an eighth by this share.
const QUICKENING: f32 = 0.05;
const LAST_PHASE: u8 = 2;
/// A fall to no light from more than this is a new district. A smaller one is a snuffed lantern.
const SNUFFED_PERCENT: u8 = 5;
const MENU_TUNE: &str = "title";

/// A position in a tune.
#[derive(Clone, Copy, Debug)]
struct Playhead {
    tune: &'static str,
    /// The next one to play.
    eighth: u32,
    /// How many eighths of the lead-in have passed.
    waited: u32,
    seconds_to_next: f32,
}

impl Playhead {
    fn score(self) -> &'static Score {
        &SOUND_BANK.scores[SOUND_BANK.tunes[self.tune].score.as_str()]
    }

    /// The eighth on which the next section begins, unless it is on the first of one.
    fn next_section(self) -> u32 {
        let Some(last) = self.eighth.checked_sub(1) else { return 0 };
        last.wrapping_add(Moment::at(self.score(), last).eighths_to_next_section())
    }
}

/// Steps through the current tune, and starts its notes on a [`Bus`].
#[derive(Debug, Default)]
pub struct Sequencer {
    playing: Option<Playhead>,
    /// Where a pause stopped it. The menu tune keeps this, since settings open from a pause.
    paused_at: Option<Playhead>,
    /// Where the last district left its tune. The next goes on, so that it is not always the start
    /// that is heard.
    left_off: Option<Playhead>,
    is_in_district: bool,
    lit_percent: u8,
    phase: u8,
    tension: Tension,
    /// What is being played, and for how many more eighths if `tension` is lower.
    heard: (Tension, u32),
}

impl Sequencer {
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// The next eighth of the score.
    #[cfg(test)]
    pub fn place(&self) -> Option<u32> {
        self.playing.map(|playhead| playhead.eighth)
    }

    /// Semitones by which an effect must be transposed to suit the music.
    pub fn key(&self) -> i32 {
        self.playing.map_or(0, |playhead| playhead.score().key)
    }

    pub fn follow(&mut self, music: Music, bus: &mut Bus) {
        let mut restarts = false;
        match music {
            Music::District { lit_percent, tension, .. } => {
                let snuffed = if self.is_in_district { SNUFFED_PERCENT } else { 0 };
                restarts = lit_percent == 0 && self.lit_percent > snuffed;
                (self.lit_percent, self.phase, self.tension) = (lit_percent, 0, tension);
            }
            Music::SetPiece { phase, tension, .. } => {
                (self.phase, self.tension) = (phase.min(LAST_PHASE), tension);
            }
            Music::Silence => {}
            _ => (self.phase, self.tension) = (0, Tension::Calm),
        }
        if self.is_in_district {
            self.left_off = self.playing;
        }
        self.is_in_district = matches!(music, Music::District { .. });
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
        let left_off = self.left_off.filter(|playhead| playhead.tune == tune);
        let eighth = left_off.map_or(0, Playhead::next_section);
        self.playing = resumed.or(Some(Playhead { tune, eighth, waited: 0, seconds_to_next: 0.0 }));
    }

    pub fn advance(&mut self, seconds: f32, bus: &mut Bus) {
        let Some(playhead) = &mut self.playing else { return };
        playhead.seconds_to_next -= seconds;
        if playhead.seconds_to_next > 0.0 {
            return;
        }
        let (tune, score) = (&SOUND_BANK.tunes[playhead.tune], playhead.score());
        let eighth_seconds = eighth_seconds(tune, self.phase, self.tension);
        playhead.seconds_to_next += eighth_seconds;
        if playhead.waited < tune.lead_in {
            if playhead.waited == 0 {
                EffectName("opening").play(0, score.key, bus);
            }
            playhead.waited += 1;
        } else {
            let moment = Moment::at(score, playhead.eighth);
            playhead.eighth = playhead.eighth.wrapping_add(1);
            self.play(tune, moment, eighth_seconds, bus);
        }
        self.heard = match self.heard {
            (higher, left @ 2..) if higher > self.tension => (higher, left - 1),
            _ => (self.tension, TENSION_LINGERS),
        };
    }

    fn play(&self, tune: &Tune, moment: Moment, eighth_seconds: f32, bus: &mut Bus) {
        let stress = if moment.is_on_a_beat { 1.0 } else { OFF_BEAT };
        for layer in &tune.layers {
            if self.lit_percent < layer.from_lit
                || self.phase < layer.from_phase
                || self.heard.0 < layer.from_tension
            {
                continue;
            }
            for (pitch, eighths) in moment.notes(&layer.part, layer.floor) {
                bus.note_on(NoteOn {
                    instrument: &SOUND_BANK.instruments[layer.on.as_str()],
                    pitch: pitch + layer.shift,
                    gain: layer.gain * stress,
                    pan: layer.pan,
                    delay: layer.delay * eighth_seconds,
                    length: eighths as f32 * eighth_seconds,
                });
            }
        }
    }
}

pub fn eighth_seconds(tune: &Tune, phase: u8, tension: Tension) -> f32 {
    let hurried = tune.hurried_eighth.filter(|_| tension == Tension::GateRun);
    hurried.unwrap_or(tune.eighth * (1.0 - QUICKENING * f32::from(phase)))
}

pub fn tune_name(music: Music) -> Option<&'static str> {
    Some(match music {
        Music::Silence => return None,
        Music::Title => MENU_TUNE,
        Music::District { ward, .. } => ward.id(),
        Music::SetPiece { ward, .. } => match ward {
            Ward::Chandlers => "grandmother-pike",
            Ward::Marsh => "moth-queen",
            Ward::Mills => "great-wheel",
            Ward::Harbour => "storm",
            Ward::Cisterns => "old-whiskers",
            Ward::Gardens => "long-frost",
        },
        Music::Crossing => "crossing",
        Music::Interlude => "interlude",
        Music::Festival => "festival",
    })
}
