//! The panel of brushes and tools.

use skiffwick_core::maze::Tile;
use skiffwick_render::TextStyle;
use skiffwick_text::text;
use skiffwick_ui::widgets::{column, grid, icon, note, picture, row, section, spacer};
use skiffwick_ui::{Node, TextSize};

use super::control::{Control, EditorMessage, TOOLS};
use super::icons::{self, Surroundings};
use super::palette::{Group, Paint};
use super::panels::{GAP, Panels};

const ICON_SIDE: f32 = 28.0;
const PADDING: f32 = 2.5;

impl Panels<'_> {
    pub fn paints<M: From<EditorMessage>>(
        &self,
        columns: usize,
        group_columns: usize,
    ) -> [Node<M>; 5] {
        [
            grid(group_columns, GAP, Group::ALL.map(|group| self.group(group))),
            section(Control::Group(self.editor.paint.group).label()),
            self.brushes(columns),
            section(text!("section-tool")),
            self.tools(),
        ]
    }

    fn tools<M: From<EditorMessage>>(&self) -> Node<M> {
        let metrics = &self.ui.metrics;
        let zooms = [(Control::ZoomOut, "ui/zoom-out"), (Control::ZoomIn, "ui/zoom-in")];
        let zooms = zooms.map(|(control, sprite)| {
            let face = row([icon(sprite, 22.0)]).packed_centre().min_width(metrics.target());
            self.pressable(control, face).described(control.label())
        });
        let tools = |least_width: f32| {
            let tools =
                TOOLS.map(Control::Tool).into_iter().chain([Control::Erase, Control::Mirror]);
            row(tools.map(|it| self.button(it).grow_from(least_width)))
                .items_stretched()
                .wrapping()
                .gap(GAP)
        };
        // A phone that lies on its side has no height for a second row.
        match metrics.is_short() {
            true => tools(64.0).and(zooms),
            false => column([tools(80.0), grid(2, GAP, zooms)]).gap(GAP),
        }
    }

    fn group<M: From<EditorMessage>>(&self, group: Group) -> Node<M> {
        let emblem = match group {
            Group::Canals => Tile::Bell,
            Group::Creatures => Tile::CatfishBed,
            Group::Works => Tile::Lever,
            Group::Lights => Tile::Lighthouse,
            Group::Goals => Tile::Duckling,
            Group::SetPieces => Tile::WheelHub,
        };
        let emblem = picture(move |canvas, area, _| {
            icons::tile_icon(canvas, emblem, area, Surroundings::default())
        });
        let control = Control::Group(group);
        self.pressable(control, row([emblem.square(ICON_SIDE)]).packed_centre())
            .described(control.label())
    }

    /// Every group takes the room of the largest, so that no other button moves.
    fn brushes<M: From<EditorMessage>>(&self, columns: usize) -> Node<M> {
        let (group, metrics) = (self.editor.paint.group, &self.ui.metrics);
        let line =
            TextStyle::line_height_of(metrics.text_px(TextSize::Small)) as f32 / metrics.unit();
        let [rows, most_rows] =
            [group.paints().len(), Group::LARGEST].map(|it| it.div_ceil(columns));
        let about = note(group.words().1).centred();
        let about = column([about]).packed_centre().padding(4.0, 0.0).grow();
        column([grid(columns, GAP, group.paints().map(|paint| self.paint(paint)))])
            .and((rows < most_rows).then_some(about))
            .min_height(most_rows as f32 * (ICON_SIDE + line + 2.0 * PADDING + GAP) - GAP)
    }

    fn paint<M: From<EditorMessage>>(&self, paint: Paint) -> Node<M> {
        let control = Control::Paint(paint);
        // The group's key shows on the brush that it would go to.
        let key =
            paint.key().or(paint.group.key().filter(|_| paint == self.editor.paint.stepped(1)));
        let key = row([spacer()]).and(self.key(control, key)).items_at_start().grow_from(0.0);
        let top = row([spacer().grow_from(0.0), self.brush_icon(paint), key]).items_stretched();
        self.pressable(
            control,
            column([top, note(control.label()).colour(self.colours(control).1).centred()])
                .padding(4.0, PADDING),
        )
    }

    pub fn brush_icon<M>(&self, paint: Paint) -> Node<M> {
        let brush = if paint == self.editor.paint { self.editor.brush() } else { paint.brush() };
        let goal = self.editor.derived.goal;
        picture(move |canvas, area, _| icons::brush(canvas, brush, area, goal)).square(ICON_SIDE)
    }
}
