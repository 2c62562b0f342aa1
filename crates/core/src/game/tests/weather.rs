//! The long night's weather, boats and rewards.

use super::*;
use crate::game::Culprit;
use crate::night::{Reward, Weather};

const LONG_CANAL: &str = "S........................................";

fn under(weather: Weather, water: &str) -> Scenario {
    Scenario::canal(water, &[Carp]).on_night(|night| night.canal.weather = weather).under_way()
}

/// Ticks for which a skiff that lies still on this one cell is seen, in half a minute.
fn ticks_seen(weather: Weather, is_lit: bool) -> u32 {
    let mut it =
        under(weather, if is_lit { "S.#################." } else { "S~#################." });
    it.row(Right);
    it.run(IDLE, 30 * SECOND);
    it.game.tally().ticks_seen
}

#[test]
fn mist_hides_on_lit_water_and_the_moon_shows_sooner() {
    let clear = ticks_seen(Weather::Clear, true);
    assert!(ticks_seen(Weather::Mist, true) < clear * 3 / 4);
    assert!(ticks_seen(Weather::FullMoon, true) > clear + SECOND / 2);
}

#[test]
fn fireflies_and_lightning_show_a_skiff_on_dark_water() {
    assert_eq!(ticks_seen(Weather::Clear, false), 0);
    assert!(ticks_seen(Weather::Fireflies, false) > 3 * SECOND);
    assert!(ticks_seen(Weather::Thunder, false) > 2 * SECOND);
}

#[test]
fn snow_slows_drowsy_hunters_and_frost_stops_the_shade_refilling() {
    let pace = |weather| {
        let mut it = under(weather, LONG_CANAL);
        it.place(0, at(30, 1), Left);
        it.run(IDLE, 5);
        it.hunter().body.mover.speed()
    };
    assert!(pace(Weather::Snow) * 2 <= pace(Weather::Clear));
    let shade = |weather| {
        let mut it = under(weather, LONG_CANAL);
        it.game.skiffs[0].shade.ticks_left = 0;
        it.run(Command::hold(Right), SECOND);
        it.game.skiffs[0].shade.ticks_left
    };
    assert!(shade(Weather::Frost) == 0 && shade(Weather::Clear) > 0);
}

#[test]
fn a_gale_helps_one_way_and_hinders_the_other() {
    let mut it = under(Weather::Gale, LONG_CANAL);
    let paces = [Right, Left].map(|way| {
        it.run(Command::hold(way), SECOND);
        it.pace(it.skiff())
    });
    assert_eq!(paces, [122, 78]);
}

#[test]
fn rain_puts_out_lanterns_but_spares_the_end_of_a_district() {
    let put_out = |water: &str| {
        let mut it = under(Weather::Rain, water);
        it.row(Right);
        it.run(IDLE, 10 * SECOND);
        it.has_had(|event| matches!(event, Event::RainedOut { .. }))
    };
    assert!(put_out(&format!("S........#{}", ".".repeat(40))));
    assert!(!put_out("S........#..."));
}

#[test]
fn a_shooting_star_lights_lanterns_and_draws_a_hunter() {
    let mut it = under(Weather::ShootingStars, "S.....................");
    it.run(IDLE, 5 * SECOND);
    it.place(0, at(15, 1), Right);
    it.run(IDLE, SECOND);
    assert!(it.game.tally().lanterns >= 3 && it.hunter().body.attention.quarry.is_decoy);
}

#[test]
fn no_two_boats_handle_alike() {
    let handling = Boat::ALL.map(|boat| {
        let mut it =
            Scenario::canal("S~~~~~~>>>>>>>>>>>>#.", &[]).on_night(|night| night.boat = boat);
        [(false, 10), (true, 10), (false, 80)].map(|(shade, ticks)| {
            it.run(Command { shade, ..Command::hold(Right) }, ticks);
            it.pace(it.skiff())
        })
    });
    assert_eq!(std::collections::BTreeSet::from(handling).len(), Boat::ALL.len());
}

#[test]
fn a_reward_is_paid_on_winning() {
    let purse = |reward| {
        let mut it = Scenario::canal("S.", &[]).on_night(|night| night.canal.reward = reward);
        it.row(Right);
        it.game.purse()
    };
    let plain = purse(None);
    assert_eq!(purse(Some(Reward::Points)).score, plain.score + Tuning::default().reward_points);
    assert_eq!(purse(Some(Reward::SpareBoat)).boats, plain.boats.map(|boats| boats + 1));
    assert_eq!((plain.bells[0], purse(Some(Reward::Bells)).bells[0]), (0, 2));
}

#[test]
fn a_capsize_names_its_culprit() {
    let mut it = under(Weather::Clear, LONG_CANAL);
    assert_eq!(it.game.culprit(), None);
    it.place(0, at(3, 1), Left);
    it.until(IDLE, Scenario::has_capsized);
    assert_eq!(it.game.culprit(), Some(Culprit::Hunter(Carp)));
}
