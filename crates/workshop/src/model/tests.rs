use skiffwick_core::check::Cause;
use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::maze::{Cell, Direction, Maze, Tile};
use skiffwick_core::rng::Rng;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};

use super::save_state::SaveState;
use super::*;

const LANTERN: Brush = Brush::Tile(Tile::Lantern);
const WALL: Brush = Brush::Wall { is_present: true };
const PLAIN: Symmetry = Symmetry { left_right: false, top_bottom: false };
const FOURFOLD: Symmetry = Symmetry { left_right: true, top_bottom: true };

fn district(rows: &[&str]) -> District {
    District { name: "Wick Lane".into(), ..District::bare(Maze::from_rows(rows).unwrap()) }
}

fn solid() -> Document {
    Document::new(district(&["#####"; 4]))
}

fn drag(document: &mut Document, brush: Brush, tool: Tool, symmetry: Symmetry, spots: &[[u16; 2]]) {
    let mut spots = spots.iter().map(|&[x, y]| Spot::new(x, y));
    let cell = spots.next().unwrap();
    let nearest_wall = Wall::between(cell, cell, document.district().maze.extent());
    document.begin_stroke(Stroke::new(brush, tool, symmetry, cell, nearest_wall));
    spots.for_each(|spot| document.drag_to(spot));
    document.end_stroke();
}

fn rows(document: &Document) -> Vec<String> {
    document.district().maze.rows()
}

#[test]
fn each_tool_leaves_its_shape() {
    for (tool, expected) in [
        (Tool::Draw, [".####", ".####", "...##", "##..#"]),
        (Tool::Line, [".####", "..###", "#..##", "##..#"]),
        (Tool::Box, ["....#", ".##.#", ".##.#", "....#"]),
        (Tool::Fill, ["....."; 4]),
    ] {
        let mut document = solid();
        drag(&mut document, LANTERN, tool, PLAIN, &[[0, 0], [0, 2], [2, 2], [3, 3]]);
        assert_eq!(rows(&document), expected, "{tool:?}");
    }
}

#[test]
fn a_current_follows_the_drag_and_its_mirror_images_turn_round() {
    let mut document = solid();
    let current = Brush::Tile(Tile::Current(Direction::Left));
    drag(&mut document, current, Tool::Draw, FOURFOLD, &[[0, 0], [1, 0], [1, 1]]);
    assert_eq!(rows(&document), [">v#v<", "#v#v#", "#^#^#", ">^#^<"]);
}

#[test]
fn the_start_moves_unless_a_second_is_asked_for() {
    let mut document = Document::new(district(&["S..."]));
    drag(&mut document, Brush::OnlyStart, Tool::Draw, FOURFOLD, &[[1, 0], [2, 0]]);
    drag(&mut document, Brush::Tile(Tile::Start), Tool::Draw, FOURFOLD, &[[3, 0]]);
    assert_eq!(rows(&document), ["..SS"]);
}

#[test]
fn what_is_unique_moves_and_is_neither_dragged_out_nor_mirrored() {
    for (before, tile, after) in [
        ("W~~~~", Tile::Barge, ".~~W~"),
        ("Q~~~~", Tile::WatchClock, "#~~Q~"),
        ("4~~~~", Tile::Hearth, "#~~9~"),
        ("D~~~~", Tile::Duckling, "DDDD~"),
    ] {
        let mut document = Document::new(district(&[before]));
        drag(&mut document, Brush::Tile(tile), Tool::Draw, FOURFOLD, &[[2, 0], [3, 0]]);
        assert_eq!(rows(&document), [after]);
    }
}

#[test]
fn no_thin_wall_stands_against_anything_solid() {
    for tile in [Tile::Lighthouse, Tile::WatchClock] {
        let mut document = Document::new(district(&["S..", "...", "..."]));
        let fence = |it: &mut Document| drag(it, WALL, Tool::Box, PLAIN, &[[1, 1], [2, 2]]);
        fence(&mut document);
        drag(&mut document, Brush::Tile(tile), Tool::Draw, PLAIN, &[[1, 1]]);
        assert!(!document.district().maze.has_thin_walls());
        fence(&mut document);
        assert!(!document.district().maze.has_thin_walls());
    }
}

