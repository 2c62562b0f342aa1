//! Watches a replay from its track, with pause, speed and seek.

use skiffwick_audio::Music;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_formats::replay::{Playback, Replay, StageRecord};
use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT};
use skiffwick_render::{Canvas, Rect, Sprite};
use skiffwick_ui::input::{Action, Input, InputEvent, Key, Nav, NavDirection};
use skiffwick_ui::widgets::{Footer, UiScale};
use skiffwick_view::scene::Minutes;

use crate::context::Context;
use crate::music::stage_music;
use crate::screen::{Screen, Transition};
use crate::stage_view::{Overlays, StageView, stage_name};

/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
const NORMAL_SPEED: usize = 2;
const SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The strip that holds the bar, above the footer.
const STRIP_HEIGHT: i32 = 40;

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
            &context.tuning,
            stage_name(&stage_kind).to_owned(),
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
    /// As last drawn.
    bar: Rect,
    is_dragging: bool,
    footer: Footer,
}

impl ReplayViewer {
    pub fn open(replay: Replay, context: &mut Context) -> Transition {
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
            bar: Rect::default(),
            is_dragging: false,
            footer: Footer::default(),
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

    fn draw_controls(&mut self, canvas: &mut Canvas, context: &Context) {
        let scale = UiScale::fit(canvas);
        let y = canvas.size().height - Footer::height(canvas) - scale.px(STRIP_HEIGHT / 2);
        let icon = Sprite::named(if self.is_paused { "ui/pause" } else { "ui/play" });
        canvas.sprite(icon.tint(GOLD), scale.x(172), y, scale.px(24));
        canvas.text(
            format_args!("×{}", SPEEDS[self.speed] as f32 / 100.0),
            scale.x(222),
            y,
            scale.text(20, PARCHMENT).centred(),
        );
        let [now, length] =
            [self.position(), self.length()].map(|ticks| Minutes(ticks / TICKS_PER_SECOND));
        canvas.text(
            format_args!("{now} / {length}"),
            scale.x(1118),
            y,
            scale.text(20, PARCHMENT).right(),
        );

        self.bar = Rect::centred(scale.x(620), y, scale.px(710), scale.px(6));
        let along = |tick: u32| {
            (i64::from(self.bar.width) * i64::from(tick) / i64::from(self.length().max(1))) as i32
        };
        canvas.fill(self.bar, MUTED.opacity(0.4));
        canvas.fill(Rect { width: along(self.position()), ..self.bar }, GOLD);
        for &end in &self.ends[..self.ends.len() - 1] {
            canvas.fill(
                Rect::centred(self.bar.x + along(end), y, scale.px(2), scale.px(14)),
                PARCHMENT,
            );
        }
        canvas.panel(
            Rect::centred(self.bar.x + along(self.position()), y, scale.px(18), scale.px(18)),
            scale.px(9),
            GOLD,
        );

        let prompts = [
            (Action::Confirm, if self.is_paused { "Play" } else { "Pause" }),
            (Action::Left, "−5 s"),
            (Action::Right, "+5 s"),
            (Action::Down, "Slower"),
            (Action::Up, "Faster"),
            (Action::Back, "Back"),
        ];
        self.footer.draw(canvas, &context.ui, &prompts);
    }
}

impl Screen for ReplayViewer {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let is_triggered = |action| self.footer.is_triggered(action, input, &context.ui);
        let asks_to_move =
            |action, direction| is_triggered(action) || input.nav == Some(Nav::Move(direction));
        let grabs_bar =
            input.click().is_some_and(|(x, y)| self.bar.inset(-3 * self.bar.height).contains(x, y));
        if is_triggered(Action::Back) {
            return Transition::Pop;
        } else if is_triggered(Action::Confirm)
            || is_triggered(Action::Pause)
            || is_triggered(Action::Ring)
        {
            self.is_paused = !self.is_paused;
            if self.position() == self.length() {
                self.seek(0, context);
            }
        } else if asks_to_move(Action::Left, NavDirection::Left) {
            self.seek(self.position().saturating_sub(SEEK_TICKS), context);
        } else if asks_to_move(Action::Right, NavDirection::Right) {
            self.seek(self.position() + SEEK_TICKS, context);
        } else if asks_to_move(Action::Up, NavDirection::Up) {
            self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
        } else if asks_to_move(Action::Down, NavDirection::Down) {
            self.speed = self.speed.saturating_sub(1);
        } else if grabs_bar
            || (self.is_dragging && matches!(input.event, InputEvent::PointerMoved { .. }))
        {
            self.is_dragging = true;
            let along = i64::from((input.pointer.0 - self.bar.x).max(0).min(self.bar.width));
            self.seek(
                (along * i64::from(self.length()) / i64::from(self.bar.width.max(1))) as u32,
                context,
            );
        } else {
            match input.event {
                InputEvent::KeyDown(Key::Home) => self.seek(0, context),
                InputEvent::KeyDown(Key::End) => self.seek(self.length(), context),
                InputEvent::PointerUp(_) | InputEvent::FocusLost => self.is_dragging = false,
                _ => {}
            }
        }
        Transition::Stay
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
        let bottom_margin = Footer::height(canvas) + UiScale::fit(canvas).px(STRIP_HEIGHT);
        self.current.stage_view.draw(
            canvas,
            context.accessibility(),
            if self.is_paused { 1.0 } else { interpolation },
            Overlays { bottom_margin, ..Overlays::default() },
        );
        self.draw_controls(canvas, context);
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
