//! Every sprite that the scene draws, with the size at which it is drawn.

use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::FlotsamKind;

/// A square picture that faces right and turns about its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Art {
    pub name: &'static str,
    /// Cells along its side.
    pub span: f32,
    /// How many angles it is baked at. Each one costs memory, so only what needs many has them.
    pub angles: u16,
}

macro_rules! sprites {
    ($($constant:ident = $name:literal, $span:literal, $angles:literal;)*) => {
        $(pub const $constant: Art = Art { name: $name, span: $span, angles: $angles };)*

        #[cfg(test)]
        pub const ALL: &[Art] = &[$($constant),*];
    };
}

sprites! {
    BELL = "bell/bell", 0.9, 64;

    CARP_BODY = "carp/body", 1.2, 16;
    CARP_DAZED = "carp/dazed", 1.5, 16;
    CARP_TAIL = "carp/tail", 1.0, 32;

    CRAB_DAZED = "crab/dazed", 1.2, 16;
    CRAB_WALK_1 = "crab/walk-1", 1.2, 1;
    CRAB_WALK_2 = "crab/walk-2", 1.2, 1;
    CRAB_WALK_3 = "crab/walk-3", 1.2, 1;

    EDDY = "crossing/eddy", 1.0, 64;
    DRIFTING_LANTERN = "crossing/lantern", 1.2, 1;
    LAUNCH = "crossing/launch", 1.7, 64;
    LOG_END = "crossing/log-end", 1.0, 64;
    LOG_TRUNK = "crossing/log-trunk", 1.0, 64;
    MOON = "crossing/moon", 1.0, 1;
    CLOUD = "crossing/cloud", 1.0, 1;
    SHOAL = "crossing/shoal", 1.0, 1;
    SHORE_1 = "crossing/shore-1", 8.0, 1;
    SHORE_2 = "crossing/shore-2", 8.0, 1;
    WHIRLPOOL = "crossing/whirlpool", 1.0, 1;

    EEL_DAZED = "eel/dazed", 1.5, 16;
    EEL_FLESH = "eel/flesh", 0.4, 1;
    EEL_HEAD_KEEN = "eel/head-keen", 0.9, 16;
    EEL_HEAD = "eel/head", 0.9, 16;
    EEL_RIM = "eel/rim", 0.4, 1;
    EEL_SPOT = "eel/spot", 0.4, 1;

    BUBBLE = "effect/bubble", 1.0, 1;
    DROP = "effect/drop", 1.0, 1;
    GLOW = "effect/glow", 1.0, 1;
    PEAL = "effect/peal", 1.0, 4;
    PUFF = "effect/puff", 1.0, 1;
    RING = "effect/ring", 1.0, 1;
    SHADE = "effect/shade", 1.2, 1;
    SPARK = "effect/spark", 1.0, 1;

    BOTTLE = "flotsam/bottle", 0.9, 32;
    COMPASS = "flotsam/compass", 0.9, 32;
    CORK = "flotsam/cork", 0.9, 32;
    MUSIC_BOX = "flotsam/music-box", 0.9, 32;
    LOST_OAR = "flotsam/oar", 0.9, 32;
    TEAPOT = "flotsam/teapot", 0.9, 32;

    BEACON_1 = "gate/beacon-1", 1.0, 1;
    BEACON_2 = "gate/beacon-2", 1.0, 1;
    BEACON_DARK = "gate/beacon-dark", 1.0, 1;
    GATE_LEAF = "gate/leaf", 1.1, 32;

    HERON_DAZED = "heron/dazed", 1.7, 1;
    HERON_FLYING_1 = "heron/flying-1", 2.0, 16;
    HERON_FLYING_2 = "heron/flying-2", 2.0, 16;
    HERON_FLYING_3 = "heron/flying-3", 2.0, 16;
    HERON_PEERING = "heron/peering", 1.7, 1;
    HERON_SHADOW = "heron/shadow", 1.2, 16;
    HERON_STANDING = "heron/standing", 1.7, 1;

    LANTERN_DARK = "lantern/dark", 0.8, 1;
    SKY_LANTERN = "lantern/sky", 0.8, 1;
    LANTERN_LIT = "lantern/lit", 0.8, 1;

    MARK_ALERT = "mark/alert", 0.6, 1;
    MARK_ARROW = "mark/arrow", 0.8, 32;
    MARK_CLOCK = "mark/clock", 0.8, 1;
    MARK_EXPOSED = "mark/exposed", 1.7, 1;
    MARK_EYES = "mark/eyes", 0.6, 1;
    MARK_HIDDEN = "mark/hidden", 0.8, 1;
    MARK_LANE = "mark/lane", 0.7, 4;
    MARK_SEEN = "mark/seen", 0.8, 1;
    MARK_STAR = "mark/star", 0.4, 1;
    MARK_TAG = "mark/tag", 0.7, 1;
    MARK_TARGET = "mark/target", 1.1, 1;

    OTTER_BODY = "otter/body", 1.3, 16;
    OTTER_DAZED = "otter/dazed", 1.6, 16;
    OTTER_PAW = "otter/paw", 0.3, 1;
    OTTER_TAIL = "otter/tail", 0.9, 32;

    PIKE_BODY = "pike/body", 1.4, 16;
    PIKE_COILED = "pike/coiled", 1.4, 16;
    PIKE_DAZED = "pike/dazed", 1.6, 16;
    PIKE_GAPING = "pike/gaping", 1.4, 16;
    PIKE_TAIL = "pike/tail", 0.9, 32;
    PIKE_WINDED = "pike/winded", 1.4, 16;

    SKIFF_BADGE = "skiff/badge", 1.4, 1;
    HAT_1 = "skiff/hat-1", 0.8, 32;
    HAT_2 = "skiff/hat-2", 0.8, 32;
    HEAD_1_DOWN = "skiff/head-1-down", 0.9, 1;
    HEAD_1_LEFT = "skiff/head-1-left", 0.9, 1;
    HEAD_1_RIGHT = "skiff/head-1-right", 0.9, 1;
    HEAD_1_UP = "skiff/head-1-up", 0.9, 1;
    HEAD_2_DOWN = "skiff/head-2-down", 0.9, 1;
    HEAD_2_LEFT = "skiff/head-2-left", 0.9, 1;
    HEAD_2_RIGHT = "skiff/head-2-right", 0.9, 1;
    HEAD_2_UP = "skiff/head-2-up", 0.9, 1;
    HULL_1 = "skiff/hull-1", 1.4, 16;
    HULL_2 = "skiff/hull-2", 1.4, 16;
    KEEL_1 = "skiff/keel-1", 1.4, 16;
    KEEL_2 = "skiff/keel-2", 1.4, 16;
    OAR = "skiff/oar", 1.1, 32;
    TIPPING_1 = "skiff/tipping-1", 1.4, 32;
    TIPPING_2 = "skiff/tipping-2", 1.4, 32;

    CHEVRON = "ui/arrow", 1.0, 4;

    CURRENT = "water/current", 0.6, 4;
    FOAM = "water/foam", 0.3, 1;
    GLINT = "water/glint", 0.5, 1;
    REEDS_1 = "water/reeds-1", 1.1, 1;
    REEDS_2 = "water/reeds-2", 1.1, 1;
    REEDS_3 = "water/reeds-3", 1.1, 1;
    STREAK = "water/streak", 0.5, 16;
    CREST = "water/crest", 0.6, 32;
}

