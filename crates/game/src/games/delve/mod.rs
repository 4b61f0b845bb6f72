//! The expedition: twelve dark floors and one lantern. A seed and a log are the whole of it.

mod clues;
mod commentary;
mod conclusion;
mod controls;
mod deed;
mod expedition;
mod floor;
mod gear;
mod lantern;
mod review;
mod tools;

use std::rc::Rc;

pub use gear::Gear;
use hedgerow_music::Track;
use hedgerow_words::Words;

use self::expedition::Expedition;
use self::floor::Prospect;
use super::common::{Approach, Bill, Game, Kind, Manner, Start};
use crate::error::Error;
use crate::profile::SavedGame;
use crate::rules::contest::Contest;
use crate::rules::course::Course;
use crate::rules::log::{Act, Entry};
use crate::rules::occasion::Rules;
use crate::rules::run::Run;

const CODE_PREFIX: &str = "expedition-";

pub(super) struct Delves;

fn seed_in(code: &str) -> Option<u64> {
    code.to_ascii_lowercase().strip_prefix(CODE_PREFIX)?.parse().ok()
}

impl Kind for Delves {
    fn claims(&self, bill: Bill) -> bool {
        bill.code.and_then(seed_in).is_some()
    }

    fn manner(&self) -> Manner {
        let music = Some(Track::Blind);
        Manner { has_a_solution: false, is_long: true, keeps_a_map: true, music, ..Manner::PLAIN }
    }

    fn admit(&self, _: &Course, _: Rules) -> Result<Rules, Error> {
        Ok(Rules::default())
    }

    fn begin(
        &self,
        course: &Rc<Course>,
        _: &Start,
        _: Approach,
    ) -> Result<(Box<dyn Game>, Contest), Error> {
        let seed = course.code().and_then(seed_in).ok_or(Error::NoCode)?;
        let (expedition, contest) = Expedition::set_out(seed, course)?;
        Ok((Box::new(expedition), contest))
    }

    /// The first floor's exit is not the last.
    fn survives(&self, _: &Rc<Course>, _: &Run) -> bool {
        false
    }

    /// Version 2 of a save has a letter for each act, and no times. A run begins with an A.
    fn older_log(&self, saved: &SavedGame) -> Option<Vec<Entry>> {
        let act = |letter| {
            if let b'0'..=b'5' = letter { Act::Go(letter - b'0') } else { Act::Own(letter) }
        };
        let entry = |letter| Entry { tick: saved.ticks, seat: 0, act: act(letter) };
        (!saved.run.starts_with('A')).then(|| saved.run.bytes().map(entry).collect())
    }

    fn name(&self, saved: &SavedGame, words: Words) -> Option<String> {
        Some(words.delve_unfinished(saved.standing.rounds.saturating_add(1)))
    }

    fn origin(&self, saved: &SavedGame, words: Words) -> Option<String> {
        Some(words.delve_origin(&seed_in(&saved.code)?.to_string()))
    }

    fn billing(&self, words: Words) -> Option<[&'static str; 2]> {
        Some([words.delve_name(), words.delve_summary()])
    }

    fn code_for(&self, seed: u64) -> Option<String> {
        Some(format!("{CODE_PREFIX}{seed}"))
    }

    fn course_named(&self, code: &str) -> Option<Result<Course, Error>> {
        let (seed, code) = seed_in(code).and_then(|seed| Some((seed, self.code_for(seed)?)))?;
        let floor = Prospect::first(seed).build().map_err(Error::from);
        Some(floor.and_then(|floor| Course::named(floor.board, code)))
    }
}
