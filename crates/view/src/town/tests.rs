use skiffwick_assets::art;
use skiffwick_core::district::Ward;
use skiffwick_core::geometry::CELL;
use skiffwick_core::maze::{Cell, Extent, Maze, Tile};
use skiffwick_core::rng::Rng;
use skiffwick_render::{Frame, ImageId, Images, Size, draw_to_image};

use super::chunk::{Chunk, Lighting};
use super::light::FULL;
use super::plots::BuildingPlot;
use super::style::WardStyle;
use super::terrain::GridPos;
use super::*;

const WINDOW: Size = Size::new(320, 180);
const BLOCK: GridPos = GridPos::new(2, 2);

fn images() -> Images {
    Images::new(&art::SPRITES, art::FONT)
}

fn random_district(rng: &mut Rng, width: usize, height: usize) -> District {
    let mut maze = Maze::filled(width, height, Tile::Quay).unwrap();
    for cell in maze.extent().cells() {
        if rng.chance(50) {
            maze.set_tile(cell, *rng.pick(&Tile::ALL).unwrap());
        }
        if rng.chance(15) {
            maze.set_wall(cell, *rng.pick(&Direction::ALL).unwrap(), true);
        }
    }
    maze.set_tile(Cell::new(0, 0), Tile::Start);
    District { ward: *rng.pick(&Ward::ALL).unwrap(), ..District::bare(maze) }
}

/// A ring of lanterns round one block.
fn ring(ward: Ward) -> Arc<Chart> {
    let rows = ["#######", "#S....#", "#.###.#", "#.....#", "#######"];
    let district = District { ward, ..District::bare(Maze::from_rows(&rows).unwrap()) };
    Arc::new(Chart::new(district).unwrap())
}

fn every_lantern(chart: &Chart) -> CellSet {
    let mut spent = CellSet::empty(chart.extent());
    for lantern in chart.district().maze.find(Tile::Lantern) {
        spent.insert(lantern);
    }
    spent
}

fn draw(town: &mut Town, canvas: &mut Canvas, focus: &[Point], accessibility: Accessibility) {
    for camera in town.cameras(canvas.area(), focus) {
        town.draw(canvas, &camera, accessibility);
    }
}

fn images_drawn(images: &mut Images, draw: impl FnOnce(&mut Canvas)) -> Vec<ImageId> {
    let mut frame = Frame::default();
    draw(&mut Canvas::new(&mut frame, images, Size::new(720, 540)));
    frame.commands().iter().filter_map(|command| command.paint.image()).collect()
}

#[test]
fn any_maze_covers_any_window() {
    let (mut rng, mut images) = (Rng::new(1), images());
    let windows = [(1, 1), (3, 200), (479, 131), (160, 240), (320, 180)];
    for (width, height) in windows.into_iter().cycle().take(20) {
        let [columns, rows] = [(); 2].map(|()| *rng.pick(&[1, 2, 7, 12, 60]).unwrap());
        let district = random_district(&mut rng, columns, rows);
        let thumbnail = Thumbnail::new(&district);
        let chart = Arc::new(Chart::new(district).unwrap());
        let mut town = Town::new(chart.clone(), 0);
        town.jump(&every_lantern(&chart), false);
        let accessibility =
            Accessibility { high_contrast: rng.chance(25), ..Accessibility::default() };
        let focus = [Point::ZERO, chart.extent().in_units()];
        let picture = draw_to_image(&mut images, Size::new(width, height), |canvas| {
            let filled = thumbnail.draw(canvas, canvas.area());
            assert!(filled.width <= width && filled.height <= height);
            canvas.fill(canvas.area(), skiffwick_render::Colour::hex(0xff00ff));
            draw(&mut town, canvas, &focus, accessibility);
        });
        assert!(!picture.pixels().contains(&0xffff00ff), "{columns}x{rows} in {width}x{height}");
    }
}

