//! The almanac's pages on rules, cells and goals.

use skiffwick_core::maze::{Maze, Tile};
use skiffwick_text::{Text, text};

/// A group of pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// These are open from the start.
    Rules,
    Creatures,
    Waters,
    Goals,
    Charms,
    Weather,
    Boats,
}

/// A page that is not about a creature.
pub struct Topic {
    /// Saved progress goes by it, so it never changes.
    pub id: &'static str,
    pub chapter: Chapter,
    pub sprite: &'static str,
    /// Its name, and what it says.
    pub words: fn() -> [Text; 2],
    pub is_shown_by: fn(&Maze) -> bool,
}

fn has(maze: &Maze, is_it: fn(Tile) -> bool) -> bool {
    maze.find_by(is_it).next().is_some()
}

fn has_culvert(maze: &Maze) -> bool {
    let extent = maze.extent();
    let leaves = |cell| {
        maze.exits(cell).iter().any(|way| extent.offset(cell, way.step().x, way.step().y).is_none())
    };
    extent.cells().any(|cell| extent.is_on_edge(cell) && leaves(cell))
}

pub static TOPICS: &[Topic] = &[
    Topic {
        id: "light",
        chapter: Chapter::Rules,
        sprite: "lantern/lit",
        words: || [text!("almanac-light"), text!("almanac-light-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "moods",
        chapter: Chapter::Rules,
        sprite: "mark/roused",
        words: || [text!("almanac-moods"), text!("almanac-moods-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "shade",
        chapter: Chapter::Rules,
        sprite: "ui/shade",
        words: || [text!("almanac-shade"), text!("almanac-shade-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "candle",
        chapter: Chapter::Rules,
        sprite: "ui/candle",
        words: || [text!("almanac-candle"), text!("almanac-candle-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "bell",
        chapter: Chapter::Rules,
        sprite: "bell/bell",
        words: || [text!("almanac-bell"), text!("almanac-bell-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "gate",
        chapter: Chapter::Rules,
        sprite: "gate/beacon-1",
        words: || [text!("almanac-gate"), text!("almanac-gate-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "stamps",
        chapter: Chapter::Rules,
        sprite: "ui/stamp-cleared",
        words: || [text!("almanac-stamps"), text!("almanac-stamps-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "crossing",
        chapter: Chapter::Rules,
        sprite: "crossing/launch",
        words: || [text!("almanac-crossing"), text!("almanac-crossing-about")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "long-night",
        chapter: Chapter::Rules,
        sprite: "ui/hook",
        words: || [text!("mode-long-night"), text!("about-long-night")],
        is_shown_by: |_| false,
    },
    Topic {
        id: "reeds",
        chapter: Chapter::Waters,
        sprite: "water/reeds-2",
        words: || [text!("almanac-reeds"), text!("almanac-reeds-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Reeds),
    },
    Topic {
        id: "current",
        chapter: Chapter::Waters,
        sprite: "water/current",
        words: || [text!("almanac-current"), text!("almanac-current-about")],
        is_shown_by: |maze| has(maze, |tile| matches!(tile, Tile::Current(_))),
    },
    Topic {
        id: "piles",
        chapter: Chapter::Waters,
        sprite: "workshop/wall",
        words: || [text!("almanac-piles"), text!("almanac-piles-about")],
        is_shown_by: Maze::has_thin_walls,
    },
    Topic {
        id: "culvert",
        chapter: Chapter::Waters,
        sprite: "town/culvert",
        words: || [text!("almanac-culvert"), text!("almanac-culvert-about")],
        is_shown_by: has_culvert,
    },
    Topic {
        id: "bridge",
        chapter: Chapter::Waters,
        sprite: "works/bridge",
        words: || [text!("almanac-bridge"), text!("almanac-bridge-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Bridge),
    },
    Topic {
        id: "string",
        chapter: Chapter::Waters,
        sprite: "works/string-lit",
        words: || [text!("almanac-string"), text!("almanac-string-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Fuse),
    },
    Topic {
        id: "fog",
        chapter: Chapter::Waters,
        sprite: "works/fog-1",
        words: || [text!("almanac-fog"), text!("almanac-fog-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Fog),
    },
    Topic {
        id: "lock",
        chapter: Chapter::Waters,
        sprite: "works/lever-base",
        words: || [text!("almanac-lock"), text!("almanac-lock-about")],
        is_shown_by: |maze| has(maze, Tile::is_lock),
    },
    Topic {
        id: "tide",
        chapter: Chapter::Waters,
        sprite: "works/flat-1",
        words: || [text!("almanac-tide"), text!("almanac-tide-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::TideFlat),
    },
    Topic {
        id: "ferry",
        chapter: Chapter::Waters,
        sprite: "works/ferry",
        words: || [text!("almanac-ferry"), text!("almanac-ferry-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Ferry),
    },
    Topic {
        id: "beam",
        chapter: Chapter::Waters,
        sprite: "works/lighthouse",
        words: || [text!("almanac-beam"), text!("almanac-beam-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Lighthouse),
    },
    Topic {
        id: "escort",
        chapter: Chapter::Goals,
        sprite: "goal/barge",
        words: || [text!("almanac-escort"), text!("almanac-escort-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Barge),
    },
    Topic {
        id: "ducklings",
        chapter: Chapter::Goals,
        sprite: "goal/duckling-1",
        words: || [text!("almanac-ducklings"), text!("almanac-ducklings-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Duckling),
    },
    Topic {
        id: "slip-out",
        chapter: Chapter::Goals,
        sprite: "goal/key",
        words: || [text!("almanac-slip-out"), text!("almanac-slip-out-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Key),
    },
    Topic {
        id: "vigil",
        chapter: Chapter::Goals,
        sprite: "goal/watch-clock",
        words: || [text!("almanac-vigil"), text!("almanac-vigil-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::WatchClock),
    },
    Topic {
        id: "bell-posts",
        chapter: Chapter::Goals,
        sprite: "set-piece/post",
        words: || [text!("almanac-bell-posts"), text!("almanac-bell-posts-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Boathouse),
    },
    Topic {
        id: "nets",
        chapter: Chapter::Goals,
        sprite: "queen/flying-1",
        words: || [text!("almanac-nets"), text!("almanac-nets-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Willow),
    },
    Topic {
        id: "wheel",
        chapter: Chapter::Goals,
        sprite: "set-piece/hub",
        words: || [text!("almanac-wheel"), text!("almanac-wheel-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::WheelHub),
    },
    Topic {
        id: "storm",
        chapter: Chapter::Goals,
        sprite: "set-piece/great-light",
        words: || [text!("almanac-storm"), text!("almanac-storm-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::GreatLight),
    },
    Topic {
        id: "sleeper",
        chapter: Chapter::Goals,
        sprite: "set-piece/whiskers-asleep",
        words: || [text!("almanac-sleeper"), text!("almanac-sleeper-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Sleeper),
    },
    Topic {
        id: "frost",
        chapter: Chapter::Goals,
        sprite: "set-piece/hearth",
        words: || [text!("almanac-frost"), text!("almanac-frost-about")],
        is_shown_by: |maze| has(maze, |tile| tile == Tile::Hearth),
    },
];
