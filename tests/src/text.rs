//! Holds the code, the English messages, their translations and the font to one another.

mod catalogue;
mod uses;

use std::collections::BTreeSet;

use skiffwick_assets::art;
use skiffwick_text::Language;
use skrifa::{FontRef, MetadataProvider};

use catalogue::Catalogue;
use uses::Use;

/// The plural forms that a language needs for whole numbers.
fn plural_categories(tag: &str) -> &'static [&'static str] {
    match tag {
        "pl" | "ru" | "uk" => &["one", "few", "many"],
        _ => &["one", "other"],
    }
}

fn faults_of_uses(uses: &[Use], english: &Catalogue) -> Vec<String> {
    let fault = |Use { place, id, variables, .. }: &Use| match english.resolved(id) {
        None => Some(format!("{place}: English has no message {id}")),
        Some(message) if message.variables != *variables => {
            Some(format!("{place}: {id} takes {:?}, and is given {variables:?}", message.variables))
        }
        Some(_) => None,
    };
    uses.iter().filter_map(fault).collect()
}

fn unused(uses: &[Use], english: &Catalogue) -> Vec<String> {
    let mut used = BTreeSet::new();
    for Use { id, .. } in uses.iter().filter(|it| !it.is_in_test) {
        used.insert(id.clone());
        used.extend(english.resolved(id).into_iter().flat_map(|message| message.references));
    }
    english.ids().filter(|id| !used.contains(*id)).map(|id| format!("{id} is not used")).collect()
}

fn faults_of_language(tag: &str, source: &str, english: &Catalogue) -> Vec<String> {
    let language = Catalogue::parse(source);
    let mut faults = language.faults.clone();
    faults.extend(
        language
            .ids()
            .filter(|id| english.resolved(id).is_none())
            .map(|id| format!("{id} is not in English")),
    );
    for id in english.ids() {
        let (Some(original), Some(message)) = (english.resolved(id), language.resolved(id)) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let unknown = message.variables.difference(&original.variables);
        faults.extend(unknown.map(|name| format!("{id} is not given ${name}")));
        let left_out = original.shown.difference(&message.shown);
        faults.extend(left_out.map(|name| format!("{id} leaves out ${name}")));
        for plural in &message.plurals {
            let lacking = plural.lacking(plural_categories(tag));
            faults.extend(lacking.map(|category| format!("{id} has no form for [{category}]")));
        }
    }
    let font = FontRef::new(art::FONT).unwrap().charmap();
    let undrawable = language.characters.iter().filter(|&&it| it != '\n' && font.map(it).is_none());
    faults.extend(undrawable.map(|character| format!("the font lacks {character:?}")));
    faults.iter().map(|fault| format!("{tag}: {fault}")).collect()
}

fn english() -> Catalogue {
    Catalogue::parse(&Language::default().source())
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_code_names_english_messages_and_gives_them_their_variables() {
    assert_none(faults_of_uses(&uses::in_crates(), &english()));
}

#[test]
fn every_english_message_is_used() {
    assert_none(unused(&uses::in_crates(), &english()));
}

#[test]
fn every_language_is_whole_and_can_be_drawn() {
    let english = english();
    let faults = |it: Language| faults_of_language(it.tag(), &it.source(), &english);
    assert_none(Language::all().flat_map(faults).collect());
}

const SAMPLE: &str = "
ahoy = Ahoy
boats = { $count ->
    [one] { $name } has a boat
   *[other] { $name } has boats
  }
";

#[test]
fn the_checks_of_the_code_can_fail() {
    let english = Catalogue::parse(SAMPLE);
    let faults = |source| faults_of_uses(&uses::in_source("a.rs", source), &english);
    assert_none(faults(r#"f(text!("boats", count = g(a, b = 1), name = text!("ahoy")))"#));
    assert_eq!(faults(r#"vec![text!("avast")]"#), ["a.rs: English has no message avast"]);
    assert_eq!(
        faults(r#"text!("ahoy", name = 1)"#),
        [r#"a.rs: ahoy takes {}, and is given {"name"}"#]
    );
    assert_eq!(faults(r#"text!("boats", count = 1, name = text!("boats", count = 1))"#).len(), 1);

    let source =
        r#"/** text!("boats") */ #[cfg(test)] fn a() { text!("boats") } fn b() { text!("ahoy") }"#;
    assert_eq!(unused(&uses::in_source("a.rs", source), &english), ["boats is not used"]);
}

#[test]
fn the_checks_of_a_language_can_fail() {
    const POLISH: &str = "
-boat = łódź
ahoy = Ahoj
boats = { $name } ma { $count ->
    [one] { -boat }
    [few] łodzie
   *[other] łodzi
  }
";
    let english = Catalogue::parse(SAMPLE);
    assert_none(faults_of_language("pl", POLISH, &english));
    for (right, wrong, fault) in [
        ("ahoy = Ahoj", "", "ahoy is missing"),
        ("Ahoj", "Ahoj\navast = Stój", "avast is not in English"),
        ("Ahoj", "Ahoj\nahoy = Hej", "ahoy is repeated"),
        ("Ahoj", "Ahoj\nno equals sign", "cannot be parsed: no equals sign"),
        ("Ahoj", "Ahoj { $name }", "ahoy is not given $name"),
        ("{ $name } ma", "Ma", "boats leaves out $name"),
        ("-boat =", "-ship =", "boats refers to -boat, which is missing"),
        ("    [few] łodzie\n", "", "boats has no form for [few]"),
        ("    [few] łodzie\n   *[other]", "   *[few]", "boats has no form for [many]"),
        ("Ahoj", "舟", "the font lacks '舟'"),
        ("Ahoj", r#"{ "\u821f" }"#, "the font lacks '舟'"),
    ] {
        let faults = faults_of_language("pl", &POLISH.replace(right, wrong), &english);
        assert_eq!(faults, [format!("pl: {fault}")]);
    }
}
