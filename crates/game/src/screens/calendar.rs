//! A month of daily puzzles, and what is said of each.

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
use crate::words::counted;
use crate::world::World;

/// The items that come before the days.
const TURNS: [(ItemId, &str); 2] = [(ItemId::Earlier, "Earlier"), (ItemId::Later, "Later")];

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
        let mut menu = Menu::new(self.month.month_name());
        menu.panel.layout = Layout::Calendar;
        for ((&(id, label), month), column) in
            TURNS.iter().zip(self.neighbours(world.today)).zip([0, 6])
        {
            let hint = month.map_or(String::new(), |month| format!("{}.", month.month_name()));
            let item = menu.control(id, ItemKind::Button, label, hint);
            item.enabled = month.is_some();
            item.place = Place::at(column, 0);
        }
        let first_weekday = self.month.month().next()?.weekday();
        for (index, date) in (first_weekday..).zip(self.month.month()) {
            let has_come = date <= world.today;
            let hint = match has_come {
                true => describe(DailyPuzzle::on(date), world),
                false => "This day is still to come.".to_owned(),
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
    let is_begun = world.profile.shelf().games.iter().any(|game| game.rules == puzzle.rules());
    let standing = match world.profile.records().puzzles.get(&puzzle.date) {
        Some(finish) => format!("You took {}.", score(finish)),
        None if is_begun => "Go on from where you were.".to_owned(),
        None => "Your first finish is your result.".to_owned(),
    };
    format!("{}, difficulty {}. {standing}", title(Some(puzzle.genre())), puzzle.difficulty())
}

/// Such as `34 moves (fewest 31), 1 hint`.
fn score(finish: &Finish) -> String {
    let hints =
        if finish.hints == 0 { "no hints".into() } else { counted(finish.hints.into(), "hint") };
    let help = if finish.helped { ", after seeing the solution" } else { "" };
    format!("{} (fewest {}), {hints}{help}", counted(finish.moves, "move"), finish.fewest)
}

/// To paste to friends. Its link has the board and no run, so it gives nothing away.
pub(super) fn puzzle_result(puzzle: DailyPuzzle, world: &World) -> Option<Shared> {
    let (records, date) = (world.profile.records(), puzzle.date);
    let finish = records.puzzles.get(&date)?;
    let mut line = format!("Hedgerow puzzle {date}, {}: {}", puzzle.genre(), score(finish));
    match records.puzzle_streak(date) {
        streak if date == world.today => line += &format!(", streak {streak}"),
        _ if finish.on != date => line += &format!(", finished on {}", finish.on),
        _ => {}
    }
    if let Some(address) = &world.circumstances.address {
        line += &format!(" {address}{}", puzzle.board().code().ok()?);
    }
    Some(Shared::Line(line))
}

/// After a win, if that was in a daily puzzle.
pub(super) fn add_result(menu: &mut Menu, Table { world, game }: &Table) -> Option<()> {
    let game = game.as_ref()?;
    let Occasion::DailyPuzzle(date) = game.rules.occasion else { return None };
    let result = puzzle_result(DailyPuzzle::on(date), world)?;
    let first = world.profile.records().puzzles.get(&date)?;
    if (first.moves, first.hints) != (game.moves(), game.hints()) {
        menu.line(format!("Your first finish stays your result: {}.", score(first)));
    }
    menu.link(Go::Share(result), "Share result", "Your score, without the way.");
    menu.link(Go::Open(Screen::Calendar), "Calendar", "The puzzles of other days.");
    Some(())
}
