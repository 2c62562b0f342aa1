//! Stores an enum by its lasting name, so that a new variant needs no change to any format.

use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use skiffwick_core::crossing::CrossingKind;
use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::district::{HunterKind, Ward};
use skiffwick_core::night::{Boat, Charm, Pairing, Reward, Side, Twist, Weather};

/// An enum whose variants have names that never change.
pub trait HasId: Copy + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;
}

macro_rules! has_id {
    ($($name:ty),*) => {$(
        impl HasId for $name {
            const ALL: &[Self] = &Self::ALL;

            fn id(self) -> &'static str {
                self.id()
            }
        }

        impl From<Id<Self>> for $name {
            fn from(Id(value): Id<Self>) -> Self {
                value
            }
        }
    )*};
}

has_id!(
    HunterKind,
    Difficulty,
    CrossingKind,
    Ward,
    Boat,
    Charm,
    Pairing,
    Reward,
    Side,
    Twist,
    Weather
);

/// A value that is stored as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id<T>(pub T);

impl<T> From<T> for Id<T> {
    fn from(value: T) -> Self {
        Self(value)
    }
}

impl<T: HasId> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.id())
    }
}

impl<'de, T: HasId> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(IdVisitor(PhantomData))
    }
}

/// Refuses a name while it is being read, so that the error gets the name's own line and column.
struct IdVisitor<T>(PhantomData<T>);

impl<T: HasId> de::Visitor<'_> for IdVisitor<T> {
    type Value = Id<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, id: &str) -> Result<Id<T>, E> {
        T::ALL.iter().find(|it| it.id() == id).map(|&it| Id(it)).ok_or_else(|| {
            let known: Vec<String> = T::ALL.iter().map(|it| format!("`{}`", it.id())).collect();
            E::custom(format!("unknown name `{id}`, expected one of {}", known.join(", ")))
        })
    }
}
