//! Each kind of hunter.

use super::*;

/// A hunter that swims up the stem must choose: the skiff is to the left, the dark to the right.
#[rustfmt::skip]
const FORK: [&str; 5] = [
    "###############",
    "#S~~~~~~~~~~~.#",
    "#######~#######",
    "#######~H######",
    "###############",
];

/// How many of 200 hunters turn towards the skiff at the fork.
fn left_turns(spec: HunterSpec) -> usize {
    let chart = chart(&FORK, &[spec]);
    let turns_left = |&seed: &u64| {
        let mut scenario = Scenario::on(chart.clone(), Tuning::default(), seed).under_way();
        scenario.place(0, at(7, 2), Up);
        scenario.until(IDLE, |it| it.hunter().body.mover.heading != Up);
        scenario.hunter().body.mover.heading == Left
    };
    (0..200).filter(turns_left).count()
}

#[test]
fn hunters_come_out_one_after_another_each_with_a_warning() {
    let mut scenario = Scenario::canal(&format!("S{}.", "~".repeat(40)), &[Crab, Eel, Pike]);
    scenario.tick(Command::tap(Left));
    for hunter in 0..3 {
        scenario.until(IDLE, |it| it.game.hunters[hunter].state() == HunterState::Emerging);
        assert!(
            scenario.game.hunters[hunter + 1..].iter().all(|it| it.state() == HunterState::Home)
        );
        let warning = scenario.until(IDLE, |it| it.game.hunters[hunter].state().is_dangerous());
        assert_eq!(warning, SECOND);
    }
}

#[test]
fn each_kind_searches_at_its_own_pace() {
    let pace = |kind, seed| {
        let mut scenario = Scenario::seeded(&FORK, &[kind], seed).under_way();
        scenario.place(0, at(7, 3), Up);
        scenario.set_searching(at(1, 1));
        scenario.tick(IDLE);
        scenario.pace(scenario.hunter().body.mover)
    };
    assert_eq!([Pike, Eel, Crab, Otter].map(|kind| pace(kind, 1)), [60, 70, 50, 85]);
    let carp = (0..200).map(|seed| pace(Carp, seed));
    assert_eq!((carp.clone().min(), carp.max()), (Some(50), Some(70)));
}

#[test]
fn a_carp_turns_at_random() {
    assert!((80..120).contains(&left_turns(Carp.into())));
}

#[test]
fn a_crab_makes_for_the_dark_lanterns() {
    assert_eq!(left_turns(Crab.into()), 0);
}

#[test]
fn a_drowsy_otter_cannot_find_the_skiff_and_a_searching_one_can() {
    let cunning = HunterSpec { cunning: Some(100), ..Otter.into() };
    assert!((80..120).contains(&left_turns(cunning)));
    for (cunning, way) in [(100, Left), (0, Right)] {
        let chart = chart(&FORK, &[HunterSpec { cunning: Some(cunning), ..Otter.into() }]);
        let mut scenario = Scenario::on(chart, Tuning::default(), 1).under_way();
        scenario.place(0, at(7, 2), Up);
        scenario.set_searching(at(13, 1));
        scenario.until(IDLE, |it| it.hunter().body.mover.heading != Up);
        assert_eq!(scenario.hunter().body.mover.heading, way);
    }
}

#[test]
fn a_drowsy_pike_or_eel_does_no_trick() {
    for kind in [Pike, Eel] {
        let mut scenario = Scenario::canal("S~~~~~~~#.", &[kind]).under_way();
        scenario.row(Right);
        scenario.place(0, at(2, 1), Right);
        scenario.until(IDLE, Scenario::has_capsized);
        assert_eq!([Event::PikeCoiled, Event::EelTookWake].map(|it| scenario.count(it)), [0, 0]);
    }
}

#[test]
fn a_pike_that_is_awake_sees_four_cells_or_eight_by_lamplight_and_not_through_reeds() {
    for (water, is_shown, sight) in
        [(".S~~~~~~~~~~~.", false, 4), (".S~~~~~~~~~~~.", true, 8), (".S~%~~~~~~~~~.", false, 2)]
    {
        let mut scenario = Scenario::canal(water, &[Pike]).under_way();
        if is_shown {
            scenario.show_the_skiff(Left);
        }
        scenario.place(0, at(13, 1), Left);
        scenario.set_searching(at(1, 1));
        scenario.until_event(Event::PikeCoiled);
        assert_eq!(scenario.hunter().body.mover.cell.x - scenario.skiff().cell.x, sight, "{water}");
    }
}

