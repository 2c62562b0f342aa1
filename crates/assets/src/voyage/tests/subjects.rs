//! Each district after the first twelve is about one thing. Without it, the sly bot plays another game.

use skiffwick_core::bots::BotKind;
use skiffwick_core::district::HunterKind;
use skiffwick_core::maze::Tile;

use super::balance::SLY;
use super::*;

#[derive(Clone, Copy, Debug)]
enum Subject {
    Catfish,
    Moths,
    Swans,
    Rats,
    Locks,
    Tide,
    Beams,
    Bridges,
    Fog,
    Ferry,
    Strings,
    Goal,
}

impl Subject {
    fn of(district: DistrictId) -> Option<Self> {
        Some(match district.number() {
            13 => Self::Bridges,
            14 | 15 | 39 => Self::Strings,
            16 | 17 | 22 | 25 | 26 | 27 | 32 | 34 | 36 | 40 | 44 | 48 => Self::Goal,
            18 | 42 => Self::Fog,
            19 | 20 => Self::Catfish,
            21 | 38 => Self::Moths,
            23 | 24 | 37 => Self::Locks,
            28 | 31 | 46 => Self::Tide,
            29 | 45 => Self::Ferry,
            30 | 47 => Self::Beams,
            33 | 35 => Self::Rats,
            41 | 43 => Self::Swans,
            _ => return None,
        })
    }

    fn is_in(self, tile: Tile) -> bool {
        match self {
            Self::Catfish => tile == Tile::CatfishBed,
            Self::Moths => tile == Tile::MothRoost,
            Self::Swans => tile == Tile::SwanNest,
            Self::Rats => tile == Tile::RatHole,
            Self::Locks => tile.is_lock() || tile == Tile::Lever,
            Self::Tide => tile == Tile::TideFlat,
            Self::Beams => tile == Tile::Lighthouse,
            Self::Bridges => tile == Tile::Bridge,
            Self::Fog => tile == Tile::Fog,
            Self::Ferry => tile == Tile::Ferry,
            Self::Strings => matches!(tile, Tile::Fuse | Tile::StringLantern | Tile::Wire),
            Self::Goal => Goal::set_by(tile).is_some() || Tile::MARKS.contains(&tile),
        }
    }

    /// Plain water, quay or lanterns take its place.
    fn taken_from(self, mut district: District) -> District {
        let cells = Vec::from_iter(district.maze.find_by(|tile| self.is_in(tile)));
        assert!(!cells.is_empty(), "{} has no {self:?}", district.name);
        for cell in cells {
            let tile = district.maze.tile(cell);
            district.hunters.retain(|it| Some(it.kind) != HunterKind::living_in(tile));
            let plain = match tile {
                _ if tile.is_lantern() => Tile::Lantern,
                _ if tile.is_navigable() => Tile::Water,
                _ => Tile::Quay,
            };
            district.maze.set_tile(cell, plain);
        }
        district
    }
}

#[test]
fn without_its_subject_a_district_takes_another_time_or_is_otherwise_dangerous_or_exposed() {
    let mut alike = Vec::new();
    for id in DistrictId::all().filter(|it| it.number() > 12) {
        let subject = Subject::of(id).expect("each has one");
        let chart = Arc::new(Chart::new(subject.taken_from(id.district())).unwrap());
        let (with, without) = (&SLY[id.index()], Games::play(chart, BotKind::Sly, 100));
        let figures = [Games::mean_clear_seconds, Games::capsizes_a_minute, Games::share_seen]
            .map(|figure| (figure(with), figure(&without)));
        println!("{} {subject:?}: {figures:.2?}", id.id());
        let differs = |((with, without), least): ((f64, f64), f64)| {
            with.max(without) >= least * with.min(without)
        };
        if !figures.into_iter().zip([1.12, 1.3, 1.3]).any(differs) {
            alike.push(id.id());
        }
    }
    assert_eq!(alike, [""; 0]);
}