#[test]
fn chunks_meet_without_seams() {
    let mut images = images();
    let district = random_district(&mut Rng::new(2), 9, 7);
    let (terrain, style) = (Terrain::new(district.maze), WardStyle::of(district.ward, false));
    for (cell_size, lighting) in [(17, Lighting::Dark), (24, Lighting::Lit)] {
        let mut in_chunks_of = |side: i32| {
            draw_to_image(&mut images, WINDOW, |canvas| {
                for index in
                    GridPos::new(0, 0).block(WINDOW.width / side + 1, WINDOW.height / side + 1)
                {
                    let rect = Rect::new(index.x * side, index.y * side, side, side);
                    let chunk = Chunk::plan(&terrain, &style, rect.shifted(-40, -25), cell_size);
                    let baked = chunk.bake(canvas, lighting);
                    canvas.baked(baked, rect.x, rect.y);
                }
            })
        };
        assert!(in_chunks_of(37) == in_chunks_of(400));
    }
}

#[test]
fn every_plot_is_whole_and_overlaps_no_other() {
    let terrain = Terrain::new(random_district(&mut Rng::new(3), 30, 30).maze);
    for pos in GridPos::new(-4, -4).block(38, 38) {
        let plot = BuildingPlot::at(&terrain, pos);
        assert_eq!(plot.is_some(), terrain.is_buildable(pos));
        assert!(plot.is_none() || terrain.tile(pos) == Tile::Quay);
        assert!(
            plot.into_iter()
                .flat_map(BuildingPlot::positions)
                .all(|other| BuildingPlot::at(&terrain, other) == plot)
        );
    }
}

#[test]
fn a_centrepiece_stands_in_a_square_with_no_houses() {
    let mut maze = Maze::filled(9, 9, Tile::Quay).unwrap();
    maze.set_tile(Cell::new(4, 4), Tile::Hearth);
    let terrain = Terrain::new(maze);
    let is_bare = |&pos: &GridPos| BuildingPlot::at(&terrain, pos).is_none();
    assert!(GridPos::new(0, 0).block(9, 9).filter(is_bare).eq(GridPos::new(3, 3).block(3, 3)));
}

#[test]
fn every_building_of_every_ward_has_its_art() {
    let terrain = Terrain::new(Maze::filled(40, 40, Tile::Quay).unwrap());
    for ward in Ward::ALL {
        for sprite in
            plan::sprites(&terrain, &WardStyle::of(ward, false), GridPos::new(0, 0).block(40, 40))
        {
            assert!(art::SPRITES.iter().any(|&(name, _)| name == sprite.name), "{}", sprite.name);
        }
    }
}

#[test]
fn an_edit_repaints_only_the_chunks_near_it() {
    let mut images = images();
    let mut district = District::bare(Maze::filled(40, 30, Tile::Quay).unwrap());
    let mut chunks_of = |district: &District| {
        images_drawn(&mut images, |canvas| {
            let camera = Camera::whole(district.maze.extent(), canvas.area());
            Town::preview(district).draw(canvas, &camera, Accessibility::default());
        })
    };
    let before = chunks_of(&district);
    district.maze.set_tile(Cell::new(20, 15), Tile::Water);
    let repainted = chunks_of(&district).iter().filter(|id| !before.contains(id)).count();
    assert!(before.len() >= 16 && (1..=4).contains(&repainted), "{repainted} of {}", before.len());
}

#[test]
fn a_huge_maze_seen_whole_is_one_picture() {
    let district = random_district(&mut Rng::new(6), 300, 200);
    let mut frame = Frame::default();
    let camera = Camera::whole(district.maze.extent(), WINDOW.into());
    let mut town = Town::preview(&district);
    town.draw(
        &mut Canvas::new(&mut frame, &mut images(), WINDOW),
        &camera,
        Accessibility::default(),
    );
    assert_eq!(frame.commands().len(), 1);
}

#[test]
fn a_still_town_paints_nothing_after_its_first_frame() {
    let (chart, mut images) = (ring(Ward::Mills), images());
    let mut town = Town::new(chart.clone(), 0);
    images_drawn(&mut images, |canvas| draw(&mut town, canvas, &[], Accessibility::default()));
    let painted = images.bytes();
    town.jump(&every_lantern(&chart), true);
    images_drawn(&mut images, |canvas| draw(&mut town, canvas, &[], Accessibility::default()));
    assert_eq!(images.bytes(), painted);
}

