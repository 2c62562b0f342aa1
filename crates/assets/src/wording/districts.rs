//! The names and hints of the voyage's districts. Districts, replays and scores hold them in
//! English, so that is what they are found by.

use std::collections::HashMap;
use std::sync::LazyLock;

use skiffwick_text::{Text, text};

/// Each district's name and hint, in the order of the voyage.
fn messages() -> [(Text, Text); 48] {
    [
        (text!("district-wick-lane"), text!("district-wick-lane-hint")),
        (text!("district-bellfounders-yard"), text!("district-bellfounders-yard-hint")),
        (text!("district-footbridge-row"), text!("district-footbridge-row-hint")),
        (text!("district-tallow-steps"), text!("district-tallow-steps-hint")),
        (text!("district-bunting-street"), text!("district-bunting-street-hint")),
        (text!("district-fairground-cut"), text!("district-fairground-cut-hint")),
        (text!("district-duckpond-close"), text!("district-duckpond-close-hint")),
        (text!("district-grandmother-pike"), text!("district-grandmother-pike-hint")),
        (text!("district-bittern-beds"), text!("district-bittern-beds-hint")),
        (text!("district-eelpie-bends"), text!("district-eelpie-bends-hint")),
        (text!("district-mist-meadows"), text!("district-mist-meadows-hint")),
        (text!("district-whisker-drain"), text!("district-whisker-drain-hint")),
        (text!("district-claw-holm"), text!("district-claw-holm-hint")),
        (text!("district-sleepers-fen"), text!("district-sleepers-fen-hint")),
        (text!("district-moth-hollow"), text!("district-moth-hollow-hint")),
        (text!("district-the-moth-queen"), text!("district-the-moth-queen-hint")),
        (text!("district-lever-lock"), text!("district-lever-lock-hint")),
        (text!("district-pilings"), text!("district-pilings-hint")),
        (text!("district-three-pounds"), text!("district-three-pounds-hint")),
        (text!("district-undershot-race"), text!("district-undershot-race-hint")),
        (text!("district-oil-wharf"), text!("district-oil-wharf-hint")),
        (text!("district-duckling-weir"), text!("district-duckling-weir-hint")),
        (text!("district-millwheel"), text!("district-millwheel-hint")),
        (text!("district-the-great-wheel"), text!("district-the-great-wheel-hint")),
        (text!("district-cockle-flats"), text!("district-cockle-flats-hint")),
        (text!("district-twin-basins"), text!("district-twin-basins-hint")),
        (text!("district-ferry-parade"), text!("district-ferry-parade-hint")),
        (text!("district-heron-stairs"), text!("district-heron-stairs-hint")),
        (text!("district-pilots-light"), text!("district-pilots-light-hint")),
        (text!("district-ebb-tow"), text!("district-ebb-tow-hint")),
        (text!("district-the-long-harbour"), text!("district-the-long-harbour-hint")),
        (text!("district-the-storm"), text!("district-the-storm-hint")),
        (text!("district-rat-run"), text!("district-rat-run-hint")),
        (text!("district-lamplit-vaults"), text!("district-lamplit-vaults-hint")),
        (text!("district-pillar-hall"), text!("district-pillar-hall-hint")),
        (text!("district-watch-cellar"), text!("district-watch-cellar-hint")),
        (text!("district-siphon-stairs"), text!("district-siphon-stairs-hint")),
        (text!("district-moth-eaten-gallery"), text!("district-moth-eaten-gallery-hint")),
        (text!("district-powder-conduit"), text!("district-powder-conduit-hint")),
        (text!("district-old-whiskers"), text!("district-old-whiskers-hint")),
        (text!("district-swan-mere"), text!("district-swan-mere-hint")),
        (text!("district-rime-walk"), text!("district-rime-walk-hint")),
        (text!("district-the-swannery"), text!("district-the-swannery-hint")),
        (text!("district-royal-progress"), text!("district-royal-progress-hint")),
        (text!("district-two-towers"), text!("district-two-towers-hint")),
        (text!("district-ice-house"), text!("district-ice-house-hint")),
        (text!("district-the-queens-ducklings"), text!("district-the-queens-ducklings-hint")),
        (text!("district-the-long-frost"), text!("district-the-long-frost-hint")),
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

/// The name of the district at this place in the voyage.
pub(crate) fn name_at(index: usize) -> Text {
    static MESSAGES: LazyLock<[(Text, Text); 48]> = LazyLock::new(messages);
    MESSAGES[index].0.clone()
}

/// The message for a built-in district's hint. Any other hint is the same in every language.
pub fn district_hint(hint: &str) -> Text {
    HINTS.get(hint).cloned().unwrap_or_else(|| Text::verbatim(hint))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::voyage::DistrictId;

    #[test]
    fn the_english_messages_are_those_of_the_district_files() {
        for (id, messages) in DistrictId::all().zip(messages()) {
            let district = id.district();
            assert_eq!((district_name(&district.name), district_hint(&district.hint)), messages);
        }
    }

    #[test]
    fn other_names_and_hints_are_verbatim() {
        assert_eq!(district_name("Wick Lane 2"), Text::from("Wick Lane 2"));
        assert_eq!(district_hint("Wick Lane"), Text::from("Wick Lane"));
    }
}
