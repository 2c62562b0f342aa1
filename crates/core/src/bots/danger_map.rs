//! A bot's picture of danger: how soon a hunter could be in each cell.

use std::collections::VecDeque;

use super::skill::Skill;
use crate::district::HunterKind;
use crate::game::Game;
use crate::geometry::{CELL, Point};
use crate::hunters::landing;
use crate::maze::{Cell, Flood, Grid, Reached};
use crate::movement::GridMover;
use crate::snapshot::{HunterState, Mood};

/// How far from each hunter its possible moves are followed.
const FORESIGHT_STEPS: u32 = 6;
/// Hunters further off than this along either axis cannot matter before the next plan.
const ATTENTION_CELLS: i32 = 16;
const SAFE: i32 = i32::MAX;

/// What could be seen of one hunter on one tick.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse {
    pub kind: HunterKind,
    pub state: HunterState,
    pub mood: Mood,
    pub mover: GridMover,
}

/// For each cell, how soon a hunter could be in it, from what was seen a moment ago.
#[derive(Clone, Debug)]
pub struct DangerMap {
    /// Every hunter on each of the last few ticks, oldest first.
    glimpses: VecDeque<Glimpse>,
    /// The same for whatever else can capsize a skiff: its place and its speed.
    threats: VecDeque<Option<(Point, i32)>>,
    skill: Skill,
    /// Those that the latest picture was drawn from.
    minded: Vec<Glimpse>,
    /// Ticks from now.
    earliest_danger: Grid<i32>,
    marked: Vec<Cell>,
}

impl DangerMap {
    pub fn new(skill: Skill, game: &Game) -> Self {
        let extent = game.chart().extent();
        Self {
            glimpses: VecDeque::with_capacity(game.hunters().len() * (skill.reaction_ticks + 2)),
            threats: VecDeque::with_capacity(skill.reaction_ticks + 2),
            skill,
            minded: Vec::with_capacity(game.hunters().len()),
            earliest_danger: Grid::filled(extent, SAFE),
            marked: Vec::with_capacity(extent.area()),
        }
    }

    /// Call on every tick.
    pub fn watch(&mut self, game: &Game) {
        self.threats.push_back(game.threat());
        self.threats.drain(..self.threats.len().saturating_sub(self.skill.reaction_ticks + 1));
        let hunters = game.hunters();
        let glimpses = hunters.iter().map(|it| Glimpse {
            kind: it.kind,
            state: it.state(),
            mood: it.mood(),
            mover: it.body.mover,
        });
        self.glimpses.extend(glimpses);
        self.glimpses.drain(
            ..self.glimpses.len().saturating_sub(hunters.len() * (self.skill.reaction_ticks + 1)),
        );
    }

    /// Ticks until a hunter could be here. Negative where one may be already.
    pub fn danger_in(&self, cell: Cell) -> i32 {
        self.earliest_danger[cell]
    }

    pub fn minded(&self) -> impl Iterator<Item = &Glimpse> {
        self.minded.iter()
    }

    /// Redraws the picture from the oldest glimpses.
    pub fn rebuild(&mut self, game: &Game, flood: &mut Flood) {
        for cell in self.marked.drain(..) {
            self.earliest_danger[cell] = SAFE;
        }
        let (skiff, world) = (game.skiff(0).mover.position(), game.chart().extent().in_units());
        let gap = |it: &Glimpse| skiff.way_to(it.mover.position(), world);
        let is_near =
            |it: &&Glimpse| gap(it).x.abs().max(gap(it).y.abs()) <= ATTENTION_CELLS * CELL;
        self.minded.clear();
        self.minded.extend(self.glimpses.iter().take(game.hunters().len()).filter(is_near));
        if self.minded.len() > self.skill.hunters_minded {
            self.minded.sort_by_key(|it| {
                (
                    it.state == HunterState::Home
                        || it.kind == HunterKind::Moth
                        || it.state == HunterState::Asleep { stirring: false },
                    gap(it).length_squared(),
                )
            });
            self.minded.truncate(self.skill.hunters_minded);
        }
        for place in 0..self.minded.len() {
            self.add_hunter(self.minded[place], game, flood);
        }
        if let Some((at, speed)) = self.threats.front().copied().flatten() {
            self.add_flier(at, speed, game);
        }
    }

    /// Something that comes in a straight line, over the roofs.
    fn add_flier(&mut self, at: Point, speed: i32, game: &Game) {
        const RANGE: i32 = 4;
        const BULK: i32 = CELL * 3 / 2;
        let extent = game.chart().extent();
        let below = Cell::at(at.wrapped(extent.in_units()));
        let square =
            (-RANGE..=RANGE).flat_map(|down| (-RANGE..=RANGE).map(move |right| (right, down)));
        for cell in square.filter_map(|(right, down)| extent.offset(below, right, down)) {
            let ticks = ((cell.centre() - at).length() - BULK)
                / speed.max(game.tuning().speed(game.tuning().queen_speed));
            self.mark(cell, ticks - self.skill.reaction_ticks as i32);
        }
    }

