//! Keyboards other than the US one. Keys are sent by their codes, which name places.

use serde_json::{Value, json};

use super::workshop::{
    TOP_OF_THE_ISLAND, begin_saving, finish_saving, open_workshop, start_a_stroke,
};
use super::*;

/// Where a US keyboard has these letters.
const Q: &str = "24";
const W: &str = "25";

fn with_layouts(test: impl Fn(&Trial) -> Result<()>) {
    if has_tools(&["setxkbmap"]) {
        with_each_program(test);
    }
}

fn steer_up_with(trial: &Trial, code: &str) -> Result<()> {
    let window = trial.play()?;
    trial.screen.tap(code)?;
    row_to_the_lanterns(&window)?;
    window.close()
}

#[test]
fn the_key_in_the_place_of_w_steers_up_in_every_layout() {
    with_layouts(|trial| {
        ["ru", "gr", "de", "fr"].into_iter().try_for_each(|layout| {
            trial.screen.run(&format!("setxkbmap {layout}"))?;
            steer_up_with(trial, W).context(layout)
        })
    });
}

#[test]
fn a_key_bound_under_azerty_in_version_1_is_the_same_key() {
    with_layouts(|trial| {
        let file = trial.home.path().join(".local/share/skiffwick/saves/settings.json");
        fs::create_dir_all(file.parent().unwrap())?;
        let bindings = json!({ "keys": { "up": [{ "Character": "A" }] } });
        fs::write(&file, json!({ "version": 1, "saved": { "bindings": bindings } }).to_string())?;
        // Version 1 went by the first layout, even while another was in use.
        trial.screen.run("setxkbmap fr,ru -option grp:caps_toggle")?;
        trial.screen.tap("66")?;
        steer_up_with(trial, Q)?;

        let saved: Value = serde_json::from_slice(&fs::read(&file)?)?;
        assert_eq!(saved["saved"]["bindings"]["keys"]["up"], json!([{ "Character": "Q" }]));
        assert_eq!(saved["saved"]["bindings"].get("keys_by_symbol"), None);
        Ok(())
    });
}

#[test]
fn a_name_is_typed_in_four_layouts_with_dead_keys_alt_gr_and_the_keypad() {
    /// Caps Lock, which is 66, goes on to the next layout.
    const TYPING: [(&str, &str); 7] = [
        ("Кот", "50+27 44 57"),
        ("ά", "66 47 38"),
        ("zü", "66 29 34"),
        ("é", "21 26"),
        ("€", "108+26"),
        ("ê", "66 34 26"),
        ("7", "77 79"),
    ];
    with_layouts(|trial| {
        let window = open_workshop(trial)?;
        start_a_stroke(trial, TOP_OF_THE_ISLAND)?;
        begin_saving(&window)?;
        trial.screen.run("setxkbmap ru,gr,de,fr -option grp:caps_toggle")?;
        for (_, keys) in TYPING {
            trial.screen.tap(keys)?;
        }
        assert_eq!(finish_saving(trial)?["name"], TYPING.map(|(text, _)| text).concat());
        window.close()
    });
}
