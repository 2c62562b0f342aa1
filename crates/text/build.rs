//! Embeds each folder of `assets/text`, so that adding a language is adding a folder.
//! Deflated and without their comments, they take under a third of the room in the programs.

use std::error::Error;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::DeflateEncoder;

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
        let messages: String =
            source.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
        let mut packed = Vec::new();
        DeflateEncoder::new(messages.as_bytes(), Compression::best()).read_to_end(&mut packed)?;
        languages.push(format!("({:?}, &{packed:?})", folder.strip_prefix(&root)?));
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("languages.rs"),
        format!("&[{}]", languages.join(",")),
    )?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