#[test]
fn after_a_camera_jump_the_town_fills_in_a_little_in_each_frame_even_on_a_split_screen() {
    let district = random_district(&mut Rng::new(4), 200, 200);
    let chart = Arc::new(Chart::new(district).unwrap());
    for players in 1..=4 {
        let (mut town, mut images) = (Town::new(chart.clone(), 0), images());
        let mut frame_at = |y: u16| {
            let focus = [20, 70, 120, 170].map(|x| Cell::new(x, y).centre());
            let shown = images_drawn(&mut images, |canvas| {
                draw(&mut town, canvas, &focus[..players], Accessibility::default())
            });
            (shown.len(), images.work())
        };
        frame_at(30);
        let frames = [150; 30].map(frame_at);
        let ((first, _), (last, _)) = (frames[0], frames[29]);
        assert!(first < last / 2 && frames[29].1 == 0, "{frames:?}");
        assert!(frames.iter().all(|&(_, work)| work < players * 130_000), "{frames:?}");
    }
}

#[test]
fn a_block_wakes_with_its_last_lantern_and_sleeps_again_on_a_rewind() {
    let chart = ring(Ward::Chandlers);
    let (mut light, mut spent) = (LightMap::new(chart.clone(), 0), every_lantern(&chart));
    let last = Cell::new(5, 3);
    spent.remove(last);
    light.jump(&spent, false);
    assert_eq!(light.window_glow(BLOCK), 0);

    spent.insert(last);
    (0..2).for_each(|_| light.observe(&spent, false));
    assert!((1..FULL).contains(&light.window_glow(BLOCK)), "it fades in");
    (0..60).for_each(|_| light.observe(&spent, false));
    assert_eq!(light.window_glow(BLOCK), FULL);

    light.jump(&CellSet::empty(chart.extent()), false);
    assert!(chart.extent().cells().all(|cell| light.water_light(cell.into()) == 0));
}

#[test]
fn a_maze_scrolls_only_when_it_is_too_large_to_read() {
    let scrolls = |width, height| {
        let town =
            Town::preview(&District::bare(Maze::filled(width, height, Tile::Water).unwrap()));
        town.cameras(Rect::new(0, 48, 1280, 672), &[]).any(|camera| camera.scrolls())
    };
    assert!(!scrolls(33, 19));
    assert!(scrolls(45, 19) && scrolls(9, 30));
}

#[test]
fn two_to_four_skiffs_are_always_in_view() {
    let (mut rng, area) = (Rng::new(5), Rect::new(0, 48, 1280, 672));
    let rim = Point::new(terrain::RIM, 0);
    let mut splits = [0; 3];
    for count in (2..=4).cycle().take(3000) {
        let extent = Extent::new(rng.between(1, 90) as u16, rng.between(1, 60) as u16);
        let skiffs = [(); 4].map(|()| extent.cell_at(rng.below(extent.area() as u32) as usize));
        let cameras = Camera::following(extent, rim, area, &skiffs.map(Cell::centre)[..count]);
        splits[count - 2] += usize::from(cameras[1].is_some());
        let covered = cameras.iter().flatten().map(|camera| camera.area().size().pixel_count());
        assert_eq!(covered.sum::<usize>(), area.size().pixel_count());
        for &skiff in &skiffs[..count] {
            let shows_it = |camera: &Camera| {
                let (x, y) = camera.to_pixels(skiff.centre());
                assert!((camera.point_at(x, y) - skiff.centre()).is_shorter_than(CELL / 10));
                camera.cell_at(x, y) == Some(skiff)
            };
            assert!(cameras.iter().flatten().any(shows_it), "{skiffs:?} in {extent:?}");
        }
    }
    assert!(splits.iter().all(|splits| (1..1000).contains(splits)));
}
