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