    fn add_hunter(&mut self, hunter: Glimpse, game: &Game, flood: &mut Flood) {
        let (canals, tuning, mover) = (game.canals(), game.tuning(), hunter.mover);
        let lag = self.skill.reaction_ticks as i32;
        let ticks_until = |tick: u32| tick as i32 - game.now() as i32;
        let lane = canals.straight(mover.cell, mover.heading);
        let (delay, speed) = match hunter.state {
            HunterState::Home
            | HunterState::Diving
            | HunterState::Leaving { .. }
            | HunterState::Fluttering
            | HunterState::Feeding { .. }
            | HunterState::Asleep { stirring: false }
            | HunterState::Dazed { stirring: false } => return,
            HunterState::Coiling { .. } | HunterState::Scurrying
                if hunter.kind == HunterKind::Rat =>
            {
                let (steps, cell) =
                    landing(mover.cell, mover.heading, canals).unwrap_or((0, mover.cell));
                let wait = if let HunterState::Coiling { until, .. } = hunter.state {
                    ticks_until(until)
                } else {
                    -lag
                };
                let speed = tuning.speed(tuning.rat_run);
                self.mark(mover.cell, -lag);
                let ashore = GridMover::at_rest(cell, mover.heading);
                return self.mark_swim(
                    ashore,
                    wait + steps as i32 * CELL / speed.max(1),
                    speed,
                    game,
                    flood,
                );
            }
            HunterState::Asleep { stirring: true } => {
                (tuning.catfish_waking as i32 / 2, tuning.speed(tuning.catfish_speed))
            }
            HunterState::Scurrying => (-lag, mover.speed()),
            HunterState::Standing { .. } => return self.mark(mover.cell, -lag),
            HunterState::Swooping { until, .. } => {
                return self.mark(mover.cell, ticks_until(until));
            }
            HunterState::Coiling { until, .. } | HunterState::Surfacing { until, .. } => {
                return self.mark_charge(hunter, lane, ticks_until(until), game);
            }
            HunterState::Charging => return self.mark_charge(hunter, lane, -lag, game),
            HunterState::Emerging | HunterState::Winded => (0, tuning.speed(tuning.eel_speed)),
            HunterState::Dazed { .. } => (0, tuning.speed(tuning.crab_speed)),
            HunterState::Prowling | HunterState::Trailing => match hunter.mood {
                Mood::Startled { until, .. } => {
                    let speed = if hunter.kind == HunterKind::Catfish {
                        tuning.catfish_chase
                    } else {
                        tuning.roused_fastest
                    };
                    (ticks_until(until), tuning.speed(speed))
                }
                // It has stopped to look about, and may set off at any moment.
                _ if !mover.is_moving() => (0, tuning.speed(tuning.eel_speed)),
                _ => (-lag, mover.speed()),
            },
        };
        if hunter.kind == HunterKind::Pike
            && hunter.state == HunterState::Prowling
            && hunter.mood != Mood::Drowsy
        {
            let in_sight = lane.take(tuning.pike_sight as usize + 1);
            self.mark_charge(hunter, in_sight, tuning.pike_coil as i32 - lag, game);
        }
        self.mark_swim(mover, delay, speed, game, flood);
    }

    fn mark_swim(
        &mut self,
        mover: GridMover,
        delay: i32,
        speed: i32,
        game: &Game,
        flood: &mut Flood,
    ) {
        let canals = game.canals();
        let exits = |from: Reached| {
            if from.steps == 0 && mover.is_moving() {
                mover.onward(canals)
            } else {
                canals.exits(from.cell)
            }
        };
        for reached in
            flood.spread([mover.cell], exits).take_while(|reached| reached.steps <= FORESIGHT_STEPS)
        {
            self.mark(
                reached.cell,
                delay + (reached.steps as i32 * CELL - mover.offset) / speed.max(1),
            );
        }
    }

    fn mark_charge(
        &mut self,
        hunter: Glimpse,
        lane: impl Iterator<Item = Cell>,
        delay: i32,
        game: &Game,
    ) {
        let tuning = game.tuning();
        let speed = tuning
            .speed(if hunter.kind == HunterKind::OldPike {
                tuning.old_pike_charge
            } else {
                tuning.pike_charge
            })
            .max(1);
        self.mark(hunter.mover.cell, delay.min(0));
        for (steps, cell) in (1..=2 * FORESIGHT_STEPS as i32).zip(lane) {
            self.mark(cell, delay + steps * CELL / speed);
        }
    }

    fn mark(&mut self, cell: Cell, ticks: i32) {
        if self.earliest_danger[cell] == SAFE {
            self.marked.push(cell);
        }
        self.earliest_danger[cell] = self.earliest_danger[cell].min(ticks);
    }
}
