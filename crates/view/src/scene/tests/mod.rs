mod creatures;
mod goals;
mod light_rules;
mod night;
mod workload;
mod works;

use std::sync::Arc;

use skiffwick_assets::art;
use skiffwick_core::chart::Chart;
use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::event::Event;
use skiffwick_core::game::Game;
use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::maze::{Cell, CellSet, Maze, Tile};
use skiffwick_core::setup::Setup;
use skiffwick_core::snapshot::{
    EntityView, HunterPose, HunterState, Phase, Pose, SkiffPose, Snapshot, Status,
};
use skiffwick_core::tuning::Tuning;
use skiffwick_render::{Image, Images, Pixel, Rect, Size, draw_to_image};
use skiffwick_text::Translator;

use super::animation::position_between;
use super::boat_sprites::BoatSprites;
use super::cosmetic_rng::CosmeticRng;
use super::lantern_index::LanternIndex;
use super::{DrawParams, Scene, hunters, sprites};
use crate::town::Town;
use skiffwick_render::theme::Accessibility;

const ROWS: [&str; 5] = ["####G####", "#.B.%>>.#", "~.#.#H#.~", "#S......#", "#########"];
const WINDOW: Size = Size::new(500, 460);
const SKIFF: Pose = Pose::Skiff(SkiffPose {
    player: 0,
    seen: false,
    shaded: false,
    shade: Some(100),
    bells: 1,
    candles: 1,
    streak: 2,
});

struct Harness {
    chart: Arc<Chart>,
    images: Images,
    scene: Scene,
    now: Snapshot,
    accessibility: Accessibility,
}

impl Harness {
    fn new() -> Self {
        Self::of(District::bare(Maze::from_rows(&ROWS).unwrap()))
    }

    fn of(district: District) -> Self {
        let chart = Arc::new(Chart::new(district).unwrap());
        let lanterns = chart.lantern_count();
        let now = Snapshot {
            tick: 100,
            world: chart.extent().in_units(),
            status: Status {
                phase: Phase::UnderWay,
                lanterns_left: lanterns,
                lanterns_total: lanterns,
                ..Status::default()
            },
            goal: None,
            entities: vec![entity(chart.start(0), SKIFF)],
            spent: CellSet::empty(chart.extent()),
            closed: CellSet::empty(chart.extent()),
        };
        let images = Images::new(&art::SPRITES, art::FONT);
        Self {
            images,
            scene: Scene::district(chart.clone(), &Tuning::default()),
            chart,
            now,
            accessibility: Accessibility::default(),
        }
    }

    /// Opens as a game of these rows does, but without its hunters.
    fn playing(rows: &[&str]) -> Self {
        let mut harness = Self::of(District::bare(Maze::from_rows(rows).unwrap()));
        let tuning = Arc::new(Tuning::default());
        let setup = Setup::solo(1, &tuning);
        Game::new(harness.chart.clone(), tuning, setup).show(&mut harness.now);
        harness.now.status.phase = Phase::UnderWay;
        harness.now.entities.retain(|it| !matches!(it.pose, Pose::Hunter(_)));
        harness.accessibility.reduced_motion = true;
        harness
    }

    /// How many pixels of a cell differ plainly in grey.
    fn differences_in(&self, cell: Cell, first: &Image, second: &Image) -> usize {
        differences_in_grey(first, second, self.cell_rect(cell))
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.now.tick += 1;
            self.scene.observe(&self.now, &[]);
        }
    }

    fn cell_rect(&self, cell: Cell) -> Rect {
        let town = Town::preview(self.chart.district());
        town.cameras(MAZE, &[self.chart.start(0).centre()]).next().unwrap().cell_rect(cell)
    }

    fn render(&mut self, size: Size) -> Image {
        let english = Translator::default();
        let params = DrawParams::still(&self.now, self.accessibility, "Test", &english);
        draw_to_image(&mut self.images, size, |canvas| self.scene.draw(canvas, &params))
    }

    fn render_after(&mut self, change: impl FnOnce(&mut Snapshot)) -> Image {
        change(&mut self.now);
        self.scene.jump(&self.now);
        self.render(WINDOW)
    }
}

fn entity(cell: Cell, pose: Pose) -> EntityView {
    EntityView { at: cell.centre(), pose, ..EntityView::default() }
}

