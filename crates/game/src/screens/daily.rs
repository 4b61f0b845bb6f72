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
use crate::world::World;

pub(super) struct Daily;

impl Page for Daily {
    fn screen(&self) -> Screen {
        Screen::Daily
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (words, today, records) = (world.words, world.today, world.profile.records());
        let mut menu = Menu::new(words.daily_title());
        menu.line(words.daily_line());
        menu.fact(words.daily_today(), words.daily_date(today.weekday(), &today.worded(words)));
        menu.fact(words.daily_maze_streak(), words.daily_days(records.streak(today)));
        menu.fact(words.daily_puzzle_streak(), words.daily_days(records.puzzle_streak(today)));
        add_maze(&mut menu, world);
        add_puzzle(&mut menu, world);
        menu.link(Go::Open(Screen::Calendar), words.daily_calendar(), words.daily_calendar_hint());
        menu.back(words);
        Some(menu)
    }
}

fn add_maze(menu: &mut Menu, world: &World) {
    let (profile, today, words) = (&world.profile, world.today, world.words);
    let score = profile.records().daily.get(&today);
    let left = profile.shelf().games.iter().find(|it| it.rules == Rules::daily(today));
    let hint = match (left, score) {
        (Some(game), _) => words.daily_maze_begun(&clock(game.ticks)),
        (None, Some(_)) => words.daily_maze_won().to_owned(),
        (None, None) => words.daily_maze_waiting().to_owned(),
    };
    let item = menu.link(Go::Daily, words.daily_maze(), hint);
    item.value = score.map(|score| stopwatch(score.ticks, words));
    item.stars = score.map(|score| score.stars.min(3));
    if let Some(result) = daily_result(today, world) {
        menu.link(Go::Share(result), words.daily_share_maze(), words.daily_share_maze_hint());
    }
}

fn add_puzzle(menu: &mut Menu, world: &World) {
    let (puzzle, words) = (DailyPuzzle::on(world.today), world.words);
    let finish = world.profile.records().puzzles.get(&puzzle.date);
    let item =
        menu.link(Go::DailyPuzzle(puzzle.date), words.daily_puzzle(), describe(puzzle, world));
    item.value = finish.map(|finish| words.daily_moves(finish.moves));
    item.stars = finish.map(|finish| finish.stars.min(3));
    if let Some(result) = puzzle_result(puzzle, world) {
        menu.link(Go::Share(result), words.daily_share_puzzle(), words.daily_share_puzzle_hint())
            .id = ItemId::SharePuzzleResult;
    }
}
