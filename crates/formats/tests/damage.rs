//! Each field of each save file is damaged in turn, which must cost its own entry and no more.

use serde_json::{Value, json};
use skiffwick_core::rng::Rng;
use skiffwick_formats::FileKind;
use skiffwick_formats::saves::draft::Draft;
use skiffwick_formats::saves::progress::Progress;
use skiffwick_formats::saves::settings::SettingsFile;
use skiffwick_formats::saves::{Salvaged, SaveFile};

const PROGRESS: &[u8] = include_bytes!("version-1/home/saves/progress.json");
const SETTINGS: &[u8] = include_bytes!("version-1/home/saves/settings.json");
const DRAFT: &[u8] = include_bytes!("version-1/home/saves/workshop-draft-1.json");

/// The JSON pointer of every value that holds no others.
fn leaves(json: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, it)| (index.to_string(), it)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => return vec![String::new()],
    };
    let below = |(key, child): (String, &Value)| {
        leaves(child).into_iter().map(move |rest| format!("/{key}{rest}"))
    };
    children.into_iter().flat_map(below).collect()
}

/// The pointers of the smallest parts in which two values differ. A list that has lost one item
/// differs in that item.
fn differences(whole: &Value, damaged: &Value, at: &str) -> Vec<String> {
    match (whole, damaged) {
        _ if whole == damaged => Vec::new(),
        (Value::Object(fields), Value::Object(_)) => fields
            .iter()
            .flat_map(|(key, it)| differences(it, &damaged[key], &format!("{at}/{key}")))
            .collect(),
        (Value::Array(items), Value::Array(left)) => {
            let lost =
                items.iter().enumerate().filter(|&(index, it)| match items.len() == left.len() {
                    true => left[index] != *it,
                    false => !left.contains(it),
                });
            lost.map(|(index, _)| format!("{at}/{index}")).collect()
        }
        _ => vec![at.to_owned()],
    }
}

/// `read` gives what a file holds as JSON. No loss may have more than `largest_entry` fields.
fn damage_each_field(file: &[u8], largest_entry: usize, read: impl Fn(&[u8]) -> Salvaged<Value>) {
    let (json, whole) = (serde_json::from_slice::<Value>(file).unwrap(), read(file).value);
    let mut rng = Rng::new(11);
    assert!(leaves(&json).len() > 20);
    for pointer in leaves(&json) {
        let mut damaged = json.clone();
        let field = damaged.pointer_mut(&pointer).unwrap();
        let junk = [json!(-1), json!(0.5), json!([[]]), json!({"x": 1}), json!("yesterday")];
        *field = rng.pick(&junk[..if field.is_string() { 4 } else { 5 }]).unwrap().clone();

        let Salvaged { value, losses } = read(damaged.to_string().as_bytes());
        assert_eq!(losses.len(), 1, "{pointer}: the player is told of {losses:?}");
        let lost = differences(&whole, &value, "");
        assert!(lost.len() <= 1, "{pointer} cost {lost:?}");
        let fields = lost.first().map_or(0, |lost| leaves(whole.pointer(lost).unwrap()).len());
        assert!(fields <= largest_entry, "{pointer} cost {lost:?}");
    }
}

fn as_json<T: SaveFile>(bytes: &[u8]) -> Salvaged<Value> {
    T::from_bytes(bytes).unwrap().map(|value| json!(value))
}

#[test]
fn a_damaged_field_of_progress_costs_at_most_one_score() {
    // Totals are compared as a sum, since version 1's go by a mark that may be the damaged field.
    let read = |bytes: &[u8]| {
        let found = Progress::from_bytes(bytes).unwrap();
        found.map(|it| json!({"records": it.records, "lifetime": it.lifetime(), "name": it.name, "mark": it.mark}))
    };
    damage_each_field(PROGRESS, 6, read);
    damage_each_field(&Progress::from_bytes(PROGRESS).unwrap().value.to_bytes(), 6, read);
}

#[test]
fn a_damaged_field_of_the_settings_costs_at_most_one_setting() {
    let today = SettingsFile::from_bytes(SETTINGS).unwrap().value.to_bytes();
    // The window's width and height are one setting.
    let read = |bytes: &[u8]| {
        let mut found = as_json::<SettingsFile>(bytes);
        found.value["window"] = found.value["window"].to_string().into();
        found
    };
    for file in [SETTINGS, &today] {
        damage_each_field(file, 2, read);
    }
}

#[test]
fn a_damaged_field_of_the_draft_costs_at_most_its_origin_or_one_row() {
    damage_each_field(DRAFT, 3, |bytes| {
        Draft::from_bytes(bytes).unwrap().map(|draft| {
            json!({"source": draft.source, "district": serde_json::from_str::<Value>(&draft.district_json).unwrap()})
        })
    });
}

#[test]
fn a_misspelt_key_costs_only_what_it_held() {
    let misspelt = String::from_utf8_lossy(PROGRESS).replace("\"crossing\"", "\"crosing\"");
    let (whole, found) = (as_json::<Progress>(PROGRESS), as_json::<Progress>(misspelt.as_bytes()));
    assert_eq!(found.losses, ["tables.crosing"]);
    assert_eq!(differences(&whole.value, &found.value, ""), ["/records/earlier/tables/crossing"]);
}

#[test]
fn a_comment_a_trailing_comma_or_a_byte_order_mark_costs_nothing() {
    let text = String::from_utf8_lossy(PROGRESS);
    let edited = format!("\u{feff}// Mine\r\n{},}}", text.trim_end().strip_suffix('}').unwrap());
    assert_eq!(as_json::<Progress>(edited.as_bytes()), as_json::<Progress>(PROGRESS));
    assert_eq!(FileKind::of(edited.as_bytes()), Some(FileKind::Progress));
}
