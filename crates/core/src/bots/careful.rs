//! The careful bot: it rows to the nearest goal by ways that it can travel before any hunter could.

use super::danger_map::DangerMap;
use super::keys::leave_by;
use crate::command::Command;
use crate::game::Game;
use crate::geometry::CELL;
use crate::maze::{Cell, Direction, Flood, Reached};
use crate::rng::Rng;

/// It thinks again at each cell, and otherwise as often as a person could.
const TICKS_BETWEEN_PLANS: u32 = 15;
/// The head start over a hunter that counts as safe.
const MARGIN_TICKS: i32 = 7;
/// A way that is safe for this many cells is an escape.
const ESCAPE_STEPS: u32 = 6;
/// Turning round must save this many steps, or the bot would shuttle between two goals.
const REVERSAL_COST: u32 = 2;
/// With no escape, a bell is rung once danger is this near.
const PANIC_TICKS: i32 = 40;

/// What lies down one of the ways out of the skiff's cell.
#[derive(Clone, Copy, Debug)]
struct Prospect {
    way: Direction,
    /// How many steps can be rowed safely, up to [`ESCAPE_STEPS`].
    room: u32,
    steps_to_goal: Option<u32>,
}

/// The careful bot's state.
#[derive(Clone, Debug)]
pub struct Careful {
    danger: DangerMap,
    flood: Flood,
    planned_in: Option<Cell>,
    way: Direction,
}

impl Careful {
    pub fn new(game: &Game) -> Self {
        let flood = Flood::new(game.chart().extent());
        Self { danger: DangerMap::new(game), flood, planned_in: None, way: game.skiff_heading(0) }
    }

    pub fn command(&mut self, game: &Game, rng: &mut Rng) -> Command {
        self.danger.watch(game);
        let skiff = &game.skiff(0).mover;
        let mut action = false;
        if self.planned_in != Some(skiff.cell) || game.now().is_multiple_of(TICKS_BETWEEN_PLANS) {
            self.planned_in = Some(skiff.cell);
            self.danger.rebuild(game, &mut self.flood);
            if let Some(best) = self.best_prospect(game, rng) {
                self.way = best.way;
                let is_cornered =
                    best.room < ESCAPE_STEPS / 2 && self.danger.danger_in(skiff.cell) < PANIC_TICKS;
                action = is_cornered && game.purse().bells[0] > 0;
            }
        }
        Command { action, ..leave_by(self.way, skiff) }
    }

    fn best_prospect(&mut self, game: &Game, rng: &mut Rng) -> Option<Prospect> {
        let skiff = &game.skiff(0).mover;
        // Straight on is tried first, so that its goal can cut short the search down the other ways.
        let mut ways = [
            skiff.heading,
            skiff.heading.clockwise(),
            skiff.heading.clockwise().opposite(),
            skiff.heading.opposite(),
        ];
        rng.shuffle(&mut ways[1..3]);
        let mut best: Option<(Prospect, u32)> = None;
        for way in ways.into_iter().filter(|&way| game.canals().exits(skiff.cell).contains(way)) {
            let to_beat = best
                .filter(|(best, _)| best.room == ESCAPE_STEPS)
                .map_or(u32::MAX, |(_, cost)| cost);
            let prospect = self.survey(way, to_beat, game);
            let turning = if way == skiff.heading.opposite() { REVERSAL_COST } else { 0 };
            let cost = prospect.steps_to_goal.unwrap_or(u32::MAX - REVERSAL_COST) + turning;
            if best.is_none_or(|(best, best_cost)| {
                prospect.room > best.room || (prospect.room == best.room && cost < best_cost)
            }) {
                best = Some((prospect, cost));
            }
        }
        best.map(|(prospect, _)| prospect)
    }

    /// Looks no further for a goal than `give_up_at` steps.
    fn survey(&mut self, way: Direction, give_up_at: u32, game: &Game) -> Prospect {
        let (canals, skiff, danger) = (game.canals(), &game.skiff(0).mover, &self.danger);
        let head_start = if way == skiff.heading {
            skiff.offset
        } else if way == skiff.heading.opposite() {
            -skiff.offset
        } else {
            -skiff.offset.abs()
        };
        let speed = i64::from(game.tuning().skiff_speed);
        let arrival = |steps: u32| {
            ((i64::from(steps) * i64::from(CELL) - i64::from(head_start)) / speed) as i32
        };
        let is_safe =
            |cell: Cell, steps: u32| arrival(steps) + MARGIN_TICKS < danger.danger_in(cell);

        let mut is_hemmed_in = false;
        let safe_exits = |from: Reached| {
            let exits = canals.exits(from.cell).filter(|exit| from.steps > 0 || exit == way);
            let onward = exits.filter(|exit| from.steps != 1 || exit != way.opposite());
            let safe =
                onward.filter(|exit| is_safe(canals.neighbour(from.cell, exit), from.steps + 1));
            is_hemmed_in |= safe != onward;
            safe
        };
        let mut prospect = Prospect { way, room: 0, steps_to_goal: None };
        for reached in self.flood.spread([skiff.cell], safe_exits).skip(1) {
            prospect.room = reached.steps.min(ESCAPE_STEPS);
            if prospect.steps_to_goal.is_none() && game.is_goal(reached.cell) {
                prospect.steps_to_goal = Some(reached.steps);
                // Nothing matters beyond the goal that wins the district.
                if game.is_one_goal_from_winning() {
                    prospect.room = ESCAPE_STEPS;
                }
            }
            if prospect.room == ESCAPE_STEPS
                && (prospect.steps_to_goal.is_some() || reached.steps >= give_up_at)
            {
                break;
            }
        }
        // A dead end is as good as an escape if there is time to row out of it again.
        if !is_hemmed_in && is_safe(skiff.cell, 2 * prospect.room + 2) {
            prospect.room = ESCAPE_STEPS;
        }
        prospect
    }
}
