//! Rasterises the poses that a district will need, a few in each of its first frames, so that play
//! seldom has to.

use skiffwick_core::district::HunterKind;
use skiffwick_core::snapshot::{Pose, Snapshot};

use super::easel::Easel;
use super::space::{Heading, Vector};
use super::sprites::*;
use super::stamp::Stamp;

/// One or two milliseconds of work at 720p.
const POSES_A_FRAME: usize = 5;
/// Particles that swell or shrink, with the least and the most that they do in play.
const GROWING: [(Art, f32, f32); 4] =
    [(RING, 0.6, 2.6), (SPARK, 0.12, 1.1), (FOAM, 0.6, 1.5), (BUBBLE, 0.13, 0.45)];

#[derive(Debug, Default)]
pub struct Rehearsal {
    /// A new size needs new images.
    cell_size: i32,
    poses_done: usize,
    is_over: bool,
}

impl Rehearsal {
    pub fn go_on(&mut self, easel: &mut Easel, cell_size: i32, now: &Snapshot) {
        if self.cell_size != cell_size {
            // This frame has had the whole town to paint.
            *self = Self { cell_size, ..Self::default() };
        } else if !self.is_over {
            let next = poses(now).skip(self.poses_done).take(POSES_A_FRAME);
            self.is_over = next.map(|pose| easel.prepare(pose)).count() == 0;
            self.poses_done += POSES_A_FRAME;
        }
    }
}

fn poses(now: &Snapshot) -> impl Iterator<Item = Stamp> {
    let is_here = |kind| {
        now.entities.iter().any(|it| matches!(it.pose, Pose::Hunter(hunter) if hunter.kind == kind))
    };
    let hulls = now.skiffs().map(|(_, skiff)| Livery::of(skiff.player).hull);
    let hunters = HunterKind::ALL.into_iter().filter(move |&kind| is_here(kind)).flat_map(parts_of);
    let turned = hulls.chain([OAR, CREST]).chain(hunters.copied()).flat_map(|art| {
        let heading = move |step| Heading(f32::from(step) / f32::from(art.angles));
        (0..art.angles).map(move |step| art.at(Vector::ZERO).facing(heading(step)))
    });
    let grown = GROWING.into_iter().flat_map(|(art, least, most)| {
        let sizes = std::iter::successors(Some(least), |size| Some(size * 1.1));
        sizes.take_while(move |&size| size < most).map(move |it| art.at(Vector::ZERO).grown(it))
    });
    grown.chain(turned)
}

fn parts_of(kind: HunterKind) -> &'static [Art] {
    match kind {
        HunterKind::Carp => &[CARP_BODY, CARP_TAIL],
        HunterKind::Pike => &[PIKE_BODY, PIKE_TAIL, MARK_LANE],
        HunterKind::Eel => &[EEL_HEAD, EEL_HEAD_KEEN],
        HunterKind::Crab => &[CRAB_WALK_1, CRAB_WALK_2, CRAB_WALK_3],
        HunterKind::Otter => &[OTTER_BODY, OTTER_TAIL, OTTER_PAW],
        HunterKind::Heron => &[HERON_STANDING, HERON_PEERING],
    }
}
