//! What each kind of hunter supplies, and how the states that all kinds share are drawn.

use skiffwick_core::chart::Chart;
use skiffwick_core::event::Event;
use skiffwick_core::maze::{Cell, CellSet, Direction};
use skiffwick_core::snapshot::{HunterPose, HunterState};
use skiffwick_core::tuning::Tuning;
use skiffwick_render::Colour;
use skiffwick_render::theme::FOAM;
use skiffwick_text::Text;

use super::common::{draw_burrow_warning, draw_eyes, draw_marks};
use crate::scene::animation::Body;
use crate::scene::emitter::Emitter;
use crate::scene::space::{Heading, Vector};
use crate::scene::sprite::SpriteSpec;
use crate::scene::sprites;
use crate::scene::time::ramp;
use crate::scene::world_canvas::WorldCanvas;

/// How menus and guides present a kind of hunter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HunterInfo {
    pub name: Text,
    /// How it hunts, in one sentence.
    pub habit: Text,
    /// Of the arrows that show its path in practice.
    pub colour: Colour,
}

/// What a warning needs to know of the water round a hunter.
#[derive(Clone, Copy)]
pub struct Waters<'a> {
    pub chart: &'a Chart,
    pub closed: &'a CellSet,
    pub tuning: &'a Tuning,
}

impl Waters<'_> {
    /// The next cell this way, if it can be entered now.
    pub fn onward(self, from: Cell, way: Direction) -> Option<Cell> {
        let next = self.chart.neighbour(from, way);
        (self.chart.exits(from).contains(way) && !self.closed.contains(next)).then_some(next)
    }
}

/// How one kind of hunter looks. A plain swimmer needs only the first four methods.
pub trait HunterView {
    fn info(&self) -> HunterInfo;

    /// The table of its own sprites, all of which are preloaded.
    fn sprites(&self) -> &'static [SpriteSpec];

    /// Its body, bright with a dark rim.
    fn draw_awake(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState);

    /// Its body, pale and washed out.
    fn draw_dazed(&self, canvas: &mut WorldCanvas, body: Body);

    /// Its icon in menus.
    fn draw_portrait(&self, canvas: &mut WorldCanvas, body: Body) {
        self.draw_awake(canvas, body, HunterState::Prowling);
    }

    /// The lowest layer: a warning on the water of what it is about to do.
    fn draw_warning(
        &self,
        canvas: &mut WorldCanvas,
        _waters: Waters,
        at: Vector,
        facing: Direction,
        state: HunterState,
    ) {
        draw_burrow_warning(canvas, at, facing, state);
    }

    /// The middle layer: the hunter in the water.
    fn draw(&self, canvas: &mut WorldCanvas, body: Body, state: HunterState) {
        draw_in_water(self, canvas, body, state);
    }

    /// The top layer, which is not clipped to the water.
    fn draw_overhead(&self, canvas: &mut WorldCanvas, body: Body, pose: HunterPose) {
        draw_marks(canvas, body, pose);
    }

    /// Particles of its own, on each tick.
    fn emit(&self, _emitter: &mut Emitter, _at: Vector, _facing: Heading, _state: HunterState) {}

    /// Particles for an event of its own. Every kind is offered every event.
    fn on_event(&self, _emitter: &mut Emitter, _event: Event) {}
}

/// The default middle layer: in the burrow, emerging, diving, dazed or swimming.
pub fn draw_in_water(
    view: &(impl HunterView + ?Sized),
    canvas: &mut WorldCanvas,
    body: Body,
    state: HunterState,
) {
    let body = Body { stroke: canvas.motion(body.stroke), ..body };
    match state {
        HunterState::Home => draw_eyes(canvas, body),
        HunterState::Emerging => {
            let fidget = body.heading.ahead(0.05 * canvas.motion(canvas.time.wave(20)) + 0.04);
            view.draw_awake(canvas, Body { at: body.at + fidget, ..body }, state);
        }
        HunterState::Diving => {
            canvas.draw(sprites::SHADE.at(body.at).scaled(0.8));
            canvas.draw(sprites::BUBBLE.at(body.at).tinted(FOAM).scaled(0.3));
        }
        HunterState::Dazed { stirring } => {
            // As it wakes, it cross-fades between its two looks twice a second.
            let awake = if stirring { ramp(canvas.time.wave(30), -0.5, 0.5) } else { 0.0 };
            let shudder = if stirring { 0.04 * canvas.motion(canvas.time.wave(6)) } else { 0.0 };
            let body = Body { at: body.at + body.heading.sideways(shudder), ..body };
            view.draw_dazed(canvas, Body { opacity: body.opacity * (2.0 - 2.0 * awake), ..body });
            view.draw_awake(canvas, Body { opacity: body.opacity * 2.0 * awake, ..body }, state);
        }
        _ => {
            canvas.halo(body.at);
            view.draw_awake(canvas, body, state);
        }
    }
}
