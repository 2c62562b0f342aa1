//! What all hunters share: burrows, being alerted, being dazed and going home.

use serde::Serialize;

use super::behaviour::Course;
use super::body::Body;
use super::state::HunterState;
use super::{HunterKind, Mind};
use crate::command::Commands;
use crate::event::Event;
use crate::geometry::NEVER;
use crate::maze::{Cell, Direction};
use crate::movement::{GridMover, Mark, TurnBuffer};
use crate::skiff::Skiff;
use crate::world::World;

/// Cells of a hunter's path that practice shows.
const LONGEST_PATH: usize = 14;

/// One hunter of a district. What is left unset comes from the tuning table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HunterSpec {
    pub kind: HunterKind,
    /// Cruising speed, as a percentage of the skiff's.
    pub speed: Option<u8>,
    /// An otter's chance, in percent, of taking the shortest way at a junction.
    pub cunning: Option<u8>,
}

impl From<HunterKind> for HunterSpec {
    fn from(kind: HunterKind) -> Self {
        Self { kind, speed: None, cunning: None }
    }
}

/// The cycle that every hunter goes through. Its kind's behaviour runs only while it is `Out`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
enum Life {
    Home,
    Emerging,
    Out,
    Dazed { stirring: bool },
    Diving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Sighting {
    cell: Cell,
    forgotten_at: u32,
}

/// The player who steers a hunter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Rider {
    player: u8,
    turns: TurnBuffer,
}

/// One hunter in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hunter {
    pub kind: HunterKind,
    pub body: Body,
    mind: Mind,
    life: Life,
    /// When this part of its life ends.
    until: u32,
    burrow: Cell,
    last_sighting: Option<Sighting>,
    /// Where and when the bell that last dazed it was rung.
    last_bell: Option<(Cell, u32)>,
    rider: Option<Rider>,
}

impl Hunter {
    /// `player` steers it, if there is one.
    pub fn new(spec: HunterSpec, burrow: Cell, player: Option<u8>, world: &mut World) -> Self {
        let mind = Mind::new(spec.kind);
        let usual_speed = mind.behaviour().roll_speed(&world.tuning, &mut world.rng);
        let speed = spec.speed.map_or(usual_speed, u32::from).max(1);
        let mut hunter = Self {
            kind: spec.kind,
            body: Body::new(GridMover::at_rest(burrow, Direction::Down), speed, spec.cunning),
            mind,
            life: Life::Home,
            until: NEVER,
            burrow,
            last_sighting: None,
            last_bell: None,
            rider: player.map(|player| Rider { player, turns: TurnBuffer::default() }),
        };
        hunter.send_home(world);
        hunter
    }

    pub fn state(&self) -> HunterState {
        match self.life {
            Life::Home => HunterState::Home,
            Life::Emerging => HunterState::Emerging,
            Life::Out => self.mind.behaviour().state(),
            Life::Dazed { stirring } => HunterState::Dazed { stirring },
            Life::Diving => HunterState::Diving,
        }
    }

    pub fn is_alerted(&self) -> bool {
        self.last_sighting.is_some()
    }

    /// The player who steers it.
    pub fn player(&self) -> Option<u8> {
        self.rider.map(|rider| rider.player)
    }

    /// Puts it straight back in its own burrow, to wait for [`Self::release_at`].
    pub fn send_home(&mut self, world: &mut World) {
        self.enter_burrow(self.burrow, NEVER, world);
    }

    pub fn release_at(&mut self, tick: u32) {
        self.until = tick;
    }

    /// Puts it on the water, where it starts to prowl on the next tick.
    #[cfg(test)]
    pub fn place(&mut self, cell: Cell, heading: Direction) {
        self.body.mover = GridMover::at_rest(cell, heading);
        self.begin(Life::Dazed { stirring: true }, 0);
    }

    #[inline]
    pub fn update(&mut self, commands: &Commands, skiffs: &[Skiff], world: &mut World) {
        if world.now >= self.until {
            self.on_timer(world);
        }
        self.body.retry(world);
        if self.life == Life::Out {
            match &mut self.rider {
                Some(Rider { player, turns }) => {
                    let (command, speed) =
                        (commands[usize::from(*player)], self.body.cruising_speed);
                    turns.take(command, &mut self.body.mover, speed, &world.canals, &world.tuning);
                }
                None => self.mind.behaviour_mut().update(&mut self.body, skiffs, world),
            }
        }
        if self.body.mover.advance(&world.canals, &world.tuning) == Some(Mark::Centre) {
            self.at_centre(commands, skiffs, world);
        }
    }

    /// Takes note of a skiff that is seen, if it is near enough and this hunter cares.
    pub fn notice(&mut self, skiff: Cell, world: &mut World) {
        let cares = self.mind.behaviour().notices_light() && self.rider.is_none();
        if !cares || self.life != Life::Out {
            return;
        }
        let steps = world.routes.steps(skiff, self.body.mover.cell, &world.canals);
        if steps.is_some_and(|steps| steps <= world.tuning.alert_range) {
            let forgotten_at = world.now + world.tuning.alert_memory;
            if self.last_sighting.replace(Sighting { cell: skiff, forgotten_at }).is_none() {
                world.events.push(Event::HunterAlerted);
            }
        }
    }

