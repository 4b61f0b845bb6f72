//! Twelve dark floors and one lantern. A seed and a journal of what was done are the whole of it.

use std::rc::Rc;

use crate::error::Error;
use crate::games::contest::{Contest, Ending, Lantern};
use crate::games::layouts::{Danger, Prospect, draw};
use crate::rules::course::Course;
use crate::rules::gear::{Gear, Kit};
use crate::rules::route::Route;
use crate::rules::run::Run;

pub(crate) const FLOORS: usize = 12;
/// In the lantern before the first floor's own.
const FIRST_OIL: u32 = 60;
const CODE_PREFIX: &str = "expedition-";
/// In the journal, the way down is this letter plus twice the place of the tool, plus the floor's.
const DESCENT: u8 = b'u';

/// What is chosen between floors, each by its place among those on offer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Descent {
    pub gear: usize,
    pub floor: usize,
}

/// A floor as it was left.
#[derive(Clone)]
pub(crate) struct Walked {
    pub danger: Danger,
    pub course: Rc<Course>,
    pub run: Run,
    pub trail: Route,
}

/// All but the present floor, which is a [`Contest`].
#[derive(Clone)]
pub(crate) struct Expedition {
    pub seed: u64,
    pub danger: Danger,
    /// On the floors above.
    pub ticks: u32,
    walked: Vec<Walked>,
    journal: String,
}

/// The seed in a code such as `expedition-42`.
pub fn expedition_seed(code: &str) -> Option<u64> {
    code.to_ascii_lowercase().strip_prefix(CODE_PREFIX)?.parse().ok()
}

impl Expedition {
    /// Sets out, and does again all that a journal holds.
    pub fn after(seed: u64, journal: &str) -> Result<(Self, Contest), Error> {
        let first = Prospect::first(seed);
        let mut contest = arrive(first, FIRST_OIL, Kit::default(), None)?;
        let mut expedition = Self {
            seed,
            danger: first.danger,
            ticks: 0,
            walked: Vec::new(),
            journal: String::new(),
        };
        for letter in journal.bytes() {
            match letter.checked_sub(DESCENT).map(usize::from) {
                Some(choice) => {
                    contest = expedition
                        .descend(&contest, Descent { gear: choice / 2, floor: choice % 2 })?
                }
                None => contest.redo(letter).ok_or(Error::DamagedRun)?,
            }
        }
        Ok((expedition, contest))
    }

    /// A journal holds no times, so a resumed expedition is told how long it has lasted.
    pub fn begun_before(self, ticks: u32) -> Self {
        Self { ticks, ..self }
    }

    /// Leaves a floor that has been won for the next.
    pub fn descend(&mut self, contest: &Contest, descent: Descent) -> Result<Contest, Error> {
        let lantern = contest.lantern().filter(|_| self.is_between_floors(contest));
        let gear = self.gear_on_offer().get(descent.gear).copied();
        let (Lantern { oil, kit, journal, .. }, gear) =
            lantern.cloned().zip(gear).ok_or(Error::DamagedRun)?;
        let prospect = self.floors_on_offer()[descent.floor];
        let next = arrive(prospect, oil, kit, Some(gear))?;
        self.walked.push(self.present(contest));
        self.journal += &journal;
        self.journal.push(char::from(DESCENT + (2 * descent.gear + descent.floor) as u8));
        self.ticks = self.ticks.saturating_add(contest.ticks());
        self.danger = prospect.danger;
        Ok(next)
    }

    /// From 1.
    pub fn floor(&self) -> usize {
        self.walked.len() + 1
    }

    pub fn is_between_floors(&self, contest: &Contest) -> bool {
        contest.ending() == Some(Ending::Won) && self.floor() < FLOORS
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

    pub fn code(&self) -> String {
        format!("{CODE_PREFIX}{}", self.seed)
    }

    pub fn journal(&self, contest: &Contest) -> String {
        self.journal.clone() + contest.lantern().map_or("", |lantern| &lantern.journal)
    }

    /// On the floors above.
    pub fn moves(&self) -> usize {
        self.walked.iter().map(|floor| floor.run.moves()).sum()
    }

    /// From the first to the present one.
    pub fn floors(&self, contest: &Contest) -> Vec<Walked> {
        self.walked.iter().cloned().chain([self.present(contest)]).collect()
    }

    fn present(&self, contest: &Contest) -> Walked {
        let (player, danger) = (contest.player(), self.danger);
        Walked {
            danger,
            course: player.course().clone(),
            run: player.run().clone(),
            trail: player.trail().clone(),
        }
    }
}

fn arrive(prospect: Prospect, oil: u32, kit: Kit, pick: Option<Gear>) -> Result<Contest, Error> {
    let floor = prospect.build()?;
    let mut lantern = Lantern {
        oil,
        kit,
        flasks: floor.flasks,
        is_foggy: prospect.danger == Danger::Fog,
        marked: Route::default(),
        journal: String::new(),
    };
    lantern.fill(floor.oil);
    lantern.oil = lantern.oil.max(floor.least_oil);
    match pick {
        Some(gear @ Gear::Oil) => lantern.fill(gear.amount().into()),
        Some(gear) => lantern.kit[gear as usize] += gear.amount(),
        None => {}
    }
    Ok(Contest::delve(&Rc::new(Course::of_a_floor(floor.board)?), lantern))
}
