//! Which particles each event sets off, and which ones entities shed as they go.

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::maze::Cell;
use skiffwick_core::snapshot::{EntityView, HunterState, Phase, Pose, Snapshot, Thrust};
use skiffwick_render::Colour;

use super::moment::Scatter;
use super::particles::{Particle, Particles, Words};
use super::space::{Heading, Vector, up, xy};
use super::sprites::{self, Art};
use skiffwick_render::theme::{CHIME, EMBER, FOAM, GOLD, LAMPLIGHT, PARCHMENT};

const ROSE: Colour = Colour::hex(0xff8fb8);

/// Starts the effects of one tick.
pub struct Effects<'a> {
    particles: &'a mut Particles,
    now: &'a Snapshot,
    scatter: Scatter,
}

impl<'a> Effects<'a> {
    pub fn new(particles: &'a mut Particles, now: &'a Snapshot) -> Self {
        Self { particles, now, scatter: Scatter::new(now.tick) }
    }

    pub fn mark(&mut self, event: Event, chart: Option<&Chart>) {
        match event {
            Event::LanternLit { cell, streak } => self.flare(cell.into(), 2 + streak.min(5)),
            Event::StreakRose { player, streak } => {
                self.over_skiff(player, Words::Streak(streak), EMBER);
            }
            Event::SpareBoat => self.over_skiff(0, Words::Plain("spare boat"), PARCHMENT),
            Event::BlockWoke { heart, points } => {
                self.twinkle(heart, chart);
                self.particles.say(heart.into(), Words::Points(points), GOLD);
            }
            Event::GateOpened => {
                for &gate in chart.map_or(&[][..], Chart::gates) {
                    self.burst(sprites::SPARK, gate.into(), GOLD, 14, 2.0);
                }
            }
            Event::BellTaken { cell } => self.burst(sprites::SPARK, cell.into(), CHIME, 7, 0.9),
            Event::BellRung { cell } => {
                let bell = Particle::new(sprites::BELL.at(cell), 30, (1.0, 1.5));
                self.particles.add(bell.travelling(up(0.9)));
                self.ripple(cell.into(), CHIME, 2.6);
            }
            Event::Bumped { cell } => self.ripple(cell.into(), FOAM, 1.3),
            Event::HunterEmerged { cell, .. }
            | Event::HeronLanded { cell }
            | Event::FlotsamSurfaced { cell } => self.splash(cell.into(), 6),
            Event::FlotsamSank { cell } => self.burst(sprites::BUBBLE, cell.into(), FOAM, 5, 0.4),
            Event::HunterDazed { at } => self.burst(sprites::SPARK, at.into(), CHIME, 5, 0.8),
            Event::HunterShooed { at, points, .. } => {
                self.splash(at.into(), 12);
                self.particles.say(at.into(), Words::Points(points), CHIME);
            }
            Event::FlotsamCaught { kind, cell, points } => {
                let prize = Particle::new(sprites::flotsam(kind).at(cell), 26, (1.0, 1.3));
                self.particles.add(prize.travelling(up(0.7)));
                self.burst(sprites::SPARK, cell.into(), PARCHMENT, 8, 1.1);
                self.particles.say(Vector::from(cell) + up(0.6), Words::Points(points), PARCHMENT);
            }
            Event::Capsized { at, .. } => self.splash(at.into(), 16),
            Event::LanternGathered { at, points, .. } => {
                self.flare(at.into(), 8);
                self.particles.say(Vector::from(at) + up(0.6), Words::Points(points), GOLD);
            }
            Event::LogStruck { at } | Event::WhirlpoolCaught { at } => self.splash(at.into(), 10),
            // The rest are heard, or show in an entity's pose.
            _ => {}
        }
    }

    pub fn shed(&mut self, entity: &EntityView) {
        let (at, facing) = (Vector::from(entity.at), Heading::from(entity.facing));
        let every = |ticks: u32| self.now.tick.is_multiple_of(ticks);
        match entity.pose {
            Pose::Hunter(hunter) => match hunter.state {
                HunterState::Diving if every(3) => self.bubble(at, 40),
                HunterState::Winded if every(12) => self.bubble(at + facing.ahead(0.5), 30),
                HunterState::Charging if every(2) => {
                    self.foam(at + facing.ahead(-0.6), Vector::ZERO)
                }
                _ => {}
            },
            Pose::Launch { thrust, .. } => {
                let is_working = thrust != Thrust::Idle;
                let (steams, washes) = (every(if is_working { 5 } else { 16 }), every(2));
                if steams {
                    let puff =
                        sprites::PUFF.at(at + facing.ahead(0.22)).tinted(PARCHMENT).faded(0.5);
                    let drift = xy(0.35, -0.7) + self.within(0.15);
                    self.particles.add(Particle::new(puff, 44, (0.25, 0.8)).travelling(drift));
                }
                if is_working && washes {
                    let astern = if thrust == Thrust::Ahead { -1.0 } else { 1.0 };
                    self.foam(at + facing.ahead(0.65 * astern), facing.ahead(0.8 * astern));
                }
            }
            _ => {}
        }
    }

    /// The town sends up paper lanterns, and fireworks a few to the second.
    pub fn celebrate(&mut self) {
        const EVERY: u32 = 21;
        let Phase::Celebrating { since, until } = self.now.status.phase else { return };
        let (age, left) =
            (self.now.tick.saturating_sub(since), until.saturating_sub(self.now.tick));
        // Everything burns out before the stage ends, since it would then hang still.
        if left >= 2 * EVERY {
            let lantern = sprites::SKY_LANTERN.at(self.somewhere_in_view() + up(-2.0));
            let rise = up(self.scatter.between(2.0, 4.0)) + xy(0.6, 0.0);
            self.particles.add(Particle::new(lantern, left, (0.7, 1.3)).travelling(rise));
            if age.is_multiple_of(EVERY) {
                self.firework(GOLD);
                self.firework([ROSE, CHIME, FOAM][(age / EVERY) as usize % 3]);
            }
        }
    }

