use std::sync::Arc;

use skiffwick_assets::art;
use skiffwick_core::chart::Chart;
use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::event::Event;
use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::maze::{Cell, CellSet, Maze, Tile};
use skiffwick_core::snapshot::{
    EntityView, HunterPose, HunterState, Phase, Pose, SkiffPose, Snapshot, Status,
};
use skiffwick_render::{Image, Images, Pixel, Rect, Size, draw_to_image};

use super::census::Census;
use super::moment::Scatter;
use super::motion::place_between;
use super::status::Grouped;
use super::{Scene, View, sprites};
use crate::town::Town;
use skiffwick_render::theme::Accessibility;

const ROWS: [&str; 5] = ["####G####", "#.B.%>>.#", "~.#.#H#.~", "#S......#", "#########"];
const WINDOW: Size = Size::new(500, 460);
const SKIFF: Pose = Pose::Skiff(SkiffPose { player: 0, seen: false, bells: 1, streak: 2 });

struct Studio {
    images: Images,
    scene: Scene,
    now: Snapshot,
    look: Accessibility,
}

impl Studio {
    fn new() -> Self {
        let chart = Arc::new(Chart::new(District::bare(Maze::from_rows(&ROWS).unwrap())).unwrap());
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
            entities: vec![entity(chart.starts()[0], SKIFF)],
            spent: CellSet::empty(chart.extent()),
        };
        let images = Images::new(&art::SPRITES, &art::FONT);
        Self { images, scene: Scene::district(chart), now, look: Accessibility::default() }
    }

    fn shoot(&mut self, size: Size) -> Image {
        let view = View::still(&self.now, self.look, "Test");
        draw_to_image(&mut self.images, size, |canvas| self.scene.draw(canvas, &view))
    }

    fn shoot_after(&mut self, change: impl FnOnce(&mut Snapshot)) -> Image {
        change(&mut self.now);
        self.scene.jump(&self.now);
        self.shoot(WINDOW)
    }
}

fn entity(cell: Cell, pose: Pose) -> EntityView {
    EntityView { at: cell.centre(), pose, ..EntityView::default() }
}

fn hunter(kind: HunterKind, state: HunterState) -> EntityView {
    entity(
        Cell::new(4, 3),
        Pose::Hunter(HunterPose { kind, state, alerted: false, steered: false }),
    )
}

