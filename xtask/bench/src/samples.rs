//! Timing, and what a series of timings says.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// The processor time that `work` takes, in milliseconds. Waiting for a core does not count.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = ThreadTime::now();
    black_box(work());
    milliseconds(start.elapsed())
}

/// The median [`time`] of five runs.
pub fn typical_time<T>(mut work: impl FnMut() -> T) -> f64 {
    (0..5).map(|_| time(&mut work)).collect::<Samples>().median()
}

/// Sorted, and never empty.
pub struct Samples(Vec<f64>);

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(samples: I) -> Self {
        let mut samples: Vec<f64> = samples.into_iter().collect();
        assert!(!samples.is_empty(), "nothing was measured");
        samples.sort_by(f64::total_cmp);
        Self(samples)
    }
}

impl Samples {
    /// The smallest sample that this many in a hundred do not exceed.
    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    pub fn worst(&self) -> f64 {
        self.percentile(100)
    }
}

#[test]
fn a_percentile_is_a_sample_that_enough_do_not_exceed() {
    let samples: Samples = (1..=200).rev().map(f64::from).collect();
    assert_eq!([samples.median(), samples.percentile(99), samples.worst()], [100.0, 198.0, 200.0]);
}
