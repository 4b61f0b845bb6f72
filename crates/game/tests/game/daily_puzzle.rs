use std::collections::BTreeSet;

use hedgerow_game::*;
use hedgerow_maze::puzzle::Move;

use crate::common::moves::{fewest, make, win};
use crate::common::*;

/// After so many days, the stored boards come round again in a mirror.
const YEAR: u32 = 53 * 7;
const FIRST_MIXED: &str = "2027-01-11";

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn result(app: &mut App) -> String {
    choose(app, &[Id::ShareResult]);
    let line = shared(app);
    press(app, "escape");
    line
}

/// Friday's puzzle, with one step there and back first.
fn win_wastefully(app: &mut App) {
    let start = here(app);
    make(app, fewest(app)[0]);
    make(app, Move::To(start));
    win(app);
}

#[test]
fn each_weekday_of_the_first_table_has_its_kind() {
    for day in 0..YEAR {
        let puzzle = DailyPuzzle::on(date("2025-12-01").after(day).unwrap());
        let board = puzzle.board();
        assert!(board.mix() == Some(puzzle.mix()) && puzzle.mix().is_pure());
        assert!(board.solve().unwrap().is_some());
    }
}

#[test]
fn from_the_first_mixed_day_boards_are_tight_and_mislead_more_as_the_week_goes_on() {
    let mut ratios = [0.0; 7];
    for day in 0..YEAR {
        let puzzle = DailyPuzzle::on(date(FIRST_MIXED).after(day).unwrap());
        let board = puzzle.board();
        assert!(board.mix() == Some(puzzle.mix()) && !puzzle.mix().is_pure());
        let found = board.misdirection().unwrap().unwrap();
        assert!(board.maze().grid().cell_count() <= 25 && found.moves <= 24);
        ratios[day as usize % 7] += found.search_ratio();
    }
    let [monday, _, wednesday, _, friday, _, sunday] = ratios;
    assert!([monday, wednesday, friday, sunday].is_sorted() && sunday > 4.0 * monday, "{ratios:?}");
}

#[test]
fn no_two_days_in_four_years_have_the_same_board_and_every_date_has_one() {
    let code = |date| DailyPuzzle::on(date).board().code().unwrap();
    for first in ["2022-01-01", FIRST_MIXED] {
        let days = (0..4 * YEAR).map(|day| date(first).after(day).unwrap());
        assert_eq!(days.map(code).collect::<BTreeSet<_>>().len() as u32, 4 * YEAR);
    }
    assert_ne!(code(date("0001-01-01")), code(date("9999-12-31")));
}

#[test]
fn a_board_s_link_opens_its_own_day_on_either_side_of_the_change_of_table() {
    for day in ["2023-01-10", "2027-01-10", FIRST_MIXED, "2028-01-17", "2030-12-01"] {
        let mut app = open_on(date("2031-01-01"), 1, Device::BROWSER, MemoryStore::default());
        app.open_link(&DailyPuzzle::on(date(day)).board().code().unwrap());
        assert_eq!(app.view().hud.unwrap().title, format!("Daily puzzle {day}"));
    }
}

#[test]
fn the_first_finish_is_the_result_even_across_devices() {
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Daily), Id::DailyPuzzle]);
    let least = fewest(&app).len();
    win_wastefully(&mut app);
    let first = result(&mut app);
    assert!(first.contains(&format!("\n{} moves in ", least + 2)), "{first}");
    choose(&mut app, &[Id::Retry]);
    win(&mut app);
    let remark = format!("Your first finish stays your result: {} moves", least + 2);
    assert!(panel(&app).lines.iter().any(|line| line.starts_with(&remark)));
    assert_eq!(result(&mut app), first);

    let store = MemoryStore::default();
    let mut elsewhere = open_on(date("2026-12-27"), 1, Device::TERMINAL, store.clone());
    choose(&mut elsewhere, &[Id::Open(Screen::Daily), Id::Open(Screen::Calendar), Id::Day(25)]);
    win(&mut elsewhere);
    assert!(result(&mut elsewhere).contains("first try, finished on 2026-12-27\n"));
    app.command(Command::Import(Profile::open(Box::new(store)).export()));
    assert_eq!(result(&mut app), first);
}

#[test]
fn the_line_admits_help_that_was_taken_in_an_earlier_try() {
    for (keys, admission) in
        [("i r", ", 1 hint,"), ("e enter enter r", "after seeing the solution")]
    {
        let mut app = terminal();
        choose(&mut app, &[Id::Open(Screen::Daily), Id::DailyPuzzle]);
        press(&mut app, keys);
        win(&mut app);
        assert!(result(&mut app).contains(admission));
    }
}

#[test]
fn the_calendar_opens_past_days_and_only_yesterday_s_mends_a_streak() {
    let mut app = terminal();
    for (day, streak) in [(25, "1 day"), (24, "2 days"), (23, "2 days")] {
        choose(&mut app, &[Id::Open(Screen::Daily), Id::Open(Screen::Calendar), Id::Day(day)]);
        win(&mut app);
        choose(&mut app, &[Id::Menu, Id::Open(Screen::Daily)]);
        assert_eq!(fact(&app, "Streak"), streak);
        choose(&mut app, &[Id::Back]);
    }
    choose(
        &mut app,
        &[Id::Open(Screen::Daily), Id::Open(Screen::Calendar), Id::Day(26), Id::Later],
    );
    assert_eq!(panel(&app).title, "December 2026");
    assert_eq!(panel(&app).items.iter().filter(|item| item.stars == Some(3)).count(), 3);
    choose(&mut app, &[Id::Earlier; 10]);
    assert_eq!((panel(&app).title.as_str(), labels(&app).len()), ("February 2026", 2 + 28));
    press(&mut app, "down right enter");
    assert_eq!(app.view().hud.unwrap().title, "Daily puzzle 2026-02-03");
}
