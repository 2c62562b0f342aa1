use skiffwick_assets::art::{FONT, SPRITES};
use skiffwick_core::crossing::{CrossingKind, LAGOON};
use skiffwick_core::event::Event;
use skiffwick_core::geometry::{CELL, Point};
use skiffwick_core::maze::Direction;
use skiffwick_core::snapshot::{Beam, EntityView, Phase, Pose, Snapshot, Status, Thrust};
use skiffwick_core::tuning::Tuning;
use skiffwick_render::theme::Accessibility;
use skiffwick_render::{Image, Images, Pixel, Rect, Size, draw_to_image};
use skiffwick_text::Translator;

use super::art;
use crate::scene::{DrawParams, Scene};

/// Twenty pixels to a cell.
const WINDOW: Size = Size::new(640, 370);
const WATER: Rect = Rect::new(0, 30, 640, 340);
const LEFT: Rect = Rect { width: 320, ..WATER };
const RIGHT: Rect = Rect { x: 320, ..LEFT };
const FOG: Pose = Pose::Fog { radius: 4 * CELL };
const BEAM: Pose = Pose::Beam(Beam { reach: 13, turn: 3 });
const RACE: Pose = Pose::Tailrace { half_width: 2 * CELL };
const HAZARDS: [Pose; 4] =
    [FOG, RACE, Pose::Hulk { half_length: CELL }, Pose::Floe { radius: CELL }];

struct Harness {
    images: Images,
    scene: Scene,
    now: Snapshot,
    accessibility: Accessibility,
}

impl Harness {
    fn new(kind: CrossingKind) -> Self {
        let status = Status {
            phase: Phase::UnderWay,
            time_limit: Some(2400),
            lanterns_left: 20,
            lanterns_total: 20,
            ..Status::default()
        };
        Self {
            images: Images::new(&SPRITES, FONT),
            scene: Scene::crossing(kind, &Tuning::default()),
            now: Snapshot { tick: 100, world: LAGOON, status, ..Snapshot::default() },
            accessibility: Accessibility::default(),
        }
    }

    /// As it is by default, and with reduced motion and high contrast.
    fn each() -> [Self; 2] {
        let mut plain = Self::new(CrossingKind::Fog);
        (plain.accessibility.reduced_motion, plain.accessibility.high_contrast) = (true, true);
        [Self::new(CrossingKind::Fog), plain]
    }

    fn render(&mut self, size: Size) -> Image {
        let english = Translator::default();
        let params = DrawParams::still(&self.now, self.accessibility, "Test", &english);
        draw_to_image(&mut self.images, size, |canvas| self.scene.draw(canvas, &params))
    }

    fn show(&mut self, entities: &[EntityView]) -> Image {
        self.now.entities = entities.to_vec();
        self.scene.jump(&self.now);
        self.render(WINDOW)
    }

    /// A third of a second after these events.
    fn show_after(&mut self, entities: &[EntityView], events: &[Event]) -> Image {
        self.now.tick = 100;
        self.show(entities);
        self.scene.observe(&self.now, events);
        self.now.tick += 20;
        self.render(WINDOW)
    }
}

fn at(x: i32, y: i32, pose: Pose) -> EntityView {
    EntityView { at: Point::new(x, y) * CELL, pose, ..EntityView::default() }
}

fn launch(x: i32, y: i32, player: u8) -> EntityView {
    at(x, y, Pose::Launch { player, thrust: Thrust::Idle, reeling: true })
}

/// The pixels within `area` whose greys are plainly apart.
fn differences(first: &Image, second: &Image, area: Rect) -> usize {
    let grey = |image: &Image, x, y| {
        let Pixel { red, green, blue, .. } = image.pixel(x, y);
        (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100
    };
    let places = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)));
    places.filter(|&(x, y)| grey(first, x, y).abs_diff(grey(second, x, y)) >= 24).count()
}

#[test]
fn the_table_of_sprites_matches_the_files() {
    let mut images = Images::new(&SPRITES, FONT);
    for sprite in art::ALL {
        let (_, svg) = SPRITES.iter().find(|(name, _)| *name == sprite.name).expect(sprite.name);
        let side = (sprite.span * 100.0).round();
        assert!(svg.contains(&format!("-{0} -{0} {side} {side}", side / 2.0)), "{}", sprite.name);
        assert!(images.replace_sprite(sprite.name, (*svg).to_owned()).is_ok(), "{}", sprite.name);
    }
}