fn hunter(kind: HunterKind, state: HunterState) -> EntityView {
    entity(
        Cell::new(4, 3),
        Pose::Hunter(HunterPose { kind, state, mood: Default::default(), player: None }),
    )
}

/// Changes the pose of the first entity that `is_it`.
fn repose(now: &mut Snapshot, is_it: fn(Pose) -> bool, pose: Pose) {
    now.entities.iter_mut().find(|entity| is_it(entity.pose)).unwrap().pose = pose;
}

fn grey(pixel: u32) -> u32 {
    let Pixel { red, green, blue, .. } = Pixel::unpack(pixel);
    (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100
}

/// The pixels within `area` whose greys are a quarter of the range or more apart.
fn differences_in_grey(first: &Image, second: &Image, area: Rect) -> usize {
    let grey = |image: &Image, index: i32| grey(image.pixels()[index as usize]);
    let indices = (area.y..area.bottom())
        .flat_map(|y| (area.x..area.right()).map(move |x| y * WINDOW.width + x));
    indices.filter(|&index| grey(first, index).abs_diff(grey(second, index)) >= 64).count()
}

/// All of the window below the status line.
const MAZE: Rect = Rect::new(0, 20, WINDOW.width, WINDOW.height - 20);

#[test]
fn the_table_of_sprites_matches_the_files() {
    let mut images = Images::new(&art::SPRITES, art::FONT);
    let hunters = HunterKind::ALL.into_iter().flat_map(|kind| hunters::view_of(kind).sprites());
    let boats = (0..4).flat_map(|player| BoatSprites::of(player).all());
    let features =
        Tile::ALL.map(|tile| [super::works::sprites_of(tile), super::goals::sprites_of(tile)]);
    for sprite in sprites::ALL
        .iter()
        .chain(hunters)
        .chain(features.into_iter().flatten().flatten())
        .copied()
        .chain(boats)
    {
        let (_, svg) =
            art::SPRITES.iter().find(|(name, _)| *name == sprite.name).expect(sprite.name);
        let side = (sprite.span * 100.0).round();
        assert!(svg.contains(&format!("-{0} -{0} {side} {side}", side / 2.0)), "{}", sprite.name);
        assert!(images.replace_sprite(sprite.name, (*svg).to_owned()).is_ok(), "{}", sprite.name);
    }
}

#[test]
fn dark_and_lit_lanterns_differ_in_greyscale() {
    let mut harness = Harness::new();
    let dark = harness.render_after(|_| {});
    let lit = harness.render_after(|now| _ = now.spent.insert(Cell::new(4, 3)));
    assert!(differences_in_grey(&dark, &lit, MAZE) > 120);
}

#[test]
fn dazed_and_awake_hunters_differ_in_greyscale() {
    let mut harness = Harness::new();
    harness.now.entities.push(EntityView::default());
    for kind in HunterKind::ALL {
        let awake =
            harness.render_after(|now| now.entities[1] = hunter(kind, HunterState::Prowling));
        let dazed = harness.render_after(|now| {
            now.entities[1] = hunter(kind, HunterState::Dazed { stirring: false })
        });
        assert!(differences_in_grey(&awake, &dazed, MAZE) > 400, "{kind:?}");
    }
}

#[test]
fn being_seen_shows_in_greyscale_on_the_skiff_and_the_status_line() {
    let mut harness = Harness::new();
    let hidden = harness.render_after(|_| {});
    let exposed = SkiffPose {
        player: 0,
        seen: true,
        shaded: false,
        shade: Some(100),
        bells: 1,
        candles: 1,
        streak: 2,
    };
    let seen = harness.render_after(|now| now.entities[0].pose = Pose::Skiff(exposed));
    assert!(differences_in_grey(&hidden, &seen, MAZE) > 300);
    assert!(differences_in_grey(&hidden, &seen, Rect::new(0, 0, WINDOW.width, MAZE.y)) > 100);
}

#[test]
fn every_attack_is_announced_even_with_reduced_motion() {
    let mut harness = Harness::new();
    harness.accessibility.reduced_motion = true;
    harness.now.entities.push(EntityView::default());
    let (since, until) = (90, 120);
    for (kind, calm, warning) in [
        (HunterKind::Pike, HunterState::Prowling, HunterState::Coiling { since, until }),
        (HunterKind::Heron, HunterState::Home, HunterState::Swooping { since, until }),
        (HunterKind::OldPike, HunterState::Home, HunterState::Surfacing { since, until }),
        (
            HunterKind::Catfish,
            HunterState::Asleep { stirring: false },
            HunterState::Asleep { stirring: true },
        ),
        (HunterKind::Otter, HunterState::Home, HunterState::Emerging),
    ] {
        let calm = harness.render_after(|now| now.entities[1] = hunter(kind, calm));
        let warned = harness.render_after(|now| now.entities[1] = hunter(kind, warning));
        assert!(differences_in_grey(&calm, &warned, MAZE) > 400, "{kind:?}");
    }
}

#[test]
fn a_skiff_in_a_culvert_shows_at_both_mouths() {
    let mut harness = Harness::new();
    let gone = harness.render_after(|now| now.entities.clear());
    let halfway = EntityView {
        at: Point::new(0, Cell::new(0, 2).centre().y),
        pose: SKIFF,
        ..EntityView::default()
    };
    let crossing = harness.render_after(|now| now.entities.push(halfway));
    for x in [0, WINDOW.width / 2] {
        assert!(
            differences_in_grey(&gone, &crossing, Rect { x, width: WINDOW.width / 2, ..MAZE })
                > 100
        );
    }
}

#[test]
fn entities_glide_through_a_culvert_but_not_across_a_reset() {
    let world = Point::new(9 * CELL, 5 * CELL);
    let at = |x| EntityView { at: Point::new(x, 0), pose: SKIFF, ..EntityView::default() };
    let halfway = |before, now| position_between(Some(&at(before)), &at(now), 0.5, world).x;
    assert_eq!(halfway(1000, 2000), 1500);
    assert_eq!(halfway(world.x - 800, 200), world.x - 300);
    assert_eq!(halfway(4 * CELL, CELL), CELL);
}

#[test]
fn a_wake_lasts_four_seconds_and_is_cut_by_reeds_and_currents() {
    // Rows along the top canal, waits, and counts the rows of pixels of wake left in each cell.
    let wake_after = |wait: u32| {
        let mut harness = Harness::new();
        harness.accessibility.reduced_motion = true;
        harness.now.entities[0].at = Cell::new(1, 1).centre();
        harness.scene.jump(&harness.now);
        for step in 0..72 + wait {
            harness.now.tick += 1;
            harness.now.entities[0].at.x += if step < 72 { CELL / 12 } else { 0 };
            harness.scene.observe(&harness.now, &[]);
        }
        let with = harness.render(WINDOW);
        harness.scene.animations.wakes[0].clear();
        let without = harness.render(WINDOW);
        [3, 4, 5].map(|x| {
            let cell = harness.cell_rect(Cell::new(x, 1));
            let middle = cell.inset(cell.width / 3);
            (cell.y..cell.bottom())
                .filter(|&y| {
                    with.row(middle.x, y, middle.width) != without.row(middle.x, y, middle.width)
                })
                .count()
        })
    };
    let [open_water, reeds, current] = wake_after(150);
    assert!(open_water > 0);
    assert_eq!((reeds, current), (0, 0));
    assert_eq!(wake_after(240), [0; 3]);
}

#[test]
fn nothing_moves_unless_ticks_advance() {
    let mut harness = Harness::new();
    harness.scene.observe(&harness.now, &[Event::BellRung { cell: Cell::new(1, 3) }]);
    let first = harness.render(WINDOW);
    assert!(first.pixels() == harness.render(WINDOW).pixels());
    harness.now.tick += 1;
    harness.scene.observe(&harness.now, &[]);
    assert!(first.pixels() != harness.render(WINDOW).pixels());
}

#[test]
fn odd_sizes_survive() {
    let mut harness = Harness::new();
    harness.now.entities.extend(HunterKind::ALL.map(|kind| hunter(kind, HunterState::Prowling)));
    for is_crossing in [false, true] {
        if is_crossing {
            harness.scene = Scene::crossing(Default::default(), &Tuning::default());
            let afloat = [Pose::Log { half_length: CELL }, Pose::Whirlpool { radius: CELL }];
            harness.now.entities = afloat.map(|pose| entity(Cell::new(0, 0), pose)).to_vec();
        }
        for (width, height) in [(1, 1), (1, 500), (500, 1), (37, 23), (360, 740), (1916, 525)] {
            let picture = harness.render(Size::new(width, height));
            assert!(picture.pixels().iter().all(|&pixel| Pixel::unpack(pixel).alpha == u8::MAX));
        }
    }
}

#[test]
fn the_lantern_index_finds_the_same_nearest_lantern_as_a_full_search() {
    let mut rng = CosmeticRng::new(1);
    let mut anywhere = || Cell::new((rng.roll() % 150) as u16, (rng.roll() % 70) as u16);
    let mut maze = Maze::filled(150, 70, Tile::Water).unwrap();
    for _ in 0..60 {
        maze.set_tile(anywhere(), Tile::Lantern);
    }
    maze.set_tile(anywhere(), Tile::Start);
    let lanterns: Vec<Cell> = maze.find(Tile::Lantern).collect();
    let chart = Chart::new(District::bare(maze)).unwrap();
    let (mut lantern_index, mut spent) =
        (LanternIndex::new(&chart), CellSet::empty(chart.extent()));
    // Every lantern is lit in turn, and then goes dark again.
    for &lantern in lanterns.iter().chain(&lanterns) {
        if !spent.insert(lantern) {
            spent.remove(lantern);
        }
        lantern_index.update(&chart, &spent);
        let from = anywhere();
        let distance = |cell: Cell| (cell.centre() - from.centre()).length_squared();
        let nearest =
            lanterns.iter().copied().filter(|&cell| !spent.contains(cell)).map(distance).min();
        assert_eq!(lantern_index.nearest_dark(&chart, &spent, from).map(distance), nearest);
    }
}

#[test]
fn each_of_four_players_has_a_boat_and_a_place_in_the_status_line() {
    let skiff = |player, seen| {
        entity(
            Cell::new(1, 3),
            Pose::Skiff(SkiffPose {
                player,
                seen,
                shaded: false,
                shade: Some(100),
                bells: 1,
                candles: 1,
                streak: 1,
            }),
        )
    };
    let mut harness = Harness::new();
    let boats = [0, 1, 2, 3]
        .map(|player| harness.render_after(|now| now.entities[0] = skiff(player, false)));
    for (player, boat) in boats.iter().enumerate() {
        for other in &boats[..player] {
            assert!(differences_in_grey(boat, other, MAZE) > 100, "player {player}");
        }
    }
    let status_line = Rect::new(0, 0, WINDOW.width, 15);
    let mut render_with_seen = |seen| {
        harness.render_after(|now| {
            now.entities = (0..4).map(|player| skiff(player, Some(player) == seen)).collect()
        })
    };
    let hidden = render_with_seen(None);
    for player in 0..4 {
        assert!(differences_in_grey(&hidden, &render_with_seen(Some(player)), status_line) > 0);
    }
}

#[test]
fn every_ring_in_a_snapshot_is_drawn() {
    let mut harness = Harness::new();
    let mut last = harness.render_after(|_| {});
    for cell in [Cell::new(1, 1), Cell::new(7, 1), Cell::new(7, 3), Cell::new(4, 3)] {
        let ring = entity(cell, Pose::Ring { reach: 4, since: 90, until: 120 });
        let next = harness.render_after(|now| now.entities.push(ring));
        assert!(differences_in_grey(&last, &next, MAZE) > 20, "{cell:?}");
        last = next;
    }
}

#[test]
fn a_lantern_that_goes_dark_again_looks_as_if_it_was_never_lit() {
    let lantern = Cell::new(4, 3);
    let render = |is_lit_at: fn(u32) -> bool| {
        let mut harness = Harness::new();
        for step in 0..80 {
            harness.now.tick += 1;
            harness.now.spent.clear();
            if is_lit_at(step) {
                harness.now.spent.insert(lantern);
            }
            harness.scene.observe(&harness.now, &[]);
        }
        harness.render(WINDOW)
    };
    let never_lit = render(|_| false);
    assert!(render(|step| step < 40) == never_lit);
    assert!(render(|_| true) != never_lit);
}
