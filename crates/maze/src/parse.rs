//! Reading choices back from their names.

use std::str::FromStr;

use crate::error::{Noun, Requirement};
use crate::puzzle::{Genre, Mix};
use crate::{Algorithm, Ends, Error, Policy, Shape, Solver};

macro_rules! parsed_by_name {
    ($($kind:ident),+) => {$(
        impl FromStr for $kind {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| Error::UnknownName {
                    noun: Noun::$kind,
                    name: name.to_owned(),
                })
            }
        }
    )+};
}

parsed_by_name!(Algorithm, Ends, Genre, Shape, Solver);

impl FromStr for Mix {
    type Err = Error;

    fn from_str(names: &str) -> Result<Self, Error> {
        let (first, rest) = names.split_once('+').map_or((names, None), |it| (it.0, Some(it.1)));
        let mut rest = rest.into_iter().flat_map(|rest| rest.split('+'));
        rest.try_fold(Self::of(first.trim().parse()?), |mix, it| Ok(mix.with(it.trim().parse()?)))
    }
}

impl FromStr for Policy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "newest" => Ok(Self::Newest),
            "random" => Ok(Self::Random),
            "oldest" => Ok(Self::Oldest),
            "mix" => Ok(Self::default()),
            other => other
                .strip_prefix("mix:")
                .and_then(|percent| percent.parse().ok())
                .filter(|&percent| percent <= 100)
                .map(Self::Mix)
                .ok_or(Error::BadOption { broken: Requirement::Policy }),
        }
    }
}
