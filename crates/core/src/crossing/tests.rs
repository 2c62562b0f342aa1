use std::sync::Arc;

use super::kind::WHIRLPOOL_RADIUS;
use super::launch::Launch;
use super::*;
use crate::bots::{Bot, BotKind};
use crate::command::Command;
use crate::event::Event;
use crate::geometry::{Angle, CELL, Point, TICKS_PER_SECOND};
use crate::maze::Direction::{self, *};
use crate::rng::Rng;
use crate::setup::{Purse, Setup};
use crate::snapshot::{Beam, EntityView, Phase, Pose};
use crate::stage::{Stage, StageKind};
use crate::tuning::Tuning;

const SECOND: u32 = TICKS_PER_SECOND;

fn crossing(seed: u64) -> Crossing {
    crossing_of(CrossingKind::Drift, seed)
}

fn crossing_of(kind: CrossingKind, seed: u64) -> Crossing {
    let tuning = Tuning::default();
    let setup = Setup::solo(seed, &tuning);
    Crossing::new(kind, Arc::new(tuning), setup)
}

/// Under way, with only this on the water, and the launch at rest facing up.
fn lagoon_with(adrift: &[EntityView]) -> Crossing {
    Crossing { adrift: adrift.to_vec(), phase: Phase::UnderWay, ..crossing(1) }
}

/// Something at rest, lying across the launch's way.
fn ahead(distance: i32, pose: Pose) -> EntityView {
    EntityView { at: LAGOON.scaled(1, 2) - Point::new(0, distance), pose, ..EntityView::default() }
}

fn run(crossing: &mut Crossing, command: Command, ticks: u32) -> Vec<Event> {
    let mut log = Vec::new();
    for _ in 0..ticks {
        crossing.tick(command.solo());
        log.extend(&crossing.events);
    }
    log
}

fn steer(crossing: &mut Crossing, way: Direction, ticks: u32) -> Launch {
    run(crossing, Command::hold(way), ticks);
    crossing.launches[0].clone()
}

fn forty_seeds(kind: CrossingKind) -> impl Iterator<Item = (CrossingKind, u64)> {
    (0..40).map(move |seed| (kind, seed))
}

fn lanterns(crossing: &Crossing) -> impl Iterator<Item = &EntityView> {
    crossing.adrift.iter().filter(|it| it.pose == Pose::DriftingLantern)
}

fn gather_one(crossing: &mut Crossing) {
    let place = crossing.adrift.iter().position(|it| it.pose == Pose::DriftingLantern);
    crossing.gather(place.expect("there is always another"));
}

fn gap(one: Point, other: Point) -> i32 {
    one.way_to(other, LAGOON).length()
}

/// Looks at crossings of this kind every two seconds, taking a lantern each time.
fn throughout(kind: CrossingKind, check: impl Fn(&Crossing, u64)) {
    for (kind, seed) in forty_seeds(kind) {
        let mut crossing = Crossing { phase: Phase::UnderWay, ..crossing_of(kind, seed) };
        while crossing.phase == Phase::UnderWay {
            check(&crossing, seed);
            gather_one(&mut crossing);
            run(&mut crossing, Command::IDLE, 2 * SECOND);
        }
    }
}

/// A beam that is about to sweep over a launch five cells below its lamp.
fn beam_coming() -> EntityView {
    let beam = Pose::Beam(Beam { reach: 13, turn: 3 });
    EntityView { facing: Down.angle().turned(-100), ..ahead(5 * CELL, beam) }
}

#[test]
fn nothing_drifts_until_the_first_direction() {
    let mut waiting = crossing(1);
    assert_eq!(run(&mut waiting, Command::IDLE, 60 * SECOND), []);
    assert!(waiting.entities().eq(crossing(1).entities()));
}

#[test]
fn the_bow_swings_250_degrees_a_second() {
    for (way, degrees) in [(Right, 250), (Left, -250)] {
        let bow = steer(&mut lagoon_with(&[]), way, SECOND).bow;
        assert_eq!(bow, Up.angle().turned(Angle::FULL_TURN * degrees / 360));
    }
}

#[test]
fn thrust_is_along_the_bow_and_reverse_is_weaker() {
    let [ahead, astern] = [Up, Down].map(|way| steer(&mut lagoon_with(&[]), way, SECOND).velocity);
    assert_eq!((ahead.x, astern.x), (0, 0));
    assert!(0 < astern.y && astern.y < -ahead.y);
}

