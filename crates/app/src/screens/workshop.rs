//! Adapts the workshop crate's editor and list to the [`Screen`] trait.

use std::rc::Rc;

use skiffwick_core::district::District;
use skiffwick_core::party::Party;
use skiffwick_render::Canvas;
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Input;
use skiffwick_ui::{Layout, Node};
use skiffwick_workshop::{
    DistrictList, ListMessage, MazeSource, Request, Workshop, WorkshopContext, WorkshopMessage,
};

use super::page::backdrop;
use super::play::{Mode, play};
use crate::context::Context;
use crate::screen::{Screen, Transition, View};

pub fn open_workshop(context: &mut Context) -> Transition {
    Transition::push(call(context, Workshop::open))
}

pub fn edit_district(file: &str, district: District, context: &mut Context) -> Transition {
    let workshop = call(context, |context| Workshop::edit(file, district, context));
    workshop.map_or(Transition::Stay, Transition::push)
}

pub fn open_district_list(context: &mut Context) -> Transition {
    Transition::push(call(context, DistrictList::open))
}

pub fn open_guess(source: MazeSource, context: &mut Context) -> Transition {
    Transition::push(call(context, |context| DistrictList::open_at_guess(source, context)))
}

/// Gives `work` the parts of the context that the workshop may use, and passes on its notices.
fn call<T>(context: &mut Context, work: impl FnOnce(&mut WorkshopContext) -> T) -> T {
    let Context { saves, ui, seeds, .. } = context;
    let (storage, fresh_seed) = (saves.storage(), &mut || seeds.next_seed());
    let mut lent = WorkshopContext { storage, ui, fresh_seed, notices: Vec::new() };
    let result = work(&mut lent);
    let notices = lent.notices;
    saves.notices.extend(notices);
    result
}

fn transition_for(request: Option<Request>, context: &mut Context) -> Transition {
    let mode = match request {
        None => return Transition::Stay,
        Some(Request::Leave) => return Transition::Pop,
        Some(Request::OpenWorkshop) => return open_workshop(context),
        Some(Request::Edit { file, district }) => return edit_district(&file, district, context),
        Some(Request::Play(district)) => Mode::Single(Rc::new(district)),
        Some(Request::Practise(district)) => Mode::Practice(Rc::new(district)),
        Some(Request::TestPlay(district)) => Mode::Test(Rc::new(district)),
    };
    play(mode, Party::SOLO, context)
}

impl View for Workshop {
    type Message = WorkshopMessage;

    fn view(&self, context: &Context) -> Node<WorkshopMessage> {
        Workshop::view(self, &context.ui)
    }

    fn act(&mut self, message: WorkshopMessage, context: &mut Context) -> Transition {
        let request = call(context, |context| Workshop::act(self, message, context));
        transition_for(request, context)
    }
}

impl Screen for Workshop {
    fn intercepts(&mut self, input: &Input) -> bool {
        Workshop::intercepts(self, input)
    }

    fn take_focus_request(&mut self) -> Option<&'static str> {
        Workshop::take_focus_request(self)
    }

    fn laid_out(&mut self, layout: &Layout) {
        Workshop::laid_out(self, layout);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let request = call(context, |context| Workshop::input(self, input, context));
        transition_for(request, context)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        call(context, |context| Workshop::tick(self, context));
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        Workshop::draw(self, canvas, context.accessibility(), &context.ui.metrics);
    }

    fn save(&mut self, context: &mut Context) {
        call(context, |context| self.flush(context));
    }

    fn summary(&self) -> Option<Text> {
        self.notice().cloned()
    }

    fn unsaved(&self) -> Option<Text> {
        self.unsaved_work().map(|_| text!("unsaved-draft"))
    }

    fn is_still(&self) -> bool {
        Workshop::is_still(self)
    }

    fn name(&self) -> &'static str {
        if self.has_dialog() { "workshop dialog" } else { "workshop" }
    }
}

impl View for DistrictList {
    type Message = ListMessage;

    fn view(&self, context: &Context) -> Node<ListMessage> {
        DistrictList::view(self, &context.ui)
    }

    fn act(&mut self, message: ListMessage, context: &mut Context) -> Transition {
        let request = call(context, |context| DistrictList::act(self, message, context));
        transition_for(request, context)
    }
}

impl Screen for DistrictList {
    fn laid_out(&mut self, layout: &Layout) {
        DistrictList::laid_out(self, layout);
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        call(context, |context| DistrictList::tick(self, context));
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _interpolation: f32) {
        backdrop(canvas, context);
    }

    fn resumed(&mut self, context: &mut Context) {
        call(context, |context| self.refresh(context));
    }

    fn is_still(&self) -> bool {
        DistrictList::is_still(self)
    }

    fn name(&self) -> &'static str {
        if self.shows_legend() {
            "legend"
        } else if self.has_dialog() {
            "districts dialog"
        } else {
            "districts"
        }
    }
}
