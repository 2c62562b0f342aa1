//! When a bot lowers its shade or sets a candle.

use super::danger_map::DangerMap;
use super::skill::Stealth;
use crate::game::{Game, LampAdvice};
use crate::geometry::CELL;
use crate::goal::{Goal, SetPiece};
use crate::maze::{Cell, Direction, Flood, Tile};
use crate::snapshot::{HunterState, Mood};

/// Its view of a hunter is old, so it allows for this many steps more than a hunter can see.
const SIGHT_MARGIN: u32 = 2;
/// A candle is set when a chaser is this few steps away.
const CANDLE_STEPS: u32 = 7;
/// Ticks before it enters the light at which it lowers the shade.
const LEAD_TICKS: i32 = 2;

/// What the bot knew of the hunters when it last planned.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watchers {
    is_any_in_range: bool,
    steps_to_chaser: Option<u32>,
}

impl Watchers {
    pub fn of(danger: &DangerMap, game: &Game, flood: &mut Flood) -> Self {
        let (mut watchers, range) = (Self::default(), game.tuning().alert_range + SIGHT_MARGIN);
        // A heron that is out of sight is up there somewhere.
        watchers.is_any_in_range =
            danger.minded().any(|it| !it.kind.needs_burrow() && it.state == HunterState::Home)
                && game.skiff(0).shade.ticks_left > game.tuning().shade_time / 2;
        let nearby = flood.spread([game.skiff_cell(0)], |from| game.canals().exits(from.cell));
        for reached in nearby.take_while(|reached| reached.steps <= range) {
            for hunter in danger
                .minded()
                .filter(|it| it.mover.cell == reached.cell && it.state.is_dangerous())
            {
                watchers.is_any_in_range = true;
                if matches!(hunter.mood, Mood::Startled { .. } | Mood::Roused) {
                    watchers.steps_to_chaser.get_or_insert(reached.steps);
                }
            }
        }
        watchers
    }

    /// `way` is the one by which it means to leave its cell.
    pub fn wants_shade(
        self,
        stealth: Stealth,
        way: Direction,
        waypoint: Option<Cell>,
        game: &Game,
    ) -> bool {
        let skiff = game.skiff(0);
        let mover = &skiff.mover;
        let is_leaving =
            way == mover.heading && mover.offset + LEAD_TICKS * mover.speed() >= CELL / 2;
        let next = if is_leaving { game.canals().neighbour(mover.cell, way) } else { mover.cell };
        let is_chased = self.steps_to_chaser.is_some_and(|steps| steps <= CANDLE_STEPS);
        match advice([mover.cell, next], waypoint, is_chased, game) {
            LampAdvice::AsYouLike => {}
            advice => return advice == LampAdvice::Cover && stealth != Stealth::None,
        }
        let is_exposed = game.is_lit_in(mover.cell, 1)
            || (is_leaving && !game.is_goal(mover.cell) && game.is_lit_in(next, LEAD_TICKS as u32));
        is_exposed
            && skiff.shade.ticks_left > 0
            && match stealth {
                Stealth::None => false,
                Stealth::Late => self.steps_to_chaser.is_some() || skiff.shade.is_down,
                Stealth::Sly => self.is_any_in_range,
            }
    }

    pub fn wants_candle(self, stealth: Stealth, game: &Game) -> bool {
        let skiff = game.skiff(0);
        let is_chased =
            skiff.is_seen() && self.steps_to_chaser.is_some_and(|it| it <= CANDLE_STEPS);
        stealth == Stealth::Sly && is_chased && skiff.candles > 0 && skiff.shade.ticks_left == 0
    }
}

/// What the goal or a lever asks of the lamp in these cells, which are the skiff's and the next.
fn advice(cells: [Cell; 2], waypoint: Option<Cell>, is_chased: bool, game: &Game) -> LampAdvice {
    let lever = cells.into_iter().find(|&cell| game.canals().tile(cell) == Tile::Lever);
    // Once it has thrown a lever, covering the lamp and uncovering it would throw it back.
    if let Some(lever) = lever {
        let stays_covered = if lever == cells[0] { game.skiff(0).shade.is_down } else { true };
        return if waypoint != Some(lever) && stays_covered {
            LampAdvice::Cover
        } else {
            LampAdvice::Uncover
        };
    }
    let advice = match game.chart().goal() {
        Goal::SetPiece(SetPiece::GreatWheel) if waypoint.is_some() => LampAdvice::Uncover,
        _ => game.lamp_advice(),
    };
    // No goal is worth a boat.
    if is_chased && advice == LampAdvice::Uncover { LampAdvice::AsYouLike } else { advice }
}
