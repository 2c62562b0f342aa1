//! Stores an enum by its lasting name, so that a new variant needs no change to any format.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::{HunterKind, Ward};

/// An enum whose variants have names that never change.
pub trait HasId: Copy + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;
}

impl HasId for HunterKind {
    const ALL: &[Self] = &Self::ALL;

    fn id(self) -> &'static str {
        self.id()
    }
}

impl HasId for Difficulty {
    const ALL: &[Self] = &Self::ALL;

    fn id(self) -> &'static str {
        self.id()
    }
}

impl HasId for Ward {
    const ALL: &[Self] = &Self::ALL;

    fn id(self) -> &'static str {
        self.id()
    }
}

/// A value that is stored as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id<T>(pub T);

impl<T> From<T> for Id<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl From<Id<Self>> for HunterKind {
    fn from(Id(kind): Id<Self>) -> Self {
        kind
    }
}

impl<T: HasId> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.id())
    }
}

impl<'de, T: HasId> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

        let Text(id) = Text::deserialize(deserializer)?;
        T::ALL.iter().find(|it| it.id() == id).map(|&it| Self(it)).ok_or_else(|| {
            let known: Vec<String> = T::ALL.iter().map(|it| format!("`{}`", it.id())).collect();
            de::Error::custom(format!("unknown name `{id}`, expected one of {}", known.join(", ")))
        })
    }
}
