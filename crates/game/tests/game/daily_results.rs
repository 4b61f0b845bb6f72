//! What a daily leaves behind: its strip, the score in its link, and the streak.

use fastrand::Rng;
use hedgerow_game::*;
use hedgerow_maze::puzzle::Move;

use crate::common::moves::{fewest, make, win};
use crate::common::*;

/// The Minotaur and a seed.
const WEDNESDAY: &str = "2027-01-13";

fn on(day: &str, device: Device, store: &MemoryStore) -> App {
    open_on(day.parse().unwrap(), 1, device, store.clone())
}

fn daily(app: &mut App, game: Id) {
    app.command(Command::Menu);
    choose(app, &[Id::Open(Screen::Daily), game]);
}

fn wednesday(device: Device, store: &MemoryStore) -> App {
    let mut app = on(WEDNESDAY, device, store);
    daily(&mut app, Id::DailyPuzzle);
    app
}

/// The heading, the strip, the figures and the link.
fn result(app: &mut App) -> [String; 4] {
    choose(app, &[Id::ShareResult]);
    Vec::from_iter(shared(app).lines().map(str::to_owned)).try_into().unwrap()
}

/// As a front end does, which lets no time pass for a screen that is at rest.
fn think(app: &mut App, seconds: u32) {
    for _ in 0..seconds * TICKS_A_SECOND {
        if app.controls().pace != Pace::Still {
            app.tick();
        }
    }
}

fn walk_into_the_minotaur(app: &mut App) {
    let (board, mut random) = (app.board().unwrap().clone(), Rng::with_seed(1));
    let blunder = std::iter::repeat_with(|| {
        let (mut state, mut moves) = (board.start(), Vec::<Move>::new());
        while let Some(next) = random.choice(Vec::from_iter(board.moves(state))) {
            state = board.step(state, next).unwrap().state;
            moves.push(next);
            if moves.len() > 3 {
                return None;
            }
        }
        state.is_caught().then_some(moves)
    });
    let blunder = blunder.take(10_000).flatten().next().unwrap();
    blunder.into_iter().for_each(|next| make(app, next));
}

#[test]
fn the_strip_tells_of_every_try_even_across_a_restart() {
    let store = MemoryStore::default();
    let mut app = wednesday(Device::TERMINAL, &store);
    think(&mut app, 30);
    walk_into_the_minotaur(&mut app);
    press(&mut app, "u r i");
    let way = fewest(&app);
    way[..2].iter().for_each(|&next| make(&mut app, next));
    press(&mut app, "u");
    app.command(Command::Suspend);

    let mut app = on(WEDNESDAY, Device::TERMINAL, &store);
    choose(&mut app, &[Id::Continue, Id::Resume]);
    way[1..].iter().for_each(|&next| make(&mut app, next));
    let [heading, strip, figures, link] = result(&mut app);
    assert_eq!(heading, "Hedgerow puzzle 2027-01-13 ★★☆");
    assert_eq!(strip.replace('🟩', ""), "🤔🐂💡🔄⏪🏮");
    assert!(figures.starts_with("15 moves in 0:5"), "{figures}");
    assert!(figures.ends_with(", 2 tries, 1 capture, 2 undos, 1 hint, streak 1"), "{figures}");
    assert!(link.starts_with("hedgerow play AM") && link.ends_with("-1"), "{link}");
}

#[test]
fn two_flawless_players_post_different_results_and_time_away_does_not_count() {
    let [quick, slow, absent] = [2, 45, 3000].map(|seconds| {
        let mut app = wednesday(Device::BROWSER, &MemoryStore::default());
        think(&mut app, seconds);
        win(&mut app);
        result(&mut app)
    });
    assert_eq!((&*quick[1], &*slow[1]), ("🟩🟩🟩🟩🏮", "🤔🟩🟩🟩🟩🏮"));
    assert!(quick[2].starts_with("15 moves in 0:") && slow[2].starts_with("15 moves in 1:"));
    assert!(absent[2].starts_with("15 moves in 10:"), "{absent:?}");
}

