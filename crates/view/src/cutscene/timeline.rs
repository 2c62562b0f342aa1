//! Plays a cutscene: actors in front of scenery.

use serde::Deserialize;
use skiffwick_render::{Canvas, Rect, Sprite};

use super::actor::{Actor, ActorState};
use super::letterbox::{Letterbox, repeat_across};
use super::scenery::Scenery;
use skiffwick_render::theme::Accessibility;

/// A file of `assets/cutscenes`.
#[derive(Deserialize)]
pub struct Cutscene {
    /// Its length. One that loops without end leaves it out.
    #[serde(default)]
    pub seconds: f32,
    /// With reduced motion, only the frames at these times are shown.
    stills: Vec<f32>,
    scenery: Scenery,
    /// From the back to the front.
    actors: Vec<Actor>,
}

impl Cutscene {
    pub fn draw(&self, canvas: &mut Canvas, seconds: f32, accessibility: Accessibility) {
        self.draw_in(canvas, Letterbox::in_area(canvas.area()), seconds, accessibility);
    }

    /// The scenery goes on beyond the letterbox, to the canvas's edges.
    pub fn draw_in(
        &self,
        canvas: &mut Canvas,
        letterbox: Letterbox,
        seconds: f32,
        accessibility: Accessibility,
    ) {
        self.scenery.draw(canvas, letterbox, accessibility);
        let seconds = if accessibility.reduced_motion { self.still_at(seconds) } else { seconds };
        for actor in &self.actors {
            let ActorState { sprite, x, y, degrees, opacity } = self.state(actor, seconds);
            let sprite = Sprite::named(sprite).mirrored(actor.mirrored);
            let sprite = sprite.turned(degrees / 360.0).opacity(opacity);
            let height = actor.waterline.map_or(canvas.size().height, |line| letterbox.y(line));
            canvas.clipped(Rect { height, ..canvas.area() }, |canvas| {
                let rect = letterbox.centred(x, y, actor.width, actor.height);
                if actor.repeats {
                    repeat_across(canvas, sprite, rect);
                } else {
                    canvas.sprite_in(sprite, rect);
                }
            });
        }
    }

    /// Each still has an equal share of the cutscene's time.
    fn still_at(&self, seconds: f32) -> f32 {
        let index = (seconds / self.seconds * self.stills.len() as f32) as usize;
        self.stills.get(index).or(self.stills.last()).copied().unwrap_or(0.0)
    }

    fn state<'a>(&'a self, actor: &'a Actor, seconds: f32) -> ActorState<'a> {
        let state = actor.state(seconds);
        match self.actors.iter().find(|other| actor.on.is_some() && other.name == actor.on) {
            Some(carrier) => {
                let under = self.state(carrier, seconds);
                ActorState { x: state.x + under.x, y: state.y + under.y, ..state }
            }
            None => state,
        }
    }
}
