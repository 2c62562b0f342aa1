//! The workshop as a screen: the editor, with saving, the draft, the bot and test play round it.

use skiffwick_assets::mazes;
use skiffwick_core::district::District;
use skiffwick_core::goal::Goal;
use skiffwick_core::limits::MAX_NAME_CHARS;
use skiffwick_core::{check, generate};
use skiffwick_formats::storage::{Folder, describe};
use skiffwick_render::Canvas;
use skiffwick_render::theme::Accessibility;
use skiffwick_text::{Text, text};
use skiffwick_ui::input::Input;
use skiffwick_ui::widgets::{Dialog, DialogMessage, TextField};
use skiffwick_ui::{Layout, Metrics, Node, UiContext, UiSound};

use crate::context::{Request, WorkshopContext};
use crate::editor::{Control, Editor, EditorMessage};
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

#[derive(Clone, Copy)]
enum Message {
    Editor(EditorMessage),
    Dialog(DialogMessage<Answer>),
}

/// What the player has done with one of the workshop's widgets.
#[derive(Clone, Copy)]
pub struct WorkshopMessage(Message);

impl From<EditorMessage> for WorkshopMessage {
    fn from(message: EditorMessage) -> Self {
        Self(Message::Editor(message))
    }
}

impl From<DialogMessage<Answer>> for WorkshopMessage {
    fn from(message: DialogMessage<Answer>) -> Self {
        Self(Message::Dialog(message))
    }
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
    draft_error: Option<Text>,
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
                let message = text!("draft-failed", cause = cause.clone());
                let choice = (Answer::Leave, text!("leave-anyway"));
                self.dialog = Some(Dialog::warning(text!("leave-question"), message, choice));
            }
            Control::TestPlay if check::is_playable(self.editor.document.problems()) => {
                self.flush(context);
                return Some(Request::TestPlay(self.district().clone()));
            }
            Control::TestPlay => {
                context.ui.sound(UiSound::Refuse);
                self.editor.notice = Some(text!("not-playable"));
            }
            Control::Blank => self.start_anew(mazes::starter(), None, context),
            Control::Generate => {
                let extent = self.district().maze.extent();
                let district = generate::district((context.fresh_seed)(), extent, GENERATED_NIGHT);
                self.start_anew(district, None, context);
            }
            Control::Rename => self.ask_name(Text::default(), (Answer::Rename, text!("rename"))),
            Control::Save if self.keeper.state().has_a_file() => {
                self.save(OnConflict::Ask, context)
            }
            Control::Save => self
                .ask_name(text!("about-file-name"), (Answer::Save(OnConflict::Ask), text!("save"))),
            _ => {}
        }
        None
    }

    fn ask_name(&mut self, message: Text, choice: (Answer, Text)) {
        self.dialog = Some(
            Dialog::new(text!("name-district"), message, [choice])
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
                self.editor.notice = Some(text!("saved-in", file = file, place = folder));
                self.write_draft(context);
            }
            Ok(SaveOutcome::NameTaken(file)) => {
                let choices = [
                    (Answer::Save(OnConflict::KeepBoth), text!("keep-both")),
                    (Answer::Save(OnConflict::Replace), text!("replace-it")),
                ];
                let message = text!("name-taken", file = file);
                self.dialog = Some(Dialog::new(text!("name-taken-heading"), message, choices));
            }
            Err(cause) => context.notify(text!("district-not-saved", cause = describe(&cause))),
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
        self.draft_error = outcome.err().map(|cause| describe(&cause));
        if let Some(cause) = &self.draft_error {
            self.editor.notice = Some(text!("draft-failed", cause = cause.clone()));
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
        self.editor.refresh_derived();
        let document = &self.editor.document;
        self.ticks_to_rating = Some(RATING_DELAY_TICKS);
        self.ticks_to_draft.get_or_insert(DRAFT_DELAY_TICKS);
        let had_gate = std::mem::replace(&mut self.had_gate, has_gate(&document.district().maze));
        if had_gate && !self.had_gate && before.1 == now.1 {
            self.editor.notice = Some(match Goal::of(&document.district().maze) {
                Goal::LightEveryLantern => text!("gate-removed"),
                _ => text!("gate-removed-from-goal"),
            });
        }
    }

    fn answer(
        &mut self,
        message: DialogMessage<Answer>,
        context: &mut WorkshopContext,
    ) -> Option<Request> {
        match message {
            DialogMessage::Typed(edit) => self.dialog.as_mut()?.field.as_mut()?.edit(edit),
            DialogMessage::Cancelled => self.dialog = None,
            DialogMessage::Chosen(Answer::Leave) => return Some(Request::Leave),
            DialogMessage::Chosen(answer) => {
                if let Some(name) = self.dialog.take()?.typed() {
                    self.editor.document.rename(name);
                }
                if let Answer::Save(on_conflict) = answer {
                    self.save(on_conflict, context);
                }
            }
        }
        None
    }

    pub fn view(&self, ui: &UiContext) -> Node<WorkshopMessage> {
        self.editor.view(ui).and(self.dialog.as_ref().map(|dialog| dialog.view(ui)))
    }

    pub fn act(
        &mut self,
        WorkshopMessage(message): WorkshopMessage,
        context: &mut WorkshopContext,
    ) -> Option<Request> {
        let request = match message {
            Message::Editor(message) => {
                self.editor.act(message, context.ui).and_then(|it| self.run_control(it, context))
            }
            Message::Dialog(message) => self.answer(message, context),
        };
        self.check_for_edits(context);
        request
    }

    /// Whether this input goes to [`Self::input`], past the widgets.
    pub fn intercepts(&mut self, input: &Input) -> bool {
        self.dialog.is_none() && self.editor.intercepts(input)
    }

    /// The name of a widget that should have the focus.
    pub fn take_focus_request(&mut self) -> Option<&'static str> {
        self.editor.take_focus_request()
    }

    pub fn laid_out(&mut self, layout: &Layout) {
        self.editor.laid_out(layout);
    }

    /// Takes the input that no widget has.
    pub fn input(&mut self, input: &Input, context: &mut WorkshopContext) -> Option<Request> {
        if self.dialog.is_some() {
            return None;
        }
        let request =
            self.editor.input(input, context.ui).and_then(|it| self.run_control(it, context));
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

    pub fn draw(&mut self, canvas: &mut Canvas, accessibility: Accessibility, metrics: &Metrics) {
        self.editor.draw(canvas, accessibility, metrics);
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
    pub fn unsaved_work(&self) -> Option<&Text> {
        self.draft_error.as_ref().filter(|_| self.editor.has_unsaved_work)
    }

    /// Whether nothing will change until input comes.
    pub fn is_still(&self) -> bool {
        self.ticks_to_draft.or(self.ticks_to_rating).is_none() && !self.editor.is_busy()
    }

    /// The message under the map.
    pub fn notice(&self) -> Option<&Text> {
        self.editor.notice.as_ref()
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
