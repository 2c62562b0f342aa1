//! The careful, sly and novice bots: each rows to the nearest goal by ways that it can travel before any hunter could.

use super::danger_map::DangerMap;
use super::keys::leave_by;
use super::skill::{Skill, Stealth};
use super::stealth::Watchers;
use super::waypoint::waypoint;
use crate::command::Command;
use crate::game::Game;
use crate::geometry::{CELL, TICKS_PER_SECOND};
use crate::goal::Goal;
use crate::maze::{Cell, Direction, Flood, Grid, Reached};
use crate::rng::Rng;
use crate::setup::Tally;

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
/// No finger presses a key for less.
const SHORTEST_PRESS_TICKS: u32 = 6;

/// Turning round from exactly one tick past a centre lands on it too late for a held key to turn. A
/// hunter soon upsets that; with none near, the bot presses its keys afresh after this long with no lantern lit.
const PATIENCE_TICKS: u32 = 90 * TICKS_PER_SECOND;

/// What lies down one of the ways out of the skiff's cell.
#[derive(Clone, Copy, Debug)]
struct Prospect {
    way: Direction,
    /// How many steps can be rowed safely, up to [`ESCAPE_STEPS`].
    room: u32,
    /// For the sly bot, a step on lit water counts twice.
    steps_to_goal: Option<u32>,
}

/// A planning bot's state.
#[derive(Clone, Debug)]
pub struct Planner {
    skill: Skill,
    danger: DangerMap,
    watchers: Watchers,
    /// For each cell in the latest survey: that survey's number, and the lit cells on the way there.
    exposure: Grid<(u32, u32)>,
    surveys: u32,
    /// The lanterns lit so far, and the clock when that last changed.
    progress: (u32, u32),
    is_missing_turn: bool,
    /// Ticks for which the shade button stays down, whatever it wants.
    press_left: u32,
    flood: Flood,
    planned_in: Option<Cell>,
    way: Direction,
    /// Where it must go before it can reach any goal.
    waypoint: Option<Cell>,
}

impl Planner {
    pub fn new(skill: Skill, game: &Game) -> Self {
        let flood = Flood::new(game.chart().extent());
        Self {
            skill,
            danger: DangerMap::new(skill, game),
            watchers: Watchers::default(),
            exposure: Grid::filled(game.chart().extent(), (0, 0)),
            surveys: 0,
            progress: (0, 0),
            is_missing_turn: false,
            press_left: 0,
            flood,
            planned_in: None,
            waypoint: None,
            way: game.skiff_heading(0),
        }
    }

    pub fn command(&mut self, game: &Game, rng: &mut Rng) -> Command {
        self.danger.watch(game);
        let skiff = &game.skiff(0).mover;
        let mut action = false;
        if self.planned_in != Some(skiff.cell) || game.now().is_multiple_of(TICKS_BETWEEN_PLANS) {
            if self.planned_in.replace(skiff.cell) != Some(skiff.cell) {
                self.is_missing_turn =
                    self.skill.missed_turns > 0 && rng.chance(self.skill.missed_turns);
            }
            let Tally { lanterns, ticks, .. } = game.tally();
            if lanterns != self.progress.0 || game.chart().goal() != Goal::LightEveryLantern {
                self.progress = (lanterns, ticks);
            }
            self.danger.rebuild(game, &mut self.flood);
            self.waypoint = waypoint(game, &mut self.flood);
            if self.skill.stealth != Stealth::None {
                self.watchers = Watchers::of(&self.danger, game, &mut self.flood);
            }
            if let Some(best) = self.best_prospect(game, rng) {
                self.way = best.way;
                let is_cornered =
                    best.room < ESCAPE_STEPS / 2 && self.danger.danger_in(skiff.cell) < PANIC_TICKS;
                action = is_cornered && game.purse().bells[0] > 0;
            }
        }
        let is_turn = self.way.is_horizontal() != skiff.heading.is_horizontal();
        let way = if self.is_missing_turn && is_turn && skiff.is_moving() {
            skiff.heading
        } else {
            self.way
        };
        let wants_shade = self.watchers.wants_shade(self.skill.stealth, way, self.waypoint, game);
        self.press_left = self.press_left.saturating_sub(1);
        if wants_shade && !game.skiff(0).shade.is_down {
            self.press_left = SHORTEST_PRESS_TICKS;
        }
        let shade = wants_shade || self.press_left > 0;
        let candle = self.watchers.wants_candle(self.skill.stealth, game);
        let steering = leave_by(way, skiff);
        let is_stalled = game.tally().ticks > self.progress.1 + PATIENCE_TICKS;
        Command { action, shade, candle, pressed: steering.held.filter(|_| is_stalled), ..steering }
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
        let speed = i64::from(game.tuning().speed(game.skiff(0).effort()).max(1));
        let arrival = |steps: u32| {
            ((i64::from(steps) * i64::from(CELL) - i64::from(head_start)) / speed) as i32
        };
        let is_safe =
            |cell: Cell, steps: u32| arrival(steps) + MARGIN_TICKS < danger.danger_in(cell);

        self.surveys += 1;

        let (survey, exposure, minds_light) =
            (self.surveys, &mut self.exposure, self.skill.stealth == Stealth::Sly);
        exposure[skiff.cell] = (survey, 0);
        let (mut is_hemmed_in, mut goal) = (false, None);
        let safe_exits = |from: Reached| {
            let exits = canals.exits(from.cell).filter(|exit| from.steps > 0 || exit == way);
            let onward = exits.filter(|exit| from.steps != 1 || exit != way.opposite());
            let safe =
                onward.filter(|exit| is_safe(canals.neighbour(from.cell, exit), from.steps + 1));
            is_hemmed_in |= safe != onward;
            for next in
                safe.iter().filter(|_| minds_light).map(|exit| canals.neighbour(from.cell, exit))
            {
                if exposure[next].0 != survey {
                    let is_lit = game.is_lit_in(next, arrival(from.steps + 1).max(0) as u32);
                    exposure[next] = (survey, exposure[from.cell].1 + u32::from(is_lit));
                }
            }
            safe
        };
        let mut prospect = Prospect { way, room: 0, steps_to_goal: None };
        for reached in self.flood.spread([skiff.cell], safe_exits).skip(1) {
            prospect.room = reached.steps.min(ESCAPE_STEPS);
            if prospect.steps_to_goal.is_none()
                && self.waypoint.map_or_else(|| game.is_goal(reached.cell), |it| it == reached.cell)
            {
                (prospect.steps_to_goal, goal) = (Some(reached.steps), Some(reached.cell));
                // Nothing matters beyond the goal that wins the district.
                if game.is_one_goal_from_winning() && self.waypoint.is_none() {
                    prospect.room = ESCAPE_STEPS;
                }
            }
            if prospect.room == ESCAPE_STEPS
                && (prospect.steps_to_goal.is_some() || reached.steps >= give_up_at)
            {
                break;
            }
        }
        if let Some(goal) = goal.filter(|_| minds_light) {
            prospect.steps_to_goal = prospect.steps_to_goal.map(|steps| steps + exposure[goal].1);
        }
        // A dead end is as good as an escape if there is time to row out of it again.
        if !is_hemmed_in && is_safe(skiff.cell, 2 * prospect.room + 2) {
            prospect.room = ESCAPE_STEPS;
        }
        prospect
    }
}
