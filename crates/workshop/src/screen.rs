//! The workshop as a screen: the editor, with saving, the draft, the bot and test play round it.

use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_core::limits::MAX_NAME_CHARS;
use skiffwick_core::{check, generate};
use skiffwick_formats::storage::Folder;
use skiffwick_render::Canvas;
use skiffwick_render::theme::Accessibility;
use skiffwick_ui::UiSound;
use skiffwick_ui::input::Input;
use skiffwick_ui::widgets::{Dialog, DialogOutcome, TextField};

use crate::context::{Request, WorkshopContext};
use crate::editor::{Control, Editor};
use crate::model::{OnConflict, SaveOutcome, WorkKeeper, has_gate};

/// After this many ticks with no edit, the bot starts.
const RATING_DELAY_TICKS: u32 = 20;
/// The draft is written this many ticks after an edit, however many more follow.
const DRAFT_DELAY_TICKS: u32 = 30;
/// A generated district gets the hunters of this night of an endless run.
const GENERATED_NIGHT: u32 = 2;

#[derive(Clone, Copy)]
enum Answer {
    Rename,
    Save(OnConflict),
    /// Though the draft could not be kept.
    Leave,
}

/// The workshop screen: the editor, with saving, the draft and its dialogs.
pub struct Workshop {
    editor: Editor,
    keeper: WorkKeeper,
    dialog: Option<Dialog<Answer>>,
    /// The document's revision and start when it was last checked, and whether it had a gate.
    checked: (u64, usize),
    had_gate: bool,
    /// Why the latest work is in no file.
    draft_error: Option<String>,
    ticks_to_rating: Option<u32>,
    ticks_to_draft: Option<u32>,
}

impl Workshop {
    /// Opens one of the player's districts. `None` if the draft's unsaved work could not be kept.
    pub fn edit(file: &str, district: District, context: &mut WorkshopContext) -> Option<Self> {
        let mut workshop = Self::open(context);
        workshop.start_anew(district, Some(file), context);
        (workshop.editor.document.start() > 0).then_some(workshop)
    }

    /// Opens the draft, or the starter district if there is none.
    pub fn open(context: &mut WorkshopContext) -> Self {
        let (mut keeper, district) = WorkKeeper::open(context.storage, &mut context.notices);
        let (had_gate, has_unsaved_work) =
            (has_gate(&district.maze), keeper.state().has_unsaved_work(&district));
        let mut editor = Editor::new(district);
        editor.has_unsaved_work = has_unsaved_work;
        Self {
            editor,
            keeper,
            dialog: None,
            checked: (0, 0),
            had_gate,
            draft_error: None,
            ticks_to_rating: Some(0),
            ticks_to_draft: None,
        }
    }

    fn district(&self) -> &District {
        self.editor.document.district()
    }

    fn run_control(&mut self, control: Control, context: &mut WorkshopContext) -> Option<Request> {
        self.editor.release_input();
        match control {
            Control::Back => {
                self.flush(context);
                let Some(cause) = self.unsaved_work() else { return Some(Request::Leave) };
                let message = format!("Your draft cannot be kept: {cause}.");
                let choice = (Answer::Leave, "Leave, and lose the changes");
                self.dialog = Some(Dialog::warning("Leave without it?", message, choice));
            }
            Control::TestPlay if check::is_playable(self.editor.document.problems()) => {
                self.flush(context);
                return Some(Request::TestPlay(self.district().clone()));
            }
            Control::TestPlay => {
                context.ui.sound(UiSound::Refuse);
                self.editor.notice =
                    Some("It cannot be played yet. Mend the problem named above.".into());
            }
            Control::Blank => self.start_anew(mazes::starter(), None, context),
            Control::Generate => {
                let extent = self.district().maze.extent();
                let district = generate::district((context.fresh_seed)(), extent, GENERATED_NIGHT);
                self.start_anew(district, None, context);
            }
            Control::Rename => self.ask_name("", (Answer::Rename, "Rename")),
            Control::Save if self.keeper.state().has_a_file() => {
                self.save(OnConflict::Ask, context)
            }
            Control::Save => self
                .ask_name("Its file is named after it.", (Answer::Save(OnConflict::Ask), "Save")),
            _ => {}
        }
        None
    }

    fn ask_name(&mut self, message: &str, choice: (Answer, &str)) {
        self.dialog = Some(
            Dialog::new("Name your district", message, &[choice])
                .with_field(TextField::new(&self.district().name, MAX_NAME_CHARS)),
        );
    }

