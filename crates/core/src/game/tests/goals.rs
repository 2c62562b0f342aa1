//! The escort, the ducklings, slipping out and the vigil.

use super::*;
use crate::snapshot::BargeState;

fn barge(scenario: &Scenario) -> (Cell, Pose) {
    scenario.find(|pose| matches!(pose, Pose::Barge(_)))
}

#[test]
fn the_barge_waits_for_light_and_for_company_and_wins_at_the_gate() {
    let mut scenario = Scenario::canal("WS...........G", &[]).under_way();
    scenario.run(IDLE, 2 * SECOND);
    assert_eq!(barge(&scenario), (at(2, 1), Pose::Barge(BargeState::WaitingForLight)));
    scenario.row(Right);
    scenario.run(IDLE, 3 * SECOND);
    assert_eq!(barge(&scenario).1, Pose::Barge(BargeState::WaitingForSkiff));
    assert_eq!(scenario.game.phase, Phase::UnderWay, "a skiff at the gate wins nothing");
    while scenario.game.phase == Phase::UnderWay {
        let way = if scenario.skiff().cell.x > barge(&scenario).0.x { Left } else { Right };
        scenario.tick(Command::hold(way));
        assert!(scenario.game.now() < 60 * SECOND);
    }
    assert_eq!((barge(&scenario).0, scenario.count(Event::Won)), (at(14, 1), 1));
}

fn following(scenario: &Scenario) -> usize {
    scenario
        .snapshot()
        .entities
        .iter()
        .filter(|it| it.pose == Pose::Duckling { is_following: true })
        .count()
}

#[test]
fn ducklings_follow_four_at_a_time_and_all_must_reach_the_gate() {
    let mut scenario = Scenario::canal("SDDDDD~~~~G#.", &[]);
    scenario.row(Right);
    assert_eq!(scenario.snapshot().goal.map(|it| (it.done, it.total)), Some((4, 5)));
    scenario.row(Left);
    assert_eq!((following(&scenario), scenario.count(Event::Won)), (1, 0));
    scenario.row(Right);
    assert_eq!(scenario.count(Event::Won), 1);
}

#[test]
fn ducklings_stop_where_they_are_when_the_lamp_stays_covered() {
    let mut scenario = Scenario::canal("GSD~~~~~#.", &[]);
    scenario.row(Right);
    scenario.run(SHADED, scenario.game.tuning().duckling_patience);
    assert_eq!(following(&scenario), 1);
    scenario.tick(SHADED);
    assert_eq!(scenario.find(|pose| pose == Pose::Duckling { is_following: false }).0, at(7, 1));
}

#[test]
fn a_duckling_on_lit_water_gives_away_a_skiff_in_the_dark_even_shaded() {
    let mut scenario = Scenario::canal("GSD~~~.~#.", &[]);
    scenario.light_up(7..=7);
    scenario.row(Right);
    scenario.tick(SHADED);
    assert!(scenario.is_seen() && scenario.skiff().cell == at(8, 1));
}

#[test]
fn a_hunter_sends_a_duckling_back_to_its_nest() {
    let mut scenario = Scenario::canal("GSDDD~~~~~~~#.", &[Crab]).under_way();
    scenario.row(Right);
    scenario.place(0, at(8, 1), Right);
    scenario.until(IDLE, |it| following(it) == 2);
    assert_eq!(scenario.find(|pose| pose == Pose::Duckling { is_following: false }).0, at(5, 1));
}

#[test]
fn a_town_to_slip_out_of_is_lit_and_its_last_key_opens_the_gate() {
    let mut scenario = Scenario::canal("GS..Y.Y", &[]);
    assert_eq!(scenario.snapshot().status.lanterns_left, 0);
    scenario.row(Left);
    assert!(!scenario.snapshot().is_gate_open() && scenario.count(Event::Won) == 0);
    scenario.row(Right);
    assert!(scenario.game.tally().ticks_seen > 0 && scenario.snapshot().is_gate_open());
    scenario.row(Left);
    assert_eq!(scenario.count(Event::Won), 1);
}

#[test]
fn the_watch_clock_runs_only_while_the_light_is_above_the_mark() {
    let mut scenario = Scenario::canal("GS.......#...Q", &[]);
    let seconds = |it: &Scenario| it.snapshot().goal.map(|it| it.done);
    scenario.row(Right);
    scenario.run(IDLE, 5 * SECOND);
    assert_eq!((seconds(&scenario), scenario.count(Event::VigilKept)), (Some(5), 1));
    scenario.game.snuff(at(4, 1));
    scenario.run(IDLE, 50 * SECOND);
    assert_eq!((seconds(&scenario), scenario.count(Event::VigilBroken)), (Some(5), 1));
    scenario.tick(Command::tap(Left));
    scenario.until_event(Event::GateOpened);
    assert_eq!(seconds(&scenario), Some(scenario.game.tuning().vigil_time / SECOND));
}
