//! What each crate may use, and what it must not know.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::sources::{self, CRATES};
use super::words;

/// Words of source code, as `words::of` spells them.
type Words = &'static [&'static str];
const FLOATS: Words = &["f32", "f64", words::FLOAT_LITERAL];
const HASH_ORDER: Words = &["HashMap", "HashSet", "DefaultHasher", "RandomState"];
const CLOCKS: Words = &["Instant", "SystemTime"];
const MACHINE: Words =
    &["std::fs", "std::env", "std::net", "std::os", "std::process", "std::thread", "println"];
const SCREENS: Words = &["Screen"];
const THE_GAME: Words = &["skiff", "hunter", "lantern", "district", "maze", "burrow", "flotsam"];
const INPUT: Words = &["InputSource", "InputEvent", "Bindings"];
const SAVES: Words = &["Storage", "Saves"];
const DEFAULT_TUNING: Words = &["Tuning::default"];
const ENGLISH: Words = &[words::PROSE];

/// Names of packages.
type Libraries = &'static [&'static str];
const OPENGL: Libraries = &["macroquad", "miniquad", "gl", "glow", "glutin", "wgpu"];
const FRAMEBUFFER: Libraries = &["minifb"];
const DEVICES: Libraries = &["cpal", "gilrs", "libloading", "dirs", "tempfile", "getrandom"];
const PIXELS: Libraries = &["resvg", "tiny-skia"];
const STORED_FORMATS: Libraries = &["postcard", "serde_json", "miniz_oxide", "flate2"];

/// One crate's row in the table of docs/architecture.md.
#[derive(Clone, Copy)]
struct Rule {
    /// Under `crates/`, and after `skiffwick-` in the package's name.
    name: &'static str,
    /// The crates of this workspace that it may depend on directly.
    may_use: &'static [&'static str],
    /// Not even indirectly.
    never_links: &'static [Libraries],
    never_says: &'static [Words],
}

const CORE: Rule = Rule {
    name: "core",
    may_use: &[],
    never_links: &[OPENGL, FRAMEBUFFER, DEVICES, PIXELS],
    never_says: &[FLOATS, HASH_ORDER, CLOCKS, MACHINE],
};
const RENDER: Rule = Rule::portable("render", &[], &[CLOCKS, MACHINE, THE_GAME]);
const VIEW: Rule = Rule::portable(
    "view",
    &["core", "text", "assets", "render"],
    &[CLOCKS, MACHINE, SCREENS, INPUT, SAVES],
);

const RULES: &[Rule] = &[
    CORE,
    Rule::portable("text", &[], &[CLOCKS, MACHINE, SCREENS, THE_GAME]),
    Rule::portable("formats", &["core", "text"], &[CLOCKS, MACHINE, SCREENS]),
    Rule::portable("assets", &["core", "text", "formats"], &[CLOCKS, MACHINE, SCREENS]),
    RENDER,
    Rule::portable("audio", &["core", "assets"], &[CLOCKS, MACHINE, SCREENS]),
    VIEW,
    Rule::portable("ui", &["text", "render"], &[CLOCKS, MACHINE, THE_GAME]),
    // Without `app` it can name no other screen.
    Rule::portable(
        "workshop",
        &["core", "text", "formats", "assets", "render", "view", "ui"],
        &[CLOCKS, MACHINE],
    ),
    Rule::portable(
        "app",
        &["core", "text", "formats", "assets", "render", "audio", "view", "ui", "workshop"],
        &[CLOCKS, MACHINE],
    ),
    Rule {
        name: "desktop",
        may_use: &["core", "text", "formats", "assets", "render", "audio", "view", "ui", "app"],
        never_links: &[OPENGL, FRAMEBUFFER],
        never_says: &[SCREENS],
    },
    Rule::front_end("frontend-macroquad", &[FRAMEBUFFER]),
    Rule::front_end("frontend-minifb", &[OPENGL]),
];

