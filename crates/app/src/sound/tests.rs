use skiffwick_assets::scores::SCORES;
use skiffwick_core::district::Ward;
use skiffwick_core::event::Event;
use skiffwick_core::maze::Cell;

use super::*;

const RATE: usize = 24_000;

fn mixer() -> Mixer {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.apply(SoundCommand::Volumes { music: 100, effects: 100 });
    mixer
}

/// The left channel.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
    mixer.fill(&mut samples);
    samples.into_iter().step_by(2).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The strongest pitch, in MIDI's numbers, to the nearest quarter of a semitone.
fn pitch(samples: &[f32]) -> f32 {
    let strength = |pitch: f32| {
        let step = std::f32::consts::TAU * 440.0 * ((pitch - 69.0) / 12.0).exp2() / RATE as f32;
        let waves =
            samples.iter().enumerate().map(|(n, sample)| (sample, (step * n as f32).sin_cos()));
        let (sine, cosine) =
            waves.fold((0.0, 0.0), |sum, (it, wave)| (sum.0 + it * wave.0, sum.1 + it * wave.1));
        (f32::hypot(sine, cosine) * 1000.0) as u32
    };
    (70 * 4..100 * 4)
        .map(|quarters| quarters as f32 / 4.0)
        .max_by_key(|&pitch| strength(pitch))
        .unwrap()
}

fn district(lit_percent: u8, seen: bool) -> SoundCommand {
    SoundCommand::Music(Mood::District { ward: Ward::Chandlers, lit_percent, seen })
}

#[test]
fn lanterns_run_up_a_pentatonic_scale_that_climbs_with_the_streak() {
    let run = |streak| {
        let mut mixer = mixer();
        [(); 6].map(|()| {
            mixer.apply(SoundCommand::Event(Event::LanternLit { cell: Cell::default(), streak }));
            pitch(&listen(&mut mixer, 0.6)[..1000])
        })
    };
    assert_eq!(run(1), [74.0, 76.0, 78.0, 81.0, 83.0, 86.0]);
    assert_eq!(run(3), [78.0, 81.0, 83.0, 86.0, 88.0, 90.0]);
}

#[test]
fn every_effect_starts_at_once_and_ends_in_true_silence() {
    for name in SCORES.effects.keys() {
        let mut mixer = mixer();
        Cue::named(name).play(&mut mixer.effects);
        assert!(peak(&listen(&mut mixer, 0.02)) > 0.003, "{name} is not heard within 20 ms");
        let has_ended = (0..12).any(|_| !listen(&mut mixer, 1.0).is_empty() && mixer.is_silent());
        assert!(has_ended, "{name} never ends");
        assert_eq!(peak(&listen(&mut mixer, 0.1)[BLOCK..]), 0.0);
    }
}

#[test]
fn every_effect_that_the_cues_name_has_a_score() {
    let named: Vec<&str> = include_str!("cues.rs").split('"').skip(1).step_by(2).collect();
    assert!(named.len() > 30);
    for name in named {
        assert!(SCORES.effects.contains_key(name), "{name} has no score");
    }
}

#[test]
fn every_tune_plays_without_gaps_or_limiting() {
    let wards = Ward::ALL.map(|ward| Mood::District { ward, lit_percent: 100, seen: true });
    for mood in
        wards.into_iter().chain([Mood::Title, Mood::Crossing, Mood::Interlude, Mood::Festival])
    {
        let mut mixer = mixer();
        mixer.apply(SoundCommand::Music(mood));
        let heard = listen(&mut mixer, 4.0);
        assert!(heard.chunks(RATE / 10).all(|moment| peak(moment) > 0.005), "{mood:?} has a gap");
        assert!(peak(&heard) < CEILING * 0.99, "{mood:?} is too loud");
    }
}

#[test]
fn the_music_gains_voices_with_the_light_and_a_drum_while_seen() {
    let loudness = [district(0, false), district(50, false), district(50, true)].map(|command| {
        let mut mixer = mixer();
        mixer.apply(command);
        energy(&listen(&mut mixer, 5.0)[2 * RATE..])
    });
    assert!(loudness[1] > loudness[0] * 1.2 && loudness[2] > loudness[1] * 1.1, "{loudness:?}");
}

#[test]
fn a_din_is_limited_and_never_clips() {
    let mut mixer = mixer();
    for _ in 0..20 {
        Cue::named("bell-rung").play(&mut mixer.effects);
    }
    let loudest = peak(&listen(&mut mixer, 0.3));
    assert!((CEILING - 0.01..CEILING + 0.001).contains(&loudest), "{loudest}");
}

#[test]
fn muting_or_pausing_lets_the_device_sleep() {
    for quieten in
        [SoundCommand::Volumes { music: 0, effects: 0 }, SoundCommand::Music(Mood::Silence)]
    {
        let mut mixer = mixer();
        mixer.apply(district(100, false));
        listen(&mut mixer, 3.0);
        assert!(!mixer.is_silent());
        mixer.apply(quieten);
        listen(&mut mixer, 6.0);
        assert!(mixer.is_silent());
    }
}
