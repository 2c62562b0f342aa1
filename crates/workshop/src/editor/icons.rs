//! The pictures of cells, on the map and on the brushes' buttons.

use skiffwick_core::goal::{Goal, SetPiece};
use skiffwick_core::maze::{Cell, Direction, Directions, Maze, Tile};
use skiffwick_render::theme::FOAM;
use skiffwick_render::{Canvas, Rect, Sprite};
use skiffwick_view::scene::skiff_portrait;

use crate::model::Brush;

/// What a cell's picture takes from the rest of the maze.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    goal: Option<Goal>,
    /// Whether its canal runs up and down.
    is_upright: bool,
    /// The sides on which a lantern string goes on.
    strung: Option<Directions>,
}

impl Surroundings {
    pub fn of(cell: Cell, maze: &Maze, goal: Goal) -> Self {
        let tile = maze.tile(cell);
        if tile.is_plain() {
            return Self::default();
        }
        let exits = maze.exits(cell);
        let is_strung = |tile| matches!(tile, Tile::StringLantern | Tile::Wire);
        let is_joined = |way: &Direction| {
            let next = maze.extent().offset(cell, way.step().x, way.step().y);
            match next.map(|next| maze.tile(next)) {
                Some(Tile::Fuse) => is_strung(tile),
                next => next.is_some_and(is_strung) && (is_strung(tile) || tile == Tile::Fuse),
            }
        };
        let strung: Directions = Direction::ALL.into_iter().filter(is_joined).collect();
        Self {
            goal: Some(goal),
            is_upright: 2 * exits.filter(Direction::is_horizontal).len() < exits.len(),
            strung: Some(strung).filter(|it| !it.is_empty()),
        }
    }
}

/// Draws what `Town` leaves out of a cell because it is animated in play.
pub fn tile_icon(canvas: &mut Canvas, tile: Tile, cell: Rect, around: Surroundings) {
    let named = Sprite::named;
    let mut draw = |sprite: Sprite, tenths: i32| {
        canvas.sprite(sprite, cell.centre_x(), cell.centre_y(), cell.width * tenths / 10)
    };
    let across = Directions::NONE.with(Direction::Left).with(Direction::Right);
    for way in
        around.strung.or((tile == Tile::Wire).then_some(across)).iter().flat_map(|it| it.iter())
    {
        // Its pennants hang down to either side.
        let turns = if way == Direction::Left { 0 } else { way as i32 };
        draw(named("works/wire").mirrored(way == Direction::Left).quarter_turns(turns), 11);
    }
    let along_canal = |name| named(name).quarter_turns(around.is_upright.into());
    match tile {
        Tile::Quay | Tile::Water | Tile::Wire => {}
        Tile::Start => {
            skiff_portrait(canvas, 0, Default::default(), cell.inset(-cell.width / 4), 0)
        }
        Tile::Lantern => draw(named("lantern/lit"), 8),
        Tile::Gate => draw(named("gate/beacon-1"), 10),
        Tile::Bell => draw(named("bell/bell"), 10),
        Tile::Burrow => draw(named("mark/eyes"), 6),
        Tile::Reeds => draw(named("water/reeds-2"), 11),
        Tile::Current(way) => draw(named("water/current").quarter_turns(way as i32).tint(FOAM), 7),
        Tile::CatfishBed => draw(named("catfish/asleep"), 10),
        Tile::MothRoost => draw(named("moth/roost"), 10),
        Tile::SwanNest => draw(named("swan/nest"), 10),
        Tile::RatHole => {
            draw(named("rat/hole"), 10);
            draw(named("rat/running-1").quarter_turns(1), 8);
        }
        Tile::ShutLock => draw(along_canal("workshop/shut-lock"), 10),
        Tile::OpenLock => draw(along_canal("workshop/open-lock"), 10),
        Tile::Lever => draw(named("workshop/lever"), 10),
        Tile::TideFlat => draw(named("works/flat-2"), 10),
        Tile::Lighthouse => draw(named("works/lighthouse"), 12),
        Tile::Bridge => draw(along_canal("works/bridge"), 10),
        Tile::Fog => draw(named("works/fog-1"), 11),
        Tile::Ferry => draw(along_canal("works/ferry"), 12),
        Tile::Fuse => draw(named("works/fuse"), 9),
        Tile::StringLantern => draw(named("works/string-lit"), 10),
        Tile::Barge => draw(along_canal("goal/barge"), 12),
        Tile::Duckling => draw(named("goal/duckling-waiting"), 9),
        Tile::Key => draw(named("goal/key"), 10),
        Tile::WatchClock => draw(named("goal/watch-clock"), 11),
        Tile::Boathouse => draw(named("set-piece/boathouse"), 10),
        Tile::Willow => draw(named("set-piece/willow"), 10),
        Tile::WheelHub => draw(named("set-piece/hub"), 10),
        Tile::GreatLight => draw(named("set-piece/great-light"), 11),
        Tile::Sleeper => draw(named("set-piece/whiskers-asleep"), 10),
        Tile::Hearth => draw(named("set-piece/hearth"), 11),
        Tile::FirstMark => mark(canvas, "workshop/first", cell, around.goal),
        Tile::SecondMark => mark(canvas, "workshop/second", cell, around.goal),
        Tile::ThirdMark => mark(canvas, "workshop/third", cell, around.goal),
    }
}

/// What the mark is in this set piece, with its number. With no set piece it is only a number.
fn mark(canvas: &mut Canvas, number: &str, cell: Rect, goal: Option<Goal>) {
    let Some(Goal::SetPiece(piece)) = goal else {
        return canvas.sprite_in(number, cell.inset(cell.width / 8));
    };
    let thing = match piece {
        SetPiece::GrandmotherPike => "set-piece/post",
        SetPiece::MothQueen => "set-piece/net",
        SetPiece::GreatWheel => "set-piece/yard-flag-raised",
        SetPiece::Storm => "set-piece/brazier-lit",
        SetPiece::OldWhiskers => "set-piece/vault-lamp-lit",
        SetPiece::LongFrost => "set-piece/fountain-frozen",
    };
    canvas.sprite_in(thing, cell);
    // A problem's sign takes the opposite corner.
    let side = cell.width * 3 / 5;
    canvas.sprite_in(number, Rect::new(cell.x, cell.bottom() - side, side, side));
}

pub fn brush(canvas: &mut Canvas, brush: Brush, square: Rect, goal: Goal) {
    let (ground, tile) = match brush {
        Brush::Tile(Tile::Quay) => ("workshop/quay", None),
        Brush::Tile(Tile::Gate) => ("workshop/gate", None),
        Brush::Tile(Tile::Burrow) => ("workshop/burrow", Some(Tile::Burrow)),
        Brush::Tile(tile) if tile.is_navigable() => ("workshop/water", Some(tile)),
        Brush::Tile(tile) => ("workshop/bank", Some(tile)),
        Brush::OnlyStart => ("workshop/water", Some(Tile::Start)),
        Brush::Wall { .. } => ("workshop/wall", None),
    };
    canvas.sprite_in(ground, square);
    if let Some(tile) = tile {
        tile_icon(canvas, tile, square, Surroundings { goal: Some(goal), ..Default::default() });
    }
}
