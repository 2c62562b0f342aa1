//! Options that several commands share.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use skiffwick_app::Opening;
use skiffwick_assets::art;
use skiffwick_assets::voyage::{self, DistrictId};
use skiffwick_core::bots::BotKind;
use skiffwick_core::chart::{Chart, NoStart};
use skiffwick_core::difficulty::Difficulty;
use skiffwick_render::{Images, Size};
use skiffwick_text::Language;

use crate::{Failure, maze_file, sprites};

const DEFAULT_SIZE: Size = Size::new(1280, 720);
/// Room for an 8K screen.
const PIXELS_A_SIDE: RangeInclusive<u16> = 1..=8192;

/// Where to play: a district of the voyage, or a maze file.
#[derive(Args, Default, PartialEq)]
pub struct Place {
    /// A district of the voyage, by its number or its name, as `districts` lists them
    #[arg(long, value_name = "N|NAME", value_parser = district)]
    district: Option<DistrictId>,
    /// A maze file, in any format
    #[arg(long, value_name = "FILE", conflicts_with = "district")]
    pub maze: Option<PathBuf>,
    #[command(flatten)]
    legend: maze_file::LegendOption,
}

impl Place {
    /// Where a window starts: at the title screen, unless a place was given.
    pub fn opening(&self) -> Result<Opening, Failure> {
        if self.maze.is_none() && self.legend != maze_file::LegendOption::default() {
            return Err(Failure::Usage("--legend needs --maze FILE".into()));
        }
        Ok(match (self.district, &self.maze) {
            (Some(id), _) => Opening::Voyage(id),
            (None, Some(path)) => Opening::Maze(maze_file::load(path, &self.legend)?),
            (None, None) => Opening::Title,
        })
    }

    /// For the commands that cannot do without a place.
    pub fn chart(&self) -> Result<Arc<Chart>, Failure> {
        let district = match self.opening()? {
            Opening::Voyage(id) => id.district(),
            Opening::Maze(district) => district,
            _ => return Err(Failure::Usage("say where, with --district N or --maze FILE".into())),
        };
        Chart::new(district)
            .map(Arc::new)
            .map_err(|NoStart| Failure::Bad("the district has no start".into()))
    }
}

/// The options for the size and the art of a picture.
#[derive(Args, Default, PartialEq)]
pub struct Picture {
    /// Width and height in pixels [default: 1280x720, or for a window as in the settings]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<Size>,
    /// Draw with the SVG files in this folder in place of the sprites of the same names
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    assets: Option<PathBuf>,
}

impl Picture {
    pub fn size_or_default(&self) -> Size {
        self.size.unwrap_or(DEFAULT_SIZE)
    }

    pub fn images(&self) -> Result<Images, Failure> {
        let mut images = Images::new(&art::SPRITES, art::FONT);
        if let Some(folder) = &self.assets {
            sprites::replace(&mut images, folder)?;
        }
        Ok(images)
    }
}

fn district(name: &str) -> Result<DistrictId, String> {
    let found = name.parse().map_or_else(|_| DistrictId::named(name), DistrictId::numbered);
    found.ok_or_else(|| format!("the voyage has no such district: give a number from 1 to {}, or a name that `districts` lists", voyage::COUNT))
}

pub fn bot() -> impl TypedValueParser<Value = BotKind> {
    one_of(&BotKind::ALL, BotKind::name)
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(&Difficulty::ALL, Difficulty::id)
}

pub fn language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| {
        let tags: Vec<_> = Language::all().map(Language::tag).collect();
        format!("the game has no such language: choose from {}", tags.join(", "))
    })
}

/// Parses the name of one of these values.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(move |&value| name_of(value))).map(move |name| {
        *values.iter().find(|&&value| name_of(value) == name).expect("clap has checked the name")
    })
}

fn size(text: &str) -> Result<Size, String> {
    let [width, height] = sides(text, PIXELS_A_SIDE)?;
    Ok(Size::new(width.into(), height.into()))
}

/// Reads `WxH`.
pub fn sides(text: &str, allowed: RangeInclusive<u16>) -> Result<[u16; 2], String> {
    let side = |digits: &str| digits.parse().ok().filter(|side| allowed.contains(side));
    let both = text.split_once(['x', 'X']).and_then(|(w, h)| Some([side(w)?, side(h)?]));
    both.ok_or_else(|| {
        format!("expected WIDTHxHEIGHT, each from {} to {}", allowed.start(), allowed.end())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_a_tag_as_systems_write_it_and_a_wrong_one_gets_the_list() {
        assert_eq!(language("en_GB.UTF-8").map(Language::tag), Ok("en"));
        assert!(language("xx").unwrap_err().contains("choose from en"));
    }

    #[test]
    fn a_size_is_two_numbers_within_the_limits() {
        assert_eq!(size("1916x525"), Ok(Size::new(1916, 525)));
        assert_eq!(size("1X8192"), Ok(Size::new(1, 8192)));
        for wrong in ["", "800", "800x", "0x450", "800x8193", "-1x1", "1x2x3", "99999999999x1"] {
            assert!(size(wrong).is_err(), "{wrong}");
        }
    }
}
