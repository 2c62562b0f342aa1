use skiffwick_core::check::Cause;
use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::maze::{Cell, Direction, Maze, Tile};
use skiffwick_core::rng::Rng;

use super::*;
use crate::storage::{Folder, MemoryStorage, Storage};

const LANTERN: Brush = Brush::Tile(Tile::Lantern);
const WALL: Brush = Brush::Wall { stands: true };
const PLAIN: Symmetry = Symmetry { left_right: false, top_bottom: false };
const FOURFOLD: Symmetry = Symmetry { left_right: true, top_bottom: true };

fn district(rows: &[&str]) -> District {
    District { name: "Wick Lane".into(), ..District::bare(Maze::from_rows(rows).unwrap()) }
}

fn solid() -> Bench {
    Bench::new(district(&["#####"; 4]))
}

fn drag(bench: &mut Bench, brush: Brush, tool: Tool, symmetry: Symmetry, spots: &[[u16; 2]]) {
    let mut spots = spots.iter().map(|&[x, y]| Spot::new(x, y));
    let cell = spots.next().unwrap();
    let nearest_wall = Wall::between(cell, cell, bench.district().maze.extent());
    bench.begin_stroke(Stroke::new(brush, tool, symmetry, cell, nearest_wall));
    spots.for_each(|spot| bench.drag_to(spot));
    bench.end_stroke();
}

fn rows(bench: &Bench) -> Vec<String> {
    bench.district().maze.rows()
}

#[test]
fn each_tool_leaves_its_shape() {
    for (tool, expected) in [
        (Tool::Draw, [".####", ".####", "...##", "##..#"]),
        (Tool::Line, [".####", "..###", "#..##", "##..#"]),
        (Tool::Box, ["....#", ".##.#", ".##.#", "....#"]),
        (Tool::Fill, ["....."; 4]),
    ] {
        let mut bench = solid();
        drag(&mut bench, LANTERN, tool, PLAIN, &[[0, 0], [0, 2], [2, 2], [3, 3]]);
        assert_eq!(rows(&bench), expected, "{tool:?}");
    }
}

#[test]
fn a_current_follows_the_drag_and_its_mirror_images_turn_round() {
    let mut bench = solid();
    let current = Brush::Tile(Tile::Current(Direction::Left));
    drag(&mut bench, current, Tool::Draw, FOURFOLD, &[[0, 0], [1, 0], [1, 1]]);
    assert_eq!(rows(&bench), [">v#v<", "#v#v#", "#^#^#", ">^#^<"]);
}

#[test]
fn the_start_moves_unless_a_second_is_asked_for() {
    let mut bench = Bench::new(district(&["S..."]));
    drag(&mut bench, Brush::OnlyStart, Tool::Draw, FOURFOLD, &[[1, 0], [2, 0]]);
    drag(&mut bench, Brush::Tile(Tile::Start), Tool::Draw, FOURFOLD, &[[3, 0]]);
    assert_eq!(rows(&bench), ["..SS"]);
}

#[test]
fn walls_are_checked_as_they_are_drawn_and_hold_back_a_fill() {
    let mut bench = Bench::new(district(&["S...", "....", "...."]));
    drag(&mut bench, WALL, Tool::Box, PLAIN, &[[2, 1], [4, 3]]);
    assert_eq!(bench.problems()[0].cause, Cause::LanternsOutOfReach);
    drag(&mut bench, Brush::Tile(Tile::Reeds), Tool::Fill, PLAIN, &[[3, 2]]);
    assert_eq!(rows(&bench), ["S...", "..%%", "..%%"]);
    assert_eq!(bench.problems(), []);
    drag(&mut bench, WALL.eraser(), Tool::Fill, PLAIN, &[[3, 2]]);
    assert!(!bench.district().maze.has_thin_walls());
}

#[test]
fn narrowing_and_widening_again_loses_nothing_and_is_one_edit() {
    let mut bench = Bench::new(district(&["S...G"; 3]));
    bench.adjust(Setting::Width, -10);
    assert_eq!(rows(&bench)[0], "S..");
    bench.adjust(Setting::Width, 3);
    assert_eq!(rows(&bench)[0], "S...G#");
    bench.undo();
    assert!(!bench.can_undo());
}

