//! One sounding note: a few sine waves that die away, and a little noise.

use std::f32::consts::{FRAC_PI_4, TAU};

use fearless_simd::{Level, dispatch, f32x8, prelude::*};
use skiffwick_assets::sound_bank::Instrument;

/// Partials are worked on side by side, in one vector.
pub const MAX_PARTIALS: usize = 8;
/// Frames between changes of pitch and envelope.
pub const BLOCK: usize = 64;
/// A voice ends when it falls below this, 70 dB under full scale.
const INAUDIBLE: f32 = 3e-4;
/// Denormal numbers are slow to multiply, so a partial below this is set to zero.
const NEAR_ZERO: f32 = 1e-7;
/// The release of a note that is stopped early, in seconds.
const STOP_RELEASE: f32 = 0.06;

/// [`BLOCK`] stereo frames.
pub type SampleBlock = [[f32; 2]; BLOCK];
type Lanes = [f32; MAX_PARTIALS];

/// A note that is to be played. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct NoteOn {
    pub instrument: &'static Instrument,
    pub pitch: i32,
    pub gain: f32,
    pub pan: f32,
    pub delay: f32,
    pub length: f32,
}

/// The oscillators and envelope of one note.
#[derive(Clone, Debug)]
pub struct Voice {
    note: NoteOn,
    sample_rate: f32,
    /// Seconds. Negative until the note begins.
    age: f32,
    envelope: f32,
    release: f32,
    /// Each partial is a decaying complex phasor. Its imaginary part is the sample.
    real: Lanes,
    imaginary: Lanes,
    /// The complex factor that rotates and decays each phasor on each frame.
    step_real: Lanes,
    step_imaginary: Lanes,
    noise_level: f32,
    noise_seed: u32,
    /// The two stages of the noise's low-pass filter.
    filtered: [f32; 2],
}

impl Voice {
    pub fn new(note: NoteOn, sample_rate: f32) -> Self {
        let silent = [0.0; MAX_PARTIALS];
        let mut voice = Self {
            note,
            sample_rate,
            age: -note.delay,
            envelope: 0.0,
            release: note.instrument.release,
            real: silent,
            imaginary: silent,
            step_real: silent,
            step_imaginary: silent,
            noise_level: note.instrument.noise.map_or(0.0, |noise| noise.gain),
            noise_seed: note.pitch as u32,
            filtered: [0.0; 2],
        };
        for (real, partial) in voice.real.iter_mut().zip(&note.instrument.partials) {
            *real = partial.gain;
        }
        voice.tune();
        voice
    }

    /// Ends the note quickly, or cancels it if it has not begun.
    pub fn stop(&mut self) {
        self.release = self.release.min(STOP_RELEASE);
        self.note.length = self.note.length.min(self.age);
    }

    /// Adds one block to `mix`. Returns whether there is more to come.
    pub fn play(&mut self, mix: &mut SampleBlock) -> bool {
        let NoteOn { instrument, gain, pan, length, .. } = self.note;
        let seconds = BLOCK as f32 / self.sample_rate;
        self.age += seconds;
        if self.age <= 0.0 || length <= 0.0 {
            return length > 0.0;
        }
        if instrument.glide != 0.0 {
            self.tune();
        }
        let mut samples = self.render_partials();
        self.add_noise(&mut samples);

        let target = if self.age > length {
            self.envelope * (-seconds / self.release).exp()
        } else {
            (self.age / instrument.attack).min(1.0)
        };
        let slope = (target - self.envelope) / BLOCK as f32;
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        for (index, (frame, sample)) in mix.iter_mut().zip(samples).enumerate() {
            let sample = sample * gain * (self.envelope + slope * index as f32);
            *frame = [frame[0] + sample * left, frame[1] + sample * right];
        }
        self.envelope = target;

        let strength = self.real.iter().chain(&self.imaginary).map(|part| part.abs()).sum::<f32>()
            + self.noise_level;
        self.age < instrument.attack || strength * self.envelope * gain > INAUDIBLE
    }

    fn tune(&mut self) {
        let NoteOn { instrument, pitch, .. } = self.note;
        let semitones = (pitch - 69) as f32 + instrument.glide * self.age.max(0.0);
        let turns = 440.0 * (semitones / 12.0).exp2() / self.sample_rate;
        for (lane, partial) in instrument.partials.iter().enumerate() {
            // A partial too high for the sample rate would alias.
            let fits = turns * partial.ratio < 0.45;
            let decay = if fits { (-1.0 / (partial.decay * self.sample_rate)).exp() } else { 0.0 };
            let (sine, cosine) = (TAU * turns * partial.ratio).sin_cos();
            (self.step_real[lane], self.step_imaginary[lane]) = (decay * cosine, decay * sine);
        }
    }

    /// Advances all the partials at once, one in each lane.
    fn render_partials(&mut self) -> [f32; BLOCK] {
        let mut samples = [0.0; BLOCK];
        dispatch!(Level::new(), simd => {
            let load = |lanes: &Lanes| f32x8::from_slice(simd, lanes);
            let (step_real, step_imaginary) = (load(&self.step_real), load(&self.step_imaginary));
            let (mut real, mut imaginary) = (load(&self.real), load(&self.imaginary));
            for sample in &mut samples {
                (real, imaginary) = (
                    real * step_real - imaginary * step_imaginary,
                    real * step_imaginary + imaginary * step_real,
                );
                let (low, high) = imaginary.split();
                let [a, b, c, d] = (low + high).into();
                *sample = (a + b) + (c + d);
            }
            (self.real, self.imaginary) = (real.into(), imaginary.into());
        });
        for part in
            self.real.iter_mut().chain(&mut self.imaginary).filter(|it| it.abs() < NEAR_ZERO)
        {
            *part = 0.0;
        }
        samples
    }

    fn add_noise(&mut self, samples: &mut [f32; BLOCK]) {
        let Some(noise) = self.note.instrument.noise.filter(|_| self.noise_level > NEAR_ZERO)
        else {
            return;
        };
        let smoothing = 1.0 - (-TAU * noise.cutoff / self.sample_rate).exp();
        let decay = (-1.0 / (noise.decay * self.sample_rate)).exp();
        for sample in samples {
            self.noise_seed = self.noise_seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = self.noise_seed as i32 as f32 / i32::MAX as f32;
            self.filtered[0] += (white - self.filtered[0]) * smoothing;
            self.filtered[1] += (self.filtered[0] - self.filtered[1]) * smoothing;
            *sample += self.filtered[1] * self.noise_level;
            self.noise_level *= decay;
        }
    }
}
