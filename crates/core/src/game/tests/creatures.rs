//! The catfish, the moth, the swan and the rat.

use super::*;

fn bed() -> Scenario {
    Scenario::new(
        &["######################", "#~~~~~~~~~~~~~~~S.C~.#", "######################"],
        &[],
    )
}

#[test]
fn a_catfish_blocks_its_canal_and_sleeps_while_the_lantern_beside_it_is_dark() {
    let mut scenario = bed();
    assert_eq!(scenario.creep(Right), at(17, 1));
    scenario.run(SHADED, 5 * SECOND);
    assert_eq!(scenario.hunter().state(), HunterState::Asleep { stirring: false });
    assert!(scenario.is_closed(at(18, 1)) && !scenario.has_capsized());
}

#[test]
fn a_lantern_wakes_a_catfish_after_a_warning_in_which_it_is_harmless() {
    let mut scenario = bed();
    scenario.tick(Command::tap(Right));
    scenario.until_event(Event::CatfishWoke { cell: at(18, 1) });
    let warning = scenario.until(Command::hold(Right), |it| !it.is_closed(at(18, 1)));
    assert_eq!(warning, scenario.game.tuning().catfish_waking);
    assert!(!scenario.has_capsized());
}

#[test]
fn a_woken_catfish_feels_a_shaded_skiff_and_is_slower_than_an_unshaded_one() {
    let mut scenario = bed();
    scenario.row(Right);
    scenario.until(SHADED, |it| it.hunter().mood() == Mood::Roused);
    assert_eq!(scenario.game.tally().ticks_seen, 0);
    assert!(scenario.pace(scenario.hunter().body.mover) < 100);
}

#[test]
fn after_a_capsize_a_catfish_lies_in_its_bed_and_wakes_again() {
    let mut scenario = bed();
    scenario.row(Right);
    scenario.until(IDLE, |it| it.game.phase == Phase::Waiting);
    assert!(scenario.is_closed(at(18, 1)));
    scenario.until(Command::hold(Left), |it| !it.is_closed(at(18, 1)));
}

fn roost(water: &str) -> Scenario {
    let rim = "#".repeat(water.len());
    Scenario::new(
        &[&format!("#{rim}#"), &format!("#{water}M"), &format!("#{rim}#"), &format!("#.{rim}")],
        &[],
    )
}

#[test]
fn a_moth_snuffs_lit_lanterns_until_it_is_full_and_then_leaves() {
    let mut scenario = roost(&format!("~~~~~~~~S{}", ".".repeat(20)));
    scenario.light_up(10..=29);
    scenario.creep(Left);
    scenario.run(IDLE, 40 * SECOND);
    let dark = (10..=29).filter(|&x| !scenario.is_lit(at(x, 1))).count() as u32;
    assert_eq!(dark, scenario.game.tuning().moth_appetite);
    assert_eq!(scenario.hunter().state(), HunterState::Home);
}

#[test]
fn a_moth_passes_a_shaded_skiff_and_is_scattered_by_an_open_lamp() {
    let is_scattered = |it: &Event| matches!(it, Event::MothScattered { .. });
    for (command, scatters) in [(SHADED, false), (IDLE, true)] {
        let mut scenario = roost("S~~~~~~").under_way();
        scenario.place(0, at(4, 1), Left);
        scenario.run(command, 5 * SECOND);
        assert_eq!(scenario.has_had(is_scattered), scatters);
        assert!(!scenario.has_capsized() && scenario.game.tally().rousings == 0);
    }
}

#[test]
fn a_swan_sends_home_a_hunter_on_lit_water_and_ignores_one_in_the_dark() {
    for is_lit in [true, false] {
        let mut scenario =
            Scenario::canal(&format!("S{}{}", "~".repeat(30), ".".repeat(12)), &[Swan, Crab])
                .under_way();
        if is_lit {
            scenario.light_up(32..=42);
        }
        scenario.place(0, at(33, 1), Right);
        scenario.place(1, at(38, 1), Left);
        scenario.run(IDLE, 3 * SECOND);
        assert_eq!(scenario.has_had(|it| matches!(it, Event::SwanStruck { .. })), is_lit);
        assert_eq!(scenario.game.tally().rousings, 0);
    }
}

#[test]
fn a_swan_capsizes_a_skiff_that_it_sees() {
    let mut scenario = Scenario::canal(".S~~~~~~~#.", &[Swan]).under_way();
    scenario.show_the_skiff(Left);
    scenario.place(0, at(7, 1), Right);
    scenario.until(IDLE, Scenario::has_capsized);
    assert_eq!(scenario.game.tally().rousings, 1);
}

/// The skiff and the rat are two cells of quay apart, and over twenty cells by water.
fn across_the_block(lanterns_lit: std::ops::RangeInclusive<u16>) -> Scenario {
    let rows = [
        "##########################",
        "#~~~~~~~~~~~.S.~~~~~~~~~~H",
        "#~######################~#",
        "#~######################~#",
        "#~~~~~~~~~~~~~~~~~~~~~~~~#",
        "##########################",
        "#.########################",
    ];
    let mut scenario = Scenario::new(&rows, &[Rat]).under_way();
    scenario.light_up(lanterns_lit);
    scenario.game.skiffs[0].mover = GridMover::at_rest(at(13, 1), Left);
    scenario.tick(Command::tap(Left));
    scenario.until(IDLE, Scenario::is_seen);
    scenario.game.skiffs[0].mover.stop_at_centre();
    scenario.place(0, at(11, 4), Right);
    scenario
}

#[test]
fn a_rat_sees_over_roofs_crouches_and_runs_across_the_quay() {
    let mut scenario = across_the_block(12..=12);
    scenario.until(IDLE, |it| matches!(it.hunter().state(), HunterState::Coiling { .. }));
    assert_eq!(scenario.until_event(Event::RatRan), scenario.game.tuning().rat_crouch);
    assert!(scenario.until(IDLE, Scenario::has_capsized) < 2 * SECOND);
}

#[test]
fn a_rat_never_crosses_a_block_that_is_awake() {
    let mut scenario = across_the_block(12..=14);
    scenario.until(IDLE, Scenario::has_capsized);
    assert_eq!(scenario.count(Event::RatRan), 0);
}
