//! Watches a replay from its track, with pause, speed and seek.

use skiffwick_core::chart::NoStart;
use skiffwick_core::geometry::TICKS_PER_SECOND;
use skiffwick_core::maze::Direction;
use skiffwick_core::replay::{Playback, Replay, StageRecord};
use skiffwick_render::{Canvas, Rect, Sprite};

use crate::context::Context;
use crate::input::{Action, Input, InputEvent, Key, Nav};
use crate::screen::{Screen, Transition};
use crate::theatre::{Extras, Theatre, sound_events, venue_name};
use crate::ui::{Footer, Sheet};
use skiffwick_audio::Mood;
use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT};
use skiffwick_view::scene::Minutes;

/// In percent.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
const NORMAL_SPEED: usize = 2;
const SEEK_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The strip that holds the bar, above the footer.
const STRIP_HEIGHT: i32 = 40;

/// The leg that is showing.
struct Reel {
    number: usize,
    /// Of the legs before it.
    ticks_before: u32,
    playback: Playback,
    theatre: Theatre,
}

impl Reel {
    fn load(replay: &Replay, number: usize) -> Result<Self, NoStart> {
        let leg = &replay.stages()[number];
        let (venue, playback) = (leg.venue()?, leg.playback());
        let theatre = Theatre::new(&venue, venue_name(&venue).to_owned(), |it| {
            it.copy_from(playback.snapshot())
        });
        Ok(Self {
            number,
            ticks_before: replay.stages()[..number].iter().map(StageRecord::ticks).sum(),
            playback,
            theatre,
        })
    }
}

pub struct Viewer {
    replay: Replay,
    /// The tick on which each leg ends.
    ends: Vec<u32>,
    reel: Reel,
    is_paused: bool,
    speed: usize,
    /// As last drawn.
    bar: Rect,
    is_dragging: bool,
    footer: Footer,
}

impl Viewer {
    pub fn open(replay: Replay, context: &mut Context) -> Transition {
        let Ok(reel) = Reel::load(&replay, 0)
            .inspect_err(|cause| context.notify(format!("Cannot watch: {cause}.")))
        else {
            return Transition::Stay;
        };
        let running_total = |total: &mut u32, leg: &StageRecord| {
            Some(*total + leg.ticks()).inspect(|end| *total = *end)
        };
        Transition::push(Self {
            ends: replay.stages().iter().scan(0, running_total).collect(),
            replay,
            reel,
            is_paused: false,
            speed: NORMAL_SPEED,
            bar: Rect::default(),
            is_dragging: false,
            footer: Footer::default(),
        })
    }

    fn position(&self) -> u32 {
        self.reel.ticks_before + self.reel.playback.snapshot().tick
    }

    fn length(&self) -> u32 {
        self.ends[self.ends.len() - 1]
    }

    fn seek(&mut self, tick: u32) {
        let number = self.ends.partition_point(|&end| end <= tick).min(self.ends.len() - 1);
        if number != self.reel.number {
            let Ok(reel) = Reel::load(&self.replay, number) else { return };
            self.reel = reel;
        }
        let Reel { playback, theatre, ticks_before, .. } = &mut self.reel;
        playback.seek(tick - *ticks_before);
        theatre.jump(|snapshot| snapshot.copy_from(playback.snapshot()));
    }