#[test]
fn walls_are_checked_as_they_are_drawn_and_hold_back_a_fill() {
    let mut document = Document::new(district(&["S...", "....", "...."]));
    drag(&mut document, WALL, Tool::Box, PLAIN, &[[2, 1], [4, 3]]);
    assert_eq!(document.problems()[0].cause, Cause::LanternsOutOfReach);
    drag(&mut document, Brush::Tile(Tile::Reeds), Tool::Fill, PLAIN, &[[3, 2]]);
    assert_eq!(rows(&document), ["S...", "..%%", "..%%"]);
    assert_eq!(document.problems(), []);
    drag(&mut document, WALL.eraser(), Tool::Fill, PLAIN, &[[3, 2]]);
    assert!(!document.district().maze.has_thin_walls());
}

#[test]
fn narrowing_and_widening_again_loses_nothing_and_is_one_edit() {
    let mut document = Document::new(district(&["S...G"; 3]));
    document.adjust(Setting::Width, -10);
    assert_eq!(rows(&document)[0], "S..");
    document.adjust(Setting::Width, 3);
    assert_eq!(rows(&document)[0], "S...G#");
    document.undo();
    assert!(!document.can_undo());
}

#[test]
fn random_edits_undo_to_the_first_district_and_redo_to_the_last() {
    let mut rng = Rng::new(3);
    let mut document = solid();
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
        let extent = brush.spots(document.district().maze.extent());
        let spots = [(); 3]
            .map(|()| [extent.width, extent.height].map(|side| rng.below(side.into()) as u16));
        symmetry = symmetry.next();
        drag(&mut document, brush, tool, symmetry, &spots);
        document.adjust(*rng.pick(&settings).unwrap(), rng.between(-2, 2));
    }
    let last = document.district().clone();
    while document.can_undo() {
        document.undo();
    }
    assert_eq!(document.district(), solid().district());
    while document.can_redo() {
        document.redo();
    }
    assert_eq!(*document.district(), last);
}

