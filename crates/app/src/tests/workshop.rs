//! The workshop and the list of districts, among the real screens.

use skiffwick_assets::mazes;
use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::maze::{Cell, Direction, Tile};
use skiffwick_core::rng::Rng;
use skiffwick_formats::storage::{Folder, MemoryStorage, Storage};
use skiffwick_render::Size;
use skiffwick_ui::input::{InputEvent, Key, PadButton, PadId, PointerButton, TouchPhase};
use skiffwick_workshop::DraftFile;

use super::driver::Driver;

impl Driver {
    pub fn in_workshop(storage: &MemoryStorage) -> Self {
        let mut maker = Self::at_title(storage);
        maker.choose("Workshop", "workshop");
        maker
    }

    fn in_list(storage: &MemoryStorage) -> Self {
        Self::in_mode("Your districts", "districts", storage)
    }

    fn hold_space_and_press(&mut self, keys: &[Key]) {
        self.send([InputEvent::KeyDown(Key::Space)]);
        self.press(keys);
        self.send([InputEvent::KeyUp(Key::Space)]);
    }

    /// What a crash would leave, half a second on.
    pub fn draft(&mut self) -> District {
        self.wait(32);
        DraftFile::default().read(&self.storage, &mut Vec::new()).unwrap().unwrap().1
    }

    pub fn files(&self) -> Vec<String> {
        self.storage.list(Folder::Districts).unwrap()
    }
}

#[test]
fn a_district_is_made_tested_saved_and_played_by_keyboard_alone() {
    let storage = MemoryStorage::default();
    let mut maker = Driver { size: Size::new(1280, 720), ..Driver::in_workshop(&storage) };
    maker.hold_space_and_press(&[Key::Up, Key::Up]);
    maker.write("t");
    assert_eq!(maker.app.screen_name(), "workshop", "three lanterns are out of reach");
    maker.hold_space_and_press(&[Key::Up, Key::Up]);
    maker.write("0");
    maker.press(&[Key::Down, Key::Down, Key::Down, Key::Left, Key::Space]);
    maker.write("z");
    maker.press(&[Key::Tab, Key::Tab]);
    maker.press(&[Key::Down; 4]);
    maker.press(&[Key::Right, Key::Enter]);
    maker.press(&[Key::Down; 3]);
    assert!(maker.find("Pike").1.is_focused);
    maker.press(&[Key::Right]);
    maker.write("t");
    assert!(maker.app.stage().is_some());
    maker.write("t");
    maker.write("sWick Lane");
    maker.press(&[Key::Enter]);
    assert_eq!(maker.files(), ["wick-lane.json"]);

    let saved = maker.draft();
    assert_eq!(saved.name, "Wick Lane");
    assert_eq!(saved.hunters, [HunterKind::Carp.into(), HunterKind::Pike.into()]);
    assert!((2..=6).all(|y| saved.maze.tile(Cell::new(10, y)) == Tile::Lantern));
    let mut maker = Driver::in_list(&storage);
    maker.press(&[Key::Enter, Key::Enter]);
    assert!(maker.app.stage().is_some());
}

/// Where the cursor begins.
const MIDDLE: Cell = Cell::new(10, 6);

fn in_roomy_workshop() -> Driver {
    let mut maker =
        Driver { size: Size::new(1280, 720), ..Driver::in_workshop(&MemoryStorage::default()) };
    maker.send([]);
    maker
}

#[test]
fn the_letters_reach_every_newer_cell_and_the_numbers_keep_their_brushes() {
    let mut maker = Driver::in_workshop(&MemoryStorage::default());
    let mut painted = Vec::new();
    for key in "ccccwwwwwwwiiiiooooppppppppp7".chars() {
        maker.write(&format!("{key} "));
        painted.push(maker.draft().maze.tile(MIDDLE));
    }
    assert_eq!(painted.pop(), Some(Tile::Bell));
    assert!(Tile::ALL.iter().all(|tile| tile.is_plain() != painted.contains(tile)), "{painted:?}");
}

#[test]
fn changing_the_group_by_key_leaves_the_focus_on_the_map() {
    let mut maker = in_roomy_workshop();
    maker.press(&[Key::Up]);
    for key in ["c", "p", "1"] {
        maker.write(key);
        assert!(maker.find("Map").1.is_focused, "{key}");
    }
}

