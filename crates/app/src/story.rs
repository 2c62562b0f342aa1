//! The townsfolk, and what they say between the stages of the voyage.

use skiffwick_assets::voyage::{COUNT, DistrictId};
use skiffwick_core::district::Ward;
use skiffwick_render::theme::{GOLD, NIGHT, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{column, icon, note, row};
use skiffwick_ui::{Node, Skin, UiContext};

/// The one who speaks for a ward.
pub struct Townsperson {
    pub portrait: &'static str,
    pub name: Text,
    pub about: Text,
}

impl Townsperson {
    pub fn of(ward: Ward) -> Self {
        let (portrait, name, about) = match ward {
            Ward::Chandlers => ("folk/tansy", text!("folk-tansy"), text!("folk-tansy-about")),
            Ward::Marsh => ("folk/osk", text!("folk-osk"), text!("folk-osk-about")),
            Ward::Mills => ("folk/bettany", text!("folk-bettany"), text!("folk-bettany-about")),
            Ward::Harbour => ("folk/marl", text!("folk-marl"), text!("folk-marl-about")),
            Ward::Cisterns => ("folk/dob", text!("folk-dob"), text!("folk-dob-about")),
            Ward::Gardens => ("folk/isaude", text!("folk-isaude"), text!("folk-isaude-about")),
        };
        Self { portrait, name, about }
    }
}

/// A line or two from one of the townsfolk.
pub struct Remark {
    speaker: Townsperson,
    words: Text,
}

impl Remark {
    pub fn view<M>(&self, ui: &UiContext) -> Node<M> {
        let side = if ui.metrics.is_short() || ui.metrics.is_narrow() { 44.0 } else { 64.0 };
        let words = column([
            note(self.speaker.name.clone()).colour(GOLD),
            note(self.words.clone()).colour(PARCHMENT),
        ]);
        row([icon(self.speaker.portrait, side), words.grow_from(0.0)])
            .gap(10.0)
            .padding(10.0, 5.0)
            .skin(Skin::Plate(NIGHT.opacity(0.45)))
    }
}

/// The next ward's welcome or, after the last, Mother Tansy's thanks.
pub fn after_crossing(left: Ward) -> Remark {
    let (speaker, words) = match left {
        Ward::Chandlers => (Ward::Marsh, text!("story-after-chandlers")),
        Ward::Marsh => (Ward::Mills, text!("story-after-marsh")),
        Ward::Mills => (Ward::Harbour, text!("story-after-mills")),
        Ward::Harbour => (Ward::Cisterns, text!("story-after-harbour")),
        Ward::Cisterns => (Ward::Gardens, text!("story-after-cisterns")),
        Ward::Gardens => (Ward::Chandlers, text!("story-after-gardens")),
    };
    Remark { speaker: Townsperson::of(speaker), words }
}

pub fn after_district(district: DistrictId) -> Remark {
    let lines: [Text; COUNT] = [
        text!("story-wick-lane"),
        text!("story-bellfounders-yard"),
        text!("story-footbridge-row"),
        text!("story-tallow-steps"),
        text!("story-bunting-street"),
        text!("story-fairground-cut"),
        text!("story-duckpond-close"),
        text!("story-grandmother-pike"),
        text!("story-bittern-beds"),
        text!("story-eelpie-bends"),
        text!("story-mist-meadows"),
        text!("story-whisker-drain"),
        text!("story-claw-holm"),
        text!("story-sleepers-fen"),
        text!("story-moth-hollow"),
        text!("story-the-moth-queen"),
        text!("story-lever-lock"),
        text!("story-pilings"),
        text!("story-three-pounds"),
        text!("story-undershot-race"),
        text!("story-oil-wharf"),
        text!("story-duckling-weir"),
        text!("story-millwheel"),
        text!("story-the-great-wheel"),
        text!("story-cockle-flats"),
        text!("story-twin-basins"),
        text!("story-ferry-parade"),
        text!("story-heron-stairs"),
        text!("story-pilots-light"),
        text!("story-ebb-tow"),
        text!("story-the-long-harbour"),
        text!("story-the-storm"),
        text!("story-rat-run"),
        text!("story-lamplit-vaults"),
        text!("story-pillar-hall"),
        text!("story-watch-cellar"),
        text!("story-siphon-stairs"),
        text!("story-moth-eaten-gallery"),
        text!("story-powder-conduit"),
        text!("story-old-whiskers"),
        text!("story-swan-mere"),
        text!("story-rime-walk"),
        text!("story-the-swannery"),
        text!("story-royal-progress"),
        text!("story-two-towers"),
        text!("story-ice-house"),
        text!("story-the-queens-ducklings"),
        text!("story-the-long-frost"),
    ];
    Remark { speaker: Townsperson::of(district.ward()), words: lines[district.index()].clone() }
}
