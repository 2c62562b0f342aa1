//! Locks, the tide, beams, bridges, fog, the ferry and lantern strings.

use super::*;

#[test]
fn a_lever_swaps_the_locks_unless_the_lamp_is_covered() {
    let mut scenario = Scenario::canal("~J~S/~L~#.", &[]);
    assert_eq!(scenario.creep(Right), at(6, 1));
    assert_eq!(scenario.row(Left), at(3, 1), "the open lock has shut");
    assert_eq!(scenario.creep(Right), at(8, 1), "and the shut one opened");
}

#[test]
fn a_shut_lock_keeps_a_hunter_from_seeing_and_a_capsize_sets_the_levers_back() {
    let mut scenario =
        Scenario::new(&["##########", "#./SJ~~~~H", "##########", "#.########"], &[Carp])
            .under_way();
    scenario.light_up(1..=1);
    scenario.row(Left);
    scenario.place(0, at(6, 1), Left);
    scenario.run(IDLE, 3 * SECOND);
    assert!(scenario.is_seen() && scenario.hunter().mood() == Mood::Drowsy);
    scenario.place(0, at(2, 1), Left);
    scenario.until(IDLE, |it| it.game.phase == Phase::Waiting);
    assert!(!scenario.is_closed(at(4, 1)));
}

#[test]
fn the_tide_warns_drains_the_flats_and_floods_them_again() {
    let mut scenario = Scenario::canal("STT~#.", &[]).under_way();
    let tuning = scenario.game.tuning().clone();
    scenario.until_event(Event::TideTurning);
    assert_eq!(scenario.until_event(Event::TideEbbed), tuning.tide_warning);
    assert_eq!(scenario.row(Right), at(1, 1));
    scenario.until_event(Event::TideFlooded);
    assert_eq!(scenario.game.tally().ticks, tuning.tide_high + tuning.tide_low);
    assert_eq!(scenario.row(Right), at(4, 1));
}

/// The skiff lies in this cell, six from a lighthouse, for one whole turn of the beam.
fn under_the_beam(cell: char, command: Command) -> Scenario {
    let mut scenario =
        Scenario::new(&["###########", &format!("#*####S{cell}#.#"), "###########"], &[]);
    scenario.row(Right);
    scenario.run(command, 9 * SECOND);
    scenario
}

#[test]
fn a_beam_shows_a_skiff_on_dark_water_for_as_long_as_the_shade_must_last() {
    let (open, shaded) = (under_the_beam('~', IDLE), under_the_beam('~', SHADED));
    let ticks_seen = open.game.tally().ticks_seen;
    assert!(
        (20..SECOND).contains(&ticks_seen) && open.count(Event::BeamCaught) == 1,
        "{ticks_seen}"
    );
    assert_eq!(shaded.game.tally().ticks_seen, 0);
    assert_eq!(
        shaded.game.skiffs[0].shade.ticks_left,
        shaded.game.tuning().shade_time - ticks_seen
    );
}

#[test]
fn a_bridge_and_reeds_keep_the_beam_off() {
    for cell in ['=', '%'] {
        assert_eq!(under_the_beam(cell, IDLE).game.tally().ticks_seen, 0);
    }
}

#[test]
fn a_bridge_fills_the_shade() {
    let mut scenario = Scenario::canal("S......=#.", &[]);
    scenario.light_up(2..=7);
    scenario.creep(Right);
    assert_eq!(scenario.count(Event::ShadeRefilled { cell: at(8, 1) }), 1);
    assert_eq!(scenario.game.skiffs[0].shade.ticks_left, scenario.game.tuning().shade_time);
}

#[test]
fn fog_and_the_ferry_hide_a_skiff_on_lit_water_while_they_pass() {
    for (cover, least_ticks) in [('F', 3 * SECOND), ('K', SECOND)] {
        let mut scenario = Scenario::new(
            &[
                &"#".repeat(24),
                &format!("#{cover}{}#", "~".repeat(21)),
                "##########S.#.##########",
                &"#".repeat(24),
            ],
            &[],
        );
        scenario.game.world.lights.spent.insert(at(11, 2));
        scenario.row(Right);
        assert!(scenario.is_seen());
        scenario.until_event(Event::CoverEntered);
        let hidden = scenario.until(IDLE, Scenario::is_seen);
        assert!((least_ticks * 8 / 10..least_ticks * 3 / 2).contains(&hidden), "{cover}: {hidden}");
    }
}

#[test]
fn the_ferry_turns_round_at_shallow_water() {
    let mut scenario = Scenario::canal("S#K~~%~.", &[]).under_way();
    let ferry = |it: &Scenario| it.find(|pose| matches!(pose, Pose::Ferry { .. })).0;
    scenario.until(IDLE, |it| ferry(it) == at(5, 1));
    scenario.until(IDLE, |it| ferry(it) != at(5, 1));
    assert_eq!(ferry(&scenario), at(4, 1));
}

fn fuse() -> Scenario {
    Scenario::new(
        &[
            "#################",
            "#S!&&:::::~~~~~~#",
            "#~#############~#",
            "#~~~~~~~~~~~~~~~H",
            "#################",
            "#.###############",
        ],
        &[Carp],
    )
    .under_way()
}

#[test]
fn a_fuse_lights_its_string_in_order_over_the_quay_unless_the_lamp_is_covered() {
    let mut scenario = fuse();
    scenario.creep(Right);
    scenario.run(SHADED, 2 * SECOND);
    assert_eq!(scenario.game.tally().lanterns, 0);
    scenario.run(IDLE, 2 * SECOND);
    let lit = scenario.log.iter().filter_map(|event| match event {
        Event::LanternLit { cell, .. } => Some(cell.x),
        _ => None,
    });
    assert!(lit.eq(5..=9));
}

#[test]
fn the_flame_draws_hunters_and_that_rouses_nobody_against_the_skiff() {
    let mut scenario = fuse();
    scenario.place(0, at(15, 2), Down);
    scenario.row(Right);
    scenario.until(IDLE, |it| it.hunter().body.mover.cell == at(9, 1));
    assert_eq!(scenario.game.tally().rousings, 0);
}

#[test]
fn a_string_can_be_lit_again_only_once_some_of_it_is_dark() {
    let mut scenario = fuse();
    let lit = Event::FuseLit { cell: at(2, 1) };
    scenario.row(Right);
    scenario.run(IDLE, 10 * SECOND);
    assert_eq!(scenario.count(lit), 1);
    scenario.game.snuff(at(7, 1));
    scenario.run(IDLE, 2 * SECOND);
    assert!(scenario.count(lit) == 2 && scenario.is_lit(at(7, 1)));
}
