//! The sprites that only some crossings use.

use crate::scene::sprite::{SpriteSpec, sprite_table};

sprite_table! {
    BARGE = "crossing/convoy-barge", 4.0, 4;
    CLEARING = "crossing/clearing", 7.2, 1;
    FLOE_1 = "crossing/floe-1", 2.4, 1;
    FLOE_2 = "crossing/floe-2", 2.4, 1;
    RACE_EDGE = "crossing/race-edge", 2.0, 2;
    ROCK_LIGHT = "crossing/rock-light", 2.4, 1;
    SPILT_LANTERN = "crossing/lantern", 1.2, 16;

    AURORA = "crossing/aurora", 1.0, 1;
    CRESCENT = "crossing/crescent", 1.0, 1;

    AQUEDUCT_1 = "crossing/shore-aqueduct-1", 8.0, 1;
    AQUEDUCT_2 = "crossing/shore-aqueduct-2", 8.0, 1;
    GARDENS_1 = "crossing/shore-gardens-1", 8.0, 1;
    GARDENS_2 = "crossing/shore-gardens-2", 8.0, 1;
    HARBOUR_1 = "crossing/shore-harbour-1", 8.0, 1;
    HARBOUR_2 = "crossing/shore-harbour-2", 8.0, 1;
    MARSH_1 = "crossing/shore-marsh-1", 8.0, 1;
    MARSH_2 = "crossing/shore-marsh-2", 8.0, 1;
    MILLS_1 = "crossing/shore-mills-1", 8.0, 1;
    MILLS_2 = "crossing/shore-mills-2", 8.0, 1;
}
