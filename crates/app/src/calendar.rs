//! Dates in UTC, for the daily run and for lists.

use std::fmt::Display;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// Days since 1970.
pub fn day(unix_time: u64) -> u64 {
    unix_time / SECONDS_PER_DAY
}

/// Such as "2 Jan 2027".
pub fn date(unix_time: u64) -> impl Display {
    let date = civil_date(unix_time);
    std::fmt::from_fn(move |out| write!(out, "{} {:.3} {}", date.day(), date.month(), date.year()))
}

/// Such as "2027-01-02".
pub fn iso_date(unix_time: u64) -> impl Display {
    civil_date(unix_time)
}

fn civil_date(unix_time: u64) -> time::Date {
    let moment = time::UtcDateTime::from_unix_timestamp(unix_time as i64);
    moment.unwrap_or(time::UtcDateTime::UNIX_EPOCH).date()
}
