//! Names for generated districts.

use super::families::Family;
use crate::district::Ward;
use crate::rng::Rng;

/// The first word is the ward's, and the second hints at the shape.
pub fn name(ward: Ward, family: Family, rng: &mut Rng) -> String {
    let (firsts, seconds) = match ward {
        Ward::Chandlers => (
            ["Beeswax", "Taper", "Snuffer's", "Rushlight", "Tinder", "Dipper's", "Sconce", "Ember"],
            ["Row", "Court", "Close", "Yard", "Passage", "Walk"],
        ),
        Ward::Marsh => (
            ["Sedge", "Bittern", "Osier", "Peat", "Teal", "Bulrush", "Mallow", "Misty"],
            ["Fen", "Drove", "Lode", "Mere", "Drain", "Carr"],
        ),
        Ward::Mills => (
            ["Barley", "Fuller's", "Cogwheel", "Bran", "Spindle", "Hopper", "Dyer's", "Quern"],
            ["Leat", "Weir", "Sluice", "Cut", "Lock", "Pound"],
        ),
        Ward::Cisterns => (
            ["Dripstone", "Pillar", "Conduit", "Bucket", "Lime", "Plumber's", "Hollow", "Grating"],
            ["Vault", "Well", "Gallery", "Sump", "Arches", "Spring"],
        ),
        Ward::Gardens => (
            ["Yew", "Rime", "Sundial", "Topiary", "Holly", "Snowdrop", "Urn", "Medlar"],
            ["Parterre", "Pond", "Rill", "Arbour", "Alley", "Border"],
        ),
        Ward::Harbour => (
            ["Capstan", "Oakum", "Herring", "Ballast", "Pilot's", "Tar", "Cockle", "Hawser"],
            ["Hythe", "Haven", "Street", "Dock", "Lanes", "Reach"],
        ),
    };
    let seconds: &[&str] = match family {
        Family::Streets => &seconds,
        Family::Rings => &["Keep", "Rings", "Moat", "Round"],
        Family::River => &["Ford", "Banks", "Crossing", "River"],
        Family::Wharves => &["Wharves", "Slips", "Piers", "Staithes"],
        Family::Islands => &["Eyots", "Holms", "Isles", "Pool"],
        Family::Spiral => &["Coil", "Whorl", "Winding", "Curl"],
        Family::Terraces => &["Steps", "Terraces", "Falls", "Flight"],
        Family::Quarters => &["Quarters", "Cross", "Square", "Market"],
    };
    [rng.pick(&firsts), rng.pick(seconds)].map(|word| word.copied().unwrap_or_default()).join(" ")
}
