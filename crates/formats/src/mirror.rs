//! Declares a stored type that has the same shape as a live one, with conversions both ways.
//!
//! The conversions name every field and variant. So a change to the live type stops the build here,
//! instead of quietly changing what is stored.

macro_rules! mirror_struct {
    ($(#[$meta:meta])* $name:ident = $live:ty { $($field:ident: $type:ty),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $(pub $field: $type,)*
        }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                Self { $($field: live.$field.into(),)* }
            }
        }

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                Self { $($field: stored.$field.into(),)* }
            }
        }
    };
}

/// A tuple variant names its one field, as in `Skiff(pose: SkiffPose)`.
macro_rules! mirror_enum {
    ($(#[$meta:meta])* $name:ident = $live:ty {
        $($variant:ident $({ $($field:ident: $type:ty),* })? $(($only:ident: $only_type:ty))?),* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($variant $({ $($field: $type),* })? $(($only_type))?,)*
        }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                type Live = $live;
                match live {
                    $(Live::$variant $({ $($field),* })? $(($only))? => {
                        Self::$variant $({ $($field: $field.into()),* })? $(($only.into()))?
                    })*
                }
            }
        }

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                match stored {
                    $($name::$variant $({ $($field),* })? $(($only))? => {
                        Self::$variant $({ $($field: $field.into()),* })? $(($only.into()))?
                    })*
                }
            }
        }
    };
}

pub(crate) use {mirror_enum, mirror_struct};
