//! How far a board is from its brief.

use std::collections::BTreeSet;

use hedgerow_game::{App, Challenge, Command, Date, Device, MemoryStore, Room, Setup, Terms};
use hedgerow_maze::puzzle::{Board, Effect, Genre, Kind, Move, Step};
use hedgerow_maze::{Cell, Maze, Search, Solver};

use crate::brief::{Brief, Demand};
use crate::study::Study;
use crate::trick::Trick;
use crate::turn::Turn;

/// A demand that is wholly unmet counts this much.
const WHOLE: u32 = 1000;
const FLAW: u32 = WHOLE / 8;
/// The most that what only a study can tell counts for.
const STUDY: u32 = WHOLE / 2;
/// A higher search ratio is a needle in a haystack.
const NEEDLE: u32 = 80;
/// The player's pace among foxes.
const TICKS_A_CELL: u32 = 12;

/// Zero for a board that meets the brief. `None` if it has no way home or misses by more than `bar`,
/// which the cheaper measures often settle alone.
pub fn miss(brief: &Brief, board: &Board, bar: u32) -> Option<u32> {
    if brief.terms.pack.is_some() {
        return miss_among_foxes(brief, board, bar);
    }
    let way = board.solve().ok()??.moves;
    let fewest = way.len() as u32;
    let measures: [&dyn Fn() -> u32; 5] = [
        &|| off_band(brief, fewest),
        &|| unmet_on(brief, board, &way),
        &|| off_ratio(brief, board),
        &|| brief.rating.map_or(0, |wanted| u32::from(rating(board).abs_diff(wanted)) * FLAW / 2),
        &|| idle_things(board, fewest, |kind| kind != Kind::Ice) * FLAW,
    ];
    let within = |sum: u32| Some(sum).filter(|&sum| sum <= bar);
    let missed = measures.iter().try_fold(0, |sum, measure| within(sum + measure()))?;
    // A study costs more than all the rest, so a board that is still far off is taken to fail it.
    within(missed + if missed > FLAW { STUDY } else { unmet(brief, board, fewest).min(STUDY) })
}

fn off_ratio(brief: &Brief, board: &Board) -> u32 {
    if brief.least_ratio == 0 {
        return 0;
    }
    let Ok(Some(found)) = board.misdirection() else { return WHOLE };
    let [least, most] = [brief.least_ratio, NEEDLE].map(|ratio| ratio * found.moves);
    (short(found.opened_states, least) + short(most, found.opened_states)).div_ceil(2)
}

/// What one shortest way is enough to tell.
fn unmet_on(brief: &Brief, board: &Board, way: &[Move]) -> u32 {
    let grid = board.maze().grid();
    let (to_goal, steps) =
        (grid.distances(board.maze().goals()), Vec::from_iter(board.replay(way)));
    let befores = [board.start()].into_iter().chain(steps.iter().map(|step| step.state));
    let turn = |(before, step)| Turn { board, to_goal: &to_goal, before, step };
    let (turns, tricks): (Vec<Turn>, _) = (befores.zip(&steps).map(turn).collect(), brief.tricks());
    let unplayed = tricks.iter().map(|&(trick, times)| {
        short(turns.iter().filter(|turn| trick.is_played(turn)).count() as u32, times) / 2
    });
    let missed = brief.demands.iter().map(|demand| match *demand {
        Demand::EveryFace => {
            let face = |step: &Step| grid.cube().map(|it| it.face_of(step.state.cell()) as u8);
            short(steps.iter().filter_map(face).collect::<BTreeSet<_>>().len() as u32, 6)
        }
        Demand::Signposted(most) => {
            let is_a_sign = |turn: &Turn| {
                turn.has(|it| !matches!(it, Effect::MinotaurStepped(_)))
                    || tricks.iter().any(|(trick, _)| trick.is_played(turn))
            };
            let longest = turns.split_inclusive(is_a_sign).map(<[_]>::len).max().unwrap_or(0);
            short(most, longest as u32) / 2
        }
        _ => 0,
    });
    unplayed.chain(missed).sum()
}

/// It must be all lanes, with no dead end or clearing, and its shortest way must run into a fox.
fn miss_among_foxes(brief: &Brief, board: &Board, bar: u32) -> Option<u32> {
    let grid = board.maze().grid();
    let is_a_clearing = |cell: Cell| {
        let ring = [cell, cell + 1, cell + 1 + grid.width(), cell + grid.width(), cell];
        ring.array_windows().all(|&[from, to]| grid.has_passage(from, to))
    };
    let is_flawed = |&cell: &Cell| grid.passages(cell).count() < 2 || is_a_clearing(cell);
    let missed = match grid.cells().filter(is_flawed).count() as u32 {
        flaws @ 1.. => 2 * WHOLE + flaws * FLAW / 6,
        0 => {
            let fewest = fewest(board)?;
            let is_a_lock = |kind: Kind| kind.letter().is_some();
            match off_band(brief, fewest) + idle_things(board, fewest, is_a_lock) * FLAW {
                0 => u32::from(!is_caught_hurrying(board, brief.terms)),
                off => off.min(WHOLE),
            }
        }
    };
    (missed <= bar).then_some(missed)
}

fn off_band(brief: &Brief, fewest: u32) -> u32 {
    short(fewest, *brief.moves.start()) + short(*brief.moves.end(), fewest)
}

