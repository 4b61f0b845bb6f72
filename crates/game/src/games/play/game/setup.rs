//! Beginning a game or taking one up, and carrying changed settings into it.

use super::Game;
use crate::content::adventure::Stage;
use crate::content::challenge::Challenge;
use crate::error::Error;
use crate::games::contest::{Contest, Phase};
use crate::games::expedition::{Descent, Expedition, expedition_seed};
use crate::games::play::Earlier;
use crate::games::play::lookout::Lookout;
use crate::games::play::puzzling::Puzzling;
use crate::input::message::Event;
use crate::profile::{SavedGame, record_key};
use crate::rules::body::Gait;
use crate::rules::course::{Course, State};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::par::Par;
use crate::rules::run::Run;
use crate::rules::terms::{Mode, Sight};
use crate::world::World;

impl Game {
    pub fn new(challenge: Challenge, rules: Rules, world: &mut World) -> Self {
        let course = &challenge.course;
        let is_inside = is_inside(course, rules, course.start(), world);
        let par = par_in(course, rules, gait_in(course, rules, world), is_inside);
        Self::with_par(challenge, rules, par, world)
    }

    pub fn set_out(seed: u64, world: &mut World) -> Result<Self, Error> {
        let (expedition, contest) = Expedition::after(seed, "")?;
        Ok(Self::on_a_floor(expedition, contest, world))
    }

    /// The next floor of its expedition, which takes over its save.
    pub fn descend(&self, descent: Descent, world: &mut World) -> Result<Self, Error> {
        let mut expedition = self.expedition.clone().ok_or(Error::DamagedRun)?;
        let contest = expedition.descend(&self.contest, descent)?;
        Ok(Self { saved: self.saved.clone(), ..Self::on_a_floor(expedition, contest, world) })
    }

    fn on_a_floor(expedition: Expedition, contest: Contest, world: &mut World) -> Self {
        let rules = Rules { terms: Mode::Blind.into(), occasion: Occasion::Expedition };
        let game = Self::new(Challenge::of(contest.course().clone()), rules, world);
        Self { address: Some(expedition.code()), expedition: Some(expedition), contest, ..game }
    }

    /// Takes up a saved game by making its moves again, with the par that it began with.
    pub fn resume(saved: &SavedGame, rules: Rules, world: &mut World) -> Result<Self, Error> {
        if let Some(seed) = expedition_seed(&saved.code) {
            let (expedition, contest) = Expedition::after(seed, &saved.run)?;
            let game = Self::on_a_floor(expedition.begun_before(saved.ticks), contest, world);
            return Ok(Self { saved: Some(saved.clone()), ..game });
        }
        let challenge =
            Challenge::from_code(&saved.code, world.device)?.with_run(saved.ghost.as_deref())?;
        let run = Run::decode(&saved.run, &challenge.course)?;
        let mut game = Self::with_par(challenge, rules, Par::new(saved.par), world);
        let partner = saved.partner.as_deref().zip(game.contest.friend());
        let partner = partner.map(|(run, it)| Run::decode(run, it.course())).transpose()?;
        let runs: Vec<&Run> = [&run].into_iter().chain(&partner).collect();
        // A round that is waiting its turn has not begun.
        if saved.ticks > 0 || run.moves() > 0 {
            game.contest.replay(&runs, usize::MAX, saved.ticks);
        }
        game.puzzling.hints = game.hints().max(run.hints);
        game.strictest_par = Par::new(saved.stricter_par.unwrap_or(saved.par));
        game.is_only_inside &= run.is_inside;
        if run.body.is_none() {
            game.hold_to(Gait::Gliding);
        }
        game.is_helped |= run.is_helped;
        game.saved = Some(saved.clone());
        Ok(game)
    }

