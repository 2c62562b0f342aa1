//! Puts the skiffs and the hunters in their starting places.

use crate::chart::Chart;
use crate::difficulty::Difficulty;
use crate::goal::{Goal, PHASES};
use crate::hunters::{Hunter, HunterKind, HunterSpec};
use crate::limits::MAX_HUNTERS;
use crate::party::Role;
use crate::setup::Setup;
use crate::skiff::Skiff;
use crate::world::World;

pub fn spawn_skiffs(chart: &Chart, setup: &Setup, world: &World) -> Vec<Skiff> {
    let spawn = |(number, player)| {
        Skiff::new(player, chart.start(number), world.tuning.clone(), &world.canals)
    };
    setup.party.players(Role::Skiff).enumerate().map(spawn).collect()
}

/// Shares the district's hunters among its burrows. A player's otter takes the place of one of the
/// district's own, or joins them, and comes out first. A set piece lets a third of them out in each phase. Those that have cells of
/// their own come last.
pub fn spawn_hunters(chart: &Chart, setup: &Setup, world: &mut World) -> Vec<Hunter> {
    let listed = &chart.district().hunters;
    let count = (listed.len() * world.tuning.hunter_count as usize / 100).min(MAX_HUNTERS);
    let listed = listed.iter().cycle().take(count).enumerate();
    let mut wild: Vec<_> =
        listed.map(|(place, &spec)| recast(setup.difficulty, spec, place)).collect();
    let mut roster: Vec<(HunterSpec, Option<u8>)> = Vec::new();
    for player in setup.party.players(Role::Otter) {
        let otter = wild.iter().position(|spec| spec.kind == HunterKind::Otter);
        let spec = otter.map_or(HunterKind::Otter.into(), |place| wild.remove(place));
        roster.push((spec, Some(player)));
    }
    roster.extend(wild.into_iter().map(|spec| (spec, None)));

    let mut burrows = chart.burrows().iter().copied().cycle();
    let spawn = |(spec, player): (HunterSpec, _)| {
        let home = if spec.kind.needs_burrow() { burrows.next()? } else { chart.start(0) };
        Some(Hunter::new(spec, home, player, world))
    };
    let mut hunters: Vec<Hunter> = roster.into_iter().filter_map(spawn).collect();
    if matches!(chart.goal(), Goal::SetPiece(_)) {
        let count = hunters.len();
        for (place, hunter) in hunters.iter_mut().enumerate().filter(|it| it.1.player().is_none()) {
            hunter.first_phase = (place * usize::from(PHASES) / count) as u8;
        }
    }
    let residents =
        chart.features().filter_map(|(tile, cell)| Some((HunterKind::living_in(tile)?, cell)));
    let housed = residents
        .filter(|&(kind, cell)| !chart.exits(cell).is_empty() || kind == HunterKind::OldPike);
    let room = MAX_HUNTERS.saturating_sub(hunters.len());
    hunters
        .extend(housed.take(room).map(|(kind, cell)| Hunter::new(kind.into(), cell, None, world)));
    hunters
}

/// The hunter that a district's number `place` becomes. On hard, each swimmer gives way to another
/// kind, so that a district that is known by heart plays anew.
fn recast(difficulty: Difficulty, spec: HunterSpec, place: usize) -> HunterSpec {
    use HunterKind::{Carp, Crab, Eel, Otter, Pike};
    const SWIMMERS: [HunterKind; 5] = [Carp, Pike, Eel, Crab, Otter];
    if difficulty != Difficulty::Hard || !SWIMMERS.contains(&spec.kind) {
        return spec;
    }
    let others = SWIMMERS.into_iter().filter(|&it| it != spec.kind);
    HunterSpec { kind: others.cycle().nth(place).unwrap_or(spec.kind), ..spec }
}
