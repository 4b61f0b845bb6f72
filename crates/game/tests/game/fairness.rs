//! Results are earned, and nothing is lost to a slip.

use hedgerow_game::*;

use crate::common::*;

fn share_daily(app: &mut App) -> String {
    app.command(Command::Menu);
    choose(app, &[Id::Open(Screen::Daily), Id::ShareResult]);
    shared(app)
}

#[test]
fn a_maze_whose_solution_was_shown_earns_one_star_for_the_rest_of_that_day() {
    let store = MemoryStore::default();
    let mut app = open(Device::BROWSER, store.clone());
    choose(&mut app, &[Id::Open(Screen::Daily), Id::DailyMaze]);
    press(&mut app, "e enter");

    let mut reloaded = open(Device::BROWSER, store);
    reloaded.open_link(app.address().unwrap());
    assert!(banner(&reloaded).contains("one star"));
    roll_home(&mut reloaded, 60);
    assert_eq!(panel(&reloaded).stars, Some(1));
    choose(&mut reloaded, &[Id::Share]);
    let mut friend = browser();
    friend.open_link(&shared(&mut reloaded));
    roll_home(&mut friend, 90);
    assert!(panel(&friend).lines[0].contains("after seeing the solution"));
    let result = share_daily(&mut reloaded);
    assert!(result.contains("★☆☆") && result.contains("after seeing the solution"));

    app.command(Command::Today("2026-12-26".parse().unwrap()));
    press(&mut app, "r");
    roll_home(&mut app, 60);
    assert_eq!(panel(&app).stars, Some(3));
}

#[test]
fn neither_a_double_tap_nor_a_held_key_shows_the_solution_and_the_offer_lapses() {
    let mut app = browser();
    app.play(square(1), Mode::Easy).unwrap();
    for ticks in [10, 30].into_iter().chain([2; 100]) {
        press(&mut app, "e");
        wait(&mut app, ticks);
    }
    assert!(banner(&app).contains("lose this game") && app.controls().pace != Pace::Still);
    wait(&mut app, 10 * TICKS_A_SECOND);
    assert!(!banner(&app).contains("lose this game"));
    press(&mut app, "e");
    advance(&mut app, 1);
    press(&mut app, "enter");
    assert_eq!(app.screen(), Screen::Playing, "the ball's move withdraws the offer");
}

#[test]
fn a_run_shared_between_bodies_sets_no_record_and_meets_the_stricter_par() {
    let demands = Demands::of(&square(1)).unwrap();
    let [walking, rolling] =
        [Gait::Gliding, Gait::Rolling].map(|it| demands.par(Sight::Daylight, it));
    assert!(walking.stars(rolling.ticks) < 3);

    let mut app = browser();
    app.play(square(1), Mode::Easy).unwrap();
    let swap = |app: &mut App| {
        press(app, "p");
        choose(
            app,
            &[Id::Open(Screen::Settings), Id::Setting(Setting::Body), Id::Back, Id::Resume],
        );
    };
    advance(&mut app, 1);
    swap(&mut app);
    advance(&mut app, 1);
    swap(&mut app);
    roll_home(&mut app, rolling.ticks - 20);
    assert_eq!(panel(&app).stars, Some(walking.stars(rolling.ticks)));
    assert!(panel(&app).lines[0].contains("no best time"));
    press(&mut app, "r");
    for _ in 0..2 {
        assert!(app.view().hud.unwrap().facts.iter().all(|fact| fact.0 != "Ghost"));
        swap(&mut app);
    }
}

#[test]
fn a_faster_daily_with_fewer_stars_replaces_nothing() {
    let mut app = browser();
    for (ticks, stars) in [(3000, 3), (2000, 2)] {
        let score = format!(r#"{{"ticks": {ticks}, "moves": 9, "stars": {stars}}}"#);
        let save = format!(r#"{{"version": 1, "progress": {{"daily": {{"{FRIDAY}": {score}}}}}}}"#);
        app.command(Command::Import(save));
    }
    let result = share_daily(&mut app);
    assert!(result.contains("★★★") && result.contains("0:50.0"));
}

#[test]
fn a_review_praises_only_a_clean_win() {
    for (keys, verdict) in [
        ("e enter enter", "never left"),
        ("d e enter enter", "as far as you went"),
        ("d", "Not one"),
    ] {
        let mut app = playing(drawn(&["S  E"]), Mode::Easy);
        press(&mut app, keys);
        wait(&mut app, 60);
        choose(&mut app, &[Id::Open(Screen::Review)]);
        assert!(banner(&app).contains(verdict), "{}", banner(&app));
    }
}

#[test]
fn leaving_the_journey_is_told_of() {
    let mut app = terminal();
    choose(
        &mut app,
        &[Id::Open(Screen::Modes), Id::Open(Screen::More), Id::Open(Screen::Journey), Id::Level(1)],
    );
    press(&mut app, "e enter enter n");
    assert!(app.view().notice.unwrap().contains("not part of the journey"));
}

#[test]
fn the_map_pans_rather_than_moves_and_is_not_there_in_the_dark() {
    let mut app = playing(square(1), Mode::Easy);
    press(&mut app, "o right down +");
    let is_glance = |event: &&Event| matches!(event, Event::Glance(_));
    assert_eq!(app.take_events().iter().filter(is_glance).count(), 3);
    assert_eq!((app.view().scene.unwrap().framing, here(&app)), (Framing::Overview, 0));

    let mut app = playing(square(1), Mode::Blind);
    press(&mut app, "o -");
    assert_eq!(app.take_events().iter().filter(is_glance).count(), 0);
    assert_eq!(app.view().scene.unwrap().framing, Framing::Play);
}
