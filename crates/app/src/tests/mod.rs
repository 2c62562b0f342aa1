//! The real screens, driven by scripted events with no window.

mod cards;
mod controls;
mod driver;
mod importing;
mod light;
mod modes;
mod monkey;
mod rows;
mod saves;
mod timing;
mod two_copies;
mod version_1;
mod voyage;
mod workshop;
