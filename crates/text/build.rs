//! Embeds each folder of `assets/text`, so that adding a language is adding a folder.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets/text");
    println!("cargo::rerun-if-changed={}", root.display());

    let mut folders = entries(&root)?;
    // English comes first, because the others fall back on it.
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let mut languages = Vec::new();
    for folder in folders.iter().filter(|path| path.is_dir()) {
        let files =
            entries(folder)?.into_iter().filter(|it| it.extension() == Some("ftl".as_ref()));
        let sources = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        // Some editors begin a file with a byte order mark.
        let source = sources.join("\n").replace('\u{feff}', "");
        languages.push((folder.strip_prefix(&root)?.display().to_string(), source));
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&{languages:?}"))?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
