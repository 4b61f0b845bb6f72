//! Today's puzzle and maze, and the streak that either keeps up.

use super::calendar::describe;
use super::go::{Go, Shared};
use super::menu::Menu;
use super::page::Page;
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::date::Date;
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
        menu.line(match records.is_kept(today) {
            true => words.daily_streak_kept(),
            false => words.daily_streak_waiting(),
        });
        menu.fact(words.daily_today(), words.daily_date(today.weekday(), &today.worded(words)));
        menu.fact(words.result_streak(), words.daily_days(records.streak(today)));
        menu.fact(words.daily_longest(), words.daily_days(records.longest_streak()));
        menu.fact(words.daily_last_week(), last_week(world));
        add_puzzle(&mut menu, world);
        add_maze(&mut menu, world);
        menu.link(Go::Open(Screen::Calendar), words.daily_history(), words.daily_history_hint());
        menu.back(words);
        Some(menu)
    }
}

/// Which of the last seven days kept up the streak, with today last.
fn last_week(world: &World) -> String {
    let days = std::iter::successors(Some(world.today), |day| Date::day_before(*day)).take(7);
    let kept = Vec::from_iter(days.map(|day| world.profile.records().is_kept(day)));
    match world.is_spoken() {
        true => world.words.daily_days_kept(kept.iter().filter(|&&it| it).count()),
        false => Vec::from_iter(kept.iter().rev().map(|&it| if it { "★" } else { "·" })).join(" "),
    }
}

fn add_puzzle(menu: &mut Menu, world: &World) {
    let (puzzle, words) = (DailyPuzzle::on(world.today), world.words);
    let finish = world.profile.records().puzzles.get(&puzzle.date);
    let item =
        menu.link(Go::DailyPuzzle(puzzle.date), words.daily_puzzle(), describe(puzzle, world));
    item.value = finish.map(|finish| words.daily_moves(finish.moves));
    item.stars = finish.map(|finish| finish.stars);
    if finish.is_some() {
        let share = Go::Share(Shared::DailyPuzzle(puzzle.date));
        menu.link(share, words.daily_share_puzzle(), words.daily_share_hint()).id =
            ItemId::SharePuzzleResult;
    }
}

fn add_maze(menu: &mut Menu, world: &World) {
    let (profile, today, words) = (&world.profile, world.today, world.words);
    let score = profile.records().daily.get(&today);
    let left = profile.shelf().games.iter().find(|it| it.rules == Rules::daily(today));
    let hint = match (left, score) {
        (Some(game), _) => words.daily_maze_begun(&clock(game.ticks)),
        (None, Some(score)) => words.daily_maze_best(&stopwatch(score.ticks, words)),
        (None, None) => words.daily_maze_hint().to_owned(),
    };
    let item = menu.link(Go::Daily, words.daily_maze(), hint);
    item.value = score.map(|score| stopwatch(score.ticks, words));
    item.stars = score.map(|score| score.stars);
    if score.is_some() {
        let share = Go::Share(Shared::DailyMaze(today));
        menu.link(share, words.daily_share_maze(), words.daily_share_hint());
    }
}
