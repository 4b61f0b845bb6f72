//! Carries the player's input into a contest, and shows it.

use hedgerow_maze::{Cell, Search};
use hedgerow_music::Effect;

use super::rolling;
use crate::body::{Body, Gait};
use crate::challenge::Challenge;
use crate::contest::{Contest, Ending, Phase};
use crate::course::{Course, Move};
use crate::error::Error;
use crate::message::Event;
use crate::par::Par;
use crate::profile::SavedGame;
use crate::route::Route;
use crate::rules::Rules;
use crate::run::Run;
use crate::terms::Rival;
use crate::ticks::{TICKS_A_SECOND, stopwatch};
use crate::view::{Actor, Bearing, Framing, Role, Scene};
use crate::walker::{Push, Stride, Walker};
use crate::words::counted;
use crate::world::World;

/// For this long into a game, the one before it is still on offer.
const SECOND_THOUGHTS: u32 = 8 * TICKS_A_SECOND;

/// An unfinished game that the player may have meant to go on with instead.
#[derive(Clone, Debug)]
pub(crate) struct Earlier {
    pub game: SavedGame,
    /// Whether it was on screen a moment ago.
    pub is_slip: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Earnings {
    pub stars: u8,
    /// The player's best time in this maze before this game.
    pub earlier_best: Option<u32>,
}

pub(crate) struct Game {
    pub challenge: Challenge,
    pub rules: Rules,
    /// What opens this game again.
    pub address: Option<String>,
    pub(super) earlier: Option<Earlier>,
    /// As it was last saved or taken up.
    pub(super) saved: Option<SavedGame>,
    /// Set once its ending has been dealt with.
    pub(super) earnings: Option<Earnings>,
    pub(super) is_helped: bool,
    contest: Contest,
    gait: Gait,
    walker: Walker,
    /// The stars go by the strictest par of any gait that made a move.
    strictest_par: Par,
    own_best: Option<Run>,
    solution: Option<Route>,
    scene: u64,
}

impl Game {
    pub fn new(challenge: Challenge, rules: Rules, world: &mut World) -> Self {
        let par = challenge.course.demands().par(rules.terms.sight, world.gait());
        Self::with_par(challenge, rules, par, world)
    }

    /// Takes up a saved game by making its moves again, with the par that it began with.
    pub fn resume(saved: &SavedGame, rules: Rules, world: &mut World) -> Result<Self, Error> {
        let challenge =
            Challenge::from_code(&saved.code, world.device)?.with_run(saved.ghost.as_deref())?;
        let run = Run::decode(&saved.run, &challenge.course)?;
        let mut game = Self::with_par(challenge, rules, Par::new(saved.par), world);
        game.contest.replay(&run, saved.ticks);
        if run.body.is_none() {
            game.hold_to(Gait::Gliding);
        }
        game.is_helped |= run.is_helped;
        game.saved = Some(saved.clone());
        Ok(game)
    }

    fn with_par(challenge: Challenge, rules: Rules, par: Par, world: &mut World) -> Self {
        let (course, gait, records) = (&challenge.course, world.gait(), world.profile.records());
        let best = records.best_run(gait.body(), course.fingerprint(), rules.terms.sight);
        Self {
            rules,
            address: challenge.link(rules.terms).map(|link| link.to_string()),
            earlier: None,
            saved: None,
            earnings: None,
            is_helped: records.was_revealed(course.fingerprint(), world.today),
            contest: Contest::new(course.clone(), rules.terms, par, challenge.guest.as_ref()),
            gait,
            walker: Walker::default(),
            strictest_par: par,
            own_best: best.and_then(|best| Run::decode(&best.run, course).ok()),
            solution: None,
            scene: world.fresh_scene_id(),
            challenge,
        }
    }

    pub fn offering(self, earlier: Option<Earlier>) -> Self {
        Self { earlier, ..self }
    }

    /// Carries changed settings in. A game that has not begun also takes its new gait's par.
    pub fn follow_settings(&mut self, world: &mut World) {
        if world.gait() != self.gait && self.ending().is_none() {
            if self.contest.phase() != Phase::Running {
                *self = Self::new(self.challenge.clone(), self.rules, world)
                    .offering(self.earlier.take());
            }
            self.gait = world.gait();
            self.walker = Walker::default();
            world.events.push(Event::Place(self.contest.cell()));
        }
        self.contest.set_torch_memory(world.profile.settings().memory);
    }

    pub fn tick(&mut self, world: &mut World) {
        let before = self.contest.phase();
        let stride = self.walker.tick(&self.challenge.course, self.contest.state());
        self.contest.tick(stride);
        match (before, self.contest.phase()) {
            (Phase::CountingIn(_), Phase::Running) => world.sound(Effect::Go),
            (Phase::CountingIn(left), _) if left.is_multiple_of(TICKS_A_SECOND) => {
                world.sound(Effect::Count)
            }
            _ => {}
        }
    }

