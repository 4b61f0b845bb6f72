//! Calendar dates.

use std::fmt;
use std::str::FromStr;

use hedgerow_words::Words;
use jiff::{SignedDuration, civil};
use serde::{Deserialize, Serialize};

use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(civil::Date);

const FIRST_DAY: civil::Date = civil::date(1, 1, 1);

impl Date {
    /// A daily has one day of grace.
    pub(crate) fn is_in_time_for(self, day: Self) -> bool {
        self.number() <= day.number() + 1
    }

    /// A date in the years 1 to 9999.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let date =
            civil::Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
        date.ok().filter(|&date| date >= FIRST_DAY).map(Self)
    }

    /// The date this many days later.
    pub fn after(self, days: u32) -> Option<Self> {
        self.0.checked_add(SignedDuration::from_hours(24 * i64::from(days))).ok().map(Self)
    }

    pub(crate) fn day_before(self) -> Option<Self> {
        Self::from_number(self.number().checked_sub(1)?)
    }

    /// Every day of its month, in order.
    pub(crate) fn month(self) -> impl Iterator<Item = Self> {
        let first = Self(self.0.first_of_month());
        (0..self.0.days_in_month() as u32).filter_map(move |days| first.after(days))
    }

    /// Of the month, from 1.
    pub(crate) fn day(self) -> usize {
        self.0.day() as usize
    }

    /// In figures, in the language's order.
    pub(crate) fn worded(self, words: Words) -> String {
        let [month, day] = [self.0.month(), self.0.day()].map(|it| format!("{it:02}"));
        words.language_date(self.0.year() as u16, &month, &day)
    }

    /// Such as `December 2026`.
    pub(crate) fn month_name(self, words: Words) -> String {
        words.calendar_month(self.0.month() as u8, self.0.year() as u16)
    }

    /// The date with this [number](Self::number).
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        Self(FIRST_DAY).after(number)
    }

    /// Days since 1 January of the year 1. Daily mazes and puzzles depend on it.
    pub(crate) fn number(self) -> u32 {
        (self.0.duration_since(FIRST_DAY).as_hours() / 24) as u32
    }

    /// 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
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