#[test]
fn the_launch_can_face_one_way_and_slide_another_until_drag_stops_it() {
    let mut crossing = lagoon_with(&[]);
    let speed = steer(&mut crossing, Up, SECOND).velocity.length();
    let sliding = steer(&mut crossing, Right, SECOND / 3).velocity;
    assert!(sliding.x == 0 && -sliding.y > speed / 2, "{sliding:?}");
    assert_eq!(steer(&mut crossing, Right, 10 * SECOND).velocity, Point::ZERO);
}

#[test]
fn drag_bounds_the_speed_and_the_edges_meet() {
    let mut crossing = lagoon_with(&[]);
    let flat_out = steer(&mut crossing, Up, 10 * SECOND).velocity;
    assert_eq!(steer(&mut crossing, Up, 10 * SECOND).velocity, flat_out);
    crossing.launches[0].at.y = 0;
    assert_eq!(steer(&mut crossing, Up, 1).at.y, LAGOON.y + flat_out.y);
}

#[test]
fn a_log_throws_the_launch_back_at_any_speed() {
    for speed in (500..=Launch::RADIUS).step_by(100) {
        let log = ahead(CELL, Pose::Log { half_length: CELL });
        let mut crossing = lagoon_with(&[log]);
        crossing.launches[0].velocity = Point::new(0, -speed);
        let events = run(&mut crossing, Command::IDLE, SECOND / 3);
        let launch = &crossing.launches[0];
        assert!(matches!(events[..], [Event::LogStruck { .. }]), "{speed}: {events:?}");
        assert!(launch.at.y > log.at.y && launch.velocity.y > 0 && launch.reeling > 0, "{speed}");
    }
}

#[test]
fn a_whirlpool_draws_in_an_idle_launch_and_flings_it_out() {
    let whirlpool = ahead(2 * CELL, Pose::Whirlpool { radius: WHIRLPOOL_RADIUS });
    let mut crossing = lagoon_with(&[whirlpool]);
    let caught = Event::WhirlpoolCaught { at: whirlpool.at };
    assert!((0..20 * SECOND).any(|_| run(&mut crossing, Command::IDLE, 1) == [caught]));
    run(&mut crossing, Command::IDLE, SECOND);
    let from_the_eye = whirlpool.at.way_to(crossing.launches[0].at, LAGOON);
    assert!(!from_the_eye.is_shorter_than(WHIRLPOOL_RADIUS));
}

#[test]
fn a_bad_crossing_ends_after_forty_seconds_and_costs_no_boat() {
    let mut crossing = lagoon_with(&[]);
    let countdown = [5, 4, 3, 2, 1].map(|seconds_left| Event::Countdown { seconds_left });
    assert_eq!(run(&mut crossing, Command::IDLE, 40 * SECOND - 1), countdown);
    assert_eq!(run(&mut crossing, Command::IDLE, 5 * SECOND), [Event::Won]);
    assert_eq!((crossing.phase, crossing.prize()), (Phase::Won, None));
    assert_eq!(crossing.purse, Purse::new(&crossing.tuning));
}

#[test]
fn twelve_lanterns_earn_a_bell_and_all_twenty_a_boat_too() {
    for (lanterns, bells, boats) in [(11, 0, 3), (12, 1, 3), (19, 1, 3), (20, 1, 4)] {
        let mut crossing = Crossing { phase: Phase::UnderWay, ..crossing(1) };
        for _ in 0..lanterns {
            gather_one(&mut crossing);
        }
        crossing.adrift.clear();
        run(&mut crossing, Command::IDLE, 40 * SECOND);
        let Purse { score, bells: [has_bells, ..], boats: has_boats, .. } = crossing.purse;
        assert_eq!((score, has_bells, has_boats), (50 * lanterns, bells, Some(boats)));
    }
}

#[test]
fn the_launch_gathers_a_lantern_that_it_passes() {
    let mut crossing = lagoon_with(&[ahead(3 * CELL, Pose::DriftingLantern)]);
    let events = run(&mut crossing, Command::hold(Up), SECOND);
    assert!(matches!(events[..], [Event::LanternGathered { count: 1, points: 50, .. }]));
}

