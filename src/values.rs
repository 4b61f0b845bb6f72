//! The values that flags take, parsed with messages that say what would do.

use std::ffi::OsStr;

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use hedgerow_maze::Size;
use hedgerow_maze::puzzle::Mix;

const DIFFICULTY_GUIDE: &str = "1 is a first maze of 5x5, 3 about 10x10, 5 about 20x20, 7 fills a page and 10 is about 100x100";

/// A parser for a named enum, blind to letter case, which lists the names in help and completions.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> OneOf<T> {
    OneOf { all, name }
}

#[derive(Clone)]
pub struct OneOf<T: 'static> {
    all: &'static [T],
    name: fn(T) -> &'static str,
}

impl<T: Copy> OneOf<T> {
    fn value(&self, item: T) -> PossibleValue {
        let name = (self.name)(item);
        PossibleValue::new(name).aliases((name == "centre").then_some("center"))
    }

    fn values(&self) -> impl Iterator<Item = PossibleValue> {
        self.all.iter().map(|&item| self.value(item))
    }
}

impl<T: Copy + Send + Sync> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        given: &OsStr,
    ) -> Result<T, clap::Error> {
        let known = PossibleValuesParser::new(self.values());
        let name = known.parse_ref(command, flag, &given.to_ascii_lowercase())?;
        let item = self.all.iter().find(|&&item| self.value(item).matches(&name, false));
        Ok(*item.expect("the name is one of these"))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.values()))
    }
}

/// The choice that was named, or that another flag implies. Each of `others` is such a flag,
/// whether it was given, and the one choice that it goes with.
pub fn named_or_implied<T: Copy + PartialEq, const N: usize>(
    (flag, mut choice): (&str, Option<T>),
    name: fn(T) -> &'static str,
    others: [(&str, bool, T); N],
) -> Result<Option<T>> {
    for (other, is_given, owner) in others {
        if is_given && *choice.get_or_insert(owner) != owner {
            bail!("{other} is an option of {flag} {} alone", name(owner));
        }
    }
    Ok(choice)
}

pub fn size(text: &str) -> Result<Size, String> {
    let side = |text: &str| match text.trim().parse::<u32>() {
        Ok(side) => Ok(side),
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
            Err("too large: the limit is 1073741824 cells".to_owned())
        }
        Err(_) => Err("expected a number, or WxH such as 20x12".to_owned()),
    };
    match text.split_once(['x', 'X', '×']) {
        Some((width, height)) => Ok(Size::Both(side(width)?, side(height)?)),
        None => side(text).map(Size::Side),
    }
}

/// `A-B`, or one number for both.
pub fn range<T: std::str::FromStr>(text: &str) -> Result<(T, T), &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    low.trim().parse().ok().zip(high.trim().parse().ok()).ok_or("expected a range such as 2-4")
}

pub fn position(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = text.split_once(',').map(|(x, y)| (x.trim().parse(), y.trim().parse()));
    match numbers {
        Some((Ok(x), Ok(y))) => Ok((x, y)),
        _ => Err("expected a column and a row from 0, as in 3,12"),
    }
}

pub fn mix(text: &str) -> Result<Mix, String> {
    text.parse().map_err(|error| format!("{error}, or join some, as in ice+growth"))
}

pub fn seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 to 2^64 - 1")
}

pub fn difficulty(text: &str) -> Result<f64, String> {
    text.parse().map_err(|_| format!("expected one number: {DIFFICULTY_GUIDE}"))
}

pub fn difficulties(text: &str) -> Result<(f64, f64), String> {
    let is_sound = |&(low, high): &(f64, f64)| 1.0 <= low && low <= high && high <= 10.0;
    let refusal = || format!("expected A-B with 1 <= A <= B <= 10: {DIFFICULTY_GUIDE}");
    range(text).ok().filter(is_sound).ok_or_else(refusal)
}
