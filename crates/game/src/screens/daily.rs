//! Today's maze and puzzle, and their streaks.

use super::calendar::{describe, puzzle_result};
use super::facts::daily_result;
use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::content::daily_puzzle::DailyPuzzle;
use crate::games::table::Table;
use crate::rules::occasion::Rules;
use crate::rules::ticks::{clock, stopwatch};
use crate::view::{ItemId, Screen};
use crate::words::counted;
use crate::world::World;

pub(super) struct Daily;

impl Page for Daily {
    fn screen(&self) -> Screen {
        Screen::Daily
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (mut menu, today, records) = (Menu::new("Daily"), world.today, world.profile.records());
        menu.line("The same for everyone: easy on Monday, and hardest on Sunday.");
        menu.fact("Today", format!("{} {today}", today.weekday_name()));
        menu.fact("Maze streak", counted(records.streak(today), "day"));
        menu.fact("Puzzle streak", counted(records.puzzle_streak(today), "day"));
        add_maze(&mut menu, world);
        add_puzzle(&mut menu, world);
        menu.link(Go::Open(Screen::Calendar), "Calendar", "The puzzles of past days.");
        menu.back();
        Some(menu)
    }
}

fn add_maze(menu: &mut Menu, world: &World) {
    let (profile, today) = (&world.profile, world.today);
    let score = profile.records().daily.get(&today);
    let left = profile.shelf().games.iter().find(|it| it.rules == Rules::daily(today));
    let hint = match (left, score) {
        (Some(game), _) => format!("Go on from where you were, at {}.", clock(game.ticks)),
        (None, Some(_)) => "Race your best run.".to_owned(),
        (None, None) => "Finish it today to keep your streak.".to_owned(),
    };
    let item = menu.link(Go::Daily, "Daily maze", hint);
    item.value = score.map(|score| stopwatch(score.ticks));
    item.stars = score.map(|score| score.stars.min(3));
    if let Some(result) = daily_result(world) {
        menu.link(Go::Share(result), "Share maze result", "One line to paste to friends.");
    }
}

fn add_puzzle(menu: &mut Menu, world: &World) {
    let puzzle = DailyPuzzle::on(world.today);
    let finish = world.profile.records().puzzles.get(&puzzle.date);
    let item = menu.link(Go::DailyPuzzle(puzzle.date), "Daily puzzle", describe(puzzle, world));
    item.value = finish.map(|finish| counted(finish.moves, "move"));
    item.stars = finish.map(|finish| finish.stars.min(3));
    if let Some(result) = puzzle_result(puzzle, world) {
        menu.link(Go::Share(result), "Share puzzle result", "Your score, without the way.").id =
            ItemId::SharePuzzleResult;
    }
}
