//! Calendar dates.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let valid = (1..=9999).contains(&year) && (1..=12).contains(&month);
        (valid && (1..=days_in(year, month)).contains(&day)).then_some(Self { year, month, day })
    }

    /// The date this many days later.
    pub fn after(self, days: u32) -> Option<Self> {
        let Self { mut year, mut month, day } = self;
        let mut day = day.checked_add(days)?;
        while day > days_in(year, month) && year <= 9999 {
            day -= days_in(year, month);
            (year, month) = (year + month / 12, month % 12 + 1);
        }
        Self::new(year, month, day)
    }

    /// Days since 1 January of the year 1, which was a Monday. Daily mazes depend on it.
    pub(crate) fn number(self) -> u32 {
        let years = self.year - 1;
        let earlier_months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        365 * years + years / 4 - years / 100 + years / 400 + earlier_months + self.day - 1
    }

    /// 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> usize {
        self.number() as usize % 7
    }

    pub(crate) fn weekday_name(self) -> &'static str {
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
            [self.weekday()]
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parts: Option<Vec<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
        let date = match parts.as_deref() {
            Some(&[year, month, day]) if text.find('-') == Some(4) => Self::new(year, month, day),
            _ => None,
        };
        date.ok_or_else(|| Error::BadDate(text.to_owned()))
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
