//! Beginning a game or taking one up, and carrying changed settings into it.

use std::rc::Rc;

use hedgerow_music::Track;

use super::chronicle::Chronicle;
use super::state::Play;
use crate::content::adventure::Stage;
use crate::content::challenge::Challenge;
use crate::content::dare::Dare;
use crate::error::Error;
use crate::games::common::{Approach, Earnings, Lookout, Manner, Sitting, Start};
use crate::games::roster;
use crate::input::message::Event;
use crate::party::plan::RoundKind;
use crate::profile::{SavedGame, record_key};
use crate::rules::body::{Body, Gait, paced_ticks, stroll_ticks};
use crate::rules::contest::Phase;
use crate::rules::course::{Course, State};
use crate::rules::log::Entry;
use crate::rules::occasion::Rules;
use crate::rules::run::Run;
use crate::rules::terms::Mode;
use crate::world::World;

impl Play {
    pub fn new(mut start: Start, world: &mut World) -> Result<Self, Error> {
        let kind = roster::of(&start.challenge.course, start.rules.terms);
        start.rules = kind.admit(&start.challenge.course, start.rules)?;
        let (course, rules) = (start.challenge.course_on(start.rules.terms)?, start.rules);
        let gait = gait_in(&course, kind.manner(), world);
        let is_inside = is_inside(&course, rules, course.start(), world);
        let (game, contest) = kind.begin(&course, &start, Approach { gait, is_inside })?;

        let key = record_key(course.fingerprint(), rules.terms, is_inside);
        let best = world.profile.records().best_run(gait.body(), &key);
        let address = start.challenge.link(rules.terms).map(|link| link.to_string());
        let chronicle =
            Chronicle::of(rules.occasion, course.fingerprint(), world.profile.records());
        let mut sitting = Sitting {
            own_best: best.and_then(|best| roster::ghost(&best.run, &start.challenge.course).ok()),
            start,
            manner: kind.manner(),
            first_course: course,
            legs: contest.runners().iter().map(|_| Default::default()).collect(),
            contest,
            gait,
            mover: Some(Body::Walker),
            lookout: None,
            motion: None,
            turntable: Default::default(),
            is_aiming: false,
            is_helped: false,
            hints: 0,
            is_only_inside: is_inside,
            shows_omens: false,
            offered: None,
            solution: None,
            earnings: None,
            run_link: None,
            scene: world.fresh_scene_id(),
        };
        sitting.own_up(world.profile.records(), world.today);
        Ok(Self {
            kind,
            game,
            sitting,
            address,
            saved: None,
            keepsake: None,
            chronicle,
            is_warned: false,
        })
    }

    /// A player's run in a round of a party, after these moves.
    pub fn in_a_room(
        course: Rc<Course>,
        kind: RoundKind,
        log: &[Entry],
        world: &mut World,
    ) -> Result<Self, Error> {
        // By ear there is no view from inside, and the dark hides as much.
        let is_dark = kind == RoundKind::Torch || kind.is_inside() && world.is_spoken();
        let mode = if is_dark { Mode::Blind } else { Mode::Easy };
        let mut play = Self::new(Start::new(Challenge::of(course), mode), world)?;
        let sitting = &mut play.sitting;
        let music = sitting.manner.music.or((!is_dark).then_some(Track::Race));
        sitting.manner =
            Manner { has_a_solution: false, music, party: Some(kind), ..sitting.manner };
        (sitting.own_best, sitting.is_helped, sitting.hints) = (None, false, 0);
        sitting.contest.replay(&mut *play.game, log, 0)?;
        sitting.earnings = sitting.ending().map(|_| Earnings::default());
        play.follow_settings(world);
        Ok(play)
    }

    /// Takes up a saved game by doing again all that its log holds.
    pub fn resume(saved: &SavedGame, rules: Rules, world: &mut World) -> Result<Self, Error> {
        let challenge =
            Challenge::from_code(&saved.code, world.device)?.with_run(saved.ghost.as_deref())?;
        let challenge =
            Challenge { dare: saved.to_beat.as_deref().and_then(Dare::parse), ..challenge };
        let mut play =
            Self::new(Start { challenge, rules, standing: saved.standing.clone() }, world)?;
        let (run, sitting) = (play.run_in(saved)?, &mut play.sitting);
        sitting.contest.replay(&mut *play.game, &run.log, saved.ticks)?;
        sitting.mover = run.body;
        sitting.hints = sitting.hints.max(run.hints);
        sitting.is_only_inside &= run.is_inside;
        sitting.is_helped |= run.is_helped;
        play.chronicle.iter_mut().for_each(|chronicle| chronicle.has_begun = true);
        Ok(Self { saved: Some(saved.clone()), ..play })
    }

