//! The kinds of bot, behind one type.

use super::keys::leave_by;
use super::pilot;
use super::planner::Planner;
use super::skill::Skill;
use super::waypoint::waypoint;
use crate::command::Command;
use crate::game::Game;
use crate::maze::{Cell, Direction, Flood};
use crate::rng::Rng;
use crate::stage::Stage;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    /// Holds a random direction for a random while.
    Random,
    /// Rows to the nearest dark lantern, whatever is in the way.
    Careless,
    /// Keeps clear of hunters, which it sees 250 ms late, and rings a bell when cornered. It never shades.
    Careful,
    /// The careful bot's eyes and reactions, with the shade, candles and dark ways.
    Sly,
    /// Reacts in 450 ms, minds only the two nearest hunters, misses one turn in twenty, and shades late.
    Novice,
}

impl BotKind {
    pub const ALL: [Self; 5] =
        [Self::Random, Self::Careless, Self::Careful, Self::Sly, Self::Novice];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Careless => "careless",
            Self::Careful => "careful",
            Self::Sly => "sly",
            Self::Novice => "novice",
        }
    }
}

/// Plays the first skiff through one stage. Make a new one for the next stage.
#[derive(Clone, Debug)]
pub struct Bot {
    rng: Rng,
    mind: Mind,
}

/// Search memory is made on the first tick, when the size of the maze is known.
#[derive(Clone, Debug)]
enum Mind {
    Random { command: Command, ticks_left: u32 },
    Careless { flood: Option<Flood>, plan: Option<(Cell, Direction)> },
    Planning(Skill, Option<Box<Planner>>),
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        /// Keeps the bot's random numbers apart from those of a game with the same seed.
        const STREAM: u64 = 0xB07;
        let mind = match kind {
            BotKind::Random => Mind::Random { command: Command::IDLE, ticks_left: 0 },
            BotKind::Careless => Mind::Careless { flood: None, plan: None },
            BotKind::Careful => Mind::Planning(Skill::CAREFUL, None),
            BotKind::Sly => Mind::Planning(Skill::SLY, None),
            BotKind::Novice => Mind::Planning(Skill::NOVICE, None),
        };
        Self { rng: Rng::stream(seed, STREAM), mind }
    }

    /// Call once before each tick.
    pub fn command(&mut self, stage: &Stage) -> Command {
        match (stage, &mut self.mind) {
            (Stage::District(game), _) => self.row(game),
            (_, Mind::Random { command, ticks_left }) => dither(command, ticks_left, &mut self.rng),
            (Stage::Crossing(crossing), _) => pilot::steer(crossing),
        }
    }

    /// [`Self::command`], for a bare district.
    #[inline]
    pub fn row(&mut self, game: &Game) -> Command {
        match &mut self.mind {
            Mind::Random { command, ticks_left } => dither(command, ticks_left, &mut self.rng),
            Mind::Careless { flood, plan } => {
                let skiff = &game.skiff(0).mover;
                if plan.is_none_or(|(cell, _)| cell != skiff.cell) {
                    let flood = flood.get_or_insert_with(|| Flood::new(game.chart().extent()));
                    *plan = Some((
                        skiff.cell,
                        way_to_nearest_goal(game, flood).unwrap_or(skiff.heading),
                    ));
                }
                plan.map_or(Command::IDLE, |(_, way)| leave_by(way, skiff))
            }
            Mind::Planning(skill, planner) => planner
                .get_or_insert_with(|| Box::new(Planner::new(*skill, game)))
                .command(game, &mut self.rng),
        }
    }
}

fn dither(command: &mut Command, ticks_left: &mut u32, rng: &mut Rng) -> Command {
    if *ticks_left == 0 {
        *command = Command::hold(Direction::ALL[rng.below(4) as usize]);
        *ticks_left = 10 + rng.below(40);
    }
    *ticks_left -= 1;
    *command
}

fn way_to_nearest_goal(game: &Game, flood: &mut Flood) -> Option<Direction> {
    let waypoint = waypoint(game, flood);
    let is_wanted = |cell| waypoint.map_or_else(|| game.is_goal(cell), |it| it == cell);
    let nearest_first = flood.spread([game.skiff_cell(0)], |from| game.canals().exits(from.cell));
    nearest_first.skip(1).find(|reached| is_wanted(reached.cell))?.first_step
}