#[test]
fn whatever_is_pressed_all_stays_on_the_lagoon_and_a_clone_plays_the_same() {
    for (kind, seed) in CrossingKind::ALL.into_iter().flat_map(forty_seeds) {
        let (mut crossing, mut rng) = (crossing_of(kind, seed), Rng::new(seed));
        let mut copy = crossing.clone();
        while crossing.phase != Phase::Won {
            let command = Command::random(&mut rng);
            assert_eq!(run(&mut crossing, command, 20), run(&mut copy, command, 20));
            assert!(
                crossing.entities().all(|it| it.at == it.at.wrapped(LAGOON)),
                "{kind:?} {seed}"
            );
            let left = crossing.tuning.crossing_lanterns - crossing.tally.lanterns;
            assert_eq!(lanterns(&crossing).count() as u32, kind.lanterns_at_once().min(left));
            copy = copy.clone();
        }
        assert!(crossing == copy, "{kind:?} {seed}");
    }
}

#[test]
fn nothing_starts_on_a_launch_and_each_seed_lays_the_lagoon_out_anew() {
    for (kind, seed) in CrossingKind::ALL.into_iter().flat_map(forty_seeds) {
        let mut crossing = Crossing { phase: Phase::UnderWay, ..crossing_of(kind, seed) };
        assert!(crossing.adrift != crossing_of(kind, seed + 1).adrift, "{kind:?} {seed}");
        assert_eq!(run(&mut crossing, Command::IDLE, SECOND / 2), [], "{kind:?} {seed}");
        assert_eq!(crossing.launches[0].at, LAGOON.scaled(1, 2), "{kind:?} {seed}");
    }
}

#[test]
fn fog_holds_every_lantern_and_is_no_obstacle() {
    throughout(CrossingKind::Fog, |crossing, seed| {
        let is_in_fog = |lantern: &EntityView| {
            crossing.adrift.iter().any(
                |it| matches!(it.pose, Pose::Fog { radius } if gap(it.at, lantern.at) < radius),
            )
        };
        assert!(lanterns(crossing).all(is_in_fog), "seed {seed}");
    });
    let fog = ahead(CELL, Pose::Fog { radius: 3 * CELL });
    let [in_fog, in_clear] = [&[fog][..], &[]].map(|it| steer(&mut lagoon_with(it), Up, SECOND));
    assert_eq!(in_fog, in_clear);
}

#[test]
fn a_tailrace_carries_a_launch_within_its_edges_and_can_be_steamed_against() {
    let race = |distance, flow: Direction| EntityView {
        facing: flow.angle(),
        ..ahead(distance, Pose::Tailrace { half_width: 2 * CELL })
    };
    let speed = |race, bow: Direction, command| {
        let mut crossing = lagoon_with(&[race]);
        crossing.launches[0].bow = bow.angle();
        run(&mut crossing, command, 3 * SECOND);
        crossing.launches[0].velocity
    };
    let carried = speed(race(2 * CELL - 1, Right), Up, Command::IDLE);
    assert!(carried.x > 500 && carried.y == 0, "{carried:?}");
    assert_eq!(speed(race(0, Left), Up, Command::IDLE), carried * -1);
    assert_eq!(speed(race(2 * CELL, Right), Up, Command::IDLE), Point::ZERO);
    assert!(speed(race(0, Right), Left, Command::hold(Up)).x < -300);
}

#[test]
fn what_floats_in_a_tailrace_goes_with_it() {
    throughout(CrossingKind::Tailrace, |crossing, seed| {
        let (races, afloat) = crossing.adrift.split_at(2);
        for thing in afloat.iter().filter(|it| it.pose != Pose::Absent) {
            for race in races.iter().filter(|race| drift::is_in_race(thing.at, race)) {
                assert!(thing.velocity.dot(race.facing.vector(CELL)) > 0, "seed {seed}");
            }
        }
    });
}

#[test]
fn a_sweep_of_the_beam_costs_one_lantern_which_pays_nothing_the_second_time() {
    let mut crossing = lagoon_with(&[beam_coming()]);
    (crossing.tally.lanterns, crossing.most_gathered) = (3, 3);
    assert_eq!(run(&mut crossing, Command::IDLE, SECOND / 2), [Event::BeamCaught]);
    assert!(crossing.launches[0].reeling > 0);
    assert_eq!(run(&mut crossing, Command::IDLE, SECOND), []);
    assert_eq!(crossing.tally.lanterns, 2);
    gather_one(&mut crossing);
    assert_eq!((crossing.tally.lanterns, crossing.purse.score), (3, 0));
    gather_one(&mut crossing);
    assert_eq!((crossing.tally.lanterns, crossing.purse.score), (4, 50));
}

