//! Where the editor's parts go: panels round the map, or in a small window a toolbar and dialogs.

use skiffwick_core::district::HunterKind;
use skiffwick_render::theme::{GOLD, INK, MUTED, NIGHT, PARCHMENT};
use skiffwick_render::{Colour, Sprite, TextStyle};
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Device};
use skiffwick_ui::widgets::{
    button, column, dialog, icon, icon_button, note, row, scrolling_list, spacer,
};
use skiffwick_ui::{Metrics, Node, Role, Skin, TextSize, UiContext};

use super::control::{Control, EditorMessage, Panel};
use super::panels::{FACE, Panels};
use super::state::{Editor, Focus};

/// The name of the map's node.
pub(super) const MAP: &str = "map";

impl Editor {
    pub fn view<M: From<EditorMessage> + Clone>(&self, ui: &UiContext) -> Node<M> {
        let panels = Panels { editor: self, ui };
        let is_roomy = ui.metrics.width() >= ui.metrics.for_text(940.0) && !ui.metrics.is_short();
        // Their widgets differ, so each has a name and a focus of its own.
        let screen = if is_roomy {
            panels.roomy().named("roomy")
        } else {
            panels.compact().named("compact")
        };
        screen.gap(4.0).padding(6.0, 5.0).and(self.panel.map(|panel| panels.dialog(panel)))
    }

    fn hint(&self, ui: &UiContext) -> (Text, Colour) {
        match (&self.notice, self.focus, ui.device()) {
            (Some(notice), ..) => (notice.clone(), GOLD),
            (_, _, Device::Touch) => (text!("editor-help-touch"), MUTED),
            (_, Focus::Control(control), _) => (control.hint(), PARCHMENT),
            (_, _, Device::Pad) => (text!("editor-help-pad"), MUTED),
            _ if self.input_state.prefers_keys => (text!("editor-help-keys"), MUTED),
            _ => (text!("editor-help-mouse"), MUTED),
        }
    }
}

/// A line of fixed height, so that the map keeps its size. Words that need more rise over the map.
fn fixed_lines<M>(lines: f32, least: f32, contents: Node<M>, metrics: &Metrics) -> Node<M> {
    let line =
        (TextStyle::line_height_of(metrics.text_px(TextSize::Small)) + 1) as f32 / metrics.unit();
    let height = (lines * line + 2.0).max(least);
    column([column([contents.grow()]).min_height(height).skin(Skin::Fill(NIGHT))])
        .rising_from(height)
}

