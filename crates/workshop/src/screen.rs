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
use crate::model::{OnConflict, SaveOutcome, SaveState, SourceFile, read_draft, write_draft};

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
}

/// The workshop screen: the editor, with saving, the draft and its dialogs.
pub struct Workshop {
    editor: Editor,
    save_state: SaveState,
    dialog: Option<Dialog<Answer>>,
    /// The document's revision when it was last checked.
    revision: u64,
    ticks_to_rating: Option<u32>,
    ticks_to_draft: Option<u32>,
}

impl Workshop {
    /// Opens one of the player's districts. `None` if the draft's unsaved work could not be kept.
    pub fn edit(file: &str, district: District, context: &mut WorkshopContext) -> Option<Self> {
        let mut workshop = Self::open(context);
        let origin = SourceFile::new(file, &district);
        workshop.replace_district(district, Some(origin), context).then_some(workshop)
    }

    /// Opens the draft, or the starter district if there is none.
    pub fn open(context: &mut WorkshopContext) -> Self {
        let draft = read_draft(context.storage).unwrap_or_else(|cause| {
            context.notify(format!("Cannot read the workshop's draft: {cause}."));
            None
        });
        let (save_state, district) = draft.unwrap_or_else(|| {
            let starter = mazes::starter();
            (SaveState::new(&starter, None), starter)
        });
        let mut editor = Editor::new(district);
        editor.has_unsaved_work = save_state.has_unsaved_work(editor.document.district());
        Self {
            editor,
            save_state,
            dialog: None,
            revision: 0,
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
                return Some(Request::Leave);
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
            Control::Blank => _ = self.replace_district(mazes::starter(), None, context),
            Control::Generate => {
                let extent = self.district().maze.extent();
                let district = generate::district((context.fresh_seed)(), extent, GENERATED_NIGHT);
                self.replace_district(district, None, context);
            }
            Control::Rename => self.ask_name("", (Answer::Rename, "Rename")),
            Control::Save if self.save_state.has_a_file() => self.save(OnConflict::Ask, context),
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
        match self.save_state.save(self.editor.document.district(), on_conflict, context.storage) {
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

    /// Returns `false`, and changes nothing, if unsaved work could not be backed up first.
    fn replace_district(
        &mut self,
        district: District,
        origin: Option<SourceFile>,
        context: &mut WorkshopContext,
    ) -> bool {
        match self.save_state.back_up_unsaved(self.district(), context.storage) {
            Ok(None) => {}
            Ok(Some(file)) => {
                context.notify(format!("Your unsaved work is kept among your districts as {file}."))
            }
            Err(cause) => {
                context.notify(format!("Cannot put your unsaved work aside: {cause}."));
                return false;
            }
        }
        self.save_state = SaveState::new(&district, origin);
        self.editor.replace(district);
        self.write_draft(context);
        true
    }

    fn write_draft(&mut self, context: &mut WorkshopContext) {
        self.check_for_edits();
        self.ticks_to_draft = None;
        self.editor.has_unsaved_work = self.save_state.has_unsaved_work(self.district());
        if let Err(cause) = write_draft(&self.save_state, self.district(), context.storage) {
            self.editor.notice = Some(format!("Cannot keep a draft: {cause}."));
        }
    }

    fn check_for_edits(&mut self) {
        let revision = self.editor.document.revision();
        if std::mem::replace(&mut self.revision, revision) != revision {
            self.ticks_to_rating = Some(RATING_DELAY_TICKS);
            self.ticks_to_draft.get_or_insert(DRAFT_DELAY_TICKS);
        }
    }

    fn dialog_input(
        &mut self,
        mut dialog: Dialog<Answer>,
        input: &Input,
        context: &mut WorkshopContext,
    ) {
        match dialog.input(input, context.ui) {
            DialogOutcome::Waiting => self.dialog = Some(dialog),
            DialogOutcome::Cancelled => {}
            DialogOutcome::Chosen(answer) => {
                if let Some(name) = dialog.typed() {
                    self.editor.document.rename(name);
                }
                if let Answer::Save(on_conflict) = answer {
                    self.save(on_conflict, context);
                }
            }
        }
    }

    pub fn input(&mut self, input: &Input, context: &mut WorkshopContext) -> Option<Request> {
        let mut request = None;
        if let Some(dialog) = self.dialog.take() {
            self.dialog_input(dialog, input, context);
        } else if let Some(control) = self.editor.input(input) {
            request = self.run_control(control, context);
        }
        self.check_for_edits();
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
        self.check_for_edits();
        if self.ticks_to_draft.is_some() {
            self.write_draft(context);
        }
    }

    /// Whether nothing will change until input comes.
    pub fn is_still(&self) -> bool {
        self.ticks_to_draft.or(self.ticks_to_rating).is_none() && !self.editor.is_busy()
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
