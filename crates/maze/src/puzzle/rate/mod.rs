//! How hard a board is, and why.

mod player;
mod space;

use super::board::{Board, Floor};
use super::genre::Genre;
use super::levels::Level;
use super::plain::{NO_WAY, distances};
use super::state::State;
use super::thing::Letter;
use crate::Error;
use crate::bits::ones;
use player::Player;
use space::{Node, Space};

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
    /// The moves that the model player makes.
    pub effort: u32,
    /// How many states have no way home.
    pub stuck: u32,
    /// Whether a win can be had by walking into the Minotaur, which would look like a cheat.
    pub has_brazen_win: bool,
}

impl Report {
    /// Adds the number of states that it looks at to `work`.
    pub fn of(board: &Board, genre: Genre, work: &mut u64) -> Result<Option<Self>, Error> {
        let space = Space::of(board)?;
        *work += space.states.len() as u64;
        if space.to_home[0] == NO_WAY {
            return Ok(None);
        }
        *work += space.states.len() as u64;
        let to_goal = distances(board.maze().grid(), board.maze().goals());
        let nodes = space.way_home();
        let way: Vec<State> = nodes.iter().map(|&node| space.states[node]).collect();
        let needs = match genre {
            Genre::Keys => needed_keys(board, &space),
            Genre::Levers => space.fewest(|from, to| from.turned != to.turned),
            Genre::Ice => {
                space.fewest(|from, to| to_goal[to.cell as usize] > to_goal[from.cell as usize])
            }
            Genre::Minotaur => 0,
        };
        let is_brazen = |state: &State| state.is_home() && state.minotaur == Some(state.cell);
        Ok(Some(Self {
            plain: to_goal[board.maze().start() as usize],
            twists: match genre {
                Genre::Keys => false_starts(&space, &nodes),
                Genre::Levers => telling_pulls(board, &way),
                Genre::Ice => needs,
                Genre::Minotaur => stirrings(&way),
            },
            needs,
            effort: space.to_home[0] + Player::new(board, genre, &space, &to_goal).waste(&nodes),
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
    /// How hard its puzzle is, from 1 to 10, by the moves that a model player makes before it wins.
    ///
    /// Gives `None` without a [genre](Self::genre) or a way home, and refuses more than 2^20
    /// states. A later release may rate otherwise.
    pub fn difficulty(&self) -> Result<Option<u8>, Error> {
        let Some(genre) = self.genre() else { return Ok(None) };
        let report = Report::of(self, genre, &mut 0)?;
        Ok(report.map(|it| Level::rating(genre, self.maze().grid().shape(), it.effort)))
    }
}
