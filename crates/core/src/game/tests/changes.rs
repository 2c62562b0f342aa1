//! Passages and light that change during play.

use super::*;

#[test]
fn a_closed_cell_stops_the_skiff_until_it_opens() {
    let mut scenario = Scenario::canal("S~~~~#.", &[]);
    scenario.game.set_closed(at(4, 1), true);
    assert_eq!(scenario.game.events(), [Event::CellClosed { cell: at(4, 1) }]);
    assert_eq!(scenario.row(Right), at(3, 1));
    assert!(scenario.game.chart().exits(at(3, 1)).contains(Right), "the chart is as it was");
    scenario.game.set_closed(at(4, 1), false);
    assert_eq!(scenario.row(Right), at(5, 1));
}

#[test]
fn a_hunter_that_is_shut_in_waits_and_then_swims_on() {
    let mut scenario = Scenario::canal("S~~~~~~~.", &[Crab]).under_way();
    scenario.place(0, at(5, 1), Left);
    [4, 6].into_iter().for_each(|x| scenario.game.set_closed(at(x, 1), true));
    scenario.run(IDLE, 2 * SECOND);
    assert_eq!(scenario.hunter().body.mover.position(), at(5, 1).centre());
    scenario.game.set_closed(at(6, 1), false);
    scenario.until(IDLE, |it| it.hunter().body.mover.cell == at(8, 1));
}

#[test]
fn routes_go_round_a_cell_while_it_is_closed_and_after_going_back() {
    let mut game = Scenario::new(&["#####", "#S~~#", "#~#~#", "#~~.#", "#####"], &[]).game;
    let steps = |game: &mut Game| game.world.routes.steps(at(1, 1), at(3, 1), &game.world.canals);
    let earlier = game.clone();
    assert_eq!(steps(&mut game), Some(2));
    game.set_closed(at(2, 1), true);
    assert_eq!(steps(&mut game), Some(6));
    game.restore(&earlier);
    assert_eq!(steps(&mut game), Some(2));
}

#[test]
fn a_snuffed_lantern_hides_the_skiff_and_pays_nothing_when_it_is_lit_again() {
    let mut scenario = Scenario::canal("S.#.", &[]);
    scenario.row(Right);
    scenario.until(IDLE, Scenario::is_seen);
    scenario.game.snuff(at(2, 1));
    scenario.tick(IDLE);
    assert!(!scenario.is_seen());
    let score = scenario.game.purse().score;
    [Left, Right].into_iter().for_each(|way| _ = scenario.row(way));
    assert!(scenario.is_lit(at(2, 1)));
    assert_eq!(scenario.game.purse().score, score);
}

#[test]
fn nothing_is_snuffed_once_the_gate_is_open() {
    let mut scenario = Scenario::canal("GS.", &[]);
    scenario.row(Right);
    scenario.game.snuff(at(3, 1));
    scenario.row(Left);
    assert_eq!(scenario.count(Event::Won), 1);
}
