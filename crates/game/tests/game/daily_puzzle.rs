use std::collections::BTreeSet;

use hedgerow_game::*;
use hedgerow_maze::puzzle::Move;

use crate::common::moves::{fewest, make, win};
use crate::common::*;

/// After so many days, the stored boards come round again in a mirror.
const YEAR: u32 = 53 * 7;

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
fn each_weekday_has_its_kind_and_the_week_gets_harder() {
    let monday = date("2026-12-21");
    let mut moves = [0; 7];
    for day in 0..4 * YEAR {
        let (weekday, board) =
            (day as usize % 7, DailyPuzzle::on(monday.after(day).unwrap()).board());
        let fewest = board.solve().unwrap().unwrap().moves.len();
        assert_eq!(board.mix(), Some(DailyPuzzle::WEEK[weekday].0.into()));
        assert!(board.maze().grid().width() <= 12 && board.maze().grid().height() <= 10);
        moves[weekday] += fewest;
    }
    assert!(DailyPuzzle::WEEK.is_sorted_by(|a, b| a.1 < b.1) && moves[6] > 2 * moves[0]);
}

#[test]
fn no_two_days_in_four_years_have_the_same_board_and_every_date_has_one() {
    let code = |date| DailyPuzzle::on(date).board().code().unwrap();
    let days = (0..4 * YEAR).map(|day| date("2026-01-01").after(day).unwrap());
    assert_eq!(days.map(code).collect::<BTreeSet<_>>().len() as u32, 4 * YEAR);
    assert_ne!(code(date("0001-01-01")), code(date("9999-12-31")));
}

#[test]
fn the_first_finish_is_the_result_even_across_devices() {
    let mut app = terminal();
    choose(&mut app, &[Id::Open(Screen::Daily), Id::DailyPuzzle]);
    let least = fewest(&app).len();
    win_wastefully(&mut app);
    let first = result(&mut app);
    let score = format!("{} moves (fewest {least}), no hints", least + 2);
    assert_eq!(first, format!("Hedgerow puzzle {FRIDAY}, keys: {score}, streak 1"));
    choose(&mut app, &[Id::Retry]);
    win(&mut app);
    assert!(panel(&app).lines.contains(&format!("Your first finish stays your result: {score}.")));
    assert_eq!(result(&mut app), first);

    let store = MemoryStore::default();
    let mut elsewhere = open_on(date("2026-12-26"), 1, Device::TERMINAL, store.clone());
    choose(&mut elsewhere, &[Id::Open(Screen::Daily), Id::Open(Screen::Calendar), Id::Day(25)]);
    win(&mut elsewhere);
    assert!(result(&mut elsewhere).ends_with("no hints, finished on 2026-12-26"));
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
fn the_line_ends_in_a_link_that_opens_that_day_s_puzzle_and_holds_no_run() {
    let mut app = browser();
    choose(&mut app, &[Id::Open(Screen::Daily), Id::DailyPuzzle]);
    win(&mut app);
    let line = result(&mut app);
    let link = line.rsplit(' ').next().unwrap();
    assert_eq!(link, SITE.to_owned() + &DailyPuzzle::on(date(FRIDAY)).board().code().unwrap());
    for today in ["2026-12-24", FRIDAY, "2028-06-01"] {
        let mut friend = open_on(date(today), 1, Device::BROWSER, MemoryStore::default());
        friend.open_link(link);
        assert_eq!(friend.view().hud.unwrap().title, format!("Daily puzzle {FRIDAY}"));
    }
}

#[test]
fn the_calendar_opens_past_days_and_only_yesterday_s_mends_a_streak() {
    let mut app = terminal();
    for (day, streak) in [(25, "1 day"), (24, "2 days"), (23, "2 days")] {
        choose(&mut app, &[Id::Open(Screen::Daily), Id::Open(Screen::Calendar), Id::Day(day)]);
        win(&mut app);
        choose(&mut app, &[Id::Menu, Id::Open(Screen::Daily)]);
        assert_eq!(fact(&app, "Puzzle streak"), streak);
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
