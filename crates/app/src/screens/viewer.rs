//! Watches a replay from its track, with pause, speed and seek.

use skiffwick_audio::Music;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_formats::replay::{Playback, Replay, StageRecord};
use skiffwick_render::Canvas;
use skiffwick_text::{Text, text};
use skiffwick_ui::input::{Action, Input, InputEvent, Key};
use skiffwick_ui::widgets::{DialogMessage, column, note, prompt, row, spacer, track};
use skiffwick_ui::{Layout, Node, Role};
use skiffwick_view::scene::Minutes;

use super::replay_actions::{Outcome, ReplayAction, ReplayMenu};
use crate::context::Context;
use crate::music::stage_music;
use crate::screen::{Screen, Transition, View};
use crate::stage_view::{Overlays, StageView, stage_caption};

/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
const NORMAL_SPEED: usize = 2;
const SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// What the player has pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    PlayOrPause,
    /// By -1 or 1 steps.
    Skip(i32),
    Speed(i32),
    /// From 0 to 1.
    Seek(f32),
    More,
    Dialog(DialogMessage<ReplayAction>),
    Back,
}

impl From<DialogMessage<ReplayAction>> for Message {
    fn from(message: DialogMessage<ReplayAction>) -> Self {
        Self::Dialog(message)
    }
}

/// The stage that is showing.
struct LoadedStage {
    number: usize,
    /// The total length of the stages before it.
    ticks_before: u32,
    playback: Playback,
    stage_view: StageView,
}

impl LoadedStage {
    fn load(replay: &Replay, number: usize, context: &Context) -> Self {
        let record = &replay.stages()[number];
        let (stage_kind, playback) = (record.stage_kind(), record.playback());
        let stage_view = StageView::new(
            &stage_kind,
            record.setup(),
            &context.tuning,
            stage_caption(&stage_kind, record.setup().night),
            |it| it.copy_from(playback.snapshot()),
        );
        Self {
            number,
            ticks_before: replay.stages()[..number].iter().map(StageRecord::ticks).sum(),
            playback,
            stage_view,
        }
    }
}

/// The screen that plays a replay back.
pub struct ReplayViewer {
    replay: Replay,
    /// The tick on which each stage ends.
    ends: Vec<u32>,
    current: LoadedStage,
    is_paused: bool,
    speed: usize,
    /// Its name in the replays folder, if it is from there.
    file: Option<String>,
    menu: Option<ReplayMenu>,
    /// In pixels.
    controls_height: i32,
}

impl ReplayViewer {
    pub fn open(replay: Replay, file: Option<String>, context: &mut Context) -> Transition {
        let current = LoadedStage::load(&replay, 0, context);
        let running_total = |total: &mut u32, record: &StageRecord| {
            Some(*total + record.ticks()).inspect(|end| *total = *end)
        };
        Transition::push(Self {
            ends: replay.stages().iter().scan(0, running_total).collect(),
            replay,
            current,
            is_paused: false,
            speed: NORMAL_SPEED,
            file,
            menu: None,
            controls_height: 0,
        })
    }

    fn position(&self) -> u32 {
        self.current.ticks_before + self.current.playback.snapshot().tick
    }

    fn length(&self) -> u32 {
        self.ends[self.ends.len() - 1]
    }

    fn seek(&mut self, tick: u32, context: &Context) {
        let number = self.ends.partition_point(|&end| end <= tick).min(self.ends.len() - 1);
        if number != self.current.number {
            self.current = LoadedStage::load(&self.replay, number, context);
        }
        let LoadedStage { playback, stage_view, ticks_before, .. } = &mut self.current;
        playback.seek(tick - *ticks_before);
        stage_view.jump(|snapshot| snapshot.copy_from(playback.snapshot()));
    }

    fn bar(&self, context: &Context) -> Node<Message> {
        let [now, length] =
            [self.position(), self.length()].map(|ticks| Minutes(ticks / TICKS_PER_SECOND));
        let along = self.position() as f32 / self.length().max(1) as f32;
        let time = note(Text::from(format!("{now}\u{a0}/\u{a0}{length}")));
        // As one widget, so that a screen reader gives the time as the bar's value.
        let bar = row([track(&context.ui, along, Message::Seek).grow(), time]).gap(8.0).grow();
        let bar = bar.role(Role::Slider).described(text!("replay-position")).unfocusable();
        let speed = note(text!("percent", percent = SPEEDS[self.speed]))
            .min_width(context.ui.metrics.for_text(46.0));
        row([speed, bar]).gap(8.0)
    }
}

