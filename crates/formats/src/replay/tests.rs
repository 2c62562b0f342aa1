use std::sync::Arc;

use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::chart::Chart;
use skiffwick_core::command::Command;
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::generate;
use skiffwick_core::limits::{MAX_HUNTERS, MAX_REPLAY_BYTES, MAX_REPLAY_TICKS};
use skiffwick_core::maze::{Direction, Tile};
use skiffwick_core::night::{Boat, Charm, Night, Pick, RunSeed, Side, Weather};
use skiffwick_core::party::{Party, Role};
use skiffwick_core::rng::Rng;
use skiffwick_core::run::Run;
use skiffwick_core::setup::{Choices, Setup};
use skiffwick_core::snapshot::Snapshot;
use skiffwick_core::stage::{Stage, StageKind};
use skiffwick_core::tuning::Tuning;

use super::commands::Stretch;
use super::recorder::Room;
use super::track::TrackWriter;
use super::*;

fn night(seed: u64, night: u32) -> StageKind {
    StageKind::District(Arc::new(Chart::new(generate::night(seed, night)).unwrap()))
}

/// With unlimited boats, so that random play goes on.
fn endless_run(kind: StageKind, party: Party, seed: u64) -> RecordedRun {
    let mut setup = Setup::new(seed, party, &Tuning::default());
    setup.purse.boats = None;
    RecordedRun::new(Run::new(kind, Arc::default(), setup))
}

/// A district with every kind of hunter, and a crossing, for each of several parties.
fn runs_of_every_kind(seed: u64) -> impl Iterator<Item = RecordedRun> {
    let crowd = Party::new(&[Role::Otter, Role::Skiff, Role::Skiff, Role::Skiff]).unwrap();
    [Party::SOLO, Party::PAIR, Party::RIVALS, crowd].into_iter().flat_map(move |party| {
        [night(seed, 9), StageKind::Crossing(CrossingKind::ALL[party.roles().count()])]
            .map(|kind| endless_run(kind, party, seed))
    })
}

/// The careful bot plays one night after another, and makes these choices between them.
fn play_nights(run: &mut RecordedRun, ticks: u32, chosen: &Choices) {
    let mut bot = Bot::new(BotKind::Careful, 1);
    for tick in 0..ticks {
        if run.stage().phase().is_over() {
            run.go_on(night(tick.into(), 1), chosen);
            bot = Bot::new(BotKind::Careful, 1);
        }
        run.tick(bot.command(run.stage()).solo());
    }
}

fn bot_run(ticks: u32) -> RecordedRun {
    let mut run = endless_run(night(3, 1), Party::SOLO, 3);
    play_nights(&mut run, ticks, &Choices::default());
    run
}

fn label() -> ReplayLabel {
    ReplayLabel { assisted: true, ..ReplayLabel::default() }
}

fn through_a_file(replay: &Replay) -> Result<Replay, ReplayError> {
    Replay::from_bytes(&replay.to_bytes()?)
}

/// Players' replays stop verifying when this changes, so raise the revision along with the checksums,
/// unless it is only the generator that has changed: a replay holds its own districts.
#[test]
fn this_revision_of_the_rules_plays_as_it_always_has() {
    let play = |(seed, mut run): (u64, RecordedRun)| {
        Command::mashing(seed).take(3000).for_each(|commands| run.tick(commands));
        crate::checksum(run.stage())
    };
    let checksums: Vec<u32> = (0..).zip(runs_of_every_kind(5)).map(play).collect();
    let recorded = [
        849506449, 481153072, 2098045455, 3130376507, 4062984267, 2065159240, 2804092474,
        3246064681,
    ];
    assert_eq!((model::RULES_REVISION, checksums), (3, recorded.into()));
}