    /// For a game that was begun before the friend's link was opened.
    pub fn take_dare(&mut self, dare: Dare) {
        self.sitting.start.challenge.dare = Some(dare);
        self.address = self.start.challenge.link(self.terms()).map(|link| link.to_string());
    }

    fn run_in(&self, saved: &SavedGame) -> Result<Run, Error> {
        if let Some(log) = self.kind.older_log(saved) {
            return Ok(Run { log, ..Run::default() });
        }
        let mut run = Run::decode(&saved.run, &self.first_course)?;
        // Version 2 of a save has a run for each seat, and the first goes first within a tick.
        if let Some((partner, runner)) = saved.partner.as_ref().zip(self.contest.runners().get(1)) {
            let partner = Run::decode_from(partner, &self.first_course, runner.start())?;
            run.log.extend(partner.log.into_iter().map(|entry| Entry { seat: 1, ..entry }));
            // Sorts by a cached `u64` share their code, which keeps the page small.
            run.log.sort_by_cached_key(|entry| u64::from(entry.tick));
        }
        Ok(run)
    }

    /// Carries changed settings in. A game that has not begun also takes its new gait's par.
    pub fn follow_settings(&mut self, world: &mut World) {
        let gait = gait_in(self.course(), self.manner, world);
        if gait != self.gait && self.ending().is_none() {
            let has_begun =
                self.contest.phase() == Phase::Running || !self.contest.log().is_empty();
            if !has_begun
                && self.manner.party.is_none()
                && let Ok(mut fresh) = Self::new(self.start.clone(), world)
            {
                (fresh.sitting.offered, fresh.saved) =
                    (self.sitting.offered.take(), self.saved.take());
                *self = fresh;
            }
            self.sitting.gait = gait;
            self.sitting.stand_still();
            world.events.push(Event::Place);
        }
        let (sitting, settings) = (&mut self.sitting, world.profile.settings());
        if let Some(torch) = &mut sitting.contest.player_mut().torch {
            torch.remembers = settings.memory || sitting.manner.keeps_a_map;
        }
        sitting.shows_omens = settings.omens;
        if sitting.ending().is_none() {
            let state = sitting.contest.state();
            let fixed = sitting.manner.party.map(|kind| kind.is_inside() && !world.is_spoken());
            let chosen = || is_inside(sitting.course(), sitting.rules(), state, world);
            follow_view(sitting, fixed.unwrap_or_else(chosen));
        }
    }
}

fn follow_view(sitting: &mut Sitting, is_inside: bool) {
    let (contest, grid) = (&sitting.contest, sitting.contest.course().grid());
    sitting.is_only_inside &= is_inside;
    sitting.legs[0].walker.pace = match sitting.manner.party {
        Some(kind) if kind.is_a_race() => Some(paced_ticks),
        _ => (is_inside || sitting.manner.is_hurried).then_some(stroll_ticks),
    };
    sitting.lookout.take_if(|_| !is_inside);
    if is_inside {
        let begin = || {
            let behind = contest.moves().checked_sub(1);
            let behind = behind.map(|moves| contest.player().track().cell_after(moves));
            Lookout::new(grid, behind, contest.cell(), contest.is_dark())
        };
        sitting.lookout.get_or_insert_with(begin).note(grid, contest.player().trail());
    }
}

fn is_inside(course: &Course, rules: Rules, state: State, world: &World) -> bool {
    let has_an_inside = rules.terms.seats == 1 && course.grid().cube().is_none();
    let by_the_bridges = || world.profile.records().reach().came_by_the_bridges();
    let of_stage = Stage::of(rules).and_then(|it| it.view(course.board(), state, by_the_bridges()));
    of_stage.filter(|_| !world.is_spoken()).unwrap_or(world.is_inside() && has_an_inside)
}

fn gait_in(course: &Course, manner: Manner, world: &World) -> Gait {
    match world.gait() {
        _ if course.is_turn_based() => Gait::Stepping,
        // By ear, nothing moves unless the player does.
        Gait::Gliding | Gait::Stepping if manner.is_hurried && !world.is_spoken() => Gait::Running,
        gait => gait,
    }
}
