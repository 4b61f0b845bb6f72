//! A puzzle's count of moves, its rule, and its hints.

use hedgerow_words::Words;

use super::state::{Advice, Puzzle, stars};
use crate::content::{journey, puzzles};
use crate::games::common::{Commentary, Help, Sitting};
use crate::input::keys::Action;
use crate::rules::course::{Course, Move, State};
use crate::rules::occasion::Occasion;
use crate::speech::travel;
use crate::view::{Hud, Omen, Scene};
use crate::world::World;

/// The rule stays for this many moves.
const RULE_MOVES: usize = 6;
const MOST_SPOKEN_LEGS: usize = 40;

impl Commentary for Puzzle {
    fn score_line(&self, sitting: &Sitting, words: Words) -> Hud {
        let (course, state) = (sitting.course(), sitting.contest.state());
        let berries = course.board().berries_left(state) as usize;
        let counts = [
            Some((words.play_moves(), sitting.moves())),
            Some((words.puzzle_fewest(), course.fewest())),
            (berries > 0).then(|| (words.play_berries(), berries)),
            (state.seeds() > 0).then(|| (words.puzzle_seeds(), state.seeds() as usize)),
            (state.shears() > 0).then(|| (words.puzzle_shears(), state.shears() as usize)),
            (sitting.hints > 0).then(|| (words.puzzle_hints(), sitting.hints.into())),
            sitting.ghost().map(|ghost| (words.play_ghost(), ghost.track.moves())),
        ];
        let title = match sitting.occasion() {
            Occasion::Free => puzzles::title(course.board().mix(), words),
            _ => journey::title(sitting.rules(), words),
        };
        let mut hud = Hud::new(title, counts.into_iter().flatten());
        if let Some(dare) = sitting.start.challenge.dare {
            let score = dare.time(words).map(|time| words.share_dare_short(dare.moves, &time));
            let score = score.unwrap_or_else(|| dare.moves.to_string());
            hud.facts.push((words.share_to_beat().to_owned(), score));
        }
        Hud { urgent: state.is_caught(), ..hud }
    }

    /// A capture, a hint, or what the exit is waiting for.
    fn warning(&self, sitting: &Sitting, world: &World) -> Option<String> {
        let (state, words) = (sitting.contest.state(), world.words);
        let undo = &world.control(Action::Undo, words.puzzle_undo());
        Some(match &self.advice {
            Some(Advice::UndoTo(hope)) => words.puzzle_stuck(sitting.moves() - hope, undo),
            _ if state.is_caught() => words.puzzle_caught(undo),
            Some(Advice::Unknown) => words.puzzle_no_hint().to_owned(),
            Some(Advice::Follow(hint)) if hint.next_move() == Move::Plant => {
                words.puzzle_hint_plant().to_owned()
            }
            Some(Advice::Follow(hint)) if hint.next_move() == Move::Wait => {
                words.puzzle_hint_wait().to_owned()
            }
            // A mark cannot be heard, so the way is named.
            Some(Advice::Follow(hint)) if world.is_spoken() => {
                let stops: Vec<_> = [state.cell()].into_iter().chain(hint.stops()).collect();
                words.puzzle_hint_spoken(&travel::legs(
                    sitting.course().grid(),
                    sitting.outlook(),
                    &stops,
                    &Vec::from_iter(hint.moves()),
                    MOST_SPOKEN_LEGS,
                    words,
                ))
            }
            Some(Advice::Follow(hint)) if hint.is_a_cut() => words.puzzle_hint_cut().to_owned(),
            Some(Advice::Follow(_)) => words.puzzle_hint_marked().to_owned(),
            None if is_shut_in(sitting) => words.puzzle_shut_in(undo),
            None if sitting.course().maze().is_goal(state.cell()) => {
                words.play_berries_first().to_owned()
            }
            None => return None,
        })
    }

    fn tip(&self, sitting: &Sitting, world: &World) -> Option<String> {
        let (state, words) = (sitting.contest.state(), world.words);
        let has_planted = sitting.contest.player().track().made().contains(&Move::Plant);
        match () {
            () if state.seeds() > 0 && !has_planted => {
                Some(words.puzzle_help_plant(&world.control(Action::Plant, words.puzzle_plant())))
            }
            () if state.shears() > 0 => Some(words.genre_shears_rule().to_owned()),
            () if sitting.moves() >= RULE_MOVES => None,
            () => Some(puzzles::rule_in(sitting.course().board(), words).to_owned()),
        }
    }

    /// The limits are found by asking the rule that awards the stars.
    fn help(&self, sitting: &Sitting, words: Words) -> Help {
        let course = sitting.course();
        let most =
            |least| (course.fewest()..).take_while(|&it| stars(course, it, 0) >= least).last();
        let [three, two] = [3, 2].map(|least| most(least).unwrap_or_default());
        let score = words.puzzle_help_stars(three, two);
        let mut help = Help { score, ..Help::default() };
        help.controls
            .push((Action::Undo, words.puzzle_undo(), |words, key| words.puzzle_help_undo(key)));
        if puzzles::has_seeds(course.board()) {
            help.controls.push((Action::Plant, words.puzzle_plant(), |words, key| {
                words.puzzle_help_plant(key)
            }));
        }
        if course.start().minotaur().is_some() {
            help.controls.push((Action::Wait, words.puzzle_wait(), |words, key| {
                words.puzzle_help_wait(key)
            }));
        }
        help.controls
            .push((Action::Hint, words.puzzle_hint(), |words, key| words.puzzle_help_hint(key)));
        help
    }

    fn dress<'a>(&'a self, scene: &mut Scene<'a>, sitting: &'a Sitting) {
        let (contest, is_over) = (&sitting.contest, sitting.ending().is_some());
        if let Some(Advice::Follow(hint)) = self.advice.as_ref().filter(|_| !is_over) {
            (scene.hint, scene.way) = (Some(hint.mark(contest.cell())), &hint.route);
        }
        if let Some(&Advice::UndoTo(hope)) = self.advice.as_ref().filter(|_| !is_over) {
            scene.blunder = Some(contest.player().track().cell_after(hope));
        }
        if sitting.shows_omens && sitting.motion.is_none() && !is_over {
            scene.omens = omens(contest.course(), contest.state());
        }
    }

    fn briefing(&self, sitting: &Sitting, words: Words) -> Option<String> {
        Some(words.puzzle_briefing(sitting.course().fewest()))
    }
}

fn is_shut_in(sitting: &Sitting) -> bool {
    let mut moves = sitting.course().board().moves(sitting.contest.state());
    sitting.ending().is_none() && !moves.any(|it| matches!(it, Move::To(_)))
}

/// The Minotaur's reply to each move that the player could make.
fn omens(course: &Course, state: State) -> Vec<Omen> {
    let omen = |tried| {
        let after = course.step(state, tried)?.state;
        Some(Omen {
            player: match tried {
                Move::To(bush) if after.cell() == state.cell() => bush,
                _ => after.cell(),
            },
            minotaur: after.minotaur()?,
            is_fatal: after.is_caught(),
        })
    };
    // He answers a planting as he does a wait.
    course.board().moves(state).filter(|&tried| tried != Move::Plant).filter_map(omen).collect()
}
