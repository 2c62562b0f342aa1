//! What a bot does when a lock, the tide or the wheel stands between it and every goal.

use crate::game::Game;
use crate::maze::{Cell, Flood, journeys};

/// The lever to throw, or the cell at which to wait. `None` while a goal can be reached as things stand.
pub fn waypoint(game: &Game, flood: &mut Flood) -> Option<Cell> {
    let (canals, from) = (game.canals(), game.skiff_cell(0));
    let is_goal = |cell| cell != from && game.is_goal(cell);
    if canals.closed().is_empty()
        || flood.spread([from], |at| canals.exits(at.cell)).any(|it| is_goal(it.cell))
    {
        return None;
    }
    let mut nearest_first = journeys(game.chart().maze(), from, game.are_levers_thrown(), |cell| {
        canals.closed().contains(cell)
    });
    nearest_first.find(|journey| is_goal(journey.cell))?.first_stop
}