/// The pixels within `area` whose greys are a quarter of the range or more apart.
fn differences_in_grey(first: &Image, second: &Image, area: Rect) -> usize {
    let grey = |image: &Image, index: i32| {
        let Pixel { red, green, blue, .. } = Pixel::unpack(image.pixels()[index as usize]);
        (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100
    };
    let indices = (area.y..area.bottom())
        .flat_map(|y| (area.x..area.right()).map(move |x| y * WINDOW.width + x));
    indices.filter(|&index| grey(first, index).abs_diff(grey(second, index)) >= 64).count()
}

/// All of the window below the status line.
const MAZE: Rect = Rect::new(0, 20, WINDOW.width, WINDOW.height - 20);

#[test]
fn the_table_of_sprites_matches_the_files() {
    for sprite in sprites::ALL {
        let (_, svg) =
            art::SPRITES.iter().find(|(name, _)| *name == sprite.name).expect(sprite.name);
        let side = (sprite.span * 100.0).round();
        assert!(svg.contains(&format!("-{0} -{0} {side} {side}", side / 2.0)), "{}", sprite.name);
        let mut images = Images::new(&art::SPRITES, &art::FONT);
        assert!(images.replace_sprite(sprite.name, (*svg).to_owned()).is_ok(), "{}", sprite.name);
    }
}

#[test]
fn dark_and_lit_lanterns_differ_in_greyscale() {
    let mut studio = Studio::new();
    let dark = studio.shoot_after(|_| {});
    let lit = studio.shoot_after(|now| _ = now.spent.insert(Cell::new(4, 3)));
    assert!(differences_in_grey(&dark, &lit, MAZE) > 120);
}

#[test]
fn dazed_and_awake_hunters_differ_in_greyscale() {
    let mut studio = Studio::new();
    studio.now.entities.push(EntityView::default());
    for kind in HunterKind::ALL {
        let awake = studio.shoot_after(|now| now.entities[1] = hunter(kind, HunterState::Prowling));
        let dazed = studio.shoot_after(|now| {
            now.entities[1] = hunter(kind, HunterState::Dazed { stirring: false })
        });
        assert!(differences_in_grey(&awake, &dazed, MAZE) > 400, "{kind:?}");
    }
}

#[test]
fn being_seen_shows_in_greyscale_on_the_skiff_and_the_status_line() {
    let mut studio = Studio::new();
    let hidden = studio.shoot_after(|_| {});
    let exposed = SkiffPose { player: 0, seen: true, bells: 1, streak: 2 };
    let seen = studio.shoot_after(|now| now.entities[0].pose = Pose::Skiff(exposed));
    assert!(differences_in_grey(&hidden, &seen, MAZE) > 300);
    assert!(differences_in_grey(&hidden, &seen, Rect::new(0, 0, WINDOW.width, MAZE.y)) > 100);
}

#[test]
fn every_attack_is_announced_even_with_reduced_motion() {
    let mut studio = Studio::new();
    studio.look.reduced_motion = true;
    studio.now.entities.push(EntityView::default());
    let (since, until) = (90, 120);
    for (kind, calm, warning) in [
        (HunterKind::Pike, HunterState::Prowling, HunterState::Coiling { since, until }),
        (HunterKind::Heron, HunterState::Home, HunterState::Swooping { since, until }),
        (HunterKind::Otter, HunterState::Home, HunterState::Emerging),
    ] {
        let calm = studio.shoot_after(|now| now.entities[1] = hunter(kind, calm));
        let warned = studio.shoot_after(|now| now.entities[1] = hunter(kind, warning));
        assert!(differences_in_grey(&calm, &warned, MAZE) > 400, "{kind:?}");
    }
}

#[test]
fn a_skiff_in_a_culvert_shows_at_both_mouths() {
    let mut studio = Studio::new();
    let gone = studio.shoot_after(|now| now.entities.clear());
    let halfway = EntityView {
        at: Point::new(0, Cell::new(0, 2).centre().y),
        pose: SKIFF,
        ..EntityView::default()
    };
    let crossing = studio.shoot_after(|now| now.entities.push(halfway));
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
    let halfway = |before, now| place_between(Some(&at(before)), &at(now), 0.5, world).x;
    assert_eq!(halfway(1000, 2000), 1500);
    assert_eq!(halfway(world.x - 800, 200), world.x - 300);
    assert_eq!(halfway(4 * CELL, CELL), CELL);
}

#[test]
fn a_wake_lasts_four_seconds_and_is_cut_by_reeds_and_currents() {
    // Rows along the top canal, waits, and counts the rows of pixels of wake left in each cell.
    let wake_after = |wait: u32| {
        let mut studio = Studio::new();
        studio.look.reduced_motion = true;
        studio.now.entities[0].at = Cell::new(1, 1).centre();
        studio.scene.jump(&studio.now);
        for step in 0..72 + wait {
            studio.now.tick += 1;
            studio.now.entities[0].at.x += if step < 72 { CELL / 12 } else { 0 };
            studio.scene.observe(&studio.now, &[]);
        }
        let with = studio.shoot(WINDOW);
        studio.scene.cast.wakes[0].clear();
        let without = studio.shoot(WINDOW);
        let town = Town::draft(&District::bare(Maze::from_rows(&ROWS).unwrap()));
        let camera = town.cameras(MAZE, &[]).next().unwrap();
        [3, 4, 5].map(|x| {
            let cell = camera.cell_rect(Cell::new(x, 1));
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
    let mut studio = Studio::new();
    studio.scene.observe(&studio.now, &[Event::BellRung { cell: Cell::new(1, 3) }]);
    let first = studio.shoot(WINDOW);
    assert!(first.pixels() == studio.shoot(WINDOW).pixels());
    studio.now.tick += 1;
    studio.scene.observe(&studio.now, &[]);
    assert!(first.pixels() != studio.shoot(WINDOW).pixels());
}

#[test]
fn odd_sizes_survive() {
    let mut studio = Studio::new();
    studio.now.entities.extend(HunterKind::ALL.map(|kind| hunter(kind, HunterState::Prowling)));
    for is_crossing in [false, true] {
        if is_crossing {
            studio.scene = Scene::crossing();
            let afloat = [Pose::Log { half_length: CELL }, Pose::Whirlpool { radius: CELL }];
            studio.now.entities = afloat.map(|pose| entity(Cell::new(0, 0), pose)).to_vec();
        }
        for (width, height) in [(1, 1), (1, 500), (500, 1), (37, 23), (360, 740), (1916, 525)] {
            let picture = studio.shoot(Size::new(width, height));
            assert!(picture.pixels().iter().all(|&pixel| Pixel::unpack(pixel).alpha == u8::MAX));
        }
    }
}

#[test]
fn the_census_finds_the_same_nearest_lantern_as_looking_at_all_of_them() {
    let mut scatter = Scatter::new(1);
    let mut anywhere = || Cell::new((scatter.roll() % 150) as u16, (scatter.roll() % 70) as u16);
    let mut maze = Maze::filled(150, 70, Tile::Water).unwrap();
    for _ in 0..60 {
        maze.set_tile(anywhere(), Tile::Lantern);
    }
    maze.set_tile(anywhere(), Tile::Start);
    let mut dark: Vec<Cell> = maze.find(Tile::Lantern).collect();
    let chart = Chart::new(District::bare(maze)).unwrap();
    let (mut census, mut spent) = (Census::new(&chart), CellSet::empty(chart.extent()));
    while let Some(lit) = dark.pop() {
        spent.insert(lit);
        census.light(lit);
        let from = anywhere();
        let distance = |cell: Cell| (cell.centre() - from.centre()).length_squared();
        let nearest = dark.iter().copied().map(distance).min();
        assert_eq!(census.nearest_dark(&chart, &spent, from).map(distance), nearest);
    }
}

#[test]
fn scores_are_grouped_in_thousands() {
    assert_eq!(
        [0, 999, 2005, 1_000_050].map(|score| Grouped(score).to_string()),
        ["0", "999", "2,005", "1,000,050"]
    );
}
