//! A game as it is seen.

use hedgerow_words::Words;

use super::state::Play;
use crate::rules::contest::{Contest, Phase, Runner};
use crate::rules::route::Route;
use crate::rules::run::Ghost;
use crate::view::{Actor, Bearing, Countdown, Framing, Hud, Role, Scene, Things, motion};

impl Play {
    pub fn scene(&self, framing: Framing) -> Scene<'_> {
        let (contest, board) = (&self.contest, self.course().board());
        let (maze, is_over) = (board.maze(), self.ending().is_some());
        let ghost = self.ghost().filter(|_| contest.phase() == Phase::Running);
        let players = contest.runners().iter().enumerate().rev();
        let players = players.map(|(seat, runner)| self.actor(seat, runner));
        // A loss lifts the darkness only if the player asks for the solution.
        let is_lit = contest.is_won() || self.solution.is_some();
        let mut scene = Scene {
            body: Some(self.gait.body()),
            actors: ghost.map(|ghost| self.ghost_actor(ghost)).into_iter().chain(players).collect(),
            trail: contest.player().trail(),
            way: self.solution.as_ref().map_or(Route::NONE, |solution| &solution.route),
            torch: contest.player().torch.as_ref().filter(|_| !is_lit),
            bearing: (!is_over).then(|| Bearing::from(maze, contest.cell(), self.outlook())),
            door: if board.berries_left(contest.state()) > 0 { Some(0.0) } else { contest.door() },
            eye: self.eye().filter(|_| framing == Framing::Play),
            outlook: self.shown_outlook(),
            lag: self.turntable.lag(),
            ending: self.ending(),
            ..Scene::of(self.sitting.scene, maze, framing)
        };
        match &self.motion {
            Some(motion) => motion.dress(&mut scene, board),
            None => motion::dress(&mut scene, board, contest.state()),
        }
        // Berries may have gone since a gate began to swing.
        scene.things = scene.things.map(|things| Things { now: contest.state(), ..things });
        self.game.dress(&mut scene, self);
        scene
    }

    /// Whether finding out how the maze lies is part of the game, as in the dark or from inside.
    pub fn hides_its_map(&self) -> bool {
        let scene = self.scene(Framing::Play);
        scene.torch.is_some() || scene.eye.is_some() && self.ending().is_none()
    }

    fn actor(&self, seat: usize, runner: &Runner) -> Actor {
        let (role, grid, cell) = (Role::Player(seat), self.course().grid(), runner.state().cell());
        match (&self.motion, self.course().is_turn_based()) {
            (Some(motion), true) => motion.player(grid),
            (_, false) if self.ending().is_none() => {
                self.legs[seat].actor(self.gait, role, grid, cell)
            }
            _ => Actor::on(role, grid, cell),
        }
    }

    /// With no clock, a ghost keeps step with the player, move for move.
    fn ghost_actor(&self, Ghost { track, .. }: &Ghost) -> Actor {
        match self.manner.has_a_clock {
            true => {
                Actor::replaying(Role::Ghost, self.course().grid(), track, self.contest.ticks())
            }
            false => Actor::on(Role::Ghost, self.course().grid(), track.cell_after(self.moves())),
        }
    }

    /// The game's score line, with the door and the way that the player faces.
    pub fn figures(&self, words: Words) -> Hud {
        let mut hud = self.game.score_line(self, words);
        if let Some(eye) = self.eye().filter(|_| self.ending().is_none()) {
            // In a hurry, the lives matter more.
            let place = if self.manner.is_hurried { hud.facts.len() } else { 0 };
            hud.facts.insert(place, (words.play_facing().into(), eye.compass(words).to_owned()));
        }
        hud.countdown = hud.countdown.or_else(|| countdown(&self.contest, words));
        hud
    }
}

fn countdown(contest: &Contest, words: Words) -> Option<Countdown> {
    let (limit, ticks) = (contest.limit()?, contest.ticks());
    let countdown = Countdown::of(words.play_door(), limit.saturating_sub(ticks), limit);
    Some(Countdown { is_a_door: true, ..countdown })
}
