//! The real screens, driven by scripted events with no window.

mod almanac;
mod cards;
mod continuing;
mod controls;
mod driver;
mod importing;
mod keyboards;
mod layout;
mod light;
mod long_night;
mod modes;
mod monkey;
mod replays;
mod saves;
mod timing;
mod touch;
mod tour;
mod two_copies;
mod version_1;
mod voyage;
mod workshop;
