//! Lists every SVG under `assets/sprites`, so that adding a sprite is adding a file.

use std::path::Path;
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets/sprites");
    println!("cargo::rerun-if-changed={}", folder.display());

    let mut list = String::new();
    for entry in WalkDir::new(&folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "svg") {
            let name = path.strip_prefix(&folder)?.with_extension("");
            let name = name.to_string_lossy().replace('\\', "/");
            list += &format!("({name:?}, include_str!({path:?})),\n");
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("sprites.rs"), format!("&[\n{list}]"))?;
    Ok(())
}
