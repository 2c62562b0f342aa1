//! The rules, tried in mazes small enough to draw in the test.

mod bells;
mod changes;
mod charms;
mod creatures;
mod finish;
mod goals;
mod habits;
mod light;
mod moods;
mod players;
mod properties;
mod score;
mod set_pieces;
mod stealth;
mod steering;
mod touching;
mod weather;
mod works;

use std::sync::Arc;

use super::Game;
use super::flotsam::Flotsam;
use super::sight::TICKS_BETWEEN_GLANCES;
use crate::chart::Chart;
use crate::command::{Command, Commands};
use crate::district::District;
use crate::district::HunterKind::*;
use crate::event::Event;
use crate::geometry::{CELL, TICKS_PER_SECOND};
use crate::hunters::{Hunter, HunterKind, HunterSpec, HunterState, Mood, Quarry};
use crate::maze::Direction::{self, *};
use crate::maze::{Cell, Maze, Tile};
use crate::movement::GridMover;
use crate::night::{Boat, Night, RunSeed};
use crate::party::{Party, Role};
use crate::setup::Setup;
use crate::snapshot::{Phase, Pose, Snapshot};
use crate::tuning::Tuning;

const SECOND: u32 = TICKS_PER_SECOND;
const IDLE: Command = Command::IDLE;
const SHADED: Command = Command { shade: true, ..IDLE };

/// A game, and a log of all that has happened in it.
struct Scenario {
    game: Game,
    log: Vec<Event>,
}

fn chart(rows: &[&str], hunters: &[HunterSpec]) -> Arc<Chart> {
    let bare = District::bare(Maze::from_rows(rows).unwrap());
    Arc::new(Chart::new(District { hunters: hunters.to_vec(), par_seconds: 600, ..bare }).unwrap())
}

impl Scenario {
    fn new(rows: &[&str], hunters: &[HunterKind]) -> Self {
        Self::seeded(rows, hunters, 1)
    }

    fn seeded(rows: &[&str], hunters: &[HunterKind], seed: u64) -> Self {
        let hunters: Vec<HunterSpec> = hunters.iter().map(|&kind| kind.into()).collect();
        Self::on(chart(rows, &hunters), Tuning::default(), seed)
    }

    fn on(chart: Arc<Chart>, tuning: Tuning, seed: u64) -> Self {
        let setup = Setup::solo(seed, &tuning);
        Self { game: Game::new(chart, Arc::new(tuning), setup), log: Vec::new() }
    }

    /// One straight canal, from (1, 1), with a burrow above the last cell that the skiff can reach.
    fn canal(water: &str, hunters: &[HunterKind]) -> Self {
        let start = water.find('S').unwrap();
        let reach = water[start..].find('#').map_or(water.len(), |wall| start + wall);
        let (quay, rest) = ("#".repeat(reach), "#".repeat(water.len() - reach));
        let rows = [format!("{quay}H{rest}#"), format!("#{water}#"), format!("#{quay}{rest}#")];
        Self::new(&rows.each_ref().map(String::as_str), hunters)
    }

    /// The same district afresh, on the first night of a long night that `change` has altered.
    fn on_night(mut self, change: impl FnOnce(&mut Night)) -> Self {
        let mut night = Night::first(RunSeed::new(1), Boat::Skiff, None);
        change(&mut night);
        self.game.restart(Setup::of_night(night, Party::SOLO, &Arc::default()));
        self
    }

    /// Starts the clock with the skiff at rest. Hunters stay at home until they are placed.
    fn under_way(mut self) -> Self {
        self.game.phase = Phase::UnderWay;
        self
    }

    /// Puts a hunter on the water. It starts to prowl on the next tick.
    fn place(&mut self, hunter: usize, cell: Cell, heading: Direction) {
        self.game.hunters[hunter].place(cell, heading);
    }

