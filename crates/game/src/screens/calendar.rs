//! The history of the dailies, a month at a time. A day opens its puzzle.

use hedgerow_words::Words;

use super::go::Go;
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::date::Date;
use crate::games::table::Table;
use crate::rules::ticks::stopwatch;
use crate::view::{ItemId, ItemKind, Layout, Place, Screen};
use crate::words::Phrase;
use crate::world::World;

/// The items that come before the days.
const TURNS: [(ItemId, Phrase); 2] =
    [(ItemId::Earlier, Words::calendar_earlier), (ItemId::Later, Words::calendar_later)];

pub(super) struct Calendar {
    /// Any day of the month that is shown.
    pub month: Date,
}

impl Calendar {
    pub fn first_selection(world: &World) -> usize {
        TURNS.len() + world.today.day() - 1
    }

    /// A day of the month that each of [`TURNS`] leads to, if there is such a month.
    fn neighbours(&self, today: Date) -> [Option<Date>; 2] {
        let later = self.month.month().last().and_then(|last| last.after(1));
        [self.month.month().next().and_then(Date::day_before), later.filter(|&it| it <= today)]
    }
}

impl Page for Calendar {
    fn screen(&self) -> Screen {
        Screen::Calendar
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (words, records) = (world.words, world.profile.records());
        let mut menu = Menu::new(self.month.month_name(words));
        menu.panel.layout = Layout::Calendar;
        for ((&(id, label), month), column) in
            TURNS.iter().zip(self.neighbours(world.today)).zip([0, 6])
        {
            let hint = month
                .map_or(String::new(), |month| words.calendar_month_hint(&month.month_name(words)));
            let item = menu.control(id, ItemKind::Button, label(words), hint);
            item.enabled = month.is_some();
            item.place = Place::at(column, 0);
        }
        let first_weekday = self.month.month().next()?.weekday();
        for (index, date) in (first_weekday..).zip(self.month.month()) {
            let has_come = date <= world.today;
            let (puzzle, maze) = (records.puzzles.get(&date), records.daily.get(&date));
            let mut hint = match has_come {
                true => describe(DailyPuzzle::on(date), world),
                false => words.calendar_to_come().to_owned(),
            };
            if let Some(maze) = maze {
                hint = format!("{hint} {}", words.calendar_maze(&stopwatch(maze.ticks, words)));
            }
            let item = menu.link(Go::DailyPuzzle(date), date.day().to_string(), hint);
            item.id = ItemId::Day(date.day() as u32);
            item.enabled = has_come;
            item.stars = puzzle.map(|it| it.stars).or(maze.map(|it| it.stars));
            item.place = Place::at(index % 7, 1 + index / 7);
        }
        Some(menu)
    }

    fn turn(&mut self, item: ItemId, _: Turn, table: &mut Table) {
        let month = self.neighbours(table.world.today)[usize::from(item == ItemId::Later)];
        self.month = month.unwrap_or(self.month);
    }
}

pub(super) fn describe(puzzle: DailyPuzzle, world: &World) -> String {
    let words = world.words;
    let is_begun = world.profile.shelf().games.iter().any(|game| game.rules == puzzle.rules());
    let standing = match world.profile.records().puzzles.get(&puzzle.date) {
        Some(finish) => words.calendar_took(&finish.dare().worded(words)),
        None if is_begun => words.calendar_begun().to_owned(),
        None => words.calendar_waiting().to_owned(),
    };
    words.calendar_day(&puzzle.name(words), &standing)
}
