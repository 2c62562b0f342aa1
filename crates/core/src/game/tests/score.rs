//! Streaks, blocks, flotsam and spare boats.

use super::*;
use crate::snapshot::FlotsamKind;

/// Rows down this many lanterns. One more, out of reach, keeps the district open.
fn after_lanterns(count: usize) -> Scenario {
    let mut scenario = Scenario::canal(&format!("S{}#.", ".".repeat(count)), &[]);
    scenario.row(Right);
    scenario
}

#[test]
fn the_streak_rises_every_twelve_lanterns_up_to_five() {
    for (lanterns, points) in [(12, 60), (13, 70), (48, 600), (72, 1200)] {
        assert_eq!(after_lanterns(lanterns).game.purse().score, points, "{lanterns} lanterns");
    }
    let rises = [2, 5, 6].map(|streak| Event::StreakRose { player: 0, streak });
    assert_eq!(rises.map(|rise| after_lanterns(72).count(rise)), [1, 1, 0]);
}

#[test]
fn half_a_second_of_being_seen_ends_the_streak() {
    let mut scenario = after_lanterns(13);
    scenario.until(IDLE, Scenario::is_seen);
    assert_eq!(1 + scenario.until_event(Event::StreakEnded { player: 0 }), SECOND / 2);
    assert_eq!(scenario.game.tally().best_streak, 13);
}

#[test]
fn a_block_wakes_once_with_the_last_lantern_round_it() {
    let mut scenario = Scenario::new(&["#######", "#S..#.#", "#.#.###", "#...###", "#######"], &[]);
    let woke = Event::BlockWoke { heart: at(2, 2), points: 50 };
    let times_woken = [Right, Down, Left, Up, Right].map(|way| {
        scenario.row(way);
        scenario.count(woke)
    });
    assert_eq!(times_woken, [0, 0, 0, 1, 1]);
    assert_eq!(scenario.game.purse().score, 7 * 5 + 50);
}

#[test]
fn a_milestone_earns_a_spare_boat_up_to_the_limit() {
    for (boats, after) in [(3, 4), (6, 6)] {
        let mut scenario = Scenario::canal("S..#.", &[]);
        let purse = &mut scenario.game.world.purse;
        (purse.score, purse.boats) = (Tuning::default().spare_boat_every - 1, Some(boats));
        scenario.row(Right);
        assert_eq!(scenario.game.purse().boats, Some(after));
    }
}

fn wait_for_flotsam(scenario: &mut Scenario) -> Cell {
    scenario.until(IDLE, |it| matches!(it.game.flotsam, Flotsam::Afloat { .. }));
    let Flotsam::Afloat { cell, .. } = scenario.game.flotsam else { unreachable!() };
    cell
}

#[test]
fn each_catch_climbs_the_ladder_and_a_miss_goes_back_to_the_cork() {
    let mut scenario = after_lanterns(10);
    for (way, kind, points) in [(Left, FlotsamKind::Cork, 50), (Right, FlotsamKind::Bottle, 100)] {
        let cell = wait_for_flotsam(&mut scenario);
        assert!(scenario.game.world.lights.spent.contains(cell), "it surfaces in lit water");
        assert!(cell.x.abs_diff(scenario.skiff().cell.x) >= 5);
        scenario.row(way);
        assert_eq!(scenario.count(Event::FlotsamCaught { kind, cell, points }), 1);
    }
    let cell = wait_for_flotsam(&mut scenario);
    assert_eq!(scenario.until_event(Event::FlotsamSank { cell }), 9 * SECOND);
    assert_eq!(scenario.game.purse().next_flotsam, FlotsamKind::Cork);
}

#[test]
fn no_flotsam_surfaces_in_the_dark() {
    let mut scenario = Scenario::canal("~S~~~~......", &[]);
    scenario.row(Left);
    scenario.run(IDLE, 60 * SECOND);
    assert!(!scenario.log.iter().any(|event| matches!(event, Event::FlotsamSurfaced { .. })));
}
