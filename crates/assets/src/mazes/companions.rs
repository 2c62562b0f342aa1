//! Tells mazes from the files that come with them.

/// What Tiled keeps beside a map, and other files that are plainly not mazes.
const ENDINGS: [&str; 9] = [
    ".tsx",
    ".tsj",
    ".tx",
    ".tj",
    ".png",
    ".svg",
    ".schema.json",
    ".tiled-project",
    ".tiled-session",
];

/// Whether a file's name marks it as a tileset, an image or the like, and so not a maze.
pub fn is_companion(file: &str) -> bool {
    let file = file.to_lowercase();
    ENDINGS.iter().any(|ending| file.ends_with(ending))
}
