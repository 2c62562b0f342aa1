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

/// A target is in the unit of its figure.
pub struct Table(());

impl Table {
    pub fn start(title: &str) -> Self {
        println!("\n### {title}\n\n| Measure | Figure | Target | Met |\n|---|---|---|---|");
        Self(())
    }

    pub fn note(&self, measure: impl fmt::Display, figure: impl fmt::Display) {
        println!("| {measure} | {figure} | | |");
    }

    pub fn at_most(&self, measure: impl fmt::Display, figure: Figure, target: Figure) {
        self.judge(measure, figure, format_args!("at most {target}"), figure.value <= target.value);
    }

    pub fn at_least(&self, measure: impl fmt::Display, figure: Figure, target: Figure) {
        self.judge(
            measure,
            figure,
            format_args!("at least {target}"),
            figure.value >= target.value,
        );
    }

    /// For a target that comes from a peer, which may not be installed.
    pub fn at_most_if_known(
        &self,
        measure: impl fmt::Display,
        figure: Figure,
        target: Option<Figure>,
    ) {
        match target {
            Some(target) => self.at_most(measure, figure, target),
            None => self.note(measure, figure),
        }
    }

    fn judge(
        &self,
        measure: impl fmt::Display,
        figure: Figure,
        target: fmt::Arguments,
        is_met: bool,
    ) {
        println!("| {measure} | {figure} | {target} | {} |", if is_met { "yes" } else { "**no**" });
    }
}