#[test]
fn a_listener_s_thinking_counts_too_and_the_result_is_said_a_line_at_a_time() {
    let mut app = wednesday(Device::LINES, &MemoryStore::default());
    assert_eq!(app.controls().pace, Pace::AgainstTheClock);
    think(&mut app, 120);
    win(&mut app);
    app.take_events();
    app.tell("share result");
    let said = |event| if let Event::Say(line) = event { Some(line) } else { None };
    let lines = Vec::from_iter(app.take_events().into_iter().filter_map(said));
    assert!(lines.iter().any(|line| line.starts_with("15 moves in 2:")), "{lines:?}");
}

#[test]
fn a_long_struggle_has_a_short_strip_and_true_figures() {
    let mut app = wednesday(Device::TERMINAL, &MemoryStore::default());
    for _ in 0..20 {
        walk_into_the_minotaur(&mut app);
        press(&mut app, "r");
    }
    win(&mut app);
    let [_, strip, figures, _] = result(&mut app);
    assert!(strip.chars().count() == 15 && strip.contains('…'), "{strip}");
    assert!(figures.contains("21 tries, 20 captures"), "{figures}");
}

#[test]
fn a_friend_sees_the_score_to_beat_and_not_the_way() {
    let mut app = wednesday(Device::BROWSER, &MemoryStore::default());
    think(&mut app, 60);
    win(&mut app);
    let text = result(&mut app).join("\n");
    let link = Link::parse(&text).unwrap();
    assert!(text.ends_with(&format!("\n{SITE}{link}")) && link.run.is_none());

    for (seconds, verdict) in [(5, "You win!"), (90, "Your friend's score stands")] {
        let store = MemoryStore::default();
        let mut friend = wednesday(Device::BROWSER, &store);
        // One of them has begun already.
        if seconds > 5 {
            let first = fewest(&friend)[0];
            make(&mut friend, first);
            press(&mut friend, "u");
        }
        friend.open_link(&text);
        assert!(friend.view().notice.unwrap().starts_with("Your friend took 15 moves in 1:"));
        let mut friend = reloaded(&mut friend, on(WEDNESDAY, Device::BROWSER, &store));
        if friend.screen() == Screen::Paused {
            choose(&mut friend, &[Id::Resume]);
        }
        assert_eq!(friend.view().hud.unwrap().title, "Daily puzzle 2027-01-13");
        assert!(fact(&friend, "To beat").starts_with("15 in 1:"));
        think(&mut friend, seconds);
        win(&mut friend);
        assert!(panel(&friend).lines.iter().any(|line| line.starts_with(verdict)));
    }
}

#[test]
fn the_score_to_beat_is_still_there_when_the_game_is_continued_from_the_menu() {
    let store = MemoryStore::default();
    let mut app = wednesday(Device::TERMINAL, &store);
    let code = app.board().unwrap().code().unwrap();
    app.open_link(&format!("{code}.beat-17-1613-0"));
    let first = fewest(&app)[0];
    make(&mut app, first);
    to_title(&mut app);

    let mut later = on(WEDNESDAY, Device::TERMINAL, &store);
    choose(&mut later, &[Id::Continue]);
    if later.screen() == Screen::Paused {
        choose(&mut later, &[Id::Resume]);
    }
    assert_eq!(fact(&later, "To beat"), "17 in 2:41.3");
}

