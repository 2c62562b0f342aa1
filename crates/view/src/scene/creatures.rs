//! How each hunter is put together from parts, and how those parts move as it swims.

use skiffwick_core::district::HunterKind;
use skiffwick_core::snapshot::HunterState;

use super::easel::Easel;
use super::moment::{mix, sine};
use super::motion::Body;
use super::space::{Heading, Vector, up};
use super::sprites::{self, Art, frame};
use super::stamp::Stamp;

impl Body {
    fn part(self, art: Art) -> Stamp {
        art.at(self.at).facing(self.heading).faded(self.opacity)
    }
}

pub fn draw_awake(easel: &mut Easel, body: Body, kind: HunterKind, state: HunterState) {
    let body = if easel.look.reduced_motion { Body { stroke: 0.0, ..body } } else { body };
    match kind {
        HunterKind::Carp => fish(easel, body, sprites::CARP_BODY, sprites::CARP_TAIL),
        HunterKind::Pike => pike(easel, body, state),
        HunterKind::Eel => eel(easel, body, state == HunterState::Trailing),
        HunterKind::Crab => crab(easel, body),
        HunterKind::Otter => otter(easel, body),
        HunterKind::Heron => {
            let (tall, peering) = (sprites::HERON_STANDING, sprites::HERON_PEERING);
            let pose = frame(&[tall, tall, peering], easel.sway(easel.now.cycle(96)));
            easel.put(body.part(pose).shifted(up(0.22)));
        }
    }
}

/// Dark with a pale rim, where one that is awake is bright with a dark rim.
pub fn draw_dazed(easel: &mut Easel, body: Body, kind: HunterKind) {
    let (art, heading) = match kind {
        HunterKind::Carp => (sprites::CARP_DAZED, body.heading),
        HunterKind::Pike => (sprites::PIKE_DAZED, body.heading),
        HunterKind::Eel => (sprites::EEL_DAZED, body.heading),
        HunterKind::Otter => (sprites::OTTER_DAZED, body.heading),
        HunterKind::Crab => (sprites::CRAB_DAZED, Heading(0.0)),
        HunterKind::Heron => (sprites::HERON_DAZED, Heading(0.0)),
    };
    let loll = 0.05 * easel.sway(easel.now.wave(90));
    easel.put(body.part(art).facing(heading.turned(loll)));
}

/// A body that ends in a beating tail.
fn fish(easel: &mut Easel, body: Body, trunk: Art, tail: Art) {
    const TAIL_ROOT: f32 = -0.33;
    const TAIL_SWEEP: f32 = 0.07;
    let beat = sine(body.stroke);
    let recoil = body.heading.abeam(0.02 * beat);
    let bend = body.heading.gap_to(body.trailing).clamp(-0.15, 0.15) + TAIL_SWEEP * beat;
    let tail = body.part(tail).facing(body.heading.turned(bend));
    easel.put(tail.shifted(body.heading.ahead(TAIL_ROOT) + recoil));
    easel.put(body.part(trunk).shifted(recoil));
}

fn pike(easel: &mut Easel, body: Body, state: HunterState) {
    let trunk = match state {
        HunterState::Coiling { since, until } => {
            let drawn_back = body.heading.ahead(-0.12 * easel.now.progress(since, until));
            let quiver = body.heading.abeam(0.025 * easel.sway(easel.now.wave(5)));
            return easel.put(body.part(sprites::PIKE_COILED).shifted(drawn_back + quiver));
        }
        HunterState::Charging => sprites::PIKE_GAPING,
        HunterState::Winded => sprites::PIKE_WINDED,
        _ => sprites::PIKE_BODY,
    };
    fish(easel, body, trunk, sprites::PIKE_TAIL);
}

/// A string of beads, laid down three times over: for the outline, the skin and the spots.
fn eel(easel: &mut Easel, body: Body, is_trailing: bool) {
    const BEADS: usize = 22;
    const WAVES: f32 = 1.05;
    const OUTLINE: f32 = 0.18;
    // The beads crowd together as they shrink towards the tail, which keeps the outline smooth.
    let along = |bead: usize| 1.0 - (1.0 - bead as f32 / BEADS as f32).powf(1.5);
    let wriggle = |along: f32| sine(body.stroke - along * WAVES);
    let neck = body.heading.ahead(0.36) + body.heading.abeam(0.05 * wriggle(0.0));
    let mut middle = body.heading.ahead(0.24);
    let spine: [Vector; BEADS] = std::array::from_fn(|bead| {
        let (along, next) = (along(bead), along(bead + 1));
        let heading = body.heading.towards(body.trailing, along);
        middle = middle - heading.ahead(next - along);
        middle + heading.abeam(mix(0.07, 0.15, along) * wriggle(along))
    });
    let girth = |bead: usize| mix(0.68, 0.2, along(bead).powi(3));
    let mut thread = |art: Art, every: usize, size: fn(f32) -> f32| {
        for bead in (0..BEADS).step_by(every) {
            easel.put(body.part(art).shifted(spine[bead]).scaled(size(girth(bead))));
        }
    };
    thread(sprites::EEL_RIM, 1, |girth| girth + OUTLINE);
    thread(sprites::EEL_FLESH, 1, |girth| girth);
    thread(sprites::EEL_SPOT, 3, |girth| girth / 3.0);
    let head = if is_trailing { sprites::EEL_HEAD_KEEN } else { sprites::EEL_HEAD };
    easel.put(body.part(head).shifted(neck));
}

/// It goes sideways, so it can always glare at the player.
fn crab(easel: &mut Easel, body: Body) {
    use sprites::{CRAB_WALK_1, CRAB_WALK_2, CRAB_WALK_3};
    let steps = body.stroke * 2.0;
    let art = frame(&[CRAB_WALK_2, CRAB_WALK_1, CRAB_WALK_2, CRAB_WALK_3], steps);
    easel.put(body.part(art).shifted(up(0.02 * sine(steps) - 0.04)));
}

fn otter(easel: &mut Easel, body: Body) {
    const SHOULDER: f32 = 0.04;
    const HIP: f32 = -0.25;
    for (root, side) in [(SHOULDER, 1.0), (SHOULDER, -1.0), (HIP, 1.0), (HIP, -1.0)] {
        let paddle = 0.07 * sine(body.stroke) * side * root.signum();
        let paw = body.heading.ahead(root + paddle) + body.heading.abeam(0.24 * side);
        easel.put(body.part(sprites::OTTER_PAW).shifted(paw));
    }
    fish(easel, body, sprites::OTTER_BODY, sprites::OTTER_TAIL);
}
