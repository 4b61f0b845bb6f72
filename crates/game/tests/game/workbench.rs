//! The editor and Custom, used at random among the other screens, against a model of what a reload
//! must leave, and of what may be taken away.

use fastrand::Rng;
use hedgerow_game::*;
use hedgerow_maze::Point;
use hedgerow_maze::puzzle::Board;

use crate::common::*;

/// Custom's rows, and its preview.
type Choices = (Vec<Item>, Option<Board>);

fn visit(app: &mut App, screen: Screen) {
    app.command(Command::Menu);
    go_to(app, screen);
}

fn draft(app: &App) -> Board {
    assert_eq!(app.screen(), Screen::Editor);
    app.board().unwrap().clone()
}

fn choices(app: &mut App) -> Choices {
    while app.work() {}
    (panel(app).items, app.board().cloned())
}

fn touch(app: &mut App, x: f64, y: f64) {
    app.command(Command::Point { at: Point::new(x, y), is_drag: false });
}

/// Presses whatever leaves the editor and Custom in the menu and as they were.
fn wander(app: &mut App, random: &mut Rng) {
    app.command(Command::Menu);
    if random.u8(..6) == 0 {
        choose(app, &[Id::Open(Screen::Modes), Id::Open(Screen::More)]);
    }
    for _ in 0..random.u8(..5) {
        let Some(panel) = app.view().panel.filter(|it| !it.items.is_empty()) else { return };
        let item = random.usize(..panel.items.len().min(12));
        // A room stands in for the title until it is left.
        if app.screen() == Screen::Together {
            return;
        }
        if !matches!(panel.items[item].id, Id::Field(_) | Id::Shuffle | Id::Setting(_) | Id::Key(_))
        {
            app.command(Command::Choose(item));
        }
    }
}

/// Gives the screens on which the page was reloaded.
fn use_at_random(seed: u64) -> Vec<Screen> {
    let (mut random, store, mut reloaded_on) =
        (Rng::with_seed(seed), MemoryStore::default(), vec![]);
    let load = |seed| open_on(FRIDAY.parse().unwrap(), seed, Device::BROWSER, store.clone());
    let mut app = load(seed);
    visit(&mut app, Screen::Custom);
    let mut chosen = choices(&mut app);
    visit(&mut app, Screen::Editor);
    let mut drafts = vec![draft(&app)];
    for _ in 0..150 {
        match random.u8(..10) {
            0..3 => {
                press(&mut app, ["1", "1", "2", "3", "4", "6", "7", "9"][random.usize(..8)]);
                touch(&mut app, 8.0 * random.f64(), 6.0 * random.f64());
                drafts.push(draft(&app));
            }
            3 => {
                press(&mut app, "n");
                choose(&mut app, &[[Id::Blank, Id::Generated][random.usize(..2)]]);
                drafts.push(draft(&app));
            }
            4 => {
                press(&mut app, "u");
                drafts.truncate((drafts.len() - 1).max(1));
            }
            5 | 6 => {
                visit(&mut app, Screen::Custom);
                let item = random.usize(1..chosen.0.len());
                app.command(match chosen.0[item].id {
                    Id::Word => Command::Type(["", "ada", "é"][random.usize(..3)].to_owned()),
                    // A hard puzzle takes long to make.
                    Id::Field(Field::Difficulty) => Command::Select(0),
                    Id::Field(_) => Command::Adjust { item, forwards: random.bool() },
                    _ => Command::Choose(item),
                });
                chosen = choices(&mut app);
            }
            _ => wander(&mut app, &mut random),
        }
        drafts.dedup();
        let is_hidden = app.view().scene.is_some_and(|it| it.torch.is_some() || it.eye.is_some());
        assert!(!is_hidden || app.handout().is_err(), "{:?}", app.screen());
        if random.bool() {
            reloaded_on.push(app.screen());
            app = load(random.u64(..));
            visit(&mut app, Screen::Custom);
            assert_eq!(choices(&mut app), chosen);
        }
        visit(&mut app, Screen::Editor);
        assert_eq!(Some(&draft(&app)), drafts.last());
    }
    for earlier in drafts.iter().rev() {
        assert_eq!(draft(&app), *earlier);
        press(&mut app, "u");
    }
    reloaded_on
}

