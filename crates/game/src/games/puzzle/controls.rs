//! Undo, waiting, planting and hints.

use hedgerow_maze::Cell;
use hedgerow_music::Effect;

use super::hint::{Hint, last_hope};
use super::state::{Advice, Puzzle};
use crate::content::puzzles::has_seeds;
use crate::games::common::{Controls, Sitting};
use crate::input::keys::Action;
use crate::input::message::Event;
use crate::rules::body::Gait;
use crate::rules::course::{Move, Step, only_way_on};
use crate::rules::log::Act;
use crate::screens::hints::Hints;
use crate::world::World;

impl Controls for Puzzle {
    fn keys(&self, sitting: &Sitting, hints: &mut Hints, &World { words, .. }: &World) {
        if has_seeds(sitting.course().board()) {
            hints
                .bound(Action::Plant, words.puzzle_key_plant())
                .urge(sitting.contest.state().seeds() > 0);
        }
        hints.bound(Action::Undo, words.puzzle_key_undo());
        if sitting.contest.state().minotaur().is_some() {
            hints.bound(Action::Wait, words.puzzle_key_wait());
        }
        if sitting.manner.has_a_solution {
            hints.bound(Action::Hint, words.puzzle_key_hint());
        }
    }

    fn heed(&mut self, action: Action, sitting: &mut Sitting, world: &mut World) -> bool {
        match action {
            Action::Undo if sitting.moves() > 0 => self.undo(sitting, world),
            Action::Wait => _ = sitting.contest.perform(self, 0, Act::Wait),
            Action::Plant if has_seeds(sitting.course().board()) => self.plant(sitting, world),
            Action::Hint if self.advice.is_none() && sitting.manner.has_a_solution => {
                self.advise(sitting, world)
            }
            _ => return false,
        }
        true
    }

    fn note(&mut self, step: &Step, _: &Sitting) {
        self.advice.take_if(|advice| match advice {
            Advice::Follow(hint) => !hint.outlasts(step),
            Advice::UndoTo(_) | Advice::Unknown => true,
        });
    }
}

impl Puzzle {
    fn plant(&mut self, sitting: &mut Sitting, world: &mut World) {
        let (state, words) = (sitting.contest.state(), world.words);
        if sitting.contest.perform(self, 0, Act::Plant).is_none() && !state.is_caught() {
            world.sound(Effect::Bump(0.4));
            world.object(match state.seeds() {
                _ if sitting.contest.player().track().made().last() == Some(&Move::Plant) => {
                    words.puzzle_planted()
                }
                0 => words.puzzle_no_seed(),
                _ => words.puzzle_no_soil(),
            });
        }
    }

    /// Takes back the last decision: one move, or all since the last fork or thing.
    fn undo(&mut self, sitting: &mut Sitting, world: &mut World) {
        let kept = match sitting.gait {
            Gait::Stepping => sitting.moves() - 1,
            _ => last_stop(sitting),
        };
        let (before, mut contest) = (&sitting.contest, sitting.contest.afresh());
        if contest.replay(self, &before.log()[..kept], before.ticks()).is_ok() {
            contest.start();
            sitting.contest = contest;
        }
        sitting.stand_still();
        self.advice.take_if(|advice| !matches!(*advice, Advice::UndoTo(hope) if hope < kept));
        world.sound(Effect::MenuMove);
        world.events.push(Event::Place);
    }

    /// What a hint costs holds for the rest of the day, however the puzzle is begun again, and no
    /// choice is paid for twice.
    fn advise(&mut self, sitting: &mut Sitting, world: &mut World) {
        sitting.halt();
        let (contest, today) = (&sitting.contest, world.today);
        let behind = contest.player().track().cell_after(contest.moves().saturating_sub(1));
        let hint = Hint::new(contest.course(), behind, contest.state());
        if let Some(choice) = hint.as_ref().and_then(|hint| hint.choice) {
            let fingerprint = contest.course().fingerprint();
            world.profile.change_progress(|progress| {
                sitting.hints =
                    progress.records.pay_for_hint(fingerprint, choice, today, sitting.hints);
            });
        }
        let (contest, board) = (&sitting.contest, sitting.course().board());
        self.advice = Some(match hint {
            Some(hint) => Advice::Follow(hint),
            None if board.solve_from(contest.state()).is_err() => Advice::Unknown,
            None => Advice::UndoTo(last_hope(contest.course(), contest.player().track().made())),
        });
    }
}

/// How many moves had been made when the player last stood at a fork or a thing, or turned back.
fn last_stop(sitting: &Sitting) -> usize {
    let cells: Vec<Cell> = sitting.contest.player().track().cells().collect();
    let is_a_stop = |&[behind, cell, next]: &[Cell; 3]| {
        let course = sitting.course();
        course.has_thing(cell) || only_way_on(course.grid(), behind, cell) != Some(next)
    };
    cells.array_windows().rposition(is_a_stop).map_or(0, |index| index + 1)
}
