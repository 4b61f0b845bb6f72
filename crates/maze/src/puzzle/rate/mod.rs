//! How hard a board is, and why.

mod bushes;
mod greed;
mod player;
mod space;

use super::board::{Board, Floor};
use super::genre::{Genre, Mix};
use super::levels::Level;
use super::plain::{NO_WAY, distances};
use super::state::State;
use super::thing::Letter;
use crate::Error;
use crate::bits::ones;
use bushes::Stops;
use greed::Greed;
use player::Player;
use space::{Node, Space};

/// Fewer than a search takes on, since every state and move is kept.
const MOST_STATES: u64 = 1 << 20;
/// A higher search ratio is a needle in a haystack, and no harder to see the idea of.
const MOST_TELLING_RATIO: u32 = 40;

/// How a board misleads.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Misdirection {
    /// The fewest moves.
    pub moves: u32,
    /// The moves that a model player wastes on lines that look as good as the right one.
    pub wasted_moves: u32,
    /// How often the way home takes a turn that looks like a step back, when another looks better.
    pub surprises: u32,
    /// Whether the first plan that suggests itself gets within two cells of the goal, and fails.
    pub has_near_miss: bool,
    /// The states that a best-first search opens. It prefers the fewest things left to gather, then
    /// the nearest to the goal by plain walking, then the newest.
    pub opened_states: u32,
}

impl Misdirection {
    /// The states opened for each move. It is near 1 for a board that is only long.
    pub fn search_ratio(&self) -> f64 {
        f64::from(self.opened_states) / f64::from(self.moves.max(1))
    }

    /// One number for it all. Errands have little but their length to be rated by.
    fn effort(&self, mix: Mix) -> u32 {
        if mix.is_errands() {
            return self.moves + self.wasted_moves;
        }
        let search = (3 * self.opened_states / self.moves.max(1)).min(3 * MOST_TELLING_RATIO);
        let tricks = 4 * self.surprises + 4 * u32::from(self.has_near_miss);
        self.moves / 2 + self.wasted_moves + search + tricks
    }
}

/// What is known of a board that has a way home.
#[derive(Clone, Debug)]
pub(super) struct Report {
    /// The states on a shortest way home, both ends included.
    pub way: Vec<State>,
    /// The moves of the plain route.
    pub plain: u32,
    /// How often the way turns on the board's idea. For ice it is the same as `needs`.
    pub twists: u32,
    /// What no way home can do with fewer of: keys (counted up to two), pulls, or on ice, moves that
    /// end farther from the goal.
    pub needs: u32,
    /// How many bushes stop a slide or the Minotaur on the way.
    pub working_bushes: u32,
    pub misdirection: Misdirection,
    /// What it is rated by.
    pub effort: u32,
    /// How many states have no way home.
    pub stuck: u32,
    /// Whether a win can be had by walking into the Minotaur, which would look like a cheat.
    pub has_brazen_win: bool,
}

