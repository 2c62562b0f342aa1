//! Lanterns, being seen, and winning.

use super::*;

const SEEN: Event = Event::Seen { player: 0 };

#[test]
fn a_lantern_shows_the_skiff_a_second_and_a_half_after_it_is_lit() {
    let mut scenario = Scenario::canal("S.#.", &[]);
    scenario.tick(Command::tap(Right));
    scenario.until_event(Event::LanternLit { cell: at(2, 1), streak: 1 });
    assert_eq!(scenario.until_event(SEEN), SECOND * 3 / 2 + 1);
}

#[test]
fn open_water_and_reeds_hide_the_skiff_again() {
    for water in ["~S.#.", "%S.#."] {
        let mut scenario = Scenario::canal(water, &[]);
        scenario.show_the_skiff(Right);
        assert_eq!(scenario.row(Left), at(1, 1));
        scenario.run(IDLE, 5 * SECOND);
        assert!(!scenario.is_seen());
        assert_eq!([SEEN, Event::Hidden { player: 0 }].map(|event| scenario.count(event)), [1, 1]);
    }
}

#[test]
fn a_seen_skiff_alerts_hunters_within_twelve_cells_but_never_a_carp() {
    for (kind, distance, alerts) in [(Crab, 12, 1), (Crab, 13, 0), (Otter, 5, 1), (Carp, 5, 0)] {
        let mut scenario = Scenario::canal("S.~~~~~~~~~~~~~.", &[kind]).under_way();
        scenario.show_the_skiff(Right);
        scenario.place(0, at(2 + distance, 1), Right);
        scenario.run(IDLE, TICKS_BETWEEN_GLANCES + 1);
        assert_eq!(scenario.count(Event::HunterRoused), alerts, "{kind:?} at {distance}");
    }
}

#[test]
fn an_alerted_hunter_makes_for_the_skiff_and_not_for_its_habit() {
    let fork = ["###########", "#.S~~~....#", "#####~#####", "#####~H####", "###########"];
    for (is_shown, way) in [(true, Left), (false, Right)] {
        let mut scenario = Scenario::new(&fork, &[Crab]).under_way();
        if is_shown {
            scenario.show_the_skiff(Left);
        }
        scenario.place(0, at(5, 3), Up);
        scenario.until(IDLE, |it| it.hunter().body.mover.heading != Up);
        assert_eq!(scenario.hunter().body.mover.heading, way);
    }
}

#[test]
fn the_gate_wins_only_after_the_last_lantern() {
    let mut scenario = Scenario::canal("SG~.", &[]);
    assert_eq!(scenario.row(Right), at(4, 1));
    assert_eq!([Event::GateOpened, Event::Won].map(|event| scenario.count(event)), [1, 0]);
    assert_eq!(scenario.row(Left), at(2, 1));
    assert_eq!(scenario.count(Event::Won), 1);
    scenario.until(IDLE, |it| it.game.phase == Phase::Won);
}

#[test]
fn without_a_gate_the_last_lantern_wins() {
    let mut scenario = Scenario::canal("S..~~", &[]);
    assert_eq!(scenario.row(Right), at(3, 1));
    assert_eq!([Event::GateOpened, Event::Won].map(|event| scenario.count(event)), [0, 1]);
}
