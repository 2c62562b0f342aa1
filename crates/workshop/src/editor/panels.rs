//! The editor's buttons, and the panels that they stand in.

use skiffwick_core::check;
use skiffwick_render::Colour;
use skiffwick_render::theme::{GOLD, INK, PANEL, PARCHMENT, TEAL};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Device;
use skiffwick_ui::widgets::{arrows, column, grid, icon, label, note, row, section};
use skiffwick_ui::{Node, Role, Skin, UiContext};
use skiffwick_view::scene::Minutes;
use skiffwick_view::town::ward_name;

use super::control::{Control, EditorMessage};
use super::map::severity_icon;
use super::state::Editor;
use crate::model::{Rating, Setting, Symmetry};

pub(super) const GAP: f32 = 3.0;
/// Stands out from the night round the map, and from a dialog's card.
pub(super) const FACE: Colour = Colour::hex(0x1f3946);

/// Builds the editor's widgets, with any screen's messages.
pub(super) struct Panels<'a> {
    pub editor: &'a Editor,
    pub ui: &'a UiContext,
}

impl Panels<'_> {
    /// The button's surface and the colour of its words.
    pub fn colours(&self, control: Control) -> (Colour, Colour) {
        let editor = self.editor;
        let is_chosen = match control {
            Control::TestPlay => return (TEAL, INK),
            Control::Paint(paint) => paint == editor.paint,
            Control::Group(group) => group == editor.paint.group,
            Control::Hunter(kind) => kind == editor.hunter,
            Control::Tool(tool) => tool == editor.tool,
            Control::Erase => editor.is_erasing,
            Control::Mirror => editor.symmetry != Symmetry::default(),
            _ => false,
        };
        if is_chosen { (GOLD, INK) } else { (FACE, PARCHMENT) }
    }

    /// Makes `face` into the control's button.
    pub fn pressable<M: From<EditorMessage>>(&self, control: Control, face: Node<M>) -> Node<M> {
        let document = &self.editor.document;
        let face =
            face.min_height(self.ui.metrics.target()).skin(Skin::Plate(self.colours(control).0));
        let face = face
            .on_press(EditorMessage::Press(control).into())
            .on_focus(EditorMessage::Focus(Some(control)).into());
        match control {
            Control::Undo => face.enabled(document.can_undo()),
            Control::Redo => face.enabled(document.can_redo()),
            Control::Erase => face.role(Role::Switch { is_on: self.editor.is_erasing }),
            // It can still be pressed, to be told why not.
            Control::TestPlay if !check::is_playable(document.problems()) => face.opacity(0.45),
            _ => face,
        }
    }

    /// The name of a key, for the face of this control.
    pub fn key<M>(&self, control: Control, key: Option<char>) -> Option<Node<M>> {
        let key = key.filter(|_| self.ui.device() == Device::Keyboard)?;
        Some(note(Text::verbatim(key)).colour(self.colours(control).1.opacity(0.6)).decoration())
    }

    pub fn button<M: From<EditorMessage>>(&self, control: Control) -> Node<M> {
        let editor = self.editor;
        let name = match control {
            Control::Mirror => match (editor.symmetry.left_right, editor.symmetry.top_bottom) {
                (false, false) => text!("mirror-off"),
                (true, false) => text!("mirror-across"),
                (false, true) => text!("mirror-down"),
                (true, true) => text!("mirror-both"),
            },
            Control::Rename => {
                let state = editor.has_unsaved_work.then(|| text!("not-saved"));
                Text::facts(
                    [editor.document.district().name.clone().into()].into_iter().chain(state),
                )
            }
            _ => control.label(),
        };
        let (name, key) =
            (note(name).colour(self.colours(control).1).grow(), self.key(control, control.key()));
        let face = row([name.when(key.is_none(), Node::centred)]).and(key).gap(6.0);
        let face = self.pressable(
            control,
            face.padding(if self.ui.metrics.is_touch { 12.0 } else { 8.0 }, 2.0),
        );
        face.when(control == Control::Rename, |it| it.described(control.label()))
    }

    fn setting<M: From<EditorMessage> + Clone>(&self, setting: Setting) -> Node<M> {
        let (district, control) = (self.editor.document.district(), Control::Setting(setting));
        let value = match setting {
            Setting::Ward => ward_name(district.ward),
            Setting::Width => Text::verbatim(district.maze.extent().width),
            Setting::Height => Text::verbatim(district.maze.extent().height),
            Setting::Par => Text::verbatim(Minutes(district.par_seconds)),
            Setting::Hunters(kind) => Text::verbatim(self.count_of(kind)),
        };
        let steps = [-1, 1].map(|step| M::from(EditorMessage::Step(setting, step)));
        let (name, value) =
            (note(control.label()).colour(PARCHMENT).grow(), note(value).colour(PARCHMENT));
        let face = match setting {
            Setting::Ward => {
                row([arrows(self.ui, value, 0.0, &steps).grow()]).described(control.label())
            }
            _ => row([Node::default().width(8.0), name, arrows(self.ui, value, 32.0, &steps)]),
        };
        let [down, up] = steps;
        self.pressable(control, face).role(Role::Stepper).on_step(down, up)
    }

    pub fn settings<M: From<EditorMessage> + Clone>(
        &self,
        columns: usize,
        hunter_columns: usize,
    ) -> [Node<M>; 6] {
        let district = [Setting::Ward, Setting::Width, Setting::Height, Setting::Par];
        [
            section(text!("section-district")),
            grid(columns, GAP, district.map(|it| self.setting(it))),
            section(text!("section-hunters")),
            column([
                self.roster(hunter_columns),
                self.setting(Setting::Hunters(self.editor.hunter)),
            ])
            .gap(GAP),
            section(text!("difficulty")),
            self.rating().padding(8.0, 4.0).skin(Skin::Plate(PANEL)),
        ]
    }

    fn rating<M>(&self) -> Node<M> {
        let (document, rating) = (&self.editor.document, &self.editor.derived.rating);
        let Some(result) = rating.result() else {
            return column([note(match check::is_playable(document.problems()) {
                _ if !Rating::can_rate(document.district()) => text!("rating-too-large"),
                true => text!("rating-running"),
                false => text!("rating-waiting"),
            })]);
        };
        let wins = text!("rating-wins", won = result.cleared, games = result.games);
        let time =
            result.mean_seconds().map(|it| text!("rating-time", time = Minutes(it).to_string()));
        let capsizes =
            || row([icon("workshop/capsize", 18.0), note(text!("rating-capsizes"))]).gap(4.0);
        column([
            label(result.difficulty()).colour(GOLD),
            note(Text::facts([wins].into_iter().chain(time))),
        ])
        .and((!rating.capsizes().is_empty()).then(capsizes))
    }

    pub fn problems<M: From<EditorMessage>>(&self) -> Node<M> {
        let first = self.editor.document.problems().first();
        let sprite = first.map_or("workshop/ready".into(), |it| severity_icon(it.severity()).0);
        let words = note(self.editor.derived.summary.clone()).colour(PARCHMENT).grow_from(0.0);
        self.pressable(
            Control::Problems,
            row([icon(sprite, 20.0), words]).gap(8.0).padding(8.0, 1.0),
        )
    }
}
