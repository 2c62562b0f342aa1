use super::*;

#[rustfmt::skip]
const SIDE_CANAL: [&str; 5] = [
    "############",
    "#######~####",
    "#######.####",
    "#S~~~~~.~~.#",
    "############",
];
const JUNCTION: Cell = at(7, 3);
const TURNED: Cell = at(7, 1);
const WENT_ON: Cell = at(10, 3);

fn rowing_right(rows: &[&str]) -> Scenario {
    let mut scenario = Scenario::new(rows, &[]);
    scenario.tick(Command::tap(Right));
    scenario
}

/// Taps Up this many ticks after the one on which the skiff passes the junction's centre.
fn tap_up(lateness: i32) -> Scenario {
    let is_past = |it: &Scenario| it.skiff().position().x >= JUNCTION.centre().x;
    let on_time = rowing_right(&SIDE_CANAL).until(IDLE, is_past);
    let mut scenario = rowing_right(&SIDE_CANAL);
    scenario.run(IDLE, on_time.strict_add_signed(lateness - 1));
    scenario.row(Up);
    scenario
}

#[test]
fn nothing_moves_until_the_first_direction() {
    let mut scenario = Scenario::canal("S~~.", &[Carp]);
    scenario.run(Command { action: true, ..IDLE }, 10 * SECOND);
    assert_eq!((scenario.game.tally().ticks, scenario.hunter().state()), (0, HunterState::Home));
    assert_eq!(scenario.log, []);
    scenario.tick(Command::tap(Right));
    assert_eq!(scenario.log, [Event::SetOff]);
    assert!(scenario.skiff().offset > 0, "it moves on the very tick of the press");
}

#[test]
fn the_skiff_rows_five_and_a_half_cells_a_second_until_a_wall_stops_it() {
    let mut scenario = rowing_right(&SIDE_CANAL);
    scenario.run(IDLE, SECOND - 1);
    assert_eq!(scenario.skiff().position().x - at(1, 3).centre().x, CELL * 11 / 2);
    scenario.run(Command::hold(Right), 2 * SECOND);
    assert_eq!(scenario.skiff().position(), WENT_ON.centre());
    assert_eq!(scenario.count(Event::Bumped { cell: WENT_ON }), 1);
}

#[test]
fn a_tap_is_taken_from_under_half_a_second_early_to_four_ticks_late() {
    for lateness in -23..=4 {
        let scenario = tap_up(lateness);
        assert_eq!(scenario.skiff().cell, TURNED, "{lateness} ticks late");
        assert_eq!(scenario.count(Event::LanternLit { cell: JUNCTION, streak: 1 }), 1);
    }
}

#[test]
fn a_stale_tap_or_a_very_late_one_is_not() {
    for lateness in (-55..=-24).chain(5..=10) {
        assert_eq!(tap_up(lateness).skiff().cell, WENT_ON, "{lateness} ticks late");
    }
}

#[test]
fn a_late_turn_costs_no_time() {
    assert_eq!(tap_up(4).game.now(), tap_up(-10).game.now());
}

#[test]
fn a_held_turn_waits_for_as_long_as_it_takes() {
    let mut scenario = rowing_right(&SIDE_CANAL);
    scenario.run(Command::hold(Up), 2 * SECOND);
    assert_eq!(scenario.skiff().cell, TURNED);
}

#[test]
fn of_two_held_keys_the_newer_wins_and_the_older_is_the_fallback() {
    for (held, fallback, end) in [(Up, Right, TURNED), (Right, Up, WENT_ON), (Down, Up, WENT_ON)] {
        let mut scenario = rowing_right(&SIDE_CANAL);
        scenario.run(Command { fallback: Some(fallback), ..Command::hold(held) }, 2 * SECOND);
        assert_eq!(scenario.skiff().cell, end, "{held:?} over {fallback:?}");
    }
    let mut at_rest = Scenario::new(&SIDE_CANAL, &[]);
    at_rest.run(Command { fallback: Some(Right), ..Command::hold(Up) }, 2 * SECOND);
    assert_eq!(at_rest.skiff().cell, TURNED);
}

#[test]
fn two_quick_taps_are_taken_in_order() {
    #[rustfmt::skip]
    let ladder = [
        "#########",
        "####.####",
        "#~~~~~~~#",
        "####~####",
        "#S~~~~~~#",
        "#########",
    ];
    for (second, end) in [(Right, at(7, 2)), (Left, at(1, 2))] {
        let mut scenario = rowing_right(&ladder);
        scenario.until(IDLE, |it| it.skiff().cell == at(4, 4));
        scenario.tick(Command::tap(Up));
        assert_eq!(scenario.row(second), end);
    }
}

#[test]
fn reversal_is_instant_anywhere() {
    for ticks in 0..40 {
        let mut scenario = rowing_right(&SIDE_CANAL);
        scenario.run(IDLE, ticks);
        let before = scenario.skiff();
        scenario.tick(Command::tap(Left));
        assert_eq!(scenario.skiff().position().x, before.position().x - before.speed());
    }
}

#[test]
fn a_current_helps_one_way_and_hinders_the_other() {
    let mut scenario = Scenario::canal("S>~<~.", &[]);
    let paces = [2, 3, 4].map(|x| {
        scenario.until(Command::hold(Right), |it| it.skiff().cell.x == x);
        scenario.pace(scenario.skiff())
    });
    assert_eq!(paces, [140, 100, 60]);
}

#[test]
fn piles_and_burrows_stop_the_skiff() {
    let mut maze = Maze::from_rows(&["#######", "#HS~~.#", "#######"]).unwrap();
    maze.set_wall(at(3, 1), Right, true);
    let chart = Arc::new(Chart::new(District::bare(maze)).unwrap());
    let mut scenario = Scenario::on(chart, Tuning::default(), 1);
    assert_eq!([scenario.row(Right), scenario.row(Left)], [at(3, 1), at(2, 1)]);
}

#[test]
fn a_culvert_can_be_crossed_while_reversing_on_every_tick() {
    let cross = ["###~###", "#.#~###", "###~###", "~~~S~~~", "###~###", "###~###", "###~###"];
    for way in Direction::ALL {
        let mut scenario = Scenario::new(&cross, &[]);
        scenario.tick(Command::tap(way));
        scenario.until_event(Event::CulvertCrossed);
        let mouth = scenario.skiff().position();
        for _ in 0..10 {
            scenario.tick(Command::tap(way.opposite()));
            scenario.tick(Command::tap(way));
        }
        assert_eq!(scenario.skiff().position(), mouth);
        assert_eq!(scenario.count(Event::CulvertCrossed), 21);
        scenario.until(IDLE, |it| it.skiff().cell == at(3, 3));
    }
}