impl View for ReplayViewer {
    type Message = Message;

    fn view(&self, context: &Context) -> Node<Message> {
        let ui = &context.ui;
        let play = if self.is_paused { text!("replay-play") } else { text!("action-pause") };
        let skips = [
            prompt(ui, Action::Left, text!("replay-earlier"), Message::Skip(-1)),
            prompt(ui, Action::Right, text!("replay-later"), Message::Skip(1)),
        ];
        let prompts = row([prompt(ui, Action::Confirm, play, Message::PlayOrPause)])
            // A finger drags the bar instead, and needs the room.
            .and(
                skips
                    .into_iter()
                    .filter(|_| !ui.metrics.is_touch || ui.prompt(Action::Left).is_some()),
            )
            .and([
                prompt(ui, Action::Down, text!("slower"), Message::Speed(-1)),
                prompt(ui, Action::Up, text!("faster"), Message::Speed(1)),
                prompt(ui, Action::Candle, text!("more"), Message::More),
                prompt(ui, Action::Back, text!("back"), Message::Back),
            ]);
        let controls = column([self.bar(context), prompts.wrapping().packed_centre().gap(5.0)]);
        let controls =
            controls.up_to(ui.metrics.for_text(900.0)).padding(10.0, 4.0).named("controls");
        column([spacer(), controls])
            .items_centred()
            .and(self.menu.as_ref().map(|it| it.dialog.view(ui)))
    }

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::PlayOrPause => {
                self.is_paused = !self.is_paused;
                if self.position() == self.length() {
                    self.seek(0, context);
                }
            }
            Message::Skip(steps) => {
                self.seek(self.position().saturating_add_signed(steps * SEEK_TICKS as i32), context)
            }
            Message::Speed(step) => {
                self.speed = self.speed.saturating_add_signed(step as isize).min(SPEEDS.len() - 1)
            }
            Message::Seek(along) => self.seek((along * self.length() as f32) as u32, context),
            Message::More => {
                self.is_paused = true;
                self.menu =
                    Some(ReplayMenu::new(Ok(self.replay.clone()), self.file.clone(), false));
            }
            Message::Dialog(message) => {
                match self.menu.take().map(|menu| menu.act(message, context)) {
                    Some(Outcome::StillOpen(menu)) => self.menu = Some(*menu),
                    Some(Outcome::Closed(transition)) => return transition,
                    Some(Outcome::Deleted) => return Transition::Pop,
                    Some(Outcome::Watch(..)) | None => {}
                }
            }
            Message::Back => return Transition::Pop,
        }
        Transition::Stay
    }
}

impl Screen for ReplayViewer {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let is_pause =
            [Action::Pause, Action::Ring].iter().any(|&it| context.ui.is_press_of(it, input));
        match input.event {
            _ if self.menu.is_some() => Transition::Stay,
            _ if is_pause => self.act(Message::PlayOrPause, context),
            InputEvent::KeyDown(Key::Home) => self.act(Message::Seek(0.0), context),
            InputEvent::KeyDown(Key::End) => self.act(Message::Seek(1.0), context),
            _ => Transition::Stay,
        }
    }

    fn laid_out(&mut self, layout: &Layout) {
        self.controls_height = layout.area_of("controls").height;
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.is_paused {
            return Transition::Stay;
        }
        let LoadedStage { playback, stage_view, .. } = &mut self.current;
        if playback.step() {
            stage_view
                .advance(|snapshot| snapshot.copy_from(playback.snapshot()), playback.events());
            if self.speed <= NORMAL_SPEED {
                context.sound_events(playback.events());
            }
        } else if self.position() < self.length() {
            self.seek(self.position(), context);
        } else {
            self.is_paused = true;
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, interpolation: f32) {
        let bottom_margin = self.controls_height;
        self.current.stage_view.draw(
            canvas,
            context,
            if self.is_paused { 1.0 } else { interpolation },
            Overlays { bottom_margin, ..Overlays::default() },
        );
    }

    fn is_still(&self) -> bool {
        self.is_paused
    }

    fn speed_percent(&self, _context: &Context) -> u32 {
        if self.is_paused { 100 } else { SPEEDS[self.speed] }
    }

    fn music(&self) -> Music {
        if self.is_paused { Music::Silence } else { stage_music(&self.current.stage_view) }
    }

    fn name(&self) -> &'static str {
        "viewer"
    }
}
