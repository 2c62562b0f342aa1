//! The player's language and time zone, as the system has them.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use skiffwick_text::Language;

pub fn system_language() -> Language {
    Language::best_for(sys_locale::get_locales())
}

/// How many seconds the local clock was ahead of UTC at a time since 1970.
pub fn utc_offset(unix_time: u64) -> i32 {
    offset_in(&TimeZone::system(), unix_time)
}

fn offset_in(zone: &TimeZone, unix_time: u64) -> i32 {
    // The time may come from a damaged save.
    let time = unix_time.try_into().ok().and_then(|seconds| Timestamp::from_second(seconds).ok());
    time.map_or(0, |time| zone.to_offset(time).seconds())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offset_is_that_of_the_season() {
        let new_york = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let (january, july) = (1_767_225_600, 1_782_864_000);
        let hours = [january, july, u64::MAX].map(|time| offset_in(&new_york, time) / 3600);
        assert_eq!(hours, [-5, -4, 0]);
    }
}
