//! The pause menu.

use skiffwick_render::theme::TEAL;
use skiffwick_text::{Text, text};
use skiffwick_ui::Node;
use skiffwick_ui::input::Action;
use skiffwick_ui::widgets::{column, dialog, heading, menu_item, note, row, scrolling_list};

use super::message::Message;
use super::night_story::run_facts;
use super::session::PlaySession;
use crate::context::Context;
use crate::screens::almanac::almanac_item;
use crate::screens::night_parts::{charm_names, hooks};

pub fn pause_menu(session: &PlaySession, context: &Context) -> Node<Message> {
    let ui = &context.ui;
    let night = session.night().map(|night| {
        let facts = note(Text::facts(run_facts(session, context))).colour(TEAL).centred();
        column([
            facts,
            row([hooks(&night, night.hooks, 28.0).standing_for(charm_names(&night))])
                .packed_centre(),
        ])
        .padding(0.0, 3.0)
    });
    let leave =
        session.can_be_left().then(|| menu_item(ui, text!("leave-for-now"), Message::LeaveForNow));
    let items = scrolling_list(night)
        .and([
            menu_item(ui, text!("row-on"), Message::Resume),
            menu_item(ui, text!("settings"), Message::Settings),
        ])
        .and(leave)
        .and([
            menu_item(ui, text!("end-run"), Message::GiveUp),
            menu_item(ui, text!("row-again"), Message::Again).shortcut(Action::Retry),
            almanac_item(ui, Message::Almanac),
        ]);
    dialog(ui, "paused", 330.0, [heading(text!("paused")), items.gap(3.0)])
}
