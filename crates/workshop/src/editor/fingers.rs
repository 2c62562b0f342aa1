//! Where the fingers on the map are.

/// The fingers that landed on the map.
#[derive(Default)]
pub struct Fingers {
    pub down: Vec<(u64, (i32, i32))>,
    /// Between the first two, at the last step of zoom.
    pub spread: f32,
}

impl Fingers {
    /// Midway between the first two, and how far apart they are.
    pub fn pinch(&self) -> Option<((i32, i32), f32)> {
        let [(_, a), (_, b), ..] = self.down[..] else { return None };
        Some((
            (a.0.midpoint(b.0), a.1.midpoint(b.1)),
            ((a.0 - b.0) as f32).hypot((a.1 - b.1) as f32),
        ))
    }
}
