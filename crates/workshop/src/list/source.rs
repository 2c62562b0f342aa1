//! A maze file held in memory, so that it can be read again in another legend.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;

use skiffwick_assets::mazes::{self, Legend, ReadError, Reading, Siblings};

/// The bytes of a maze file and of the files that it links to.
#[derive(Clone, Debug)]
pub struct MazeSource {
    pub file: String,
    bytes: Vec<u8>,
    linked: BTreeMap<String, Vec<u8>>,
}

impl MazeSource {
    /// Reads the maze as it is guessed, and keeps all that the reader asked for.
    pub fn read(
        file: &str,
        bytes: Vec<u8>,
        siblings: Siblings,
    ) -> Result<(Self, Reading), ReadError> {
        let linked = RefCell::new(BTreeMap::new());
        let fetch = |path: &str| {
            siblings(path)
                .inspect(|bytes| _ = linked.borrow_mut().insert(path.to_owned(), bytes.clone()))
        };
        let reading = mazes::read(file, &bytes, &fetch)?;
        Ok((Self { file: file.to_owned(), bytes, linked: linked.into_inner() }, reading))
    }

    /// Whether it needs no other file.
    pub fn is_self_contained(&self) -> bool {
        self.linked.is_empty()
    }

    pub(super) fn read_with(&self, legend: &Legend) -> Result<Reading, ReadError> {
        let fetch =
            |path: &str| self.linked.get(path).cloned().ok_or(io::ErrorKind::NotFound.into());
        mazes::read_with_legend(&self.file, &self.bytes, &fetch, legend)
    }
}