    fn firework(&mut self, colour: Colour) {
        const RAYS: u8 = 16;
        const LIFE: u32 = 42;
        let at = self.somewhere_in_view();
        // A patch of night sky behind it, for the lit town is as bright as any spark.
        self.particles.add(Particle::new(sprites::SHADE.at(at), LIFE, (5.0, 5.0)));
        for ray in 0..RAYS {
            let way = Heading(f32::from(ray) / f32::from(RAYS));
            let streak =
                Particle::new(sprites::STREAK.at(at).facing(way).tinted(colour), LIFE, (2.6, 2.6));
            self.particles.add(streak.travelling(way.ahead(1.6)));
            let star = Particle::new(sprites::SPARK.at(at), LIFE, (0.6, 0.35));
            self.particles.add(star.travelling(way.turned(0.5 / f32::from(RAYS)).ahead(2.5)));
        }
    }

    fn somewhere_in_view(&mut self) -> Vector {
        let world = Vector::from(self.now.world);
        let middle = self.now.skiffs().next().map_or(world * 0.5, |(skiff, _)| skiff.at.into());
        let mut near = |middle: f32, reach: f32, size: f32| {
            let middle = middle.min(size - reach).max(reach);
            self.scatter.between((middle - reach).max(0.0) + 1.0, (middle + reach).min(size) - 1.0)
        };
        xy(near(middle.x, 14.0, world.x), near(middle.y, 7.5, world.y))
    }

    pub fn flare(&mut self, at: Vector, sparks: u8) {
        let glow = sprites::GLOW.at(at).glowing(LAMPLIGHT).faded(0.7);
        self.particles.add(Particle::new(glow, 22, (1.3, 1.3)).after(6).on_water());
        let star = sprites::SPARK.at(at).glowing(GOLD);
        self.particles.add(Particle::new(star, 16, (1.1, 0.4)).after(12).on_water());
        for _ in 0..sparks {
            let ember = Particle::new(sprites::SPARK.at(at).tinted(GOLD), 24, (0.24, 0.12));
            let flight = up(0.4) + self.within(0.4);
            self.particles.add(ember.travelling(flight).after(13));
        }
    }

    /// Stars come out over the roofs of a block that has woken.
    fn twinkle(&mut self, heart: Cell, chart: Option<&Chart>) {
        let Some(chart) = chart else { return };
        for star in 0..24 {
            let at = Vector::from(heart) + self.within(2.5);
            let is_over_block = chart.extent().contains(at.cell())
                && chart.blocks().at(at.cell()) == chart.blocks().at(heart);
            if is_over_block {
                let spark = Particle::new(sprites::SPARK.at(at).tinted(PARCHMENT), 30, (0.6, 0.2));
                self.particles.add(spark.travelling(up(0.3)).after(star));
            }
        }
    }

    fn splash(&mut self, at: Vector, drops: u8) {
        let reach = 0.5 + f32::from(drops) / 20.0;
        self.ripple(at, FOAM, 2.0 * reach);
        self.burst(sprites::FOAM, at, FOAM, drops, reach);
    }

    fn ripple(&mut self, at: Vector, colour: Colour, width: f32) {
        let ring = sprites::RING.at(at).tinted(colour).faded(0.7);
        self.particles.add(Particle::new(ring, 26, (0.6, width)).on_water());
    }

    /// Throws `count` of a sprite outwards, evenly all round.
    fn burst(&mut self, art: Art, at: Vector, colour: Colour, count: u8, reach: f32) {
        let size = 0.34 / art.span;
        let life = 22 + (reach * 10.0) as u32;
        for piece in 0..count {
            let way =
                Heading((f32::from(piece) + self.scatter.between(0.0, 0.5)) / f32::from(count));
            let flight = way.ahead(reach * self.scatter.between(0.45, 0.7)) + up(-0.1 * reach);
            let stamp = art.at(at).shifted(way.ahead(reach * 0.3)).tinted(colour);
            let piece = Particle::new(stamp, life, (size * 1.3, size * 0.7));
            self.particles.add(piece.travelling(flight));
        }
    }

    fn bubble(&mut self, at: Vector, life: u32) {
        let bubble = sprites::BUBBLE.at(at + self.within(0.13)).tinted(FOAM);
        let size = self.scatter.between(0.13, 0.24);
        self.particles.add(Particle::new(bubble, life, (size, size)).on_water().informing());
    }

    fn foam(&mut self, at: Vector, push: Vector) {
        let foam = Particle::new(sprites::FOAM.at(at).tinted(FOAM).faded(0.8), 30, (1.3, 0.6));
        let flight = push + self.within(0.25);
        self.particles.add(foam.travelling(flight).on_water().informing());
    }

    fn over_skiff(&mut self, player: u8, words: Words, colour: Colour) {
        if let Some((entity, _)) = self.now.skiffs().find(|(_, pose)| pose.player == player) {
            self.particles.say(Vector::from(entity.at) + up(0.7), words, colour);
        }
    }

    fn within(&mut self, reach: f32) -> Vector {
        xy(self.scatter.between(-reach, reach), self.scatter.between(-reach, reach))
    }
}
