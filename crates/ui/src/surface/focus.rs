//! Which control the keys work, and where they move to from it.

use super::state::Surface;
use crate::context::{UiContext, UiSound};
use crate::input::NavDirection;

impl<M: Clone> Surface<M> {
    fn focusable(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.controls().filter(|(_, control)| control.takes_focus).map(|(index, _)| index)
    }

    /// If the list has shrunk under the focus, its last row has it.
    pub(super) fn focused(&self) -> Option<usize> {
        self.focusable().take(self.top().focus + 1).last()
    }

    pub(super) fn first_focus(&self) -> usize {
        let wants_it = |index| self.control(index).is_some_and(|it| it.has_first_focus);
        self.focusable().position(wants_it).unwrap_or(0)
    }

    /// Gives the focus to the node, or to the control that it is a part of.
    pub(super) fn focus(&mut self, index: usize) -> bool {
        let place = |node| Some((node, self.focusable().position(|it| it == node)?));
        let Some((node, place)) = self.layout.lineage(index).find_map(place) else { return false };
        let has_moved = self.focused() != Some(node);
        self.top_mut().focus = place;
        has_moved
    }

    /// Moves the focus to the first control with this name.
    pub fn focus_on(&mut self, name: &str) {
        let named = self.focusable().find(|&index| self.nodes[index].name == Some(name));
        named.into_iter().for_each(|index| _ = self.focus(index));
    }

    /// As the keys and the mouse do, with a sound and the control's message.
    pub(super) fn come_to(&mut self, index: usize, ui: &mut UiContext) {
        if self.focus(index) {
            ui.sound(UiSound::Move);
        }
        self.messages.extend(self.control(index).and_then(|it| it.focus.clone()));
    }

    /// The nearest control that way. Reading order says what is before and after, so that a row that
    /// is scrolled out of view still counts.
    pub(super) fn beside(&self, from: usize, direction: NavDirection) -> Option<usize> {
        let (here, is_onward) = (self.layout.area(from), direction.dx() + direction.dy() > 0);
        let that_way = self.in_reach(from).filter(|&to| to != from && (to > from) == is_onward);
        let offset = |to: usize| {
            let there = self.layout.area(to);
            let is_level = there.y < here.centre_y() && here.centre_y() < there.bottom()
                || here.y < there.centre_y() && there.centre_y() < here.bottom();
            let is_side_by_side = there.x >= here.right() - 1 || here.x >= there.right() - 1;
            (is_level && is_side_by_side, (there.x - here.x).abs())
        };
        if direction.is_horizontal() {
            return that_way.filter(|&to| offset(to).0).min_by_key(|&to| offset(to).1);
        }
        let mut in_other_rows: Vec<usize> = that_way.filter(|&to| !offset(to).0).collect();
        in_other_rows.sort_by_key(|to| to.abs_diff(from));
        let row = self.layout.area(*in_other_rows.first()?).centre_y();
        let in_next_row =
            in_other_rows.into_iter().take_while(|&to| self.layout.area(to).centre_y() == row);
        in_next_row.min_by_key(|&to| offset(to).1)
    }

    /// Where the arrows go from the end of a list: to its other end.
    pub(super) fn far_end(&self, from: usize, direction: NavDirection) -> Option<usize> {
        let mut list = self.in_reach(from);
        if direction == NavDirection::Down { list.next() } else { list.next_back() }
    }

    /// The arrows do not leave a group that is one tab stop.
    fn in_reach(&self, from: usize) -> impl DoubleEndedIterator<Item = usize> {
        let group = self.tab_stop(from);
        self.focusable().filter(move |&to| group == from || self.tab_stop(to) == group)
    }

    /// The group that Tab treats as one, or else the control itself.
    fn tab_stop(&self, index: usize) -> usize {
        self.layout.lineage(index).find(|&it| self.nodes[it].is_one_tab_stop).unwrap_or(index)
    }

    pub(super) fn after_tab(&self, from: usize, is_backwards: bool) -> Option<usize> {
        let mut stops: Vec<usize> = self.focusable().collect();
        stops.dedup_by_key(|index| self.tab_stop(*index));
        let here = stops.iter().position(|&it| self.tab_stop(it) == self.tab_stop(from))?;
        Some(stops[(here + if is_backwards { stops.len() - 1 } else { 1 }) % stops.len()])
    }
}
