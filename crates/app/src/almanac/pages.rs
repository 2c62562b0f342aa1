//! The almanac's pages, and which of them a district brings in.

use std::collections::BTreeSet;

use skiffwick_core::district::{District, HunterKind};
use skiffwick_core::night::{Boat, Charm, Night, Pairing, Weather};
use skiffwick_text::{Text, text};
use skiffwick_ui::Node;
use skiffwick_ui::widgets::{icon, picture};
use skiffwick_view::scene::{Info, hunter_info, hunter_portrait, skiff_portrait};

use super::topics::{Chapter, TOPICS, Topic};
use crate::saves::Saves;

/// What stands beside a page's words.
#[derive(Clone, Copy)]
pub enum Picture {
    Sprite(&'static str),
    Hunter(HunterKind),
    Pair([&'static str; 2]),
    Boat(Boat),
}

/// One entry of the almanac.
#[derive(Clone, Copy)]
pub enum Page {
    Hunter(HunterKind),
    Topic(&'static Topic),
    Charm(Charm),
    Pairing(Pairing),
    Weather(Weather),
    Boat(Boat),
}

impl Page {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (HunterKind::ALL.map(Self::Hunter).into_iter())
            .chain(TOPICS.iter().map(Self::Topic))
            .chain(Charm::ALL.map(Self::Charm))
            .chain(Pairing::ALL.map(Self::Pairing))
            .chain(Weather::ALL.map(Self::Weather))
            .chain(Boat::ALL.map(Self::Boat))
    }

    /// Those of everything in this district, with its goal first.
    pub fn of(district: &District) -> impl Iterator<Item = Self> {
        let maze = &district.maze;
        let residents = maze
            .find_by(|tile| !tile.is_plain())
            .filter_map(|cell| HunterKind::living_in(maze.tile(cell)));
        let kinds: BTreeSet<HunterKind> =
            district.hunters.iter().map(|it| it.kind).chain(residents).collect();
        Self::all().rev().filter(move |page| match page {
            Self::Hunter(kind) => kinds.contains(kind),
            Self::Topic(topic) => (topic.is_shown_by)(maze),
            _ => false,
        })
    }

    /// The district's, and then those of the night on which it is played.
    pub fn of_stage(district: &District, night: Option<Night>) -> Vec<Self> {
        let of_night = night.into_iter().flat_map(|night| {
            ([Self::Weather(night.canal.weather), Self::Boat(night.boat)].into_iter())
                .chain(night.charms.iter().map(Self::Charm))
                .chain(night.charms.pairings().map(Self::Pairing))
        });
        Self::of(district).chain(of_night).collect()
    }

    /// Saved progress goes by it.
    pub fn id(self) -> String {
        match self {
            Self::Hunter(kind) => kind.id().to_owned(),
            Self::Topic(topic) => topic.id.to_owned(),
            Self::Charm(charm) => format!("charm-{}", charm.id()),
            Self::Pairing(pairing) => format!("pairing-{}", pairing.id()),
            Self::Weather(weather) => format!("weather-{}", weather.id()),
            Self::Boat(boat) => format!("boat-{}", boat.id()),
        }
    }

    pub fn chapter(self) -> Chapter {
        match self {
            Self::Hunter(_) => Chapter::Creatures,
            Self::Topic(topic) => topic.chapter,
            Self::Charm(_) | Self::Pairing(_) => Chapter::Charms,
            Self::Weather(_) => Chapter::Weather,
            Self::Boat(_) => Chapter::Boats,
        }
    }

    pub fn picture(self) -> Picture {
        match self {
            Self::Hunter(kind) => Picture::Hunter(kind),
            Self::Topic(topic) => Picture::Sprite(topic.sprite),
            Self::Charm(charm) => Picture::Sprite(Info::from(charm).sprite),
            Self::Pairing(pairing) => {
                Picture::Pair(pairing.charms().map(|it| Info::from(it).sprite))
            }
            Self::Weather(weather) => Picture::Sprite(Info::from(weather).sprite),
            Self::Boat(boat) => Picture::Boat(boat),
        }
    }

    /// Its name, and what it says.
    pub fn words(self) -> [Text; 2] {
        let of = |info: Info| [info.name, info.about];
        match self {
            Self::Hunter(kind) => [hunter_info(kind).name, advice(kind)],
            Self::Topic(topic) => (topic.words)(),
            Self::Charm(charm) => of(charm.into()),
            Self::Pairing(pairing) => {
                let ([name, about], charms) = (of(pairing.into()), pairing.charms());
                let charms = Text::joined(charms.map(|it| Info::from(it).name), " + ");
                [name, Text::joined([charms, about], ". ")]
            }
            Self::Weather(weather) => of(weather.into()),
            Self::Boat(boat) => of(boat.into()),
        }
    }

    /// One line, for a district that has no hint of its own.
    pub fn hint(self) -> Text {
        match self {
            Self::Hunter(kind) => Text::facts([hunter_info(kind).name, hunter_info(kind).habit]),
            Self::Topic(_) => self.words()[1].clone(),
            _ => Text::facts(self.words()),
        }
    }
}

fn advice(kind: HunterKind) -> Text {
    match kind {
        HunterKind::Carp => text!("almanac-carp"),
        HunterKind::Pike => text!("almanac-pike"),
        HunterKind::Eel => text!("almanac-eel"),
        HunterKind::Crab => text!("almanac-crab"),
        HunterKind::Otter => text!("almanac-otter"),
        HunterKind::Heron => text!("almanac-heron"),
        HunterKind::Catfish => text!("almanac-catfish"),
        HunterKind::Moth => text!("almanac-moth"),
        HunterKind::Swan => text!("almanac-swan"),
        HunterKind::Rat => text!("almanac-rat"),
        HunterKind::OldPike => text!("almanac-old-pike"),
    }
}

/// Notes these pages as met, and returns those that are new.
pub fn meet(mut pages: Vec<Page>, saves: &mut Saves) -> Vec<Page> {
    pages.retain(|page| !saves.progress().met.contains(&page.id()));
    let ids = Vec::from_iter(pages.iter().map(|page| page.id()));
    if !ids.is_empty() {
        saves.change_progress(move |progress| progress.met.extend(ids.iter().cloned()));
    }
    pages
}

impl Picture {
    pub fn view<M>(self, side: f32) -> Node<M> {
        match self {
            Self::Sprite(name) => icon(name, side),
            Self::Hunter(kind) => {
                picture(move |canvas, area, _| hunter_portrait(canvas, kind, area, 0)).square(side)
            }
            Self::Pair([first, second]) => picture(move |canvas, area, _| {
                let (size, step) = (area.width * 2 / 3, area.width / 6);
                canvas.sprite(first, area.centre_x() - step, area.centre_y() - step, size);
                canvas.sprite(second, area.centre_x() + step, area.centre_y() + step, size);
            })
            .square(side),
            Self::Boat(boat) => {
                picture(move |canvas, area, _| skiff_portrait(canvas, 0, boat, area, 0))
                    .square(side)
            }
        }
    }
}
