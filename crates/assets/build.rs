//! Packs every SVG under `assets/sprites`, so that adding a sprite is adding a file.
//! Deflated, they take a fifth of the room in the programs.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::{env, fs};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let assets = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets");
    let folder = assets.join("sprites");
    println!("cargo::rerun-if-changed={}", folder.display());

    let mut sprites = String::new();
    for entry in WalkDir::new(&folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "svg") {
            let name = path.strip_prefix(&folder)?.with_extension("");
            let name = name.to_string_lossy().replace('\\', "/");
            sprites += &format!("{name}\n{}\0", fs::read_to_string(path)?);
        }
    }
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(sprites.as_bytes())?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("sprites"), encoder.finish()?)?)
}
