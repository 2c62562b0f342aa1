//! `--assets DIR`: a player's own drawings in place of ours.

use std::path::Path;

use skiffwick_render::Images;
use walkdir::WalkDir;

use crate::{Failure, files};

const MAX_SPRITE_BYTES: usize = 1 << 20;

/// `folder` is laid out like `assets/sprites`, so `carp/body.svg` replaces the sprite `carp/body`.
/// A drawing whose name matches none is an error: it is most likely misspelt.
pub fn replace(images: &mut Images, folder: &Path) -> Result<(), Failure> {
    if !folder.is_dir() {
        return Err(Failure::file(folder, "there is no such folder"));
    }
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    let mut replaced_any = false;
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(|cause| Failure::file(folder, cause))?;
        let path = entry.path();
        if entry.file_type().is_file() && files::ends_in(path, "svg") {
            let bytes = files::read(path, MAX_SPRITE_BYTES).map_err(|e| Failure::file(path, e))?;
            let svg =
                String::from_utf8(bytes).map_err(|_| Failure::file(path, "not UTF-8 text"))?;
            let name = path.strip_prefix(folder).unwrap_or(path).with_extension("");
            let name = name.to_string_lossy().replace('\\', "/");
            images.replace_sprite(&name, svg).map_err(|cause| Failure::file(path, cause))?;
            replaced_any = true;
        }
    }
    if replaced_any { Ok(()) } else { Err(Failure::file(folder, "it holds no .svg file")) }
}
