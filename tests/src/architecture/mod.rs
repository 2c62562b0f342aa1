//! The rules of docs/architecture.md: what each crate may use, and what it must not know.

mod words;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates");

/// Words of source code, as `words::of` spells them.
type Words = &'static [&'static str];
const FLOATS: Words = &["f32", "f64", words::FLOAT_LITERAL];
const HASH_ORDER: Words = &["HashMap", "HashSet", "DefaultHasher", "RandomState"];
const CLOCKS: Words = &["Instant", "SystemTime"];
const MACHINE: Words =
    &["std::fs", "std::env", "std::net", "std::os", "std::process", "std::thread", "println"];

type Libraries = &'static [&'static str];
const OPENGL: Libraries = &["macroquad", "miniquad", "gl", "glow", "glutin", "wgpu"];
const FRAMEBUFFER: Libraries = &["minifb"];
const DEVICES: Libraries = &["cpal", "gilrs", "libloading", "dirs", "tempfile", "getrandom"];
const PIXELS: Libraries = &["resvg", "tiny-skia"];

struct Rule {
    /// Under `crates/`, and after `skiffwick-` in the package's name.
    name: &'static str,
    may_use: &'static [&'static str],
    /// However indirectly.
    never_links: &'static [Libraries],
    never_says: &'static [Words],
}

const CORE: Rule = Rule {
    name: "core",
    may_use: &[],
    never_links: &[OPENGL, FRAMEBUFFER, DEVICES, PIXELS],
    never_says: &[FLOATS, HASH_ORDER, CLOCKS, MACHINE],
};

const RULES: [Rule; 10] = [
    CORE,
    Rule::portable("formats", &["core"]),
    Rule::portable("assets", &["core"]),
    Rule::portable("render", &[]),
    Rule::portable("audio", &["core", "assets"]),
    Rule::portable("view", &["core", "assets", "render"]),
    Rule::portable("app", &["core", "formats", "assets", "render", "audio", "view"]),
    Rule {
        name: "desktop",
        may_use: &["core", "assets", "render", "audio", "view", "app"],
        never_links: &[OPENGL, FRAMEBUFFER],
        never_says: &[],
    },
    Rule::front_end("frontend-macroquad", &[FRAMEBUFFER]),
    Rule::front_end("frontend-minifb", &[OPENGL]),
];

impl Rule {
    /// Runs in a browser too, so it knows no window, device, file or clock.
    const fn portable(name: &'static str, may_use: &'static [&'static str]) -> Self {
        let never_links = &[OPENGL, FRAMEBUFFER, DEVICES];
        Self { name, may_use, never_links, never_says: &[CLOCKS, MACHINE] }
    }

    /// With no `core` it can know no rule of the game.
    const fn front_end(name: &'static str, never_links: &'static [Libraries]) -> Self {
        Self { name, may_use: &["render", "app", "desktop"], never_links, never_says: &[] }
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
}

#[test]
fn every_crate_has_a_rule() {
    for folder in fs::read_dir(CRATES).unwrap() {
        let name = folder.unwrap().file_name();
        assert!(RULES.iter().any(|rule| rule.name == name), "no rule covers {name:?}");
    }
}

#[test]
fn each_crate_depends_only_on_what_it_may() {
    for rule in RULES {
        let forbidden = rule.forbidden_dependencies(rule.name);
        assert!(forbidden.is_empty(), "{} must not depend on {forbidden:?}", rule.name);
    }
}

#[test]
fn no_crate_says_what_it_must_not_know() {
    let mut breaches = Vec::new();
    for rule in RULES {
        let entries = WalkDir::new(Path::new(CRATES).join(rule.name).join("src")).into_iter();
        for entry in entries.filter_entry(|entry| entry.path().file_stem().unwrap() != "tests") {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let words = rule.forbidden_words(&fs::read_to_string(&path).unwrap());
                breaches.extend(words.iter().map(|word| format!("{}: {word}", path.display())));
            }
        }
    }
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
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
fn the_source_check_passes_over_comments_strings_and_tests() {
    let source = r#"
        /// No f32 here, for 0.5 s.
        fn name(pair: ((u8, u8), u8)) -> (&str, u8) { ("HashMap", pair.0.1) } // std::fs
        #[cfg(test)]
        mod tests { use std::time::Instant; }
    "#;
    assert_eq!(CORE.forbidden_words(source), [""; 0]);
}
