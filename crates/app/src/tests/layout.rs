//! Every screen, at every size and in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use skiffwick_render::{Size, SoftwareRenderer};
use skiffwick_text::Language;
use skiffwick_ui::Role;
use skiffwick_ui::input::{Device, InputEvent, Key, PadButton, PadId, TouchPhase};

use super::driver::Driver;
use super::tour::STOPS;

/// What is used, the window in CSS pixels, and the pixels to each of those.
type Display = (Device, (i32, i32), f32);

const DISPLAYS: [Display; 11] = [
    (Device::Touch, (360, 640), 2.0),
    (Device::Touch, (640, 360), 2.0),
    (Device::Touch, (412, 915), 2.625),
    (Device::Touch, (844, 390), 3.0),
    (Device::Touch, (768, 1024), 2.0),
    (Device::Touch, (1280, 800), 1.0),
    (Device::Keyboard, (360, 640), 1.0),
    (Device::Keyboard, (800, 450), 1.0),
    (Device::Keyboard, (1280, 720), 1.0),
    (Device::Pad, (1920, 1080), 1.0),
    (Device::Keyboard, (3840, 2160), 1.0),
];

impl Driver {
    /// Changes all this behind the screen's back, so that it stays as it is. Returns the window's size.
    fn show_on(
        &mut self,
        (device, (width, height), ratio): Display,
        language: Language,
        text_size: u8,
    ) -> Size {
        self.app.set_pixel_ratio(ratio);
        let context = self.app.context();
        context.choose_language(Some(language));
        context.change_settings(move |it| it.text_size = text_size);
        let used = match device {
            Device::Keyboard => InputEvent::KeyDown(Key::Other),
            Device::Pad => InputEvent::PadDown(PadId(9), PadButton::Select),
            Device::Touch => {
                InputEvent::Touch { finger: 0, phase: TouchPhase::Cancelled, x: 0, y: 0 }
            }
        };
        let ui = &mut context.ui;
        [used, InputEvent::FocusLost]
            .into_iter()
            .for_each(|it| _ = ui.tracker.interpret(it, &ui.bindings));
        ui.metrics.is_touch = device == Device::Touch;
        Size::new((width as f32 * ratio) as i32, (height as f32 * ratio) as i32)
    }
}

#[test]
fn nothing_overlaps_is_cut_off_or_is_too_small() {
    let mut faults = BTreeMap::<String, Vec<String>>::new();
    for (stop, arrive) in STOPS {
        let mut player = arrive();
        for language in Language::all() {
            for (display, text_size) in DISPLAYS.into_iter().flat_map(|it| [(it, 100), (it, 150)]) {
                let size = player.show_on(display, language, text_size);
                let ((width, height), tag) = (display.1, language.tag());
                for fault in player.app.layout_faults(size) {
                    faults
                        .entry(format!("{stop}: {fault}"))
                        .or_default()
                        .push(format!("{tag} {width}x{height} {text_size}%"));
                }
            }
        }
    }
    let lines: Vec<_> = faults
        .iter()
        .map(|(fault, places)| format!("{fault} ({}; {} in all)", places[0], places.len()))
        .collect();
    assert!(lines.is_empty(), "\n{}", lines.join("\n"));
}

#[test]
fn the_arrows_reach_whatever_tab_does() {
    for (stop, arrive) in STOPS.iter().filter(|stop| {
        ["title", "modes", "settings", "bindings", "result", "ending", "districts", "paints"]
            .contains(&stop.0)
    }) {
        let mut player = arrive();
        let mut after = |from: usize, key: Key| {
            player.send([
                InputEvent::FocusWidget(from),
                InputEvent::KeyDown(key),
                InputEvent::KeyUp(key),
            ]);
            let widgets = player.app.widgets();
            let to = widgets.iter().position(|it| it.is_focused).unwrap();
            (to, widgets[to].role == Role::Button)
        };
        let mut reached_by = |keys: &[Key]| {
            let mut reached = vec![after(usize::MAX, Key::Other)];
            for place in 0.. {
                let Some(&(from, is_button)) = reached.get(place) else { break };
                // Left and right would change a value.
                for &key in
                    keys.iter().filter(|key| is_button || !matches!(key, Key::Left | Key::Right))
                {
                    reached.extend(Some(after(from, key)).filter(|to| !reached.contains(to)));
                }
            }
            BTreeSet::from_iter(reached)
        };
        let by_tab = reached_by(&[Key::Tab]);
        assert!(by_tab.len() > 2, "{stop}");
        assert_eq!(reached_by(&[Key::Up, Key::Down, Key::Left, Key::Right]), by_tab, "{stop}");
    }
}

#[test]
fn a_window_that_is_too_small_has_faults() {
    let mut player = STOPS.iter().find(|stop| stop.0 == "result").unwrap().1();
    player.show_on(DISPLAYS[0], Language::default(), 150);
    let faults = player.app.layout_faults(Size::new(300, 300)).join("\n");
    assert!(faults.contains("sticks out") && faults.contains("has no room"), "{faults}");
}

#[test]
#[ignore = "writes pictures to look at; see docs/languages.md"]
fn draw_every_screen() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/screens");
    fs::create_dir_all(folder).unwrap();
    let language = Language::best_for(env::var("SKIFFWICK_LANGUAGE"));
    let text_size = env::var("SKIFFWICK_TEXT_SIZE").map_or(100, |it| it.parse().unwrap());
    let only = env::var("SKIFFWICK_SCREENS");
    let is_wanted = |stop| only.as_ref().map_or(true, |only| only.split(',').any(|it| it == stop));
    for (stop, arrive) in STOPS.iter().filter(|stop| is_wanted(stop.0)) {
        let mut player = arrive();
        for (device, (width, height), _) in [DISPLAYS[0], DISPLAYS[1], DISPLAYS[8]] {
            let size = player.show_on((device, (width, height), 1.0), language, text_size);
            player.app.layout_faults(size);
            let mut renderer = SoftwareRenderer::default();
            player.app.present(size, &mut renderer);
            fs::write(
                format!("{folder}/{width} {stop}.png"),
                renderer.into_picture().to_png().unwrap(),
            )
            .unwrap();
        }
    }
}
