//! Reads as much of a JSON value as makes sense.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_path_to_error::Segment;

/// Each loss costs another pass, so a file with more counts as wholly damaged.
const MAX_LOSSES: usize = 200;

/// What could be read, and what could not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salvaged<T> {
    pub value: T,
    /// Where each bad value was, such as `tables.daily[2].played_at`. Empty if the file is whole.
    pub losses: Vec<String>,
}

impl<T> Salvaged<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Salvaged<U> {
        Salvaged { value: convert(self.value), losses: self.losses }
    }
}

/// Takes out each value that `T` refuses. A field with a default is then only that field's loss. A
/// required one is missed on the next pass, which takes out the entry round it.
pub fn salvage<T: DeserializeOwned>(mut json: Value) -> serde_json::Result<Salvaged<T>> {
    let mut losses: Vec<String> = Vec::new();
    loop {
        let error = match serde_path_to_error::deserialize(&json) {
            Ok(value) => return Ok(Salvaged { value, losses }),
            Err(error) => error,
        };
        let path: Vec<&Segment> = error.path().iter().collect();
        if losses.len() == MAX_LOSSES || !remove(&mut json, &path) {
            return Err(error.into_inner());
        }
        let place = error.path().to_string();
        let is_same_entry =
            losses.last().is_some_and(|last| last.starts_with(&place) && *last != place);
        if !is_same_entry {
            losses.push(place);
        }
    }
}

/// For a map whose keys are an enum. An error's path names only keys that were read as strings, and
/// without the key, one bad value would cost the whole map.
pub fn enum_keys<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: DeserializeOwned + Ord,
    V: Deserialize<'de>,
{
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Key<K>(K);

    impl<'de, K: DeserializeOwned> Deserialize<'de> for Key<K> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            K::deserialize(String::deserialize(deserializer)?.into_deserializer()).map(Self)
        }
    }

    let map = BTreeMap::<Key<K>, V>::deserialize(deserializer)?;
    Ok(map.into_iter().map(|(Key(key), value)| (key, value)).collect())
}

/// Removes the value at the path, or as far along it as there is one.
fn remove(json: &mut Value, path: &[&Segment]) -> bool {
    match (json, path) {
        (Value::Array(items), [Segment::Seq { index }, rest @ ..]) if *index < items.len() => {
            if !remove(&mut items[*index], rest) {
                items.remove(*index);
            }
            true
        }
        (Value::Object(fields), [Segment::Map { key }, rest @ ..]) => {
            fields.get_mut(key).is_some_and(|inner| remove(inner, rest))
                || fields.remove(key).is_some()
        }
        _ => false,
    }
}

/// Parses a file as an editor may have left it: in any encoding, with comments or a trailing comma.
pub fn parse(bytes: &[u8]) -> serde_json::Result<Value> {
    let text = crate::decode_text(bytes);
    serde_json_lenient::from_str_lenient(&text).map_err(serde::de::Error::custom)
}
