//! Reading, adding to and merging progress.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use skiffwick_core::difficulty::Difficulty;
use skiffwick_core::setup::Tally;

use super::v2::{DistrictRecord, Edition, Progress, Records, Score, Table, Totals, mark_key};

pub const TABLE_LENGTH: usize = 10;
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

impl Progress {
    pub fn records(&self, edition: Edition) -> &Records {
        static NONE: Records = Records { districts: BTreeMap::new(), tables: BTreeMap::new() };
        self.records.get(&edition).unwrap_or(&NONE)
    }

    pub fn records_mut(&mut self, edition: Edition) -> &mut Records {
        self.records.entry(edition).or_default()
    }

    /// Over every installation.
    pub fn lifetime(&self) -> Totals {
        self.totals.values().fold(Totals::default(), |sum, &next| sum.plus(next))
    }

    /// `fresh_mark` becomes the mark if there is none yet.
    pub fn add_totals(&mut self, more: Totals, fresh_mark: u32) {
        let totals = self.totals.entry(mark_key(*self.mark.get_or_insert(fresh_mark))).or_default();
        *totals = totals.plus(more);
    }

    /// The marks of every installation whose play is counted here, as file names have them.
    pub fn own_marks(&self) -> impl Iterator<Item = String> {
        self.totals.keys().cloned().chain(self.mark.map(mark_key))
    }

    /// On how many dates in a row the daily run has been rowed. A streak lasts until a whole date is missed.
    pub fn daily_streak(&self, unix_time: u64) -> usize {
        let scores = self.records.values().filter_map(|it| it.tables.get(&Table::Daily)).flatten();
        let dates = BTreeSet::from_iter(scores.map(|score| score.played_at / SECONDS_PER_DAY));
        let today = unix_time / SECONDS_PER_DAY;
        let back_from_today = (0..=today).rev().skip(usize::from(!dates.contains(&today)));
        back_from_today.take_while(|date| dates.contains(date)).count()
    }

    /// Adds what only `other` has. Merging the same progress again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        let Self {
            records,
            totals,
            name,
            mark: _,
            opened,
            finished_short_voyage,
            met,
            feats,
            deepest_night,
            boat: _,
        } = other;
        for (ours, theirs) in
            [(&mut self.opened, opened), (&mut self.met, met), (&mut self.feats, feats)]
        {
            ours.extend(theirs.iter().cloned());
        }
        self.deepest_night = self.deepest_night.max(*deepest_night);
        self.finished_short_voyage |= finished_short_voyage;
        records.iter().for_each(|(&edition, theirs)| self.records_mut(edition).merge(theirs));
        for (mark, &theirs) in totals {
            let ours = self.totals.entry(mark.clone()).or_default();
            *ours = ours.combine(theirs, u32::max);
        }
        if self.name.is_empty() {
            self.name.clone_from(name);
        }
    }
}

impl Records {
    /// Earned stamps are kept, so they can be collected over several runs.
    pub fn record_clear(&mut self, district: &str, new: DistrictRecord) {
        let record = self.districts.entry(district.to_owned()).or_default();
        record.never_capsized |= new.never_capsized;
        record.under_par |= new.under_par;
        record.unseen |= new.unseen;
        record.best_ticks = record.best_ticks.into_iter().chain(new.best_ticks).min();
    }

    /// Best first. `unix_time` chooses the date of the daily table.
    pub fn table(&self, table: Table, unix_time: u64) -> impl Iterator<Item = &Score> {
        let scores = self.tables.get(&table).into_iter().flatten();
        scores.filter(move |score| table.date_of(score.played_at) == table.date_of(unix_time))
    }

    /// Replaces the same run's earlier score, and keeps the best ten. A run that is continued from an
    /// old backup does not lower what it once came to.
    pub fn record_score(&mut self, table: Table, score: Score) {
        let scores = self.tables.entry(table).or_default();
        if scores.iter().any(|other| other.run == score.run && other.points > score.points) {
            return;
        }
        scores.retain(|other| other.run != score.run);
        scores.push(score);
        keep_the_best(table, scores);
    }

    fn merge(&mut self, Self { districts, tables }: &Self) {
        districts.iter().for_each(|(id, &record)| self.record_clear(id, record));
        for (&table, theirs) in tables {
            let ours = self.tables.entry(table).or_default();
            for score in theirs {
                match ours.iter_mut().find(|it| it.run == score.run) {
                    Some(same_run) if same_run.points >= score.points => {}
                    Some(same_run) => same_run.clone_from(score),
                    None => ours.push(score.clone()),
                }
            }
            keep_the_best(table, ours);
        }
    }
}

impl From<Difficulty> for Edition {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Gentle => Self::Gentle,
            Difficulty::Usual => Self::Usual,
            Difficulty::Hard => Self::Hard,
        }
    }
}

fn keep_the_best(table: Table, scores: &mut Vec<Score>) {
    scores.sort_by_key(|score| Reverse(score.points));
    let mut rows_by_date = BTreeMap::new();
    scores.retain(|score| {
        let rows = rows_by_date.entry(table.date_of(score.played_at)).or_insert(0);
        *rows += 1;
        *rows <= TABLE_LENGTH
    });
}

impl Table {
    /// Days since 1970, for the table that has one list for each date.
    pub fn date_of(self, unix_time: u64) -> Option<u64> {
        (self == Self::Daily).then_some(unix_time / SECONDS_PER_DAY)
    }
}

impl Totals {
    pub fn of(tally: Tally, runs: u32) -> Self {
        let Tally {
            lanterns,
            best_streak,
            blocks,
            shooed,
            flotsam,
            capsizes,
            ticks_seen,
            ticks,
            ..
        } = tally;
        Self { runs, lanterns, best_streak, blocks, shooed, flotsam, capsizes, ticks_seen, ticks }
    }

    pub fn plus(self, other: Self) -> Self {
        self.combine(other, u32::saturating_add)
    }

    /// What has been added since they were `earlier`.
    pub fn since(self, earlier: Self) -> Self {
        self.combine(earlier, u32::saturating_sub)
    }

    /// The best streak is not a count, and is always the greater.
    fn combine(self, other: Self, counts: fn(u32, u32) -> u32) -> Self {
        Self {
            best_streak: self.best_streak.max(other.best_streak),
            runs: counts(self.runs, other.runs),
            lanterns: counts(self.lanterns, other.lanterns),
            blocks: counts(self.blocks, other.blocks),
            shooed: counts(self.shooed, other.shooed),
            flotsam: counts(self.flotsam, other.flotsam),
            capsizes: counts(self.capsizes, other.capsizes),
            ticks_seen: counts(self.ticks_seen, other.ticks_seen),
            ticks: counts(self.ticks, other.ticks),
        }
    }
}
