//! Embeds the files of `assets/cutscenes`.

/// A `LazyLock` that parses one of the files on first use.
macro_rules! embedded {
    ($name:literal) => {
        std::sync::LazyLock::new(|| {
            let json = include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../assets/cutscenes/",
                $name
            ));
            serde_json::from_str(json).expect(concat!($name, " is well formed"))
        })
    };
}
pub(super) use embedded;
