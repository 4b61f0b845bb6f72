//! The daily puzzle's week: one idea a day up to Wednesday, and two at once from Thursday.

use std::ops::RangeInclusive;

use hedgerow_maze::puzzle::Genre::{Growth, Ice, Levers, Minotaur};
use hedgerow_maze::puzzle::{Board, Mix, Order};

use crate::ideas::Barrier::{Gate, GrownBush};
use crate::ideas::Idea::{self, Brake, Cut, Pen, PullBack, TwoBrakes};

const MOST_MOVES: u32 = 24;
const SEEDS_A_WEEK: u64 = 10_000;

pub struct Weekday {
    mix: Mix,
    difficulty: u8,
    size: (u32, u32),
    ideas: &'static [Idea],
    /// The search ratio. Past the band, a board is a needle in a haystack.
    ratio: RangeInclusive<f64>,
}

pub const WEEK: [Weekday; 7] = [
    Weekday {
        mix: Mix::of(Ice).with(Growth),
        difficulty: 4,
        size: (5, 4),
        ideas: &[Brake(GrownBush)],
        ratio: 4.0..=6.0,
    },
    Weekday {
        mix: Mix::of(Levers).with(Ice),
        difficulty: 7,
        size: (5, 5),
        ideas: &[Brake(Gate)],
        ratio: 5.0..=10.0,
    },
    Weekday {
        mix: Mix::of(Minotaur).with(Growth),
        difficulty: 5,
        size: (5, 5),
        ideas: &[Pen(GrownBush)],
        ratio: 8.0..=12.0,
    },
    Weekday {
        mix: Mix::of(Levers).with(Minotaur),
        difficulty: 7,
        size: (5, 5),
        ideas: &[Pen(Gate), PullBack],
        ratio: 10.0..=20.0,
    },
    Weekday {
        mix: Mix::of(Ice).with(Growth),
        difficulty: 7,
        size: (5, 5),
        ideas: &[TwoBrakes(GrownBush)],
        ratio: 16.0..=24.0,
    },
    Weekday {
        mix: Mix::of(Minotaur).with(Growth),
        difficulty: 7,
        size: (5, 5),
        ideas: &[Pen(GrownBush), Cut],
        ratio: 20.0..=30.0,
    },
    Weekday {
        mix: Mix::of(Ice).with(Minotaur).with(Growth),
        difficulty: 7,
        size: (5, 5),
        ideas: &[Brake(GrownBush), Pen(GrownBush)],
        ratio: 24.0..=45.0,
    },
];

impl Weekday {
    /// The first of the generator's boards for this week that suits the day.
    pub fn board(&self, week: u64) -> Option<Board> {
        let order = Order::new(self.mix).with_difficulty(self.difficulty);
        let order = order.with_size(self.size.0, self.size.1);
        let seeds = week * SEEDS_A_WEEK..(week + 1) * SEEDS_A_WEEK;
        let mut boards = seeds.filter_map(|seed| order.clone().with_seed(seed).make().ok());
        boards.find(|board| self.misleads_enough(board) && self.has_its_ideas(board))
    }

    fn misleads_enough(&self, board: &Board) -> bool {
        let found = board.misdirection().ok().flatten();
        found.is_some_and(|it| it.moves <= MOST_MOVES && self.ratio.contains(&it.search_ratio()))
    }

    fn has_its_ideas(&self, board: &Board) -> bool {
        board.mix() == Some(self.mix) && self.ideas.iter().all(|idea| idea.is_needed_on(board))
    }
}

#[test]
fn every_daily_puzzle_turns_on_the_ideas_of_its_weekday() {
    let monday: hedgerow_game::Date = "2027-01-11".parse().unwrap();
    for (days, weekday) in (0..53 * 7).zip(WEEK.iter().cycle()) {
        let date = monday.after(days).unwrap();
        assert!(weekday.has_its_ideas(&hedgerow_game::DailyPuzzle::on(date).board()), "{date}");
    }
}

#[test]
fn a_board_does_not_need_an_idea_that_it_can_be_won_without() {
    let thursday = hedgerow_game::DailyPuzzle::on("2027-01-14".parse().unwrap()).board();
    let monday = hedgerow_game::DailyPuzzle::on("2027-01-11".parse().unwrap()).board();
    assert!(![Pen(GrownBush), Brake(Gate), Cut].iter().any(|it| it.is_needed_on(&thursday)));
    assert!(![TwoBrakes(GrownBush), Pen(Gate), PullBack].iter().any(|it| it.is_needed_on(&monday)));
}
