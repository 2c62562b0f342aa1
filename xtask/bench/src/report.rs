//! Figures, printed as the rows of a Markdown table as soon as they are known.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Figure {
    value: f64,
    unit: &'static str,
}

impl Figure {
    pub fn of(value: f64, unit: &'static str) -> Self {
        Self { value, unit }
    }

    pub fn count(count: usize) -> Self {
        Self::of(count as f64, "")
    }

    pub fn milliseconds(value: f64) -> Self {
        Self::of(value, " ms")
    }

    pub fn cores(share: f64) -> Self {
        Self::of(100.0 * share, "% of a core")
    }

    pub fn mebibytes(value: f64) -> Self {
        Self::of(value, " MiB")
    }

    pub fn times(value: f64) -> Self {
        Self::of(value, "×")
    }
}

/// To three figures, which is more than a run repeats.
impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let decimals = match self.value.fract() == 0.0 {
            true => 0,
            false => (2.0 - self.value.abs().log10().floor()).clamp(0.0, 3.0) as usize,
        };
        write!(out, "{:.decimals$}{}", self.value, self.unit)
    }
}

/// One section of the report.
pub struct Table(());

impl Table {
    pub fn start(title: &str) -> Self {
        println!("\n### {title}\n\n| Measure | Figure |\n|---|---|");
        Self(())
    }

    pub fn note(&self, measure: impl fmt::Display, figure: impl fmt::Display) {
        println!("| {measure} | {figure} |");
    }

    /// The limit is in the unit of the figure.
    pub fn at_least(&self, measure: impl fmt::Display, figure: Figure, limit: Figure) {
        let verdict = if figure.value >= limit.value { "over" } else { "**under**" };
        self.note(measure, format_args!("{figure}, {verdict} the limit of {limit}"));
    }
}
