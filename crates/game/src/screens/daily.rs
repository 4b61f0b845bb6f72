//! Today's maze, and the streak.

use super::facts::{add_streak, daily_result};
use super::go::Go;
use super::menu::Menu;
use super::page::Page;
use crate::rules::Rules;
use crate::table::Table;
use crate::ticks::{clock, stopwatch};
use crate::view::Screen;

pub(super) struct Daily;

impl Page for Daily {
    fn screen(&self) -> Screen {
        Screen::Daily
    }

    fn menu(&self, Table { world, .. }: &Table) -> Option<Menu> {
        let (mut menu, today) = (Menu::new("Daily maze"), world.today);
        menu.line("The same for everyone: easy on Monday, and hardest on Sunday.");
        menu.fact("Today", format!("{} {today}", today.weekday_name()));
        add_streak(&mut menu, world);
        let score = world.profile.records().daily.get(&today);
        if let Some(score) = score {
            menu.panel.stars = Some(score.stars.min(3));
            menu.fact("Your best", stopwatch(score.ticks));
        }
        let left = world.profile.shelf().games.iter().find(|it| it.rules == Rules::daily(today));
        let hint = match (left, score) {
            (Some(game), _) => format!("Go on from where you were, at {}.", clock(game.ticks)),
            (None, Some(_)) => "Race your best run.".to_owned(),
            (None, None) => "Finish it today to keep your streak.".to_owned(),
        };
        menu.link(Go::Daily, if score.is_some() { "Play again" } else { "Play" }, hint);
        if let Some(result) = daily_result(world) {
            menu.link(Go::Share(result), "Share result", "One line to paste to friends.");
        }
        menu.back();
        Some(menu)
    }
}
