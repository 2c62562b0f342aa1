//! How long and how hard the voyage is, by bot runs of 100 seeds.

use std::sync::LazyLock;

use skiffwick_core::bots::BotKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::lights::Visibility;

use super::*;

const SEEDS: usize = 100;

/// In the order of the voyage.
pub(super) static SLY: LazyLock<Vec<Games>> = LazyLock::new(|| {
    DistrictId::all().map(|id| Games::play(chart(id), BotKind::Sly, SEEDS)).collect()
});

fn sly(id: DistrictId) -> &'static Games {
    &SLY[id.index()]
}

/// The twelve that have nothing in them but lanterns and hunters, where light alone decides.
fn plain_districts(bot: BotKind, visibility: Visibility) -> Games {
    let play = |id| Games::play(chart(id), Conditions { visibility, ..bot.into() }, SEEDS);
    Vec::from_iter(DistrictId::all().filter(|it| it.number() <= 12).map(play)).iter().collect()
}

#[track_caller]
fn assert_of_each(
    districts: impl Iterator<Item = DistrictId>,
    is_right: impl Fn(DistrictId) -> bool,
) {
    assert_eq!(Vec::from_iter(districts.filter(|&it| !is_right(it)).map(DistrictId::id)), [""; 0]);
}

#[test]
fn being_seen_is_what_capsizes_the_careful_bot() {
    let [never, always] = [Visibility::Never, Visibility::Always]
        .map(|it| plain_districts(BotKind::Careful, it).capsizes_a_minute());
    assert!(never <= 0.7 && always >= 4.0 * never, "{never} and {always}");
}

#[test]
fn stealth_pays_and_the_gate_run_is_fair() {
    let [careful, sly] =
        [BotKind::Careful, BotKind::Sly].map(|it| plain_districts(it, Visibility::Usual));
    assert!(sly.capsizes_a_minute() <= 0.6 * careful.capsizes_a_minute());
    for Tally { capsizes, gate_capsizes, .. } in
        [careful.total(), sly.total(), Games::from_iter(&*SLY).total()]
    {
        assert!(gate_capsizes * 100 <= capsizes * 40, "{gate_capsizes} of {capsizes}");
    }
}

#[test]
fn the_voyage_takes_an_hour_and_no_ordinary_district_over_three_minutes() {
    let minutes = SLY.iter().map(Games::mean_clear_seconds).sum::<f64>() / 60.0;
    assert!(minutes >= 60.0, "{minutes}");
    assert_of_each(DistrictId::all(), |id| {
        id.route() == Route::SetPiece || sly(id).mean_clear_seconds() <= 180.0
    });
}

#[test]
fn the_sly_bot_clears_every_district_and_is_tested_by_the_last() {
    assert_of_each(DistrictId::all(), |id| sly(id).clears().count() >= 35);
    assert!(sly(DistrictId::LAST).clears().count() <= 80);
}

#[test]
fn the_sly_bot_beats_every_par() {
    assert_of_each(DistrictId::all(), |id| {
        let par = id.district().par_seconds;
        sly(id).clears().any(|it| it.tally.ticks / 60 < par)
    });
}

#[test]
fn the_novice_clears_the_first_ward_and_on_gentle_the_whole_main_channel() {
    let channel = DistrictId::all().filter(|it| it.route() != Route::Side);
    let clears = |id, difficulty| {
        Games::play(chart(id), Conditions { difficulty, ..BotKind::Novice.into() }, SEEDS)
            .clears()
            .count()
    };
    assert_of_each(channel.clone().filter(|it| it.ward() == Ward::Chandlers), |id| {
        clears(id, Difficulty::Usual) >= 80
    });
    assert_of_each(channel, |id| clears(id, Difficulty::Gentle) >= 50);
}

#[test]
fn danger_rises_ward_by_ward_with_a_breather_after_each_set_piece() {
    let in_ward = |ward| {
        Games::from_iter(DistrictId::all().filter(|it| it.ward() == ward).map(sly))
            .capsizes_a_minute()
    };
    let by_ward = Ward::ALL.map(in_ward);
    assert!(by_ward.is_sorted(), "{by_ward:?}");
    assert_of_each(DistrictId::all().filter(|it| it.route() == Route::SetPiece), |piece| {
        piece.next().is_none_or(|next| {
            sly(next).capsizes_a_minute() < sly(piece).capsizes_a_minute().min(in_ward(next.ward()))
        })
    });
}