#[test]
fn a_pike_coils_charges_to_the_wall_and_rests_while_the_skiff_steps_aside() {
    let refuge = ["###~#####H#", "#.~S~~~~~~#", "###########", "###########"];
    let mut scenario = Scenario::new(&refuge, &[Pike]).under_way();
    scenario.place(0, at(9, 1), Left);
    scenario.set_searching(at(1, 1));
    scenario.until_event(Event::PikeCoiled);
    let coiled_at = scenario.hunter().body.mover.position();
    let coil = scenario.until(Command::hold(Up), |it| it.hunter().state() == HunterState::Charging);
    assert_eq!((coil, scenario.pace(scenario.hunter().body.mover)), (SECOND / 2, 170));
    assert!(coiled_at.x - scenario.hunter().body.mover.position().x < CELL / 4);

    scenario.until(IDLE, |it| it.hunter().state() == HunterState::Winded);
    assert_eq!(scenario.hunter().body.mover.position(), at(1, 1).centre());
    assert_eq!(scenario.until(IDLE, |it| it.hunter().state() == HunterState::Prowling), SECOND);
    assert!(!scenario.has_capsized());
}

#[test]
fn a_charge_that_meets_no_wall_still_ends() {
    let endless = ["##~####H##", "~~S~~~~~~~", "##########", "#.########"];
    let mut scenario = Scenario::new(&endless, &[Pike]).under_way();
    scenario.place(0, at(6, 1), Left);
    scenario.set_searching(at(1, 1));
    scenario.until_event(Event::PikeCoiled);
    scenario.until(Command::hold(Up), |it| it.hunter().state() == HunterState::Winded);
    assert!(!scenario.has_capsized());
}

/// The skiff has just rowed over `cover` and turned up a side canal, and an eel comes behind it.
fn eel_behind(cover: char, seed: u64) -> Scenario {
    let main = format!("#S~~~{cover}~~~~~~~~.#");
    let (quay, side) = ("################", "#######~########");
    let rows = [quay, side, side, side, side, &main, "#H##############"];
    let mut scenario = Scenario::seeded(&rows, &[Eel], seed);
    scenario.tick(Command::tap(Right));
    scenario.until(Command::hold(Up), |it| it.skiff().cell == at(7, 3));
    scenario.place(0, at(2, 5), Right);
    scenario.set_searching(at(14, 5));
    scenario
}

#[test]
fn a_searching_eel_hurries_along_a_wake_and_takes_its_turns() {
    for seed in 0..20 {
        let mut scenario = eel_behind('~', seed);
        scenario.until_event(Event::EelTookWake);
        assert_eq!(scenario.pace(scenario.hunter().body.mover), 95);
        assert!(scenario.until(IDLE, Scenario::has_capsized) < 2 * SECOND);
    }
}

#[test]
fn reeds_or_a_current_throw_an_eel_off() {
    for cover in ['%', '>'] {
        let mut scenario = eel_behind(cover, 1);
        scenario.until(IDLE, |it| it.hunter().body.mover.cell.x == 7);
        assert_eq!(scenario.count(Event::EelTookWake), 1);
        assert_eq!(scenario.hunter().state(), HunterState::Prowling);
    }
}

#[test]
fn a_wake_is_gone_after_four_seconds() {
    let mut scenario = eel_behind('~', 1);
    scenario.game.hunters[0].send_home(&mut scenario.game.world);
    scenario.run(IDLE, 4 * SECOND);
    scenario.place(0, at(2, 5), Right);
    scenario.set_searching(at(14, 5));
    scenario.run(IDLE, SECOND);
    assert_eq!(scenario.count(Event::EelTookWake), 0);
}

/// A heron has just marked the cell nine ahead of a skiff that was seen at (2, 1).
fn under_a_heron() -> Scenario {
    let mut scenario = Scenario::canal("S.~~~~~~~~~~~~~~.", &[Heron]).under_way();
    scenario.game.hunters[0].release_at(0);
    scenario.run(IDLE, 5 * SECOND);
    assert_eq!(scenario.log, [], "it leaves a hidden skiff alone");
    scenario.show_the_skiff(Right);
    assert_eq!(scenario.count(Event::HeronSwooped), 1);
    scenario
}

#[test]
fn a_heron_marks_a_cell_ahead_then_blocks_it_for_four_seconds() {
    let mut scenario = under_a_heron();
    let is_standing = |it: &Scenario| matches!(it.hunter().state(), HunterState::Standing { .. });
    assert_eq!(scenario.until(Command::hold(Left), is_standing), SECOND * 3 / 2);
    assert_eq!(scenario.count(Event::HeronLanded { cell: at(11, 1) }), 1);
    assert_eq!(scenario.until(IDLE, |it| !is_standing(it)), 4 * SECOND);

    let mut heedless = under_a_heron();
    heedless.coast();
    assert!(heedless.has_capsized());
}

#[test]
fn a_bell_frightens_a_heron_off() {
    let mut scenario = under_a_heron();
    scenario.game.world.purse.bells[0] = 1;
    scenario.tick(Command { action: true, ..IDLE });
    assert_eq!(scenario.coast(), at(17, 1));
    assert!(!scenario.has_capsized());
}
