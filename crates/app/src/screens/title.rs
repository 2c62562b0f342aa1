//! The title: the main menu, beside the hunters introduced one by one.

use skiffwick_core::district::HunterKind;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_render::theme::{GOLD, PARCHMENT};
use skiffwick_render::{Canvas, Rect, TextStyle};
use skiffwick_ui::input::Input;
use skiffwick_ui::widgets::{Choice, Menu};
use skiffwick_view::{cutscene, scene};

use super::attract::AttractScreen;
use super::map::{MapPurpose, TownMap};
use super::modes::ModesScreen;
use super::play::{Mode, play};
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::workshop::open_workshop;
use crate::clock::seconds;
use crate::context::Context;
use crate::progress::furthest_open;
use crate::screen::{Screen, Transition};

const INTRODUCTION_TICKS: u32 = 4 * TICKS_PER_SECOND;
const INTRODUCTION_FADE_TICKS: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Voyage,
    Endless,
    Daily,
    Modes,
    Workshop,
    Scores,
    Settings,
    Quit,
}

/// The main menu.
pub struct TitleScreen {
    menu: Menu<Entry>,
    ticks: u32,
    idle_ticks: u32,
    has_warned_of_loss: bool,
}

impl TitleScreen {
    pub fn new(context: &Context) -> Self {
        let entries = [
            (Entry::Voyage, "Voyage"),
            (Entry::Endless, "Endless"),
            (Entry::Daily, "Daily"),
            (Entry::Modes, "More ways to play"),
            (Entry::Workshop, "Workshop"),
            (Entry::Scores, "Scores"),
            (Entry::Settings, "Settings"),
            (Entry::Quit, "Quit"),
        ];
        let entries = entries
            .into_iter()
            .filter(|&(entry, _)| entry != Entry::Quit || context.abilities.quit);
        Self { menu: Menu::of(entries), ticks: 0, idle_ticks: 0, has_warned_of_loss: false }
    }

    /// Asks once more if something would be lost.
    fn quit(&mut self, context: &mut Context) -> Transition {
        context.sync_saves();
        let unsaved =
            context.saves.unsaved().map(|it| it.to_string()).collect::<Vec<_>>().join(" and ");
        if unsaved.is_empty() || std::mem::replace(&mut self.has_warned_of_loss, true) {
            return Transition::Quit;
        }
        context
            .notify(format!("Still cannot save {unsaved}. Quit again to try once more and leave."));
        Transition::Stay
    }

    fn draw_hunter_introduction(&self, canvas: &mut Canvas, area: Rect) {
        let kind =
            HunterKind::ALL[(self.ticks / INTRODUCTION_TICKS) as usize % HunterKind::ALL.len()];
        let age = self.ticks % INTRODUCTION_TICKS;
        let opacity = (age.min(INTRODUCTION_TICKS - age) as f32 / INTRODUCTION_FADE_TICKS).min(1.0);
        let (info, unit) = (scene::hunter_info(kind), area.height);
        let x = area.x + unit * 3 / 2;
        canvas.faded(opacity, |canvas| {
            scene::hunter_portrait(
                canvas,
                kind,
                Rect::new(area.x + unit / 4, area.y, unit, unit),
                self.ticks,
            );
            canvas.text(
                info.name,
                x,
                area.y + unit * 36 / 100,
                TextStyle::new(unit * 3 / 10, GOLD),
            );
            let style = TextStyle::new(unit * 19 / 100, PARCHMENT).within(area.right() - x);
            canvas.text(info.habit, x, area.y + unit * 68 / 100, style);
        });
    }
}

impl Screen for TitleScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        self.idle_ticks = 0;
        let Some(Choice::Chosen(entry)) = self.menu.input(input, &mut context.ui) else {
            return Transition::Stay;
        };
        match entry {
            // A new player has only one district to choose from.
            Entry::Voyage if furthest_open(context.saves.progress()) == 0 => {
                play(Mode::Voyage(0), Party::SOLO, context)
            }
            Entry::Voyage => {
                Transition::push(TownMap::new(MapPurpose::Voyage(Party::SOLO), context))
            }
            Entry::Endless => play(Mode::Endless, Party::SOLO, context),
            Entry::Daily => play(Mode::Daily, Party::SOLO, context),
            Entry::Modes => Transition::push(ModesScreen::new()),
            Entry::Workshop => open_workshop(context),
            Entry::Scores => Transition::push(ScoresScreen::new(context)),
            Entry::Settings => Transition::push(SettingsScreen::new(context)),
            Entry::Quit => self.quit(context),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.ticks = self.ticks.wrapping_add(1);
        self.idle_ticks += 1;
        if self.idle_ticks < INTRODUCTION_TICKS * HunterKind::ALL.len() as u32 {
            return Transition::Stay;
        }
        self.idle_ticks = 0;
        AttractScreen::open(context)
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        let layout =
            cutscene::title(canvas, seconds(self.ticks, interpolation), context.accessibility());
        self.menu.draw(canvas, layout.menu, layout.menu.height / 8);
        self.draw_hunter_introduction(canvas, layout.hunters);
    }

    fn is_still(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        "title"
    }
}
