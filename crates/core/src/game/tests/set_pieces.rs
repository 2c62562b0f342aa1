//! The six set pieces, and their phases.

use super::*;
use crate::snapshot::QueenState;

fn phase(scenario: &Scenario) -> u8 {
    scenario.game.world.phases_done
}

fn pike() -> Scenario {
    let rows = ["############", "1.~~~~~~~~~#", "#S##########", "#~#4#2#3#.##", "############"];
    let mut scenario = Scenario::new(&rows, &[]);
    scenario.row(Up);
    scenario
}

#[test]
fn grandmother_pike_rises_for_a_skiff_that_is_seen_and_rams_the_post_behind_it() {
    let mut scenario = pike();
    scenario.until_event(Event::PikeCoiled);
    assert!(scenario.is_seen() && !scenario.hunter().state().is_dangerous());
    scenario.row(Down);
    scenario.until_event(Event::PhaseBegan { phase: 1 });
    assert!(scenario.is_lit(at(0, 1)) && !scenario.has_capsized());
}

#[test]
fn grandmother_pike_capsizes_a_skiff_that_stays_and_never_rises_for_a_shaded_one() {
    let (mut open, mut shaded) = (pike(), pike());
    open.until(IDLE, Scenario::has_capsized);
    shaded.run(SHADED, 5 * SECOND);
    assert_eq!(shaded.count(Event::PikeCoiled), 0);
}

#[test]
fn the_moth_queen_flies_to_an_open_lamp_and_into_a_net_on_the_way() {
    let mut scenario =
        Scenario::new(&["##############", "#5#..#1####S~#", "#2#3##########"], &[]).under_way();
    scenario.light_up(3..=3);
    let queen = |it: &Scenario| it.find(|pose| matches!(pose, Pose::Queen(_)));
    scenario.run(SHADED, 6 * SECOND);
    assert_eq!(queen(&scenario), (at(1, 1), Pose::Queen(QueenState::Hovering)));
    scenario.until_event(Event::QueenNetted);
    assert_eq!((queen(&scenario).0, phase(&scenario)), (at(6, 1), 1));
    assert!(!scenario.is_lit(at(3, 1)), "she snuffs what she passes");
}

#[test]
fn the_moth_queen_capsizes_a_skiff_that_she_reaches() {
    let mut scenario =
        Scenario::new(&["#############", "#5###S~#.#123", "#############"], &[]).under_way();
    scenario.until(IDLE, Scenario::has_capsized);
}

fn wheel() -> Scenario {
    let rows = [
        "####.2###",
        "####~####",
        "##~~~~~##",
        "##~~~~~##",
        "1.~~6~~.3",
        "##~~~~~##",
        "##~~~~~##",
        "####~####",
        "###.S####",
        "#########",
    ];
    Scenario::new(&rows, &[]).under_way()
}

#[test]
fn the_wheel_turns_its_doors_slowly_in_the_dark_and_fast_while_a_skiff_is_seen() {
    let mut scenario = wheel();
    let doors =
        |it: &Scenario| [at(6, 4), at(4, 6), at(2, 4), at(4, 2)].map(|cell| !it.is_closed(cell));
    assert_eq!(doors(&scenario), [true, true, true, false]);
    let tuning = scenario.game.tuning().clone();
    assert_eq!(scenario.until_event(Event::WheelTurned), tuning.wheel_time);
    assert_eq!(doors(&scenario), [false, true, true, true]);
    scenario.show_the_skiff(Left);
    assert!(scenario.until_event(Event::WheelTurned) <= tuning.wheel_time / tuning.wheel_haste);
}

#[test]
fn lighting_a_yard_ends_a_phase_and_takes_a_door_from_the_wheel() {
    let mut scenario = wheel();
    for way in [Up, Left, Up] {
        scenario.row(way);
    }
    scenario.until(Command { fallback: Some(Down), ..Command::hold(Left) }, |it| phase(it) == 1);
    assert!(scenario.is_closed(at(2, 4)) && !scenario.is_closed(at(4, 6)));
}

