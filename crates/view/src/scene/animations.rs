//! What the scene remembers about the entities, in a district and on the lagoon alike.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::{EntityView, Phase, Pose, Snapshot};

use super::animation::{Body, EntityAnimation, position_between};
use super::emitter::Emitter;
use super::params::DrawParams;
use super::particles::Particles;
use super::seen::SeenSigns;
use super::space::Vector;
use super::wake::Wake;
use crate::players::{MAX_PLAYERS, player_index};

/// The cosmetic state of all entities: their animations, wakes and particles.
pub struct EntityAnimations {
    /// One for each of the snapshot's entities.
    animations: Vec<EntityAnimation>,
    echo: EntityAnimation,
    echo_tick: u32,
    /// The player whose skiff capsized last. It stays capsized if the run is lost.
    pub last_capsized: u8,
    pub seen: SeenSigns,
    pub wakes: [Wake; MAX_PLAYERS],
    pub particles: Particles,
}

impl EntityAnimations {
    /// `wake_ticks` is how long a wake lasts.
    pub fn new(wake_ticks: u32) -> Self {
        Self {
            animations: Vec::new(),
            echo: EntityAnimation::default(),
            echo_tick: 0,
            last_capsized: 0,
            seen: SeenSigns::default(),
            wakes: std::array::from_fn(|_| Wake::new(wake_ticks)),
            particles: Particles::new(),
        }
    }

    pub fn follow(&mut self, now: &Snapshot, chart: Option<&Chart>) {
        if let Phase::Capsizing { player, .. } = now.status.phase {
            self.last_capsized = player;
        }
        self.seen.follow(now);
        self.particles.advance_to(now.tick);
        self.animations.resize(now.entities.len(), EntityAnimation::default());
        for (animation, entity) in self.animations.iter_mut().zip(&now.entities) {
            let travelled = animation.follow(entity, now.world);
            let (player, course) = match entity.pose {
                Pose::Skiff(skiff) => (skiff.player, entity.facing.into()),
                Pose::Launch { player, .. } => (player, Vector::from(entity.velocity).heading()),
                Pose::DriftingLantern if travelled.is_none() => {
                    Emitter::new(&mut self.particles, now, chart).flare(entity.at.into(), 0);
                    continue;
                }
                _ => continue,
            };
            let wake = &mut self.wakes[player_index(player)];
            let at = Vector::from(entity.at);
            let tile = chart.map(|chart| chart.tile(at.cell()));
            match (travelled, tile) {
                (None, _) => wake.clear(),
                (_, Some(Tile::Reeds | Tile::Current(_))) => {}
                (Some(travelled), _) => wake.extend(at, course, travelled, now.tick),
            }
        }
    }

    pub fn jump(&mut self, now: &Snapshot) {
        self.animations.clear();
        self.animations.extend(now.entities.iter().map(EntityAnimation::settled));
        self.particles.clear();
        self.seen = SeenSigns::default();
        for wake in &mut self.wakes {
            wake.rewind_to(now.tick);
        }
    }

    /// The echo is in [`DrawParams`] and not in the snapshot, so it advances when it is drawn.
    pub fn follow_echo(&mut self, params: &DrawParams) {
        if let Some((_, entity)) = params.echo.filter(|_| self.echo_tick != params.now.tick) {
            self.echo.follow(&entity, params.now.world);
            self.echo_tick = params.now.tick;
        }
    }

    pub fn bodies<'a>(
        &'a self,
        params: &'a DrawParams,
    ) -> impl Iterator<Item = (&'a EntityView, Body)> + Clone {
        params.now.entities.iter().enumerate().map(|(index, entity)| {
            let animation = self
                .animations
                .get(index)
                .copied()
                .unwrap_or_else(|| EntityAnimation::settled(entity));
            (entity, body(&animation, params.before.entities.get(index), entity, params))
        })
    }

    pub fn echo(&self, params: &DrawParams) -> Option<(Pose, Body)> {
        params.echo.map(|(before, now)| (now.pose, body(&self.echo, Some(&before), &now, params)))
    }
}

fn body(
    animation: &EntityAnimation,
    before: Option<&EntityView>,
    now: &EntityView,
    params: &DrawParams,
) -> Body {
    animation.body(
        position_between(before, now, params.between, params.now.world).into(),
        params.between,
    )
}
