//! The list of districts, as a grid of cards.

use skiffwick_assets::mazes::Place;
use skiffwick_render::theme::{DANGER, GOLD, NIGHT, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{column, grid, icon, label, note, page, picture, row, scrolling_list};
use skiffwick_ui::{Node, Skin, UiContext};

use super::entry::Entry;
use super::message::{ListMessage, Message};
use super::state::{CARD, DistrictList};

const PAGE_WIDTH: f32 = 940.0;
const CARD_WIDTH: f32 = 210.0;

impl DistrictList {
    pub fn view(&self, ui: &UiContext) -> Node<ListMessage> {
        if let Some(legend) = &self.legend_view {
            return legend.view(ui).named("legend");
        }
        let columns = (ui.metrics.width().min(ui.metrics.for_text(PAGE_WIDTH))
            / ui.metrics.for_text(CARD_WIDTH))
        .max(1.0) as usize;
        let is_tall = columns > 1 && !ui.metrics.is_short();
        let new = card(
            row([icon("workshop/new", 52.0)]).packed_centre(),
            text!("workshop"),
            vec![note(text!("make-district"))],
            is_tall,
        );
        let files = self.entries.iter().enumerate().map(|(index, entry)| {
            let card = entry_card(entry, is_tall).on_press(Message::Choose(index).into());
            card.first_focus(index == self.first_focus).named(CARD)
        });
        let cards =
            grid(columns, 8.0, [new.on_press(Message::Workshop.into())].into_iter().chain(files));
        let place = note(text!("districts-place", place = self.location.clone())).centred();
        let page = page(
            ui,
            text!("your-districts"),
            Message::Back.into(),
            PAGE_WIDTH,
            [scrolling_list([cards, place]).gap(8.0)],
        );
        page.and(self.dialog.as_ref().map(|dialog| dialog.view(ui)))
    }
}

/// Its picture is over its words, or beside them.
fn card(
    picture: Node<ListMessage>,
    name: Text,
    details: Vec<Node<ListMessage>>,
    is_tall: bool,
) -> Node<ListMessage> {
    let lines = [label(name).lit(GOLD)].into_iter().chain(details);
    let card = match is_tall {
        true => column([picture.height(104.0)]).and(lines.map(Node::centred)).gap(2.0),
        false => {
            row([picture.width(64.0).height(52.0), column(lines).grow_from(0.0).min_width(0.0)])
                .gap(8.0)
        }
    };
    card.padding(8.0, 8.0).skin(Skin::Plate(NIGHT))
}

fn entry_card(entry: &Entry, is_tall: bool) -> Node<ListMessage> {
    let picture = match (entry.preview().map(|it| it.thumbnail.clone()), entry.error()) {
        (_, Some(_)) => row([icon("workshop/error", 32.0)]).packed_centre(),
        (Some(thumbnail), _) => picture(move |canvas, area, _| _ = thumbnail.draw(canvas, area)),
        (None, None) => Node::default(),
    };
    let detail = match (entry.preview(), entry.error().and_then(|error| error.place.as_ref())) {
        (Some(preview), _) if preview.is_guessed => text!("file-guessed", file = &entry.file),
        (Some(_), _) => entry.file.clone().into(),
        (None, Some(Place { line, column, .. })) => {
            text!("file-place", line = *line, column = *column)
        }
        // It holds the line's height until the file has been read.
        (None, None) => "\u{a0}".into(),
    };
    let error = entry
        .error()
        .map(|error| note(error.without_advice().clone()).colour(DANGER.mix(PARCHMENT, 0.5)));
    card(
        picture,
        entry.title().to_owned().into(),
        [note(detail)].into_iter().chain(error).collect(),
        is_tall,
    )
}
