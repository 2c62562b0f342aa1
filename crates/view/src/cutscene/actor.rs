//! A sprite that moves through a cutscene from keyframe to keyframe.

use std::f32::consts::TAU;

use serde::Deserialize;

/// How long the water takes to lift and drop what floats on it.
const SWELL_SECONDS: f32 = 3.2;

/// An animated sprite of a cutscene, as its file describes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    /// Needed only by an actor that others ride on.
    pub name: Option<String>,
    /// The actor that this one rides on, and from whose centre its position is measured.
    pub on: Option<String>,
    pub width: f32,
    pub height: f32,
    /// Nothing of it shows below this `y`.
    pub waterline: Option<f32>,
    /// It is drawn again and again, side by side, across the window.
    #[serde(default)]
    pub repeats: bool,
    /// It faces the other way from its art.
    #[serde(default)]
    pub mirrored: bool,
    sprite: String,
    x: f32,
    y: f32,
    /// How far the swell lifts it.
    #[serde(default)]
    bob: f32,
    /// Its keys start again after this many seconds.
    every: Option<f32>,
    /// How many seconds into its keys it is when the cutscene starts.
    #[serde(default)]
    lead: f32,
    #[serde(default)]
    keys: Vec<Keyframe>,
}

/// Each property moves between the keys that name it, and ignores the others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keyframe {
    at: f32,
    sprite: Option<String>,
    x: Option<f32>,
    y: Option<f32>,
    /// Clockwise, in degrees.
    turn: Option<f32>,
    opacity: Option<f32>,
    /// Reaches this key at a steady pace, in a leap of this height, instead of easing into it.
    arc: Option<f32>,
}

/// An actor's sprite, position, rotation and opacity at one time.
pub struct ActorState<'a> {
    pub sprite: &'a str,
    pub x: f32,
    pub y: f32,
    pub degrees: f32,
    pub opacity: f32,
}

impl Actor {
    pub fn state(&self, seconds: f32) -> ActorState<'_> {
        let time = self.every.map_or(seconds, |every| (seconds + self.lead) % every);
        let past = self.keys.iter().take_while(|key| key.at <= time);
        let value = |property, resting| self.between(time, property).map_or(resting, Tween::value);
        let leap = self.between(time, |key| key.y).map_or(0.0, Tween::leap);
        let swell = self.bob * (seconds / SWELL_SECONDS * TAU + self.x).sin();
        ActorState {
            sprite: past.filter_map(|key| key.sprite.as_deref()).last().unwrap_or(&self.sprite),
            x: value(|key| key.x, self.x),
            y: value(|key| key.y, self.y) - leap + swell,
            degrees: value(|key| key.turn, 0.0),
            opacity: value(|key| key.opacity, 1.0),
        }
    }

    /// Before its first key and after its last, a property holds still.
    fn between(&self, time: f32, property: fn(&Keyframe) -> Option<f32>) -> Option<Tween> {
        let mut keys = self.keys.iter().filter_map(|key| Some((key, property(key)?)));
        let (mut last, mut from) = keys.next()?;
        for (next, to) in keys {
            if time < next.at {
                let fraction = ((time - last.at) / (next.at - last.at)).max(0.0);
                return Some(Tween { from, to, fraction, arc: next.arc });
            }
            (last, from) = (next, to);
        }
        Some(Tween { from, to: from, fraction: 0.0, arc: None })
    }
}

/// Part of the way from one key to the next.
struct Tween {
    from: f32,
    to: f32,
    fraction: f32,
    arc: Option<f32>,
}

impl Tween {
    fn value(self) -> f32 {
        let Self { from, to, fraction, arc } = self;
        let eased =
            if arc.is_some() { fraction } else { fraction * fraction * (3.0 - 2.0 * fraction) };
        from + (to - from) * eased
    }

    fn leap(self) -> f32 {
        self.arc.unwrap_or(0.0) * 4.0 * self.fraction * (1.0 - self.fraction)
    }
}
