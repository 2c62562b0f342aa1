//! The workshop as a screen: the editor, with saving, the draft, the bot and test play round it.

use std::rc::Rc;

use skiffwick_assets::mazes;
use skiffwick_core::check;
use skiffwick_core::district::District;
use skiffwick_core::generate;
use skiffwick_core::setup::Party;
use skiffwick_render::Canvas;

use super::dialog::{Dialog, Reply};
use super::editor::{Control, Editor};
use super::model::{Filing, Origin, Saved, WhenTaken};
use crate::context::Context;
use crate::input::Input;
use crate::screen::{Screen, Transition};
use crate::screens::{Mode, play};
use crate::storage::Folder;
use skiffwick_audio::MenuSound;

/// After this many ticks with no edit, the bot starts.
const SETTLING_TICKS: u32 = 20;
/// The draft is written this many ticks after an edit, however many more follow.
const DRAFT_TICKS: u32 = 30;
/// A generated district gets the hunters of this night of an endless run.
const GENERATED_NIGHT: u32 = 2;

#[derive(Clone, Copy)]
enum Answer {
    Rename,
    Save(WhenTaken),
}

pub struct Workshop {
    editor: Editor,
    filing: Filing,
    dialog: Option<Dialog<Answer>>,
    /// The bench's revision when it was last looked at.
    revision: u64,
    ticks_to_rating: Option<u32>,
    ticks_to_draft: Option<u32>,
}

impl Workshop {
    /// With the draft, if there is one.
    pub fn open(context: &mut Context) -> Transition {
        Transition::push(Self::from_draft(context))
    }

    /// With one of the player's districts.
    pub(super) fn edit(file: &str, district: District, context: &mut Context) -> Transition {
        let mut workshop = Self::from_draft(context);
        let origin = Origin::new(file, &district);
        if !workshop.clear_bench_for(district, Some(origin), context) {
            return Transition::Stay;
        }
        Transition::push(workshop)
    }

    fn from_draft(context: &mut Context) -> Self {
        let draft = Filing::read_draft(context.storage()).unwrap_or_else(|cause| {
            context.notify(format!("Cannot read the workshop's draft: {cause}."));
            None
        });
        let (filing, district) = draft.unwrap_or_else(|| {
            let starter = mazes::starter();
            (Filing::new(&starter, None), starter)
        });
        let mut editor = Editor::new(district);
        editor.has_unsaved_work = filing.has_unsaved_work(editor.bench.district());
        Self {
            editor,
            filing,
            dialog: None,
            revision: 0,
            ticks_to_rating: Some(0),
            ticks_to_draft: None,
        }
    }

    fn district(&self) -> &District {
        self.editor.bench.district()
    }

    fn obey(&mut self, control: Control, context: &mut Context) -> Transition {
        self.editor.release_everything();
        match control {
            Control::Back => {
                self.closing(context);
                return Transition::Pop;
            }
            Control::TestPlay if check::is_playable(self.editor.bench.problems()) => {
                self.closing(context);
                return play(Mode::Test(Rc::new(self.district().clone())), Party::Solo, context);
            }
            Control::TestPlay => {
                context.sound(MenuSound::Refuse);
                self.editor.notice =
                    Some("It cannot be played yet. Mend the problem named above.".into());
            }
            Control::Blank => _ = self.clear_bench_for(mazes::starter(), None, context),
            Control::Generate => {
                let extent = self.district().maze.extent();
                let district = generate::district(context.fresh_seed(), extent, GENERATED_NIGHT);
                self.clear_bench_for(district, None, context);
            }
            Control::Rename => self.ask_name("", (Answer::Rename, "Rename")),
            Control::Save if self.filing.has_a_file() => self.save(WhenTaken::Ask, context),
            Control::Save => {
                self.ask_name("Its file is named after it.", (Answer::Save(WhenTaken::Ask), "Save"))
            }
            _ => {}
        }
        Transition::Stay
    }

    fn ask_name(&mut self, words: &str, choice: (Answer, &str)) {
        self.dialog = Some(
            Dialog::new("Name your district", words, &[choice]).with_name(&self.district().name),
        );
    }

