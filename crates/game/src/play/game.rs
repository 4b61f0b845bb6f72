//! Carries the player's input into a contest.

use hedgerow_maze::{Cell, Grid, Point};
use hedgerow_music::Effect;

use super::lookout::Lookout;
use super::puzzling::{self, Advice, Puzzling};
use super::rolling;
use super::solution::Solution;
use crate::body::{Body, Gait};
use crate::challenge::Challenge;
use crate::contest::{Contest, Ending, Phase};
use crate::course::{Course, Move, State, Step};
use crate::error::Error;
use crate::message::Event;
use crate::par::Par;
use crate::profile::{SavedGame, record_key};
use crate::rules::Rules;
use crate::run::Run;
use crate::terms::{Rival, Sight};
use crate::ticks::{TICKS_A_SECOND, stopwatch};
use crate::view::{Eye, heading};
use crate::walker::{Push, Stride, Walker};
use crate::words::counted;
use crate::world::World;
use crate::{journey, puzzles};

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
    /// The player's best before this game: ticks in a maze, and moves in a puzzle.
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
    /// Whether the player has been told that it is too large to save.
    pub(super) is_warned: bool,
    /// Whether the maze has never been seen from above in this game.
    pub(super) is_only_inside: bool,
    /// There is one while the view is from inside.
    lookout: Option<Lookout>,
    contest: Contest,
    gait: Gait,
    pub(super) walker: Walker,
    /// The stars go by the strictest par of any gait that made a move.
    strictest_par: Par,
    own_best: Option<Run>,
    solution: Option<Solution>,
    pub(super) puzzling: Puzzling,
    pub(super) shows_omens: bool,
    pub(super) scene: u64,
}

impl Game {
    pub fn new(challenge: Challenge, rules: Rules, world: &mut World) -> Self {
        let par =
            par_in(&challenge.course, rules, gait_in(&challenge.course, world), world.is_inside());
        Self::with_par(challenge, rules, par, world)
    }

