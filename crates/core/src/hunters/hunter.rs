//! What all hunters share: burrows, moods, being dazed and going home.

use serde::Serialize;

use super::body::Body;
use super::mood::{Attention, Mood, Quarry};
use super::state::HunterState;
use super::{HunterKind, Mind};
use crate::command::Commands;
use crate::event::Event;
use crate::geometry::NEVER;
use crate::maze::{Cell, Direction, Tile};
use crate::movement::{GridMover, Mark, TurnBuffer};
use crate::skiff::Skiff;
use crate::world::World;

/// One hunter of a district. What is left unset comes from the tuning table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HunterSpec {
    pub kind: HunterKind,
    /// Cruising speed, as a percentage of the skiff's.
    pub speed: Option<u8>,
    /// A searching otter's chance in each cell, in percent, of finding the way to a skiff.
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
    pub(super) mind: Mind,
    life: Life,
    /// When this part of its life ends.
    until: u32,
    burrow: Cell,
    /// Where and when the bell that last dazed it was rung.
    pub last_bell: Option<(Cell, u32)>,
    rider: Option<Rider>,
    /// It stays at home until this many phases of a set piece are over.
    pub first_phase: u8,
}

impl Hunter {
    /// `player` steers it, if there is one.
    pub fn new(spec: HunterSpec, burrow: Cell, player: Option<u8>, world: &mut World) -> Self {
        let mind = Mind::new(spec.kind);
        let usual_speed = mind.behaviour().roll_speed(&world.tuning, &mut world.rng);
        let speed = spec.speed.map_or(usual_speed, u32::from).max(1);
        let mut hunter = Self {
            kind: spec.kind,
            body: Body::new(
                GridMover::at_rest(burrow, Direction::Down),
                speed,
                mind.behaviour().top_speed(&world.tuning),
                spec.cunning,
            ),
            mind,
            life: Life::Home,
            until: NEVER,
            burrow,
            first_phase: 0,
            last_bell: None,
            rider: player.map(|player| Rider { player, turns: TurnBuffer::default() }),
        };
        hunter.send_home(world);
        hunter
    }

    pub fn state(&self) -> HunterState {
        match self.life {
            Life::Home if !self.mind.behaviour().needs_burrow() => self.mind.behaviour().state(),
            Life::Home => HunterState::Home,
            Life::Emerging => HunterState::Emerging,
            Life::Out => self.mind.behaviour().state(),
            Life::Dazed { stirring } => HunterState::Dazed { stirring },
            Life::Diving => HunterState::Diving,
        }
    }

    pub fn mood(&self) -> Mood {
        let has_moods = self.rider.is_none() && self.mind.behaviour().notices_light();
        match self.state() {
            _ if has_moods || self.life != Life::Out => self.body.attention.mood,
            HunterState::Home | HunterState::Asleep { .. } => Mood::Drowsy,
            state if state.is_flighty() => Mood::Drowsy,
            _ => Mood::Roused,
        }
    }

    /// The player who steers it.
    pub fn player(&self) -> Option<u8> {
        self.rider.map(|rider| rider.player)
    }

    /// Puts it straight back in its own burrow, to wait for [`Self::release_at`].
    pub fn send_home(&mut self, world: &mut World) {
        self.enter_burrow(self.burrow, NEVER, world);
    }

    /// One that lies in plain view, or that a set piece is about, is there from the first tick.
    pub fn waits_its_turn(&self) -> bool {
        self.state() == HunterState::Home && self.kind != HunterKind::OldPike
    }