impl Rule {
    /// A crate that runs in a browser too, and so links no window or device library.
    const fn portable(
        name: &'static str,
        may_use: &'static [&'static str],
        never_says: &'static [Words],
    ) -> Self {
        Self { name, may_use, never_links: &[OPENGL, FRAMEBUFFER, DEVICES], never_says }
    }

    /// Without `core` it can know no rule of the game.
    const fn front_end(name: &'static str, never_links: &'static [Libraries]) -> Self {
        let may_use = &["text", "formats", "render", "audio", "ui", "app", "desktop"];
        Self { name, may_use, never_links, never_says: &[SCREENS] }
    }

    /// What the crate called `name` depends on that this rule forbids.
    fn forbidden_dependencies(&self, name: &str) -> BTreeSet<String> {
        let options = ["--offline", "--edges=normal", "--prefix=depth", "--no-dedupe"];
        let output = Command::new(env!("CARGO"))
            .args(["tree", "--package", &format!("skiffwick-{name}")])
            .args(options)
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

        let listing = String::from_utf8(output.stdout).unwrap();
        let forbidden = listing.lines().filter_map(|line| {
            let (depth, rest) = line.split_at(line.find(char::is_alphabetic)?);
            let package = rest.split(' ').next()?;
            let is_forbidden = match package.strip_prefix("skiffwick-") {
                Some(ours) => depth == "1" && !self.may_use.contains(&ours),
                None => self.never_links.concat().contains(&package),
            };
            is_forbidden.then(|| package.to_owned())
        });
        forbidden.collect()
    }

    fn forbidden_words(&self, source: &str) -> Vec<&'static str> {
        let said = words::of(source);
        self.never_says.concat().into_iter().filter(|&word| said.contains(word)).collect()
    }

    /// A line for each dependency and each word that breaks this rule.
    fn violations(&self) -> Vec<String> {
        let dependencies = self.forbidden_dependencies(self.name).into_iter();
        let mut found: Vec<_> =
            dependencies.map(|package| format!("{} depends on {package}", self.name)).collect();
        let folder = Path::new(CRATES).join(self.name).join("src");
        for path in sources::rust_files(&folder) {
            let mut parts = path.strip_prefix(&folder).unwrap().iter();
            if !parts.any(|part| part == "tests" || part == "tests.rs") {
                let words = self.forbidden_words(&fs::read_to_string(&path).unwrap());
                let file = sources::relative(&path);
                found.extend(words.iter().map(|word| format!("{file} has {word}")));
            }
        }
        found
    }

    fn assert_holds(&self) {
        let violations = self.violations();
        assert!(violations.is_empty(), "\n{}", violations.join("\n"));
    }
}

#[test]
fn every_crate_has_a_rule_and_keeps_it() {
    let mut violations = Vec::new();
    for folder in sources::crates() {
        let name = folder.file_name().unwrap();
        match RULES.iter().find(|rule| rule.name == name) {
            Some(rule) => violations.extend(rule.violations()),
            None => violations.push(format!("{} has no rule", name.display())),
        }
    }
    assert!(violations.is_empty(), "\n{}", violations.join("\n"));
}

#[test]
fn core_knows_no_stored_format() {
    Rule { never_links: &[STORED_FORMATS], ..CORE }.assert_holds();
}

#[test]
fn core_knows_no_english() {
    Rule { never_says: &[ENGLISH], ..CORE }.assert_holds();
}

#[test]
fn view_knows_no_default_tuning() {
    Rule { never_says: &[DEFAULT_TUNING], ..VIEW }.assert_holds();
}

#[test]
fn the_dependency_check_can_fail() {
    let forbidden = CORE.forbidden_dependencies("desktop");
    assert!(forbidden.contains("skiffwick-app"), "a crate of ours: {forbidden:?}");
    assert!(forbidden.contains("tiny-skia"), "a library far down: {forbidden:?}");
}

#[test]
fn the_source_check_can_fail() {
    for (source, word) in [
        ("fn half(n: i32) -> i32 { (n as f32) as i32 }", "f32"),
        ("fn drag() { let _ = 0.5; }", words::FLOAT_LITERAL),
        ("struct Seen(std::collections::HashMap<u8, u8>);", "HashMap"),
        ("use std::{fmt, fs::File};", "std::fs"),
        ("#[cfg(test)] mod tests; fn now() { std::time::Instant::now(); }", "Instant"),
    ] {
        assert_eq!(CORE.forbidden_words(source), [word], "{source}");
    }
}

#[test]
fn the_source_check_finds_parts_of_names_paths_and_prose() {
    let rule = Rule { never_says: &[THE_GAME, DEFAULT_TUNING, ENGLISH], ..RENDER };
    for (source, words) in [
        ("struct LitLanternCount;", &["lantern"][..]),
        ("const MAX_HUNTERS: u8 = 4; fn draw_skiff() {}", &["skiff", "hunter"]),
        ("fn life() -> u32 { Tuning::default().wake_time }", &["Tuning::default"]),
        (r#"#[error("no way out")] struct Stuck;"#, &[words::PROSE]),
        (r#"use skiffwick_assets::art; fn f(t: Tuning) { t.get("id").expect("it is set"); }"#, &[]),
    ] {
        assert_eq!(rule.forbidden_words(source), words, "{source}");
    }
}

#[test]
fn the_source_check_skips_comments_strings_and_tests() {
    let source = r#"
        /// No f32 here, for 0.5 s.
        fn name(pair: ((u8, u8), u8)) -> (&str, u8) { ("HashMap", pair.0.1) } // std::fs
        #[cfg(test)]
        mod tests { use std::time::Instant; }
    "#;
    assert_eq!(CORE.forbidden_words(source), [""; 0]);
}