/// What tells one player's boat from the other's.
pub struct Livery {
    pub hull: Art,
    pub tipping: Art,
    pub keel: Art,
    pub hat: Art,
    /// In the order of [`Direction::ALL`].
    heads: [Art; 4],
}

impl Livery {
    pub fn of(player: u8) -> Self {
        if player == 0 {
            let heads = [HEAD_1_RIGHT, HEAD_1_DOWN, HEAD_1_LEFT, HEAD_1_UP];
            Self { hull: HULL_1, tipping: TIPPING_1, keel: KEEL_1, hat: HAT_1, heads }
        } else {
            let heads = [HEAD_2_RIGHT, HEAD_2_DOWN, HEAD_2_LEFT, HEAD_2_UP];
            Self { hull: HULL_2, tipping: TIPPING_2, keel: KEEL_2, hat: HAT_2, heads }
        }
    }

    pub fn head(&self, looking: Direction) -> Art {
        self.heads[looking as usize]
    }
}

pub fn flotsam(kind: FlotsamKind) -> Art {
    [CORK, BOTTLE, LOST_OAR, TEAPOT, COMPASS, MUSIC_BOX][kind as usize]
}

/// The frame of a looping animation at `cycle`, which runs from 0 to 1.
pub fn frame(frames: &[Art], cycle: f32) -> Art {
    frames[(cycle.rem_euclid(1.0) * frames.len() as f32) as usize % frames.len()]
}
