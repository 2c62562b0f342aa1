//! The title: the main menu, beside the hunters introduced one by one.

use skiffwick_core::district::HunterKind;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::party::Party;
use skiffwick_render::Canvas;
use skiffwick_render::theme::{GOLD, NIGHT, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Device, Input};
use skiffwick_ui::widgets::{
    column, grid, label, menu_item, note, picture, row, scrolling_list, spacer,
};
use skiffwick_ui::{Node, Skin, TextSize};
use skiffwick_view::{cutscene, scene};

use super::almanac::{AlmanacScreen, almanac_item};
use super::attract::AttractScreen;
use super::cutscene::CutsceneScreen;
use super::daily::DailyScreen;
use super::left_runs::open_left_runs;
use super::long_night::LongNightScreen;
use super::map::{MapPurpose, TownMap};
use super::modes::ModesScreen;
use super::play::{Mode, play};
use super::scores::ScoresScreen;
use super::settings::SettingsScreen;
use super::workshop::open_workshop;
use crate::clock::seconds;
use crate::context::Context;
use crate::progress::furthest_open;
use crate::screen::{Screen, Transition, View};
use skiffwick_assets::voyage::DistrictId;

/// After this long with no input, the bot plays.
const IDLE_TICKS: u32 = 24 * TICKS_PER_SECOND;
const INTRODUCTION_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// The others are left for the voyage to bring.
const INTRODUCED: [HunterKind; 6] = {
    use HunterKind::*;
    [Carp, Pike, Eel, Crab, Otter, Heron]
};
/// Between the lines of the menu, in layout units.
const GAP: f32 = 2.0;
const INTRODUCTION_FADE_TICKS: f32 = 15.0;

/// A line of the main menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Continue,
    Voyage,
    LongNight,
    Daily,
    Modes,
    Workshop,
    Almanac,
    Scores,
    Settings,
    Quit,
}

/// The main menu.
#[derive(Default)]
pub struct TitleScreen {
    ticks: u32,
    idle_ticks: u32,
    has_warned_of_loss: bool,
}

impl TitleScreen {
    /// Asks once more if something would be lost.
    fn quit(&mut self, context: &mut Context) -> Transition {
        context.sync_saves();
        let unsaved = Text::joined(context.saves.unsaved(), ", ");
        if unsaved.is_empty() || std::mem::replace(&mut self.has_warned_of_loss, true) {
            return Transition::Quit;
        }
        context.notify(text!("quit-unsaved", things = unsaved));
        Transition::Stay
    }

    fn introduction(&self, context: &Context) -> Node<Entry> {
        let kind = INTRODUCED[(self.ticks / INTRODUCTION_TICKS) as usize % INTRODUCED.len()];
        let (age, ticks, info) =
            (self.ticks % INTRODUCTION_TICKS, self.ticks, scene::hunter_info(kind));
        let opacity = (age.min(INTRODUCTION_TICKS - age) as f32 / INTRODUCTION_FADE_TICKS).min(1.0);
        let portrait =
            picture(move |canvas, area, _| scene::hunter_portrait(canvas, kind, area, ticks));
        let name = label(info.name).size(TextSize::Large).colour(GOLD);
        // It changes every few seconds, which a screen reader would keep announcing.
        let words = column([name.decoration(), note(info.habit).colour(PARCHMENT).decoration()]);
        let side = if context.ui.metrics.is_narrow() || context.ui.metrics.is_short() {
            56.0
        } else {
            88.0
        };
        row([portrait.square(side), words.grow_from(0.0)])
            .gap(14.0)
            .padding(6.0, 0.0)
            .opacity(opacity)
    }
}

impl View for TitleScreen {
    type Message = Entry;

