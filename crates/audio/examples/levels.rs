//! Renders the wards, set pieces and title at full volume, and prints its levels and what it cost.

use std::time::Instant;

use skiffwick_audio::{Mixer, Music, SoundCommand, Tension};
use skiffwick_core::district::Ward;

const RATE: usize = 48_000;
/// Longer than any tune.
const SECONDS: usize = 110;

fn main() {
    println!("Peak / average in dBFS: sparsest, full and calm, in a chase, in the gate run");
    let (calm, chase, run) = (Tension::Calm, Tension::Chase, Tension::GateRun);
    for ward in Ward::ALL {
        let states = [(0, calm), (100, calm), (100, chase), (100, run)];
        let music =
            states.map(|(lit_percent, tension)| Music::District { ward, lit_percent, tension });
        report(ward.id(), &music);
    }
    for ward in Ward::ALL {
        let states = [(0, calm), (2, calm), (2, chase), (2, run)];
        let music = states.map(|(phase, tension)| Music::SetPiece { ward, phase, tension });
        report(&format!("{} set piece", ward.id()), &music);
    }
    report("title", &[Music::Title]);
}

fn report(name: &str, states: &[Music]) {
    print!("{name:20}");
    let mut samples = vec![0.0; 2 * RATE * SECONDS];
    let mut cost = 0.0;
    for &music in states {
        let mut mixer = Mixer::new(RATE as u32);
        mixer.apply(SoundCommand::Volumes { music: 100, effects: 0 });
        mixer.apply(SoundCommand::Music(music));
        let began = Instant::now();
        mixer.fill(&mut samples);
        cost = began.elapsed().as_secs_f64() / SECONDS as f64;
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let energy: f64 = samples.iter().map(|&sample| f64::from(sample).powi(2)).sum();
        let average = 10.0 * (energy / samples.len() as f64).log10();
        print!(" | {:5.1} / {average:5.1}", 20.0 * peak.log10());
    }
    println!(" | {:.1}% of a core", 100.0 * cost);
}