    /// Takes up a saved game by making its moves again, with the par that it began with.
    pub fn resume(saved: &SavedGame, rules: Rules, world: &mut World) -> Result<Self, Error> {
        let challenge =
            Challenge::from_code(&saved.code, world.device)?.with_run(saved.ghost.as_deref())?;
        let run = Run::decode(&saved.run, &challenge.course)?;
        let mut game = Self::with_par(challenge, rules, Par::new(saved.par), world);
        game.contest.replay(&run, run.moves(), saved.ticks);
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
            (&challenge.course, gait_in(&challenge.course, world), world.profile.records());
        let best = records.best_run(
            gait.body(),
            &record_key(course.fingerprint(), rules.terms.sight, world.is_inside()),
        );
        Self {
            rules,
            address: challenge.link(rules.terms).map(|link| link.to_string()),
            earlier: None,
            saved: None,
            earnings: None,
            is_warned: false,
            is_only_inside: world.is_inside(),
            lookout: None,
            is_helped: records.was_revealed(course.fingerprint(), world.today),
            contest: Contest::new(course.clone(), rules.terms, par, challenge.guest.as_ref()),
            gait,
            walker: Walker::default(),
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
        let gait = gait_in(self.course(), world);
        if gait != self.gait && self.ending().is_none() {
            if self.contest.phase() != Phase::Running {
                *self = Self::new(self.challenge.clone(), self.rules, world)
                    .offering(self.earlier.take());
            }
            self.gait = gait;
            self.walker = Walker::default();
            world.events.push(Event::Place(self.contest.cell()));
        }
        self.contest.set_torch_memory(world.profile.settings().memory);
        self.shows_omens = world.profile.settings().omens;
        if self.ending().is_none() {
            self.follow_view(world.is_inside());
        }
    }

    fn follow_view(&mut self, is_inside: bool) {
        let (grid, player) = (self.challenge.course.grid(), self.contest.player());
        self.is_only_inside &= is_inside;
        self.walker.is_strolling = is_inside;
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

    pub fn tick(&mut self, world: &mut World) {
        let before = self.contest.phase();
        let state = self.contest.state();
        let stride = self.walker.tick(&self.challenge.course, state);
        let step = self.contest.tick(stride);
        self.note(state, step, world);
        for effect in self.puzzling.motion.iter_mut().flat_map(|motion| motion.tick()) {
            world.sound(effect);
        }
        self.puzzling.motion.take_if(|motion| motion.is_over());
        if let Some(lookout) = &mut self.lookout {
            if let Some(side) = lookout.next_turn.take_if(|_| !self.walker.is_moving()) {
                lookout.turn_to_next_passage(
                    self.challenge.course.grid(),
                    self.contest.cell(),
                    side,
                );
            }
            lookout.tick();
        }
        match (before, self.contest.phase()) {
            (Phase::CountingIn(_), Phase::Running) => world.sound(Effect::Go),
            (Phase::CountingIn(left), _) if left.is_multiple_of(TICKS_A_SECOND) => {
                world.sound(Effect::Count)
            }
            _ => {}
        }
    }

    /// From inside, up is ahead, down is back, and left and right turn.
    pub fn push(&mut self, push: Push, world: &mut World) {
        let Some(lookout) = self.lookout.as_mut().filter(|_| self.gait != Gait::Rolling) else {
            return self.push_walker(push, world);
        };
        let (Point { x, y }, ahead) = (push.direction(), lookout.ahead());
        if x.abs() <= y.abs() {
            self.push_walker(Push::Towards(Point::new(-y * ahead.x, -y * ahead.y)), world);
        } else if self.gait == Gait::Gliding && self.walker.is_moving() {
            lookout.next_turn = Some(x.signum());
        } else {
            lookout.turn_to_next_passage(
                self.challenge.course.grid(),
                self.contest.cell(),
                x.signum(),
            );
        }
    }

    pub fn swivel(&mut self, radians: f64) {
        if let Some(lookout) = self.lookout.as_mut().filter(|_| radians.is_finite()) {
            lookout.swivel(radians);
        }
    }

    fn push_walker(&mut self, push: Push, world: &mut World) {
        let (course, state) = (&self.challenge.course, self.contest.state());
        let stride = match self.gait {
            _ if !self.contest.is_live() || state.is_caught() => return,
            Gait::Rolling => return,
            Gait::Stepping => self.walker.step(course, state, push),
            Gait::Gliding => self.walker.press(course, state, push),
        };
        match stride {
            Stride::Move(made) => self.make(made, world),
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
            Some(moves) => moves.into_iter().for_each(|made| self.make(made, world)),
            None => world.events.push(Event::Place(self.contest.cell())),
        }
    }

    pub fn halt(&mut self) {
        self.walker.halt();
    }

    pub fn wait(&mut self, world: &mut World) {
        self.make(Move::Wait, world);
    }

    /// Takes back a puzzle's last decision: one move, or all since the last fork or thing.
    pub fn undo(&mut self, world: &mut World) {
        let (course, run) = (&self.challenge.course, self.contest.player().run().clone());
        if !course.is_puzzle() || run.moves() == 0 {
            return;
        }
        let moves = match self.gait {
            Gait::Stepping => run.moves() - 1,
            Gait::Gliding | Gait::Rolling => puzzling::last_stop(course, &run),
        };
        self.contest.replay(&run, moves, self.contest.ticks());
        self.walker = Walker::default();
        self.puzzling = Puzzling { hints: self.puzzling.hints, ..Puzzling::default() };
        world.sound(Effect::MenuMove);
        world.events.push(Event::Place(self.contest.cell()));
    }

    /// What a hint costs holds for the rest of the day, however the puzzle is begun again.
    pub fn ask_for_hint(&mut self, world: &mut World) {
        if self.course().is_puzzle() {
            self.walker.halt();
            self.puzzling.ask(&self.challenge.course, self.contest.state());
            let (fingerprint, today) = (self.course().fingerprint(), world.today);
            world.profile.change_progress(|progress| {
                progress.records.note_hints(fingerprint, today, self.hints());
            });
        }
    }

    /// Loses the game, if it is not over, and marks the maze for the rest of the day.
    pub fn reveal(&mut self, world: &mut World) {
        self.contest.give_up();
        self.solution = Solution::from(self.course(), self.contest.state());
        let (fingerprint, today) = (self.course().fingerprint(), world.today);
        world.profile.change_progress(|progress| progress.records.reveal(fingerprint, today));
    }

    fn make(&mut self, made: Move, world: &mut World) {
        let before = self.contest.state();
        let step = self.contest.make(made, Some(self.gait.body()));
        self.note(before, step, world);
        self.hold_to(self.gait);
    }

    fn note(&mut self, before: State, step: Option<Step>, world: &mut World) {
        let course = &self.challenge.course;
        let has_walked = self.gait != Gait::Rolling && before.cell() != self.contest.cell();
        if let Some(lookout) = self.lookout.as_mut().filter(|_| has_walked) {
            lookout.face(heading(course.grid(), before.cell(), self.contest.cell()));
        }
        let Some(step) = step.filter(|_| course.is_puzzle()) else { return };
        let (board, now) = (course.board(), step.state);
        let has_shut = |cell| board.is_shut(now, cell) && !board.is_shut(before, cell);
        if course.grid().passages(now.cell()).any(has_shut) {
            // The ball may not be clear of that gate yet.
            world.events.push(Event::Place(now.cell()));
        } else if !step.effects.is_empty() {
            world.events.push(Event::Gates);
        }
        self.puzzling.note(course, before, step);
    }

    fn hold_to(&mut self, gait: Gait) {
        let par = par_in(self.course(), self.rules, gait, self.is_only_inside);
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

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    pub fn hints(&self) -> u8 {
        self.puzzling.hints
    }

    pub fn advice(&self) -> Option<Advice> {
        self.puzzling.advice
    }

    pub fn is_in_motion(&self) -> bool {
        self.puzzling.motion.is_some() || self.lookout.as_ref().is_some_and(Lookout::is_turning)
    }

    pub fn eye(&self) -> Option<Eye<'_>> {
        self.lookout.as_ref().map(Lookout::eye)
    }

    pub fn is_only_inside(&self) -> bool {
        self.is_only_inside
    }

    pub fn body(&self) -> Body {
        self.gait.body()
    }

    /// The maze as the ball meets it, if gates make that differ from the maze itself.
    pub fn ground(&self) -> Option<Grid> {
        self.course().is_puzzle().then(|| puzzling::ground(self.course(), self.contest.state()))
    }

    pub fn title(&self) -> String {
        match self.course().is_puzzle() {
            true => puzzles::title(self.course().board().genre()).to_owned(),
            false => journey::title(self.rules),
        }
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
        run.hints = self.hints();
        run.is_inside = self.is_only_inside;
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
}

fn par_in(course: &Course, rules: Rules, gait: Gait, is_inside: bool) -> Par {
    let from_above = course.demands().par(rules.terms.sight, gait);
    if is_inside { from_above.max(course.demands().par_inside()) } else { from_above }
}

fn gait_in(course: &Course, world: &World) -> Gait {
    if course.is_turn_based() { Gait::Stepping } else { world.gait() }
}