    fn save(&mut self, on_conflict: OnConflict, context: &mut WorkshopContext) {
        match self.keeper.state().save(
            self.editor.document.district(),
            on_conflict,
            context.storage,
        ) {
            Ok(SaveOutcome::As(file)) => {
                let folder = context.storage.location(Folder::Districts);
                self.editor.notice = Some(format!("Saved as {file} in {folder}"));
                self.write_draft(context);
            }
            Ok(SaveOutcome::NameTaken(file)) => {
                let choices = [
                    (Answer::Save(OnConflict::KeepBoth), "Keep both"),
                    (Answer::Save(OnConflict::Replace), "Replace it"),
                ];
                let message =
                    format!("{file} is already among your districts, and holds something else.");
                self.dialog = Some(Dialog::new("That name is taken", message, &choices));
            }
            Err(cause) => context.notify(format!("Cannot save the district: {cause}.")),
        }
    }

    fn start_anew(
        &mut self,
        district: District,
        file: Option<&str>,
        context: &mut WorkshopContext,
    ) {
        self.keeper.expect(&district, file);
        self.editor.start_anew(district);
        self.write_draft(context);
    }

    fn write_draft(&mut self, context: &mut WorkshopContext) {
        self.check_for_edits(context);
        self.ticks_to_draft = None;
        let district = self.editor.document.district();
        self.editor.has_unsaved_work = self.keeper.state().has_unsaved_work(district);
        let outcome = self.keeper.keep(district, context.storage, &mut context.notices);
        self.draft_error = outcome.err().map(|cause| cause.to_string());
        if let Some(cause) = &self.draft_error {
            self.editor.notice = Some(format!("Cannot keep a draft: {cause}."));
        }
    }

    fn check_for_edits(&mut self, context: &mut WorkshopContext) {
        let document = &mut self.editor.document;
        self.keeper.follow(document, context.storage, &mut context.notices);
        let now = (document.revision(), document.start());
        let before = std::mem::replace(&mut self.checked, now);
        if before == now {
            return;
        }
        self.ticks_to_rating = Some(RATING_DELAY_TICKS);
        self.ticks_to_draft.get_or_insert(DRAFT_DELAY_TICKS);
        let had_gate = std::mem::replace(&mut self.had_gate, has_gate(&document.district().maze));
        if had_gate && !self.had_gate && before.1 == now.1 {
            let notice =
                "That removed the gate, so now the last lantern wins. Undo brings it back.";
            self.editor.notice = Some(notice.to_owned());
        }
    }

    fn dialog_input(
        &mut self,
        mut dialog: Dialog<Answer>,
        input: &Input,
        context: &mut WorkshopContext,
    ) -> Option<Request> {
        match dialog.input(input, context.ui) {
            DialogOutcome::Waiting => self.dialog = Some(dialog),
            DialogOutcome::Cancelled => {}
            DialogOutcome::Chosen(Answer::Leave) => return Some(Request::Leave),
            DialogOutcome::Chosen(answer) => {
                if let Some(name) = dialog.typed() {
                    self.editor.document.rename(name);
                }
                if let Answer::Save(on_conflict) = answer {
                    self.save(on_conflict, context);
                }
            }
        }
        None
    }

    pub fn input(&mut self, input: &Input, context: &mut WorkshopContext) -> Option<Request> {
        let request = match self.dialog.take() {
            Some(dialog) => self.dialog_input(dialog, input, context),
            None => self.editor.input(input).and_then(|control| self.run_control(control, context)),
        };
        self.check_for_edits(context);
        request
    }

    pub fn tick(&mut self, context: &mut WorkshopContext) {
        if count_down(&mut self.ticks_to_draft) {
            self.write_draft(context);
        }
        if count_down(&mut self.ticks_to_rating) {
            self.editor.start_rating();
        }
        self.editor.advance_rating();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, accessibility: Accessibility) {
        self.editor.draw(canvas, accessibility);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    /// Ends any stroke, and writes the draft if it is behind.
    pub fn flush(&mut self, context: &mut WorkshopContext) {
        self.editor.release_input();
        self.check_for_edits(context);
        if self.ticks_to_draft.is_some() || self.draft_error.is_some() {
            self.write_draft(context);
        }
    }

    /// Why there are changes that are in no file, if there are.
    pub fn unsaved_work(&self) -> Option<&str> {
        self.draft_error.as_deref().filter(|_| self.editor.has_unsaved_work)
    }

    /// Whether nothing will change until input comes.
    pub fn is_still(&self) -> bool {
        self.ticks_to_draft.or(self.ticks_to_rating).is_none() && !self.editor.is_busy()
    }

    /// The message under the map.
    pub fn notice(&self) -> Option<&str> {
        self.editor.notice.as_deref()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}

/// Counts a timer down, and returns whether it has expired.
fn count_down(ticks: &mut Option<u32>) -> bool {
    let has_run_out = *ticks == Some(0);
    *ticks = ticks.and_then(|ticks| ticks.checked_sub(1));
    has_run_out
}