    fn view(&self, context: &Context) -> Node<Entry> {
        let (ui, metrics) = (&context.ui, &context.ui.metrics);
        let entries = [
            (Entry::Continue, text!("continue")),
            (Entry::Voyage, text!("mode-voyage")),
            (Entry::LongNight, text!("mode-long-night")),
            (Entry::Daily, text!("mode-daily")),
            (Entry::Modes, text!("more-modes")),
            (Entry::Workshop, text!("workshop")),
            (Entry::Almanac, text!("almanac")),
            (Entry::Scores, text!("scores")),
            (Entry::Settings, text!("settings")),
            (Entry::Quit, text!("quit")),
        ];
        let entries = entries.into_iter().filter(|it| match it.0 {
            Entry::Continue => context.saves.has_left_runs(),
            Entry::Quit => context.abilities.quit,
            _ => true,
        });
        let items: Vec<_> = entries
            .map(|(entry, name)| match entry {
                Entry::Almanac => almanac_item(ui, entry),
                _ => menu_item(ui, name, entry),
            })
            .collect();

        let room = cutscene::title_room(metrics.window);
        let [left, top, height] =
            [room.x, room.y, room.height].map(|px| px as f32 / metrics.unit());
        let line = metrics.target().max(metrics.for_text(29.0) + 4.0);
        let spare = height - items.len() as f32 * (line + GAP);
        let body = if metrics.height() > metrics.width() {
            let introduction =
                (spare > metrics.for_text(60.0) + 10.0).then(|| self.introduction(context));
            // A line with a pointer has larger words than a button has.
            let two_columns = if ui.device() == Device::Touch { 340.0 } else { 440.0 };
            let menu = match spare < 0.0 && metrics.width() >= metrics.for_text(two_columns) {
                true => grid(2, GAP, items).up_to(metrics.for_text(two_columns + 80.0)).scrolling(),
                false => scrolling_list(items).gap(GAP).up_to(metrics.for_text(290.0)),
            };
            column([menu])
                .and(introduction.map(|it| it.up_to(metrics.for_text(380.0))))
                .items_centred()
                .packed_centre()
                .gap(10.0)
        } else if spare < 16.0 {
            let menu = grid(2, GAP, items).padding(5.0, 5.0).skin(Skin::Plate(NIGHT.opacity(0.8)));
            column([menu
                .up_to(metrics.for_text(if ui.device() == Device::Touch { 380.0 } else { 560.0 }))
                .scrolling()])
            .packed_centre()
        } else {
            let introduction =
                column([spacer(), self.introduction(context)]).grow_from(0.0).padding(16.0, 8.0);
            row([column(items).gap(GAP).min_width(300.0).scrolling(), introduction])
                .items_stretched()
        };
        column([Node::default().height(top), column([body.grow()]).padding(left, 6.0).grow()])
    }

    fn act(&mut self, entry: Entry, context: &mut Context) -> Transition {
        match entry {
            // A new player has only one district to choose from.
            Entry::Voyage if furthest_open(context.saves.progress()) == DistrictId::FIRST => {
                Transition::push(CutsceneScreen::opening(|context| {
                    play(Mode::Voyage(DistrictId::FIRST), Party::SOLO, context)
                }))
            }
            Entry::Almanac => Transition::push(AlmanacScreen::new(None, context)),
            Entry::Voyage => {
                Transition::push(TownMap::new(MapPurpose::Voyage(Party::SOLO), context))
            }
            Entry::Continue => open_left_runs(context),
            Entry::LongNight => Transition::push(LongNightScreen::new(context)),
            Entry::Daily => Transition::push(DailyScreen),
            Entry::Modes => Transition::push(ModesScreen),
            Entry::Workshop => open_workshop(context),
            Entry::Scores => Transition::push(ScoresScreen::new(context)),
            Entry::Settings => Transition::push(SettingsScreen),
            Entry::Quit => self.quit(context),
        }
    }
}

impl Screen for TitleScreen {
    /// Any input at all puts off the demonstration.
    fn intercepts(&mut self, _input: &Input) -> bool {
        self.idle_ticks = 0;
        false
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.ticks = self.ticks.wrapping_add(1);
        self.idle_ticks += 1;
        if self.idle_ticks < IDLE_TICKS {
            return Transition::Stay;
        }
        self.idle_ticks = 0;
        AttractScreen::open(context)
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        cutscene::title(canvas, seconds(self.ticks, interpolation), context.accessibility());
    }

    fn is_still(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        "title"
    }
}
