//! The adventure: nine gardens of eight stages and two side stages, and a summit. Each stage's
//! board is permanent.

use hedgerow_maze::puzzle::{Board, Kind, State};
use hedgerow_music::Track;
use hedgerow_words::Words;

use crate::content::garden::{ADVENTURE_GARDENS, GARDENS, Garden, LEVELS_A_GARDEN};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::par::Par;
use crate::rules::terms::Terms;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::words::{Phrase, sense};

pub const STAGES: u32 = SUMMIT;
/// The Oldest Yew, where the story ends.
pub const FINALE: u32 = 48;
pub(crate) const FIRST_SIDE_STAGE: u32 = 73;
/// It opens when every other has been won.
pub(crate) const SUMMIT: u32 = 91;

/// A line for each stage: number, terms and code, set apart by bars.
const TABLE: &str = include_str!("adventure.txt");
/// A child thinks at each fork, steers slowly and goes wrong, and should still earn three stars.
const CHILD_TIMES_PAR: u32 = 3;
const CHILD_GRACE: u32 = 8 * TICKS_A_SECOND;
const TIP_MOVES: usize = 12;
/// The finale is a tree. Its second tip stays from the key until the player is out of its roots.
const FIRST_ROW_OF_ROOTS: u32 = 7;

/// What is said on leaving each garden, and on the summit.
const FAREWELLS: [Phrase; 10] = [
    Words::farewell_cottage,
    Words::farewell_walled,
    Words::farewell_frozen,
    Words::farewell_ruins,
    Words::farewell_wood,
    Words::farewell_yews,
    Words::farewell_nursery,
    Words::farewell_topiary,
    Words::farewell_hanging,
    Words::farewell_summit,
];

const TUNES: [Track; 10] = {
    use Track::*;
    [Meadow, Walled, Pond, Ruins, Wood, Yews, Easy, Puzzle, Meadow, Yews]
};

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub number: u32,
    pub garden: &'static Garden,
    terms: Terms,
    code: &'static str,
}

impl Stage {
    /// Stages count from 1 to [`STAGES`].
    pub fn new(number: u32) -> Option<Self> {
        let index = number.checked_sub(1)? as usize;
        let columns: Vec<&str> = rows().nth(index)?.split('|').map(str::trim).collect();
        let &[_, terms, code] = columns.as_slice() else { return None };
        let [.., heights] = &GARDENS;
        let garden = ADVENTURE_GARDENS.get(chapter_of(number)).unwrap_or(heights);
        Some(Self { number, garden, terms: terms.parse().ok()?, code })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=STAGES).map(|number| Self::new(number).expect("every row of the table is tested"))
    }

    /// The stage that a game counts towards.
    pub(crate) fn of(rules: Rules) -> Option<Self> {
        if let Occasion::Stage(number) = rules.occasion { Self::new(number) } else { None }
    }

    pub(crate) fn with_code(code: &str) -> Option<Self> {
        let index = rows().position(|row| row.rsplit(' ').next() == Some(code))?;
        Self::new(index as u32 + 1)
    }

    pub fn name(self, words: Words) -> String {
        name_of(self.number, words)
    }

    /// Its idea, in a line that gives no way away. By ear, it may be empty.
    pub fn tip(self, words: Words, is_spoken: bool) -> String {
        match self.number {
            ..=FINALE => words.stage_tip(self.number, sense(is_spoken)),
            _ => words.stage_later_tip(self.number),
        }
    }

    pub fn board(self) -> Board {
        Board::from_code(self.code).expect("the table's codes are tested")
    }

    pub fn rules(self) -> Rules {
        Rules { terms: self.terms, occasion: Occasion::Stage(self.number) }
    }

    /// Whether it begins among the hedges, with no looking from above.
    pub fn is_inside(self) -> bool {
        self.number <= FINALE && self.chapter() == chapter_of(FINALE)
    }

    /// Whether the view must be from inside just now, if the stage has a say. The bridges come down
    /// on the finale from above.
    pub(crate) fn view(self, board: &Board, state: State, by_the_bridges: bool) -> Option<bool> {
        let is_above = self.is_finale() && by_the_bridges || self.has_climbed(board, state);
        self.is_inside().then_some(!is_above)
    }

    /// What there is to say after so many moves.
    pub(crate) fn tip_in(
        self,
        board: &Board,
        state: State,
        moves: usize,
        words: Words,
        is_spoken: bool,
    ) -> Option<String> {
        let row = board.maze().grid().position(state.cell()).1;
        match self.has_climbed(board, state) {
            true => (row >= FIRST_ROW_OF_ROOTS).then(|| words.stage_treetop_tip().to_owned()),
            false => {
                // A later stage's tip is its idea, which may be needed only near the end.
                let is_fresh = moves < TIP_MOVES || self.number > FINALE && !is_spoken;
                Some(self.tip(words, is_spoken)).filter(|it| is_fresh && !it.is_empty())
            }
        }
    }

    /// In the finale, the key lets the player up the tree.
    fn has_climbed(self, board: &Board, state: State) -> bool {
        let is_held = |kind| matches!(kind, Kind::Key { letter } if state.is_turned(letter));
        self.is_finale() && board.things().iter().any(|thing| is_held(thing.kind))
    }

    pub(crate) fn par(self, usual: Par) -> Par {
        if self.number as usize <= LEVELS_A_GARDEN {
            Par::new(usual.ticks * CHILD_TIMES_PAR + CHILD_GRACE)
        } else {
            usual
        }
    }

    pub(crate) fn is_finale(self) -> bool {
        self.number == FINALE
    }

    /// Whether it ends its garden.
    pub(crate) fn is_set_piece(self) -> bool {
        self.number < FIRST_SIDE_STAGE && (self.number as usize).is_multiple_of(LEVELS_A_GARDEN)
    }

    /// What follows a set piece, or the summit.
    pub(crate) fn farewell(self, words: Words) -> Option<&'static str> {
        (self.is_set_piece() || self.number == SUMMIT).then(|| FAREWELLS[self.chapter()](words))
    }

    pub(crate) fn tune(self) -> Track {
        TUNES[self.chapter()]
    }

    /// Its garden's place in the adventure, from 0.
    pub(crate) fn chapter(self) -> usize {
        chapter_of(self.number)
    }
}

/// The summit counts as a garden after the last.
pub(crate) fn chapter_of(stage: u32) -> usize {
    match stage.checked_sub(FIRST_SIDE_STAGE) {
        Some(aside) => aside as usize / 2,
        None => stage.saturating_sub(1) as usize / LEVELS_A_GARDEN,
    }
}

pub(crate) fn name_of(stage: u32, words: Words) -> String {
    if stage <= FINALE { words.stage_name(stage) } else { words.stage_later_name(stage) }
}

fn rows() -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter(|line| !line.starts_with('#'))
}
