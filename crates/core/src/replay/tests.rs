use super::file::append;
use super::*;
use crate::command::Command;
use crate::district::{District, HunterKind};
use crate::limits::{MAX_HUNTERS, MAX_REPLAY_BYTES, MAX_REPLAY_TICKS};
use crate::maze::{Direction, Maze};
use crate::rng::Rng;
use crate::run::Run;
use crate::run::tests::{bot_run, mashing, runs_of_every_kind};
use crate::setup::Setup;
use crate::snapshot::Snapshot;

fn replay_of(run: &Run) -> Replay {
    run.replay(ReplayLabel { score: run.stage().purse().score, ..ReplayLabel::default() })
}

/// A whole, sealed file of one leg, made without the checks of real play.
fn forged(district: &District, stretches: &[(u32, [u8; 2])], checksums: &[u32]) -> Vec<u8> {
    let Replay { label, rules, .. } = replay_of(&bot_run(1, 1));
    let setup = Setup::solo(1, &Tuning::default());
    let leg = (Some(district), setup, stretches, checksums, 0u32, [0u8; 0].as_slice());
    seal(&append(Vec::new(), &(label, rules, leg)))
}

#[test]
fn a_run_of_any_kind_reads_back_verifies_and_plays_back_what_was_seen() {
    for (seed, mut run) in (0..).zip(runs_of_every_kind(5)) {
        let mut seen = Vec::new();
        for commands in mashing(seed).take(2000) {
            run.tick(commands);
            let mut snapshot = Snapshot::default();
            run.stage().show(&mut snapshot);
            seen.push((snapshot, run.stage().events().to_vec()));
        }
        let replay = Replay::from_bytes(&replay_of(&run).to_bytes().unwrap()).unwrap();
        assert_eq!(replay, replay_of(&run));
        assert_eq!(replay.verify().unwrap().ticks, 2000);

        let mut playback = replay.stages()[0].playback();
        for (snapshot, events) in &seen {
            assert!(playback.step());
            assert_eq!((playback.snapshot(), playback.events()), (snapshot, &events[..]));
        }
        assert!(!playback.step());
        for tick in [700, 1999, 1, 1300] {
            playback.seek(tick);
            assert_eq!(playback.snapshot(), &seen[tick as usize - 1].0);
        }
    }
}

#[test]
fn ten_minutes_of_play_is_under_100_kb() {
    let replay = replay_of(&bot_run(3, 10 * 60 * 60));
    assert!(replay.stages().len() > 5 && replay.verify().is_ok());
    let size = replay.to_bytes().unwrap().len();
    println!("{size} bytes");
    assert!(size < 100_000, "{size} bytes");
}

#[test]
fn a_file_cut_off_or_altered_anywhere_is_refused() {
    let bytes = replay_of(&bot_run(1, 300)).to_bytes().unwrap();
    for place in 1..bytes.len() {
        assert!(matches!(Replay::from_bytes(&bytes[..place]), Err(ReplayError::CutOff { .. })));
        let mut altered = bytes.clone();
        altered[place] ^= 0x10;
        let expected = match place {
            ..16 => ReplayError::NotAReplay,
            16..20 => ReplayError::Newer(1 | 0x10 << (8 * (place - 16))),
            _ => ReplayError::Altered,
        };
        assert_eq!(Replay::from_bytes(&altered), Err(expected), "byte {place}");
    }
}

#[test]
fn verify_notices_a_forged_score_command_or_purse() {
    let honest = replay_of(&bot_run(3, 6000));
    let verdict_on = |forge: fn(&mut Replay)| {
        let mut replay = honest.clone();
        forge(&mut replay);
        replay.verify()
    };
    assert!(verdict_on(|_| {}).is_ok());
    assert!(matches!(verdict_on(|it| it.label.score += 1), Err(VerifyError::WrongScore { .. })));
    assert_eq!(verdict_on(|it| it.legs[1].setup.purse.score += 1), Err(VerifyError::Disjointed(2)));
    assert_eq!(
        verdict_on(|it| it.legs[0].checksums[1] ^= 1),
        Err(VerifyError::Diverged { stage: 1, tick: 1200 })
    );
    assert!(matches!(
        verdict_on(|it| it.legs[0].commands.push(Command::tap(Direction::Up).solo())),
        Err(VerifyError::Diverged { stage: 1, .. })
    ));
}

#[test]
fn a_replay_of_other_rules_is_not_verified_but_can_be_watched() {
    let mut replay = replay_of(&bot_run(1, 900));
    replay.rules.revision += 1;
    let replay = Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap();
    assert!(matches!(replay.verify(), Err(VerifyError::RulesDiffer(_))));
    let mut playback = replay.stages()[0].playback();
    playback.seek(900);
    assert_eq!(playback.snapshot().status.score, replay.label().score);
}

#[test]
fn lists_and_names_past_their_limits_are_refused() {
    let plain = District::bare(Maze::from_rows(&["S.H"]).unwrap());
    let read = |bytes: Vec<u8>| Replay::from_bytes(&bytes).map(|replay| replay.ticks());
    assert_eq!(read(forged(&plain, &[(600, [0; 2])], &[0])), Ok(600));

    let hunters = vec![HunterKind::Carp.into(); MAX_HUNTERS + 1];
    let crowded = District { hunters, ..plain.clone() };
    let wordy = District { name: "a".repeat(61), ..plain.clone() };
    for bytes in [
        forged(&crowded, &[], &[]),
        forged(&wordy, &[], &[]),
        forged(&plain, &[(0, [0; 2])], &[]),
        forged(&plain, &[(600, [0; 2])], &[0; 2]),
    ] {
        assert_eq!(read(bytes), Err(ReplayError::Malformed));
    }
    let too_long = forged(&plain, &[(MAX_REPLAY_TICKS + 1, [0; 2])], &[]);
    assert_eq!(read(too_long), Err(ReplayError::TooLong));
    assert_eq!(read(seal(&vec![0; MAX_REPLAY_BYTES + 1])), Err(ReplayError::TooLarge));
}

#[test]
fn damage_behind_a_good_seal_is_refused_or_safe_to_play() {
    let contents = unseal(&replay_of(&bot_run(1, 300)).to_bytes().unwrap()).unwrap();
    let mut rng = Rng::new(1);
    let mut refused = 0;
    for _ in 0..500 {
        let mut damaged = contents.clone();
        damaged[rng.below(contents.len() as u32) as usize] = rng.roll() as u8;
        match Replay::from_bytes(&seal(&damaged)) {
            Ok(replay) => replay.stages()[0].playback().seek(300),
            Err(_) => refused += 1,
        }
    }
    assert!((1..500).contains(&refused));
}
