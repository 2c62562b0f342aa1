//! The water and works that move by themselves: the tide, fog, ferries, lighthouses and lantern strings.

mod ferry;
mod lantern_string;
mod tide;

use serde::Serialize;

use self::ferry::Ferry;
use self::lantern_string::LanternString;
use crate::geometry::{Angle, Point};
use crate::limits::MAX_WORKS;
use crate::maze::{Cell, Tile};
use crate::skiff::Skiff;
use crate::sky::{Beam, Lighthouse, Shelter};
use crate::snapshot::{EntityView, Pose, Snapshot};
use crate::world::World;

/// The state of a district's works, besides what is in its sky.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Works {
    has_tide: bool,
    ferries: Vec<Ferry>,
    strings: Vec<LanternString>,
}

impl Works {
    /// `None` in a district of plain cells under an empty sky, whose ticks then spend nothing on works.
    pub fn new(world: &mut World) -> Option<Box<Self>> {
        let geography = world.geography.clone();
        if geography.features().next().is_none() && world.sky.is_none() {
            return None;
        }
        let cells = |tile| geography.find(tile).take(MAX_WORKS);
        world.set_levers(false);
        cells(Tile::Lighthouse).for_each(|cell| add_beam(cell, world));
        for cell in cells(Tile::Fog) {
            let velocity = Point::new(world.tuning.speed(world.tuning.fog_speed), 0);
            let radius = world.tuning.fog_radius as i32;
            world.sky_mut().fog.push(Shelter { at: cell.centre(), velocity, radius });
        }
        let ferries: Vec<Ferry> = cells(Tile::Ferry).map(|cell| Ferry::new(cell, world)).collect();
        for ferry in &ferries {
            let lee = ferry.lee(world);
            world.sky_mut().ferries.push(lee);
        }
        let strings = cells(Tile::Fuse).map(|fuse| LanternString::new(fuse, world)).collect();
        Some(Box::new(Self { has_tide: cells(Tile::TideFlat).next().is_some(), ferries, strings }))
    }

    pub fn update(&mut self, skiffs: &mut [Skiff], world: &mut World) {
        if self.has_tide {
            tide::update(world);
        }
        for (number, ferry) in self.ferries.iter_mut().enumerate() {
            ferry.update(world);
            world.sky_mut().ferries[number] = ferry.lee(world);
        }
        let size = world.canals.extent().in_units();
        for bank in world.sky.iter_mut().flat_map(|sky| sky.fog.iter_mut().chain(&mut sky.swarms)) {
            bank.at = (bank.at + bank.velocity).wrapped(size);
        }
        self.strings.iter_mut().for_each(|string| string.update(skiffs, world));
    }

    /// The flames that draw hunters as a candle does.
    pub fn decoys(&self) -> impl Iterator<Item = Cell> + Clone {
        self.strings.iter().filter_map(LanternString::decoy)
    }

    /// The fuses that would light something now.
    pub fn ready_fuses(&self, world: &World) -> impl Iterator<Item = Cell> {
        self.strings.iter().filter(|string| string.is_ready(world)).map(|string| string.fuse)
    }

    /// Beams come last, since a set piece may add more.
    pub fn show(&self, world: &World, snapshot: &mut Snapshot) {
        snapshot.add_entities(self.has_tide.then(|| tide::entity(world)));
        snapshot.add_entities(self.ferries.iter().map(|ferry| ferry.entity(world)));
        snapshot.add_entities(self.strings.iter().flat_map(|string| string.entities(world)));
        let Some(sky) = &world.sky else { return };
        snapshot.add_entities(sky.fog.iter().map(|&Shelter { at, velocity, radius }| {
            // A smoke pot keeps a bank of no size for when it is needed.
            let pose = if radius > 0 { Pose::Fog { radius } } else { Pose::Absent };
            EntityView { velocity, ..EntityView::at_rest(at, pose) }
        }));
        snapshot.add_entities(sky.swarms.iter().map(|&Shelter { at, velocity, radius }| {
            EntityView { velocity, ..EntityView::at_rest(at, Pose::Fireflies { radius }) }
        }));
        snapshot.add_entities(sky.lighthouses.iter().map(|it| EntityView {
            facing: it.first_angle,
            ..EntityView::at_rest(it.at, Pose::Beam(it.beam))
        }));
    }
}

/// Each beam starts a third of a turn on from the one before, and the first points up.
pub fn add_beam(cell: Cell, world: &mut World) {
    let beam = Beam { reach: world.tuning.beam_reach as u8, turn: world.tuning.beam_turn as i8 };
    let lighthouses = &mut world.sky_mut().lighthouses;
    let first_angle =
        Angle::new(lighthouses.len() as i32 * Angle::FULL_TURN / 3 - Angle::FULL_TURN / 4);
    lighthouses.push(Lighthouse { at: cell.centre(), first_angle, beam });
}
