//! A walk's par and its rival.

use super::rival;
use crate::content::adventure::Stage;
use crate::games::common::{Approach, Controls, Sitting, Start};
use crate::rules::contest::{Contest, Referee};
use crate::rules::course::Step;
use crate::rules::par::Par;
use crate::rules::track::Track;

/// The names of the figures in a save.
pub(super) const FIRST_PAR: &str = "par";
pub(super) const PAR: &str = "stricter-par";

pub(super) struct Walk {
    /// The door and the rival follow this one, whatever has changed since.
    pub first_par: Par,
    /// The stars go by the strictest par of any gait or view in which a move was made.
    pub par: Par,
    /// A rival's whole run is known from the start, and the clock plays it out.
    pub rival: Option<Track>,
}

impl Walk {
    pub fn new(start: &Start, approach: Approach) -> Self {
        let saved = |name| start.standing.figure(name).map(Par::new);
        let first_par = saved(FIRST_PAR).unwrap_or_else(|| par(start, approach));
        let rival = start.rules.terms.rival.map(|it| rival::run(it, &start.challenge, first_par));
        Self { first_par, par: saved(PAR).unwrap_or(first_par), rival }
    }
}

impl Referee for Walk {
    fn is_too_late(&self, contest: &Contest) -> bool {
        self.rival.as_ref().is_some_and(|rival| contest.ticks() > rival.ticks())
    }
}

impl Controls for Walk {
    fn note(&mut self, _: &Step, sitting: &Sitting) {
        let approach = Approach { gait: sitting.gait, is_inside: sitting.is_only_inside };
        self.par = self.par.min(par(&sitting.start, approach));
    }
}

fn par(Start { challenge, rules, .. }: &Start, Approach { gait, is_inside }: Approach) -> Par {
    let demands = challenge.course.demands();
    let from_above = demands.par(rules.terms.sight, gait);
    let par = if is_inside { from_above.max(demands.par_inside()) } else { from_above };
    Stage::of(*rules).map_or(par, |stage| stage.par(par))
}
