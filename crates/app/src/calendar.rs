//! Dates, for the daily run and for lists.

use std::fmt::Display;

use skiffwick_text::{Text, text};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// Days since 1970.
pub fn day(unix_time: u64) -> u64 {
    unix_time / SECONDS_PER_DAY
}

/// In UTC, which the daily run goes by.
pub fn date(unix_time: u64) -> Text {
    let date = civil_date(unix_time);
    text!("date", day = date.day(), month = u8::from(date.month()), year = date.year())
}

pub fn local_date(unix_time: u64, utc_offset: fn(u64) -> i32) -> Text {
    date(unix_time.saturating_add_signed(utc_offset(unix_time).into()))
}

/// Such as "2027-01-02".
pub fn iso_date(unix_time: u64) -> impl Display {
    civil_date(unix_time)
}

fn civil_date(unix_time: u64) -> time::Date {
    let moment = time::UtcDateTime::from_unix_timestamp(unix_time as i64);
    moment.unwrap_or(time::UtcDateTime::UNIX_EPOCH).date()
}
