//! What the scene remembers about the entities, in a district and on the lagoon alike.

use skiffwick_core::chart::Chart;
use skiffwick_core::maze::Tile;
use skiffwick_core::snapshot::{EntityView, Phase, Pose, Snapshot};

use super::View;
use super::effects::Effects;
use super::motion::{Body, Motion, place_between};
use super::particles::Particles;
use super::space::Vector;
use super::wake::Wake;

pub struct Cast {
    /// One for each of the snapshot's entities.
    motions: Vec<Motion>,
    echo: Motion,
    echo_tick: u32,
    /// The player whose skiff went over last, and stays over if the run is lost.
    pub wrecked: u8,
    pub wakes: [Wake; 2],
    pub particles: Particles,
}

impl Cast {
    pub fn new() -> Self {
        Self {
            motions: Vec::new(),
            echo: Motion::default(),
            echo_tick: 0,
            wrecked: 0,
            wakes: [Wake::new(), Wake::new()],
            particles: Particles::new(),
        }
    }

    pub fn follow(&mut self, now: &Snapshot, chart: Option<&Chart>) {
        if let Phase::Capsizing { player, .. } = now.status.phase {
            self.wrecked = player;
        }
        self.particles.advance_to(now.tick);
        self.motions.resize(now.entities.len(), Motion::default());
        for (motion, entity) in self.motions.iter_mut().zip(&now.entities) {
            let travelled = motion.follow(entity, now.world);
            let (player, course) = match entity.pose {
                Pose::Skiff(skiff) => (skiff.player, entity.facing.into()),
                Pose::Launch { player, .. } => (player, Vector::from(entity.velocity).heading()),
                Pose::DriftingLantern if travelled.is_none() => {
                    Effects::new(&mut self.particles, now).flare(entity.at.into(), 0);
                    continue;
                }
                _ => continue,
            };
            let wake = &mut self.wakes[usize::from(player.min(1))];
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
        self.motions.clear();
        self.motions.extend(now.entities.iter().map(Motion::settled));
        self.particles.clear();
        for wake in &mut self.wakes {
            wake.rewind_to(now.tick);
        }
    }

    /// An echo comes with the view and not with the snapshot, so it catches up when it is drawn.
    pub fn follow_echo(&mut self, view: &View) {
        if let Some((_, entity)) = view.echo.filter(|_| self.echo_tick != view.now.tick) {
            self.echo.follow(&entity, view.now.world);
            self.echo_tick = view.now.tick;
        }
    }

    pub fn bodies<'a>(
        &'a self,
        view: &'a View,
    ) -> impl Iterator<Item = (&'a EntityView, Body)> + Clone {
        view.now.entities.iter().enumerate().map(|(index, entity)| {
            let motion =
                self.motions.get(index).copied().unwrap_or_else(|| Motion::settled(entity));
            (entity, body(&motion, view.before.entities.get(index), entity, view))
        })
    }

    pub fn echo(&self, view: &View) -> Option<(Pose, Body)> {
        view.echo.map(|(before, now)| (now.pose, body(&self.echo, Some(&before), &now, view)))
    }
}

fn body(motion: &Motion, before: Option<&EntityView>, now: &EntityView, view: &View) -> Body {
    motion.body(place_between(before, now, view.between, view.now.world).into(), view.between)
}