#[test]
fn each_crossing_has_its_own_look_even_in_greyscale() {
    let pictures = CrossingKind::ALL.map(|kind| Harness::new(kind).show(&[]));
    for (place, picture) in pictures.iter().enumerate() {
        for other in &pictures[..place] {
            assert!(differences(picture, other, WATER) > 1000, "{place}");
        }
    }
}

#[test]
fn fog_hides_a_log_and_dims_a_lantern_until_a_lamp_is_near_even_over_an_edge() {
    for mut harness in Harness::each() {
        let mut showing = |launch_x, pose| {
            let (bank, launch) = (at(1, 8, FOG), launch(launch_x, 8, 0));
            let without = harness.show(&[bank, launch]);
            differences(&without, &harness.show(&[bank, launch, at(1, 8, pose)]), LEFT)
        };
        let log = Pose::Log { half_length: CELL / 2 };
        assert_eq!(showing(6, log), 0);
        assert!(showing(4, log) > 100 && showing(30, log) > 100);
        assert!(showing(6, Pose::DriftingLantern) > 10);
        let lantern = at(1, 8, Pose::DriftingLantern);
        let [far, near] =
            [26, 30].map(|x| harness.show(&[at(1, 8, FOG), launch(x, 8, 0), lantern]));
        assert!(differences(&far, &near, LEFT) > 100);
    }
}

#[test]
fn a_hazard_that_lies_over_an_edge_shows_on_both_sides() {
    for mut harness in Harness::each() {
        let empty = harness.show(&[]);
        for pose in HAZARDS {
            let cornered = harness.show(&[at(0, 0, pose)]);
            for (x, y) in [(0, 30), (320, 30), (0, 200), (320, 200)] {
                let quarter = Rect::new(x, y, 320, 170);
                assert!(differences(&empty, &cornered, quarter) > 40, "{pose:?} at {x}, {y}");
            }
        }
    }
}

#[test]
fn with_reduced_motion_a_tailrace_holds_still_and_shows_which_way_it_runs() {
    let mut harness = Harness::new(CrossingKind::Tailrace);
    harness.accessibility.reduced_motion = true;
    let race = |flow: Direction| [EntityView { facing: flow.angle(), ..at(16, 8, RACE) }];
    let rightwards = harness.show(&race(Direction::Right));
    harness.now.tick += 17;
    assert!(harness.show(&race(Direction::Right)) == rightwards);
    assert!(differences(&rightwards, &harness.show(&race(Direction::Left)), WATER) > 500);
}

#[test]
fn the_launch_in_the_beam_drops_a_lantern_if_it_has_one() {
    for mut harness in Harness::each() {
        let entities = [launch(8, 8, 0), launch(24, 8, 1), at(16, 8, BEAM)];
        for (lanterns_left, has_one) in [(20, false), (19, true)] {
            harness.now.status.lanterns_left = lanterns_left;
            let calm = harness.show_after(&entities, &[]);
            let caught = harness.show_after(&entities, &[Event::BeamCaught]);
            assert_eq!(differences(&calm, &caught, RIGHT) > 200, has_one);
            assert_eq!(differences(&calm, &caught, LEFT), 0);
        }
    }
}

#[test]
fn a_knock_throws_up_spray() {
    let mut harness = Harness::new(CrossingKind::Floes);
    let knocked = harness.show_after(&[], &[Event::Knocked { at: LAGOON.scaled(1, 2) }]);
    assert!(differences(&knocked, &harness.show_after(&[], &[]), WATER) > 50);
}

#[test]
fn odd_sizes_survive() {
    for kind in CrossingKind::ALL {
        let mut harness = Harness::new(kind);
        harness.now.entities = HAZARDS.into_iter().chain([BEAM]).map(|it| at(0, 0, it)).collect();
        for (width, height) in [(1, 1), (1, 500), (500, 1), (37, 23), (360, 740)] {
            let picture = harness.render(Size::new(width, height));
            assert!(picture.pixels().iter().all(|&pixel| Pixel::unpack(pixel).alpha == u8::MAX));
        }
    }
}