fn storm() -> Scenario {
    Scenario::new(&["##########", "1~~S~~~~~7", "##########", "#.#2#3####"], &[])
}

#[test]
fn a_carried_flame_shows_a_skiff_on_dark_water_and_starts_a_beam_at_the_lighthouse() {
    let mut scenario = storm();
    scenario.row(Left);
    assert!(scenario.is_seen());
    scenario.tick(SHADED);
    assert!(!scenario.is_seen());
    scenario.row(Right);
    assert_eq!(phase(&scenario), 1);
    assert_eq!(scenario.find(|pose| matches!(pose, Pose::Beam(_))).0, at(9, 1));
}

#[test]
fn thunder_warns_of_lightning_which_shows_a_skiff_anywhere() {
    let mut scenario = storm().under_way();
    scenario.until_event(Event::ThunderWarned);
    let tuning = scenario.game.tuning().clone();
    assert_eq!(scenario.until_event(Event::LightningStruck), tuning.lightning_warning);
    scenario.run(IDLE, 2 * SECOND);
    assert_eq!(scenario.game.tally().ticks_seen, tuning.lightning_time);
}

#[test]
fn old_whiskers_wakes_to_a_long_run_of_lanterns_but_not_to_two_with_a_rest_between() {
    for (rest, wakes) in [(0, true), (3 * SECOND, false)] {
        let rows =
            ["#".repeat(63), format!("#S{}1", ".".repeat(60)), format!("{}823", "#".repeat(60))];
        let mut scenario = Scenario::new(&rows.each_ref().map(String::as_str), &[]);
        scenario.until(Command::hold(Right), |it| it.game.tally().lanterns == 30);
        scenario.game.skiffs[0].mover.stop_at_centre();
        scenario.run(IDLE, rest);
        scenario.row(Right);
        assert_eq!(scenario.count(Event::SleeperWoke) == 1, wakes);
        assert_eq!(scenario.count(Event::SleeperStirred) == 1, wakes);
        assert_eq!(scenario.game.tally().rousings > 0, wakes);
        assert!(scenario.is_lit(at(62, 1)), "the vault is done either way");
    }
}

#[test]
fn a_fountain_thaws_only_on_an_unbroken_line_and_cut_off_light_freezes() {
    let mut scenario =
        Scenario::new(&["###########", "9.........1", "#S#########", "####2#3####"], &[]);
    scenario.row(Up);
    scenario.until(Command::hold(Right), |it| it.skiff().cell == at(3, 1));
    scenario.until(SHADED, |it| it.skiff().cell == at(5, 1));
    scenario.coast();
    scenario.run(IDLE, 5 * SECOND);
    assert_eq!(phase(&scenario), 0);
    assert!(scenario.is_lit(at(3, 1)) && !scenario.is_lit(at(6, 1)));
    [Left, Right].into_iter().for_each(|way| _ = scenario.row(way));
    assert_eq!(phase(&scenario), 1);
}

#[test]
fn each_phase_lets_out_a_third_of_the_hunters() {
    let rows = [
        "##########",
        "1~~S~~~~~7",
        "###~######",
        "###~######",
        "###~######",
        "###~######",
        "###~~~~~~H",
        "#.#2#3####",
    ];
    let mut scenario = Scenario::new(&rows, &[Crab, Crab, Crab]);
    let out =
        |it: &Scenario| it.game.hunters.iter().filter(|it| it.state() != HunterState::Home).count();
    scenario.row(Left);
    scenario.run(SHADED, 3 * SECOND);
    assert_eq!(out(&scenario), 1);
    scenario.creep(Right);
    scenario.run(SHADED, 3 * SECOND);
    assert_eq!((phase(&scenario), out(&scenario)), (1, 2));
}
