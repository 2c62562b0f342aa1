//! Rasterises the sprites that a district will need, a few in each of its first frames, so that
//! play seldom has to.

use skiffwick_core::district::HunterKind;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::Pose;

use super::district_frame::DistrictFrame;
use super::space::{Heading, Vector};
use super::sprite::{Preload, SpriteInstance, SpriteSpec};
use super::world_canvas::WorldCanvas;
use super::{goals, hunters, night, sprites, works};

/// A frame that has done this much work preloads no more: about 1.5 ms.
const WORK_PER_FRAME: usize = 60_000;

/// How far preloading has got.
#[derive(Debug, Default)]
pub struct SpritePreloader {
    /// A new size needs new images.
    cell_size: i32,
    images_done: usize,
    is_finished: bool,
}

impl SpritePreloader {
    pub fn step(&mut self, canvas: &mut WorldCanvas, frame: DistrictFrame) {
        let cell_size = frame.camera.cell_size();
        if self.cell_size != cell_size {
            // This frame is already slow, since it paints the whole town.
            *self = Self { cell_size, ..Self::default() };
        } else if !self.is_finished {
            let mut left = images(frame).skip(self.images_done);
            while canvas.work() < WORK_PER_FRAME {
                let Some(instance) = left.next() else {
                    self.is_finished = true;
                    break;
                };
                canvas.preload(instance);
                self.images_done += 1;
            }
        }
    }
}

/// The shared sprites that their table marks, then every sprite of each boat, hunter, work and goal
/// that is present.
fn images(frame: DistrictFrame) -> impl Iterator<Item = SpriteInstance> {
    let DistrictFrame { chart, now, .. } = frame;
    let is_present = move |&kind: &HunterKind| {
        now.entities.iter().any(|it| matches!(it.pose, Pose::Hunter(hunter) if hunter.kind == kind))
    };
    let shared = sprites::ALL.iter().copied();
    let boats = now.skiffs().flat_map(move |(_, skiff)| frame.boat_sprites(skiff.player).all());
    let kinds = HunterKind::ALL.into_iter().filter(is_present);
    let hunters = kinds.flat_map(|kind| hunters::view_of(kind).sprites()).copied();
    let tiles = Tile::ALL.into_iter().filter(|&tile| chart.find(tile).next().is_some());
    let features =
        tiles.flat_map(|tile| works::sprites_of(tile).iter().chain(goals::sprites_of(tile)));
    let sky = night::sprites_of(frame.weather).iter();
    let turning = shared.clone().filter(|spec| spec.preload == Preload::Angles);
    shared.flat_map(at_each_size).chain(
        turning
            .chain(hunters)
            .chain(boats)
            .chain(features.chain(sky).copied())
            .flat_map(at_each_angle),
    )
}

fn at_each_angle(spec: SpriteSpec) -> impl Iterator<Item = SpriteInstance> {
    let heading = move |step| Heading(f32::from(step) / f32::from(spec.angles));
    (0..spec.angles).map(move |step| spec.at(Vector::ZERO).facing(heading(step)))
}

fn at_each_size(spec: SpriteSpec) -> impl Iterator<Item = SpriteInstance> {
    let (smallest, largest) = match spec.preload {
        Preload::Sizes(smallest, largest) => (Some(smallest), largest),
        Preload::No | Preload::Angles => (None, 0.0),
    };
    let sizes = std::iter::successors(smallest, |size| Some(size * 1.1));
    sizes.take_while(move |&size| size < largest).map(move |size| spec.at(Vector::ZERO).grown(size))
}
