//! Decides which marks are the walls.

use std::cmp::Reverse;

use super::marks::{MarkGrid, percent};
use super::usual;
use crate::mazes::Legend;

/// Only the commonest marks are tried, since each try takes a pass over the cells.
const MOST_CANDIDATES: usize = 4;
/// A lead of fewer points than this is no reason to be sure.
const CLEAR_LEAD: i32 = 70;
/// A wall is expected to form this percentage of the border.
pub const CLOSED_BORDER: usize = 70;

/// The marks that are most likely the walls.
#[derive(Default)]
pub struct Walls {
    /// Empty if the maze has none, or if the legend names them.
    pub marks: Vec<usize>,
    /// A mark that is about as likely.
    pub rival: Option<usize>,
    /// Whether there is too little to go on.
    pub is_doubtful: bool,
}

struct Candidate {
    marks: Vec<usize>,
    border: usize,
    looks: i32,
    points: i32,
}

pub fn choose(grid: &MarkGrid, legend: &Legend) -> Walls {
    let ranked = rank(grid, legend);
    let Some(best) = ranked.first() else { return Walls::default() };
    let is_near = |next: &&Candidate| {
        let is_told_by_looks = best.looks - next.looks >= 150;
        best.points - next.points < CLEAR_LEAD
            || !is_told_by_looks
                && (best.border < CLOSED_BORDER
                    || best.looks < next.looks && grid.could_have_margin())
    };
    let rival = ranked.get(1).filter(is_near).map(|next| next.marks[0]);
    let is_doubtful = best.looks < 0 || best.border < CLOSED_BORDER && best.looks < 150;
    Walls { marks: best.marks.clone(), rival, is_doubtful }
}

/// A wall forms the border, leaves the rest in one piece, and looks like a wall.
fn rank(grid: &MarkGrid, legend: &Legend) -> Vec<Candidate> {
    let (counts, on_border) = (grid.counts(grid.extent().cells()), grid.counts(grid.ring(0)));
    let sum = |of: &[usize], marks: &[usize]| marks.iter().map(|&mark| of[mark]).sum::<usize>();
    let (cells, border_cells) = (counts.iter().sum(), on_border.iter().sum());

    let mut groups = groups(grid, legend);
    groups.sort_by_key(|marks| Reverse(sum(&counts, marks)));
    let candidates = groups.into_iter().take(MOST_CANDIDATES).filter_map(|marks| {
        let looks = marks.iter().map(|&mark| usual::wall_points(&grid.names[mark])).max()?;
        let border = percent(sum(&on_border, &marks), border_cells);
        let (count, share) = (sum(&counts, &marks), percent(sum(&counts, &marks), cells));
        let is_possible = match looks {
            150.. => true,
            0.. => count > 2 && (share >= 10 || border >= 50 || looks >= 100),
            // Floor is a wall only if it surrounds a good deal of something that is no wall either.
            _ => {
                border >= 85
                    && share <= 80
                    && grid.names.iter().all(|it| usual::wall_points(it) < 100)
            }
        };
        (is_possible && share < 100).then(|| {
            let joined = grid.joined_percent(|_, mark| !marks.contains(&mark));
            Candidate {
                points: (border * 2 + border / 100 * 80 + joined * 4) as i32 + looks,
                marks,
                border,
                looks,
            }
        })
    });
    let mut ranked: Vec<Candidate> = candidates.collect();
    ranked.sort_by_key(|candidate| Reverse(candidate.points));
    ranked
}

/// Each mark that the legend leaves open, alone. The pieces of a drawn line go together.
fn groups(grid: &MarkGrid, legend: &Legend) -> Vec<Vec<usize>> {
    let has_bars = grid.index_of("|").is_some();
    let is_line = |&mark: &usize| {
        usual::symbol(&grid.names[mark])
            .is_some_and(|it| usual::is_box_drawing(it) || has_bars && "+-|".contains(it))
    };
    let open = (0..grid.names.len()).filter(|&mark| legend.get(&grid.names[mark]).is_none());
    let (lines, others): (Vec<usize>, Vec<usize>) = open.partition(is_line);
    others.into_iter().map(|mark| vec![mark]).chain([lines]).collect()
}
