//! A district that is ready to play.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use crate::district::District;
use crate::geography::Geography;
pub use crate::geography::{BlockId, Blocks};

/// The error for a district whose maze has no start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoStart;

impl fmt::Display for NoStart {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, out)
    }
}

impl std::error::Error for NoStart {}

/// A district, with its [`Geography`] worked out.
#[derive(Debug, PartialEq, Eq)]
pub struct Chart {
    district: District,
    geography: Arc<Geography>,
}

impl Chart {
    pub fn new(district: District) -> Result<Self, NoStart> {
        let geography = Arc::new(Geography::of(&district.maze).ok_or(NoStart)?);
        Ok(Self { district, geography })
    }

    pub fn district(&self) -> &District {
        &self.district
    }

    pub(crate) fn geography(&self) -> &Arc<Geography> {
        &self.geography
    }
}

impl Deref for Chart {
    type Target = Geography;

    fn deref(&self) -> &Geography {
        &self.geography
    }
}
