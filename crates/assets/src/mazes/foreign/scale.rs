//! Works out where the cells of a picture are, from where its colours change.

use skiffwick_core::limits::MAX_SIDE;

/// Blurred or unevenly scaled cells can be told only if they are at least this many pixels wide.
const LEAST_UNEVEN_PITCH: f64 = 3.0;

/// For each pixel along one side, in how many places the colour changes just before it.
pub type Changes = Vec<usize>;

/// For each side, the pixel at the middle of each cell.
pub type Samples = [Vec<usize>; 2];

pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// For thin walls between wide passages. A wall and a passage each become one cell.
pub fn walls_and_passages(sides: &[Changes; 2]) -> Option<Samples> {
    let first_change = |side: &Changes| side.iter().position(|&count| count > 0);
    let wall = first_change(&sides[0])?.min(first_change(&sides[1])?);
    let [width, height] = [sides[0].len() - wall, sides[1].len() - wall];
    let fits = |changes: &Changes, count: usize| {
        let pitch = (changes.len() - wall) as f64 / count as f64;
        // Between narrow passages, a pixel either way would let almost anything fit.
        let is_wide = pitch >= (3 * wall + 6) as f64;
        let slack = if is_wide { 1.0 } else { 0.0 };
        let is_on_a_wall = |at: usize| (at as f64 + slack) % pitch <= wall as f64 + 2.0 * slack;
        (is_wide || pitch.fract() == 0.0)
            && pitch >= (2 * wall + 2) as f64
            && count * 3 * wall != changes.len() - wall
            && stray(changes, is_on_a_wall) * 100 <= changes.iter().sum()
    };
    let has_inner_walls =
        sides.iter().all(|side| side.iter().filter(|&&count| count > 0).count() > 2);
    let counts = (2..usize::from(MAX_SIDE) / 2)
        .map(|across| [across, (height * across + width / 2) / width])
        .find(|&[across, down]| {
            has_inner_walls && down >= 2 && fits(&sides[0], across) && fits(&sides[1], down)
        })?;
    let middles = |length: usize, count: usize| {
        (0..=2 * count).map(|half| half * length / (2 * count) + wall / 2).collect()
    };
    Some([middles(width, counts[0]), middles(height, counts[1])])
}

fn stray(changes: &Changes, is_expected: impl Fn(usize) -> bool) -> usize {
    (0..changes.len()).filter(|&at| changes[at] > 0 && !is_expected(at)).map(|at| changes[at]).sum()
}

/// For square cells of one size. `None` if there is no such size above one pixel.
///
/// `stray_percent` of the changes may lie off the lines between cells.
pub fn squares(sides: &[Changes; 2], stray_percent: usize) -> Option<Samples> {
    let [width, height] = [sides[0].len(), sides[1].len()];
    let edges =
        |side: &'_ Changes| (1..side.len()).filter(|&at| side[at] > 0).fold(side.len(), gcd);
    let fits = |changes, count| fits_squares(changes, count, stray_percent);
    let exact = gcd(edges(&sides[0]), edges(&sides[1]));
    let counts = if exact > 1 {
        [width / exact, height / exact]
    } else {
        (3..=usize::from(MAX_SIDE))
            .map(|across| [across, (height * across + width / 2) / width])
            .find(|&[across, down]| down >= 3 && fits(&sides[0], across) && fits(&sides[1], down))?
    };
    let middles = |length: usize, count: usize| {
        (0..count).map(|cell| (2 * cell + 1) * length / (2 * count)).collect()
    };
    Some([middles(width, counts[0]), middles(height, counts[1])])
}

/// Whether nearly all changes lie on the lines between this many cells.
fn fits_squares(changes: &Changes, count: usize, stray_percent: usize) -> bool {
    let pitch = changes.len() as f64 / count as f64;
    let slack = (pitch / 8.0).max(0.7);
    let is_on_a_line = |at: usize| (at as f64 - (at as f64 / pitch).round() * pitch).abs() <= slack;
    pitch >= LEAST_UNEVEN_PITCH
        && stray(changes, is_on_a_line) * 100 <= changes.iter().sum::<usize>() * stray_percent
}
