//! The names and hints of the voyage's districts. Districts, replays and scores hold them in
//! English, so that is what they are found by.

use std::collections::HashMap;
use std::sync::LazyLock;

use skiffwick_text::{Text, text};

/// Each district's name and hint.
fn messages() -> [(Text, Text); 12] {
    [
        (text!("district-wick-lane"), text!("district-wick-lane-hint")),
        (text!("district-bellfounders-yard"), text!("district-bellfounders-yard-hint")),
        (text!("district-tallow-steps"), text!("district-tallow-steps-hint")),
        (text!("district-bittern-beds"), text!("district-bittern-beds-hint")),
        (text!("district-eelpie-bends"), text!("district-eelpie-bends-hint")),
        (text!("district-claw-holm"), text!("district-claw-holm-hint")),
        (text!("district-pilings"), text!("district-pilings-hint")),
        (text!("district-undershot-race"), text!("district-undershot-race-hint")),
        (text!("district-millwheel"), text!("district-millwheel-hint")),
        (text!("district-twin-basins"), text!("district-twin-basins-hint")),
        (text!("district-heron-stairs"), text!("district-heron-stairs-hint")),
        (text!("district-the-long-harbour"), text!("district-the-long-harbour-hint")),
    ]
}

type ByEnglish = LazyLock<HashMap<String, Text>>;

static NAMES: ByEnglish =
    LazyLock::new(|| messages().map(|(name, _)| (name.to_string(), name)).into());
static HINTS: ByEnglish =
    LazyLock::new(|| messages().map(|(_, hint)| (hint.to_string(), hint)).into());

/// The message for a built-in district's name. Any other name is the same in every language.
pub fn district_name(name: &str) -> Text {
    NAMES.get(name).cloned().unwrap_or_else(|| Text::verbatim(name))
}

/// The message for a built-in district's hint. Any other hint is the same in every language.
pub fn district_hint(hint: &str) -> Text {
    HINTS.get(hint).cloned().unwrap_or_else(|| Text::verbatim(hint))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::voyage;

    #[test]
    fn the_english_messages_are_those_of_the_district_files() {
        assert_eq!(messages().len(), voyage::COUNT);
        for (index, messages) in messages().into_iter().enumerate() {
            let district = voyage::district(index);
            assert_eq!((district_name(&district.name), district_hint(&district.hint)), messages);
        }
    }

    #[test]
    fn other_names_and_hints_are_verbatim() {
        assert_eq!(district_name("Wick Lane 2"), Text::from("Wick Lane 2"));
        assert_eq!(district_hint("Wick Lane"), Text::from("Wick Lane"));
    }
}
