//! What the card at the end of a long night tells: the way taken, the charms, what sank the boat,
//! and what the run has opened.

use skiffwick_core::game::Culprit;
use skiffwick_core::night::{NIGHTS_A_SET_PIECE, Night};
use skiffwick_core::snapshot::Phase;
use skiffwick_core::stage::Stage;
use skiffwick_formats::saves::run::NightRecord;
use skiffwick_render::theme::{GOLD, MUTED, PARCHMENT};
use skiffwick_text::{Text, text};
use skiffwick_ui::widgets::{column, icon, label, note, picture, row, section};
use skiffwick_ui::{Node, Skin, UiContext};
use skiffwick_view::scene::{Info, hunter_info};

use super::plan::Mode;
use super::session::PlaySession;
use crate::almanac::{Page, Picture, feats};
use crate::context::Context;
use crate::screens::night_parts::{RunResult, charm_names, daily_facts, hooks};
use crate::titles::stage_title;

/// A first run opens dozens of pages, and the almanac has them all.
const PAGES_SHOWN: usize = 12;

/// One long night, told.
pub struct NightStory {
    last: Night,
    way: Vec<NightRecord>,
    sunk_by: Option<(Picture, Text)>,
    pages: Vec<Page>,
    feats: Vec<Text>,
}

impl NightStory {
    /// `None` for any other run.
    pub fn of(session: &PlaySession) -> Option<Self> {
        let (last, opened) =
            (session.night().filter(|_| session.plan.is_long_night())?, &session.log.opened);
        let culprit = match session.run.stage() {
            Stage::District(game) if game.phase() == Phase::Lost => game.culprit(),
            _ => None,
        };
        let earned = feats().into_iter().filter(|feat| opened.iter().any(|id| id == feat.id));
        Some(Self {
            last,
            way: session.log.nights.iter().copied().chain(session.night_record()).collect(),
            sunk_by: culprit.map(|culprit| match culprit {
                Culprit::Hunter(kind) => (Picture::Hunter(kind), hunter_info(kind).name),
                Culprit::MothQueen => (Picture::Sprite("queen/flying-1"), text!("moth-queen")),
            }),
            pages: Page::all().rev().filter(|page| opened.contains(&page.id())).collect(),
            feats: earned.map(|feat| feat.name).collect(),
        })
    }

    pub fn view<M>(&self, ui: &UiContext) -> Node<M> {
        let side = if ui.metrics.is_short() || ui.metrics.is_narrow() { 28.0 } else { 34.0 };
        let part = |name, contents: Node<M>| column([section(name), contents.padding(10.0, 0.0)]);
        let nights = (1..).zip(&self.way).map(|(number, night)| night_marker(number, night, side));
        let way = part(text!("way-taken"), row(nights).items_at_start().wrapping().gap(3.0));
        let charms = (self.last.charms.count() > 0).then(|| {
            let names = note(charm_names(&self.last)).colour(PARCHMENT);
            part(text!("charms"), column([hooks(&self.last, 0, side), names])).grow_from(260.0)
        });
        let sunk_by = self.sunk_by.clone().map(|(picture, name)| {
            let culprit = row([picture.view(1.4 * side), label(name).grow_from(0.0)]).gap(8.0);
            part(text!("sunk-by"), culprit).grow_from(150.0)
        });
        let opened = (self.pages.len() + self.feats.len() > 0)
            .then(|| part(text!("run-opened"), self.opened(side)));
        column([way, row(charms).and(sunk_by).items_at_start().wrapping()]).and(opened)
    }

    fn opened<M>(&self, side: f32) -> Node<M> {
        let pages = self
            .pages
            .iter()
            .take(PAGES_SHOWN)
            .map(|page| page.picture().view(side).standing_for(page.words()[0].clone()));
        let more = self.pages.len().checked_sub(PAGES_SHOWN).filter(|&more| more > 0);
        let feats = self
            .feats
            .iter()
            .map(|name| row([icon("ui/feat", 20.0), note(name.clone()).colour(GOLD)]).gap(3.0));
        row(pages)
            .and(more.map(|it| note(Text::verbatim(format!("+{it}")))))
            .and(feats)
            .wrapping()
            .gaps(5.0, 2.0)
    }
}

/// Its weather over its number. A set piece stands on a plate, and a cross marks a capsize.
fn night_marker<M>(number: u32, night: &NightRecord, side: f32) -> Node<M> {
    let weather = Info::from(night.weather.0);
    let words = text!("way-night", weather = weather.name, capsizes = night.capsizes);
    let is_set_piece = number.is_multiple_of(NIGHTS_A_SET_PIECE);
    let (sprite, has_capsized) = (weather.sprite, night.capsizes > 0);
    let sky = picture(move |canvas, area, _| {
        canvas.sprite(sprite, area.centre_x(), area.centre_y(), area.width);
        if has_capsized {
            let size = area.width * 3 / 5;
            canvas.sprite(
                "workshop/capsize",
                area.right() - size / 2,
                area.bottom() - size / 2,
                size,
            );
        }
    });
    let label =
        note(Text::verbatim(number)).colour(if is_set_piece { GOLD } else { MUTED }).centred();
    column([sky.square(side), label.decoration()])
        .padding(1.0, 1.0)
        .when(is_set_piece, |it| it.skin(Skin::Plate(GOLD.opacity(0.2))))
        .standing_for(Text::facts([text!("night", number = number), words]))
}

/// Which run it is: a date, or a boat and a seed.
pub fn run_facts(session: &PlaySession, context: &Context) -> Vec<Text> {
    match (&session.plan.mode, session.night()) {
        (Mode::Daily, _) => daily_facts(session.plan.started_at, context),
        (_, Some(night)) => {
            vec![Info::from(night.boat).name, text!("seed-is", seed = night.seed.to_string())]
        }
        _ => Vec::new(),
    }
}

pub fn copy_result(session: &PlaySession, context: &mut Context) {
    let mode =
        matches!(session.plan.mode, Mode::LongNight { .. }).then(|| text!("mode-long-night"));
    let result = RunResult {
        run: mode.into_iter().chain(run_facts(session, context)).collect(),
        reached: stage_title(session.stage_view.caption()),
        points: session.run.stage().purse().score,
        difficulty: session.easiest,
        is_assisted: session.is_assisted,
    };
    result.copy(context);
}
