//! The six crossings, and what each puts on the lagoon.

use serde::Serialize;

use super::drift;
use super::lagoon::LAGOON;
use crate::geometry::{Angle, CELL, Point};
use crate::maze::Direction;
use crate::rng::Rng;
use crate::snapshot::{Beam, EntityView, Pose};

/// From a beam's lamp, which is its entity's place, to the middle of the rock that it stands on.
pub const LAMP_TO_ROCK: Point = Point::new(0, CELL * 3 / 5);
pub(super) const WHIRLPOOL_RADIUS: i32 = CELL * 5 / 2;
const FOG_RADIUS: i32 = CELL * 7 / 2;
const BARGES_A_LANE: i32 = 3;
/// These are in units a tick.
const LANTERN_SPEED: i32 = 140;
const LOG_SPEED: i32 = 220;
const RACE_SPEED: i32 = 500;
const CONVOY_SPEED: i32 = 400;
const FOG_DRIFT: Point = Point::new(160, -40);
const PACK_DRIFT: Point = Point::new(-90, 30);

/// What makes a crossing its own. The launch handles the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum CrossingKind {
    /// Logs and whirlpools.
    #[default]
    Drift,
    /// The lanterns are in fog banks, which also hide logs.
    Fog,
    /// Bands of current that run opposite ways, and carry logs and lanterns along.
    Tailrace,
    /// A launch that the beam catches drops a lantern.
    Beam,
    /// Lanes of barges, with the lanterns in the gaps between them.
    Convoy,
    /// Pack ice to thread, which drifts as one, with lanterns one after another.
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

    /// The fewer there are, the further it is to the next, so this does most to set the pace.
    pub(super) const fn lanterns_at_once(self) -> u32 {
        match self {
            Self::Beam | Self::Floes => 2,
            Self::Drift | Self::Fog | Self::Tailrace => 3,
            Self::Convoy => 6,
        }
    }

    /// Everything but the lanterns.
    pub(super) fn hazards(self, launches: &[Point], rng: &mut Rng) -> Vec<EntityView> {
        let mut placed: Vec<EntityView> = match self {
            Self::Fog => fog_banks(rng),
            Self::Tailrace => [(1, Direction::Right), (3, Direction::Left)].map(tailrace).into(),
            Self::Beam => vec![rock_light()],
            Self::Convoy => convoy(rng),
            _ => Vec::new(),
        };
        let mut scatter = |count: usize, speed: i32, pose: &dyn Fn(&mut Rng) -> Pose| {
            for _ in 0..count {
                let pose = pose(rng);
                let others = placed.iter().filter(|it| self.keeps_clear(it.pose)).map(|it| it.at);
                let avoid = launches.iter().copied().chain(others);
                let thing = drift::clear_of(avoid, || drift::set_adrift(pose, speed, rng));
                placed.push(self.carried(thing, &placed));
            }
        };
        let log = |rng: &mut Rng| Pose::Log { half_length: CELL * rng.between(3, 5) / 4 };
        let floe = |rng: &mut Rng| Pose::Floe { radius: CELL * rng.between(3, 5) / 4 };
        match self {
            Self::Drift => {
                scatter(2, 0, &|_| Pose::Whirlpool { radius: WHIRLPOOL_RADIUS });
                scatter(5, LOG_SPEED, &log);
            }
            Self::Fog => scatter(7, LOG_SPEED, &log),
            Self::Tailrace => scatter(4, LOG_SPEED, &log),
            Self::Floes => scatter(11, 0, &floe),
            Self::Beam | Self::Convoy => {}
        }
        placed
    }

    /// A new lantern, clear of the launches and of all that is `adrift` already.
    pub(super) fn lantern(
        self,
        launches: impl Iterator<Item = Point> + Clone,
        adrift: &[EntityView],
        rng: &mut Rng,
    ) -> EntityView {
        let others = adrift.iter().filter(|it| self.keeps_clear(it.pose));
        drift::clear_of(launches.chain(others.map(|it| it.at)), || {
            let anywhere = drift::set_adrift(Pose::DriftingLantern, LANTERN_SPEED, rng);
            in_company(anywhere, adrift, rng).unwrap_or_else(|| self.carried(anywhere, adrift))
        })
    }

    /// Whether new things appear only at a distance from this one.
    fn keeps_clear(self, pose: Pose) -> bool {
        match pose {
            Pose::Whirlpool { .. } | Pose::Beam(_) | Pose::Floe { .. } | Pose::DriftingLantern => {
                true
            }
            // What starts together in a band stays together.
            Pose::Log { .. } => self == Self::Tailrace,
            _ => false,
        }
    }

    /// Sets something moving as the water at its place does.
    fn carried(self, thing: EntityView, hazards: &[EntityView]) -> EntityView {
        let velocity = match self {
            // It never crosses the edge of a band, so it can keep one speed.
            Self::Tailrace => match hazards.iter().find(|it| drift::is_in_race(thing.at, it)) {
                Some(race) => race.facing.vector(RACE_SPEED),
                None => Point::new(thing.velocity.x, 0),
            },
            // Floes that kept their own courses would close on each other, and on a lantern.
            Self::Floes => PACK_DRIFT,
            _ => thing.velocity,
        };
        EntityView { velocity, ..thing }
    }
}