#[test]
fn an_unfinished_draft_comes_back_as_it_was() {
    let (storage, mut unfinished) = (MemoryStorage::default(), district(&["#~.", "C*7"]));
    let save_state = SaveState::new(&unfinished, None);
    unfinished.maze.set_wall(Cell::new(1, 0), Direction::Right, true);
    DraftFile::default().write(&save_state, &unfinished, &storage).unwrap();
    let stored = storage.read(Folder::Saves, "workshop-draft-2.json", 9999).unwrap().unwrap();
    assert!(stored.starts_with(br#"{"version":2,"filing":{"#));
    let mut notices = Vec::new();
    let restored = DraftFile::default().read(&storage, &mut notices).unwrap();
    assert_eq!((restored, notices), (Some((save_state, unfinished)), Vec::new()));
}

#[test]
fn a_draft_that_cannot_be_read_is_kept_and_the_player_is_told() {
    let (storage, mut notices) = (MemoryStorage::default(), Vec::new());
    storage.write(Folder::Saves, "workshop-draft-2.json", b"{\"vers").unwrap();
    assert_eq!(DraftFile::default().read(&storage, &mut notices).unwrap(), None);
    assert!(notices[0].to_string().ends_with("kept as workshop-draft-2.json.damaged-1."));
    let kept = storage.read(Folder::Saves, "workshop-draft-2.json.damaged-1", 99).unwrap();
    assert_eq!(kept.unwrap(), b"{\"vers");
}

const OLD_DRAFT: &[u8] =
    include_bytes!("../../../formats/tests/version-1/home/saves/workshop-draft-1.json");

#[test]
fn a_draft_of_version_1_opens_until_it_is_superseded_and_is_left_as_it_was() {
    let (storage, mut notices) = (MemoryStorage::default(), Vec::new());
    storage.write(Folder::Saves, "workshop-draft-1.json", OLD_DRAFT).unwrap();
    let (mut keeper, old) = WorkKeeper::open(&storage, &mut notices);
    assert_eq!(old.name, "My canal");
    let newer = district(&["S.C."]);
    keeper.keep(&newer, &storage, &mut notices).unwrap();
    assert_eq!(restore_draft(OLD_DRAFT, &storage).unwrap(), None);
    assert_eq!((WorkKeeper::open(&storage, &mut notices).1, &notices), (newer, &Vec::new()));
    let held = storage.read(Folder::Saves, "workshop-draft-1.json", 9999).unwrap();
    assert_eq!(held.unwrap(), OLD_DRAFT);

    storage.write(Folder::Saves, "workshop-draft-2.json", b"{\"vers").unwrap();
    assert_eq!(DraftFile::default().read(&storage, &mut notices).unwrap(), None);
}

#[test]
fn a_newer_mark_in_a_draft_of_version_1_is_damage() {
    let (storage, mut notices) = (MemoryStorage::default(), Vec::new());
    let draft = br#"{"version":1,"district":{"rows":["S..",".C."]}}"#;
    storage.write(Folder::Saves, "workshop-draft-1.json", draft).unwrap();
    assert_eq!(WorkKeeper::open(&storage, &mut notices).1.maze.rows(), ["S..", "###"]);
    assert!(notices[0].to_string().contains("workshop-draft-1.json.damaged-1"));
}

#[test]
fn saving_replaces_only_its_own_file_without_asking() {
    let (storage, district) = (MemoryStorage::default(), district(&["S.."]));
    let save = |save_state: &mut SaveState, on_conflict| {
        save_state.save(&district, on_conflict, &storage).unwrap()
    };
    let (own, taken) =
        (SaveOutcome::As("wick-lane.json".into()), SaveOutcome::NameTaken("wick-lane.json".into()));
    let mut save_state = SaveState::new(&district, None);
    assert_eq!(save(&mut save_state, OnConflict::Ask), own);
    assert_eq!(save(&mut save_state, OnConflict::Ask), own);
    assert_eq!(save(&mut SaveState::new(&district, None), OnConflict::Ask), taken);

    storage.write(Folder::Districts, "wick-lane.json", b"edited elsewhere").unwrap();
    assert_eq!(save(&mut save_state, OnConflict::Ask), taken);
    assert_eq!(
        save(&mut save_state.clone(), OnConflict::KeepBoth),
        SaveOutcome::As("wick-lane-2.json".into())
    );
    let held = || storage.read(Folder::Districts, "wick-lane.json", 999).unwrap().unwrap();
    assert_eq!(held(), b"edited elsewhere");
    assert_eq!(save(&mut save_state, OnConflict::Replace), own);
    assert!(held().starts_with(b"{"));
}

#[test]
fn no_name_escapes_the_folder() {
    let district = District { name: "../../C:\\x".into(), ..district(&["S."]) };
    let saved =
        SaveState::new(&district, None).save(&district, OnConflict::Ask, &MemoryStorage::default());
    assert_eq!(saved.unwrap(), SaveOutcome::As("c-x.json".into()));
}

#[test]
fn the_bot_rates_in_slices_and_marks_where_it_capsized() {
    let rate = |hunters: &[HunterKind]| {
        let hunters = hunters.iter().map(|&kind| kind.into()).collect();
        let mut rating = Rating::of(&District { hunters, ..skiffwick_assets::mazes::starter() });
        rating.run_slice();
        assert!(rating.is_running());
        while rating.is_running() {
            rating.run_slice();
        }
        (rating.result().unwrap(), rating.capsizes().len())
    };
    let (empty, capsizes) = rate(&[]);
    assert_eq!((&*empty.difficulty().to_string(), empty.cleared, capsizes), ("Calm", 12, 0));
    let (crowded, capsizes) = rate(&[HunterKind::Otter; 6]);
    assert!(crowded.cleared < 12 && capsizes >= 3, "{crowded:?}");
}
