use super::*;

const RING: Command = Command { action: true, ..IDLE };

fn with_bells(water: &str, hunters: &[HunterKind]) -> Scenario {
    let mut scenario = Scenario::canal(water, hunters).under_way();
    scenario.game.world.purse.bells[0] = 2;
    scenario
}

fn is_dazed(scenario: &Scenario) -> bool {
    matches!(scenario.hunter().state(), HunterState::Dazed { .. })
}

#[test]
fn the_skiff_carries_two_bells_and_a_third_stays_for_later() {
    let mut scenario = Scenario::canal("SBBB~#.", &[]);
    scenario.row(Right);
    assert_eq!(scenario.game.purse().bells[0], 2);
    assert_eq!(scenario.count(Event::BellTaken { cell: at(4, 1) }), 0);
    scenario.tick(RING);
    scenario.row(Left);
    assert_eq!(scenario.count(Event::BellTaken { cell: at(4, 1) }), 1);
}

#[test]
fn a_second_press_in_a_panic_wastes_no_bell() {
    let mut scenario = with_bells("S~.", &[]);
    scenario.run(RING, 10);
    assert_eq!(scenario.game.purse().bells[0], 1);
    scenario.run(RING, SECOND);
    assert_eq!(scenario.count(Event::BellRung { cell: at(1, 1) }), 2);
    assert!(scenario.log.contains(&Event::NoBell));
}

#[test]
fn a_ring_reaches_nine_cells_by_water_and_does_not_cross_the_quay() {
    let hairpin = ["#########", "#S~~~~~~#", "#######~#", "#.~~~~~~H", "#########"];
    for (cell, is_reached) in [(at(6, 3), true), (at(5, 3), false), (at(1, 3), false)] {
        let mut scenario = Scenario::new(&hairpin, &[Crab]).under_way();
        scenario.game.world.purse.bells[0] = 1;
        scenario.place(0, cell, Left);
        scenario.tick(RING);
        scenario.game.hunters[0].body.mover.hold_still();
        scenario.run(IDLE, SECOND);
        assert_eq!(is_dazed(&scenario), is_reached, "{cell:?}");
    }
}

#[test]
fn a_dazed_hunter_drifts_away_for_five_seconds_and_stirs_before_it_wakes() {
    let mut scenario = with_bells("S~~~~~~~~~~~~~~~~~.", &[Otter]);
    scenario.place(0, at(4, 1), Left);
    scenario.tick(RING);
    scenario.until(IDLE, is_dazed);
    let mover = scenario.hunter().body.mover;
    assert_eq!((mover.heading, scenario.pace(mover)), (Right, 30));
    let times = [HunterState::Dazed { stirring: true }, HunterState::Prowling]
        .map(|state| scenario.until(IDLE, |it| it.hunter().state() == state));
    assert_eq!(times, [SECOND * 7 / 2, SECOND * 3 / 2]);
}

#[test]
fn each_hunter_shooed_on_one_ring_is_worth_double() {
    let mut scenario = with_bells("S~~~~~~~~~~~~~~~~~.", &[Carp, Crab, Eel]);
    (0..3).for_each(|hunter| scenario.place(hunter, at(3 + 2 * hunter as u16, 1), Left));
    scenario.tick(RING);
    scenario.until(Command::hold(Right), |it| it.game.tally().shooed == 3);
    assert_eq!(scenario.game.purse().score, 50 + 100 + 200);
    assert!(!scenario.has_capsized());
}

#[test]
fn a_shooed_hunter_goes_home_rests_and_comes_out_again() {
    let mut scenario = with_bells("S~~~~~~~.", &[Carp]);
    scenario.place(0, at(3, 1), Left);
    scenario.tick(RING);
    scenario.until(Command::hold(Right), |it| it.hunter().state() == HunterState::Diving);
    scenario.until(Command::hold(Left), |it| it.hunter().state() == HunterState::Home);
    assert_eq!(scenario.hunter().body.mover.position(), at(9, 0).centre());
    let rest = scenario.until_event(Event::HunterEmerged { cell: at(9, 0) });
    assert_eq!(rest, 4 * SECOND);
}

#[test]
fn a_bell_reaches_a_hunter_that_is_leaving_its_burrow_or_about_to() {
    for (state, after) in [
        (HunterState::Prowling, HunterState::Dazed { stirring: false }),
        (HunterState::Emerging, HunterState::Home),
    ] {
        let mut scenario = with_bells("S~~~~.", &[Carp]);
        scenario.game.hunters[0].release_at(0);
        scenario.until(IDLE, |it| it.hunter().state() == state);
        scenario.tick(RING);
        assert_eq!(scenario.hunter().body.mover.cell, at(6, 0));
        scenario.run(IDLE, SECOND / 2);
        assert_eq!(scenario.hunter().state(), after);
    }
}

#[test]
fn each_player_has_a_wave_of_their_own() {
    let chart = chart(
        &["#########H#H#########", "#S~~~~~~~~~~~~~~~~~S#", "#.###################"],
        &[Carp.into(); 2],
    );
    let mut setup = Setup::new(1, Party::PAIR, &Tuning::default());
    setup.purse.bells = [1; _];
    let mut scenario =
        Scenario { game: Game::new(chart, Arc::default(), setup), log: Vec::new() }.under_way();
    scenario.place(0, at(4, 1), Left);
    scenario.place(1, at(16, 1), Right);
    scenario.game.tick([RING; _]);
    scenario.run(IDLE, SECOND / 2);
    assert_eq!(scenario.game.dangers().count(), 0);
}
