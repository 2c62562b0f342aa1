use std::sync::Arc;

use super::kind::WHIRLPOOL_RADIUS;
use super::launch::Launch;
use super::*;
use crate::command::Command;
use crate::event::Event;
use crate::geometry::{Angle, CELL, Point, TICKS_PER_SECOND};
use crate::maze::Direction::{self, *};
use crate::rng::Rng;
use crate::setup::{Purse, Setup};
use crate::snapshot::{EntityView, Phase, Pose};
use crate::tuning::Tuning;

const SECOND: u32 = TICKS_PER_SECOND;

fn crossing(seed: u64) -> Crossing {
    let tuning = Tuning::default();
    let setup = Setup::solo(seed, &tuning);
    Crossing::new(CrossingKind::Drift, Arc::new(tuning), setup)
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
            let place = crossing.adrift.iter().position(|it| it.pose == Pose::DriftingLantern);
            crossing.gather(place.expect("there is always another"));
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
    for seed in 0..40 {
        let (mut crossing, mut rng) = (crossing(seed), Rng::new(seed));
        let mut copy = crossing.clone();
        while crossing.phase != Phase::Won {
            let command = Command::random(&mut rng);
            assert_eq!(run(&mut crossing, command, 20), run(&mut copy, command, 20));
            assert!(crossing.entities().all(|it| it.at == it.at.wrapped(LAGOON)), "seed {seed}");
            copy = copy.clone();
        }
        assert!(crossing == copy, "seed {seed}");
    }
}