#[test]
fn the_beam_takes_nothing_from_an_empty_launch_or_one_beyond_its_reach() {
    let mut crossing = lagoon_with(&[beam_coming()]);
    assert_eq!(run(&mut crossing, Command::IDLE, SECOND), [Event::BeamCaught]);
    assert_eq!(crossing.tally.lanterns, 0);
    let short = EntityView { pose: Pose::Beam(Beam { reach: 4, turn: 3 }), ..beam_coming() };
    assert_eq!(run(&mut lagoon_with(&[short]), Command::IDLE, 15 * SECOND), []);
}

#[test]
fn a_barge_a_floe_and_the_rock_throw_the_launch_back_at_any_speed() {
    for (distance, pose) in [
        (CELL, Pose::Hulk { half_length: CELL }),
        (CELL * 3 / 2, Pose::Floe { radius: CELL }),
        (2 * CELL, Pose::Beam(Beam { reach: 0, turn: 0 })),
    ] {
        for speed in (500..=Launch::RADIUS).step_by(100) {
            let mut crossing = lagoon_with(&[ahead(distance, pose)]);
            crossing.launches[0].velocity = Point::new(0, -speed);
            let events = run(&mut crossing, Command::IDLE, SECOND / 3);
            let launch = &crossing.launches[0];
            assert!(matches!(events[..], [Event::Knocked { .. }]), "{pose:?} {speed}: {events:?}");
            assert!(launch.velocity.y > 0 && launch.reeling > 0, "{pose:?} {speed}");
        }
    }
}

#[test]
fn a_barge_runs_down_a_launch_that_lies_in_its_lane() {
    let mut crossing = Crossing { phase: Phase::UnderWay, ..crossing_of(CrossingKind::Convoy, 1) };
    let barge = crossing.adrift[0];
    crossing.adrift.truncate(1);
    crossing.launches[0].at = (barge.at + barge.facing.vector(3 * CELL)).wrapped(LAGOON);
    let events = run(&mut crossing, Command::IDLE, SECOND);
    assert!(matches!(events[..], [Event::Knocked { .. }]), "{events:?}");
    assert!(crossing.launches[0].velocity.dot(barge.velocity) > 0);
}

#[test]
fn each_lantern_of_a_convoy_has_a_gap_to_itself() {
    throughout(CrossingKind::Convoy, |crossing, seed| {
        for lantern in lanterns(crossing) {
            let afloat = crossing.adrift.iter().filter(|it| it.pose != Pose::Absent);
            let near = afloat.filter(|it| gap(it.at, lantern.at) < 4 * CELL);
            assert_eq!(near.count(), 1, "seed {seed}");
        }
    });
}

#[test]
fn a_launch_can_always_pass_between_floes_and_no_lantern_is_under_the_ice() {
    throughout(CrossingKind::Floes, |crossing, seed| {
        let radius = |it: &EntityView| if let Pose::Floe { radius } = it.pose { radius } else { 0 };
        let afloat: Vec<_> = crossing.adrift.iter().filter(|it| it.pose != Pose::Absent).collect();
        for (place, one) in afloat.iter().enumerate() {
            for other in &afloat[..place] {
                let water = gap(one.at, other.at) - radius(one) - radius(other);
                assert!(water > 2 * Launch::RADIUS, "seed {seed}: {one:?} {other:?}");
            }
        }
    });
}

/// The lanterns that the bot has at the end of a crossing.
fn bot_lanterns(kind: CrossingKind, seed: u64) -> u32 {
    let tuning = Arc::new(Tuning::default());
    let setup = Setup::solo(seed, &tuning);
    let mut stage = Stage::new(&StageKind::Crossing(kind), tuning, setup);
    let mut bot = Bot::new(BotKind::Careful, seed);
    while !stage.phase().is_over() {
        let command = bot.command(&stage);
        stage.tick(command.solo());
    }
    stage.tally().lanterns
}

#[test]
fn in_every_crossing_the_bot_usually_earns_a_bell_and_averages_short_of_the_boat() {
    let results = CrossingKind::ALL.map(|kind| {
        let hauls: Vec<u32> = (0..100).map(|seed| bot_lanterns(kind, seed)).collect();
        let at_least = |least| hauls.iter().filter(|&&haul| haul >= least).count();
        let (total, bells, boats) = (hauls.iter().sum::<u32>(), at_least(12), at_least(20));
        println!("{kind:?}: mean {}.{:02}, {bells} bells, {boats} boats", total / 100, total % 100);
        (kind, total, bells)
    });
    for (kind, total, bells) in results {
        assert!((1300..=1900).contains(&total) && bells >= 75, "{kind:?}");
    }
}
