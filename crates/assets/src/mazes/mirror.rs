//! Builds the whole of a drawing from a half or a quarter.
//!
//! The last column or line of characters is the axis, and is not repeated. That serves both kinds
//! of drawing: thin-wall rows may stop at a line of cells or at a line of posts.

use skiffwick_core::check::is_unique;
use skiffwick_core::maze::Tile;
use skiffwick_formats::district::Mirror;

/// Short rows are first filled out with `padding`.
pub fn unfold(mirror: Mirror, rows: &mut Vec<String>, padding: char) {
    if mirror != Mirror::TopBottom {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        for row in rows.iter_mut() {
            row.extend(std::iter::repeat_n(padding, width - row.chars().count()));
            let image: String = row.chars().rev().skip(1).map(reflect(['<', '>'])).collect();
            row.push_str(&image);
        }
    }
    if mirror != Mirror::LeftRight {
        let above_axis = rows.iter().rev().skip(1);
        let image: Vec<String> =
            above_axis.map(|row| row.chars().map(reflect(['^', 'v'])).collect()).collect();
        rows.extend(image);
    }
}

/// Currents along the mirrored direction swap, and neither a start nor what is unique is copied.
fn reflect([one, other]: [char; 2]) -> impl Fn(char) -> char {
    move |symbol| match symbol.to_ascii_lowercase() {
        's' => '~',
        current if current == one => other,
        current if current == other => one,
        _ if let Some(tile) = Tile::from_symbol(symbol).filter(|&tile| is_unique(tile)) => {
            if tile.is_solid() { Tile::Quay } else { Tile::Water }.symbol()
        }
        _ => symbol,
    }
}