#[test]
fn a_pad_changes_the_brush_without_leaving_the_map() {
    use PadButton::*;
    let mut maker = in_roomy_workshop();
    let mut paint_after = |buttons: &[PadButton]| {
        for &button in buttons.iter().chain(&[South]) {
            maker
                .send([InputEvent::PadDown(PadId(0), button), InputEvent::PadUp(PadId(0), button)]);
        }
        maker.draft().maze.tile(MIDDLE)
    };
    assert_eq!(paint_after(&[RightTrigger, RightShoulder]), Tile::MothRoost);
    assert_eq!(paint_after(&[LeftTrigger, LeftTrigger, LeftShoulder]), Tile::ThirdMark);
}

#[test]
fn the_mouse_chooses_a_group_and_a_brush_and_no_other_button_moves() {
    let mut maker = in_roomy_workshop();
    let tool = maker.place_of("Fill");
    for label in ["Creatures", "Works", "Goals", "Set pieces", "Lights", "String lantern", "Map"] {
        let place = maker.place_of(label);
        maker.click(place);
        assert!(maker.place_of("Fill").1.abs_diff(tool.1) <= 2, "{label}");
    }
    assert_eq!(maker.draft().maze.tile(MIDDLE), Tile::StringLantern);
}

#[test]
fn a_finger_chooses_a_group_and_a_brush_in_the_dialog() {
    let mut maker =
        Driver { size: Size::new(360, 640), ..Driver::in_workshop(&MemoryStorage::default()) };
    let tap = |maker: &mut Driver, (x, y)| {
        for phase in [TouchPhase::Began, TouchPhase::Ended] {
            maker.send([InputEvent::Touch { finger: 0, phase, x, y }]);
        }
    };
    tap(&mut maker, (180, 2));
    for label in ["Paints and tools", "Goals", "Watch clock", "Map"] {
        let place = maker.place_of(label);
        tap(&mut maker, place);
    }
    assert_eq!(maker.draft().maze.tile(MIDDLE), Tile::WatchClock);
}

#[test]
fn string_lanterns_are_counted() {
    let mut maker = in_roomy_workshop();
    let before = mazes::starter().maze.find(Tile::Lantern).count();
    maker.write("iii");
    maker.hold_space_and_press(&[Key::Up; 4]);
    assert!(maker.words().contains(&format!("Lanterns: {}", before + 5)), "{}", maker.words());
}

#[test]
fn a_portrait_is_pressed_once_to_choose_its_kind_and_again_to_add_one() {
    let mut maker = in_roomy_workshop();
    maker.activate("Eel: 0");
    maker.activate("Eel: 0");
    maker.activate("Eel: 1");
    let hunters = [HunterKind::Carp, HunterKind::Eel, HunterKind::Eel];
    assert_eq!(maker.draft().hunters, hunters.map(Into::into));
}

#[test]
fn a_thin_wall_is_raised_along_the_way_that_the_cursor_came() {
    let mut maker = Driver::in_workshop(&MemoryStorage::default());
    maker.hold_space_and_press(&[Key::Right]);
    maker.write("0");
    maker.press(&[Key::Left, Key::Up, Key::Space]);
    assert!(maker.draft().maze.walls(Cell::new(10, 6)).contains(Direction::Right));
}

#[test]
fn work_survives_a_closed_window_even_in_the_middle_of_a_stroke() {
    let storage = MemoryStorage::default();
    let mut maker = Driver::in_workshop(&storage);
    let (x, y) = maker.place_of("Map");
    let at = |right| InputEvent::PointerMoved { x: x + right, y };
    maker.send([
        at(-15),
        InputEvent::PointerDown(PointerButton::Primary),
        at(15),
        InputEvent::Close,
    ]);
    let draft = maker.draft();
    assert!(
        draft.maze.find(Tile::Lantern).count()
            > mazes::starter().maze.find(Tile::Lantern).count() + 2
    );

    let mut maker = Driver::in_workshop(&storage);
    maker.write("n");
    let rescued = storage.read(Folder::Districts, "my-district-unsaved.json", 9999).unwrap();
    assert_eq!(rescued.unwrap(), mazes::to_json(&draft).as_bytes());
}

#[test]
fn generating_keeps_the_size_and_leaves_no_files_behind() {
    let mut maker = Driver::in_workshop(&MemoryStorage::default());
    maker.write("g");
    let first = maker.draft();
    maker.write("g");
    assert_ne!(maker.draft(), first);
    assert_eq!(first.maze.extent(), mazes::starter().maze.extent());
    assert!(maker.files().is_empty());
}

