//! Capsizing, and what follows it.

use super::*;

/// A canal whose ends meet, through a culvert.
const LOOP: [&str; 4] = ["###H######", "S~~~~~~~~~", "##########", "#.########"];

#[test]
fn head_on_they_touch_at_every_gap_and_speed_and_across_a_culvert() {
    for skiff_speed in [100, 1100, 2750, 5000] {
        for speed in [1, 50, 85, 170, 255] {
            let chart = chart(&LOOP, &[HunterSpec { speed: Some(speed), ..Carp.into() }]);
            let tuning =
                Tuning { skiff_speed, touch_distance: 6000, drowsy_pace: 100, ..Tuning::default() };
            for (way, cell) in [(Right, at(3, 1)), (Left, at(9, 1)), (Left, at(7, 1))] {
                for head_start in (0..CELL / 2).step_by(250) {
                    let mut scenario = Scenario::on(chart.clone(), tuning.clone(), 1).under_way();
                    scenario.place(0, cell, way.opposite());
                    scenario.game.hunters[0].body.mover.offset = head_start;
                    let ticks = scenario.until(Command::hold(way), Scenario::has_capsized);
                    let closing = skiff_speed + tuning.speed(speed.into()).min(CELL / 2 - 1) as u32;
                    assert!((ticks - 1) * closing < 3 * CELL as u32, "they met on a later lap");
                }
            }
        }
    }
}

#[test]
fn centres_touch_within_six_tenths_of_a_cell() {
    let (chart, tuning) = (chart(&LOOP, &[]), Tuning::default());
    let skiff = GridMover::at_rest(at(0, 1), Right);
    for (cell, heading) in [(at(1, 1), Left), (at(9, 1), Right)] {
        let touches = [CELL * 4 / 10, CELL * 4 / 10 + 1].map(|offset| {
            let mut hunter = GridMover::at_rest(cell, heading);
            hunter.offset = offset;
            skiff.touches(&hunter, chart.canals(), &tuning)
        });
        assert_eq!(touches, [false, true]);
    }
}

#[test]
fn nothing_touches_through_a_row_of_piles() {
    let mut maze = Maze::from_rows(&["########", "#HS~~~.#", "########"]).unwrap();
    maze.set_wall(at(2, 1), Right, true);
    let (here, beyond) = (at(2, 1), at(3, 1));
    let district = District { hunters: vec![Otter.into()], ..District::bare(maze) };
    let chart = Arc::new(Chart::new(district).unwrap());
    let mut scenario = Scenario::on(chart, Tuning::default(), 1).under_way();
    scenario.place(0, at(5, 1), Left);
    scenario.until(Command::hold(Right), |it| it.hunter().body.mover.heading == Right);
    assert_eq!((scenario.skiff().cell, scenario.hunter().body.mover.cell), (here, beyond));
    assert!(!scenario.has_capsized());
}

#[test]
fn a_capsize_costs_a_boat_and_sends_everyone_back_but_lanterns_stay_lit() {
    let mut scenario = Scenario::canal("S..~~~~~~.", &[Carp]).under_way();
    scenario.place(0, at(8, 1), Left);
    scenario.until(Command::hold(Right), Scenario::has_capsized);
    let wreck = scenario.skiff();
    scenario.run(Command::hold(Left), SECOND);
    assert_eq!(scenario.skiff(), wreck, "play holds");
    scenario.until(IDLE, |it| it.game.phase == Phase::Waiting);
    assert_eq!((scenario.skiff().cell, scenario.hunter().state()), (at(1, 1), HunterState::Home));
    assert_eq!(
        (scenario.game.purse().boats, scenario.game.world.lights.dark_count()),
        (Some(2), 1)
    );
}

#[test]
fn the_third_capsize_loses_unless_boats_are_unlimited() {
    let mut scenario = Scenario::canal(".#S~~~~~", &[Carp]);
    let mut unlimited = Scenario { game: scenario.game.clone(), log: Vec::new() };
    scenario.until(Command::hold(Left), |it| it.game.phase == Phase::Lost);
    assert_eq!((scenario.game.tally().capsizes, scenario.count(Event::Lost)), (3, 1));

    unlimited.game.world.purse.boats = None;
    unlimited.until(Command::hold(Left), |it| it.game.tally().capsizes == 5);
    assert_eq!(unlimited.count(Event::Lost), 0);
}

#[test]
fn the_test_by_cells_misses_nothing_that_is_within_reach() {
    let (chart, mut rng) = (chart(&LOOP, &[]), crate::rng::Rng::new(1));
    let (canals, mut within) = (chart.canals(), 0);
    for _ in 0..20_000 {
        let [one, other] = [(); 2].map(|()| {
            let cell = at(rng.below(10) as u16, rng.below(4) as u16);
            let mut mover =
                crate::movement::GridMover::at_rest(cell, *rng.pick(&Direction::ALL).unwrap());
            mover.offset = rng.between(-CELL / 2, CELL / 2);
            mover
        });
        let reach = rng.below(3 * CELL as u32);
        if one.is_within(reach, &other, canals) {
            assert!(one.may_be_within(reach, &other, canals), "{one:?} {other:?} {reach}");
            within += 1;
        }
    }
    assert!(within > 1000, "only {within}");
}