    fn with_par(challenge: Challenge, rules: Rules, par: Par, world: &mut World) -> Self {
        let (course, gait, records) =
            (&challenge.course, gait_in(&challenge.course, rules, world), world.profile.records());
        let is_inside = is_inside(course, rules, course.start(), world);
        let best = records
            .best_run(gait.body(), &record_key(course.fingerprint(), rules.terms, is_inside));
        Self {
            rules,
            address: challenge.link(rules.terms).map(|link| link.to_string()),
            earlier: None,
            saved: None,
            earnings: None,
            is_warned: false,
            is_only_inside: is_inside,
            lookout: None,
            expedition: None,
            is_aiming: false,
            is_helped: rules.has_a_solution()
                && records.was_revealed(course.fingerprint(), world.today),
            contest: Contest::new(
                &course.on(rules.terms),
                rules.terms,
                par,
                challenge.guest.as_ref(),
            ),
            gait,
            legs: Default::default(),
            strictest_par: par,
            own_best: best.and_then(|best| Run::decode(&best.run, course).ok()),
            solution: None,
            puzzling: Puzzling {
                hints: records.hints(course.fingerprint(), world.today),
                ..Puzzling::default()
            },
            shows_omens: false,
            scene: world.fresh_scene_id(),
            challenge,
        }
    }

    pub fn offering(self, earlier: Option<Earlier>) -> Self {
        Self { earlier, ..self }
    }

    /// Carries changed settings in. A game that has not begun also takes its new gait's par.
    pub fn follow_settings(&mut self, world: &mut World) {
        let gait = gait_in(self.course(), self.rules, world);
        if gait != self.gait && self.ending().is_none() {
            if self.contest.phase() != Phase::Running && self.expedition.is_none() {
                let fresh = Self::new(self.challenge.clone(), self.rules, world);
                *self = Self { earlier: self.earlier.take(), saved: self.saved.take(), ..fresh };
            }
            self.gait = gait;
            self.legs = Default::default();
            world.events.push(Event::Place(self.contest.cell()));
        }
        self.contest.set_torch_memory(world.profile.settings().memory);
        self.shows_omens = world.profile.settings().omens;
        if self.ending().is_none() {
            self.follow_view(is_inside(self.course(), self.rules, self.contest.state(), world));
        }
    }

    fn follow_view(&mut self, is_inside: bool) {
        let (grid, player) = (self.contest.course().grid(), self.contest.player());
        self.is_only_inside &= is_inside;
        self.legs[0].walker.is_strolling = is_inside || self.rules.terms.pack.is_some();
        self.lookout.take_if(|_| !is_inside);
        if is_inside {
            let begin = || {
                let behind =
                    player.run().moves().checked_sub(1).and_then(|it| player.run().cells().nth(it));
                Lookout::new(
                    grid,
                    behind,
                    self.contest.cell(),
                    self.rules.terms.sight == Sight::Torch,
                )
            };
            self.lookout.get_or_insert_with(begin).note(grid, player.trail());
        }
    }

    pub fn hold_to(&mut self, gait: Gait) {
        let par = par_in(self.course(), self.rules, gait, self.is_only_inside);
        self.strictest_par = self.strictest_par.min(par);
    }
}

fn par_in(course: &Course, rules: Rules, gait: Gait, is_inside: bool) -> Par {
    let from_above = course.demands().par(rules.terms.sight, gait);
    let par = if is_inside { from_above.max(course.demands().par_inside()) } else { from_above };
    Stage::of(rules).map_or(par, |stage| stage.par(par))
}

fn is_inside(course: &Course, rules: Rules, state: State, world: &World) -> bool {
    let of_stage = Stage::of(rules).and_then(|stage| stage.view(course.board(), state));
    of_stage.filter(|_| !world.is_spoken()).unwrap_or(world.is_inside() && !rules.terms.is_for_two)
}

fn gait_in(course: &Course, rules: Rules, world: &World) -> Gait {
    match world.gait() {
        _ if course.is_turn_based() => Gait::Stepping,
        // By ear, the foxes move only when the player does.
        Gait::Gliding | Gait::Stepping if rules.terms.pack.is_some() && !world.is_spoken() => {
            Gait::Running
        }
        gait => gait,
    }
}
