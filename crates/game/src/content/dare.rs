//! A score to beat, as a link carries it: `beat-MOVES-TENTHS-HINTS`, and then perhaps `-seen`.

use std::fmt;

use hedgerow_words::Words;

use crate::rules::ticks::{TICKS_A_SECOND, stopwatch};

const TICKS_A_TENTH: u32 = TICKS_A_SECOND / 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dare {
    pub moves: usize,
    /// Of a second. Zero if the time is not known.
    tenths: u32,
    pub hints: u8,
    /// Whether the solution had been shown.
    pub is_helped: bool,
}

impl Dare {
    pub fn new(moves: usize, ticks: u32, hints: u8, is_helped: bool) -> Self {
        Self { moves, tenths: ticks / TICKS_A_TENTH, hints, is_helped }
    }

    /// `None` for any other word of a link.
    pub fn parse(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase();
        let figures = word.strip_prefix("beat-")?;
        let unhelped = figures.strip_suffix("-seen");
        let mut figures = unhelped.unwrap_or(figures).split('-').map(|it| it.parse::<u32>().ok());
        let (moves, tenths, hints) = (figures.next()??, figures.next()??, figures.next()??);
        let ticks = tenths.checked_mul(TICKS_A_TENTH).filter(|_| figures.next().is_none())?;
        Some(Self::new(moves as usize, ticks, hints.try_into().ok()?, unhelped.is_some()))
    }

    pub fn unaided(self) -> Self {
        Self { hints: 0, is_helped: false, ..self }
    }

    pub fn time(self, words: Words) -> Option<String> {
        (self.tenths > 0).then(|| stopwatch(self.tenths * TICKS_A_TENTH, words))
    }

    /// Less help comes first. Then a maze goes by time, and a puzzle by moves before time.
    pub fn beats(self, other: Self, is_a_puzzle: bool) -> bool {
        let is_timed = self.tenths > 0 && other.tenths > 0;
        let rank = |it: Self| {
            let moves = if is_a_puzzle { it.moves } else { 0 };
            (it.is_helped, it.hints, moves, if is_timed { it.tenths } else { 0 })
        };
        rank(self) < rank(other)
    }

    /// Such as `15 moves in 2:41.3, 1 hint`.
    pub fn worded(self, words: Words) -> String {
        let score = match self.time(words) {
            Some(time) => words.daily_moves_in_time(self.moves, &time),
            None => words.daily_moves(self.moves),
        };
        Vec::from_iter([score].into_iter().chain(self.help(words))).join(", ")
    }

    pub fn help(self, words: Words) -> impl Iterator<Item = String> {
        let hints = (self.hints > 0).then(|| words.share_hints(self.hints));
        hints.into_iter().chain(self.is_helped.then(|| words.share_helped().to_owned()))
    }
}

impl fmt::Display for Dare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seen = if self.is_helped { "-seen" } else { "" };
        write!(f, "beat-{}-{}-{}{seen}", self.moves, self.tenths, self.hints)
    }
}