impl Report {
    /// Adds to `work` the number of moves that could be tried in the time that it takes.
    pub fn of(
        board: &Board,
        mix: Mix,
        most_states: u64,
        work: &mut u64,
    ) -> Result<Option<Self>, Error> {
        let space = Space::of(board, most_states, work)?;
        if space.to_home[0] == NO_WAY {
            return Ok(None);
        }
        // Errands are each searched again, for their false starts.
        *work += space.states.len() as u64 * if mix.lead() == Genre::Keys { 8 } else { 2 };
        let to_goal = distances(board.maze().grid(), board.maze().goals());
        let nodes = space.way_home();
        let way: Vec<State> = nodes.iter().map(|&node| space.states[node]).collect();
        let needs = match mix.lead() {
            Genre::Keys => needed_keys(board, &space),
            Genre::Levers => space.fewest(|from, to| from.turned != to.turned),
            Genre::Ice => {
                space.fewest(|from, to| to_goal[to.cell as usize] > to_goal[from.cell as usize])
            }
            Genre::Minotaur | Genre::Growth => 0,
        };
        let (player, greed) =
            (Player::new(board, mix, &space, &to_goal), Greed::of(board, &space, &to_goal));
        *work += 2 * u64::from(greed.opened);
        let misdirection = Misdirection {
            moves: space.to_home[0],
            surprises: player.surprises(&nodes),
            wasted_moves: player.waste(&nodes),
            has_near_miss: greed.has_near_miss,
            opened_states: greed.opened,
        };
        let stops = if mix.has(Genre::Growth) { Stops::on(board, &way) } else { Stops::default() };
        let is_brazen = |state: &State| state.is_home() && state.minotaur == Some(state.cell);
        Ok(Some(Self {
            plain: to_goal[board.maze().start() as usize],
            twists: match mix.lead() {
                Genre::Keys => false_starts(&space, &nodes),
                Genre::Levers => telling_pulls(board, &way),
                Genre::Ice => needs,
                Genre::Minotaur => stirrings(&way),
                Genre::Growth => stops.sides(),
            },
            needs,
            working_bushes: stops.bushes(),
            misdirection,
            effort: misdirection.effort(mix),
            stuck: space.to_home.iter().filter(|&&moves| moves == NO_WAY).count() as u32,
            has_brazen_win: space.states.iter().any(is_brazen),
            way,
        }))
    }

    pub fn moves(&self) -> u32 {
        self.way.len() as u32 - 1
    }
}

fn needed_keys(board: &Board, space: &Space) -> u32 {
    let is_needed = |&letter: &Letter| {
        space.fewest(|_, to| board.floor(to.cell) == Floor::Gate { letter, open: false }) > 0
    };
    let letters = ones(board.key_letters).map(|index| Letter::from_bits(index as u8));
    letters.filter(is_needed).take(2).count() as u32
}

/// How often the nearest key is the wrong one to fetch next. Without that, keys are only errands.
fn false_starts(space: &Space, way: &[Node]) -> u32 {
    let errands = way.chunk_by(|&a, &b| space.states[a].taken == space.states[b].taken);
    errands.filter(|errand| space.after_haste(errand[0]) > space.to_home[errand[0]]).count() as u32
}

/// The pulls that a gate is then passed by, since a lever in a corridor is often pulled for nothing.
fn telling_pulls(board: &Board, way: &[State]) -> u32 {
    let mut as_last_passed = 0;
    let is_swapped_gate = |state: &&State| {
        let Floor::Gate { letter, .. } = board.floor(state.cell) else { return false };
        let swapped = (state.turned ^ as_last_passed) & letter.bit();
        as_last_passed ^= swapped;
        swapped != 0
    };
    way.iter().filter(is_swapped_gate).count() as u32
}

/// How often the Minotaur is lured out of standing still. Shutting him in once is no puzzle.
fn stirrings(way: &[State]) -> u32 {
    let stirs =
        |it: &&[State]| it[0].minotaur == it[1].minotaur && it[1].minotaur != it[2].minotaur;
    way.windows(3).filter(stirs).count() as u32
}

impl Board {
    /// How hard its puzzle is, from 1 to 10, by its [misdirection](Self::misdirection).
    ///
    /// Gives `None` without a [genre](Self::genre) or a way home, and refuses more than 2^20
    /// states. A later release may rate otherwise.
    pub fn difficulty(&self) -> Result<Option<u8>, Error> {
        let (shape, found) = (self.maze().grid().shape(), self.mix().zip(self.misdirection()?));
        Ok(found.map(|(mix, it)| Level::rating(mix, shape, it.effort(mix))))
    }

    /// How it misleads, on the same terms as [`difficulty`](Self::difficulty).
    pub fn misdirection(&self) -> Result<Option<Misdirection>, Error> {
        let Some(mix) = self.mix() else { return Ok(None) };
        Ok(Report::of(self, mix, MOST_STATES, &mut 0)?.map(|report| report.misdirection))
    }
}
