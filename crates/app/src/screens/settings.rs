//! The settings. Each change is saved at once.

use skiffwick_render::theme::TEAL;
use skiffwick_render::{Canvas, Rect};
use skiffwick_ui::input::{Action, Input};
use skiffwick_ui::widgets::{Choice, Footer, Menu, MenuItem};

use super::bindings::BindingsScreen;
use super::page::menu_page;
use crate::config::Effect;
use crate::context::Context;
use crate::saves::{SLOWEST_SPEED, Settings};
use crate::screen::{Screen, Transition};

const WINDOW_SIZES: [[u16; 2]; 6] =
    [[800, 450], [960, 540], [1280, 720], [1600, 900], [1920, 1080], [2560, 1440]];
const PERCENT_STEP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Music,
    Effects,
    Window,
    Fullscreen,
    Difficulty,
    Speed,
    Boats,
    Contrast,
    Motion,
    Bindings,
    Backup,
}

/// The settings menu.
pub struct SettingsScreen {
    menu: Menu<Setting>,
    footer: Footer,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(items(context)), footer: Footer::default() }
    }
}

fn items(context: &Context) -> impl Iterator<Item = MenuItem<Setting>> {
    let (settings, abilities) = (context.settings(), context.abilities);
    let switch = |is_on| if is_on { "On" } else { "Off" };
    let items = [
        MenuItem::new(Setting::Music, "Music").adjustable(format!("{}%", settings.music_volume)),
        MenuItem::new(Setting::Effects, "Sound effects")
            .adjustable(format!("{}%", settings.effects_volume)),
        MenuItem::new(Setting::Window, "Window")
            .adjustable(format!("{} × {}", settings.window[0], settings.window[1])),
        MenuItem::new(Setting::Fullscreen, "Full screen").adjustable(switch(settings.fullscreen)),
        MenuItem::new(Setting::Difficulty, "Difficulty").adjustable(context.difficulty_name()),
        MenuItem::new(Setting::Speed, "Game speed")
            .adjustable(format!("{}%", settings.speed_percent())),
        MenuItem::new(Setting::Boats, "Unlimited boats")
            .adjustable(switch(settings.unlimited_boats)),
        MenuItem::new(Setting::Contrast, "High contrast")
            .adjustable(switch(settings.accessibility.high_contrast)),
        MenuItem::new(Setting::Motion, "Reduced motion")
            .adjustable(switch(settings.accessibility.reduced_motion)),
        MenuItem::new(Setting::Bindings, "Keys and pad buttons"),
        MenuItem::new(Setting::Backup, "Back up everything"),
    ];
    items
        .into_iter()
        .filter(move |item| item.id != Setting::Fullscreen || abilities.fullscreen)
        .filter(
            // A program that cannot quit is a page in a browser, which has no window of its own.
            move |item| item.id != Setting::Window || abilities.resize || abilities.quit,
        )
}

fn note(setting: Setting, context: &Context) -> &'static str {
    match setting {
        Setting::Window if !context.abilities.resize => {
            "Takes effect at the next start. You can also drag the window's edge."
        }
        Setting::Difficulty => {
            "Applies from the next district. Hard opens with the voyage's ending."
        }
        Setting::Speed => "Scores made below full speed are marked as assisted.",
        Setting::Boats => "Applies from the next run, whose score is marked as assisted.",
        Setting::Motion => "Leaves out all movement that tells you nothing.",
        Setting::Backup if context.abilities.quit => {
            "One file of all that you have. Merge it in with: skiffwick restore FILE"
        }
        Setting::Backup => "One file of all that you have. Open it under Files to merge it in.",
        _ => "",
    }
}

/// Steps from the value that is `shown`, which another copy of the game may since have changed.
fn adjust(saved: &mut Settings, shown: &Settings, setting: Setting, step: i32) {
    let stepped = |percent: u8, lowest: u8| {
        (i32::from(percent) + step * PERCENT_STEP).clamp(lowest.into(), 100) as u8
    };
    match setting {
        Setting::Music => saved.music_volume = stepped(shown.music_volume, 0),
        Setting::Effects => saved.effects_volume = stepped(shown.effects_volume, 0),
        Setting::Speed => saved.game_speed = stepped(shown.game_speed, SLOWEST_SPEED),
        Setting::Window => {
            let index = WINDOW_SIZES.partition_point(|size| *size < shown.window) as i32;
            saved.window =
                WINDOW_SIZES[(index + step).clamp(0, WINDOW_SIZES.len() as i32 - 1) as usize];
        }
        Setting::Fullscreen => saved.fullscreen = !shown.fullscreen,
        Setting::Boats => saved.unlimited_boats = !shown.unlimited_boats,
        Setting::Contrast => saved.accessibility.high_contrast = !shown.accessibility.high_contrast,
        Setting::Motion => saved.accessibility.reduced_motion = !shown.accessibility.reduced_motion,
        Setting::Difficulty | Setting::Bindings | Setting::Backup => {}
    }
}

impl Screen for SettingsScreen {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.menu.input(input, &mut context.ui) {
            Some(Choice::Chosen(Setting::Backup)) => context.back_up(),
            Some(Choice::Chosen(_)) => return Transition::push(BindingsScreen::new(context)),
            Some(Choice::Adjusted(Setting::Difficulty, step)) => context.step_difficulty(step),
            Some(Choice::Adjusted(setting, step)) => {
                let shown = context.settings().clone();
                context.change_settings(move |saved| adjust(saved, &shown, setting, step));
                match setting {
                    Setting::Music | Setting::Effects => {
                        context.is_muted = false;
                        context.send_volumes();
                    }
                    Setting::Window if context.abilities.resize => {
                        context.emit(Effect::WindowSize(context.settings().window_size()));
                    }
                    Setting::Fullscreen => {
                        context.emit(Effect::Fullscreen(context.settings().fullscreen))
                    }
                    _ => {}
                }
            }
            _ if self.footer.is_triggered(Action::Back, input, &context.ui) => {
                return Transition::Pop;
            }
            _ => {}
        }
        self.menu.set_items(items(context));
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        let (scale, body) = menu_page(canvas, context, "Settings", 760);
        self.menu.draw(canvas, Rect { height: body.height - scale.px(44), ..body }, scale.px(42));
        let note = self.menu.selected().map_or("", |setting| note(setting, context));
        canvas.text(
            note,
            body.centre_x(),
            body.bottom() - scale.px(22),
            scale.text(20, TEAL).centred(),
        );
        self.footer.draw(canvas, &context.ui, &[(Action::Back, "Back")]);
    }

    fn name(&self) -> &'static str {
        "settings"
    }
}