#[test]
fn a_run_of_any_kind_reads_back_verifies_and_plays_back_what_was_seen() {
    for (seed, mut run) in (0..).zip(runs_of_every_kind(5)) {
        let mut seen = Vec::new();
        for commands in Command::mashing(seed).take(2000) {
            run.tick(commands);
            let mut snapshot = Snapshot::default();
            run.stage().show(&mut snapshot);
            seen.push((snapshot, run.stage().events().to_vec()));
        }
        let replay = through_a_file(&run.replay(label())).unwrap();
        assert_eq!(replay, run.replay(label()));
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
fn a_track_shows_cells_closing_and_lanterns_going_out() {
    let run = bot_run(0);
    let (record, Stage::District(mut game)) = (&run.replay(label()).stages[0], run.stage().clone())
    else {
        unreachable!()
    };
    let lanterns: Vec<_> = game.chart().district().maze.find(Tile::Lantern).collect();
    let (mut track, mut seen) = (TrackWriter::new(record.bounds()), Vec::new());
    let (mut bot, mut rng) = (Bot::new(BotKind::Careless, 1), Rng::new(1));
    for _ in 0..900 {
        let mut snapshot = Snapshot::default();
        game.show(&mut snapshot);
        track.write_tick(&snapshot, game.events());
        seen.push(snapshot);
        game.tick(bot.row(&game).solo());
        game.set_closed(*rng.pick(&lanterns).unwrap(), rng.chance(5));
        game.snuff(*rng.pick(&lanterns).unwrap());
    }
    assert!(seen.windows(2).any(|it| it[1].status.lanterns_left > it[0].status.lanterns_left));
    assert!(seen.iter().any(|it| it.closed.iter().count() > 0));
    let mut playback = Playback::new(track.bytes().into(), record.bounds(), 900);
    for snapshot in &seen {
        assert_eq!(playback.snapshot(), snapshot);
        playback.step();
    }
}

#[test]
fn a_rewound_run_has_the_replay_of_straight_play() {
    for (seed, mut run) in (0..).zip(runs_of_every_kind(2)) {
        let commands: Vec<_> = Command::mashing(seed).take(2500).collect();
        let mut straight = run.clone();
        commands.iter().for_each(|&commands| straight.tick(commands));
        run.allow_rewinding();
        for stop in [700, 2490, 2500] {
            while run.rewind() {}
            let rest = &commands[run.stage().now() as usize..stop];
            rest.iter().for_each(|&commands| run.tick(commands));
        }
        assert_eq!(run.replay(label()), straight.replay(label()));
    }
}

#[test]
fn a_change_of_difficulty_between_stages_is_recorded() {
    let mut run = endless_run(night(3, 1), Party::SOLO, 3);
    play_nights(&mut run, 9000, &Choices { difficulty: Some(Difficulty::Gentle), night: None });
    let replay = through_a_file(&run.replay(label())).unwrap();
    assert_eq!(replay.stages()[1].setup().difficulty, Difficulty::Gentle);
    assert!(replay.verify().is_ok());
}

fn long_night(first: Night, party: Party) -> RecordedRun {
    let mut setup = Setup::of_night(first, party, &Arc::default());
    setup.purse.boats = None;
    RecordedRun::new(Run::new(night(3, first.number), Arc::default(), setup))
}

#[test]
fn a_long_night_verifies_only_with_choices_that_were_on_offer() {
    let first = Night::first(RunSeed::new(3), Boat::Punt, None);
    let pick = Pick { side: Side::Right, charm: Some(first.offer().charms[1]), let_go: None };
    let second = first.following(pick).unwrap();
    let verdict = |first, second| {
        let (mut run, mut bot) = (long_night(first, Party::SOLO), Bot::new(BotKind::Sly, 1));
        while !run.stage().phase().is_over() {
            run.tick(bot.command(run.stage()).solo());
        }
        run.go_on(night(4, 2), &Choices { difficulty: None, night: Some(second) });
        Command::mashing(1).take(300).for_each(|commands| run.tick(commands));
        through_a_file(&run.replay(label())).unwrap().verify().map(drop)
    };
    assert_eq!(verdict(first, second), Ok(()));
    let charms = first.offer().charms.into_iter().collect();
    assert_eq!(verdict(first, Night { charms, ..second }), Err(VerifyError::Disjointed(2)));
    assert_eq!(verdict(Night { charms, ..first }, second), Err(VerifyError::UnearnedStart));
}

#[test]
fn every_charm_and_kind_of_weather_is_recorded_and_verifies() {
    for (seed, weather) in (0..).zip(Weather::ALL) {
        let charms = Charm::ALL.into_iter().cycle().skip(3 * seed).take(8).collect();
        let mut night = Night { number: 6, charms, hooks: 8, ..Night::daily(seed as u64) };
        night.canal.weather = weather;
        let mut run = long_night(night, [Party::SOLO, Party::PAIR][seed % 2]);
        Command::mashing(seed as u64).take(3000).for_each(|commands| run.tick(commands));
        let replay =
            through_a_file(&run.replay(ReplayLabel { is_excerpt: true, ..label() })).unwrap();
        assert_eq!(replay.stages()[0].setup().night, Some(night));
        assert_eq!(replay.verify().map(drop), Ok(()), "{weather:?}");
    }
}

#[test]
fn at_any_limit_recording_stops_with_a_replay_that_verifies_and_play_goes_on() {
    let roomy = bot_run(0).room;
    for room in [
        Room { ticks: 4321, ..roomy },
        Room { bytes: 20_000, ..roomy },
        Room { stages: 1, ..roomy },
    ] {
        let mut run = bot_run(0);
        run.room = room;
        play_nights(&mut run, 12_000, &Choices::default());
        let replay = run.replay(label());
        assert!(!run.is_recording() && run.stage().purse().score > replay.label().score);
        assert!(replay.verify().unwrap().ticks <= room.ticks && replay.stages.len() <= room.stages);
        assert!(unseal(&replay.to_bytes().unwrap()).unwrap().1.len() <= room.bytes);
    }
}

#[test]
fn ten_minutes_of_play_is_under_100_kb() {
    let replay = bot_run(10 * 60 * 60).replay(label());
    assert!(replay.stages().len() > 5 && replay.verify().is_ok());
    let size = replay.to_bytes().unwrap().len();
    assert!(size < 100_000, "{size} bytes");
}

#[test]
fn a_file_cut_off_or_altered_anywhere_is_refused() {
    let bytes = bot_run(300).replay(label()).to_bytes().unwrap();
    for place in 1..bytes.len() {
        assert!(matches!(Replay::from_bytes(&bytes[..place]), Err(ReplayError::CutOff { .. })));
        let mut altered = bytes.clone();
        altered[place] ^= 0x10;
        let expected = match place {
            ..16 => ReplayError::NotAReplay,
            16..20 => ReplayError::Newer(LATEST_VERSION | 0x10 << (8 * (place - 16))),
            _ => ReplayError::Altered,
        };
        assert_eq!(Replay::from_bytes(&altered), Err(expected), "byte {place}");
    }
}

#[test]
fn verify_notices_a_forged_score_command_or_purse() {
    let honest = bot_run(9000).replay(label());
    let verdict_on = |forge: fn(&mut Replay)| {
        let mut replay = honest.clone();
        forge(&mut replay);
        replay.verify().err()
    };
    assert_eq!(verdict_on(|_| {}), None);
    assert!(matches!(verdict_on(|it| it.label.score += 1), Some(VerifyError::WrongScore { .. })));
    assert_eq!(
        verdict_on(|it| it.stages[1].setup.purse.score += 1),
        Some(VerifyError::Disjointed(2))
    );
    assert_eq!(
        verdict_on(|it| it.stages[0].checksums[1] ^= 1),
        Some(VerifyError::Diverged { stage: 1, tick: 1200 })
    );
    assert!(matches!(
        verdict_on(|it| it.stages[0].commands.push(Command::tap(Direction::Up).solo())),
        Some(VerifyError::Diverged { stage: 1, .. })
    ));
}

#[test]
fn a_run_that_was_really_played_from_a_forged_start_does_not_verify() {
    let forgeries: [fn(&mut Setup); 4] = [
        |it| it.purse.score = 90_000,
        |it| it.purse.boats = Some(6),
        |it| it.purse.boats = None,
        |it| it.purse.bells[0] = 2,
    ];
    for forge in forgeries {
        let mut setup = Setup::solo(1, &Tuning::default());
        forge(&mut setup);
        let mut run = RecordedRun::new(Run::new(night(3, 1), Arc::default(), setup));
        play_nights(&mut run, 300, &Choices::default());
        assert_eq!(run.replay(ReplayLabel::default()).verify(), Err(VerifyError::UnearnedStart));
    }
}

#[test]
fn an_excerpt_verifies_for_its_own_points_only() {
    let run = bot_run(9000);
    let excerpt = through_a_file(&run.stage_replay(label()).unwrap()).unwrap();
    let carried = run.setup().purse.score;
    assert!(excerpt.label().is_excerpt && carried > 0);
    assert_eq!(excerpt.verify().unwrap().score, run.stage().purse().score - carried);
}

#[test]
fn a_replay_of_other_rules_is_not_verified_but_can_be_watched() {
    let mut replay = bot_run(900).replay(label());
    replay.rules.revision += 1;
    let replay = through_a_file(&replay).unwrap();
    assert!(matches!(replay.verify(), Err(VerifyError::OtherRules(_))));
    let mut playback = replay.stages()[0].playback();
    playback.seek(900);
    assert_eq!(playback.snapshot().status.score, replay.label().score);
}

#[test]
fn lists_and_names_past_their_limits_are_refused() {
    let read = |ticks: u32, forge: fn(&mut District)| {
        let mut replay = bot_run(0).replay(label());
        let StageRecord { kind: StageKind::District(district), commands, .. } =
            &mut replay.stages[0]
        else {
            unreachable!()
        };
        forge(district);
        commands.0.push(Stretch { ticks, codes: [0; 4] });
        through_a_file(&replay).map(|replay| replay.ticks())
    };
    assert_eq!(read(600, |_| {}), Ok(600));
    let crowd = |it: &mut District| it.hunters = vec![HunterKind::Carp.into(); MAX_HUNTERS + 1];
    for outcome in [read(1, crowd), read(1, |it| it.name = "a".repeat(61)), read(0, |_| {})] {
        assert_eq!(outcome, Err(ReplayError::Malformed));
    }
    assert_eq!(read(MAX_REPLAY_TICKS + 1, |_| {}), Err(ReplayError::TooLong));
    let huge = seal(2, &vec![0; MAX_REPLAY_BYTES + 1]);
    assert_eq!(Replay::from_bytes(&huge), Err(ReplayError::TooLarge));
}

#[test]
fn damage_behind_a_good_seal_is_refused_or_safe_to_play() {
    let today = bot_run(300).replay(label()).to_bytes().unwrap();
    for file in [&today[..], include_bytes!("../../tests/version-1/replays/lost.skiffwick")] {
        let (version, contents) = unseal(file).unwrap();
        let mut rng = Rng::new(1);
        let mut refused = 0;
        for _ in 0..500 {
            let mut damaged = contents.clone();
            damaged[rng.below(contents.len() as u32) as usize] = rng.roll() as u8;
            match Replay::from_bytes(&seal(version, &damaged)) {
                Ok(replay) => replay.stages()[0].playback().seek(300),
                Err(_) => refused += 1,
            }
        }
        assert!((1..500).contains(&refused));
    }
}