#[test]
fn random_edits_undo_to_the_first_district_and_redo_to_the_last() {
    let mut rng = Rng::new(3);
    let mut bench = solid();
    let settings = [
        Setting::Ward,
        Setting::Width,
        Setting::Height,
        Setting::Par,
        Setting::Hunters(HunterKind::Eel),
    ];
    let mut symmetry = PLAIN;
    for _ in 0..300 {
        let tile = Brush::Tile(*rng.pick(&Tile::ALL).unwrap());
        let brush = *rng.pick(&[tile, tile, WALL, WALL.eraser(), Brush::OnlyStart]).unwrap();
        let tool = *rng.pick(&[Tool::Draw, Tool::Line, Tool::Box, Tool::Fill]).unwrap();
        let extent = brush.spots(bench.district().maze.extent());
        let spots = [(); 3]
            .map(|()| [extent.width, extent.height].map(|side| rng.below(side.into()) as u16));
        symmetry = symmetry.next();
        drag(&mut bench, brush, tool, symmetry, &spots);
        bench.adjust(*rng.pick(&settings).unwrap(), rng.between(-2, 2));
    }
    let last = bench.district().clone();
    while bench.can_undo() {
        bench.undo();
    }
    assert_eq!(bench.district(), solid().district());
    while bench.can_redo() {
        bench.redo();
    }
    assert_eq!(*bench.district(), last);
}

#[test]
fn an_unfinished_draft_comes_back_as_it_was() {
    let (storage, mut unfinished) = (MemoryStorage::default(), district(&["#~.", "###"]));
    let filing = Filing::new(&unfinished, None);
    unfinished.maze.set_wall(Cell::new(1, 0), Direction::Right, true);
    filing.write_draft(&unfinished, &storage).unwrap();
    let (filing, restored) = Filing::read_draft(&storage).unwrap().unwrap();
    assert_eq!(restored, unfinished);
    assert_eq!(filing.rescue(&restored, &storage).unwrap().unwrap(), "wick-lane-unsaved.json");
}

#[test]
fn a_damaged_draft_is_set_aside() {
    let storage = MemoryStorage::default();
    storage.write(Folder::Saves, "workshop-draft-1.json", b"{\"vers").unwrap();
    let error = Filing::read_draft(&storage).unwrap_err();
    assert!(error.to_string().ends_with("workshop-draft-damaged.json"));
    let kept = storage.read(Folder::Saves, "workshop-draft-damaged.json", 99).unwrap();
    assert_eq!(kept.unwrap(), b"{\"vers");
}

#[test]
fn saving_replaces_only_its_own_file_without_asking() {
    let (storage, district) = (MemoryStorage::default(), district(&["S.."]));
    let save =
        |filing: &mut Filing, when_taken| filing.save(&district, when_taken, &storage).unwrap();
    let (own, taken) =
        (Saved::As("wick-lane.json".into()), Saved::NameTaken("wick-lane.json".into()));
    let mut filing = Filing::new(&district, None);
    assert_eq!(save(&mut filing, WhenTaken::Ask), own);
    assert_eq!(save(&mut filing, WhenTaken::Ask), own);
    assert_eq!(save(&mut Filing::new(&district, None), WhenTaken::Ask), taken);

    storage.write(Folder::Districts, "wick-lane.json", b"edited elsewhere").unwrap();
    assert_eq!(save(&mut filing, WhenTaken::Ask), taken);
    assert_eq!(
        save(&mut filing.clone(), WhenTaken::KeepBoth),
        Saved::As("wick-lane-2.json".into())
    );
    let held = || storage.read(Folder::Districts, "wick-lane.json", 999).unwrap().unwrap();
    assert_eq!(held(), b"edited elsewhere");
    assert_eq!(save(&mut filing, WhenTaken::Replace), own);
    assert!(held().starts_with(b"{"));
}

#[test]
fn no_name_leads_off_the_shelf() {
    let district = District { name: "../../C:\\x".into(), ..district(&["S."]) };
    let saved =
        Filing::new(&district, None).save(&district, WhenTaken::Ask, &MemoryStorage::default());
    assert_eq!(saved.unwrap(), Saved::As("c-x.json".into()));
}

#[test]
fn the_bot_rates_in_slices_and_marks_where_it_capsized() {
    let rate = |hunters: &[HunterKind]| {
        let hunters = hunters.iter().map(|&kind| kind.into()).collect();
        let mut rating = Rating::of(&District { hunters, ..skiffwick_assets::mazes::starter() });
        rating.play_a_slice();
        assert!(rating.is_running());
        while rating.is_running() {
            rating.play_a_slice();
        }
        (rating.verdict().unwrap(), rating.capsizes().len())
    };
    let (empty, capsizes) = rate(&[]);
    assert_eq!((empty.word(), empty.cleared, capsizes), ("Gentle", 12, 0));
    let (crowded, capsizes) = rate(&[HunterKind::Otter; 6]);
    assert!(crowded.cleared < 12 && capsizes >= 3, "{crowded:?}");
}
