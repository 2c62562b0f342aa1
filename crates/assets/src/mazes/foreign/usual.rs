//! What people usually mean by a mark.

use skiffwick_core::maze::Tile;

use crate::mazes::grid::plain_tile;

/// The best known come first. Letters match in either case.
pub const STARTS: [&str; 8] = ["S", "P", "A", "@", "start", "player", "green", "2"];
pub const GOALS: [&str; 14] =
    ["G", "E", "B", "F", "T", "$", "goal", "end", "exit", "finish", "red", "3", "9", "2"];

pub fn symbol(name: &str) -> Option<char> {
    name.parse().ok().or((name == "space").then_some(' '))
}

/// Its meaning in the game's own legend.
pub fn own_meaning(name: &str) -> Option<Tile> {
    symbol(name).and_then(plain_tile)
}

pub fn is_box_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// How strongly a mark suggests a wall, in the points of `wall::rank`. Below zero, it suggests floor.
pub fn wall_points(name: &str) -> i32 {
    match (name, symbol(name)) {
        ("wall" | "quay", _) | (_, Some('#' | '█' | '▓' | '■' | '⬛' | '🧱')) => 150,
        (_, Some('X' | 'x' | '%' | '*' | '@' | 'W' | 'w' | '+' | '|' | '▒' | '▀' | '▄')) => {
            100
        }
        (_, Some(symbol)) if is_box_drawing(symbol) => 100,
        ("1" | "true" | "black", _) => 40,
        ("blank", _) => -100,
        ("floor" | "path" | "empty" | "open" | "water", _)
        | (_, Some(' ' | '.' | '~' | '·' | '\u{a0}' | '\u{3000}')) => -150,
        _ => 0,
    }
}

pub fn is_floor(name: &str) -> bool {
    wall_points(name) < 0
}