    fn draw_controls(&mut self, canvas: &mut Canvas, context: &Context) {
        let sheet = Sheet::on(canvas);
        let y = canvas.size().height - Footer::height(canvas) - sheet.px(STRIP_HEIGHT / 2);
        let icon = Sprite::named(if self.is_paused { "ui/pause" } else { "ui/play" });
        canvas.sprite(icon.tint(GOLD), sheet.x(172), y, sheet.px(24));
        canvas.text(
            format_args!("×{}", SPEEDS[self.speed] as f32 / 100.0),
            sheet.x(222),
            y,
            sheet.text(20, PARCHMENT).centred(),
        );
        let [now, length] =
            [self.position(), self.length()].map(|ticks| Minutes(ticks / TICKS_PER_SECOND));
        canvas.text(
            format_args!("{now} / {length}"),
            sheet.x(1118),
            y,
            sheet.text(20, PARCHMENT).right(),
        );

        self.bar = Rect::centred(sheet.x(620), y, sheet.px(710), sheet.px(6));
        let along = |tick: u32| {
            (i64::from(self.bar.width) * i64::from(tick) / i64::from(self.length().max(1))) as i32
        };
        canvas.fill(self.bar, MUTED.opacity(0.4));
        canvas.fill(Rect { width: along(self.position()), ..self.bar }, GOLD);
        for &end in &self.ends[..self.ends.len() - 1] {
            canvas.fill(
                Rect::centred(self.bar.x + along(end), y, sheet.px(2), sheet.px(14)),
                PARCHMENT,
            );
        }
        canvas.panel(
            Rect::centred(self.bar.x + along(self.position()), y, sheet.px(18), sheet.px(18)),
            sheet.px(9),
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
        self.footer.draw(canvas, context, &prompts);
    }
}

impl Screen for Viewer {
    fn input(&mut self, input: &Input, context: &mut Context) -> Transition {
        let asks_for = |action| self.footer.asks_for(action, input, context);
        let asks_to_move = |action, way| asks_for(action) || input.nav == Some(Nav::Move(way));
        let grabs_bar =
            input.click().is_some_and(|(x, y)| self.bar.inset(-3 * self.bar.height).contains(x, y));
        if asks_for(Action::Back) {
            return Transition::Pop;
        } else if asks_for(Action::Confirm) || asks_for(Action::Pause) || asks_for(Action::Ring) {
            self.is_paused = !self.is_paused;
            if self.position() == self.length() {
                self.seek(0);
            }
        } else if asks_to_move(Action::Left, Direction::Left) {
            self.seek(self.position().saturating_sub(SEEK_TICKS));
        } else if asks_to_move(Action::Right, Direction::Right) {
            self.seek(self.position() + SEEK_TICKS);
        } else if asks_to_move(Action::Up, Direction::Up) {
            self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
        } else if asks_to_move(Action::Down, Direction::Down) {
            self.speed = self.speed.saturating_sub(1);
        } else if grabs_bar
            || (self.is_dragging && matches!(input.event, InputEvent::PointerMoved { .. }))
        {
            self.is_dragging = true;
            let along = i64::from((input.pointer.0 - self.bar.x).max(0).min(self.bar.width));
            self.seek((along * i64::from(self.length()) / i64::from(self.bar.width.max(1))) as u32);
        } else {
            match input.event {
                InputEvent::KeyDown(Key::Home) => self.seek(0),
                InputEvent::KeyDown(Key::End) => self.seek(self.length()),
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
        let Reel { playback, theatre, .. } = &mut self.reel;
        if playback.step() {
            theatre.advance(|snapshot| snapshot.copy_from(playback.snapshot()), playback.events());
            if self.speed <= NORMAL_SPEED {
                sound_events(playback.events(), context);
            }
        } else if self.position() < self.length() {
            self.seek(self.position());
        } else {
            self.is_paused = true;
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context, between: f32) {
        let foot = Footer::height(canvas) + Sheet::on(canvas).px(STRIP_HEIGHT);
        self.reel.theatre.draw(
            canvas,
            context.look(),
            if self.is_paused { 1.0 } else { between },
            Extras { foot, ..Extras::default() },
        );
        self.draw_controls(canvas, context);
    }

    fn is_still(&self) -> bool {
        self.is_paused
    }

    fn speed_percent(&self, _context: &Context) -> u32 {
        if self.is_paused { 100 } else { SPEEDS[self.speed] }
    }

    fn mood(&self) -> Mood {
        if self.is_paused { Mood::Silence } else { self.reel.theatre.mood() }
    }

    fn name(&self) -> &'static str {
        "viewer"
    }
}
