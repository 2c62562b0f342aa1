//! The district's hunters at a glance: a portrait of each kind, with how many there are.

use skiffwick_core::district::HunterKind;
use skiffwick_text::{Text, text};
use skiffwick_ui::Node;
use skiffwick_ui::widgets::{column, grid, note, picture};
use skiffwick_view::scene::hunter_portrait;

use super::control::{Control, EditorMessage};
use super::panels::{GAP, Panels};

impl Panels<'_> {
    pub fn count_of(&self, kind: HunterKind) -> usize {
        self.editor.document.district().hunters.iter().filter(|it| it.kind == kind).count()
    }

    pub fn roster<M: From<EditorMessage>>(&self, columns: usize) -> Node<M> {
        grid(columns, GAP, HunterKind::ALL.map(|kind| self.hunter(kind)))
    }

    fn hunter<M: From<EditorMessage>>(&self, kind: HunterKind) -> Node<M> {
        let (control, count) = (Control::Hunter(kind), self.count_of(kind));
        let portrait = picture(move |canvas, area, _| {
            canvas.clipped(area, |it| hunter_portrait(it, kind, area, 0))
        });
        // The kinds that are present stand out.
        let colour = self.colours(control).1.opacity(if count == 0 { 0.45 } else { 1.0 });
        let number = note(Text::verbatim(count)).colour(colour).decoration();
        let face = column([portrait.width(42.0).height(30.0), number]).items_centred();
        let name = text!("hunter-count", hunter = control.label(), count = count);
        self.pressable(control, face.padding(0.0, 1.0)).described(name)
    }
}