    pub fn hear_bell(&mut self, origin: Cell, rung_at: u32, world: &mut World) {
        let is_out = matches!(self.life, Life::Out | Life::Dazed { .. });
        if !is_out
            || self.mind.behaviour_mut().hear_bell(world)
            || self.last_bell == Some((origin, rung_at))
        {
            return;
        }
        (self.last_bell, self.last_sighting) = (Some((origin, rung_at)), None);
        self.mind.behaviour_mut().interrupt();
        let calm = world.tuning.daze_time.saturating_sub(world.tuning.stir_time);
        self.begin(Life::Dazed { stirring: false }, world.now + calm);
        self.body.swim(world.tuning.dazed_speed, world);
        self.turn_away_from(origin, world);
        world.events.push(Event::HunterDazed { at: self.body.mover.position() });
    }

    pub fn dive(&mut self, world: &mut World) {
        self.begin(Life::Diving, NEVER);
        self.body.swim(world.tuning.diving_speed, world);
    }

    /// Lists the cells ahead, up to the first choice that chance will make. Changes no state.
    pub fn predict_path(&self, path: &mut Vec<Cell>, skiffs: &[Skiff], world: &mut World) {
        path.clear();
        let behaviour = self.mind.behaviour();
        let mut ghost = self.body.mover;
        let is_idle =
            !ghost.is_moving() && matches!(behaviour.course(&ghost, skiffs, world), Course::Usual);
        if is_idle || self.rider.is_some() {
            return;
        }
        if ghost.offset >= 0 {
            ghost.cell = world.canals.neighbour(ghost.cell, ghost.heading);
        }
        while path.len() < LONGEST_PATH {
            path.push(ghost.cell);
            let (cell, ways) = (ghost.cell, ghost.onward(&world.canals));
            let way = match (behaviour.course(&ghost, skiffs, world), self.last_sighting) {
                _ if self.life == Life::Diving => world.canals.homeward(cell),
                (Course::Fixed(way), _) => Some(way),
                (Course::Ends, _) => None,
                (Course::Usual, Some(sighting)) if sighting.cell == cell => None,
                (Course::Usual, Some(sighting)) => {
                    world.routes.towards(sighting.cell, cell, ways, &world.canals)
                }
                (Course::Usual, None) => ways.first().filter(|_| ways.len() == 1),
            };
            let Some(way) = way else { return };
            (ghost.heading, ghost.cell) = (way, world.canals.neighbour(cell, way));
        }
    }

    fn begin(&mut self, life: Life, until: u32) {
        (self.life, self.until) = (life, until);
    }

    fn enter_burrow(&mut self, burrow: Cell, until: u32, world: &mut World) {
        let way_out = world.canals.exits(burrow).pick(&mut world.rng).unwrap_or(Direction::Down);
        self.body.hold_still();
        self.body.mover = GridMover::at_rest(burrow, way_out);
        self.last_sighting = None;
        self.mind.behaviour_mut().interrupt();
        if let Some(rider) = &mut self.rider {
            rider.turns = TurnBuffer::default();
        }
        self.begin(Life::Home, until);
    }

    fn on_timer(&mut self, world: &mut World) {
        let (now, tuning) = (world.now, &world.tuning);
        match self.life {
            Life::Home if !self.mind.behaviour().needs_burrow() => self.begin(Life::Out, NEVER),
            Life::Home => self.begin(Life::Emerging, now + tuning.emerge_warning),
            Life::Dazed { stirring: false } => {
                self.begin(Life::Dazed { stirring: true }, now + tuning.stir_time);
            }
            life => {
                if life == Life::Emerging {
                    world.events.push(Event::HunterEmerged { cell: self.body.mover.cell });
                }
                self.begin(Life::Out, NEVER);
                self.body.cruise(world);
            }
        }
    }

    fn at_centre(&mut self, commands: &Commands, skiffs: &[Skiff], world: &mut World) {
        let cell = self.body.mover.cell;
        self.last_sighting.take_if(|it| it.cell == cell || world.now >= it.forgotten_at);
        match (self.life, &mut self.rider) {
            (Life::Diving, _) => match world.canals.homeward(cell) {
                Some(way) => self.body.turn(way, world),
                None => self.enter_burrow(cell, world.now + world.tuning.burrow_rest, world),
            },
            (Life::Out, Some(Rider { player, turns })) => {
                let command = commands[usize::from(*player)];
                turns.at_centre(command, &mut self.body.mover, &world.canals, &world.tuning);
            }
            (Life::Out, None) if self.mind.behaviour_mut().steer(&mut self.body, skiffs, world) => {
            }
            _ => match self.choose_way(skiffs, world) {
                Some(way) => self.body.turn(way, world),
                None => self.body.wait_for_a_way(),
            },
        }
    }

    fn choose_way(&self, skiffs: &[Skiff], world: &mut World) -> Option<Direction> {
        let (cell, ways) = (self.body.mover.cell, self.body.mover.onward(&world.canals));
        match (self.life, self.last_bell, self.last_sighting) {
            _ if ways.len() <= 1 => ways.first(),
            (Life::Dazed { .. }, Some((bell, _)), _) => {
                world.routes.away_from(bell, cell, ways, &world.canals)
            }
            (.., Some(sighting)) => world.routes.towards(sighting.cell, cell, ways, &world.canals),
            _ => {
                let habit = self.mind.behaviour().choose_way(&self.body, ways, skiffs, world);
                habit.or_else(|| ways.pick(&mut world.rng))
            }
        }
    }

    /// A dazed hunter is the one exception to never turning round.
    fn turn_away_from(&mut self, bell: Cell, world: &mut World) {
        let (canals, mover) = (&*world.canals, &mut self.body.mover);
        let back = mover.heading.opposite();
        let ways = canals.exits(mover.cell).filter(|way| way == mover.heading || way == back);
        if world.routes.away_from(bell, mover.cell, ways, canals) == Some(back) {
            mover.reverse(canals, &world.tuning);
        }
    }
}
