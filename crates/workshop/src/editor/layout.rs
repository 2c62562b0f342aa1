//! Where everything in the editor is. Measures are for a 1280x720 window, and scaled to the real one.

use skiffwick_core::district::HunterKind;
use skiffwick_core::geometry::Point;
use skiffwick_core::maze::Direction;
use skiffwick_render::{Rect, Size};

use super::control::{Control, PAINTS};
use crate::model::{Setting, Tool};

const DESIGN: Size = Size::new(1280, 720);
const MARGIN: i32 = 10;
const GAP: i32 = 4;
const BUTTON: i32 = 40;
const HEADING: i32 = 28;
const LEFT_PANEL: i32 = 200;
const RIGHT_PANEL: i32 = 232;

/// The parts that Tab steps through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Paints,
    Settings,
    Commands,
}

/// A control and its place on screen.
#[derive(Clone, Copy)]
pub struct PanelButton {
    pub control: Control,
    pub group: Group,
    pub rect: Rect,
}

/// The editor's rectangles for one window size.
pub struct Layout {
    pub size: Size,
    pub buttons: Vec<PanelButton>,
    pub headings: Vec<(&'static str, Rect)>,
    pub map: Rect,
    pub rating: Rect,
    pub hint: Rect,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let none = Rect::from(Size::new(0, 0));
        let mut layout = Self {
            size,
            buttons: Vec::new(),
            headings: Vec::new(),
            map: none,
            rating: none,
            hint: none,
        };
        let mut rest = Rect::from(size).inset(layout.px(MARGIN));
        let bar = layout.cut_top(&mut rest, BUTTON);
        layout.hint = layout.cut_bottom(&mut rest, HEADING);
        let (left, right) = (layout.px(LEFT_PANEL), layout.px(RIGHT_PANEL));
        layout.paints(Rect { width: left, ..rest });
        layout.settings(Rect { x: rest.right() - right, width: right, ..rest });

        let margin = layout.px(MARGIN);
        let mut map = Rect::from_edges(
            rest.x + left + margin,
            rest.y + layout.px(GAP),
            rest.right() - right - margin,
            rest.bottom(),
        );
        let problems = layout.cut_bottom(&mut map, BUTTON);
        layout.map = map;
        layout.commands(bar);
        layout.add(Control::Problems, Group::Commands, problems);
        layout
    }

    /// Real pixels for a measure of the design.
    pub fn px(&self, measure: i32) -> i32 {
        (measure * self.size.width / DESIGN.width)
            .min(measure * self.size.height / DESIGN.height)
            .max(1)
    }

    pub fn button_at(&self, x: i32, y: i32) -> Option<PanelButton> {
        self.buttons.iter().find(|button| button.rect.contains(x, y)).copied()
    }

    /// The nearest button of the same group in this direction.
    pub fn beside(&self, control: Control, direction: Direction) -> Option<Control> {
        let from = self.buttons.iter().find(|button| button.control == control)?;
        let offset =
            |to: &PanelButton| Point::new(to.rect.x - from.rect.x, to.rect.y - from.rect.y);
        let is_that_way = |to: &&PanelButton| {
            offset(to).dot(direction.step()) > 0
                && (!direction.is_horizontal() || offset(to).y == 0)
        };
        let group = self.buttons.iter().filter(|button| button.group == from.group);
        let nearest =
            group.filter(is_that_way).min_by_key(|to| (offset(to).y.abs(), offset(to).x.abs()));
        nearest.map(|button| button.control)
    }

    /// The parts of a setting's button that step it down and up.
    pub fn arrows(&self, button: &PanelButton) -> [Rect; 2] {
        let rect = button.rect;
        let side = rect.height;
        let left = match button.control {
            Control::Setting(Setting::Ward) => rect.x,
            Control::Setting(Setting::Hunters(_)) => rect.right() - self.px(104),
            _ => rect.right() - self.px(124),
        };
        [left, rect.right() - side].map(|x| Rect::new(x, rect.y, side, side))
    }

    pub fn minimap(&self) -> Rect {
        let (side, map) = (self.px(140), self.map.inset(self.px(MARGIN)));
        Rect::new(map.right() - side, map.bottom() - side, side, side)
    }

    fn paints(&mut self, mut column: Rect) {
        let paints: Vec<Control> = (0..PAINTS.len()).map(Control::Paint).collect();
        let tools = [Tool::Draw, Tool::Line, Tool::Box, Tool::Fill].map(Control::Tool);
        self.section(&mut column, "Paint", Group::Paints, &paints, 2, 69);
        self.section(&mut column, "Tool", Group::Paints, &tools, 2, BUTTON);
        let mirror = self.cut_top(&mut column, BUTTON);
        self.add(Control::Mirror, Group::Paints, mirror);
        self.section(
            &mut column,
            "Zoom",
            Group::Paints,
            &[Control::ZoomOut, Control::ZoomIn],
            2,
            BUTTON,
        );
    }

    fn settings(&mut self, mut column: Rect) {
        let district =
            [Setting::Ward, Setting::Width, Setting::Height, Setting::Par].map(Control::Setting);
        let hunters = HunterKind::ALL.map(|kind| Control::Setting(Setting::Hunters(kind)));
        self.section(&mut column, "District", Group::Settings, &district, 1, 36);
        self.section(&mut column, "Hunters", Group::Settings, &hunters, 1, 36);
        self.section(&mut column, "Difficulty", Group::Settings, &[], 1, 0);
        self.rating = column;
    }

    fn commands(&mut self, bar: Rect) {
        use Control::*;
        let fixed =
            [(Blank, 96), (Generate, 136), (Undo, 100), (Redo, 100), (Save, 100), (TestPlay, 150)];
        let gap = self.px(GAP);
        let back = self.px(104);
        let taken: i32 = fixed.iter().map(|&(_, width)| self.px(width) + gap).sum();
        let fixed = fixed.map(|(control, width)| (control, self.px(width)));
        let mut x = bar.x;
        for (control, width) in
            [(Back, back), (Rename, bar.width - taken - back - gap)].into_iter().chain(fixed)
        {
            self.add(control, Group::Commands, Rect { x, width, ..bar });
            x += width + gap;
        }
    }

    /// A heading, and under it rows of `across` buttons.
    fn section(
        &mut self,
        column: &mut Rect,
        heading: &'static str,
        group: Group,
        controls: &[Control],
        across: i32,
        height: i32,
    ) {
        let rect = self.cut_top(column, HEADING - GAP);
        self.headings.push((heading, rect));
        let pitch = (column.width + self.px(GAP)) / across;
        for row in controls.chunks(across as usize) {
            let rect = self.cut_top(column, height);
            for (index, &control) in (0..).zip(row) {
                self.add(
                    control,
                    group,
                    Rect { x: rect.x + index * pitch, width: pitch - self.px(GAP), ..rect },
                );
            }
        }
    }

    fn add(&mut self, control: Control, group: Group, rect: Rect) {
        self.buttons.push(PanelButton { control, group, rect });
    }

    fn cut_top(&self, area: &mut Rect, height: i32) -> Rect {
        let strip = Rect { height: self.px(height), ..*area };
        *area =
            Rect::from_edges(area.x, strip.bottom() + self.px(GAP), area.right(), area.bottom());
        strip
    }

    fn cut_bottom(&self, area: &mut Rect, height: i32) -> Rect {
        let height = self.px(height);
        let strip = Rect { y: area.bottom() - height, height, ..*area };
        area.height -= height + self.px(GAP);
        strip
    }
}