impl Panels<'_> {
    fn map<M: From<EditorMessage>>(&self) -> Node<M> {
        let map = Node::default()
            .grow_from(0.0)
            .named(MAP)
            .role(Role::Canvas)
            .described(text!("editor-map"));
        map.on_focus(EditorMessage::Focus(None).into()).first_focus(true)
    }

    /// The problems, and under them the hint.
    fn status<M: From<EditorMessage>>(&self, width: f32) -> Node<M> {
        let ((hint, colour), metrics) = (self.editor.hint(self.ui), &self.ui.metrics);
        let lines = |ems: f32| (metrics.for_text(15.0) * ems / width).ceil();
        let hint = column([note(hint).colour(colour).centred()]).packed_centre().grow();
        let (problems, target) = (self.problems(), metrics.target());
        if metrics.is_short() {
            let both =
                row([problems.grow_from(0.0), hint.grow_from(0.0)]).items_stretched().gap(8.0);
            return fixed_lines(
                lines(if metrics.is_touch { 80.0 } else { 110.0 }),
                target,
                both,
                metrics,
            );
        }
        fixed_lines(
            lines(50.0) + lines(28.0).max(target / metrics.for_text(19.0)),
            0.0,
            column([problems, hint]).gap(2.0),
            metrics,
        )
    }

    fn roomy<M: From<EditorMessage> + Clone>(&self) -> Node<M> {
        use Control::*;
        let metrics = &self.ui.metrics;
        let commands = row([self.button(Back), self.button(Rename).grow_from(150.0)]);
        let commands =
            commands.and([Blank, Generate, Undo, Redo, Save, TestPlay].map(|it| self.button(it)));
        let (left, right) =
            (metrics.for_text(226.0), metrics.for_text(162.0) + 2.0 * metrics.target() + 6.0);
        let middle = column([self.map(), self.status(metrics.width() - left - right - 12.0)])
            .gap(4.0)
            .grow_from(0.0)
            .min_width(0.0);
        let panels = row([
            scrolling_list(self.paints(2, if metrics.is_touch { 3 } else { 6 }))
                .width(left)
                .one_tab_stop(),
            middle,
            scrolling_list(self.settings(1, 4)).width(right).one_tab_stop(),
        ]);
        column([
            commands.items_stretched().wrapping().gap(3.0).padding(6.0, 0.0).one_tab_stop(),
            panels.items_stretched().grow_from(0.0),
        ])
    }

    fn compact<M: From<EditorMessage> + Clone>(&self) -> Node<M> {
        let (editor, ui) = (self.editor, self.ui);
        let tool = |control: Control, sprite: Sprite<'static>| {
            let face = row([icon(sprite, 22.0)]).packed_centre().width(ui.metrics.target());
            self.pressable(control, face).described(control.label())
        };
        let show = |panel| M::from(EditorMessage::Show(Some(panel)));
        let brush =
            Text::facts([Control::Paint(editor.paint).label(), Control::Tool(editor.tool).label()]);
        let brush = row([self.brush_icon(editor.paint), note(brush).colour(PARCHMENT)])
            .gap(8.0)
            .padding(8.0, 1.0)
            .skin(Skin::Plate(FACE));
        let brush = brush
            .min_height(ui.metrics.target())
            .described(text!("paints-and-tools"))
            .on_press(show(Panel::Paints));
        let brush = brush
            .on_focus(EditorMessage::Focus(Some(Control::Paint(editor.paint))).into())
            .grow_from(0.0);
        let erase = tool(
            Control::Erase,
            Sprite::named("ui/eraser").tint(if editor.is_erasing { INK } else { PARCHMENT }),
        );
        let back = tool(Control::Back, Sprite::named("ui/arrow").mirrored(true).tint(GOLD));
        let commands = [
            tool(Control::Undo, Sprite::named("ui/undo")),
            tool(Control::Redo, Sprite::named("ui/undo").mirrored(true)),
            icon_button(ui, "ui/menu", text!("district-menu"), show(Panel::District))
                .on_focus(EditorMessage::Focus(Some(Control::Save)).into()),
            tool(Control::TestPlay, Sprite::named("ui/play").tint(INK)),
        ];
        let (map, status) = (self.map(), self.status(ui.metrics.width() - 12.0));
        if ui.metrics.width() < 500.0 {
            let (top, bottom) =
                (row([back, spacer()]).and(commands), row([brush, erase]).items_stretched());
            column([top.gap(4.0).one_tab_stop(), map, status, bottom.gap(4.0).one_tab_stop()])
        } else {
            column([row([back, brush, erase]).and(commands).gap(4.0).one_tab_stop(), map, status])
        }
    }

    fn dialog<M: From<EditorMessage> + Clone>(&self, panel: Panel) -> Node<M> {
        let metrics = &self.ui.metrics;
        let columns = |width: f32| {
            (metrics.width().min(metrics.for_text(600.0)) / metrics.for_text(width)) as usize
        };
        // In one row if they can be, so that their stepper is in view with them.
        let hunter_columns = if metrics.width() < 620.0 { 4 } else { HunterKind::ALL.len() };
        let (name, contents) = match panel {
            Panel::Paints => ("paints", scrolling_list(self.paints(columns(112.0).max(2), 6))),
            Panel::District => {
                let files = [Control::Save, Control::Blank, Control::Generate]
                    .map(|it| self.button(it).grow());
                let files = column([
                    self.button(Control::Rename),
                    row(files).items_stretched().wrapping().gap(3.0),
                ])
                .gap(3.0);
                (
                    "district",
                    scrolling_list([files])
                        .and(self.settings(columns(290.0).max(1), hunter_columns)),
                )
            }
        };
        let close = button(self.ui, text!("close"), EditorMessage::Show(None).into())
            .shortcut(Action::Back);
        dialog(self.ui, name, 600.0, [contents, close])
    }
}
