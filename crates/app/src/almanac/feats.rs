//! The feats, and what earns each.

use skiffwick_assets::voyage::{self, DistrictId, Route};
use skiffwick_core::crossing::Prize;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::Ward;
use skiffwick_core::flotsam::FlotsamKind;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::party::Role;
use skiffwick_core::stage::Stage;
use skiffwick_text::{Text, text};

use super::deeds::Visit;
use crate::progress::{has_stamp, is_cleared, stamp_count};
use crate::saves::{Progress, Saves};
use crate::stamps::Stamp;

/// Something worth having done.
pub struct Feat {
    /// Saved progress goes by it, so it never changes.
    pub id: &'static str,
    pub name: Text,
    pub about: Text,
    is_earned: fn(&Visit, &Progress) -> bool,
}

fn feat(
    id: &'static str,
    name: Text,
    about: Text,
    is_earned: fn(&Visit, &Progress) -> bool,
) -> Feat {
    Feat { id, name, about, is_earned }
}

pub fn feats() -> Vec<Feat> {
    vec![
        feat(
            "first-light",
            text!("feat-first-light"),
            text!("feat-first-light-about"),
            |_, progress| stamp_count(progress) > 0,
        ),
        feat("chandlers", text!("feat-chandlers"), text!("feat-chandlers-about"), |_, progress| {
            has_finished(progress, Ward::Chandlers)
        }),
        feat("marsh", text!("feat-marsh"), text!("feat-marsh-about"), |_, progress| {
            has_finished(progress, Ward::Marsh)
        }),
        feat("mills", text!("feat-mills"), text!("feat-mills-about"), |_, progress| {
            has_finished(progress, Ward::Mills)
        }),
        feat("harbour", text!("feat-harbour"), text!("feat-harbour-about"), |_, progress| {
            has_finished(progress, Ward::Harbour)
        }),
        feat("cisterns", text!("feat-cisterns"), text!("feat-cisterns-about"), |_, progress| {
            has_finished(progress, Ward::Cisterns)
        }),
        feat("gardens", text!("feat-gardens"), text!("feat-gardens-about"), |_, progress| {
            has_finished(progress, Ward::Gardens)
        }),
        feat("backwater", text!("feat-backwater"), text!("feat-backwater-about"), |_, progress| {
            DistrictId::all().any(|it| it.route() == Route::Side && is_cleared(progress, it))
        }),
        feat(
            "whole-town",
            text!("feat-whole-town"),
            text!("feat-whole-town-about"),
            |_, progress| DistrictId::all().all(|it| is_cleared(progress, it)),
        ),
        feat(
            "four-stamps",
            text!("feat-four-stamps"),
            text!("feat-four-stamps-about"),
            |visit, _| Stamp::ALL.into_iter().all(|stamp| stamp.is_in(visit.stamps)),
        ),
        feat(
            "fifty-stamps",
            text!("feat-fifty-stamps"),
            text!("feat-fifty-stamps-about"),
            |_, progress| stamp_count(progress) >= 50,
        ),
        feat(
            "many-stamps",
            text!("feat-many-stamps"),
            text!("feat-many-stamps-about"),
            |_, progress| stamp_count(progress) >= 120,
        ),
        feat(
            "every-stamp",
            text!("feat-every-stamp"),
            text!("feat-every-stamp-about"),
            |_, progress| stamp_count(progress) == voyage::COUNT * Stamp::ALL.len(),
        ),
        feat("rumour", text!("feat-rumour"), text!("feat-rumour-about"), |_, progress| {
            DistrictId::all().filter(|&it| has_stamp(progress, it, Stamp::Unseen)).count() >= 10
        }),
        feat("thousand", text!("feat-thousand"), text!("feat-thousand-about"), |_, progress| {
            progress.lifetime().lanterns >= 1000
        }),
        feat(
            "ten-thousand",
            text!("feat-ten-thousand"),
            text!("feat-ten-thousand-about"),
            |_, progress| progress.lifetime().lanterns >= 10_000,
        ),
        feat("streak", text!("feat-streak"), text!("feat-streak-about"), |visit, _| {
            visit.stage.tally().best_streak >= 120
        }),
        feat("peal", text!("feat-peal"), text!("feat-peal-about"), |visit, _| {
            visit.deeds.longest_chain >= 3
        }),
        feat(
            "near-misses",
            text!("feat-near-misses"),
            text!("feat-near-misses-about"),
            |visit, _| visit.won().is_some_and(|game| game.tally().near_misses >= 8),
        ),
        feat("music-box", text!("feat-music-box"), text!("feat-music-box-about"), |visit, _| {
            visit.deeds.best_flotsam == FlotsamKind::MusicBox
        }),
        feat("bare-lamp", text!("feat-bare-lamp"), text!("feat-bare-lamp-about"), |visit, _| {
            visit.won().is_some()
                && visit.deeds.times_shaded == 0
                && visit.district.is_some_and(|it| it.ward() > Ward::Chandlers)
        }),
        feat("candles", text!("feat-candles"), text!("feat-candles-about"), |visit, _| {
            visit.deeds.candles >= 3
        }),
        feat("last-boat", text!("feat-last-boat"), text!("feat-last-boat-about"), |visit, _| {
            visit.won().is_some_and(|game| game.purse().boats == Some(1))
        }),
        feat("gate-dash", text!("feat-gate-dash"), text!("feat-gate-dash-about"), |visit, _| {
            visit.won().is_some_and(|game| {
                game.finish_bonus().and_then(|it| it.gate)
                    >= Some(game.tuning().gate_points - 2 * TICKS_PER_SECOND)
            })
        }),
        feat(
            "crossing",
            text!("feat-crossing"),
            text!("feat-crossing-about"),
            |visit, _| matches!(visit.stage, Stage::Crossing(it) if it.prize() == Some(Prize::BellAndBoat)),
        ),
        feat("brood", text!("feat-brood"), text!("feat-brood-about"), |visit, _| {
            visit.is_flawless(Goal::Ducklings)
        }),
        feat("vigil", text!("feat-vigil"), text!("feat-vigil-about"), |visit, _| {
            visit.is_flawless(Goal::Vigil)
        }),
        feat("sleeper", text!("feat-sleeper"), text!("feat-sleeper-about"), |visit, _| {
            visit.is_flawless(Goal::SetPiece(SetPiece::OldWhiskers))
        }),
        feat("swan", text!("feat-swan"), text!("feat-swan-about"), |visit, _| {
            visit.deeds.swan_strikes >= 5
        }),
        feat("moths", text!("feat-moths"), text!("feat-moths-about"), |visit, _| {
            visit.deeds.moths_scattered >= 8
        }),
        feat("hard", text!("feat-hard"), text!("feat-hard-about"), |visit, _| {
            visit.won().is_some() && visit.setup.difficulty == Difficulty::Hard
        }),
        feat(
            "tenth-night",
            text!("feat-tenth-night"),
            text!("feat-tenth-night-about"),
            |visit, _| visit.night >= 10,
        ),
        feat("together", text!("feat-together"), text!("feat-together-about"), |visit, _| {
            visit.won().is_some() && visit.setup.party.players(Role::Skiff).count() > 1
        }),
    ]
}

fn has_finished(progress: &Progress, ward: Ward) -> bool {
    DistrictId::all()
        .any(|it| it.ward() == ward && it.route() == Route::SetPiece && is_cleared(progress, it))
}

/// Saves the feats that are newly earned, and returns them. Call once the visit's own progress is saved.
pub fn award(visit: &Visit, saves: &mut Saves) -> Vec<Feat> {
    let progress = saves.progress();
    let earned = feats()
        .into_iter()
        .filter(|feat| !progress.feats.contains(feat.id) && (feat.is_earned)(visit, progress));
    let earned = Vec::from_iter(earned);
    let ids = Vec::from_iter(earned.iter().map(|feat| feat.id));
    if !ids.is_empty() {
        saves.change_progress(move |progress| {
            progress.feats.extend(ids.iter().map(|&id| id.to_owned()))
        });
    }
    earned
}
