//! A little puppet play: actors in front of scenery.

use serde::Deserialize;
use skiffwick_render::{Canvas, Rect, Sprite};

use super::actor::{Actor, Pose};
use super::scenery::Scenery;
use super::stage::{Stage, repeat_across};
use skiffwick_render::theme::Accessibility;

#[derive(Deserialize)]
pub struct Play {
    /// How long the story takes. A picture that tells none leaves it out.
    #[serde(default)]
    pub seconds: f32,
    /// With reduced motion the story is told like a picture book, by these moments alone.
    stills: Vec<f32>,
    scenery: Scenery,
    /// From the back to the front.
    actors: Vec<Actor>,
}

impl Play {
    pub fn draw(&self, canvas: &mut Canvas, seconds: f32, look: Accessibility) {
        let stage = Stage::in_window(canvas.size());
        self.scenery.draw(canvas, stage, look);
        let seconds = if look.reduced_motion { self.still_at(seconds) } else { seconds };
        for actor in &self.actors {
            let Pose { sprite, x, y, degrees, opacity } = self.pose(actor, seconds);
            let sprite = Sprite::named(sprite).turned(degrees / 360.0).opacity(opacity);
            let height = actor.waterline.map_or(canvas.size().height, |line| stage.y(line));
            canvas.clipped(Rect { height, ..canvas.area() }, |canvas| {
                let rect = stage.centred(x, y, actor.width, actor.height);
                if actor.repeats {
                    repeat_across(canvas, sprite, rect);
                } else {
                    canvas.sprite_in(sprite, rect);
                }
            });
        }
    }

    /// Each still has an equal share of the play's time.
    fn still_at(&self, seconds: f32) -> f32 {
        let page = (seconds / self.seconds * self.stills.len() as f32) as usize;
        self.stills.get(page).or(self.stills.last()).copied().unwrap_or(0.0)
    }

    fn pose<'a>(&'a self, actor: &'a Actor, seconds: f32) -> Pose<'a> {
        let pose = actor.pose(seconds);
        match self.actors.iter().find(|other| actor.on.is_some() && other.name == actor.on) {
            Some(carrier) => {
                let under = self.pose(carrier, seconds);
                Pose { x: pose.x + under.x, y: pose.y + under.y, ..pose }
            }
            None => pose,
        }
    }
}