    /// Leaves the first hunter searching for this cell, for as long as any test lasts.
    fn set_searching(&mut self, cell: Cell) {
        let (attention, tuning) =
            (&mut self.game.hunters[0].body.attention, &self.game.world.tuning);
        attention.see(Quarry { cell, aim: cell, is_decoy: false }, 0, tuning);
        [100_000, 200_000].into_iter().for_each(|later| _ = attention.update(later, tuning));
    }

    /// Makes these cells of row 1 lanterns that were lit long ago.
    fn light_up(&mut self, columns: std::ops::RangeInclusive<u16>) {
        columns.for_each(|x| _ = self.game.world.lights.spent.insert(at(x, 1)));
    }

    /// Sets the skiff on a lantern that was lit long ago.
    fn show_the_skiff(&mut self, way: Direction) {
        let lantern = self.game.chart().neighbour(self.skiff().cell, way);
        self.game.world.lights.spent.insert(lantern);
        self.tick(Command::tap(way));
        self.until(IDLE, Self::is_seen);
    }

    fn tick(&mut self, command: Command) {
        self.game.tick(command.solo());
        self.log.extend(self.game.events());
    }

    fn run(&mut self, command: Command, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(command));
    }

    /// Returns how many ticks it took.
    #[track_caller]
    fn until(&mut self, command: Command, is_done: impl Fn(&Self) -> bool) -> u32 {
        let mut ticks = 0;
        while !is_done(self) {
            assert!(ticks < 60 * SECOND, "it never happened");
            self.tick(command);
            ticks += 1;
        }
        ticks
    }

    #[track_caller]
    fn until_event(&mut self, event: Event) -> u32 {
        self.until(IDLE, |it| it.game.events().contains(&event))
    }

    /// Taps a direction, and rows on until a wall stops the skiff. Returns where.
    #[track_caller]
    fn row(&mut self, way: Direction) -> Cell {
        self.tick(Command::tap(way));
        self.coast()
    }

    #[track_caller]
    fn coast(&mut self) -> Cell {
        self.until(IDLE, |it| !it.skiff().is_moving() || it.game.phase != Phase::UnderWay);
        self.skiff().cell
    }

    fn skiff(&self) -> GridMover {
        self.game.skiffs[0].mover
    }

    fn is_seen(&self) -> bool {
        self.game.skiffs[0].is_seen()
    }

    fn has_capsized(&self) -> bool {
        self.game.tally().capsizes > 0
    }

    fn hunter(&self) -> &Hunter {
        &self.game.hunters[0]
    }

    fn has_had(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.log.iter().any(is_it)
    }

    fn is_lit(&self, cell: Cell) -> bool {
        self.game.world.lights.spent.contains(cell)
    }

    fn is_closed(&self, cell: Cell) -> bool {
        self.game.canals().closed().contains(cell)
    }

    fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.game.show(&mut snapshot);
        snapshot
    }

    /// The first that shows like this, and its cell.
    #[track_caller]
    fn find(&self, is_it: impl Fn(Pose) -> bool) -> (Cell, Pose) {
        let entity =
            self.snapshot().entities.into_iter().find(|it| is_it(it.pose)).expect("it shows");
        (Cell::at(entity.at), entity.pose)
    }

    /// Rows this way with the lamp covered, until a wall stops the skiff.
    fn creep(&mut self, way: Direction) -> Cell {
        self.tick(Command { shade: true, ..Command::tap(way) });
        self.until(SHADED, |it| !it.skiff().is_moving() || it.game.phase != Phase::UnderWay);
        self.skiff().cell
    }

    fn count(&self, event: Event) -> usize {
        self.log.iter().filter(|&&logged| logged == event).count()
    }

    /// As a percentage of the skiff's usual speed.
    fn pace(&self, mover: GridMover) -> i32 {
        mover.speed() * 100 / self.game.tuning().speed(100)
    }
}

const fn at(x: u16, y: u16) -> Cell {
    Cell::new(x, y)
}
