//! How a reader gets at the files beside a maze.

use std::io;

/// Fetches a file that a maze refers to, such as a Tiled tileset, by its path relative to the maze.
pub type Siblings<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

/// For a maze that has no folder round it.
pub fn no_siblings(_path: &str) -> io::Result<Vec<u8>> {
    Err(io::ErrorKind::NotFound.into())
}
