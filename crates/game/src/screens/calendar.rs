//! A month of daily puzzles, and what is said of each.

use hedgerow_words::Words;

use super::go::{Go, Shared};
use super::menu::Menu;
use super::page::{Page, Turn};
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::date::Date;
use crate::content::puzzles::title;
use crate::games::table::Table;
use crate::profile::Finish;
use crate::rules::occasion::Occasion;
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
        let words = world.words;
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
            let hint = match has_come {
                true => describe(DailyPuzzle::on(date), world),
                false => words.calendar_to_come().to_owned(),
            };
            let item = menu.link(Go::DailyPuzzle(date), date.day().to_string(), hint);
            item.id = ItemId::Day(date.day() as u32);
            item.enabled = has_come;
            item.stars = world.profile.records().puzzles.get(&date).map(|it| it.stars.min(3));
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
        Some(finish) => words.calendar_took(&score(finish, words)),
        None if is_begun => words.calendar_begun().to_owned(),
        None => words.calendar_waiting().to_owned(),
    };
    words.calendar_puzzle(
        &title(Some(puzzle.genre().into()), words),
        puzzle.difficulty(),
        &standing,
    )
}

/// Such as `34 moves (fewest 31), 1 hint`.
fn score(finish: &Finish, words: Words) -> String {
    let score = if finish.helped { Words::calendar_helped_score } else { Words::calendar_score };
    score(words, finish.moves, finish.fewest, finish.hints)
}

/// To paste to friends. Its link has the board and no run, so it gives nothing away.
pub(super) fn puzzle_result(puzzle: DailyPuzzle, world: &World) -> Option<Shared> {
    let (records, date) = (world.profile.records(), puzzle.date);
    let finish = records.puzzles.get(&date)?;
    let (words, day, genre) = (world.words, &date.to_string(), puzzle.genre().name());
    let score = &score(finish, words);
    let mut line = match finish.on {
        _ if date == world.today => {
            words.calendar_shared_today(day, genre, score, records.puzzle_streak(date))
        }
        on if on != date => words.calendar_shared_late(day, genre, score, &on.to_string()),
        _ => words.calendar_shared(day, genre, score),
    };
    if let Some(address) = &world.circumstances.address {
        line += &format!(" {address}{}", puzzle.board().code().ok()?);
    }
    Some(Shared::Line(line))
}

/// After a win, if that was in a daily puzzle.
pub(super) fn add_result(menu: &mut Menu, Table { world, game }: &Table) -> Option<()> {
    let (game, words) = (game.as_ref()?, world.words);
    let Occasion::DailyPuzzle(date) = game.occasion() else { return None };
    let result = puzzle_result(DailyPuzzle::on(date), world)?;
    let first = world.profile.records().puzzles.get(&date)?;
    if (first.moves, first.hints) != (game.moves(), game.hints) {
        menu.line(words.calendar_first_stays(&score(first, words)));
    }
    menu.link(Go::Share(result), words.calendar_share(), words.daily_share_puzzle_hint());
    menu.link(Go::Open(Screen::Calendar), words.daily_calendar(), words.calendar_others());
    Some(())
}
