//! The floors behind the player, and the judging of the one that they are on.

use std::rc::Rc;

use hedgerow_maze::puzzle::Kind;
use hedgerow_music::Effect;

use super::deed::Deed;
use super::floor::{Danger, Prospect, draw};
use super::gear::Gear;
use super::lantern::Lantern;
use super::tools;
use crate::error::Error;
use crate::rules::contest::{Contest, Ending, News, Referee};
use crate::rules::course::Course;
use crate::rules::log::{Act, Seat};
use crate::rules::route::Route;
use crate::rules::terms::Sight;
use crate::rules::track::Track;
use crate::view::sight::Torch;

pub(super) const FLOORS: usize = 12;

/// A floor as it was left.
#[derive(Clone)]
pub(super) struct Walked {
    pub danger: Danger,
    pub course: Rc<Course>,
    pub track: Track,
    pub trail: Route,
}

pub(super) struct Expedition {
    pub seed: u64,
    pub danger: Danger,
    pub lantern: Lantern,
    /// The place in the log of the last act that found a flask.
    pub last_find: Option<usize>,
    walked: Vec<Walked>,
}

impl Expedition {
    pub fn set_out(seed: u64, course: &Rc<Course>) -> Result<(Self, Contest), Error> {
        let (first, mut lantern) = (Prospect::first(seed), Lantern::default());
        lantern.arrive(&first.build()?, first.danger);
        let expedition =
            Self { seed, danger: first.danger, lantern, last_find: None, walked: Vec::new() };
        let mut contest = Contest::alone(course, Sight::Torch);
        expedition.light(&mut contest);
        Ok((expedition, contest))
    }

    /// From 1.
    pub fn floor(&self) -> usize {
        self.walked.len() + 1
    }

    pub fn gear_on_offer(&self) -> Vec<Gear> {
        let (mut gear, seed) = (Gear::ALL.to_vec(), draw(!self.seed, self.floor() as u64));
        gear.sort_by_cached_key(|&gear| draw(seed, gear as u64));
        gear.truncate(3);
        gear
    }

    pub fn floors_on_offer(&self) -> [Prospect; 2] {
        Prospect::pair(self.seed, self.floor() as u32 + 1)
    }

    /// From the first to the present one.
    pub fn floors(&self, contest: &Contest) -> Vec<Walked> {
        self.walked.iter().cloned().chain([self.present(contest)]).collect()
    }

    fn present(&self, contest: &Contest) -> Walked {
        let (player, course) = (contest.player(), contest.course().clone());
        let (track, trail) = (player.track().clone(), player.trail().clone());
        Walked { danger: self.danger, course, track, trail }
    }

    /// Keys and levers glow, so they are on the map from the start.
    fn light(&self, contest: &mut Contest) {
        let course = contest.course();
        let mut torch = Torch::lantern(course.grid(), contest.cell(), self.lantern.reach());
        let things = course.board().things().iter();
        let openers = things.filter(|it| matches!(it.kind, Kind::Key { .. } | Kind::Lever { .. }));
        torch.map(openers.map(|thing| thing.cell));
        contest.player_mut().torch = Some(torch);
    }

    fn step(&mut self, contest: &mut Contest, act: Act, oil: u32) -> Option<()> {
        let (state, course) = (contest.step(0, act)?.state, contest.course().clone());
        self.lantern.oil -= oil;
        if self.lantern.gather(state.cell()) {
            self.last_find = Some(contest.log().len());
            contest.tell(News::Sound(Effect::Berry));
        }
        let (reach, torch) = (self.lantern.reach(), contest.player_mut().torch.as_mut());
        if let Some(torch) = torch.filter(|torch| torch.radius != reach) {
            torch.radius = reach;
            torch.move_to(course.grid(), state.cell());
        }
        if state.is_home() {
            contest.end(Ending::Won);
        } else if self.lantern.oil == 0 {
            contest.end(Ending::Lost);
        }
        Some(())
    }

    fn descend(&mut self, contest: &mut Contest, gear: u8, floor: u8) -> Option<()> {
        let gear = *self.gear_on_offer().get(usize::from(gear))?;
        let prospect = self.floors_on_offer()[usize::from(floor)];
        let floor = prospect.build().ok()?;
        let course =
            Course::named(floor.board.clone(), contest.course().code()?.to_owned()).ok()?;
        self.walked.push(self.present(contest));
        self.danger = prospect.danger;
        self.lantern.arrive(&floor, self.danger);
        self.lantern.take(gear);
        contest.move_on(&Rc::new(course));
        self.light(contest);
        Some(())
    }
}

impl Referee for Expedition {
    fn judge(&mut self, contest: &mut Contest, seat: Seat, act: Act) -> Option<()> {
        let deed = match act {
            _ if seat != 0 => return None,
            Act::Own(letter) => Deed::of(letter)?,
            Act::Go(_) | Act::Wait | Act::Plant => return self.step(contest, act, 1),
        };
        match deed {
            Deed::Descend { gear, floor } if self.goes_on(contest) => {
                self.descend(contest, gear, floor)
            }
            Deed::Descend { .. } => None,
            _ if !contest.is_live() => None,
            Deed::Cut(side) => tools::cut(contest, &mut self.lantern, side),
            Deed::Flare => tools::flare(contest, &mut self.lantern),
            Deed::Dowse => tools::dowse(contest, &mut self.lantern),
            Deed::TakeThread => self.lantern.spend(Gear::Thread),
            Deed::FollowThread(side) => self.step(contest, Act::Go(side), 0),
        }
    }

    fn goes_on(&self, contest: &Contest) -> bool {
        contest.is_won() && self.floor() < FLOORS
    }
}
