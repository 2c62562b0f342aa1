//! What the marks of a foreign maze mean.

use std::collections::BTreeMap;
use std::str::FromStr;

use skiffwick_core::maze::Tile;

/// Characters that cannot be seen, or that a legend's own syntax uses.
const SPELT_OUT: [(&str, &str); 4] =
    [(" ", "space"), ("\t", "tab"), (",", "comma"), ("=", "equals")];

/// Meanings that a person has given to marks. It parses from text such as `X=quay,E=gate`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(BTreeMap<String, Tile>);

impl Legend {
    pub fn set(&mut self, mark: &str, tile: Tile) {
        self.0.insert(mark_name(mark), tile);
    }

    pub(super) fn get(&self, name: &str) -> Option<Tile> {
        self.0.get(name).copied()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut legend = Self::default();
        for entry in text.split(',').filter(|entry| !entry.trim().is_empty()) {
            let (mark, meaning) =
                entry.rsplit_once('=').filter(|(mark, _)| !mark.is_empty()).ok_or(
                    "expected MARK=MEANING, as in 'X=quay,E=gate' (for a comma, write `comma`)",
                )?;
            let tile = tile_named(meaning).ok_or_else(|| {
                let known = Tile::ALL.map(Tile::id).join(", ");
                format!("`{meaning}` is not a meaning, which are {known}")
            })?;
            if legend.get(&mark_name(mark)).is_some_and(|earlier| earlier != tile) {
                return Err(format!("`{}` is given two meanings", mark_name(mark)));
            }
            legend.set(mark, tile);
        }
        Ok(legend)
    }
}

/// One mark of a foreign maze, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkMeaning {
    /// As a [`Legend`] names it: `X`, `space`, `1`, `black`, `tile3`.
    pub name: String,
    pub tile: Tile,
    /// How many cells have it.
    pub count: usize,
    /// False when the legend gave its meaning.
    pub is_guessed: bool,
}

/// A single letter keeps its case, and a word does not. `1.0` is `1`.
pub(super) fn mark_name(mark: &str) -> String {
    const MAX_CHARS: usize = 24;
    let mark = if mark.trim().is_empty() { mark } else { mark.trim() };
    if let Ok(wide @ '０'..='９') = mark.parse::<char>() {
        return (u32::from(wide) - u32::from('０')).to_string();
    }
    match SPELT_OUT.iter().find(|&&(symbol, _)| symbol == mark) {
        Some(&(_, name)) => name.to_owned(),
        None if mark.chars().count() == 1 && !mark.contains(char::is_control) => mark.to_owned(),
        None if let Ok(number @ -1e6..1e6) = mark.parse::<f64>()
            && number.fract() == 0.0 =>
        {
            (number as i32).to_string()
        }
        None => {
            let shown = |symbol: char| if symbol.is_control() { '?' } else { symbol };
            mark.chars().take(MAX_CHARS).map(shown).collect::<String>().to_lowercase()
        }
    }
}

/// The cell that a word of a legend, or a type in Tiled, stands for.
pub(super) fn tile_named(word: &str) -> Option<Tile> {
    match word.trim().to_lowercase().replace(['_', ' '], "-").as_str() {
        "wall" | "walls" => Some(Tile::Quay),
        "floor" => Some(Tile::Lantern),
        "enemy" => Some(Tile::Burrow),
        word => Tile::ALL.into_iter().find(|&tile| tile.id() == word),
    }
}