    /// Does nothing to one that is out already.
    pub fn release_at(&mut self, tick: u32) {
        if self.life == Life::Home {
            self.until = tick;
        }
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
            self.on_timer(skiffs, world);
        } else if self.life == Life::Home {
            return;
        }
        if self.body.attention.update(world.now, &world.tuning) {
            world.events.extend((self.mood() == Mood::Drowsy).then_some(Event::HunterSettled));
            self.on_mood_change(world);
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
            if self.body.is_done {
                return self.send_home(world);
            }
        }
        if self.body.mover.advance(&world.canals, &world.tuning) == Some(Mark::Centre) {
            self.at_centre(commands, skiffs, world);
        }
    }

    /// Steps by water from `from`, if it is out and light there could change its mood.
    pub fn steps_if_watching(&self, from: Cell, world: &mut World) -> Option<u32> {
        let is_watching =
            self.life == Life::Out && self.rider.is_none() && self.mind.behaviour().notices_light();
        is_watching.then(|| world.steps(from, self.body.mover.cell)).flatten()
    }

    /// Whether a swan can send it home: it is swimming, and is no swan itself.
    pub fn can_be_struck(&self) -> bool {
        let is_swimming = self.state().is_dangerous() && self.state() != HunterState::Scurrying;
        is_swimming && !self.strikes_others() && self.mind.behaviour().needs_burrow()
    }

    pub fn strikes_others(&self) -> bool {
        self.mind.behaviour().strikes_others()
    }

    pub fn has_own_senses(&self) -> bool {
        self.mind.behaviour().has_own_senses()
    }

    /// What it notices by senses of its own, if it is out.
    pub fn notice(
        &self,
        skiffs: &[Skiff],
        lit_hunters: &[Cell],
        world: &mut World,
    ) -> Option<Quarry> {
        let behaviour = (self.life == Life::Out).then(|| self.mind.behaviour())?;
        behaviour.notice(&self.body, skiffs, lit_hunters, world)
    }

    /// Rouses it, or keeps it roused.
    pub fn see(&mut self, quarry: Quarry, world: &mut World) {
        let before = self.body.attention;
        self.body.attention.see(quarry, world.now, &world.tuning);
        if before.mood == Mood::Drowsy {
            world.events.push(Event::HunterRoused);
            if !quarry.is_decoy {
                world.count_rousing();
            }
        }
        let has_decoy_moved =
            quarry.is_decoy && before.quarry != quarry && !self.body.mover.is_moving();
        if before.mood != self.mood()
            || before.quarry.is_decoy != quarry.is_decoy
            || has_decoy_moved
        {
            self.on_mood_change(world);
        }
    }

    /// Brings it out at once, if it is waiting in its burrow.
    pub fn wake(&mut self, now: u32) {
        if self.life == Life::Home && self.kind != HunterKind::Moth {
            self.until = now;
        }
    }

    /// A bell or a charm has sounded at `origin`. Each sound dazes it once, for so many ticks.
    pub fn daze(&mut self, origin: Cell, rung_at: u32, ticks: u32, world: &mut World) {
        if matches!(self.life, Life::Home | Life::Diving)
            || self.mind.behaviour_mut().hear_bell(world)
            || self.last_bell.is_some_and(|(_, last)| last >= rung_at)
        {
            return;
        }
        self.last_bell = Some((origin, rung_at));
        if self.life == Life::Emerging {
            self.begin(Life::Home, world.now + ticks);
        } else {
            self.forget();
            let calm = ticks.saturating_sub(world.tuning.stir_time);
            self.begin(Life::Dazed { stirring: false }, world.now + calm);
            self.body.swim(world.tuning.dazed_speed, world);
            self.turn_away_from(origin, world);
        }
        world.events.push(Event::HunterDazed { at: self.body.mover.position() });
    }

    /// Sends it straight home for a rest.
    pub fn scatter(&mut self, rest: u32, world: &mut World) {
        self.enter_burrow(self.burrow, world.now + rest, world);
    }

    pub fn dive(&mut self, world: &mut World) {
        // The way home leads only to the burrows that all share.
        if world.canals.tile(self.burrow) != Tile::Burrow && self.mind.behaviour().needs_burrow() {
            return self.scatter(world.tuning.burrow_rest, world);
        }
        self.begin(Life::Diving, NEVER);
        self.body.swim(world.tuning.diving_speed, world);
    }

    fn begin(&mut self, life: Life, until: u32) {
        (self.life, self.until) = (life, until);
    }

    fn enter_burrow(&mut self, burrow: Cell, until: u32, world: &mut World) {
        let way_out = world.canals.exits(burrow).pick(&mut world.rng).unwrap_or(Direction::Down);
        self.body.hold_still();
        self.body.mover = GridMover::at_rest(burrow, way_out);
        self.forget();
        if let Some(rider) = &mut self.rider {
            rider.turns = TurnBuffer::default();
        }
        self.mind.behaviour_mut().settle(&self.body, world);
        self.begin(Life::Home, until);
    }

    fn forget(&mut self) {
        self.body.attention = Attention::default();
        self.mind.behaviour_mut().interrupt();
    }

    fn on_mood_change(&mut self, world: &mut World) {
        // In the middle of a trick of its own, such as a charge, it finishes that first.
        if !matches!(self.state(), HunterState::Prowling | HunterState::Trailing) {
            return;
        }
        self.mind.behaviour_mut().interrupt();
        if matches!(self.mood(), Mood::Startled { .. }) || !self.body.mover.is_moving() {
            self.body.face_target(world);
        }
        if self.body.mover.is_moving() || !self.body.attention.stops_at(self.body.mover.cell) {
            self.body.cruise(world);
        }
    }

    fn on_timer(&mut self, skiffs: &[Skiff], world: &mut World) {
        // Nobody is capsized by a hunter that comes out right under their bow.
        let is_in_the_way = |skiff: &Skiff| {
            let steps = world.steps(skiff.mover.cell, self.body.mover.cell);
            steps.is_some_and(|steps| steps <= world.tuning.burrow_clearance)
        };
        if self.life == Life::Emerging && skiffs.iter().any(is_in_the_way) {
            return;
        }
        let (now, tuning) = (world.now, &world.tuning);
        match self.life {
            Life::Home if self.body.is_done => self.until = NEVER,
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
                match self.rider {
                    Some(_) => self.body.swim(self.body.cruising_speed, world),
                    None => self.body.cruise(world),
                }
            }
        }
    }

    fn at_centre(&mut self, commands: &Commands, skiffs: &[Skiff], world: &mut World) {
        let cell = self.body.mover.cell;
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
            _ if self.body.attention.stops_at(cell) => self.body.mover.stop_at_centre(),
            _ => match self.choose_way(world) {
                Some(way) => self.body.turn(way, world),
                None => self.body.wait_for_a_way(),
            },
        }
    }

    fn choose_way(&self, world: &mut World) -> Option<Direction> {
        let (cell, ways) = (self.body.mover.cell, self.body.mover.onward(&world.canals));
        match (self.life, self.last_bell, self.body.attention.target()) {
            _ if ways.len() <= 1 => ways.first(),
            (Life::Dazed { .. }, Some((bell, _)), _) => {
                world.routes.away_from(bell, cell, ways, &world.canals)
            }
            (.., Some(target)) => world.routes.towards(target, cell, ways, &world.canals),
            _ => {
                let habit = self.mind.behaviour().choose_way(&self.body, ways, world);
                habit.or_else(|| ways.pick(&mut world.rng))
            }
        }
    }

    /// A hunter turns round only when it is dazed or startled.
    fn turn_away_from(&mut self, bell: Cell, world: &mut World) {
        let (canals, mover) = (&*world.canals, &mut self.body.mover);
        let back = mover.heading.opposite();
        let ways = canals.exits(mover.cell).filter(|way| way == mover.heading || way == back);
        if world.routes.away_from(bell, mover.cell, ways, canals) == Some(back) {
            mover.reverse(canals, &world.tuning);
        }
    }
}
