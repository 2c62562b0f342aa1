//! A scripted player that uses only input events and elapsed time.

use std::collections::VecDeque;
use std::time::Duration;

use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::bots::{Bot, BotKind};
use skiffwick_core::district::District;
use skiffwick_core::maze::{Direction, Maze};
use skiffwick_core::snapshot::Snapshot;
use skiffwick_core::stage::Stage;
use skiffwick_formats::replay::Replay;
use skiffwick_formats::storage::MemoryStorage;
use skiffwick_render::{Frame, Images, Renderer, Size};
use skiffwick_ui::Widget;
use skiffwick_ui::input::{InputEvent, Key, PointerButton};

use crate::import::ImportedFile;
use crate::saves::{Edition, Progress, Records, ReplayKind, Saves};
use crate::{App, AppConfig, Effect, Opening};

pub const SHADE: Key = Key::Character('X');
pub const CANDLE: Key = Key::Character('C');
pub const TICK: Duration = Duration::from_nanos(16_666_667);
/// Longer than any card or scene ignores keys.
const READING_TICKS: u32 = 150;

pub fn numbered(number: u8) -> DistrictId {
    DistrictId::numbered(number).unwrap()
}

/// Screens are drawn, but no test looks at the pixels.
struct NullRenderer;

impl Renderer for NullRenderer {
    fn present(&mut self, _: &Frame, _: &Images) {}
}

/// Drives an `App` with scripted events.
pub struct Driver {
    pub app: App,
    pub storage: MemoryStorage,
    pub size: Size,
}

impl Driver {
    pub fn launch(config: AppConfig, storage: &MemoryStorage) -> Self {
        let app = App::new(config, Box::new(storage.clone()));
        Self { app, storage: storage.clone(), size: Size::new(320, 180) }
    }

    pub fn open(opening: Opening) -> Self {
        Self::launch(AppConfig::new(opening, 1, 0), &MemoryStorage::default())
    }

    pub fn at_title(storage: &MemoryStorage) -> Self {
        Self::launch(AppConfig::new(Opening::Title, 1, 0), storage)
    }

    /// Opens one of the title's further modes, and expects the named screen.
    #[track_caller]
    pub fn in_mode(label: &str, screen: &str, storage: &MemoryStorage) -> Self {
        let mut player = Self::at_title(storage);
        player.choose("More ways to play", "modes");
        player.choose(label, screen);
        player
    }

    /// From the title of a new player, past the opening.
    #[track_caller]
    pub fn begin_voyage(&mut self) {
        self.choose("Voyage", "opening");
        self.confirm("play");
    }

    /// From the title, with as many boats as it takes.
    #[track_caller]
    pub fn begin_long_night(&mut self) {
        self.app.context().change_settings(|it| it.unlimited_boats = true);
        self.choose("The long night", "long-night");
        self.confirm("play");
    }

    /// Wins the night in play, and goes on to the charms.
    #[track_caller]
    pub fn win_night(&mut self) {
        self.play_like(BotKind::Sly);
        self.read_and_confirm();
        assert_eq!(self.app.screen_name(), "choosing-charm");
    }

    /// Wins so many nights, and takes whatever has the focus after each.
    #[track_caller]
    pub fn win_nights(&mut self, count: u32) {
        for _ in 0..count {
            self.win_night();
            while self.app.screen_name() != "play" {
                self.press(&[Key::Enter]);
            }
        }
    }

    /// The latest run, as the list of replays has it.
    pub fn latest_replay(&self) -> Replay {
        let saves = Saves::open(Box::new(self.storage.clone()));
        let names = saves.replays().names().unwrap();
        let latest = names.iter().rfind(|name| name.0 == ReplayKind::Recent).unwrap();
        saves.replays().read(&latest.1).unwrap()
    }

    /// Playing a maze with no hunters.
    pub fn in_maze(rows: &[&str]) -> Self {
        Self::open(Opening::Maze(District::bare(Maze::from_rows(rows).unwrap())))
    }