#[test]
fn undoing_a_new_start_brings_back_the_file_and_leaves_no_other() {
    let mut maker = Driver::in_workshop(&MemoryStorage::default());
    maker.write("s");
    maker.press(&[Key::Enter]);
    maker.write("gzs");
    assert_eq!((maker.app.screen_name(), maker.files().len()), ("workshop", 1));

    maker.hold_space_and_press(&[Key::Up]);
    let edited = maker.draft();
    maker.write("g");
    assert_eq!(maker.files(), ["my-district-unsaved.json", "my-district.json"]);
    maker.write("z");
    assert_eq!((maker.draft(), maker.files().len()), (edited, 1));
    maker.write("y");
    assert_eq!(maker.files().len(), 2, "redoing displaces the work again");
}

#[test]
fn two_copies_each_keep_their_work() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [(); 2].map(|()| Driver::in_workshop(&storage));
    for _ in 0..2 {
        one.hold_space_and_press(&[Key::Up]);
        one.wait(32);
        other.hold_space_and_press(&[Key::Left]);
        other.wait(32);
    }
    assert!(other.notices().contains("Another copy"));
    assert_eq!(other.files(), ["my-district-unsaved.json"]);
    let aside = storage.read(Folder::Districts, &other.files()[0], 9999).unwrap().unwrap();
    let aside = mazes::read("aside", &aside, &mazes::no_siblings).unwrap().into_editable();
    let tiles = |it: District| [Cell::new(10, 4), Cell::new(8, 6)].map(|cell| it.maze.tile(cell));
    assert_eq!(
        [tiles(one.draft()), tiles(aside)],
        [[Tile::Lantern, Tile::Quay], [Tile::Quay, Tile::Lantern]]
    );
}

#[test]
fn leaving_with_full_storage_asks_first_and_tries_again() {
    let storage = MemoryStorage::default();
    let mut maker = Driver::in_workshop(&storage);
    storage.set_full(true);
    maker.hold_space_and_press(&[Key::Up]);
    maker.wait(32);
    maker.press(&[Key::Escape]);
    assert_eq!(
        (maker.app.screen_name(), maker.app.unsaved()),
        ("workshop dialog", vec![skiffwick_text::text!("unsaved-draft")])
    );
    storage.set_full(false);
    maker.press(&[Key::Enter, Key::Escape]);
    assert_eq!(maker.app.screen_name(), "title");
    assert_eq!(maker.draft().maze.tile(Cell::new(10, 5)), Tile::Lantern);
}

#[test]
fn the_file_that_is_deleted_is_the_one_that_was_named() {
    let storage = MemoryStorage::default();
    storage.write(Folder::Districts, "pond.txt", b"#S...H").unwrap();
    let mut maker = Driver::in_list(&storage);
    maker.press(&[Key::Enter, Key::Up, Key::Up, Key::Enter]);
    maker.import(&[("a.txt", b"#S....H")]);
    maker.press(&[Key::Escape, Key::Down, Key::Down, Key::Enter]);
    assert_eq!(maker.app.screen_name(), "districts dialog");
    maker.press(&[Key::Down, Key::Enter]);
    assert_eq!(maker.files(), ["a.json"]);
}

#[test]
fn painting_over_the_gate_is_pointed_out() {
    let mut maker = Driver::in_workshop(&MemoryStorage::default());
    maker.hold_space_and_press(&[Key::Up; 5]);
    assert_eq!(maker.app.summary(), None);
    maker.press(&[Key::Up, Key::Space]);
    assert!(maker.app.summary().unwrap().contains("removed the gate"));
}

#[test]
fn saving_asks_before_it_replaces_another_file() {
    let storage = MemoryStorage::default();
    storage.write(Folder::Districts, "my-district.json", b"a friend's").unwrap();
    let mut maker = Driver::in_workshop(&storage);
    maker.write("s");
    maker.press(&[Key::Enter]);
    assert_eq!((maker.app.screen_name(), maker.files().len()), ("workshop dialog", 1));
    maker.press(&[Key::Enter]);
    assert_eq!(maker.files(), ["my-district-2.json", "my-district.json"]);
}

#[test]
fn a_broken_file_stops_nothing_and_an_unplayable_one_can_be_mended() {
    let storage = MemoryStorage::default();
    for (file, text) in
        [("a.txt", "#S.?#"), ("b.txt", "#S.H#.#"), ("c.txt", "#S...H"), ("set.tsx", "")]
    {
        storage.write(Folder::Districts, file, text.as_bytes()).unwrap();
    }
    let mut maker = Driver::in_list(&storage);
    maker.press(&[Key::Enter, Key::Enter, Key::Enter]);
    assert_eq!(maker.files().len(), 4, "Enter alone never deletes");
    maker.press(&[Key::Enter, Key::Enter, Key::Down, Key::Enter]);
    assert_eq!(maker.files(), ["b.txt", "c.txt", "set.tsx"]);
    maker.press(&[Key::Enter, Key::Enter]);
    assert_eq!(maker.draft().maze.rows(), ["#S.H#.#"]);
    maker.press(&[Key::Escape, Key::Right, Key::Right, Key::Enter, Key::Enter]);
    assert!(maker.app.stage().is_some());
}

