//! The pause menu.

use skiffwick_text::text;
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{dialog, heading, menu_item, scrolling_list};
use skiffwick_ui::{Node, UiContext};

use super::message::Message;
use crate::screens::almanac::almanac_item;

pub fn pause_menu(ui: &UiContext) -> Node<Message> {
    let items = [
        menu_item(ui, text!("row-on"), Message::Resume),
        menu_item(ui, text!("settings"), Message::Settings),
        menu_item(ui, text!("end-run"), Message::GiveUp),
        menu_item(ui, text!("row-again"), Message::Again).shortcut(Action::Retry),
        almanac_item(ui, Message::Almanac),
    ];
    dialog(ui, "paused", 330.0, [heading(text!("paused")), scrolling_list(items).gap(3.0)])
}