    /// One frame, which is drawn.
    pub fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) {
        self.update(events, TICK);
        self.app.present(self.size, &mut NullRenderer);
    }

    pub fn update(&mut self, events: impl IntoIterator<Item = InputEvent>, elapsed: Duration) {
        self.app.update(&mut VecDeque::from_iter(events), elapsed);
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.update([], TICK));
    }

    pub fn press(&mut self, keys: &[Key]) {
        self.send(keys.iter().flat_map(|&key| [InputEvent::KeyDown(key), InputEvent::KeyUp(key)]));
    }

    pub fn write(&mut self, text: &str) {
        self.send(text.chars().flat_map(|typed| {
            let key =
                if typed == ' ' { Key::Space } else { Key::Character(typed.to_ascii_uppercase()) };
            [InputEvent::KeyDown(key), InputEvent::Text(typed), InputEvent::KeyUp(key)]
        }));
    }

    /// The first widget with this label, and its index.
    #[track_caller]
    pub fn find(&mut self, label: &str) -> (usize, Widget) {
        self.app.present(self.size, &mut NullRenderer);
        let widgets = self.app.widgets();
        let is_it = |it: &Widget| it.role.is_interactive() && it.label == label;
        let index = widgets.iter().position(is_it).unwrap_or_else(|| {
            panic!("no {label:?} in {:?}", Vec::from_iter(widgets.iter().map(|it| &it.label)))
        });
        (index, widgets[index].clone())
    }

    /// All that the screen says.
    pub fn words(&mut self) -> String {
        self.app.present(self.size, &mut NullRenderer);
        let lines = self.app.widgets().into_iter().map(|it| format!("{} {}\n", it.label, it.value));
        lines.collect::<String>().replace('\u{a0}', " ")
    }

    #[track_caller]
    pub fn go_to(&mut self, label: &str) {
        let (index, _) = self.find(label);
        self.update([InputEvent::FocusWidget(index)], Duration::ZERO);
        assert!(self.find(label).1.is_focused, "{label:?} takes no focus");
    }

    /// Presses Enter on the widget, and expects to arrive at the named screen.
    #[track_caller]
    pub fn choose(&mut self, label: &str, screen: &str) {
        self.go_to(label);
        self.confirm(screen);
    }

    #[track_caller]
    pub fn confirm(&mut self, screen: &str) {
        self.press(&[Key::Enter]);
        assert_eq!(self.app.screen_name(), screen);
    }

    /// Presses the widget as a screen reader would, which works also where Tab does not go.
    #[track_caller]
    pub fn activate(&mut self, label: &str) {
        let (index, _) = self.find(label);
        self.send([InputEvent::PressWidget(index)]);
    }

    /// The middle of the widget.
    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> (i32, i32) {
        let area = self.find(label).1.area;
        assert!(!area.is_empty(), "{label:?} is out of view");
        (area.centre_x(), area.centre_y())
    }

    pub fn click(&mut self, (x, y): (i32, i32)) {
        let button = PointerButton::Primary;
        self.send([
            InputEvent::PointerMoved { x, y },
            InputEvent::PointerDown(button),
            InputEvent::PointerUp(button),
        ]);
    }

    /// Confirms a card, once it listens.
    pub fn read_and_confirm(&mut self) {
        self.wait(READING_TICKS);
        self.press(&[Key::Enter]);
    }

    /// Ends the run from the pause menu, and signs the table if asked to.
    pub fn give_up(&mut self) {
        self.press(&[Key::Escape]);
        self.go_to("End the run");
        self.press(&[Key::Enter]);
        self.wait(READING_TICKS);
        if self.app.screen_name() == "signing" {
            self.press(&[Key::Enter]);
        }
        assert_eq!(self.app.screen_name(), "ending");
    }

    /// Plays the stage to its end, by pressing the keys that a bot would like held.
    pub fn play_like(&mut self, kind: BotKind) {
        let (mut bot, mut down) = (Bot::new(kind, 1), Vec::new());
        while self.app.screen_name() == "play" {
            assert!(self.stage().now() < 100_000, "the stage never ends");
            let command = bot.command(self.stage());
            let steering = command.fallback.into_iter().chain(command.held).map(arrow);
            let buttons =
                [(command.action, Key::Space), (command.shade, SHADE), (command.candle, CANDLE)];
            let buttons = buttons.into_iter().filter_map(|(is_down, key)| is_down.then_some(key));
            let wanted: Vec<Key> = steering.chain(buttons).collect();
            let ups =
                down.iter().filter(|key| !wanted.contains(key)).map(|&it| InputEvent::KeyUp(it));
            self.update(ups.chain(wanted.iter().map(|&key| InputEvent::KeyDown(key))), TICK);
            down = wanted;
        }
        self.send(down.into_iter().map(InputEvent::KeyUp));
    }

    pub fn stage(&self) -> &Stage {
        self.app.stage().expect("a stage is in play")
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        self.stage().show(&mut snapshot);
        snapshot
    }

    pub fn district(&self) -> &District {
        let Stage::District(game) = self.stage() else { panic!("this is a crossing") };
        game.chart().district()
    }

    pub fn skiff_cell(&self, player: u8) -> (u16, u16) {
        let Stage::District(game) = self.stage() else { panic!("this is a crossing") };
        (game.skiff_cell(player).x, game.skiff_cell(player).y)
    }

    /// At the usual difficulty.
    pub fn saved_records(&self) -> Records {
        self.saved_progress().records(Edition::Usual).clone()
    }

    /// Every notice from now until there are no more.
    pub fn notices(&mut self) -> String {
        let mut all = Vec::<String>::new();
        self.update([], Duration::ZERO);
        while let Some(notice) = self.app.notice() {
            all.push(notice);
            self.update([], Duration::from_millis(900));
        }
        all.dedup();
        all.join("\n")
    }

    pub fn effects(&mut self) -> Vec<Effect> {
        std::iter::from_fn(|| self.app.next_effect()).collect()
    }

    /// Takes in these files, as if they were dropped on the window.
    pub fn import(&mut self, files: &[(&str, &[u8])]) {
        let file = |&(name, bytes): &(&str, &[u8])| ImportedFile {
            name: name.into(),
            bytes: bytes.into(),
        };
        self.app.import(&files.iter().map(file).collect::<Vec<_>>());
    }

    /// As the next start would find it.
    pub fn saved_progress(&self) -> Progress {
        Saves::open(Box::new(self.storage.clone())).progress().clone()
    }
}

fn arrow(direction: Direction) -> Key {
    match direction {
        Direction::Up => Key::Up,
        Direction::Down => Key::Down,
        Direction::Left => Key::Left,
        Direction::Right => Key::Right,
    }
}
