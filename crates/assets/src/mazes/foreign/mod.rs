//! Mazes in other people's legends.
//!
//! `drawing`, `arrays` and `picture` each find a `MarkGrid` in their kind of file. Then `guess`
//! gives every mark a meaning, in one way for all of them, and says what it assumed.

pub mod arrays;
mod cells;
pub mod drawing;
pub mod guess;
mod lattice;
pub mod marks;
pub mod picture;
mod rows;
mod scale;
mod usual;
mod wall;
