//! What a skiff finds in a cell: a lantern to light, or a bell to take.

use crate::chart::Chart;
use crate::event::Event;
use crate::maze::{Cell, Tile};
use crate::skiff::Skiff;
use crate::world::World;

pub fn enter_cell(skiff: &mut Skiff, chart: &Chart, world: &mut World) {
    let cell = skiff.mover.cell;
    match world.canals.tile(cell) {
        Tile::Lantern
            if !skiff.shade.is_down
                && world.lights.light(cell, world.now, skiff.tuning.fresh_light) =>
        {
            score_lantern(cell, skiff, chart, world);
        }
        // A bell for which there is no room stays for later.
        Tile::Bell
            if !world.lights.spent.contains(cell)
                && world.purse.add_bell(skiff.player, &skiff.tuning) =>
        {
            world.lights.spent.insert(cell);
            world.events.push(Event::BellTaken { cell });
        }
        _ => {}
    }
}

fn score_lantern(cell: Cell, skiff: &mut Skiff, chart: &Chart, world: &mut World) {
    let (streak, blocks) = (skiff.streak(), chart.blocks());
    world.events.push(Event::LanternLit { cell, streak });
    world.earn(skiff.tuning.lantern_points * u32::from(streak));

    for block in blocks.beside(cell) {
        if blocks.is_awake(block, &world.lights.spent) {
            let points = skiff.tuning.block_points * u32::from(streak);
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

    skiff.shade.refill(skiff.tuning.shade_refill, &skiff.tuning);
    skiff.lanterns_in_a_row += 1;
    world.tally.lanterns += 1;
    world.tally.best_streak = world.tally.best_streak.max(skiff.lanterns_in_a_row);
    if skiff.streak() > streak {
        world.events.push(Event::StreakRose { player: skiff.player, streak: streak + 1 });
    }
}
