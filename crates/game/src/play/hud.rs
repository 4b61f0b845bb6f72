//! What a game says about itself.

use super::steering::signposts;
use super::{Ending, Mode, Occasion, Play};
use crate::keys::{BINDABLE, Bindings};
use crate::view::{clock, counted, stopwatch};
use crate::{Action, Body, Countdown, Front, Hud, Level, TICKS_A_SECOND, Urgency};

/// How long a tip stays after the first move.
const TIP_TICKS: u32 = 4 * TICKS_A_SECOND;
const GO_TICKS: u32 = TICKS_A_SECOND / 2;

impl Play {
    pub fn title(&self) -> String {
        match self.rules.occasion {
            Occasion::Level(number) => format!("{number}. {}", Level::new(number).name),
            Occasion::Daily(date) | Occasion::OtherDay(date) => format!("Daily {date}"),
            Occasion::Free if self.rules.mode == Mode::Race => {
                format!("Race the {}", self.rules.rival.name())
            }
            Occasion::Free => self.rules.mode.name().to_owned(),
        }
    }

    pub fn hud(&self, keys: &Bindings, front: Front) -> Hud {
        let mut facts = vec![("Moves", self.run.moves().to_string())];
        if self.limit().is_none() {
            facts.insert(0, ("Time", clock(self.ticks)));
        }
        if self.rules.occasion != Occasion::Free {
            facts.push(("Par", clock(self.par.ticks)));
        }
        facts.extend(self.ghost.as_ref().map(|ghost| ("Ghost", stopwatch(ghost.ticks()))));
        let is_counting =
            self.rules.mode == Mode::Race && self.ticks < GO_TICKS && self.ending.is_none();
        Hud {
            title: self.title(),
            facts,
            countdown: self.countdown(),
            bearing: (self.torch.is_some() && self.ending.is_none()).then(|| self.bearing()),
            banner: self.banner(keys, front),
            urgent: self.solution_offered || self.ending.is_some(),
            count: is_counting.then(|| self.count_in.div_ceil(TICKS_A_SECOND)),
        }
    }

    /// One line for the terminal to keep.
    pub fn summary(&self) -> String {
        let outcome = match self.ending {
            Some(Ending::Won) => "Won",
            Some(_) => "Lost",
            None => "Quit",
        };
        let code = self.course.code.as_deref().unwrap_or("(too large for a code)");
        format!(
            "{outcome}  {}  {}  {code}",
            counted(self.run.moves(), "move"),
            stopwatch(self.ticks)
        )
    }

    fn countdown(&self) -> Option<Countdown> {
        let (left, share) = (self.limit()?.saturating_sub(self.ticks), self.door()?);
        let urgency = match share {
            ..0.2 => Urgency::Red,
            ..0.45 => Urgency::Amber,
            _ => Urgency::Calm,
        };
        Some(Countdown { clock: clock(left.saturating_add(TICKS_A_SECOND - 1)), share, urgency })
    }

    fn banner(&self, keys: &Bindings, front: Front) -> Option<String> {
        let to_go = || counted(self.solution.cells().len().saturating_sub(1), "move");
        match self.ending {
            Some(Ending::DoorClosed) => {
                Some(format!("The door has closed. The way out was {} from here.", to_go()))
            }
            Some(Ending::SolutionShown) => Some(format!("The solution: {} from here.", to_go())),
            Some(_) => None,
            None if self.solution_offered => {
                let again = match front {
                    Front::Terminal => keys.caption(Action::Solution),
                    Front::Browser => "Press Solution".to_owned(),
                };
                Some(format!("Show the solution and lose this game? {again} again to see it."))
            }
            None => self.slanting_keys(keys).or_else(|| self.tip().map(str::to_owned)),
        }
    }

    /// Names the keys for any passages here that the arrows cannot reach.
    fn slanting_keys(&self, keys: &Bindings) -> Option<String> {
        if self.run.body != Body::Walker || self.walker.is_moving() {
            return None;
        }
        let signs = signposts(self.course.maze.grid(), self.run.last());
        let slants = BINDABLE[4..8].iter().filter(|it| signs.iter().any(|sign| sign.0 == it.0));
        let named: Vec<String> = slants
            .map(|it| format!("{} goes {}.", keys.caption(it.0), it.1.to_lowercase()))
            .collect();
        (!named.is_empty()).then(|| named.join(" "))
    }

    fn tip(&self) -> Option<&'static str> {
        let level_tip = match self.rules.occasion {
            Occasion::Level(number) if self.ticks < TIP_TICKS => Level::new(number).tip,
            _ => "",
        };
        match self.rules.mode {
            _ if !level_tip.is_empty() => Some(level_tip),
            _ if self.started => None,
            Mode::Race => Some(self.rules.rival.summary()),
            Mode::Easy if self.ghost.is_some() => {
                Some("A ghost sets off when you do. Beat it to the exit.")
            }
            mode => Some(mode.summary()),
        }
    }
}
