//! A column of choices, worked by keys, pad, mouse or finger. It scrolls when it must.

use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT};
use skiffwick_render::{Canvas, Rect, Sprite, TextStyle};

use crate::context::{UiContext, UiSound};
use crate::input::{Input, InputEvent, Nav, NavDirection};

/// One row of a menu.
#[derive(Clone, Debug)]
pub struct MenuItem<T> {
    pub id: T,
    pub label: String,
    /// Shown at the right.
    pub value: String,
    /// Left and right change it.
    pub is_adjustable: bool,
}

impl<T> MenuItem<T> {
    pub fn new(id: T, label: impl Into<String>) -> Self {
        Self { id, label: label.into(), value: String::new(), is_adjustable: false }
    }

    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn adjustable(self, value: impl ToString) -> Self {
        Self { is_adjustable: true, ..self.showing(value) }
    }
}

/// What the player did in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice<T> {
    Chosen(T),
    /// By -1 or 1.
    Adjusted(T, i32),
    Back,
}

/// A scrolling list of items, one of which is selected.
#[derive(Debug)]
pub struct Menu<T> {
    items: Vec<MenuItem<T>>,
    selected: usize,
    first_shown: usize,
    /// Where the top row was last drawn, and how many rows there were.
    top_row: Rect,
    rows: usize,
}

impl<T: Copy> Menu<T> {
    pub fn new(items: impl IntoIterator<Item = MenuItem<T>>) -> Self {
        Self {
            items: items.into_iter().collect(),
            selected: 0,
            first_shown: 0,
            top_row: Rect::default(),
            rows: 0,
        }
    }

    /// A menu of plain labels.
    pub fn of<'a>(choices: impl IntoIterator<Item = (T, &'a str)>) -> Self {
        Self::new(choices.into_iter().map(|(id, label)| MenuItem::new(id, label)))
    }

    /// Keeps the selected row.
    pub fn set_items(&mut self, items: impl IntoIterator<Item = MenuItem<T>>) {
        self.items = items.into_iter().collect();
        self.selected = self.selected.min(self.items.len().saturating_sub(1));
    }

    pub fn selected(&self) -> Option<T> {
        self.items.get(self.selected).map(|item| item.id)
    }

    pub fn row_count(&self) -> i32 {
        self.items.len() as i32
    }

    pub fn input(&mut self, input: &Input, ui: &mut UiContext) -> Option<Choice<T>> {
        let (before, count) = (self.selected, self.items.len().max(1));
        let pointed_at = self.row_at(input.pointer);
        match (input.nav, input.event) {
            (Some(Nav::Move(NavDirection::Down)), _) => self.selected = (before + 1) % count,
            (Some(Nav::Move(NavDirection::Up)), _) => self.selected = (before + count - 1) % count,
            (_, InputEvent::Wheel(notches)) => {
                self.selected =
                    before.saturating_add_signed(-notches.signum() as isize).min(count - 1)
            }
            (_, InputEvent::PointerMoved { .. } | InputEvent::PointerDown(_)) => {
                self.selected = pointed_at.unwrap_or(before);
            }
            _ => {}
        }
        let choice = self.choice(input, pointed_at.is_some());
        match choice {
            Some(Choice::Chosen(_)) => ui.sound(UiSound::Confirm),
            Some(Choice::Back) => ui.sound(UiSound::Back),
            _ if choice.is_some() || self.selected != before => ui.sound(UiSound::Move),
            _ => {}
        }
        choice
    }

    fn choice(&self, input: &Input, is_pointed_at: bool) -> Option<Choice<T>> {
        if input.nav == Some(Nav::Back) {
            return Some(Choice::Back);
        }
        let item = self.items.get(self.selected)?;
        let click = input.click().filter(|_| is_pointed_at);
        let is_on_lower_half = |(x, _)| {
            (self.stepper(self.top_row).x..self.stepper(self.top_row).centre_x()).contains(&x)
        };
        match input.nav {
            Some(Nav::Move(direction)) if item.is_adjustable && direction.is_horizontal() => {
                Some(Choice::Adjusted(item.id, direction.dx()))
            }
            _ if input.nav != Some(Nav::Confirm) && click.is_none() => None,
            _ if item.is_adjustable => Some(Choice::Adjusted(
                item.id,
                if click.is_some_and(is_on_lower_half) { -1 } else { 1 },
            )),
            _ => Some(Choice::Chosen(item.id)),
        }
    }

    fn row_at(&self, (x, y): (i32, i32)) -> Option<usize> {
        let is_in =
            |row: &usize| self.top_row.shifted(0, *row as i32 * self.top_row.height).contains(x, y);
        (0..self.rows)
            .find(is_in)
            .map(|row| self.first_shown + row)
            .filter(|&index| index < self.items.len())
    }

    /// Where an adjustable value lies between its two arrows.
    fn stepper(&self, row: Rect) -> Rect {
        Rect::from_edges(
            row.right() - row.height * 5,
            row.y,
            row.right() - row.height / 4,
            row.bottom(),
        )
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, row_height: i32) {
        let row_height = row_height.max(1);
        self.rows = ((area.height / row_height).max(1) as usize).min(self.items.len());
        let lowest_top = (self.selected + 1).saturating_sub(self.rows);
        self.first_shown =
            self.first_shown.min(self.selected).min(self.items.len() - self.rows).max(lowest_top);
        self.top_row = Rect { height: row_height, ..area };
        for (row, item) in self.items.iter().skip(self.first_shown).take(self.rows).enumerate() {
            let is_selected = self.first_shown + row == self.selected;
            self.draw_row(
                canvas,
                item,
                self.top_row.shifted(0, row as i32 * row_height),
                is_selected,
            );
        }
        if self.rows < self.items.len() {
            let along = |index: usize| {
                area.y + (index * self.rows) as i32 * row_height / self.items.len() as i32
            };
            let (x, width) = (area.right() + row_height / 8, (row_height / 8).max(1));
            canvas.panel(
                Rect::from_edges(x, area.y, x + width, along(self.items.len())),
                width / 2,
                MUTED.opacity(0.2),
            );
            let thumb = Rect::from_edges(
                x,
                along(self.first_shown),
                x + width,
                along(self.first_shown + self.rows),
            );
            canvas.panel(thumb, width / 2, GOLD.opacity(0.7));
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, item: &MenuItem<T>, row: Rect, is_selected: bool) {
        let (unit, y) = (row.height, row.centre_y());
        let colour = if is_selected { GOLD } else { PARCHMENT };
        if is_selected {
            canvas.panel(row.inset(unit / 20), unit / 4, GOLD.opacity(0.13));
            canvas.sprite("ui/pointer", row.x + unit / 2, y, unit * 4 / 5);
        }
        let value_style =
            TextStyle::new(unit / 2, if is_selected { GOLD } else { MUTED }).within(row.width / 2);
        let value_width = if item.is_adjustable {
            let stepper = self.stepper(row);
            let arrow = Sprite::named("ui/arrow").tint(value_style.colour);
            canvas.sprite(arrow.mirrored(true), stepper.x + unit / 3, y, unit / 2);
            canvas.sprite(arrow, stepper.right() - unit / 3, y, unit / 2);
            canvas.text(&item.value, stepper.centre_x(), y, value_style.centred());
            stepper.width
        } else {
            canvas.text(&item.value, row.right() - unit / 3, y, value_style.right())
        };
        let style =
            TextStyle::new(unit * 3 / 5, colour).within(row.width - value_width - unit * 3 / 2);
        canvas.text(&item.label, row.x + unit, y, style);
    }
}
