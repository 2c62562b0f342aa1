//! How light rouses hunters, and how they settle.

use super::*;

/// A hunter this far down a canal from a skiff that is seen, and swimming away from it.
fn watched_by(kind: HunterKind, distance: u16) -> Scenario {
    let mut scenario = Scenario::canal("~S.~~~~~~~~~~~~~~.", &[kind]).under_way();
    scenario.show_the_skiff(Right);
    scenario.game.skiffs[0].mover.stop_at_centre();
    scenario.place(0, at(3 + distance, 1), Right);
    scenario
}

#[test]
fn a_seen_skiff_rouses_any_swimmer_within_twelve_cells() {
    for kind in HunterKind::ALL.into_iter().filter(|kind| kind.needs_burrow() && *kind != Moth) {
        for (distance, rousings) in [(12, 1), (13, 0)] {
            let mut scenario = watched_by(kind, distance);
            scenario.run(IDLE, TICKS_BETWEEN_GLANCES + 1);
            assert_eq!(scenario.count(Event::HunterRoused), rousings, "{kind:?} at {distance}");
        }
    }
}

#[test]
fn a_hunter_dozes_warns_outswims_the_skiff_searches_and_settles() {
    let mut scenario = watched_by(Crab, 12);
    let pace = |it: &Scenario| it.pace(it.hunter().body.mover);
    scenario.tick(IDLE);
    assert_eq!((scenario.hunter().mood(), pace(&scenario)), (Mood::Drowsy, 30));

    scenario.until_event(Event::HunterRoused);
    assert_eq!((pace(&scenario), scenario.hunter().body.mover.heading), (0, Left));
    assert_eq!(scenario.until(IDLE, |it| it.hunter().mood() == Mood::Roused), SECOND / 2);
    assert!((101..=120).contains(&pace(&scenario)));

    scenario.until(Command::hold(Left), |it| it.hunter().mood() == Mood::Searching);
    assert_eq!(pace(&scenario), 50);
    assert_eq!(scenario.until_event(Event::HunterSettled), SECOND * 5 / 2);
    assert_eq!((scenario.hunter().mood(), scenario.game.tally().rousings), (Mood::Drowsy, 1));
}

#[test]
fn a_searching_hunter_stops_where_the_skiff_was_and_then_swims_on() {
    let mut scenario = Scenario::canal("~~~~~~S.~~~~~#.", &[Carp]).under_way();
    scenario.game.world.tuning = Arc::new(Tuning { search_time: 600, ..Tuning::default() });
    scenario.place(0, at(13, 1), Left);
    scenario.game.hunters[0].body.attention.see(
        Quarry { cell: at(10, 1), aim: at(10, 1), is_decoy: false },
        0,
        &Tuning::default(),
    );
    scenario.until(IDLE, |it| {
        it.hunter().mood() == Mood::Searching && it.hunter().body.mover.cell.x <= 10
    });
    scenario.until(IDLE, |it| !it.hunter().body.mover.is_moving() || it.has_capsized());
    assert_eq!(scenario.hunter().body.mover.position(), at(10, 1).centre());
    scenario.until_event(Event::HunterSettled);
    assert!(scenario.hunter().body.mover.is_moving());
}

#[test]
fn every_other_hunter_makes_for_six_cells_ahead() {
    let mut scenario = Scenario::canal("~~~~~~S............#.", &[Carp, Carp]).under_way();
    scenario.light_up(8..=19);
    (0..2).for_each(|hunter| scenario.place(hunter, at(1, 1), Right));
    scenario.until(Command::hold(Right), |it| it.count(Event::HunterRoused) == 2);
    let aims = [0, 1].map(|it| scenario.game.hunters[it].body.attention.target().unwrap().x);
    assert_eq!(aims, [8, 14]);
}

#[test]
fn a_hunter_stays_in_its_burrow_while_a_skiff_is_at_the_mouth() {
    let mut scenario = Scenario::canal(".#~~~~~~~~S", &[Carp]);
    scenario.run(Command::hold(Down), 20 * SECOND);
    assert_eq!(scenario.hunter().state(), HunterState::Emerging);
    scenario.until(Command::hold(Left), |it| it.hunter().state().is_dangerous());
    assert!(scenario.skiff().cell.x <= 7);
}

#[test]
fn slipping_past_a_hunter_pays_once_for_that_hunter() {
    let rows = ["####S######H#", "#.~~~~~~~~~~#", "#############"];
    let mut scenario = Scenario::new(&rows, &[Carp]).under_way();
    scenario.set_searching(at(1, 1));
    for misses in 1..=3 {
        scenario.place(0, at(7, 1), Left);
        scenario.until(IDLE, |it| it.game.tally().near_misses == misses);
    }
    assert_eq!((scenario.game.purse().score, scenario.has_capsized()), (50, false));
}
