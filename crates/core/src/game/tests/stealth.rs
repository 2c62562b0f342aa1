//! The shade and the candle.

use super::*;

const SHADE: Command = Command { shade: true, ..IDLE };
const CANDLE: Command = Command { candle: true, ..IDLE };

fn shade_left(scenario: &Scenario) -> u32 {
    scenario.game.skiffs[0].shade.ticks_left
}

#[test]
fn a_shaded_skiff_is_slower_lights_nothing_and_spends_nothing_in_the_dark() {
    let mut scenario = Scenario::canal("S......#.", &[]);
    scenario.run(Command { shade: true, ..Command::hold(Right) }, 30);
    assert_eq!((scenario.pace(scenario.skiff()), scenario.game.tally().lanterns), (85, 0));
    assert_eq!(shade_left(&scenario), 4 * SECOND);
    scenario.tick(IDLE);
    assert_eq!((scenario.pace(scenario.skiff()), scenario.game.tally().lanterns), (100, 1));
}

#[test]
fn on_lit_water_the_shade_hides_the_skiff_for_four_seconds_and_lanterns_refill_it() {
    let mut scenario = Scenario::canal("...~S.#.", &[]);
    scenario.show_the_skiff(Right);
    scenario.tick(SHADE);
    assert_eq!(scenario.until(SHADE, Scenario::is_seen), 4 * SECOND);
    scenario.run(SHADE, SECOND);
    assert_eq!(scenario.count(Event::ShadeRanOut { player: 0 }), 1);
    scenario.row(Left);
    assert_eq!(shade_left(&scenario), 3 * SECOND / 10);
}

#[test]
fn flickering_the_shade_slips_between_no_glances() {
    for phase in 0..TICKS_BETWEEN_GLANCES {
        let mut scenario = Scenario::canal("~~~~~~~~S.#.", &[Carp]).under_way();
        scenario.show_the_skiff(Right);
        scenario.run(SHADE, 10);
        scenario.place(0, at(1, 1), Right);
        scenario.run(SHADE, 8 + phase);
        assert_eq!(scenario.count(Event::HunterRoused), 0);
        scenario.tick(IDLE);
        scenario.run(SHADE, TICKS_BETWEEN_GLANCES);
        assert_eq!(scenario.count(Event::HunterRoused), 1);
    }
}

#[test]
fn hunters_go_for_a_candle_for_four_seconds_though_the_skiff_is_seen() {
    let mut scenario = Scenario::canal("~~~~~S.......#.", &[Carp]).under_way();
    scenario.light_up(7..=13);
    scenario.place(0, at(1, 1), Right);
    scenario.run(CANDLE, 10);
    assert_eq!((scenario.game.skiffs[0].candles, scenario.count(Event::NoBell)), (0, 0));
    let burning = scenario
        .until(Command::hold(Right), |it| it.log.contains(&Event::CandleOut { cell: at(6, 1) }));
    assert_eq!(burning + 9, 4 * SECOND);
    assert!(scenario.is_seen());
    assert_eq!(scenario.hunter().body.mover.position(), at(6, 1).centre());
    assert_eq!(scenario.game.tally().rousings, 0, "a candle costs no stamp");
    scenario.until(IDLE, Scenario::has_capsized);
}
