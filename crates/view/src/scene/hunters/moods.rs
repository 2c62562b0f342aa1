//! How a hunter shows its mood. Each has an outline and a sign of its own shape, so that none is
//! told by colour alone.

use skiffwick_core::snapshot::{HunterPose, HunterState, Mood};
use skiffwick_render::theme::PARCHMENT;

use crate::scene::animation::Body;
use crate::scene::marks::sign_offset;
use crate::scene::space::{Heading, up, xy};
use crate::scene::sprites;
use crate::scene::time::{arch, ease_out, mix, ramp};
use crate::scene::world_canvas::WorldCanvas;

/// The mood that it acts out, if it is on the water and has its wits about it.
pub fn shown(pose: HunterPose) -> Option<Mood> {
    use HunterState::{
        Asleep, Charging, Coiling, Prowling, Scurrying, Standing, Surfacing, Trailing, Winded,
    };
    match (pose.state, pose.mood) {
        // An attack must never look sleepy.
        (Coiling { .. } | Charging | Surfacing { .. } | Scurrying, _) => Some(Mood::Roused),
        (Asleep { stirring: false }, _) => Some(Mood::Drowsy),
        (Trailing | Standing { .. }, Mood::Drowsy) => None,
        (Prowling | Trailing | Winded | Standing { .. }, mood) => Some(mood),
        _ => None,
    }
}

/// A drowsy hunter shuts its eyes, a startled one leaps, and a searching one looks from side to side.
pub fn acted(canvas: &WorldCanvas, body: Body, pose: HunterPose) -> Body {
    match shown(pose) {
        Some(Mood::Drowsy) => Body { is_drowsy: true, ..body },
        Some(Mood::Startled { since, until }) => {
            let leap = arch(ramp(canvas.time.progress(since, until), 0.0, 0.6));
            Body { at: body.at + up(canvas.motion(0.22 * leap)), ..body }
        }
        Some(Mood::Searching) => {
            let glance = canvas.motion(0.08 * canvas.time.wave(50));
            Body { heading: body.heading.turned(glance), ..body }
        }
        Some(Mood::Roused) => Body { is_roused: true, ..body },
        None => body,
    }
}

/// Goes under every boat and hunter: a dark surround, edged to suit the mood.
pub fn draw_backing(canvas: &mut WorldCanvas, body: Body, pose: HunterPose) {
    use HunterState::{
        Asleep, Dazed, Diving, Emerging, Feeding, Fluttering, Home, Leaving, Swooping,
    };
    let Body { at, heading, opacity, .. } = body;
    let surround = sprites::SURROUND.at(at).facing(heading).faded(opacity);
    let edge = match (pose.state, shown(pose)) {
        (Home | Emerging | Diving | Swooping { .. } | Leaving { .. }, _) => return,
        // A moth is no threat, so it lies on what a pickup does.
        (Fluttering | Feeding { .. }, _) => {
            return canvas.draw(sprites::SHADE.at(at).faded(opacity));
        }
        (Asleep { stirring: true }, _) => sprites::MARK_BURST.at(at),
        (Dazed { .. }, _) => sprites::MARK_DAZE.at(at),
        (_, Some(Mood::Startled { since, until })) => {
            let progress = canvas.time.progress(since, until);
            let shock = sprites::RING.at(at).tinted(PARCHMENT).faded(canvas.motion(1.0 - progress));
            canvas.draw(shock.grown(mix(2.0, 4.5, ease_out(progress))));
            sprites::MARK_BURST
                .at(at)
                .grown(1.0 + canvas.motion(0.3 * (1.0 - ramp(progress, 0.0, 0.4))))
        }
        (_, Some(Mood::Roused)) => sprites::MARK_BRISTLES.at(at).facing(heading),
        (_, Some(Mood::Searching)) => {
            // Its sixteen dots are alike, so a sixteenth of a turn is all that is ever baked.
            sprites::MARK_FEELERS
                .at(at)
                .facing(Heading(canvas.motion(canvas.time.cycle(24)) / 16.0))
        }
        (_, Some(Mood::Drowsy) | None) => return canvas.draw(surround),
    };
    canvas.draw(surround);
    canvas.draw(edge.faded(opacity));
}

/// The sign beside its head.
pub fn draw_sign(canvas: &mut WorldCanvas, body: Body, mood: Mood) {
    let at = body.at;
    let (sign, distance, period) = match mood {
        Mood::Drowsy => (sprites::MARK_DROWSY.at(at).shifted(xy(0.15, 0.0)), 0.66, 150),
        Mood::Startled { .. } => (sprites::MARK_STARTLED.at(at).scaled(1.5), 1.15, 24),
        Mood::Roused => (sprites::MARK_ROUSED.at(at), 0.95, 24),
        Mood::Searching => (sprites::MARK_SEARCHING.at(at), 0.95, 50),
    };
    let bob = up(0.05 * canvas.motion(canvas.time.wave(period)));
    canvas.draw(sign.shifted(sign_offset(canvas, body, distance) + bob));
}