/// The forks that its shortest way passes: a board is better for wasting little of its ground.
pub fn merit(board: &Board) -> usize {
    let moves = board.solve().ok().flatten().map(|way| way.moves).unwrap_or_default();
    let crossed: BTreeSet<Cell> = board.replay(&moves).flat_map(|step| step.crossed).collect();
    crossed.into_iter().filter(|&cell| board.maze().grid().passages(cell).count() > 2).count()
}

fn fewest(board: &Board) -> Option<u32> {
    Some(board.solve().ok()??.moves.len() as u32)
}

fn rating(board: &Board) -> u8 {
    let of_maze = || Some(board.maze().rating()?.difficulty.round() as u8);
    board.difficulty().ok().flatten().or_else(of_maze).unwrap_or(0)
}

fn unmet(brief: &Brief, board: &Board, fewest: u32) -> u32 {
    // Heading for the exit must never solve a puzzle.
    let mut needs = brief.tricks();
    needs.extend((!board.things().is_empty()).then_some((Trick::Stray, 1)));
    let banned = |demand: &Demand| if let Demand::Never(it) = *demand { Some(it) } else { None };
    let tricks =
        needs.iter().map(|&(trick, _)| trick).chain(brief.demands.iter().filter_map(banned));
    let tricks: Vec<Trick> = tricks.collect();
    let study = Study::of(board, &tricks);
    // The longer the way round a trick, the nearer the board is to needing it.
    let dodged = needs
        .iter()
        .enumerate()
        .filter_map(|(index, &(_, times))| Some(FLAW * fewest / study.way_round(index, times)?));
    let played = (needs.len()..tricks.len()).filter(|&it| study.has(it)).map(|_| 2 * FLAW);
    let (maze, grid) = (board.maze(), board.maze().grid());
    let missed = brief.demands.iter().map(|demand| match *demand {
        Demand::Needs(..) | Demand::Both(..) | Demand::Never(_) => 0,
        Demand::EveryFace | Demand::Signposted(_) => 0,
        Demand::HasteIsFatal => u32::from(study.hasty_moves() > 0) * FLAW,
        Demand::DistantKeys(moves) => {
            let from_start = grid.distances(&[maze.start()]);
            let keys = board.things().iter().filter(|it| matches!(it.kind, Kind::Key { .. }));
            keys.map(|key| short(from_start.get(key.cell).unwrap_or(0), moves) / 2).sum()
        }
        Demand::PunishesHaste(percent) => short(100 * study.hasty_moves() / fewest, percent),
        Demand::PunishesHugging(percent) => short(100 * hugging_moves(maze) / fewest, percent),
        Demand::Forks(wanted) => {
            let forks = grid.cells().filter(|&cell| grid.passages(cell).count() > 2);
            forks.count().abs_diff(wanted) as u32 * FLAW
        }
        Demand::NextDoor => {
            let apart = grid.centre(maze.start()).distance(grid.centre(maze.goals()[0]));
            (apart - 1.1).ceil() as u32 * FLAW
        }
    });
    // Being cornered is the Minotaur's whole game, and a bush is plain to see. Otherwise only a
    // stage's tip can tell a player to undo.
    let grows = board.mix().is_some_and(|mix| mix.has(Genre::Growth));
    let is_unfair = match board.start().minotaur() {
        Some(_) => study.has_brazen_win(),
        None => !grows && !brief.is_spoilable && study.stuck() > 0,
    };
    missed.chain(dodged).chain(played).sum::<u32>() + u32::from(is_unfair) * FLAW
}

fn is_caught_hurrying(board: &Board, terms: Terms) -> bool {
    let mut app = App::new(Setup {
        device: Device::BROWSER,
        address: None,
        store: Box::new(MemoryStore::default()),
        seed: 0,
        today: Date::new(2000, 1, 1).expect("it is a date"),
        room: Room::INSIDE,
        single_steps: false,
    });
    app.take_on(Challenge::new(board.clone()).expect("it has a way home"), terms.into());
    for cell in board.solve().ok().flatten().into_iter().flat_map(|way| way.path) {
        app.command(Command::Entered(0, cell));
        (0..TICKS_A_CELL).for_each(|_| app.tick());
    }
    app.view().panel.and_then(|panel| panel.stars) != Some(3)
}

fn hugging_moves(maze: &Maze) -> u32 {
    let walked = Search::new(maze).with_solver(Solver::WallFollower).trace();
    let cells = walked.map(|(_, cells)| cells).unwrap_or_default();
    if cells.last().is_some_and(|&last| maze.is_goal(last)) { cells.len() as u32 } else { 0 }
}

/// The things without which the fewest moves stay the same, and keys and levers that only hinder.
fn idle_things(board: &Board, moves: u32, counts: fn(Kind) -> bool) -> u32 {
    let idle = board.things().iter().filter(|it| counts(it.kind)).filter(|&thing| {
        let others = board.things().iter().filter(|&other| other != thing).copied();
        let without = Board::new(board.maze().clone(), others).ok().as_ref().and_then(fewest);
        let is_opener = matches!(thing.kind, Kind::Key { .. } | Kind::Lever { .. });
        without.is_some_and(|without| without == moves || is_opener && without < moves)
    });
    idle.count() as u32
}

fn short(value: u32, least: u32) -> u32 {
    (least.saturating_sub(value) * WHOLE).div_ceil(least.max(1))
}