#[test]
fn a_reload_on_any_screen_loses_nothing_of_the_draft_of_its_past_or_of_custom() {
    let reloaded_on: Vec<Screen> = (0..4).flat_map(use_at_random).collect();
    use Screen::*;
    for screen in [Title, Modes, More, Adventure, Daily, Settings, Playing, Editor, Custom] {
        assert!(reloaded_on.contains(&screen), "there was no reload on {screen:?}");
    }
}

#[test]
fn a_draft_that_was_started_over_from_outlasts_more_changes_than_undo_keeps() {
    let store = MemoryStore::default();
    let mut app = open(Device::BROWSER, store.clone());
    visit(&mut app, Screen::Editor);
    touch(&mut app, 2.5, 3.0);
    let first = draft(&app);
    press(&mut app, "n");
    choose(&mut app, &[Id::Generated]);
    (0..520).for_each(|_| touch(&mut app, 4.5, 2.0));

    let mut elsewhere = browser();
    elsewhere.command(Command::Import(Profile::open(Box::new(store)).export()));
    visit(&mut elsewhere, Screen::Editor);
    (0..500).for_each(|_| press(&mut elsewhere, "u"));
    assert_ne!(draft(&elsewhere), first);
    press(&mut elsewhere, "u");
    assert_eq!(draft(&elsewhere), first);
}

#[test]
fn a_stored_choice_that_custom_does_not_offer_is_passed_over() {
    let mut app = browser();
    let custom = r#"{"shape": "circle", "scale": "4000000000", "loops": "7", "mode": "chase.two"}"#;
    app.command(Command::Import(format!(
        r#"{{"version": 2, "progress": {{"custom": {custom}}}}}"#
    )));
    visit(&mut app, Screen::Custom);
    let value = |field| panel(&app).items.into_iter().find(|it| it.id == Id::Field(field))?.value;
    let values =
        [Field::Shape, Field::Size, Field::Loops, Field::Mode].map(|it| value(it).unwrap());
    assert_eq!(values, ["Circle", "4 rings", "0%", "Easy"]);
}

#[test]
fn a_maze_that_the_game_hides_is_not_handed_out_or_edited_until_it_is_won() {
    let code = square(1).code().unwrap();
    let hidden = [("expedition-1", false), (&format!("{code}.blind"), false), (&code, true)];
    for (link, inside) in hidden {
        let mut app = browser();
        app.command(Command::View { inside });
        app.open_link(link);
        assert!(app.handout().is_err(), "{link}");
        app.command(Command::Menu);
        assert!(app.handout().is_err(), "{link}, from the menu");
        visit(&mut app, Screen::Editor);
        press(&mut app, "n");
        assert!(!ids(&app).contains(&Id::Edit), "{link}");

        if link.starts_with(&code) {
            app.open_link(link);
            roll_home(&mut app, 60);
            assert_eq!(app.handout().unwrap().whole.maze(), &square(1));
        }
    }
}

#[test]
fn every_screen_of_a_try_has_a_button_that_leads_back_to_the_editor() {
    use Screen::*;
    for (keys, screen) in
        [("r", Playing), ("r p", Paused), ("r e enter", Solution), ("r e enter enter", Defeat)]
    {
        let mut app = browser();
        visit(&mut app, Editor);
        press(&mut app, "8 down enter");
        let drawn = draft(&app);
        press(&mut app, keys);
        assert_eq!(app.screen(), screen);
        if app.view().keys.iter().any(|key| key.action == Some(Action::Edit)) {
            app.command(Command::Act(Action::Edit));
        } else {
            choose(&mut app, &[Id::Edit]);
        }
        assert_eq!(draft(&app), drawn);
    }
}