/// Moves a lantern into a fog bank or astern of a barge, if there are any, to travel with it.
fn in_company(lantern: EntityView, hazards: &[EntityView], rng: &mut Rng) -> Option<EntityView> {
    let mut carriers =
        hazards.iter().filter(|it| matches!(it.pose, Pose::Fog { .. } | Pose::Hulk { .. }));
    let last = carriers.clone().count().checked_sub(1)?;
    let carrier = carriers.nth(rng.below(last as u32 + 1) as usize)?;
    let offset = match carrier.pose {
        Pose::Fog { radius } => lantern.facing.vector(rng.between(CELL, radius * 2 / 3)),
        _ => carrier.facing.vector(-LAGOON.x / (2 * BARGES_A_LANE)),
    };
    let at = (carrier.at + offset).wrapped(LAGOON);
    Some(EntityView { at, velocity: carrier.velocity, ..lantern })
}

/// Two loose rows on one wind, so that the banks stay spread over the lagoon.
fn fog_banks(rng: &mut Rng) -> Vec<EntityView> {
    let first = Point::new(rng.between(0, LAGOON.x / 3), LAGOON.y / 4);
    let bank = |number: i32| {
        let place = Point::new(LAGOON.x * number / 6, LAGOON.y * (number % 2) / 2);
        let stray = Point::new(rng.between(-CELL, CELL), rng.between(-CELL, CELL));
        let at = (first + place + stray).wrapped(LAGOON);
        EntityView {
            velocity: FOG_DRIFT,
            ..EntityView::at_rest(at, Pose::Fog { radius: FOG_RADIUS })
        }
    };
    (0..6).map(bank).collect()
}

fn tailrace((quarters_down, flow): (i32, Direction)) -> EntityView {
    let at = Point::new(LAGOON.x / 2, LAGOON.y * quarters_down / 4);
    EntityView {
        facing: flow.angle(),
        ..EntityView::at_rest(at, Pose::Tailrace { half_width: CELL * 5 / 2 })
    }
}

/// It starts by pointing away from the launches.
fn rock_light() -> EntityView {
    let at = Point::new(LAGOON.x / 2, LAGOON.y / 4);
    EntityView {
        facing: Angle::new(-Angle::FULL_TURN / 3),
        ..EntityView::at_rest(at, Pose::Beam(Beam { reach: 13, turn: 3 }))
    }
}

/// Four lanes, with the launches' start between the middle two.
fn convoy(rng: &mut Rng) -> Vec<EntityView> {
    let spacing = LAGOON.x / BARGES_A_LANE;
    let lane = |lane: i32| {
        let flow = if lane % 2 == 0 { Direction::Right } else { Direction::Left };
        let first = rng.between(0, spacing);
        (0..BARGES_A_LANE).map(move |place| EntityView {
            at: Point::new(first + spacing * place, LAGOON.y * (2 * lane + 1) / 8),
            velocity: flow.step() * CONVOY_SPEED,
            facing: flow.angle(),
            pose: Pose::Hulk { half_length: CELL * 3 / 2 },
        })
    };
    (0..4).flat_map(lane).collect()
}