    pub fn push(&mut self, push: Push, world: &mut World) {
        let (course, state) = (&self.challenge.course, self.contest.state());
        let stride = match self.gait {
            _ if !self.contest.is_live() => return,
            Gait::Rolling => return,
            Gait::Stepping => self.walker.step(course, state, push),
            Gait::Gliding => self.walker.press(course, state, push),
        };
        match stride {
            Stride::Move(made) => self.make(made),
            Stride::Bump => world.sound(Effect::Bump(0.4)),
            Stride::Later => {}
        }
    }

    pub fn push_ball(&mut self) {
        if self.gait == Gait::Rolling {
            self.contest.start();
        }
    }

    pub fn roll_into(&mut self, cell: Cell, world: &mut World) {
        if !self.contest.is_live() || self.gait != Gait::Rolling {
            return;
        }
        match rolling::moves_to(self.course(), self.contest.state(), cell) {
            Some(moves) => moves.into_iter().for_each(|made| self.make(made)),
            None => world.events.push(Event::Place(self.contest.cell())),
        }
    }

    pub fn halt(&mut self) {
        self.walker.halt();
    }

    /// Loses the game, if it is not over, and marks the maze for the rest of the day.
    pub fn reveal(&mut self, world: &mut World) {
        self.contest.give_up();
        let search = Search::new(self.course().maze()).with_start(self.contest.cell());
        let way = search.run().ok().and_then(|outcome| outcome.way());
        self.solution = way.map(|way| Route::along(self.course().grid(), way.cells()));
        let (fingerprint, today) = (self.course().fingerprint(), world.today);
        world.profile.change_progress(|progress| progress.records.reveal(fingerprint, today));
    }

    fn make(&mut self, made: Move) {
        self.contest.make(made, Some(self.gait.body()));
        self.hold_to(self.gait);
    }

    fn hold_to(&mut self, gait: Gait) {
        let par = self.course().demands().par(self.rules.terms.sight, gait);
        self.strictest_par = self.strictest_par.min(par);
    }

    pub fn course(&self) -> &Course {
        &self.challenge.course
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn ending(&self) -> Option<Ending> {
        self.contest.ending()
    }

    pub fn earnings(&self) -> Earnings {
        self.earnings.unwrap_or_default()
    }

    pub fn moves(&self) -> usize {
        self.contest.player().run().moves()
    }

    pub fn par(&self) -> Par {
        self.strictest_par
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn saved(&self) -> Option<&SavedGame> {
        self.saved.as_ref()
    }

    pub fn solution(&self) -> Option<&Route> {
        self.solution.as_ref()
    }

    /// Whether it is a walker, and waiting for a press.
    pub fn is_walker_at_rest(&self) -> bool {
        self.gait.body() == Body::Walker && !self.walker.is_moving()
    }

    pub fn earlier(&self) -> Option<&Earlier> {
        let is_early = self.contest.ticks() < SECOND_THOUGHTS && self.ending().is_none();
        self.earlier.as_ref().filter(|_| is_early)
    }

    /// A friend's run from a link. A bot's is the rival instead.
    pub fn friend(&self) -> Option<&Run> {
        self.challenge.guest.as_ref().filter(|_| self.rules.terms.rival != Some(Rival::Bot))
    }

    pub fn ghost(&self) -> Option<&Run> {
        self.friend().or(self.own_best.as_ref())
    }

    /// The player's run so far, as a code.
    pub fn run_code(&self) -> String {
        let mut run = self.contest.player().run().clone();
        run.is_helped = self.is_helped;
        run.encode(self.course())
    }

    /// One line for the terminal to keep.
    pub fn summary(&self) -> String {
        let outcome = match self.ending() {
            Some(Ending::Won) => "Won",
            Some(_) => "Lost",
            None => "Quit",
        };
        let (moves, time) = (counted(self.moves(), "move"), stopwatch(self.contest.ticks()));
        let code = self.course().code().unwrap_or("(too large for a code)");
        format!("{outcome}  {moves}  {time}  {code}")
    }

    pub fn scene(&self, framing: Framing) -> Scene<'_> {
        let (maze, contest, is_over) =
            (self.course().maze(), &self.contest, self.ending().is_some());
        let replayed = |role, run| Actor::replaying(role, maze.grid(), run, contest.ticks());
        let ghost = self.ghost().filter(|_| contest.phase() == Phase::Running);
        let player = match self.gait.body() {
            Body::Walker if !is_over => self.walker.actor(maze.grid(), contest.cell()),
            _ => Actor::on(Role::Player, maze.grid(), contest.cell()),
        };
        let others = [
            ghost.map(|run| replayed(Role::Ghost, run)),
            contest.rival().map(|run| replayed(Role::Rival, run)),
        ];
        // A loss lifts the darkness only if the player asks for the solution.
        let is_lit = self.ending() == Some(Ending::Won) || self.solution.is_some();
        Scene {
            body: Some(self.gait.body()),
            actors: others.into_iter().flatten().chain([player]).collect(),
            trail: contest.player().trail(),
            way: self.solution().unwrap_or(Route::NONE),
            torch: contest.player().torch().filter(|_| !is_lit),
            bearing: (!is_over).then(|| Bearing::from(maze, contest.cell())),
            door: contest.door(),
            ..Scene::of(self.scene, maze, framing)
        }
    }
}
