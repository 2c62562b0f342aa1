//! The real screens, driven by scripted events with no window.

mod controls;
mod driver;
mod modes;
mod monkey;
mod rows;
mod saves;
mod timing;
mod voyage;
mod workshop;