#[test]
fn the_maze_s_strip_shows_when_a_run_strayed_and_its_link_has_the_time_to_beat() {
    let mut app = on(WEDNESDAY, Device::BROWSER, &MemoryStore::default());
    daily(&mut app, Id::DailyMaze);
    advance(&mut app, 3);
    press(&mut app, "r");
    let start = here(&app);
    advance(&mut app, 1);
    app.command(Command::Entered(0, start));
    roll_home(&mut app, 590);
    let [heading, strip, figures, link] = result(&mut app);
    assert_eq!(heading, "Hedgerow maze 2027-01-13 ★★★");
    assert_eq!(strip, "🟨🟩🟩🟩🟩🟩🟩🟩🟩🟩🏮");
    assert!(figures.ends_with("moves in 0:10.0, 2 tries, streak 1"), "{figures}");

    let mut friend = on(WEDNESDAY, Device::BROWSER, &MemoryStore::default());
    friend.open_link(&link);
    assert_eq!(fact(&friend, "To beat"), "0:10.0");
    roll_home(&mut friend, 300);
    assert!(panel(&friend).lines[0].starts_with("You win!"));
    assert_eq!(fact(&friend, "Streak"), "1 day");
}

#[test]
fn a_score_in_a_link_keeps_its_meaning_and_a_damaged_one_leaves_the_board() {
    let code = DailyPuzzle::on(WEDNESDAY.parse().unwrap()).board().code().unwrap();
    for (end, score) in [
        ("beat-17-1613-0", "17 moves in 2:41.3"),
        ("blind.BEAT-20-0-2-seen", "20 moves, 2 hints, after seeing the solution"),
    ] {
        let mut app = browser();
        app.open_link(&format!("{code}.{end}"));
        assert_eq!(app.view().notice.unwrap(), format!("Your friend took {score}."));
        assert_eq!(app.address().unwrap(), format!("{code}.{}", end.to_lowercase()));
    }
    for end in ["beat-17", "beat-17-1-0-0", "beat-1-4294967295-0", "beat-1-1-256", "beat-x-1-0"] {
        let mut app = browser();
        app.open_link(&format!("{code}.{end}"));
        assert!(app.screen() == Screen::Problem && ids(&app).contains(&Id::Play), "{end}");
    }
}

#[test]
fn either_game_keeps_up_the_one_streak() {
    let store = MemoryStore::default();
    let days = [(4, Id::DailyMaze), (5, Id::DailyPuzzle), (6, Id::DailyMaze), (8, Id::DailyPuzzle)];
    let streaks = days.map(|(day, game)| {
        let mut app = on(&format!("2027-01-0{day}"), Device::BROWSER, &store);
        daily(&mut app, game);
        win(&mut app);
        fact(&app, "Streak")
    });
    assert_eq!(streaks, ["1 day", "2 days", "3 days", "1 day"]);

    for (device, week) in [(Device::TERMINAL, "· ★ ★ ★ · ★ ·"), (Device::LINES, "4 of 7")]
    {
        let mut app = on("2027-01-09", device, &store);
        choose(&mut app, &[Id::Open(Screen::Daily)]);
        let facts = ["Streak", "Longest", "Last 7 days"].map(|label| fact(&app, label));
        assert_eq!(facts, ["1 day", "3 days", week]);
        choose(&mut app, &[Id::Open(Screen::Calendar)]);
        let won = panel(&app).items.into_iter().filter(|item| item.stars.is_some());
        let told = won.map(|it| (it.id, it.hint.contains("The maze took you")));
        assert!(told.eq(days.map(|(day, game)| (Id::Day(day), game == Id::DailyMaze))));
    }
}

#[test]
fn results_from_before_there_were_strips_keep_their_streak_and_their_board() {
    let mut app = on("2027-01-12", Device::BROWSER, &MemoryStore::default());
    app.command(Command::Import(include_str!("../fixtures/export-3-dailies.json").to_owned()));
    choose(&mut app, &[Id::Open(Screen::Daily)]);
    assert_eq!(fact(&app, "Streak"), "4 days");
    choose(&mut app, &[Id::SharePuzzleResult]);
    assert_eq!(shared(&mut app), include_str!("../fixtures/export-3-dailies.txt").trim_end());
}
