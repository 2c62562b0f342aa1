//! Names for generated districts.

use crate::district::Ward;
use crate::rng::Rng;

pub fn name(ward: Ward, rng: &mut Rng) -> String {
    let (firsts, seconds) = match ward {
        Ward::Chandlers => (
            ["Beeswax", "Taper", "Snuffer's", "Rushlight", "Tinder", "Dipper's", "Sconce", "Ember"],
            ["Row", "Court", "Close", "Yard", "Passage", "Walk"],
        ),
        Ward::Marsh => (
            ["Sedge", "Bittern", "Osier", "Peat", "Teal", "Bulrush", "Mallow", "Misty"],
            ["Fen", "Holm", "Staithe", "Mere", "Drain", "Eyot"],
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
            ["Parterre", "Pond", "Rill", "Terrace", "Alley", "Cascade"],
        ),
        Ward::Harbour => (
            ["Capstan", "Oakum", "Herring", "Ballast", "Pilot's", "Tar", "Cockle", "Hawser"],
            ["Wharf", "Basin", "Slip", "Dock", "Stairs", "Reach"],
        ),
    };
    [rng.pick(&firsts), rng.pick(&seconds)].map(|word| word.copied().unwrap_or_default()).join(" ")
}
