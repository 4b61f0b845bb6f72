//! A sum at each fork, and an answer in each of its passages.

use std::collections::{BTreeMap, BTreeSet};

use hedgerow_maze::Cell;
use serde::Deserialize;

use super::forks::{Dice, Forks};
use crate::book::blackboard::Label;
use crate::book::error::BookError;

const LAST_TABLE: u32 = 25;
const LAST_FACTOR: u32 = 10;
const TOTALS: (u32, u32) = (5, 1000);
/// For so many tries a sum must be new to the maze, and then it may be one that was asked before.
const TRIES: u32 = 40;

/// What a sum does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "they are those of school")]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// One kind of sum.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Drill {
    /// What its sums do.
    pub operation: Operation,
    /// Tables, as `7`, `2,5,10` or `2-9`. For adding and subtracting, the range of a sum's largest
    /// number, as `20` or `10-20`.
    pub numbers: String,
}

struct Sum {
    question: String,
    answer: u32,
    /// What a slip would give.
    slips: Vec<u32>,
}

impl Drill {
    /// Each of its numbers.
    pub(super) fn range(&self) -> Result<Vec<u32>, BookError> {
        let has_tables = matches!(self.operation, Operation::Multiply | Operation::Divide);
        let span = |part: &str| {
            let number = |text: &str| text.trim().parse::<u32>().ok();
            let (low, high) = match part.split_once(['-', '–']) {
                Some((low, high)) => (number(low)?, number(high)?),
                None => (if has_tables { number(part)? } else { 0 }, number(part)?),
            };
            let is_sound = match has_tables {
                true => low > 0 && high <= LAST_TABLE,
                false => (TOTALS.0..=TOTALS.1).contains(&high) && low < high,
            };
            // Small totals would make sums too easy for their range.
            let least = if has_tables || low > 1 { low } else { (high / 4).max(2) };
            (is_sound && low <= high).then_some(least..=high)
        };
        let spans: Option<Vec<_>> = self.numbers.split([',', ';']).map(span).collect();
        let text = self.numbers.clone();
        let fault = match has_tables {
            true => BookError::BadTables { text, last: LAST_TABLE },
            false => BookError::BadRange { text, least: TOTALS.0, most: TOTALS.1 },
        };
        Ok(spans.ok_or(fault)?.into_iter().flatten().collect())
    }

    fn sum(&self, dice: &mut Dice) -> Option<Sum> {
        let numbers = self.range().ok()?;
        let number = numbers[dice.roll(0, numbers.len() as u32 - 1) as usize];
        let other = match self.operation {
            Operation::Add | Operation::Subtract => dice.roll(1, number - 1),
            Operation::Multiply | Operation::Divide => dice.roll(2, LAST_FACTOR),
        };
        let (question, answer, slip) = match self.operation {
            Operation::Add => (format!("{}+{other}", number - other), number, 10),
            Operation::Subtract => (format!("{number}−{other}"), number - other, 10),
            Operation::Multiply => (format!("{other}×{number}"), other * number, number),
            Operation::Divide => (format!("{}÷{number}", other * number), other, 1),
        };
        let misses = [1, 2, 3].into_iter().chain((slip < answer).then_some(slip));
        let slips = misses.flat_map(|miss| [answer + miss, answer.saturating_sub(miss)]);
        let slips = BTreeSet::from_iter(slips.filter(|&it| it > 0).chain([answer + 4, answer + 5]));
        Some(Sum { question, answer, slips: slips.into_iter().collect() })
    }
}

/// The forks of the way that have cells to spare for a sum and its answers. None unless the rest
/// have only turnings that end after one cell.
fn places(forks: &Forks) -> Option<BTreeSet<usize>> {
    let is_stub = |&place: &usize| forks.strays(place).iter().all(|stray| stray.depth == 0);
    let (stubs, choices): (Vec<usize>, Vec<usize>) =
        forks.places.iter().copied().partition(is_stub);
    let mut places = BTreeSet::new();
    let mut take = |place: usize| {
        let has_room =
            (1..forks.room()).contains(&place) && places.range(place - 1..=place + 1).count() == 0;
        has_room && places.insert(place)
    };
    (!choices.is_empty() && choices.into_iter().all(&mut take)).then_some(())?;
    stubs.into_iter().for_each(|place| _ = take(place));
    Some(places)
}

/// None if the maze does not suit sums.
pub(super) fn labels(forks: &Forks, drills: &[Drill], dice: &mut Dice) -> Option<Vec<Label>> {
    let places = &places(forks)?;
    let mut sheet = Sheet { drills, dice, labels: BTreeMap::new() };
    for &place in places {
        let [from, fork, right] = [place - 1, place, place + 1].map(|it| forks.way[it]);
        sheet.ask(from, fork, Some(right), &forks.wrong_turns(place))?;
    }
    // Off the way no answer is right, so a child who went wrong finds out.
    for stray in forks.departures().flat_map(|place| forks.strays(place)) {
        let onward = forks.onward(stray);
        if onward.len() > 1 && !sheet.labels.contains_key(&stray.cell) {
            sheet.ask(stray.from, stray.cell, None, &onward)?;
        }
    }
    Some(sheet.labels.into_values().collect())
}

struct Sheet<'a> {
    drills: &'a [Drill],
    dice: &'a mut Dice,
    labels: BTreeMap<Cell, Label>,
}

impl Sheet<'_> {
    fn ask(&mut self, from: Cell, fork: Cell, right: Option<Cell>, wrong: &[Cell]) -> Option<()> {
        let Sum { question, answer, mut slips } = (0..2 * TRIES).find_map(|attempt| {
            let drill = &self.drills[self.dice.roll(0, self.drills.len() as u32 - 1) as usize];
            let sum = drill.sum(self.dice)?;
            // The answer to the last sum may stand just behind this one.
            let leads_back =
                self.labels.get(&from).is_some_and(|it| it.text == sum.answer.to_string());
            let is_stale =
                attempt < TRIES && self.labels.values().any(|it| it.text == sum.question);
            (!leads_back && !is_stale).then_some(sum)
        })?;
        self.labels.insert(fork, Label { cell: fork, text: question, is_question: true });
        for cell in right.into_iter().chain(wrong.iter().copied()) {
            let number = if Some(cell) == right { answer } else { self.dice.draw(&mut slips)? };
            self.labels.insert(cell, Label { cell, text: number.to_string(), is_question: false });
        }
        Some(())
    }
}