const FOREIGN: &str = "XXXXXXX\nXA....X\nX.XXX.X\nX....BX\nXXXXXXX";

#[test]
fn a_guessed_legend_is_corrected_into_a_new_file() {
    let storage = MemoryStorage::default();
    storage
        .write(
            Folder::Districts,
            "found.json",
            serde_json::json!(FOREIGN.lines().collect::<Vec<_>>()).to_string().as_bytes(),
        )
        .unwrap();
    let mut maker = Driver::in_list(&storage);
    maker.confirm("districts dialog");
    maker.choose("Check the legend", "legend");
    maker.press(&[Key::Down, Key::Down, Key::Down, Key::Right]);
    maker.confirm("districts");
    assert_eq!(maker.files(), ["found-2.json", "found.json"]);
    maker.press(&[Key::Enter, Key::Enter]);
    assert_eq!(maker.district().maze.tile(Cell::new(5, 3)), Tile::Bell);
}

#[test]
fn the_newer_cells_are_offered_as_meanings_only_when_asked_for() {
    for (is_asked, expected) in [(false, Tile::Gate), (true, Tile::ShutLock)] {
        let mut maker = Driver::at_title(&MemoryStorage::default());
        maker.import(&[("found.lay", FOREIGN.as_bytes())]);
        if is_asked {
            maker.activate("More meanings");
        }
        maker.go_to("B (1 cell)");
        maker.press(&[Key::Right; 12]);
        maker.confirm("districts");
        let saved = maker.storage.read(Folder::Districts, "found.json", 9999).unwrap().unwrap();
        let saved = mazes::read("saved", &saved, &mazes::no_siblings).unwrap().district;
        assert_eq!(saved.maze.tile(Cell::new(5, 3)), expected);
    }
}

#[test]
fn a_dropped_maze_whose_legend_is_guessed_is_kept_and_shown() {
    let mut maker = Driver::at_title(&MemoryStorage::default());
    maker
        .app
        .import(&[crate::import::ImportedFile { name: "found.lay".into(), bytes: FOREIGN.into() }]);
    assert_eq!(maker.app.screen_name(), "legend");
    maker.press(&[Key::Escape]);
    assert_eq!((maker.app.screen_name(), maker.files()), ("districts", vec!["found.lay".into()]));
}

#[test]
fn a_long_list_reads_only_the_files_in_view() {
    let storage = MemoryStorage::default();
    for number in 0..500 {
        storage.write(Folder::Districts, &format!("{number:03}.txt"), b"#S...H").unwrap();
    }
    let mut maker = Driver::in_list(&storage);
    let busy_ticks = (0..500).take_while(|_| {
        maker.send([]);
        !maker.app.is_still()
    });
    assert!(busy_ticks.count() < 20);
}

#[test]
fn random_input_at_any_size_never_panics() {
    use Key::*;
    let keys = [Up, Down, Left, Right, Space, Enter, Tab, Delete, LeftShift];
    let buttons = [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle];
    let mut rng = Rng::new(9);
    for (width, height) in [(1, 1), (40, 300), (320, 180), (480, 130)] {
        let mut maker = Driver::in_workshop(&MemoryStorage::default());
        maker.size = Size::new(width, height);
        for _ in 0..60 {
            if !maker.app.screen_name().starts_with("workshop") {
                maker = Driver { size: maker.size, ..Driver::in_workshop(&maker.storage) };
            }
            maker.send([(); 20].map(|()| match rng.below(7) {
                0 => InputEvent::KeyDown(*rng.pick(&keys).unwrap()),
                1 => InputEvent::KeyUp(*rng.pick(&keys).unwrap()),
                2 if rng.below(6) == 0 => InputEvent::Text(*rng.pick(&['+', '-']).unwrap()),
                2 => {
                    let key =
                        Key::Character((*rng.pick(b"0123456789DLBFEXZYCWIOP").unwrap()).into());
                    *rng.pick(&[InputEvent::KeyDown(key), InputEvent::KeyUp(key)]).unwrap()
                }
                3 => InputEvent::PointerDown(*rng.pick(&buttons).unwrap()),
                4 => InputEvent::PointerUp(PointerButton::Primary),
                5 => InputEvent::Wheel(rng.between(-200, 200)),
                _ => InputEvent::PointerMoved {
                    x: rng.between(-9, width + 9),
                    y: rng.between(-9, height + 9),
                },
            }));
        }
    }
}
