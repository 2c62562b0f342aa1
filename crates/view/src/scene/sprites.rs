//! The sprites that belong to no one hunter or player.

use skiffwick_core::snapshot::FlotsamKind;

use super::sprite::Preload::{Angles, Sizes};
use super::sprite::{SpriteSpec, sprite_table};

sprite_table! {
    BELL = "bell/bell", 0.9, 64;

    CANDLE = "ui/candle", 1.0, 1;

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

    BUBBLE = "effect/bubble", 1.0, 1, Sizes(0.13, 0.45);
    DROP = "effect/drop", 1.0, 1;
    GLOW = "effect/glow", 1.0, 1;
    SOUND_WAVE = "effect/peal", 1.0, 4;
    PUFF = "effect/puff", 1.0, 1;
    RING = "effect/ring", 1.0, 1, Sizes(0.6, 2.6);
    SHADE = "effect/shade", 1.2, 1;
    TOWN_BELL = "effect/town-bell", 1.2, 64;
    SURROUND = "effect/surround", 2.0, 16, Angles;
    SPARK = "effect/spark", 1.0, 1, Sizes(0.12, 1.1);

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

    DONE = "goal/done", 0.6, 1;
    LIVE = "goal/live", 1.7, 1;
    NEEDS_LIGHT = "goal/barge-waiting", 1.0, 1;
    ROUTE = "goal/route", 0.4, 4;
    WANTED = "goal/wanted", 1.0, 1;

    LANTERN_DARK = "lantern/dark", 0.8, 1;
    LANTERN_FRESH = "lantern/fresh", 0.8, 1;
    SKY_LANTERN = "lantern/sky", 0.8, 1;
    LANTERN_LIT = "lantern/lit", 0.8, 1;

    MARK_ARROW = "mark/arrow", 0.8, 32;
    MARK_BRISTLES = "mark/bristles", 2.0, 16, Angles;
    MARK_BURST = "mark/burst", 2.4, 1, Sizes(1.0, 1.4);
    MARK_CLOCK = "mark/clock", 0.8, 1;
    MARK_DAZE = "mark/daze", 1.5, 1;
    MARK_DROWSY = "mark/drowsy", 0.6, 1;
    MARK_EXPOSED = "mark/exposed", 2.4, 1;
    MARK_EYES = "mark/eyes", 0.6, 1;
    MARK_FEELERS = "mark/feelers", 1.8, 64;
    MARK_HIDDEN = "mark/hidden", 0.8, 1;
    MARK_LANE = "mark/lane", 0.7, 4, Angles;
    METER = "mark/meter", 1.8, 16, Angles;
    METER_TRACK = "mark/meter-track", 1.8, 1;
    MARK_OFFSCREEN = "mark/offscreen", 1.8, 16;
    MARK_ROUSED = "mark/roused", 0.8, 1;
    MARK_SEARCHING = "mark/searching", 0.8, 1;
    MARK_SEEN = "mark/seen", 0.8, 1;
    MARK_STAR = "mark/star", 0.4, 1;
    MARK_STARTLED = "mark/startled", 0.8, 1;
    MARK_TAG = "mark/tag", 0.7, 1;
    MARK_TARGET = "mark/target", 1.1, 1;

    BOATHOUSE = "set-piece/boathouse", 2.0, 1;
    BRAZIER = "set-piece/brazier", 1.2, 1;
    BRAZIER_LIT = "set-piece/brazier-lit", 1.2, 1;
    FLAG = "set-piece/yard-flag", 1.3, 1;
    FLAG_RAISED = "set-piece/yard-flag-raised", 1.3, 1;
    FOUNTAIN = "set-piece/fountain-frozen", 1.6, 1;
    FOUNTAIN_THAWED = "set-piece/fountain-thawed", 1.6, 1;
    GREAT_LIGHT = "set-piece/great-light", 2.4, 1;
    HEARTH = "set-piece/hearth", 1.8, 1;
    NET = "set-piece/net", 1.8, 1;
    NET_FULL = "set-piece/net-full", 1.8, 1;
    POST = "set-piece/post", 1.3, 1;
    POST_RUNG = "set-piece/post-rung", 1.3, 1;
    VAULT_LAMP = "set-piece/vault-lamp", 1.3, 1;
    VAULT_LAMP_LIT = "set-piece/vault-lamp-lit", 1.3, 1;
    WILLOW = "set-piece/willow", 2.2, 1;

    SKIFF_BADGE = "skiff/badge", 1.4, 1;
    COVER = "skiff/cover", 1.5, 16, Angles;
    PEEK = "skiff/peek", 0.6, 1;
    OAR = "skiff/oar", 1.1, 32, Angles;

    CHEVRON = "ui/arrow", 1.0, 4;
    SHADE_ICON = "ui/shade", 1.0, 1;

    CURRENT = "water/current", 0.6, 4;
    FOAM = "water/foam", 0.3, 1, Sizes(0.6, 1.5);
    FRESH_LIGHT = "water/fresh", 1.6, 1;
    GLINT = "water/glint", 0.5, 1;
    REEDS_1 = "water/reeds-1", 1.1, 1;
    REEDS_2 = "water/reeds-2", 1.1, 1;
    REEDS_3 = "water/reeds-3", 1.1, 1;
    SHIMMER_1 = "water/shimmer-1", 0.8, 1;
    SHIMMER_2 = "water/shimmer-2", 0.8, 1;
    SHIMMER_3 = "water/shimmer-3", 0.8, 1;
    SHIMMER_4 = "water/shimmer-4", 0.8, 1;
    STREAK = "water/streak", 0.5, 16;
    CREST = "water/crest", 0.6, 32, Angles;

    FLAME_1 = "works/flame-1", 0.8, 1;
    FLAME_2 = "works/flame-2", 0.8, 1;
    MIST_1 = "works/mist-1", 3.0, 1;
    MIST_2 = "works/mist-2", 3.0, 1;
    MIST_3 = "works/mist-3", 3.0, 1;
    MIST_TRAIL = "works/mist-trail", 3.0, 1;
    LIGHTHOUSE_GLOW = "works/lighthouse-glow", 1.6, 1;
    STRING_DARK = "works/string-dark", 0.8, 1;
    STRING_LIT = "works/string-lit", 0.8, 1;
}

pub fn flotsam(kind: FlotsamKind) -> SpriteSpec {
    [CORK, BOTTLE, LOST_OAR, TEAPOT, COMPASS, MUSIC_BOX][kind as usize]
}
