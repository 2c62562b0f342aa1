//! What a skiff finds in a cell: a lantern to light, a bell or a key to take, a lever, or a bridge.

use crate::event::Event;
use crate::maze::{Cell, Tile};
use crate::skiff::Skiff;
use crate::world::World;

pub fn enter_cell(skiff: &mut Skiff, world: &mut World) {
    let (cell, is_uncovered) = (skiff.mover.cell, !skiff.shade.is_down);
    match world.canals.tile(cell) {
        Tile::Lantern | Tile::StringLantern if is_uncovered => light_lantern(cell, skiff, world),
        // A bell for which there is no room stays for later.
        Tile::Bell
            if !world.lights.spent.contains(cell)
                && world.purse.add_bell(skiff.player, &skiff.tuning) =>
        {
            world.lights.spent.insert(cell);
            world.events.push(Event::BellTaken { cell });
        }
        Tile::Key if world.lights.spent.insert(cell) => {
            world.events.push(Event::KeyTaken { cell, points: world.tuning.mark_points });
            world.earn(world.tuning.mark_points);
        }
        Tile::Lever if is_uncovered => {
            world.events.push(Event::LeverThrown { cell });
            world.set_levers(!world.are_levers_thrown);
        }
        Tile::Bridge if skiff.shade.ticks_left < skiff.tuning.shade_time => {
            skiff.shade.refill(u32::MAX, &skiff.tuning);
            world.events.push(Event::ShadeRefilled { cell });
        }
        _ => {}
    }
}

/// Does nothing to one that is lit already.
pub fn light_lantern(cell: Cell, skiff: &mut Skiff, world: &mut World) {
    if !world.lights.light(cell, world.now, skiff.tuning.fresh_light) {
        return;
    }
    let streak = skiff.streak();
    world.events.push(Event::LanternLit { cell, streak });
    // Otherwise it would pay to follow a moth about.
    if !world.lights.snuffed.contains(cell) {
        world.earn(skiff.tuning.lantern_points * u32::from(streak));
        wake_blocks(cell, skiff, world);
    }
    skiff.shade.refill(skiff.tuning.shade_refill, &skiff.tuning);
    skiff.lanterns_in_a_row += 1;
    world.tally.lanterns += 1;
    world.tally.best_streak = world.tally.best_streak.max(skiff.lanterns_in_a_row);
    if skiff.streak() > streak {
        world.events.push(Event::StreakRose { player: skiff.player, streak: streak + 1 });
    }
}

/// Lights those within so many steps of a cell. Returns whether there were any.
pub fn light_around(centre: Cell, steps: u32, skiff: &mut Skiff, world: &mut World) -> bool {
    let nearby = world.routes.explore(centre, world.canals.exits(centre), &world.canals);
    let cells: Vec<Cell> = nearby.take_while(|it| it.steps <= steps).map(|it| it.cell).collect();
    // The nearest go last, since only the latest lanterns are remembered as fresh.
    light_each(cells.into_iter().rev(), skiff, world)
}

/// Lights those of these cells that are dark lanterns. Returns whether there were any.
pub fn light_each(
    cells: impl IntoIterator<Item = Cell>,
    skiff: &mut Skiff,
    world: &mut World,
) -> bool {
    let dark_before = world.lights.dark_count();
    for cell in cells {
        if world.is_dark_lantern(cell) {
            light_lantern(cell, skiff, world);
        }
    }
    skiff.look_at_lantern(world);
    world.lights.dark_count() < dark_before
}

fn wake_blocks(lantern: Cell, skiff: &mut Skiff, world: &mut World) {
    for block in world.geography.blocks().beside(lantern) {
        let blocks = world.geography.blocks();
        if blocks.is_awake(block, &world.lights.spent) {
            let points = skiff.tuning.block_points * u32::from(skiff.streak());
            world.events.push(Event::BlockWoke { heart: blocks.heart(block), points });
            world.earn(points);
            world.tally.blocks += 1;
            let has_room = u32::from(skiff.candles) < skiff.tuning.candle_capacity;
            if has_room && world.tally.blocks.is_multiple_of(skiff.tuning.candle_blocks) {
                skiff.candles += 1;
                world.events.push(Event::CandleEarned { player: skiff.player });
            }
        }
    }
}
