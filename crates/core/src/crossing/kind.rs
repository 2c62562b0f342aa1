//! The six crossings, and what each puts on the lagoon.

use serde::Serialize;

use super::drift;
use super::lagoon::LAGOON;
use crate::geometry::{Angle, CELL, Point};
use crate::maze::Direction;
use crate::rng::Rng;
use crate::snapshot::{Beam, EntityView, Pose};

pub(super) const WHIRLPOOL_RADIUS: i32 = CELL * 5 / 2;
pub(super) const FOG_RADIUS: i32 = CELL * 7 / 2;
/// These three are in units a tick.
const LOG_SPEED: i32 = 220;
const FOG_SPEED: i32 = 170;
const CONVOY_SPEED: i32 = 520;

/// What makes a crossing its own. The launch handles the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum CrossingKind {
    /// Logs and whirlpools.
    #[default]
    Drift,
    /// The lanterns are in fog banks, which also hide logs.
    Fog,
    /// Bands of current that run opposite ways.
    Tailrace,
    /// A launch that the beam catches drops a lantern.
    Beam,
    /// Lanes of barges, with the lanterns in the gaps between them.
    Convoy,
    /// Ice to thread, with one lantern at a time.
    Floes,
}

impl CrossingKind {
    /// In the order of the wards that they follow.
    pub const ALL: [Self; 6] =
        [Self::Drift, Self::Fog, Self::Tailrace, Self::Beam, Self::Convoy, Self::Floes];

    /// The lasting name by which files know it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Drift => "drift",
            Self::Fog => "fog",
            Self::Tailrace => "tailrace",
            Self::Beam => "beam",
            Self::Convoy => "convoy",
            Self::Floes => "floes",
        }
    }

    pub(super) const fn lanterns_at_once(self) -> u32 {
        if matches!(self, Self::Floes) { 2 } else { 6 }
    }

    /// Everything but the lanterns.
    pub(super) fn hazards(self, launches: &[Point], rng: &mut Rng) -> Vec<EntityView> {
        let mut placed: Vec<EntityView> = match self {
            Self::Tailrace => [(1, Direction::Right), (3, Direction::Left)].map(tailrace).into(),
            Self::Beam => rock_light().into(),
            Self::Convoy => convoy().collect(),
            _ => Vec::new(),
        };
        let mut scatter = |count: usize, speed: i32, pose: &dyn Fn(&mut Rng) -> Pose| {
            for _ in 0..count {
                let avoid = launches
                    .iter()
                    .copied()
                    .chain(placed.iter().filter(|it| keeps_clear(it)).map(|it| it.at));
                let pose = pose(rng);
                placed.push(drift::set_adrift(pose, speed, avoid, rng));
            }
        };
        let log = |rng: &mut Rng| Pose::Log { half_length: CELL * rng.between(3, 5) / 4 };
        match self {
            Self::Drift => {
                scatter(2, 0, &|_| Pose::Whirlpool { radius: WHIRLPOOL_RADIUS });
                scatter(5, LOG_SPEED, &log);
            }
            Self::Fog => {
                scatter(4, FOG_SPEED, &|_| Pose::Fog { radius: FOG_RADIUS });
                scatter(7, LOG_SPEED, &log);
            }
            Self::Tailrace => scatter(4, LOG_SPEED, &log),
            Self::Floes => scatter(11, LOG_SPEED / 2, &|rng| Pose::Floe {
                radius: CELL * rng.between(3, 5) / 4,
            }),
            Self::Beam | Self::Convoy => {}
        }
        placed
    }

    /// Where lantern `number`, from 0, appears. `adrift` is one that has been put just anywhere.
    pub(super) fn place_lantern(
        self,
        adrift: EntityView,
        number: usize,
        hazards: &[EntityView],
        rng: &mut Rng,
    ) -> EntityView {
        let carriers =
            hazards.iter().filter(|it| matches!(it.pose, Pose::Fog { .. } | Pose::Hulk { .. }));
        // Five has no factor in common with the number of banks or of barges, so each gets its turn.
        let Some(carrier) = carriers.cycle().nth(number * 5) else { return adrift };
        let offset = match self {
            Self::Convoy => carrier.facing.vector(-LAGOON.x / (2 * BARGES_A_LANE)),
            _ => adrift.facing.vector(rng.between(CELL, FOG_RADIUS * 2 / 3)),
        };
        EntityView {
            at: (carrier.at + offset).wrapped(LAGOON),
            velocity: carrier.velocity,
            ..adrift
        }
    }
}

const BARGES_A_LANE: i32 = 3;

/// Whether new things appear only at a distance from this one.
pub(super) fn keeps_clear(entity: &EntityView) -> bool {
    matches!(
        entity.pose,
        Pose::Whirlpool { .. } | Pose::Beam(_) | Pose::Floe { .. } | Pose::Fog { .. }
    )
}

fn tailrace((quarters_down, flow): (i32, Direction)) -> EntityView {
    let at = Point::new(LAGOON.x / 2, LAGOON.y * quarters_down / 4);
    EntityView {
        facing: flow.angle(),
        ..EntityView::at_rest(at, Pose::Tailrace { half_width: CELL * 5 / 2 })
    }
}

/// It starts by pointing away from the launches.
fn rock_light() -> [EntityView; 1] {
    let at = Point::new(LAGOON.x / 2, LAGOON.y / 4);
    [EntityView {
        facing: Angle::new(-Angle::FULL_TURN / 3),
        ..EntityView::at_rest(at, Pose::Beam(Beam { reach: 13, turn: 3 }))
    }]
}

/// Four lanes, with the launches' start between the middle two.
fn convoy() -> impl Iterator<Item = EntityView> {
    (0..4).flat_map(|lane| {
        let flow = if lane % 2 == 0 { Direction::Right } else { Direction::Left };
        (0..BARGES_A_LANE).map(move |place| EntityView {
            at: Point::new(
                LAGOON.x * place / BARGES_A_LANE + 2 * CELL * lane,
                LAGOON.y * (2 * lane + 1) / 8,
            ),
            velocity: flow.step() * CONVOY_SPEED,
            facing: flow.angle(),
            pose: Pose::Hulk { half_length: CELL * 3 / 2 },
        })
    })
}