    fn save(&mut self, when_taken: WhenTaken, context: &mut Context) {
        match self.filing.save(self.editor.bench.district(), when_taken, context.storage()) {
            Ok(Saved::As(file)) => {
                let folder = context.storage().whereabouts(Folder::Districts);
                self.editor.notice = Some(format!("Saved as {file} in {folder}"));
                self.write_draft(context);
            }
            Ok(Saved::NameTaken(file)) => {
                let choices = [
                    (Answer::Save(WhenTaken::KeepBoth), "Keep both"),
                    (Answer::Save(WhenTaken::Replace), "Replace it"),
                ];
                let words =
                    format!("{file} is already among your districts, and holds something else.");
                self.dialog = Some(Dialog::new("That name is taken", words, &choices));
            }
            Err(cause) => context.notify(format!("Cannot save the district: {cause}.")),
        }
    }

    /// Returns whether it did. It does not if that would lose unsaved work.
    fn clear_bench_for(
        &mut self,
        district: District,
        origin: Option<Origin>,
        context: &mut Context,
    ) -> bool {
        match self.filing.rescue(self.district(), context.storage()) {
            Ok(None) => {}
            Ok(Some(file)) => {
                context.notify(format!("Your unsaved work is kept among your districts as {file}."))
            }
            Err(cause) => {
                context.notify(format!("Cannot put your unsaved work aside: {cause}."));
                return false;
            }
        }
        self.filing = Filing::new(&district, origin);
        self.editor.replace(district);
        self.write_draft(context);
        true
    }

    fn write_draft(&mut self, context: &mut Context) {
        self.notice_edits();
        self.ticks_to_draft = None;
        self.editor.has_unsaved_work = self.filing.has_unsaved_work(self.district());
        if let Err(cause) = self.filing.write_draft(self.district(), context.storage()) {
            self.editor.notice = Some(format!("Cannot keep a draft: {cause}."));
        }
    }

    fn notice_edits(&mut self) {
        let revision = self.editor.bench.revision();
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.ticks_to_rating = Some(SETTLING_TICKS);
            self.ticks_to_draft.get_or_insert(DRAFT_TICKS);
        }
    }

    fn hear_dialog(&mut self, mut dialog: Dialog<Answer>, input: &Input, context: &mut Context) {
        match dialog.input(input, context) {
            Reply::Waiting => self.dialog = Some(dialog),
            Reply::Cancelled => {}
            Reply::Chosen(answer) => {
                if let Some(name) = dialog.name() {
                    self.editor.bench.rename(name);
                }
                if let Answer::Save(when_taken) = answer {
                    self.save(when_taken, context);
                }
            }
        }
    }
}

/// Counts down, and says when it has run out.
fn runs_out(ticks: &mut Option<u32>) -> bool {
    let has_run_out = *ticks == Some(0);
    *ticks = ticks.and_then(|ticks| ticks.checked_sub(1));
    has_run_out
}

impl Screen for Workshop {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let mut transition = Transition::Stay;
        if let Some(dialog) = self.dialog.take() {
            self.hear_dialog(dialog, input, context);
        } else if let Some(control) = self.editor.input(input) {
            transition = self.obey(control, context);
        }
        self.notice_edits();
        transition
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if runs_out(&mut self.ticks_to_draft) {
            self.write_draft(context);
        }
        if runs_out(&mut self.ticks_to_rating) {
            self.editor.start_rating();
        }
        self.editor.play_rating();
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, _between: f32) {
        self.editor.draw(canvas, context.look());
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    fn closing(&mut self, context: &mut Context) {
        self.editor.release_everything();
        self.notice_edits();
        if self.ticks_to_draft.is_some() {
            self.write_draft(context);
        }
    }

    fn is_still(&self) -> bool {
        self.ticks_to_draft.or(self.ticks_to_rating).is_none() && !self.editor.is_busy()
    }

    fn wants_every_key(&self) -> bool {
        self.dialog.is_some()
    }

    fn name(&self) -> &'static str {
        if self.dialog.is_some() { "workshop dialog" } else { "workshop" }
    }
}
